id: symptoms
title: symptoms
aim: Let's learn to describe your symptoms, and say how long you've had them.
topics: [symptoms, being sick, pharmacy, cold, flu, medicine, síntomas, farmacia]
after: instructions
scene: pharmacy
items:
  - id: desde
    text: desde
    meaning: since
  - id: desde-hace
    text: desde hace
    meaning: for the past
  - id: la-tos
    text: la tos
    meaning: a cough
  - id: la-gripe
    text: la gripe
    meaning: flu
    variants: [la gripa]
  - id: el-resfriado
    text: el resfriado
    meaning: a head cold
  - id: mareado
    text: mareado
    meaning: dizzy
    kind: adjective
  - id: vomitar
    text: vomitar
    meaning: to vomit
  - id: respirar
    text: respirar
    meaning: to breathe
  - id: la-pastilla
    text: la pastilla
    meaning: pill
  - id: la-receta
    text: la receta
    meaning: prescription
  - id: el-sintoma
    text: el síntoma
    meaning: symptom
  - id: hinchado
    text: hinchado
    meaning: swollen
    kind: adjective
  - id: la-sangre
    text: la sangre
    meaning: blood
  - id: alergico
    text: alérgico
    meaning: allergic
    kind: adjective
patterns:
  - id: since
    title: since when
    can: say how long something has been going on
    explanation: If it is still going on, use the present. [Desde] gives the start, and [desde hace] gives the length of time.
    example: Tengo tos desde el lunes. = I've had a cough since Monday.
    questions:
      - How do I say since?
      - Is it [desde] or [desde hace]?
      - How do I say for three days?
      - Why is it the present tense with [desde]?
sentences:
  - Estoy enfermo desde el lunes. / He estado enfermo desde el lunes. = I've been sick since Monday. @since
  - ¿Desde cuándo le duele? = Politely, since when has it been hurting? @since
  - Tengo fiebre desde anoche. = I've had a fever since last night. @since
  - Me duele la espalda desde hace días. = My back has been hurting for days. @since
  - No duermo bien desde hace una semana. = I haven't slept well for a week. @since
  - Vivo aquí desde hace dos años. = I've lived here for two years. @since
  - ¿Tiene algo para la tos? = Politely, do you have something for a cough?
  - Tengo tos desde hace tres días. = I've had a cough for three days. @since
  - Mi hija tiene gripe. = My daughter has the flu.
  - Está en cama con gripe desde ayer. = He's been in bed with the flu since yesterday. @since
  - Es solo un resfriado. / Solo es un resfriado. = It's just a cold.
  - Necesito algo para el resfriado. = I need something for a cold.
  - Me siento un poco mareado. = I feel a little dizzy.
  - Estoy mareado desde esta mañana. = I've been dizzy since this morning. @since
  - El niño vomitó anoche. = The boy threw up last night.
  - Tengo ganas de vomitar. = I feel like throwing up.
  - No puedo respirar bien. = I can't breathe well.
  - Respire despacio, por favor. = Politely, breathe slowly, please.
  - Tome una pastilla con el desayuno. = Politely, take one pill with breakfast.
  - ¿Cuántas pastillas tengo que tomar? = How many pills do I have to take?
  - Estas pastillas no me ayudan. = These pills aren't helping me.
  - ¿Necesito receta? / ¿Necesito una receta? = Do I need a prescription?
  - Aquí tiene la receta del médico. = Here's the doctor's prescription.
  - ¿Qué síntomas tiene? = Politely, what symptoms do you have?
  - ¿Cuándo empezaron los síntomas? = When did the symptoms start?
  - Tengo el pie hinchado. / Mi pie está hinchado. = My foot is swollen.
  - Tengo la rodilla hinchada desde el sábado. / Mi rodilla está hinchada desde el sábado. = My knee has been swollen since Saturday. @since
  - Me sale sangre de la nariz. / Me sangra la nariz. / Me está saliendo sangre de la nariz. = My nose is bleeding.
  - No me gusta ver sangre. = I don't like seeing blood.
  - Soy alérgico a los gatos. = I'm allergic to cats.
  - ¿Es alérgico a esta medicina? = Politely, are you allergic to this medicine?
  - Mi hija es alérgica a la leche. = My daughter is allergic to milk.
  - Tengo tos, pero no tengo fiebre. = I have a cough, but I don't have a fever.
  - Me duele el pecho al respirar. / Me duele el pecho cuando respiro. = My chest hurts when I breathe.
  - Tomo estas pastillas desde hace un año. = I've been taking these pills for a year. @since
  - Descanse y tome mucha agua. = Politely, rest and drink a lot of water.
about_me:
  - ask: ¿Tienes muchos resfriados en invierno? = Do you get a lot of colds in winter?
    fact: winter-colds
    expects: [yes-no]
    replies:
      - Sí, siempre. = Yes, always.
      - No, nunca. = No, never.
    reactions:
      - Lo siento. Necesitas mucha sopa. = I'm sorry. You need a lot of soup.
    reactions_to_no:
      - ¡Qué bien! = That's great!
  - ask: ¿Qué tomas para la tos? = What do you take for a cough?
    fact: cold-remedy
    expects: [thing]
    replies:
      - Té caliente. = Hot tea.
      - Tomo una pastilla. = I take a pill.
    reactions:
      - Descansar también ayuda. = Resting helps too.
story:
  title: at the pharmacy
  lines:
    - Luis | Buenas tardes. Tengo mucha tos. = Good afternoon. I have a bad cough.
    - Marta | ¿Desde cuándo? = Since when?
    - Luis | Desde el martes. Pero no tengo fiebre. = Since Tuesday. But I don't have a fever.
    - Marta | Tal vez es un resfriado. Tome una pastilla por la noche. = Maybe it's a cold. Take one pill at night.
    - Luis | ¿Necesito receta? = Do I need a prescription?
    - Marta | No, no la necesita. = No, you don't need one.
  questions:
    - ask: ¿Desde cuándo tiene tos Luis? = Since when has Luis had a cough?
      answers:
        - Desde el martes.
        - martes
    - ask: ¿Necesita receta? = Does he need a prescription?
      answers:
        - No, no necesita receta.
        - 'no'
