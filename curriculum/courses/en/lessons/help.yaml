id: help
title: pedir ayuda
aim: Vamos a aprender qué decir cuando no entiendes.
topics: [pedir ayuda, no entiendo, repetir, más despacio, deletrear, entender, asking for help, understanding]
items:
  - id: understand
    text: understand
    meaning: entender
  - id: know
    text: know
    meaning: saber
    note: La [k] no se pronuncia.
  - id: repeat
    text: repeat
    meaning: repetir
  - id: slowly
    text: slowly
    meaning: despacio
    note: Empieza con la ese, sin una e delante.
  - id: again
    text: again
    meaning: otra vez
  - id: say
    text: say
    meaning: decir
  - id: spell
    text: spell
    meaning: deletrear
  - id: write
    text: write
    meaning: escribir
    note: La [w] no se pronuncia.
  - id: it
    text: it
    meaning: eso, la cosa
    other_meanings: [eso]
  - id: that
    text: that
    meaning: ese o aquello
    other_meanings: [ese, esa, eso, aquello]
  - id: me
    text: me
    meaning: a mí
    other_meanings: [me, mí]
  - id: one-moment
    text: one moment
    meaning: un momento
    variants: [just a moment]
  - id: what-does-it-mean
    text: what does it mean?
    meaning: qué significa
  - id: of-course
    text: of course
    meaning: por supuesto
    variants: [sure]
sentences:
  - I'm sorry, I don't understand. = Lo siento, no entiendo.
  - Do you understand? = ¿Entiendes?
  - I understand a little English. = Entiendo un poco de inglés.
  - Okay, now I understand. = De acuerdo, ahora entiendo.
  - I'm sorry, I don't know. = Lo siento, no sé.
  - I don't know your last name. = No sé tu apellido.
  - I need to know today. = Necesito saber hoy.
  - Can you repeat that, please? / Can you repeat, please? / Can you say that again, please? = ¿Puede repetir, por favor?
  - Can you repeat your name? = ¿Puede repetir su nombre?
  - Can you speak slowly, please? / Can you talk slowly, please? = ¿Puede hablar despacio, por favor?
  - I speak English very slowly. = Hablo inglés muy despacio.
  - Can you say that slowly? = ¿Puede decir eso despacio?
  - Again, please, I don't understand. = Otra vez, por favor, no entiendo.
  - My son is sick again. = Mi hijo está enfermo otra vez.
  - Can you come again tomorrow? = ¿Puedes venir otra vez mañana?
  - Can you say your name again? / Can you repeat your name? = ¿Puede decir su nombre otra vez?
  - I want to say thank you. = Quiero decir gracias.
  - I can't say this in English. = No puedo decir esto en inglés.
  - Can you spell your last name? = ¿Puede deletrear su apellido?
  - I can spell my name. = Puedo deletrear mi nombre.
  - Can you write your name here? = ¿Puede escribir su nombre aquí?
  - Can I write in Spanish? = ¿Puedo escribir en español?
  - Can you write it, please? / Can you write it down, please? = ¿Puede escribirlo, por favor?
  - Can you spell it slowly? = ¿Puede deletrearlo despacio?
  - I don't have it here. = No lo tengo aquí.
  - I need it today. = Lo necesito hoy.
  - Can you say it in Spanish? = ¿Puede decirlo en español?
  - Can you repeat that slowly? = ¿Puede repetir eso despacio?
  - I don't understand that. = No entiendo eso.
  - Is that your brother? = ¿Ese es tu hermano?
  - That isn't my name. = Ese no es mi nombre.
  - Can you help me? = ¿Puedes ayudarme?
  - Do you understand me? = ¿Me entiendes?
  - Can you come with me? = ¿Puedes venir conmigo?
  - My daughter can help me. = Mi hija puede ayudarme.
  - One moment, please. = Un momento, por favor.
  - One moment, I need to write it. / One moment, I need to write it down. = Un momento, necesito escribirlo.
  - One moment, I'm not ready. = Un momento, no estoy listo.
  - Excuse me, what does it mean? = Disculpe, ¿qué significa?
  - I don't understand, what does it mean? = No entiendo, ¿qué significa?
  - What does it mean in Spanish? = ¿Qué significa en español?
  - Yes, of course. = Sí, por supuesto.
  - Of course, I can help you. = Por supuesto, puedo ayudarte.
  - Of course, I can repeat it. = Por supuesto, puedo repetirlo.
  - Of course, you can wait here. = Por supuesto, puede esperar aquí.
about_me:
  - ask: Can you spell your name in English? = ¿Puedes deletrear tu nombre en inglés?
    fact: spells-name
    expects: [yes-no]
    replies:
      - Yes, of course. = Sí, por supuesto.
      - No, I can't. = No, no puedo.
    reactions:
      - That can help you! = ¡Eso puede ayudarte!
    reactions_to_no:
      - That's okay. You can write it. = No pasa nada. Puedes escribirlo.
  - ask: Can you write in English? = ¿Puedes escribir en inglés?
    fact: writes-english
    expects: [yes-no]
    replies:
      - Yes, a little. = Sí, un poco.
      - No, I can't. = No, no puedo.
    reactions:
      - And you can speak it too! = ¡Y también puedes hablarlo!
    reactions_to_no:
      - But you can speak a little! = ¡Pero puedes hablar un poco!
story:
  title: el apellido
  lines:
    - Mary | Good morning. Your last name, please? = Buenos días. ¿Su apellido, por favor?
    - Luis | I'm sorry, I don't understand. Can you speak slowly? = Lo siento, no entiendo. ¿Puede hablar despacio?
    - Mary | Of course. Your last name. = Por supuesto. Su apellido.
    - Luis | Now I understand! It's Quintero. = ¡Ahora entiendo! Es Quintero.
    - Mary | I can't spell that. Can you write it? = No sé deletrear eso. ¿Puede escribirlo?
  questions:
    - ask: Can Mary speak slowly? = ¿Puede Mary hablar despacio?
      answers:
        - Yes.
        - of course
    - ask: Can Mary spell the last name? = ¿Puede Mary deletrear el apellido?
      answers:
        - No.
