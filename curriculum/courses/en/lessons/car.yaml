id: car
title: el carro
aim: El tema de esta lección es el carro.
topics: [el carro]
items:
  - id: tire
    text: tire
    meaning: la llanta
    other_meanings: [llanta]
  - id: engine
    text: engine
    meaning: el motor
    other_meanings: [motor]
  - id: brake
    text: brake
    meaning: el freno
    other_meanings: [freno]
  - id: flat
    text: flat
    meaning: ponchado
    kind: adjective
  - id: seat-belt
    text: seat belt
    meaning: el cinturón de seguridad
  - id: speed
    text: speed
    meaning: la velocidad
    other_meanings: [velocidad]
  - id: road
    text: road
    meaning: el camino
    other_meanings: [camino]
  - id: bridge
    text: bridge
    meaning: el puente
    other_meanings: [puente]
  - id: traffic-light
    text: traffic light
    meaning: el semáforo
    other_meanings: [semáforo]
  - id: exit
    text: exit
    meaning: la salida
    other_meanings: [salida]
  - id: tow
    text: tow
    meaning: remolcar
  - id: estimate
    text: estimate
    meaning: el presupuesto
    other_meanings: [presupuesto]
  - id: between
    text: between
    meaning: entre
