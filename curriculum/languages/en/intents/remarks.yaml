# Remarks, and requests that the tutor cannot meet. Model-written.
intents:
  who_are_you:
    alone: |
      [hello|hi] who (is this|are you|am i (talking|speaking) (to|with))|what are you|are you real
    within: |
      (are you|is this|am i (talking|speaking) (to|with)) [a|an] [real|actual|live] (person|human|robot|bot|machine|computer|recording|ai) [being] [or [a|an] [real] (person|human|robot|bot|machine|computer)]
    examples: |
      Are you a real person?
      Is this a robot?
      Who am I speaking with?
      Are you an AI or a human?
      Is this a recording?
      What's your name?
      Is there an actual person on the line?
      What are you, exactly?
      You're a computer, aren't you?
      Who made you?
      Are you like ChatGPT?
      Are you human?
      Is this one of those AI things?
      Is somebody actually listening to me?
  remark:
    examples: |
      Oh, I see
      Ah, now I get it
      That's interesting
      Huh, I didn't know that
      Good to know
      That explains it
      Okay, that's easy enough to remember
      Right, of course, I knew that
      I'll try to remember that
      Yes, I finally got one
      That's what I thought
      Well, that's new to me
      I'm getting the hang of it
      That was a lucky guess
      Makes sense
      Got it, thank you
      Oh, that's neat
      Okay, that helps, thanks
      Ah, so that's how it works
      Thanks for explaining
      Phew, that was a tough one
      Ha, that's funny
      Okay, I think I've got it now
      Oh, okay, cool
      Ah, I remember now
      That wasn't so bad
  how_was_that:
    examples: |
      Did I say that right?
      How was my pronunciation?
      Was that correct?
      Did that sound okay?
      Would a native speaker understand me?
      Is my accent terrible?
      Was I close?
      Am I saying it properly?
      How did that sound to you?
      Was that any good?
      Did I get the accent right?
      Could you understand me?
  remark word:
    examples: |
      What a pretty word
      That one's a mouthful
      It sounds just like the English
      That's a weird one
      That word makes me laugh
      It's almost the same in French
      That reminds me of a song
      I've seen that word on signs
      Spanish is such a beautiful language
      That's a long word
      I've heard my neighbors say that one
      That one's a tongue twister
      I like how that sounds
      That'll come in handy
      That's such a cute word
      It sounds like Italian
      That one's fun to say
      I always liked that word
  remark voice:
    examples: |
      Your voice is kind of strange
      You sound like a machine
      You have a funny accent
      You talk like my GPS
      Your voice is so flat
      You sound a bit tinny
      That voice is creepy
      You sound like Siri
      Your voice is a little odd
  remark praise:
    examples: |
      You're a good teacher
      I'm really enjoying this
      You're very patient with me
      This is fun
      I like your voice
      This is better than the app I was using
      You explain things well
      I love these lessons
      You're pretty smart
      You're really helpful
      I like you better than my old teacher
  remark complaint:
    examples: |
      This is boring
      You're annoying
      This thing is useless
      You never understand me
      This is so repetitive
      You keep asking me the same thing
      Oh, come on, this is ridiculous
      I don't like this
      You're not listening to me
      Stupid machine
  remark sorry:
    examples: |
      Oops, my mistake
      Sorry, I sneezed
      Excuse me, I had my mouth full
      Sorry about the noise
      That came out wrong
      Sorry, I wasn't talking to you
      Pardon my cough
      Whoops, I pressed the wrong button
      Sorry I missed yesterday
  remark aside:
    examples: |
      Honey, can you get the door?
      Kids, be quiet, I'm on the phone
      Put that down right now
      Did you feed the dog?
      I'll have a large coffee with milk
      Where did I leave my keys?
      Get off the couch, Max
      Dinner's in the fridge
      Watch where you're going, buddy
      Turn the TV down, would you?
      Go brush your teeth
      No, the blue one, on the top shelf
      Mom, I'm doing my Spanish
      Are you coming with us or not?
      Paper bags are fine, thanks
      Tell him I'll be there in ten minutes
      Who left the lights on?
      The washing machine is broken again
      What did the mechanic say?
      How many eggs are in the fridge?
      Is this your coat?
      This traffic is so slow
      Who was that on the phone?
      Did you call your grandmother?
      She's always late
  cannot:
    examples: |
      Can you play some music?
      Set a timer for ten minutes
      What's the weather going to be tomorrow?
      Order me a pizza
      Sing me a song
      Tell me a joke
      Can you show me a picture?
      Email me a worksheet
      What's the score of the game?
      Call my sister for me
      Can you do my homework for me?
      Give me directions to the nearest gas station
      Can we do a video call?
      Read me the news
      Book me a flight to Madrid
      Can you give me an A?
      Let's play twenty questions
      Remind me to buy milk
      Teach me some swear words
      What time is it right now?
      Put it up on my screen
      Can you help me with my math?
      Can you print this out?
      Translate this document for me
      Turn on the lights
      Can you send a text to my wife?
      Look something up on the internet for me
      Can you record this and send it to me?
      Can you write my essay?
      Can you check my email?
      Could you mail me flashcards?
      Can you teach me guitar?
      Find me a Mexican restaurant nearby
      Can you whistle?
      Put on a Spanish radio station
      Can you add this to my calendar?
      Can you order my groceries?
      Can you see me?
  cannot voice:
    examples: |
      Can I have a different voice?
      Could you use a woman's voice?
      I'd prefer a man speaking
      Can you do an accent from Spain?
      Change your voice
      Can you sound more Colombian?
      Talk in a deeper voice
      Do you have a British voice?
      Can you sound like a guy?
  cannot volume:
    examples: |
      Can you speak louder?
      Turn the volume up
      You're too quiet, I can barely hear you
      You're too loud
      Could you lower your voice?
      Speak up a bit
