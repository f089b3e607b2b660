id: meeting
title: conocer a alguien
topics: [conocer gente, presentarse, presentaciones, vecina, amigos, meeting someone, introductions, small talk]
setting: Soy tu nueva vecina, y nos vemos por primera vez.
goal: Preséntate y cuéntame un poco de ti.
beats:
  - id: welcome
    line: Hi! My name is Mary. What's your name? = ¡Hola! Me llamo Mary. ¿Cómo te llamas?
    keeps: {name: OWN_NAME}
    branches:
      - My name is Ana. = Me llamo Ana. ~ MY_NAME
      - I'm Luis. = Soy Luis.
      - Hello, Mary. I'm Ana. = Hola, Mary. Soy Ana.
      - Nice to meet you. My name is Luis. = Mucho gusto. Me llamo Luis.
  - id: how
    recall: ["Hi, {name}."]
    line: Nice to meet you. How are you? = Mucho gusto. ¿Cómo estás?
    asides: ["I'm fine, thank you. ~ AND_YOU, how are you"]
    branches:
      - I'm fine. = Estoy bien. ~ GOOD
      - Fine, thank you. And you? = Bien, gracias. ¿Y tú?
      - I'm a little tired. = Estoy un poco cansado. ~ BAD
      - I'm very happy. = Estoy muy feliz.
  - id: origin
    line: Where are you from? = ¿De dónde eres?
    keeps: {country: NAME}
    asides: ["I'm from Texas. ~ AND_YOU, where are you from"]
    branches:
      - Mexico. = De México. ~ NAME, am from, come from, born, from here
      - I'm from Guatemala. = Soy de Guatemala.
      - I'm from Cuba. And you? = Soy de Cuba. ¿Y tú?
      - I'm from Honduras, but I live here. = Soy de Honduras, pero vivo aquí.
  - id: family
    recall: ["{country}! How nice."]
    line: Do you have family here? = ¿Tienes familia aquí?
    asides: ["I have a sister here. ~ AND_YOU"]
    branches:
      - Yes, I do. = Sí. ~ YES, KIN, kids
      - I have a son and a daughter. = Tengo un hijo y una hija.
      - No, I don't. = No. ~ NO, alone, just me, only me
      - No, but I have friends. = No, pero tengo amigos. ~ friend
  - id: coffee
    line: Would you like to have coffee tomorrow? = ¿Quieres tomar un café mañana?
    branches:
      - Yes, thank you. = Sí, gracias. -> agreed ~ YES, what time
      - Yes, I would like that. / yes, I would like a coffee = Sí, me gustaría un café. -> agreed
      - No, thank you. = No, gracias. -> other-day ~ NO, can not, busy, another day
      - I'm sorry, I work tomorrow. = Lo siento, mañana trabajo. -> other-day ~ have to, I work, am working, SORRY
  - id: other-day
    line: That's okay. How about Sunday? = Está bien. ¿Y el domingo?
    branches:
      - Yes, okay. = Sí, está bien. ~ YES, DAY, free
      - Yes, thank you. = Sí, gracias.
      - No, I'm sorry. = No, lo siento. -> parting ~ NO, no Sunday
      - I'm very busy. = Tengo mucho que hacer. -> parting ~ busy, I work, Sunday + busy
  - id: agreed
    line: Great! See you later. = ¡Qué bien! Hasta luego.
    reaches_goal: true
  - id: parting
    line: Okay. Nice to meet you. Goodbye! = Está bien. Mucho gusto. ¡Adiós!
    reaches_goal: true
