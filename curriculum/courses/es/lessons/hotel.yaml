id: hotel
title: the hotel
aim: Let's learn to check in at a hotel.
topics: [hotel, hotels, checking in, accommodation, rooms, staying somewhere, alojamiento, habitación]
after: key-verbs
scene: hotel
items:
  - id: el-hotel
    text: el hotel
    meaning: hotel
    other_meanings: [the hotel]
    example:
      text: Mi hotel está cerca.
      meaning: My hotel is near.
    note: The H is silent, so start with the vowel.
  - id: la-habitacion
    text: la habitación
    meaning: room
    variants: [el cuarto, la pieza]
    other_meanings: [the room, bedroom]
    example:
      text: Una habitación para dos.
      meaning: A room for two.
  - id: tengo-una-reserva
    text: tengo una reserva
    meaning: I have a reservation
    variants: [tengo una reservación, tengo reserva]
    other_meanings: [I have a booking]
    cue: You booked ahead. What do you say at the front desk?
    example:
      text: Buenas noches, tengo una reserva.
      meaning: Good evening, I have a reservation.
  - id: la-llave
    text: la llave
    meaning: key
    other_meanings: [the key]
    cue: What do you open a locked door with?
    example:
      text: La llave, por favor.
      meaning: The key, please.
  - id: por-una-noche
    text: por una noche
    meaning: for one night
    variants: [para una noche, una noche]
    other_meanings: [for a night]
    example:
      text: Una habitación por una noche.
      meaning: A room for one night.
  - id: la-toalla
    text: la toalla
    meaning: towel
    other_meanings: [the towel]
    cue: What do you dry yourself with?
    example:
      text: Necesito una toalla.
      meaning: I need a towel.
  - id: no-funciona
    text: no funciona
    meaning: it doesn't work
    variants: [no sirve]
    other_meanings: [it does not work, it's not working, it's broken]
    cue: Your lamp won't turn on. What do you tell the front desk?
    example:
      text: La llave no funciona.
      meaning: The key doesn't work.
    note: It's for things, not for people.
  - id: la-ducha
    text: la ducha
    meaning: shower
    variants: [la regadera]
    other_meanings: [the shower]
    example:
      text: La ducha no funciona.
      meaning: The shower doesn't work.
  - id: el-problema
    text: el problema
    meaning: problem
    other_meanings: [the problem]
    example:
      text: No hay problema.
      meaning: There's no problem.
    note: It sounds feminine, but it takes [el].
  - id: el-ascensor
    text: el ascensor
    meaning: elevator
    variants: [el elevador]
    other_meanings: [the elevator, lift]
    example:
      text: ¿Dónde está el ascensor?
      meaning: Where is the elevator?
  - id: la-contrasenya
    text: la contraseña
    meaning: password
    variants: [la clave]
    other_meanings: [the password]
    example:
      text: ¿Cuál es la contraseña?
      meaning: What is the password?
  - id: el-piso
    text: el piso
    meaning: floor, story
    other_meanings: [floor]
  - id: incluido
    text: incluido
    meaning: included
    kind: adjective
