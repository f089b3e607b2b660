id: numbers
title: numbers
aim: Let's learn the numbers from zero to ten.
topics: [numbers, counting, count, digits, числа, цифры, счёт до десяти]
items:
  - id: nol
    text: ноль
    meaning: zero
    variants: [нуль]
    example:
      text: Ноль градусов.
      meaning: Zero degrees.

  - id: odin
    text: один
    meaning: one
    variants: [одна, одно]
    cue: " What number comes after [ноль]?"
    example:
      text: Один, пожалуйста.
      meaning: One, please.

  - id: dva
    text: два
    meaning: two
    variants: [две]
    cue: " What number comes after [один]?"
    example:
      text: Два, пожалуйста.
      meaning: Two, please.
    note: " With a feminine noun, it's [две]."

  - id: tri
    text: три
    meaning: three
    cue: " What number comes after [два]?"
    example:
      text: Один, два, три.
      meaning: One, two, three.

  - id: chetyre
    text: четыре
    meaning: four
    cue: " What is [два] plus [два]?"
    example:
      text: Четыре, пожалуйста.
      meaning: Four, please.

  - id: pyat
    text: пять
    meaning: five
    cue: " What number comes after [четыре]?"
    example:
      text: Пять минут.
      meaning: Five minutes.

  - id: shest
    text: шесть
    meaning: six
    cue: " What is [три] plus [три]?"
    example:
      text: Шесть, спасибо.
      meaning: Six, thank you.

  - id: sem
    text: семь
    meaning: seven
    cue: " What number comes after [шесть]?"
    example:
      text: Семь дней.
      meaning: Seven days.

  - id: vosem
    text: восемь
    meaning: eight
    cue: " What is [четыре] plus [четыре]?"
    example:
      text: Восемь минут.
      meaning: Eight minutes.

  - id: devyat
    text: девять
    meaning: nine
    cue: " What number comes after [восемь]?"
    example:
      text: Семь, восемь, девять.
      meaning: Seven, eight, nine.

  - id: desyat
    text: десять
    meaning: ten
    cue: " What is [пять] plus [пять]?"
    example:
      text: Десять минут.
      meaning: Ten minutes.
    note: " Only the middle sound is different from [девять]."
