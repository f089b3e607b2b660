id: studies
title: studying further
aim: Let's learn to talk about college and your courses.
topics: [studying further, studies, college, university, courses, learning a language, estudios, universidad]
after: outings
items:
  - id: la-carrera
    text: la carrera
    meaning: a college major
    other_meanings: [major, degree course, career]
  - id: el-curso
    text: el curso
    meaning: course
  - id: el-semestre
    text: el semestre
    meaning: semester
  - id: inscribirse
    text: inscribirse
    meaning: to enroll
  - id: la-beca
    text: la beca
    meaning: scholarship
  - id: el-titulo
    text: el título
    meaning: diploma
    other_meanings: [degree]
  - id: repasar
    text: repasar
    meaning: to review
  - id: traducir
    text: traducir
    meaning: to translate
  - id: significar
    text: significar
    meaning: to mean
  - id: pronunciar
    text: pronunciar
    meaning: to pronounce
  - id: la-frase
    text: la frase
    meaning: sentence
    variants: [la oración]
  - id: la-duda
    text: la duda
    meaning: doubt
    other_meanings: [question]
  - id: el-nivel
    text: el nivel
    meaning: level
sentences:
  - ¿Qué carrera estudias? = What's your major?
  - Terminé la carrera el año pasado. / Terminé mi carrera el año pasado. = I finished my degree last year.
  - Es una carrera de cuatro años. = It's a four-year degree.
  - Estoy tomando un curso de español. = I'm taking a Spanish course.
  - ¿Cuánto cuesta el curso? = How much is the course?
  - El semestre empieza el lunes. = The semester starts on Monday.
  - Este semestre tengo cinco materias. = I have five subjects this semester.
  - Quiero inscribirme en este curso. = I want to enroll in this course.
  - ¿Ya te inscribiste? = Have you enrolled yet?
  - ¿Dónde me inscribo? = Where do I enroll?
  - Mi hija ganó una beca. = My daughter won a scholarship.
  - Voy a pedir una beca. / Voy a solicitar una beca. = I'm going to apply for a scholarship.
  - No puedo estudiar sin la beca. = I can't study without the scholarship.
  - ¿Necesito un título para este trabajo? = Do I need a degree for this job?
  - Ayer recibí mi título. = I received my diploma yesterday.
  - Tengo que repasar para el examen. = I have to review for the test.
  - ¿Quieres repasar conmigo? = Do you want to review with me?
  - Anoche repasé las palabras nuevas. = I reviewed the new words last night.
  - ¿Puedes traducir esto? = Can you translate this?
  - A veces traduzco para mis padres. = Sometimes I translate for my parents.
  - ¿Qué significa esta palabra? = What does this word mean?
  - No sé qué significa. = I don't know what it means.
  - Esto significa mucho para mí. = This means a lot to me.
  - ¿Cómo se pronuncia tu nombre? = How is your name pronounced?
  - Esa palabra es difícil de pronunciar. = That word is hard to pronounce.
  - ¿Lo pronuncié bien? = Did I pronounce it right?
  - ¿Puede repetir la frase? = Politely, can you repeat the sentence?
  - No entendí esta frase. = I didn't understand this sentence.
  - Tenemos que escribir tres frases en español. = We have to write three sentences in Spanish.
  - Profesor, tengo una duda. / Profesor, tengo una pregunta. = Professor, I have a question.
  - ¿Alguien tiene dudas? / ¿Alguien tiene preguntas? = Does anyone have questions?
  - ¿En qué nivel estás? = What level are you in?
  - Este nivel es muy fácil para mí. = This level is very easy for me.
  - Tienes un nivel muy bueno. / Tu nivel es muy bueno. = Your level is very good.
  - Trabajo de día y estudio de noche. = I work by day and study by night.
  - El profesor explica muy bien. = The professor explains things very well.
about_me:
  - ask: ¿Estás tomando otro curso? = Are you taking another course?
    fact: taking-a-course
    expects: [yes-no]
    replies:
      - Sí, de arte. = Yes, an art one.
      - No, solo español. = No, only Spanish.
    reactions:
      - ¡Te gusta aprender! = You like learning!
    reactions_to_no:
      - El español ya es mucho trabajo. = Spanish is a lot of work already.
  - ask: ¿Cuándo repasas tu español? = When do you review your Spanish?
    fact: review-time
    expects: [time]
    replies:
      - Por la noche. = At night.
      - Por la mañana. = In the morning.
    reactions:
      - Un poco todos los días ayuda mucho. = A little every day helps a lot.
story:
  title: enrolling
  lines:
    - Sam | Quiero inscribirme en un curso de español. = I want to enroll in a Spanish course.
    - Elena | Muy bien. ¿Qué significa esta frase? = Very good. What does this sentence mean?
    - Sam | Es fácil. Puedo traducirla sin ayuda. = It's easy. I can translate it without help.
    - Elena | Y pronuncia muy bien. Usted va al nivel tres. = And you pronounce very well. You're going into level three.
    - Elena | El semestre empieza el martes. = The semester starts on Tuesday.
  questions:
    - ask: ¿A qué nivel va Sam? = What level is Sam going into?
      answers:
        - Va al nivel tres.
        - tres
    - ask: ¿Cuándo empieza el semestre? = When does the semester start?
      answers:
        - Empieza el martes.
        - martes
