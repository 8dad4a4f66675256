version: 1
letters: {ँ: ं, ज़: ज, फ़: फ, ऽ: ""}
words: {गये: गए, ".": ।}
abbreviations: [डॉ]
