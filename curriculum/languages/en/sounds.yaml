# How the recogniser compares English texts by sound. docs/languages.md explains each key.

spelling:
  - ['\b(two|too|to)\b', 'tU']
  - ['\b(one|won)\b', 'wan']
  - ['\b(four|fore)\b', 'for']
  - ['\b(by|buy|bye)\b', 'bI']
  - ['\b(eye|i)\b', 'I']
  - ['\bknow\b', 'no']
  - ['\bhour', 'our']
  - ['\bokay\b', 'ok']
  - ['\b(there|they''re)\b', 'their']
  - ['\bhear\b', 'here']
  - ['\b([bdptv])\b(?<!''.)', '\1ee']
  - ['^c$', 'see']
  - ['^u$', 'you']
  - ['^o$', 'oh']
  - ['eight', 'ate']
  - ['ight', 'ite']
  - ['\bkn', 'n']
  - ['\bwr', 'r']
  - ['\bwh', 'w']
  - ['ph', 'f']
  - ['t?ch', 'C']
  - ['sh', 'S']
  - ['th', 'T']
  - ['c(?=[eiy])', 's']
  - ['ck|c|q', 'k']
  - ['x', 'ks']
  - ['ee|ea', 'E']
  - ['oo', 'U']
espeak_phonemes: {ɾ: t}  # a flap is a way of saying t

endings:
  - ['', s]
verb_endings:
  - ['', s, ed, ing]
  - [e, es, ed, ing]
  - [y, ies, ied]
words:
  - [a, an, the]
  - [this, that, these, those]
  - [i, you, he, she, it, we, they]
  - [me, you, him, her, it, us, them]
  - [my, your, his, her, its, our, their]
  - [i, me, my]
  - [am, is, are, was, were, be]
  - [have, has, had]
  - [do, does, did]
  - [don't, doesn't, didn't, 'no', not]
  - [go, goes, went, going]
  - [can, can't]
  - [is, isn't]
  - [in, 'on', at, to]
  - [to, for, of]
dropped: [not, 'no', don't, doesn't, didn't, a, an, the, it, is, are, am, do, does, to]
added: [not, don't]

accent:
  a: {o: 0.6, ə: 0.2, O: 0.2, æ: 0.2}
  e: {E: 0.2, æ: 0.2}
  i: {ɪ: 0.4, y: 0.5}
  o: {O: 0.6, a: 0.4}
  u: {ʊ: 0.5, w: 0.5}
  æ: {a: 0.8, e: 0.2}
  ə: {a: 0.6, e: 0.6, o: 0.6, ɪ: 0.6, ʊ: 0.5, u: 0.3, æ: 0.3, i: 0.2}
  ɪ: {i: 0.6, ə: 0.4, e: 0.2}
  ʊ: {u: 0.8}
  E: {e: 0.5}
  O: {o: 1}
  d: {ð: 0.5, r: 0.5}
  t: {r: 0.5}
  J: {C: 0.5, y: 0.3, S: 0.2}
  b: {v: 0.6}
  l: {O: 0.2}
  v: {b: 0.4, f: 0.1}
  θ: {s: 0.2, t: 0.2, f: 0.1}
  ð: {d: 0.7, z: 0.3}
  z: {s: 0.8}
  s: {z: 0.5}
  S: {C: 0.2}
  ŋ: {n: 0.7}
  n: {ŋ: 0.5}
  ɹ: {r: 1, R: 1}
  y: {i: 0.7, J: 0.3}
  w: {u: 1}
