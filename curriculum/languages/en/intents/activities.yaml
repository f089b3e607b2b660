# Choosing what to do. Model-written.
intents:
  menu:
    say: menu, help
    alone: |
      [some] help [me]|options|instructions|what now|what can (i|we|you) do [here]
    within: |
      menu
      (what|which) [are|is] [my|the|all the] (options|choices|commands|keys|buttons)
      what (else can (i|we|you)|can you) do
    examples: |
      What else can we do?
      What are my options?
      How does this thing work?
      What can I ask you to do?
      Which buttons do I press?
      I don't know how to use this
      Take me to the main menu
      What kinds of activities do you have?
      I don't get what I'm meant to be doing here
      What are the commands?
      Can we do something different?
      I'm confused, what do I do now?
      What am I supposed to be doing?
      Help, I don't know how this goes
  back:
    say: go back, stop
    alone: |
      back|go back|stop [it|this|that]|cancel [it|this|that]|exit|quit|leave|never mind|nevermind
      forget it|[that is] enough [of this|of that]|get me out [of here|of this]
    within: |
      (back|return) to (the|my|our) lesson
      (stop|end|exit|quit|leave|cancel|finish|enough|no more|done with|out of) [of] [the|this] (quiz*|test|review*|role play*|roleplay*|scene|game|mode|lesson|conversation)
      not want [to do|to take|to finish] (the|this) (quiz|test|check|review|role play|scene) [anymore|any more]
    examples: |
      Let's stop this quiz
      Take me back to the lesson
      I've had enough of this role play
      Get me out of this
      Can we go back to what we were doing before?
      I don't want to play this any more
      Never mind, cancel that
      Stop testing me
      I'm done with this exercise
      Let's end this scene
      Can we quit the conversation now?
  lessons:
    alone: |
      lessons|(list|show [me]) [the|your] (lessons|topics)|[go [back] to] [the] previous lesson
    within: |
      (what|which) (lessons|topics) (are there|do you have)
    examples: |
      What lessons do you have?
      Which topics can I choose from?
      Read me the list of lessons
      What subjects do you cover?
      Let me pick a topic
      What else is there to learn?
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
    examples: |
      Teach me some words about food
      I'd like to learn the numbers
      Can we work on the days of the week?
      Let's get on with the lesson
      I want vocabulary for traveling
      Could we cover colors today?
      Do you have anything on the family?
      I need some medical words
      Let's switch to the weather
      Can we study directions instead?
  next_lesson:
    say: next lesson
    within: |
      (next|new|another|different|following) (lesson|topic|unit|chapter)
      (teach me|learn) (something new|[some] new words)
      skip (this|the) [whole] (lesson|topic)
    examples: |
      Let's go on to the next lesson
      Teach me something new
      I want some new words
      Can we change the topic?
      Skip this whole lesson
      I'm ready for the next unit
      I'm tired of this topic, give me another
  quiz:
    say: quiz me
    alone: |
      [a] test
    within: |
      (quiz|quizzes|test me|drill me|test myself|test my knowledge) [me] [(on|about|over|of|with) _]
      (do|take|have|give me|start|want|like|try|for) (a|another) [quick|little|short] (test|exam) [(on|about) _]
      ask me [some|a few] questions [(on|about) _]
      (test|check) (my|our) (memory|vocab*|knowledge) [(on|of|about) _]|(be|get) (tested|quizzed) [(on|about) _]|(pop|practice|vocab*) (test|quiz)
      (throw|fire|give) [me] (some|a few) questions [(on|about) _]
    with_topic: |
      test
    examples: |
      Can you quiz me?
      Test me on these words
      I'd like a little test
      Ask me some questions to see what stuck
      Let's see how much I remember
      Give me a pop quiz on the numbers
      Drill me on the food words
      Check if I really know my vocabulary
      Put me to the test
      See if I remember these
      Give me a quick test
  quiz_weak:
    within: |
      (weak*|worst|hardest|difficult|hard|tricky|trouble|problem|toughest|tough) (words|ones|spots|areas|points|vocab*)
      (words|ones|what|things|stuff) [that] i [am|have|tend to] [keep|always|usually|often|still] (worst|do not know|can not remember|miss*|struggl*|forget*|(get*|got) wrong|mess* up|bad at|weak*|[having|have] trouble|find (hard|difficult))
    examples: |
      Let's work on the ones I keep getting wrong
      Quiz me on my weakest words
      Can we practice my mistakes?
      Focus on the words I struggle with
      Give me the ones I always forget
      Go over the ones I missed
  quiz_yesterday:
    within: |
      (yesterdays|last times) (words|lesson|vocab*|stuff|material|ones)
      (words|ones|vocab*|stuff) from (yesterday|last time|[the|my|our] last (call|lesson))
      (quiz|test|review|ask|go over) [me] ~ [(what|words) (we|i) ~] (yesterday*|last time)
    examples: |
      Quiz me on yesterday's words
      Can we go over what we did last time?
      Ask me the words from our last call
      Let's see if I remember yesterday's lesson
  quiz_by_keys:
    within: |
      (quiz|test) [me] ~ (by|with|using|on) [the|my] (keys|keypad|buttons)
      multiple choice|keypad quiz
    examples: |
      Can I answer with the keypad?
      Give me a multiple choice quiz
      I can't talk out loud, can I press buttons instead?
  review:
    say: review
    alone: |
      practice|practise|recap
    within: |
      review*|revise|revision|refresher|refresh my memory|flashcards|flash cards|brush up
      (go [back] over|practice|practise|revisit) (my|the|some|old|what) [old|previous|earlier] (words|vocab*|stuff|(i|we) [have] [already] (learn*|did|covered|studied|know))
      (words|what|anything) [that] [is|are] due|due words
    examples: |
      Can we review?
      Let's go over the old words
      I'd like to brush up on what I've learned
      I need a refresher
      Is anything due for review?
      No new words, just practice what I already have
      Let's revisit the earlier stuff
  role_play:
    say: role play
    alone: |
      [a] (conversation|scene|dialogue)
    within: |
      (role play*|roleplay*|roll play*|role playing) [_]
      (let us|can we|could we) (pretend|act out|act it out|imagine|simulate) [_]
      (practice|practise|have|do|try|play|start|act out) (a|an|some|another) [real|little|short|practice] [life] (conversation|dialog*|scene|scenario|situation) [(at|in|about) _]
    with_topic: |
      pretend|scene|scenario|conversation|dialog*|situation|act out|you (be|play)
      (let us|can we|could we|want to|like to|can i|practice|practise|try) (order*|buy*|shop*|book*|check* (in|into)|ask* for|meet* (someone|somebody|people|new people)|visit*|see*|go* (to|shopping)|introduc*|talk* to)
      (let us|can we|could we|want to|like to|can i) (do|try|play|practice|practise)
    examples: |
      Can we do a role play?
      Let's act out ordering in a restaurant
      Pretend you're a waiter and I'm the customer
      I want to practice a real-life situation
      I'd like to rehearse a job interview
      Can we practice going to the pharmacy?
      You be the clerk and I'll buy a ticket
      Let's try a dialogue
      Make believe I'm at the airport
      I have a doctor's visit coming up and want to rehearse it
      Can we practice buying something at a market?
      Let's say I'm at the doctor's
      Play a taxi driver for me
      Let's do the scene at the bank
  progress:
    say: how am I doing
    within: |
      how (am i|i am|have i been) (doing|getting on|progressing|coming along)|how did i do
      my (progress|score|stats|statistics|results|streak)|progress report
    alone: |
      progress|score
    examples: |
      How am I doing so far?
      Have I improved at all?
      How many words have I learned altogether?
      What's my score?
      What level am I at?
      Am I making progress?
      Give me my stats
      How many did I get right?
      Do you think I'm any good at this?
      How long is my streak?
      Am I doing all right?
      How far have I come?
      What's my total word count?
      How many words do I know by now?
  driving:
    say: I'm driving
    within: |
      i am [just|still|currently] (driving|behind the wheel|at the wheel|on the road|in (the|my) (car|truck))
      (can not|do not want to) (press|use|touch|push|reach) [any|the|my] (key*|button*|phone)|hands free|my hands are (full|busy)
      while [i am] driving|i am driving ~
    examples: |
      I'm behind the wheel
      I'm in the car, so I can't press anything
      I can't touch the phone, my hands are full
      I'm on the freeway right now
      Keep it hands free, I'm on the road
  driving off:
    within: |
      i am (not|no longer) driving [any more|anymore|now]|i (am|have) parked|i [have] stopped driving
    examples: |
      I've parked now
      I'm not driving any more
      I'm out of the car, I can use the keys
  about_me:
    within: |
      ask me [some|a|another|more] question* [about (me|myself|my life)]|ask me [something] about (me|myself|my life)
    examples: |
      Ask me something about myself
      Ask me questions about my life
      Ask me about my family in Spanish
  story:
    within: |
      (tell|read|give) me (a|another) [short|little] story|(hear|want|like|listen to) (a|another) [short|little] story
    alone: |
      [a|another] story
    examples: |
      Tell me a story
      Can I hear a short story?
      Read me a little tale in Spanish
  goal:
    alone: |
      change my goal
    with_topic: |
      i am (a|an) _|i work (as|in|at|with) _|i (need|want) (it|this|spanish|english) (for|at|in) _
      i am (learning|studying) [it|spanish|english] (for|to) _|my goal is _|it is for _
      i (need|want) [it|this|spanish|english] to (talk|speak) (to|with) _|i am going on _
  set_level beginner:
    say: I'm a beginner
    within: |
      beginner*|novice|newbie
      i am [completely|totally|brand] new to
      never (studied|learned|learnt|spoken|taken|done)
    examples: |
      I'm a complete beginner
      I've never studied Spanish before
      I don't know a single word of Spanish
      Start me at the lowest level
  set_level intermediate:
    within: |
      intermediate [learner|student|speaker]
      (i am|(spanish|english|it) is) [just|so] [a] [pretty|very|really|quite|bit|little|little bit|kind of] rusty
      i (took|studied|learned|had) [some|a little] (spanish|english) [back] (before|years ago|(in|at) [high] (school|college|university))
    examples: |
      I took Spanish in high school but I'm rusty
      I already speak some Spanish
      I'd say I'm intermediate
      I know the basics
  set_level advanced:
    within: |
      advanced [learner|student|speaker]
    examples: |
      I'm nearly fluent
      Put me at the advanced level
  set_level:
    within: |
      (change|set|adjust|switch|choose) (my|the) (level|difficulty)
  placement:
    say: test my level
    within: |
      (placement|level|assessment|speaking) (test|quiz|check|exam)|placement
      (test|check|assess|find|find out|figure out|work out|evaluate|determine|see) (my level|what level i am|what my level is|where i (am|stand|should start))
    doubtful: |
      i am not a [total|complete] beginner
    alone: |
      (skip|jump) ahead
    examples: |
      Can you find out what level I am?
      Give me a placement test
      Assess my Spanish
      I'm not sure where I should start, can you check?
      Can I test out of the beginner lessons?
  switch_course:
    say: switch course
    within: |
      (switch|change|swap) [the|my] (course*|language*) [to _]
      (switch to|change to|learn|study|teach me) <french|german|italian|japanese|chinese|mandarin|korean|arabic|dutch|hindi|greek>
    with_topic: |
      (switch|change|swap|move|go) [me] [over|back] to
      (learn|study|do|try|teach me|start|take) ~ instead
      learn|study|teach me|course|lessons|(let us|can we|could we|can i|want to|like to) (do|try|start|take)
      how about|what about
    examples: |
      I want to learn a different language
      Can we switch to Portuguese?
      Do you teach French too?
      I'd rather study Russian instead
  talk:
    say: let's just chat
    alone: |
      [free] (chat|talk)|(let us|can we|could we) talk|(talk|chat) (to|with) me|(let us|can we|could we) speak [in] (spanish|english|portuguese|russian)
    within: |
      (can we|could we|shall we|let us|want to|like to|rather) [just] (chat|have a [little|quick] (chat|talk)|talk (for a (bit|while)|freely))
      (can we|could we|shall we|let us|want to|like to) [just] (chat|talk) about _
    examples: |
      Can we just chat for a while?
      I'd like to have a free conversation
      Let's just talk in Spanish about anything
      No drills, let's just have a chat
  sounds:
    say: pronunciation practice
    alone: |
      pronunciation|[the] sounds
    within: |
      (pronunciation|accent|sound) (practice|drill*|exercise*|training|lesson|work)|minimal pairs
      (practice|practise|practicing|work on|improve|check|test|train|fix|help [me] with) [my|the|some] (pronunciation|accent|sounds)
    examples: |
      I want to work on my pronunciation
      Can you help me with my accent?
      Let's practice the sounds that I find hard
      Help me sound less like a gringo
      Can we drill the rolled R?
  coach:
    alone: |
      [the|a] coach|coaching
    within: |
      coach me|live coach*|coach* mode|(start|turn on|switch on|use|want|open) (the|a) coach
    examples: |
      Listen in on my conversation and help me
      Can you coach me while I talk to someone?
      I'm about to speak with a customer, feed me lines
