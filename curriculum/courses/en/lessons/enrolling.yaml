id: enrolling
title: inscribir a tu hijo
aim: El tema de esta lección es inscribir a tu hijo.
topics: [inscribir a tu hijo]
after: requests
items:
  - id: enroll
    text: enroll
    meaning: inscribir
    variants: [register]
  - id: kindergarten
    text: kindergarten
    meaning: el kínder
    other_meanings: [kínder]
  - id: high-school
    text: high school
    meaning: la preparatoria
    other_meanings: [preparatoria]
  - id: daycare
    text: daycare
    meaning: la guardería
    other_meanings: [guardería]
  - id: permission
    text: permission
    meaning: el permiso
    other_meanings: [permiso]
  - id: field-trip
    text: field trip
    meaning: la excursión
    other_meanings: [excursión]
  - id: note
    text: note
    meaning: el recado
    other_meanings: [recado]
  - id: library
    text: library
    meaning: la biblioteca
    other_meanings: [biblioteca]
  - id: uniform
    text: uniform
    meaning: el uniforme
    other_meanings: [uniforme]
  - id: holiday
    text: holiday
    meaning: el día festivo
  - id: program
    text: program
    meaning: el programa
    other_meanings: [programa]
  - id: bully
    text: bully
    meaning: acosar
  - id: counselor
    text: counselor
    meaning: el consejero
    other_meanings: [consejero]
