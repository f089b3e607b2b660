# English. Model-written. docs/understanding.md explains each key.

# English spelling says too little of its sound for rules, so these are the common homophones.
sounds:
  - [é, e]
  - ["^(to|too)$", two]
  - ["^(for|fore)$", four]
  - [^ate$, eight]
  - [^won$, one]
  - ["^(write|rite)$", right]
  - [^sun$, son]
  - [^know$, no]
  - [^high$, hi]
  - ["^(buy|by)$", bye]
  - [^hear$, here]
  - [^their$, there]
  - [^meat$, meet]
  - [^sea$, see]
  - [^weak$, week]
  - [^hour$, our]
  - [^wear$, where]
  - [^knight$, night]
  - ["^(tee|t)$", tea]
  - ["^(eye|aye)$", i]
  - [^blew$, blue]
  - [^bred$, bread]
  - [^cheque$, check]
  - [^grey$, gray]
  - [^mum$, mom]
  - [^ok$, okay]
  - ["(?<=...)our(?=s?$|ite)", or]
  - ["(?<=..t)re$", er]
  - ['([b-df-hj-np-tv-z])\1', '\1']

foreign_spellings:
  - ["qu(?=[aeio])|kw", cu]
  - [w, u]
  - [ee, i]
  - [oo, u]
  - ["(ay|ey|eh)$", e]
  - [ah, a]
  - ["oh|ou$", o]
  - ["(?<![cs])h(?=[aeiou])", j]
  - ["ny|ni(?=[aeou])", ñ]
  - [th, s]
  - [sh, ch]

contractions: {
  "i'm": i am, "you're": you are, "it's": it is, "he's": he is, "she's": she is,
  "they're": they are, "that's": that is, "what's": what is, "where's": where is,
  "how's": how is, "who's": who is, "there's": there is, "here's": here is, "why's": why is,
  "name's": name is, "we're": we are, "i've": i have, "we've": we have, "you've": you have,
  "i'd": i would, "we'd": we would, "i'll": i will, "we'll": we will, "you'll": you will,
  "it'll": it will, "don't": do not, "doesn't": does not, "didn't": did not, "isn't": is not,
  "aren't": are not, "wasn't": was not, "haven't": have not, "can't": can not, cannot: can not,
  "couldn't": could not, "won't": will not, "wouldn't": would not, "shouldn't": should not,
  "let's": let us, "what'd": what did, "how'd": how do, wanna: want to, gonna: going to,
  gotta: got to, gimme: give me, lemme: let me, dunno: do not know, idk: i do not know,
  pls: please, plz: please, thx: thanks, vs: versus,
}
# Without their apostrophe these are other words.
not_contractions: were, well, wed, ill, id

articles:
  - words: the, a, an
  - words: to
vowels: aeiouy
endings: s, es, e, ed, ing, ies, y

fillers: >
  uh, um, er, erm, hmm, hm, uhm, eh, ah, oh, mm, well, like, so, let me see, let us see, you know
backchannels: >
  okay, mm-hm, uh-huh, ok, mhm, mm-hmm, mmhmm, aha, yeah, right, alright, all right, I see, got it,
  cool, oh okay, wow, nice
corrections: >
  no, I mean, I meant, sorry, wait, no wait, actually, or rather, oops, scratch that, make that
negations: not, never, it is not, that is not, I do not think
carriers: >
  I think, I guess, I believe, I would say, it is, is it, that is, that would be, it would be,
  would it be, it must be, maybe, probably, perhaps, the answer is, the word is, you say, I said,
  it means, that means, does it mean, means, is that right, is that it, yes, easy, I know,
  I know this one, of course
cannot_end: >
  the, a, an, and, or, but, of, to, with, my, your, because, i, very, at, from, if, how, does

numbers: {
  0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine,
  10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen,
  17: seventeen, 18: eighteen, 19: nineteen, 20: twenty, 30: thirty, 40: forty, 50: fifty,
  60: sixty, 70: seventy, 80: eighty, 90: ninety, 100: one hundred, 1000: one thousand,
}

