id: right-now
title: right now
aim: This lesson is about right now.
topics: [right now]
scene: phone-call
items:
  - id: mirar
    text: mirar
    meaning: to look at
  - id: la-television
    text: la televisión
    meaning: television
    variants: [la tele]
  - id: limpiar
    text: limpiar
    meaning: to clean
  - id: preparar
    text: preparar
    meaning: to prepare
  - id: manejar
    text: manejar
    meaning: to drive
    variants: [conducir]
  - id: correr
    text: correr
    meaning: to run
  - id: todavia
    text: todavía
    meaning: still
    variants: [aún]
  - id: ya
    text: ya
    meaning: already
  - id: ahora-mismo
    text: ahora mismo
    meaning: right now
  - id: el-mensaje
    text: el mensaje
    meaning: message
  - id: mandar
    text: mandar
    meaning: to send
    variants: [enviar]
  - id: contestar
    text: contestar
    meaning: to answer
    variants: [responder]
  - id: mas-tarde
    text: más tarde
    meaning: later
patterns:
  - id: progressive
    title: what is going on now
    unlocks: [progressive, gerund, irregular.gerund]
