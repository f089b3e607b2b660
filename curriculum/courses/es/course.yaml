# Model-written, and not reviewed by a native speaker.
id: es
title: Spanish
topics: [Spanish, español, castellano, Latin American Spanish, Mexican Spanish, espanhol, испанский]
language: es
learner_language: en
lessons:
  - greetings
  - wants
  - food
  - courtesy
  - feelings
  - numbers
  - family
  - introductions
  - verbs
  - help
  - restaurant
  - people
  - questions
  - days
  - town
  - directions
  - plans
  - little-words
  - describing
  - likes
  - big-numbers
  - time
  - shopping
  - changing-verbs
  - key-verbs
  - routine
  - home
  - sensations
  - right-now
  - colors
  - favors
  - weather
  - yesterday
  - outings
  - instructions
  - travel
  - hotel
  - health
  - body
  - jobs
  - classroom
  - what-happened
  - comparing
  - calendar
  - celebrations
  - relatives
  - personality
  - childhood
  - stories
  - chores
  - groceries
  - dining
  - positions
  - nobody
  - reasons
  - advice
  - airport
  - getting-around
  - symptoms
  - patients
  - office
  - interview
  - school-day
  - parents-meeting
  - experiences
  - sequence
  - opinions
  - future
  - wishes
  - money
  - renting
  - emergencies
  - technology
  - sports
  - cooking
  - nature
  - animals
  - dressing
  - sightseeing
  - hospital
  - worksite
  - studies
  - paperwork
  - complaints
  - friendship
  - community
  - hopes
  - conversation
  - feelings-more
  - road-trip
classroom: [muy-bien, como-se-dice, perfecto, como-estas, y-tu, otra-vez, casi, correcto]
tracks:
  - id: travel
    title: travel
    topics: [travel, traveling, a trip, vacation, holiday, tourism, viajar]
    lessons: [travel, hotel, airport, getting-around, sightseeing]
  - id: health-care
    title: health care
    topics: [health care, healthcare, patients, nursing, nurse, doctor, medical, hospital, clinic]
    lessons: [health, body, symptoms, patients, hospital]
  - id: school
    title: school
    topics: [school, teaching, teacher, my students, parents, college, classes]
    lessons: [classroom, school-day, parents-meeting, studies]
  - id: work
    title: work
    general: true
    topics: [work, my job, business, coworkers, customers, employees, office, trabajo]
    lessons: [jobs, office, interview, worksite]
