# How the recogniser compares Portuguese texts by sound. docs/languages.md explains each key.

spelling:
  - ['ó\b', 'O']
  - ['nh', 'N']
  - ['lh', 'L']
  - ['ch', 'x']
  - ['h', '']
  - ['ão', 'aun']
  - ['ã', 'an']
  - ['õ', 'on']
  - ['g(?=[eiéêí])', 'j']
  - ['gu(?=[eiéêí])', 'g']
  - ['(?<=[aeiouáéêíóôú])s(?=[aeiouáéêíóôú])', 'z']
  - ['s?c(?=[eiéêí])|ç|z\b', 's']
  - ['qu(?=[eiéêí])|q|c', 'k']
  - ['rr|\br', 'R']
  - ['m\b', 'n']
endings:
  - [o, a, e, os, as, es]
words:
  - [o, a, os, as]
  - [um, uma]
  - [bom, boa]
