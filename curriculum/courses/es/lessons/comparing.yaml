id: comparing
title: comparing
aim: This lesson is about comparing.
topics: [comparing]
items:
  - id: mejor
    text: mejor
    meaning: better
    kind: adjective
    other_meanings: [best]
    example:
      text: Hoy estoy mejor.
      meaning: Today I'm better.
  - id: peor
    text: peor
    meaning: worse
    kind: adjective
  - id: mayor
    text: mayor
    meaning: older
    kind: adjective
  - id: menor
    text: menor
    meaning: younger
    kind: adjective
  - id: alto
    text: alto
    meaning: tall
    kind: adjective
  - id: bajo
    text: bajo
    meaning: short in height
    kind: adjective
  - id: joven
    text: joven
    meaning: young
    kind: adjective
  - id: largo
    text: largo
    meaning: long
    kind: adjective
  - id: corto
    text: corto
    meaning: short in length
    kind: adjective
  - id: igual
    text: igual
    meaning: equal, alike
    kind: adjective
    other_meanings: [equal]
  - id: diferente
    text: diferente
    meaning: different
    kind: adjective
    variants: [distinto]
  - id: lento
    text: lento
    meaning: slow
    kind: adjective
  - id: fuerte
    text: fuerte
    meaning: strong
    kind: adjective
patterns:
  - id: comparing
    title: more than, less than
    unlocks: [comparison]
  - id: as-as
    title: as good as
    unlocks: [equality]
    words: [tan, como]
