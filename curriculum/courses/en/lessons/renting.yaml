id: renting
title: buscar vivienda
aim: El tema de esta lección es buscar vivienda.
topics: [buscar vivienda]
after: home
scene: apartment
items:
  - id: rent
    text: rent
    meaning: el alquiler
    other_meanings: [alquiler]
  - id: landlord
    text: landlord
    meaning: el casero
    other_meanings: [casero]
  - id: lease
    text: lease
    meaning: el contrato de alquiler
  - id: deposit
    text: deposit
    meaning: el depósito
    other_meanings: [depósito]
  - id: available
    text: available
    meaning: disponible
    kind: adjective
  - id: utilities
    text: utilities
    meaning: los servicios
    kind: word
    other_meanings: [servicios]
  - id: included
    text: included
    meaning: incluido
    kind: adjective
  - id: floor
    text: floor
    meaning: el piso
    other_meanings: [piso]
  - id: parking
    text: parking
    meaning: el estacionamiento
    other_meanings: [estacionamiento]
  - id: pet
    text: pet
    meaning: la mascota
    other_meanings: [mascota]
  - id: laundry
    text: laundry
    meaning: la lavandería
    other_meanings: [lavandería]
  - id: quiet
    text: quiet
    meaning: tranquilo
    kind: adjective
  - id: building
    text: building
    meaning: el edificio
    other_meanings: [edificio]
