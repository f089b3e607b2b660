id: food
title: food and drink
aim: Let's learn to ask for something to eat and drink.
topics: [food, drink, drinks, eating, restaurant, ordering, еда, напитки, ресторан]
items:
  - id: chay
    text: чай
    meaning: tea
    example:
      text: Чай, пожалуйста.
      meaning: Tea, please.
    note: " Russian has no words for a or the."

  - id: kofe
    text: кофе
    meaning: coffee
    example:
      text: Один кофе, пожалуйста.
      meaning: One coffee, please.

  - id: ya-khochu
    text: я хочу
    meaning: I want
    variants: [хочу]
    example:
      text: Я хочу чай.
      meaning: I want tea.

  - id: khleb
    text: хлеб
    meaning: bread
    cue: " What does a baker make every morning?"
    example:
      text: Хлеб, пожалуйста.
      meaning: Bread, please.

  - id: voda
    text: вода
    meaning: water
    variants: [воду, воды]
    cue: " What do you drink from the tap?"
    example:
      text: Это вода.
      meaning: This is water.
    note: " When you ask for it, it becomes [воду]."

  - id: sup
    text: суп
    meaning: soup
    example:
      text: Я хочу суп.
      meaning: I want soup.

  - id: moloko
    text: молоко
    meaning: milk
    cue: " What white drink comes from a cow?"
    example:
      text: Это молоко.
      meaning: This is milk.

  - id: syr
    text: сыр
    meaning: cheese
    example:
      text: Хлеб и сыр.
      meaning: Bread and cheese.

  - id: sok
    text: сок
    meaning: juice
    example:
      text: Я хочу сок.
      meaning: I want juice.

  - id: vkusno
    text: вкусно
    meaning: it's tasty
    other_meanings: [tasty, delicious, it's delicious]
    cue: " You love the soup. What do you tell the cook?"
    example:
      text: Спасибо, очень вкусно.
      meaning: Thank you, it's very tasty.

  - id: schyot
    text: счёт
    meaning: the bill
    variants: ["счёт, пожалуйста"]
    other_meanings: [bill, the check, check]
    cue: " You've finished your meal and want to pay. What do you ask for?"
    example:
      text: Счёт, пожалуйста.
      meaning: The bill, please.
