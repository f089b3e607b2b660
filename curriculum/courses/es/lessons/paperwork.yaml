id: paperwork
title: errands and paperwork
aim: Let's learn to deal with forms, documents and the mail.
topics: [errands and paperwork, paperwork, forms, documents, visa, license, post office, trámites, documentos]
items:
  - id: el-formulario
    text: el formulario
    meaning: a form
  - id: llenar
    text: llenar
    meaning: to fill
    other_meanings: [to fill out]
  - id: la-firma
    text: la firma
    meaning: signature
    note: If a clerk says [falta su firma], your signature is missing.
  - id: la-copia
    text: la copia
    meaning: copy
  - id: la-carta
    text: la carta
    meaning: letter in the mail
  - id: el-paquete
    text: el paquete
    meaning: package
  - id: la-licencia
    text: la licencia
    meaning: license
  - id: la-visa
    text: la visa
    meaning: visa
  - id: renovar
    text: renovar
    meaning: to renew
  - id: la-edad
    text: la edad
    meaning: age
  - id: segundo
    text: segundo
    meaning: second
    kind: adjective
  - id: tercero
    text: tercero
    meaning: third
    kind: adjective
    words: [tercer]
  - id: siguiente
    text: siguiente
    meaning: following
    kind: adjective
    other_meanings: [next]
  - id: el-tramite
    text: el trámite
    meaning: a piece of official paperwork
sentences:
  - ¿Qué formulario necesito? = Which form do I need?
  - ¿Tiene este formulario en inglés? = Politely, do you have this form in English?
  - Llene este formulario, por favor. = Politely, fill out this form, please.
  - ¿Me ayuda a llenarlo? = Politely, will you help me fill it out?
  - Solo falta su firma. = Politely, only your signature is missing.
  - Esa no es mi firma. = That isn't my signature.
  - Necesito una copia de su pasaporte. = Politely, I need a copy of your passport.
  - ¿Dónde puedo hacer copias? = Where can I make copies?
  - ¿Puedo quedarme con una copia? = Can I keep a copy?
  - Recibí una carta del banco. = I got a letter from the bank.
  - No entiendo lo que dice esta carta. = I don't understand what this letter says.
  - Quisiera mandar este paquete a Colombia. = I'd like to send this package to Colombia.
  - Vengo a recoger un paquete. / Estoy aquí para recoger un paquete. = I'm here to pick up a package.
  - El paquete todavía no ha llegado. = The package hasn't arrived yet.
  - ¿Me muestra su licencia? = Politely, will you show me your license?
  - Mi hijo acaba de sacar la licencia. / Mi hijo acaba de sacar su licencia. = My son just got his license.
  - ¿Necesito visa para entrar? / ¿Necesito una visa para entrar? = Do I need a visa to enter?
  - ¡Por fin me dieron la visa! = They finally gave me the visa!
  - Tengo que renovar mi licencia. = I have to renew my license.
  - ¿Se puede renovar por internet? = Can it be renewed online?
  - Ya renové mi pasaporte. = I already renewed my passport.
  - Escriba su nombre y su edad. = Politely, write your name and your age.
  - Tenemos la misma edad. = We're the same age.
  - La oficina está en el segundo piso. = The office is on the second floor.
  - Es la segunda vez que vengo. = It's the second time I've come.
  - ¿Cuál es su segundo apellido? = Politely, what's your second last name?
  - Es la tercera puerta a la izquierda. = It's the third door on the left.
  - Soy el tercero en la fila. = I'm third in line.
  - El siguiente, por favor. = Next, please.
  - Firme en la página siguiente. / Firme en la siguiente página. = Politely, sign on the next page.
  - La carta llegó al día siguiente. = The letter arrived the following day.
  - ¿Cuánto tarda el trámite? = How long does the paperwork take?
  - Tengo que hacer unos trámites. = I have some paperwork to do.
  - El trámite es gratis. = The paperwork is free.
  - ¿Qué documentos tengo que traer? = What documents do I have to bring?
  - Hay un error en mi apellido. = There's a mistake in my last name.
about_me:
  - ask: ¿Tienes licencia de manejar? = Do you have a driver's license?
    fact: has-license
    expects: [yes-no]
    replies:
      - Sí, desde hace años. = Yes, for years.
      - No, no manejo. = No, I don't drive.
    reactions:
      - ¡No olvides renovarla! = Don't forget to renew it!
    reactions_to_no:
      - ¡Un trámite menos! = One less piece of paperwork!
  - ask: ¿Todavía escribes cartas? = Do you still write letters?
    fact: writes-letters
    expects: [yes-no]
    replies:
      - Sí, a veces. = Yes, sometimes.
      - No, mando mensajes. = No, I send messages.
    reactions:
      - Es muy bonito recibir una carta. = It's lovely to get a letter.
    reactions_to_no:
      - Ya casi nadie las escribe. = Hardly anyone writes them anymore.
story:
  title: one more copy
  lines:
    - Luis | Vengo a renovar mi licencia. Ya llené el formulario. = I'm here to renew my license. I already filled out the form.
    - Marta | Falta una copia de su pasaporte. = A copy of your passport is missing.
    - Luis | ¡Es la tercera vez que vengo! = It's the third time I've come!
    - Marta | Puede hacer copias en el segundo piso. = You can make copies on the second floor.
    - Marta | Pero hoy está cerrado. ¡El siguiente! = But it's closed today. Next!
  questions:
    - ask: ¿Qué quiere renovar Luis? = What does Luis want to renew?
      answers:
        - Quiere renovar su licencia.
        - licencia
    - ask: ¿Qué le falta? = What is he missing?
      answers:
        - Le falta una copia.
        - copia
