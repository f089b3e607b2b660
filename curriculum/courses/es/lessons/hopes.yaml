id: hopes
title: hopes for others
aim: Let's learn to say what you hope for, and to wish people well.
topics: [hopes for others, hopes, good wishes, I hope, the subjunctive, esperanzas, subjuntivo, ojalá]
items:
  - id: ojala
    text: ojalá
    meaning: hopefully
    other_meanings: [I hope, let's hope]
  - id: que-te-vaya-bien
    text: que te vaya bien
    meaning: all the best
  - id: que-te-mejores
    text: que te mejores
    meaning: get well soon
  - id: buen-provecho
    text: buen provecho
    meaning: enjoy your meal
  - id: alegrarse
    text: alegrarse
    meaning: to be glad
  - id: el-exito
    text: el éxito
    meaning: success
  - id: la-oportunidad
    text: la oportunidad
    meaning: opportunity
  - id: apoyar
    text: apoyar
    meaning: to support
  - id: la-esperanza
    text: la esperanza
    meaning: hope
  - id: continuar
    text: continuar
    meaning: to continue
  - id: especial
    text: especial
    meaning: special
    kind: adjective
  - id: para-que
    text: para que
    meaning: so that
  - id: poco-a-poco
    text: poco a poco
    meaning: little by little
patterns:
  - id: i-hope
    title: I hope that
    unlocks: [subjunctive]
    can: say what you hope or want someone to do
    explanation: After [espero que], [quiero que] or [ojalá], the verb swaps its vowel, as it does in don't commands. [Llegas] becomes [llegues], and [puede] becomes [pueda].
    example: Espero que puedas venir. = I hope you can come.
    questions:
      - How do I say I hope that?
      - What is the subjunctive?
      - How do I say I want you to?
      - Why is it [puedas] and not [puedes]?
    error:
      text: Espero que puedes venir.
      cause: After [espero que], say [puedas].
sentences:
  - Espero que estés bien. = I hope you're well. @i-hope
  - Espero que te guste. = I hope you like it. @i-hope
  - Ojalá puedas venir. / Ojalá que puedas venir. = Hopefully you can come. @i-hope
  - Ojalá no llueva mañana. / Ojalá que no llueva mañana. = Hopefully it won't rain tomorrow. @i-hope
  - Ojalá lleguemos a tiempo. / Ojalá que lleguemos a tiempo. = Hopefully we'll arrive on time. @i-hope
  - Adiós, que te vaya bien. = To a friend, goodbye, all the best.
  - Que te vaya bien en la entrevista. / Espero que te vaya bien en la entrevista. = To a friend, I hope the interview goes well for you.
  - Descansa y que te mejores. = To a friend, rest and get well soon.
  - Espero que te mejores pronto. = I hope you get well soon. @i-hope
  - Aquí tiene su sopa, buen provecho. = Politely, here's your soup, enjoy your meal.
  - ¡Buen provecho a todos! = Enjoy your meal, everyone!
  - Me alegro mucho por ti. / Estoy muy feliz por ti. = I'm very happy for you.
  - Me alegro de verte. / Me alegra verte. = I'm glad to see you.
  - Me alegro de que estés aquí. / Me alegra que estés aquí. = I'm glad that you're here. @i-hope
  - La fiesta fue un éxito. = The party was a success.
  - Te deseo mucho éxito. = I wish you a lot of success.
  - Espero que tengan éxito. = I hope they're successful. @i-hope
  - Es una buena oportunidad. = It's a good opportunity.
  - Ojalá me den otra oportunidad. / Ojalá que me den otra oportunidad. = Hopefully they'll give me another chance. @i-hope
  - Mi familia siempre me apoya. = My family always supports me.
  - Necesito que me apoyes. = I need you to support me. @i-hope
  - No pierdas la esperanza. = To a friend, don't lose hope.
  - Todavía hay esperanza. = There's still hope.
  - ¿Podemos continuar mañana? = Can we continue tomorrow?
  - Quiero que continúes con tus clases. = I want you to continue with your classes. @i-hope
  - Hoy es un día muy especial. = Today is a very special day.
  - ¿Quieres que prepare algo especial? = Do you want me to make something special? @i-hope
  - Te lo digo para que lo sepas. = I'm telling you so that you know. @i-hope
  - Habla despacio para que te entiendan. = To a friend, speak slowly so that they understand you. @i-hope
  - Trabajo para que mis hijos puedan estudiar. = I work so that my children can study. @i-hope
  - Estoy aprendiendo poco a poco. = I'm learning little by little.
  - Poco a poco te sentirás mejor. / Poco a poco te vas a sentir mejor. = Little by little you will feel better.
  - ¿Qué quieres que haga? = What do you want me to do? @i-hope
  - Quiero que conozcas a mi familia. = I want you to meet my family. @i-hope
  - Espero que nos veamos pronto. = I hope we see each other soon. @i-hope
  - Mis padres quieren que los visitemos. = My parents want us to visit them. @i-hope
about_me:
  - ask: ¿Qué esperas hacer este año? = What do you hope to do this year?
    fact: hope-this-year
    expects: [activity]
    replies:
      - Viajar. = Travel.
      - Espero aprender más español. = I hope to learn more Spanish.
    reactions:
      - ¡Ojalá lo logres! = I hope you manage it!
  - ask: ¿Quién te apoya siempre? = Who always supports you?
    fact: supporter
    expects: [person]
    replies:
      - Mi madre. = My mother.
      - Mi familia me apoya. = My family supports me.
    reactions:
      - Me alegro de que tengas a alguien. = I'm glad you have someone.
story:
  title: a new job
  lines:
    - Elena | Me ofrecieron un trabajo en Chile. = They offered me a job in Chile.
    - Juan | ¡Me alegro mucho! Es una oportunidad increíble. = I'm so glad! It's an incredible opportunity.
    - Elena | Ojalá me guste. No conozco a nadie allí. = Hopefully I'll like it. I don't know anybody there.
    - Juan | Poco a poco harás amigos. = Little by little you'll make friends.
    - Elena | Quiero que me visites en diciembre. = I want you to visit me in December.
    - Juan | Claro. ¡Que te vaya bien! = Of course. All the best!
  questions:
    - ask: ¿Dónde es el nuevo trabajo? = Where is the new job?
      answers:
        - Es en Chile.
        - Chile
    - ask: ¿Cuándo quiere Elena que Juan la visite? = When does Elena want Juan to visit her?
      answers:
        - En diciembre.
        - diciembre
