id: future
title: the future
aim: This lesson is about the future.
topics: [the future]
items:
  - id: si-2
    text: si
    meaning: if
  - id: el-futuro
    text: el futuro
    meaning: future
  - id: proximo
    text: próximo
    meaning: next
    kind: adjective
  - id: algun-dia
    text: algún día
    meaning: someday
  - id: pasado-manyana
    text: pasado mañana
    meaning: the day after tomorrow
  - id: el-suenyo
    text: el sueño
    meaning: a dream
  - id: la-meta
    text: la meta
    meaning: goal
  - id: lograr
    text: lograr
    meaning: to achieve
  - id: conseguir
    text: conseguir
    meaning: to get, obtain
    other_meanings: [to get]
  - id: prometer
    text: prometer
    meaning: to promise
  - id: probablemente
    text: probablemente
    meaning: probably
  - id: graduarse
    text: graduarse
    meaning: to graduate
  - id: propio
    text: propio
    meaning: own
    kind: adjective
patterns:
  - id: future
    title: what will happen
    unlocks: [future, irregular.future]
  - id: if
    title: if
    unlocks: [if]
