id: what-happened
title: what happened
aim: This lesson is about what happened.
topics: [what happened]
items:
  - id: el-accidente
    text: el accidente
    meaning: accident
  - id: caerse
    text: caerse
    meaning: to fall down
  - id: romper
    text: romper
    meaning: to break
  - id: de-repente
    text: de repente
    meaning: suddenly
  - id: entonces
    text: entonces
    meaning: so, in that case
    other_meanings: [so]
  - id: por-eso
    text: por eso
    meaning: that's why
  - id: al-final
    text: al final
    meaning: in the end
  - id: la-vez
    text: la vez
    meaning: time, occasion
    other_meanings: [time]
  - id: la-noticia
    text: la noticia
    meaning: piece of news
  - id: la-sorpresa
    text: la sorpresa
    meaning: surprise
  - id: la-suerte
    text: la suerte
    meaning: luck
  - id: que-lastima
    text: ¡qué lástima!
    meaning: what a shame
    variants: [qué pena]
  - id: de-verdad
    text: ¿de verdad?
    meaning: really
    variants: [en serio]
patterns:
  - id: irregular-past
    title: tuve, hice, dije
    unlocks: [irregular.preterite]
  - id: ago
    title: how long ago
    unlocks: [ago]
    words: [hace]
