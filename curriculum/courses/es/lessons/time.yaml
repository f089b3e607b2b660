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
      meaning: What time is dinner?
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
    can: tell the time, and say when things happen
    explanation: For the time, say [son las] and the hour, and for at that time, say [a las]. One o'clock is [es la una] and [a la una].
    example: Trabajo a las ocho. = I work at eight.
    questions:
      - How do I tell the time?
      - Is it [son las] or [a las]?
      - Why is it [es la una]?
      - How do I say at three o'clock?
      - How do I say half past?
    error:
      text: Trabajo en las ocho.
      cause: At a time is [a las].
    unlocks: [clock]
sentences:
  - Disculpe, ¿qué hora es? = Excuse me, what time is it?
  - ¿Qué hora es en España? = What time is it in Spain?
  - Son las dos y tengo hambre. = It's two o'clock and I'm hungry.
  - Son las cinco. = It's five o'clock.
  - Es la una. = It's one o'clock.
  - La fiesta es a las ocho. = The party is at eight.
  - ¿A qué hora es la película? = What time is the movie?
  - ¿A qué hora quieres comer? = What time do you want to eat?
  - ¿A qué hora sales del trabajo? = What time do you get out of work?
  - Trabajo ocho horas. = I work eight hours.
  - Tenemos que esperar una hora. / Tenemos que esperar por una hora. = We have to wait an hour.
  - Son las tres y media. / Son las tres y treinta. / Son las tres treinta. = It's half past three.
  - ¿Puedes venir a las seis y media? = Can you come at half past six?
  - Son las diez y cuarto. / Son las diez y quince. = It's quarter past ten.
  - Comemos a la una y cuarto. = We eat at quarter past one.
  - ¿Tienes cinco minutos? = Do you have five minutes?
  - Necesito diez minutos más. = I need ten more minutes.
  - Es muy tarde. / Ya es muy tarde. = It's very late.
  - Los viernes comemos tarde. = On Fridays we eat late.
  - Hoy quiero salir temprano. = Today I want to leave early.
  - Es temprano, solo son las siete. = It's early, it's only seven.
  - Mi hermana trabaja de noche. / Mi hermana trabaja por la noche. = My sister works at night.
  - Son las once de la noche. = It's eleven at night.
  - Tomo café por la mañana. = I drink coffee in the morning.
  - Voy al banco mañana por la mañana. / Mañana por la mañana voy al banco. = I'm going to the bank tomorrow morning.
  - Trabajo a las nueve de la mañana. = I work at nine in the morning.
  - ¿Estás libre por la tarde? = Are you free in the afternoon?
  - Por la tarde vamos al parque. = In the afternoon we go to the park.
  - Me gusta leer por la noche. = I like to read at night.
  - No tomo café por la noche. = I don't drink coffee at night.
  - Voy a llegar tarde. = I'm going to be late.
  - ¿A qué hora llegas? = What time do you arrive?
  - Llego en veinte minutos. = I'll arrive in twenty minutes.
  - Los niños llegan a las cuatro. = The children arrive at four.
  - No me gusta llegar tarde. = I don't like to arrive late.
  - Tienes que llegar a las siete y media. = You have to arrive at half past seven.
about_me:
  - ask: ¿A qué hora comes? = What time do you eat?
    fact: meal-time
    expects: [time, number]
    replies:
      - Como a la una. = I eat at one.
      - A las doce y media. = At half past twelve.
    reactions:
      - En México mucha gente come a las tres. = In Mexico a lot of people eat at three.
  - ask: ¿Cuándo te gusta estudiar? = When do you like to study?
    fact: study-time
    expects: [time]
    replies:
      - Por la mañana. = In the morning.
      - Me gusta estudiar por la noche. = I like to study at night.
    reactions:
      - Muy bien. Solo necesitas cinco minutos. = Very good. You only need five minutes.
story:
  title: late again
  lines:
    - Ana | Luis, ¿dónde estás? Son las siete y media. = Luis, where are you? It's half past seven.
    - Luis | Estoy en el trabajo. ¿A qué hora es la película? = I'm at work. What time is the movie?
    - Ana | A las ocho. ¡Vas a llegar tarde! = At eight. You're going to be late!
    - Luis | No, estoy cerca. Llego en quince minutos. = No, I'm nearby. I'll arrive in fifteen minutes.
  questions:
    - ask: ¿A qué hora es la película? = What time is the movie?
      answers:
        - Es a las ocho.
        - ocho
    - ask: ¿Dónde está Luis? = Where is Luis?
      answers:
        - Está en el trabajo.
        - trabajo
