id: emergencies
title: las emergencias
aim: El tema de esta lección es las emergencias.
topics: [las emergencias]
after: right-now
scene: emergency-call
items:
  - id: emergency
    text: emergency
    meaning: la emergencia
    other_meanings: [emergencia]
  - id: police
    text: police
    meaning: la policía
    other_meanings: [policía]
  - id: ambulance
    text: ambulance
    meaning: la ambulancia
    other_meanings: [ambulancia]
  - id: fire
    text: fire
    meaning: el incendio
    other_meanings: [incendio]
  - id: accident
    text: accident
    meaning: el accidente
    other_meanings: [accidente]
  - id: hospital
    text: hospital
    meaning: el hospital
    other_meanings: [hospital]
  - id: bleed
    text: bleed
    meaning: sangrar
  - id: hurry
    text: hurry
    meaning: apurarse
  - id: smoke
    text: smoke
    meaning: el humo
    other_meanings: [humo]
  - id: safe
    text: safe
    meaning: a salvo
    kind: adjective
  - id: awake
    text: awake
    meaning: despierto
    kind: adjective
  - id: outside
    text: outside
    meaning: afuera
  - id: inside
    text: inside
    meaning: adentro
