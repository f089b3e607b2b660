id: transport
title: el transporte
aim: El tema de esta lección es el transporte.
topics: [el transporte]
items:
  - id: train
    text: train
    meaning: el tren
    other_meanings: [tren]
  - id: bus-stop
    text: bus stop
    meaning: la parada
    other_meanings: [parada]
  - id: station
    text: station
    meaning: la estación
    other_meanings: [estación]
  - id: get-on
    text: get on
    meaning: subirse
  - id: get-off
    text: get off
    meaning: bajarse
  - id: how-long
    text: how long
    meaning: cuánto tiempo
  - id: traffic
    text: traffic
    meaning: el tráfico
    other_meanings: [tráfico]
  - id: ride
    text: ride
    meaning: el aventón
    other_meanings: [aventón]
  - id: gas
    text: gas
    meaning: la gasolina
    other_meanings: [gasolina]
  - id: mile
    text: mile
    meaning: la milla
    other_meanings: [milla]
  - id: highway
    text: highway
    meaning: la autopista
    variants: [freeway]
    other_meanings: [autopista]
  - id: airport
    text: airport
    meaning: el aeropuerto
    other_meanings: [aeropuerto]
  - id: license
    text: license
    meaning: la licencia
    other_meanings: [licencia]
patterns:
  - id: how-long
    title: cuánto se tarda
    words: [by]
