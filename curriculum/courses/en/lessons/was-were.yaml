id: was-were
title: dónde estabas
aim: Vamos a decir dónde estabas y cómo te fue.
topics: [pasado, dónde estabas, ayer, era y estaba, dónde naciste, past]
items:
  - id: yesterday
    text: yesterday
    meaning: ayer
    kind: word
  - id: last
    text: last
    meaning: pasado o último
    other_meanings: [pasado, último]
  - id: ago
    text: ago
    meaning: hace, tiempo atrás
    other_meanings: [hace]
  - id: born
    text: born
    meaning: nacido
    note: Nací se dice [I was born].
  - id: month
    text: month
    meaning: el mes
    other_meanings: [mes]
  - id: fun
    text: fun
    meaning: divertido
    kind: adjective
  - id: great
    text: great
    meaning: genial
    kind: adjective
  - id: boring
    text: boring
    meaning: aburrido
    kind: adjective
  - id: worried
    text: worried
    meaning: preocupado
    kind: adjective
  - id: angry
    text: angry
    meaning: enojado
    kind: adjective
    variants: [mad]
    note: Empieza con a, sin soplo, así que no la confundas con [hungry].
  - id: nervous
    text: nervous
    meaning: nervioso
    kind: adjective
  - id: alone
    text: alone
    meaning: solo, sin compañía
    other_meanings: [solo]
  - id: really
    text: really
    meaning: de verdad
patterns:
  - id: was-were
    title: era y estaba
    unlocks: [be.past, be.past.pl]
    can: decir dónde estabas y cómo estuvo algo
    explanation: '[Was] es el pasado de [am] y de [is]. [Were] es el pasado de [are]. Sirven para era, fue, estaba y estuvo.'
    example: I was at home. = Estaba en casa.
    questions:
      - ¿Cómo se dice estaba?
      - ¿Es [was] o [were]?
      - ¿Cómo digo no estaba?
      - ¿Cómo pregunto en pasado con [were]?
    error:
      text: They was here.
      cause: Con [you], [we] y [they] se dice [were].
sentences:
  - I was sick yesterday. = Ayer estuve enfermo.
  - Where were you yesterday? = ¿Dónde estuviste ayer?
  - The bus was late yesterday. / The bus came late yesterday. / The bus arrived late yesterday. = Ayer el autobús llegó tarde.
  - We were at home last night. / We were home last night. / Last night we were at home. = Anoche estuvimos en casa.
  - I was very busy last week. = Estuve muy ocupado la semana pasada.
  - Is this the last bus? = ¿Este es el último autobús?
  - She was here an hour ago. = Ella estuvo aquí hace una hora.
  - That was two years ago. = Eso fue hace dos años.
  - I was born in Mexico. = Nací en México.
  - Where were you born? = ¿Dónde naciste?
  - My children were born here. = Mis hijos nacieron aquí.
  - We were in Texas last month. = Estuvimos en Texas el mes pasado.
  - The baby was born three months ago. = El bebé nació hace tres meses.
  - The party was fun. = La fiesta estuvo divertida.
  - It's fun to learn. / Learning is fun. = Es divertido aprender.
  - Dinner was great, thank you. = La cena estuvo genial, gracias.
  - That is a great idea. = Esa es una idea genial.
  - The movie was boring. = La película estuvo aburrida.
  - My job isn't boring. = Mi trabajo no es aburrido.
  - We were worried about you. = Estábamos preocupados por ti.
  - My mother is a little worried. = Mi madre está un poco preocupada.
  - I wasn't angry, I was tired. = No estaba enojado, estaba cansado.
  - Why was he angry? / Why was he upset? = ¿Por qué estaba enojado él?
  - Were you nervous? = ¿Estabas nervioso?
  - I'm nervous when I speak English. / I get nervous when I speak English. = Me pongo nervioso cuando hablo inglés.
  - The children weren't alone. = Los niños no estaban solos.
  - My father lives alone. = Mi padre vive solo.
  - It was really good. / It was very good. / It was very, very good. = Estuvo muy, muy bueno.
  - I really like this city. = De verdad me gusta esta ciudad.
  - Were you really there? = ¿De verdad estabas allí?
  - How was your weekend? = ¿Cómo estuvo tu fin de semana?
  - There were a lot of people. = Había mucha gente.
about_me:
  - ask: Where were you born? = ¿Dónde naciste?
    fact: born-in
    expects: [place]
    replies:
      - I was born in Mexico. = Nací en México.
      - In Lima. = En Lima.
    reactions:
      - Really? I would like to visit. = ¿De verdad? Me gustaría ir de visita.
  - ask: How was your day yesterday? = ¿Cómo estuvo tu día ayer?
    fact: yesterday-was
    expects: [quality]
    replies:
      - It was great. = Estuvo genial.
      - A little boring. = Un poco aburrido.
    reactions:
      - Thank you for telling me. = Gracias por contarme.
story:
  title: dónde estabas anoche
  lines:
    - Mary | Where were you last night? I was worried. = ¿Dónde estabas anoche? Estaba preocupada.
    - Luis | I'm sorry. I was with my sister. = Lo siento. Estaba con mi hermana.
    - Mary | Was she sick? = ¿Estaba enferma?
    - Luis | No, her baby was born at eleven! It's a girl. = No, ¡su bebé nació a las once! Es niña.
    - Mary | Really? That's great! = ¿De verdad? ¡Qué bien!
  questions:
    - ask: Who was Luis with? = ¿Con quién estaba Luis?
      answers:
        - He was with his sister.
        - sister
    - ask: Is the baby a boy or a girl? = ¿El bebé es niño o niña?
      answers:
        - It's a girl.
        - girl
