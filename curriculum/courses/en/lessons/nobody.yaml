id: nobody
title: nadie y nada
aim: Vas a decir nada, nadie y tampoco sin negar dos veces.
topics: [nada, nadie, tampoco, negaciones, doble negación, nothing, nobody]
items:
  - id: nothing
    text: nothing
    meaning: nada
  - id: nobody
    text: nobody
    meaning: nadie
    variants: [no one]
  - id: anything
    text: anything
    meaning: cualquier cosa
    kind: word
  - id: anyone
    text: anyone
    meaning: cualquier persona
    kind: word
    variants: [anybody]
  - id: anymore
    text: anymore
    meaning: ya no
  - id: either
    text: either
    meaning: tampoco
  - id: only
    text: only
    meaning: solamente
  - id: other
    text: other
    meaning: otros, los demás
    other_meanings: [otros]
  - id: both
    text: both
    meaning: ambos
  - id: empty
    text: empty
    meaning: vacío
    kind: adjective
  - id: full
    text: full
    meaning: lleno
    kind: adjective
  - id: somewhere
    text: somewhere
    meaning: en algún lugar
  - id: else
    text: else
    meaning: más, como en quién más
    other_meanings: [más]
patterns:
  - id: one-negative
    title: una sola negación
    can: decir que no viste nada ni a nadie
    explanation: En inglés se niega una sola vez. Si ya dijiste [not] o [never], nada es [anything] y nadie es [anyone].
    example: I don't need anything. = No necesito nada.
    questions:
      - ¿Por qué no puedo negar dos veces?
      - ¿Cuál es la diferencia entre [nothing] y [anything]?
      - ¿Cómo digo no conozco a nadie?
      - ¿Cuándo uso [nobody] y cuándo [anyone]?
    error:
      text: I don't need nothing.
      cause: Ya negaste una vez. Después de [don't], nada es [anything].
sentences:
  - Nothing happened. = No pasó nada. @one-negative
  - There is nothing in the refrigerator. / There isn't anything in the refrigerator. = No hay nada en el refrigerador. @one-negative
  - Nobody answered. = Nadie contestó. @one-negative
  - Nobody told me. = Nadie me dijo. @one-negative
  - I don't need anything. / I need nothing. = No necesito nada. @one-negative
  - I didn't say anything. / I said nothing. = No dije nada. @one-negative
  - I can eat anything. = Puedo comer cualquier cosa.
  - I don't know anyone here. / I know nobody here. = No conozco a nadie aquí. @one-negative
  - Don't tell anyone. = No le digas a nadie. @one-negative
  - Anyone can learn. = Cualquier persona puede aprender.
  - I don't work there anymore. / I no longer work there. = Ya no trabajo allí.
  - It doesn't hurt anymore. = Ya no duele.
  - I don't know either. = Yo tampoco sé. @one-negative
  - She can't come either. = Ella tampoco puede venir. @one-negative
  - I only have ten dollars. / I have only ten dollars. / I just have ten dollars. = Solamente tengo diez dólares.
  - My mother only speaks Spanish. / My mother speaks only Spanish. = Mi mamá solamente habla español.
  - Do you have other sizes? = ¿Tiene otras tallas?
  - Use the other door. = Use la otra puerta.
  - We both work. / Both of us work. = Los dos trabajamos.
  - Use both hands. / Use both of your hands. = Usa ambas manos.
  - The apartment is empty. = El apartamento está vacío.
  - This bottle is almost empty. = Esta botella está casi vacía.
  - The bus is full. = El autobús está lleno.
  - No, thank you, I'm full. = No, gracias, estoy lleno.
  - My keys are here somewhere. / My keys are somewhere here. = Mis llaves están aquí, en algún lugar.
  - I left my phone somewhere. = Dejé mi teléfono en algún lugar.
  - Who else is coming? = ¿Quién más viene?
  - Let's go somewhere else. / Let's go to another place. = Vamos a otro lugar.
  - I don't want anything else. / I want nothing else. = No quiero nada más. @one-negative
  - Nobody else has a key. = Nadie más tiene llave. @one-negative
  - He never buys anything. = Él nunca compra nada. @one-negative
  - I haven't eaten anything today. / I have eaten nothing today. = Hoy no he comido nada. @one-negative
about_me:
  - ask: Does anyone else in your family speak English? = ¿Alguien más de tu familia habla inglés?
    fact: family-english
    expects: [yes-no]
    replies:
      - Yes, my daughter. = Sí, mi hija.
      - No, nobody else. = No, nadie más.
    reactions:
      - You can practice together! = ¡Pueden practicar juntos!
    reactions_to_no:
      - You can teach them! = ¡Tú les puedes enseñar!
  - ask: Have you eaten anything today? = ¿Has comido algo hoy?
    fact: eaten-today
    expects: [yes-no]
    replies:
      - Yes, I had breakfast. = Sí, desayuné.
      - No, nothing. = No, nada.
    reactions:
      - That's good. = Qué bueno.
    reactions_to_no:
      - You should eat something. = Deberías comer algo.
story:
  title: el refrigerador vacío
  lines:
    - Luis | There is nothing in the refrigerator. = No hay nada en el refrigerador.
    - Rosa | I know. Nobody went to the store. = Ya sé. Nadie fue a la tienda.
    - Luis | I don't want to cook. = No quiero cocinar.
    - Rosa | I don't want to cook either. Let's go somewhere. = Yo tampoco quiero cocinar. Vamos a algún lugar.
    - Luis | Okay, but I only have twenty dollars. = Bueno, pero solamente tengo veinte dólares.
  questions:
    - ask: Who went to the store? = ¿Quién fue a la tienda?
      answers:
        - Nobody went to the store.
        - nobody
    - ask: How much money does Luis have? = ¿Cuánto dinero tiene Luis?
      answers:
        - He only has twenty dollars.
        - twenty
