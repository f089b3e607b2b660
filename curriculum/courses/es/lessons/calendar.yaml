id: calendar
title: months and dates
aim: This lesson is about months and dates.
topics: [months and dates]
items:
  - id: el-mes
    text: el mes
    meaning: month
    other_meanings: [the month]
    example:
      text: Un mes, treinta días.
      meaning: One month, thirty days.
  - id: enero
    text: enero
    meaning: January
  - id: febrero
    text: febrero
    meaning: February
  - id: marzo
    text: marzo
    meaning: March
  - id: abril
    text: abril
    meaning: April
  - id: mayo
    text: mayo
    meaning: May
  - id: junio
    text: junio
    meaning: June
  - id: julio
    text: julio
    meaning: July
  - id: agosto
    text: agosto
    meaning: August
  - id: septiembre
    text: septiembre
    meaning: September
  - id: octubre
    text: octubre
    meaning: October
  - id: noviembre
    text: noviembre
    meaning: November
  - id: diciembre
    text: diciembre
    meaning: December
  - id: la-fecha
    text: la fecha
    meaning: date on the calendar
patterns:
  - id: dates
    title: saying the date
