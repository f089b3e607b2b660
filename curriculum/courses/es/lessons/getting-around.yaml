id: getting-around
title: getting around
aim: This lesson is about getting around.
topics: [getting around]
after: instructions
items:
  - id: el-taxi
    text: el taxi
    meaning: taxi
  - id: el-metro
    text: el metro
    meaning: subway
  - id: la-direccion
    text: la dirección
    meaning: address
  - id: el-mapa
    text: el mapa
    meaning: map
  - id: el-trafico
    text: el tráfico
    meaning: traffic
  - id: tardar
    text: tardar
    meaning: to take time
  - id: el-camino
    text: el camino
    meaning: way, path
    other_meanings: [way]
  - id: el-norte
    text: el norte
    meaning: north
  - id: el-sur
    text: el sur
    meaning: south
  - id: el-puente
    text: el puente
    meaning: bridge
  - id: la-gasolina
    text: la gasolina
    meaning: gasoline
  - id: rentar
    text: rentar
    meaning: to rent
    variants: [alquilar]
  - id: estacionar
    text: estacionar
    meaning: to park
  - id: el-kilometro
    text: el kilómetro
    meaning: kilometer
