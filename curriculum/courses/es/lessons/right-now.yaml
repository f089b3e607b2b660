id: right-now
title: right now
aim: Let's learn to say what you're doing right now.
topics: [right now, present progressive, what are you doing, phone calls, messages, ahora mismo, gerundio, llamadas, mensajes]
scene: phone-call
items:
  - id: mirar
    text: mirar
    meaning: to look at
    other_meanings: [to watch, to look]
  - id: la-television
    text: la televisión
    meaning: television
    variants: [la tele]
  - id: limpiar
    text: limpiar
    meaning: to clean
  - id: preparar
    text: preparar
    meaning: to prepare
  - id: manejar
    text: manejar
    meaning: to drive
    variants: [conducir]
  - id: correr
    text: correr
    meaning: to run
  - id: todavia
    text: todavía
    meaning: still
    variants: [aún]
  - id: ya
    text: ya
    meaning: already
  - id: ahora-mismo
    text: ahora mismo
    meaning: right now
  - id: el-mensaje
    text: el mensaje
    meaning: message
  - id: mandar
    text: mandar
    meaning: to send
    variants: [enviar]
  - id: contestar
    text: contestar
    meaning: to answer
    variants: [responder]
  - id: mas-tarde
    text: más tarde
    meaning: later
patterns:
  - id: progressive
    title: what is going on now
    can: say what you're doing right now
    explanation: For what's going on right now, use [estoy] and a form like [trabajando] or [comiendo]. It isn't used for future plans.
    example: Estoy trabajando. = I'm working.
    questions:
      - How do I say I am eating?
      - What is the I N G ending in Spanish?
      - Is it [trabajo] or [estoy trabajando]?
      - Can I use [estoy trabajando] for tomorrow?
    error:
      text: Soy trabajando.
      cause: What you're doing now takes [estoy].
    unlocks: [progressive, gerund, irregular.gerund]
sentences:
  - ¿Qué estás haciendo? = What are you doing?
  - Estoy aprendiendo español. = I'm learning Spanish.
  - Solo estoy mirando, gracias. / Solo estoy viendo, gracias. = I'm only looking, thanks.
  - ¿Qué estás mirando? = What are you looking at?
  - Los niños están viendo la televisión. / Los niños están mirando la televisión. / Los niños están viendo televisión. = The children are watching television.
  - No tenemos televisión. / No tenemos una televisión. = We don't have a television.
  - Estoy limpiando la cocina. = I'm cleaning the kitchen.
  - Los sábados limpiamos la casa. = On Saturdays we clean the house.
  - Mi esposo está preparando el pollo. = My husband is preparing the chicken.
  - ¿Te preparo un té? / ¿Te hago un té? = Shall I make you a tea?
  - No puedo hablar, estoy manejando. = I can't talk, I'm driving.
  - No me gusta manejar de noche. / No me gusta manejar por la noche. = I don't like to drive at night.
  - ¿Sabes manejar? = Do you know how to drive?
  - Ella está corriendo en el parque. = She's running in the park.
  - Corro todos los días. = I run every day.
  - ¿Todavía estás trabajando? = Are you still working?
  - Mi hijo todavía está durmiendo. = My son is still sleeping.
  - Todavía no sé. / Todavía no lo sé. = I don't know yet.
  - Ya estoy en casa. = I'm already home.
  - Ya estamos comiendo. = We're already eating.
  - Ya no vivo allí. = I don't live there anymore.
  - Ahora mismo estoy ocupado. = Right now I'm busy.
  - Estoy saliendo ahora mismo. = I'm leaving right now.
  - Estoy leyendo tu mensaje. = I'm reading your message.
  - Tienes un mensaje de tu madre. = You have a message from your mother.
  - Estoy escribiendo un mensaje. = I'm writing a message.
  - Te mando un mensaje. = I'll send you a message.
  - ¿Me puedes mandar el número? = Can you send me the number?
  - Mi hermana no contesta. / Mi hermana no está contestando. = My sister isn't answering.
  - ¿Puedes contestar el teléfono? = Can you answer the phone?
  - Te llamo más tarde. = I'll call you later.
  - ¿Podemos hablar más tarde? = Can we talk later?
  - Estamos cenando, ¿puedes llamar más tarde? = We're having dinner, can you call later?
  - Te estoy esperando en la esquina. = I'm waiting for you on the corner.
  - ¿Con quién estás hablando? = Who are you talking with?
  - Estamos buscando un apartamento. = We're looking for an apartment.
about_me:
  - ask: ¿Qué estás haciendo ahora? = What are you doing now?
    fact: doing-now
    expects: [activity]
    replies:
      - Estoy caminando. = I'm walking.
      - Estoy estudiando español. = I'm studying Spanish.
    reactions:
      - Y estás hablando español. ¡Muy bien! = And you're speaking Spanish. Very good!
  - ask: ¿Ves mucha televisión? = Do you watch a lot of television?
    fact: watches-tv
    expects: [yes-no]
    replies:
      - Sí, todos los días. = Yes, every day.
      - No, prefiero leer. = No, I prefer to read.
    reactions:
      - Puedes ver algo en español. = You can watch something in Spanish.
    reactions_to_no:
      - Yo prefiero hablar contigo. = I prefer to talk with you.
story:
  title: on my way
  lines:
    - Marta | Juan, ¿ya estás manejando? Te estamos esperando. = Juan, are you driving already? We're waiting for you.
    - Juan | Todavía no. Estoy limpiando la cocina. = Not yet. I'm cleaning the kitchen.
    - Marta | Pero oigo la televisión. = But I hear the television.
    - Juan | Tienes razón. Estoy viendo el fútbol. = You're right. I'm watching soccer.
    - Marta | ¡Juan! Ya estoy preparando el pescado. = Juan! I'm already preparing the fish.
    - Juan | Lo siento. Salgo ahora mismo. = I'm sorry. I'm leaving right now.
  questions:
    - ask: ¿Qué está viendo Juan? = What is Juan watching?
      answers:
        - Está viendo el fútbol.
        - fútbol
        - televisión
    - ask: ¿Qué está preparando Marta? = What is Marta preparing?
      answers:
        - Está preparando el pescado.
        - pescado
