id: experiences
title: things you have done
aim: This lesson is about things you have done.
topics: [things you have done]
items:
  - id: haber
    text: haber
    meaning: to have done something
  - id: alguna-vez
    text: alguna vez
    meaning: ever
  - id: ultimamente
    text: últimamente
    meaning: lately
  - id: el-extranjero
    text: el extranjero
    meaning: foreign lands
  - id: la-montanya
    text: la montaña
    meaning: mountain
  - id: el-mar
    text: el mar
    meaning: sea
  - id: la-isla
    text: la isla
    meaning: island
  - id: el-barco
    text: el barco
    meaning: boat
  - id: increible
    text: increíble
    meaning: incredible
    kind: adjective
  - id: famoso
    text: famoso
    meaning: famous
    kind: adjective
  - id: la-cultura
    text: la cultura
    meaning: culture
  - id: descubrir
    text: descubrir
    meaning: to discover
  - id: ultimo
    text: último
    meaning: last, final
    kind: adjective
    other_meanings: [last]
patterns:
  - id: perfect
    title: I have done
    unlocks: [perfect, haber.present, participle]
  - id: irregular-participles
    title: visto, hecho, dicho
    unlocks: [irregular.participle]
