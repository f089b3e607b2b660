id: feelings-more
title: how things make you feel
aim: Let's learn to talk about excitement, stress and other strong feelings.
topics: [how things make you feel, emotions, feelings, stress, excitement, embarrassment, emociones, sentimientos]
items:
  - id: emocionado
    text: emocionado
    meaning: excited
    kind: adjective
  - id: sorprendido
    text: sorprendido
    meaning: surprised
    kind: adjective
  - id: agradable
    text: agradable
    meaning: pleasant
    kind: adjective
  - id: horrible
    text: horrible
    meaning: awful
    kind: adjective
  - id: la-verguenza
    text: la vergüenza
    meaning: embarrassment
  - id: la-alegria
    text: la alegría
    meaning: joy
  - id: el-estres
    text: el estrés
    meaning: stress
  - id: relajarse
    text: relajarse
    meaning: to relax
  - id: acostumbrarse
    text: acostumbrarse
    meaning: to get used to it
  - id: odiar
    text: odiar
    meaning: to hate
  - id: sonyar
    text: soñar
    meaning: to dream
  - id: la-paciencia
    text: la paciencia
    meaning: patience
  - id: gracioso
    text: gracioso
    meaning: funny
    kind: adjective
    variants: [chistoso]
sentences:
  - Estoy muy emocionado por el viaje. = I'm very excited about the trip.
  - Los niños están tan emocionados que no duermen. = The children are so excited that they aren't sleeping.
  - ¿Estás emocionado o nervioso? = Are you excited or nervous?
  - Pareces sorprendido. = You seem surprised.
  - Todos estábamos muy sorprendidos. = We were all very surprised.
  - Fue una tarde muy agradable. = It was a very pleasant afternoon.
  - Es agradable hablar contigo. = It's nice to talk with you.
  - ¡Qué sorpresa tan agradable! / ¡Qué agradable sorpresa! = What a pleasant surprise!
  - Tuve un día horrible. = I had an awful day.
  - El tráfico estaba horrible. = The traffic was awful.
  - ¡Qué vergüenza, olvidé su nombre! = How embarrassing, I forgot her name!
  - Me da vergüenza hablar en público. / Me da pena hablar en público. / Tengo vergüenza de hablar en público. = I'm embarrassed to speak in public.
  - No tengas vergüenza de preguntar. = To a friend, don't be embarrassed to ask.
  - ¡Qué alegría verte! = What a joy to see you!
  - Mi madre lloró de alegría. = My mother cried with joy.
  - Tengo mucho estrés en el trabajo. = I have a lot of stress at work.
  - El ejercicio ayuda con el estrés. = Exercise helps with stress.
  - Necesito relajarme un poco. = I need to relax a little.
  - Relájate, todo está bien. = To a friend, relax, everything is fine.
  - ¿Qué haces para relajarte? = What do you do to relax?
  - Ya me acostumbré al frío. = I've already gotten used to the cold.
  - Pronto te vas a acostumbrar. / Pronto te acostumbrarás. = You're going to get used to it soon.
  - No me acostumbro a levantarme temprano. / No puedo acostumbrarme a levantarme temprano. = I can't get used to getting up early.
  - Odio llegar tarde. = I hate being late.
  - De niño odiaba las verduras. = As a child I used to hate vegetables.
  - Anoche soñé contigo. = I dreamed about you last night.
  - Sueño con tener una casa en el campo. = I dream of having a house in the country.
  - ¿Alguna vez has soñado en español? = Have you ever dreamed in Spanish?
  - Gracias por tu paciencia. = Thanks for your patience.
  - Ten un poco de paciencia. = To a friend, have a little patience.
  - Estoy perdiendo la paciencia. = I'm losing my patience.
  - Tu hermano es muy gracioso. = Your brother is very funny.
  - No me parece gracioso. / No lo encuentro gracioso. = I don't find it funny.
  - Nos contó una historia muy graciosa. = He told us a very funny story.
  - Me pongo nervioso antes de volar. = I get nervous before flying.
  - Espero que te sientas mejor. = I hope you feel better.
about_me:
  - ask: ¿Qué haces para relajarte? = What do you do to relax?
    fact: relaxes-by
    expects: [activity]
    replies:
      - Escucho música. = I listen to music.
      - Caminar. = Walk.
    reactions:
      - Es una buena manera de olvidar el estrés. = It's a good way to forget stress.
  - ask: ¿Quién es la persona más graciosa que conoces? = Who is the funniest person you know?
    fact: funniest-person
    expects: [person]
    replies:
      - Mi hermano. = My brother.
      - Es mi tía. = It's my aunt.
    reactions:
      - Reírse es bueno para la salud. = Laughing is good for your health.
story:
  title: the first day
  lines:
    - Marta | ¿Cómo te fue en tu nuevo trabajo? = How did it go at your new job?
    - Carlos | Horrible. Estaba tan emocionado que no dormí. = Awful. I was so excited that I didn't sleep.
    - Carlos | Y llegué con un zapato negro y otro azul. ¡Qué vergüenza! = And I arrived with one black shoe and one blue. How embarrassing!
    - Marta | ¿Y qué dijo tu jefe? = And what did your boss say?
    - Carlos | Le pareció gracioso. Es un hombre muy agradable. = He thought it was funny. He's a very pleasant man.
  questions:
    - ask: ¿Por qué no durmió Carlos? = Why didn't Carlos sleep?
      answers:
        - Porque estaba emocionado.
        - emocionado
    - ask: ¿Cómo es su jefe? = What is his boss like?
      answers:
        - Es muy agradable.
        - agradable
