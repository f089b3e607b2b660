id: conversation
title: keeping a conversation going
aim: Let's learn the little phrases that keep a conversation going.
topics: [keeping a conversation going, conversation, small talk, fillers, linking words, sounding natural, conversación, expresiones]
items:
  - id: por-cierto
    text: por cierto
    meaning: by the way
  - id: es-decir
    text: es decir
    meaning: that is to say
  - id: en-realidad
    text: en realidad
    meaning: actually
  - id: de-todos-modos
    text: de todos modos
    meaning: anyway
  - id: menos-mal
    text: menos mal
    meaning: thank goodness
  - id: me-da-igual
    text: me da igual
    meaning: it's all the same to me
  - id: ni-idea
    text: ni idea
    meaning: no idea
  - id: sobre-todo
    text: sobre todo
    meaning: above all
    other_meanings: [especially]
  - id: segun
    text: según
    meaning: according to
  - id: la-manera
    text: la manera
    meaning: way of doing something
    variants: [la forma]
    other_meanings: [way, manner]
  - id: la-parte
    text: la parte
    meaning: part
  - id: el-tipo
    text: el tipo
    meaning: kind, sort
    other_meanings: [kind]
  - id: suponer
    text: suponer
    meaning: to suppose
  - id: exactamente
    text: exactamente
    meaning: exactly
sentences:
  - Por cierto, ¿cómo está tu madre? = By the way, how is your mother?
  - Por cierto, mañana no trabajo. = By the way, I'm not working tomorrow.
  - Llego pasado mañana, es decir, el jueves. = I arrive the day after tomorrow, that is, on Thursday.
  - Es decir, ¿no vas a venir? = In other words, you're not going to come?
  - En realidad, no tengo hambre. = Actually, I'm not hungry.
  - En realidad, es bastante fácil. = Actually, it's quite easy.
  - Parece caro, pero en realidad no lo es. = It seems expensive, but actually it isn't.
  - Gracias de todos modos. = Thanks anyway.
  - De todos modos, tengo que salir. = I have to go out anyway.
  - Llovía, pero fuimos de todos modos. = It was raining, but we went anyway.
  - ¡Menos mal que llegaste! = Thank goodness you got here!
  - Menos mal que traje el paraguas. = Thank goodness I brought the umbrella.
  - Elige tú, me da igual. = To a friend, you choose, it's all the same to me.
  - Me da igual el color. / No me importa el color. = I don't care about the color.
  - No tengo ni idea. / No tengo idea. = I have no idea.
  - Ni idea, pregúntale a Luis. = To a friend, no idea, ask Luis.
  - Me gusta la fruta, sobre todo las naranjas. / Me gusta la fruta, especialmente las naranjas. = I like fruit, especially oranges.
  - Hay mucho tráfico, sobre todo los viernes. / Hay mucho tráfico, especialmente los viernes. = There's a lot of traffic, especially on Fridays.
  - Según el mapa, estamos cerca. = According to the map, we're close.
  - Según el médico, no es grave. = According to the doctor, it isn't serious.
  - ¿Hay otra manera de decirlo? = Is there another way to say it?
  - Es la mejor manera de aprender. = It's the best way to learn.
  - Me gusta tu manera de pensar. = I like your way of thinking.
  - No entendí la última parte. = I didn't understand the last part.
  - ¿De qué parte de México eres? = What part of Mexico are you from?
  - Ahora viene la mejor parte. = Now comes the best part.
  - ¿Qué tipo de música te gusta? = What kind of music do you like?
  - Venden todo tipo de cosas. = They sell all kinds of things.
  - Supongo que sí. = I suppose so.
  - Supongo que tienes razón. = I suppose you're right.
  - Se supone que abren a las nueve. = They're supposed to open at nine.
  - ¿Qué pasó exactamente? = What happened exactly?
  - Es exactamente lo que buscaba. = It's exactly what I was looking for.
  - No sé exactamente dónde está. = I don't know exactly where it is.
  - ¿Qué quieres decir? = What do you mean?
  - ¿De qué estábamos hablando? = What were we talking about?
about_me:
  - ask: Por cierto, ¿hablas español con alguien más? = By the way, do you speak Spanish with anyone else?
    fact: likes-talking
    expects: [yes-no]
    replies:
      - Sí, con un amigo. = Yes, with a friend.
      - No, solo contigo. = No, only with you.
    reactions:
      - Es la mejor manera de aprender. = It's the best way to learn.
    reactions_to_no:
      - ¡Menos mal que estoy aquí! = Thank goodness I'm here!
  - ask: ¿Qué parte del día prefieres? = What part of the day do you prefer?
    fact: best-part-of-day
    expects: [time]
    replies:
      - La mañana. = The morning.
      - Prefiero la noche. = I prefer the night.
    reactions:
      - Supongo que es cuando te sientes mejor. = I suppose that's when you feel best.
story:
  title: where to eat
  lines:
    - Luis | ¿Qué tipo de comida quieres? = What kind of food do you want?
    - Ana | Me da igual. Elige tú. = It's all the same to me. You choose.
    - Luis | Según Marta, aquí el pescado es muy bueno. = According to Marta, the fish here is very good.
    - Ana | En realidad, no me gusta el pescado. Quiero pollo. = Actually, I don't like fish. I want chicken.
    - Luis | ¡Menos mal que te daba igual! = Thank goodness it was all the same to you!
  questions:
    - ask: ¿Qué es bueno allí, según Marta? = What is good there, according to Marta?
      answers:
        - El pescado es bueno.
        - pescado
    - ask: ¿Qué quiere Ana en realidad? = What does Ana actually want?
      answers:
        - Quiere pollo.
        - pollo
