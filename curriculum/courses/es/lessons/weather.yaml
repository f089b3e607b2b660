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
