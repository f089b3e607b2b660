id: technology
title: phones and the internet
aim: This lesson is about phones and the internet.
topics: [phones and the internet]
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
    meaning: to function
  - id: conectar
    text: conectar
    meaning: to connect
  - id: lo-que
    text: lo que
    meaning: the thing that
  - id: la-informacion
    text: la información
    meaning: information
patterns:
  - id: the-one-that
    title: the one that
