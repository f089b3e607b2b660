id: changing-verbs
title: verbs that change
aim: Let's learn to say when things start, open and close.
topics: [verbs that change, stem-changing verbs, boot verbs, opening hours, starting and finishing, verbos con cambio, verbos irregulares, horarios]
items:
  - id: entender
    text: entender
    meaning: to understand
  - id: empezar
    text: empezar
    meaning: to begin
    variants: [comenzar]
  - id: volver
    text: volver
    meaning: to come back
    variants: [regresar]
    other_meanings: [to return, to go back]
  - id: pensar
    text: pensar
    meaning: to think
  - id: pedir
    text: pedir
    meaning: to ask for
    other_meanings: [to order]
  - id: jugar
    text: jugar
    meaning: to play a game
    other_meanings: [to play, play]
  - id: encontrar
    text: encontrar
    meaning: to find
  - id: recordar
    text: recordar
    meaning: to remember
  - id: cerrar
    text: cerrar
    meaning: to close
    other_meanings: [close, to shut]
    cue: What is the opposite of [abrir]?
    example:
      text: ¿Puedo cerrar la puerta?
      meaning: Can I close the door?
  - id: abrir
    text: abrir
    meaning: to open
    other_meanings: [open]
    example:
      text: ¿Puedo abrir la ventana?
      meaning: Can I open the window?
  - id: almorzar
    text: almorzar
    meaning: to have lunch
  - id: perder
    text: perder
    meaning: to lose
  - id: terminar
    text: terminar
    meaning: to finish
    variants: [acabar]
patterns:
  - id: stem-change
    title: verbs that change their vowel
    can: use verbs like begin, come back and play
    explanation: Some verbs change their middle vowel, just like [quiero] and [puedo]. So [empezar] gives [empiezo], [volver] gives [vuelvo], and [pedir] gives [pido], but the form for we doesn't change.
    example: Vuelvo a las seis. = I come back at six.
    questions:
      - Why is it [vuelvo] when the verb is [volver]?
      - Which verbs change their vowel?
      - Why is it [volvemos] for we?
      - Why does [pedir] become [pido]?
    unlocks: [stem-change]
sentences:
  - ¿Entiendes la pregunta? = Do you understand the question?
  - Mi madre entiende un poco de inglés. = My mother understands a little English.
  - Ahora entiendo todo. / Ahora lo entiendo todo. = Now I understand everything.
  - ¿A qué hora empieza la película? = What time does the movie begin?
  - Empiezo un trabajo nuevo el lunes. / Empiezo un nuevo trabajo el lunes. = I begin a new job on Monday.
  - ¿Podemos empezar? = Can we begin?
  - Vuelvo en cinco minutos. = I'll come back in five minutes.
  - ¿Cuándo vuelves a casa? / ¿Cuándo vas a volver a casa? = When are you coming back home?
  - Volvemos el domingo por la noche. = We come back on Sunday night.
  - ¿Qué piensas? = What do you think?
  - Pienso que es muy caro. = I think that it's very expensive.
  - Pienso mucho en mi familia. = I think about my family a lot.
  - ¿Qué vas a pedir? = What are you going to order?
  - Mi hija pide pollo todos los días. = My daughter asks for chicken every day.
  - Mi hijo no pide ayuda. = My son doesn't ask for help.
  - Los niños juegan en el parque. = The children play in the park.
  - Juego fútbol los sábados. / Juego al fútbol los sábados. = I play soccer on Saturdays.
  - No encuentro mi tarjeta. / No puedo encontrar mi tarjeta. = I can't find my card.
  - Es difícil encontrar trabajo. / Es difícil encontrar un trabajo. = It's difficult to find work.
  - Lo siento, no recuerdo tu nombre. = I'm sorry, I don't remember your name.
  - ¿Recuerdas dónde está? = Do you remember where it is?
  - ¿A qué hora cierra el banco? = What time does the bank close?
  - Las tiendas cierran a las nueve. = The stores close at nine.
  - El mercado abre temprano. = The market opens early.
  - ¿Abren los domingos? = Do you all open on Sundays?
  - Almuerzo a la una. = I have lunch at one.
  - ¿Dónde almuerzas? = Where do you have lunch?
  - ¿Almorzamos juntos mañana? = Shall we have lunch together tomorrow?
  - Mi hijo pierde todo. / Mi hijo lo pierde todo. = My son loses everything.
  - No me gusta perder. = I don't like to lose.
  - ¿A qué hora terminas? = What time do you finish?
  - Empiezo a las ocho y termino a las cinco. = I begin at eight and finish at five.
  - Duermo siete horas. = I sleep seven hours.
  - ¿Prefieres té o café? = Do you prefer tea or coffee?
  - ¿Cuánto cuestan las manzanas? = How much do the apples cost?
  - Mi hermana viene mañana. / Mi hermana va a venir mañana. = My sister is coming tomorrow.
about_me:
  - ask: ¿Cuántas horas duermes? = How many hours do you sleep?
    fact: hours-of-sleep
    expects: [number]
    replies:
      - Duermo siete horas. = I sleep seven hours.
      - Seis. = Six.
    reactions:
      - Dormir es muy importante. = Sleeping is very important.
  - ask: ¿Dónde almuerzas? = Where do you have lunch?
    fact: lunch-place
    expects: [place]
    replies:
      - Almuerzo en el trabajo. = I have lunch at work.
      - En casa. = At home.
    reactions:
      - Muy bien. ¡Ahora tengo hambre! = Very good. Now I'm hungry!
story:
  title: Marta's shop
  lines:
    - Marta | Tengo una tienda pequeña. Abro a las nueve. = I have a small store. I open at nine.
    - Marta | A las dos cierro y almuerzo con mi madre. = At two I close and have lunch with my mother.
    - Marta | Vuelvo a las cuatro y termino a las ocho. = I come back at four and finish at eight.
    - Marta | Los domingos juego fútbol con mis hijas. = On Sundays I play soccer with my daughters.
    - Marta | Pierdo todos los domingos, ¡pero me encanta! = I lose every Sunday, but I love it!
  questions:
    - ask: ¿A qué hora abre Marta? = What time does Marta open?
      answers:
        - Abre a las nueve.
        - nueve
    - ask: ¿Con quién almuerza? = Who does she have lunch with?
      answers:
        - Almuerza con su madre.
        - madre
