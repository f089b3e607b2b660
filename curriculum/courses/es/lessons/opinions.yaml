id: opinions
title: opinions
aim: Let's learn to give your opinion, and to agree or disagree.
topics: [opinions, agreeing, disagreeing, I think, the best, opiniones, estar de acuerdo]
items:
  - id: creer
    text: creer
    meaning: to believe
    other_meanings: [to think]
  - id: estar-de-acuerdo
    text: estar de acuerdo
    meaning: to agree
  - id: la-opinion
    text: la opinión
    meaning: opinion
  - id: depender
    text: depender
    meaning: to depend
  - id: interesar
    text: interesar
    meaning: to interest
  - id: importar
    text: importar
    meaning: to matter
  - id: molestar
    text: molestar
    meaning: to bother
  - id: cierto
    text: cierto
    meaning: 'true'
    kind: adjective
  - id: aunque
    text: aunque
    meaning: although
  - id: ademas
    text: además
    meaning: besides
  - id: sobre
    text: sobre
    meaning: about, concerning
    other_meanings: [about]
  - id: el-tema
    text: el tema
    meaning: topic
  - id: la-idea
    text: la idea
    meaning: idea
patterns:
  - id: i-think-that
    title: I think that
    can: give your opinion
    explanation: Start with [creo que] or [pienso que]. English can drop the word that, but Spanish always keeps [que].
    example: Creo que tienes razón. = I think you're right.
    questions:
      - How do I say I think?
      - Can I leave out [que]?
      - How do I say I think so?
      - Is it [creo] or [pienso]?
    error:
      text: Creo es bueno.
      cause: Keep [que] after [creo].
  - id: the-most
    title: the best, the most
    unlocks: [superlative]
    can: say which is the best or the most
    explanation: Put [el] or [la] before [más] or [mejor]. Where English says in the city, Spanish says [de la ciudad].
    example: Es el más barato. = It's the cheapest.
    questions:
      - How do I say the best?
      - How do I say the biggest?
      - Why is it [de] and not [en] after the most?
      - How do I make a superlative?
sentences:
  - Creo que tienes razón. / Pienso que tienes razón. = I think you're right. @i-think-that
  - Creo que sí. = I think so. @i-think-that
  - ¿Crees que es demasiado caro? / ¿Piensas que es demasiado caro? = Do you think it's too expensive? @i-think-that
  - No lo puedo creer. / No puedo creerlo. = I can't believe it.
  - Creo que este es el más barato. = I think this is the cheapest one. @i-think-that
  - Estoy de acuerdo contigo. = I agree with you.
  - Lo siento, pero no estoy de acuerdo. = I'm sorry, but I don't agree.
  - ¿Todos están de acuerdo? = Does everyone agree?
  - Quiero saber tu opinión. = I want to know your opinion.
  - En mi opinión, es el mejor. = In my opinion, it's the best. @the-most
  - Cambié de opinión. = I changed my mind.
  - Depende del tiempo. / Depende del clima. = It depends on the weather.
  - No depende de mí. = It doesn't depend on me.
  - Me interesa mucho el arte. = I'm very interested in art.
  - ¿Te interesa el puesto? = Are you interested in the position?
  - No me importa esperar. = I don't mind waiting.
  - Lo más importante es la salud. = The most important thing is health. @the-most
  - No importa, podemos ir mañana. = It doesn't matter, we can go tomorrow.
  - ¿Te molesta la música? = Does the music bother you?
  - No quiero molestar. = I don't want to be a bother.
  - Eso no es cierto. / Eso no es verdad. = That isn't true.
  - ¿Es cierto que te mudas? / ¿Es verdad que te mudas? / ¿Es cierto que te vas a mudar? = Is it true that you're moving?
  - Me gusta, aunque es un poco caro. = I like it, although it's a little expensive.
  - Aunque estaba cansado, fui a trabajar. = Although I was tired, I went to work.
  - Además, es el hotel más barato. = Besides, it's the cheapest hotel.
  - Es tarde y además está lloviendo. = It's late, and besides, it's raining.
  - ¿Qué piensas sobre esto? / ¿Qué piensas de esto? = What do you think about this?
  - Leí un libro sobre Cuba. = I read a book about Cuba.
  - Es el tema más difícil. = It's the most difficult topic.
  - Vamos a cambiar de tema. / Cambiemos de tema. / Vamos a cambiar el tema. = Let's change the subject.
  - Creo que es una mala idea. / Pienso que es una mala idea. = I think it's a bad idea. @i-think-that
  - Tu idea es la más interesante. = Your idea is the most interesting.
  - Es el mejor restaurante del barrio. = It's the best restaurant in the neighborhood. @the-most
  - Fue el peor día de mi vida. = It was the worst day of my life. @the-most
  - Me parece que está cerrado. = It seems to me that it's closed. @i-think-that
  - Creo que deberíamos esperar. / Pienso que deberíamos esperar. = I think we should wait. @i-think-that
about_me:
  - ask: ¿Crees que el español es difícil? = Do you think Spanish is hard?
    fact: finds-spanish-hard
    expects: [yes-no]
    replies:
      - Sí, un poco. = Yes, a little.
      - No, es fácil. = No, it's easy.
    reactions:
      - Pero has aprendido mucho. = But you've learned a lot.
    reactions_to_no:
      - ¡Estoy de acuerdo! = I agree!
  - ask: ¿Cuál es la ciudad más bonita que conoces? = What's the prettiest city you know?
    fact: prettiest-city
    expects: [place]
    replies:
      - Chicago. = Chicago.
      - Creo que es Lima. = I think it's Lima.
    reactions:
      - ¡Tengo que ir! = I have to go!
story:
  title: city or country
  lines:
    - Juan | Creo que la vida es mejor en el campo. = I think life is better in the country.
    - Marta | No estoy de acuerdo. Es muy aburrida. = I don't agree. It's very boring.
    - Juan | Me molesta el ruido de la ciudad. Además, todo es caro. = The noise of the city bothers me. Besides, everything is expensive.
    - Marta | Es cierto, aunque aquí están los mejores restaurantes. = That's true, although the best restaurants are here.
    - Juan | Tú nunca has probado la sopa de mi abuela. = You've never tasted my grandmother's soup.
  questions:
    - ask: ¿Dónde prefiere vivir Juan? = Where does Juan prefer to live?
      answers:
        - Prefiere vivir en el campo.
        - campo
    - ask: ¿Qué le molesta de la ciudad? = What bothers him about the city?
      answers:
        - Le molesta el ruido.
        - ruido
