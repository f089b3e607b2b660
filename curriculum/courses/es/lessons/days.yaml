id: days
title: days of the week
aim: Let's learn the days of the week.
topics: [days, days of the week, weekdays, the week, días, días de la semana, la semana]
items:
  - id: lunes
    text: lunes
    meaning: Monday
    variants: [el lunes]
    cue: Which day starts the working week?
    example:
      text: Hoy es lunes.
      meaning: Today is Monday.
  - id: martes
    text: martes
    meaning: Tuesday
    variants: [el martes]
    cue: What day comes after [lunes]?
    example:
      text: Hoy es martes.
      meaning: Today is Tuesday.
  - id: miercoles
    text: miércoles
    meaning: Wednesday
    variants: [el miércoles]
    cue: What day comes after [martes]?
    example:
      text: Hoy no es miércoles.
      meaning: Today is not Wednesday.
    note: Lean on the first syllable.
  - id: jueves
    text: jueves
    meaning: Thursday
    variants: [el jueves]
    cue: What day comes after [miércoles]?
    example:
      text: Hasta el jueves.
      meaning: See you on Thursday.
  - id: viernes
    text: viernes
    meaning: Friday
    variants: [el viernes]
    cue: What day comes after [jueves]?
    example:
      text: ¡Hoy es viernes!
      meaning: Today is Friday!
  - id: sabado
    text: sábado
    meaning: Saturday
    variants: [el sábado]
    cue: What day comes after [viernes]?
    example:
      text: El sábado, por favor.
      meaning: On Saturday, please.
    note: To say on Saturday, say [el sábado].
  - id: domingo
    text: domingo
    meaning: Sunday
    variants: [el domingo]
    cue: What day comes after [sábado]?
    example:
      text: Hasta el domingo.
      meaning: See you on Sunday.
  - id: el-dia
    text: el día
    meaning: day
    other_meanings: [the day]
    example:
      text: Un día, dos días.
      meaning: One day, two days.
    note: You know it from [buenos días].
  - id: la-semana
    text: la semana
    meaning: week
    other_meanings: [the week]
    cue: What do seven days make?
    example:
      text: Una semana, siete días.
      meaning: One week, seven days.
  - id: el-fin-de-semana
    text: el fin de semana
    meaning: the weekend
    other_meanings: [weekend]
    cue: What do [sábado] and [domingo] make together?
    example:
      text: Voy a viajar el fin de semana.
      meaning: I'm going to travel on the weekend.
  - id: todos-los-dias
    text: todos los días
    meaning: every day
  - id: esta-noche
    text: esta noche
    meaning: tonight
    variants: [hoy en la noche, hoy por la noche]
    other_meanings: [this evening]
    example:
      text: La fiesta es esta noche.
      meaning: The party is tonight.
  - id: ayer
    text: ayer
    meaning: yesterday
    cue: What do you call the day before [hoy]?
    example:
      text: Ayer, hoy y mañana.
      meaning: Yesterday, today and tomorrow.
patterns:
  - id: on-days
    title: on Monday
