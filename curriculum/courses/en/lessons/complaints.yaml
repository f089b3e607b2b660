id: complaints
title: reclamar
aim: Vas a reclamar con cortesía y a pedir un cambio o un reembolso.
topics: [reclamos, quejas, reembolsos, devoluciones, precios, servicio al cliente, complaints, refunds]
items:
  - id: complain
    text: complain
    meaning: quejarse
  - id: refund
    text: refund
    meaning: el reembolso
    other_meanings: [reembolso]
  - id: price
    text: price
    meaning: el precio
    other_meanings: [precio]
  - id: discount
    text: discount
    meaning: el descuento
    other_meanings: [descuento]
  - id: on-sale
    text: on sale
    meaning: en oferta
  - id: service
    text: service
    meaning: el servicio
    other_meanings: [servicio]
  - id: deliver
    text: deliver
    meaning: entregar
  - id: receive
    text: receive
    meaning: recibir
  - id: replace
    text: replace
    meaning: reemplazar
  - id: fault
    text: fault
    meaning: la culpa
    other_meanings: [culpa]
  - id: instead
    text: instead
    meaning: en vez de eso
    other_meanings: [en su lugar]
  - id: as-soon-as-possible
    text: as soon as possible
    meaning: lo antes posible
  - id: sell
    text: sell
    meaning: vender
patterns:
  - id: mine
    title: mío y tuyo
    words: [mine, yours]
    can: decir qué es tuyo y qué no
    explanation: '[Mine] es mío, y [yours] es tuyo o suyo, de usted. Van solos, sin [the] antes y sin la cosa después.'
    example: This is mine. = Esto es mío.
    questions:
      - ¿Cuál es la diferencia entre [my] y [mine]?
      - ¿Cómo se dice tuyo?
      - ¿Cuándo uso [yours]?
      - ¿Cómo digo el mío?
    error:
      text: This is mine phone.
      cause: Antes de una cosa se usa [my].
sentences:
  - I'm calling to complain. = Llamo para quejarme.
  - We complained about the noise. = Nos quejamos del ruido.
  - I would like a refund. = Quisiera un reembolso.
  - When will I get my refund? / When will I receive my refund? = ¿Cuándo me llegará mi reembolso?
  - The price is wrong. = El precio está equivocado.
  - Why did the price change? = ¿Por qué cambió el precio?
  - Could you give me a discount? = ¿Podría darme un descuento?
  - You forgot the discount. / You forgot about the discount. = Se le olvidó el descuento.
  - Are these shoes on sale? = ¿Estos zapatos están en oferta?
  - I bought mine on sale. = Compré el mío en oferta.
  - The service was very slow. = El servicio fue muy lento.
  - I want to cancel the service. = Quiero cancelar el servicio.
  - Can you deliver it tomorrow? = ¿Lo pueden entregar mañana?
  - They delivered yours, but not mine. = Entregaron el tuyo, pero no el mío.
  - I never received the package. / I never got the package. = Nunca recibí el paquete.
  - Did you receive yours? / Did you get yours? = ¿Recibiste el tuyo?
  - Can you replace it? = ¿Lo puede reemplazar?
  - They replaced mine last week. = Reemplazaron el mío la semana pasada.
  - It wasn't my fault. = No fue mi culpa.
  - I know it's not your fault. = Sé que no es su culpa.
  - Can I get a refund instead? / Can you give me a refund instead? / Can I have a refund instead? = ¿Me pueden dar un reembolso en vez de eso?
  - They sent a chair instead of a table. = Mandaron una silla en vez de una mesa.
  - Please call me as soon as possible. = Por favor, llámeme lo antes posible.
  - I need it as soon as possible. = Lo necesito lo antes posible.
  - Do you sell batteries? = ¿Venden baterías?
  - You sold me a broken phone. = Usted me vendió un teléfono descompuesto.
  - This package isn't mine. = Este paquete no es mío.
  - Is this bag yours? = ¿Esta bolsa es suya?
  - Mine doesn't work. = El mío no funciona.
  - The mistake was yours. / It was your mistake. = El error fue suyo.
  - Yours is cheaper than mine. = El tuyo es más barato que el mío.
  - You charged me twice. = Me cobró dos veces.
about_me:
  - ask: Have you ever asked for a refund? = ¿Alguna vez has pedido un reembolso?
    fact: asked-refund
    expects: [yes-no]
    replies:
      - Yes, I have. = Sí.
      - No, never. = No, nunca.
    reactions:
      - Now you can do it in English. = Ahora puedes hacerlo en inglés.
    reactions_to_no:
      - Keep your receipts. You might need them. = Guarda tus recibos. Puede que los necesites.
  - ask: What do you like to buy on sale? = ¿Qué te gusta comprar en oferta?
    fact: buys-on-sale
    expects: [thing]
    replies:
      - Shoes. = Zapatos.
      - I like to buy clothes. = Me gusta comprar ropa.
    reactions:
      - It's good to save money! = ¡Es bueno ahorrar!
story:
  title: el paquete equivocado
  lines:
    - Ana | I received a package, but it isn't mine. = Recibí un paquete, pero no es mío.
    - John | I'm sorry. What did you order? = Lo siento. ¿Qué ordenó?
    - Ana | A jacket. You sent shoes instead. = Una chaqueta. En su lugar mandaron zapatos.
    - John | It's our fault. We will deliver yours on Friday. = Es nuestra culpa. Entregaremos el suyo el viernes.
    - Ana | Okay, thank you. = Está bien, gracias.
  questions:
    - ask: What did Ana order? = ¿Qué ordenó Ana?
      answers:
        - She ordered a jacket.
        - jacket
    - ask: When will they deliver it? = ¿Cuándo la entregarán?
      answers:
        - They will deliver it on Friday.
        - Friday
