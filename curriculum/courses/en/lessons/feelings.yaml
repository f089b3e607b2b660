id: feelings
title: cómo estás
aim: Vamos a decir cómo te sientes y por qué.
topics: [sentimientos, emociones, cómo estás, ánimo, ser y estar, verbo to be, feelings, emotions]
items:
  - id: be
    text: be
    meaning: ser o estar
  - id: tired
    text: tired
    meaning: cansado
    kind: adjective
  - id: very
    text: very
    meaning: muy
    note: Para la [v], apoya los dientes de arriba en el labio de abajo.
  - id: happy
    text: happy
    meaning: feliz
    kind: adjective
    note: La hache suena, como un soplo suave.
  - id: busy
    text: busy
    meaning: ocupado
    kind: adjective
    note: La [u] de esta palabra suena como una i corta.
  - id: ready
    text: ready
    meaning: listo
    kind: adjective
  - id: sick
    text: sick
    meaning: enfermo
    kind: adjective
  - id: a-little
    text: a little
    meaning: un poco
  - id: because
    text: because
    meaning: porque
  - id: sad
    text: sad
    meaning: triste
    kind: adjective
  - id: thirsty
    text: thirsty
    meaning: con sed
    kind: adjective
    note: Empieza con la punta de la lengua entre los dientes.
    other_meanings: [sediento]
  - id: too
    text: too
    meaning: también
    variants: [also]
  - id: cold
    text: cold
    meaning: frío
    kind: adjective
    note: En inglés no se tiene frío, se está frío, así que se dice [I'm cold].
  - id: hot
    text: hot
    meaning: caliente
    kind: adjective
patterns:
  - id: be
    title: soy y estoy
    unlocks: [be.present, use-be]
    can: decir cómo estás y dónde estás
    explanation: Un solo verbo sirve para ser y estar. [I am] es soy o estoy, [you are] es eres o estás, y [is] es es o está.
    example: I am here. = Estoy aquí.
    questions:
      - ¿Cómo se dice estoy?
      - ¿Hay diferencia entre ser y estar?
      - ¿Cuándo uso [am], [is] o [are]?
      - ¿Es lo mismo [I'm] que [I am]?
    error:
      text: I tired.
      cause: Falta [am] después de [I].
  - id: be-not
    title: no soy, no estoy
    unlocks: [be-negation]
    can: decir cómo no estás
    explanation: Con [am], [is] y [are], pon [not] justo después. Aquí no se usa [don't].
    example: I'm not hungry. = No tengo hambre.
    questions:
      - ¿Cómo digo no estoy?
      - ¿Dónde va [not]?
      - ¿Por qué no se usa [don't]?
      - ¿Qué significa [isn't]?
    error:
      text: I don't am tired.
      cause: Con [am] no va [don't]. Di [I'm not].
sentences:
  - I'm here. = Estoy aquí.
  - Ana is here. = Ana está aquí.
  - I'm not hungry. = No tengo hambre.
  - Tom isn't here today. = Tom no está aquí hoy.
  - I can be here tomorrow. = Puedo estar aquí mañana.
  - I'm tired. = Estoy cansado.
  - I'm not tired. = No estoy cansado.
  - You're tired, you need to rest. = Estás cansado, necesitas descansar.
  - I'm very tired today. = Hoy estoy muy cansado.
  - I'm very hungry. / I'm really hungry. = Tengo mucha hambre.
  - I'm happy here. = Soy feliz aquí.
  - Ana is very happy. = Ana está muy feliz.
  - I want to be happy. = Quiero ser feliz.
  - I'm sorry, I'm busy. = Lo siento, estoy ocupado.
  - I'm not busy now. = No estoy ocupado ahora.
  - You're very busy today. = Estás muy ocupado hoy.
  - Okay, I'm ready. = De acuerdo, estoy listo.
  - I'm not ready. = No estoy listo.
  - The coffee is ready. = El café está listo.
  - The rice isn't ready. = El arroz no está listo.
  - I can't work, I'm sick. = No puedo trabajar, estoy enfermo.
  - Luis is very sick. = Luis está muy enfermo.
  - I'm not sick, I'm tired. = No estoy enfermo, estoy cansado.
  - I'm a little tired. = Estoy un poco cansado.
  - I'm a little busy now. = Estoy un poco ocupado ahora.
  - Can you wait a little? / Can you wait a little bit? / Can you wait a bit? = ¿Puedes esperar un poco?
  - I can't go because I'm sick. = No puedo ir porque estoy enfermo.
  - I'm happy because you're here. = Estoy feliz porque estás aquí.
  - I'm tired because I can't sleep. = Estoy cansado porque no puedo dormir.
  - I'm a little sad today. = Hoy estoy un poco triste.
  - I'm not sad, I'm fine. = No estoy triste, estoy bien.
  - I'm sad because you can't come. = Estoy triste porque no puedes venir.
  - I'm thirsty, I need water. = Tengo sed, necesito agua.
  - I'm not thirsty, thank you. = No tengo sed, gracias.
  - I'm hungry and thirsty. = Tengo hambre y sed.
  - I'm tired too. / I'm also tired. = Yo también estoy cansado.
  - I want to go too. / I also want to go. = Yo también quiero ir.
  - I work here too. / I also work here. = Yo también trabajo aquí.
  - I'm cold. = Tengo frío.
  - Excuse me, the chicken is cold. = Disculpe, el pollo está frío.
  - The juice isn't very cold. = El jugo no está muy frío.
  - The coffee is very hot. = El café está muy caliente.
  - The water isn't hot. = El agua no está caliente.
  - I'm hot and I'm thirsty. / I'm hot and thirsty. = Tengo calor y tengo sed.
  - I'm not cold, I'm hot. = No tengo frío, tengo calor.
about_me:
  - ask: I'm a little tired. And you? = Yo estoy un poco cansada. ¿Y tú?
    fact: mood
    expects: [quality]
    among: [feelings]
    replies:
      - I'm tired too. = Yo también estoy cansado.
      - I'm fine. = Estoy bien.
    reactions:
      - I'm happy because you're here. = Estoy feliz porque estás aquí.
  - ask: Do you drink coffee hot or cold? = ¿Tomas el café caliente o frío?
    fact: coffee-hot
    expects: [quality]
    among: [hot, cold]
    replies:
      - Very hot. = Muy caliente.
      - Cold, with milk. = Frío, con leche.
    reactions:
      - Now I want a coffee! = ¡Ahora quiero un café!
story:
  title: Luis no viene
  lines:
    - Mary | Good morning, Ana. Luis isn't here. = Buenos días, Ana. Luis no está aquí.
    - Ana | Luis is sick and can't come. = Luis está enfermo y no puede venir.
    - Mary | I'm sorry. I'm very busy. Can you help? = Lo siento. Estoy muy ocupada. ¿Puedes ayudar?
    - Ana | Yes, but I'm a little tired. I need a coffee. = Sí, pero estoy un poco cansada. Necesito un café.
    - Mary | The coffee is ready! = ¡El café está listo!
  questions:
    - ask: Luis can't come. Sick or busy? = Luis no puede venir. ¿Enfermo u ocupado?
      answers:
        - Luis is sick.
        - sick
    - ask: And Ana? Sad or tired? = ¿Y Ana? ¿Triste o cansada?
      answers:
        - Ana is tired.
        - tired
