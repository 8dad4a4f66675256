version: 1
description: The flags alone. An output that raises none scores 100.
scorers:
  checks: {use: checks}
combine: {use: weighted}
