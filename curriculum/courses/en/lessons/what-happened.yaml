id: what-happened
title: qué pasó
aim: El tema de esta lección es qué pasó.
topics: [qué pasó]
items:
  - id: lose
    text: lose
    meaning: perder
  - id: find
    text: find
    meaning: encontrar
  - id: forget
    text: forget
    meaning: olvidar
  - id: fall
    text: fall
    meaning: caerse
  - id: break-down
    text: break down
    meaning: descomponerse
  - id: cut
    text: cut
    meaning: cortar
  - id: think
    text: think
    meaning: pensar
  - id: run
    text: run
    meaning: correr
  - id: steal
    text: steal
    meaning: robar
  - id: wallet
    text: wallet
    meaning: la cartera
    other_meanings: [cartera]
  - id: suddenly
    text: suddenly
    meaning: de repente
  - id: finally
    text: finally
    meaning: por fin
  - id: remember
    text: remember
    meaning: recordar
patterns:
  - id: irregular-past
    title: más pasados irregulares
    unlocks: [irregular.past]
