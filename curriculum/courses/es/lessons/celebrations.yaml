id: celebrations
title: celebrations
aim: This lesson is about celebrations.
topics: [celebrations]
items:
  - id: feliz-cumpleanyos
    text: feliz cumpleaños
    meaning: happy birthday
    words: [el cumpleaños]
    cue: Your friend turns thirty today. What do you say?
    example:
      text: ¡Feliz cumpleaños, abuela!
      meaning: Happy birthday, grandma!
  - id: buena-suerte
    text: buena suerte
    meaning: good luck
    variants: [suerte, mucha suerte]
    cue: A friend is about to take an exam. What do you wish them?
    example:
      text: Buena suerte mañana.
      meaning: Good luck tomorrow.
  - id: felicidades
    text: felicidades
    meaning: congratulations
    variants: [felicitaciones]
  - id: celebrar
    text: celebrar
    meaning: to celebrate
  - id: el-pastel
    text: el pastel
    meaning: cake
    variants: [la torta]
  - id: la-boda
    text: la boda
    meaning: wedding
  - id: la-navidad
    text: la Navidad
    meaning: Christmas
  - id: cantar
    text: cantar
    meaning: to sing
  - id: la-cancion
    text: la canción
    meaning: song
  - id: la-foto
    text: la foto
    meaning: photo
  - id: la-flor
    text: la flor
    meaning: flower
  - id: el-invitado
    text: el invitado
    meaning: guest
    variants: [la invitada]
  - id: la-cerveza
    text: la cerveza
    meaning: beer
  - id: el-vino
    text: el vino
    meaning: wine
patterns:
  - id: exclaiming
    title: how nice, what a day
