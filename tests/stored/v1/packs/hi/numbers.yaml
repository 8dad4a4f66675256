version: 1
numbers:
  2: [दो]
  3: [तीन, तीसर-]
  5: [पाँच]
  3/2: [डेढ़]
multipliers:
  1,00,000: [लाख]
modifiers:
  1/2: [साढ़े]
months:
  1: [जनवरी]
endings: [वाँ, वीं]
joiners: [और]
ambiguous: [दो]
