id: emergencies
title: emergencies
aim: This lesson is about emergencies.
topics: [emergencies]
scene: lost-property
items:
  - id: la-policia
    text: la policía
    meaning: the police
    other_meanings: [police]
    example:
      text: ¿Dónde está la policía?
      meaning: Where are the police?
  - id: robar
    text: robar
    meaning: to steal
  - id: la-ambulancia
    text: la ambulancia
    meaning: ambulance
  - id: el-incendio
    text: el incendio
    meaning: a fire, blaze
    other_meanings: [a fire]
  - id: el-bombero
    text: el bombero
    meaning: firefighter
  - id: socorro
    text: ¡socorro!
    meaning: help me, a cry for help
    variants: [auxilio]
    other_meanings: [help me]
  - id: herido
    text: herido
    meaning: injured
    kind: adjective
  - id: lastimarse
    text: lastimarse
    meaning: to get hurt
  - id: el-ladron
    text: el ladrón
    meaning: thief
  - id: describir
    text: describir
    meaning: to describe
  - id: la-identificacion
    text: la identificación
    meaning: identification
  - id: el-apellido
    text: el apellido
    meaning: last name
  - id: ocurrir
    text: ocurrir
    meaning: to occur
    variants: [suceder]
