id: friendship
title: friends and love
aim: This lesson is about friends and love.
topics: [friends and love]
items:
  - id: la-amistad
    text: la amistad
    meaning: friendship
  - id: el-amor
    text: el amor
    meaning: love
  - id: enamorarse
    text: enamorarse
    meaning: to fall in love
  - id: la-pareja
    text: la pareja
    meaning: partner, couple
    other_meanings: [partner]
  - id: el-abrazo
    text: el abrazo
    meaning: a hug
  - id: el-beso
    text: el beso
    meaning: a kiss
  - id: confiar
    text: confiar
    meaning: to trust
  - id: discutir
    text: discutir
    meaning: to argue
  - id: mentir
    text: mentir
    meaning: to tell a lie
  - id: saludar
    text: saludar
    meaning: to greet
  - id: despedirse
    text: despedirse
    meaning: to say goodbye
  - id: sonreir
    text: sonreír
    meaning: to smile
  - id: charlar
    text: charlar
    meaning: to chat
    variants: [platicar]
patterns:
  - id: each-other
    title: each other
