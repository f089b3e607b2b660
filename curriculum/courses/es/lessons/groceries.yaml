id: groceries
title: groceries
aim: This lesson is about groceries.
topics: [groceries]
items:
  - id: el-supermercado
    text: el supermercado
    meaning: supermarket
  - id: el-kilo
    text: el kilo
    meaning: kilo
  - id: la-botella
    text: la botella
    meaning: bottle
  - id: el-huevo
    text: el huevo
    meaning: egg
  - id: el-tomate
    text: el tomate
    meaning: tomato
    variants: [el jitomate]
  - id: la-papa
    text: la papa
    meaning: potato
    variants: [la patata]
  - id: la-cebolla
    text: la cebolla
    meaning: onion
  - id: los-frijoles
    text: los frijoles
    meaning: beans
  - id: el-platano
    text: el plátano
    meaning: banana
    variants: [la banana]
  - id: la-verdura
    text: la verdura
    meaning: vegetable
  - id: el-aceite
    text: el aceite
    meaning: oil
  - id: la-sal
    text: la sal
    meaning: salt
  - id: medio
    text: medio
    meaning: half
    kind: adjective
  - id: fresco
    text: fresco
    meaning: fresh
    kind: adjective
patterns:
  - id: quantities
    title: a kilo of, a bottle of
