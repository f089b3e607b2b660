notes:
  - id: obrigado-obrigada
    questions:
      - What's the difference between [obrigado] and [obrigada]?
      - Why are there two ways to say thank you?
      - Should a woman say [obrigada]?
      - Does thank you depend on who I'm talking to?
    answer: It depends on who is speaking. A man says [obrigado], and a woman says [obrigada].

  - id: gender
    questions:
      - Why is it [o café] but [a água]?
      - Why are there two words for the?
      - Do nouns have a gender?
      - How do I know if a word is masculine or feminine?
    answer: Every Portuguese noun is masculine, like [o café], or feminine, like [a conta]. It's best to learn each noun together with its little word.

  - id: nasal-vowels
    questions:
      - How do I make the nasal sound?
      - How do I pronounce the end of [não]?
      - What does the tilde do?
      - What is the squiggle over the vowel?
    answer: A wavy line over a vowel sends the sound through your nose. Say the English word now, while humming a little, and you're close to [não].

  - id: two-forms
    questions:
      - What's the difference between [dois] and [duas]?
      - When do I use [uma]?
      - Do numbers change with gender?
      - Why are there two words for two?
    answer: One and two match the noun. Say [um café] and [dois cafés], but [uma água] and [duas águas].

  - id: which-portuguese
    questions:
      - Which kind of Portuguese is this?
      - Is this Brazilian or European Portuguese?
      - Will people understand me in Portugal?
      - What dialect are you teaching?
    answer: This course teaches the Portuguese of Brazil. Portugal has another accent and some other words, but you'll be understood there too.
