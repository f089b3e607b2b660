id: technology
title: el celular y el internet
aim: Vas a pedir ayuda con el celular y a decir para qué usas cada cosa.
topics: [celular, internet, computadora, aplicaciones, contraseñas, tecnología, technology, apps]
items:
  - id: computer
    text: computer
    meaning: la computadora
    other_meanings: [computadora]
  - id: internet
    text: internet
    meaning: el internet
    other_meanings: [internet]
  - id: password
    text: password
    meaning: la contraseña
    other_meanings: [contraseña]
  - id: screen
    text: screen
    meaning: la pantalla
    other_meanings: [pantalla]
  - id: battery
    text: battery
    meaning: la batería
    other_meanings: [batería]
  - id: charge
    text: charge
    meaning: cobrar, o cargar una batería
    other_meanings: [cobrar, cargar, recargar]
  - id: app
    text: app
    meaning: la aplicación
    other_meanings: [aplicación]
  - id: website
    text: website
    meaning: el sitio web
  - id: online
    text: online
    meaning: en línea
  - id: download
    text: download
    meaning: descargar
  - id: video
    text: video
    meaning: el video
    other_meanings: [video]
  - id: delete
    text: delete
    meaning: borrar
  - id: choose
    text: choose
    meaning: elegir
patterns:
  - id: in-order-to
    title: para hacer algo
    can: decir para qué haces algo
    explanation: Cuando para va antes de un verbo, se dice [to], como en [to pay]. [For] va antes de una cosa o una persona.
    example: I use my phone to study. = Uso mi teléfono para estudiar.
    questions:
      - ¿Para es [to] o [for]?
      - ¿Cómo digo para aprender?
      - ¿Por qué no se dice [for pay]?
      - ¿Cómo digo para qué sirve algo?
    error:
      text: I use my phone for study.
      cause: Antes de un verbo, para se dice [to].
sentences:
  - My computer is very slow. = Mi computadora es muy lenta.
  - I need a computer to study. = Necesito una computadora para estudiar. @in-order-to
  - I go to the library to use the computers. = Voy a la biblioteca para usar las computadoras. @in-order-to
  - The internet isn't working. / The internet doesn't work. = El internet no funciona.
  - I use the internet to look for work. / I use the internet to look for a job. / I use the internet to find work. = Uso el internet para buscar trabajo. @in-order-to
  - I forgot my password. = Olvidé mi contraseña.
  - You need a password to open it. = Necesitas una contraseña para abrirlo. @in-order-to
  - Don't give your password to anyone. / Don't give anyone your password. = No le des tu contraseña a nadie.
  - The screen is broken. = La pantalla está rota.
  - Touch the screen to start. / Tap the screen to start. = Toque la pantalla para empezar. @in-order-to
  - I need a new battery. = Necesito una batería nueva.
  - I turned it off to save battery. = Lo apagué para ahorrar batería. @in-order-to
  - Where can I charge my phone? = ¿Dónde puedo cargar mi teléfono?
  - How much do you charge to fix it? = ¿Cuánto cobra por arreglarlo? @in-order-to
  - I use this app to send money. = Uso esta aplicación para mandar dinero. @in-order-to
  - The app won't open. / The app doesn't open. = La aplicación no abre.
  - Is the website in Spanish? = ¿El sitio web está en español?
  - Go to the website to make an appointment. = Vaya al sitio web para hacer una cita. @in-order-to
  - Can I pay online? = ¿Puedo pagar en línea?
  - I bought it online. = Lo compré en línea.
  - How do I download the app? = ¿Cómo descargo la aplicación?
  - I can't download the form. = No puedo descargar el formulario.
  - I watch videos to learn English. = Veo videos para aprender inglés. @in-order-to
  - Send me the video. = Mándame el video.
  - Don't delete those pictures. = No borres esas fotos.
  - I deleted the message by mistake. / I deleted the message by accident. = Borré el mensaje por error.
  - How do I delete my account? = ¿Cómo borro mi cuenta?
  - Choose a new password. = Elija una contraseña nueva.
  - I don't know which to choose. / I don't know which one to choose. = No sé cuál elegir.
  - I chose the cheapest plan. = Elegí el plan más barato.
  - I'm calling to change my plan. = Llamo para cambiar mi plan. @in-order-to
  - Press two to talk to someone. / Press two to speak with someone. / Press two to speak to someone. / Press two to talk with someone. = Presione dos para hablar con alguien. @in-order-to
about_me:
  - ask: What do you use your phone for? = ¿Para qué usas tu teléfono?
    fact: phone-use
    expects: [activity]
    replies:
      - To watch videos. = Para ver videos.
      - I use it to call my family. = Lo uso para llamar a mi familia.
    reactions:
      - And to learn English! = ¡Y para aprender inglés!
  - ask: Do you pay your bills online? = ¿Pagas tus facturas en línea?
    fact: pays-online
    expects: [yes-no]
    replies:
      - Yes, I use an app. = Sí, uso una aplicación.
      - No, I pay in cash. = No, pago en efectivo.
    reactions:
      - That saves time. = Eso ahorra tiempo.
    reactions_to_no:
      - That works too. = Eso también funciona.
story:
  title: la contraseña
  lines:
    - Rosa | Luis, I need your help to pay this bill. = Luis, necesito tu ayuda para pagar esta factura.
    - Luis | You can pay online. Did you download the app? = Puedes pagar en línea. ¿Descargaste la aplicación?
    - Rosa | Yes, but I forgot my password. = Sí, pero olvidé mi contraseña.
    - Luis | Press here to choose a new password. = Presiona aquí para elegir una contraseña nueva.
    - Rosa | Wait. First I have to charge my phone! = Espera. ¡Primero tengo que cargar mi teléfono!
  questions:
    - ask: What did Rosa forget? = ¿Qué olvidó Rosa?
      answers:
        - She forgot her password.
        - password
    - ask: What does she have to charge? = ¿Qué tiene que cargar?
      answers:
        - She has to charge her phone.
        - phone
