id: parent-teacher
title: talking with a parent
topics: [parent, parents, parent-teacher meeting, conference, school, teacher, padres, escuela, reunión de padres]
setting: You're the teacher, and I'm the mother of your student Diego.
goal: Tell me how Diego is doing, and how I can help.
kinds:
  SUBJECT_NAME: matemáticas, lectura, ciencias, arte, inglés, español, historia, escritura, música, ortografía, geografía
  TROUBLE: problema, dificultad, difícil, costar, mal, bajo, ayuda, mejorar, preocupar, no bien, más o menos, regular, faltar
beats:
  - id: welcome
    line: Buenas tardes. Soy la mamá de Diego. = Good afternoon. I'm Diego's mom.
    again: Soy la mamá de Diego. Mucho gusto.
    branches:
      - Mucho gusto. = Nice to meet you. ~ GREETING, MY_NAME, placer, igualmente
      - Siéntese, por favor. = Sit down, please. ~ siéntese, pase, adelante, asiento, bienvenido
      - Gracias por venir. = Thank you for coming. ~ THANKS
      - Buenas tardes. ¿Cómo está? = Good afternoon. How are you? ~ cómo está, soy
  - id: progress
    line: Gracias. ¿Cómo va mi hijo? = Thank you. How is my son doing?
    branches:
      - Muy bien. = Very well. -> behavior ~ GOOD, inteligente, progreso, mejorado, mejorando, orgulloso, trabajador
      - Tiene buenas notas. = He has good grades. -> behavior
      - Necesita ayuda. = He needs help. -> subject ~ TROUBLE, TROUBLE + GOOD
      - Tiene problemas con la lectura. = He has trouble with reading. -> behavior ~ TROUBLE + SUBJECT_NAME, TROUBLE + SUBJECT_NAME + GOOD, TROUBLE + leer
  - id: subject
    line: ¿En qué materia necesita ayuda? = In which subject does he need help?
    keeps: {subject: SUBJECT_NAME}
    branches:
      - En matemáticas. = In math. ~ SUBJECT_NAME, todas
      - En lectura. = In reading. ~ leer, escribir
      - Las ciencias son difíciles para él. = Science is hard for him.
      - Tiene que practicar el inglés. = He has to practice English.
  - id: behavior
    line: Entiendo. ¿Y se porta bien en clase? = I see. And does he behave well in class?
    branches:
      - Sí, muy bien. = Yes, very well. -> homework ~ YES, GOOD, amable, respetuoso, tranquilo, educado
      - Sí, participa mucho. = Yes, he takes part a lot. -> homework ~ participar
      - Habla mucho. = He talks a lot. -> talk ~ NO, hablar, distraer, distrae, pelear, a veces, mal, más o menos, inquieto, GOOD + hablar
      - No pone atención. = He doesn't pay attention. -> talk ~ no atención, no escuchar
  - id: talk
    line: Lo siento. Voy a hablar con él. ¿Le parece bien? = I'm sorry. I'm going to talk to him. Does that sound good?
    branches:
      - Sí, gracias. = Yes, thank you. ~ YES, THANKS
      - Buena idea. = Good idea.
      - Sí, es un buen niño. = Yes, he's a good boy.
      - Eso va a ayudar mucho. = That's going to help a lot. ~ ayudar, no preocupar
  - id: homework
    line: ¿Y entrega la tarea? = And does he hand in his homework?
    branches:
      - Sí, siempre. = Yes, always. ~ YES, siempre, todos los días, a tiempo
      - A veces. = Sometimes. ~ a veces, casi, normalmente, olvidar, tarde, faltar
      - No siempre. = Not always. ~ NO
      - Esta semana no la entregó. = This week he didn't hand it in.
  - id: help
    recall: ["Quiero ayudarlo con {subject}."]
    line: ¿Qué puedo hacer en casa? = What can I do at home?
    branches:
      - Lea con él. = Read with him. ~ leer, lea, libro
      - Revise su tarea. = Check his homework. ~ tarea, revisar, ayudar, estudiar, repasar
      - Debe practicar todos los días. = He should practice every day. ~ practicar, SUBJECT_NAME, ejercicio, hablar, seguir, siga
      - Tiene que dormir más. = He has to sleep more. ~ dormir, televisión, videojuegos, celular, horario, rutina
  - id: done
    line: Lo voy a hacer. Muchas gracias por su tiempo. = I'll do that. Thank you very much for your time.
    reaches_goal: true
