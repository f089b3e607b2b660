id: parents-meeting
title: talking with parents
aim: Let's learn to talk about how a child is doing at school.
topics: [talking with parents, parent-teacher conference, parents, grades, behavior, reunión de padres, notas]
after: instructions
scene: parent-teacher
items:
  - id: la-nota
    text: la nota
    meaning: grade on a test
    variants: [la calificación]
    other_meanings: [grade, mark]
  - id: portarse
    text: portarse
    meaning: to behave
  - id: faltar
    text: faltar
    meaning: to be absent
  - id: aprobar
    text: aprobar
    meaning: to pass a test
  - id: entregar
    text: entregar
    meaning: to hand in
  - id: participar
    text: participar
    meaning: to take part
  - id: la-atencion
    text: la atención
    meaning: attention
  - id: el-director
    text: el director
    meaning: principal
    variants: [la directora]
  - id: el-permiso
    text: el permiso
    meaning: permission
  - id: la-lectura
    text: la lectura
    meaning: reading
  - id: el-progreso
    text: el progreso
    meaning: progress
  - id: orgulloso
    text: orgulloso
    meaning: proud
    kind: adjective
  - id: la-universidad
    text: la universidad
    meaning: university
sentences:
  - Su hija tiene muy buenas notas. = Politely, your daughter has very good grades.
  - Estoy preocupado porque sus notas bajaron. = I'm worried because his grades dropped.
  - ¿Qué nota tiene en matemáticas? = What grade does he have in math?
  - ¿Cómo se porta en clase? = How does he behave in class?
  - Siempre se porta muy bien. = She always behaves very well.
  - Ayer se portó mal en el recreo. = He behaved badly at recess yesterday.
  - Su hijo faltó tres días. = Politely, your son was absent three days.
  - Mi hija va a faltar mañana. = My daughter is going to be absent tomorrow.
  - Nunca falta a clase. = He never misses class.
  - Todos los alumnos aprobaron el examen. / Todos los estudiantes aprobaron el examen. / Todos los alumnos pasaron el examen. = All the students passed the test.
  - ¿Va a aprobar el año? / ¿Va a pasar el año? = Is he going to pass the year?
  - No entregó la tarea. = He didn't hand in the homework.
  - ¿Cuándo tiene que entregarla? = When does she have to hand it in?
  - Entreguen sus exámenes, por favor. = All of you, hand in your tests, please.
  - Participa mucho en clase. = She participates a lot in class.
  - No le gusta participar. = He doesn't like to participate.
  - A veces no pone atención. / A veces no presta atención. = Sometimes he doesn't pay attention.
  - Tienen que poner atención. / Tienen que prestar atención. = You all have to pay attention.
  - Quisiera hablar con el director. / Quisiera hablar con la directora. = I'd like to speak with the principal.
  - El director llamó esta mañana. = The principal called this morning.
  - Necesitamos su permiso. = Politely, we need your permission.
  - Firme este permiso, por favor. = Politely, sign this permission slip, please.
  - Salió del salón sin permiso. = He left the classroom without permission.
  - Necesita ayuda con la lectura. = She needs help with reading.
  - Practiquen la lectura en casa. = All of you, practice reading at home.
  - Veo mucho progreso. = I see a lot of progress.
  - Vamos a hablar de su progreso. = We're going to talk about her progress.
  - Estoy muy orgulloso de ti. = I'm very proud of you.
  - Estamos orgullosos de nuestra hija. = We're proud of our daughter.
  - Quiere ir a la universidad. = She wants to go to college.
  - Mi hijo estudia en la universidad. = My son studies at the university.
  - ¿Cómo puedo ayudarlo en casa? = How can I help him at home?
  - Lea con ella todas las noches. = Politely, read with her every night.
  - ¿Cómo va mi hijo en ciencias? = How is my son doing in science?
  - Tiene muchos amigos en su grupo. = He has a lot of friends in his group.
  - ¿Tiene otra pregunta? = Politely, do you have another question?
about_me:
  - ask: ¿Fuiste a la universidad? = Did you go to college?
    fact: went-to-college
    expects: [yes-no]
    replies:
      - Sí, en Chicago. = Yes, in Chicago.
      - No. = No.
    reactions:
      - ¡Y sigues estudiando! = And you're still studying!
    reactions_to_no:
      - También aprendemos mucho en el trabajo. = We learn a lot at work too.
  - ask: ¿De quién estás orgulloso? = Who are you proud of?
    fact: proud-of
    expects: [person]
    replies:
      - De mi hija. = Of my daughter.
      - De mi hermano. = Of my brother.
    reactions:
      - ¡Qué bonito! = How lovely!
story:
  title: how Diego is doing
  lines:
    - Carlos | ¿Cómo va mi hijo Diego? = How is my son Diego doing?
    - Elena | Se porta bien y tiene buenas notas en matemáticas. = He behaves well and has good grades in math.
    - Elena | Pero necesita ayuda con la lectura. = But he needs help with reading.
    - Carlos | ¿Qué puedo hacer? = What can I do?
    - Elena | Lea con él veinte minutos al día. = Read with him twenty minutes a day.
  questions:
    - ask: ¿En qué tiene buenas notas Diego? = What does Diego have good grades in?
      answers:
        - En matemáticas.
        - matemáticas
    - ask: ¿Con qué necesita ayuda? = What does he need help with?
      answers:
        - Necesita ayuda con la lectura.
        - lectura
        - leer
