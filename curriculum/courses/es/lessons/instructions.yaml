id: instructions
title: telling someone what to do
aim: This lesson is about telling someone what to do.
topics: [telling someone what to do]
items:
  - id: seguir
    text: seguir
    meaning: to keep going
  - id: doblar
    text: doblar
    meaning: to turn
    variants: [girar]
  - id: cruzar
    text: cruzar
    meaning: to cross
  - id: parar
    text: parar
    meaning: to stop
  - id: subir
    text: subir
    meaning: to go up
  - id: bajar
    text: bajar
    meaning: to go down
  - id: sentarse
    text: sentarse
    meaning: to sit down
  - id: firmar
    text: firmar
    meaning: to sign
  - id: dejar
    text: dejar
    meaning: to leave behind
  - id: la-cuadra
    text: la cuadra
    meaning: city block
  - id: el-semaforo
    text: el semáforo
    meaning: traffic light
  - id: hasta
    text: hasta
    meaning: until, as far as
    other_meanings: [until]
  - id: despacio
    text: despacio
    meaning: slowly
patterns:
  - id: polite-commands
    title: polite commands
    unlocks: [command.usted, command.ustedes]
