id: greetings
title: greetings
aim: Let's learn to greet people and be polite.
topics: [greetings, saying hello, polite words, manners, basics, приветствия]
items:
  - id: privet
    text: привет
    meaning: hi
    other_meanings: [hello, hey]
    cue: " A friend picks up the phone. How do you greet them?"
    example:
      text: Привет, мама!
      meaning: Hi, mom!
    note: " It's for friends and family."

  - id: spasibo
    text: спасибо
    meaning: thank you
    variants: [большое спасибо, спасибо большое]
    other_meanings: [thanks]
    cue: " Someone hands you a present. What do you say?"
    example:
      text: Большое спасибо.
      meaning: Thank you very much.

  - id: do-svidaniya
    text: до свидания
    meaning: goodbye
    variants: [пока]
    other_meanings: [bye]
    cue: " You are leaving a shop. What do you say at the door?"
    example:
      text: Спасибо, до свидания.
      meaning: Thank you, goodbye.
    note: " With friends, you can just say [пока]."

  - id: da
    text: да
    meaning: "yes"
    other_meanings: [yeah]
    example:
      text: Да, спасибо.
      meaning: Yes, thank you.

  - id: net
    text: нет
    meaning: "no"
    example:
      text: Нет, спасибо.
      meaning: No, thank you.

  - id: pozhaluysta
    text: пожалуйста
    meaning: please
    other_meanings: [you're welcome]
    cue: " Someone says [спасибо]. What do you answer?"
    example:
      text: Да, пожалуйста.
      meaning: Yes, please.
    note: " It also means you're welcome."

  - id: zdravstvuyte
    text: здравствуйте
    meaning: hello, to a stranger
    other_meanings: [hello]
    cue: " How do you greet a stranger politely?"
    example:
      text: Здравствуйте, доктор.
      meaning: Hello, doctor.

  - id: dobroe-utro
    text: доброе утро
    meaning: good morning
    cue: " You meet a neighbor at eight in the morning. What do you say?"
    example:
      text: Привет, доброе утро.
      meaning: Hi, good morning.

  - id: kak-dela
    text: как дела?
    meaning: how are you
    variants: [как у тебя дела, как у вас дела]
    other_meanings: [how are things, how's it going]
    cue: " Ask a friend how they are."
    example:
      text: Привет, как дела?
      meaning: Hi, how are you?

  - id: khorosho
    text: хорошо
    meaning: fine
    other_meanings: [good, well, okay]
    cue: " Someone asks [как дела?] Say that you're fine."
    example:
      text: Хорошо, спасибо.
      meaning: Fine, thank you.

  - id: izvinite
    text: извините
    meaning: excuse me
    variants: [простите, извини]
    other_meanings: [sorry, pardon me]
    cue: " You want to stop a stranger politely. What do you say first?"
    example:
      text: Извините, пожалуйста.
      meaning: Excuse me, please.

  - id: ochen-priyatno
    text: очень приятно
    meaning: nice to meet you
    variants: [приятно познакомиться]
    other_meanings: [pleased to meet you]
    cue: " You shake hands with someone new. What do you say?"
    example:
      text: Здравствуйте, очень приятно.
      meaning: Hello, nice to meet you.
