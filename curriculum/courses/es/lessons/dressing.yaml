id: dressing
title: getting ready
aim: Let's learn to talk about what you wear, and whose things are whose.
topics: [getting ready, getting dressed, clothes, accessories, mine and yours, vestirse, ropa]
items:
  - id: ponerse-la-ropa
    text: ponerse la ropa
    meaning: to put on clothes
  - id: quitarse
    text: quitarse
    meaning: to take off
  - id: la-camiseta
    text: la camiseta
    meaning: T-shirt
    variants: [la playera]
  - id: la-falda
    text: la falda
    meaning: skirt
    note: To say how clothes fit you, use [me queda], as in [me queda bien].
  - id: el-abrigo
    text: el abrigo
    meaning: coat
  - id: el-sombrero
    text: el sombrero
    meaning: hat
  - id: los-calcetines
    text: los calcetines
    meaning: socks
  - id: los-lentes
    text: los lentes
    meaning: glasses
    variants: [las gafas]
  - id: el-reloj
    text: el reloj
    meaning: watch, clock
    other_meanings: [watch]
  - id: gris
    text: gris
    meaning: gray
    kind: adjective
  - id: mio
    text: mío
    meaning: mine
    kind: adjective
  - id: tuyo
    text: tuyo
    meaning: yours
    kind: adjective
  - id: el-espejo
    text: el espejo
    meaning: mirror
  - id: el-jabon
    text: el jabón
    meaning: soap
patterns:
  - id: mine
    title: mine and yours
    can: say what is mine and what is yours
    explanation: '[Mío] is mine and [tuyo] is yours. They match the thing that is owned, so a shirt is [mía], and shoes are [míos].'
    example: Esta camisa es mía. = This shirt is mine.
    questions:
      - How do I say mine?
      - Is it [mi] or [mío]?
      - Is it [mío] or [mía]?
      - How do I say a friend of mine?
sentences:
  - Tengo que ponerme la ropa de trabajo. = I have to put on my work clothes.
  - No sé qué ponerme. = I don't know what to put on.
  - Quítate los zapatos, por favor. = To a friend, take off your shoes, please.
  - ¿Tengo que quitarme la chaqueta? = Do I have to take off my jacket?
  - Necesito una camiseta limpia. = I need a clean T-shirt.
  - Esa camiseta es mía. = That T-shirt is mine. @mine
  - ¿Puedo probarme esta falda? = Can I try on this skirt?
  - La falda me queda larga. / La falda me queda muy larga. / La falda me queda demasiado larga. = The skirt is too long on me.
  - Ponte el abrigo, hace frío. = To a friend, put on your coat, it's cold.
  - ¿Este abrigo es tuyo? = To a friend, is this coat yours? @mine
  - Lleva un sombrero para el sol. = To a friend, take a hat for the sun.
  - Ese sombrero te queda bien. = That hat looks good on you.
  - Mis calcetines están mojados. = My socks are wet.
  - Estos calcetines no son míos. = These socks aren't mine. @mine
  - ¿Has visto mis lentes? = Have you seen my glasses?
  - Necesito lentes para leer. = I need glasses to read.
  - ¿Son tuyos estos lentes? = To a friend, are these glasses yours? @mine
  - Este reloj era de mi padre. = This watch was my father's.
  - Quítese el reloj, por favor. = Politely, take off your watch, please.
  - ¿Lo tiene en gris? = Politely, do you have it in gray?
  - Me voy a poner los pantalones grises. = I'm going to put on the gray pants.
  - El abrigo gris es el mío. / El abrigo gris es mío. = The gray coat is mine. @mine
  - Es un amigo mío. = He's a friend of mine. @mine
  - Mi maleta es negra, ¿y la tuya? = To a friend, my suitcase is black, and yours? @mine
  - Si no tienes paraguas, usa el mío. = To a friend, if you don't have an umbrella, use mine. @mine
  - La idea fue tuya. = To a friend, the idea was yours. @mine
  - ¿Vamos en tu carro o en el mío? = Shall we go in your car or in mine? @mine
  - ¿Dónde hay un espejo? = Where is there a mirror?
  - Mírate en el espejo. = To a friend, look at yourself in the mirror.
  - No hay jabón en el baño. = There's no soap in the bathroom.
  - Lávalo con agua y jabón. = To a friend, wash it with soap and water.
  - Me quito los lentes para nadar. = I take off my glasses to swim.
  - Tu reloj es más bonito que el mío. = Your watch is nicer than mine. @mine
  - ¿Qué te vas a poner para la boda? = What are you going to wear to the wedding?
  - Dejé el abrigo en el restaurante. / Dejé mi abrigo en el restaurante. = I left my coat at the restaurant.
  - Esta camiseta ya no me queda. = This T-shirt doesn't fit me anymore.
about_me:
  - ask: ¿Usas lentes? = Do you wear glasses?
    fact: wears-glasses
    expects: [yes-no]
    replies:
      - Sí, para leer. = Yes, for reading.
      - No, veo bien. = No, I see well.
    reactions:
      - Yo siempre pierdo los míos. = I always lose mine.
    reactions_to_no:
      - ¡Qué suerte! = How lucky!
  - ask: ¿Qué ropa llevas hoy? = What clothes are you wearing today?
    fact: wearing-today
    expects: [thing]
    replies:
      - Una camiseta gris. = A gray T-shirt.
      - Llevo una falda. = I'm wearing a skirt.
    reactions:
      - Lo importante es estar cómodo. = The important thing is to be comfortable.
story:
  title: the wrong coat
  lines:
    - Ana | Juan, creo que ese abrigo es mío. = Juan, I think that coat is mine.
    - Juan | No, el mío es gris, como este. = No, mine is gray, like this one.
    - Ana | Pero te queda muy pequeño. Y esos son mis lentes. = But it's very small on you. And those are my glasses.
    - Juan | ¡Tienes razón, es tuyo! ¿Y dónde está el mío? = You're right, it's yours! And where is mine?
    - Ana | En la silla, debajo de tu sombrero. = On the chair, under your hat.
  questions:
    - ask: ¿De qué color son los abrigos? = What color are the coats?
      answers:
        - Son grises.
        - gris
        - grises
    - ask: ¿Dónde está el abrigo de Juan? = Where is Juan's coat?
      answers:
        - Está en la silla.
        - silla
        - debajo del sombrero
