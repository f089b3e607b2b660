id: cafe
title: the café
topics: [café, coffee shop, restaurant, order, ordering, waiter, кафе, ресторан, заказать]
setting: We're in a small café, and I'm your waiter.
goal: Order something, then ask for the bill.
beats:
  - id: welcome
    text: Здравствуйте! Чай или кофе?
    meaning: Hello! Tea or coffee?
    branches:
      - text: Чай.
        meaning: Tea.
        variants: ["чай, пожалуйста", я хочу чай]
        to: eat
      - text: Кофе, пожалуйста.
        meaning: Coffee, please.
        variants: [кофе, я хочу кофе]
        to: eat
      - text: Я хочу сок.
        meaning: I want juice.
        variants: [сок, "сок, пожалуйста"]
        to: eat
      - text: Воду, пожалуйста.
        meaning: Water, please.
        variants: [вода, воду]
        to: eat
      - text: Нет, спасибо. Я хочу суп.
        meaning: No, thank you. I want soup.
        variants: [суп, я хочу суп]
        to: served
      - text: Здравствуйте, два кофе, пожалуйста.
        meaning: Hello, two coffees, please.
        variants: [два кофе, "здравствуйте, два кофе"]
        to: eat

  - id: eat
    text: Хорошо. Хотите суп?
    meaning: All right. Do you want soup?
    branches:
      - text: Да.
        meaning: Yes.
        variants: ["да, пожалуйста", "да, спасибо"]
        to: served
      - text: Нет, спасибо.
        meaning: No, thank you.
        variants: [нет]
        to: served
      - text: Хлеб, пожалуйста.
        meaning: Bread, please.
        variants: [хлеб]
        to: served
      - text: Да, я хочу суп.
        meaning: Yes, I want soup.
        variants: [суп, "суп, пожалуйста"]
        to: served
      - text: Суп и хлеб, пожалуйста.
        meaning: Soup and bread, please.
        variants: [суп и хлеб]
        to: served
      - text: Нет, я хочу хлеб и сыр.
        meaning: No, I want bread and cheese.
        variants: [хлеб и сыр]
        to: served

  - id: served
    text: Вот, пожалуйста. Что-нибудь ещё?
    meaning: Here you are. Anything else?
    branches:
      - text: Счёт.
        meaning: The bill.
        variants: ["счёт, пожалуйста"]
        to: bill
      - text: Нет, спасибо.
        meaning: No, thank you.
        variants: [нет]
        to: offer-bill
      - text: Спасибо, очень вкусно.
        meaning: Thank you, it's very tasty.
        variants: [вкусно, спасибо]
        to: offer-bill
      - text: Нет, спасибо. Счёт, пожалуйста.
        meaning: No, thank you. The bill, please.
        to: bill

  - id: offer-bill
    text: Принести счёт?
    meaning: Shall I bring the bill?
    branches:
      - text: Да.
        meaning: Yes.
        variants: ["да, спасибо"]
        to: bill
      - text: Нет, спасибо.
        meaning: No, thank you.
        variants: [нет]
        to: stay
      - text: Да, пожалуйста.
        meaning: Yes, please.
        to: bill
      - text: Да, счёт, пожалуйста.
        meaning: Yes, the bill, please.
        variants: [счёт, "счёт, пожалуйста", "да, счёт"]
        to: bill

  - id: bill
    text: Вот счёт. Спасибо, до свидания!
    meaning: Here is the bill. Thank you, goodbye!
    reaches_goal: true

  - id: stay
    text: Хорошо, не спешите.
    meaning: All right, take your time.
