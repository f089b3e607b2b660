id: personality
title: what people are like
aim: This lesson is about what people are like.
topics: [what people are like]
items:
  - id: simpatico
    text: simpático
    meaning: likeable
    kind: adjective
  - id: amable
    text: amable
    meaning: kind
    kind: adjective
  - id: inteligente
    text: inteligente
    meaning: smart
    kind: adjective
  - id: trabajador
    text: trabajador
    meaning: hardworking
    kind: adjective
  - id: serio
    text: serio
    meaning: serious
    kind: adjective
  - id: timido
    text: tímido
    meaning: shy
    kind: adjective
  - id: guapo
    text: guapo
    meaning: good-looking
    kind: adjective
  - id: delgado
    text: delgado
    meaning: slim
    kind: adjective
    variants: [flaco]
  - id: el-pelo
    text: el pelo
    meaning: hair
    variants: [el cabello]
  - id: rubio
    text: rubio
    meaning: blond
    kind: adjective
  - id: parecer
    text: parecer
    meaning: to seem
  - id: bastante
    text: bastante
    meaning: quite
  - id: demasiado
    text: demasiado
    meaning: too much
patterns:
  - id: ser-or-estar
    title: ser or estar
