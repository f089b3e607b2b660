id: future
title: the future
aim: Let's learn to talk about your goals, and what will happen.
topics: [the future, goals, dreams, futuro, metas]
items:
  - id: si-2
    text: si
    meaning: if
  - id: el-futuro
    text: el futuro
    meaning: future
  - id: proximo
    text: próximo
    meaning: next
    kind: adjective
  - id: algun-dia
    text: algún día
    meaning: someday
  - id: pasado-manyana
    text: pasado mañana
    meaning: the day after tomorrow
  - id: el-suenyo
    text: el sueño
    meaning: a dream
  - id: la-meta
    text: la meta
    meaning: goal
  - id: lograr
    text: lograr
    meaning: to achieve
  - id: conseguir
    text: conseguir
    meaning: to get, obtain
    other_meanings: [to get]
  - id: prometer
    text: prometer
    meaning: to promise
  - id: probablemente
    text: probablemente
    meaning: probably
  - id: graduarse
    text: graduarse
    meaning: to graduate
  - id: propio
    text: propio
    meaning: own
    kind: adjective
patterns:
  - id: future
    title: what will happen
    unlocks: [future, irregular.future]
    can: say what will happen
    explanation: Add the ending to the whole verb. [Hablaré] is I will speak, and [hablará] is he will. A few verbs shorten first, like [tendré] and [haré].
    example: Te llamaré mañana. = I will call you tomorrow.
    questions:
      - How do I say I will?
      - What is the future tense?
      - Is it [voy a hablar] or [hablaré]?
      - Why is it [tendré]?
  - id: if
    title: if
    unlocks: [if]
    can: say what will happen if something else does
    explanation: After [si], use the present. The other half can be in the present or the future.
    example: Si puedo, iré. = If I can, I will go.
    questions:
      - How do I say if?
      - Which tense follows [si]?
      - Is [si] the same as [sí]?
      - Can I use the future after [si]?
    error:
      text: Si tendré tiempo, iré.
      cause: After [si], use the present.
sentences:
  - Si quieres, te ayudo. = If you want, I'll help you.
  - Llámame si necesitas algo. = To a friend, call me if you need anything.
  - Si tengo tiempo, iré. / Si tengo tiempo, voy a ir. = If I have time, I will go.
  - Si no salimos ahora, llegaremos tarde. / Si no salimos ahora, vamos a llegar tarde. = If we don't leave now, we will be late.
  - No sé si podré ir. / No sé si voy a poder ir. = I don't know if I will be able to go.
  - Pienso mucho en el futuro. = I think a lot about the future.
  - ¿Qué planes tienes para el futuro? = What plans do you have for the future?
  - Volveré la próxima semana. / Voy a volver la próxima semana. / Volveré la semana que viene. / Vuelvo la próxima semana. = I will come back next week.
  - El próximo año tendremos más tiempo. / El próximo año vamos a tener más tiempo. = Next year we will have more time.
  - La próxima vez pagaré yo. / La próxima vez pago yo. = Next time I will pay.
  - Algún día viviré cerca del mar. / Algún día voy a vivir cerca del mar. = Someday I will live near the sea.
  - Algún día lo entenderás. / Algún día lo vas a entender. = Someday you will understand it.
  - Estará listo pasado mañana. / Va a estar listo pasado mañana. = It will be ready the day after tomorrow.
  - ¿Estarás en casa pasado mañana? / ¿Vas a estar en casa pasado mañana? = Will you be home the day after tomorrow?
  - Mi sueño es viajar por el mundo. = My dream is to travel around the world.
  - Anoche tuve un sueño extraño. = I had a strange dream last night.
  - Mi meta es hablar bien español. / Mi meta es hablar español bien. = My goal is to speak Spanish well.
  - ¿Cuál es tu meta para este año? = What's your goal for this year?
  - Si practicas, lo lograrás. / Si practicas, lo vas a lograr. = If you practice, you will achieve it.
  - ¡Por fin lo logramos! = We finally did it!
  - Pronto conseguirás trabajo. / Pronto vas a conseguir trabajo. = You will get a job soon.
  - Si consigo boletos, ¿vienes conmigo? = If I get tickets, will you come with me?
  - Prometo que lo haré mañana. / Prometo que lo voy a hacer mañana. = I promise I will do it tomorrow.
  - No te prometo nada. = I'm not promising you anything.
  - Probablemente llegaré tarde. / Probablemente voy a llegar tarde. / Probablemente llegue tarde. = I will probably arrive late.
  - Probablemente nos quedaremos en casa. / Probablemente nos vamos a quedar en casa. = We will probably stay home.
  - Mi hija se graduará en mayo. / Mi hija se va a graduar en mayo. = My daughter will graduate in May.
  - Me gradué hace diez años. = I graduated ten years ago.
  - Quiero tener mi propio negocio. = I want to have my own business.
  - Algún día tendremos nuestra propia casa. / Algún día vamos a tener nuestra propia casa. = Someday we will have our own house.
  - Todo saldrá bien. / Todo va a salir bien. = Everything will turn out fine.
  - No le diré nada a nadie. / No le voy a decir nada a nadie. = I won't tell anybody anything.
  - ¿Qué harás si no contesta? / ¿Qué vas a hacer si no contesta? = What will you do if he doesn't answer?
  - Si hace sol, iremos al parque. / Si hace sol, vamos a ir al parque. = If it's sunny, we will go to the park.
  - Si te duele, llama al médico. = To a friend, if it hurts, call the doctor.
  - Ya veremos. = We'll see.
about_me:
  - ask: ¿Qué harás el próximo año? = What will you do next year?
    fact: next-year
    expects: [activity]
    replies:
      - Viajaré. = I will travel.
      - Voy a estudiar más. = I'm going to study more.
    reactions:
      - Será un año interesante. = It will be an interesting year.
  - ask: ¿Dónde vivirás dentro de diez años? = Where will you live in ten years?
    fact: future-home
    expects: [place]
    replies:
      - Aquí. = Here.
      - Viviré en el campo. = I will live in the country.
    reactions:
      - Si me invitas, te visitaré. = If you invite me, I'll visit you.
story:
  title: Elena's plan
  lines:
    - Elena | Me graduaré en junio. = I will graduate in June.
    - Luis | ¿Y qué harás después? = And what will you do afterward?
    - Elena | Trabajaré en un hotel y ahorraré. = I'll work at a hotel and save.
    - Elena | Algún día tendré mi propio restaurante. = Someday I'll have my own restaurant.
    - Luis | Si lo logras, comeré allí todos los días. = If you make it, I'll eat there every day.
  questions:
    - ask: ¿Cuándo se graduará Elena? = When will Elena graduate?
      answers:
        - Se graduará en junio.
        - junio
    - ask: ¿Cuál es su sueño? = What is her dream?
      answers:
        - Tener su propio restaurante.
        - restaurante
