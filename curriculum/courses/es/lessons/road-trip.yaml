id: road-trip
title: on the road
aim: This lesson is about on the road.
topics: [on the road]
items:
  - id: la-carretera
    text: la carretera
    meaning: highway
  - id: la-llanta
    text: la llanta
    meaning: tire
    variants: [el neumático]
  - id: el-motor
    text: el motor
    meaning: engine
  - id: el-freno
    text: el freno
    meaning: brake
  - id: el-taller
    text: el taller
    meaning: repair shop
  - id: el-mecanico
    text: el mecánico
    meaning: mechanic
  - id: la-gasolinera
    text: la gasolinera
    meaning: gas station
  - id: la-multa
    text: la multa
    meaning: a fine
  - id: chocar
    text: chocar
    meaning: to crash
  - id: el-cinturon
    text: el cinturón
    meaning: belt
  - id: la-velocidad
    text: la velocidad
    meaning: speed
  - id: hacia
    text: hacia
    meaning: in the direction of
  - id: la-moto
    text: la moto
    meaning: motorcycle
