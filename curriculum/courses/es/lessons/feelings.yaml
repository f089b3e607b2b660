id: feelings
title: feelings
aim: Let's learn to say how you feel.
topics: [feelings, emotions, moods, how I feel, sentimientos, emociones, how are you, tired, happy, sad, estados de ánimo, cómo estoy]
items:
  - id: estar
    text: estar
    meaning: to be, for a mood or a place
    other_meanings: [to be]
  - id: bien
    text: bien
    meaning: well
    other_meanings: [fine, okay]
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
    other_meanings: [bad, unwell]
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
    can: say how you are, and ask about others
    explanation: For how or where someone is, use [estoy] for I am, [estás] for you are, and [está] for he or she is.
    example: Estoy bien. = I'm fine.
    questions:
      - When do I use [estoy]?
      - Is it [estoy] or [estás]?
      - What does [está] mean?
      - How do I say I am fine?
      - How do I say how someone feels?
    error:
      text: Soy cansado.
      cause: How you feel takes [estoy].
    unlocks: [estar.present, use-estar]
  - id: agreement
    title: masculine and feminine endings
    can: describe how a man or a woman feels
    explanation: A describing word that ends in O changes to A for a woman, as in [cansado] and [cansada]. Words like [triste] and [feliz] stay the same.
    example: Ana está cansada. = Ana is tired.
    questions:
      - Is it [cansado] or [cansada]?
      - Why does the ending change?
      - What does a woman say?
      - Does [triste] change for a woman?
    error:
      text: Ana está cansado.
      cause: For a woman, the ending is A.
    unlocks: [agreement]
sentences:
  - Estoy aquí. = I'm here.
  - Quiero estar aquí mañana. = I want to be here tomorrow.
  - ¿Puedes estar aquí mañana? = Can you be here tomorrow?
  - Luis no está aquí. = Luis isn't here.
  - Estoy bien, gracias. = I'm fine, thank you.
  - ¿Estás bien? = Are you okay?
  - Ana no está bien hoy. / Ana está mal hoy. = Ana isn't well today.
  - No puedo dormir bien. = I can't sleep well.
  - Hoy estoy cansado. = I'm tired today.
  - ¿Estás cansado? = Are you tired?
  - Ana está cansada. = Ana is tired.
  - Estoy cansado y quiero dormir. = I'm tired and I want to sleep.
  - Estoy muy cansado. = I'm very tired.
  - Marta está muy cansada. = Marta is very tired.
  - Estoy feliz aquí. / Soy feliz aquí. = I'm happy here.
  - Carlos está muy feliz hoy. = Carlos is very happy today.
  - Estoy un poco cansado. = I'm a little tired.
  - Necesito descansar un poco. = I need to rest a little.
  - ¿Quieres hablar un poco? = Do you want to talk a little?
  - Lo siento, estoy ocupado. = I'm sorry, I'm busy.
  - ¿Estás ocupado mañana? = Are you busy tomorrow?
  - Elena está ocupada ahora. = Elena is busy now.
  - María no está ocupada hoy. = María isn't busy today.
  - No puedo ir porque estoy ocupado. = I can't go because I'm busy.
  - No quiero salir porque estoy cansado. = I don't want to go out because I'm tired.
  - Estoy feliz porque estás aquí. = I'm happy because you're here.
  - Estoy un poco triste. = I'm a little sad.
  - ¿Estás triste? ¿Quieres hablar? = Are you sad? Do you want to talk?
  - Pedro está triste porque Ana no está aquí. = Pedro is sad because Ana isn't here.
  - Más o menos, ¿y tú? = So-so, and you?
  - Más o menos. Necesito un café. = So-so. I need a coffee.
  - ¿Estás listo? = Are you ready?
  - Lo siento, no estoy listo. = I'm sorry, I'm not ready.
  - El café está listo. = The coffee is ready.
  - La sopa está lista. = The soup is ready.
  - Ana está lista, pero Luis no. = Ana is ready, but Luis isn't.
  - También tengo hambre. / Yo también tengo hambre. = I'm also hungry.
  - Marta también está ocupada. = Marta is also busy.
  - ¿También quieres pan? = Do you also want bread?
  - Elena está cansada y Luis también. = Elena is tired, and Luis too.
  - La cuenta está mal. = The bill is wrong.
  - No estoy mal, gracias. = I'm not doing badly, thanks.
  - Juan está muy mal hoy. = Juan is very unwell today.
  - ¡Qué bien, estás aquí! = How nice, you're here!
  - ¡Qué bien! Mañana puedo descansar. = How nice! Tomorrow I can rest.
about_me:
  - ask: ¿Cómo estás hoy? = How are you today?
    fact: mood
    expects: [quality]
    replies:
      - Estoy bien. = I'm fine.
      - Un poco cansado. = A little tired.
      - Más o menos. = So-so.
    reactions:
      - Estoy feliz porque estás aquí. = I'm happy because you're here.
  - ask: ¿Estás ocupado mañana? = Are you busy tomorrow?
    fact: busy-tomorrow
    expects: [yes-no]
    replies:
      - Sí, estoy muy ocupado. = Yes, I'm very busy.
      - No, mañana no. = No, not tomorrow.
    reactions:
      - Hoy necesitas descansar. = You need to rest today.
    reactions_to_no:
      - ¡Qué bien! Puedes descansar. = How nice! You can rest.
  - ask: ¿Estás cansado hoy? = Are you tired today?
    fact: tired
    expects: [yes-no]
    replies:
      - Sí, estoy un poco cansado. = Yes, I'm a little tired.
      - No, estoy muy bien. = No, I'm very well.
    reactions:
      - Lo siento. Necesitas descansar. = I'm sorry. You need to rest.
    reactions_to_no:
      - ¡Qué bien! = How nice!
  - ask: ¿Estás listo? = Are you ready?
    fact: ready
    expects: [yes-no]
    replies:
      - Sí, ahora estoy listo. = Yes, I'm ready now.
      - No, necesito un café. = No, I need a coffee.
    reactions:
      - ¡Qué bien! = How nice!
    reactions_to_no:
      - Un poco, y puedes descansar. = A little, and then you can rest.
story:
  title: a long day
  lines:
    - Luis | Hola, Ana. ¿Estás bien? = Hello, Ana. Are you okay?
    - Ana | Más o menos. Estoy muy cansada y tengo hambre. = So-so. I'm very tired and I'm hungry.
    - Luis | La sopa está lista. ¿Quieres comer? = The soup is ready. Do you want to eat?
    - Ana | ¡Qué bien! Sí, por favor. = How nice! Yes, please.
    - Ana | Gracias, Luis. Ahora estoy feliz. = Thanks, Luis. Now I'm happy.
  questions:
    - ask: ¿Ana está cansada o triste? = Is Ana tired or sad?
      answers:
        - Está cansada.
        - cansada
    - ask: ¿Qué está listo? = What is ready?
      answers:
        - La sopa está lista.
        - sopa
