id: bank
title: el banco
aim: Vas a abrir una cuenta, pagar tus facturas y aclarar un cargo.
topics: [banco, dinero, cuentas, facturas, préstamos, impuestos, mandar dinero, bank, bills]
scene: bank
items:
  - id: account
    text: account
    meaning: la cuenta bancaria
  - id: bill
    text: bill
    meaning: la factura
    other_meanings: [factura]
  - id: fee
    text: fee
    meaning: el cargo
    other_meanings: [cargo]
  - id: balance
    text: balance
    meaning: el saldo
    other_meanings: [saldo]
  - id: withdraw
    text: withdraw
    meaning: retirar
  - id: transfer
    text: transfer
    meaning: transferir
  - id: owe
    text: owe
    meaning: deber dinero
    note: '[Owe] suena como ou, y la e final no se pronuncia.'
  - id: spend
    text: spend
    meaning: gastar
  - id: loan
    text: loan
    meaning: el préstamo
    other_meanings: [préstamo]
  - id: credit
    text: credit
    meaning: el crédito
    other_meanings: [crédito]
  - id: tax
    text: tax
    meaning: el impuesto
    other_meanings: [impuesto]
  - id: due
    text: due
    meaning: por vencer
    kind: adjective
  - id: mistake
    text: mistake
    meaning: el error
    other_meanings: [error]
sentences:
  - I would like to open an account. = Me gustaría abrir una cuenta.
  - What is your account number? = ¿Cuál es su número de cuenta?
  - I want to close my account. = Quiero cerrar mi cuenta.
  - I have to pay this bill. / I need to pay this bill. = Tengo que pagar esta factura.
  - I haven't paid the phone bill yet. = Aún no he pagado la factura del teléfono.
  - Is there a fee? / Is there any fee? / Is there a charge? = ¿Hay algún cargo?
  - I don't understand this fee. / I don't understand this charge. = No entiendo este cargo.
  - How much is the fee? = ¿De cuánto es el cargo?
  - What is my balance? = ¿Cuál es mi saldo?
  - I want to check my balance. = Quiero revisar mi saldo.
  - I need to withdraw two hundred dollars. / I need to take out two hundred dollars. = Necesito retirar doscientos dólares.
  - How much can I withdraw today? = ¿Cuánto puedo retirar hoy?
  - Can I transfer money to Mexico? = ¿Puedo transferir dinero a México?
  - I transferred the money yesterday. = Transferí el dinero ayer.
  - How much do I owe? = ¿Cuánto debo?
  - I owe you twenty dollars. = Te debo veinte dólares.
  - We spend a lot on food. = Gastamos mucho en comida.
  - I'm trying to spend less. = Estoy tratando de gastar menos.
  - I spent fifty dollars on gas. = Gasté cincuenta dólares en gasolina.
  - I want to apply for a loan. = Quiero solicitar un préstamo.
  - The bank gave us a loan. = El banco nos dio un préstamo.
  - I lost my credit card. = Perdí mi tarjeta de crédito.
  - Do you have good credit? = ¿Tiene buen crédito?
  - How can I improve my credit? = ¿Cómo puedo mejorar mi crédito?
  - Is tax included? / Is the tax included? = ¿Está incluido el impuesto?
  - I need help with my taxes. = Necesito ayuda con mis impuestos.
  - When is the bill due? = ¿Cuándo vence la factura?
  - The rent is due tomorrow. / Rent is due tomorrow. = La renta vence mañana.
  - There is a mistake on my bill. / There is a mistake in my bill. / There is an error on my bill. = Hay un error en mi factura.
  - I'm sorry, it was my mistake. = Lo siento, fue mi error.
  - Someone used my credit card. = Alguien usó mi tarjeta de crédito.
  - I have had this account for two years. = Tengo esta cuenta desde hace dos años. @for-since
about_me:
  - ask: Do you prefer cash or a card? = ¿Prefieres efectivo o tarjeta?
    fact: pays-with
    expects: [thing]
    replies:
      - Cash. = Efectivo.
      - I prefer a card. = Prefiero tarjeta.
    reactions:
      - Many people prefer that. = Mucha gente prefiere eso.
  - ask: Do you spend a lot on food? = ¿Gastas mucho en comida?
    fact: spends-on-food
    expects: [yes-no]
    replies:
      - Yes, a lot. = Sí, mucho.
      - No, I cook at home. = No, cocino en casa.
    reactions:
      - Food is expensive! = ¡La comida es cara!
    reactions_to_no:
      - That's great! = ¡Qué bien!
story:
  title: un cargo de más
  lines:
    - Ana | There is a fee on my account. = Hay un cargo en mi cuenta.
    - John | How much is it? = ¿De cuánto es?
    - Ana | Thirty dollars. But I paid on time. = De treinta dólares. Pero pagué a tiempo.
    - John | I'm sorry. It was our mistake. = Lo siento. Fue nuestro error.
    - John | We will return the money today. = Le devolveremos el dinero hoy.
  questions:
    - ask: How much is the fee? = ¿De cuánto es el cargo?
      answers:
        - It's thirty dollars.
        - thirty
    - ask: Did Ana pay on time? = ¿Ana pagó a tiempo?
      answers:
        - Yes, she paid on time.
        - 'yes'
