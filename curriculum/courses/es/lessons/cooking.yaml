id: cooking
title: cooking
aim: This lesson is about cooking.
topics: [cooking]
items:
  - id: cortar
    text: cortar
    meaning: to cut
  - id: mezclar
    text: mezclar
    meaning: to mix
  - id: agregar
    text: agregar
    meaning: to add
    variants: [añadir]
  - id: hervir
    text: hervir
    meaning: to boil
  - id: calentar
    text: calentar
    meaning: to heat up
  - id: servir
    text: servir
    meaning: to serve
  - id: el-horno
    text: el horno
    meaning: oven
  - id: la-olla
    text: la olla
    meaning: cooking pot
  - id: la-taza
    text: la taza
    meaning: cup
  - id: el-ajo
    text: el ajo
    meaning: garlic
  - id: la-harina
    text: la harina
    meaning: flour
  - id: la-mantequilla
    text: la mantequilla
    meaning: butter
  - id: dulce
    text: dulce
    meaning: sweet
    kind: adjective
  - id: el-sabor
    text: el sabor
    meaning: flavor