courtesies: >
  please, thanks, thank you, sorry, I am sorry, excuse me, hey, hi, hello, yes, yeah, no, okay, ok,
  alright, all right, right, well, so, and, but, actually, just, now, then, maybe, honestly, really,
  I think, I guess, I am afraid, for now, for me, you know, like, wait, man, ugh, oops, great, good,
  can you, could you, would you, can we, could we, can I, could I, shall we, let us, I want to,
  I would like to, I want, I would like, I need, I need to, a bit, a little, a little bit, anyway

function_words: >
  i, me, my, myself, we, us, our, you, your, it, its, this, that, these, those, the, a, an, some,
  any, all, am, is, are, was, were, be, been, being, do, does, did, doing, done, have, has, had,
  having, can, could, would, will, shall, should, may, might, must, to, of, on, in, at, for, with,
  about, from, by, up, down, out, over, into, and, or, but, so, if, as, than, then, now, just, not,
  no, very, too, really, quite, bit, little, lot, much, more, again, also, still, even, ever, only,
  there, here, what, how, why, when, which, who, where, want, wanted, like, need, let, get, got,
  go, going, give, make, one, ones, other, another, else, something, anything, some, kind, sort,
  few, couple, because, instead, rather, way, please, maybe, actually, sometimes, always, both,
  each, every, such, tell, thing, things, stuff, exactly, supposed, around, through, off, yet

classroom_words: >
  say, said, saying, speak, speaking, talk, talking, hear, heard, listen, word, words, phrase,
  phrases, sentence, question, questions, answer, answers, lesson, lessons, class, course, part,
  last, next, new, first, time, today, try, start, begin, move, keep, learn, learned, learnt,
  learning, study, practice, practise, understand, know, think, remember, mind, possible,
  possibly, love, prefer, feel, ready, quick, quickly, short, small, tiny, slightly, tad, touch,
  pretty, super, totally, completely, absolutely, definitely, sure, fine, good, great, nice,
  better, help, use, take, work, bad, hard, easy, honest, wondering, hoping, hope, anymore,
  vocabulary, vocab, basic, whole, everything, far, lately, right, back, ahead, ask, enough, fun,
  spanish, english, portuguese, russian, language, already, later, tomorrow, tutor, follow, able,
  see, while, second, moment, minute, sec, stuck, confused, lost, catch, reckon, fancy, guess, real

language_terms: >
  verb, noun, adjective, adverb, pronoun, preposition, plural, singular, masculine, feminine,
  gender, conjugate, conjugation, grammar, pronounce, pronunciation, vowel, consonant, syllable,
  alphabet, subjunctive, infinitive, imperative, preterite, past tense, future tense, present tense,
  tenses, accent mark, tilde, question mark, exclamation mark, exclamation point, word order, spell,
  slang, dialect, formal, informal, in spanish, in english, in portuguese, in russian, cognate,
  spanish word, english word, does spanish, does english, spanish speaker, idiom, reflexive

clause_openers: because, but, since

argument_tails: |
  in (english|spanish|portuguese|russian|french|german|italian|that language)
  again|please|exactly|then|though|here|anyway|mean|means

argument_heads: |
  [the] (word|phrase|expression|verb|number) [for]
  in (english|spanish|portuguese|russian|french|german|italian)

