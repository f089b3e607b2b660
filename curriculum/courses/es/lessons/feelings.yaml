id: feelings
title: feelings
aim: Let's learn to say how you feel.
topics: [feelings, emotions, moods, how I feel, sentimientos, emociones]
items:
  - id: estoy-feliz
    text: estoy feliz
    meaning: I'm happy
    variants: [estoy contento, estoy contenta, soy feliz]
    other_meanings: [I am happy]
    cue: " You've had wonderful news. How do you feel?"
    example:
      text: Hoy estoy feliz.
      meaning: Today I'm happy.
    note: " Use [estoy] for how you are right now."

  - id: estoy-cansado
    text: estoy cansado
    meaning: I'm tired
    variants: [estoy cansada]
    other_meanings: [I am tired]
    cue: " You've worked all day and have no energy. What do you say?"
    example:
      text: Estoy cansado, quiero dormir.
      meaning: I'm tired, I want to sleep.
    note: " A woman says [estoy cansada]."

  - id: mas-o-menos
    text: más o menos
    meaning: so-so
    other_meanings: [more or less]
    cue: " Someone asks [¿cómo estás?] You're neither good nor bad. What do you say?"
    example:
      text: Hoy estoy más o menos.
      meaning: Today I'm so-so.

  - id: tengo-frio
    text: tengo frío
    meaning: I'm cold
    other_meanings: [I am cold, I feel cold]
    cue: " You're shivering. What do you say?"
    example:
      text: Tengo frío, quiero un té.
      meaning: I'm cold, I want a tea.
    note: " As with hunger, you have it."

  - id: estoy-triste
    text: estoy triste
    meaning: I'm sad
    other_meanings: [I am sad]
    example:
      text: Estoy un poco triste.
      meaning: I'm a little sad.

  - id: estoy-listo
    text: estoy listo
    meaning: I'm ready
    variants: [estoy lista]
    other_meanings: [I am ready]
    example:
      text: Estoy listo, vamos.
      meaning: I'm ready, let's go.

  - id: tengo-calor
    text: tengo calor
    meaning: I'm hot
    other_meanings: [I am hot, I feel hot]
    cue: " You're sweating in the sun. What do you say?"
    example:
      text: Tengo calor, quiero agua.
      meaning: I'm hot, I want water.

  - id: estoy-ocupado
    text: estoy ocupado
    meaning: I'm busy
    variants: [estoy ocupada]
    other_meanings: [I am busy]
    example:
      text: Lo siento, estoy ocupado.
      meaning: I'm sorry, I'm busy.

  - id: que-bien
    text: ¡qué bien!
    meaning: how nice
    variants: [qué bueno]
    other_meanings: [that's great, great, how good]
    cue: " A friend tells you good news. What do you say?"
    example:
      text: ¡Qué bien, hoy es viernes!
      meaning: How nice, today is Friday!

  - id: tengo-miedo
    text: tengo miedo
    meaning: I'm afraid
    variants: [estoy asustado, estoy asustada]
    other_meanings: [I am afraid, I'm scared]
    example:
      text: No tengo miedo.
      meaning: I'm not afraid.

  - id: no-te-preocupes
    text: no te preocupes
    meaning: don't worry
    variants: [no se preocupe]
    other_meanings: [do not worry]
    cue: " A friend is anxious. How do you calm them?"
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
    note: " It's for family and close friends too."
