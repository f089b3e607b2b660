id: paperwork
title: los trámites
aim: El tema de esta lección es los trámites.
topics: [los trámites]
items:
  - id: post-office
    text: post office
    meaning: la oficina de correos
  - id: letter
    text: letter
    meaning: la carta
    other_meanings: [carta]
  - id: package
    text: package
    meaning: el paquete
    other_meanings: [paquete]
  - id: mail
    text: mail
    meaning: el correo
    other_meanings: [correo]
  - id: zip-code
    text: zip code
    meaning: el código postal
  - id: copy
    text: copy
    meaning: la copia
    other_meanings: [copia]
  - id: signature
    text: signature
    meaning: la firma
    other_meanings: [firma]
  - id: passport
    text: passport
    meaning: el pasaporte
    other_meanings: [pasaporte]
  - id: renew
    text: renew
    meaning: renovar
  - id: lawyer
    text: lawyer
    meaning: el abogado
    variants: [attorney]
    other_meanings: [abogado]
  - id: line
    text: line
    meaning: la fila
    other_meanings: [fila]
  - id: information
    text: information
    meaning: la información
    other_meanings: [información]
  - id: paper
    text: paper
    meaning: el papel
    other_meanings: [papel]
patterns:
  - id: polite-questions
    title: sabe usted dónde está
