id: describing
title: describir cosas
aim: Vamos a decir cómo son las cosas y las personas.
topics: [describir, adjetivos, cómo es, cualidades, bueno y malo, describing, adjectives]
items:
  - id: good
    text: good
    meaning: bueno
    kind: adjective
  - id: bad
    text: bad
    meaning: malo
    kind: adjective
  - id: big
    text: big
    meaning: grande
    kind: adjective
    note: La i es corta, y la [g] final se oye.
  - id: new
    text: new
    meaning: nuevo
    kind: adjective
  - id: easy
    text: easy
    meaning: fácil
    kind: adjective
  - id: hard
    text: hard
    meaning: difícil
    kind: adjective
    variants: [difficult]
  - id: nice
    text: nice
    meaning: agradable
    kind: adjective
  - id: beautiful
    text: beautiful
    meaning: bonito
    kind: adjective
    variants: [pretty]
  - id: important
    text: important
    meaning: importante
    kind: adjective
  - id: fast
    text: fast
    meaning: rápido
    kind: adjective
  - id: house
    text: house
    meaning: la casa
    other_meanings: [casa]
  - id: job
    text: job
    meaning: el empleo
    other_meanings: [empleo, el trabajo, trabajo]
    note: Empieza con un sonido fuerte, parecido a la che pero con voz.
  - id: thing
    text: thing
    meaning: la cosa
    other_meanings: [cosa]
  - id: dog
    text: dog
    meaning: el perro
    other_meanings: [perro]
patterns:
  - id: adjective-first
    title: el adjetivo va primero
    unlocks: [noun-adjective]
    can: describir lo que tienes y lo que buscas
    explanation: La palabra que describe va antes de la cosa, y no cambia en plural ni en femenino.
    example: I want a small car. = Quiero un carro pequeño.
    questions:
      - ¿Dónde va el adjetivo?
      - ¿Los adjetivos tienen plural?
      - ¿Cambian en femenino?
      - ¿Dónde pongo [very]?
    error:
      text: I want a car small.
      cause: La palabra que describe va antes de la cosa.
sentences:
  - This soup is very good. = Esta sopa está muy buena.
  - You're a good friend. = Eres un buen amigo.
  - That is a good question. = Esa es una buena pregunta.
  - My English isn't bad. = Mi inglés no es malo.
  - Today is a bad day. = Hoy es un mal día.
  - I have a big family. / I have a large family. = Tengo una familia grande.
  - We live in a big city. / We live in a large city. = Vivimos en una ciudad grande.
  - I need a new phone. = Necesito un teléfono nuevo.
  - I'm new here. = Soy nuevo aquí.
  - This is my new address. = Esta es mi nueva dirección.
  - It's very easy. = Es muy fácil.
  - My last name is easy to spell. = Mi apellido es fácil de deletrear.
  - English isn't very hard. = El inglés no es muy difícil.
  - It's hard to work at night. = Es difícil trabajar de noche.
  - We have nice neighbors. = Tenemos vecinos agradables.
  - Your mother is very nice. = Tu madre es muy agradable.
  - It's a beautiful day. / It's a nice day. = Es un día bonito.
  - You have a beautiful name. = Tienes un nombre bonito.
  - I have an important question. = Tengo una pregunta importante.
  - This is important for my family. / This is important to my family. = Esto es importante para mi familia.
  - The bus isn't very fast. = El autobús no es muy rápido.
  - You speak very fast. / You talk very fast. = Hablas muy rápido.
  - They have a beautiful house. = Ellos tienen una casa bonita.
  - We want to buy a small house. = Queremos comprar una casa pequeña.
  - I have a new job. = Tengo un trabajo nuevo.
  - Do you like your job? / Do you like your work? = ¿Te gusta tu trabajo?
  - It isn't an easy job. = No es un trabajo fácil.
  - I need to buy some things. / I need to buy a few things. = Necesito comprar algunas cosas.
  - Where are my things? = ¿Dónde están mis cosas?
  - My neighbor has a big dog. / My neighbor has a large dog. = Mi vecino tiene un perro grande.
  - Is this your dog? = ¿Este es tu perro?
  - Our dog is very old. = Nuestro perro es muy viejo.
about_me:
  - ask: Is your family big or small? = ¿Tu familia es grande o pequeña?
    fact: family-size
    expects: [quality]
    among: [big, small, large]
    replies:
      - It's very big. = Es muy grande.
      - I have a small family. = Tengo una familia pequeña.
    reactions:
      - Family is important. = La familia es importante.
  - ask: Do you have a dog? = ¿Tienes perro?
    fact: has-dog
    expects: [yes-no]
    replies:
      - Yes, I have a small dog. = Sí, tengo un perro pequeño.
      - No, I don't. = No, no tengo.
    reactions:
      - Dogs are good friends! = ¡Los perros son buenos amigos!
    reactions_to_no:
      - I don't have a dog, but I want one. = Yo no tengo perro, pero quiero uno.
story:
  title: la casa nueva
  lines:
    - Tom | Do you like your new house? = ¿Te gusta tu casa nueva?
    - Rosa | Yes. It's small, but it's beautiful. = Sí. Es pequeña, pero es bonita.
    - Tom | And the neighbors? = ¿Y los vecinos?
    - Rosa | They are nice, but they have a big dog. It doesn't sleep at night! = Son agradables, pero tienen un perro grande. ¡No duerme de noche!
  questions:
    - ask: Is the house big or small? = ¿La casa es grande o pequeña?
      answers:
        - It's small.
        - small
    - ask: What do the neighbors have? = ¿Qué tienen los vecinos?
      answers:
        - They have a big dog.
        - dog
