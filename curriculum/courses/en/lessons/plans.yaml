id: plans
title: hacer planes
aim: Vamos a contar tus planes y a invitar a alguien.
topics: [planes, invitar, invitaciones, fin de semana, fiesta, salir, plans, invitations]
scene: weekend-plans
items:
  - id: party
    text: party
    meaning: la fiesta
    other_meanings: [fiesta]
  - id: visit
    text: visit
    meaning: visitar
  - id: meet
    text: meet
    meaning: reunirse
    other_meanings: [encontrarse, verse, conocer]
  - id: bring
    text: bring
    meaning: traer
  - id: stay
    text: stay
    meaning: quedarse
    note: Empieza con la ese, sin una e delante.
  - id: next
    text: next
    meaning: próximo
  - id: together
    text: together
    meaning: juntos
  - id: free
    text: free
    meaning: libre o gratis
    kind: adjective
    other_meanings: [libre, gratis]
  - id: maybe
    text: maybe
    meaning: tal vez
  - id: that-sounds-good
    text: that sounds good
    meaning: me parece bien
  - id: movie
    text: movie
    meaning: la película
    other_meanings: [película]
  - id: something
    text: something
    meaning: algo
  - id: idea
    text: idea
    meaning: la idea
    other_meanings: [idea]
patterns:
  - id: going-to
    title: voy a
    unlocks: [near-future]
    can: contar lo que vas a hacer
    explanation: Voy a es [I'm going to], y después va el verbo. No olvides [am], [is] o [are].
    example: I'm going to cook. = Voy a cocinar.
    questions:
      - ¿Cómo digo voy a hacer algo?
      - ¿Cómo pregunto por los planes de alguien?
      - ¿Cómo digo no voy a?
      - ¿Por qué no se dice [I go to cook]?
    error:
      text: I going to cook.
      cause: Falta [am] antes de [going].
  - id: lets
    title: vamos a, como invitación
    words: [let, us]
    can: proponer un plan
    explanation: Para invitar a hacer algo juntos, di [let's] y el verbo, sin [to].
    example: Let's eat. = Comamos.
    questions:
      - ¿Qué significa [let's]?
      - ¿Cómo propongo algo?
      - ¿Lleva [to] después?
      - ¿Es [let's] o [we are going to]?
    error:
      text: Let's to eat.
      cause: Después de [let's] no va [to].
sentences:
  - We are going to have a party. = Vamos a tener una fiesta.
  - What time is the party? = ¿A qué hora es la fiesta?
  - Let's go to the party. = ¡Vamos a la fiesta!
  - I'm going to visit my mother. = Voy a visitar a mi madre.
  - When are you going to visit us? = ¿Cuándo vas a visitarnos?
  - Let's meet at six. = Reunámonos a las seis.
  - Where do you want to meet? = ¿Dónde quieres que nos reunamos?
  - What can I bring to the party? / What can I take to the party? = ¿Qué puedo llevar a la fiesta?
  - She is going to bring a salad. = Ella va a traer una ensalada.
  - I'm going to stay home. / I'm going to stay at home. = Voy a quedarme en casa.
  - Let's stay here. = Quedémonos aquí.
  - I'm going to start next week. = Voy a empezar la próxima semana.
  - Let's take the next bus. = Tomemos el próximo autobús.
  - Let's have lunch together. / Let's eat lunch together. = Almorcemos juntos.
  - We are going to study together. = Vamos a estudiar juntos.
  - Are you free on Saturday? / Are you free Saturday? = ¿Estás libre el sábado?
  - The coffee is free. = El café es gratis.
  - Maybe next weekend. = Tal vez el próximo fin de semana.
  - Maybe I can go after work. / Maybe I can come after work. = Tal vez pueda ir después del trabajo.
  - Yes, that sounds good. = Sí, me parece bien.
  - That sounds good, let's go. = Me parece bien, vamos.
  - Let's watch a movie. / Let's see a movie. = Veamos una película.
  - The movie starts at eight. = La película empieza a las ocho.
  - Do you want something to drink? / Would you like something to drink? = ¿Quieres algo de tomar?
  - I'm going to buy something for dinner. = Voy a comprar algo para la cena.
  - Let's do something on Sunday. / Let's do something Sunday. = Hagamos algo el domingo.
  - That is a good idea. / It's a good idea. = Esa es una buena idea.
  - I have an idea. = Tengo una idea.
  - What are you going to do tomorrow? = ¿Qué vas a hacer mañana?
  - I'm not going to work on Friday. / I'm not going to work Friday. = No voy a trabajar el viernes.
  - Is your brother going to come? = ¿Va a venir tu hermano?
  - They are going to stay with us. = Ellos van a quedarse con nosotros.
about_me:
  - ask: What are you going to do this weekend? = ¿Qué vas a hacer este fin de semana?
    fact: weekend-plan
    expects: [activity]
    replies:
      - I'm going to rest. = Voy a descansar.
      - I'm going to visit my sister. = Voy a visitar a mi hermana.
    reactions:
      - Have a good weekend! = ¡Que tengas un buen fin de semana!
  - ask: Do you like parties? = ¿Te gustan las fiestas?
    fact: likes-parties
    expects: [yes-no]
    replies:
      - Yes, a lot. = Sí, mucho.
      - No, I like to stay home. = No, me gusta quedarme en casa.
    reactions:
      - Me too. Let's have a party! = A mí también. ¡Hagamos una fiesta!
    reactions_to_no:
      - A movie at home is nice too. = Una película en casa también es agradable.
story:
  title: la fiesta del sábado
  lines:
    - Mary | Are you free on Saturday? We are going to have a party. = ¿Estás libre el sábado? Vamos a tener una fiesta.
    - Luis | That sounds good. What can I bring? = Me parece bien. ¿Qué puedo llevar?
    - Mary | Maybe something to drink. = Tal vez algo de tomar.
    - Luis | Okay, I'm going to bring juice. = De acuerdo, voy a llevar jugo.
    - Mary | Let's meet at my house at seven. = Veámonos en mi casa a las siete.
  questions:
    - ask: What day is the party? = ¿Qué día es la fiesta?
      answers:
        - It's on Saturday.
        - Saturday
    - ask: What is Luis going to bring? = ¿Qué va a llevar Luis?
      answers:
        - He is going to bring juice.
        - juice
