id: calls
title: por teléfono
aim: Vamos a hablar por teléfono, dejar un mensaje y pedir un intérprete.
topics: [teléfono, llamadas, llamar, mensajes, intérprete, buzón de voz, phone calls, messages]
after: requests
items:
  - id: message
    text: message
    meaning: el mensaje
    other_meanings: [mensaje]
  - id: call-back
    text: call back
    meaning: devolver la llamada
  - id: hold-on
    text: hold on
    meaning: no cuelgue
  - id: hang-up
    text: hang up
    meaning: colgar
  - id: whos-calling
    text: who's calling?
    meaning: de parte de quién
  - id: wrong
    text: wrong
    meaning: equivocado
    kind: adjective
    note: La [w] no se pronuncia.
  - id: hear
    text: hear
    meaning: oír
    note: Suena igual que [here].
  - id: press
    text: press
    meaning: oprimir
    other_meanings: [presionar, marcar]
  - id: interpreter
    text: interpreter
    meaning: el intérprete
    other_meanings: [intérprete]
  - id: text
    text: text
    meaning: mandar un mensaje de texto
  - id: voicemail
    text: voicemail
    meaning: el buzón de voz
  - id: louder
    text: louder
    meaning: más fuerte
  - id: email
    text: email
    meaning: el correo electrónico
sentences:
  - Can I leave a message? = ¿Puedo dejar un mensaje?
  - I have a message for you. = Tengo un mensaje para ti.
  - Would you like to leave a message? = ¿Le gustaría dejar un mensaje?
  - Could you call back tomorrow? / Could you call again tomorrow? / Could you call me back tomorrow? = ¿Podría volver a llamar mañana?
  - I'm going to call back later. / I'm going to call again later. = Voy a volver a llamar más tarde.
  - Please call back in an hour. / Call back in an hour, please. = Por favor, vuelva a llamar en una hora.
  - Hold on, please. / Please hold. / Don't hang up, please. = No cuelgue, por favor.
  - Hold on, I'm looking for the number. = No cuelgue, estoy buscando el número.
  - I have to hang up. = Tengo que colgar.
  - Hang up and call again. / Hang up and call back. = Cuelgue y llame otra vez.
  - Excuse me, who's calling? = Disculpe, ¿de parte de quién?
  - She isn't here, who's calling? = Ella no está, ¿de parte de quién?
  - You have the wrong number. = Tiene el número equivocado.
  - This address is wrong. / This is the wrong address. = Esta dirección está equivocada.
  - Can you hear me? = ¿Puede oírme?
  - I'm sorry, I can't hear you. = Lo siento, no puedo oírlo.
  - Now I can hear you. = Ahora puedo oírte.
  - For Spanish, press two. = Para español, oprima el dos.
  - What number do I press? = ¿Qué número oprimo?
  - I need an interpreter, please. = Necesito un intérprete, por favor.
  - Do you have a Spanish interpreter? / Do you have an interpreter for Spanish? = ¿Tiene un intérprete de español?
  - Is the interpreter free? = ¿El intérprete es gratis?
  - Could you text me the address? = ¿Podría mandarme la dirección por mensaje de texto?
  - Text me when you get home. = Mándame un mensaje de texto cuando llegues a casa.
  - I'm going to leave a voicemail. = Voy a dejar un mensaje en el buzón de voz.
  - I need to listen to my voicemail. = Necesito escuchar mi buzón de voz.
  - Could you speak louder? / Could you talk louder? / Could you speak up? = ¿Podría hablar más fuerte?
  - A little louder, please. = Un poco más fuerte, por favor.
  - What is your email? / What is your email address? = ¿Cuál es su correo electrónico?
  - Could you send me an email? = ¿Podría enviarme un correo electrónico?
  - I don't use email. = No uso el correo electrónico.
  - Hello, this is Ana, Luis's mother. = Hola, habla Ana, la madre de Luis.
about_me:
  - ask: Do you like to call or to text? = ¿Te gusta llamar o mandar mensajes de texto?
    fact: calls-or-texts
    expects: [activity]
    among: [call, text]
    replies:
      - I like to text. = Me gusta mandar mensajes.
      - I usually call. = Normalmente llamo.
    reactions:
      - I like to talk on the phone, of course! = ¡A mí me gusta hablar por teléfono, por supuesto!
  - ask: Do you use email? = ¿Usas el correo electrónico?
    fact: uses-email
    expects: [yes-no]
    replies:
      - Yes, every day. = Sí, todos los días.
      - No, never. = No, nunca.
    reactions:
      - You can write one in English! = ¡Puedes escribir uno en inglés!
    reactions_to_no:
      - No problem. You can always call. = No hay problema. Siempre puedes llamar.
story:
  title: un recado
  lines:
    - Luis | Hello, could I speak to Tom? = Hola, ¿podría hablar con Tom?
    - Mary | I can't hear you. Who's calling? = No lo oigo. ¿De parte de quién?
    - Luis | This is Luis, his neighbor. = Habla Luis, su vecino.
    - Mary | Hold on. I'm sorry, he isn't here. Would you like to leave a message? = No cuelgue. Lo siento, no está. ¿Le gustaría dejar un mensaje?
    - Luis | Yes, please. His dog is in my kitchen! = Sí, por favor. ¡Su perro está en mi cocina!
  questions:
    - ask: Who is calling? = ¿Quién llama?
      answers:
        - Luis is calling.
        - Luis
        - neighbor
    - ask: Where is the dog? = ¿Dónde está el perro?
      answers:
        - It's in the kitchen.
        - kitchen
