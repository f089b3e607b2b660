id: community
title: your community
aim: Let's learn to talk about the news, and life in your community.
topics: [your community, community, news, politics, government, voting, customs, comunidad, noticias]
items:
  - id: el-gobierno
    text: el gobierno
    meaning: government
  - id: la-ley
    text: la ley
    meaning: law
  - id: votar
    text: votar
    meaning: to vote
  - id: el-presidente
    text: el presidente
    meaning: president
    variants: [la presidenta]
  - id: el-periodico
    text: el periódico
    meaning: newspaper
    variants: [el diario]
  - id: la-comunidad
    text: la comunidad
    meaning: community
  - id: publico
    text: público
    meaning: public
    kind: adjective
  - id: pobre
    text: pobre
    meaning: poor
    kind: adjective
  - id: la-paz
    text: la paz
    meaning: peace
  - id: la-guerra
    text: la guerra
    meaning: war
  - id: la-frontera
    text: la frontera
    meaning: border
  - id: la-mayoria
    text: la mayoría
    meaning: majority
  - id: la-costumbre
    text: la costumbre
    meaning: custom
  - id: la-situacion
    text: la situación
    meaning: situation
sentences:
  - Mi hermana trabaja para el gobierno. = My sister works for the government.
  - El gobierno va a construir un hospital. = The government is going to build a hospital.
  - ¿Qué dice la ley? = What does the law say?
  - La ley cambió el año pasado. = The law changed last year.
  - ¿Ya votaste? = Have you voted yet?
  - ¿Dónde tengo que votar? = Where do I have to vote?
  - Todavía no sé por quién votar. = I don't know who to vote for yet.
  - El presidente hablará esta noche. / El presidente va a hablar esta noche. = The president will speak tonight.
  - Este año elegimos presidente. = This year we elect a president.
  - Lo leí en el periódico. = I read it in the newspaper.
  - Mi padre compra el periódico todos los días. = My father buys the newspaper every day.
  - Quiero ayudar a mi comunidad. = I want to help my community.
  - Es una comunidad pequeña y tranquila. = It's a small, quiet community.
  - Mis hijos van a una escuela pública. = My children go to a public school.
  - ¿Hay un baño público cerca? = Is there a public restroom nearby?
  - No me gusta hablar en público. = I don't like speaking in public.
  - Mis abuelos eran muy pobres. = My grandparents were very poor.
  - La iglesia ayuda a las familias pobres. = The church helps poor families.
  - Solo queremos vivir en paz. = We only want to live in peace.
  - Déjame en paz. = To a friend, leave me alone.
  - La guerra duró diez años. = The war lasted ten years.
  - Dejaron su país por la guerra. = They left their country because of the war.
  - Vivimos cerca de la frontera. = We live near the border.
  - Cruzamos la frontera en autobús. = We crossed the border by bus.
  - La mayoría de mis vecinos habla español. / La mayoría de mis vecinos hablan español. = Most of my neighbors speak Spanish.
  - La mayoría está de acuerdo. = The majority agrees.
  - Es una costumbre de mi país. = It's a custom from my country.
  - Aquí las costumbres son diferentes. = The customs are different here.
  - Tengo la costumbre de cenar temprano. / Acostumbro cenar temprano. = I'm in the habit of eating dinner early.
  - Es una situación difícil. = It's a difficult situation.
  - La situación ha mejorado mucho. = The situation has improved a lot.
  - ¿Qué harías en mi situación? = What would you do in my situation?
  - ¿Viste las noticias anoche? = Did you see the news last night?
  - Los vecinos se ayudan mucho. = The neighbors help each other a lot.
  - Necesitamos más parques en el barrio. = We need more parks in the neighborhood.
  - Todos tienen que seguir la ley. / Todos tienen que cumplir la ley. / Todos tienen que respetar la ley. = Everyone has to follow the law.
about_me:
  - ask: ¿Lees el periódico? = Do you read the newspaper?
    fact: reads-newspaper
    expects: [yes-no]
    replies:
      - Sí, por internet. = Yes, online.
      - No, casi nunca. = No, hardly ever.
    reactions:
      - Podrías leer uno en español. = You could read one in Spanish.
    reactions_to_no:
      - Hay muchas malas noticias. = There's a lot of bad news.
  - ask: ¿Conoces a la mayoría de tus vecinos? = Do you know most of your neighbors?
    fact: knows-neighbors
    expects: [yes-no]
    replies:
      - Sí, a casi todos. = Yes, almost all of them.
      - No, a muy pocos. = No, very few.
    reactions:
      - ¡Qué buena comunidad! = What a good community!
    reactions_to_no:
      - Le pasa a mucha gente. = That happens to a lot of people.
story:
  title: the library
  lines:
    - Marta | El periódico dice que el gobierno quiere cerrar la biblioteca. = The newspaper says the government wants to close the library.
    - Pedro | ¡Pero es la biblioteca de toda la comunidad! = But it's the whole community's library!
    - Marta | La mayoría no está de acuerdo. = The majority doesn't agree.
    - Pedro | ¿Qué podemos hacer? = What can we do?
    - Marta | Hay una reunión pública el jueves, y vamos a votar. = There's a public meeting on Thursday, and we're going to vote.
  questions:
    - ask: ¿Qué quiere cerrar el gobierno? = What does the government want to close?
      answers:
        - Quiere cerrar la biblioteca.
        - biblioteca
    - ask: ¿Cuándo es la reunión? = When is the meeting?
      answers:
        - Es el jueves.
        - jueves
