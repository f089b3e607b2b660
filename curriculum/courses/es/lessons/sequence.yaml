id: sequence
title: before and after
aim: Let's learn to say what comes before and after, and what just happened.
topics: [before and after, order of events, just did, sequence, antes y después]
items:
  - id: antes-de
    text: antes de
    meaning: before doing
  - id: despues-de
    text: después de
    meaning: after doing
  - id: acabar-de
    text: acabar de
    meaning: to have just
  - id: dejar-de
    text: dejar de
    meaning: to quit doing
  - id: durante
    text: durante
    meaning: during
  - id: pronto
    text: pronto
    meaning: soon
  - id: enseguida
    text: enseguida
    meaning: right away
  - id: a-tiempo
    text: a tiempo
    meaning: on time
  - id: el-mediodia
    text: el mediodía
    meaning: noon
  - id: la-medianoche
    text: la medianoche
    meaning: midnight
  - id: el-rato
    text: el rato
    meaning: a while
  - id: durar
    text: durar
    meaning: to last
  - id: irse-de
    text: irse de
    meaning: to leave a place
    other_meanings: [to go away from, to leave]
patterns:
  - id: before-after
    title: before and after doing
    unlocks: [before-after]
    can: say what you do before and after something
    explanation: After [antes de] and [después de], use the plain verb, where English says eating or leaving.
    example: Leo antes de dormir. = I read before sleeping.
    questions:
      - How do I say before eating?
      - Which form follows [después de]?
      - Do I need [de] after [antes]?
      - How do I say after doing something?
    error:
      text: Antes de comiendo.
      cause: After [de], use the plain verb.
  - id: just-did
    title: I have just
    unlocks: [just-did, acabar.present]
    can: say what you have just done
    explanation: Say [acabo de] and the plain verb. It looks like the present, but it means I have just done it.
    example: Acabo de llegar. = I just arrived.
    questions:
      - How do I say I just did something?
      - What does [acabo de] mean?
      - Why is [acabo] in the present?
      - How do I say he just left?
sentences:
  - Llámame antes de salir. / Llámame antes de irte. = To a friend, call me before you leave.
  - Siempre leo antes de dormir. = I always read before sleeping.
  - Lávate las manos antes de comer. = To a child, wash your hands before eating.
  - Lea el contrato antes de firmar. = Politely, read the contract before signing.
  - Caminamos después de cenar. / Caminamos después de la cena. = We walk after dinner.
  - Me ducho después de correr. = I shower after running.
  - ¿Qué haces después de trabajar? / ¿Qué haces después del trabajo? = What do you do after work?
  - Acabo de llegar a casa. = I just got home.
  - El autobús acaba de pasar. = The bus just went by.
  - Gracias, acabamos de comer. = Thanks, we just ate.
  - ¿Acabas de despertarte? = Did you just wake up?
  - Acabo de ver tu mensaje. = I just saw your message.
  - Mis vecinos acaban de mudarse. = My neighbors just moved.
  - Dejé de fumar hace un año. = I quit smoking a year ago.
  - El bebé no deja de llorar. = The baby won't stop crying.
  - Me dormí durante la película. = I fell asleep during the movie.
  - Durante la semana me acuesto temprano. = During the week I go to bed early.
  - Nos vemos pronto. / Hasta pronto. = See you soon.
  - Vuelve pronto. = To a friend, come back soon.
  - Enseguida le traigo la cuenta. = Politely, I'll bring you the check right away.
  - Vuelvo enseguida. / Ya vuelvo. / Enseguida vuelvo. = I'll be right back.
  - ¿Vamos a llegar a tiempo? = Are we going to arrive on time?
  - Entregué el informe a tiempo. = I handed in the report on time.
  - Almorzamos al mediodía. = We have lunch at noon.
  - Lo necesito antes del mediodía. = I need it before noon.
  - Ya es casi medianoche. = It's almost midnight already.
  - Volvimos después de la medianoche. = We came back after midnight.
  - Quédate un rato más. = To a friend, stay a while longer.
  - Descanso un rato antes de cocinar. = I rest a while before cooking.
  - ¿Cuánto dura la película? / ¿Cuánto tiempo dura la película? = How long does the movie last?
  - La reunión duró tres horas. = The meeting lasted three hours.
  - Me voy de la oficina a las cinco. / Salgo de la oficina a las cinco. = I leave the office at five.
  - ¿Por qué te fuiste de la fiesta? = Why did you leave the party?
  - Apaga la luz antes de irte. = To a friend, turn off the light before you go.
  - Acaba de irse de aquí. = She just left here.
  - El partido acaba de empezar. = The game just started.
about_me:
  - ask: ¿Qué haces antes de dormir? = What do you do before going to sleep?
    fact: before-bed
    expects: [activity]
    replies:
      - Leo un rato. = I read a while.
      - Veo televisión. = I watch television.
    reactions:
      - Es bueno tener un rato para ti. = It's good to have a while to yourself.
  - ask: ¿Normalmente llegas a tiempo? = Do you usually arrive on time?
    fact: punctual
    expects: [yes-no]
    replies:
      - Sí, siempre. = Yes, always.
      - No, llego tarde. = No, I arrive late.
    reactions:
      - ¡Qué responsable! = How responsible!
    reactions_to_no:
      - No te preocupes, yo te espero. = Don't worry, I'll wait for you.
story:
  title: just missed it
  lines:
    - Ana | ¿Dónde estás? La película empieza pronto. = Where are you? The movie starts soon.
    - Luis | En la parada. El autobús acaba de pasar. = At the stop. The bus just went by.
    - Ana | No vas a llegar a tiempo. = You're not going to arrive on time.
    - Luis | Tomo un taxi y llego enseguida. = I'll take a taxi and be right there.
    - Ana | Bien. Después de la película, tú pagas la cena. = Good. After the movie, you're paying for dinner.
  questions:
    - ask: ¿Qué acaba de pasar por la parada? = What just went by the stop?
      answers:
        - El autobús acaba de pasar.
        - autobús
    - ask: ¿Quién paga la cena? = Who is paying for dinner?
      answers:
        - Luis paga la cena.
        - Luis
