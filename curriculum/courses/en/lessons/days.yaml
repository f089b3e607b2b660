id: days
title: los días de la semana
aim: Vamos a decir qué días trabajas y qué días puedes.
topics: [días, semana, días de la semana, fin de semana, days, week, weekend]
items:
  - id: monday
    text: Monday
    meaning: lunes
    kind: noun
  - id: tuesday
    text: Tuesday
    meaning: martes
    kind: noun
  - id: wednesday
    text: Wednesday
    meaning: miércoles
    kind: noun
    note: La primera [d] no suena, y tiene solo dos sílabas.
  - id: thursday
    text: Thursday
    meaning: jueves
    kind: noun
    note: Empieza con la lengua entre los dientes, y así no se confunde con [Tuesday].
  - id: friday
    text: Friday
    meaning: viernes
    kind: noun
  - id: saturday
    text: Saturday
    meaning: sábado
    kind: noun
  - id: sunday
    text: Sunday
    meaning: domingo
    kind: noun
  - id: day
    text: day
    meaning: el día
    other_meanings: [día]
  - id: week
    text: week
    meaning: la semana
    other_meanings: [semana]
  - id: weekend
    text: weekend
    meaning: el fin de semana
  - id: every
    text: every
    meaning: cada
  - id: tonight
    text: tonight
    meaning: esta noche
patterns:
  - id: on-days
    title: el lunes, los lunes
    words: ['on']
    can: decir qué día haces algo
    explanation: El lunes es [on Monday], y los lunes es [on Mondays]. No se usa [the].
    example: I work on Monday. = Trabajo el lunes.
    questions:
      - ¿Cómo se dice el lunes?
      - ¿Cómo se dice los lunes?
      - ¿Por qué no lleva [the]?
      - ¿Puedo quitar [on]?
    error:
      text: I work the Monday.
      cause: Con los días se dice [on], no [the].
sentences:
  - Today is Monday. = Hoy es lunes.
  - I work on Monday. / I work Monday. = Trabajo el lunes.
  - Can you come on Monday? / Can you come Monday? = ¿Puedes venir el lunes?
  - Tomorrow is Tuesday. = Mañana es martes.
  - I study English on Tuesdays. = Estudio inglés los martes.
  - I can't go on Tuesday. / I can't go Tuesday. = No puedo ir el martes.
  - Is today Wednesday? = ¿Hoy es miércoles?
  - Are you busy on Wednesday? / Are you busy Wednesday? = ¿Estás ocupado el miércoles?
  - I need it on Thursday. / I need it Thursday. = Lo necesito el jueves.
  - My husband cooks on Thursdays. = Mi esposo cocina los jueves.
  - Tuesday or Thursday? = ¿Martes o jueves?
  - I'm happy because it's Friday. = Estoy feliz porque es viernes.
  - We can talk on Friday. / We can talk Friday. = Podemos hablar el viernes.
  - I work from Monday to Friday. = Trabajo de lunes a viernes.
  - Do you work on Saturdays? / Do you work Saturdays? = ¿Trabajas los sábados?
  - My sister comes on Saturday. / My sister is coming on Saturday. = Mi hermana viene el sábado.
  - We rest on Sundays. = Descansamos los domingos.
  - I don't work on Sunday. / I don't work Sunday. = No trabajo el domingo.
  - What day is today? / What day is it today? = ¿Qué día es hoy?
  - What day can you come? = ¿Qué día puedes venir?
  - I need two days. = Necesito dos días.
  - I'm very busy this week. = Estoy muy ocupado esta semana.
  - She works six days a week. / She works six days per week. = Ella trabaja seis días a la semana.
  - Can you help me this weekend? = ¿Puedes ayudarme este fin de semana?
  - I don't work on weekends. / I don't work weekends. / I don't work on the weekend. / I don't work on the weekends. = No trabajo los fines de semana.
  - I study every day. = Estudio todos los días.
  - He buys bread every Sunday. = Él compra pan cada domingo.
  - We talk every week. = Hablamos cada semana.
  - Do you work tonight? = ¿Trabajas esta noche?
  - I don't want to cook tonight. = No quiero cocinar esta noche.
  - Where do you want to eat tonight? = ¿Dónde quieres comer esta noche?
  - My mother can come tonight. = Mi madre puede venir esta noche.
about_me:
  - ask: What day do you rest? = ¿Qué día descansas?
    fact: day-off
    expects: [time]
    among: [days]
    replies:
      - On Sunday. = El domingo.
      - I rest on Mondays. = Descanso los lunes.
    reactions:
      - I like that day too. = A mí también me gusta ese día.
  - ask: Do you work on weekends? = ¿Trabajas los fines de semana?
    fact: works-weekends
    expects: [yes-no]
    replies:
      - Yes, on Saturdays. = Sí, los sábados.
      - No, I rest. = No, descanso.
    reactions:
      - You work a lot! = ¡Trabajas mucho!
    reactions_to_no:
      - You can rest! = ¡Puedes descansar!
story:
  title: un día para comer juntos
  lines:
    - Tom | Can you eat with me on Friday? = ¿Puedes comer conmigo el viernes?
    - Ana | I'm sorry, I work on Fridays. = Lo siento, trabajo los viernes.
    - Tom | And on Saturday? = ¿Y el sábado?
    - Ana | I study every Saturday. But I can go on Sunday. = Estudio cada sábado. Pero puedo ir el domingo.
  questions:
    - ask: Who works on Fridays? = ¿Quién trabaja los viernes?
      answers:
        - Ana works on Fridays.
        - Ana
    - ask: When can Ana go? = ¿Cuándo puede ir Ana?
      answers:
        - She can go on Sunday.
        - Sunday
