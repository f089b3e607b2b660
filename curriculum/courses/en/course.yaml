# Model-written, and not reviewed by a native speaker.
id: en
title: inglés
topics: [inglés, English, inglés americano, inglês, английский]
language: en
learner_language: es
lessons:
  - greetings
  - wants
  - food
  - courtesy
  - feelings
  - numbers
  - family
  - introductions
  - help
  - ordering
  - questions
  - people
  - days
  - town
  - teens
  - big-numbers
  - time
  - directions
  - shopping
  - describing
  - routine
  - right-now
  - home
  - plans
  - requests
  - was-were
  - yesterday
  - went
  - jobs
  - schedule
  - body
  - symptoms
  - school
  - renting
  - calls
  - emergencies
  - what-happened
  - calendar
  - appointments
  - future
  - weather
  - clothes
  - comparing
  - free-time
  - advice
  - groceries
  - transport
  - pharmacy
  - repairs
  - conference
  - safety
  - experiences
  - interview
  - bank
  - nobody
  - relatives
  - reporting
  - opinions
  - chores
  - enrolling
  - moving
  - restaurant
  - paperwork
  - technology
  - complaints
  - car
  - hospital
  - small-talk
  - goals
classroom: [great, say, how, how-are-you, im-fine, good, very, again, almost, listen]
tracks:
  - id: work
    title: el trabajo
    general: true
    topics: [trabajo, trabajar, empleo, mi jefe, entrevista, work]
    lessons: [jobs, schedule, safety, interview]
  - id: clinic
    title: la clínica
    topics: [clínica, médico, doctor, salud, hospital, farmacia]
    lessons: [body, symptoms, appointments, pharmacy, hospital]
  - id: school
    title: la escuela de tus hijos
    topics: [escuela, mis hijos, maestra, maestros, colegio, school]
    lessons: [school, conference, enrolling]
  - id: housing
    title: la vivienda
    topics: [vivienda, casa, apartamento, renta, alquiler, casero]
    lessons: [renting, repairs, moving]
  - id: calls
    title: llamadas y emergencias
    topics: [llamadas, teléfono, emergencias, policía, hablar por teléfono]
    lessons: [calls, emergencies, reporting]
