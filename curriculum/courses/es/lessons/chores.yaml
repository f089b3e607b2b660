id: chores
title: around the house
aim: This lesson is about around the house.
topics: [around the house]
items:
  - id: lavar
    text: lavar
    meaning: to wash something
  - id: el-plato
    text: el plato
    meaning: plate
  - id: sacar
    text: sacar
    meaning: to take out
  - id: la-basura
    text: la basura
    meaning: trash
  - id: barrer
    text: barrer
    meaning: to sweep
  - id: guardar
    text: guardar
    meaning: to put away
  - id: apagar
    text: apagar
    meaning: to turn off
  - id: prender
    text: prender
    meaning: to turn on
    variants: [encender]
  - id: limpio
    text: limpio
    meaning: clean
    kind: adjective
  - id: sucio
    text: sucio
    meaning: dirty
    kind: adjective
  - id: el-suelo
    text: el suelo
    meaning: the ground
  - id: recoger
    text: recoger
    meaning: to pick up
  - id: arreglar
    text: arreglar
    meaning: to fix
    variants: [reparar]
patterns:
  - id: friendly-commands
    title: telling a friend what to do
    unlocks: [command.tu]
  - id: short-commands
    title: ven, haz, pon
    unlocks: [irregular.command]
