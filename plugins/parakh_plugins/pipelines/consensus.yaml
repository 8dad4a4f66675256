version: 1
description: Agreement with the rival outputs alone. It needs three or more engines.
scorers:
  agreement: {use: consensus}
combine: {use: weighted}
