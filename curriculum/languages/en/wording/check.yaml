# The speaking check. Model-written.
lines:
  check_offer: Shall we see what you can say now? It's a speaking check of about five minutes.
  check_resumed: We were in your speaking check.
  check_repeat: "Say after me: [{text}]"
  check_build: ["How do you say: | {meaning}", "How would you say: | {meaning}"]
  check_answer: "Answer in a sentence: [{text}]"
  check_near: [Close., Nearly there.]
  check_onward: [That's fine., No problem., Okay.]
  check_another: Let's try another.
  check_no_hurry: "Take your time, or say: I don't know."
  check_no_hints: "No hints in a check. It's fine to say: I don't know."
  check_given_up: I can't hear enough to tell, so let's leave the check for another time.
  check_beginner: That's all I need. We'll start from the beginning, and you'll soon be saying those.
  check_can: Here's where you stand.
  check_gained: Here's what's new since your last check.
  check_kept: You've kept what you had.
  check_last: Here's what your last speaking check showed.
  check_you_can: [You can, You can also, And you can]  # before each ability, in turn
