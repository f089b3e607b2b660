id: groceries
title: el supermercado
aim: El tema de esta lección es el supermercado.
topics: [el supermercado]
items:
  - id: meat
    text: meat
    meaning: la carne
    other_meanings: [carne]
  - id: fish
    text: fish
    meaning: el pescado
    other_meanings: [pescado]
  - id: bean
    text: bean
    meaning: el frijol
    other_meanings: [frijol]
  - id: tomato
    text: tomato
    meaning: el tomate
    other_meanings: [tomate]
  - id: potato
    text: potato
    meaning: la papa
    other_meanings: [papa]
  - id: onion
    text: onion
    meaning: la cebolla
    other_meanings: [cebolla]
  - id: fruit
    text: fruit
    meaning: la fruta
    other_meanings: [fruta]
  - id: vegetable
    text: vegetable
    meaning: la verdura
    other_meanings: [verdura]
  - id: oil
    text: oil
    meaning: el aceite
    other_meanings: [aceite]
  - id: salt
    text: salt
    meaning: la sal
    other_meanings: [sal]
  - id: pound
    text: pound
    meaning: la libra
    other_meanings: [libra]
  - id: bottle
    text: bottle
    meaning: la botella
    other_meanings: [botella]
  - id: aisle
    text: aisle
    meaning: el pasillo
    other_meanings: [pasillo]
  - id: a-few
    text: a few
    meaning: unos pocos
patterns:
  - id: much-many
    title: much y many
    words: [much, many]
