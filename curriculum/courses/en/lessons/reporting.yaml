id: reporting
title: contar un incidente
aim: Vas a contarle a la policía qué pasó y qué viste.
topics: [denuncia, contar un accidente, choque, policía, testigo, describir a alguien, police report]
after: went
items:
  - id: while
    text: while
    meaning: mientras
  - id: report
    text: report
    meaning: denunciar
  - id: officer
    text: officer
    meaning: el agente de policía
    other_meanings: [el agente, agente, el oficial]
  - id: hit
    text: hit
    meaning: golpear o chocar
    other_meanings: [golpear, chocar]
    note: '[Hit] no cambia en pasado, y la hache suena como una jota suave.'
  - id: truck
    text: truck
    meaning: el camión
    other_meanings: [camión]
  - id: cross
    text: cross
    meaning: cruzar
  - id: witness
    text: witness
    meaning: el testigo
    other_meanings: [testigo]
  - id: injured
    text: injured
    meaning: herido
    kind: adjective
  - id: describe
    text: describe
    meaning: describir
  - id: hair
    text: hair
    meaning: el pelo
    other_meanings: [pelo]
  - id: dark
    text: dark
    meaning: oscuro
    kind: adjective
  - id: behind
    text: behind
    meaning: detrás de
  - id: in-front-of
    text: in front of
    meaning: delante de
patterns:
  - id: past-progressive
    title: lo que estaba pasando
    unlocks: [past-progressive]
    can: contar qué estabas haciendo cuando algo pasó
    explanation: Estaba trabajando es [I was working]. Con [you], [we] y [they] se usa [were].
    example: I was driving home. = Estaba manejando a casa.
    questions:
      - ¿Cómo digo estaba haciendo algo?
      - ¿Cuál es la diferencia entre [I worked] y [I was working]?
      - ¿Cuándo uso [were working]?
      - ¿Cómo cuento lo que estaba pasando?
    error:
      text: They was working.
      cause: Con [they] se usa [were].
sentences:
  - I was driving to work. = Estaba manejando al trabajo.
  - What were you doing? = ¿Qué estaba haciendo usted?
  - It happened while we were sleeping. / It happened while we were asleep. = Pasó mientras estábamos durmiendo.
  - The fire started while I was cooking. = El incendio empezó mientras yo estaba cocinando.
  - I want to report an accident. = Quiero reportar un accidente.
  - Did you report it to the police? = ¿Lo denunciaste a la policía?
  - Officer, I need an interpreter. = Oficial, necesito un intérprete.
  - The officer was talking to my wife. / The officer was talking with my wife. = El agente estaba hablando con mi esposa.
  - Someone hit my car. / Someone crashed into my car. = Alguien chocó mi carro.
  - He hit me. = Él me golpeó.
  - The truck was going very fast. = El camión iba muy rápido.
  - The truck didn't stop. = El camión no se detuvo.
  - Who was driving the truck? = ¿Quién estaba manejando el camión?
  - I was crossing the street. = Yo estaba cruzando la calle.
  - The children were waiting to cross. = Los niños estaban esperando para cruzar.
  - Were there any witnesses? / Were there witnesses? = ¿Hubo testigos?
  - The witness saw everything. = El testigo vio todo.
  - My friend is injured. / My friend is hurt. = Mi amigo está herido.
  - Are you injured? / Are you hurt? = ¿Está usted herido?
  - Can you describe the man? = ¿Puede describir al hombre?
  - I described the car to the officer. = Le describí el carro al agente.
  - The man had dark hair. = El hombre tenía el pelo oscuro.
  - I didn't see his hair. = No le vi el pelo a él.
  - She has dark hair. = Ella tiene el pelo oscuro.
  - The street was very dark. = La calle estaba muy oscura.
  - The truck was behind me. = El camión estaba detrás de mí.
  - A man was walking behind us. = Un hombre estaba caminando detrás de nosotros.
  - It happened in front of my house. = Pasó delante de mi casa.
  - The bus stopped in front of me. = El autobús se detuvo delante de mí.
  - I wasn't using my phone. = Yo no estaba usando mi teléfono.
  - The woman was bleeding a lot. = La mujer estaba sangrando mucho.
  - We were eating when the police arrived. = Estábamos comiendo cuando llegó la policía.
about_me:
  - ask: What were you doing an hour ago? = ¿Qué estabas haciendo hace una hora?
    fact: hour-ago
    expects: [activity]
    replies:
      - I was working. = Estaba trabajando.
      - I was cooking. = Estaba cocinando.
    reactions:
      - And now you are learning English! = ¡Y ahora estás aprendiendo inglés!
  - ask: What is in front of your house? = ¿Qué hay delante de tu casa?
    fact: in-front-of-home
    expects: [thing, place]
    replies:
      - A park. = Un parque.
      - There is a store. = Hay una tienda.
    reactions:
      - Now I know your street a little. = Ahora conozco un poco tu calle.
story:
  title: un choque
  lines:
    - Ana | Officer, I want to report an accident. = Oficial, quiero reportar un accidente.
    - John | What happened? = ¿Qué pasó?
    - Ana | I was waiting in front of the school. = Estaba esperando delante de la escuela.
    - Ana | A truck hit my car, and it didn't stop. = Un camión chocó mi carro y no se detuvo.
    - John | Are you injured? = ¿Está herida?
    - Ana | No, I'm fine. = No, estoy bien.
  questions:
    - ask: Where was Ana waiting? = ¿Dónde estaba esperando Ana?
      answers:
        - She was waiting in front of the school.
        - school
    - ask: What hit her car? = ¿Qué chocó su carro?
      answers:
        - A truck hit her car.
        - truck
