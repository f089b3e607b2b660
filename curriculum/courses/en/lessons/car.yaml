id: car
title: el carro
aim: Vas a explicar qué le pasa a tu carro y a pedir ayuda en el camino.
topics: [carro, auto, mecánico, taller, manejar, llantas, grúa, car, driving]
items:
  - id: tire
    text: tire
    meaning: la llanta
    other_meanings: [llanta]
  - id: engine
    text: engine
    meaning: el motor
    other_meanings: [motor]
  - id: brake
    text: brake
    meaning: el freno
    other_meanings: [freno]
  - id: flat
    text: flat
    meaning: ponchado o desinflado
    kind: adjective
    other_meanings: [ponchado, desinflado, pinchado]
  - id: seat-belt
    text: seat belt
    meaning: el cinturón de seguridad
  - id: speed
    text: speed
    meaning: la velocidad
    other_meanings: [velocidad]
    words: [limit]
  - id: road
    text: road
    meaning: el camino
    other_meanings: [camino]
  - id: bridge
    text: bridge
    meaning: el puente
    other_meanings: [puente]
  - id: traffic-light
    text: traffic light
    meaning: el semáforo
    other_meanings: [semáforo]
  - id: exit
    text: exit
    meaning: la salida
    other_meanings: [salida]
    note: '[Exit] es salida, no éxito.'
  - id: tow
    text: tow
    meaning: remolcar
  - id: estimate
    text: estimate
    meaning: el presupuesto
    other_meanings: [presupuesto]
  - id: between
    text: between
    meaning: entre
sentences:
  - I need two new tires. = Necesito dos llantas nuevas.
  - Can you help me change the tire? / Can you help me to change the tire? = ¿Me ayudas a cambiar la llanta?
  - The engine is making a noise. / The engine is making noise. = El motor está haciendo un ruido.
  - Turn off the engine. / Turn the engine off. = Apague el motor.
  - There is smoke coming from the engine. / Smoke is coming from the engine. = Está saliendo humo del motor.
  - Could you check the brakes? = ¿Podría revisar los frenos?
  - The brakes don't work well. / The brakes aren't working well. = Los frenos no funcionan bien.
  - I have a flat tire. = Tengo una llanta ponchada.
  - I think the tire is flat. = Creo que la llanta está ponchada. @i-think
  - Put on your seat belt. / Put your seat belt on. = Ponte el cinturón de seguridad.
  - I always wear my seat belt. / I always use my seat belt. = Siempre uso mi cinturón de seguridad.
  - What is the speed limit here? = ¿Cuál es el límite de velocidad aquí?
  - The speed limit is thirty miles per hour. / The speed limit is thirty miles an hour. = El límite de velocidad es treinta millas por hora.
  - The road is wet. = El camino está mojado.
  - Does this road go to the airport? = ¿Este camino va al aeropuerto?
  - Turn right after the bridge. = Gira a la derecha después del puente.
  - My car broke down on the bridge. = Mi carro se descompuso en el puente.
  - Turn left at the traffic light. / Turn left at the light. = Gira a la izquierda en el semáforo.
  - The traffic light was green. / The light was green. = El semáforo estaba en verde.
  - Take the next exit. = Toma la próxima salida.
  - I'm near exit twelve. = Estoy cerca de la salida doce.
  - I missed the exit. / I missed my exit. / I passed the exit. = Me pasé de la salida.
  - They towed my car. = Remolcaron mi carro.
  - How much do you charge to tow it? = ¿Cuánto cobra por remolcarlo?
  - Can you tow it to my house? = ¿Lo puede remolcar a mi casa?
  - Could you give me an estimate? = ¿Podría darme un presupuesto?
  - Is the estimate free? = ¿El presupuesto es gratis?
  - I want an estimate before you start. = Quiero un presupuesto antes de que empiece.
  - I'm between the bridge and the exit. = Estoy entre el puente y la salida.
  - It will be ready between four and five. = Estará listo entre las cuatro y las cinco.
  - How much does it cost to replace the brakes? = ¿Cuánto cuesta reemplazar los frenos?
  - I haven't changed the oil since January. = No he cambiado el aceite desde enero. @for-since
about_me:
  - ask: Can you change a tire? = ¿Sabes cambiar una llanta?
    fact: changes-tire
    expects: [yes-no]
    replies:
      - Yes, I can. = Sí.
      - No, I can't. = No.
    reactions:
      - That's a good skill! = ¡Es una buena habilidad!
    reactions_to_no:
      - Now you can ask for help in English. = Ahora puedes pedir ayuda en inglés.
  - ask: Who taught you to drive? = ¿Quién te enseñó a manejar?
    fact: driving-teacher
    expects: [person, name]
    replies:
      - My father. = Mi papá.
      - My uncle taught me. = Mi tío me enseñó.
      - Nobody. = Nadie.
    reactions:
      - Nobody taught me. I can't drive! = A mí nadie me enseñó. ¡No sé manejar!
story:
  title: una llanta ponchada
  lines:
    - Luis | Hello, I have a flat tire. = Hola, tengo una llanta ponchada.
    - Mary | Where are you? = ¿Dónde está?
    - Luis | On the highway, between the bridge and exit nine. = En la autopista, entre el puente y la salida nueve.
    - Mary | We can tow your car for eighty dollars. = Podemos remolcar su carro por ochenta dólares.
    - Luis | Okay. Please come as soon as possible. = Está bien. Por favor, vengan lo antes posible.
  questions:
    - ask: What is the problem? = ¿Cuál es el problema?
      answers:
        - He has a flat tire.
        - flat tire
        - tire
    - ask: How much does it cost to tow the car? = ¿Cuánto cuesta remolcar el carro?
      answers:
        - It costs eighty dollars.
        - eighty
