id: free-time
title: el tiempo libre
aim: El tema de esta lección es el tiempo libre.
topics: [el tiempo libre]
items:
  - id: love
    text: love
    meaning: encantar o amar
  - id: enjoy
    text: enjoy
    meaning: disfrutar
  - id: hate
    text: hate
    meaning: odiar
  - id: music
    text: music
    meaning: la música
    other_meanings: [música]
  - id: dance
    text: dance
    meaning: bailar
  - id: sing
    text: sing
    meaning: cantar
  - id: swim
    text: swim
    meaning: nadar
  - id: soccer
    text: soccer
    meaning: el fútbol
    other_meanings: [fútbol]
  - id: team
    text: team
    meaning: el equipo
    other_meanings: [equipo]
  - id: favorite
    text: favorite
    meaning: favorito
    kind: adjective
  - id: exercise
    text: exercise
    meaning: hacer ejercicio
  - id: win
    text: win
    meaning: ganar un juego
  - id: often
    text: often
    meaning: a menudo
patterns:
  - id: like-ing
    title: me gusta hacerlo
    unlocks: [like-ing]
