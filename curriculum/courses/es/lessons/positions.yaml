id: positions
title: where it is
aim: This lesson is about where it is.
topics: [where it is]
items:
  - id: al-lado-de
    text: al lado de
    meaning: next to
    variants: [junto a]
  - id: enfrente-de
    text: enfrente de
    meaning: across from
    variants: [frente a]
  - id: detras-de
    text: detrás de
    meaning: behind
  - id: debajo-de
    text: debajo de
    meaning: under
  - id: encima-de
    text: encima de
    meaning: on top of
  - id: dentro-de
    text: dentro de
    meaning: inside of
  - id: entre
    text: entre
    meaning: between
  - id: afuera
    text: afuera
    meaning: outside
    variants: [fuera]
  - id: arriba
    text: arriba
    meaning: upstairs
  - id: abajo
    text: abajo
    meaning: downstairs
  - id: la-caja
    text: la caja
    meaning: box
  - id: el-lugar
    text: el lugar
    meaning: place
    variants: [el sitio]
  - id: el-edificio
    text: el edificio
    meaning: building
