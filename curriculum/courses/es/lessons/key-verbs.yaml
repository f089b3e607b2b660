id: key-verbs
title: verbs you need all the time
aim: Let's learn the verbs you need all the time, like know, say and give.
topics: [verbs you need all the time, key verbs, irregular verbs, knowing, saying, giving, verbos irregulares, saber y conocer, verbos básicos]
items:
  - id: saber
    text: saber
    meaning: to know a fact
  - id: conocer
    text: conocer
    meaning: to know a person or place
    other_meanings: [to know a person, to meet]
  - id: decir
    text: decir
    meaning: to say
  - id: dar
    text: dar
    meaning: to give
  - id: poner
    text: poner
    meaning: to put
  - id: traer
    text: traer
    meaning: to bring
  - id: oir
    text: oír
    meaning: to hear
  - id: llevar
    text: llevar
    meaning: to carry
    other_meanings: [to take along, to wear]
  - id: llamar
    text: llamar
    meaning: to call
  - id: usar
    text: usar
    meaning: to use
  - id: escribir
    text: escribir
    meaning: to write
  - id: escuchar
    text: escuchar
    meaning: to listen
  - id: la-verdad
    text: la verdad
    meaning: truth
patterns:
  - id: irregular-i
    title: hago, pongo, salgo
    can: say what you do, bring and know
    explanation: A few common verbs have a special form for I, often ending in G O, like [hago], [pongo], [salgo] and [traigo]. Learn [sé], [doy] and [conozco] with them.
    example: Salgo a las ocho. = I leave at eight.
    questions:
      - Why is it [hago]?
      - Which verbs have a special form for I?
      - How do I say I give?
      - What verb is [salgo] from?
    unlocks: [irregular.present]
  - id: saber-conocer
    title: two ways to know
    can: say what and who you know
    explanation: Use [saber] for facts and for knowing how. Use [conocer] for places and people, with [a] before a person.
    example: Conozco la ciudad. = I know the city.
    questions:
      - Is it [saber] or [conocer]?
      - Why are there two verbs for to know?
      - How do I say I know how to cook?
      - How do I say I know someone?
    error:
      text: Sé la ciudad.
      cause: Knowing a place takes [conocer].
    unlocks: [use-saber, use-conocer]
sentences:
  - ¿Sabes dónde está el banco? = Do you know where the bank is? @saber-conocer
  - No sé cocinar. = I don't know how to cook. @saber-conocer
  - Mi hija sabe leer. = My daughter knows how to read. @saber-conocer
  - Quiero saber qué pasa. = I want to know what's happening. @saber-conocer
  - No conozco esta ciudad. = I don't know this city. @saber-conocer
  - ¿Conoces un restaurante bueno? / ¿Conoces un buen restaurante? = Do you know a good restaurant? @saber-conocer
  - Conozco el mercado, pero no sé cuándo abre. = I know the market, but I don't know when it opens. @saber-conocer
  - ¿Conoces a mi hermana? = Do you know my sister? @saber-conocer
  - ¿Qué dice aquí? = What does it say here?
  - No sé qué decir. = I don't know what to say. @saber-conocer
  - Yo digo que sí. = I say yes.
  - ¿Me das tu número? / ¿Me puedes dar tu número? = Will you give me your number?
  - Te doy cien pesos. = I'll give you a hundred pesos.
  - ¿Dónde pongo la bolsa? = Where do I put the bag?
  - Puedes poner eso aquí. = You can put that here.
  - ¿Me trae la cuenta, por favor? / ¿Me puede traer la cuenta, por favor? = Politely, will you bring me the bill, please?
  - Mañana traigo el dinero. = I'll bring the money tomorrow.
  - No te oigo bien. / No te escucho bien. / No puedo oírte bien. = I can't hear you well.
  - ¿Me oyes? / ¿Me escuchas? = Do you hear me?
  - ¿Qué llevo a la fiesta? = What do I take to the party?
  - No llevo mucho efectivo. = I don't carry much cash.
  - Voy a llamar al banco mañana. = I'm going to call the bank tomorrow.
  - ¿Puedes llamar después? = Can you call afterwards?
  - ¿Puedo usar el baño? = Can I use the bathroom?
  - Uso el español en el trabajo. / Uso español en el trabajo. = I use Spanish at work.
  - ¿Puedes escribir tu nombre aquí? = Can you write your name here?
  - Hablo bien, pero escribo mal. = I speak well, but I write badly.
  - Escucho música todos los días. = I listen to music every day.
  - Mi hijo no me escucha. = My son doesn't listen to me.
  - Te digo la verdad. = I'm telling you the truth.
  - Eso no es verdad. / No es verdad. / Eso no es cierto. = That isn't true.
  - ¿Qué hago ahora? = What do I do now?
  - Salgo del trabajo a las cinco. = I leave work at five.
  - Vengo aquí los viernes. = I come here on Fridays.
  - No veo la estación. = I don't see the station.
  - Los domingos hago pan. = On Sundays I make bread.
about_me:
  - ask: ¿Sabes cocinar? = Do you know how to cook?
    fact: can-cook
    expects: [yes-no]
    replies:
      - Sí, sé cocinar. = Yes, I know how to cook.
      - No, no cocino. = No, I don't cook.
    reactions:
      - ¡Qué bien! Yo llevo el pan. = How nice! I'll bring the bread.
    reactions_to_no:
      - Puedes empezar con una sopa. = You can start with a soup.
  - ask: ¿Conoces México? = Have you been to Mexico?
    fact: knows-mexico
    expects: [yes-no]
    replies:
      - Sí, conozco México. = Yes, I know Mexico.
      - No, pero quiero ir. = No, but I want to go.
    reactions:
      - Es un país muy bonito, ¿verdad? = It's a very pretty country, isn't it?
    reactions_to_no:
      - Es un país muy bonito. Tienes que ir. = It's a very pretty country. You have to go.
story:
  title: a bad line
  lines:
    - Luis | Hola, Ana. ¿Me oyes? = Hello, Ana. Do you hear me?
    - Ana | Sí, te oigo. ¿Sabes dónde es la fiesta? = Yes, I hear you. Do you know where the party is?
    - Luis | En la calle Perú, número veinte. = On Peru Street, number twenty.
    - Ana | No conozco esa calle. ¿Vamos juntos? = I don't know that street. Shall we go together?
    - Luis | Claro. Salgo a las siete. Yo llevo el queso. = Of course. I leave at seven. I'm taking the cheese.
  questions:
    - ask: ¿Ana conoce la calle? = Does Ana know the street?
      answers:
        - No, no conoce la calle.
        - "no"
    - ask: ¿Qué lleva Luis? = What is Luis taking?
      answers:
        - Lleva el queso.
        - queso
