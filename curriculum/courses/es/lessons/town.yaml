id: town
title: places in town
aim: Let's learn the places in a town.
topics: [places in town, town, city, places, buildings, ciudad, lugares, pueblo]
items:
  - id: a
    text: a
    meaning: to, toward
    other_meanings: [to]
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
    cue: Where do you keep your money?
    example:
      text: Necesito ir al banco.
      meaning: I need to go to the bank.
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
    cue: Where do children go to learn?
    example:
      text: Mi hija está en la escuela.
      meaning: My daughter is at school.
  - id: la-tienda
    text: la tienda
    meaning: shop
    other_meanings: [the shop, store, the store]
    example:
      text: La tienda está en la esquina.
      meaning: The shop is on the corner.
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
    cue: Where do you find sand and waves?
    example:
      text: Quiero ir a la playa.
      meaning: I want to go to the beach.
  - id: el-mercado
    text: el mercado
    meaning: market
    other_meanings: [the market]
    example:
      text: Vamos al mercado.
      meaning: Let's go to the market.
  - id: adonde
    text: ¿adónde?
    meaning: where to
  - id: busco
    text: busco
    meaning: I'm looking for
    variants: [estoy buscando, yo busco]
    other_meanings: [I am looking for, I look for]
    words: [buscar]
    example:
      text: Busco un banco.
      meaning: I'm looking for a bank.
    note: The word for is already built in.
  - id: vamos
    text: vamos
    meaning: let's go
    variants: [vámonos]
    other_meanings: [we go, we're going]
    cue: Everyone is ready to leave. What do you say?
    example:
      text: Vamos a comer.
      meaning: Let's go and eat.
  - id: esta-abierto
    text: está abierto
    meaning: it's open
    variants: [está abierta]
    other_meanings: [it is open]
    words: [abierto]
    example:
      text: El mercado está abierto.
      meaning: The market is open.
  - id: esta-cerrado
    text: está cerrado
    meaning: it's closed
    variants: [está cerrada]
    other_meanings: [it is closed]
    words: [cerrado]
    cue: What is the opposite of [está abierto]?
    example:
      text: El banco está cerrado.
      meaning: The bank is closed.
patterns:
  - id: going-to-places
    title: going places
    unlocks: [ir.present, go-to]
