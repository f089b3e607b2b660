# Spanish spelling as phonemes, with what dialects allow and what English speakers get wrong.
# Model-written. docs/languages.md explains each key.

stress:
  marked: '[áéíóú]'
  second_last: '[aeiouns]$'

rules:
  - {letters: ch, phone: tʃ, also: ʃ}
  - {letters: sh, phone: ʃ, also: tʃ}
  - {letters: ll, phone: j, also: 'dʒ,ʃ,l j,i', fault: ll, faulty: l}
  - {letters: 'rr|^r|(?<=[nls])r', phone: r, fault: trill, faulty: 'ɹ,ɾ'}
  - {letters: '(?<=[aeiouáéíóú])r(?=[aeiouáéíóú])', phone: ɾ, fault: tap, faulty: 'ɹ,r'}
  - {letters: r, phone: ɾ, also: r, fault: tap, faulty: ɹ}
  - {letters: ñ, phone: ɲ, also: 'n j,ɲ j', fault: ñ, faulty: n}
  - {letters: 'h(?=[iu][aeiouáéíóú])', phone: '', also: 'ɡ,dʒ'}
  - {letters: h, phone: '', fault: h, faulty: h}
  - {letters: 'j$', phone: h, also: '-'}
  - {letters: 'j|(?<=^m[eé])x(?=ic)', phone: h, fault: j, faulty: dʒ}
  - {letters: 'g(?=[eiéí])', phone: h, fault: j, faulty: 'dʒ,ɡ'}
  - {letters: 'gu(?=[eiéí])', phone: ɡ, fault: gue, faulty: 'ɡ w'}
  - {letters: ü, phone: w, also: u, fault: güe, faulty: '-'}
  - {letters: 'g(?=[uü][aeioáéíó])', phone: ɡ, also: '-'}
  - {letters: g, phone: ɡ}
  - {letters: qu, phone: k, fault: qu, faulty: 'k w'}
  - {letters: 's?c(?=[eiéí])', phone: s, also: 'θ,s θ', fault: 'soft_c', faulty: k}
  - {letters: '[ckq]', phone: k}
  - {letters: '[sz](?=[aeiouáéíóú])', phone: s, also: θ}
  - {letters: '[sz]', phone: s, also: 'θ,z,h,-'}
  - {letters: v, phone: b, also: v, fault: v, faulty: v}
  - {letters: b, phone: b, also: v}
  - {letters: 'd$', phone: ð, also: '-,θ,d,t', fault: 'final_d', faulty: d}
  - {letters: '^d|(?<=[nl])d', phone: d, also: ð}
  - {letters: d, phone: ð, also: d}
  - {letters: 'n(?=[bvpmf])', phone: m, also: n}
  - {letters: 'n(?=[aeiouáéíóú])', phone: n}
  - {letters: n, phone: n, also: ŋ}
  - {letters: 'y(?=[aeiouáéíóú])', phone: j, also: 'dʒ,ʃ,i'}
  - {letters: '[aá][iy](?![aeiouáéíóú])', phone: aɪ, also: 'a i,a j'}
  - {letters: '[eé][iy](?![aeiouáéíóú])', phone: eɪ, also: 'e i,e j'}
  - {letters: '[oó][iy](?![aeiouáéíóú])', phone: ɔɪ, also: 'o i,o j'}
  - {letters: '[aá]u', phone: aʊ, also: 'a u,a w'}
  - {letters: 'i(?=[aeouáéóú])', phone: j, also: i}
  - {letters: 'u(?=[aeioáéíó]|y$)|(?<=[eo])u|w', phone: w, also: u}
  - {letters: '[eé]$', phone: e, fault: glide, faulty: eɪ}
  - {letters: '[oó]$', phone: o, fault: glide, faulty: oʊ}
  - {letters: '[aá]', phone: a}
  - {letters: '[eé]', phone: e}
  - {letters: '[iíy]', phone: i, also: j}
  - {letters: '[oó]', phone: o}
  - {letters: '[uú]', phone: u}
  - {letters: p, phone: p}
  - {letters: t, phone: t}
  - {letters: f, phone: f}
  - {letters: m, phone: m}
  - {letters: l, phone: l}
  - {letters: x, phone: k, also: '-,ɡ', then: s}
