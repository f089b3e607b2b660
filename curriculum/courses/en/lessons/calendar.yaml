id: calendar
title: los meses y las fechas
aim: El tema de esta lección es los meses y las fechas.
topics: [los meses y las fechas]
items:
  - id: january
    text: January
    meaning: enero
  - id: february
    text: February
    meaning: febrero
  - id: march
    text: March
    meaning: marzo
  - id: april
    text: April
    meaning: abril
  - id: may
    text: May
    meaning: mayo
  - id: june
    text: June
    meaning: junio
  - id: july
    text: July
    meaning: julio
  - id: august
    text: August
    meaning: agosto
  - id: september
    text: September
    meaning: septiembre
  - id: october
    text: October
    meaning: octubre
  - id: november
    text: November
    meaning: noviembre
  - id: december
    text: December
    meaning: diciembre
  - id: second
    text: second
    meaning: segundo
  - id: third
    text: third
    meaning: tercero
patterns:
  - id: dates
    title: decir la fecha
