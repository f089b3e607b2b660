id: worksite
title: on the job site
aim: This lesson is about on the job site.
topics: [on the job site]
after: instructions
items:
  - id: la-herramienta
    text: la herramienta
    meaning: tool
  - id: la-maquina
    text: la máquina
    meaning: machine
  - id: el-casco
    text: el casco
    meaning: hard hat
  - id: los-guantes
    text: los guantes
    meaning: gloves
  - id: el-camion
    text: el camión
    meaning: truck
  - id: pesado
    text: pesado
    meaning: heavy
    kind: adjective
  - id: medir
    text: medir
    meaning: to measure
  - id: construir
    text: construir
    meaning: to build
  - id: la-madera
    text: la madera
    meaning: wood
  - id: el-descanso
    text: el descanso
    meaning: a break
  - id: la-seguridad
    text: la seguridad
    meaning: safety
  - id: empujar
    text: empujar
    meaning: to push
  - id: jalar
    text: jalar
    meaning: to pull
  - id: el-pedido
    text: el pedido
    meaning: an order for goods
