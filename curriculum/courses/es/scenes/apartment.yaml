id: apartment
title: renting an apartment
topics: [apartment, renting, rent, landlord, flat, housing, apartamento, rentar, alquilar]
setting: You've come to see an apartment, and I'm the owner.
goal: Find out about it, and agree to rent it.
asides:
  - Tiene dos cuartos y un baño. ~ cuántos cuartos, cuántas habitaciones, cuántos baños, cuántas recámaras, cuántos dormitorios
  - Tiene muebles, estufa y lavadora. ~ muebles, amueblado, lavadora, refrigerador, estufa
  - El agua y la luz están incluidas. ~ incluido, incluye, servicios, internet
  - Hay un lugar para su carro. ~ estacionamiento, estacionar, garaje
  - El depósito es un mes de renta. ~ depósito
kinds:
  PET: un perro, un perrito, un gato, una gata, una perra, un gatito, un pájaro, un pez, un conejo
beats:
  - id: welcome
    line: Hola, pase. Este es el apartamento. ¿Qué le parece? = Hello, come in. This is the apartment. What do you think?
    again: ¿Le gusta el apartamento?
    asides: ["Son cinco mil pesos al mes. ~ PRICE, cuánto + renta"]
    branches:
      - Me gusta mucho. = I like it a lot. ~ GOOD, YES
      - Es muy bonito. = It's very pretty. ~ grande, luz, amplio, limpio, luminoso, no mal
      - Es un poco pequeño. = It's a little small. ~ pequeño, oscuro, viejo, chico
      - Me encanta la cocina. = I love the kitchen.
  - id: people
    line: El barrio es muy tranquilo. ¿Para cuántas personas es? = The neighborhood is very quiet. How many people is it for?
    branches:
      - Solo para mí. = Just for me. ~ para mí, solo yo, vivo solo, yo solo, AMOUNT
      - Para dos. = For two.
      - Somos tres. = There are three of us.
      - Para mi familia. = For my family. ~ PERSON, pareja
  - id: pets
    line: ¿Tiene mascotas? = Do you have pets?
    keeps: {pet: PET}
    branches:
      - No. = No. ~ NO
      - Sí, un perro. = Yes, a dog. ~ YES, PET
      - Tengo un gato pequeño. = I have a small cat.
      - No tengo mascotas. = I don't have pets.
  - id: rent
    recall: ["{pet} no es problema."]
    line: La renta es de cinco mil pesos al mes. ¿Está bien? = The rent is five thousand pesos a month. Is that all right?
    branches:
      - Sí, está bien. = Yes, that's all right. -> when ~ YES, TAKE_IT, buen precio, razonable, justo, puedo pagar
      - Es un buen precio. = It's a good price. -> when
      - Es demasiado caro. = It's too expensive. -> lower ~ COSTLY, NO, alto, bajar, cuatro mil
      - ¿Puede bajar el precio? = Can you lower the price? -> lower
  - id: lower
    line: Con un contrato de un año, cuatro mil quinientos. ¿Acepta? = With a one-year contract, four thousand five hundred. Do you accept?
    branches:
      - Sí, acepto. = Yes, I accept. ~ YES, TAKE_IT, trato, mejor, OKAY
      - Está bien, gracias. = That's fine, thank you.
      - No, gracias. = No, thank you. -> parting ~ NO, caro, mucho tiempo
      - Tengo que pensarlo. = I have to think about it. -> parting ~ pensar, UNSURE, hablar con
  - id: when
    line: Perfecto. ¿Cuándo quiere mudarse? = Perfect. When do you want to move in?
    branches:
      - Mañana. = Tomorrow. ~ WHEN, pronto, lo antes posible, primero, día, ya
      - El próximo mes. = Next month.
      - El primero de junio. = On the first of June.
      - En dos semanas. = In two weeks.
  - id: sign
    line: Muy bien. ¿Quiere firmar el contrato hoy? = Very good. Do you want to sign the contract today?
    branches:
      - Sí, claro. = Yes, of course. -> done ~ YES, firmar, ahora
      - ¿Dónde firmo? = Where do I sign? -> done
      - Primero quiero leerlo. = First I want to read it. -> tomorrow ~ NO, leer, revisar, pensar, hablar con
      - Prefiero mañana. = I prefer tomorrow. -> tomorrow ~ mañana, DAY, otro día, firmar + mañana
  - id: done
    line: Firme aquí. ¡Y estas son sus llaves! = Sign here. And these are your keys!
    reaches_goal: true
  - id: tomorrow
    line: Claro, llévese el contrato. Le guardo el apartamento. = Of course, take the contract with you. I'll hold the apartment for you.
    reaches_goal: true
  - id: parting
    line: Está bien. Llámeme si cambia de idea. = All right. Call me if you change your mind.
