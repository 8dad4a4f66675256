version: 1
description: The ratio of lengths, and the checks.
scorers:
  length: {use: length-ratio}
  checks: {use: checks}
