id: weather
title: el clima
aim: Vamos a platicar del clima y de las estaciones.
topics: [clima, el tiempo, lluvia, nieve, frío, calor, estaciones, temperatura, weather, seasons]
items:
  - id: weather
    text: weather
    meaning: el clima
    other_meanings: [clima]
  - id: rain
    text: rain
    meaning: llover
  - id: snow
    text: snow
    meaning: la nieve
    other_meanings: [nieve]
    note: Empieza con la ese, sin una e delante.
  - id: sunny
    text: sunny
    meaning: soleado
    kind: adjective
  - id: cloudy
    text: cloudy
    meaning: nublado
    kind: adjective
  - id: windy
    text: windy
    meaning: con viento
    kind: adjective
  - id: warm
    text: warm
    meaning: templado
    kind: adjective
  - id: storm
    text: storm
    meaning: la tormenta
    other_meanings: [tormenta]
  - id: summer
    text: summer
    meaning: el verano
    other_meanings: [verano]
  - id: winter
    text: winter
    meaning: el invierno
    other_meanings: [invierno]
  - id: spring
    text: spring
    meaning: la primavera
    other_meanings: [primavera]
  - id: degree
    text: degree
    meaning: el grado de temperatura
    note: En Estados Unidos se usan grados Fahrenheit, y setenta es un día agradable.
    other_meanings: [grado]
  - id: umbrella
    text: umbrella
    meaning: el paraguas
    other_meanings: [paraguas]
sentences:
  - How is the weather today? / What is the weather like today? = ¿Cómo está el clima hoy?
  - I like the weather here. = Me gusta el clima de aquí.
  - We can't work in bad weather. = No podemos trabajar con mal clima.
  - It's raining a lot. / It's raining hard. = Está lloviendo mucho.
  - Is it going to rain tomorrow? / Will it rain tomorrow? = ¿Va a llover mañana?
  - If it rains, we'll stay home. / We'll stay home if it rains. = Si llueve, nos quedaremos en casa.
  - It rained all night. = Llovió toda la noche.
  - There is a lot of snow. = Hay mucha nieve.
  - I don't like to drive in the snow. = No me gusta manejar en la nieve.
  - The children are playing in the snow. = Los niños están jugando en la nieve.
  - It's a sunny day. = Es un día soleado.
  - If it's sunny, let's go to the beach. = Si está soleado, vamos a la playa.
  - It's cloudy, but it isn't cold. = Está nublado, pero no hace frío.
  - It was cloudy all day. = Estuvo nublado todo el día.
  - It's very windy today. = Hoy hace mucho viento.
  - It was windy at the beach. = Hacía viento en la playa.
  - It's always warm in my city. = En mi ciudad siempre está templado.
  - Tomorrow will be warm and sunny. / It will be warm and sunny tomorrow. = Mañana estará templado y soleado.
  - A storm is coming. = Viene una tormenta.
  - They closed the school because of the storm. / They closed school because of the storm. = Cerraron la escuela por la tormenta.
  - It's very hot in the summer. / It's very hot in summer. = Hace mucho calor en verano.
  - What are you going to do this summer? = ¿Qué vas a hacer este verano?
  - This is my first winter here. = Este es mi primer invierno aquí.
  - Is it cold in the winter? / Is it cold in winter? = ¿Hace frío en invierno?
  - It rains a lot in the spring. / It rains a lot in spring. = Llueve mucho en primavera.
  - The park is beautiful in the spring. / The park is beautiful in spring. = El parque es bonito en primavera.
  - It's ninety degrees today. = Hoy estamos a noventa grados.
  - It was twenty degrees this morning. = Esta mañana estábamos a veinte grados.
  - Take an umbrella. / Bring an umbrella. = Lleva un paraguas.
  - I forgot my umbrella. = Olvidé mi paraguas.
  - Could I borrow your umbrella? / Could you lend me your umbrella? = ¿Me podrías prestar tu paraguas?
  - I hope it doesn't rain. = Espero que no llueva.
about_me:
  - ask: How is the weather today? = ¿Cómo está el clima hoy?
    fact: weather-today
    expects: [quality]
    among: [weather, cold, hot]
    replies:
      - It's sunny. = Está soleado.
      - Cold and cloudy. = Frío y nublado.
    reactions:
      - I hope tomorrow is a nice day. = Espero que mañana sea un día agradable.
  - ask: Do you like snow? = ¿Te gusta la nieve?
    fact: likes-snow
    expects: [yes-no]
    replies:
      - Yes, it's beautiful. = Sí, es bonita.
      - No, it's very cold. = No, es muy fría.
    reactions:
      - Me too, from my window! = A mí también, ¡desde mi ventana!
    reactions_to_no:
      - Then summer is for you! = ¡Entonces lo tuyo es el verano!
story:
  title: cambio de planes
  lines:
    - Ana | Let's go to the beach on Saturday. = Vamos a la playa el sábado.
    - Luis | A storm is coming. It's going to rain all day. = Viene una tormenta. Va a llover todo el día.
    - Ana | And on Sunday? = ¿Y el domingo?
    - Luis | It will be sunny, eighty degrees. = Estará soleado, a ochenta grados.
    - Ana | Great. But I'll take my umbrella. = Genial. Pero llevaré mi paraguas.
  questions:
    - ask: When is it going to rain? = ¿Cuándo va a llover?
      answers:
        - It's going to rain on Saturday.
        - Saturday
    - ask: What will Ana take? = ¿Qué llevará Ana?
      answers:
        - She will take her umbrella.
        - umbrella
