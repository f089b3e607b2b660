id: parent-teacher
title: hablar con la maestra
topics: [maestra, maestro, escuela, reunión de padres, junta, parent-teacher conference, teacher, school]
setting: Estás en la escuela de tu hija Sofía, y yo soy su maestra.
goal: Averigua cómo va, y cómo puedes ayudarla.
beats:
  - id: welcome
    line: Hello, thank you for coming. Are you Sofia's parent? = Hola, gracias por venir. ¿Es usted la mamá o el papá de Sofía?
    branches:
      - Yes, I am. = Sí. ~ YES
      - Yes, I'm her mother. = Sí, soy su mamá. ~ KIN
      - I'm her father. = Soy su papá.
      - Yes. Nice to meet you. = Sí. Mucho gusto.
  - id: ask
    line: Please sit down. What would you like to know? = Siéntese, por favor. ¿Qué le gustaría saber?
    again: Do you want to talk about her grades, or her behavior?
    branches:
      - How is she doing? = ¿Cómo va? -> grades ~ doing, grade, progress, report card, math, reading, learning, English, everything, help, class
      - How are her grades? = ¿Cómo están sus calificaciones? -> grades
      - How is her behavior? = ¿Cómo se porta? -> behavior ~ behavior, behave, attention, trouble, listen
      - Does she have friends? = ¿Tiene amigos? -> behavior ~ friend, happy, get along, other kids
  - id: behavior
    line: She's a little shy, but she's kind and she has friends. Is she shy at home? = Es un poco tímida, pero es amable y tiene amigos. ¿Es tímida en casa?
    branches:
      - Yes, a little. = Sí, un poco. ~ YES, little, quiet
      - No, she isn't. = No. ~ NO
      - No, she talks a lot. = No, habla mucho. ~ talk, loud, active
      - Only with new people. = Solo con gente nueva. ~ sometimes, people, strangers
  - id: grades
    line: She's doing very well in math, but reading is hard for her. Does she read at home? = Va muy bien en matemáticas, pero le cuesta leer. ¿Lee en casa?
    branches:
      - Yes, every night. = Sí, todas las noches. ~ YES, every
      - Sometimes. = A veces. ~ sometimes, little, weekend
      - No, she doesn't. = No. ~ NO, prefer, tv
      - Yes, but in Spanish. = Sí, pero en español. ~ Spanish
  - id: practice
    line: Reading in any language helps. Can you read with her for twenty minutes a day? = Leer en cualquier idioma ayuda. ¿Puede leer con ella veinte minutos al día?
    branches:
      - Yes, I can. = Sí, puedo. -> books ~ YES, OKAY, before bed
      - I'll try. = Lo intentaré. -> books ~ try
      - I work at night. = Trabajo de noche. -> extra ~ NO, I work, no time, busy, hard, difficult, not good
      - Can she get extra help? = ¿Puede recibir ayuda extra? -> extra ~ extra, tutor, program
  - id: extra
    line: We have free help after school on Tuesdays. Can she stay? = Tenemos ayuda gratis los martes después de clases. ¿Puede quedarse?
    asides: ["It's from three to four. ~ what time, how long"]
    branches:
      - Yes, she can. = Sí, puede. ~ YES, THANKS
      - That sounds good. = Me parece bien.
      - I need to check my schedule. = Necesito revisar mi horario. ~ check, ask, maybe, UNSURE
      - No, not on Tuesdays. = No, los martes no. ~ NO
  - id: books
    line: All right. Here are some books for her. Any other questions? = Muy bien. Aquí tiene unos libros para ella. ¿Alguna otra pregunta?
    reaches_goal: true
    asides:
      - She always does her homework. ~ homework
      - She behaves very well. ~ behavior, behave, friend
      - She can keep them for two weeks. ~ return, back, how long, keep
      - You can call or email me any time. ~ contact, email, call you, meet again
    branches:
      - No, thank you. = No, gracias. ~ NO, THANKS
      - That's all. = Eso es todo.
      - Thank you for your help. = Gracias por su ayuda.
      - No. I'm proud of her. = No. Estoy orgulloso de ella. ~ proud
  - id: farewell
    line: She's a great student. See you soon! = Es una gran alumna. ¡Hasta pronto!
