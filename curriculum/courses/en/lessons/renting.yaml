id: renting
title: buscar vivienda
aim: Vamos a preguntar por un apartamento en alquiler.
topics: [alquilar, rentar, renta, vivienda, apartamento, casero, contrato, renting, apartment, housing]
after: home
scene: apartment
items:
  - id: rent
    text: rent
    meaning: el alquiler
    other_meanings: [alquiler, la renta, renta]
  - id: landlord
    text: landlord
    meaning: el casero
    other_meanings: [casero]
  - id: lease
    text: lease
    meaning: el contrato de alquiler
    note: La i es larga, y la ese suena como en español.
  - id: deposit
    text: deposit
    meaning: el depósito
    other_meanings: [depósito]
  - id: available
    text: available
    meaning: disponible
    kind: adjective
  - id: utilities
    text: utilities
    meaning: los servicios
    kind: word
    other_meanings: [servicios]
  - id: included
    text: included
    meaning: incluido
    kind: adjective
  - id: floor
    text: floor
    meaning: el piso
    other_meanings: [piso]
  - id: parking
    text: parking
    meaning: el estacionamiento
    other_meanings: [estacionamiento]
  - id: pet
    text: pet
    meaning: la mascota
    other_meanings: [mascota]
  - id: laundry
    text: laundry
    meaning: la lavandería
    other_meanings: [lavandería]
  - id: quiet
    text: quiet
    meaning: tranquilo
    kind: adjective
  - id: building
    text: building
    meaning: el edificio
    other_meanings: [edificio]
    note: La [u] no se pronuncia.
sentences:
  - How much is the rent? = ¿Cuánto es el alquiler?
  - The rent is nine hundred dollars. / Rent is nine hundred dollars. = El alquiler es de novecientos dólares.
  - When do I have to pay the rent? / When do I have to pay rent? = ¿Cuándo tengo que pagar el alquiler?
  - I need to call the landlord. = Necesito llamar al casero.
  - Does the landlord live here? = ¿El casero vive aquí?
  - The landlord has the keys. = El casero tiene las llaves.
  - Can I read the lease? / Can I read the contract? = ¿Puedo leer el contrato de alquiler?
  - The lease is for one year. / The lease is for a year. = El contrato es por un año.
  - How much is the deposit? = ¿Cuánto es el depósito?
  - Can I pay the deposit on Friday? / Can I pay the deposit Friday? = ¿Puedo pagar el depósito el viernes?
  - Is the apartment still available? = ¿Todavía está disponible el apartamento?
  - When is it available? = ¿Cuándo está disponible?
  - The room isn't available. = El cuarto no está disponible.
  - Who pays the utilities? / Who pays for the utilities? = ¿Quién paga los servicios?
  - The utilities are expensive here. = Los servicios son caros aquí.
  - Are utilities included? / Are the utilities included? = ¿Están incluidos los servicios?
  - Water is included in the rent. / The water is included in the rent. = El agua está incluida en el alquiler.
  - What floor is it on? = ¿En qué piso está?
  - The kitchen floor is new. = El piso de la cocina es nuevo.
  - Is there parking? = ¿Hay estacionamiento?
  - Parking isn't included. = El estacionamiento no está incluido.
  - We need parking for two cars. = Necesitamos estacionamiento para dos carros.
  - Do you have pets? / Do you have any pets? = ¿Tiene mascotas?
  - Can I have a pet? = ¿Puedo tener una mascota?
  - Where is the laundry room? = ¿Dónde está el cuarto de lavandería?
  - I do laundry on Saturdays. / I do the laundry on Saturdays. / I wash clothes on Saturdays. / I wash the clothes on Saturdays. = Lavo la ropa los sábados.
  - It's a quiet street. = Es una calle tranquila.
  - Are the neighbors quiet? = ¿Los vecinos son tranquilos?
  - The building is near the school. = El edificio está cerca de la escuela.
  - Is there laundry in the building? = ¿Hay lavandería en el edificio?
  - It's an old building. = Es un edificio viejo.
  - I'm looking for an apartment with two bedrooms. / I'm looking for a two bedroom apartment. = Estoy buscando un apartamento con dos dormitorios.
about_me:
  - ask: Is your street quiet? = ¿Tu calle es tranquila?
    fact: quiet-street
    expects: [yes-no]
    replies:
      - Yes, it's very quiet. = Sí, es muy tranquila.
      - No, there are a lot of cars. = No, hay muchos carros.
    reactions:
      - Good! You can sleep at night. = ¡Qué bien! Puedes dormir de noche.
    reactions_to_no:
      - I'm sorry. That is hard at night. = Lo siento. Eso es difícil de noche.
  - ask: How many bedrooms do you need? = ¿Cuántos dormitorios necesitas?
    fact: bedrooms
    expects: [number]
    replies:
      - Two. = Dos.
      - We need three bedrooms. = Necesitamos tres dormitorios.
    reactions:
      - And a big kitchen, of course! = ¡Y una cocina grande, por supuesto!
story:
  title: un apartamento disponible
  lines:
    - Ana | Hello, is the apartment still available? = Hola, ¿todavía está disponible el apartamento?
    - Tom | Yes. The rent is eight hundred dollars. = Sí. El alquiler es de ochocientos dólares.
    - Ana | Are utilities included? = ¿Están incluidos los servicios?
    - Tom | No, but parking is included. Do you have pets? = No, pero el estacionamiento está incluido. ¿Tiene mascotas?
    - Ana | A small dog. He is very quiet. = Un perro pequeño. Es muy tranquilo.
  questions:
    - ask: How much is the rent? = ¿Cuánto es el alquiler?
      answers:
        - It's eight hundred dollars.
        - eight hundred
    - ask: What is included? = ¿Qué está incluido?
      answers:
        - Parking is included.
        - parking
