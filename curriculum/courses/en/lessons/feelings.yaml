id: feelings
title: cómo estás
aim: El tema de esta lección es cómo estás.
topics: [cómo estás]
items:
  - id: be
    text: be
    meaning: ser o estar
  - id: tired
    text: tired
    meaning: cansado
    kind: adjective
  - id: very
    text: very
    meaning: muy
  - id: happy
    text: happy
    meaning: feliz
    kind: adjective
  - id: busy
    text: busy
    meaning: ocupado
    kind: adjective
  - id: ready
    text: ready
    meaning: listo
    kind: adjective
  - id: sick
    text: sick
    meaning: enfermo
    kind: adjective
  - id: a-little
    text: a little
    meaning: un poco
  - id: because
    text: because
    meaning: porque
  - id: sad
    text: sad
    meaning: triste
    kind: adjective
  - id: thirsty
    text: thirsty
    meaning: con sed
    kind: adjective
  - id: too
    text: too
    meaning: también
    variants: [also]
  - id: cold
    text: cold
    meaning: frío
    kind: adjective
  - id: hot
    text: hot
    meaning: caliente
    kind: adjective
patterns:
  - id: be
    title: soy y estoy
    unlocks: [be.present, use-be]
  - id: be-not
    title: no soy, no estoy
    unlocks: [be-negation]
