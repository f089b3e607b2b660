id: animals
title: animals and the farm
aim: This lesson is about animals and the farm.
topics: [animals and the farm]
items:
  - id: el-animal
    text: el animal
    meaning: animal
  - id: el-caballo
    text: el caballo
    meaning: horse
  - id: la-vaca
    text: la vaca
    meaning: cow
  - id: el-pajaro
    text: el pájaro
    meaning: bird
  - id: el-pez
    text: el pez
    meaning: a live fish
  - id: el-cerdo
    text: el cerdo
    meaning: pig
    variants: [el puerco]
  - id: la-gallina
    text: la gallina
    meaning: hen
  - id: el-raton
    text: el ratón
    meaning: mouse
  - id: el-mosquito
    text: el mosquito
    meaning: mosquito
    variants: [el zancudo]
  - id: la-granja
    text: la granja
    meaning: farm
    variants: [la finca]
  - id: cuidar
    text: cuidar
    meaning: to look after
  - id: el-maiz
    text: el maíz
    meaning: corn
  - id: morder
    text: morder
    meaning: to bite
  - id: volar
    text: volar
    meaning: to fly
