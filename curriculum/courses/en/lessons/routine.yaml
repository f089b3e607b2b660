id: routine
title: tu día
aim: Vamos a contar cómo es un día normal para ti.
topics: [rutina, mi día, vida diaria, levantarse, comidas, obligaciones, tener que, routine, daily life]
items:
  - id: get-up
    text: get up
    meaning: levantarse
  - id: take-a-shower
    text: take a shower
    meaning: bañarse o ducharse
    other_meanings: [bañarse, ducharse]
  - id: breakfast
    text: breakfast
    meaning: el desayuno
    other_meanings: [desayuno]
    note: La primera vocal suena como una e corta.
  - id: lunch
    text: lunch
    meaning: el almuerzo
    other_meanings: [almuerzo]
  - id: dinner
    text: dinner
    meaning: la cena
    other_meanings: [cena]
  - id: go-to-bed
    text: go to bed
    meaning: acostarse
  - id: always
    text: always
    meaning: siempre
  - id: usually
    text: usually
    meaning: normalmente
  - id: sometimes
    text: sometimes
    meaning: a veces
  - id: never
    text: never
    meaning: nunca
  - id: before
    text: before
    meaning: antes de
  - id: after
    text: after
    meaning: después de
  - id: get
    text: get
    meaning: conseguir
    other_meanings: [obtener, recibir]
  - id: then
    text: then
    meaning: luego
patterns:
  - id: frequency
    title: siempre, a veces, nunca
    unlocks: [frequency]
    can: decir qué tan seguido haces algo
    explanation: '[Always], [usually] y [never] van antes del verbo, pero después de [am], [is] y [are]. Con [never] no se usa [don''t].'
    example: I always walk to work. = Siempre camino al trabajo.
    questions:
      - ¿Dónde va [always]?
      - ¿Cómo digo que nunca hago algo?
      - ¿Por qué [never] no lleva [don't]?
      - ¿Puedo empezar con [sometimes]?
    error:
      text: I don't never cook.
      cause: '[Never] ya niega. Quita [don''t].'
  - id: have-to
    title: tener que
    unlocks: [have-to]
    can: decir lo que tienes que hacer
    explanation: Tener que es [have to], y con él o ella, [has to]. [I don't have to] quiere decir que no hace falta.
    example: I have to work. = Tengo que trabajar.
    questions:
      - ¿Cómo se dice tengo que?
      - ¿Cuándo uso [has to]?
      - ¿Cómo pregunto si tengo que hacer algo?
      - ¿Es igual que [need to]?
    error:
      text: I have that work.
      cause: Tener que es [have to].
sentences:
  - I get up at six. = Me levanto a las seis.
  - I have to get up early. = Tengo que levantarme temprano.
  - What time do you get up? = ¿A qué hora te levantas?
  - I take a shower in the morning. / I shower in the morning. = Me ducho por la mañana.
  - I have to take a shower. / I have to shower. = Tengo que ducharme.
  - Breakfast is ready. = El desayuno está listo.
  - I eat breakfast at seven. / I have breakfast at seven. = Desayuno a las siete.
  - I have thirty minutes for lunch. = Tengo treinta minutos para el almuerzo.
  - Do we have to buy lunch? = ¿Tenemos que comprar el almuerzo?
  - I have to cook dinner. / I have to make dinner. = Tengo que cocinar la cena.
  - What do you want for dinner? = ¿Qué quieres para la cena?
  - I go to bed at eleven. / I go to sleep at eleven. = Me acuesto a las once.
  - My son has to go to bed. = Mi hijo tiene que acostarse.
  - I always drink coffee in the morning. = Siempre tomo café por la mañana.
  - The bus is always late. = El autobús siempre llega tarde.
  - I usually eat at home. = Normalmente como en casa.
  - We usually go to bed early. = Normalmente nos acostamos temprano.
  - Sometimes I have to work on Sundays. / I sometimes have to work on Sundays. = A veces tengo que trabajar los domingos.
  - Sometimes I don't understand. / I sometimes don't understand. = A veces no entiendo.
  - I never eat breakfast. / I never have breakfast. = Nunca desayuno.
  - My father never cooks. = Mi padre nunca cocina.
  - She is never late. = Ella nunca llega tarde.
  - I have to leave before five. = Tengo que salir antes de las cinco.
  - I take a shower before breakfast. / I shower before breakfast. = Me ducho antes del desayuno.
  - I'm always tired after work. = Siempre estoy cansado después del trabajo.
  - Can you come after lunch? = ¿Puedes venir después del almuerzo?
  - I want to get a job. = Quiero conseguir un empleo.
  - Where can I get a card? = ¿Dónde puedo conseguir una tarjeta?
  - I usually get home at six. / I usually come home at six. = Normalmente llego a casa a las seis.
  - I eat, and then I study. = Como y luego estudio.
  - Then I go to work. = Luego voy al trabajo.
  - You don't have to wait. = No tienes que esperar.
about_me:
  - ask: What time do you usually go to bed? = ¿A qué hora te acuestas normalmente?
    fact: bedtime
    expects: [time]
    replies:
      - At ten. = A las diez.
      - I go to bed at eleven. = Me acuesto a las once.
    reactions:
      - It's important to sleep. = Es importante dormir.
  - ask: What do you eat for breakfast? = ¿Qué comes en el desayuno?
    fact: breakfast
    expects: [thing]
    among: [food, ordering]
    replies:
      - I usually eat eggs. = Normalmente como huevos.
      - Coffee and bread. = Café y pan.
    reactions:
      - I like that for breakfast too. = A mí también me gusta eso para el desayuno.
story:
  title: el día de Luis
  lines:
    - Mary | What time do you get up, Luis? = ¿A qué hora te levantas, Luis?
    - Luis | At four. I have to be at work at five. = A las cuatro. Tengo que estar en el trabajo a las cinco.
    - Mary | Do you eat breakfast? = ¿Desayunas?
    - Luis | Never. But I always have a big lunch. = Nunca. Pero siempre almuerzo mucho.
    - Mary | And after work? = ¿Y después del trabajo?
    - Luis | I take a shower, and then I cook dinner. = Me ducho y luego cocino la cena.
  questions:
    - ask: What time does Luis get up? = ¿A qué hora se levanta Luis?
      answers:
        - He gets up at four.
        - four
    - ask: Does he eat breakfast? = ¿Desayuna?
      answers:
        - No, never.
        - 'no'
        - never
