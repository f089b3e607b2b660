# What the tutor remembers of a learner. Model-written.
lines:
  nice_to_meet: Nice to meet you, {name}.
  will_remember: Thanks, I'll remember that.
  good_to_know: Thanks for telling me.
  tip_remembered: "At any time you can ask: what do you remember about me?"
  you_told_me: "You told me:"
  toward_goal: Every call gets you closer.
  from_our_talk: Here's something that was tricky when we talked.
  remembered: Here's what I remember.
  enrolled_as: You're enrolled as {name}.
  remembered_track: We're working on | {title}.
  remembered_how_to_forget: "Your teacher can see this too. To clear it, say: forget what you know about me."
  remembered_nothing: I have nothing about you but your lessons. You can tell me your name, or why you're learning.
  remembered_guest: You're calling as a guest, so I won't remember you after this call.
  confirm_forget: Shall I forget that?
  confirm_forget_all: Shall I forget everything you've told me about yourself?
  forget_not_known: That's not among the things you've told me, so there's nothing to forget.
  forgotten: Done. I've forgotten it.
  forgotten_what_stays: Your progress and the records of your calls stay. Your teacher can erase those.