synonyms:
  difference: difference, different, differ, versus, distinguish, compare, same, interchangeable
  pronounce: pronounce, pronunciation, sound, pronounced
  gender: gender, masculine, feminine, male, female
  plural: plural, more than one, pluralize, several
  formal: formal, polite, informal, casual, rude, respectful, impolite, politely, formally, respect
  silent: silent, mute
  conjugate: conjugate, conjugation
  ending: ending, end, ends
  change: change, vary, become, turn into, switch
  omit: omit, drop, leave out, skip, left out, dropped, optional, missing, leave off
  negative: negative, negate, negation
  stress: stress, emphasis, emphasize, emphasise
  accent: accent, accent mark
  tilde: tilde, squiggle, squiggly, wavy
  inverted: upside down, inverted, flipped, backwards
  capital: capital, capitalize, capitalise, uppercase, upper case, lowercase, lower case
  order: order, position, placement
  after: after, behind, follow
  before: before, in front
  adjective: adjective, describing word, descriptive word
  roll: roll, trill
  past: past, preterite
  two: two, multiple
  age: age, old
  remember: remember, memorize, memorise, forget, forgetting
  verb: verb
  noun: noun
  letter: letter
  vowel: vowel
  question: question
  pronoun: pronoun
  article: article
  double: double
  spell: spell, spelling, spelt, spelled, written, write

