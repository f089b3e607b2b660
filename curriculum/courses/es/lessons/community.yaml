id: community
title: your community
aim: This lesson is about your community.
topics: [your community]
items:
  - id: el-gobierno
    text: el gobierno
    meaning: government
  - id: la-ley
    text: la ley
    meaning: law
  - id: votar
    text: votar
    meaning: to vote
  - id: el-presidente
    text: el presidente
    meaning: president
    variants: [la presidenta]
  - id: el-periodico
    text: el periódico
    meaning: newspaper
    variants: [el diario]
  - id: la-comunidad
    text: la comunidad
    meaning: community
  - id: publico
    text: público
    meaning: public
    kind: adjective
  - id: pobre
    text: pobre
    meaning: poor
    kind: adjective
  - id: la-paz
    text: la paz
    meaning: peace
  - id: la-guerra
    text: la guerra
    meaning: war
  - id: la-frontera
    text: la frontera
    meaning: border
  - id: la-mayoria
    text: la mayoría
    meaning: majority
  - id: la-costumbre
    text: la costumbre
    meaning: custom
  - id: la-situacion
    text: la situación
    meaning: situation
