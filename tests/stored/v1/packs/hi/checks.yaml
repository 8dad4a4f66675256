version: 1
usual length: 0.96
remarks: [अनुवाद-, "हिंदी में:"]
sounds: {ड़: r}
letter names: {c: si}
alike: [[k, g], [t, d]]
