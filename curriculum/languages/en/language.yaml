# English. Model-written. docs/languages.md explains each key.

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
  "it'll": it will,
  "that'd": that would, "that'll": that will, "it'd": it would, "you'd": you would,
  "he'll": he will, "she'll": she will, "they'll": they will, "he'd": he would,
  "she'd": she would, "they'd": they would, "they've": they have,
  "when's": when is, "hasn't": has not, "weren't": were not, "ain't": is not,
  "don't": do not, "doesn't": does not, "didn't": did not, "isn't": is not,
  "aren't": are not, "wasn't": was not, "haven't": have not, "can't": can not, cannot: can not,
  "couldn't": could not, "won't": will not, "wouldn't": would not, "shouldn't": should not,
  "let's": let us, "what'd": what did, "how'd": how do, wanna: want to, gonna: going to,
  gotta: got to, gimme: give me, lemme: let me, dunno: do not know, idk: i do not know,
  pls: please, plz: please, thx: thanks, vs: versus,
}
# Without their apostrophe these are other words.
not_contractions: hell, shell, shed, were, well, wed, ill, id

articles:
  - words: the, a, an
  - words: to
only_before: {a: "[^aeio]|one", an: "[aeiou]|hour|honest"}
vowels: aeiouy
endings: s, es, e, ed, ing

fillers: >
  uh, um, er, erm, hmm, hm, uhm, eh, ah, oh, mm, well, like, so, let me see, let us see, you know,
  ooh, ohh, uhh, umm
backchannels: >
  okay, mm-hm, uh-huh, ok, mhm, mm-hmm, mmhmm, aha, yeah, right, alright, all right, I see, got it,
  cool, oh okay, wow, nice
corrections: >
  no, I mean, I meant, sorry, wait, no wait, actually, or rather, oops, scratch that, make that
negations: not, never, it is not, that is not, I do not think
carriers: >
  I think, I guess, I believe, I would say, it is, is it, that is, that would be, it would be,
  would it be, it must be, maybe, probably, perhaps, the answer is, the word is, you say, I said,
  it means, that means, does it mean, means, is that right, is that it, is
asides: >
  please, thank you, thanks, yes, easy, I know, I know this one, of course, I am not sure, not sure,
  I do not know, the
cannot_end: >
  the, a, an, and, or, but, of, to, with, my, your, because, i, very, at, from, if, how, does,
  on, about, for, in

numbers: {
  0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine,
  10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen,
  17: seventeen, 18: eighteen, 19: nineteen, 20: twenty, 30: thirty, 40: forty, 50: fifty,
  60: sixty, 70: seventy, 80: eighty, 90: ninety, 100: one hundred, 1000: one thousand,
}

clock:
  spellings:
    - ['\bo ?clock\b|\bonce (a|more|again|per)\b', ""]
    - ['\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\d+) oh\b', '\1 zero']
  signs:
    - ['(?<=\d) hundred( hours)?\b', " 00"]
    - ['\b(an?|another) (?=minute|hour|day|week|month)(?=\w+ and a half)', "1 "]
    - ['(?<!\d )\b(?=(hour|day|week|month) and a half)', "1 "]
    - ['\b(\d+) and (?:a |1 )?half (?=hour|hr|day|week|month)', '\1 POINT 5 ']
    - ['\b(\d+) (hours?|days?|weeks?|months?) and a half\b', '\1 POINT 5 \2']
    - ['\b(an?|1) hour and a quarter\b', 75 minutes]
    - ['\b(\d+) (and a quarter hours|hours and a quarter)\b', '\1 POINT 25 hours']
    - ['\b(a )?half (an? )?(?=hour|day|week|month)', "0 POINT 5 "]
    - ['\bpoint\b', POINT]
    - ['\b(the )?day after (tomorrow|next)\b', OVERMORROW]
    - ['\b(the )?week after next\b', 1 week FROM DAY0]
    - ['(?<=day|eek) from\b|(?<=days|eeks) from\b|(?<=week) on\b', " FROM"]
    - ['\b3 quarters of an hour\b', 45 minutes]
    - ['\b(a )?quarter (of an )?hour\b', 15 minutes]
    - ['\b(a )?couple( of)?\b', "2"]
    - ['\ba few minutes\b', 10 minutes]
    - ['\ba few\b', "3"]
    - ['\bfortnight\b', 2 weeks]
    - ['\b(an?|another) (?=minute|hour|day|week|month)', "1 "]
    - ['\b(?<!until )(this|the rest of the) week\b|\bnext week\b', DAY0]
    - ['\bhalf (past )?(?=\d)', "30 past "]
    - ['\bquarter\b', "15"]
    - ['(?<=\d) (minutes? )?(past|after) (?=\d|noon)', " PAST "]
    - ['(?<=\d) (minutes? )?(to|till?|before|of) (?=\d|noon)', " TO "]
    - ['(?<=\d) (a m|am)\b|(?<!good )\bmornings?\b', " AM"]
    - ['\b(p m|pm)\b|(?<!good )\b(afternoons?|evenings?)\b', PM]
    - ['\b(to)?nights?\b', NIGHT]
    - ['\b(12 )?(noon|midday)\b', 12 PM]
    - ['\b(12 )?midnight\b', 12 NIGHT]
    - ['\b(minutes?|mins?)\b', MINUTES]
    - ['\b(hours?|hrs?)\b|(?<=\d )h\b', HOURS]
    - ['\bdays?\b', DAYS]
    - ['\bweeks?\b', WEEKS]
    - ['\bmonths?\b', MONTHS]
    - ['\b(right|straight) (now|away|back)\b|^now\b', NOW]
    - ['\btoday\b', TODAY]
    - ['\btomorrow\b', TOMORROW]
    - ['\b(until|till?|before)\b', UNTIL]
    - [monday, DAY0]
    - [tuesday, DAY1]
    - [wednesday, DAY2]
    - [thursday, DAY3]
    - [friday, DAY4]
    - [saturday, DAY5]
    - [sunday, DAY6]
  joiners: and
  whole_hour: "{hour}"
  day_parts: {0: at night, 5: in the morning, 12: in the afternoon, 17: in the evening}
  mends: [['^12 in the afternoon', noon], [':0', " oh "]]

answerers:
  hello: hello|hi|hey|yes|yeah|who is|speaking|good (morning|afternoon|evening)
  voicemail: |
    voicemail*|voice mail*|mailbox|mail box|answering (machine|service)|answerphone|voice messag*
    (leave|record|leaving) ~ (message*|number)|(after|at|for) the (tone|beep|signal|sound)
    (is|am|are) [currently|temporarily] (unavailable|not available)|no one is (available|home|here to)
    (can not|unable to|not able to) (come to|get to|take|answer) (the|your|my) (phone|call)
    you have reached|(missed|forwarded) your call|your call (has been|is being|can not be)
    (person|number|subscriber|customer|party) [that] you (are|have) (calling|called|dialed|dialled|trying)
    (get back to|return) (you|your call) (as soon|when|shortly)|not in service|(finished|done) recording
  screener: |
    screening|screened|call (assist*|screen*)|(virtual|google|automated|personal) assistant
    (say|state|record|tell me) your name|(reason|purpose) (for|of) (calling|your call|the call)
    say (why|who)|(stay on|hold) the line|please (hold|wait while)|(try|trying) to connect
    if (this person is|they are) available
  wrong_number: |
    wrong (number|person)|(nobody|no one) [here] (by|of|with) that name|(never|did not) (ask*|sign*|request*|agree*)

