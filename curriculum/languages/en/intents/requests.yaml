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
  small_talk personal:
    examples: |
      My grandfather came from Mexico
      We went to Spain last summer
      My neighbor speaks Spanish
      I just got back from the gym
      It's my birthday today
      That reminds me of my trip to Peru
      My dog is sitting right next to me
  small_talk why:
    examples: |
      Why are we learning this?
      What's the point of this word?
      When am I ever going to use this?
      Is this actually useful?
      Why are you teaching me these words?
      What good is this to me?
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
  discouraged age:
    examples: |
      I'm too old for this
      At my age nothing sticks
      It's too late for me to learn a language
      I should have started when I was young
      You can't teach an old dog new tricks
      Is seventy too old to learn?
  discouraged sounds:
    examples: |
      I can't pronounce that
      My accent is awful
      My mouth won't make that sound
      I can't get my tongue around it
      I sound ridiculous
      That's such a tongue twister