intents:
  repeat:
    say: repeat, say that again
    alone: |
      again|once more|pardon [me]|what|huh|come again|sorry|excuse me|say what|one more time
      what was (that|it) [again]
      [i] (missed|did not get) (that|it)
      [i] do not (understand|get it|follow) [that|you|it]
    within: |
      repeat*|pardon
      (say|play|read|hear|ask|tell me|run|have|get) ~ (again|once more|one more time|another time)
      (did|could|can|do) not [quite|really] (catch|hear|make out|make that out)
      did not [quite|really] (understand|get|follow)
      what (did you|were you|you) [just] (say|said|saying|ask)
      what (was|is) the (question|word|phrase|last ~) [again]
      what was that [last] (word|bit|part|again)
      missed (that|it|what|the)
      (you|line|it) [are|is|were|was] (broke|breaking|cut|cutting) (up|out|off)
      replay
  slower:
    say: slower, slow down
    alone: |
      slow|not so quick
    within: |
      slower|slowly|slow [it|that|things] down
      (too|so|very|really|bit|little|pretty|quite|kind of) (fast|quick|quickly|rapidly)
      not [go|talk|speak|say it] (so|as|that) (fast|quick|quickly)
      (speak*|talk*|go|going|say it|take it) [more] slow
      you are (speaking|talking|going) fast
      can not keep up
  faster:
    say: faster, normal speed
    within: |
      faster|quicker|speed [it|things|back] up|more quickly|pick up the pace
      (normal|regular|full|usual|natural|ordinary) (speed|pace)
      (speak|talk|go|say it) normal*
      (too|so|very|really|bit|little|quite) (slow|slowly)
      (not ~|no need to|stop) (speak*|talk*|go*) [so|that|as] (slow|slowly)
      hurry [it] up
  hint:
    say: hint, give me a hint
    alone: |
      [i am] stuck [on this one|here]
      help me [out]
    within: |
      hint*|nudge
      [a|another|little|small] clue
      (first|starting) (letter|sound|syllable)
      (what|how) does (it|the word|that) (start|begin) [with]
      help [me] [out] with (this|that|the) [one|word|answer]
      (start me off|get me started)
      tip of my tongue
  dont_know:
    say: I don't know, no idea
    alone: |
      [i] [really|honestly|just|still] do not know [it|that|this] [one|word] [yet]
      [i am] not [really|too] sure
      beats me|who knows|you got me|you have got me|i forget|tell me
    within: |
      (do not know|not sure [of|about]) (the|this|that) (answer|word|one)
      (do not know|not sure) (what it is|how to say (it|that|this)|what (it|that|this) means)
      (no|not [got|have] (a|any|the)) [faintest|slightest|foggiest] (idea|clue)
      not [got] the (faintest|slightest|foggiest)
      (can|do) not [seem to] (remember|recall|think of)
      i [have] [totally|completely] (forgot|forgotten|forget)
      i give up
      (drawing|drew|gone|went|am|is) [a] [total|complete] (blank|blanking)
      (tell|give) me the answer
      what is the [right|correct] answer
  skip:
    say: skip, next one
    alone: |
      [i] [will] pass [on] [this|that] [one]
      [the] next [one]
      (another|a different) one
      (leave|forget) (this|that) one
    within: |
      skip*
      (next|another|different) (word|question|phrase|item)
      (the next|a different) one
      move on|moving on|move along|move past
      come back to (this|that|it)
  yes:
    say: yes, go on
    alone: |
      yes|yeah|yep|yup|yea|sure|okay|ok|alright|all right|fine|certainly|absolutely|definitely|y
      of course|why not|please do|i do|i would|i am|go for it|go ahead|do it|do (that|this)|you bet
      [that] sounds (good|great|fine|fun|like a plan)
      that is (right|correct|fine|it|me)|correct|exactly|that works|that would be (great|good|nice)
      [i am] ready [now|to go]|i am (back|here|still here)|let us (go|start|begin)|start|begin
      (go|carry) on|continue|keep (going|at it)|proceed|resume|i would (love|like) (to|that)
      sure thing|bring it on|i guess so|i think so|i suppose [so]
    within: |
      (let us|can we|want to|like to|please|you can) (continue|keep going|carry on|go on)
  no:
    say: no, no thanks
    alone: |
      no|nope|nah|no way|not (now|today|really|yet|right now|this time|at the moment|for now)|n
      [i] do not (think so|want to|want that)|[i would] rather not|maybe (later|not|next time)
      (maybe|perhaps|some) (another|other) time|i am good|let us not|(absolutely|definitely) not
      that is not (it|me|what i (meant|want|wanted))|i do not
  wait:
    say: wait, one moment, let me think
    alone: |
      wait [for me|up]|pause|[i am] [still] thinking
      [one|a] (moment|second|sec|minute)
    within: |
      (hold|hang) on|hold up|bear with me|be right back|brb
      (wait|just|give me|need|one|hold|hang on|hold on) [just] [for] [a|one|another] [few|quick] (moment*|second|seconds|sec|secs|minute|minutes|min|mo|tick)
      let me [just] (think|remember|try to remember)
      (need|give me) [some|a little|a bit] [more] time
      (need|trying|got|have) to think
      i am [still] thinking
      (can we|can you|please) (pause|wait)
  goodbye:
    say: goodbye, bye
    alone: |
      [good] bye [bye]|see (you|ya) [later|soon|tomorrow|next time]|cheerio|take care|farewell
      (talk|speak) [to you] (later|soon|tomorrow|next time)|catch you later
      i [have|have got|got|need|must|should|had better|better] [to] (go|run|leave|get going|head out|dash)
      (have|got|need) to (go|run|dash)|i am (leaving|off)
    within: |
      goodbye|bye
      hang* up
      (end|finish|stop) (the|this|our) call
      (done|enough|all|it|stop|finish*|stop here|stop there|leave it there) for (today|now|the day|tonight)
      call it (a day|a night|quits)
      i [really] (have|have got|got|need|must) [to] (go|run|leave|get going) [right] now
    doubtful: |
      i am [all] (done|finished)
  stop_calling:
    say: stop calling me
    within: |
      (stop|quit|no more) (calling|phoning|ringing|calls|phone calls)
      (stop|cancel|end|turn off|disable) [all] [the|these|my|your|those] [daily|phone] (calls|callbacks|call backs|reminders)
      (do not|never) [ever] (call|phone|ring) [me|this number|here] [back|again|anymore|any more]
      not want ~ (calls|callbacks|to be called|you to call|you calling)
      (take|remove|delete) (me|my number|this number) (off|from) ~ list
      (remove|delete) (my|this) [phone] number
      unsubscribe|opt [me] out
  teacher:
    say: teacher, talk to my teacher
    alone: |
      [a|my] (teacher|human|operator|real person)
    within: |
      (talk|speak|chat|connect me|put me through|transfer me) (to|with) [a|an|my|the] [real|actual|live|human] (teacher|human|person|someone|somebody|instructor|operator) [being|real]
      (get|want|need|like|call|contact|reach|ask|tell|message|there) [me] (a|an|my|the) [real|actual|live|human] (teacher|human|instructor)
      (real|actual|live) (person|human|teacher)
      [leave|send] [a] (message|note) (for|to) (my|the) teacher
      (my|the|a) teacher [to] (call|contact|ring|phone)
  menu:
    say: menu, help
    alone: |
      [some] help|options|instructions|what now|what can (i|we|you) do [here]
    within: |
      menu
      (what|which) [are|is] [my|the|all the] (options|choices|commands|keys|buttons)
      (list|hear|tell me|show me|give me|read) [me] (my|the) (options|choices|commands|keys)
      what (else can (i|we|you)|can you) do
      how (does this [thing] work|do i use this)
      what (lessons|topics|modes) (are there|do you have)
  back:
    say: go back, stop
    alone: |
      back|go back|stop [it|this|that]|cancel [it|this|that]|exit|quit|leave|never mind|nevermind
      forget it|[that is] enough [of this|of that]|get me out [of here|of this]
      [do|try] something (else|different)
    within: |
      (back|return) to (the|my|our) lesson
      back to (what|where) we (were|left off)
      (stop|end|exit|quit|leave|cancel|finish|enough|no more|done with|out of) [of] [the|this] (quiz*|test|review*|role play*|roleplay*|scene|game|mode|lesson|conversation)
      not want to (do|play) this [quiz|anymore|any more]
  lesson:
    say: lesson, teach me
    alone: |
      [a|the|my] lesson|learn [something]
    within: |
      teach me [about] [_]
      (start|begin|do|have|take|want|like|give me|continue|resume|for) [with] (a|the|my|our|todays) lesson
      lesson (on|about) _
      (i want to|like to|let us|can we|can i|could we|help me|love to) (learn|study) [about] [_]
    with_topic: |
      lesson|learn|study|teach|cover|go over|work on
      (let us|can we|could we|want to|like to|can i) (do|try|start with|practice|practise)
      (switch|go|move on|skip|jump|change|go back) to|how about|what about
  next_lesson:
    say: next lesson
    within: |
      (next|new|another|different|following) (lesson|topic|unit|chapter)
      skip (this|the) [whole] (lesson|topic)
      (teach me|learn) (something new|[some] new words)
  quiz:
    say: quiz me
    alone: |
      [a] test
    within: |
      (quiz*|test me|drill me|test myself|test my knowledge) [me] [(on|about|over|of|with) _]
      (do|take|have|give me|start|want|like|try|for) (a|another) [quick|little|short] (test|exam) [(on|about) _]
      ask me [some|a few] questions [(on|about) _]
      (see|check|test) (what|how much) i (know|remember)
    with_topic: |
      test
  quiz_weak:
    within: |
      (weak*|worst|hardest|difficult|hard|tricky|trouble|problem|toughest|tough) (words|ones|spots|areas|points|vocab*)
      (words|ones|what|things|stuff) [that] i [am|have] [keep|always|usually|often] (miss*|struggl*|forget*|(get*|got) wrong|mess* up|bad at|weak*|[having|have] trouble|find (hard|difficult))
      (on|practice|practise|review|over) my (mistakes|errors|weaknesses)
  quiz_yesterday:
    within: |
      (yesterdays|last times) (words|lesson|vocab*|stuff|material|ones)
      (words|ones|vocab*|stuff) from (yesterday|last time|[the|my|our] last (call|lesson))
      (quiz|test|review|ask|go over) [me] ~ [(what|words) (we|i) ~] (yesterday*|last time)
  quiz_by_keys:
    within: |
      (quiz|test) [me] ~ (by|with|using|on) [the|my] (keys|keypad|buttons)
      multiple choice|keypad quiz
  review:
    say: review
    alone: |
      practice|practise|recap
    within: |
      review*|revise|revision|refresher|refresh my memory|flashcards|flash cards|brush up
      (go [back] over|practice|practise|revisit) (my|the|some|old|what) [old|previous|earlier] (words|vocab*|stuff|(i|we) [have] [already] (learn*|did|covered|studied|know))
      (words|what|anything) [that] [is|are] due|due words
  role_play:
    say: role play
    alone: |
      [a] (conversation|scene|dialogue)
    within: |
      (role play*|roleplay*|roll play*|role playing) [(at|in|about|of) _]
      (let us|can we|could we) (pretend|act out|act it out|imagine|simulate) [_]
      (practice|practise|have|do|try|play|start|act out) (a|an|some|another) [real|little|short|practice] [life] (conversation|dialog*|scene|scenario|situation) [(at|in|about) _]
      (practice|practise) (conversation*|speaking|talking)|conversation practice
    with_topic: |
      pretend|scene|scenario|conversation|dialog*|situation|act out|you (be|play)
      (let us|can we|could we|want to|like to|can i|practice|practise|try) (order*|buy*|shop*|book*|check* (in|into)|ask* for|meet*|visit*|see*|go* (to|shopping)|introduc*|talk* to)
      (let us|can we|could we|want to|like to|can i) (do|try|play|practice|practise)
  what_can_i_say:
    say: what can I say
    within: |
      what (can|could|should|do|would|shall|might) i (say|answer|reply|respond|tell (him|her|them))
      what (am i|i am) (supposed|meant) to (say|answer)
      what to (say|answer|reply)
      how (can|could|should|do|would|to) [i] (respond|reply|answer)
      suggest*
      (give me|need|some|any) [some|a few] (ideas|examples|replies|responses|things to say)
      (possible|example|sample) (answers|replies|responses)
  more:
    say: more
    alone: |
      [some|any|a few|give me|give me some|tell me] (more|others)|what else|anything else|another
    within: |
      (more|other|different) (options|suggestions|ideas|examples|replies|answers|choices|ones|responses)
      what else (can|could) i say
  i_was_right:
    say: I was right
    alone: |
      i (said|did say) (that|it)|i just said (that|it)|that was (right|correct)
    within: |
      i was (right|correct)
      i (got|had|said) (it|that|that one) (right|correct*)
      (is|was) [exactly|just|literally] what i [just] said
      my answer (was|is) [actually] (right|correct|fine)
      you (misheard|misunderstood|heard [me] wrong|did not hear me (right|correctly|properly))
      (marked|graded|counted) (me|it|that) (wrong|incorrect*)
      (that|it) should (count|have counted|be (right|correct))
      i (said|gave) the (right|correct) (answer|word|thing)
      i was not wrong
  progress:
    say: how am I doing
    within: |
      how (am i|i am|have i been) (doing|getting on|progressing|coming along)|how did i do
      my (progress|score|stats|statistics|results|streak)|progress report
      how many words (do|have|did) i [know|learn*]
      how (much|far) have i (learn*|come|got*)
      am i (improving|getting [any] better|making [any] progress|doing (well|okay|ok|alright|good))
      how is my (spanish|english|portuguese|russian)
      what (level am i|is my level)
    alone: |
      progress|score
  too_easy:
    say: too easy
    within: |
      (too|so|really|way) (easy|simple|basic)
      (something|make it|bit|little|go) (harder|more (difficult|challenging|advanced))|challenge me
      i already know (this|these|all|that)|i know (all|these) ~ already|i know all (this|of this|these)
    alone: |
      harder
  too_hard:
    say: too hard
    within: |
      (too|so|really|very) (hard|difficult|complicated|confusing|advanced|frustrating|tough)
      (something|make it|bit|little|go) (easier|simpler)
      i am [so|really|getting|totally|completely] (frustrated|lost|overwhelmed|confused|struggling)
      i am [so|really|just] (bad|terrible|hopeless|useless|no good|awful) at this
      i (can not do this|will never (get|learn) this)|this is (impossible|hard|frustrating|too much)
    alone: |
      easier
  set_level beginner:
    say: I'm a beginner
    within: |
      beginner*|novice|newbie
      i am [completely|totally|brand] new to
      never (studied|learned|learnt|spoken|taken)
      (do not (know|speak) any|know no|know zero) (spanish|english|portuguese|russian)
  set_level intermediate:
    within: |
      intermediate
      i [already] (know|speak) (some|a little|a bit of|the basics) [spanish|english|portuguese|russian]
  set_level advanced:
    within: |
      advanced
      i am [pretty|almost|nearly|quite|already|fairly] fluent
  set_level:
    within: |
      (change|set|adjust|switch|choose) (my|the) (level|difficulty)
  placement:
    say: test my level
    within: |
      (placement|level|assessment) (test|quiz|check|exam)|placement
      (test|check|assess|find|find out|figure out|work out|evaluate|determine|see) (my level|what level i am|what my level is|where i (am|stand|should start))
      (place|assess) me
      (skip|jump) ahead|test out
    doubtful: |
      i am not a [total|complete] beginner
  switch_course:
    say: switch course
    within: |
      (switch|change|swap) [the|my] (course*|language*) [to _]
      (different|another|other) (course|language)
      (switch|change) [me] [over] to (french|german|italian|japanese|chinese|korean|arabic)
    with_topic: |
      (switch|change|swap|move|go) [me] [over|back] to
      (learn|study|do|try|teach me|start|take) ~ instead
      learn|study|teach me|course|let us (do|try)
  switch_learner:
    say: switch learner
    alone: |
      (this is|it is) _ (speaking|here|calling)
    within: |
      (switch|change|swap|different|another|new|add a) [the] (learner*|user*|student*|profile*|account*) [to _]
      (switch|change) to _ (profile|account)
      (this is|it is|i am) (someone|somebody) (else|different|new)
      (this is|i am) a different person
      (someone|somebody) else (wants|would like|is using|is calling) [a turn]
    with_name: |
      this is _
      (this is|it is|i am) not _
      (this is|it is|i am) _ not *
      (switch|change) to _
  start_over:
    say: start over
    within: |
      (start|begin) [all|everything|the course] (over|from scratch|from zero|afresh|fresh)
      (start|begin) [over|again] (from|at) the [very] (beginning|start)
      (reset|erase|wipe|delete|clear) [all] [of] (my (progress|account|record|history|data)|everything)
      (restart|reset) (the [whole] course|everything)
    doubtful: |
      restart|reset|(start|begin) again|back to the [very] beginning
  meaning_of_that:
    say: what does that mean
    alone: |
      meaning|translate|translation|in english|what is (that|this)|which means|meaning what
    within: |
      what (does|did|do|is) (that|this|it|those|these|they) [last] [word|words|one|phrase|sentence|bit|part] [even|actually] mean
      what (that|this|it) means|what do you mean
      what (is|was) (that|this|it) in english
      (translate|translation of|meaning of) (that|this|it|what you [just] said)
      what is the (meaning|translation)
      say (that|it|this) in english
  meaning_of:
    within: |
      what (does|do|did|is) _ (mean|means|stand for)
      what _ means
      (meaning|definition) of _
      what (is|was|are) _ in english
      (define|translate) _
      what do you mean by _
      _ means what
    with_word: |
      what (is|are|was) _
  how_to_say:
    within: |
      how (do|would|can|could|should|does|did) (you|i|we|one|they|people) say _
      how to say _|how (you|i) [would] say _
      (what is|what was|is there|tell me|give me|know|need|forgot) (the|a) [spanish|portuguese|russian] (word|phrase|term|translation) for _
      (what is|tell me) [the] (spanish|portuguese|russian) for _
      (what|how) (is|are|would be|about) _ in (spanish|portuguese|russian)
      what do (you|they) call _
      translate _ (to|into) (spanish|portuguese|russian)
  question:
    within: |
      why|how come|difference|versus|explain|tell me about|question about|wondering
      (confused|confusing|not sure|unsure) (about|by|when|whether|if|which)|not (get|understand|know)
      (when|how|where) to|mix* up|what is (with|up with|the deal with)
    alone: |
      (what|when|how|which|where|is|are|do|does|can|should|would|could|was|did|will|must|am) _
