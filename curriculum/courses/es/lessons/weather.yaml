id: weather
title: the weather
aim: Let's learn to chat about the weather.
topics: [weather, the weather, seasons, rain, sun, climate, clima, el clima, estaciones del año]
items:
  - id: hace-calor
    text: hace calor
    meaning: it's hot out
    other_meanings: [it's hot, it is hot]
    cue: Everyone outside is sweating. What's the weather like?
    example:
      text: Hoy hace calor.
      meaning: It's hot today.
    note: Word for word, it makes heat.
  - id: el-sol
    text: el sol
    meaning: sun
    other_meanings: [the sun]
    cue: What shines in the sky by day?
    example:
      text: Me gusta el sol.
      meaning: I like the sun.
  - id: esta-lloviendo
    text: está lloviendo
    meaning: it's raining
    variants: [llueve]
    other_meanings: [it is raining]
    cue: Everyone has an umbrella up. What's the weather like?
    example:
      text: Ahora está lloviendo.
      meaning: It's raining now.
  - id: el-verano
    text: el verano
    meaning: summer
    other_meanings: [the summer]
    cue: Which season is the hottest?
    example:
      text: En verano hace calor.
      meaning: In summer it's hot.
  - id: hace-frio
    text: hace frío
    meaning: it's cold out
    other_meanings: [it's cold, it is cold]
    cue: There's ice on the street. What's the weather like?
    example:
      text: Aquí hace frío.
      meaning: It's cold here.
  - id: el-paraguas
    text: el paraguas
    meaning: umbrella
    variants: [la sombrilla]
    other_meanings: [the umbrella]
    example:
      text: Necesito un paraguas.
      meaning: I need an umbrella.
    note: Word for word, it stops waters.
  - id: el-invierno
    text: el invierno
    meaning: winter
    other_meanings: [the winter]
    cue: Which season is the coldest?
    example:
      text: En invierno hace frío.
      meaning: In winter it's cold.
  - id: el-viento
    text: el viento
    meaning: the wind
    other_meanings: [wind]
    example:
      text: Hay mucho viento.
      meaning: There's a lot of wind.
  - id: la-primavera
    text: la primavera
    meaning: springtime
    other_meanings: [spring, the spring]
    cue: Which season comes after [el invierno]?
    example:
      text: Me encanta la primavera.
      meaning: I love spring.
  - id: la-nieve
    text: la nieve
    meaning: snow
    other_meanings: [the snow]
    example:
      text: La nieve es blanca.
      meaning: Snow is white.
  - id: el-otonyo
    text: el otoño
    meaning: autumn
    other_meanings: [fall, the fall]
    cue: Which season comes after [el verano]?
    example:
      text: Prefiero el otoño.
      meaning: I prefer autumn.
  - id: que-tiempo-hace
    text: ¿qué tiempo hace?
    meaning: what's the weather like
    variants: [cómo está el tiempo, cómo está el clima]
  - id: la-lluvia
    text: la lluvia
    meaning: rain
  - id: nublado
    text: nublado
    meaning: cloudy
    kind: adjective
patterns:
  - id: weather-talk
    title: talking about the weather
    can: say what the weather is like
    explanation: For heat, cold, sun and wind, Spanish says it makes, as in [hace calor]. For rain and clouds right now, use [está].
    example: Hace mucho frío. = It's very cold out.
    questions:
      - Why is it [hace] for the weather?
      - Is it [hace frío] or [tengo frío]?
      - How do I say it's very hot?
      - How do I say it's sunny?
    error:
      text: Es mucho calor.
      cause: Hot weather takes [hace].
sentences:
  - Hoy hace calor. = It's hot out today. @weather-talk
  - Hace mucho calor en la cocina. = It's very hot in the kitchen. @weather-talk
  - No puedo dormir porque hace calor. = I can't sleep because it's hot. @weather-talk
  - Hace sol, vamos a la playa. / Hay sol, vamos a la playa. = It's sunny, let's go to the beach. @weather-talk
  - Me encanta el sol de la mañana. = I love the morning sun.
  - Está lloviendo otra vez. = It's raining again. @weather-talk
  - ¿Todavía está lloviendo? = Is it still raining? @weather-talk
  - Está lloviendo, prefiero quedarme en casa. = It's raining, I prefer to stay home. @weather-talk
  - En verano siempre hace calor. / En el verano siempre hace calor. = In summer it's always hot. @weather-talk
  - ¿Qué vas a hacer este verano? = What are you going to do this summer?
  - Hace frío, necesitas una chaqueta. = It's cold out, you need a jacket. @weather-talk
  - Aquí nunca hace frío. = It's never cold here. @weather-talk
  - Mañana va a hacer frío. = It's going to be cold tomorrow. @weather-talk
  - ¿Me prestas tu paraguas? = Will you lend me your umbrella?
  - Siempre pierdo el paraguas. / Siempre pierdo mi paraguas. = I always lose my umbrella.
  - No me gusta el invierno. = I don't like winter.
  - En invierno hace mucho frío. / En el invierno hace mucho frío. = In winter it's very cold. @weather-talk
  - Hoy hace mucho viento. / Hoy hay mucho viento. = It's very windy today. @weather-talk
  - El viento está muy frío. = The wind is very cold.
  - El parque es muy bonito en primavera. = The park is very pretty in spring.
  - Vamos a viajar en primavera. / Vamos a viajar en la primavera. = We're going to travel in spring.
  - Hay mucha nieve en la calle. = There's a lot of snow in the street.
  - A los niños les encanta la nieve. = The children love the snow.
  - No sé manejar con nieve. = I don't know how to drive in snow.
  - La escuela empieza en otoño. / La escuela empieza en el otoño. = School begins in the fall.
  - Me gustan los colores del otoño. = I like the colors of the fall.
  - ¿Qué tiempo hace hoy? = What's the weather like today? @weather-talk
  - ¿Qué tiempo hace en tu ciudad? = What's the weather like in your city? @weather-talk
  - Me gusta escuchar la lluvia. = I like to listen to the rain.
  - Necesitamos un poco de lluvia. = We need a little rain.
  - No quiero salir con esta lluvia. = I don't want to go out in this rain.
  - Hoy está nublado. = It's cloudy today. @weather-talk
  - Está nublado, pero no hace frío. = It's cloudy, but it isn't cold. @weather-talk
  - Está nublado, voy a llevar el paraguas. = It's cloudy, I'm going to take the umbrella. @weather-talk
  - ¿Prefieres el verano o el invierno? = Do you prefer summer or winter?
  - Por la noche hace un poco de frío. = At night it's a little cold. @weather-talk
about_me:
  - ask: ¿Hace frío hoy en tu ciudad? = Is it cold today in your city?
    fact: cold-today
    expects: [yes-no]
    replies:
      - Sí, hace frío. = Yes, it's cold.
      - No, hace calor. = No, it's hot.
    reactions:
      - Necesitas un té caliente. = You need a hot tea.
    reactions_to_no:
      - Hoy no necesitas chaqueta. = You don't need a jacket today.
  - ask: ¿Prefieres el verano o el invierno? = Do you prefer summer or winter?
    fact: favorite-season
    expects: [time, thing]
    among: [weather]
    replies:
      - Prefiero el verano. = I prefer summer.
      - El invierno. = Winter.
    reactions:
      - A mí me gusta la primavera. = I like spring.
story:
  title: two cities
  lines:
    - Sam | Hola, Elena. ¿Qué tiempo hace en Chile? = Hello, Elena. What's the weather like in Chile?
    - Elena | Hace sol y mucho calor. Aquí es verano. = It's sunny and very hot. Here it's summer.
    - Sam | En Chicago es invierno. Hay nieve y hace viento. = In Chicago it's winter. There's snow and it's windy.
    - Elena | ¡Me encanta la nieve! = I love snow!
    - Sam | Muy bien. Tú vienes aquí, y yo voy a tu casa. = Very well. You come here, and I'll go to your house.
  questions:
    - ask: ¿Qué tiempo hace en Chile? = What's the weather like in Chile?
      answers:
        - Hace sol y calor.
        - calor
        - sol
    - ask: ¿Dónde hay nieve? = Where is there snow?
      answers:
        - Hay nieve en Chicago.
        - Chicago
