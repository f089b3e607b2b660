id: questions
title: las preguntas
aim: Vamos a preguntar qué, dónde, cuándo y por qué.
topics: [preguntas, preguntar, gustos, questions, asking]
items:
  - id: what
    text: what
    meaning: qué
  - id: where
    text: where
    meaning: dónde
  - id: when
    text: when
    meaning: cuándo
  - id: who
    text: who
    meaning: quién
    note: La [w] no suena, así que empieza con un soplo.
  - id: why
    text: why
    meaning: por qué
  - id: how
    text: how
    meaning: cómo
  - id: like
    text: like
    meaning: gustar
    note: En inglés, quien siente el gusto va primero, así que me gusta es [I like].
  - id: buy
    text: buy
    meaning: comprar
  - id: study
    text: study
    meaning: estudiar
  - id: learn
    text: learn
    meaning: aprender
  - id: cook
    text: cook
    meaning: cocinar
  - id: question
    text: question
    meaning: la pregunta
    other_meanings: [pregunta]
  - id: a-lot
    text: a lot
    meaning: mucho
patterns:
  - id: wh-questions
    title: qué, dónde y cuándo
    unlocks: [wh-question]
    can: pedir la información que necesitas
    explanation: Di primero la palabra que pregunta, como [what] o [where], y sigue con [do you], [can I] o [is].
    example: What do you want? = ¿Qué quieres?
    questions:
      - ¿Cómo pregunto dónde?
      - ¿En qué orden van las palabras?
      - ¿Hace falta [do] después de [what]?
      - ¿Cuándo uso [is] en vez de [do]?
    error:
      text: Where you live?
      cause: Falta [do] antes de [you].
sentences:
  - What do you need? = ¿Qué necesitas?
  - What do you want to eat? = ¿Qué quieres comer?
  - What is this? = ¿Qué es esto?
  - Where do you live? = ¿Dónde vives?
  - Where do you work? = ¿Dónde trabajas?
  - Where is my coffee? = ¿Dónde está mi café?
  - When can you come? = ¿Cuándo puedes venir?
  - When do you need it? = ¿Cuándo lo necesitas?
  - Who is that? = ¿Quién es ese?
  - Who can help me? = ¿Quién puede ayudarme?
  - Why are you sad? = ¿Por qué estás triste?
  - Why do you want to go? = ¿Por qué quieres ir?
  - How is your mother? = ¿Cómo está tu madre?
  - How do you say this in English? = ¿Cómo se dice esto en inglés?
  - How do you spell your name? = ¿Cómo se deletrea tu nombre?
  - I like this soup. = Me gusta esta sopa.
  - I don't like cheese. = No me gusta el queso.
  - What do you like to drink? = ¿Qué te gusta beber?
  - I need to buy eggs. = Necesito comprar huevos.
  - Where can I buy bread? / Where can I buy some bread? = ¿Dónde puedo comprar pan?
  - I work and study. = Trabajo y estudio.
  - When do you study? = ¿Cuándo estudias?
  - I want to learn English. = Quiero aprender inglés.
  - Where can I learn English? = ¿Dónde puedo aprender inglés?
  - Do you like to cook? = ¿Te gusta cocinar?
  - I cook for my family. = Cocino para mi familia.
  - Excuse me, I have a question. = Disculpe, tengo una pregunta.
  - Can you repeat the question? = ¿Puede repetir la pregunta?
  - Do you have any questions? / Do you have a question? = ¿Tiene alguna pregunta?
  - You work a lot. = Trabajas mucho.
  - I like it a lot. / I really like it. / I like it very much. = Me gusta mucho.
  - My children eat a lot. = Mis hijos comen mucho.
about_me:
  - ask: Where do you live? = ¿Dónde vives?
    fact: lives-in
    expects: [place]
    replies:
      - I live in Texas. = Vivo en Texas.
      - In Chicago. = En Chicago.
    reactions:
      - I would like to go! = ¡Me gustaría ir!
  - ask: What do you like to eat? = ¿Qué te gusta comer?
    fact: likes-to-eat
    expects: [thing]
    among: [food, ordering]
    replies:
      - I like chicken. = Me gusta el pollo.
      - Soup and bread. = Sopa y pan.
    reactions:
      - I like that too! = ¡A mí también me gusta eso!
story:
  title: muchas preguntas
  lines:
    - Mary | Where do you work, Luis? = ¿Dónde trabajas, Luis?
    - Luis | In Dallas. I cook, and I like it a lot. = En Dallas. Cocino, y me gusta mucho.
    - Mary | Why do you study English? = ¿Por qué estudias inglés?
    - Luis | Because I want to help my daughter. = Porque quiero ayudar a mi hija.
  questions:
    - ask: Can Luis cook? = ¿Sabe cocinar Luis?
      answers:
        - Yes.
    - ask: Who can Luis help? = ¿A quién puede ayudar Luis?
      answers:
        - The daughter.
        - daughter
