id: getting-around
title: getting around
aim: Let's learn to get around by taxi, subway and car.
topics: [getting around, transportation, taxi, subway, driving, car rental, transporte, metro]
after: instructions
items:
  - id: el-taxi
    text: el taxi
    meaning: taxi
  - id: el-metro
    text: el metro
    meaning: subway
  - id: la-direccion
    text: la dirección
    meaning: address
  - id: el-mapa
    text: el mapa
    meaning: map
  - id: el-trafico
    text: el tráfico
    meaning: traffic
  - id: tardar
    text: tardar
    meaning: to take time
  - id: el-camino
    text: el camino
    meaning: way, path
    other_meanings: [way]
  - id: el-norte
    text: el norte
    meaning: north
  - id: el-sur
    text: el sur
    meaning: south
  - id: el-puente
    text: el puente
    meaning: bridge
  - id: la-gasolina
    text: la gasolina
    meaning: gasoline
  - id: rentar
    text: rentar
    meaning: to rent
    variants: [alquilar]
  - id: estacionar
    text: estacionar
    meaning: to park
  - id: el-kilometro
    text: el kilómetro
    meaning: kilometer
sentences:
  - ¿Puede llamarme un taxi? = Politely, can you call me a taxi?
  - ¿Cuánto cuesta un taxi al aeropuerto? = How much is a taxi to the airport?
  - Fuimos al hotel en taxi. = We went to the hotel by taxi.
  - Voy al trabajo en metro. = I go to work by subway.
  - ¿Hay una estación de metro cerca? = Is there a subway station nearby?
  - ¿A qué hora cierra el metro? = What time does the subway close?
  - Lléveme a esta dirección, por favor. = Politely, take me to this address, please.
  - ¿Me mandas la dirección? / ¿Me puedes mandar la dirección? = Can you send me the address?
  - ¿Tiene un mapa de la ciudad? = Politely, do you have a map of the city?
  - ¿Dónde estamos en el mapa? = Where are we on the map?
  - Hoy hay mucho tráfico. = There's a lot of traffic today.
  - Por la noche hay menos tráfico. = There's less traffic at night.
  - ¿Cuánto tarda el autobús? / ¿Cuánto tiempo tarda el autobús? = How long does the bus take?
  - Tardo veinte minutos a pie. = It takes me twenty minutes on foot.
  - Tardamos una hora en llegar. = It took us an hour to get there.
  - ¿Conoces el camino? = Do you know the way?
  - Ya estoy en camino. / Ya voy en camino. = I'm already on my way.
  - ¿Este camino va a la playa? = Does this road go to the beach?
  - Vivo en el norte de la ciudad. = I live in the north of the city.
  - ¿Este tren va al norte? = Does this train go north?
  - El aeropuerto está al sur. = The airport is to the south.
  - Mi familia es del sur. = My family is from the south.
  - Cruce el puente y siga todo recto. = Politely, cross the bridge and keep going straight.
  - El puente está cerrado. = The bridge is closed.
  - Necesitamos gasolina. = We need gas.
  - La gasolina está muy cara. = Gas is very expensive.
  - Quisiera rentar un carro. = I'd like to rent a car.
  - Rentamos un apartamento en el centro. = We rented an apartment downtown.
  - ¿Puedo estacionar aquí? / ¿Puedo estacionarme aquí? = Can I park here?
  - ¿Dónde estacionaste el carro? = Where did you park the car?
  - Es difícil estacionar en el centro. / Es difícil estacionarse en el centro. = It's hard to park downtown.
  - Está a cinco kilómetros de aquí. = It's five kilometers from here.
  - Ayer caminamos diez kilómetros. = We walked ten kilometers yesterday.
  - Déjeme en la esquina, por favor. = Politely, drop me at the corner, please.
  - ¿Dónde tengo que bajar? / ¿Dónde tengo que bajarme? = Where do I have to get off?
  - Pare en la esquina, por favor. = Politely, stop at the corner, please.
about_me:
  - ask: ¿Hay mucho tráfico en tu ciudad? = Is there a lot of traffic in your city?
    fact: traffic-at-home
    expects: [yes-no]
    replies:
      - Sí, mucho. = Yes, a lot.
      - No, no mucho. = No, not much.
    reactions:
      - Aquí también. = Here too.
    reactions_to_no:
      - ¡Qué bien! = How nice!
  - ask: ¿Cuántos minutos tardas en llegar al centro? = How many minutes does it take you to get downtown?
    fact: minutes-to-downtown
    expects: [number]
    replies:
      - Veinte. = Twenty.
      - Tardo diez minutos. = It takes me ten minutes.
    reactions:
      - ¡Puedes estudiar español en el camino! = You can study Spanish on the way!
story:
  title: taxi or subway
  lines:
    - Sam | Disculpe, ¿cuánto tarda un taxi al museo? = Excuse me, how long does a taxi to the museum take?
    - Elena | Una hora. Hay mucho tráfico en el puente. = An hour. There's a lot of traffic on the bridge.
    - Sam | ¿Y el metro? = And the subway?
    - Elena | Quince minutos. Aquí tiene un mapa. = Fifteen minutes. Here's a map.
    - Sam | Gracias. Voy en metro. = Thanks. I'll go by subway.
  questions:
    - ask: ¿Dónde hay mucho tráfico? = Where is there a lot of traffic?
      answers:
        - En el puente.
        - puente
    - ask: ¿Cómo va Sam al museo? = How is Sam getting to the museum?
      answers:
        - Va en metro.
        - metro
