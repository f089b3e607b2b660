id: requests
title: pedir un favor
aim: Vamos a pedir favores y a ofrecer cosas con cortesía.
topics: [favores, pedir un favor, pedir prestado, ofrecer, cortesía, requests, favors]
items:
  - id: give
    text: give
    meaning: dar
  - id: tell
    text: tell
    meaning: decir o contar algo a alguien
    other_meanings: [decirle, decir, contar]
  - id: show
    text: show
    meaning: mostrar
    note: Empieza con el sonido de pedir silencio, no con che.
  - id: ask
    text: ask
    meaning: preguntar
  - id: send
    text: send
    meaning: enviar
  - id: borrow
    text: borrow
    meaning: pedir prestado
  - id: explain
    text: explain
    meaning: explicar
  - id: sign
    text: sign
    meaning: firmar
    note: La [g] no se pronuncia.
  - id: problem
    text: problem
    meaning: el problema
    other_meanings: [problema]
  - id: more
    text: more
    meaning: más
  - id: another
    text: another
    meaning: otro
  - id: someone
    text: someone
    meaning: alguien
    variants: [somebody]
  - id: about
    text: about
    meaning: acerca de
patterns:
  - id: could-you
    title: podría usted
    unlocks: [could]
    words: [could]
    can: pedir un favor con cortesía
    explanation: '[Could you] es podría usted, y [could I] es podría yo. Es más amable que [can], y la ele no suena.'
    example: Could you help me? = ¿Podría ayudarme?
    questions:
      - ¿Cómo pido algo con cortesía?
      - ¿Es [can] o [could]?
      - ¿Lleva [to] después?
      - ¿Cómo se pronuncia [could]?
    error:
      text: Could you to help me?
      cause: Después de [could] no va [to].
  - id: would-you-like
    title: le gustaría
    words: [would]
    can: ofrecer algo o invitar
    explanation: '[Would you like] es le gustaría, la forma amable de ofrecer. Si sigue un verbo, lleva [to].'
    example: Would you like some tea? = ¿Le gustaría un poco de té?
    questions:
      - ¿Cómo ofrezco algo?
      - ¿Es igual que [do you like]?
      - ¿Cuándo lleva [to]?
      - ¿Cómo contesto?
sentences:
  - Could you give me a minute? = ¿Podría darme un minuto?
  - Give me your number. = Dame tu número.
  - Could you tell me the address? / Could you give me the address? = ¿Podría decirme la dirección?
  - I have to tell you something. = Tengo que contarte algo.
  - Could you show me? = ¿Podría mostrarme?
  - Would you like to see the apartment? / Do you want to see the apartment? = ¿Le gustaría ver el apartamento?
  - I want to show you something. = Quiero mostrarte algo.
  - Can I ask you something? = ¿Puedo preguntarte algo?
  - I'm going to ask my wife. = Voy a preguntarle a mi esposa.
  - Could you send me the receipt? / Could you send the receipt to me? = ¿Podría enviarme el recibo?
  - I send money to my family. / I send my family money. = Le envío dinero a mi familia.
  - Could I borrow your phone? / Could you lend me your phone? = ¿Me podrías prestar tu teléfono?
  - Would you like to borrow my car? = ¿Te gustaría tomar prestado mi carro?
  - Could you explain that again? = ¿Podría explicar eso otra vez?
  - It's hard to explain. = Es difícil de explicar.
  - Where do I sign? = ¿Dónde firmo?
  - Could you sign here, please? = ¿Podría firmar aquí, por favor?
  - I have a problem. = Tengo un problema.
  - What is the problem? = ¿Cuál es el problema?
  - Would you like more coffee? / Would you like some more coffee? = ¿Le gustaría más café?
  - Could you speak more slowly? / Could you talk more slowly? = ¿Podría hablar más despacio?
  - I need more time. = Necesito más tiempo.
  - Could you bring another chair? = ¿Podría traer otra silla?
  - Would you like another sandwich? = ¿Le gustaría otro sándwich?
  - Would you like to come another day? = ¿Le gustaría venir otro día?
  - Could someone help me? / Can someone help me? = ¿Alguien podría ayudarme?
  - I need someone who speaks Spanish. = Necesito a alguien que hable español.
  - Someone is at the door. / There is someone at the door. = Hay alguien en la puerta.
  - I'm calling about the job. = Llamo por lo del trabajo.
  - Tell me about your family. = Cuéntame de tu familia.
  - Would you like to talk about it? = ¿Te gustaría hablar de eso?
  - Would you like something to eat? = ¿Le gustaría algo de comer?
about_me:
  - ask: What would you like to drink? = ¿Qué te gustaría tomar?
    fact: would-drink
    expects: [thing]
    among: [food, ordering]
    replies:
      - I would like some tea. = Quisiera un poco de té.
      - Water, please. = Agua, por favor.
    reactions:
      - Good idea. I would like that too. = Buena idea. A mí también me gustaría.
  - ask: Who helps you when you have a problem? = ¿Quién te ayuda cuando tienes un problema?
    fact: helper
    expects: [person]
    replies:
      - My sister helps me. = Mi hermana me ayuda.
      - My friends. = Mis amigos.
    reactions:
      - It's good to have someone. = Es bueno tener a alguien.
story:
  title: un favor entre vecinos
  lines:
    - Ana | Tom, could I borrow two chairs? = Tom, ¿podrías prestarme dos sillas?
    - Tom | Of course. Would you like a table too? = Por supuesto. ¿Te gustaría una mesa también?
    - Ana | No, thank you. My brother is coming for dinner with his family. = No, gracias. Mi hermano viene a cenar con su familia.
    - Tom | Could you bring them tomorrow? I need them at noon. = ¿Podrías traerlas mañana? Las necesito al mediodía.
    - Ana | No problem. = No hay problema.
  questions:
    - ask: What does Ana want to borrow? = ¿Qué quiere pedir prestado Ana?
      answers:
        - She wants to borrow two chairs.
        - chairs
    - ask: Who is coming for dinner? = ¿Quién viene a cenar?
      answers:
        - Her brother is coming.
        - brother
