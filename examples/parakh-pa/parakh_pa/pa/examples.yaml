# What the pack should make of some Punjabi. `parakh lang check pa` runs these as tests.
version: 1

tokens:
  "ਡਾ. ਕੌਰ ਆਏ।": "ਡਾ. ਕੌਰ ਆਏ ।"

stems:
  ਮੁੰਡੇ: ਮੁੰਡਾ
  ਮੁੰਡਿਆਂ: ਮੁੰਡਾ
  ਕੁੜੀਆਂ: ਕੁੜੀ
  ਕਿਤਾਬਾਂ: ਕਿਤਾਬ
  ਹਵਾਵਾਂ: ਹਵਾ
  ਚੰਗੀਆਂ: ਚੰਗਾ
  ਕਰਦਾ: ਕਰ
  ਕੀਤਾ: ਕਰ
  ਜਾਵਾਂਗੇ: ਜਾ
  ਬਣਾਉਂਦੇ: ਬਣਾ
  ਰਹੀਆਂ: ਰਹਿ
  ਉਸਨੇ: ਉਹ

tags:
  - ਕੁੜੀਆਂ/NN ਕਿਤਾਬਾਂ/NN ਪੜ੍ਹ/VM ਰਹੀਆਂ/VAUX ਹਨ/VAUX ।/SYM
  - ਅਸੀਂ/PRP ਸ਼ਾਮ/NN ਨੂੰ/PSP ਬਾਜ਼ਾਰ/NN ਜਾਵਾਂਗੇ/VM ।/SYM
