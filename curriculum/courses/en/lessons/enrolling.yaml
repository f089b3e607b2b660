id: enrolling
title: inscribir a tu hijo
aim: Vas a inscribir a tu hijo y a entender los avisos de la escuela.
topics: [inscripción, inscribir a mi hijo, kínder, guardería, permisos, acoso escolar, enrollment, daycare]
after: requests
items:
  - id: enroll
    text: enroll
    meaning: inscribir
    variants: [register]
  - id: kindergarten
    text: kindergarten
    meaning: el kínder
    other_meanings: [kínder]
  - id: high-school
    text: high school
    meaning: la preparatoria
    other_meanings: [preparatoria]
  - id: daycare
    text: daycare
    meaning: la guardería
    other_meanings: [guardería]
  - id: permission
    text: permission
    meaning: el permiso
    other_meanings: [permiso]
  - id: field-trip
    text: field trip
    meaning: la excursión
    other_meanings: [excursión]
  - id: note
    text: note
    meaning: el recado
    other_meanings: [recado]
  - id: library
    text: library
    meaning: la biblioteca
    other_meanings: [biblioteca]
    note: '[Library] es biblioteca, no librería.'
  - id: uniform
    text: uniform
    meaning: el uniforme
    other_meanings: [uniforme]
  - id: holiday
    text: holiday
    meaning: el día festivo
  - id: program
    text: program
    meaning: el programa
    other_meanings: [programa]
  - id: bully
    text: bully
    meaning: acosar
  - id: counselor
    text: counselor
    meaning: el consejero
    other_meanings: [consejero]
sentences:
  - I want to enroll my son. / I want to sign up my son. / I want to sign my son up. = Quiero inscribir a mi hijo.
  - What do I need to enroll her? = ¿Qué necesito para inscribirla?
  - When can I enroll my children? = ¿Cuándo puedo inscribir a mis hijos?
  - My daughter is in kindergarten. = Mi hija está en el kínder.
  - What time does kindergarten start? = ¿A qué hora empieza el kínder?
  - My son goes to high school. = Mi hijo va a la preparatoria.
  - Is the high school far from here? = ¿La preparatoria está lejos de aquí?
  - I'm looking for a daycare. / I'm looking for daycare. = Estoy buscando una guardería.
  - How much does daycare cost? / How much is daycare? / How much is the daycare? = ¿Cuánto cuesta la guardería?
  - The daycare closes at six. = La guardería cierra a las seis. @at-times
  - She has my permission. = Ella tiene mi permiso.
  - My sister has permission to pick up my son. = Mi hermana tiene permiso para recoger a mi hijo.
  - When is the field trip? = ¿Cuándo es la excursión?
  - Can I go on the field trip? = ¿Puedo ir a la excursión?
  - Does he need money for the field trip? = ¿Él necesita dinero para la excursión?
  - I have a note from the teacher. = Tengo un recado de la maestra.
  - Do I have to send a note? = ¿Tengo que mandar un recado?
  - Where is the library? = ¿Dónde está la biblioteca?
  - This book is from the library. = Este libro es de la biblioteca.
  - Does she need a uniform? = ¿Ella necesita uniforme?
  - Where can I buy the uniform? = ¿Dónde puedo comprar el uniforme?
  - Monday is a holiday. = El lunes es día festivo.
  - Does the school close on holidays? / Is the school closed on holidays? = ¿La escuela cierra los días festivos?
  - Is there a program after school? / Is there an after school program? = ¿Hay algún programa después de clases?
  - Do you have an English program for my son? = ¿Tienen un programa de inglés para mi hijo?
  - I would like to enroll her in the program. = Me gustaría inscribirla en el programa.
  - Someone is bullying my daughter. = Alguien está acosando a mi hija.
  - Who is bullying you? = ¿Quién te está acosando?
  - Can I talk to the counselor? / Can I speak with the counselor? / Can I talk with the counselor? = ¿Puedo hablar con el consejero?
  - Does the counselor speak Spanish? = ¿El consejero habla español?
  - The counselor is going to call you. = El consejero te va a llamar.
  - Could you give this note to the principal? = ¿Podría darle este recado al director?
about_me:
  - ask: Is there a library near your house? = ¿Hay una biblioteca cerca de tu casa?
    fact: library-near
    expects: [yes-no]
    replies:
      - Yes, there is. = Sí, hay una.
      - No, it's far. = No, está lejos.
    reactions:
      - You can borrow books there. = Allí puedes pedir libros prestados.
    reactions_to_no:
      - You can read on your phone. = Puedes leer en tu teléfono.
  - ask: Do you work on holidays? = ¿Trabajas los días festivos?
    fact: works-holidays
    expects: [yes-no]
    replies:
      - Yes, sometimes. = Sí, a veces.
      - No, never. = No, nunca.
    reactions:
      - You work a lot! = ¡Trabajas mucho!
    reactions_to_no:
      - That's good. You can rest. = Qué bueno. Puedes descansar.
story:
  title: la inscripción de Elena
  lines:
    - Rosa | I want to enroll my daughter, Elena. = Quiero inscribir a mi hija, Elena.
    - John | Of course. How old is she? = Claro. ¿Cuántos años tiene?
    - Rosa | She is five. = Tiene cinco.
    - John | She can start kindergarten on Tuesday. Monday is a holiday. = Puede empezar el kínder el martes. El lunes es festivo.
    - Rosa | Does she need a uniform? = ¿Necesita uniforme?
    - John | No, but she needs a backpack. = No, pero necesita una mochila.
  questions:
    - ask: When can Elena start? = ¿Cuándo puede empezar Elena?
      answers:
        - She can start on Tuesday.
        - Tuesday
    - ask: What does Elena need? = ¿Qué necesita Elena?
      answers:
        - She needs a backpack.
        - backpack
