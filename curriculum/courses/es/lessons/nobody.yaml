id: nobody
title: nobody and nothing
aim: Let's learn to say nobody, nothing, not yet and not anymore.
topics: [nobody and nothing, negatives, nobody, nothing, never, double negative, nadie, nada, negación]
items:
  - id: nadie
    text: nadie
    meaning: nobody
  - id: tampoco
    text: tampoco
    meaning: neither
    other_meanings: [not either, either]
  - id: ningun
    text: ningún
    meaning: not a single
    words: [ninguna, ninguno]
  - id: algun
    text: algún
    meaning: some, any
    other_meanings: [some]
  - id: ni
    text: ni
    meaning: nor
  - id: ya-no
    text: ya no
    meaning: not anymore
  - id: todavia-no
    text: todavía no
    meaning: not yet
  - id: casi
    text: casi
    meaning: almost
  - id: poco
    text: poco
    meaning: little, not much
    other_meanings: [little]
  - id: varios
    text: varios
    meaning: several
    variants: [varias]
    words: [varias]
  - id: mismo
    text: mismo
    meaning: same
    kind: adjective
  - id: suficiente
    text: suficiente
    meaning: enough
    kind: adjective
  - id: vacio
    text: vacío
    meaning: empty
    kind: adjective
  - id: lleno
    text: lleno
    meaning: full
    kind: adjective
patterns:
  - id: double-negative
    title: no and nada together
    unlocks: [double-negative]
    can: say nothing, nobody and never
    explanation: When [nada], [nadie] or [nunca] comes after the verb, keep [no] before it. Two negatives are right in Spanish.
    example: No conozco a nadie. = I don't know anybody.
    questions:
      - Are double negatives right in Spanish?
      - Why are there both [no] and [nada]?
      - How do I say I don't know anybody?
      - When can I leave out [no]?
    error:
      text: Veo nada.
      cause: Keep [no] before the verb.
sentences:
  - No hay nadie en casa. = There's nobody at home.
  - No conozco a nadie aquí. = I don't know anybody here.
  - Nadie contesta el teléfono. / Nadie está contestando el teléfono. = Nobody is answering the phone.
  - No le dije nada. = I didn't tell him anything.
  - No vino nadie. / Nadie vino. = Nobody came.
  - Yo tampoco sé. / Yo tampoco lo sé. = I don't know either.
  - A mí tampoco me gusta. = I don't like it either.
  - No hay ningún problema. = There's no problem at all.
  - No recibí ningún mensaje. = I didn't get a single message.
  - No tengo ninguna pregunta. = I don't have a single question.
  - ¿Tienes algún plan para mañana? / ¿Tienes planes para mañana? = Do you have any plans for tomorrow?
  - Algunas tiendas abren el domingo. = Some stores open on Sunday.
  - No como carne ni pescado. = I don't eat meat or fish.
  - No tengo ni tiempo ni dinero. = I have neither time nor money.
  - Ya no trabajo allí. = I don't work there anymore.
  - Ya no necesito nada. = I don't need anything anymore.
  - Todavía no estoy listo. = I'm not ready yet.
  - Todavía no sabemos nada. = We don't know anything yet.
  - Casi nunca veo televisión. = I almost never watch television.
  - No dormí casi nada. / Casi no dormí. / Casi no dormí nada. = I hardly slept at all.
  - Ya casi llegamos. = We're almost there.
  - Tenemos poco tiempo. / No tenemos mucho tiempo. = We don't have much time.
  - Hoy hay poca gente. = There are few people today.
  - Te llamé varias veces. = I called you several times.
  - Viví varios años en Chile. / Viví en Chile varios años. / Viví en Chile por varios años. = I lived in Chile for several years.
  - Vivimos en el mismo edificio. = We live in the same building.
  - Para mí lo mismo, por favor. = The same for me, please.
  - No hay suficientes sillas. = There aren't enough chairs.
  - Es suficiente, gracias. = That's enough, thank you.
  - La botella está casi vacía. = The bottle is almost empty.
  - El restaurante estaba vacío. = The restaurant was empty.
  - El autobús está lleno. = The bus is full.
  - No quiero nada más, estoy lleno. = I don't want anything else, I'm full.
  - No veo nada sin luz. = I can't see anything without light.
  - Hoy no quiero hacer nada. = I don't want to do anything today.
  - No vi a nadie afuera. = I didn't see anybody outside.
about_me:
  - ask: ¿Duermes suficiente? = Do you sleep enough?
    fact: sleeps-enough
    expects: [yes-no]
    replies:
      - Sí, duermo bien. = Yes, I sleep well.
      - No, duermo poco. = No, I don't sleep much.
    reactions:
      - ¡Qué suerte! = How lucky!
    reactions_to_no:
      - Yo tampoco. = Me neither.
  - ask: ¿Qué no comes casi nunca? = What do you hardly ever eat?
    fact: rarely-eats
    expects: [thing]
    replies:
      - Pescado. = Fish.
      - Helado. = Ice cream.
    reactions:
      - Yo tampoco como mucho de eso. = I don't eat much of that either.
story:
  title: the wrong day
  lines:
    - Luis | Ana, ya llegué, pero no hay nadie. = Ana, I'm here, but there's nobody around.
    - Luis | El restaurante está vacío. No hay música ni pastel. = The restaurant is empty. There's no music or cake.
    - Ana | ¿No recibiste ningún mensaje? = Didn't you get any message?
    - Luis | No, no recibí nada. = No, I didn't get anything.
    - Ana | La fiesta ya no es hoy. Es el sábado. = The party isn't today anymore. It's on Saturday.
  questions:
    - ask: ¿Quién está con Luis en el restaurante? = Who is with Luis at the restaurant?
      answers:
        - No hay nadie.
        - nadie
    - ask: ¿Cuándo es la fiesta? = When is the party?
      answers:
        - Es el sábado.
        - sábado
