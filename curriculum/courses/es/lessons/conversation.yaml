id: conversation
title: keeping a conversation going
aim: This lesson is about keeping a conversation going.
topics: [keeping a conversation going]
items:
  - id: por-cierto
    text: por cierto
    meaning: by the way
  - id: es-decir
    text: es decir
    meaning: that is to say
  - id: en-realidad
    text: en realidad
    meaning: actually
  - id: de-todos-modos
    text: de todos modos
    meaning: anyway
  - id: menos-mal
    text: menos mal
    meaning: thank goodness
  - id: me-da-igual
    text: me da igual
    meaning: it's all the same to me
  - id: ni-idea
    text: ni idea
    meaning: no idea
  - id: sobre-todo
    text: sobre todo
    meaning: above all
  - id: segun
    text: según
    meaning: according to
  - id: la-manera
    text: la manera
    meaning: manner
    variants: [la forma]
  - id: la-parte
    text: la parte
    meaning: part
  - id: el-tipo
    text: el tipo
    meaning: kind, sort
    other_meanings: [kind]
  - id: suponer
    text: suponer
    meaning: to suppose
  - id: exactamente
    text: exactamente
    meaning: exactly
