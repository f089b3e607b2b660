id: sensations
title: hot, cold and in a hurry
aim: Let's learn to say that you're hot, cold, sleepy or in a hurry.
topics: ["hot, cold and in a hurry", sensations, expressions with tener, being cold, being afraid, worries, sensaciones, expresiones con tener, miedo, prisa]
items:
  - id: tengo-frio
    text: tengo frío
    meaning: I'm cold
    other_meanings: [I am cold, I feel cold]
    cue: You're shivering. What do you say?
    example:
      text: Tengo frío, quiero un té.
      meaning: I'm cold, I want a tea.
    note: As with hunger, you have it.
  - id: tengo-calor
    text: tengo calor
    meaning: I'm hot
    other_meanings: [I am hot, I feel hot]
    words: [el calor]
    cue: You're sweating in the sun. What do you say?
    example:
      text: Tengo calor, quiero agua.
      meaning: I'm hot, I want water.
  - id: tengo-miedo
    text: tengo miedo
    meaning: I'm afraid
    variants: [estoy asustado, estoy asustada]
    other_meanings: [I am afraid, I'm scared]
    words: [el miedo]
    example:
      text: No tengo miedo.
      meaning: I'm not afraid.
  - id: tener-suenyo
    text: tener sueño
    meaning: to be sleepy
  - id: tener-prisa
    text: tener prisa
    meaning: to be in a hurry
  - id: tener-razon
    text: tener razón
    meaning: to be right
  - id: tener-ganas-de
    text: tener ganas de
    meaning: to feel like
  - id: no-te-preocupes
    text: no te preocupes
    meaning: don't worry
    variants: [no se preocupe]
    other_meanings: [do not worry]
    cue: A friend is anxious. How do you calm them?
    example:
      text: No te preocupes, está bien.
      meaning: Don't worry, it's fine.
  - id: te-quiero
    text: te quiero
    meaning: I love you
    variants: [te amo]
    example:
      text: Te quiero mucho, mamá.
      meaning: I love you very much, mom.
    note: It's for family and close friends too.
  - id: preocupado
    text: preocupado
    meaning: worried
    kind: adjective
  - id: enojado
    text: enojado
    meaning: angry
    kind: adjective
    variants: [molesto]
  - id: nervioso
    text: nervioso
    meaning: nervous
    kind: adjective
  - id: aburrido
    text: aburrido
    meaning: bored
    kind: adjective
  - id: tranquilo
    text: tranquilo
    meaning: calm
    kind: adjective
patterns:
  - id: tener-feelings
    title: feelings that you have
    can: say that you're cold, sleepy or in a hurry
    explanation: In Spanish you have cold, heat, fear and sleepiness, so use [tengo]. For very, use [mucho] or [mucha], as in [tengo mucho frío].
    example: Tengo mucho frío. = I'm very cold.
    questions:
      - Why is it [tengo frío] and not [estoy frío]?
      - Which feelings use [tengo]?
      - Is it [muy] or [mucho] with [frío]?
      - How do I say I feel like doing something?
    error:
      text: Soy frío.
      cause: Feeling cold takes [tengo].
    unlocks: [use-tener]
sentences:
  - Tengo frío, ¿puedes cerrar la ventana? = I'm cold, can you close the window? @tener-feelings
  - ¿Tienes frío? = Are you cold? @tener-feelings
  - Mi abuela siempre tiene frío. = My grandmother is always cold. @tener-feelings
  - Tengo calor, voy a ducharme. = I'm hot, I'm going to take a shower. @tener-feelings
  - Los niños tienen mucho calor. = The children are very hot. @tener-feelings
  - Tengo miedo de perder mi trabajo. / Tengo miedo de perder el trabajo. = I'm afraid of losing my job. @tener-feelings
  - Mi hijo tiene miedo de los perros. / Mi hijo les tiene miedo a los perros. / Mi hijo tiene miedo a los perros. = My son is afraid of dogs. @tener-feelings
  - No tengo miedo de hablar. = I'm not afraid to speak. @tener-feelings
  - Tengo sueño, voy a acostarme. / Tengo sueño, voy a dormir. = I'm sleepy, I'm going to go to bed. @tener-feelings
  - La niña tiene sueño. = The girl is sleepy. @tener-feelings
  - ¿No tienes sueño? = Aren't you sleepy? @tener-feelings
  - Lo siento, tengo prisa. = I'm sorry, I'm in a hurry. @tener-feelings
  - No tenemos prisa. = We're not in a hurry. @tener-feelings
  - ¿Por qué tienes prisa? = Why are you in a hurry? @tener-feelings
  - Tienes razón, es muy caro. = You're right, it's very expensive. @tener-feelings
  - Mi madre siempre tiene razón. = My mother is always right. @tener-feelings
  - Tengo ganas de bailar. = I feel like dancing. @tener-feelings
  - Hoy no tengo ganas de cocinar. = I don't feel like cooking today. @tener-feelings
  - ¿Tienes ganas de salir? = Do you feel like going out? @tener-feelings
  - No te preocupes, yo pago. = Don't worry, I'll pay.
  - No te preocupes, tenemos tiempo. = Don't worry, we have time.
  - Buenas noches, te quiero. = Good night, I love you.
  - Te quiero mucho, abuela. = I love you very much, grandma.
  - Estoy un poco preocupado. = I'm a little worried.
  - Mi madre está preocupada porque no llamo. = My mother is worried because I don't call.
  - ¿Estás enojado conmigo? = Are you angry with me?
  - No estoy enojado, solo tengo hambre. = I'm not angry, I'm just hungry. @tener-feelings
  - Estoy nervioso porque empiezo mañana. = I'm nervous because I start tomorrow.
  - ¿Por qué está nerviosa tu hermana? = Why is your sister nervous?
  - Los niños están aburridos. = The children are bored.
  - Estoy aburrido, ¿vemos una película? = I'm bored, shall we watch a movie?
  - Ahora estoy más tranquilo. = Now I'm calmer.
  - Es un perro muy tranquilo. = He's a very calm dog.
  - Vivimos en una calle tranquila. = We live on a quiet street.
  - Tenemos mucha hambre. = We're very hungry. @tener-feelings
  - ¿Tienen sed? Hay jugo en la cocina. = Are you all thirsty? There's juice in the kitchen. @tener-feelings
about_me:
  - ask: ¿Tienes sueño ahora? = Are you sleepy now?
    fact: sleepy
    expects: [yes-no]
    replies:
      - Sí, tengo sueño. = Yes, I'm sleepy.
      - No, estoy bien. = No, I'm fine.
    reactions:
      - Tienes que descansar un poco. = You have to rest a little.
    reactions_to_no:
      - ¡Qué bien! Podemos hablar más. = How nice! We can talk more.
  - ask: ¿Qué tienes ganas de hacer hoy? = What do you feel like doing today?
    fact: wish-for-today
    expects: [activity]
    replies:
      - Tengo ganas de caminar. = I feel like walking.
      - Descansar. = Rest.
    reactions:
      - ¡Buena idea! = Good idea!
story:
  title: the first day
  lines:
    - Elena | ¿Qué pasa, Carlos? ¿No tienes sueño? = What's happening, Carlos? Aren't you sleepy?
    - Carlos | Estoy nervioso. Mañana empiezo el trabajo nuevo. = I'm nervous. Tomorrow I start the new job.
    - Carlos | Tengo miedo de llegar tarde. = I'm afraid of arriving late.
    - Elena | No te preocupes. Yo me levanto a las seis y te llevo. = Don't worry. I get up at six and I'll take you.
    - Carlos | Gracias. Ahora estoy más tranquilo. Te quiero. = Thanks. Now I'm calmer. I love you.
  questions:
    - ask: ¿Carlos está nervioso o enojado? = Is Carlos nervous or angry?
      answers:
        - Está nervioso.
        - nervioso
    - ask: ¿De qué tiene miedo? = What is he afraid of?
      answers:
        - Tiene miedo de llegar tarde.
        - llegar tarde
