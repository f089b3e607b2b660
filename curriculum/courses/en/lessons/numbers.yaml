id: numbers
title: los números
aim: Vamos a usar los números del cero al diez para pedir y pagar.
topics: [números, contar, cifras, cantidades, precios, plural, numbers, counting]
items:
  - id: zero
    text: zero
    meaning: cero
    example:
      text: Zero degrees.
      meaning: Cero grados.
  - id: one
    text: one
    meaning: uno
    other_meanings: [una, un]
    cue: ¿Qué número viene después de [zero]?
    example:
      text: One, please.
      meaning: Uno, por favor.
  - id: two
    text: two
    meaning: dos
    cue: ¿Qué número viene después de [one]?
    example:
      text: Two, please.
      meaning: Dos, por favor.
  - id: three
    text: three
    meaning: tres
    cue: ¿Qué número viene después de [two]?
    example:
      text: One, two, three.
      meaning: Uno, dos, tres.
    note: Empieza con la punta de la lengua entre los dientes.
  - id: four
    text: four
    meaning: cuatro
    cue: ¿Cuánto es [two] más [two]?
    example:
      text: Four, please.
      meaning: Cuatro, por favor.
  - id: five
    text: five
    meaning: cinco
    cue: ¿Qué número viene después de [four]?
    example:
      text: Five minutes.
      meaning: Cinco minutos.
  - id: six
    text: six
    meaning: seis
    cue: ¿Cuánto es [three] más [three]?
    example:
      text: Six, thank you.
      meaning: Seis, gracias.
  - id: seven
    text: seven
    meaning: siete
    cue: ¿Qué número viene después de [six]?
    example:
      text: Seven days.
      meaning: Siete días.
  - id: eight
    text: eight
    meaning: ocho
    cue: ¿Cuánto es [four] más [four]?
    example:
      text: Eight dollars.
      meaning: Ocho dólares.
  - id: nine
    text: nine
    meaning: nueve
    cue: ¿Qué número viene después de [eight]?
    example:
      text: Seven, eight, nine.
      meaning: Siete, ocho, nueve.
  - id: ten
    text: ten
    meaning: diez
    cue: ¿Cuánto es [five] más [five]?
    example:
      text: Ten minutes.
      meaning: Diez minutos.
  - id: dollar
    text: dollar
    meaning: el dólar
    other_meanings: [dólar]
  - id: minute
    text: minute
    meaning: el minuto
    other_meanings: [minuto]
patterns:
  - id: plurals
    title: el plural
    unlocks: [plural]
    can: pedir más de una cosa
    explanation: Para hablar de varias cosas, añade una ese al final, y pronúnciala bien. [The] no cambia.
    example: Two coffees, please. = Dos cafés, por favor.
    questions:
      - ¿Cómo se forma el plural?
      - ¿Cómo se dice los o las?
      - ¿Se pronuncia la ese final?
      - ¿Los adjetivos llevan plural?
    error:
      text: I want two coffee.
      cause: Con más de uno, añade la ese. Di [coffees].
