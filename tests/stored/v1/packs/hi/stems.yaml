version: 1
inherent vowel: silent
letters:
  long: [ई, ऊ]
  short: [इ, उ]
words:
  marked noun: stem + declension?
  noun: stem + plural?
  adjective: stem
  plain verb | causal verb: stem + infinitive | aspect | future?
  pronoun: stem + case?
endings:
  declension: [ए, ओं]
  plural: [{forms: [एं], after: [consonant, आ]}, {forms: आं, after: ई}, ओं]
  infinitive: [ना, ने]
  aspect: [ता, ती, ते, आ, {forms: ई, of: plain verb}]
  future: [एगा, एगी, एंगे]
  case: [ने, को]
  quality: [ई]
joins:
  - {drop: आ, class: marked noun, before: vowel, example: लड़का + ओं = लड़कों}
  - {change: long, to: short य, of: stem, before: plural, starting: vowel, example: नदी + आं = नदियां}
  - {insert: य, after: vowel, class: verb, before: आ end, optional: yes, example: खा + आ = खाया}
stems:
  marked noun: {ends in: आ}
  verb: {never ends in: ई, shortest: 2}
  pronoun: {closed: yes}
irregular:
  plain verb:
    कर + aspect: [किया]
    जा + aspect: [गया, गए]
  pronoun:
    वह: [उस]
    यह: [इन्हों-]
never split: [पानी]
derived:
  noun: adjective | noun + quality
roots:
  समाज: [सामाजिक]
citation: {verb: ना}
labels: {plain verb: [V], noun: [N]}
