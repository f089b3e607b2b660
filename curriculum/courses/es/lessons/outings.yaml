id: outings
title: where you went
aim: This lesson is about where you went.
topics: [where you went]
items:
  - id: el-cine
    text: el cine
    meaning: movie theater
  - id: el-museo
    text: el museo
    meaning: museum
  - id: el-concierto
    text: el concierto
    meaning: concert
  - id: el-partido
    text: el partido
    meaning: game, match
    other_meanings: [game]
  - id: la-iglesia
    text: la iglesia
    meaning: church
  - id: el-gimnasio
    text: el gimnasio
    meaning: gym
  - id: divertido
    text: divertido
    meaning: fun
    kind: adjective
  - id: interesante
    text: interesante
    meaning: interesting
    kind: adjective
  - id: divertirse
    text: divertirse
    meaning: to have fun
  - id: ganar
    text: ganar
    meaning: to win
  - id: entrar
    text: entrar
    meaning: to go in
  - id: que-tal
    text: ¿qué tal?
    meaning: how was it
  - id: genial
    text: genial
    meaning: great
    kind: adjective
patterns:
  - id: went
    title: I went, it was
    unlocks: [ir.preterite, ser.preterite]
  - id: preterite-others
    title: what others did
    unlocks: [preterite.3s, preterite.1p, preterite.3p]
