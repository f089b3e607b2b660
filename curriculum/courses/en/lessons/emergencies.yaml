id: emergencies
title: las emergencias
aim: Vamos a pedir ayuda en una emergencia y a decir qué pasa.
topics: [emergencias, policía, ambulancia, incendio, accidente, bomberos, auxilio, emergency, police]
after: right-now
scene: emergency-call
items:
  - id: emergency
    text: emergency
    meaning: la emergencia
    other_meanings: [emergencia]
  - id: police
    text: police
    meaning: la policía
    other_meanings: [policía]
    note: La fuerza va en la segunda sílaba, con una i larga.
  - id: ambulance
    text: ambulance
    meaning: la ambulancia
    other_meanings: [ambulancia]
  - id: fire
    text: fire
    meaning: el incendio
    other_meanings: [incendio, el fuego, fuego]
  - id: accident
    text: accident
    meaning: el accidente
    other_meanings: [accidente]
  - id: hospital
    text: hospital
    meaning: el hospital
    other_meanings: [hospital]
  - id: bleed
    text: bleed
    meaning: sangrar
  - id: hurry
    text: hurry
    meaning: apurarse
  - id: smoke
    text: smoke
    meaning: el humo
    other_meanings: [humo]
    note: Empieza con la ese, sin una e delante.
  - id: safe
    text: safe
    meaning: a salvo
    kind: adjective
  - id: awake
    text: awake
    meaning: despierto
    kind: adjective
  - id: outside
    text: outside
    meaning: afuera
  - id: inside
    text: inside
    meaning: adentro
sentences:
  - This is an emergency. / It's an emergency. = Es una emergencia.
  - What is your emergency? = ¿Cuál es su emergencia?
  - It isn't an emergency. = No es una emergencia.
  - Call the police! = ¡Llame a la policía!
  - The police are coming. / The police are on the way. / The police are on their way. = La policía ya viene.
  - I need an ambulance. = Necesito una ambulancia.
  - Please call an ambulance. / Call an ambulance, please. = Por favor, llame a una ambulancia.
  - The ambulance is here. = La ambulancia está aquí.
  - There is a fire in my house. = Hay un incendio en mi casa.
  - Where is the fire? = ¿Dónde es el incendio?
  - There is an accident on my street. = Hay un accidente en mi calle.
  - The accident is near the school. = El accidente es cerca de la escuela.
  - We have to go to the hospital. = Tenemos que ir al hospital.
  - Is there a hospital near here? = ¿Hay un hospital cerca de aquí?
  - Can you take me to the hospital? = ¿Puedes llevarme al hospital?
  - My son is bleeding. = Mi hijo está sangrando.
  - Is she bleeding a lot? = ¿Ella está sangrando mucho?
  - Please hurry! / Hurry, please! = ¡Apúrese, por favor!
  - Hurry, he needs help! = ¡Apúrese, él necesita ayuda!
  - There is smoke in the bathroom. = Hay humo en el baño.
  - I see smoke, but I don't see fire. = Veo humo, pero no veo fuego.
  - Are you safe? = ¿Está usted a salvo?
  - The children are safe. = Los niños están a salvo.
  - Is he awake? = ¿Él está despierto?
  - She is awake, but she can't talk. / She is awake, but she can't speak. = Ella está despierta, pero no puede hablar.
  - My father isn't awake. = Mi padre no está despierto.
  - Go outside right now. = Vaya afuera ahora mismo.
  - We are waiting outside. = Estamos esperando afuera.
  - There is a man outside my house. / There is a man outside of my house. = Hay un hombre afuera de mi casa.
  - My mother is still inside. = Mi madre todavía está adentro.
  - Don't go inside! = ¡No vaya adentro!
  - How many people are inside? / How many people are there inside? = ¿Cuántas personas hay adentro?
about_me:
  - ask: Is there a hospital near your house? = ¿Hay un hospital cerca de tu casa?
    fact: near-hospital
    expects: [yes-no]
    replies:
      - Yes, there is. = Sí, hay uno.
      - No, it's far. = No, está lejos.
    reactions:
      - That is good in an emergency. = Eso es bueno en una emergencia.
    reactions_to_no:
      - In an emergency, call an ambulance. = En una emergencia, llama a una ambulancia.
  - ask: Who in your family do you call in an emergency? = ¿A quién de tu familia llamas en una emergencia?
    fact: emergency-contact
    expects: [person]
    replies:
      - I call my brother. = Llamo a mi hermano.
      - My wife. = A mi esposa.
    reactions:
      - Always have that number with you. = Ten siempre ese número contigo.
story:
  title: humo en la casa de al lado
  lines:
    - Tom | Nine one one, what is your emergency? = Nueve uno uno, ¿cuál es su emergencia?
    - Ana | There is a fire! I see smoke in the house on the corner. = ¡Hay un incendio! Veo humo en la casa de la esquina.
    - Tom | What is the address? = ¿Cuál es la dirección?
    - Ana | Twenty Park Street. Please hurry! = Calle Park número veinte. ¡Apúrense, por favor!
    - Tom | Are there people inside? = ¿Hay gente adentro?
    - Ana | No, the family is outside. They are safe. = No, la familia está afuera. Están a salvo.
  questions:
    - ask: What does Ana see? = ¿Qué ve Ana?
      answers:
        - She sees smoke.
        - smoke
    - ask: Where is the family? = ¿Dónde está la familia?
      answers:
        - They are outside.
        - outside
