id: feelings-more
title: how things make you feel
aim: This lesson is about how things make you feel.
topics: [how things make you feel]
items:
  - id: emocionado
    text: emocionado
    meaning: excited
    kind: adjective
  - id: sorprendido
    text: sorprendido
    meaning: surprised
    kind: adjective
  - id: agradable
    text: agradable
    meaning: pleasant
    kind: adjective
  - id: horrible
    text: horrible
    meaning: awful
    kind: adjective
  - id: la-verguenza
    text: la vergüenza
    meaning: embarrassment
  - id: la-alegria
    text: la alegría
    meaning: joy
  - id: el-estres
    text: el estrés
    meaning: stress
  - id: relajarse
    text: relajarse
    meaning: to relax
  - id: acostumbrarse
    text: acostumbrarse
    meaning: to get used to it
  - id: odiar
    text: odiar
    meaning: to hate
  - id: sonyar
    text: soñar
    meaning: to dream
  - id: la-paciencia
    text: la paciencia
    meaning: patience
  - id: gracioso
    text: gracioso
    meaning: funny
    kind: adjective
    variants: [chistoso]
