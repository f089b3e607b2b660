id: weekend-plans
title: weekend plans
topics: [plans, weekend, making plans, invitation, going out, planes, fin de semana]
setting: I'm your friend Luis, and it's nearly the weekend.
goal: Agree on something to do together.
kinds:
  OUTING: al parque, a la playa, al cine, al centro, al mercado, al museo, al restaurante, a la fiesta, al concierto
beats:
  - id: welcome
    line: ¡Hola! ¿Cómo estás? = Hi! How are you?
    asides: ["Yo, muy bien. ~ AND_YOU, cómo estás, qué tal"]
    branches:
      - Muy bien, gracias. = Very well, thank you. ~ GOOD
      - Bien, ¿y tú? = Fine, and you?
      - Estoy un poco cansado. / estoy un poco cansada = I'm a little tired. ~ BAD, trabajo
      - Más o menos. = So-so.
  - id: free
    line: Oye, ¿estás libre el sábado? = Hey, are you free on Saturday?
    keeps: {day: DAY}
    branches:
      - Sí, estoy libre. = Yes, I'm free. -> party ~ YES, libre, no planes, no tengo nada, PART_OF_DAY, por qué
      - No, tengo que trabajar. = No, I have to work. -> which-day ~ NO, trabajar, ocupado, tengo planes, tengo que, voy a, no sábado
      - No, pero el domingo sí. = No, but on Sunday I am. -> party ~ domingo, viernes, NO + domingo
      - Lo siento, no tengo tiempo. = I'm sorry, I don't have time. -> which-day
  - id: which-day
    line: ¿Y qué día puedes? = And which day can you?
    keeps: {day: DAY}
    branches:
      - El domingo. = On Sunday. ~ WHEN
      - Puedo el viernes. = I can on Friday.
      - Estoy libre el lunes. = I'm free on Monday.
      - Esta semana no puedo. = I can't this week. -> parting ~ NO, no poder, semana + no poder
  - id: party
    line: Ese día hay una fiesta en mi casa. ¿Quieres venir? = That day there's a party at my house. Do you want to come?
    asides: ["Es a las ocho. ~ a qué hora, cuándo"]
    branches:
      - Sí, buena idea. = Yes, good idea. -> who ~ YES, voy, ahí estaré, divertido
      - Claro, quiero ir. = Of course, I want to go. -> who
      - No, gracias. = No, thank you. -> instead ~ NO, no fiesta, prefiero, otra cosa
      - No quiero ir a una fiesta. = I don't want to go to a party. -> instead
  - id: instead
    line: Está bien. ¿Qué quieres hacer? = That's all right. What do you want to do?
    again: ¿Quieres ir al parque, o a la playa?
    keeps: {place: OUTING}
    branches:
      - Quiero ir al parque. = I want to go to the park. -> agreed ~ PASTIME, OUTING
      - Vamos a la playa. = Let's go to the beach. -> agreed
      - Quiero comer contigo. = I want to eat with you. -> agreed ~ comer, cenar, almorzar, DRINK, restaurante
      - Quiero descansar. = I want to rest. -> parting ~ descansar, dormir, NO, quedarme
  - id: who
    line: ¡Qué bien! ¿Con quién vas a venir? = Great! Who are you going to come with?
    branches:
      - Con mi hermana. = With my sister. ~ PERSON, NAME, padres, perro
      - Con un amigo. / con una amiga = With a friend.
      - Voy solo. / voy sola = I'm going alone. ~ solo, nadie, no nadie, UNSURE
      - Voy a ir con mi familia. = I'm going to go with my family.
  - id: bring
    line: Perfecto. ¿Puedes traer algo para la fiesta? = Perfect. Can you bring something for the party?
    asides: ["Pan o jugo, por favor. ~ qué compro, qué necesitas, qué llevo, qué quieres, qué puedo"]
    branches:
      - Sí, claro. = Yes, of course. ~ YES
      - Voy a comprar jugo. = I'm going to buy juice. ~ DRINK, FOOD, bebida, comida, postre, llevar, traer, helado
      - Puedo comprar pan y queso. = I can buy bread and cheese.
      - Lo siento, no tengo tiempo. = I'm sorry, I don't have time. ~ NO, no dinero, no poder
  - id: agreed
    recall: ["Vamos {place}.", "Es el {day}, entonces."]
    line: Muy bien, quedamos así. ¡Hasta luego! = Very good, that's settled. See you later!
    reaches_goal: true
  - id: parting
    line: Bueno, otro día. ¡Hasta luego! = Well, another day. See you later!
