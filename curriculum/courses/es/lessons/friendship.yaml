id: friendship
title: friends and love
aim: Let's learn to talk about friends, love and getting along.
topics: [friends and love, friendship, love, relationships, couples, each other, amistad, amor]
items:
  - id: la-amistad
    text: la amistad
    meaning: friendship
  - id: el-amor
    text: el amor
    meaning: love
  - id: enamorarse
    text: enamorarse
    meaning: to fall in love
  - id: la-pareja
    text: la pareja
    meaning: partner, couple
    other_meanings: [partner]
  - id: el-abrazo
    text: el abrazo
    meaning: a hug
  - id: el-beso
    text: el beso
    meaning: a kiss
  - id: confiar
    text: confiar
    meaning: to trust
  - id: discutir
    text: discutir
    meaning: to argue
  - id: mentir
    text: mentir
    meaning: to tell a lie
  - id: saludar
    text: saludar
    meaning: to greet
  - id: despedirse
    text: despedirse
    meaning: to say goodbye
  - id: sonreir
    text: sonreír
    meaning: to smile
  - id: charlar
    text: charlar
    meaning: to chat
    variants: [platicar]
patterns:
  - id: each-other
    title: each other
    can: say what people do for each other
    explanation: For each other, use [nos] with we, and [se] with they. [Nos vemos] is we see each other.
    example: Nos conocemos bien. = We know each other well.
    questions:
      - How do I say each other?
      - What does [nos vemos] mean?
      - How do I say they love each other?
      - Why is there [nos] before the verb?
sentences:
  - Tu amistad es muy importante para mí. = Your friendship is very important to me.
  - Nuestra amistad empezó en la escuela. = Our friendship began at school.
  - Nos conocemos desde hace años. / Hace años que nos conocemos. = We've known each other for years. @each-other
  - Es una historia de amor. = It's a love story.
  - Buenas noches, mi amor. = Good night, my love.
  - Mis abuelos se quieren mucho. = My grandparents love each other very much. @each-other
  - Se enamoraron en la universidad. = They fell in love in college.
  - Me enamoré de esta ciudad. = I fell in love with this city.
  - ¿Tienes pareja? = Do you have a partner?
  - Mi pareja y yo nos ayudamos. = My partner and I help each other. @each-other
  - Dame un abrazo. = To a friend, give me a hug.
  - Nos dimos un abrazo. = We gave each other a hug. @each-other
  - Dale un beso a tu abuela. = To a child, give your grandmother a kiss.
  - Aquí la gente se saluda con un beso. = People here greet each other with a kiss. @each-other
  - Confío en ti. = I trust you.
  - Puedes confiar en ella. = You can trust her.
  - No quiero discutir contigo. = I don't want to argue with you.
  - Discutieron y ya no se hablan. = They argued and they don't speak to each other anymore. @each-other
  - No me mientas. = To a friend, don't lie to me.
  - Nunca nos hemos mentido. = We've never lied to each other. @each-other
  - Saluda a tu familia. = To a friend, say hello to your family.
  - Solo llamo para saludar. = I'm just calling to say hello.
  - Se fue sin despedirse. = He left without saying goodbye.
  - Nos despedimos en el aeropuerto. = We said goodbye at the airport. @each-other
  - Sonríe para la foto. = To a friend, smile for the photo.
  - Siempre me haces sonreír. = You always make me smile.
  - Charlamos durante horas. / Charlamos por horas. = We chatted for hours.
  - Me encanta charlar contigo. = I love chatting with you.
  - ¿Cómo se conocieron? = How did you two meet? @each-other
  - Nos conocimos en el trabajo. = We met each other at work. @each-other
  - Nos escribimos casi todos los días. = We write to each other almost every day. @each-other
  - Ya no nos vemos mucho. = We don't see each other much anymore. @each-other
  - Mis hijos siempre se ayudan. = My children always help each other. @each-other
  - Nos entendemos sin hablar. = We understand each other without speaking. @each-other
  - Son una pareja muy simpática. = They're a very nice couple.
  - Te mando un abrazo muy fuerte. / Te mando un abrazo muy grande. / Te mando un fuerte abrazo. / Te mando un gran abrazo. = I'm sending you a great big hug.
about_me:
  - ask: ¿Dónde se conocieron tú y tu mejor amigo? = Where did you and your best friend meet?
    fact: met-best-friend
    expects: [place]
    replies:
      - En la escuela. = At school.
      - Nos conocimos en el trabajo. = We met at work.
    reactions:
      - Una buena amistad es un regalo. = A good friendship is a gift.
  - ask: ¿Con quién te gusta charlar? = Who do you like to chat with?
    fact: chats-with
    expects: [person]
    replies:
      - Con mi hermana. = With my sister.
      - Con mis amigos. = With my friends.
    reactions:
      - A mí me gusta charlar contigo. = I like chatting with you.
story:
  title: how they met
  lines:
    - Ana | Abuela, ¿cómo se conocieron tú y el abuelo? = Grandma, how did you and Grandpa meet?
    - Elena | Nos veíamos cada mañana en el tren. = We used to see each other each morning on the train.
    - Elena | Él me sonreía, pero nunca me saludaba. = He would smile at me, but he never said hello.
    - Elena | Un día el tren paró y charlamos tres horas. = One day the train stopped and we chatted for three hours.
    - Elena | Ese día nos enamoramos. = That day we fell in love.
  questions:
    - ask: ¿Dónde se conocieron? = Where did they meet?
      answers:
        - Se conocieron en el tren.
        - tren
    - ask: ¿Cuántas horas charlaron? = How many hours did they chat?
      answers:
        - Charlaron tres horas.
        - tres
