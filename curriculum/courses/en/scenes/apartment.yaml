id: apartment
title: rentar un apartamento
topics: [apartamento, departamento, rentar, alquilar, renta, vivienda, apartment, renting]
setting: Vienes a ver un apartamento, y yo soy el dueño.
goal: Infórmate, y acuerda rentarlo.
kinds:
  PET: a dog, a cat, a bird, a fish, a puppy, a rabbit
asides:
  - It has two bedrooms and one bathroom. ~ how many bedrooms, how many rooms, how many bathrooms
  - Water and heat are included. ~ included, include, utilities, electricity
  - There's parking behind the building. ~ parking, park, garage
  - The laundry is on the first floor. ~ laundry, washer, washing machine
  - The deposit is one month's rent. ~ deposit
beats:
  - id: welcome
    line: Hi, come in. This is the apartment. What do you think? = Hola, pase. Este es el apartamento. ¿Qué le parece?
    again: Do you like the apartment?
    asides: ["It's nine hundred dollars a month. ~ PRICE"]
    branches:
      - I like it. = Me gusta. ~ GOOD, YES, like
      - It's very nice. = Es muy bonito. ~ big, bright, clean, light, spacious
      - It's a little small. = Es un poco pequeño. ~ small, dark, old
      - The kitchen is beautiful. = La cocina es preciosa.
  - id: people
    line: The building is very quiet. How many people is it for? = El edificio es muy tranquilo. ¿Para cuántas personas es?
    branches:
      - Just me. = Solo para mí. ~ me, alone, myself, NUMBER
      - Two people. = Dos personas.
      - There are four of us. = Somos cuatro.
      - It's for my family. = Es para mi familia. ~ PERSON, kids
  - id: pets
    line: Do you have any pets? = ¿Tiene mascotas?
    keeps: {pet: PET}
    branches:
      - No, I don't. = No. ~ NO
      - Yes, a dog. = Sí, un perro. ~ YES, PET
      - I have a small cat. = Tengo un gato pequeño.
      - No pets. = Ninguna mascota.
  - id: rent
    recall: ["{pet} is no problem."]
    line: The rent is nine hundred dollars a month. Is that okay? = La renta es de novecientos dólares al mes. ¿Está bien?
    branches:
      - Yes, that's okay. = Sí, está bien. -> when ~ YES, take it, good price, fair, reasonable, can pay, can afford
      - That's a good price. = Es un buen precio. -> when
      - That's too expensive. = Es demasiado caro. -> lower ~ COSTLY, NO, high, less, eight hundred
      - Can I pay eight hundred? = ¿Puedo pagar ochocientos? -> lower
  - id: lower
    line: With a one-year lease, it's eight fifty. Do you want it? = Con contrato de un año, son ochocientos cincuenta. ¿Lo quiere?
    branches:
      - Yes, I want it. = Sí, lo quiero. ~ YES, take it, deal, better
      - Okay, thank you. = De acuerdo, gracias.
      - No, thank you. = No, gracias. -> parting ~ NO, expensive, too much, too long
      - I need to think about it. = Necesito pensarlo. -> parting ~ think about, UNSURE, talk to
  - id: when
    line: Great. When do you want to move in? = Muy bien. ¿Cuándo quiere mudarse?
    branches:
      - Tomorrow. = Mañana. ~ WHEN, first, day
      - Next month. = El próximo mes.
      - On Saturday. = El sábado.
      - In two weeks. = En dos semanas.
  - id: sign
    line: Do you want to sign the lease today? = ¿Quiere firmar el contrato hoy?
    branches:
      - Yes, of course. = Sí, claro. -> done ~ YES, sign, now, let us do
      - Where do I sign? = ¿Dónde firmo? -> done
      - I want to read it first. = Quiero leerlo primero. -> tomorrow ~ NO, read, think about, talk to, look at, read + sign
      - Can I sign tomorrow? = ¿Puedo firmar mañana? -> tomorrow ~ tomorrow, DAY, sign + tomorrow
  - id: done
    line: Sign here. And these are your keys! = Firme aquí. ¡Y estas son sus llaves!
    reaches_goal: true
  - id: tomorrow
    line: Of course, take the lease home. I'll hold the apartment for you. = Claro, llévese el contrato. Le guardo el apartamento.
    reaches_goal: true
  - id: parting
    line: Okay. Call me if you change your mind. = Está bien. Llámeme si cambia de idea.
