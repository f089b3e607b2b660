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
    meaning: floor of a building
    other_meanings: [floor, story]
  - id: incluido
    text: incluido
    meaning: included
    kind: adjective
sentences:
  - Busco un hotel barato. = I'm looking for a cheap hotel.
  - ¿Conoces un hotel cerca de la playa? = Do you know a hotel near the beach?
  - Vuelvo al hotel a las diez. = I come back to the hotel at ten.
  - ¿Tiene una habitación libre? / ¿Tiene una habitación disponible? = Politely, do you have a vacant room?
  - Quisiera una habitación para dos personas. = I would like a room for two people.
  - ¿Puedo ver la habitación? = Can I see the room?
  - Buenas tardes, tengo una reserva. = Good afternoon, I have a reservation.
  - Tengo una reserva para esta noche. = I have a reservation for tonight.
  - Tengo una reserva para tres noches. = I have a reservation for three nights.
  - Aquí tiene su llave. / Aquí está su llave. = Politely, here's your key.
  - No encuentro la llave. / No puedo encontrar la llave. = I can't find the key.
  - ¿Me da otra llave, por favor? = Politely, will you give me another key, please?
  - Necesito una habitación por una noche. = I need a room for one night.
  - ¿Cuánto cuesta por una noche? = How much does it cost for one night?
  - ¿Me trae otra toalla? = Politely, will you bring me another towel?
  - No hay toallas en el baño. = There are no towels in the bathroom.
  - Disculpe, la llave no funciona. = Excuse me, the key doesn't work.
  - Mi tarjeta no funciona. = My card doesn't work.
  - La ducha no funciona. = The shower doesn't work.
  - La ducha no tiene agua caliente. = The shower doesn't have hot water.
  - Hay un problema con mi habitación. = There's a problem with my room.
  - ¿Cuál es el problema? = What's the problem?
  - Tengo un problema con la cuenta. = I have a problem with the bill.
  - ¿Dónde está el ascensor? = Where is the elevator?
  - El ascensor está a la izquierda. = The elevator is on the left.
  - ¿El hotel tiene ascensor? = Does the hotel have an elevator?
  - ¿Cuál es la contraseña? = What's the password?
  - ¿Puede escribir la contraseña? = Politely, can you write the password?
  - No recuerdo la contraseña. = I don't remember the password.
  - ¿En qué piso está? = What floor is it on?
  - Su habitación está en el piso cinco. / Su habitación está en el quinto piso. = Politely, your room is on floor five.
  - Prefiero una habitación en otro piso. = I prefer a room on another floor.
  - ¿El café está incluido? = Is coffee included?
  - Todo está incluido. = Everything is included.
  - El agua no está incluida. = Water isn't included.
  - ¿A qué hora tengo que salir? = What time do I have to leave?
about_me:
  - ask: ¿Prefieres un hotel en la playa o en la ciudad? = Do you prefer a hotel at the beach or in the city?
    fact: hotel-place
    expects: [place]
    replies:
      - En la playa. = At the beach.
      - Prefiero un hotel en la ciudad. = I prefer a hotel in the city.
    reactions:
      - ¡Buena idea! Voy contigo. = Good idea! I'll go with you.
  - ask: ¿Duermes bien en los hoteles? = Do you sleep well in hotels?
    fact: sleeps-in-hotels
    expects: [yes-no]
    replies:
      - Sí, duermo muy bien. = Yes, I sleep very well.
      - No, prefiero mi casa. = No, I prefer my house.
    reactions:
      - ¡Qué bien! Puedes viajar mucho. = How nice! You can travel a lot.
    reactions_to_no:
      - Te entiendo. No es tu casa. = I understand. It isn't your home.
story:
  title: the tenth floor
  lines:
    - Ana | Buenas noches. Tengo una reserva por una noche. = Good evening. I have a reservation for one night.
    - Pedro | Bienvenida. Aquí tiene la llave. Su habitación está en el piso diez. = Welcome. Here's the key. Your room is on floor ten.
    - Ana | Gracias. ¿Dónde está el ascensor? = Thank you. Where is the elevator?
    - Pedro | Hay un problema. Hoy no funciona. = There's a problem. It isn't working today.
    - Ana | ¿No tiene otra habitación? = Don't you have another room?
    - Pedro | Sí, hay una en el piso dos. = Yes, there's one on floor two.
  questions:
    - ask: ¿Qué no funciona? = What doesn't work?
      answers:
        - El ascensor no funciona.
        - ascensor
    - ask: ¿En qué piso está la otra habitación? = What floor is the other room on?
      answers:
        - Está en el piso dos.
        - dos
