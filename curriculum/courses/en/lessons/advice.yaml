id: advice
title: dar consejos
aim: Vamos a dar consejos y a entender las reglas.
topics: [consejos, reglas, deber, deberías, prohibido, permitido, leyes, multas, advice, rules]
items:
  - id: careful
    text: careful
    meaning: cuidadoso
    kind: adjective
  - id: dangerous
    text: dangerous
    meaning: peligroso
    kind: adjective
  - id: healthy
    text: healthy
    meaning: saludable
    kind: adjective
  - id: rule
    text: rule
    meaning: la regla
    other_meanings: [regla]
  - id: allowed
    text: allowed
    meaning: permitido
    kind: adjective
  - id: worry
    text: worry
    meaning: preocuparse
  - id: keep
    text: keep
    meaning: guardar o mantener
    other_meanings: [guardar, mantener]
  - id: quit
    text: quit
    meaning: dejar un hábito
    other_meanings: [dejar, renunciar]
  - id: advice
    text: advice
    meaning: el consejo
    other_meanings: [consejo]
    note: No tiene plural ni lleva [an], y un consejo es [some advice].
  - id: follow
    text: follow
    meaning: seguir
  - id: touch
    text: touch
    meaning: tocar
  - id: law
    text: law
    meaning: la ley
    other_meanings: [ley]
  - id: ticket
    text: ticket
    meaning: la multa o el boleto
    other_meanings: [multa, boleto]
patterns:
  - id: should
    title: deberías
    unlocks: [should]
    words: [should]
    can: dar y pedir consejos
    explanation: '[You should] es deberías. Después va el verbo sin [to], y la ele no suena. Para pedir consejo, di [should I].'
    example: You should rest. = Deberías descansar.
    questions:
      - ¿Cómo se dice deberías?
      - ¿Cómo pido un consejo?
      - ¿Cómo digo no deberías?
      - ¿Lleva [to] después?
    error:
      text: You should to rest.
      cause: Después de [should] no va [to].
  - id: must
    title: las reglas
    unlocks: [must]
    words: [must]
    can: entender y explicar una regla
    explanation: '[Must] dice que algo es obligatorio, y [must not], que está prohibido. Se ve mucho en letreros. Al hablar es más común [have to].'
    example: You must sign here. = Debe firmar aquí.
    questions:
      - ¿Qué significa [must]?
      - ¿Es [must] o [should]?
      - ¿Es lo mismo que [have to]?
      - ¿Qué significa [must not]?
    error:
      text: You must to sign.
      cause: Después de [must] no va [to].
sentences:
  - Be careful, it's hot. = Ten cuidado, está caliente.
  - You should be more careful. = Deberías ser más cuidadoso.
  - This street is dangerous at night. = Esta calle es peligrosa de noche.
  - You shouldn't go alone, it's dangerous. = No deberías ir solo, es peligroso.
  - We should eat healthy food. = Deberíamos comer comida saludable.
  - Walking is healthy. / It's healthy to walk. = Caminar es saludable.
  - What are the rules? = ¿Cuáles son las reglas?
  - Everyone must read the rules. / Everyone has to read the rules. = Todo el mundo debe leer las reglas.
  - Are dogs allowed here? = ¿Se permiten perros aquí?
  - I'm sorry, that isn't allowed. = Lo siento, eso no está permitido.
  - Don't worry, everything is fine. = No te preocupes, todo está bien.
  - You shouldn't worry about that. = No deberías preocuparte por eso.
  - I worry about my children. = Me preocupo por mis hijos.
  - You should keep the receipt. / You should save the receipt. = Deberías guardar el recibo.
  - You must keep the kitchen clean. / You have to keep the kitchen clean. = Debe mantener limpia la cocina.
  - Should I quit my job? / Should I leave my job? = ¿Debería dejar mi trabajo?
  - He quit drinking last year. / He stopped drinking last year. = Él dejó de beber el año pasado.
  - I need your advice. = Necesito tu consejo.
  - Thank you for the advice. = Gracias por el consejo.
  - You must follow the rules. / You have to follow the rules. = Debe seguir las reglas.
  - You should follow her advice. / You should take her advice. = Deberías seguir el consejo de ella.
  - Follow me, please. = Sígame, por favor.
  - Don't touch that, it's dangerous. = No toques eso, es peligroso.
  - Children must not touch this. / Children shouldn't touch this. = Los niños no deben tocar esto.
  - You must stop, it's the law. / You have to stop, it's the law. = Debe parar, es la ley.
  - The laws are different here. = Las leyes son diferentes aquí.
  - I got a ticket yesterday. = Ayer me pusieron una multa.
  - You must pay the ticket this month. / You have to pay the ticket this month. = Debe pagar la multa este mes.
  - Where can I buy a ticket? = ¿Dónde puedo comprar un boleto?
  - What should I do? = ¿Qué debería hacer?
  - Should we call first? = ¿Deberíamos llamar primero?
  - You must be eighteen. / You must be eighteen years old. / You have to be eighteen. = Debe tener dieciocho años.
about_me:
  - ask: I'm very tired. What should I do? = Estoy muy cansada. ¿Qué debería hacer?
    fact: advice-tired
    expects: [activity]
    replies:
      - You should rest. = Deberías descansar.
      - You should sleep more. = Deberías dormir más.
    reactions:
      - Thank you for the advice! = ¡Gracias por el consejo!
  - ask: Who gives you good advice? = ¿Quién te da buenos consejos?
    fact: adviser
    expects: [person]
    replies:
      - My mother. = Mi madre.
      - My best friend. = Mi mejor amigo.
    reactions:
      - Then you should follow it! = ¡Entonces deberías seguirlos!
story:
  title: la multa
  lines:
    - Luis | I got a ticket. What should I do? = Me pusieron una multa. ¿Qué debería hacer?
    - Mary | Don't worry. What happened? = No te preocupes. ¿Qué pasó?
    - Luis | I left my car next to the bank. It isn't allowed. = Dejé mi carro al lado del banco. No está permitido.
    - Mary | It says you must pay in thirty days. = Dice que debes pagar en treinta días.
    - Luis | I'll pay tomorrow. = Pagaré mañana.
    - Mary | Good. And you should keep the receipt. = Bien. Y deberías guardar el recibo.
  questions:
    - ask: What did Luis get? = ¿Qué le pusieron a Luis?
      answers:
        - He got a ticket.
        - ticket
    - ask: What should he keep? = ¿Qué debería guardar?
      answers:
        - He should keep the receipt.
        - receipt
