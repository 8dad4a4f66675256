version: 1
numbers: {2: [two], 3: [three, third], 5: [five]}
multipliers: {100: [hundred], 1000000: [million]}
joiners: [and]
