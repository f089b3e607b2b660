# Adjusts eSpeak's English phonemes for scoring. Model-written. docs/languages.md explains each key.

# eSpeak reads a word alone as if it were stressed, and a lone "a" as the letter.
weak_forms: {a: ə}
also: {ɾ: 't,d', ə: ɪ, o: a}
capitalised: [i]

# What Spanish speakers tend to say instead. The first rule that fits a sound wins.
faults:
  - {fault: s_cluster, phone: s, at: start, spelling: '^s[ptckmnl]', faulty: 'e s,ɪ s,ə s'}
  - {fault: ed, phone: 'd t', at: end, spelling: '..[^e]ed$', faulty: '-,e d,ɪ d'}
  - {fault: final, phone: 'p t k d m', at: end, faulty: '-'}
  - {fault: short_i, phone: ɪ, spelling: '^[^aeiouy]+i[^aeiouy]+e?$', faulty: i}
  - {fault: b_v, phone: v, at: start, faulty: b}
  - {fault: th, phone: θ, faulty: 't,s'}
  - {fault: th, phone: ð, faulty: d}
  - {fault: sh, phone: ʃ, faulty: tʃ}
  - {fault: y_j, phone: j, at: start, faulty: dʒ}
  - {fault: y_j, phone: dʒ, at: start, faulty: j}
  - {fault: soft_h, phone: h, faulty: '-'}
  - {fault: z, phone: z, faulty: s}
