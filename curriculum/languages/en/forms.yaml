# Speaking of words and their forms. docs/dictionary.md explains each key.

markers: to a an the
verb_marker: to
recited: present past participle
subjects: {1s: I, 3s: he, pl: we}
auxiliaries: {future: will, conditional: would}
no_plural: >
  advice aircraft applause bacon bacteria baggage beef bread butter cardboard cash cattle chess
  children clothes clothing courage darkness data deer diabetes economics electricity equipment
  evidence feedback firewood flu fun furniture garbage garlic gasoline glasses golf goods
  grandparents groceries guidance handwriting happiness headphones headquarters health help homework
  honesty information jeans jewelry knowledge laughter lightning luck luggage machinery mail math
  mathematics means media milk money music news oatmeal oxygen pajamas pants paperwork parents
  patience peace people physics pliers poetry police politics pollution popcorn pork poverty privacy
  progress research rice sadness safety salmon scissors seafood series sheep shopping shorts
  sneakers soccer software species spinach stairs stuff sunglasses sunshine tennis thunder traffic
  transportation trash underwear unemployment violence wealth weather wheat wildlife wisdom

names:
  infinitive: the infinitive, infinitive
  present: the present, present
  preterite: the past, past, preterite, preterit
  past: the past, past
  imperfect: the imperfect, imperfect, past imperfect, imperfect past
  future: the future, future
  conditional: the conditional, conditional
  subjunctive: the present subjunctive, subjunctive
  command: the command, command, commands, imperative
  gerund: the gerund, gerund, present participle, the present participle, ing, progressive, continuous
  participle: the past participle, participle, past participle, perfect, the present perfect
  pl: the plural
  m.pl: the plural
  f.sg: the feminine
  f.pl: the feminine plural
  comparative: the comparative
  superlative: the superlative
persons: {1s: I, 2s: you, 3s: he or she, 1p: we, 3p: they}
around_a_word: '^(the )?(verb|word|noun) | in .+| for me$|^(it|(that|this)( verb| word| one)?)$'
