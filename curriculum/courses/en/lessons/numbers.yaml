id: numbers
title: los números
aim: Vamos a aprender los números del cero al diez.
topics: [números, contar, cifras, numbers, counting]
items:
  - id: zero
    text: zero
    meaning: cero
    example:
      text: Zero degrees.
      meaning: Cero grados.
  - id: one
    text: one
    meaning: uno
    other_meanings: [una, un]
    cue: ¿Qué número viene después de [zero]?
    example:
      text: One, please.
      meaning: Uno, por favor.
  - id: two
    text: two
    meaning: dos
    cue: ¿Qué número viene después de [one]?
    example:
      text: Two, please.
      meaning: Dos, por favor.
  - id: three
    text: three
    meaning: tres
    cue: ¿Qué número viene después de [two]?
    example:
      text: One, two, three.
      meaning: Uno, dos, tres.
    note: Empieza con la punta de la lengua entre los dientes.
  - id: four
    text: four
    meaning: cuatro
    cue: ¿Cuánto es [two] más [two]?
    example:
      text: Four, please.
      meaning: Cuatro, por favor.
  - id: five
    text: five
    meaning: cinco
    cue: ¿Qué número viene después de [four]?
    example:
      text: Five minutes.
      meaning: Cinco minutos.
  - id: six
    text: six
    meaning: seis
    cue: ¿Cuánto es [three] más [three]?
    example:
      text: Six, thank you.
      meaning: Seis, gracias.
  - id: seven
    text: seven
    meaning: siete
    cue: ¿Qué número viene después de [six]?
    example:
      text: Seven days.
      meaning: Siete días.
  - id: eight
    text: eight
    meaning: ocho
    cue: ¿Cuánto es [four] más [four]?
    example:
      text: Eight dollars.
      meaning: Ocho dólares.
  - id: nine
    text: nine
    meaning: nueve
    cue: ¿Qué número viene después de [eight]?
    example:
      text: Seven, eight, nine.
      meaning: Siete, ocho, nueve.
  - id: ten
    text: ten
    meaning: diez
    cue: ¿Cuánto es [five] más [five]?
    example:
      text: Ten minutes.
      meaning: Diez minutos.
  - id: dollar
    text: dollar
    meaning: el dólar
    other_meanings: [dólar]
  - id: minute
    text: minute
    meaning: el minuto
    other_meanings: [minuto]
patterns:
  - id: plurals
    title: el plural
    unlocks: [plural]
