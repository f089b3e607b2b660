id: calls
title: por teléfono
aim: El tema de esta lección es por teléfono.
topics: [por teléfono]
after: requests
items:
  - id: message
    text: message
    meaning: el mensaje
    other_meanings: [mensaje]
  - id: call-back
    text: call back
    meaning: devolver la llamada
  - id: hold-on
    text: hold on
    meaning: no cuelgue
  - id: hang-up
    text: hang up
    meaning: colgar
  - id: whos-calling
    text: who's calling?
    meaning: de parte de quién
  - id: wrong
    text: wrong
    meaning: equivocado
    kind: adjective
  - id: hear
    text: hear
    meaning: oír
  - id: press
    text: press
    meaning: oprimir
  - id: interpreter
    text: interpreter
    meaning: el intérprete
    other_meanings: [intérprete]
  - id: text
    text: text
    meaning: mandar un mensaje de texto
  - id: voicemail
    text: voicemail
    meaning: el buzón de voz
  - id: louder
    text: louder
    meaning: más fuerte
  - id: email
    text: email
    meaning: el correo electrónico
