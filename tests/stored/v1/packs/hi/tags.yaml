version: 1
tags:
  NN: {meaning: noun, upos: NOUN}
  VM: {meaning: main verb, upos: VERB}
  JJ: {meaning: adjective, upos: ADJ}
  VAUX: {meaning: auxiliary, upos: AUX, closed: yes}
  PRP: {meaning: pronoun, upos: PRON, closed: yes}
  PSP: {meaning: postposition, upos: ADP, closed: yes}
  CC: {meaning: conjunction, upos: CCONJ, closed: yes}
  QC: {meaning: number, upos: NUM, closed: yes}
  SYM: {meaning: punctuation or symbol, upos: PUNCT, closed: yes}
words:
  PSP: [ने, को, से, में, का, की, के]
  PRP: [वह, यह]
  CC: [और, कि]
  VM: [है, हैं]
  VAUX: [है, हैं]
rules:
  - {shape: [punctuation, symbol], only: SYM}
  - {shape: number, only: QC}
  - {ending: [ता, ती, ते], unless: {word: [माता]}, prefer: VM, times: 50}
  - {beginning: अन, prefer: JJ}
  - {stem: सक, only: VAUX}
  - {has: [noun, plural], never: [VM, JJ]}
  - {has any: [future, infinitive], next: {shape: punctuation}, second next: {shape: edge}, prefer: VM}
  - {word: बंद, second previous: {word: सोमवार}, prefer: JJ}
  - {listed: VAUX, previous: {tag: VM}, next: {not tag: NN}, prefer: VAUX}
upos:
  - {tag: CC, word: कि, upos: SCONJ}
tag sets:
  long:
    column: xpos
    read: {N_NN: NN, V_VM: [VM, VAUX]}
    ignore: [UNK]