opt_outs:
  padding: please|kindly|thanks|thank you|just|ok|okay|really|already|fucking|damn|bloody|freaking|stupid
  lookalikes: |
    (not|never) [ever] [(want|need|mean|meant|ask|asked|asking|tell|say|said|wish|trying|going|like) [you|u|them|it]] [to] (stop|quit|cancel|end|unsubscribe|opt|remove|delete|revoke|withdraw|take me) [calling|texting|ringing|phoning|out|off]
    (not|never) want (the|my|these|your) [daily] (calls|call|texts) to (stop|end)|not want to (miss|lose) [any|my|the] (calls|call)
    (^|why [do]|if|when|how come|sometimes|and|that) (you|u|they|he|she|it) (do not|never) (call|ring|phone|text|contact)
    (^|if|when|sometimes|and|that) (i|we) (do not|never) (call|ring|phone|text|contact) (you|u|him|her|them|my|the|people|anyone|$)
    (why|when) (did|do|have|has|would) (you|u|it|they|the calls|my calls) (stop|quit|end|cancel)|^ did (you|u|the calls|my calls) (stop|end|cancel)
    (do not|never|stop|quit) (call|calling) me (sir|madam|maam|miss|mister|mr|mrs|ms|that $|names|by)
    (tell|told|telling|ask|asked) (him|her|them|my *|your *|the *) [to] (stop|quit|no me) [calling|llames]
    (how (do|would|to)|when do|can|could|should|why did|teach me to) [i|you] (say|pronounce|spell|translate) _|what (does|is) _ (mean|in spanish|in english)|(word|spanish) for _|^ is (it|stop|no) _
    (bus|train|metro|next|last|first|full|non|pit) stop|stop (sign|light|by|at the)|(can not|could not) stop
    (not|never) (forget|hesitate) to|(i|we) had to (end|stop|cancel|drop)|(the|at) end|i (am|have) (done|finished) (with (my|the) (homework|lesson*|quiz|review)|(my|the) *)|(cut|turned|switched|is|was|day|days) off
    (starting|as of|from|effective) (today|tomorrow|now)|(did|have|has) not (call|ring|phone|contact)
  complaints: |
    (you|u|it|they|calls) (will not|never|do not|does not) stop|(will|can) (you|u) not stop
  limits: |
    (before|after|until|till|til|between|past|earlier than|later than|during|while|unless|except|when i|when we|if i)
    (at|around) (1*|2*|3*|4*|5*|6*|7*|8*|9*|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon|night|work|school|lunch*|dinner*|(this|that) (time|hour))
    (so|this|that|too) (early|late|often|much)|today|tomorrow|tonight|right now|for now|at the moment|yet $
    [on|at] [the] (weekend*|weekday*|monday*|tuesday*|wednesday*|thursday*|friday*|saturday*|sunday*)
    (this|next|in the) (week|month|morning*|afternoon*|evening*)|for ~ (day|days|week|weeks|month|months|while|bit|fortnight|hour|hours)|(call|me|back) later
    until * [*]
  texted_stops: |
    ^ [no|yes|hey|now|so|oh|i said|i say|i told you to|(can|could|will|would) (you|u)|i (want|need|would like) [you|it|this] to|make (it|this|them)] (stop|stopp*|stahp|stopall|stop2*|quit|cancel|revoke|optout|unsub*|cease) [stop] [stop] [all|it|this|that|these|them|everything] [now] $
    ^ (end [all|it|this|now]|remove|no more|enough) $
    wrong (number|person)|leave (me|us) alone|(remove|unenroll) me|take me off|cease and desist|(cease|discontinue|end) [all] (contact|communication*)|(stop|quit) (texting|txting|msging|messaging|sending)|(delete|erase) me $|(get|take) (me|us) off
    (do not|never) [ever] (text|txt|msg|sms|message|write to) [or call] (me|us|this number)|(no more|stop [the|these|all|your]) (messages|msgs)|(not|no longer) (want|wish) ~ (texts|messages)
  texted_doubts: |
    refrain*|avoid|without|less|fewer|no longer|ever|why ~ (keep|still) & call|calls|calling|ring|ringing|phoning|texting|contact*
    no longer (want|wish|need|take|taking|study*)|not (want|wish) to (take part|do this|be in)|pause|suspend|^ do not (you|u) [ever|dare] (call|ring|phone|text|contact)
    withdraw*|(leave|let) ~ alone|(rather|prefer) not|wrong (no|num|nr|phone|guy|girl|$)|(this|it) is not (his|her|their|my|*s) (number|phone)|do not know (you|who)|(sign|count|leave|take|get) (me|us|him|her) (out|off)
    (i|we) (do not|will not|am not|are not)|^ (do not|never|no) & anymore|any more|ever again
    ^ (do not|never|no|not) [ever] [more] (call*|ring*|phon*|text*|txt*|msg*|messag*|sms|send*|contact*|on|before|after|during)|calls ~ (wait|until)
    remov*|discontinu*|cease|desist|terminate|deactivate|disable|unenrol*|deregister|opt|opting|quit|permission|consent|no more|no further|never again|had enough|unwanted|unsolicited
    cancel|canceling|cancelling|end|delete|erase|drop|halt|kill|off|block|enough|done with|break & me|us|my|this|these|it|all|everything|calls|texts|messages|number|contact*|communication*|service|list
    (not|no longer|never) ~ (want|wish|need|like|care for|appreciate|use|using) & call*|text*|messag*|contact*|these|this $|service|anymore|any more|continue|receive|participate|part of
    (not|never|no) ~ to (call|ring|phone|text|message|contact)|(you|u) not (call|ring|phone|text)|(bother*|annoy*|disturb*|pester*) (me|us)|do not (bother|disturb|send)|(call*|ring*|text*) ~ too (much|often|early|late)
    stop|stp|sotp|stpo|stop2*|unsu*|unsc*|optout|spam*|harass*|scam*|(fuck|piss|bugger|sod|buzz|back) off|fuck you|go away|get lost|shut up|(block*|report*|sue|suing) (you|this)
    (not|no longer) interested|(never|did not) (sign*|ask* for|agree*|consent*|subscrib*)|who (is this|are you)|not my (number|phone)|(new|changed) (owner|number)
    i (quit|am quitting|am done $|am out $|want out|give up)|(count|leave) me out|(quit*|cancel*|leav*|left|drop*|end|delete|close|terminate) [out of] (the|this|my) (course|program*|service|account|lessons)
    (not|no longer) (want|need) (this|these|it|that) [service] (anymore|any more|$)|no longer (a student|enrolled|in the class)|passed away|deceased
    (too many|tired of|sick of|enough|cancel|end) ~ (texts|messages)|(pause|suspend|hold|break from|fewer|less) ~ (calls|calling)|^ no (calls|texts)|(no need|not need|not have) to (call|ring)|(not|never) (call|ring|phone|contact) (me|us)

courtesies: >
  please, thanks, thank you, sorry, I am sorry, excuse me, hey, hi, hello, yes, yeah, no, okay, ok,
  alright, all right, right, well, so, and, but, actually, just, now, then, maybe, honestly, really,
  I think, I guess, I am afraid, for now, for me, you know, like, wait, man, ugh, oops, great, good,
  can you, could you, would you, can we, could we, can I, could I, shall we, let us, I want to,
  I would like to, I want, I would like, I need, I need to, a bit, a little, a little bit, anyway,
  I swear, I am pretty sure, I am sure, if you can, if possible, if you do not mind, would you mind,
  do you mind, seriously, hold on, hang on, oh no, oh dear, oh god, my bad, nope, nah, sure, cheers,
  literally, by the way, one thing, quick question, I was wondering, I mean, I would say,
  if that is okay, at all, perfect, cool, awesome, thanks a lot, thank you very much,
  thank you so much, you know what, I am so sorry, so sorry, every day, for the day, every time,
  all the time
softeners: >
  just, really, totally, completely, absolutely, actually, literally, honestly, exactly, probably,
  maybe, perhaps, definitely, quite, still, simply, basically, seriously, even, please, kindly,
  u, possibly, also, already, all, now, quickly, ever, whole, entire, truly, pretty, like, kinda,
  though, whatsoever

function_words: >
  i, me, my, myself, we, us, our, you, your, it, its, this, that, these, those, the, a, an, some,
  any, all, am, is, are, was, were, be, been, being, do, does, did, doing, done, have, has, had,
  having, can, could, would, will, shall, should, may, might, must, to, of, on, in, at, for, with,
  about, from, by, up, down, out, over, into, and, or, but, so, if, as, than, then, now, just, not,
  no, very, too, really, quite, bit, little, lot, much, more, again, also, still, even, ever, only,
  there, here, what, how, why, when, which, who, where, want, wanted, like, need, let, get, got, go,
  going, give, make, one, ones, other, another, else, something, anything, kind, sort, few, couple,
  because, instead, rather, way, please, maybe, actually, sometimes, always, both, each, every,
  such, tell, thing, things, stuff, exactly, supposed, around, through, off, yet, whether, between,
  before, after, put, come, comes, goes, gets, whenever, someone, somebody, kinda, okay, whoa, woah,
  gosh, cause, once, well, guys

