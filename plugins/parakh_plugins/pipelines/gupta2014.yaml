version: 1
description: The ranker of Gupta, Joshi and Mathur (2014). It is near chance on modern engines.
scorers:
  paper: {use: gupta2014}
combine: {use: mean}
