id: sensations
title: hot, cold and in a hurry
aim: This lesson is about hot, cold and in a hurry.
topics: ["hot, cold and in a hurry"]
items:
  - id: tengo-frio
    text: tengo frío
    meaning: I'm cold
    other_meanings: [I am cold, I feel cold]
    cue: You're shivering. What do you say?
    example:
      text: Tengo frío, quiero un té.
      meaning: I'm cold, I want a tea.
    note: As with hunger, you have it.
  - id: tengo-calor
    text: tengo calor
    meaning: I'm hot
    other_meanings: [I am hot, I feel hot]
    words: [el calor]
    cue: You're sweating in the sun. What do you say?
    example:
      text: Tengo calor, quiero agua.
      meaning: I'm hot, I want water.
  - id: tengo-miedo
    text: tengo miedo
    meaning: I'm afraid
    variants: [estoy asustado, estoy asustada]
    other_meanings: [I am afraid, I'm scared]
    words: [el miedo]
    example:
      text: No tengo miedo.
      meaning: I'm not afraid.
  - id: tener-suenyo
    text: tener sueño
    meaning: to be sleepy
  - id: tener-prisa
    text: tener prisa
    meaning: to be in a hurry
  - id: tener-razon
    text: tener razón
    meaning: to be right
  - id: tener-ganas-de
    text: tener ganas de
    meaning: to feel like
  - id: no-te-preocupes
    text: no te preocupes
    meaning: don't worry
    variants: [no se preocupe]
    other_meanings: [do not worry]
    cue: A friend is anxious. How do you calm them?
    example:
      text: No te preocupes, está bien.
      meaning: Don't worry, it's fine.
  - id: te-quiero
    text: te quiero
    meaning: I love you
    variants: [te amo]
    example:
      text: Te quiero mucho, mamá.
      meaning: I love you very much, mom.
    note: It's for family and close friends too.
  - id: preocupado
    text: preocupado
    meaning: worried
    kind: adjective
  - id: enojado
    text: enojado
    meaning: angry
    kind: adjective
    variants: [molesto]
  - id: nervioso
    text: nervioso
    meaning: nervous
    kind: adjective
  - id: aburrido
    text: aburrido
    meaning: bored
    kind: adjective
  - id: tranquilo
    text: tranquilo
    meaning: calm
    kind: adjective
patterns:
  - id: tener-feelings
    title: feelings that you have
    unlocks: [use-tener]
