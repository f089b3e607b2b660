id: dressing
title: getting ready
aim: This lesson is about getting ready.
topics: [getting ready]
items:
  - id: ponerse-la-ropa
    text: ponerse la ropa
    meaning: to put on clothes
  - id: quitarse
    text: quitarse
    meaning: to take off
  - id: la-camiseta
    text: la camiseta
    meaning: T-shirt
    variants: [la playera]
  - id: la-falda
    text: la falda
    meaning: skirt
  - id: el-abrigo
    text: el abrigo
    meaning: coat
  - id: el-sombrero
    text: el sombrero
    meaning: hat
  - id: los-calcetines
    text: los calcetines
    meaning: socks
  - id: los-lentes
    text: los lentes
    meaning: glasses
    variants: [las gafas]
  - id: el-reloj
    text: el reloj
    meaning: watch, clock
    other_meanings: [watch]
  - id: gris
    text: gris
    meaning: gray
    kind: adjective
  - id: mio
    text: mío
    meaning: mine
    kind: adjective
  - id: tuyo
    text: tuyo
    meaning: yours
    kind: adjective
  - id: el-espejo
    text: el espejo
    meaning: mirror
  - id: el-jabon
    text: el jabón
    meaning: soap
patterns:
  - id: mine
    title: mine and yours
