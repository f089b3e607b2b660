id: meeting
title: meeting someone
topics: [meeting people, meet, introductions, making friends, small talk, party, new friend, conocer a alguien, presentaciones, fiesta, amigos]
setting: We're at a party, and we've only just met.
goal: Chat a little, and agree on a day to meet again.
kinds:
  OTHER_DAY: domingo, lunes, martes, miércoles, jueves, viernes
beats:
  - id: welcome
    line: Hola, me llamo Ana. ¿Cómo te llamas? = Hello, my name is Ana. What's your name?
    again: Yo soy Ana. ¿Y tú?
    keeps: {name: OWN_NAME}
    branches:
      - Me llamo Sam. = My name is Sam. ~ MY_NAME, soy
      - Soy Sam. = I'm Sam.
      - Hola, Ana. Me llamo Sam. = Hello, Ana. My name is Sam.
      - Mucho gusto. Mi nombre es Sam. = Nice to meet you. My name is Sam.
  - id: origin
    recall: ["Hola, {name}."]
    line: Mucho gusto. ¿Eres de aquí? = Nice to meet you. Are you from here?
    asides: ["Yo soy de México. ~ AND_YOU, de dónde eres"]
    branches:
      - Sí, soy de aquí. = Yes, I'm from here. -> family ~ YES, nací aquí
      - No. / No soy de aquí. = No. -> visitor ~ NO, de visita, de vacaciones, turista, no de aquí, otro país, otra ciudad
      - Soy de Estados Unidos. = I'm from the United States. -> family ~ de NAME, NO + NAME, estados unidos, americano, estadounidense, canadiense
      - No, soy de Chicago. = No, I'm from Chicago. -> family
  - id: visitor
    line: ¿Y de dónde eres? = And where are you from?
    asides: ["Yo soy de México. ~ AND_YOU"]
    branches:
      - De Chicago. = From Chicago. ~ NAME, soy de, vengo de, nací, vivo en
      - Soy de Estados Unidos. = I'm from the United States. ~ estados unidos, americano, estadounidense
      - Soy de Canadá. = I'm from Canada. ~ canadiense
      - Soy de Texas. ¿Y tú? = I'm from Texas. And you?
  - id: family
    line: ¡Qué bien! ¿Tienes familia aquí? = How nice! Do you have family here?
    asides: ["Yo tengo un hermano. ~ AND_YOU"]
    branches:
      - Sí, tengo una hermana. = Yes, I have a sister. ~ YES, KIN, padres
      - No. = No. ~ NO, no KIN
      - Sí, mi madre y mi padre. = Yes, my mother and my father.
      - No, pero tengo un perro. = No, but I have a dog. ~ perro, gato, amigo, estoy solo, vivo solo
  - id: invite
    line: Oye, ¿tomamos un café el sábado? = Hey, shall we have a coffee on Saturday?
    again: ¿Quieres tomar un café el sábado?
    keeps: {day: DAY}
    branches:
      - Sí, gracias. = Yes, thank you. -> what-time ~ YES, a qué hora, vamos
      - No puedo. = I can't. -> which-day ~ NO, no sábado, no poder, trabajar, ocupado, otro día, SORRY
      - Mejor el domingo. = Sunday would be better. -> what-time ~ OTHER_DAY, NO + OTHER_DAY, ocupado + OTHER_DAY
      - Lo siento, necesito trabajar. = I'm sorry, I need to work. -> which-day
  - id: which-day
    line: Está bien. ¿Qué día puedes? = That's all right. Which day can you?
    keeps: {day: DAY}
    branches:
      - Mañana. = Tomorrow. ~ WHEN
      - El domingo. = On Sunday.
      - Puedo el viernes. = I can on Friday.
      - Lo siento, no puedo. = I'm sorry, I can't. -> parting ~ NO, no poder, UNSURE, no tiempo
  - id: what-time
    recall: ["El {day}."]
    line: Perfecto. ¿A las cinco? = Perfect. At five?
    keeps: {time: CLOCK}
    branches:
      - Sí, muy bien. = Yes, very good. ~ YES
      - A las seis, por favor. = At six, please. ~ CLOCK, a la una
      - Sí, a las cinco. = Yes, at five.
      - No puedo a las cinco. = I can't at five. -> other-time ~ NO, tarde, temprano
  - id: agreed
    recall: ["El {day}, a {time}.", "A {time}."]
    line: Muy bien. ¡Hasta luego! = Very good. See you later!
    reaches_goal: true
  - id: other-time
    line: ¿A qué hora puedes? = At what time can you?
    keeps: {time: CLOCK}
    branches:
      - A las cuatro. = At four. -> agreed ~ CLOCK, a la una, PART_OF_DAY
      - A las diez. = At ten. -> agreed
      - Puedo a las siete. = I can at seven. -> agreed
      - Lo siento, no puedo. = I'm sorry, I can't. -> parting ~ NO, no poder
  - id: parting
    line: Bueno, otro día. ¡Mucho gusto! = Well, another day. Nice to meet you!
