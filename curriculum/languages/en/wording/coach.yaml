# The live coach, and the browser phone. Model-written.
lines:
  learner_signed_in: This page is signed in as you. For someone else, sign out first.
  coach_which_scene: Where is the conversation?
  coach_name_scene: Tell me where you are, or who you're talking to.
  coach_tell_them: Please tell the other person that an AI coach is listening. It writes their words down, and keeps none of their audio.
  coach_keys: Press 3 to hear replies, 4 for more, 5 before you speak, and 7 to finish. For all the keys, press 8.
  coach_all_keys: Press 3 to hear replies, 2 to hear them slowly, and 4 for more. Press 5 before you speak, and 6 if I mixed the two of you up. Press 7 to finish.
  coach_begin: Put me on speaker. I'll stay quiet now.
  coach_resumed: The live coach is listening again. Press 7 to finish.
  coach_failed: I couldn't make up replies just now, so these are from your course. Press 3 to try again.
  coach_missed: I didn't catch the last thing that was said.
  coach_none: I have no replies for that.
  coach_finished: The coach has stopped listening.
  coach_summary: There's a summary to copy on the web page.
words:
  coach_anywhere: [any conversation, anything, anywhere, general, small talk]
  coach_elsewhere: [somewhere else, something else, another place, other]
  coach_finish: [stop coaching, finish coaching, end coaching, stop the coach]
  # The meanings of what gets a learner out of trouble. Those that a course teaches are offered.
  coach_rescues: [I don't understand, more slowly, again, one moment, excuse me, thank you]
