id: jobs
title: los oficios
aim: Vamos a decir a qué te dedicas y dónde trabajas.
topics: [oficios, trabajo, profesiones, empleo, a qué te dedicas, jefe, jobs, work, occupations]
after: describing
items:
  - id: what-do-you-do
    text: what do you do?
    meaning: a qué te dedicas
  - id: boss
    text: boss
    meaning: el jefe
    other_meanings: [jefe]
  - id: coworker
    text: coworker
    meaning: el compañero de trabajo
  - id: driver
    text: driver
    meaning: el chofer
    other_meanings: [chofer]
  - id: cashier
    text: cashier
    meaning: el cajero
    other_meanings: [cajero]
  - id: waiter
    text: waiter
    meaning: el mesero
    variants: [server]
    other_meanings: [mesero]
  - id: mechanic
    text: mechanic
    meaning: el mecánico
    other_meanings: [mecánico]
    note: La [ch] suena como una ka.
  - id: construction
    text: construction
    meaning: la construcción
    other_meanings: [construcción]
  - id: factory
    text: factory
    meaning: la fábrica
    other_meanings: [fábrica]
  - id: office
    text: office
    meaning: la oficina
    other_meanings: [oficina]
  - id: company
    text: company
    meaning: la empresa
    other_meanings: [empresa]
  - id: customer
    text: customer
    meaning: el cliente
    other_meanings: [cliente]
  - id: manager
    text: manager
    meaning: el gerente
    other_meanings: [gerente]
    note: La fuerza va en la primera sílaba.
patterns:
  - id: a-job
    title: soy cocinero, con a
    can: decir a qué se dedica cada quien
    explanation: Antes de un oficio siempre va [a] o [an], aunque en español no se diga un.
    example: I'm a driver. = Soy chofer.
    questions:
      - ¿Por qué lleva [a]?
      - ¿Cómo digo mi oficio?
      - ¿Cambia para una mujer?
      - ¿En plural también lleva [a]?
    error:
      text: I am driver.
      cause: Antes del oficio va [a].
sentences:
  - And you, what do you do? = Y tú, ¿a qué te dedicas?
  - Nice to meet you, what do you do? = Mucho gusto, ¿a qué te dedicas?
  - My boss speaks Spanish. = Mi jefe habla español.
  - I need to talk to my boss. / I need to talk with my boss. / I need to speak with my boss. / I need to speak to my boss. = Necesito hablar con mi jefe.
  - Who is the boss here? = ¿Quién es el jefe aquí?
  - This is my coworker, Luis. = Este es mi compañero de trabajo, Luis.
  - My coworkers are very nice. = Mis compañeros de trabajo son muy agradables.
  - I'm a driver. = Soy chofer. @a-job
  - My father is a bus driver. = Mi padre es chofer de autobús. @a-job
  - They need drivers. = Necesitan choferes.
  - My sister is a cashier. = Mi hermana es cajera. @a-job
  - I'm a cashier at a big store. / I'm a cashier in a big store. = Soy cajero en una tienda grande. @a-job
  - He is a waiter on weekends. = Él es mesero los fines de semana. @a-job
  - Where is our waiter? = ¿Dónde está nuestro mesero?
  - Are you a mechanic? = ¿Eres mecánico? @a-job
  - My son wants to be a mechanic. = Mi hijo quiere ser mecánico. @a-job
  - Do you know a good mechanic? = ¿Conoces un buen mecánico?
  - I work in construction. / I work construction. = Trabajo en la construcción.
  - Construction is hard work. / Construction is a hard job. = La construcción es un trabajo duro.
  - My wife works in a factory. / My wife works at a factory. = Mi esposa trabaja en una fábrica.
  - The factory is far from my house. = La fábrica está lejos de mi casa.
  - The office opens at eight. = La oficina abre a las ocho.
  - She doesn't work in an office. = Ella no trabaja en una oficina.
  - I work for a small company. = Trabajo para una empresa pequeña.
  - It's a good company. = Es una buena empresa.
  - This customer has a question. = Este cliente tiene una pregunta.
  - I speak English with the customers. / I speak English to the customers. / I speak English with customers. = Hablo inglés con los clientes.
  - There are five customers here. = Hay cinco clientes aquí.
  - Is the manager here? / Is the manager in? / Is the manager there? = ¿Está el gerente?
  - I want to be a manager. = Quiero ser gerente. @a-job
  - She is an office manager. = Ella es gerente de oficina. @a-job
  - I'm not a manager, I'm a cashier. = No soy gerente, soy cajero. @a-job
about_me:
  - ask: Where do you work? = ¿Dónde trabajas?
    fact: workplace
    expects: [place]
    among: [jobs, town]
    replies:
      - I work in a factory. = Trabajo en una fábrica.
      - At home. = En casa.
    reactions:
      - I work here, with you! = ¡Yo trabajo aquí, contigo!
  - ask: Do you speak English at work? = ¿Hablas inglés en el trabajo?
    fact: english-at-work
    expects: [yes-no]
    replies:
      - Yes, with my boss. = Sí, con mi jefe.
      - No, we speak Spanish. = No, hablamos español.
    reactions:
      - Good! You can learn every day. = ¡Bien! Puedes aprender todos los días.
    reactions_to_no:
      - You can speak English with me! = ¡Puedes hablar inglés conmigo!
story:
  title: se busca mecánico
  lines:
    - Mary | What do you do, Carlos? = ¿A qué te dedicas, Carlos?
    - Carlos | I'm a mechanic, but now I work in a factory. = Soy mecánico, pero ahora trabajo en una fábrica.
    - Mary | My company needs a mechanic. We have twenty buses. = Mi empresa necesita un mecánico. Tenemos veinte autobuses.
    - Carlos | Can I talk to the manager? = ¿Puedo hablar con el gerente?
    - Mary | Of course. I'm the manager! = Por supuesto. ¡Yo soy la gerente!
  questions:
    - ask: Where does Carlos work now? = ¿Dónde trabaja Carlos ahora?
      answers:
        - He works in a factory.
        - factory
    - ask: Who is the manager? = ¿Quién es la gerente?
      answers:
        - Mary is the manager.
        - Mary
