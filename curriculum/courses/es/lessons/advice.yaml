id: advice
title: giving advice
aim: Let's learn to give advice, and to warn someone.
topics: [giving advice, advice, warnings, rules, healthy habits, negative commands, consejos, salud]
items:
  - id: deber
    text: deber
    meaning: to be supposed to
    other_meanings: [should, must, to ought to]
  - id: hay-que
    text: hay que
    meaning: one has to
    other_meanings: [you have to, one must, it's necessary to]
  - id: el-consejo
    text: el consejo
    meaning: piece of advice
  - id: tener-cuidado
    text: tener cuidado
    meaning: to be careful
  - id: peligroso
    text: peligroso
    meaning: dangerous
    kind: adjective
  - id: seguro
    text: seguro
    meaning: safe
    kind: adjective
    other_meanings: [safe, sure]
  - id: fumar
    text: fumar
    meaning: to smoke
  - id: tocar
    text: tocar
    meaning: to touch
  - id: evitar
    text: evitar
    meaning: to avoid
  - id: el-ejercicio
    text: el ejercicio
    meaning: exercise
  - id: la-salud
    text: la salud
    meaning: health
  - id: sano
    text: sano
    meaning: healthy
    kind: adjective
    variants: [saludable]
  - id: prohibido
    text: prohibido
    meaning: forbidden
    kind: adjective
patterns:
  - id: should
    title: you should, one must
    unlocks: [deber.conditional]
    can: say what someone should do
    explanation: '[Deberías] means you should, and [debería] means I should. For what everyone has to do, say [hay que] and the plain verb.'
    example: Deberías descansar. = You should rest.
    questions:
      - How do I say you should?
      - What does [hay que] mean?
      - Is it [debes] or [deberías]?
      - How do I give advice?
  - id: dont
    title: don't do it
    unlocks: [subjunctive.2s, subjunctive.3s, irregular.subjunctive]
    can: tell someone not to do something
    explanation: After [no], a command to a friend swaps its vowel. [Hablas] becomes [no hables], and [comes] becomes [no comas]. Drop the S to be polite.
    example: No toques eso. = Don't touch that.
    questions:
      - How do I say don't do that?
      - Why is it [no hables] and not [no habla]?
      - How do I make a command negative?
      - How do I politely tell someone not to?
sentences:
  - Deberías descansar más. / Debes descansar más. = You should rest more.
  - Debería llamar a mi madre. / Debo llamar a mi madre. = I should call my mother.
  - ¿Qué debería hacer? / ¿Qué debo hacer? = What should I do?
  - Deberíamos salir temprano. = We should leave early.
  - No deberías acostarte tan tarde. = You shouldn't go to bed so late.
  - Hay que llegar temprano. / Es necesario llegar temprano. = It's necessary to arrive early. @should
  - ¿Hay que pagar en efectivo? / ¿Es necesario pagar en efectivo? = Is it necessary to pay in cash? @should
  - Necesito un consejo. / Necesito consejos. = I need some advice.
  - Gracias por el consejo. = Thanks for the advice.
  - Ten cuidado con el cuchillo. = To a friend, be careful with the knife.
  - Hay que tener cuidado. = One has to be careful. @should
  - No corras, es peligroso. = To a child, don't run, it's dangerous.
  - Esta calle es peligrosa por la noche. = This street is dangerous at night.
  - ¿Es seguro este barrio? = Is this neighborhood safe?
  - No estoy seguro. = I'm not sure.
  - No fume aquí, por favor. = Politely, don't smoke here, please. @dont
  - Ya no fumo. = I don't smoke anymore.
  - No toques el plato, está caliente. = To a friend, don't touch the plate, it's hot.
  - No toque nada, por favor. = Politely, don't touch anything, please. @dont
  - Deberías evitar el azúcar. / Debes evitar el azúcar. = You should avoid sugar.
  - Trato de evitar el centro. = I try to avoid downtown.
  - Hago ejercicio por la mañana. = I exercise in the morning.
  - Debería hacer más ejercicio. = I should get more exercise.
  - Caminar es bueno para la salud. / Caminar es bueno para tu salud. = Walking is good for your health.
  - Mi abuelo tiene buena salud. = My grandfather is in good health.
  - Quiero tener una vida sana. = I want to have a healthy life.
  - El bebé está sano. = The baby is healthy.
  - Está prohibido fumar. = Smoking is prohibited.
  - Aquí está prohibido tomar fotos. = Taking photos is prohibited here.
  - No llegues tarde. = To a friend, don't be late.
  - No olvides las llaves. = To a friend, don't forget the keys.
  - No tengas miedo. = To a friend, don't be afraid.
  - No le digas nada. = To a friend, don't tell him anything.
  - No te vayas todavía. = To a friend, don't go yet.
  - No manejes tan rápido. = To a friend, don't drive so fast.
  - No gastes todo el dinero. = To a friend, don't spend all the money.
about_me:
  - ask: ¿Haces ejercicio? = Do you exercise?
    fact: exercises
    expects: [yes-no]
    replies:
      - Sí, camino mucho. = Yes, I walk a lot.
      - No, no tengo tiempo. = No, I don't have time.
    reactions:
      - Es muy bueno para la salud. = It's very good for your health.
    reactions_to_no:
      - No es fácil encontrar tiempo. = It isn't easy to find time.
  - ask: ¿Qué deberías hacer más a menudo? = What should you do more often?
    fact: should-do-more
    expects: [activity]
    replies:
      - Caminar. = Walk.
      - Debería descansar más. = I should rest more.
    reactions:
      - ¡Puedes empezar esta semana! = You can start this week!
story:
  title: too much coffee
  lines:
    - Pedro | No puedo dormir. ¿Tienes algún consejo? = I can't sleep. Do you have any advice?
    - Ana | Deberías hacer ejercicio. = You should exercise.
    - Pedro | Corro todos los días. = I run every day.
    - Ana | ¿Y cuántos cafés tomas? = And how many coffees do you drink?
    - Pedro | Solo ocho. = Only eight.
    - Ana | ¡Pedro! No tomes café por la tarde. = Pedro! Don't drink coffee in the afternoon.
  questions:
    - ask: ¿Qué no puede hacer Pedro? = What can't Pedro do?
      answers:
        - No puede dormir.
        - dormir
    - ask: ¿Cuántos cafés toma? = How many coffees does he drink?
      answers:
        - Toma ocho cafés.
        - ocho
