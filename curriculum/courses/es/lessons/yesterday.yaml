id: yesterday
title: yesterday
aim: Let's learn to say what you did, and to ask a friend about their day.
topics: [yesterday, the past, past tense, preterite, last week, ayer, el pasado, pretérito]
items:
  - id: anoche
    text: anoche
    meaning: last night
  - id: la-semana-pasada
    text: la semana pasada
    meaning: last week
    kind: word
  - id: el-anyo-pasado
    text: el año pasado
    meaning: last year
    kind: word
  - id: pasado
    text: pasado
    meaning: past, previous
    kind: adjective
    other_meanings: [past]
  - id: esta-manyana
    text: esta mañana
    meaning: this morning
  - id: pasar
    text: pasar
    meaning: to happen, or spend time
    other_meanings: [to happen]
  - id: olvidar
    text: olvidar
    meaning: to forget
  - id: recibir
    text: recibir
    meaning: to receive
  - id: decidir
    text: decidir
    meaning: to decide
  - id: luego
    text: luego
    meaning: then, next
    other_meanings: [then]
  - id: primero
    text: primero
    meaning: first of all
    other_meanings: [first]
  - id: el-desayuno
    text: el desayuno
    meaning: breakfast
    other_meanings: [the breakfast]
    cue: What is the first meal of the day?
    example:
      text: Quisiera el desayuno.
      meaning: I would like breakfast.
  - id: la-cena
    text: la cena
    meaning: dinner
    other_meanings: [the dinner, supper]
    cue: What is the last meal of the day?
    example:
      text: Hay pescado para la cena.
      meaning: There's fish for dinner.
  - id: el-almuerzo
    text: el almuerzo
    meaning: lunch
patterns:
  - id: preterite-i
    title: what I did
    can: say what you did
    explanation: For what you did, change the ending and stress it. [Trabajar] gives [trabajé], while [comer] and [salir] give [comí] and [salí].
    example: Ayer trabajé mucho. = I worked a lot yesterday.
    questions:
      - How do I talk about the past?
      - How do I say I worked?
      - Why is it [comí] but [hablé]?
      - Why is [llegué] spelled with a U?
    error:
      text: Ayer trabajo mucho.
      cause: For yesterday, say [trabajé].
    unlocks: [preterite.1s]
  - id: preterite-you
    title: asking what you did
    can: ask a friend what they did
    explanation: For what a friend did, use endings like those in [trabajaste] and [comiste]. There's no word for did.
    example: ¿Qué comiste? = What did you eat?
    questions:
      - How do I say did you?
      - Is it [comí] or [comiste]?
      - What does [hablaste] mean?
      - Where is the word for did?
    unlocks: [preterite.2s]
sentences:
  - Ayer trabajé diez horas. / Ayer trabajé por diez horas. = Yesterday I worked ten hours.
  - Anoche no dormí bien. = Last night I didn't sleep well.
  - ¿Saliste anoche? = Did you go out last night?
  - ¿A qué hora llegaste anoche? = What time did you arrive last night?
  - La semana pasada visité a mi hermana. = Last week I visited my sister.
  - ¿Trabajaste la semana pasada? = Did you work last week?
  - El año pasado viajé a México. = Last year I traveled to Mexico.
  - Empecé a estudiar el año pasado. = I began to study last year.
  - El sábado pasado limpié la casa. = Last Saturday I cleaned the house.
  - ¿Hablaste con ella el lunes pasado? = Did you talk with her last Monday?
  - Esta mañana me levanté tarde. = This morning I got up late.
  - Te llamé esta mañana. = I called you this morning.
  - ¿Tomaste café esta mañana? = Did you drink coffee this morning?
  - Pasé el día con mi familia. = I spent the day with my family.
  - ¿Dónde pasaste el verano? = Where did you spend the summer?
  - Lo siento, olvidé tu nombre. = I'm sorry, I forgot your name.
  - Olvidé el paraguas en el restaurante. / Olvidé mi paraguas en el restaurante. = I forgot the umbrella at the restaurant.
  - ¿Olvidaste algo? = Did you forget something?
  - ¿Recibiste mi mensaje? = Did you receive my message?
  - Ayer recibí tu regalo. = I received your gift yesterday.
  - Decidí quedarme en casa. = I decided to stay home.
  - ¿Ya decidiste? = Did you decide already?
  - Cené y luego me acosté. = I had dinner and then I went to bed.
  - Compré pan y luego volví a casa. = I bought bread and then I came back home.
  - Primero llamé a mi madre. = First I called my mother.
  - Primero me duché, luego desayuné. = First I showered, then I had breakfast.
  - Ya preparé el desayuno. / Ya hice el desayuno. = I already prepared breakfast.
  - ¿A qué hora es el desayuno? = What time is breakfast?
  - ¿Qué preparaste para la cena? = What did you prepare for dinner?
  - Ya pagué la cena. = I already paid for dinner.
  - Olvidé mi almuerzo en casa. = I forgot my lunch at home.
  - ¿Qué compraste para el almuerzo? = What did you buy for lunch?
  - ¿Ya comiste? = Did you eat already?
  - ¿Cómo dormiste? = How did you sleep?
  - Lo siento, no entendí la pregunta. = I'm sorry, I didn't understand the question.
  - ¿Dónde aprendiste español? = Where did you learn Spanish?
about_me:
  - ask: ¿Qué cenaste anoche? = What did you have for dinner last night?
    fact: last-dinner
    expects: [thing]
    replies:
      - Cené pollo con arroz. = I had chicken with rice.
      - Sopa. = Soup.
    reactions:
      - ¡Ahora tengo hambre! = Now I'm hungry!
  - ask: ¿Dormiste bien anoche? = Did you sleep well last night?
    fact: slept-well
    expects: [yes-no]
    replies:
      - Sí, dormí muy bien. = Yes, I slept very well.
      - No, dormí mal. = No, I slept badly.
    reactions:
      - ¡Qué bien! = How nice!
    reactions_to_no:
      - Lo siento. Hoy puedes acostarte temprano. = I'm sorry. Today you can go to bed early.
story:
  title: no answer
  lines:
    - Ana | Te llamé anoche. ¿Por qué no contestaste? = I called you last night. Why didn't you answer?
    - Luis | Lo siento. Olvidé el teléfono en el trabajo. = I'm sorry. I forgot my phone at work.
    - Ana | ¿Y cómo pasaste la noche sin teléfono? = And how did you spend the night without a phone?
    - Luis | Primero preparé la cena. Luego leí un libro. = First I made dinner. Then I read a book.
    - Luis | ¡Y dormí nueve horas! = And I slept nine hours!
  questions:
    - ask: Tú eres Luis. ¿Dónde olvidaste el teléfono? = You are Luis. Where did you forget your phone?
      answers:
        - Lo olvidé en el trabajo.
        - trabajo
    - ask: ¿Y cuántas horas dormiste? = And how many hours did you sleep?
      answers:
        - Dormí nueve horas.
        - nueve
