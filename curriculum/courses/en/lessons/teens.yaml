id: teens
title: del once al veinte
aim: El tema de esta lección es del once al veinte.
topics: [del once al veinte]
items:
  - id: eleven
    text: eleven
    meaning: once
  - id: twelve
    text: twelve
    meaning: doce
  - id: thirteen
    text: thirteen
    meaning: trece
  - id: fourteen
    text: fourteen
    meaning: catorce
  - id: fifteen
    text: fifteen
    meaning: quince
  - id: sixteen
    text: sixteen
    meaning: dieciséis
  - id: seventeen
    text: seventeen
    meaning: diecisiete
  - id: eighteen
    text: eighteen
    meaning: dieciocho
  - id: nineteen
    text: nineteen
    meaning: diecinueve
  - id: twenty
    text: twenty
    meaning: veinte
  - id: year
    text: year
    meaning: el año
    other_meanings: [año]
  - id: old
    text: old
    meaning: viejo
    kind: adjective
  - id: how-old-are-you
    text: how old are you?
    meaning: cuántos años tienes
patterns:
  - id: age
    title: la edad
    unlocks: [age]
