id: days
title: days of the week
aim: Let's learn the days of the week.
topics: [days, days of the week, weekdays, the week, días, días de la semana, la semana]
items:
  - id: lunes
    text: lunes
    meaning: Monday
    variants: [el lunes]
    cue: Which day starts the working week?
    example:
      text: Hoy es lunes.
      meaning: Today is Monday.
  - id: martes
    text: martes
    meaning: Tuesday
    variants: [el martes]
    cue: What day comes after [lunes]?
    example:
      text: Hoy es martes.
      meaning: Today is Tuesday.
  - id: miercoles
    text: miércoles
    meaning: Wednesday
    variants: [el miércoles]
    cue: What day comes after [martes]?
    example:
      text: Hoy no es miércoles.
      meaning: Today is not Wednesday.
    note: Lean on the first syllable.
  - id: jueves
    text: jueves
    meaning: Thursday
    variants: [el jueves]
    cue: What day comes after [miércoles]?
    example:
      text: Hasta el jueves.
      meaning: See you on Thursday.
  - id: viernes
    text: viernes
    meaning: Friday
    variants: [el viernes]
    cue: What day comes after [jueves]?
    example:
      text: ¡Hoy es viernes!
      meaning: Today is Friday!
  - id: sabado
    text: sábado
    meaning: Saturday
    variants: [el sábado]
    cue: What day comes after [viernes]?
    example:
      text: El sábado, por favor.
      meaning: On Saturday, please.
    note: To say on Saturday, say [el sábado].
  - id: domingo
    text: domingo
    meaning: Sunday
    variants: [el domingo]
    cue: What day comes after [sábado]?
    example:
      text: Hasta el domingo.
      meaning: See you on Sunday.
  - id: el-dia
    text: el día
    meaning: day
    other_meanings: [the day]
    example:
      text: ¿Qué día es hoy?
      meaning: What day is it today?
    note: You know it from [buenos días].
  - id: la-semana
    text: la semana
    meaning: week
    other_meanings: [the week]
    cue: What do seven days make?
    example:
      text: Necesito una semana.
      meaning: I need a week.
  - id: el-fin-de-semana
    text: el fin de semana
    meaning: the weekend
    other_meanings: [weekend]
    cue: What do [sábado] and [domingo] make together?
    example:
      text: Voy a viajar el fin de semana.
      meaning: I'm going to travel on the weekend.
  - id: todos-los-dias
    text: todos los días
    meaning: every day
  - id: esta-noche
    text: esta noche
    meaning: tonight
    variants: [hoy en la noche, hoy por la noche]
    other_meanings: [this evening]
    example:
      text: La fiesta es esta noche.
      meaning: The party is tonight.
  - id: ayer
    text: ayer
    meaning: yesterday
    cue: What do you call the day before [hoy]?
    example:
      text: El pan es de ayer.
      meaning: The bread is from yesterday.
patterns:
  - id: on-days
    title: on Monday
    can: say which day you do something
    explanation: For on Monday, say [el lunes]. For on Mondays, every week, say [los lunes].
    example: Trabajo el lunes. = I work on Monday.
    questions:
      - How do I say on Monday?
      - Is it [el lunes] or [los lunes]?
      - Do I use [en] with days?
      - How do I say every Saturday?
    error:
      text: Trabajo en lunes.
      cause: Days take [el], with no word for on.
sentences:
  - Hoy es lunes. = Today is Monday.
  - Trabajo el lunes. = I work on Monday. @on-days
  - Los lunes estoy muy ocupado. = On Mondays I'm very busy. @on-days
  - Mañana es martes. = Tomorrow is Tuesday.
  - ¿Puedes ir el martes? = Can you go on Tuesday? @on-days
  - El martes no puedo. = I can't on Tuesday. @on-days
  - ¿Hoy es martes o miércoles? = Is today Tuesday or Wednesday?
  - Los miércoles estudio español. = On Wednesdays I study Spanish. @on-days
  - Ella no trabaja el miércoles. = She doesn't work on Wednesday. @on-days
  - ¿Dónde quieres comer el jueves? = Where do you want to eat on Thursday? @on-days
  - Necesito esto el jueves. / Necesito esto para el jueves. = I need this on Thursday. @on-days
  - ¡Qué bien, mañana es viernes! = How nice, tomorrow is Friday!
  - ¿Quieres salir el viernes? = Do you want to go out on Friday? @on-days
  - Los viernes trabajo en casa. = On Fridays I work at home. @on-days
  - ¿Qué quieres hacer el sábado? = What do you want to do on Saturday? @on-days
  - ¿Trabajas los sábados? = Do you work on Saturdays? @on-days
  - El domingo quiero descansar. = On Sunday I want to rest. @on-days
  - Los domingos como con mi familia. = On Sundays I eat with my family. @on-days
  - ¿Qué día es hoy? = What day is it today?
  - ¿Qué días trabajas? = Which days do you work?
  - Necesito dos o tres días. = I need two or three days.
  - ¿Puedes esperar una semana? = Can you wait a week?
  - Mi padre necesita descansar una semana. / Mi padre necesita descansar por una semana. = My father needs to rest for a week.
  - No trabajo el fin de semana. / No trabajo los fines de semana. = I don't work on the weekend. @on-days
  - ¿Qué haces el fin de semana? / ¿Qué haces los fines de semana? = What do you do on the weekend? @on-days
  - Mi hijo está en casa el fin de semana. = My son is at home on the weekend. @on-days
  - Tomo café todos los días. = I drink coffee every day.
  - Ella habla con su madre todos los días. = She talks with her mother every day.
  - ¿Estudias todos los días? = Do you study every day?
  - ¿Quieres salir esta noche? = Do you want to go out tonight?
  - Esta noche estoy en casa. = Tonight I'm at home.
  - Esta noche necesito dormir bien. = Tonight I need to sleep well.
  - El pan es de ayer. = The bread is from yesterday.
  - ¿La sopa es de hoy o de ayer? = Is the soup from today or from yesterday?
  - Tal vez el sábado o el domingo. = Maybe on Saturday or on Sunday. @on-days
  - Mi esposa trabaja cuatro días, y yo cinco. = My wife works four days, and I work five.
about_me:
  - ask: ¿Qué día descansas? = Which day do you rest?
    fact: day-off
    expects: [time]
    replies:
      - El domingo. = On Sunday.
      - Descanso los sábados. = I rest on Saturdays.
    reactions:
      - ¡Qué bien! Yo trabajo todos los días. = How nice! I work every day.
  - ask: ¿Qué quieres hacer el fin de semana? = What do you want to do on the weekend?
    fact: weekend-wish
    expects: [activity]
    replies:
      - Quiero descansar. = I want to rest.
      - Salir con mis amigos. = Go out with my friends.
    reactions:
      - ¡Qué bien! Yo también. = How nice! Me too.
story:
  title: finding a day
  lines:
    - Carlos | Ana, ¿quieres tomar un café el martes? = Ana, do you want to have a coffee on Tuesday?
    - Ana | Lo siento, los martes trabajo. ¿El jueves? = I'm sorry, I work on Tuesdays. Thursday?
    - Carlos | No puedo. Los jueves estudio inglés. = I can't. On Thursdays I study English.
    - Ana | ¿Y el fin de semana? = And on the weekend?
    - Carlos | El sábado está bien. = Saturday is fine.
  questions:
    - ask: ¿Qué estudia Carlos los jueves? = What does Carlos study on Thursdays?
      answers:
        - Estudia inglés.
        - inglés
    - ask: ¿Qué día es el café? = Which day is the coffee?
      answers:
        - Es el sábado.
        - sábado
