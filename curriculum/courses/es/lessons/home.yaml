id: home
title: home
aim: Let's learn the things around your home.
topics: [home, house, the house, furniture, household things, apartment, casa, hogar, muebles]
items:
  - id: la-puerta
    text: la puerta
    meaning: door
    other_meanings: [the door]
    cue: What do you knock on?
    example:
      text: La llave de la puerta.
      meaning: The key to the door.
  - id: la-mesa
    text: la mesa
    meaning: table
    other_meanings: [the table]
    example:
      text: El pan está en la mesa.
      meaning: The bread is on the table.
  - id: la-cocina
    text: la cocina
    meaning: kitchen
    other_meanings: [the kitchen]
    cue: In which room do you cook?
    example:
      text: Mi padre está en la cocina.
      meaning: My father is in the kitchen.
  - id: el-telefono
    text: el teléfono
    meaning: telephone
    variants: [el celular]
    other_meanings: [phone, the phone, the telephone]
    example:
      text: ¿Dónde está mi teléfono?
      meaning: Where is my phone?
    note: A mobile phone is [el celular].
  - id: la-silla
    text: la silla
    meaning: chair
    other_meanings: [the chair]
    cue: What do you sit on at the table?
    example:
      text: Una mesa y cuatro sillas.
      meaning: A table and four chairs.
  - id: el-libro
    text: el libro
    meaning: book
    other_meanings: [the book]
    example:
      text: Es un libro muy bueno.
      meaning: It's a very good book.
  - id: la-ventana
    text: la ventana
    meaning: window
    other_meanings: [the window]
    example:
      text: Una ventana grande.
      meaning: A big window.
  - id: la-luz
    text: la luz
    meaning: the light
    other_meanings: [light]
    example:
      text: La luz no funciona.
      meaning: The light doesn't work.
  - id: la-cosa
    text: la cosa
    meaning: thing
    other_meanings: [the thing]
    example:
      text: Una cosa más.
      meaning: One more thing.
  - id: la-cama
    text: la cama
    meaning: bed
    other_meanings: [the bed]
    cue: What do you sleep in?
    example:
      text: Una habitación con dos camas.
      meaning: A room with two beds.
  - id: el-cuarto
    text: el cuarto
    meaning: bedroom
    variants: [el dormitorio, la recámara]
  - id: la-sala
    text: la sala
    meaning: living room
  - id: el-apartamento
    text: el apartamento
    meaning: apartment
    variants: [el departamento]
  - id: nuestro
    text: nuestro
    meaning: our
patterns:
  - id: belonging
    title: whose it is
    unlocks: [belonging]
