id: favors
title: asking a favor
aim: Let's learn to ask a favor, and to do one for someone else.
topics: [asking a favor, favors, asking for things, lending, neighbors, gifts, indirect objects, favores, pedir un favor, vecinos, regalos]
items:
  - id: prestar
    text: prestar
    meaning: to lend
  - id: explicar
    text: explicar
    meaning: to explain
  - id: mostrar
    text: mostrar
    meaning: to show
  - id: preguntar
    text: preguntar
    meaning: to ask a question
  - id: invitar
    text: invitar
    meaning: to invite
  - id: visitar
    text: visitar
    meaning: to visit
  - id: el-favor
    text: el favor
    meaning: favor
  - id: el-regalo
    text: el regalo
    meaning: gift
  - id: alguien
    text: alguien
    meaning: someone
  - id: con-mucho-gusto
    text: con mucho gusto
    meaning: with pleasure
  - id: por-supuesto
    text: por supuesto
    meaning: certainly
  - id: no-hay-problema
    text: no hay problema
    meaning: no problem
  - id: el-vecino
    text: el vecino
    meaning: neighbor
    variants: [la vecina]
    words: [la vecina]
patterns:
  - id: to-someone
    title: to me, to you, to him
    can: say who you give, lend or tell something to
    explanation: Put [me] for to me, [te] for to you, [le] for to him or her, and [les] for to them before the verb. Keep [le] even when you name the person.
    example: Le presto el libro. = I lend him the book.
    questions:
      - What does [le] mean?
      - Is it [le] or [lo]?
      - Why is there a [le] as well as the name?
      - How do I say to them?
      - Where does [le] go?
    unlocks: [indirect-pronoun]
    words: [les]
  - id: personal-a
    title: a before a person
    can: say who you call, visit or invite
    explanation: When you call, visit or see a particular person, put [a] before them. Things don't need it, and neither does [tengo].
    example: Visito a mi madre. = I visit my mother.
    questions:
      - Why is there an [a] before the person?
      - What is the personal [a]?
      - Do I need [a] before a thing?
      - Do I need [a] after [tengo]?
    error:
      text: Visito mi madre.
      cause: Put [a] before a person.
sentences:
  - ¿Me prestas tu teléfono? / ¿Me puedes prestar tu teléfono? = Will you lend me your phone?
  - Te presto mi chaqueta. = I'll lend you my jacket.
  - Nunca le presto dinero. = I never lend him money.
  - ¿Me puedes explicar esto? = Can you explain this to me?
  - Le explico todo mañana. = I'll explain everything to her tomorrow.
  - ¿Me muestra otro color? = Politely, will you show me another color?
  - Les voy a mostrar la casa. = I'm going to show them the house.
  - ¿Te puedo preguntar algo? = Can I ask you something?
  - Le voy a preguntar a mi esposa. = I'm going to ask my wife.
  - ¿Por qué no le preguntas? = Why don't you ask him?
  - Te invito a cenar. = I'm inviting you to have dinner.
  - Quiero invitar a tu hermana. = I want to invite your sister. @personal-a
  - Los domingos visito a mi madre. = On Sundays I visit my mother. @personal-a
  - Vamos a visitar a mis abuelos. = We're going to visit my grandparents. @personal-a
  - ¿Me haces un favor? / ¿Me puedes hacer un favor? = Will you do me a favor?
  - Tengo que pedirle un favor. / Tengo que pedirle un favor a él. = I have to ask him a favor.
  - Tengo un regalo para ti. = I have a gift for you.
  - Le voy a comprar un regalo. = I'm going to buy her a gift.
  - Mi madre siempre les trae regalos. = My mother always brings them gifts.
  - ¿Alguien me puede ayudar? = Can someone help me?
  - ¿Estás esperando a alguien? = Are you waiting for someone? @personal-a
  - Hay alguien en la puerta. = There's someone at the door.
  - Te ayudo con mucho gusto. / Con mucho gusto te ayudo. = With pleasure, I'll help you.
  - Con mucho gusto, ¿qué necesitas? = With pleasure, what do you need?
  - Por supuesto, le mando un mensaje. = Certainly, I'll send him a message.
  - Por supuesto, puedes traer a tu esposo. = Certainly, you can bring your husband. @personal-a
  - No hay problema, yo te llevo. = No problem, I'll take you.
  - No hay problema, puedo esperar. = No problem, I can wait.
  - No conozco a mis vecinos. = I don't know my neighbors. @personal-a
  - A veces ayudo a mi vecina. = Sometimes I help my neighbor. @personal-a
  - Nuestro vecino nos da naranjas. = Our neighbor gives us oranges.
  - Tengo que llamar a mi padre. = I have to call my father. @personal-a
  - Llevo a los niños a la escuela. = I take the children to school. @personal-a
  - Estoy buscando a Carlos. = I'm looking for Carlos. @personal-a
  - ¿Qué le digo? = What do I tell him?
  - Les escribo todos los días. = I write to them every day.
about_me:
  - ask: ¿Conoces a tus vecinos? = Do you know your neighbors?
    fact: knows-neighbors
    expects: [yes-no]
    replies:
      - Sí, los conozco. = Yes, I know them.
      - No, no los conozco. = No, I don't know them.
    reactions:
      - ¡Qué bien! Les puedes pedir un favor. = How nice! You can ask them a favor.
    reactions_to_no:
      - Un día los puedes invitar a un café. = One day you can invite them for a coffee.
  - ask: ¿A quién visitas más? = Who do you visit most?
    fact: visits
    expects: [person]
    replies:
      - Visito a mi madre. = I visit my mother.
      - A un amigo. = A friend.
    reactions:
      - Le puedes decir algo en español. = You can say something to them in Spanish.
story:
  title: the neighbor's chairs
  lines:
    - Luis | Hola, vecina. ¿Me haces un favor? = Hello, neighbor. Will you do me a favor?
    - Marta | Por supuesto. ¿Qué necesitas? = Certainly. What do you need?
    - Luis | ¿Me prestas dos sillas? Voy a invitar a mis hermanos a cenar. = Will you lend me two chairs? I'm going to invite my brothers to dinner.
    - Marta | Con mucho gusto. ¿Qué les vas a preparar? = With pleasure. What are you going to make them?
    - Luis | Arroz con pollo. ¿Quieres venir? = Rice with chicken. Do you want to come?
    - Marta | ¡Sí! Te presto tres sillas. = Yes! I'll lend you three chairs.
  questions:
    - ask: ¿Qué le presta Marta a Luis? = What does Marta lend Luis?
      answers:
        - Le presta tres sillas.
        - sillas
    - ask: ¿Qué va a preparar Luis? = What is Luis going to make?
      answers:
        - Va a preparar arroz con pollo.
        - pollo
        - arroz