classroom_words: >
  say, said, saying, speak, speaking, talk, talking, hear, heard, listen, word, words, phrase,
  phrases, sentence, question, questions, answer, answers, lesson, lessons, class, course, part,
  last, next, new, first, time, today, try, start, begin, move, keep, learn, learned, learnt,
  learning, study, practice, practise, understand, know, think, remember, mind, possible, possibly,
  love, prefer, feel, ready, quick, quickly, short, small, tiny, slightly, tad, touch, pretty,
  super, totally, completely, absolutely, definitely, sure, fine, good, great, nice, better, help,
  use, take, work, bad, hard, easy, honest, wondering, hoping, hope, anymore, vocabulary, vocab,
  basic, whole, everything, far, lately, right, back, ahead, ask, enough, fun, spanish, english,
  portuguese, russian, language, already, tutor, follow, able, see, while, second, moment, minute,
  sec, stuck, confused, lost, catch, reckon, fancy, guess, real, main, level, minds, brain, head,
  set, deal, means, mean, meant, used, using, works, says, people, person, type, told, taught,
  teach, teaching, form, times, correct, wrong, idea, usually, often, normally, basically, simply,
  generally, sounded, clearly, clear, carefully, louder, faster, pace, speed, mode, section, round,
  activity, exercise, bunch, five, ten, minutes, keeps, seem, seems, need, needs, sorry, old,
  previous, earlier, week, recently, overall, total, complete, absolute, stage, point, call, calls,
  line, signal, problem, thought, believe, pronounce, gone, add, pick, choose, show, check, look,
  letter, letters, two, many, listening, attention, paying, remind, zoned, distracted, notch, some,
  fast, slow, hearing, miss, missed, quiet, loud, noise, noisy, got, gotten, getting, wish, enjoy,
  appreciate, helpful, helps, giving, asking, asked, trying, tried, starting, started, covered,
  studied, studying, practicing, switch, change, turn, anything, nothing, beyond, clue, tough,
  tricky, difficult, yours, mine, leave, stop, finish, end, break, tired, gonna, actual, proper,
  random, different, least, exactly, positive, certain, spot, slot, topic, topics, subject, unit,
  items, terms, expressions, related, stuff, names, common, useful, simple, general, daily, morning,
  evening, night, setting, option, feature, button, kinds, sorts, beginning, middle, ending, piece,
  cut, static, connection, reception, muffled, garbled, unclear, chance, session, plan, guessing,
  mistake, progress, harder, easier, slower, rest, current, regular, normal, extra, additional,
  fresh, full, done, knew, felt, made, worry, bother, hurry, rush, honestly, truth, afraid, glad,
  happy, cool, awesome, perfect, lovely, wonderful, terrible, awful, stupid, dumb, beginner,
  learner, student, customer, open, press

vague_words: >
  they, them, their, he, she, his, her, never, advice, object, item, okay, important, matter, mind,
  happen, sometime, depend, case, example, reason, purpose, approach, method, way, work, make, put,
  get, go, come, take, give, thing, stuff, top, above, under, middle, beginning, front, side, stick,
  little, big, small, weird, strange, odd, funny, random, seem, look, notice, realize, decide,
  choose, pick, explain, confusing, confused, wonder, curious, trouble, struggle, tricky, difficult,
  proper, properly, correctly, actual, truly, true, normal, common, allowed, acceptable,
  appropriate, expect, able, somehow, anyone, everyone, everything, anywhere, everywhere, anytime,
  whatever, whichever, either, neither, nor, though, although, unless, whereas, while, since, until,
  suddenly, earlier, version, kind, sort, type, form, list, via, within, among, native, speaker,
  saw, seen, read, found, find, sometimes, always, mostly, general, specific, particular, certain,
  situation, context, refer, call, treat, handle, manage, produce, create, build, add, extra, stay,
  remain, become, gave, made, went, took, kept, best, most, least, less, mouth, trying, tries,
  forget, memorize, remember, remind, clarify, describe, express, mention, straight, exist, need,
  ask, noun, address, plus, easiest, simplest, easier, teacher, learner, student

language_terms: >
  verb, noun, adjective, adverb, pronoun, preposition, plural, singular, masculine, feminine,
  gender, conjugate, conjugation, grammar, pronounce, pronunciation, vowel, consonant, syllable,
  alphabet, subjunctive, infinitive, imperative, preterite, past tense, future tense, present tense,
  tenses, accent mark, tilde, question mark, exclamation mark, exclamation point, word order, slang,
  dialect, in spanish, in english, in portuguese, in russian, cognate, spanish word, english word,
  does spanish, does english, spanish speaker, idiom, reflexive, lisp, capitalize, capital letter,
  silent letter, imperfect, conditional, diminutive, gerund, participle, possessive,
  definite article, indefinite article, double negative, comparative, superlative, punctuation,
  apostrophe, object pronoun, contraction, stem changing, passive voice, progressive,
  present perfect, pluperfect, prefix, interrogative

language_cues: >
  say, said, word, use, mean, sound, letter, sentence, phrase, speak, talk, spanish, english,
  portuguese, russian, ending, accent, article, stress, address, written, write, negative, tense,
  emphasis, emphasize, polite, politely, rude, greeting, rule, count, language, express, describe,
  tongue, r, r's, h, j, v, z, g, l, n, c, q, ll, rr, false friend, instead of being, mark,
  literally, introduce, apologize, order politely, o'clock, plain, verb, stressed, emphasise,
  emphasised, agree, capitalise, caps, uppercase, lowercase, squiggle, squiggly, trill, alike,
  question, possession, plural, order, omit, drop, spell, telling time, tell time, tell the time,
  wavy, formal, informal

mentions: >
  say, said, says, saying, pronounce, spell, word, mean, means, use, teach, learn, is it, was it,
  would it be, I think it is, maybe, the answer, translate, repeat, formal, informal, polite

narrations: |
  (let us|can we|we can) talk about (it|that|this)
  he|she|they|(my|your|his|her|their) * (said|says|told|has|had|was)
  (i|we) (have|had|got|have got|took) (a|an|my) ~ (lesson|test|quiz|exam|class|menu|review)
  i am (talking|speaking|doing|taking|having (a|my)|in the middle of)|(i|we) (was|were) (doing|taking)
  how (did|was) (the|your|his|her)|what (does|did) (he|she)|(i want to|i would like to) learn to

clause_openers: because, but, since

argument_tails: |
  in (english|spanish|portuguese|russian|french|german|italian|that language)
  again|please|exactly|then|though|here|anyway|mean|means

argument_heads: |
  [the] (word|phrase|expression|verb|number) [for]
  in (english|spanish|portuguese|russian|french|german|italian)

