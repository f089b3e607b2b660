id: stories
title: telling a story
aim: Let's learn to tell a story, with what was going on and what happened next.
topics: [telling a story, stories, anecdotes, preterite or imperfect, historias, contar]
items:
  - id: mientras
    text: mientras
    meaning: while
  - id: habia
    text: había
    meaning: there was
    other_meanings: [there were, there used to be]
  - id: contar
    text: contar
    meaning: to tell a story
    other_meanings: [to tell]
  - id: la-historia
    text: la historia
    meaning: story
  - id: darse-cuenta
    text: darse cuenta
    meaning: to realize
  - id: gritar
    text: gritar
    meaning: to shout
  - id: llorar
    text: llorar
    meaning: to cry
  - id: reirse
    text: reírse
    meaning: to laugh
  - id: el-ruido
    text: el ruido
    meaning: noise
  - id: oscuro
    text: oscuro
    meaning: dark
    kind: adjective
  - id: por-fin
    text: por fin
    meaning: at last
  - id: aparecer
    text: aparecer
    meaning: to appear
  - id: extranyo
    text: extraño
    meaning: strange
    kind: adjective
    variants: [raro]
    other_meanings: [odd, weird]
patterns:
  - id: two-pasts
    title: background and event
    can: tell a story with its background
    explanation: Set the scene with forms like [dormía], I was sleeping. Tell what happened with forms like [llamó], he called.
    example: Dormía cuando llamaste. = I was sleeping when you called.
    questions:
      - Is it preterite or imperfect?
      - Why are there two past tenses?
      - How do I say I was doing something?
      - Is it [estaba] or [estuve]?
sentences:
  - Llamaste mientras dormía. / Llamaste mientras estaba durmiendo. = You called while I was sleeping. @two-pasts
  - Escucho música mientras cocino. = I listen to music while I cook.
  - Mientras cenábamos, llegó mi hermano. / Mientras estábamos cenando, llegó mi hermano. = While we were having dinner, my brother arrived. @two-pasts
  - Había mucha gente en la calle. = There were a lot of people in the street.
  - Cuando llegué, no había café. = When I arrived, there was no coffee. @two-pasts
  - Tengo que contarte algo. = I have to tell you something.
  - ¿Quién te contó eso? = Who told you that?
  - Es una historia muy larga. = It's a very long story.
  - Mi abuelo siempre contaba historias. = My grandfather always used to tell stories.
  - Lo siento, no me di cuenta. = I'm sorry, I didn't realize.
  - Me di cuenta de que era tarde. / Me di cuenta que era tarde. = I realized that it was late. @two-pasts
  - ¿Cuándo te diste cuenta? = When did you realize?
  - No tienes que gritar. = You don't have to shout.
  - Grité porque tenía miedo. = I shouted because I was scared. @two-pasts
  - ¿Por qué lloras? / ¿Por qué estás llorando? = Why are you crying?
  - El bebé lloró toda la noche. = The baby cried all night.
  - Cuando entré, la niña estaba llorando. / Cuando entré, la niña lloraba. = When I went in, the girl was crying. @two-pasts
  - Nos reímos mucho anoche. = We laughed a lot last night.
  - ¿De qué te ríes? = What are you laughing at?
  - ¿Oíste ese ruido? / ¿Escuchaste ese ruido? = Did you hear that noise?
  - Estaba leyendo cuando oí un ruido. / Leía cuando oí un ruido. = I was reading when I heard a noise. @two-pasts
  - No dormí porque había mucho ruido. / No dormí porque hubo mucho ruido. = I didn't sleep because there was a lot of noise. @two-pasts
  - La calle estaba muy oscura. = The street was very dark.
  - Cuando salimos, ya estaba oscuro. = When we left, it was already dark. @two-pasts
  - ¡Por fin llegaste! = You finally got here!
  - Por fin encontré mis llaves. = I finally found my keys.
  - De repente apareció un perro. = Suddenly a dog appeared.
  - El gato apareció mientras desayunábamos. / El gato apareció mientras estábamos desayunando. = The cat turned up while we were having breakfast. @two-pasts
  - Ayer me pasó algo extraño. = Something strange happened to me yesterday.
  - Recibí unos mensajes muy extraños. = I got some very strange messages.
  - Hacía frío cuando salí. = It was cold when I left. @two-pasts
  - Me caí mientras corría. / Me caí mientras estaba corriendo. = I fell while I was running. @two-pasts
  - No fui porque estaba cansado. = I didn't go because I was tired. @two-pasts
  - ¿Qué hacías cuando te llamé? / ¿Qué estabas haciendo cuando te llamé? = What were you doing when I called you? @two-pasts
  - Conocí a mi esposa cuando estudiaba. / Conocí a mi esposa cuando estaba estudiando. = I met my wife when I was studying. @two-pasts
  - Eran las doce cuando volvimos. = It was twelve when we came back. @two-pasts
about_me:
  - ask: ¿Quién te contaba historias de niño? = Who used to tell you stories as a child?
    fact: storyteller
    expects: [person]
    replies:
      - Mi abuela. = My grandmother.
      - Mi padre me contaba historias. = My father used to tell me stories.
    reactions:
      - A mí me encantan las historias. = I love stories.
  - ask: ¿Lloras con las películas tristes? = Do you cry at sad movies?
    fact: cries-at-movies
    expects: [yes-no]
    replies:
      - Sí, siempre. = Yes, always.
      - No, nunca. = No, never.
    reactions:
      - ¡Yo también! = Me too!
    reactions_to_no:
      - ¡Qué fuerte eres! = How strong you are!
story:
  title: a noise in the night
  lines:
    - Pedro | Eran las tres y todo estaba oscuro. = It was three and everything was dark.
    - Pedro | De repente, oí un ruido en la cocina. = Suddenly, I heard a noise in the kitchen.
    - Pedro | Tenía miedo, pero abrí la puerta. = I was scared, but I opened the door.
    - Pedro | ¡Había un gato en la mesa! = There was a cat on the table!
    - Pedro | Estaba comiendo mi pollo. Y yo no tengo gato. = It was eating my chicken. And I don't have a cat.
  questions:
    - ask: ¿Dónde oyó Pedro el ruido? = Where did Pedro hear the noise?
      answers:
        - En la cocina.
        - cocina
    - ask: ¿Qué estaba comiendo el gato? = What was the cat eating?
      answers:
        - Estaba comiendo pollo.
        - pollo
