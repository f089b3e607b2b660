id: technology
title: phones and the internet
aim: Let's learn to talk about phones, apps and the internet.
topics: [phones and the internet, technology, cell phones, internet, apps, computers, tecnología, celular]
items:
  - id: el-celular
    text: el celular
    meaning: cell phone
    variants: [el móvil]
  - id: el-internet
    text: el internet
    meaning: internet
  - id: la-pantalla
    text: la pantalla
    meaning: screen
  - id: la-bateria
    text: la batería
    meaning: battery
    variants: [la pila]
  - id: cargar
    text: cargar
    meaning: to charge a phone
  - id: la-aplicacion
    text: la aplicación
    meaning: app
  - id: el-video
    text: el video
    meaning: video
  - id: la-senyal
    text: la señal
    meaning: signal
  - id: compartir
    text: compartir
    meaning: to share
  - id: borrar
    text: borrar
    meaning: to delete
  - id: funcionar
    text: funcionar
    meaning: to work, of a machine
    other_meanings: [to function, to work]
  - id: conectar
    text: conectar
    meaning: to connect
  - id: lo-que
    text: lo que
    meaning: what, as in what I need
    other_meanings: [what, that which]
  - id: la-informacion
    text: la información
    meaning: information
patterns:
  - id: the-one-that
    title: the one that
    can: say which one you mean
    explanation: '[Que] joins a thing to what you say about it. [El que] or [la que] is the one that, and [lo que] is what.'
    example: Es lo que necesito. = It's what I need.
    questions:
      - How do I say the one that?
      - What does [lo que] mean?
      - Is it [qué] or [lo que]?
      - Can I leave out the word for that?
sentences:
  - No encuentro mi celular. / No puedo encontrar mi celular. = I can't find my cell phone.
  - Este es el celular que compré. = This is the cell phone that I bought. @the-one-that
  - ¿Hay internet en la habitación? = Is there internet in the room?
  - El internet está muy lento hoy. = The internet is very slow today.
  - Se me rompió la pantalla. / Mi pantalla se rompió. / Se rompió mi pantalla. = My screen broke.
  - Prefiero el que tiene la pantalla grande. = I prefer the one that has the big screen. @the-one-that
  - Casi no tengo batería. = I have almost no battery.
  - Quiero la batería que dura más. = I want the battery that lasts longer. @the-one-that
  - ¿Dónde puedo cargar mi celular? = Where can I charge my cell phone?
  - Olvidé cargarlo anoche. = I forgot to charge it last night.
  - ¿Qué aplicación usas? = Which app do you use?
  - La aplicación que uso es gratis. = The app that I use is free. @the-one-that
  - ¿Viste el video que te mandé? = Did you see the video that I sent you? @the-one-that
  - No puedo ver el video. = I can't see the video.
  - Aquí no hay señal. = There's no signal here.
  - No te oigo, la señal es mala. / No te escucho, la señal es mala. / No puedo oírte, la señal es mala. = I can't hear you, the signal is bad.
  - ¿Puedes compartir tu pantalla? = Can you share your screen?
  - No compartas tu contraseña. = To a friend, don't share your password.
  - Borré el mensaje por error. = I deleted the message by mistake.
  - Borra lo que no necesitas. = To a friend, delete what you don't need. @the-one-that
  - ¿Cómo funciona esta aplicación? = How does this app work?
  - Ayer funcionaba bien. = It was working fine yesterday.
  - Usa el que funciona. = To a friend, use the one that works. @the-one-that
  - No puedo conectarme a internet. = I can't connect to the internet.
  - Conecta el celular a la computadora. = To a friend, connect the cell phone to the computer.
  - Eso es lo que necesito. = That's what I need. @the-one-that
  - No entiendo lo que dice. = I don't understand what it says. @the-one-that
  - Dime lo que ves en la pantalla. = To a friend, tell me what you see on the screen. @the-one-that
  - Necesito más información. = I need more information.
  - Toda la información está en internet. = All the information is on the internet.
  - Gracias por la información que me diste. = Thanks for the information that you gave me. @the-one-that
  - Apágalo y préndelo otra vez. = To a friend, turn it off and turn it on again.
  - Olvidé mi contraseña otra vez. = I forgot my password again.
  - Paso demasiado tiempo en el celular. = I spend too much time on my cell phone.
  - Esta foto es la que más me gusta. = This photo is the one that I like most. @the-one-that
  - Lo compré por internet. / Lo compré en internet. / Lo compré en línea. = I bought it online.
about_me:
  - ask: ¿Cuántas horas al día usas el celular? = How many hours a day do you use your cell phone?
    fact: phone-hours
    expects: [number]
    replies:
      - Tres horas. = Three hours.
      - Lo uso dos horas. = I use it two hours.
    reactions:
      - ¡Por lo menos ahora estás practicando! = At least you're practicing now!
  - ask: ¿Compras cosas por internet? = Do you buy things online?
    fact: shops-online
    expects: [yes-no]
    replies:
      - Sí, a menudo. = Yes, often.
      - No, prefiero las tiendas. = No, I prefer stores.
    reactions:
      - Es muy cómodo. = It's very convenient.
    reactions_to_no:
      - A veces es mejor ver lo que compras. = Sometimes it's better to see what you're buying.
story:
  title: the broken phone
  lines:
    - Pedro | El celular que me diste no funciona. = The cell phone that you gave me doesn't work.
    - Ana | ¿Qué ves en la pantalla, abuelo? = What do you see on the screen, Grandpa?
    - Pedro | Nada. Está negra desde el martes. = Nothing. It's been black since Tuesday.
    - Ana | ¿Cargaste la batería? = Did you charge the battery?
    - Pedro | ¿Hay que cargarla? = You have to charge it?
  questions:
    - ask: ¿Desde cuándo no funciona el celular? = Since when has the cell phone not worked?
      answers:
        - Desde el martes.
        - martes
    - ask: ¿Qué tiene que cargar el abuelo? = What does the grandfather have to charge?
      answers:
        - Tiene que cargar la batería.
        - batería
        - celular
