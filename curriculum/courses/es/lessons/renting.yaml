id: renting
title: finding a place to live
aim: This lesson is about finding a place to live.
topics: [finding a place to live]
scene: apartment
items:
  - id: la-renta
    text: la renta
    meaning: the rent
    variants: [el alquiler]
  - id: el-duenyo
    text: el dueño
    meaning: owner
    variants: [la dueña]
  - id: los-muebles
    text: los muebles
    meaning: furniture
  - id: el-jardin
    text: el jardín
    meaning: garden
  - id: el-refrigerador
    text: el refrigerador
    meaning: refrigerator
    variants: [la nevera]
  - id: la-estufa
    text: la estufa
    meaning: stove
  - id: el-sofa
    text: el sofá
    meaning: sofa
  - id: la-pared
    text: la pared
    meaning: wall
  - id: el-techo
    text: el techo
    meaning: ceiling
  - id: la-escalera
    text: la escalera
    meaning: stairs
  - id: la-lavadora
    text: la lavadora
    meaning: washing machine
  - id: el-aire
    text: el aire
    meaning: air
  - id: la-mascota
    text: la mascota
    meaning: pet
  - id: roto
    text: roto
    meaning: broken
    kind: adjective
patterns:
  - id: impersonal-se
    title: se vende, se puede
