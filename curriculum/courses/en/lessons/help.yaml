id: help
title: pedir ayuda
aim: El tema de esta lección es pedir ayuda.
topics: [pedir ayuda]
items:
  - id: understand
    text: understand
    meaning: entender
  - id: know
    text: know
    meaning: saber
  - id: repeat
    text: repeat
    meaning: repetir
  - id: slowly
    text: slowly
    meaning: despacio
  - id: again
    text: again
    meaning: otra vez
  - id: say
    text: say
    meaning: decir
  - id: spell
    text: spell
    meaning: deletrear
  - id: write
    text: write
    meaning: escribir
  - id: it
    text: it
    meaning: eso, la cosa
    other_meanings: [eso]
  - id: that
    text: that
    meaning: ese o aquello
  - id: me
    text: me
    meaning: a mí
  - id: one-moment
    text: one moment
    meaning: un momento
    variants: [just a moment]
  - id: what-does-it-mean
    text: what does it mean?
    meaning: qué significa
  - id: of-course
    text: of course
    meaning: por supuesto
    variants: [sure]
