id: nature
title: the outdoors
aim: This lesson is about the outdoors.
topics: [the outdoors]
items:
  - id: el-arbol
    text: el árbol
    meaning: tree
  - id: el-rio
    text: el río
    meaning: river
  - id: el-lago
    text: el lago
    meaning: lake
  - id: el-bosque
    text: el bosque
    meaning: forest
  - id: el-cielo
    text: el cielo
    meaning: sky
  - id: la-luna
    text: la luna
    meaning: moon
  - id: la-estrella
    text: la estrella
    meaning: star
  - id: la-tierra
    text: la tierra
    meaning: earth, soil
    other_meanings: [earth]
  - id: la-piedra
    text: la piedra
    meaning: stone
  - id: la-planta
    text: la planta
    meaning: plant
  - id: llover
    text: llover
    meaning: to rain
  - id: la-tormenta
    text: la tormenta
    meaning: storm
  - id: seco
    text: seco
    meaning: dry
    kind: adjective
  - id: mojado
    text: mojado
    meaning: wet
    kind: adjective
