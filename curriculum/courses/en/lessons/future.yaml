id: future
title: el futuro
aim: Vamos a hacer promesas y a hablar de tus sueños.
topics: [futuro, sueños, metas, promesas, ahorrar, negocio propio, future, dreams]
items:
  - id: if
    text: if
    meaning: si, en caso de que
    other_meanings: [si]
  - id: hope
    text: hope
    meaning: esperar que algo pase
    other_meanings: [esperar]
  - id: promise
    text: promise
    meaning: prometer
  - id: probably
    text: probably
    meaning: probablemente
  - id: someday
    text: someday
    meaning: algún día
  - id: save
    text: save
    meaning: ahorrar
  - id: future
    text: future
    meaning: el futuro
    other_meanings: [futuro]
  - id: own
    text: own
    meaning: propio
  - id: business
    text: business
    meaning: el negocio
    other_meanings: [negocio]
    note: Tiene solo dos sílabas, y la [u] suena como una i.
  - id: travel
    text: travel
    meaning: viajar
  - id: life
    text: life
    meaning: la vida
    other_meanings: [vida]
  - id: plan
    text: plan
    meaning: el plan
    other_meanings: [plan]
  - id: become
    text: become
    meaning: llegar a ser
patterns:
  - id: will
    title: will y won't
    unlocks: [will]
    words: [will]
    can: prometer algo y decir lo que pasará
    explanation: Pon [will] antes del verbo, igual para todas las personas. Se acorta en [I'll], y para negar se dice [won't].
    example: I'll call you tomorrow. = Te llamaré mañana.
    questions:
      - ¿Cómo se forma el futuro?
      - ¿Qué significa [won't]?
      - ¿Es [will] o [going to]?
      - ¿Lleva [to] después?
    error:
      text: I will to call you.
      cause: Después de [will] no va [to].
  - id: if
    title: si pasa esto
    unlocks: [if]
    can: decir qué harás si pasa algo
    explanation: Después de [if] el verbo va en presente, como en español. [Will] va en la otra parte de la frase.
    example: If I can, I'll go. = Si puedo, iré.
    questions:
      - ¿Cómo pongo una condición?
      - ¿Va [will] después de [if]?
      - ¿Puede ir [if] en medio de la frase?
      - ¿Es [if] o [when]?
    error:
      text: If I will have time, I'll go.
      cause: Después de [if] no va [will].
sentences:
  - I'll be there at six. = Estaré allí a las seis.
  - If I have time, I'll call you. / I'll call you if I have time. = Si tengo tiempo, te llamaré.
  - Call me if you need something. / If you need something, call me. / Call me if you need anything. / If you need anything, call me. = Llámame si necesitas algo.
  - If you want, I'll drive. / I'll drive if you want. = Si quieres, yo manejaré.
  - I hope you can come. = Espero que puedas venir.
  - I hope to see you soon. = Espero verte pronto.
  - I won't be late, I promise. / I won't arrive late, I promise. = No llegaré tarde, lo prometo.
  - I promise I'll pay you tomorrow. = Prometo que te pagaré mañana.
  - I'll probably stay home. / I'll probably stay at home. = Probablemente me quedaré en casa.
  - She probably won't come. = Ella probablemente no vendrá.
  - Someday I'll buy a house. / I'll buy a house someday. = Algún día compraré una casa.
  - Someday you'll understand. / You'll understand someday. = Algún día entenderás.
  - I'm saving for a car. = Estoy ahorrando para un carro.
  - If we eat at home, we'll save money. / We'll save money if we eat at home. = Si comemos en casa, ahorraremos dinero.
  - I think about the future a lot. / I think a lot about the future. = Pienso mucho en el futuro.
  - It's for my daughter's future. = Es para el futuro de mi hija.
  - I want my own apartment. = Quiero mi propio apartamento.
  - You'll have your own room. = Tendrás tu propio cuarto.
  - I want to start my own business. / I want to open my own business. = Quiero empezar mi propio negocio.
  - My sister has a small business. = Mi hermana tiene un negocio pequeño.
  - If I have money, I'll travel. / I'll travel if I have money. = Si tengo dinero, viajaré.
  - Will you travel in December? / Are you going to travel in December? = ¿Viajarás en diciembre?
  - I like my life here. = Me gusta mi vida aquí.
  - English will change your life. / English is going to change your life. = El inglés cambiará tu vida.
  - What is the plan? = ¿Cuál es el plan?
  - If the plan changes, I'll tell you. / I'll tell you if the plan changes. = Si el plan cambia, te lo diré.
  - Do you have plans for tomorrow? = ¿Tienes planes para mañana?
  - I hope we become friends. = Espero que lleguemos a ser amigos.
  - If you study, it will become easy. / It will become easy if you study. / If you study, it will get easy. / If you study, it will be easy. = Si estudias, se volverá fácil.
  - When will it be ready? / When is it going to be ready? = ¿Cuándo estará listo?
  - I won't forget. / I won't forget it. = No lo olvidaré.
  - If you don't go, I won't go. / I won't go if you don't go. = Si tú no vas, yo no iré.
about_me:
  - ask: Where will you travel someday? = ¿Adónde viajarás algún día?
    fact: travel-dream
    expects: [place]
    replies:
      - I'll go to Canada. = Iré a Canadá.
      - To Mexico. = A México.
    reactions:
      - I hope you can go! = ¡Espero que puedas ir!
  - ask: Would you like to have your own business? = ¿Te gustaría tener tu propio negocio?
    fact: wants-business
    expects: [yes-no]
    replies:
      - Yes, a restaurant. = Sí, un restaurante.
      - No, I like my job. = No, me gusta mi empleo.
    reactions:
      - English will help you a lot. = El inglés te ayudará mucho.
    reactions_to_no:
      - I understand. It's a lot of work. = Entiendo. Es mucho trabajo.
story:
  title: el sueño de Rosa
  lines:
    - Tom | You work a lot, Rosa. What is your plan? = Trabajas mucho, Rosa. ¿Cuál es tu plan?
    - Rosa | I'm saving. Someday I'll have my own restaurant. = Estoy ahorrando. Algún día tendré mi propio restaurante.
    - Tom | When will you open it? = ¿Cuándo lo abrirás?
    - Rosa | Probably in two years, if my sister helps me. = Probablemente en dos años, si mi hermana me ayuda.
    - Tom | I'll eat there every day, I promise! = Comeré allí todos los días, ¡lo prometo!
  questions:
    - ask: What does Rosa want to open? = ¿Qué quiere abrir Rosa?
      answers:
        - She wants to open a restaurant.
        - restaurant
    - ask: Who will probably help her? = ¿Quién la ayudará probablemente?
      answers:
        - Her sister will help her.
        - sister
