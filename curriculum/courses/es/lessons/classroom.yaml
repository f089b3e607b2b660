id: classroom
title: in class
aim: Let's learn the words you need in class.
topics: [in class, classroom, class, school, studying, homework, school supplies, la clase, el salón, la escuela, tarea]
after: key-verbs
items:
  - id: la-clase
    text: la clase
    meaning: class
  - id: el-alumno
    text: el alumno
    meaning: pupil
    variants: [la alumna]
    words: [la alumna]
    other_meanings: [student]
  - id: el-profesor
    text: el profesor
    meaning: professor
    variants: [la profesora]
    words: [la profesora]
    other_meanings: [teacher]
  - id: la-tarea
    text: la tarea
    meaning: homework
  - id: el-examen
    text: el examen
    meaning: exam
    variants: [la prueba]
  - id: el-cuaderno
    text: el cuaderno
    meaning: notebook
  - id: el-lapiz
    text: el lápiz
    meaning: pencil
  - id: la-pluma
    text: la pluma
    meaning: pen
    variants: [el bolígrafo]
  - id: el-papel
    text: el papel
    meaning: paper
  - id: la-pagina
    text: la página
    meaning: page
  - id: la-palabra
    text: la palabra
    meaning: word
  - id: la-respuesta
    text: la respuesta
    meaning: an answer
  - id: ensenyar
    text: enseñar
    meaning: to teach
  - id: practicar
    text: practicar
    meaning: to practice
sentences:
  - Tengo clase los martes. = I have class on Tuesdays.
  - ¿A qué hora empieza la clase? = What time does the class begin?
  - Mañana no hay clases. = There are no classes tomorrow.
  - Hay veinte alumnos en mi clase. / Hay veinte estudiantes en mi clase. = There are twenty students in my class.
  - Elena es una alumna nueva. / Elena es una estudiante nueva. / Elena es una nueva alumna. = Elena is a new student.
  - El profesor habla muy rápido. = The professor speaks very fast.
  - Tengo una pregunta para el profesor. / Tengo una pregunta para la profesora. = I have a question for the professor.
  - ¿Hay tarea para mañana? = Is there homework for tomorrow?
  - Hago la tarea por la noche. = I do the homework at night.
  - ¿Me ayudas con la tarea? = Will you help me with the homework?
  - ¿Cuándo es el examen? = When is the exam?
  - Tengo que estudiar para el examen. = I have to study for the exam.
  - Los exámenes no son difíciles. = The exams aren't difficult.
  - No encuentro mi cuaderno. / No puedo encontrar mi cuaderno. = I can't find my notebook.
  - Escribo todo en este cuaderno. = I write everything in this notebook.
  - ¿Tienes un lápiz? = Do you have a pencil?
  - Mi hijo necesita lápices y cuadernos. = My son needs pencils and notebooks.
  - Esta pluma no escribe. = This pen doesn't write.
  - ¿Puedo usar tu pluma? = Can I use your pen?
  - Necesito más papel. = I need more paper.
  - Tienen que traer papel y lápiz. = You all have to bring paper and pencil.
  - ¿En qué página estamos? = What page are we on?
  - Vamos a leer la página doce. = We're going to read page twelve.
  - No entiendo esta palabra. = I don't understand this word.
  - Aprendo cinco palabras todos los días. = I learn five words every day.
  - ¿Puede repetir esa palabra? = Politely, can you repeat that word?
  - ¿Quién sabe la respuesta? = Who knows the answer?
  - Las respuestas están en otra página. = The answers are on another page.
  - No sé la respuesta. = I don't know the answer.
  - Enseño inglés en una escuela. = I teach English at a school.
  - ¿Me enseñas a bailar? = Will you teach me to dance?
  - Me gusta enseñar. = I like to teach.
  - Necesito practicar más. = I need to practice more.
  - ¿Quieres practicar conmigo? = Do you want to practice with me?
  - Practicamos español en clase. = We practice Spanish in class.
  - La clase termina a las tres. = The class finishes at three.
about_me:
  - ask: ¿Con quién practicas español? = Who do you practice Spanish with?
    fact: practices-with
    expects: [person]
    replies:
      - Practico con un amigo. = I practice with a friend.
      - Con mi familia. = With my family.
    reactions:
      - Muy bien. Practicar es muy importante. = Very good. Practicing is very important.
  - ask: ¿Te gustan los exámenes? = Do you like exams?
    fact: likes-exams
    expects: [yes-no]
    replies:
      - Sí, me gustan. = Yes, I like them.
      - No, no me gustan. = No, I don't like them.
    reactions:
      - ¡Qué bien! Pero hoy solo practicamos. = How nice! But today we're only practicing.
    reactions_to_no:
      - Está bien. Hoy solo practicamos. = That's fine. Today we're only practicing.
story:
  title: before class
  lines:
    - Sam | Elena, ¿tienes un lápiz? Tengo que hacer la tarea. = Elena, do you have a pencil? I have to do the homework.
    - Elena | Solo tengo una pluma. Pero hoy no hay tarea. = I only have a pen. But there's no homework today.
    - Sam | ¡Qué bien! ¿Por qué? = How nice! Why?
    - Elena | Porque hay un examen. Empieza en diez minutos. = Because there's an exam. It starts in ten minutes.
    - Sam | ¿Un examen? ¿Puedo ver tu cuaderno? = An exam? Can I see your notebook?
  questions:
    - ask: ¿Qué hay hoy? = What is there today?
      answers:
        - Hay un examen.
        - examen
    - ask: ¿Elena tiene un lápiz o una pluma? = Does Elena have a pencil or a pen?
      answers:
        - Tiene una pluma.
        - pluma
