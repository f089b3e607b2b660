# How the recogniser compares Spanish texts by sound. docs/languages.md explains each key.

spelling:
  - ['^c$', 'si']  # Whisper writes a lone "sí" as the English letter
  - ['ñ', 'N']
  - ['ch', 'C']
  - ['sh', 'C']
  - ['ll', 'y']
  - ['\bh[iy](?=[ae])', 'y']
  - ['h', '']
  - ['g(?=[eiéí])', 'j']
  - ['gu(?=[eiéí])', 'g']
  - ['c(?=[eiéí])|z', 's']
  - ['qu?|c', 'k']
  - ['x', 'ks']
  - ['v', 'b']
  - ['w', 'u']
  - ['rr|\br', 'R']
  - ['y\b', 'i']
  - ['n(?=[bp])', 'm']
endings:
  - [o, a, e, os, as, es]
words:
  - [el, la, los, las]
  - [un, una]
  - [buenos, buenas]
