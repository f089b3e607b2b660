id: goals
title: tus metas
aim: El tema de esta lección es tus metas.
topics: [tus metas]
items:
  - id: goal
    text: goal
    meaning: la meta
    other_meanings: [meta]
  - id: dream
    text: dream
    meaning: el sueño
    other_meanings: [sueño]
  - id: college
    text: college
    meaning: la universidad
    other_meanings: [universidad]
  - id: citizen
    text: citizen
    meaning: el ciudadano
    other_meanings: [ciudadano]
  - id: community
    text: community
    meaning: la comunidad
    other_meanings: [comunidad]
  - id: opportunity
    text: opportunity
    meaning: la oportunidad
    other_meanings: [oportunidad]
  - id: language
    text: language
    meaning: el idioma
    other_meanings: [idioma]
  - id: word
    text: word
    meaning: la palabra
    other_meanings: [palabra]
  - id: quickly
    text: quickly
    meaning: rápidamente
  - id: carefully
    text: carefully
    meaning: con cuidado
  - id: easily
    text: easily
    meaning: fácilmente
  - id: give-up
    text: give up
    meaning: rendirse
  - id: build
    text: build
    meaning: construir
  - id: myself
    text: myself
    meaning: yo mismo
patterns:
  - id: adverbs
    title: cómo lo haces
