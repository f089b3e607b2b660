id: weekend-plans
title: planes para el fin de semana
topics: [planes, fin de semana, invitación, fiesta, salir, weekend plans, weekend, party]
setting: Soy tu amigo John, y ya casi es fin de semana.
goal: Queda conmigo para hacer algo.
kinds:
  OUTING: the park, the beach, the movies, the mall, the game, the zoo, the museum
beats:
  - id: welcome
    line: Hi! How are you? = ¡Hola! ¿Cómo estás?
    asides: ["I'm great, thanks. ~ AND_YOU, how are you"]
    branches:
      - I'm fine, thank you. = Estoy bien, gracias. ~ GOOD
      - Good, and you? = Bien, ¿y tú?
      - I'm a little tired. = Estoy un poco cansado. ~ BAD
      - I'm very busy. = Tengo mucho que hacer.
  - id: free
    line: Are you free on Saturday? = ¿Estás libre el sábado?
    keeps: {day: DAY}
    branches:
      - Yes, I'm free. = Sí, estoy libre. -> party ~ YES, free, no plans, PART_OF_DAY, why
      - No, I work on Saturday. = No, el sábado trabajo. -> which-day ~ NO, work, busy, have plans, have to, can not
      - No, but I'm free on Sunday. = No, pero estoy libre el domingo. -> party ~ Sunday, Friday, NO + Sunday, work + Sunday
      - I'm sorry, I'm busy. = Lo siento, tengo cosas que hacer. -> which-day
  - id: which-day
    line: What day is good for you? = ¿Qué día te viene bien?
    keeps: {day: DAY}
    branches:
      - Sunday. = El domingo. ~ WHEN
      - I'm free on Friday. = Estoy libre el viernes.
      - Maybe next Saturday. = Tal vez el próximo sábado.
      - I can't this week. = Esta semana no puedo. -> parting ~ NO, can not, busy, week + busy
  - id: party
    line: I'm having a party that day. Do you want to come? = Ese día hago una fiesta. ¿Quieres venir?
    asides: ["It's at seven, at my house. ~ what time, when, where"]
    branches:
      - That sounds good. = Me parece bien. -> who ~ YES, fun, be there, count me in
      - Yes, I want to come. = Sí, quiero ir. -> who
      - No, thank you. = No, gracias. -> instead ~ NO, no party, prefer, rather, something else
      - I don't like parties. = No me gustan las fiestas. -> instead
  - id: instead
    line: That's okay. What do you want to do? = Está bien. ¿Qué quieres hacer?
    again: The park, or a movie?
    keeps: {place: OUTING}
    branches:
      - Let's go to the park. = Vamos al parque. -> agreed ~ PASTIME, OUTING
      - I want to see a movie. = Quiero ver una película. -> agreed
      - We can have lunch together. = Podemos almorzar juntos. -> agreed
      - I want to stay home. = Quiero quedarme en casa. -> parting ~ stay, rest, sleep, relax, NO
  - id: who
    line: Great! Who is coming with you? = ¡Qué bien! ¿Quién viene contigo?
    branches:
      - My sister. = Mi hermana. ~ PERSON, NAME, kids, girlfriend, boyfriend
      - A friend. = Un amigo.
      - Just me. = Solo yo. ~ me, alone, myself, no one, UNSURE
      - I'm going to bring my family. = Voy a llevar a mi familia.
  - id: bring
    line: Perfect. Can you bring something? = Perfecto. ¿Puedes traer algo?
    asides: ["Juice or a salad, please. ~ what do you need, what should, what can I, what do you want, like what"]
    branches:
      - Yes, of course. = Sí, claro. ~ YES
      - I can bring juice. = Puedo llevar jugo. ~ DRINK, FOOD, drinks, food, dessert, bring, make, chips, tacos, wine
      - I'm going to make a salad. = Voy a hacer una ensalada.
      - I'm sorry, I can't. = Lo siento, no puedo. ~ NO, can not
  - id: agreed
    recall: ["Let's go to {place}.", "So, {day}."]
    line: Sounds like a plan. See you! = Quedamos así. ¡Nos vemos!
    reaches_goal: true
  - id: parting
    line: Okay, maybe next week. See you! = Bueno, tal vez la próxima semana. ¡Nos vemos!
