id: calendar
title: los meses y las fechas
aim: Vamos a decir los meses, las fechas y tu cumpleaños.
topics: [meses, fechas, calendario, cumpleaños, qué fecha es, months, dates, calendar]
items:
  - id: january
    text: January
    meaning: enero
  - id: february
    text: February
    meaning: febrero
  - id: march
    text: March
    meaning: marzo
  - id: april
    text: April
    meaning: abril
    note: La primera letra suena ei.
  - id: may
    text: May
    meaning: mayo
  - id: june
    text: June
    meaning: junio
  - id: july
    text: July
    meaning: julio
    note: La fuerza va al final, y termina en ai.
  - id: august
    text: August
    meaning: agosto
  - id: september
    text: September
    meaning: septiembre
  - id: october
    text: October
    meaning: octubre
  - id: november
    text: November
    meaning: noviembre
  - id: december
    text: December
    meaning: diciembre
  - id: second
    text: second
    meaning: segundo
  - id: third
    text: third
    meaning: tercero
    note: Empieza con la punta de la lengua entre los dientes.
patterns:
  - id: dates
    title: decir la fecha
    can: decir una fecha
    explanation: Primero va el mes y luego el día, que se dice como primero, segundo, tercero. Con el mes solo va [in], y con el día va [on].
    example: It's May first. = Es el primero de mayo.
    questions:
      - ¿Qué va primero, el mes o el día?
      - ¿Es [in] u [on]?
      - ¿Por qué se dice [first] y no [one]?
      - ¿Cómo digo mi cumpleaños?
    error:
      text: I was born on May.
      cause: Con el mes solo se dice [in].
sentences:
  - I was born in January. = Nací en enero. @dates
  - The bank doesn't open on January first. / The bank isn't open on January first. / The bank is closed on January first. = El banco no abre el primero de enero. @dates
  - We moved in February. = Nos mudamos en febrero. @dates
  - February is a cold month. = Febrero es un mes frío.
  - My birthday is in March. = Mi cumpleaños es en marzo. @dates
  - I start on March first. / I start March first. = Empiezo el primero de marzo. @dates
  - I arrived here in April. / I came here in April. / I got here in April. = Llegué aquí en abril. @dates
  - The apartment is going to be ready in April. = El apartamento va a estar listo en abril. @dates
  - We got married in May. = Nos casamos en mayo. @dates
  - Today is May first. / Today is the first of May. / It's May first. = Hoy es primero de mayo. @dates
  - My son finishes school in June. = Mi hijo termina la escuela en junio. @dates
  - Can you come in June? = ¿Puedes venir en junio? @dates
  - It's very hot in July. = Hace mucho calor en julio. @dates
  - We are going to visit them in July. = Vamos a visitarlos en julio. @dates
  - School starts in August. = La escuela empieza en agosto. @dates
  - My mother was here in August. = Mi madre estuvo aquí en agosto. @dates
  - The baby was born in September. = El bebé nació en septiembre. @dates
  - I need it before September. = Lo necesito antes de septiembre.
  - I changed jobs last October. / I changed my job last October. = Cambié de trabajo en octubre pasado.
  - Is your birthday in October? = ¿Tu cumpleaños es en octubre? @dates
  - We have a lot of work in November. = Tenemos mucho trabajo en noviembre. @dates
  - I have to pay on November first. / I have to pay on the first of November. = Tengo que pagar el primero de noviembre. @dates
  - My family always comes in December. = Mi familia siempre viene en diciembre. @dates
  - Everything is expensive in December. = Todo es caro en diciembre. @dates
  - My birthday is June second. / My birthday is on June second. = Mi cumpleaños es el dos de junio. @dates
  - This is my second week here. = Esta es mi segunda semana aquí.
  - It's the second door on the right. = Es la segunda puerta a la derecha.
  - The party is on October second. / The party is October second. = La fiesta es el dos de octubre. @dates
  - She was born on April third. / She was born April third. = Ella nació el tres de abril. @dates
  - Turn left on the third street. / Turn left at the third street. = Doble a la izquierda en la tercera calle.
  - Is today the second or the third? = ¿Hoy es el día dos o el tres? @dates
  - Are you free on December third? / Are you free December third? = ¿Estás libre el tres de diciembre? @dates
about_me:
  - ask: What month were you born in? = ¿En qué mes naciste?
    fact: birth-month
    expects: [time]
    among: [calendar]
    replies:
      - I was born in May. = Nací en mayo.
      - In October. = En octubre.
    reactions:
      - That is a good month for a party! = ¡Ese es un buen mes para una fiesta!
  - ask: What month do you like? = ¿Qué mes te gusta?
    fact: liked-month
    expects: [time]
    among: [calendar]
    replies:
      - I like December. = Me gusta diciembre.
      - July. = Julio.
    reactions:
      - I like that month too. = A mí también me gusta ese mes.
story:
  title: dos cumpleaños
  lines:
    - Tom | When is your birthday, Ana? = ¿Cuándo es tu cumpleaños, Ana?
    - Ana | March second. And you? = El dos de marzo. ¿Y tú?
    - Tom | Really? I was born on March third! = ¿De verdad? ¡Yo nací el tres de marzo!
    - Ana | Let's have a party together. = Hagamos una fiesta juntos.
    - Tom | Good idea, but in April. I work every weekend in March. = Buena idea, pero en abril. En marzo trabajo todos los fines de semana.
  questions:
    - ask: When is Ana's birthday? = ¿Cuándo es el cumpleaños de Ana?
      answers:
        - It's March second.
        - March
    - ask: When is the party going to be? = ¿Cuándo va a ser la fiesta?
      answers:
        - It's going to be in April.
        - April
