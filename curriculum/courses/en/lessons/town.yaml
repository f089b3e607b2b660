id: town
title: la ciudad
aim: El tema de esta lección es la ciudad.
topics: [la ciudad]
items:
  - id: store
    text: store
    meaning: la tienda
    other_meanings: [tienda]
  - id: bank
    text: bank
    meaning: el banco
    other_meanings: [banco]
  - id: school
    text: school
    meaning: la escuela
    other_meanings: [escuela]
  - id: park
    text: park
    meaning: el parque
    other_meanings: [parque]
  - id: home
    text: home
    meaning: el hogar
    other_meanings: [hogar]
  - id: church
    text: church
    meaning: la iglesia
    other_meanings: [iglesia]
  - id: at
    text: at
    meaning: en, en un punto
    other_meanings: [en]
  - id: bus
    text: bus
    meaning: el autobús
    other_meanings: [autobús]
  - id: car
    text: car
    meaning: el carro
    other_meanings: [carro]
  - id: walk
    text: walk
    meaning: caminar
  - id: drive
    text: drive
    meaning: manejar
  - id: open
    text: open
    meaning: abrir
  - id: close
    text: close
    meaning: cerrar
  - id: city
    text: city
    meaning: la ciudad
    other_meanings: [ciudad]
patterns:
  - id: doesnt
    title: does y doesn't
    unlocks: [does, do.present]
