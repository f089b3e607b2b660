id: feelings
title: feelings
aim: Let's learn to say how you feel.
topics: [feelings, emotions, moods, how I feel, sentimientos, emociones]
items:
  - id: estar
    text: estar
    meaning: to be, for how or where
    other_meanings: [to be]
  - id: bien
    text: bien
    meaning: well
  - id: estoy-cansado
    text: estoy cansado
    meaning: I'm tired
    variants: [estoy cansada]
    other_meanings: [I am tired]
    words: [cansado]
    cue: You've worked all day and have no energy. What do you say?
    example:
      text: Estoy cansado, quiero dormir.
      meaning: I'm tired, I want to sleep.
    note: A woman says [estoy cansada].
  - id: muy
    text: muy
    meaning: very
    example:
      text: Está muy lejos.
      meaning: It's very far.
  - id: estoy-feliz
    text: estoy feliz
    meaning: I'm happy
    variants: [estoy contento, estoy contenta, soy feliz]
    other_meanings: [I am happy]
    words: [feliz]
    cue: You've had wonderful news. How do you feel?
    example:
      text: Hoy estoy feliz.
      meaning: Today I'm happy.
    note: Use [estoy] for how you are right now.
  - id: un-poco
    text: un poco
    meaning: a little
    variants: [un poquito]
    other_meanings: [a bit, a little bit]
    example:
      text: Entiendo un poco.
      meaning: I understand a little.
  - id: estoy-ocupado
    text: estoy ocupado
    meaning: I'm busy
    variants: [estoy ocupada]
    other_meanings: [I am busy]
    words: [ocupado]
    example:
      text: Lo siento, estoy ocupado.
      meaning: I'm sorry, I'm busy.
  - id: porque
    text: porque
    meaning: because
    example:
      text: Quiero pan porque tengo hambre.
      meaning: I want bread because I'm hungry.
  - id: estoy-triste
    text: estoy triste
    meaning: I'm sad
    other_meanings: [I am sad]
    words: [triste]
    example:
      text: Estoy un poco triste.
      meaning: I'm a little sad.
  - id: mas-o-menos
    text: más o menos
    meaning: so-so
    other_meanings: [more or less]
    cue: Someone asks [¿cómo estás?] You're neither good nor bad. What do you say?
    example:
      text: Hoy estoy más o menos.
      meaning: Today I'm so-so.
  - id: estoy-listo
    text: estoy listo
    meaning: I'm ready
    variants: [estoy lista]
    other_meanings: [I am ready]
    words: [listo]
    example:
      text: Estoy listo, vamos.
      meaning: I'm ready, let's go.
  - id: tambien
    text: también
    meaning: also
    other_meanings: [too, as well]
    example:
      text: También quiero sopa.
      meaning: I also want soup.
  - id: mal
    text: mal
    meaning: badly
  - id: que-bien
    text: ¡qué bien!
    meaning: how nice
    variants: [qué bueno]
    other_meanings: [that's great, great, how good]
    cue: A friend tells you good news. What do you say?
    example:
      text: ¡Qué bien, hoy es viernes!
      meaning: How nice, today is Friday!
patterns:
  - id: estar
    title: how you are
    unlocks: [estar.present, use-estar]
  - id: agreement
    title: masculine and feminine endings
    unlocks: [agreement]
