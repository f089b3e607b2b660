id: calendar
title: months and dates
aim: Let's learn the months, and how to say the date.
topics: [months and dates, calendar, months, dates, months of the year, calendario, meses, fechas]
items:
  - id: el-mes
    text: el mes
    meaning: month
    other_meanings: [the month]
    example:
      text: Me quedo un mes.
      meaning: I'm staying a month.
  - id: enero
    text: enero
    meaning: January
  - id: febrero
    text: febrero
    meaning: February
  - id: marzo
    text: marzo
    meaning: March
  - id: abril
    text: abril
    meaning: April
  - id: mayo
    text: mayo
    meaning: May
  - id: junio
    text: junio
    meaning: June
  - id: julio
    text: julio
    meaning: July
  - id: agosto
    text: agosto
    meaning: August
  - id: septiembre
    text: septiembre
    meaning: September
  - id: octubre
    text: octubre
    meaning: October
  - id: noviembre
    text: noviembre
    meaning: November
  - id: diciembre
    text: diciembre
    meaning: December
  - id: la-fecha
    text: la fecha
    meaning: date on the calendar
patterns:
  - id: dates
    title: saying the date
    can: say the date
    explanation: Say [el], the number, [de] and the month, as in [el cinco de mayo]. Only the first of the month is different, [el primero].
    example: Llego el cinco de mayo. = I arrive on May fifth.
    questions:
      - How do I say the date?
      - Does the day or the month come first?
      - How do I say the first of May?
      - Is there a word for on with dates?
      - Do months have a capital letter?
sentences:
  - Este mes tengo mucho trabajo. = I have a lot of work this month.
  - Llegué hace un mes. = I arrived a month ago.
  - Vamos a quedarnos tres meses. = We're going to stay three months.
  - En enero hace mucho frío. = In January it's very cold.
  - Cerramos el primero de enero. / Cerramos el uno de enero. = We close on January first. @dates
  - Hoy es catorce de febrero. / Hoy es el catorce de febrero. = Today is February fourteenth. @dates
  - Febrero es un mes corto. = February is a short month.
  - Empiezo el tres de marzo. = I begin on March third. @dates
  - Mi hermana viene en marzo. = My sister is coming in March.
  - Tengo que pagar el quince de abril. = I have to pay on April fifteenth. @dates
  - Compramos la casa en abril. = We bought the house in April.
  - La fiesta es el cinco de mayo. = The party is on May fifth. @dates
  - Estoy aquí hasta mayo. = I'm here until May.
  - La escuela termina en junio. = School finishes in June.
  - ¿Estás libre el diez de junio? = Are you free on June tenth? @dates
  - No trabajamos el cuatro de julio. = We don't work on July fourth. @dates
  - En julio vamos a la playa. = In July we go to the beach.
  - Vuelvo el veinte de agosto. = I come back on August twentieth. @dates
  - En agosto hace más calor que en junio. = In August it's hotter than in June.
  - Los niños vuelven a la escuela en septiembre. = The children go back to school in September.
  - El banco cierra el dieciséis de septiembre. = The bank closes on September sixteenth. @dates
  - Fuimos a Perú en octubre. = We went to Peru in October.
  - El concierto es el doce de octubre. = The concert is on October twelfth. @dates
  - Llegaron el dos de noviembre. = They arrived on November second. @dates
  - ¿Puedes esperar hasta noviembre? = Can you wait until November?
  - En diciembre visito a mi familia. = In December I visit my family.
  - Salimos el treinta de diciembre. = We leave on December thirtieth. @dates
  - ¿Qué fecha es hoy? / ¿Cuál es la fecha de hoy? / ¿Cuál es la fecha hoy? = What's the date today?
  - Escriba la fecha y firme aquí. = Politely, write the date and sign here.
  - Todavía no tenemos fecha. / Todavía no tenemos una fecha. = We don't have a date yet.
  - ¿Puede ser en otra fecha? = Can it be on another date?
  - El mes pasado estuve en Colombia. = Last month I was in Colombia.
  - Voy al cine una vez al mes. / Voy al cine una vez por mes. = I go to the movies once a month.
  - Siempre olvido las fechas. = I always forget dates.
  - El museo abre de marzo a octubre. / El museo está abierto de marzo a octubre. = The museum is open from March to October.
  - ¿En qué mes prefieres viajar? = In which month do you prefer to travel?
about_me:
  - ask: ¿Cuál es tu mes favorito? = What's your favorite month?
    fact: favorite-month
    expects: [time]
    replies:
      - Mi mes favorito es mayo. = My favorite month is May.
      - Diciembre. = December.
    reactions:
      - A mí también me gusta ese mes. = I like that month too.
  - ask: ¿En qué mes hace más calor en tu ciudad? = In which month is it hottest in your city?
    fact: hottest-month
    expects: [time]
    replies:
      - En julio. = In July.
      - Hace más calor en agosto. = It's hottest in August.
    reactions:
      - Entonces, ese mes vamos a la playa. = So that month we'll go to the beach.
story:
  title: choosing a date
  lines:
    - Elena | ¿Cuándo vienes a visitarme? ¿En julio? = When are you coming to visit me? In July?
    - Sam | En julio tengo que trabajar. ¿Puede ser en agosto? = In July I have to work. Can it be in August?
    - Elena | En agosto hace mucho calor. Octubre es mejor. = In August it's very hot. October is better.
    - Sam | Entonces llego el diez de octubre y me quedo un mes. = Then I'll arrive on October tenth and stay a month.
    - Elena | ¿Un mes? ¡Voy a comprar otra cama! = A month? I'm going to buy another bed!
  questions:
    - ask: ¿En qué mes llega Sam? = In which month does Sam arrive?
      answers:
        - Llega en octubre.
        - octubre
    - ask: ¿Cuánto tiempo se queda? = How long is he staying?
      answers:
        - Se queda un mes.
        - un mes
