id: wishes
title: wishes and polite requests
aim: Let's learn to say what you would like, and what you would do.
topics: [wishes and polite requests, wishes, the conditional, polite requests, deseos]
items:
  - id: me-gustaria
    text: me gustaría
    meaning: I would like to
    variants: [quisiera]
    other_meanings: [I would like, I'd like, I'd love to]
  - id: desear
    text: desear
    meaning: to wish
  - id: elegir
    text: elegir
    meaning: to choose
    variants: [escoger]
  - id: imaginar
    text: imaginar
    meaning: to imagine
  - id: el-millon
    text: el millón
    meaning: million
  - id: perfecto
    text: perfecto
    meaning: perfect
    kind: adjective
  - id: comodo
    text: cómodo
    meaning: comfortable
    kind: adjective
  - id: en-vez-de
    text: en vez de
    meaning: instead of
  - id: por-lo-menos
    text: por lo menos
    meaning: at least
    variants: [al menos]
  - id: la-opcion
    text: la opción
    meaning: option
  - id: aceptar
    text: aceptar
    meaning: to accept
  - id: permitir
    text: permitir
    meaning: to allow
  - id: agradecer
    text: agradecer
    meaning: to be grateful for
patterns:
  - id: would
    title: I would
    unlocks: [conditional, irregular.conditional]
    can: say what you would do, and ask politely
    explanation: For would, add an ending to the whole verb. [Comprar] gives [compraría], for I, he or she. [Podría] is could, and it makes a request polite.
    example: Yo compraría una casa. = I would buy a house.
    questions:
      - How do I say I would?
      - What is the conditional?
      - How do I say could you?
      - Is it [quiero] or [me gustaría]?
sentences:
  - Me gustaría vivir cerca del mar. / Quisiera vivir cerca del mar. = I would like to live near the sea.
  - ¿Te gustaría venir con nosotros? = Would you like to come with us?
  - Me gustaría tener más tiempo libre. / Quisiera tener más tiempo libre. = I would like to have more free time.
  - ¿Podría hablar más despacio? = Politely, could you speak more slowly?
  - Te deseo mucha suerte. = I wish you lots of luck.
  - ¿Desea algo más? / ¿Le gustaría algo más? / ¿Quiere algo más? = Politely, would you like anything else?
  - ¿Cuál elegirías tú? = Which one would you choose?
  - Es difícil elegir. = It's hard to choose.
  - Yo elegiría el azul. = I would choose the blue one.
  - Imagina un día sin teléfono. = To a friend, imagine a day without a phone.
  - Me imagino que estás cansado. = I imagine you're tired.
  - ¿Qué harías con un millón? = What would you do with a million?
  - Aquí viven dos millones de personas. = Two million people live here.
  - El viernes sería perfecto. = Friday would be perfect.
  - Nadie es perfecto. = Nobody is perfect.
  - Estarías más cómodo en esta silla. = You would be more comfortable in this chair.
  - Necesito unos zapatos cómodos. = I need some comfortable shoes.
  - ¿Podríamos caminar en vez de manejar? = Could we walk instead of driving?
  - Preferiría ensalada en vez de papas. = I would prefer salad instead of potatoes.
  - Tardaríamos por lo menos dos horas. = It would take us at least two hours.
  - Por lo menos podrías llamar. = You could at least call.
  - ¿Hay otra opción? = Is there another option?
  - Esa sería la mejor opción. = That would be the best option.
  - ¿Aceptan tarjetas? = Do you all accept cards?
  - Yo no aceptaría ese trabajo. = I wouldn't accept that job.
  - ¿Me permite su pasaporte? = Politely, may I have your passport?
  - Mi jefe nunca lo permitiría. = My boss would never allow it.
  - Te agradezco mucho la ayuda. / Agradezco mucho tu ayuda. / Te agradezco mucho tu ayuda. = I really appreciate your help.
  - Quería agradecerte el regalo. / Quería agradecerte por el regalo. / Quería darte las gracias por el regalo. = I wanted to thank you for the gift.
  - Me encantaría, pero tengo que trabajar. = I would love to, but I have to work.
  - ¿Dónde te gustaría vivir? = Where would you like to live?
  - Yo no haría eso. = I wouldn't do that.
  - Yo que tú, hablaría con ella. / Si yo fuera tú, hablaría con ella. = If I were you, I would talk to her.
  - Iría contigo, pero no tengo tiempo. = I would go with you, but I don't have time.
  - Tendríamos que salir muy temprano. = We would have to leave very early.
  - Dijo que vendría a las ocho. = He said he would come at eight.
about_me:
  - ask: ¿Qué harías con un millón? = What would you do with a million?
    fact: with-a-million
    expects: [activity]
    replies:
      - Viajaría. = I would travel.
      - Compraría una casa. = I would buy a house.
    reactions:
      - ¡No es mala idea! = That's not a bad idea!
  - ask: ¿Dónde te gustaría vivir? = Where would you like to live?
    fact: would-live
    expects: [place]
    replies:
      - En la playa. = At the beach.
      - Me gustaría vivir en México. = I would like to live in Mexico.
    reactions:
      - Sería una buena vida. = It would be a good life.
story:
  title: a million
  lines:
    - Ana | Imagina que ganas un millón. ¿Qué harías? = Imagine you win a million. What would you do?
    - Luis | Compraría un barco y viajaría por el mundo. = I'd buy a boat and travel around the world.
    - Ana | Yo elegiría una casa en el campo. = I'd choose a house in the country.
    - Luis | Perfecto. Y ahora, ¿podrías pagar mi café? = Perfect. And now, could you pay for my coffee?
  questions:
    - ask: ¿Qué compraría Luis? = What would Luis buy?
      answers:
        - Compraría un barco.
        - barco
    - ask: ¿Dónde viviría Ana? = Where would Ana live?
      answers:
        - Viviría en el campo.
        - campo
