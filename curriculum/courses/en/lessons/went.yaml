id: went
title: adónde fuiste
aim: El tema de esta lección es adónde fuiste.
topics: [adónde fuiste]
items:
  - id: beach
    text: beach
    meaning: la playa
    other_meanings: [playa]
  - id: restaurant
    text: restaurant
    meaning: el restaurante
    other_meanings: [restaurante]
  - id: mall
    text: mall
    meaning: el centro comercial
  - id: game
    text: game
    meaning: el partido
    other_meanings: [partido]
  - id: food
    text: food
    meaning: la comida
    other_meanings: [comida]
  - id: picture
    text: picture
    meaning: la foto
    variants: [photo]
    other_meanings: [foto]
  - id: gift
    text: gift
    meaning: el regalo
    variants: [present]
    other_meanings: [regalo]
  - id: birthday
    text: birthday
    meaning: el cumpleaños
    other_meanings: [cumpleaños]
  - id: cake
    text: cake
    meaning: el pastel
    other_meanings: [pastel]
  - id: downtown
    text: downtown
    meaning: al centro
  - id: so
    text: so
    meaning: así que
  - id: everything
    text: everything
    meaning: todo, todas las cosas
    other_meanings: [todo]
  - id: everyone
    text: everyone
    meaning: todo el mundo
    variants: [everybody]
patterns:
  - id: went-had
    title: went, had y otros pasados
    unlocks: [go.past, have.past, come.past, see.past, eat.past, get.past, make.past, take.past, buy.past, say.past]
