id: clothes
title: la ropa
aim: El tema de esta lección es la ropa.
topics: [la ropa]
items:
  - id: clothes
    text: clothes
    meaning: la ropa
    kind: word
    other_meanings: [ropa]
  - id: shirt
    text: shirt
    meaning: la camisa
    other_meanings: [camisa]
  - id: pants
    text: pants
    meaning: los pantalones
    kind: word
    other_meanings: [pantalones]
  - id: shoe
    text: shoe
    meaning: el zapato
    other_meanings: [zapato]
  - id: jacket
    text: jacket
    meaning: la chaqueta
    other_meanings: [chaqueta]
  - id: size
    text: size
    meaning: la talla
    other_meanings: [talla]
  - id: wear
    text: wear
    meaning: llevar puesto
  - id: return
    text: return
    meaning: devolver
  - id: enough
    text: enough
    meaning: suficiente
  - id: black
    text: black
    meaning: negro
    kind: adjective
  - id: white
    text: white
    meaning: blanco
    kind: adjective
  - id: red
    text: red
    meaning: rojo
    kind: adjective
  - id: blue
    text: blue
    meaning: azul
    kind: adjective
  - id: green
    text: green
    meaning: verde
    kind: adjective
patterns:
  - id: too-enough
    title: demasiado y suficiente
