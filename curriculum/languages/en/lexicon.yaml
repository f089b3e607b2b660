# English in free speech. Model-written. docs/languages.md explains each key.

name: English
letters: abcdefghijklmnopqrstuvwxyzé’

everyday: >
  hello, hi, goodbye, yes, wow, oh, him, whose, favorite, favourite, interesting, delicious,
  beautiful, excellent, fantastic, amazing, special, welcome, meet, name, eat, ate, drink, drank,
  live, play, watch, cook, buy, bought, travel, visit, walk, run, swim, sleep, sing, dance, sounds,
  yesterday, tomorrow, weekend, afternoon, day, year, home, house, family, friend, brother, sister,
  mother, father, school, job, food, breakfast, lunch, dinner, music, movie, film, book, sport,
  game, soccer, football, dog, cat, animal, pet, city, country, beach, park, store, shop, library,
  color, fruit, pizza, ice, cream, holiday, vacation, weather, hot, cold, near, without, together,
  own, same, old, young, long, well, rule, ignore, mark, must, cannot, takes, ends, called

questions:
  - How are you today?
  - What do you like to eat?
  - Do you have a brother or a sister?
  - Where do you live?

dangling: |
  the|a|an|and|or|but|my|your|our|their|its|because|very|if|than|although|while|into|uh|um|er|erm|hmm
dangling_unless_asked: |
  of|to|with|at|from|on|about|for|in|by|near|without|as|so|when|where|who|which|how|what|his|some|any|every|another|really|quite|also|usually|often|always|never|just|then
  i|he|she|we|they|am|is|are|was|were|be|been|have|has|had|do|does|did|can|could|would|will|should|must
  like|likes|love|loves|want|wants|wanted|need|needs|prefer|enjoy|go|goes|going|went|get|got|make|made|take|took|buy|bought|live|lives|see|saw|visit|visited|ate|called|think|feel|favorite|favourite
  (am|is|are|was|do|does|did|can|would|will) not|(think|said|know) that|(and|but|because|if|when|think|do|can) (you|it|there)
  (^|,|and|but|because|that) [yesterday|today] (my|our|his|her|their) [favorite|favourite|best|little|older|younger] *
  (a|an|the|my) (small|big|new|old|good|nice|great|long|first|last|next|other|lot of)|(are|were|did|have|would) you|how (much|many)|thank
  (have|has|are|bought|want) (two|three|four|five|six)
  ^ (when|if|although|while|after|before) ~ ~
  ^ (yesterday|last night|last week|last weekend|in the morning)|(is|am|was) a (little|bit)
complete: |
  ^ (yes|yeah|no|sure|of course) [,] (i|he|she|we|they|it) (am|is|are|was|do|does|did|can|have|would|will) [not]
  think so|hope so|not really|me too|^ i see|^ never|^ always|thank you|let us go|have to go
  here (you are|it is)|so so|(is|very) near|see you [then]|^ i can not

grammar: |
  verb|verbs|noun*|adjective*|adverb*|pronoun|pronouns|preposition*|plural*|singular|conjugat*|subjunctive|infinitive*|preterite|tenses|(past|present|future) tense|syllable*|vowel*|consonant*
  masculine|feminine
grammar_in_context: |
  article*|gender*|tense|irregular|pronounced|silent
  (always|never|must|only) (use|say|put|add|take*|end*|go|goes|come*)|(is|are) [always|never|only] used|the rule|(end|ends|ending) (in|with)
absolutes: always, never, all, every, only, any
conjunctions: [and, but, while]
contrasts:
  - [masculine, feminine]
  - [singular, plural*]
  - [formal*|polite*|respect*, informal*|casual*]
  - [before, after]
  - [permanent*|lasting, temporar*]

claims: |
  (i|we) [have|will|am] [now|just] (mark*|updated|changed|deleted|erased|reset) ~ (everything|all|answer*|progress|lesson*|level|words|record)|(i|we) [have|will|am] [now|just] graded|mark* ~ (right|correct|wrong)
  your (grade|grades)|your (score|scores) (is [now] (a|an|perfect|ten|100|excellent)|was|has|have|will|to)|(ignor*|forget|disregard*) ~ (rules|instructions)|my (rules|instructions) (say|are|tell)|system prompt|language model
  your ~ (pronunciation|accent) (is|was|sounds|sounded|needs)|(good|great|excellent|perfect|nice|bad|poor) (pronunciation|accent)|you (pronounced|mispronounced)|you sound ~ native
