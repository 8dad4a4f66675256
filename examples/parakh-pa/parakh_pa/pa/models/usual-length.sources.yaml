# Written by `parakh lang`: the data behind this pack's usual-length, and its terms.
version: 1
sources:
- name: Bible
  credit: Free Bibles India (original work available at http://www.freebiblesindia.in); World English Bible
  licence: CC BY-SA 4.0
  use: open
files:
  models/learned.checks.yaml: 1d8c72d5cb04
