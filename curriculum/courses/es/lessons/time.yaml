id: time
title: time
aim: Let's learn to talk about time.
topics: [time, telling the time, the clock, hours, times of day, la hora, el tiempo, el reloj]
items:
  - id: que-hora-es
    text: ¿qué hora es?
    meaning: what time is it
    variants: [qué horas son]
    other_meanings: [what's the time]
    cue: You've left your watch at home. What do you ask?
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
    note: Change the number for any hour from two to twelve.
  - id: a-que-hora
    text: ¿a qué hora?
    meaning: at what time
    other_meanings: [what time]
    example:
      text: ¿A qué hora es la cena?
      meaning: At what time is dinner?
  - id: la-hora
    text: la hora
    meaning: hour
    other_meanings: [the hour, time]
    cue: What do sixty minutes make?
    example:
      text: Una hora más.
      meaning: One more hour.
  - id: y-media
    text: y media
    meaning: half past
  - id: y-cuarto
    text: y cuarto
    meaning: quarter past
  - id: el-minuto
    text: el minuto
    meaning: minute
    other_meanings: [the minute]
    example:
      text: Un minuto, por favor.
      meaning: One minute, please.
  - id: tarde
    text: tarde
    meaning: late
    other_meanings: [afternoon]
    example:
      text: Es muy tarde.
      meaning: It's very late.
    note: "[La tarde] is the afternoon."
  - id: temprano
    text: temprano
    meaning: early
    cue: What is the opposite of [tarde]?
    example:
      text: Es muy temprano.
      meaning: It's very early.
  - id: la-noche
    text: la noche
    meaning: night
    other_meanings: [the night]
    example:
      text: Una noche, por favor.
      meaning: One night, please.
  - id: por-la-manyana
    text: por la mañana
    meaning: in the morning
    variants: [en la mañana]
    words: [la mañana]
  - id: por-la-tarde
    text: por la tarde
    meaning: in the afternoon
    variants: [en la tarde]
    words: [la tarde]
  - id: por-la-noche
    text: por la noche
    meaning: at night
    variants: [en la noche]
  - id: llegar
    text: llegar
    meaning: to arrive
    other_meanings: [arrive]
    example:
      text: Quiero llegar temprano.
      meaning: I want to arrive early.
patterns:
  - id: clock
    title: at what time
    unlocks: [clock]
