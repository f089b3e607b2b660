id: paperwork
title: errands and paperwork
aim: This lesson is about errands and paperwork.
topics: [errands and paperwork]
items:
  - id: el-formulario
    text: el formulario
    meaning: a form
  - id: llenar
    text: llenar
    meaning: to fill
  - id: la-firma
    text: la firma
    meaning: signature
  - id: la-copia
    text: la copia
    meaning: copy
  - id: la-carta
    text: la carta
    meaning: letter in the mail
  - id: el-paquete
    text: el paquete
    meaning: package
  - id: la-licencia
    text: la licencia
    meaning: license
  - id: la-visa
    text: la visa
    meaning: visa
  - id: renovar
    text: renovar
    meaning: to renew
  - id: la-edad
    text: la edad
    meaning: age
  - id: segundo
    text: segundo
    meaning: second
    kind: adjective
  - id: tercero
    text: tercero
    meaning: third
    kind: adjective
  - id: siguiente
    text: siguiente
    meaning: following
    kind: adjective
  - id: el-tramite
    text: el trámite
    meaning: official errand
