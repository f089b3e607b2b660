id: sports
title: sports and hobbies
aim: This lesson is about sports and hobbies.
topics: [sports and hobbies]
items:
  - id: el-deporte
    text: el deporte
    meaning: sport
  - id: nadar
    text: nadar
    meaning: to swim
  - id: la-piscina
    text: la piscina
    meaning: swimming pool
    variants: [la alberca]
  - id: la-pelota
    text: la pelota
    meaning: ball
    variants: [el balón]
  - id: el-jugador
    text: el jugador
    meaning: player
    variants: [la jugadora]
  - id: entrenar
    text: entrenar
    meaning: to train
  - id: la-guitarra
    text: la guitarra
    meaning: guitar
  - id: pintar
    text: pintar
    meaning: to paint
  - id: pescar
    text: pescar
    meaning: to go fishing
  - id: el-pasatiempo
    text: el pasatiempo
    meaning: hobby
  - id: pasear
    text: pasear
    meaning: to go for a stroll
  - id: disfrutar
    text: disfrutar
    meaning: to enjoy
  - id: el-beisbol
    text: el béisbol
    meaning: baseball
