id: town
title: places in town
aim: Let's learn the places in a town.
topics: [places in town, town, city, places, buildings, ciudad, lugares, pueblo]
items:
  - id: la-ciudad
    text: la ciudad
    meaning: city
    other_meanings: [the city, town]
    example:
      text: Es una ciudad grande.
      meaning: It's a big city.

  - id: el-banco
    text: el banco
    meaning: bank
    other_meanings: [the bank]
    cue: " Where do you keep your money?"
    example:
      text: Necesito ir al banco.
      meaning: I need to go to the bank.

  - id: busco
    text: busco
    meaning: I'm looking for
    variants: [estoy buscando, yo busco]
    other_meanings: [I am looking for, I look for]
    example:
      text: Busco un banco.
      meaning: I'm looking for a bank.
    note: " The word for is already built in."

  - id: el-parque
    text: el parque
    meaning: park
    other_meanings: [the park]
    example:
      text: Vamos al parque.
      meaning: Let's go to the park.

  - id: la-escuela
    text: la escuela
    meaning: school
    variants: [el colegio]
    other_meanings: [the school]
    cue: " Where do children go to learn?"
    example:
      text: Mi hija está en la escuela.
      meaning: My daughter is at school.

  - id: esta-abierto
    text: está abierto
    meaning: it's open
    variants: [está abierta]
    other_meanings: [it is open]
    example:
      text: El mercado está abierto.
      meaning: The market is open.

  - id: el-centro
    text: el centro
    meaning: downtown
    other_meanings: [the center, center, city center]
    example:
      text: Vivo en el centro.
      meaning: I live downtown.

  - id: la-playa
    text: la playa
    meaning: beach
    other_meanings: [the beach]
    cue: " Where do you find sand and waves?"
    example:
      text: Quiero ir a la playa.
      meaning: I want to go to the beach.

  - id: esta-cerrado
    text: está cerrado
    meaning: it's closed
    variants: [está cerrada]
    other_meanings: [it is closed]
    cue: " What is the opposite of [está abierto]?"
    example:
      text: El banco está cerrado.
      meaning: The bank is closed.

  - id: la-policia
    text: la policía
    meaning: the police
    other_meanings: [police]
    example:
      text: ¿Dónde está la policía?
      meaning: Where are the police?

  - id: estoy-perdido
    text: estoy perdido
    meaning: I'm lost
    variants: [estoy perdida, me perdí]
    other_meanings: [I am lost]
    cue: " You have no idea where you are. What do you say?"
    example:
      text: Disculpe, estoy perdido.
      meaning: Excuse me, I'm lost.
    note: " A woman says [estoy perdida]."

  - id: la-salida
    text: la salida
    meaning: exit
    other_meanings: [the exit, way out]
    example:
      text: Busco la salida.
      meaning: I'm looking for the exit.
