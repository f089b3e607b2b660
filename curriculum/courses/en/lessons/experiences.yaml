id: experiences
title: lo que has hecho
aim: Vas a contar lo que has hecho y cuánto tiempo llevas haciéndolo.
topics: [experiencias, viajes, lo que has hecho, presente perfecto, desde cuándo, present perfect, experiences]
items:
  - id: ever
    text: ever
    meaning: alguna vez
  - id: already
    text: already
    meaning: ya
  - id: yet
    text: yet
    meaning: aún, en preguntas y negaciones
    other_meanings: [aún]
  - id: just
    text: just
    meaning: apenas, recién
    other_meanings: [apenas]
  - id: place
    text: place
    meaning: el lugar
    other_meanings: [lugar]
  - id: state
    text: state
    meaning: el estado
    other_meanings: [estado]
  - id: world
    text: world
    meaning: el mundo
    other_meanings: [mundo]
  - id: mountain
    text: mountain
    meaning: la montaña
    other_meanings: [montaña]
  - id: ocean
    text: ocean
    meaning: el océano
    other_meanings: [océano]
  - id: fly
    text: fly
    meaning: volar
  - id: trip
    text: trip
    meaning: el viaje
    other_meanings: [viaje]
  - id: lately
    text: lately
    meaning: últimamente
  - id: almost
    text: almost
    meaning: casi
patterns:
  - id: perfect
    title: he hecho
    unlocks: [perfect, participle, irregular.participle]
    can: contar lo que has hecho alguna vez
    explanation: He trabajado es [I have worked], y con él o ella se usa [has]. Algunos verbos tienen una forma especial, como [been] para estado y [seen] para visto.
    example: I have worked here. = He trabajado aquí.
    questions:
      - ¿Cómo digo he hecho algo?
      - ¿Qué significa [have you ever]?
      - ¿Qué significa [been]?
      - ¿Cómo se forma el presente perfecto?
    error:
      text: I have see that movie.
      cause: Después de [have], visto se dice [seen].
  - id: for-since
    title: desde y desde hace
    words: [since]
    can: decir cuánto tiempo llevas en un lugar
    explanation: Para algo que sigue hasta hoy, di [I have lived] o [I have worked]. Usa [for] con la cantidad de tiempo, y [since] con el momento en que empezó.
    example: I have lived here for two years. = Vivo aquí desde hace dos años.
    questions:
      - ¿Cuál es la diferencia entre [for] y [since]?
      - ¿Cómo se dice desde hace?
      - ¿Cómo digo llevo dos años aquí?
      - ¿Cuándo se usa [since]?
    error:
      text: I have lived here since two years.
      cause: Con una cantidad de tiempo se usa [for].
sentences:
  - Have you ever worked in a restaurant? / Have you ever worked at a restaurant? = ¿Alguna vez has trabajado en un restaurante?
  - Have you ever been to Chicago? / Have you ever been in Chicago? = ¿Alguna vez has estado en Chicago?
  - I have never seen snow. = Nunca he visto nieve.
  - I have already eaten. / I already ate. = Ya he comido.
  - We have already paid the rent. / We already paid the rent. = Ya hemos pagado la renta.
  - I haven't finished yet. / I'm not finished yet. / I'm not done yet. = Aún no he terminado.
  - The bus hasn't arrived yet. / The bus hasn't come yet. = El autobús aún no ha llegado.
  - She has just left. / She just left. = Ella acaba de irse.
  - I just got home. / I have just arrived home. = Acabo de llegar a casa.
  - I have never been to that place. = Nunca he estado en ese lugar.
  - This is my favorite place. = Este es mi lugar favorito.
  - I have lived in three states. = He vivido en tres estados.
  - How many states have you visited? = ¿Cuántos estados has visitado?
  - I want to see the world. = Quiero ver el mundo.
  - The world has changed a lot. = El mundo ha cambiado mucho.
  - Have you been to the mountains? = ¿Has estado en las montañas?
  - We live near the mountains. = Vivimos cerca de las montañas.
  - My son has never seen the ocean. = Mi hijo nunca ha visto el océano.
  - I have never flown. = Nunca he volado.
  - We are going to fly to Texas. = Vamos a volar a Texas.
  - How was your trip? = ¿Cómo estuvo tu viaje?
  - We haven't paid for the trip yet. = Aún no hemos pagado el viaje.
  - I have been very busy lately. = He estado muy ocupado últimamente.
  - Have you seen Ana lately? = ¿Has visto a Ana últimamente?
  - I have almost finished. / I'm almost finished. / I'm almost done. = Casi he terminado.
  - I have lived here for five years. / I have been living here for five years. = Vivo aquí desde hace cinco años. @for-since
  - I have worked here since March. / I have been working here since March. = Trabajo aquí desde marzo. @for-since
  - He has been sick since Monday. = Él está enfermo desde el lunes. @for-since
  - We have been married for almost ten years. = Llevamos casi diez años casados. @for-since
  - I haven't eaten since this morning. = No he comido desde esta mañana. @for-since
  - I have had this cough for a week. = Tengo esta tos desde hace una semana. @for-since
  - We haven't seen the ocean since July. = No hemos visto el océano desde julio. @for-since
about_me:
  - ask: Have you ever seen the ocean? = ¿Alguna vez has visto el océano?
    fact: seen-ocean
    expects: [yes-no]
    replies:
      - Yes, I have. = Sí.
      - No, not yet. = No, aún no.
    reactions:
      - It's beautiful! = ¡Es hermoso!
    reactions_to_no:
      - Maybe someday! = ¡Tal vez algún día!
  - ask: What place would you like to visit? = ¿Qué lugar te gustaría visitar?
    fact: place-to-visit
    expects: [place, name]
    replies:
      - The mountains. = Las montañas.
      - I would like to visit Chicago. = Me gustaría visitar Chicago.
    reactions:
      - That sounds good! = ¡Suena bien!
story:
  title: el primer viaje
  lines:
    - Tom | How long have you lived here, Ana? = ¿Cuánto tiempo llevas viviendo aquí, Ana?
    - Ana | For almost six years. = Casi seis años.
    - Tom | Have you ever been to the mountains? = ¿Alguna vez has ido a las montañas?
    - Ana | Not yet, but we are going in December. = Aún no, pero vamos en diciembre.
    - Ana | My children have never seen snow. = Mis hijos nunca han visto nieve.
  questions:
    - ask: How long has Ana lived here? = ¿Cuánto tiempo lleva Ana viviendo aquí?
      answers:
        - She has lived here for almost six years.
        - six years
        - six
    - ask: Where is Ana going in December? = ¿Adónde va Ana en diciembre?
      answers:
        - She is going to the mountains.
        - mountains
