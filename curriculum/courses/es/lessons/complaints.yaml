id: complaints
title: when something is wrong
aim: Let's learn to complain, to apologize and to put things right.
topics: [when something is wrong, complaints, apologies, customer service, problems, mistakes, quejas, reclamos]
items:
  - id: quejarse
    text: quejarse
    meaning: to complain
  - id: equivocarse
    text: equivocarse
    meaning: to make a mistake
    other_meanings: [to be wrong]
  - id: la-culpa
    text: la culpa
    meaning: fault, blame
    other_meanings: [fault]
  - id: perdonar
    text: perdonar
    meaning: to forgive
  - id: resolver
    text: resolver
    meaning: to solve
    variants: [solucionar]
  - id: la-solucion
    text: la solución
    meaning: solution
  - id: el-gerente
    text: el gerente
    meaning: manager
    variants: [la gerente]
  - id: el-servicio
    text: el servicio
    meaning: service
  - id: la-calidad
    text: la calidad
    meaning: quality
  - id: avisar
    text: avisar
    meaning: to let someone know
  - id: lo-antes-posible
    text: lo antes posible
    meaning: as soon as possible
  - id: sin-embargo
    text: sin embargo
    meaning: however
  - id: justo
    text: justo
    meaning: fair
    kind: adjective
sentences:
  - No me gusta quejarme. = I don't like to complain.
  - Los vecinos se quejaron del ruido. = The neighbors complained about the noise.
  - No me puedo quejar. = I can't complain.
  - Creo que se equivocaron con la cuenta. = I think they made a mistake with the check.
  - Lo siento, me equivoqué de número. = I'm sorry, I got the wrong number.
  - Todos nos equivocamos a veces. = We all make mistakes sometimes.
  - No es tu culpa. / No es culpa tuya. = It's not your fault.
  - Fue mi culpa, lo siento mucho. / Fue culpa mía, lo siento mucho. = It was my fault, I'm very sorry.
  - Perdóname, no quería molestarte. = To a friend, forgive me, I didn't want to bother you.
  - Perdone el retraso. = Politely, forgive the delay.
  - ¿Cómo podemos resolver esto? = How can we solve this?
  - Todavía no han resuelto el problema. = They haven't solved the problem yet.
  - Necesito una solución hoy. = I need a solution today.
  - Vamos a encontrar una solución. = We're going to find a solution.
  - Quisiera hablar con el gerente. = I'd like to speak with the manager.
  - El gerente nos ofreció un descuento. = The manager offered us a discount.
  - El servicio fue muy lento. = The service was very slow.
  - Quiero cancelar el servicio. = I want to cancel the service.
  - El ascensor no está en servicio. / El ascensor está fuera de servicio. = The elevator isn't in service.
  - Estos zapatos son de mala calidad. = These shoes are poor quality.
  - Antes la calidad era mejor. = Before, the quality used to be better.
  - Nadie me avisó. = Nobody let me know.
  - Avísame si hay algún problema. = To a friend, let me know if there's any problem.
  - ¿Por qué no nos avisaron antes? = Why didn't they let us know earlier?
  - Llámeme lo antes posible. = Politely, call me as soon as possible.
  - Lo arreglaremos lo antes posible. / Lo vamos a arreglar lo antes posible. = We will fix it as soon as possible.
  - Ya pagué. Sin embargo, no he recibido nada. = I already paid. However, I haven't received anything.
  - Es nuevo. Sin embargo, no funciona. = It's new. However, it doesn't work.
  - Eso no es justo. = That isn't fair.
  - Me parece un precio justo. = It seems like a fair price to me.
  - Esto no es lo que pedí. = This isn't what I ordered.
  - El paquete llegó roto. = The package arrived broken.
  - Me cobraron de más. = They overcharged me.
  - ¿Me pueden devolver el dinero? = Can you all give me my money back?
  - Estoy esperando desde hace una hora. / Llevo una hora esperando. / He estado esperando una hora. = I've been waiting for an hour.
  - Gracias por resolverlo tan rápido. = Thanks for solving it so fast.
about_me:
  - ask: ¿Te quejas si el servicio es malo? = Do you complain if the service is bad?
    fact: complains
    expects: [yes-no]
    replies:
      - Sí, siempre. = Yes, always.
      - No, no digo nada. = No, I don't say anything.
    reactions:
      - A veces es necesario. = Sometimes it's necessary.
    reactions_to_no:
      - Eres muy amable. = You're very kind.
  - ask: ¿Quién te ayuda a resolver tus problemas? = Who helps you solve your problems?
    fact: problem-solver
    expects: [person]
    replies:
      - Mi esposa. = My wife.
      - Un amigo me ayuda. = A friend helps me.
    reactions:
      - Con ayuda todo es más fácil. = Everything is easier with help.
story:
  title: the wrong order
  lines:
    - Ana | Pedí una mesa y me mandaron una silla. = I ordered a table and they sent me a chair.
    - Carlos | Perdone, nos equivocamos. Fue nuestra culpa. = Forgive us, we made a mistake. It was our fault.
    - Ana | La necesito lo antes posible. = I need it as soon as possible.
    - Carlos | Llegará mañana, y puede quedarse con la silla. = It will arrive tomorrow, and you can keep the chair.
    - Ana | Me parece justo. Gracias. = That seems fair to me. Thank you.
  questions:
    - ask: ¿Qué pidió Ana? = What did Ana order?
      answers:
        - Pidió una mesa.
        - mesa
    - ask: ¿Cuándo llegará? = When will it arrive?
      answers:
        - Llegará mañana.
        - mañana
