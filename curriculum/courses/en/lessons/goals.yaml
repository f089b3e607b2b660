id: goals
title: tus metas
aim: Vas a hablar de tus metas y de todo lo que ya puedes hacer en inglés.
topics: [metas, sueños, futuro, ciudadanía, universidad, goals, dreams]
items:
  - id: goal
    text: goal
    meaning: la meta
    other_meanings: [meta]
  - id: dream
    text: dream
    meaning: el sueño
    other_meanings: [sueño]
  - id: college
    text: college
    meaning: la universidad
    other_meanings: [universidad]
    note: '[College] es la universidad, no el colegio de los niños.'
  - id: citizen
    text: citizen
    meaning: el ciudadano
    other_meanings: [ciudadano]
  - id: community
    text: community
    meaning: la comunidad
    other_meanings: [comunidad]
  - id: opportunity
    text: opportunity
    meaning: la oportunidad
    other_meanings: [oportunidad]
  - id: language
    text: language
    meaning: el idioma
    other_meanings: [idioma]
  - id: word
    text: word
    meaning: la palabra
    other_meanings: [palabra]
  - id: quickly
    text: quickly
    meaning: rápidamente
  - id: carefully
    text: carefully
    meaning: con cuidado
  - id: easily
    text: easily
    meaning: fácilmente
  - id: give-up
    text: give up
    meaning: rendirse
  - id: build
    text: build
    meaning: construir
  - id: myself
    text: myself
    meaning: yo mismo
patterns:
  - id: adverbs
    title: cómo lo haces
    can: decir cómo haces algo
    explanation: Muchas palabras que en español terminan en mente terminan en inglés como [slowly] y [easily]. Van después del verbo y de la cosa, nunca entre los dos.
    example: I read the letter carefully. = Leo la carta con cuidado.
    questions:
      - ¿Cómo se dice la terminación mente?
      - ¿Cuál es la diferencia entre [easy] y [easily]?
      - ¿Dónde va [carefully] en la frase?
      - ¿Cómo digo de qué manera hago algo?
    error:
      text: I speak slowly English.
      cause: '[Slowly] va después de [English].'
sentences:
  - My goal is to speak English well. = Mi meta es hablar bien inglés.
  - What are your goals for this year? = ¿Cuáles son tus metas para este año?
  - My dream is to buy a house. = Mi sueño es comprar una casa.
  - This has always been my dream. = Este siempre ha sido mi sueño.
  - I want my children to go to college. = Quiero que mis hijos vayan a la universidad.
  - We are saving for college. = Estamos ahorrando para la universidad.
  - I want to become a citizen. / I want to be a citizen. = Quiero hacerme ciudadano.
  - My wife has been a citizen since May. = Mi esposa es ciudadana desde mayo. @for-since
  - I want to help my community. = Quiero ayudar a mi comunidad.
  - Our community needs a clinic. = Nuestra comunidad necesita una clínica.
  - Thank you for this opportunity. = Gracias por esta oportunidad.
  - There are more opportunities here. = Aquí hay más oportunidades.
  - My children speak two languages. = Mis hijos hablan dos idiomas.
  - Learning a language takes time. / It takes time to learn a language. = Aprender un idioma lleva tiempo.
  - I learn new words every day. = Aprendo palabras nuevas todos los días.
  - Could you say that word slowly? = ¿Podría decir esa palabra despacio? @adverbs
  - Children learn quickly. / Children learn fast. = Los niños aprenden rápidamente. @adverbs
  - People speak very quickly here. / People talk very quickly here. / People speak very fast here. / People talk very fast here. = Aquí la gente habla muy rápido. @adverbs
  - I found a job quickly. / I found work quickly. / I quickly found a job. = Encontré trabajo rápidamente. @adverbs
  - Read the lease carefully. = Lee el contrato de renta con cuidado. @adverbs
  - I always drive carefully. = Siempre manejo con cuidado. @adverbs
  - Please listen carefully. = Por favor, escuche con cuidado. @adverbs
  - She makes friends easily. = Ella hace amigos fácilmente. @adverbs
  - I forget words easily. / I easily forget words. = Olvido las palabras fácilmente. @adverbs
  - Don't give up! = ¡No te rindas!
  - I don't give up easily. = No me rindo fácilmente. @adverbs
  - My parents never gave up. = Mis padres nunca se rindieron.
  - I want to build my own house. = Quiero construir mi propia casa.
  - We have built a good life here. = Hemos construido una buena vida aquí.
  - I can do it myself. = Puedo hacerlo yo mismo.
  - I called the clinic myself. = Yo mismo llamé a la clínica.
  - I'm proud of myself. = Estoy orgulloso de mí mismo.
about_me:
  - ask: What is your dream? = ¿Cuál es tu sueño?
    fact: dream
    expects: [activity, thing]
    replies:
      - To buy a house. = Comprar una casa.
      - I want to have my own business. = Quiero tener mi propio negocio.
    reactions:
      - That's a beautiful dream. Don't give up! = Es un sueño hermoso. ¡No te rindas!
  - ask: How many languages do you speak? = ¿Cuántos idiomas hablas?
    fact: languages
    expects: [number]
    replies:
      - Two. = Dos.
      - I speak three languages. = Hablo tres idiomas.
    reactions:
      - You should be proud! = ¡Deberías sentir orgullo!
story:
  title: el sueño de Rosa
  lines:
    - Tom | Your English has improved quickly, Rosa. = Tu inglés ha mejorado rápidamente, Rosa.
    - Rosa | Thank you. It was hard, but I didn't give up. = Gracias. Fue difícil, pero no me rendí.
    - Tom | What is your next goal? = ¿Cuál es tu próxima meta?
    - Rosa | I want to go to college and become a nurse. = Quiero ir a la universidad y ser enfermera.
    - Rosa | I filled out the application myself! = ¡Yo misma llené la solicitud!
  questions:
    - ask: Where does Rosa want to go? = ¿Adónde quiere ir Rosa?
      answers:
        - She wants to go to college.
        - college
    - ask: What does she want to become? = ¿Qué quiere llegar a ser?
      answers:
        - She wants to become a nurse.
        - nurse
