id: airport
title: at the airport
aim: This lesson is about at the airport.
topics: [at the airport]
after: instructions
scene: airport
items:
  - id: el-vuelo
    text: el vuelo
    meaning: flight
  - id: la-salida
    text: la salida
    meaning: exit
    other_meanings: [the exit, way out]
    example:
      text: Busco la salida.
      meaning: I'm looking for the exit.
  - id: la-llegada
    text: la llegada
    meaning: arrival
  - id: el-asiento
    text: el asiento
    meaning: seat
  - id: el-equipaje
    text: el equipaje
    meaning: luggage
  - id: la-puerta-de-embarque
    text: la puerta de embarque
    meaning: boarding gate
  - id: el-retraso
    text: el retraso
    meaning: delay
    variants: [la demora]
  - id: la-aduana
    text: la aduana
    meaning: customs
  - id: de-ida-y-vuelta
    text: de ida y vuelta
    meaning: round trip
  - id: las-vacaciones
    text: las vacaciones
    meaning: vacation
  - id: el-viaje
    text: el viaje
    meaning: trip
  - id: la-fila
    text: la fila
    meaning: waiting line
    variants: [la cola]
  - id: cancelar
    text: cancelar
    meaning: to cancel
  - id: el-pasillo
    text: el pasillo
    meaning: aisle
