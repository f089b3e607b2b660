id: sightseeing
title: sightseeing
aim: Let's learn to see the sights in a new city.
topics: [sightseeing, tourism, tours, museums, tickets, turismo, excursiones]
after: outings
items:
  - id: la-plaza
    text: la plaza
    meaning: town square
  - id: la-catedral
    text: la catedral
    meaning: cathedral
  - id: la-entrada
    text: la entrada
    meaning: admission ticket
  - id: el-guia
    text: el guía
    meaning: tour guide
    variants: [la guía]
  - id: el-turista
    text: el turista
    meaning: tourist
    variants: [la turista]
  - id: la-excursion
    text: la excursión
    meaning: day trip
  - id: antiguo
    text: antiguo
    meaning: ancient
    kind: adjective
  - id: moderno
    text: moderno
    meaning: modern
    kind: adjective
  - id: la-vista
    text: la vista
    meaning: view
  - id: reservar
    text: reservar
    meaning: to book
    other_meanings: [to reserve]
  - id: tipico
    text: típico
    meaning: typical
    kind: adjective
  - id: vale-la-pena
    text: vale la pena
    meaning: it's worth it
  - id: hermoso
    text: hermoso
    meaning: beautiful
    kind: adjective
sentences:
  - ¿Cómo llego a la plaza? = How do I get to the square?
  - Esta noche hay música en la plaza. = There's music in the square tonight.
  - El hotel está cerca de la plaza. = The hotel is near the square.
  - ¿A qué hora abre la catedral? = What time does the cathedral open?
  - Ayer visitamos la catedral. = We visited the cathedral yesterday.
  - ¿Cuánto cuesta la entrada? = How much is admission?
  - Dos entradas para el museo, por favor. / Dos boletos para el museo, por favor. = Two tickets for the museum, please.
  - Ya compré las entradas. = I already bought the admission tickets.
  - ¿El guía habla inglés? = Does the guide speak English?
  - El guía nos mostró la ciudad. = The guide showed us the city.
  - En verano hay muchos turistas. = There are a lot of tourists in the summer.
  - No soy de aquí, soy turista. = I'm not from here, I'm a tourist.
  - ¿A qué hora empieza la excursión? = What time does the day trip start?
  - Mañana vamos a hacer una excursión. = Tomorrow we're going to take a day trip.
  - La excursión fue muy interesante. = The day trip was very interesting.
  - Es una ciudad muy antigua. / Es una ciudad muy vieja. = It's a very old city.
  - Me encantan las iglesias antiguas. / Me encantan las iglesias viejas. = I love old churches.
  - El museo es grande y moderno. = The museum is big and modern.
  - ¿Prefieres un hotel moderno o antiguo? = Do you prefer a modern or an old hotel?
  - Quisiera una habitación con vista. = I'd like a room with a view.
  - La vista es muy bonita por la noche. = The view is very pretty at night.
  - ¿Tengo que reservar? = Do I have to book?
  - Quisiera reservar la excursión del sábado. = I'd like to book Saturday's day trip.
  - Reservé una mesa para las ocho. = I booked a table for eight o'clock.
  - Quiero comer algo típico de aquí. = I want to eat something typical of here.
  - Este es un desayuno típico de aquí. = This is a typical breakfast from here.
  - Es caro, pero vale la pena. = It's expensive, but it's worth it.
  - ¿Vale la pena visitar el museo? = Is it worth visiting the museum?
  - No vale la pena esperar. = It's not worth waiting.
  - Tu país es hermoso. = Your country is beautiful.
  - Fuimos a una playa hermosa. = We went to a beautiful beach.
  - La catedral tiene unas ventanas hermosas. = The cathedral has some beautiful windows.
  - ¿Qué podemos ver en un día? = What can we see in one day?
  - ¿Podemos entrar con el perro? = Can we go in with the dog?
  - ¿Está incluido el almuerzo? = Is lunch included?
  - Ayer caminamos todo el día. = We walked all day yesterday.
about_me:
  - ask: ¿Hay muchos turistas en tu ciudad? = Are there a lot of tourists in your city?
    fact: tourists-at-home
    expects: [yes-no]
    replies:
      - Sí, en verano. = Yes, in the summer.
      - No, es muy pequeña. = No, it's very small.
    reactions:
      - ¡Tú puedes ser mi guía! = You can be my guide!
    reactions_to_no:
      - Me gustan las ciudades tranquilas. = I like quiet cities.
  - ask: ¿Qué vale la pena visitar en tu ciudad? = What is worth visiting in your city?
    fact: worth-visiting
    expects: [place, thing]
    replies:
      - El museo. = The museum.
      - La playa. = The beach.
    reactions:
      - ¡Tengo que ir! = I have to go!
story:
  title: one day in town
  lines:
    - Sam | Solo tengo un día. ¿Qué puedo visitar? = I only have one day. What can I visit?
    - Elena | La catedral. Está en la plaza y es muy antigua. = The cathedral. It's in the square and it's very old.
    - Sam | ¿Cuánto cuesta la entrada? = How much is admission?
    - Elena | Cincuenta pesos, con guía. = Fifty pesos, with a guide.
    - Elena | Vale la pena. La vista es hermosa. = It's worth it. The view is beautiful.
  questions:
    - ask: ¿Dónde está la catedral? = Where is the cathedral?
      answers:
        - Está en la plaza.
        - plaza
    - ask: ¿Cuánto cuesta la entrada? = How much is admission?
      answers:
        - Cuesta cincuenta pesos.
        - cincuenta
