id: help
title: asking for help
aim: Let's learn what to say when you get stuck.
topics: [asking for help, survival phrases, useful phrases, not understanding, getting stuck, pedir ayuda, frases útiles]
items:
  - id: no-entiendo
    text: no entiendo
    meaning: I don't understand
    variants: [yo no entiendo, no comprendo, no lo entiendo]
    other_meanings: [I do not understand]
    cue: Someone says something you can't follow. What do you tell them?
    example:
      text: Disculpe, no entiendo.
      meaning: Excuse me, I don't understand.
  - id: mas-despacio
    text: más despacio
    meaning: more slowly
    variants: [más lento, más lentamente]
    other_meanings: [slower]
    cue: Someone is talking too fast. What do you ask for?
    example:
      text: Más despacio, por favor.
      meaning: More slowly, please.
  - id: otra-vez
    text: otra vez
    meaning: again
    variants: [de nuevo]
    other_meanings: [once more, one more time]
    example:
      text: Otra vez, por favor.
      meaning: Again, please.
    note: Word for word, it means another time.
  - id: no-se
    text: no sé
    meaning: I don't know
    variants: [no lo sé, yo no sé]
    other_meanings: [I do not know]
    example:
      text: Lo siento, no sé.
      meaning: I'm sorry, I don't know.
  - id: hablo-espanyol
    text: hablo español
    meaning: I speak Spanish
    variants: [yo hablo español]
    example:
      text: Hablo español en casa.
      meaning: I speak Spanish at home.
  - id: habla-ingles
    text: ¿habla inglés?
    meaning: do you speak English
    variants: [hablas inglés, habla usted inglés, usted habla inglés]
    cue: You've run out of Spanish. What do you ask?
    example:
      text: Disculpe, ¿habla inglés?
      meaning: Excuse me, do you speak English?
  - id: la-ayuda
    text: la ayuda
    meaning: help
    other_meanings: [the help, assistance]
    example:
      text: Necesito ayuda.
      meaning: I need help.
  - id: ayudar
    text: ayudar
    meaning: to help
  - id: repetir
    text: repetir
    meaning: to repeat
  - id: un-momento
    text: un momento
    meaning: one moment
    variants: [un momentito]
    other_meanings: [just a moment, a moment]
    example:
      text: Un momento, por favor.
      meaning: One moment, please.
  - id: claro
    text: claro
    meaning: of course
    variants: [por supuesto, claro que sí]
    other_meanings: [sure]
    example:
      text: Sí, claro.
      meaning: Yes, of course.
  - id: esta-bien
    text: está bien
    meaning: that's fine
    variants: [de acuerdo]
    other_meanings: [it's fine, all right, okay]
    example:
      text: Está bien, gracias.
      meaning: That's fine, thank you.
  - id: como-se-dice
    text: ¿cómo se dice?
    meaning: how do you say it
  - id: no-puedo
    text: no puedo
    meaning: I can't
    variants: [yo no puedo]
    other_meanings: [I cannot]
    cue: Someone asks [¿quieres venir?] It's impossible for you. What do you say?
    example:
      text: Lo siento, hoy no puedo.
      meaning: I'm sorry, I can't today.
sentences:
  - Lo siento, no entiendo. = I'm sorry, I don't understand.
  - No entiendo muy bien. = I don't understand very well.
  - Disculpe, no entiendo la cuenta. = Excuse me, I don't understand the bill.
  - No entiendo mucho, pero quiero aprender. = I don't understand much, but I want to learn.
  - Más despacio, por favor. = More slowly, please.
  - ¿Puedes hablar más despacio? = Can you speak more slowly?
  - Necesitas comer más despacio. = You need to eat more slowly.
  - Otra vez, por favor. = Again, please.
  - Tu nombre otra vez, por favor. = Your name again, please.
  - Tengo hambre otra vez. = I'm hungry again.
  - Quiero ir otra vez. = I want to go again.
  - No sé, no soy de aquí. = I don't know, I'm not from here.
  - No sé qué hacer. = I don't know what to do.
  - No sé qué comprar. = I don't know what to buy.
  - Lo siento, no sé tu nombre. = I'm sorry, I don't know your name.
  - Hablo español con mis amigos. = I speak Spanish with my friends.
  - No hablo español muy bien. = I don't speak Spanish very well.
  - Hablo español, pero necesito estudiar. = I speak Spanish, but I need to study.
  - Disculpe, ¿habla inglés? = Excuse me, do you speak English?
  - No entiendo. ¿Habla inglés? = I don't understand. Do you speak English?
  - Necesito ayuda, por favor. = I need help, please.
  - ¿Necesitas ayuda? = Do you need help?
  - Gracias, no necesito ayuda. = Thanks, I don't need help.
  - Necesito ayuda con mi español. = I need help with my Spanish.
  - ¿Puedo ayudar? / ¿Te puedo ayudar? / ¿Puedo ayudarte? = Can I help?
  - Quiero ayudar, pero estoy ocupado. = I want to help, but I'm busy.
  - ¿Ayudas en casa? = Do you help at home?
  - ¿Puedes repetir, por favor? = Can you repeat, please?
  - ¿Puedes repetir tu nombre? = Can you repeat your name?
  - ¿Puedes repetir más despacio? = Can you repeat more slowly?
  - Un momento, por favor. = One moment, please.
  - ¿Tienes un momento? = Do you have a moment?
  - ¿Puedes esperar un momento? = Can you wait a moment?
  - Un momento, no estoy listo. = One moment, I'm not ready.
  - Claro, puedo ayudar. = Of course, I can help.
  - Sí, claro, puedes esperar aquí. = Yes, of course, you can wait here.
  - Claro, ¿qué necesitas? = Of course, what do you need?
  - Está bien, puedo esperar. = That's fine, I can wait.
  - Está bien, hasta mañana. = That's fine, see you tomorrow.
  - ¿Cómo se dice en español? = How do you say it in Spanish?
  - ¿Cómo se dice en inglés? = How do you say it in English?
  - No entiendo. ¿Cómo se dice en inglés? = I don't understand. How do you say it in English?
  - Ahora no puedo, estoy en el trabajo. = I can't now, I'm at work.
  - Hoy no puedo, pero mañana sí. = I can't today, but tomorrow I can.
  - No puedo sin tu ayuda. / Sin tu ayuda, no puedo. = I can't do it without your help.
about_me:
  - ask: ¿Necesitas ayuda con tu español? = Do you need help with your Spanish?
    fact: needs-help
    expects: [yes-no]
    replies:
      - Sí, necesito ayuda. = Yes, I need help.
      - No, gracias. = No, thank you.
    reactions:
      - Claro, puedo ayudar. = Of course, I can help.
    reactions_to_no:
      - Está bien. ¡Hablas muy bien! = That's fine. You speak very well!
  - ask: ¿Hablas inglés en casa? = Do you speak English at home?
    fact: english-at-home
    expects: [yes-no]
    replies:
      - Sí, claro. = Yes, of course.
      - No, hablo español. = No, I speak Spanish.
    reactions:
      - Y ahora también hablas un poco de español. = And now you also speak a little Spanish.
    reactions_to_no:
      - ¡Qué bien! = How nice!
story:
  title: more slowly, please
  lines:
    - Marta | Buenas tardes. ¿Necesitas ayuda? = Good afternoon. Do you need help?
    - Sam | Lo siento, no entiendo. ¿Puedes repetir más despacio? = I'm sorry, I don't understand. Can you repeat more slowly?
    - Marta | Claro. ¿Necesitas ayuda? = Of course. Do you need help?
    - Sam | Sí, gracias. Quiero comprar agua. = Yes, thank you. I want to buy water.
    - Marta | Un momento. Aquí está. = One moment. Here it is.
  questions:
    - ask: ¿Más despacio, sí o no? = Does Sam want it said more slowly, yes or no?
      answers:
        - Sí, más despacio.
        - sí
    - ask: ¿Café o agua? = Does Sam want to buy coffee or water?
      answers:
        - Agua.
        - agua
