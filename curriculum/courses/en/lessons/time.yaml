id: time
title: la hora
aim: Vamos a decir la hora y a qué hora haces las cosas.
topics: [la hora, reloj, horarios, a qué hora, temprano y tarde, time, telling time, clock]
items:
  - id: what-time-is-it
    text: what time is it?
    meaning: qué hora es
  - id: oclock
    text: o'clock
    meaning: en punto
  - id: time
    text: time
    meaning: el tiempo
    other_meanings: [tiempo]
  - id: hour
    text: hour
    meaning: la hora
    other_meanings: [hora]
    note: Aquí la hache no suena, y por eso se dice [an hour].
  - id: morning
    text: morning
    meaning: la mañana
    other_meanings: [mañana]
  - id: afternoon
    text: afternoon
    meaning: la tarde
    other_meanings: [tarde]
  - id: night
    text: night
    meaning: la noche
    other_meanings: [noche]
  - id: early
    text: early
    meaning: temprano
  - id: late
    text: late
    meaning: tarde
  - id: start
    text: start
    meaning: empezar
    variants: [begin]
  - id: finish
    text: finish
    meaning: terminar
  - id: leave
    text: leave
    meaning: salir
    note: La i es larga, y así no se confunde con [live].
    other_meanings: [irse]
  - id: noon
    text: noon
    meaning: el mediodía
    other_meanings: [mediodía]
patterns:
  - id: it-is
    title: it, el sujeto que no se calla
    can: decir qué hora es, y si es tarde o temprano
    explanation: En español basta con decir es tarde. En inglés hay que empezar con [it]. Para la hora siempre es [it's], nunca en plural.
    example: It's two o'clock. = Son las dos en punto.
    questions:
      - ¿Por qué hace falta [it]?
      - ¿Cómo digo son las tres?
      - ¿Qué significa [it's]?
      - ¿Puedo empezar con [is]?
    error:
      text: Is late.
      cause: Falta [it] al principio.
  - id: at-times
    title: a las tres, por la mañana
    can: decir a qué hora haces algo
    explanation: A las tres es [at three]. Por la mañana es [in the morning], pero por la noche es [at night].
    example: I work at eight. = Trabajo a las ocho.
    questions:
      - ¿Cómo se dice a las cinco?
      - ¿Cuándo uso [at] y cuándo [in]?
      - ¿Cómo digo por la noche?
      - ¿Cómo digo y media?
sentences:
  - Excuse me, what time is it? = Disculpe, ¿qué hora es?
  - What time is it in Mexico? = ¿Qué hora es en México?
  - It's three o'clock. = Son las tres en punto. @it-is
  - It's seven thirty. / It's half past seven. = Son las siete y media. @it-is
  - The bank opens at nine o'clock. = El banco abre a las nueve en punto. @at-times
  - Can you come at five? = ¿Puedes venir a las cinco? @at-times
  - I don't have time today. = Hoy no tengo tiempo.
  - It's time to eat. = Es hora de comer. @it-is
  - What time does the store close? = ¿A qué hora cierra la tienda?
  - I work eight hours a day. / I work eight hours per day. = Trabajo ocho horas al día.
  - Can you come in an hour? / Can you come in one hour? = ¿Puedes venir en una hora?
  - I drink coffee in the morning. = Tomo café por la mañana. @at-times
  - It's six in the morning. = Son las seis de la mañana. @it-is
  - I study in the afternoon. = Estudio por la tarde. @at-times
  - Are you busy this afternoon? = ¿Estás ocupado esta tarde?
  - My husband works at night. / My husband works nights. = Mi esposo trabaja de noche. @at-times
  - I don't like to drive at night. = No me gusta manejar de noche. @at-times
  - It's very early. = Es muy temprano. @it-is
  - Can you come early tomorrow? = ¿Puedes venir temprano mañana?
  - It's late, I need to go. / It's late, I need to leave. / It's late, I have to go. = Es tarde, necesito irme. @it-is
  - I'm sorry I'm late. / Sorry I'm late. = Perdón por llegar tarde.
  - It isn't very late. = No es muy tarde. @it-is
  - I start at seven. = Empiezo a las siete. @at-times
  - What time does school start? = ¿A qué hora empieza la escuela?
  - I can start on Monday. / I can start Monday. = Puedo empezar el lunes.
  - What time do you finish? = ¿A qué hora terminas?
  - We finish at four thirty. = Terminamos a las cuatro y media. @at-times
  - The bus leaves at ten. = El autobús sale a las diez. @at-times
  - Can I leave early today? = ¿Puedo salir temprano hoy?
  - It's time to leave. / It's time to go. = Es hora de irse. @it-is
  - We eat at noon. / We have lunch at noon. = Comemos al mediodía. @at-times
  - It's noon and I'm hungry. = Es mediodía y tengo hambre. @it-is
about_me:
  - ask: What time do you start your day? = ¿A qué hora empiezas tu día?
    fact: starts-day
    expects: [time]
    replies:
      - At six. = A las seis.
      - I start at seven thirty. = Empiezo a las siete y media.
    reactions:
      - At that time, I need coffee! = ¡A esa hora yo necesito café!
  - ask: When do you like to study? = ¿Cuándo te gusta estudiar?
    fact: study-time
    expects: [time]
    replies:
      - In the morning. = Por la mañana.
      - I study at night. = Estudio de noche.
    reactions:
      - I like that time too. = A mí también me gusta esa hora.
story:
  title: el autobús de las ocho
  lines:
    - Luis | What time is it? = ¿Qué hora es?
    - Ana | It's seven fifty. = Son las siete cincuenta.
    - Luis | It's late! My bus leaves at eight. = ¡Es tarde! Mi autobús sale a las ocho.
    - Ana | Luis, today is Sunday. You don't work today. = Luis, hoy es domingo. Hoy no trabajas.
  questions:
    - ask: What time does the bus leave? = ¿A qué hora sale el autobús?
      answers:
        - It leaves at eight.
        - eight
    - ask: What day is it? = ¿Qué día es?
      answers:
        - It's Sunday.
        - Sunday
