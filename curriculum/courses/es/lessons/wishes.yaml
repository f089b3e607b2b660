id: wishes
title: wishes and polite requests
aim: This lesson is about wishes and polite requests.
topics: [wishes and polite requests]
items:
  - id: me-gustaria
    text: me gustaría
    meaning: I'd love to
  - id: desear
    text: desear
    meaning: to wish
  - id: elegir
    text: elegir
    meaning: to choose
    variants: [escoger]
  - id: imaginar
    text: imaginar
    meaning: to imagine
  - id: el-millon
    text: el millón
    meaning: million
  - id: perfecto
    text: perfecto
    meaning: perfect
    kind: adjective
  - id: comodo
    text: cómodo
    meaning: comfortable
    kind: adjective
  - id: en-vez-de
    text: en vez de
    meaning: instead of
  - id: por-lo-menos
    text: por lo menos
    meaning: at least
    variants: [al menos]
  - id: la-opcion
    text: la opción
    meaning: option
  - id: aceptar
    text: aceptar
    meaning: to accept
  - id: permitir
    text: permitir
    meaning: to allow
  - id: agradecer
    text: agradecer
    meaning: to be grateful for
patterns:
  - id: would
    title: I would
    unlocks: [conditional, irregular.conditional]