# The key names the group, or groups, in every language.
synonyms:
  difference: >
    difference, different, differently, differ, versus, distinguish, compare, same, interchangeable,
    apart, alike, similar, identical, mix up, mixing up, mixed up, confuse
  pronounce: pronounce, pronunciation, sound, noise
  gender: >
    gender, masculine, feminine, male, female, masculine or feminine, boy or girl, boy or a girl,
    gendered
  plural: plural, more than one, pluralize, several, singular, multiple
  formal: >
    formal, polite, informal, casual, rude, respectful, impolite, politely, formally, respect,
    blunt, demanding, nicely, nicer, politeness, formality, bossy
  silent: silent, mute
  conjugate: conjugate, conjugation
  ending: >
    ending, end, end in a, end in an a, end in o, end in an o, end with a, end with o, last letter, suffix
  change: change, vary, become, turn into, switch
  omit: >
    omit, drop, dropped, dropping, leave out, leave it out, skip, left out, optional, missing,
    leave off, without, necessary, required, have to say, need to say, have to include,
    need to include, have to put, need to put, bother with
  negative: >
    negative, negate, negation, say not, word for not, the no, word no, word not, word for do not
  stress: stress, emphasis, emphasize, emphasise, stressed
  accent: accent, accent mark, dash, tick, slash, little mark, little line
  tilde: >
    tilde, squiggle, squiggly, wavy, wiggly, curly, enye, eñe, n with, the n, funny n,
    squiggly n, wavy n
  inverted: upside down, inverted, flipped, wrong way up
  backwards: backwards, backward, reversed, reverse, other way around, wrong way round
  punctuation: punctuation, question mark, exclamation mark, exclamation point
  capital: >
    capital, capitalize, capitalise, uppercase, upper case, lowercase, lower case, capital letter,
    capitalization, caps, big letter
  position: word order, position, after, behind, before, in front, come first, go first
  adjective: adjective, describing word, descriptive word
  agree: agree, agreement, match
  roll: roll, trill
  past: past, preterite, past tense, already happened, that happened
  future: future, future tense, going to happen, will happen, plans
  age: age, old, years old, years
  rule: rule, trick, tip, pattern, system, logic, shortcut, formula
  guess: guess, predict, figure out, work out, tell if, tell whether, know if, know whether
  exception: exception, irregular
  possession: possession, possessive, belong, ownership, own, owner
  group: group, crowd, bunch, you guys, you all, y'all, several people, more than one person
  woman: woman, women, girl, lady
  man: man, men, guy, boy
  stranger: stranger, someone i do not, elderly, older person, older people
  apologize: apologize, apologise, apology, say sorry, word for sorry, saying sorry, of sorry
  dialect: dialect, variety, kind of spanish, type of spanish, version of spanish, sort of spanish
  mexico: mexico, mexican
  america: latin america, latin american, south america, south american
  spain: spain, castilian, european
  cognate: cognate, false friend, false cognate, look like english
  contraction: contraction, short for, contracted
  number: number, count
  adjective color: color, colour
  hunger: hunger, hungry
  thirst: thirst, thirsty
  literal: literal, literally, word for word
  clock: tell the time, telling the time, tell time, telling time, say the time, o'clock
  weekday: days of the week, weekday, monday, tuesday, wednesday, thursday, friday
  article: article
  article definite: word for the, ways to say the, ways of saying the, kinds of the, versions of the
  be verb: >
    to be, verb be, word for is, word for am, ways to say is, ways to say am
  you: >
    word for you, plural of you, ways to say you, way of saying you, way to say you,
    kinds of you, forms of you
  formal you: formal you, polite you, informal you, casual you
  for: word for for, ways to say for, mean for
  pronoun: pronoun, subject, word for i
  clitic: object pronoun, direct object, indirect object
  omit pronoun: need to say i, have to say i
  verb: verb
  noun: noun
  letter: letter
  vowel: vowel, the e, an e, an a, an o
  question: question
  asking question: >
    ask a question, ask questions, form a question, form questions, make a question,
    make questions, into a question, is a question, in a question, in questions, questions work,
    questions formed, asking something, it a question
  two: two, 2
  spell: spell, spelling, spelt
  double: double
  r: r, r's
  double r: rr, two r's, two r
  double l: ll, two l's, two l
  l: l, l's
  h: h, h's, aitch
  j: j, j's, jay
  b: b, b's, bee
  v: v, v's, vee
  z: z, z's, zee, zed
  q: q, qu, q's

