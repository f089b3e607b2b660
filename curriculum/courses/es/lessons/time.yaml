id: time
title: time
aim: Let's learn to talk about time.
topics: [time, telling the time, the clock, hours, times of day, la hora, el tiempo, el reloj]
items:
  - id: ahora
    text: ahora
    meaning: now
    variants: [ahorita]
    other_meanings: [right now]
    example:
      text: Quiero comer ahora.
      meaning: I want to eat now.

  - id: que-hora-es
    text: ¿qué hora es?
    meaning: what time is it
    variants: [qué horas son]
    other_meanings: [what's the time]
    cue: " You've left your watch at home. What do you ask?"
    example:
      text: Disculpe, ¿qué hora es?
      meaning: Excuse me, what time is it?

  - id: son-las-dos
    text: son las dos
    meaning: it's two o'clock
    other_meanings: [it is two o'clock, it's two]
    example:
      text: Ahora son las dos.
      meaning: It's two o'clock now.
    note: " Change the number for any hour from two to twelve."

  - id: la-noche
    text: la noche
    meaning: night
    other_meanings: [the night]
    example:
      text: Una noche, por favor.
      meaning: One night, please.

  - id: el-anyo
    text: el año
    meaning: year
    other_meanings: [the year]
    cue: " What do twelve months make?"
    example:
      text: Tengo veinte años.
      meaning: I'm twenty years old.
    note: " The middle sounds like the middle of canyon."

  - id: tarde
    text: tarde
    meaning: late
    other_meanings: [afternoon]
    example:
      text: Es muy tarde.
      meaning: It's very late.
    note: " [La tarde] is the afternoon."

  - id: siempre
    text: siempre
    meaning: always
    example:
      text: Siempre tengo hambre.
      meaning: I'm always hungry.

  - id: la-hora
    text: la hora
    meaning: hour
    other_meanings: [the hour, time]
    cue: " What do sixty minutes make?"
    example:
      text: Una hora más.
      meaning: One more hour.

  - id: temprano
    text: temprano
    meaning: early
    cue: " What is the opposite of [tarde]?"
    example:
      text: Es muy temprano.
      meaning: It's very early.

  - id: el-mes
    text: el mes
    meaning: month
    other_meanings: [the month]
    example:
      text: Un mes, treinta días.
      meaning: One month, thirty days.

  - id: nunca
    text: nunca
    meaning: never
    variants: [jamás]
    cue: " What is the opposite of [siempre]?"
    example:
      text: Nunca tengo dinero.
      meaning: I never have money.

  - id: a-que-hora
    text: ¿a qué hora?
    meaning: at what time
    other_meanings: [what time]
    example:
      text: ¿A qué hora es la cena?
      meaning: At what time is dinner?

  - id: despues
    text: después
    meaning: afterwards
    variants: [luego]
    other_meanings: [after, later]
    example:
      text: Primero la sopa, después el pollo.
      meaning: First the soup, afterwards the chicken.

  - id: el-minuto
    text: el minuto
    meaning: minute
    other_meanings: [the minute]
    example:
      text: Un minuto, por favor.
      meaning: One minute, please.
