id: yesterday
title: lo que hiciste
aim: Vamos a contar lo que hiciste ayer.
topics: [pasado, ayer, lo que hiciste, verbos regulares, past tense, yesterday]
items:
  - id: arrive
    text: arrive
    meaning: llegar
  - id: move
    text: move
    meaning: mudarse
  - id: wash
    text: wash
    meaning: lavar
    note: Termina con el sonido de pedir silencio, y [watch] termina en che.
  - id: try
    text: try
    meaning: intentar
  - id: happen
    text: happen
    meaning: pasar, ocurrir
    other_meanings: [pasar]
  - id: change
    text: change
    meaning: cambiar
  - id: miss
    text: miss
    meaning: perderse o extrañar
    other_meanings: [perderse, extrañar, perder]
  - id: answer
    text: answer
    meaning: contestar
    note: La [w] no se pronuncia.
  - id: fix
    text: fix
    meaning: arreglar
    variants: [repair]
  - id: check
    text: check
    meaning: revisar
  - id: decide
    text: decide
    meaning: decidir
  - id: all
    text: all
    meaning: todo
  - id: first
    text: first
    meaning: primero
patterns:
  - id: past-ed
    title: el pasado regular
    unlocks: [past]
    can: contar lo que hiciste
    explanation: Casi todos los verbos forman el pasado igual para todas las personas, como [worked] y [called]. Solo se añade una sílaba si el verbo termina en el sonido de la te o de la de, como en [wanted].
    example: I worked yesterday. = Trabajé ayer.
    questions:
      - ¿Cómo se forma el pasado?
      - ¿Cambia con cada persona?
      - ¿Cómo se pronuncia [worked]?
      - ¿Cuándo suena la e del final?
    error:
      text: I work yesterday.
      cause: Fue ayer. Di [worked].
  - id: did
    title: preguntar y negar con did
    unlocks: [did, do.past]
    can: preguntar qué pasó y decir lo que no hiciste
    explanation: En pasado, pregunta con [did] y niega con [didn't]. El otro verbo vuelve a su forma normal.
    example: Did you work yesterday? = ¿Trabajaste ayer?
    questions:
      - ¿Cómo pregunto en pasado?
      - ¿Cómo digo que no hice algo?
      - ¿Por qué no se dice [didn't worked]?
      - ¿[Did] sirve para todas las personas?
    error:
      text: I didn't worked.
      cause: Después de [didn't], el verbo va en su forma normal.
    words: [did]
sentences:
  - I arrived two years ago. / I got here two years ago. / I came two years ago. = Llegué hace dos años.
  - When did you arrive? / When did you get here? = ¿Cuándo llegaste?
  - We moved last month. = Nos mudamos el mes pasado.
  - Why did they move? = ¿Por qué se mudaron ellos?
  - I washed the car yesterday. = Ayer lavé el carro.
  - Did you wash the apples? = ¿Lavaste las manzanas?
  - I tried to call you. / I tried calling you. = Intenté llamarte.
  - Can I try again? / Can I try it again? = ¿Puedo intentarlo otra vez?
  - What happened yesterday? = ¿Qué pasó ayer?
  - When did it happen? = ¿Cuándo pasó?
  - I changed my phone number. = Cambié mi número de teléfono.
  - My address didn't change. = Mi dirección no cambió.
  - I missed the bus. = Perdí el autobús.
  - I miss my family. = Extraño a mi familia.
  - I called, but she didn't answer. = Llamé, pero ella no contestó.
  - He answered my question. = Él contestó mi pregunta.
  - My brother fixed the door. = Mi hermano arregló la puerta.
  - Did they fix your car? = ¿Arreglaron tu carro?
  - Did you check the address? = ¿Revisaste la dirección?
  - I checked it this morning. = Lo revisé esta mañana.
  - We decided to stay. = Decidimos quedarnos.
  - What did you decide? = ¿Qué decidiste?
  - I worked all day. = Trabajé todo el día.
  - The baby didn't sleep all night. = El bebé no durmió en toda la noche.
  - We cleaned all the rooms. = Limpiamos todos los cuartos.
  - It was my first day. = Era mi primer día.
  - First I cooked, then I studied. = Primero cociné, luego estudié.
  - Who arrived first? = ¿Quién llegó primero?
  - What did you do yesterday? = ¿Qué hiciste ayer?
  - I'm sorry, I didn't understand. = Lo siento, no entendí.
  - We waited for an hour. / We waited an hour. = Esperamos una hora.
  - I didn't work last week. = No trabajé la semana pasada.
about_me:
  - ask: What did you do yesterday? = ¿Qué hiciste ayer?
    fact: did-yesterday
    expects: [activity]
    replies:
      - I worked all day. = Trabajé todo el día.
      - I cleaned the house. = Limpié la casa.
    reactions:
      - And today you're studying English! = ¡Y hoy estás estudiando inglés!
  - ask: Did you cook last night? = ¿Cocinaste anoche?
    fact: cooked
    expects: [yes-no]
    replies:
      - Yes, I cooked rice. = Sí, cociné arroz.
      - No, I didn't. = No, no cociné.
    reactions:
      - Next time, call me! = La próxima vez, ¡llámame!
    reactions_to_no:
      - Sometimes it's nice to rest. = A veces es agradable descansar.
story:
  title: el primer día
  lines:
    - Mary | How was your first day, Luis? = ¿Cómo estuvo tu primer día, Luis?
    - Luis | Bad. I missed the bus and arrived late. = Mal. Perdí el autobús y llegué tarde.
    - Mary | Did you call them? = ¿Los llamaste?
    - Luis | I tried, but they didn't answer. = Lo intenté, pero no contestaron.
    - Mary | Were they angry? = ¿Estaban enojados?
    - Luis | No, because I fixed their door! = No, ¡porque arreglé su puerta!
  questions:
    - ask: What did Luis miss? = ¿Qué perdió Luis?
      answers:
        - He missed the bus.
        - bus
    - ask: What did he fix? = ¿Qué arregló?
      answers:
        - He fixed their door.
        - door
