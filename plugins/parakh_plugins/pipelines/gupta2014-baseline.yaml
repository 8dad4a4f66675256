version: 1
description: The word-trigram baseline of Gupta, Joshi and Mathur (2014).
scorers:
  paper: {use: gupta2014-baseline}
combine: {use: mean}
