id: transport
title: el transporte
aim: Vamos a movernos en autobús, en tren y en carro.
topics: [transporte, autobús, tren, metro, tráfico, manejar, aeropuerto, cuánto se tarda, transportation, bus, train]
items:
  - id: train
    text: train
    meaning: el tren
    other_meanings: [tren]
  - id: bus-stop
    text: bus stop
    meaning: la parada
    other_meanings: [parada]
  - id: station
    text: station
    meaning: la estación
    other_meanings: [estación]
    note: Empieza con la ese, sin una e delante.
  - id: get-on
    text: get on
    meaning: subirse
  - id: get-off
    text: get off
    meaning: bajarse
  - id: how-long
    text: how long
    meaning: cuánto tiempo
  - id: traffic
    text: traffic
    meaning: el tráfico
    other_meanings: [tráfico]
  - id: ride
    text: ride
    meaning: el aventón
    other_meanings: [aventón, que te lleven en carro]
  - id: gas
    text: gas
    meaning: la gasolina
    other_meanings: [gasolina]
  - id: mile
    text: mile
    meaning: la milla
    other_meanings: [milla]
    note: Una milla es poco más de un kilómetro y medio.
  - id: highway
    text: highway
    meaning: la autopista
    variants: [freeway]
    other_meanings: [autopista]
  - id: airport
    text: airport
    meaning: el aeropuerto
    other_meanings: [aeropuerto]
  - id: license
    text: license
    meaning: la licencia
    other_meanings: [licencia]
patterns:
  - id: how-long
    title: cuánto se tarda
    words: [by]
    can: decir cómo viajas y cuánto tardas
    explanation: Se tarda es [it takes], y para preguntar se dice [how long does it take]. En autobús o en carro es [by bus] o [by car].
    example: It takes ten minutes by bus. = Se tarda diez minutos en autobús.
    questions:
      - ¿Cómo pregunto cuánto se tarda?
      - ¿Qué significa [it takes]?
      - ¿Cómo se dice en tren?
      - ¿Lleva [the] después de [by]?
    error:
      text: I go in bus.
      cause: En autobús se dice [by bus].
sentences:
  - I go to work by train. / I take the train to work. = Voy al trabajo en tren.
  - Does this train go downtown? = ¿Este tren va al centro?
  - It's faster by train. = Es más rápido en tren.
  - Where is the bus stop? = ¿Dónde está la parada del autobús?
  - I'm waiting at the bus stop. = Estoy esperando en la parada del autobús.
  - Let's meet at the station. = Encontrémonos en la estación.
  - What is the next station? = ¿Cuál es la próxima estación?
  - The station is ten minutes by bus. / The station is ten minutes away by bus. = La estación está a diez minutos en autobús.
  - Where do I get on? = ¿Dónde me subo?
  - Get on the bus at the corner. = Súbete al autobús en la esquina.
  - Where should I get off? = ¿Dónde debería bajarme?
  - Excuse me, I get off here. / Excuse me, I'm getting off here. = Con permiso, me bajo aquí.
  - Get off at the last station. = Bájese en la última estación.
  - How long does it take? = ¿Cuánto tiempo se tarda? @how-long
  - It takes twenty minutes by car. = Se tarda veinte minutos en carro.
  - How long do we have to wait? = ¿Cuánto tiempo tenemos que esperar? @how-long
  - How long does it take by bus? = ¿Cuánto tiempo se tarda en autobús?
  - There is a lot of traffic today. = Hoy hay mucho tráfico.
  - With traffic, it takes an hour. / It takes an hour with traffic. = Con tráfico, se tarda una hora. @how-long
  - Can you give me a ride? / Can I get a ride? = ¿Me puedes llevar, darme un aventón?
  - Thank you for the ride. = Gracias por el aventón.
  - We need to get gas. / We need to buy gas. = Necesitamos comprar gasolina.
  - Is there a gas station near here? = ¿Hay una gasolinera cerca de aquí?
  - I live five miles from here. / I live five miles away. = Vivo a cinco millas de aquí.
  - How many miles is it? = ¿Cuántas millas son?
  - Take the highway, it's faster. = Toma la autopista, es más rápido.
  - I don't like driving on the highway. / I don't like to drive on the highway. = No me gusta manejar en la autopista.
  - Can you take me to the airport? = ¿Puedes llevarme al aeropuerto?
  - Can I get to the airport by train? = ¿Puedo llegar al aeropuerto en tren?
  - Can I see your license? = ¿Puedo ver su licencia?
  - I finally got my license. / Finally I got my license. = Por fin conseguí mi licencia.
  - It took two hours by bus. = Se tardó dos horas en autobús.
about_me:
  - ask: Do you usually go by car, by bus or by train? = ¿Normalmente vas en carro, en autobús o en tren?
    fact: goes-by
    expects: [thing]
    among: [car, bus, train]
    replies:
      - By bus. = En autobús.
      - I go by car. = Voy en carro.
    reactions:
      - That is a good time to listen to English. = Ese es un buen momento para escuchar inglés.
  - ask: Is there much traffic in your city? = ¿Hay mucho tráfico en tu ciudad?
    fact: traffic
    expects: [yes-no]
    replies:
      - Yes, too much. = Sí, demasiado.
      - No, not much. = No, no mucho.
    reactions:
      - Then you have to leave early! = ¡Entonces tienes que salir temprano!
    reactions_to_no:
      - I would like to live there! = ¡Me gustaría vivir allí!
story:
  title: camino al aeropuerto
  lines:
    - Ana | How long does it take to get to the airport? = ¿Cuánto se tarda en llegar al aeropuerto?
    - Tom | An hour by car. There is a lot of traffic on the highway. = Una hora en carro. Hay mucho tráfico en la autopista.
    - Ana | And by train? = ¿Y en tren?
    - Tom | Thirty minutes. You get off at the last station. = Treinta minutos. Te bajas en la última estación.
    - Ana | Great. Can you give me a ride to the train? = Genial. ¿Puedes darme un aventón al tren?
  questions:
    - ask: How long does it take by train? = ¿Cuánto se tarda en tren?
      answers:
        - It takes thirty minutes.
        - thirty
    - ask: Where should Ana get off? = ¿Dónde debería bajarse Ana?
      answers:
        - She should get off at the last station.
        - last station
