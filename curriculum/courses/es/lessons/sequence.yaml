id: sequence
title: before and after
aim: This lesson is about before and after.
topics: [before and after]
items:
  - id: antes-de
    text: antes de
    meaning: before doing
  - id: despues-de
    text: después de
    meaning: after doing
  - id: acabar-de
    text: acabar de
    meaning: to have just
  - id: dejar-de
    text: dejar de
    meaning: to quit doing
  - id: durante
    text: durante
    meaning: during
  - id: pronto
    text: pronto
    meaning: soon
  - id: enseguida
    text: enseguida
    meaning: right away
  - id: a-tiempo
    text: a tiempo
    meaning: on time
  - id: el-mediodia
    text: el mediodía
    meaning: noon
  - id: la-medianoche
    text: la medianoche
    meaning: midnight
  - id: el-rato
    text: el rato
    meaning: a while
  - id: durar
    text: durar
    meaning: to last
  - id: irse-de
    text: irse de
    meaning: to go away from
patterns:
  - id: before-after
    title: before and after doing
    unlocks: [before-after]
  - id: just-did
    title: I have just
    unlocks: [just-did, acabar.present]
