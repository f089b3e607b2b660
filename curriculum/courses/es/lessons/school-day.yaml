id: school-day
title: the school day
aim: Let's learn to talk about subjects and the school day.
topics: [the school day, school day, subjects, teaching, students, classroom, materias, escuela]
after: right-now
items:
  - id: las-matematicas
    text: las matemáticas
    meaning: math
  - id: las-ciencias
    text: las ciencias
    meaning: science
  - id: el-arte
    text: el arte
    meaning: art
  - id: la-materia
    text: la materia
    meaning: school subject
  - id: el-recreo
    text: el recreo
    meaning: recess
  - id: la-biblioteca
    text: la biblioteca
    meaning: library
  - id: la-mochila
    text: la mochila
    meaning: backpack
  - id: el-salon
    text: el salón
    meaning: classroom
    variants: [el aula]
  - id: el-grado
    text: el grado
    meaning: grade in school
    other_meanings: [grade, school year]
  - id: el-grupo
    text: el grupo
    meaning: group
  - id: dibujar
    text: dibujar
    meaning: to draw
  - id: el-error
    text: el error
    meaning: mistake
  - id: correcto
    text: correcto
    meaning: correct
    kind: adjective
  - id: el-pizarron
    text: el pizarrón
    meaning: blackboard
    variants: [la pizarra]
sentences:
  - Me gustan las matemáticas. = I like math.
  - Hoy tenemos examen de matemáticas. / Hoy tenemos un examen de matemáticas. = We have a math test today.
  - ¿Necesitas ayuda con las matemáticas? = Do you need help with math?
  - Mi esposa enseña ciencias. = My wife teaches science.
  - ¿Dónde está tu libro de ciencias? = Where is your science book?
  - La clase de arte es los jueves. = Art class is on Thursdays.
  - A mi hijo le encanta el arte. = My son loves art.
  - ¿Cuál es tu materia favorita? = What's your favorite subject?
  - Este año tengo seis materias. = I have six subjects this year.
  - ¿A qué hora es el recreo? = What time is recess?
  - Los niños juegan fútbol en el recreo. = The children play soccer at recess.
  - Pueden comer en el recreo. = You all can eat at recess.
  - Vamos a estudiar en la biblioteca. = We're going to study at the library.
  - Este libro es de la biblioteca. = This book is from the library.
  - ¿De quién es esta mochila? = Whose backpack is this?
  - Tu cuaderno está en la mochila. = Your notebook is in the backpack.
  - Mi hija necesita una mochila nueva. = My daughter needs a new backpack.
  - ¿En qué salón es la clase? = Which classroom is the class in?
  - No pueden correr en el salón. = You all can't run in the classroom.
  - ¿En qué grado está tu hijo? = What grade is your son in?
  - ¿Qué grado enseñas? = What grade do you teach?
  - Hoy vamos a trabajar en grupos. = Today we're going to work in groups.
  - Mi grupo tiene veinte alumnos. / Mi grupo tiene veinte estudiantes. = My group has twenty students.
  - ¿Quién no tiene grupo? = Who doesn't have a group?
  - ¿Qué estás dibujando? = What are you drawing?
  - Dibujas muy bien. = You draw very well.
  - Van a dibujar a su familia. = You all are going to draw your family.
  - Solo tienes un error. = You only have one mistake.
  - ¿Puedes encontrar el error? = Can you find the mistake?
  - Aprendemos de los errores. = We learn from mistakes.
  - ¿Cuál es la respuesta correcta? = What's the correct answer?
  - Muy bien, todo está correcto. / Muy bien, todo es correcto. = Very good, everything is correct.
  - La tarea está en el pizarrón. = The homework is on the board.
  - ¿Todos pueden ver el pizarrón? = Can everyone see the board?
  - ¿Quién quiere escribir en el pizarrón? = Who wants to write on the board?
  - Ya es hora de volver al salón. = It's time to go back to the classroom now.
about_me:
  - ask: ¿Te gustan las matemáticas? = Do you like math?
    fact: likes-math
    expects: [yes-no]
    replies:
      - Sí, me gustan. = Yes, I do.
      - No, prefiero el arte. = No, I prefer art.
    reactions:
      - ¡Puedes ayudarme con los números! = You can help me with numbers!
    reactions_to_no:
      - No te preocupes, hoy no hay examen. = Don't worry, there's no test today.
  - ask: ¿Sabes dibujar? = Can you draw?
    fact: can-draw
    expects: [yes-no]
    replies:
      - Sí, un poco. = Yes, a little.
      - No, dibujo muy mal. = No, I draw very badly.
    reactions:
      - ¡Qué bien! = How nice!
    reactions_to_no:
      - ¡Pero sabes hablar español! = But you can speak Spanish!
story:
  title: a favorite subject
  lines:
    - Marta | Pedro, ¿cuál es tu materia favorita? = Pedro, what's your favorite subject?
    - Pedro | ¡El recreo! = Recess!
    - Marta | El recreo no es una materia. = Recess isn't a subject.
    - Pedro | También me gusta el arte, porque puedo dibujar. = I like art too, because I can draw.
    - Marta | Muy bien, pero ahora tenemos matemáticas. = Very good, but now we have math.
  questions:
    - ask: ¿Por qué le gusta el arte a Pedro? = Why does Pedro like art?
      answers:
        - Porque puede dibujar.
        - dibujar
    - ask: ¿Qué clase tienen ahora? = What class do they have now?
      answers:
        - Tienen matemáticas.
        - matemáticas
