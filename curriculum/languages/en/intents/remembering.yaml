# Asking what the tutor remembers, and having it forgotten. Model-written.
intents:
  remembered:
    say: what do you remember about me
    alone: |
      what (do you|did you|have you) (remember|know|remembered|saved|stored|kept) (about|of|on) me
      what do you remember|do you (remember|know) (me|my name|who i am|anything about me)
      what is my name|tell me what you (remember|know) about me
    examples: |
      what have you got on file about me
      what information do you keep about me
      do you remember anything I told you
      do you remember what my job is
      do you know where I live
      do you remember why I'm learning
      what personal details have you saved
      remind me what I've told you about myself
      What have I told you about myself?
      Do you know who I am?
      What's in my file?
  forget_me:
    say: forget what you know about me
    alone: |
      (forget|delete|erase|clear) [everything|all|what] [that] [you (know|remember|have)] about me|forget me
      (forget|delete|erase) (everything|all|what) [that] i (told|have told) you [about me|about myself]
      (forget|delete|erase) [about] my (name|job|goal|town|city|family|kids|children|likes|hobbies|personal (details|information))
      forget (where i (live|work|am from)|why i am learning|what i (do|like))
      forget that i (am|have|like|love|live|work) _
    examples: |
      I don't want you to remember things about me
      wipe what you've saved about me
      get rid of my personal details
      please don't keep what I told you about myself
      clear your memory of me
      remove the information you have on me
      Erase the personal things I mentioned
      I'd like you to forget all that about my family
      Delete what you have on me
      Don't store anything about my life
