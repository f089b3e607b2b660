id: technology
title: el celular y el internet
aim: El tema de esta lección es el celular y el internet.
topics: [el celular y el internet]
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
    meaning: cobrar o recargar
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
