id: jobs
title: jobs
aim: This lesson is about jobs.
topics: [jobs]
after: likes
items:
  - id: a-que-te-dedicas
    text: ¿a qué te dedicas?
    meaning: what do you do for a living
  - id: la-oficina
    text: la oficina
    meaning: office
  - id: el-jefe
    text: el jefe
    meaning: boss
    variants: [la jefa]
  - id: la-empresa
    text: la empresa
    meaning: company
    variants: [la compañía]
  - id: el-maestro
    text: el maestro
    meaning: schoolteacher
    variants: [la maestra]
  - id: el-enfermero
    text: el enfermero
    meaning: nurse
    variants: [la enfermera]
  - id: el-ingeniero
    text: el ingeniero
    meaning: engineer
    variants: [la ingeniera]
  - id: el-abogado
    text: el abogado
    meaning: lawyer
    variants: [la abogada]
  - id: el-cocinero
    text: el cocinero
    meaning: a cook
    variants: [la cocinera]
  - id: el-cliente
    text: el cliente
    meaning: customer
    variants: [la clienta]
  - id: el-companyero
    text: el compañero
    meaning: coworker
    variants: [la compañera]
  - id: la-fabrica
    text: la fábrica
    meaning: factory
  - id: jubilado
    text: jubilado
    meaning: retired
    kind: adjective
patterns:
  - id: professions
    title: saying what you do for a living
