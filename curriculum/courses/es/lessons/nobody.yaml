id: nobody
title: nobody and nothing
aim: This lesson is about nobody and nothing.
topics: [nobody and nothing]
items:
  - id: nadie
    text: nadie
    meaning: nobody
  - id: tampoco
    text: tampoco
    meaning: neither
  - id: ningun
    text: ningún
    meaning: not a single
  - id: algun
    text: algún
    meaning: some, any
    other_meanings: [some]
  - id: ni
    text: ni
    meaning: nor
  - id: ya-no
    text: ya no
    meaning: not anymore
  - id: todavia-no
    text: todavía no
    meaning: not yet
  - id: casi
    text: casi
    meaning: almost
  - id: poco
    text: poco
    meaning: little, not much
    other_meanings: [little]
  - id: varios
    text: varios
    meaning: several
    variants: [varias]
  - id: mismo
    text: mismo
    meaning: same
    kind: adjective
  - id: suficiente
    text: suficiente
    meaning: enough
    kind: adjective
  - id: vacio
    text: vacío
    meaning: empty
    kind: adjective
  - id: lleno
    text: lleno
    meaning: full
    kind: adjective
patterns:
  - id: double-negative
    title: no and nada together
    unlocks: [double-negative]
