id: cafe
title: the café
topics: [café, coffee shop, restaurant, order, ordering, waiter, restaurante, lanchonete, pedir]
setting: We're in a small café, and I'm your waiter.
goal: Order something, then ask for the bill.
beats:
  - id: welcome
    text: Bom dia! O que você quer beber?
    meaning: Good morning! What do you want to drink?
    branches:
      - text: Água.
        meaning: Water.
        variants: [uma água, "água, por favor", eu quero água]
        to: eat
      - text: Um café, por favor.
        meaning: A coffee, please.
        variants: [café, um café, eu quero um café]
        to: eat
      - text: Eu quero um suco.
        meaning: I want a juice.
        variants: [suco, "um suco, por favor", um suco]
        to: eat
      - text: Estou com fome.
        meaning: I'm hungry.
        to: dishes
      - text: Um café com leite, por favor.
        meaning: A coffee with milk, please.
        variants: [café com leite, um café com leite]
        to: eat
      - text: Bom dia, eu quero dois sucos.
        meaning: Good morning, I want two juices.
        variants: [dois sucos]
        to: eat

  - id: eat
    text: Claro. E para comer?
    meaning: Of course. And to eat?
    branches:
      - text: Pão.
        meaning: Bread.
        variants: ["pão, por favor", eu quero pão]
        to: served
      - text: Não, obrigado.
        meaning: No, thank you.
        variants: ["não, obrigada", não, nada]
        to: served
      - text: Estou com fome.
        meaning: I'm hungry.
        variants: [sim]
        to: dishes
      - text: Eu quero frango.
        meaning: I want chicken.
        variants: [frango]
        to: served
      - text: Pão com queijo, por favor.
        meaning: Bread with cheese, please.
        variants: [pão com queijo]
        to: served
      - text: Eu quero frango com arroz.
        meaning: I want chicken with rice.
        variants: [frango com arroz]
        to: served

  - id: dishes
    text: Hoje tem frango, arroz e pão de queijo.
    meaning: Today there's chicken, rice and cheese bread.
    branches:
      - text: Frango.
        meaning: Chicken.
        variants: ["frango, por favor", eu quero frango]
        to: served
      - text: Arroz, por favor.
        meaning: Rice, please.
        variants: [arroz]
        to: served
      - text: Pão de queijo.
        meaning: Cheese bread.
        variants: [pão]
        to: served
      - text: Eu quero frango com arroz.
        meaning: I want chicken with rice.
        variants: [frango com arroz]
        to: served

  - id: served
    text: Aqui está. Mais alguma coisa?
    meaning: Here you are. Anything else?
    branches:
      - text: A conta.
        meaning: The bill.
        variants: ["a conta, por favor", eu quero a conta]
        to: bill
      - text: Não, obrigado.
        meaning: No, thank you.
        variants: ["não, obrigada", não]
        to: offer-bill
      - text: Sim, estou com fome.
        meaning: Yes, I'm hungry.
        variants: [sim]
        to: dishes
      - text: Não, obrigado. A conta, por favor.
        meaning: No, thank you. The bill, please.
        variants: ["não, obrigada, a conta, por favor", "não, obrigada, a conta"]
        to: bill

  - id: offer-bill
    text: Quer a conta?
    meaning: Do you want the bill?
    branches:
      - text: Sim.
        meaning: Yes.
        variants: ["sim, obrigado", "sim, obrigada"]
        to: bill
      - text: Não, obrigado.
        meaning: No, thank you.
        variants: ["não, obrigada", não]
        to: stay
      - text: Sim, por favor.
        meaning: Yes, please.
        to: bill
      - text: Sim, eu quero a conta.
        meaning: Yes, I want the bill.
        variants: [a conta, "a conta, por favor"]
        to: bill

  - id: bill
    text: São dez reais. Obrigada, tchau!
    meaning: That's ten reais. Thank you, goodbye!
    reaches_goal: true

  - id: stay
    text: Tudo bem, sem pressa.
    meaning: That's fine, no hurry.
