# What learners ask of the lesson, and small talk. Model-written.
intents:
  spell:
    say: spell it
    within: |
      spell _
      how is _ (spelled|spelt|written)
    examples: |
      How is that word spelled?
      Could you spell that one out for me?
      What letters are in that word?
      I'd like to write that down, letter by letter
      How would I write that?
      Is that with a B or a V?
      Does that have an accent mark?
      Give me the spelling
      How do you write that?
      Can you give it to me letter by letter?
      Does it have one L or two?
      Is there an H at the start?
      Is that a C or an S?
      I want to jot it down, what are the letters?
      What does it look like written down?
      Is it all one word?
      Spell that for me, would you?
      What's the spelling on that?
      Two Rs in that or just one?
      Does it start with a silent letter?
      I'm taking notes, how's it written?
      Does that end in an O or an A?
  in_parts:
    alone: |
      [say it] in (parts|pieces)
    within: |
      break (it|that) (down|up)
      word by word|one word at a time|syllable by syllable
    examples: |
      Can you say it in parts?
      That's too long, give it to me a piece at a time
      Split that up for me
      Could we take it in smaller chunks?
      Sound it out for me
      One syllable at a time, please
      I can't hold the whole sentence in my head
      Do it bit by bit
      Can you chop it into pieces?
      One bit at a time, please
      That's too much to remember in one go
      Give me the first half and then the second
      Can we go through it syllable by syllable?
      Take that phrase apart for me
      Say each word separately
      Could you split it into chunks?
      Could you do it in smaller bits?
      That's a lot, break it into halves
      Feed it to me a piece at a time
      Go sound by sound
  example:
    alone: |
      [give me] [an|another] example
    within: |
      (use|put) _ in a sentence
    examples: |
      Can I hear it in a sentence?
      Give me an example with that word
      How would I use that?
      Show me that word in context
      What's a phrase that has it?
      Do you have another example?
      When would somebody say that?
      Put that in a sentence for me
      How is it used in real life?
      Can I get it in context?
      Show me how you'd use it
      I'd remember it better in a phrase
      Got a sample sentence?
      What's a sentence with that in it?
      How would that come up in conversation?
      Use it in something so I can hear it
      Can I have that in a full phrase?
  sentences:
    alone: |
      [more|whole|full] sentences
    examples: |
      I'd rather practice full sentences
      Enough single words, let's make sentences
      Give me some phrases to put together
      Can we work on building sentences?
      I want longer things to say than one word
      Let's put these words together
      Can we do phrases instead of just words?
      I'm sick of isolated words
      When do we get to real sentences?
      I want to string words together
  back one:
    alone: |
      [go] back [one|a word|a line]
      [the] (previous|last) (one|word|question)
    examples: |
      Can we go back to the last word?
      What was the one before this?
      Let me try the previous one again
      Back up a step
      Wait, I wasn't done with the last one
      Take me to the question before
      I want another go at that earlier sentence
      Go back to the word before
      What was the previous word again?
      Can we redo the last one?
      Hang on, rewind one
      I missed the one before, can we return to it?
      Let me have another shot at that last word
      Back one, please
      Wait, go back, I liked that last one
      Return to the previous question
      What came before this one?
      Undo that, I didn't mean to skip
  what_is_left:
    alone: |
      how (much|many) (is|are) left
      how (much longer|many more)
    examples: |
      How much is left?
      Are we almost done?
      How many questions are left?
      How many words do we still have to do?
      How long does this go on for?
      Is this the last one?
      When does this lesson end?
      How far along are we?
      How many more to go?
      Are we nearly there yet?
      How much longer is this going to take?
      What's left in this lesson?
      Am I close to the end?
      How many words remain?
      Are we halfway yet?
      Is there a lot more?
      How long till we're finished?
      Do we have many left?
      Is this almost over?
  so_far:
    alone: |
      recap
      what have we (done|learned|covered) [so far|today]
    examples: |
      What have we done?
      Which words have we covered today?
      Can you sum up the lesson so far?
      Remind me what we've gone over
      List the words you taught me
      Give me a quick recap
      What did we do last time?
      What have we gone through today?
      Run down the words we did
      What words have I had so far?
      Summarize today's lesson
      What did we just cover?
      Read me back everything we've practiced
      Which ones have we done already?
      Can you go over what we've learned today?
      Recap the words for me
  listen:
    alone: |
      (just|only) listen [for a while]
      listening mode
    examples: |
      I just want to listen for a while
      I can't speak right now, can I only listen?
      Keep going without asking me anything
      You do the talking for a bit
      Read me the words and don't wait for me
      I'm on the bus and can't talk out loud
      Can I hear them without repeating?
      Can I just listen this time?
      I'm in a library and have to keep quiet
      My throat hurts, so I'd rather not speak
      Just say the words and I'll take them in
      Don't make me answer for a while
      Everyone's sleeping, I can only listen
      I'd like to sit back and hear them
      Play them like a podcast
      I can't answer right now, just keep talking
      I'm in a waiting room, so I'll only listen
      Let me just soak it in without speaking
      Can you run through them while I stay quiet?
  listen off:
    alone: |
      stop listening
    examples: |
      I can talk again now
      Enough listening, ask me something
      I want to speak again
      Let me do the talking now
      You can start asking me again
      Okay, I'm able to answer now
  more_time:
    alone: |
      [give me|i need] more time to (answer|think|respond)
      more time|wait longer
    examples: |
      I need more time to answer
      You don't give me enough time
      Stop interrupting me
      You cut me off before I finished
      Let me finish speaking
      Can you wait longer before you jump in?
      Don't rush me
      Leave a longer pause after your questions
      I wasn't done talking
      You move on before I can answer
      You keep talking over me
      Give me longer to think each time
      You jump in too soon
      I'm slow, so wait for me to finish
      You never let me get a word out
      Be more patient with my answers
      Quit cutting in
      Hey, I wasn't finished
      You're not giving me a chance to respond
      Slow to answer here, give me a few more seconds each time
      You always interrupt
  more_time off:
    alone: |
      less time [to answer]
    examples: |
      You don't have to wait so long
      The pauses are too long
      Go back to the usual waiting time
      I don't need the extra time anymore
      You wait too long for my answers
      Shorter pauses, please
  less_praise:
    alone: |
      (less|no|no more) praise
    examples: |
      Less praise, please
      You don't need to say well done every time
      Stop congratulating me
      Cut the compliments
      Quit telling me very good
      Just tell me when I'm wrong
      All that cheering is annoying
      Enough with the great jobs
      You don't have to cheer every answer
      Tone down the enthusiasm
      The constant praise is patronizing
      Skip the attaboys
      No need to tell me excellent all the time
      Stop saying perfect
      You can stop telling me good job
      I don't need a pat on the back each time
      Lay off the compliments
      Less cheerleading, please
  less_praise off:
    alone: |
      more praise
    examples: |
      You can praise me again
      Tell me when I get it right
      I miss the encouragement
      Bring the compliments back
      I'd like more encouragement
      Let me know each time I'm correct
  language_mix:
    alone: |
      [speak|use] (less|more|only|no|no more) (english|spanish)
    examples: |
      Less English, please
      Can you speak more Spanish to me?
      You use too much English
      Give the instructions in Spanish
      I want full immersion, only Spanish
      Stop speaking English
      That's too much Spanish for me
      Please keep the instructions in English
      Use more English from now on
      I can't follow when you explain in Spanish
      Drop the English
      Stick to Spanish, please
      I want to hear more Spanish
      Don't translate everything for me
      Explain things in English, please
      Too much English for my taste
      Can you run the lesson in Spanish?
      I'd like less English from you
      Use Spanish for the directions too
      Keep it all in Spanish
  wait:  # which a time limit is easily mistaken for
    within: |
      (give me|wait|i need|back in) (two|three|five|a couple of) minutes
    examples: |
      Give me three minutes
      I need five minutes, hold on
      I'll be back in two minutes
  time_limit:
    alone: |
      i [only|just] have [only|just|got] [about] (a|one|two|three|five|ten|1|2|3|5|10|a few|a couple of) (minute|minutes)
    examples: |
      I have two minutes
      I only have a few minutes today
      Let's keep it short
      I have to leave in five minutes
      I don't have much time
      Make this a quick one, I'm in a hurry
      My break ends in ten minutes
      Can we wrap up in three minutes?
      I've only got about five minutes
      Just a short one today
      I can't stay long
      Let's be quick, I have a meeting soon
      My bus comes in three minutes
      I'm short on time
      Can we do a mini lesson?
      I've got ten minutes before my shift
      Keep it brief
      I've only got a minute or two
      We need to be done in five
      Short and sweet today, please
      I have to be somewhere soon, so make it fast
  time_limit off:
    alone: |
      no time limit
    examples: |
      I have more time after all
      I'm not in a hurry anymore
      Forget the time limit
      Actually I can stay longer
      No need to keep it short
      I've got all the time in the world now
  scene_again:
    within: |
      [do|play|try] [that|the|this] (scene|role play|roleplay) (again|over)
    examples: |
      Let's do that scene again
      Can we replay that conversation?
      I want another try at the role play
      Start the dialogue from the top
      Run that same situation one more time
      Restart the scene
      Can we redo the last role play?
      Can we do that dialogue over?
      Let me try that conversation once more
      Same scene, one more time
      I'd like to redo the restaurant bit
      Take the role play from the beginning
      Let's run that scene back
      One more go at that dialogue
      I want to repeat the role play
  small_talk:
    examples: |
      How are you today?
      Good afternoon, how's it going?
      Hey there, what's up?
      Did you have a nice weekend?
      Nice to talk to you again
      Lovely weather we're having
      Hope you're having a good day
      It's freezing here today
      How's your morning been?
      What's new with you?
      Hi there, how are things?
      Happy Friday
      It's so hot out today
      It's been snowing all day
      Beautiful day, isn't it?
      Good evening to you
      Do you ever get tired?
      What's your favorite food?
      Merry Christmas
      Long time no talk
      Morning! How are you doing?
      What a miserable day outside
      How's life treating you?
      It's a gorgeous evening here
  small_talk personal:
    examples: |
      My grandfather came from Mexico
      We went to Spain last summer
      My neighbor speaks Spanish
      I just got back from the gym
      It's my birthday today
      That reminds me of my trip to Peru
      My dog is sitting right next to me
      My daughter is taking Spanish too
      I'm making dinner while we do this
      I'm going to Costa Rica in June
      My husband is from Guatemala
      I had tacos for lunch
      I'm out walking the dog
      My cat just jumped on my lap
      I tried ordering in Spanish yesterday
      I used to live in Texas
      My son says I sound funny
      We just had a baby
      I'm folding laundry right now
      My coworkers all speak Spanish
      I've got a cold
      My mother used to say that
      I'm on my lunch break
      I love Mexican food
      I sell insurance for a living
      I deliver packages all day for work
      My wife speaks it fluently
      I'm sitting in my garden
      We're visiting my in-laws in Chile next month
      My grandson is learning it at school
      I just made some coffee
      I burned dinner tonight
      My best friend is from Cuba
      My sister lives in Madrid
  small_talk why:
    examples: |
      Why are we learning this?
      What's the point of this word?
      When am I ever going to use this?
      Is this actually useful?
      Why are you teaching me these words?
      What good is this to me?
      Why should I bother with this one?
      Do I really need this word?
      What would I need that for?
      How is this going to help me?
      Who even uses this word?
  tired:
    alone: |
      i am [so|really] (tired|exhausted)
    examples: |
      I'm so tired
      It's been a long day
      My brain is fried
      I can't concentrate today
      I barely slept last night
      I'm worn out from work
      I'm running out of energy
      I'm exhausted today
      I can barely keep my eyes open
      I just got off a double shift
      I'm wiped out
      My head's not in it tonight
      I haven't had my coffee yet
      I'm beat
      I'm half asleep
      Rough day today
      I'm dead on my feet
      Sorry, I'm really sleepy
      My brain's mush today
      Work wore me out
  discouraged:
    examples: |
      I'll never learn this
      I feel so stupid
      I keep forgetting everything
      I'm just not good at languages
      I don't think I'm getting anywhere
      Maybe I should give up on Spanish
      My memory is terrible
      This is embarrassing
      I keep getting it wrong
      I'm hopeless at this
      I'm never going to get it
      Why can't I remember anything?
      I feel like giving up
      Everyone else learns faster than me
      I'm so bad at this
      This is so frustrating, I always mess it up
      Nothing stays in my head
      I feel like an idiot
      I'm scared to speak to real people
      I've tried before and always failed
      I'm useless at languages
      I don't think I'll ever be able to speak it
      I get everything wrong
      This makes me feel dumb
      I'm not getting any of it to stick
  discouraged age:
    examples: |
      I'm too old for this
      At my age nothing sticks
      It's too late for me to learn a language
      I should have started when I was young
      You can't teach an old dog new tricks
      Is seventy too old to learn?
      My old brain can't do this
      Kids pick it up so much faster than someone my age
  discouraged sounds:
    examples: |
      I can't pronounce that
      My accent is awful
      My mouth won't make that sound
      I can't get my tongue around it
      I sound ridiculous
      That's such a tongue twister
      I just can't roll my Rs
      I butcher every word
      It never comes out right when I say it
      I can't make that sound
