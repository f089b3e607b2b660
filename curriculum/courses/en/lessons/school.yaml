id: school
title: la escuela de tus hijos
aim: Vamos a hablar con la escuela sobre tus hijos.
topics: [escuela, colegio, mis hijos, maestros, tarea, clases, faltar a clase, school, teacher, homework]
after: routine
items:
  - id: teacher
    text: teacher
    meaning: el maestro
    other_meanings: [maestro]
  - id: student
    text: student
    meaning: el estudiante
    other_meanings: [estudiante]
    note: Empieza con la ese, sin una e delante.
  - id: class
    text: class
    meaning: la clase
    other_meanings: [clase]
  - id: grade
    text: grade
    meaning: el grado o la nota
    other_meanings: [grado, nota, calificación]
  - id: homework
    text: homework
    meaning: la tarea
    other_meanings: [tarea]
  - id: book
    text: book
    meaning: el libro
    other_meanings: [libro]
  - id: test
    text: test
    meaning: el examen
    variants: [exam]
    other_meanings: [examen]
  - id: backpack
    text: backpack
    meaning: la mochila
    other_meanings: [mochila]
  - id: pick-up
    text: pick up
    meaning: recoger
  - id: drop-off
    text: drop off
    meaning: dejar a alguien
  - id: absent
    text: absent
    meaning: ausente
    kind: adjective
  - id: principal
    text: principal
    meaning: el director
    other_meanings: [director]
  - id: math
    text: math
    meaning: las matemáticas
    other_meanings: [matemáticas]
    note: Termina con la punta de la lengua entre los dientes.
sentences:
  - Who is your teacher? = ¿Quién es tu maestro?
  - I would like to talk to the teacher. / I would like to speak to the teacher. / I would like to talk with the teacher. / I would like to speak with the teacher. = Quisiera hablar con la maestra.
  - My daughter has a new teacher. = Mi hija tiene una maestra nueva.
  - Your son is a good student. = Su hijo es un buen estudiante.
  - How many students are there? = ¿Cuántos estudiantes hay?
  - What time does class start? / What time does the class start? = ¿A qué hora empieza la clase?
  - I have an English class on Tuesdays. / I have English class on Tuesdays. = Tengo clase de inglés los martes.
  - What grade is your son in? = ¿En qué grado está su hijo?
  - She always gets good grades. = Ella siempre saca buenas notas.
  - Do you have homework today? = ¿Tienes tarea hoy?
  - You have to finish your homework. / You need to finish your homework. = Tienes que terminar tu tarea.
  - He does his homework before dinner. = Él hace su tarea antes de la cena.
  - Do we have to buy the books? = ¿Tenemos que comprar los libros?
  - Do you have this book in Spanish? = ¿Tiene este libro en español?
  - She has a test tomorrow. = Ella tiene un examen mañana.
  - You have to study for the test. = Tienes que estudiar para el examen.
  - Where is your backpack? = ¿Dónde está tu mochila?
  - Your lunch is in your backpack. = Tu almuerzo está en tu mochila.
  - I pick up my son at three. / I pick my son up at three. = Recojo a mi hijo a las tres.
  - Can my sister pick up the children? / Can my sister pick the children up? = ¿Puede mi hermana recoger a los niños?
  - I have to pick up my daughter early. / I have to pick my daughter up early. = Tengo que recoger a mi hija temprano.
  - I drop off the children at eight. / I drop the children off at eight. = Dejo a los niños a las ocho.
  - Where can I drop off my son? / Where can I drop my son off? = ¿Dónde puedo dejar a mi hijo?
  - My daughter is absent today because she is sick. = Mi hija está ausente hoy porque está enferma.
  - He is never absent. = Él nunca está ausente.
  - The teacher is absent today. = El maestro está ausente hoy.
  - Is the principal here? = ¿Está el director?
  - The principal speaks a little Spanish. = La directora habla un poco de español.
  - I have a question for the principal. = Tengo una pregunta para el director.
  - My son likes math. = A mi hijo le gustan las matemáticas.
  - She needs help with math. = Ella necesita ayuda con las matemáticas.
  - The math test is on Friday. / The math test is Friday. = El examen de matemáticas es el viernes.
about_me:
  - ask: Do you like math? = ¿Te gustan las matemáticas?
    fact: likes-math
    expects: [yes-no]
    replies:
      - Yes, a lot. = Sí, mucho.
      - No, it's hard. = No, son difíciles.
    reactions:
      - You can help with the homework! = ¡Puedes ayudar con la tarea!
    reactions_to_no:
      - It's hard for me too. = Para mí también son difíciles.
  - ask: Who is the student in your family? = ¿Quién es el estudiante en tu familia?
    fact: student
    expects: [person]
    replies:
      - My daughter. = Mi hija.
      - My son is a student. = Mi hijo es estudiante.
    reactions:
      - And now you're a student too! = ¡Y ahora tú también eres estudiante!
story:
  title: en la oficina de la escuela
  lines:
    - Rosa | Good morning. I have to pick up my son early today. = Buenos días. Hoy tengo que recoger a mi hijo temprano.
    - Tom | Who is his teacher? = ¿Quién es su maestra?
    - Rosa | Mary Brown. = Mary Brown.
    - Tom | Her class has a math test at ten. Can you come after the test? = Su clase tiene examen de matemáticas a las diez. ¿Puede venir después del examen?
    - Rosa | Yes, I can come at eleven. = Sí, puedo venir a las once.
  questions:
    - ask: What does the class have at ten? = ¿Qué tiene la clase a las diez?
      answers:
        - They have a math test.
        - test
    - ask: What time can Rosa come? = ¿A qué hora puede venir Rosa?
      answers:
        - She can come at eleven.
        - eleven
