id: routine
title: your day
aim: Let's learn to talk about your day, from getting up to going to bed.
topics: [your day, daily routine, routine, habits, mornings, reflexive verbs, rutina, rutina diaria, mi día, verbos reflexivos]
items:
  - id: levantarse
    text: levantarse
    meaning: to get up
  - id: despertarse
    text: despertarse
    meaning: to wake up
  - id: ducharse
    text: ducharse
    meaning: to take a shower
    variants: [bañarse]
  - id: vestirse
    text: vestirse
    meaning: to get dressed
  - id: acostarse
    text: acostarse
    meaning: to go to bed
  - id: lavarse
    text: lavarse
    meaning: to wash yourself
  - id: sentirse
    text: sentirse
    meaning: to feel
  - id: quedarse
    text: quedarse
    meaning: to stay
  - id: desayunar
    text: desayunar
    meaning: to have breakfast
  - id: cenar
    text: cenar
    meaning: to have dinner
  - id: siempre
    text: siempre
    meaning: always
    example:
      text: Siempre tengo hambre.
      meaning: I'm always hungry.
  - id: nunca
    text: nunca
    meaning: never
    variants: [jamás]
    cue: What is the opposite of [siempre]?
    example:
      text: Nunca tengo dinero.
      meaning: I never have money.
  - id: a-veces
    text: a veces
    meaning: sometimes
  - id: normalmente
    text: normalmente
    meaning: usually
patterns:
  - id: reflexive
    title: things you do to yourself
    can: describe your daily routine
    explanation: Some verbs need a little word in front that matches the person. Say [me levanto] for I get up, [te levantas] for you, [se levanta] for he or she, and [nos levantamos] for we.
    example: Me levanto a las siete. = I get up at seven.
    questions:
      - Why is there a [me] before [levanto]?
      - What does the [se] at the end of a verb mean?
      - Is it [me], [te] or [se]?
      - Where does [me] go with two verbs?
    error:
      text: Levanto a las siete.
      cause: Getting up needs [me] before the verb.
    unlocks: [reflexive]
    words: [se, nos]
sentences:
  - Me levanto a las seis. = I get up at six.
  - ¿A qué hora te levantas? = What time do you get up?
  - Mañana tengo que levantarme temprano. = I have to get up early tomorrow.
  - Mi hija se despierta a las cinco. = My daughter wakes up at five.
  - Me despierto mucho por la noche. / Me despierto mucho de noche. = I wake up a lot at night.
  - Me ducho por la mañana. = I take a shower in the morning.
  - Voy a ducharme ahora. = I'm going to take a shower now.
  - Me visto en cinco minutos. = I get dressed in five minutes.
  - Tienes que vestirte, es tarde. = You have to get dressed, it's late.
  - Me acuesto a las once. = I go to bed at eleven.
  - Los niños se acuestan temprano. = The children go to bed early.
  - Los sábados nos acostamos tarde. = On Saturdays we go to bed late.
  - ¿Dónde puedo lavarme? = Where can I wash up?
  - Siempre me lavo con agua fría. = I always wash with cold water.
  - ¿Cómo te sientes? = How do you feel?
  - Hoy no me siento bien. = I don't feel well today.
  - Mi padre se siente cansado. = My father feels tired.
  - Esta noche me quedo en casa. / Esta noche me voy a quedar en casa. = Tonight I'm staying home.
  - ¿Cuántos días te quedas? / ¿Cuántos días te vas a quedar? = How many days are you staying?
  - Nos quedamos una semana. / Nos vamos a quedar una semana. = We're staying a week.
  - Desayuno pan con queso. = I have bread with cheese for breakfast.
  - ¿Quieres desayunar conmigo? = Do you want to have breakfast with me?
  - Cenamos a las ocho. = We have dinner at eight.
  - ¿Qué vamos a cenar? = What are we going to have for dinner?
  - Siempre desayuno en casa. = I always have breakfast at home.
  - Mi hermano siempre llega tarde. = My brother always arrives late.
  - Siempre me levanto con hambre. = I always get up hungry.
  - Nunca tomo café por la noche. = I never drink coffee at night.
  - Ella nunca se acuesta temprano. = She never goes to bed early.
  - Nunca tengo tiempo. = I never have time.
  - A veces trabajo los domingos. = Sometimes I work on Sundays.
  - A veces cenamos con mis abuelos. = Sometimes we have dinner with my grandparents.
  - A veces no entiendo. = Sometimes I don't understand.
  - Normalmente me despierto a las siete. = I usually wake up at seven.
  - Normalmente camino al trabajo. / Normalmente voy al trabajo caminando. = I usually walk to work.
  - ¿Dónde almuerzas normalmente? = Where do you usually have lunch?
about_me:
  - ask: ¿A qué hora te levantas? = What time do you get up?
    fact: gets-up
    expects: [time, number]
    replies:
      - Me levanto a las siete. = I get up at seven.
      - A las seis y media. = At half past six.
    reactions:
      - Y después, ¡un café! = And afterwards, a coffee!
  - ask: ¿Qué desayunas normalmente? = What do you usually have for breakfast?
    fact: breakfast
    expects: [thing]
    replies:
      - Desayuno fruta. = I have fruit for breakfast.
      - Pan y café. = Bread and coffee.
    reactions:
      - Es importante desayunar algo. = It's important to have something for breakfast.
story:
  title: Pedro makes bread
  lines:
    - Pedro | Hago pan, y siempre me levanto a las cuatro. = I make bread, and I always get up at four.
    - Pedro | Me ducho, me visto y salgo. Nunca desayuno en casa. = I shower, get dressed and leave. I never have breakfast at home.
    - Pedro | Desayuno pan caliente en el trabajo. = I have hot bread for breakfast at work.
    - Pedro | Ceno a las seis y me acuesto a las ocho. = I have dinner at six and go to bed at eight.
    - Pedro | Los lunes no trabajo, ¡pero me despierto a las cuatro! = On Mondays I don't work, but I wake up at four!
  questions:
    - ask: ¿A qué hora se levanta Pedro? = What time does Pedro get up?
      answers:
        - Se levanta a las cuatro.
        - cuatro
    - ask: ¿Dónde desayuna? = Where does he have breakfast?
      answers:
        - Desayuna en el trabajo.
        - trabajo
