id: greetings
title: greetings
aim: Let's learn to greet people and be polite.
topics: [greetings, saying hello, polite words, manners, basics, cumprimentos, saudações]
items:
  - id: ola
    text: olá
    meaning: hello
    variants: [oi]
    other_meanings: [hi]
    cue: " A friend picks up the phone. How do you greet them?"
    example:
      text: Olá, bom dia!
      meaning: Hello, good morning!
    note: " Among friends, you'll often hear [oi]."

  - id: obrigado
    text: obrigado
    meaning: thank you
    variants: [obrigada, muito obrigado, muito obrigada]
    other_meanings: [thanks]
    cue: " Someone hands you a present. What do you say?"
    example:
      text: Muito obrigado.
      meaning: Thank you very much.
    note: " A woman says [obrigada]."

  - id: tchau
    text: tchau
    meaning: goodbye
    variants: [adeus]
    other_meanings: [bye]
    cue: " You are leaving a party. What do you say at the door?"
    example:
      text: Obrigado, tchau.
      meaning: Thank you, goodbye.

  - id: sim
    text: sim
    meaning: "yes"
    other_meanings: [yeah]
    example:
      text: Sim, obrigado.
      meaning: Yes, thank you.

  - id: nao
    text: não
    meaning: "no"
    other_meanings: [not]
    example:
      text: Não, obrigado.
      meaning: No, thank you.
    note: " Let the sound go through your nose."

  - id: por-favor
    text: por favor
    meaning: please
    example:
      text: Sim, por favor.
      meaning: Yes, please.

  - id: de-nada
    text: de nada
    meaning: you're welcome
    variants: [por nada]
    other_meanings: [you are welcome]
    cue: " Someone says [obrigado]. What do you answer?"
    example:
      text: De nada, tchau.
      meaning: You're welcome, goodbye.

  - id: bom-dia
    text: bom dia
    meaning: good morning
    cue: " You meet a neighbor at eight in the morning. What do you say?"
    example:
      text: Olá, bom dia.
      meaning: Hello, good morning.

  - id: boa-tarde
    text: boa tarde
    meaning: good afternoon
    cue: " You walk into a shop at three in the afternoon. What do you say?"
    example:
      text: Olá, boa tarde.
      meaning: Hello, good afternoon.

  - id: boa-noite
    text: boa noite
    meaning: good night
    other_meanings: [good evening]
    cue: " You are going to bed. What do you say?"
    example:
      text: Tchau, boa noite.
      meaning: Goodbye, good night.

  - id: tudo-bem
    text: tudo bem?
    meaning: how are you
    variants: [tudo bom, como vai, como você está]
    other_meanings: [all good, is everything all right]
    example:
      text: Olá, tudo bem?
      meaning: Hello, how are you?
    note: " The same words are also the answer."

  - id: muito-prazer
    text: muito prazer
    meaning: nice to meet you
    variants: [prazer]
    other_meanings: [pleased to meet you]
    cue: " You shake hands with someone new. What do you say?"
    example:
      text: Olá, muito prazer.
      meaning: Hello, nice to meet you.
