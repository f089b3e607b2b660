# What a learner asks in the middle of an exercise. Model-written.
intents:
  repeat:
    say: repeat, say that again
    alone: |
      again|once more|pardon [me]|what|huh|come again|sorry|excuse me|say what|one more time
      what was (that|it) [again]
      [i] do not (understand|get it|follow) [that|you|it]
    within: |
      repeat*|pardon
      missed (that|it|what|the)
      (you|line|it) [are|is|were|was] (broke|breaking|cut|cutting) (up|out|off)
      (say*|play*|read*|hear|ask*|tell me|run|have|get|go over|try|do|give me|listen) ~ (again|once more|one more time|another time)
      (did|could|can|do) not [quite|really] (catch|hear|make out|make that out)
      did not [quite|really] (understand|get|follow)
      what (did you|were you|you) [just] (say|said|saying|ask)
      what (was|is) the (question|word|phrase|last ~) [again]
    examples: |
      Sorry, I didn't catch that
      Could you say that one more time?
      What was that you said?
      The line broke up and I lost you
      A siren just went past and I couldn't hear
      My kids were yelling, what did you ask?
      I zoned out for a second, what was it?
      Play the word back for me
      I wasn't listening, sorry
      What are you asking me?
      It's noisy here, I missed the last part
      Let me hear it once more
      That came through all garbled
      Which word was it again?
      Hit me with that again
      Go over that question again
      You cut out there
      A plane flew over, say it again
      Someone was talking and I missed it
      I couldn't hear over the dishwasher
      Huh, what was that one?
      Sorry, my phone slipped, what'd you say?
      I didn't quite get that
      Say what now?
      There was a loud bang, what did you say?
      One more time for me?
      Could you read it out again?
  slower:
    say: slower, slow down
    alone: |
      slow|not so quick|how (do i|do you|to) pronounce (that|it|this) [word]|how is (that|it) pronounced
    within: |
      slower|slowly|slow [it|that|things] [right|way] down
      (lower|reduce|drop|decrease) (the|your) (speed|pace)|less (fast|quickly)|(slow|half) (speed|pace|mode)
      (too|so|very|really|bit|little|pretty|quite|kind of) (fast|quick|quickly|rapidly)
      not [go|talk|speak|say it] (so|as|that) (fast|quick|quickly)
    examples: |
      You're talking too fast
      Could you take it a bit more slowly?
      That went by way too quickly
      I can't keep up with you
      Ease off the pace a little
      Whoa, not so fast
      Say it nice and slow for me
      It's all a blur at that speed
      Take it down a notch, I'm only a beginner
      You're rattling these off like an auctioneer
      Slow it down, I can't make out the sounds
      That was so quick I got none of it
      Easy there, you're racing ahead
      Too speedy for me
      Could you talk a little less quickly?
      Hold your horses, that's too fast
      That was really fast
      You speak too quickly for me to follow
  faster:
    say: faster, normal speed
    within: |
      faster|quicker|speed [it|things|back] up|more quickly|pick up the pace
      (normal|regular|full|usual|natural|ordinary) (speed|pace)
      (too|so|very|really|bit|little|quite|kind of|pretty) (slow|slowly)
      (not ~|no need to|stop) (speak*|talk*|go*) [so|that|as] (slow|slowly)
      not (need|have) to (go|speak|talk|say it) [so|that|as] (slow|slowly)|no need to slow down
    examples: |
      You can speed up a bit
      This is too slow for me
      Talk at a normal speed
      Let's pick up the pace
      You don't need to drag the words out
      Say it the way a native would, at full speed
      Can we move a little quicker?
      It's dragging, hurry it along
      No need to go so slowly any more
  hint:
    say: hint, give me a hint
    alone: |
      [i am] stuck [on this one|here]
    within: |
      hint*|nudge
      [a|another|little|small] clue*
    examples: |
      Can I have a clue?
      What letter does it start with?
      It's on the tip of my tongue
      Give me a nudge
      Help me out with this one
      Start me off
      Just give me the first sound
      I'm stuck, a little help?
      Jog my memory
      Does it begin with an M?
      Throw me a bone here
      Point me in the right direction without telling me
      Can you give me some choices?
      Give me a little something to go on
      What's it sound like?
      I need a tiny bit of help
      What's the first letter of the answer?
      Get me going with the first syllable
  dont_know:
    say: I don't know, no idea
    alone: |
      [i] [really|honestly|just|still] do not [really] know [it|that|this] [one|word] [yet]
      [i am] not [really|too] sure
    within: |
      (do not know|not sure [of|about]) (the|this|that) (answer|word|one)
      (no|not [got|have] (a|any|the)) [faintest|slightest|foggiest] (idea|clue)
      (can|do) not [seem to] (remember|recall|think of)
      i [have] [totally|completely] (forgot|forgotten|forget)
      (tell|give) me the answer
    examples: |
      I have no clue
      I can't remember that one
      My mind's gone blank
      Just tell me the answer
      I've completely forgotten it
      You've got me there
      Nothing's coming to me
      I give up, what is it?
      I don't think I ever learned that one
      It's slipped my mind
      I'm drawing a blank
      I couldn't tell you
      I knew it a minute ago and now it's gone
      Not a clue, sorry
      It's gone, I can't think of it
      You'll have to tell me
      Oh no, I forgot it
      I've got nothing for that one
      Never mind, I give up on this one
  skip:
    say: skip, next one
    alone: |
      [i] [will] pass [on] [this|that] [one]
      [the] next [one]
    within: |
      skip*
      (leave|forget|drop|ditch) (this|that) (one|word|question)|(go|on|onto|jump) [on] to the next|(do|try) another [one]
      (next|another|different) (word|question|phrase|item)
      move on|moving on|move along|move past
    examples: |
      Let's skip this one
      Can we move on to the next word?
      I'll pass on this one
      Give me a different word
      I don't want to do this one
      Leave that one for later
      Forget this word, what's next?
      Ask me another one
      I'll never need this word, move along
      Can we come back to this one later?
      Enough of this word, next please
      I'd rather not do this word
      Let's leave this one out
      On to the next, please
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
    within: |
      wait no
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
      i am [still] thinking
      (just|one|gimme) [a] (sec|second|moment|minute)|wait [for] a (bit|while)|it is coming [to me]
      (thinking|think) (about it|for a (sec|second|moment|minute|bit))|stay on the line|put you on hold|take a (quick|short) break
    examples: |
      Hold on a second
      Give me a moment to think
      Hang on, someone's at the door
      One minute, I'm parking
      Let me grab a pen
      Bear with me, I've got another call coming in
      Wait, the baby's crying
      Don't tell me, I know this one
      Just a sec, I'm paying at the register
      Let me write that down
      I'll be right back
      Hold that thought, I need to check the stove
      Can we pause for a bit?
      Let me pull over first
      It's coming to me
      Let me put you on speaker
      Hang on, I'm changing lanes
      One sec, the kettle's boiling
      Just a moment, my boss is here
      Wait while I find my glasses
      Give me a sec to cross the street
      Hold on, I dropped the phone
      Just a tick, the phone's ringing
      Hang on, I have to let the dog out
      One moment, I'm at a drive-through
      Let me think about this
      Can I have a minute to think?
  what_can_i_say:
    say: what can I say
    within: |
      what (can|could|should|do|would|shall|might) i (say|answer|reply|respond|tell (him|her|them))
      what (am i|i am) (supposed|meant) to (say|answer)
      suggest*
      how i (can|could|should) (respond|reply|answer)|(give me|need) (an|one) (example|idea)
    examples: |
      What could I say here?
      How should I answer that?
      Give me some ideas for a reply
      I don't know how to respond
      What would be a good answer?
      What do people usually say back?
      Suggest something I could say
      What are some things I could answer?
  more:
    say: more
    alone: |
      [some|any|a few|give me|give me some|tell me] (more|others)|what else|anything else|another
    within: |
      (more|other|different) (options|suggestions|ideas|examples|replies|answers|choices|ones|responses)
    examples: |
      Do you have any others?
      Give me a few more options
      What else could I say?
      Any other suggestions?
  i_was_right:
    say: I was right
    alone: |
      i (said|did say) (that|it)|i just said (that|it)|that was (right|correct)
    within: |
      i was (right|correct)
      (is|was) [exactly|just|literally] what i [just] said
      you (misheard|misunderstood|heard [me] wrong|did not hear me (right|correctly|properly))
    examples: |
      But that's what I said
      I got that one right
      You heard me wrong
      That should have counted
      I said it correctly
      Hey, I said exactly the same thing
      You marked me wrong and I wasn't
      That's not fair, my answer was fine
      I'm sure I had it
      How is that different from what I said?
      I did say that, you just didn't pick it up
      That's literally what I told you
      I think I had it correct
      No, I said it right the first time
  too_easy:
    say: too easy
    within: |
      (too|so|really|way) (easy|simple|basic)
      (something|make it|bit|little|go) (harder|more (difficult|challenging|advanced))|challenge me
    alone: |
      harder
    examples: |
      This is too easy for me
      I know all of these already
      Give me something harder
      I need more of a challenge
      This is baby stuff
      I learned these words years ago
      Can we do more advanced material?
      These are way too basic
      I'm past this level
      These are a piece of cake
      I did all this in school, give me something tougher
      Can you make it harder?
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
    examples: |
      This is too hard
      Can we do something easier?
      This is over my head
      These words are too difficult for me
      It's too much at once
      Make it simpler, please
      I'm overwhelmed by all these new words
      This level is too advanced for me
      Can you make it easier?
      This stuff is way beyond me
  meaning_of_that:
    say: what does that mean
    alone: |
      meaning|translate|translation|in english|what is (that|this)|which means
    within: |
      what (does|did|do|is) (that|this|it|those|these|they) [last] [word|words|one|phrase|sentence|bit|part] [even|actually] mean
      [not (know|sure|understand|get|remember)|remind me] what (that|this|it) [word|one] means
      what do you mean|what is (that|it) supposed to mean
      what (is|was) (that|this|it) in english
      (translate|translation of|meaning of) (that|this|it|what you [just] said)
      (that|it|this) means what|what (is|was) the english [for (that|it)]|(in english|english) (please|translation)|(give|tell) me the (meaning|translation|english)
      what (does|did) (that|it|this) translate (to|as)|what (are|were) you saying in english|what did you [just] (say|ask) in english
      what does [all] [of] (that|this) mean
    examples: |
      What does that mean?
      What's that in English?
      Can you translate that for me?
      I don't know what that word means
      What did I just say?
      Remind me what it means
      I can say it but I have no idea what it means
      What am I actually saying?
      And that means what, exactly?
      Say it in English, please
      What was the English for that?
      Sorry, meaning?
      I forgot what that one means
  meaning_of:
    within: |
      what (does|do|did|is) _ (mean|means|stand for)
      [remind me|not (know|sure|understand|get|remember)] what _ means
      (meaning|definition) of _
      what (is|was|are) _ in english
      (define|translate) _
      what do you mean by _
      _ means what
      what (does|did) _ translate (to|as)|(the english|english word|translation) for _|translation of _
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
    examples: |
      Why does the verb change like that?
      When do I use one and when the other?
      What's the difference between those two words?
      Is that formal or informal?
      Do they say it that way in Argentina?
      Would it be rude to say that to my boss?
      Is there a rule for that?
      I don't understand how the past tense works
      Where does that word come from?
      Can you explain the subjunctive?
      Is that slang?
      Do people really say that?
      How come there are two words for the same thing?
      Is it the same in Spain and in Mexico?
      I always mix up por and para
      Does the word order matter?
      Why is there an accent on it?
      Is there another way to say it?
      How do you roll your Rs?
      Can I leave out the pronoun?
      Is that word masculine?
      What's the best way to memorize vocabulary?
      How long does it take to become fluent?
      What do people eat in Peru?
      Do you tip in Mexico?
      Which shows should I watch to practice?
      I was wondering why nouns have genders
      Is that used in Colombia too?
      Is it okay to say that to an older person?
      Why isn't it the other way round?
      Do I need the little word in front?
      Are those two interchangeable?
      How do I know which ending to use?
      Is Spanish harder than French?
      What's the capital of Bolivia?
      Is it bad manners to use the first name?
      Do Cubans say it differently?
      Why do they talk so fast in Spain?
      What's a reflexive verb for?
  question class:
    examples: |
      When is our next test?
      What's the homework for this week?
      Does this count toward my grade?
      What room is the class in?
      Will this be on the final?
      Is school closed for the holiday?
      Which chapter are we supposed to read?
      How much does the course cost?
      Do I get a certificate at the end?
      When is the assignment due?
      How many minutes do I have to practice each week?
      Can my friend sign up too?
      Do I need to bring a workbook?
      What time does class start?
      Does my teacher hear these calls?
      Is there a quiz on Friday?
      Where do I hand in my essay?
      Which dictionary do you recommend?
      Can I make up the class I missed?
      Who is teaching next semester?
      When are office hours?
      What grade do I have in the class?
      When does the semester end?
      Are we meeting on Thursday?
      Is there extra credit?
      How is this graded?
      Is the test oral or written?
