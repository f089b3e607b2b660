id: courtesy
title: being polite
aim: Let's learn to greet people, say no kindly, and say goodbye.
topics: [being polite, politeness, courtesy, manners, polite phrases, apologizing, saying sorry, saying goodbye, cortesía, buenos modales, despedidas, disculpas]
items:
  - id: buenos-dias
    text: buenos días
    meaning: good morning
    variants: [buen día]
    other_meanings: [good day]
    cue: You meet a neighbor at eight in the morning. What do you say?
    example:
      text: Hola, buenos días.
      meaning: Hello, good morning.
  - id: como-estas
    text: ¿cómo estás?
    meaning: how are you
    variants: [cómo está, cómo está usted, cómo estás tú, qué tal]
    other_meanings: [how are you doing]
    cue: Ask a friend how they are.
    example:
      text: Hola, ¿cómo estás?
      meaning: Hello, how are you?
  - id: muy-bien
    text: muy bien
    meaning: very well
    variants: [estoy muy bien, "muy bien, gracias"]
    other_meanings: [very good, I'm very well]
    cue: Someone asks [¿cómo estás?] Say that you are very well.
    example:
      text: Muy bien, gracias.
      meaning: Very well, thank you.
  - id: y-tu
    text: ¿y tú?
    meaning: and you
    variants: [y usted]
    other_meanings: [what about you, how about you]
    cue: You've said how you are. How do you pass the question back?
    example:
      text: Muy bien, ¿y tú?
      meaning: Very well, and you?
  - id: de-nada
    text: de nada
    meaning: you're welcome
    variants: [por nada, no hay de qué, con gusto]
    other_meanings: [you are welcome, no problem, don't mention it]
    cue: Someone says [gracias]. What do you answer?
    example:
      text: De nada, Ana.
      meaning: You're welcome, Ana.
  - id: buenas-tardes
    text: buenas tardes
    meaning: good afternoon
    cue: You walk into a shop at three in the afternoon. What do you say?
    example:
      text: Hola, buenas tardes.
      meaning: Hello, good afternoon.
    note: Use it from noon until it gets dark.
  - id: buenas-noches
    text: buenas noches
    meaning: good night
    other_meanings: [good evening]
    cue: You are going to bed. What do you say?
    example:
      text: Gracias, buenas noches.
      meaning: Thank you, good night.
    note: After dark, it works as a hello too.
  - id: lo-siento
    text: lo siento
    meaning: I'm sorry
    variants: [perdón]
    other_meanings: [I am sorry, sorry]
    cue: You've hurt a friend's feelings. What do you say?
    example:
      text: Lo siento, no entiendo.
      meaning: I'm sorry, I don't understand.
  - id: disculpe
    text: disculpe
    meaning: excuse me
    variants: [disculpa, perdón, perdone, con permiso]
    other_meanings: [pardon me, sorry]
    cue: You want to stop a stranger politely. What do you say first?
    example:
      text: Disculpe, buenos días.
      meaning: Excuse me, good morning.
  - id: mucho-gusto
    text: mucho gusto
    meaning: nice to meet you
    variants: [encantado, encantada, un placer]
    other_meanings: [pleased to meet you]
    cue: You shake hands with someone new. What do you say?
    example:
      text: Hola, mucho gusto.
      meaning: Hello, nice to meet you.
    note: Word for word, it means much pleasure.
  - id: hasta-luego
    text: hasta luego
    meaning: see you later
    variants: [nos vemos, hasta pronto]
    other_meanings: [see you, until later]
    cue: You are leaving, but you'll be back later. What do you say?
    example:
      text: Adiós, hasta luego.
      meaning: Goodbye, see you later.
  - id: hasta-manyana
    text: hasta mañana
    meaning: see you tomorrow
    variants: [nos vemos mañana]
    other_meanings: [until tomorrow]
    cue: You're leaving work, and will be back the next day. What do you say?
    example:
      text: Buenas noches, hasta mañana.
      meaning: Good night, see you tomorrow.
sentences:
  - Buenos días, quiero un café. = Good morning, I want a coffee.
  - Buenos días, ¿quieres café? = Good morning, do you want coffee?
  - Buenos días, ¿qué necesitas? = Good morning, what do you need?
  - Buenos días, ¿qué quieres hacer hoy? = Good morning, what do you want to do today?
  - Hola, ¿cómo estás? = Hello, how are you?
  - Buenos días, Ana, ¿cómo estás? = Good morning, Ana, how are you?
  - ¿Cómo estás hoy? = How are you today?
  - Hola, ¿cómo estás? ¿Puedes hablar? = Hello, how are you? Can you talk?
  - Muy bien, gracias. = Very well, thank you.
  - Muy bien, pero tengo hambre. = Very well, but I'm hungry.
  - Muy bien, pero necesito descansar. = Very well, but I need to rest.
  - Aquí puedo trabajar muy bien. = I can work very well here.
  - Muy bien, gracias, ¿y tú? = Very well, thanks, and you?
  - Tengo hambre, ¿y tú? = I'm hungry, and you?
  - Quiero la sopa, ¿y tú? = I want the soup, and you?
  - Mañana necesito trabajar, ¿y tú? = I need to work tomorrow, and you?
  - Puedo ir hoy, ¿y tú? = I can go today, and you?
  - De nada, Luis. = You're welcome, Luis.
  - De nada. ¿Quieres agua? = You're welcome. Do you want water?
  - Buenas tardes, ¿cómo estás? = Good afternoon, how are you?
  - Buenas tardes, un café con leche, por favor. = Good afternoon, a coffee with milk, please.
  - Buenas tardes, ¿puedo hablar con Ana? = Good afternoon, can I speak with Ana?
  - Buenas tardes, ¿qué quieres tomar? = Good afternoon, what do you want to drink?
  - Gracias y buenas noches. = Thank you and good night.
  - Buenas noches, necesito dormir. = Good night, I need to sleep.
  - Buenas noches, quiero hablar con Carlos. = Good evening, I want to speak with Carlos.
  - Lo siento, no puedo. = I'm sorry, I can't.
  - Lo siento, no tengo hambre. = I'm sorry, I'm not hungry.
  - Lo siento, ahora no puedo hablar. = I'm sorry, I can't talk now.
  - Lo siento, mañana necesito trabajar. = I'm sorry, I need to work tomorrow.
  - Quiero ir, pero no puedo. Lo siento. = I want to go, but I can't. I'm sorry.
  - Lo siento, no puedes comer aquí. = I'm sorry, you can't eat here.
  - Disculpe, la cuenta, por favor. = Excuse me, the bill, please.
  - Disculpe, ¿puedo comer aquí? = Excuse me, can I eat here?
  - Disculpe, necesito salir. = Excuse me, I need to go out.
  - Disculpe, necesito hablar con Marta. = Excuse me, I need to speak with Marta.
  - Mucho gusto, Elena. = Nice to meet you, Elena.
  - Buenas tardes, mucho gusto. = Good afternoon, nice to meet you.
  - Mucho gusto. ¿Quieres tomar un café? = Nice to meet you. Do you want to have a coffee?
  - Gracias, hasta luego. = Thanks, see you later.
  - De nada, hasta luego. = You're welcome, see you later.
  - Necesito trabajar ahora. Hasta luego. = I need to work now. See you later.
  - Buenas noches, hasta mañana. = Good night, see you tomorrow.
  - Muy bien, hasta mañana. = All right, see you tomorrow.
  - Ahora puedes descansar. Hasta mañana. = Now you can rest. See you tomorrow.
about_me:
  - ask: Hola, ¿cómo estás? = Hello, how are you?
    fact: mood
    expects: [quality]
    replies:
      - Muy bien, gracias. = Very well, thank you.
      - Muy bien, ¿y tú? = Very well, and you?
    reactions:
      - Gracias. Aquí, muy bien. = Thank you. All is well here.
  - ask: Disculpe, ¿un café? = Excuse me, a coffee?
    fact: wants-coffee
    expects: [yes-no]
    replies:
      - Sí, por favor. = Yes, please.
      - No, gracias. = No, thank you.
    reactions:
      - Muy bien, un café. = All right, one coffee.
    reactions_to_no:
      - Muy bien, hoy sin café. = All right, no coffee today.
  - ask: ¿Puedes hablar mañana? = Can you talk tomorrow?
    fact: talks-tomorrow
    expects: [yes-no]
    replies:
      - Sí, mañana puedo hablar. = Yes, I can talk tomorrow.
      - Lo siento, mañana no puedo. = Sorry, I can't tomorrow.
    reactions:
      - Muy bien, gracias. = Very good, thanks.
    reactions_to_no:
      - Muy bien, puedes descansar. = Very well, you can rest.
  - ask: Quiero comer pan. ¿Y tú? = I want to eat bread. And you?
    fact: food-today
    expects: [thing]
    among: [food, restaurant, groceries]
    replies:
      - Quiero comer arroz. = I want to eat rice.
      - Pollo, por favor. = Chicken, please.
    reactions:
      - ¡Muy bien! Tengo hambre. = Very good! I'm hungry.
story:
  title: good morning, Marta
  lines:
    - Luis | Buenos días, Marta. ¿Cómo estás? = Good morning, Marta. How are you?
    - Marta | Muy bien, gracias. ¿Y tú? = Very well, thanks. And you?
    - Luis | Muy bien. ¿Quieres tomar un café? = Very well. Do you want to have a coffee?
    - Marta | Lo siento, hoy no puedo. Mañana sí. = I'm sorry, I can't today. Tomorrow I can.
    - Luis | Muy bien, hasta mañana. = All right, see you tomorrow.
  questions:
    - ask: ¿Un café o una sopa? = Does Luis suggest a coffee or a soup?
      answers:
        - Un café.
        - café
    - ask: ¿Hoy o mañana? = Will they have it today or tomorrow?
      answers:
        - Mañana.
