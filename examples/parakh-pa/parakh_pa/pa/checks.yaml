# What the checks need to know of Punjabi. The usual length is left for the build to measure.
version: 1

# What a chatbot says around a translation. A word that ends in - is a beginning.
remarks: [ਅਨੁਵਾਦ-, "ਪੰਜਾਬੀ ਵਿੱਚ:"]

# Spellings that do not sound as their letters do, for matching names and loans.
sounds: {ੜ: r}