intents:
  repeat:
    say: repeat, say that again
    alone: |
      again|once more|pardon [me]|what|huh|come again|sorry|excuse me|say what|one more time
      what was (that|it) [again]
      [i] (missed|did not get) (that|it)
      [i] do not (understand|get it|follow) [that|you|it]
      what was it|what is it again|say again|one more|beg your pardon|i beg your pardon|what is that again
    within: |
      repeat*|pardon
      (say*|play*|read*|hear|ask*|tell me|run|have|get|go over|try|do|give me|listen) ~ (again|once more|one more time|another time)
      (did|could|can|do) not [quite|really] (catch|hear|make out|make that out)
      did not [quite|really] (understand|get|follow)
      what (did you|were you|you) [just] (say|said|saying|ask)
      what (was|is) the (question|word|phrase|last ~) [again]
      what was that [last] (word|bit|part|again)
      missed (that|it|what|the)
      (you|line|it) [are|is|were|was] (broke|breaking|cut|cutting) (up|out|off)
      replay
      play (that|it) back|run (that|it) (by|past) me|what was it again
      (was|were) not (listening|paying attention)|lost you|did not get (any|all) of (that|it)
      what (am i|was i) supposed to (repeat|do)|what (are|were) you asking
      speak up|(that|it) was not clear
      (phone|call|audio|sound) (cut|is cutting|dropped) out
    together: |
      again|one more time|once more|a second time & say|go|hear|listen|word|question|ask|(do|try) (that|it)
      say|read|play & over|back
      not (hear|get|catch|understand) & that|it|you|word|question|part|bit|beginning|end
      muffled|garbled|unclear|static|inaudible|cut out|cutting out|breaking up|too quiet
      what & you (said|asked)|you (say|ask)
  slower:
    say: slower, slow down
    alone: |
      slow|not so quick|how (do i|do you|to) pronounce (that|it|this) [word]|how is (that|it) pronounced
    within: |
      slower|slowly|slow [it|that|things] [right|way] down
      (too|so|very|really|bit|little|pretty|quite|kind of) (fast|quick|quickly|rapidly)
      not [go|talk|speak|say it] (so|as|that) (fast|quick|quickly)
      (speak*|talk*|go|going|say it|take it) [more] slow
      you are (speaking|talking|going) fast
      can not keep up
      (word by word|one word at a time|syllable by syllable)
      (lower|reduce|drop|decrease) (the|your) (speed|pace)|less (fast|quickly)|(slow|half) (speed|pace|mode)
      nice and slow|(that is|that was|you are) fast
    together: |
      speed|pace & ease|down|lower|less|easy|too much|reduce
      slow & go|talk*|speak*|say|take|keep|more
      fast|quick|quickly|rushing & you|that|talk*|speak*|going
      not (follow|keep up|understand) & speed|pace
  faster:
    say: faster, normal speed
    within: |
      faster|quicker|speed [it|things|back] up|more quickly|pick up the pace
      (normal|regular|full|usual|natural|ordinary) (speed|pace)
      (speak|talk|go|say it) normal*
      (too|so|very|really|bit|little|quite|kind of|pretty) (slow|slowly)
      (not ~|no need to|stop) (speak*|talk*|go*) [so|that|as] (slow|slowly)
      hurry [it] up
      (increase|raise|up) (the|your) (speed|pace)|(back to|like) normal|pick it up
      not (need|have) to (go|speak|talk|say it) [so|that|as] (slow|slowly)|no need to slow down
    together: |
      speed|pace & up|normal|regular|more|increase|original
      normal|normally|naturally|native & talk|speak|say|go
  hint:
    say: hint, give me a hint
    alone: |
      [i am] stuck [on this one|here]
      help me out [here]
    within: |
      hint*|nudge
      [a|another|little|small] clue*
      (first|starting) (letter|sound|syllable)
      (what|how|what letter|what sound) does (it|the word|that) (start|begin) [with]
      help [me] [out] with (this|that|the) [one|word|answer]
      (start me off|get me started)
      tip of my tongue
      (give|tell) me (the|a) (start|beginning|tip|prompt|push|hand)|how it (starts|begins)|what it (starts|begins) with
      (a little|a bit of) help [here|with ~]|some help (here|with ~)|point me in the right direction|jog my memory|first (bit|part) of
    together: |
      first|beginning|start & bit|part|letter|sound & give|tell|what
      (does|is) it (start*|begin*) with [a|an] *
      help & this|that|word|one|remember*|little|bit
  dont_know:
    say: I don't know, no idea
    alone: |
      [i] [really|honestly|just|still] do not [really] know [it|that|this] [one|word] [yet]
      [i am] not [really|too] sure
      beats me|who knows|you got me|you have got me|i forget|tell me
      [i] [have] got nothing|[i] [honestly|really] could not (tell you|say)|i am (stumped|clueless|blanking)
      [i] never (learned|learnt|heard) (that|it|this) [one|word]|[i] do not know (this|that) at all|[i] give up
    within: |
      (do not know|not sure [of|about]) (the|this|that) (answer|word|one)
      (do not know|not sure) (what it is|how to say (it|that|this)|what it means)
      (no|not [got|have] (a|any|the)) [faintest|slightest|foggiest] (idea|clue)
      not [got] the (faintest|slightest|foggiest)
      (can|do) not [seem to] (remember|recall|think of)
      i [have] [totally|completely] (forgot|forgotten|forget)
      i give up
      (drawing|drew|gone|went|am|is) [a] [total|complete] (blank|blanking)
      (tell|give) me the answer
      what is the [right|correct] answer
      not think i (know|remember)|(slipped|escapes|escaped) (my mind|me)|nothing (is coming|comes)|not coming to me
      (just tell me|tell me what it is)|not know (the word|it|this|that|how you say (it|that))|i am stumped
    together: |
      not (know|remember|recall|sure)|forgot*|forget & that|it|this|one|word|answer
      blank*|stumped|it is gone|lost it|escapes
      (have to|going to have to|can you|just) tell me & it|answer|have to
      no idea|no clue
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
      come back to (this|that|it) [one] [later]
      (leave|forget|drop|ditch) (this|that) (one|word|question)|(go|on|onto|jump) [on] to the next|(do|try) another [one]
      not want to (do|answer) (this|that) (one|word|question)|ask me (something else|another)|(have|going|like|want) to pass
      (leave|save) (this|that|it) [one] (for|until|till) later
    together: |
      next|another|different|new & one|word|question & give|try|do|want|go|ask|have
      not (do|want|like) (this|that) (one|word)
      pass & this|that|i|it
  yes:
    say: yes, go on
    alone: |
      yes|yeah|yep|yup|yea|sure|okay|ok|alright|all right|fine|certainly|absolutely|definitely|y
      of course|why not|please do|go for it|go ahead|do it|do (that|this)|you bet
      [that] sounds (good|great|fine|fun|like a plan)
      that is (right|correct|fine|it|me)|correct|exactly|that works|that would be (great|good|nice)
      [i am] ready [now|to go]|i am (back|here|still here)|let us (go|start|begin)|start|begin
      (go|carry) on|continue|keep (going|at it)|proceed|resume|i would (love|like) (to|that)
      sure thing|bring it on|i guess so|i think so|i suppose [so]
      uh huh|mm hm|mm hmm|mhm
      [that is] (okay|ok|alright|good|great|perfect)|for sure|totally|indeed|gladly|i am in|i am game
      sounds like fun|i would love to|[i] might as well|go|fire away|hit me|keep (them|it) coming|a (few|bit|little) more [minutes]
      (i am|we are) (good|all set|set) to go|all set|yes i (do|am|did|can|will|would)|(that is|it is) fine (by|with) me|(works|fine) for me
      keep it (going|up|coming)|i am (up for|down for|down|happy to) [it|that]|[i] (got|have|have got) time|that will (do|work)
      let us (continue|get going|get started|get to it|roll|try [it])|that would be (fine|lovely|perfect|awesome|fun)
    within: |
      (let us|can we|want to|like to|please|you can) (continue|keep going|carry on|go on)
  no:
    say: no, no thanks
    alone: |
      no|nope|nah|no way|not (now|just now|today|really|yet|right now|this time|at the moment|for now)|n
      [i] do not (think so|want to|want that)|[i would] rather not|maybe (later|not|next time)
      (maybe|perhaps|some) (another|other) time|i am good|let us not|(absolutely|definitely) not
      that is not (it|me|what i (meant|want|wanted))
      not (at all|quite|exactly|interested|for me|that|necessary|this one)|no need|negative|never|[i am] not ready [yet]
      (maybe|perhaps) (tomorrow|another day)|later|i would prefer not to|i do not really (want|feel like) (to|it)
      no i (do|am|did|would) not
    within: wait no
  wait:
    say: wait, one moment, let me think
    alone: |
      wait [for me|up]|pause|[i am] [still] thinking
      [one|a] (moment|second|sec|minute)
      hold
      do not tell me
    within: |
      (hold|hang) on|hold up|bear with me|be right back|brb
      (wait|just|give me|need|one|hold|hang on|hold on) [just] [for] [a|one|another] [few|quick] (moment*|second|seconds|sec|secs|minute|minutes|min|mo|tick)
      let me [just] (think|remember|try to remember)
      (need|give me) [some|a little|a bit] [more] time
      (need|trying|got|have) to think
      i am [still] thinking
      (can we|can you|please) (pause|wait)
      (just|one|gimme) [a] (sec|second|moment|minute)|wait [for] a (bit|while)|it is coming [to me]
      (thinking|think) (about it|for a (sec|second|moment|minute|bit))|stay on the line|put you on hold|take a (quick|short) break
      (second|moment|minute|sec) to think|let me (get|grab|find) [a|my] (pen|pencil|paper|notebook|notes)
    together: |
      hold|wait|hang on|pause
      second|sec|moment|minute|time & need|give|take|have a|few|couple
      think|thinking & let me|need to|trying to|have to
  goodbye:
    say: goodbye, bye
    alone: |
      [good] bye [bye]|see (you|ya) [later|soon|tomorrow|next time]|cheerio|take care|farewell
      (talk|speak) [to you] (later|soon|tomorrow|next time)|catch you later
      i [have|have got|got|need|must|should|had better|better] [to] (go|run|leave|get going|head out|dash)
      (have|got|need) to (go|run|dash)|i am (leaving|off)
      have a (good|nice|great) (day|one|night|evening)|[i am] signing off|until (next time|tomorrow)|i am out [of here]|peace out
      (talk|speak|see you) [to you] [again] (soon|later|tomorrow|next week|next time|then)|i will (talk to|see|call) you [back] (later|tomorrow|soon|next time)
      [it is] time (to go|for me to go)|i (am going|will) [to] (go|leave|head off) [now]|i [had] better be (going|off)|i should be going
    within: |
      goodbye|bye
      hang* up
      (end|finish|stop) (the|this|our) call
      (done|enough|all|it|stop|finish*|stop here|stop there|leave it there) for (today|now|the day|tonight)
      call it (a day|a night|quits)
      i [really] (have|have got|got|need|must) [to] (go|run|leave|get going) [right] now
      (wrap|finish) [it|this|things] up|let us wrap up|(out of|no more) time (today|now)|log off|sign off
      (continue|pick this up|do this|finish this|carry on|call back|call you back) (tomorrow|later|another time|another day)
      i [really] (have|have got|got|need|must) [to] (go|get back) (to work|to bed)|get off the phone
    doubtful: |
      i am [all] (done|finished)
    together: |
      enough|done|will do|finish*|stop*|end|all|wrap*|quit & today|tonight|for the day
      (have|need|got|must|should|going|time|better) [to] (go|leave|run|head|get going|be going|get off) & i|time & now|sorry|today|soon|actually|bye
      end|finish|drop|leave|off & call
  stop_calling:
    say: stop calling me
    within: |
      (stop|quit|cease|refrain from|no more|no further) (calling|phoning|ringing|calls|phone calls) [me|us|this number]
      (stop|cancel|end|turn off|switch off|disable|deactivate|discontinue|enough) [with] [all] [of] [the|these|my|your|those] [daily|phone|review|automated|future|robot] (calls|callbacks|call backs|reminders|robocalls)
      (stop|cancel|end|turn off|switch off|disable|discontinue) (the|my|this|your) (daily|review|reminder|morning|evening) [review] call|(stop|cancel|turn off) my (call|callback)
      (do not|never) [[you] (ever|dare)] (call|phone|ring) [or (text|message)] [me|us|this number|this phone|my (phone|number)|here] [back|again|anymore|any more]
      (not|never|no longer) (want|wish|need) [to (get|receive|have)] ~ (call from|calls|callbacks|daily call|to be (called|contacted|phoned|rung)|you to (call|contact|phone|ring)|you calling|hear from you)
      (take|remove|delete|get) (me|us|my *|this number) (off|from|out of) ~ (list|lists|system|database|service|program)
      be (removed|taken off) [from] ~ (list|calls|system)|(not|no) [have] [my] permission to (call|contact|phone)
      (remove|delete|erase|lose|forget) (my|this) [phone] number
      unsubscribe|(opt|opting) [me] out
      (revoke|revoking|withdraw|withdrawing|take back|cancel|rescind) [my|the|all|any] (consent|permission)|(not|no longer) (consent|have my (consent|permission))
      (cancel|end|stop|terminate) (my|the|this) subscription
      (never|do not) [ever] contact (me|us|this number)|(stop|quit) (contacting|bothering|harassing|pestering|spamming) [me|us]|not want ~ (call|ring|phone) me|do not call list
      (calls|callbacks) (to|must|should) (stop|end)|(rather|prefer) [that] you (did not|not) (call|ring|phone)|(rather|prefer) not [to] (be called|(get|receive) ~ calls)
    together: |
      stop|quit|no more|not want|cancel|end|enough|turn off|tired of|sick of|fed up|done with|too many|hate|annoy*|get rid of & calls|calling|callbacks|ringing|phoning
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
      (my|the|a) (teacher|instructor) (available|there|around|know)|(someone|somebody|anyone|person|human) [real] (i can|to) (talk|speak) (to|with)
      (in touch|in contact) with (a|my|the) (teacher|human|instructor)|(hold of|through to|for|to) (a|my|the) teacher
    together: |
      teacher|human|instructor|real person|operator & talk|speak|need|want|get|ask|contact|reach|call|tell|message|help|like|can i
  menu:
    say: menu, help
    alone: |
      [some] help [me]|options|instructions|what now|what can (i|we|you) do [here]
    within: |
      menu
      (what|which) [are|is] [my|the|all the] (options|choices|commands|keys|buttons)
      (list|hear|tell me|show me|give me|read) [me] (my|the) (options|choices|commands|keys)
      what (else can (i|we|you)|can you) do
      how (does this [thing] work|do i use this)
      what modes (are there|do you have)
      what do the (keys|buttons|numbers) do
      (what|which) [keys|buttons] (can|could) (i|we) (do|choose|pick|ask|press)|what (options|choices|commands) (do i have|are there)
      how (do i|to) (use|work) (this|you)|what (is|else is) (there|available)|(which|what) (key*|button*|number) do i press
    together: |
      what|which & things|else|activities|modes|commands|options|choices|keys & do|have|there|are|available
  back:
    say: go back, stop
    alone: |
      back|go back|stop [it|this|that]|cancel [it|this|that]|exit|quit|leave|never mind|nevermind
      forget it|[that is] enough [of this|of that]|get me out [of here|of this]
      (do|try) something (else|different)|i do not want this [lesson|one]
    within: |
      (back|return) to (the|my|our) lesson
      back to (what|where) we (were|left off)
      (stop|end|exit|quit|leave|cancel|finish|enough|no more|done with|out of) [of] [the|this] (quiz*|test|review*|role play*|roleplay*|scene|game|mode|lesson|conversation)
      not want to (do|play) this [quiz|anymore|any more]
      not want [to do|to take|to finish] (the|this) (quiz|test|check|review|role play|scene) [anymore|any more]
      (take|bring) me back|back to (learning|before|the previous)|(stop|quit) (quizzing|testing|pretending|playing|reviewing|role playing) [me]
      (done|finished|bored) with (this|that)|had enough of (this|that)|(stop|end|exit|quit|leave) (this|that) now|out of here
    together: |
      back|return|resume & lesson|before|earlier|doing|previous|left off
      stop|quit|end|exit|leave|done|enough|cancel|no more|out of|finish*|tired of|sick of & quiz*|test|role|roleplay*|review*|scene|game|mode
  who_are_you:
    alone: |
      [hello|hi] who (is this|are you|am i (talking|speaking) (to|with))|what are you|are you real
    within: |
      (are you|is this|am i (talking|speaking) (to|with)) [a|an] [real|actual|live] (person|human|robot|bot|machine|computer|recording|ai) [being] [or [a|an] [real] (person|human|robot|bot|machine|computer)]
  lessons:
    alone: |
      lessons|(list|show [me]) [the|your] (lessons|topics)|[go [back] to] [the] previous lesson
      (choose|pick) (a|another) (lesson|topic)
    within: |
      (what|which) (lessons|topics) (are there|do you have)
  lesson:
    say: lesson, teach me
    alone: |
      [a|the|my] lesson|learn [something]
    within: |
      teach me [about] [_]
      (start|begin|do|have|take|want|like|give me|continue|resume|for) [with] (a|the|my|our|todays) lesson
      lesson (on|about) _
      (i want to|like to|let us|can we|can i|could we|help me|love to) (learn|study) [about] [_]
      (get|got) (on with|started with|to) (the|my|a) lesson|(lesson|class) time|show me how to _|(tell me|go through|go over) the words for _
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
      (quiz|quizzes|test me|drill me|test myself|test my knowledge) [me] [(on|about|over|of|with) _]
      (do|take|have|give me|start|want|like|try|for) (a|another) [quick|little|short] (test|exam) [(on|about) _]
      ask me [some|a few] questions [(on|about) _]
      (see|check|test) (what|how much) i (know|remember)
      (test|check) (my|our) (memory|vocab*|knowledge) [(on|of|about) _]|(be|get) (tested|quizzed) [(on|about) _]|(pop|practice|vocab*) (test|quiz)
      (throw|fire|give) [me] (some|a few) questions [(on|about) _]
    with_topic: |
      test
    together: |
      ask me|test & stuff|something|things|words|questions|vocab*|me
  quiz_weak:
    within: |
      (weak*|worst|hardest|difficult|hard|tricky|trouble|problem|toughest|tough) (words|ones|spots|areas|points|vocab*)
      (words|ones|what|things|stuff) [that] i [am|have|tend to] [keep|always|usually|often|still] (worst|do not know|can not remember|miss*|struggl*|forget*|(get*|got) wrong|mess* up|bad at|weak*|[having|have] trouble|find (hard|difficult))
      (on|practice|practise|review|over) my (mistakes|errors|weaknesses)
      my (weakest|weak|mistakes|weaknesses)|(words|ones|things) [that] (give|are giving) me [the most] trouble
      (words|ones|things|what) [that] (are|is) (hard*|difficult) for me|i (need|have) to work on|(words|ones) i (am not|do not) (good|get)
    together: |
      wrong|miss*|struggl*|trouble|mistakes|hardest|worst|bad at|forget*|mess* & quiz|test|practice|practise|work on|ask me|drill|focus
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
      go [back] (over|through) (everything|things|it all|some stuff|what (i|we) ~)|(quick|little|a) (recap|refresh)
      (words|ones|what|stuff) (i|we) [have] already (learn*|know|did|covered|studied)|(practice|practise) (my|some) (words|vocab*)
    together: |
      old|previous|earlier|already|learned|learnt|studied|covered|before & go over|go through|go back|practice|practise|again|refresh|revisit
  role_play:
    say: role play
    alone: |
      [a] (conversation|scene|dialogue)
    within: |
      (role play*|roleplay*|roll play*|role playing) [_]
      (let us|can we|could we) (pretend|act out|act it out|imagine|simulate) [_]
      (practice|practise|have|do|try|play|start|act out) (a|an|some|another) [real|little|short|practice] [life] (conversation|dialog*|scene|scenario|situation) [(at|in|about) _]
      (practice|practise) (conversation*|speaking|talking)|conversation practice
      (real life|real world|everyday|pretend|mock) (conversation|situation|scenario|dialog*)|make believe|play pretend
    with_topic: |
      pretend|scene|scenario|conversation|dialog*|situation|act out|you (be|play)
      (let us|can we|could we|want to|like to|can i|practice|practise|try) (order*|buy*|shop*|book*|check* (in|into)|ask* for|meet* (someone|somebody|people|new people)|visit*|see*|go* (to|shopping)|introduc*|talk* to)
      (let us|can we|could we|want to|like to|can i) (do|try|play|practice|practise)
    together: |
      conversation*|dialog*|scene|scenario|situation & do|try|practice|practise|play|start|have|want|like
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
      not (know|sure) (what|how) to (say|answer|reply|respond) [here|now|next|back]
      (things|something|anything|what) (i|that i) (can|could|should|might) (say|answer)|what (would|do) (you|people) say [here|now|next|back]
      what (is|would be) a good (answer|reply|response|thing to say)|what are [some|my] (replies|responses)|help me (answer|reply|respond)
      how i (can|could|should) (respond|reply|answer)|(give me|need) (an|one) (example|idea)
    together: |
      what|how & i|to & reply|respond|response|responses|replies|say back|say here|say next|say now
      ideas|examples|options|help & say|reply|respond|answer
  more:
    say: more
    alone: |
      [some|any|a few|give me|give me some|tell me] (more|others)|what else|anything else|another
      [have you|do you have|are there|is there] [got] (any|some) (more|others)|got (more|others|anything else)|what other ones|[give me] (a couple|a few|three) more
      something else
    within: |
      (more|other|different) (options|suggestions|ideas|examples|replies|answers|choices|ones|responses)
      what else (can|could) i say
      (anything|something) else i (can|could) say|what else could i (answer|reply)|other things (i can|i could|can i|could i|to) say
    together: |
      else|other|others|more & got|have|there|any
  i_was_right:
    say: I was right
    alone: |
      i (said|did say) (that|it)|i just said (that|it)|that was (right|correct)
      i [literally] [just] said (that|it) [already]
      that is not fair|i said exactly that|i had it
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
      (that|it|mine|my answer) was not wrong|i did not (get|say) (it|that) wrong|(that|it|mine) was [actually] (right|correct)
      i (did|just) (say|get) (it|that) (right|correctly)|i (answered|pronounced) [it|that] (right|correctly)|i said the same [thing]
      you (got|have|heard) (it|that|me) wrong|you made a mistake|give me (credit|the point)|(my answer|that one) should
    together: |
      i|my & said|told you|answer*|got|had|pronounced & right|correct*|same
      (that|it) is what i (said|told you|answered)
      not (wrong|incorrect|fair|a mistake)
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
      (how well|how good) (am i|i am|did i|have i)|where (am i at|do i stand)|how (many|much) (lessons|spanish|english) (have|do) i
      have i (improved|gotten [any] better|got [any] better|made [any] progress)|how (is it|are things) (going|looking) (for me|so far)|(status|progress) update
      how many (did i get|have i got) right|what have i (learned|learnt) so far|how i have been doing
    alone: |
      progress|score
    together: |
      how many & words|lessons & i|we
      am i|have i|i am & any good|better|improv*|well|on track|progress*|far & how|am i|have i
      progress|score|stats|grade|grades|performance & my & how|what|tell|give|show|check|hear|know
  driving:
    say: I'm driving
    within: |
      i am [just|still|currently] (driving|behind the wheel|at the wheel|on the road|in (the|my) (car|truck))
      (can not|do not want to) (press|use|touch|push|reach) [any|the|my] (key*|button*|phone)|hands free|my hands are (full|busy)
      while [i am] driving|i am driving ~
  driving off:
    within: |
      i am (not|no longer) driving [any more|anymore|now]|i (am|have) parked|i [have] stopped driving
  about_me:
    within: |
      ask me [some|a|another|more] question* [about (me|myself|my life)]|ask me [something] about (me|myself|my life)
  story:
    within: |
      (tell|read|give) me (a|another) [short|little] story|(hear|want|like|listen to) (a|another) [short|little] story
    alone: |
      [a|another] story
  goal:
    alone: |
      change my goal
    with_topic: |
      i am (a|an) _|i work (as|in|at|with) _|i (need|want) (it|this|spanish|english) (for|at|in) _
      i am (learning|studying) [it|spanish|english] (for|to) _|my goal is _|it is for _
      i (need|want) [it|this|spanish|english] to (talk|speak) (to|with) _|i am going on _
  too_easy:
    say: too easy
    within: |
      (too|so|really|way) (easy|simple|basic)
      (something|make it|bit|little|go) (harder|more (difficult|challenging|advanced))|challenge me
      i already know (this|these|all|that)|i know (all|these) ~ already|i know all (this|of this|these)
      (need|want|like) [more of] a challenge|not (hard|challenging|difficult) enough|(harder|tougher) (words|questions|ones|stuff)
    alone: |
      harder
    together: |
      easy|simple|basic|boring & this|these|stuff|lesson|words|questions & is|are
  too_hard:
    say: too hard
    within: |
      (too|so|really|very) (hard|difficult|complicated|confusing|advanced|frustrating|tough)
      (something|make it|bit|little|go) (easier|simpler)
      i am [so|really|getting|totally|completely] (frustrated|lost|overwhelmed|confused|struggling)
      i am [so|really|just] (bad|terrible|hopeless|useless|no good|awful) at this
      i (can not do this|will never (get|learn) this)|this is (impossible|hard|frustrating|too much)
      (over|above) my (head|level)|too much for me|i (suck|stink) at|i (keep getting|get) (it|them|everything) [all] wrong
      (easier|simpler) (words|questions|ones|stuff)|i am not (getting|good at) (this|it|any)|i hate this|(is|getting) (confusing|overwhelming|frustrating)
    alone: |
      easier
    together: |
      hard|difficult|tough|confusing|overwhelming & this|these|stuff|lesson|spanish & is|are
      not (get|understand|follow) & any of|anything|a thing|a word
  set_level beginner:
    say: I'm a beginner
    within: |
      beginner*|novice|newbie
      i am [completely|totally|brand] new to
      never (studied|learned|learnt|spoken|taken|done)
      (do not (know|speak) any|know no|know zero) (spanish|english|portuguese|russian)
      i am (just starting|starting out|new (to|at) this)|i (just|only just) started learning|(lowest|easiest|basic|beginning) level
  set_level intermediate:
    within: |
      intermediate [learner|student|speaker]
      i [already] (know|speak) (some|a little|a bit of|the basics) [spanish|english|portuguese|russian]
      (middle|medium|mid) level
      (i am|(spanish|english|it) is) [just|so] [a] [pretty|very|really|quite|bit|little|little bit|kind of] rusty
      i (took|studied|learned|had) [some|a little] (spanish|english) [back] (before|years ago|(in|at) [high] (school|college|university))
  set_level advanced:
    within: |
      advanced [learner|student|speaker]
      i am [pretty|almost|nearly|quite|already|fairly] fluent
      (highest|hardest|expert|top) level|i am an expert
  set_level:
    within: |
      (change|set|adjust|switch|choose) (my|the) (level|difficulty)
  placement:
    say: test my level
    within: |
      (placement|level|assessment|speaking) (test|quiz|check|exam)|placement
      (check|test) my speaking
      (assess|evaluate) my (spanish|english|portuguese|russian)
      (test|check|assess|find|find out|figure out|work out|evaluate|determine|see) (my level|what level i am|what my level is|where i (am|stand|should start))
      (place|assess) me
      test out
      (what|which) level (i should|should i)|test ~ my level|my level (tested|checked|assessed)|(see|find out|check|test) how (good|much spanish) (i am|my|i)
      (test|quiz) to (see|find|check|figure) ~ (level|start)
    doubtful: |
      i am not a [total|complete] beginner
    together: |
      level & test|check|find|figure|assess|work out|determine|not know|not sure|measure
    alone: |
      (skip|jump) ahead
  switch_course:
    say: switch course
    within: |
      (switch|change|swap) [the|my] (course*|language*) [to _]
      (different|another|other) (course|language)
      (switch to|change to|learn|study|teach me) <french|german|italian|japanese|chinese|mandarin|korean|arabic|dutch|hindi|greek>
    with_topic: |
      (switch|change|swap|move|go) [me] [over|back] to
      (learn|study|do|try|teach me|start|take) ~ instead
      learn|study|teach me|course|lessons|(let us|can we|could we|can i|want to|like to) (do|try|start|take)
      how about|what about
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
      (not|wrong) (my|the right) (account|profile)|wrong (person|learner|student|name|profile|account|user)|(log|sign) [me] in as _
      (my|her|his) (wife|husband|son|daughter|brother|sister|friend|partner|mom|dad|roommate|kid) (wants to (try|learn|practice|have a go)|wants a (turn|go)|would like to try)
      (switch|change|different|another) (person|people)|(hand*|pass*|giv*) the phone [over] to _
    with_name: |
      this is _
      (this is|it is|i am) not _
      (it is|i am) _
    together: |
      switch|change|swap|different|another|wrong & account*|profile*|user*|learner*|student*|person
  start_over:
    say: start over
    within: |
      (start|begin) [all|everything|the course] (over|from scratch|from zero|afresh|fresh)
      (start|begin) [over|again] (from|at) the [very] (beginning|start)
      (reset|erase|wipe|delete|clear) [all] [of] (my (progress|account|record|history|data)|everything)
      (restart|reset) (the [whole] course|everything)
      (wipe the slate|clean slate|fresh start|back to square one)|(redo|do) the (whole|entire) (course|thing) (again|over)
      forget everything (i have|about me|we)|(go|take me) back to (the very beginning|lesson one|the first lesson) and start
      (start|begin) again from (scratch|zero)
    doubtful: |
      restart|reset|(start|begin) again|back to the [very] beginning
    together: |
      start*|begin*|restart|redo & scratch|all over|very beginning|from zero|course over|thing over|everything over
      reset|erase|wipe|delete|clear|forget & progress|everything|history|record|account|learned
  talk:
    say: let's just chat
    alone: |
      [free] (chat|talk)|(let us|can we|could we) talk|(talk|chat) (to|with) me|(let us|can we|could we) speak [in] (spanish|english|portuguese|russian)
    within: |
      (can we|could we|shall we|let us|want to|like to|rather) [just] (chat|have a [little|quick] (chat|talk)|talk (for a (bit|while)|freely))
      (can we|could we|shall we|let us|want to|like to) [just] (chat|talk) about _
      (can we|could we|shall we|let us|want to|like to) just talk|(free|open|casual) (talk|chat|conversation)|small talk
      (chat|talk) [with me|to me] in (spanish|portuguese|russian)
  sounds:
    say: pronunciation practice
    alone: |
      pronunciation|[the] sounds
    within: |
      (pronunciation|accent|sound) (practice|drill*|exercise*|training|lesson|work)|minimal pairs
      (practice|practise|practicing|work on|improve|check|test|train|fix|help [me] with) [my|the|some] (pronunciation|accent|sounds)
      how is my (pronunciation|accent)
  coach:
    alone: |
      [the|a] coach|coaching
    within: |
      coach me|live coach*|coach* mode|(start|turn on|switch on|use|want|open) (the|a) coach
      (listen|listen in) (to|on) (my|our|this) conversation|help me (in|during) (my|a|this) [real|live] conversation
  voiceprint:
    within: |
      (remember|learn|save|enrol|enroll|register|recognize|recognise) my voice|(know|recognize|recognise) me by my voice
      [set up|make|create|record|add] [a|my] (voiceprint|voice print|voice id)
  forget_voice:
    within: |
      (forget|delete|erase|remove|wipe) my (voice|voiceprint|voice print|voice id)
      (stop (recognizing|recognising|remembering|using)|do not (remember|keep|store|save)) my (voice|voiceprint|voice print)
  notes:
    alone: |
      (my|the) (note|notes)
    within: |
      (read|hear|play|tell|give) [me] (my|the) [teacher's|new] (note|notes)
      (any|the|my) (note|notes|message|messages) from (my|the) teacher
  sign_in_code:
    alone: |
      [a|my] code|(sign|log) [me] in
    within: |
      (sign in|signin|log in|login|access|web|website|browser|app) code
      (give|send|text|tell|read|get|need|want) [me] (a|my) code
      code (for|to) [the] (website|web|site|app|browser|page|sign in|log in)
      (sign|log) [me] (in|into|on) [to|on] [the|my] (website|web|site|app|browser|page|computer)
  pin:
    alone: |
      [a|my] (pin|passcode)
    within: |
      (set|set up|add|choose|change|create|want|need|new) [a|my|the] [new] (pin|passcode) [number|code]
  pin off:
    within: |
      (remove|delete|turn off|get rid of|no more|stop asking for) [my|the|a] (pin|passcode) [number|code]
  texts on:
    alone: |
      texts|text me|text messages
    within: |
      (text|sms) me (the|my|todays|these|a) (words|summary|recap)|text me after (each|every|the|our) (call*|lesson*)
      (send me|turn on|start|switch on|want|like) [the|a] (text|texts|text message*|sms)|(send|sending) me the words|start texting me
  texts off:
    within: |
      (stop|quit|no more|turn off|switch off|cancel|disable) [sending] [me] [the|these|those|your|my] (texts|texting|text messages|sms) [me]
      (do not|never) (text me|send me [any] [more] (texts|text messages))|(do not want|no) [any] [more] (texts|text messages)
  calls:
    alone: |
      [my] (calls|callbacks)
    within: |
      (when|what time) (will|do|are) you [going to] (call|ring|phone|calling) [me]|when is (my|the|our) next call
      (call|callback) (settings|options|schedule)
  daily_call:
    within: |
      (call|ring|phone) me (every (day|morning|afternoon|evening|night)|each (day|morning|evening)|daily|in the (mornings|afternoons|evenings)) [_]
      (call|ring|phone) me <(at|around) ~> (every day|each day|daily|instead|from now on)
      (set up|start|want|like|get|have|for) [a|the|my] (daily|review|reminder) [review] (call|calls|reminder*) [_]
      (change|move|switch|set|reschedule) [the time of] (my|the|our) [daily|review] (call|calls|callback|callbacks) [time] [(to|for) _]
      change (the time|what time|when) you (call|ring) [me]|(call|ring) [me] at (a different|another) time
    alone: |
      [a] daily (call|calls)|change (the|my) time [to _]
  call_later:
    within: |
      (call|ring|phone|try) me [back|again] <(in|at|around|after|later|tomorrow|tonight|this) [*] [*] [*] [*] [*] [*]>
      (call|ring|phone) me back|give me a (call|ring) [back] <(in|at|later|tomorrow|tonight) [*] [*] [*] [*]>
      (can|could) you (call|ring|try) (back|again) [_]
    alone: |
      (call|ring|try) (back|again) <(in|at) * [*] [*] [*]>
  weekends off:
    within: |
      (skip|no|not [on|at]|except [on|at]) [the] (weekend*|saturdays (and|or) sundays)|weekdays only|only [call me] [on] (weekdays|monday (to|through) friday)
      (do not|never|stop|no|no more|not want) [you to] (call*|ring*|phon*) [me] (on|at|over|during) [the] (weekend*|saturday* (and|or) sunday*)
      (stop|no|no more|cancel|turn off) [the] weekend calls
  weekends on:
    within: |
      (call|ring|phone) [me] (on|at) [the] weekend* [too|as well|again]|weekends (too|as well)|include [the] weekends
  pause_calls:
    within: |
      (pause|suspend|hold) [the|my|your|these] [daily|review] (calls|callbacks|reminders) [_]
      (stop|no|no more|do not) (call|calls|calling|ring|ringing) [me] <(for (a|an|one|two|three|four|five|six|ten|the next|1|2|3|4|5|10) [*] [*] (day*|week*|month*|while|fortnight)|this week|until [next] *|today|tomorrow)>
      (break|rest) from [the|your] calls [_]
  limit_calls:
    within: |
      (you|your calls|the calls) (call|ring|are calling|come|are) [me] too (early|late)|only (call|ring|phone) [me] (before|after|between) _
  resume_calls:
    within: |
      (resume|restart|unpause) [the|my|your] [daily|review] (calls|callbacks|reminders|calling [me])
      (start calling me|start (the|my) calls) again|turn (the|my) calls back on
  time_zone:
    alone: |
      [my] (time zone|timezone)
    within: |
      (change|set|update|fix|wrong|different|another) [my|the] (time zone|timezone)|(time zone|timezone) is wrong
  meaning_of_that:
    say: what does that mean
    alone: |
      meaning|translate|translation|in english|what is (that|this)|which means
      what is the (meaning|translation)|which is|meaning what|(can|could) you (speak|talk) [in] english
    within: |
      what (does|did|do|is) (that|this|it|those|these|they) [last] [word|words|one|phrase|sentence|bit|part] [even|actually] mean
      [not (know|sure|understand|get|remember)|remind me] what (that|this|it) [word|one] means
      what do you mean|what is (that|it) supposed to mean
      what (is|was) (that|this|it) in english
      (translate|translation of|meaning of) (that|this|it|what you [just] said)
      say (that|it|this) in english
      (that|it|this) means what|what (is|was) the english [for (that|it)]|(in english|english) (please|translation)|(give|tell) me the (meaning|translation|english)
      what (does|did) (that|it|this) translate (to|as)|what (are|were) you saying in english|what did you [just] (say|ask) in english
      what does [all] [of] (that|this) mean
  meaning_of:
    within: |
      what (does|do|did|is) _ (mean|means|stand for)
      [remind me|not (know|sure|understand|get|remember)] what _ means
      (meaning|definition) of _
      what (is|was|are) _ in english
      (define|translate) _
      what do you mean by _
      _ means what
      what (does|did) _ translate (to|as)|(english|english word|translation) for _|translation of _
    with_word: |
      what (is|are|was) _
      _ what (does|is) (that|it|this) [mean]
  how_to_say:
    within: |
      how (do|would|can|could|should|does|did) (you|i|we|one|they|people) say _
      how to say _|how (you|i) [would] say _
      (what is|what was|is there|tell me|give me|know|need|forgot) (the|a) [spanish|portuguese|russian] (word|phrase|term|translation) for _
      (what is|tell me) [the] (spanish|portuguese|russian) for _
      (what|how) (is|are|would be|about) _ in (spanish|portuguese|russian)
      translate _ (to|into) (spanish|portuguese|russian)
      how is _ said|what (do|would) (i|you) say for _|(is there|what is) a way to say _|(spanish|portuguese|russian) (word|phrase) for _
      what (is|are) _ called|teach me (how to say|the word for) _|not (know|remember) (how to say|the word for) _
      what would _ be in (spanish|portuguese|russian)
    alone: |
      what do (you|they) call <[a|an|the] * [*]> [in spanish|in portuguese|in russian]
  question:
    within: |
      why|how come|difference|versus|explain|tell me about|question about
      (when|how) (do|does|should|would) ~ (use|work|pronounce|spell)|when to (use|say)|when ~ say
      what is (with|up with|the deal with)
    doubtful: |
      confus*|unsure|not (sure|get|understand|know)|wonder*|curious|can not|trouble|struggl*
      (when|how|where|which) (to|do|does|is|should|one)|mix* ~ up|mixing|or|sound*|same|any tips
      teach me|learn
    alone: |
      (what|when|how|which|where|who|is|are|do|does|can|should|would|could|was|did|will|must|am) _
