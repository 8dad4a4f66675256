# How English text is cut into words.

# These keep their full stop. Dotted initials such as U.S. need no entry.
abbreviations: [Mr, Mrs, Ms, Dr, Prof, Sr, Jr, St, Mt, Rs, Lt, Col, Gen, Capt, Gov, Sen, Rev, Hon,
  Inc, Ltd, Pvt, Corp, Co, Dept, Govt, vs, approx, Fig, Vol, Jan, Feb, Aug, Sept, Oct, Nov, Dec]
