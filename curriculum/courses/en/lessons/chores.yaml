id: chores
title: los quehaceres
aim: Vas a repartir los quehaceres y a pedirle a alguien que haga algo.
topics: [quehaceres, limpieza, limpiar casas, lavar, basura, chores, cleaning]
items:
  - id: dish
    text: dish
    meaning: el plato
    other_meanings: [plato]
  - id: trash
    text: trash
    meaning: la basura
    variants: [garbage]
    other_meanings: [basura]
  - id: take-out
    text: take out
    meaning: sacar
  - id: sweep
    text: sweep
    meaning: barrer
  - id: dirty
    text: dirty
    meaning: sucio
    kind: adjective
  - id: wet
    text: wet
    meaning: mojado
    kind: adjective
  - id: dry
    text: dry
    meaning: seco
    kind: adjective
  - id: towel
    text: towel
    meaning: la toalla
    other_meanings: [toalla]
  - id: soap
    text: soap
    meaning: el jabón
    other_meanings: [jabón]
  - id: put-away
    text: put away
    meaning: guardar en su lugar
  - id: yard
    text: yard
    meaning: el patio
    other_meanings: [patio]
  - id: upstairs
    text: upstairs
    meaning: arriba
  - id: downstairs
    text: downstairs
    meaning: abajo
patterns:
  - id: want-you-to
    title: quiero que tú
    unlocks: [want-someone-to]
    can: decir qué quieres que haga otra persona
    explanation: Quiero que vengas es [I want you to come]. Primero va la persona, luego [to] y el verbo. Funciona igual con [need].
    example: I want you to help me. = Quiero que me ayudes.
    questions:
      - ¿Cómo se dice quiero que?
      - ¿Por qué no lleva [that] después de [want]?
      - ¿Cómo digo necesito que vengas?
      - ¿Qué significa [do you want me to]?
    error:
      text: I want that you come.
      cause: Con [want] no se usa [that]. Di [I want you to].
  - id: make-do
    title: make y do
    unlocks: [use-make]
    can: elegir entre las dos formas de decir hacer
    explanation: '[Make] es para lo que produces, como la comida, y [do] es para tareas y trabajos. Aprende aparte [make the bed] y [make a mistake].'
    example: I make dinner, and you do the dishes. = Yo hago la cena y tú lavas los platos.
    questions:
      - ¿Cuál es la diferencia entre [make] y [do]?
      - ¿Cómo se dice hacer?
      - ¿Por qué se dice [do the dishes]?
      - ¿La tarea va con [make] o con [do]?
    error:
      text: I make my homework.
      cause: Con la tarea se usa [do].
sentences:
  - I'll do the dishes. / I'll wash the dishes. = Yo lavaré los platos. @make-do
  - I want you to wash the dishes. / I want you to do the dishes. = Quiero que laves los platos.
  - The trash is full. = La basura está llena.
  - Where do I put the trash? = ¿Dónde pongo la basura?
  - I need you to take out the trash. / I need you to take the trash out. = Necesito que saques la basura.
  - I already took it out. = Ya la saqué.
  - Do you want me to sweep? = ¿Quieres que barra?
  - I sweep the kitchen every day. = Barro la cocina todos los días.
  - The windows are very dirty. = Las ventanas están muy sucias.
  - I don't want you to use the dirty dishes. = No quiero que uses los platos sucios.
  - Be careful, it's wet. = Ten cuidado, está mojado.
  - My shoes are still wet. = Mis zapatos todavía están mojados.
  - The clothes aren't dry yet. = La ropa aún no está seca.
  - I need a dry towel. = Necesito una toalla seca.
  - Do you want me to change the towels? = ¿Quiere que cambie las toallas?
  - There is no soap in the bathroom. / There isn't any soap in the bathroom. = No hay jabón en el baño.
  - I need you to buy soap. / I need you to buy some soap. = Necesito que compres jabón.
  - Put away your clothes. / Put your clothes away. = Guarda tu ropa.
  - Can you put away the dishes? / Can you put the dishes away? = ¿Puedes guardar los platos?
  - She wants us to clean the yard. = Ella quiere que limpiemos el patio.
  - The children are playing in the yard. = Los niños están jugando en el patio.
  - The towels are upstairs. = Las toallas están arriba.
  - Do you want me to start upstairs? = ¿Quiere que empiece arriba?
  - My son is downstairs. = Mi hijo está abajo.
  - I want you to wait downstairs. = Quiero que esperes abajo.
  - I make the bed every morning. / I make my bed every morning. = Hago la cama todas las mañanas. @make-do
  - Who is going to make dinner? / Who will make dinner? / Who is going to cook dinner? / Who is making dinner? = ¿Quién va a hacer la cena? @make-do
  - Did you do your homework? / Have you done your homework? = ¿Hiciste tu tarea? @make-do
  - I made a mistake. = Cometí un error. @make-do
  - I do the laundry on Saturdays. / I do laundry on Saturdays. / I wash the clothes on Saturdays. = Lavo la ropa los sábados. @make-do
  - You did a good job. = Hiciste un buen trabajo. @make-do
  - What do you want me to do? = ¿Qué quieres que haga? @make-do
about_me:
  - ask: Who does the dishes at your house? = ¿Quién lava los platos en tu casa?
    fact: does-dishes
    expects: [person, name]
    replies:
      - Me. = Yo.
      - My son does the dishes. = Mi hijo lava los platos.
    reactions:
      - Someone has to do it! = ¡Alguien tiene que hacerlo!
  - ask: Do you have a yard? = ¿Tienes patio?
    fact: has-yard
    expects: [yes-no]
    replies:
      - Yes, I have a small yard. = Sí, tengo un patio pequeño.
      - No, I don't. = No.
    reactions:
      - That's nice! = ¡Qué bien!
    reactions_to_no:
      - That's less work! = ¡Es menos trabajo!
story:
  title: viene la abuela
  lines:
    - Rosa | Your grandmother is coming, and the house is dirty. = Viene tu abuela y la casa está sucia.
    - Luis | What do you want me to do? = ¿Qué quieres que haga?
    - Rosa | I want you to take out the trash. = Quiero que saques la basura.
    - Luis | Okay. I can do the dishes too. = Está bien. También puedo lavar los platos.
    - Rosa | Thank you. I'll make the beds upstairs. = Gracias. Yo haré las camas arriba.
  questions:
    - ask: Who is coming? = ¿Quién viene?
      answers:
        - His grandmother is coming.
        - grandmother
    - ask: What will Luis take out? = ¿Qué sacará Luis?
      answers:
        - He will take out the trash.
        - trash