sentences:
  - I want one, please. = Quiero uno, por favor.
  - Do you want one? = ¿Quieres uno?
  - I need one too. = Yo también necesito uno.
  - Two coffees, please. = Dos cafés, por favor.
  - Do you want one or two? = ¿Quieres uno o dos?
  - I would like two juices. = Quisiera dos jugos.
  - Two coffees and one juice, please. / Two coffees and a juice, please. = Dos cafés y un jugo, por favor.
  - Three coffees with milk, please. = Tres cafés con leche, por favor.
  - I need three, not two. = Necesito tres, no dos.
  - The three coffees are ready. = Los tres cafés están listos.
  - I would like four, please. = Quisiera cuatro, por favor.
  - Four juices and the check, please. = Cuatro jugos y la cuenta, por favor.
  - Five coffees? I need one! = ¿Cinco cafés? ¡Yo necesito uno!
  - Do you need four or five? = ¿Necesitas cuatro o cinco?
  - Good morning, I need six coffees. = Buenos días, necesito seis cafés.
  - Six, zero, two. = Seis, cero, dos.
  - I need seven, please. = Necesito siete, por favor.
  - Seven, zero, seven. = Siete, cero, siete.
  - Do you want six or eight? = ¿Quiere seis u ocho?
  - Eight coffees with milk, please. = Ocho cafés con leche, por favor.
  - I'm sorry, I need nine. = Lo siento, necesito nueve.
  - Ten coffees? Okay! = ¿Diez cafés? ¡De acuerdo!
  - I need a dollar. / I need one dollar. = Necesito un dólar.
  - Five dollars, please. = Cinco dólares, por favor.
  - I need ten dollars. = Necesito diez dólares.
  - The coffee is two dollars. / The coffee costs two dollars. = El café cuesta dos dólares.
  - The juice is three dollars. / The juice costs three dollars. = El jugo cuesta tres dólares.
  - The bread is four dollars. / The bread costs four dollars. = El pan cuesta cuatro dólares.
  - The chicken is nine dollars. / The chicken costs nine dollars. = El pollo cuesta nueve dólares.
  - Do you need five dollars? = ¿Necesitas cinco dólares?
  - Seven dollars with rice. = Siete dólares con arroz.
  - The cheese is six dollars today. / The cheese costs six dollars today. = Hoy el queso cuesta seis dólares.
  - Eight dollars, thank you. = Ocho dólares, gracias.
  - One minute, please. = Un minuto, por favor.
  - I need five minutes. = Necesito cinco minutos.
  - Can you wait two minutes? = ¿Puedes esperar dos minutos?
  - I can wait ten minutes. = Puedo esperar diez minutos.
  - Can I rest five minutes? / Can I rest for five minutes? = ¿Puedo descansar cinco minutos?
  - I can't wait ten minutes. = No puedo esperar diez minutos.
  - I need two minutes, please. = Necesito dos minutos, por favor.
  - I'm not ready, I need three minutes. = No estoy listo, necesito tres minutos.
  - You need to wait seven minutes. = Necesitas esperar siete minutos.
  - I need to rest ten minutes. / I need to rest for ten minutes. = Necesito descansar diez minutos.
  - Can you come here a minute? / Can you come here for a minute? = ¿Puedes venir aquí un minuto?
  - Excuse me, can you wait a minute? / Excuse me, can you wait one minute? = Disculpe, ¿puede esperar un minuto?
about_me:
  - ask: Do you want one coffee or two? = ¿Quieres un café o dos?
    fact: coffees
    expects: [number]
    replies:
      - One, please. = Uno, por favor.
      - Two coffees. = Dos cafés.
    reactions:
      - Okay. I need three! = De acuerdo. ¡Yo necesito tres!
  - ask: Can you rest ten minutes today? = ¿Puedes descansar diez minutos hoy?
    fact: can-rest
    expects: [yes-no]
    replies:
      - Yes, I can. = Sí, puedo.
      - No, I'm busy. = No, estoy ocupado.
    reactions:
      - I want to rest too. = Yo también quiero descansar.
    reactions_to_no:
      - I'm sorry. You're very busy! = Lo siento. ¡Tienes mucho que hacer!
story:
  title: café para la oficina
  lines:
    - Ana | Good morning. Three coffees, please. = Buenos días. Tres cafés, por favor.
    - Tom | The coffee isn't ready. Can you wait five minutes? = El café no está listo. ¿Puede esperar cinco minutos?
    - Ana | Yes. And a juice, please. = Sí. Y un jugo, por favor.
    - Tom | Okay. Nine dollars. = De acuerdo. Nueve dólares.
  questions:
    - ask: Two coffees or three? = ¿Dos cafés o tres?
      answers:
        - Three coffees.
        - three
    - ask: Five dollars or nine? = ¿Cinco dólares o nueve?
      answers:
        - Nine dollars.
        - nine
