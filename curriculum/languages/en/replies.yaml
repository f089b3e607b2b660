# How English replies in scenes are read. Model-written. docs/scenes.md explains the keys.

pardon: ["Sorry?", "I'm sorry, what was that?"]
listed: [DRINK, FOOD, GROCERY]
conjunction: and
copulas: [be, do, would, will]
negators: no not never without neither
breaks: but because although just
nouns_join: true
small: sir ma'am madam miss mister doctor officer pretty thing things he she they him her his their them since until off back around

asides:
  - Fine, thanks. ~ how are you, how is it going
  - Hello. ~ GREETING

kinds:
  "YES": >
    yes, yeah, yep, yup, sure, of course, okay, ok, all right, alright, certainly, absolutely,
    definitely, why not, no problem, sounds good, sounds great, that works, works for me, perfect,
    great, good idea, that is fine, it is fine, that is good, that is great, that is okay, is fine,
    that is right, correct, exactly, I would love, I think so, I do, I can, I will, got it,
    go ahead, no worries, that would be great, that would be nice, please do
  "NO": >
    no, nope, nothing, never, none, not really, not yet, not now, not today, not at all, that is all,
    that is it, that is everything, that will be all, I do not think so, not that I know,
    unfortunately not
  UNSURE: do not know, not sure, no idea, do not remember
  THANKS: thanks, thank you, appreciate, very kind
  GREETING: hello, hi, hey, good morning, good afternoon, good evening, nice to meet you
  BYE: goodbye, bye, see you, good night, nice day, good day, great day, take care, you too, talk to you
  SORRY: sorry, excuse me, too bad
  OKAY: understand, I see, fine, good, will do, makes sense, you are right
  GOOD: fine, good, great, well, okay, excellent, perfect, happy, wonderful, love, nice, beautiful, not bad, awesome
  BAD: bad, tired, sad, sick, terrible, awful, busy, not good, not well, not great, nervous, worse, so so
  AND_YOU: and you, how about you, what about you, and yours
  PRICE: how much, price, cost, what is the total
  CARD: card, credit, debit, visa
  CASH: cash, dollars, bill, change
  HANDING: here you are, here you go, here it is, here is, here they are, right here, there you go, have it here
  COSTLY: expensive, too much, a lot, cheaper, discount, more than, too high, lower, not afford
  AMOUNT: NUMBER, a couple, a few, dozen, half, pound, several, a bag, some
  CLOCK: NUMBER o'clock, NUMBER, noon
  PART_OF_DAY: in the morning, in the afternoon, in the evening, at night
  WHEN: DAY, TIME, CLOCK, any time, anytime, any day, whenever, soon, right away, immediately, after work
  SPAN: day, week, month, year, hour, minute, while, since, ago, long time, DAY, TIME, NUMBER
  DRINK: >
    a coffee with milk, a black coffee, an iced coffee, a coffee, an iced tea, a tea, water, orange juice,
    apple juice, juice, milk, a hot chocolate, a soda, a lemonade, a beer, a coke, a latte,
    a cappuccino, an espresso, a smoothie
  FOOD: >
    a chicken sandwich, a cheese sandwich, an egg sandwich, a sandwich, chicken soup, soup,
    a chicken salad, a salad, bread, chicken, rice, cheese, eggs, fish, toast, a muffin, a bagel,
    a donut, a cookie, cake, a burger, a hamburger, pizza, fries, fruit, pancakes, a croissant
  GROCERY: >
    apples, oranges, bananas, milk, bread, eggs, rice, cheese, chicken, coffee, sugar, water, juice,
    tea, tomatoes, potatoes, onions, beans, meat, fish, fruit, vegetables, oil, salt, soap, butter,
    tortillas, cereal, soup
  BODY: head, stomach, throat, back, chest, arm, leg, foot, hand, eye, ear, tooth, knee, neck, shoulder, body, nose, belly
  SYMPTOM: >
    hurt, pain, ache, fever, cough, headache, stomachache, backache, toothache, earache, flu, cold,
    dizzy, throw up, throwing up, threw up, vomit, nausea, nauseous, diarrhea, sore, tired, weak, chills,
    temperature, allergies, covid, migraine, rash, infection, not breathe, not sleep, BODY
  PASTIME: >
    play, read, dance, cook, walk, run, swim, sing, fish, music, movie, soccer, football, baseball,
    basketball, game, beach, park, museum, concert, party, shopping, mall, gym, hike, picnic, bike,
    restaurant, dinner, lunch, eat, coffee, watch, downtown, zoo, barbecue
  JOB: >
    cook, driver, cashier, waiter, waitress, mechanic, teacher, nurse, cleaner, housekeeper, painter,
    manager, student, server, dishwasher, construction, factory, office, company, restaurant, hotel,
    store, warehouse, kitchen, farm, cleaning, sales, customer, supermarket, hospital, landscaping
  MY_NAME: OWN_NAME, name is, call me
