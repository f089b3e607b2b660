id: pharmacy
title: la farmacia
aim: Vas a recoger tus medicinas y a preguntar cómo tomarlas.
topics: [farmacia, medicinas, recetas, pastillas, vacunas, pharmacy, prescriptions]
after: requests
scene: pharmacy
items:
  - id: pharmacy
    text: pharmacy
    meaning: la farmacia
    variants: [drugstore]
    other_meanings: [farmacia]
  - id: prescription
    text: prescription
    meaning: la receta médica
  - id: pill
    text: pill
    meaning: la pastilla
    other_meanings: [pastilla]
  - id: refill
    text: refill
    meaning: el resurtido de una receta
    other_meanings: [resurtido]
  - id: once
    text: once
    meaning: una vez
    note: '[Once] empieza igual que [one], y la e final no suena.'
  - id: twice
    text: twice
    meaning: dos veces
  - id: how-often
    text: how often
    meaning: cada cuánto
  - id: side-effect
    text: side effect
    meaning: el efecto secundario
  - id: sleepy
    text: sleepy
    meaning: con sueño
    kind: adjective
  - id: blood-pressure
    text: blood pressure
    meaning: la presión arterial
    other_meanings: [la presión, presión]
  - id: diabetes
    text: diabetes
    meaning: la diabetes
    other_meanings: [diabetes]
  - id: shot
    text: shot
    meaning: la vacuna
    variants: [vaccine]
    other_meanings: [vacuna]
  - id: meal
    text: meal
    meaning: la comida, como el desayuno o la cena
    other_meanings: [la comida, una comida, comida]
sentences:
  - Where is the pharmacy? = ¿Dónde está la farmacia?
  - What time does the pharmacy close? = ¿A qué hora cierra la farmacia?
  - Is there a pharmacy near here? = ¿Hay una farmacia cerca de aquí?
  - I have a prescription. = Tengo una receta.
  - Is my prescription ready? = ¿Está lista mi receta?
  - Do I need a prescription for this? = ¿Necesito receta para esto?
  - How many pills do I take? = ¿Cuántas pastillas tomo?
  - These pills are for the pain. = Estas pastillas son para el dolor.
  - Can I take this pill with milk? = ¿Puedo tomar esta pastilla con leche?
  - I need a refill. / I need to refill my prescription. = Necesito resurtir mi receta.
  - How much is the refill? / How much does the refill cost? = ¿Cuánto cuesta el resurtido?
  - Take this medicine once a day. = Tome esta medicina una vez al día.
  - I see the doctor once a year. / I go to the doctor once a year. = Veo al doctor una vez al año.
  - I take it twice a day. = La tomo dos veces al día.
  - She sees the nurse twice a week. = Ella ve a la enfermera dos veces por semana.
  - How often do I take it? = ¿Cada cuánto la tomo?
  - How often do you have a headache? / How often do you get headaches? / How often do you have headaches? = ¿Cada cuánto tiene dolor de cabeza?
  - What are the side effects? = ¿Cuáles son los efectos secundarios?
  - Does it have side effects? / Does it have any side effects? = ¿Tiene efectos secundarios?
  - Don't drive when you are sleepy. = No maneje cuando tenga sueño.
  - I'm always sleepy after lunch. = Siempre tengo sueño después del almuerzo.
  - Can you take my blood pressure? / Can you check my blood pressure? = ¿Me puede tomar la presión?
  - My blood pressure is fine. = Mi presión está bien.
  - My mother has diabetes. = Mi mamá tiene diabetes.
  - I take medicine for diabetes. = Tomo medicina para la diabetes.
  - I need a flu shot. / I need the flu shot. = Necesito la vacuna contra la gripe.
  - Does the shot hurt? = ¿Duele la vacuna?
  - My baby needs two shots. = Mi bebé necesita dos vacunas.
  - Take one pill with every meal. / Take a pill with every meal. = Tome una pastilla con cada comida.
  - Do I take it before meals? = ¿La tomo antes de las comidas?
  - I'm allergic to these pills. = Soy alérgico a estas pastillas.
  - Could you send the prescription to my pharmacy? = ¿Podría mandar la receta a mi farmacia?
about_me:
  - ask: Is there a pharmacy near your house? = ¿Hay una farmacia cerca de tu casa?
    fact: pharmacy-near
    expects: [yes-no]
    replies:
      - Yes, there is. = Sí, hay una.
      - No, it's far. = No, está lejos.
    reactions:
      - That's good! = ¡Qué bueno!
    reactions_to_no:
      - Maybe you can call them. = Tal vez puedas llamarles.
  - ask: Are you sleepy right now? = ¿Tienes sueño ahora mismo?
    fact: sleepy-now
    expects: [yes-no]
    replies:
      - Yes, a little. = Sí, un poco.
      - No, I'm fine. = No, estoy bien.
    reactions:
      - You need to rest. = Necesitas descansar.
    reactions_to_no:
      - Very good! = ¡Muy bien!
story:
  title: la receta de Ana
  lines:
    - Ana | Hello. Is my prescription ready? = Hola. ¿Está lista mi receta?
    - Tom | Yes, here are your pills. = Sí, aquí están sus pastillas.
    - Ana | How often do I take them? = ¿Cada cuánto las tomo?
    - Tom | Twice a day, with meals. = Dos veces al día, con las comidas.
    - Ana | Are there any side effects? = ¿Hay efectos secundarios?
    - Tom | You are going to feel sleepy. Don't drive. = Le va a dar sueño. No maneje.
  questions:
    - ask: How often does Ana take the pills? = ¿Cada cuánto toma Ana las pastillas?
      answers:
        - She takes them twice a day.
        - twice
    - ask: How is Ana going to feel? = ¿Cómo se va a sentir Ana?
      answers:
        - She is going to feel sleepy.
        - sleepy
