id: little-words
title: little words
aim: Let's learn the little words that hold a sentence together.
topics: [little words, small words, linking words, connectors, common words, conjunctions, prepositions, conectores, palabras comunes]
items:
  - id: hay
    text: hay
    meaning: there is
    other_meanings: [there are, there's]
    example:
      text: Hay un baño aquí.
      meaning: There is a bathroom here.
    note: The same word means there are.
  - id: algo
    text: algo
    meaning: something
    example:
      text: Necesito algo.
      meaning: I need something.
  - id: nada
    text: nada
    meaning: nothing
    example:
      text: No quiero nada.
      meaning: I don't want anything.
    note: Two negatives together are correct in Spanish.
  - id: mas
    text: más
    meaning: more
    example:
      text: Más agua, por favor.
      meaning: More water, please.
  - id: menos
    text: menos
    meaning: less
    other_meanings: [fewer]
    cue: What is the opposite of [más]?
    example:
      text: Menos arroz, por favor.
      meaning: Less rice, please.
  - id: todo
    text: todo
    meaning: everything
    other_meanings: [all]
    cue: What is the opposite of [nada]?
    example:
      text: Gracias por todo.
      meaning: Thank you for everything.
  - id: otro
    text: otro
    meaning: another
  - id: para
    text: para
    meaning: for, meant for
    other_meanings: [for]
  - id: nosotros
    text: nosotros
    meaning: we
    variants: [nosotras]
    other_meanings: [us]
    example:
      text: Para nosotros, dos cafés.
      meaning: For us, two coffees.
  - id: ellos
    text: ellos
    meaning: they
    variants: [ellas]
    other_meanings: [them]
    example:
      text: Ellos son mis amigos.
      meaning: They are my friends.
    note: For a group of women, say [ellas].
  - id: ustedes
    text: ustedes
    meaning: you all
  - id: juntos
    text: juntos
    meaning: together
  - id: solo
    text: solo
    meaning: only
patterns:
  - id: there-is
    title: there is, there are
    can: say and ask what there is
    explanation: "[Hay] means both there is and there are. Put [no] in front for there isn't any."
    example: Hay un banco aquí. = There's a bank here.
    questions:
      - How do I say there is?
      - Does [hay] change for more than one?
      - Is it [hay] or [está]?
      - How do I ask is there?
  - id: we-they
    title: we and they
    can: say what we and they do
    explanation: For we, the verb ends in M O S, as in [hablamos], [comemos] and [vivimos]. For they and you all, add N to the form for he or she, as in [hablan].
    example: Vivimos aquí. = We live here.
    questions:
      - How do I say we live?
      - How do I say they speak?
      - Which form goes with [ustedes]?
      - What does the N at the end mean?
    error:
      text: Nosotros vive aquí.
      cause: For we, say [vivimos].
    unlocks: [present.1p, present.3p]
sentences:
  - ¿Hay un baño aquí? = Is there a bathroom here? @there-is
  - No hay leche. = There's no milk. @there-is
  - Hay mucha gente en el mercado. = There are a lot of people at the market. @there-is
  - Hay dos bancos en mi calle. = There are two banks on my street. @there-is
  - ¿Quieres tomar algo? / ¿Quieres algo de tomar? / ¿Quieres beber algo? = Do you want to drink something?
  - ¿Hay algo sin carne? = Is there something without meat? @there-is
  - Tenemos que comer algo. = We have to eat something.
  - Nada, gracias, estoy bien. = Nothing, thanks, I'm fine.
  - Para mí, nada. / Nada para mí. = Nothing for me.
  - ¿Hay más café? = Is there more coffee? @there-is
  - Necesitamos más tiempo. = We need more time.
  - Nada más, gracias. = Nothing more, thank you.
  - Quiero trabajar menos. = I want to work less.
  - Hoy hay menos gente. = There are fewer people today. @there-is
  - Todo está listo. / Está todo listo. = Everything is ready.
  - Los niños comen de todo. = The children eat some of everything.
  - Otro café, por favor. = Another coffee, please.
  - ¿Podemos ir otro día? = Can we go another day?
  - ¿Hay otra tienda cerca? = Is there another store nearby? @there-is
  - Tengo algo para tu madre. = I have something for your mother.
  - Necesitamos una mesa para dos. = We need a table for two.
  - ¿Para quién es esto? = Who is this for?
  - Nosotros vivimos cerca del centro. = We live near downtown.
  - ¿Quieres comer con nosotros? = Do you want to eat with us?
  - En casa hablamos español. = At home we speak Spanish.
  - Ellos no hablan inglés. = They don't speak English.
  - Ellos quieren ir a la playa. = They want to go to the beach.
  - Mis hijos viven en otra ciudad. = My children live in another city.
  - ¿Ustedes son de aquí? = Are you all from here?
  - ¿Ustedes necesitan algo más? = Do you all need anything else?
  - ¿Dónde viven ustedes? = Where do you all live?
  - Trabajamos juntos. = We work together.
  - Los domingos comemos juntos. = On Sundays we eat together.
  - Ellos estudian juntos. = They study together.
  - Solo quiero agua. / Quiero solo agua. = I only want water.
  - Solo hay un baño. / Hay solo un baño. = There's only one bathroom. @there-is
about_me:
  - ask: ¿Qué hay cerca de tu casa? = What is there near your house?
    fact: near-home
    expects: [place, thing]
    replies:
      - Hay un parque. = There's a park.
      - Una tienda y una escuela. = A shop and a school.
    reactions:
      - ¡Qué bien! No tienes que ir lejos. = How nice! You don't have to go far.
  - ask: ¿Cuántas personas viven en tu casa? = How many people live in your house?
    fact: household
    expects: [number]
    replies:
      - Somos cuatro. = There are four of us.
      - Dos personas. = Two people.
    reactions:
      - Muy bien. Aquí solo estoy yo. = All right. Here there's only me.
story:
  title: nothing in the house
  lines:
    - Ana | Tengo hambre. ¿Hay algo en casa? = I'm hungry. Is there anything in the house?
    - Luis | Solo hay arroz. Nada más. = There's only rice. Nothing more.
    - Ana | ¿Arroz otra vez? Podemos ir a un restaurante. = Rice again? We can go to a restaurant.
    - Luis | Pedro y Marta van a comer en el centro. = Pedro and Marta are going to eat downtown.
    - Ana | ¡Qué bien! Vamos con ellos y comemos juntos. = How nice! Let's go with them and eat together.
  questions:
    - ask: ¿Qué hay en casa? = What is there in the house?
      answers:
        - Solo hay arroz.
        - arroz
    - ask: ¿Dónde van a comer? = Where are they going to eat?
      answers:
        - Van a comer en el centro.
        - centro
        - restaurante
