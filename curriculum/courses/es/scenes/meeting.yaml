id: meeting
title: meeting someone
topics:
  - meeting someone
  - meeting people
  - meet
  - introductions
  - making friends
  - small talk
  - party
  - new friend
  - conocer a alguien
  - presentaciones
  - fiesta
  - amigos
setting: We're at a party, and we've only just met.
goal: Chat a little, and agree on a day to meet again.
beats:
  - id: welcome
    text: ¡Hola! ¿Cómo estás?
    meaning: Hello! How are you?
    branches:
      - text: Bien.
        meaning: Fine.
        variants: ["bien, gracias", estoy bien]
        to: origin
      - text: Muy bien, gracias.
        meaning: Very well, thank you.
        variants: [muy bien, "hola, muy bien"]
        to: origin
      - text: Bien, ¿y tú?
        meaning: Fine, and you?
        variants: ["muy bien, y tú", "muy bien, gracias, y tú", "bien, gracias, y tú"]
        to: and-you
      - text: Hola, mucho gusto.
        meaning: Hello, nice to meet you.
        variants: [hola, mucho gusto]
        to: origin
      - text: Estoy un poco cansado.
        meaning: I'm a little tired.
        variants: [estoy cansado, estoy cansada, estoy un poco cansada, más o menos]
        to: tired
      - text: Muy bien, gracias. ¿Y tú, cómo estás?
        meaning: Very well, thank you. And you, how are you?
        variants: ["hola, cómo estás"]
        to: and-you

  - id: origin
    text: Mucho gusto. ¿Eres de aquí?
    meaning: Nice to meet you. Are you from here?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, soy de aquí"]
        to: family
      - text: No.
        meaning: No.
        to: visitor
      - text: Sí, vivo aquí.
        meaning: Yes, I live here.
        variants: [vivo aquí]
        to: family
      - text: No, soy de Canadá.
        meaning: No, I'm from Canada.
        variants: [soy de Canadá, de Canadá]
        to: visitor
      - text: Soy de Estados Unidos.
        meaning: I'm from the United States.
        variants: [de Estados Unidos, "no, soy de Estados Unidos"]
        to: visitor
      - text: No, estoy de vacaciones.
        meaning: No, I'm on vacation.
        variants: [estoy de vacaciones]
        to: visitor

  - id: and-you
    text: Muy bien, gracias. ¿Eres de aquí?
    meaning: Very well, thank you. Are you from here?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, soy de aquí"]
        to: family
      - text: No.
        meaning: No.
        to: visitor
      - text: Sí, vivo aquí.
        meaning: Yes, I live here.
        variants: [vivo aquí]
        to: family
      - text: No, soy de Canadá.
        meaning: No, I'm from Canada.
        variants: [soy de Canadá, de Canadá]
        to: visitor
      - text: Soy de Estados Unidos.
        meaning: I'm from the United States.
        variants: [de Estados Unidos, "no, soy de Estados Unidos"]
        to: visitor
      - text: No, estoy de vacaciones.
        meaning: No, I'm on vacation.
        variants: [estoy de vacaciones]
        to: visitor

  - id: tired
    text: Sí, es tarde. ¿Quieres un café?
    meaning: Yes, it's late. Do you want a coffee?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, por favor", "sí, gracias"]
        to: family
      - text: No, gracias.
        meaning: No, thank you.
        variants: ["no"]
        to: family
      - text: Agua, por favor.
        meaning: Water, please.
        variants: [agua]
        to: family
      - text: Sí, con leche.
        meaning: Yes, with milk.
        variants: [con leche]
        to: family
      - text: Sí, me gusta el café.
        meaning: Yes, I like coffee.
        to: family
      - text: No, gracias. Me voy a casa.
        meaning: No, thank you. I'm going home.
        variants: [me voy a casa]
        to: parting

  - id: visitor
    text: ¡Qué bien! ¿Te gusta la ciudad?
    meaning: How nice! Do you like the city?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, mucho"]
        to: family
      - text: Un poco.
        meaning: A little.
        to: family
      - text: Sí, me gusta.
        meaning: Yes, I like it.
        variants: [me gusta, me gusta mucho]
        to: family
      - text: No, es muy grande.
        meaning: No, it's very big.
        variants: ["no"]
        to: family
      - text: Sí, es muy bonita.
        meaning: Yes, it's very pretty.
        variants: [es muy bonita]
        to: family
      - text: Sí, y me gusta la comida.
        meaning: Yes, and I like the food.
        variants: [me gusta la comida]
        to: family

  - id: family
    text: Bueno. Yo vivo aquí con mi hermana. ¿Tienes hermanos?
    meaning: Well. I live here with my sister. Do you have brothers or sisters?
    branches:
      - text: No.
        meaning: No.
        variants: [no tengo hermanos]
        to: invite
      - text: Sí, una hermana.
        meaning: Yes, one sister.
        variants: [sí, una hermana, tengo una hermana]
        to: invite
      - text: Tengo un hermano.
        meaning: I have a brother.
        variants: [un hermano, "sí, un hermano", "sí, tengo un hermano"]
        to: invite
      - text: Tengo dos hermanos.
        meaning: I have two brothers.
        variants: [dos, dos hermanos]
        to: invite
      - text: No, pero tengo un perro.
        meaning: No, but I have a dog.
        variants: [tengo un perro]
        to: dog
      - text: Sí, tengo un hermano y una hermana.
        meaning: Yes, I have a brother and a sister.
        variants: [un hermano y una hermana]
        to: invite

  - id: dog
    text: ¡Me gustan los perros! ¿Vamos al parque el sábado?
    meaning: I like dogs! Shall we go to the park on Saturday?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, gracias"]
        to: agreed
      - text: ¡Claro!
        meaning: Of course!
        variants: ["sí, claro", vamos]
        to: agreed
      - text: No puedo.
        meaning: I can't.
        variants: ["no", el sábado no puedo]
        to: which-day
      - text: Sí, el sábado.
        meaning: Yes, on Saturday.
        variants: [el sábado]
        to: agreed
      - text: ¿A qué hora?
        meaning: At what time?
        to: what-time
      - text: Buena idea, hasta el sábado.
        meaning: Good idea, see you on Saturday.
        variants: [buena idea]
        to: agreed

  - id: invite
    text: Oye, ¿tomamos un café el sábado?
    meaning: Hey, shall we have a coffee on Saturday?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, gracias", "sí, el sábado"]
        to: agreed
      - text: ¡Claro!
        meaning: Of course!
        variants: ["sí, claro", buena idea]
        to: agreed
      - text: No puedo.
        meaning: I can't.
        variants: ["no", el sábado no puedo]
        to: which-day
      - text: ¿A qué hora?
        meaning: At what time?
        to: what-time
      - text: Mejor el domingo.
        meaning: Sunday is better.
        variants: [el domingo]
        to: agreed
      - text: Lo siento, el sábado trabajo.
        meaning: I'm sorry, I work on Saturday.
        to: which-day

  - id: which-day
    text: No hay problema. ¿Qué día puedes?
    meaning: No problem. What day can you make it?
    branches:
      - text: Mañana.
        meaning: Tomorrow.
        to: agreed
      - text: El lunes.
        meaning: On Monday.
        variants: [lunes]
        to: agreed
      - text: El viernes.
        meaning: On Friday.
        variants: [viernes]
        to: agreed
      - text: El domingo está bien.
        meaning: Sunday is fine.
        variants: [el domingo, domingo]
        to: agreed
      - text: El martes o el jueves.
        meaning: On Tuesday or Thursday.
        variants: [el martes, el jueves, martes, jueves]
        to: agreed
      - text: Lo siento, no tengo tiempo.
        meaning: I'm sorry, I don't have time.
        variants: [no tengo tiempo, no puedo]
        to: parting

  - id: what-time
    text: ¿A las diez?
    meaning: At ten?
    branches:
      - text: Sí.
        meaning: Yes.
        variants: ["sí, a las diez"]
        to: agreed
      - text: Perfecto.
        meaning: Perfect.
        variants: [muy bien, está bien]
        to: agreed
      - text: No puedo.
        meaning: I can't.
        variants: ["no"]
        to: which-day
      - text: Mejor a las once.
        meaning: Eleven is better.
        variants: [a las once]
        to: agreed
      - text: Mejor por la tarde.
        meaning: The afternoon is better.
        variants: [por la tarde]
        to: agreed
      - text: Muy bien, nos vemos a las diez.
        meaning: Very good, see you at ten.
        to: agreed

  - id: agreed
    text: ¡Perfecto! Nos vemos entonces.
    meaning: Perfect! See you then.
    reaches_goal: true

  - id: parting
    text: Está bien. Mucho gusto, ¡adiós!
    meaning: That's fine. Nice to meet you, goodbye!
