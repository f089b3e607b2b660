id: emergency-call
title: una llamada de emergencia
topics: [emergencia, emergencias, ambulancia, incendio, policía, emergency, emergency call]
setting: Esto es solo una práctica. Llamas a emergencias, y yo contesto.
goal: Di qué pasa y dónde estás.
beats:
  - id: welcome
    line: Nine one one. What's your emergency? = Nueve uno uno. ¿Cuál es su emergencia?
    again: Do you need an ambulance, the police, or the fire department?
    branches:
      - I need an ambulance. = Necesito una ambulancia. -> awake ~ ambulance, hurt, bleed, blood, fall, fell, heart, not breathe, pain, sick, unconscious, fainted, choking, injured, not wake
      - There's a fire. = Hay un incendio. -> outside ~ fire, smoke, burning, gas
      - There was an accident. = Hubo un accidente. -> awake ~ accident, crash, hit
      - I need the police. = Necesito a la policía. -> safe ~ police, steal, stole, robbed, thief, break in, broke into, breaking into, gun, fight, someone + house
  - id: awake
    line: Is the person awake? = ¿La persona está despierta?
    branches:
      - Yes, he's awake. = Sí, está despierto. -> address ~ YES, talk, conscious
      - No, she isn't. = No. -> address ~ NO, unconscious, not move, not respond, UNSURE
      - Yes, but he's bleeding. = Sí, pero está sangrando. -> address ~ bleed, breathe, pain
      - No. Please hurry! = No. ¡Dese prisa, por favor! -> address ~ hurry
  - id: outside
    line: Is everyone outside? = ¿Están todos afuera?
    branches:
      - Yes, we're outside. = Sí, estamos afuera. -> address ~ YES, out, safe, street
      - Yes, everyone is safe. = Sí, todos están a salvo. -> address
      - No, my neighbor is inside. = No, mi vecino está adentro. -> address ~ NO, inside, still
      - I'm not sure. = No estoy seguro. -> address ~ UNSURE
  - id: safe
    line: Are you in a safe place? = ¿Está en un lugar seguro?
    branches:
      - Yes, I'm safe. = Sí, estoy a salvo. ~ YES
      - I'm in my car. = Estoy en mi carro. ~ car, PLACE, room, bedroom, bathroom, outside, hiding, locked, neighbor
      - No. Please hurry! = No. ¡Dese prisa, por favor! ~ NO, hurry, scared, afraid
      - I'm not sure. = No estoy seguro. ~ UNSURE
  - id: address
    line: Okay. What's the address? = Bien. ¿Cuál es la dirección?
    again: Where are you?
    branches:
      - Twenty Main Street. = Calle Main, número veinte. ~ NUMBER, street, avenue, road, highway, NAME
      - I'm at fifteen Park Street. = Estoy en la calle Park, número quince.
      - We're next to the school. = Estamos al lado de la escuela. ~ next to, near, in front of, corner, PLACE
      - On the corner, near the bank. = En la esquina, cerca del banco.
  - id: name
    line: Help is coming. What's your name? = La ayuda va en camino. ¿Cómo se llama?
    keeps: {name: OWN_NAME}
    branches:
      - Ana Garcia. = Ana García. ~ MY_NAME
      - My name is Luis. = Me llamo Luis.
      - I'm Rosa Lopez. = Soy Rosa López.
      - This is Carlos. = Habla Carlos.
  - id: stay
    recall: ["Thank you, {name}."]
    line: Please don't hang up. Can you stay on the phone? = No cuelgue, por favor. ¿Puede quedarse en la línea?
    reaches_goal: true
    asides: ["About five minutes. ~ how long, when"]
    branches:
      - Yes, I can. = Sí, puedo. ~ YES, OKAY, THANKS
      - Okay. Please hurry. = De acuerdo. Dese prisa, por favor. ~ hurry
      - Yes, I'm here. = Sí, aquí estoy. ~ here, wait, not hang up
      - No, my battery is low. = No, tengo poca batería. ~ NO, battery
  - id: done
    line: They're almost there. You did very well. = Ya casi llegan. Lo hizo muy bien.
