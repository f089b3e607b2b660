notes:
  - id: no-articles
    questions:
      - Is there a word for the?
      - Does Russian have articles?
      - Why is there no article?
      - Why is there no little word before the noun?
    answer: Russian has no words for a or the. [Чай] can mean tea, a tea, or the tea.

  - id: two-hellos
    questions:
      - What's the difference between [привет] and [здравствуйте]?
      - Why are there two words for hello?
      - Which greeting is formal?
      - Can I say [привет] to a stranger?
    answer: "[Привет] is for friends and family. With a stranger or an older person, say [здравствуйте]."

  - id: no-to-be
    questions:
      - Where is the word for is?
      - Is there a verb to be?
      - Why is there no verb in [это вода]?
      - Why do you leave out am and is?
    answer: In the present, Russian leaves out am, is and are. [Это вода] is simply this, water.

  - id: cases
    questions:
      - Why do nouns change their endings?
      - Why is it [воду] and not [вода]?
      - What are cases?
      - Why did the word for water change?
    answer: A noun's ending shows its job in the sentence. Water is [вода], but I want water is [я хочу воду]. People will understand you even with the plain form.

  - id: stress
    questions:
      - Which syllable do I stress?
      - Why does the O sound like an A?
      - Why isn't [молоко] said as it is written?
      - Is there a rule for word stress?
    answer: Each word has one strong syllable, which you learn by ear. The other vowels get weaker. In [молоко], only the last O is a full one.
