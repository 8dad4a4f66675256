"""The stemmer that reads a grammar and a lexicon, and the builder that learns the lexicon.

Words are analysed in batches, as NumPy arrays. To follow them, start at `analyser`.

| Job | Modules |
| --- | --- |
| Read the rules | `schema`, `letters`, `morphotactics`, `joins`, `grammar`, `lexicon`, `feats`, `lint` |
| Hold words as arrays | `blocks`, `codes`, `script`, `forms`, `tables` |
| Find every split of a word | `tails`, `splitter`, `splits` |
| Choose among the splits | `index`, `model`, `weights`, `candidates`, `roots`, `parses` |
| Learn stems and rules | `builder`, `learn`, `headwords`, `inflected`, `glosses`, `propose`, `corrections` |
"""
