id: comparing
title: comparar
aim: El tema de esta lección es comparar.
topics: [comparar]
items:
  - id: tall
    text: tall
    meaning: alto
    kind: adjective
  - id: short
    text: short
    meaning: bajo o corto
    kind: adjective
  - id: young
    text: young
    meaning: joven
    kind: adjective
  - id: long
    text: long
    meaning: largo
    kind: adjective
  - id: slow
    text: slow
    meaning: lento
    kind: adjective
  - id: strong
    text: strong
    meaning: fuerte
    kind: adjective
  - id: heavy
    text: heavy
    meaning: pesado
    kind: adjective
  - id: same
    text: same
    meaning: mismo
  - id: different
    text: different
    meaning: diferente
    kind: adjective
  - id: which
    text: which
    meaning: cuál
  - id: less
    text: less
    meaning: menos
  - id: comfortable
    text: comfortable
    meaning: cómodo
    kind: adjective
  - id: prefer
    text: prefer
    meaning: preferir
patterns:
  - id: comparative
    title: más que
    unlocks: [comparative, more-than]
    words: [than]
  - id: superlative
    title: el más
    unlocks: [superlative]
    words: [most]
