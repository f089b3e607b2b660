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
key_phonemes: {j: h, N: ny}

endings:
  - [o, a, e, os, as, es]
verb_endings:
  - [o, as, a, amos, an, ar]
  - [o, es, e, emos, en, er]
  - [o, es, e, imos, en, ir]
  - [a, ó, é, aba, aste, aron]
  - [an, aron, aban]
  - [e, ió, í, ía, iste, ieron]
words:
  - [el, la, los, las]
  - [un, una, unos, unas]
  - [el, un, al, del]
  - [la, una]
  - [mi, mis, tu, tus, su, sus]
  - [el, la, mi, tu, su]
  - [este, esta, estos, estas, ese, esa]
  - [yo, tú, él, ella, usted, nosotros, ellos, ellas]
  - [me, te, se, le, nos, les]
  - [lo, la, le, los, las, les]
  - [soy, eres, es, somos, son, era, fue]
  - [estoy, estás, está, estamos, están, estaba]
  - [soy, estoy]
  - [es, está, hay]
  - [son, están]
  - [tengo, tienes, tiene, tenemos, tienen, tener, tenía, tuvo]
  - [voy, vas, va, vamos, van, ir, fui, fue]
  - [doy, das, da, damos, dan, dio]
  - [he, has, ha, hemos, han]
  - [por, para]
  - [a, en, de, con]
dropped: ['no', el, la, los, las, un, una, me, te, se, le, lo, nos, a, de, que]
added: ['no']

accent:
  a: {æ: 1, ə: 0.5}
  e: {E: 1, ɪ: 0.4, ə: 0.2, æ: 0.1}
  i: {ɪ: 0.7, y: 1, E: 0.1}
  o: {O: 1, ʊ: 0.3, ə: 0.15}
  u: {ʊ: 0.7, w: 1}
  b: {v: 1}
  d: {ð: 1}
  s: {θ: 1, z: 1}
  C: {S: 0.7}
  n: {ŋ: 1}
  r: {ɹ: 0.7}
  R: {ɹ: 0.7, r: 0.05}
  y: {J: 1, S: 0.5, i: 0.7}
