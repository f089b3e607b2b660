# What the tutor says to learners who speak English. Model-written.
# [Brackets] hold the taught language. A bar cuts a sentence into parts that are rendered apart
# and reused. A list gives variants.
lines:
  # Opening and closing
  hello: Hi! I'm your AI {course} tutor.
  reminder: I'm your AI {course} tutor.
  notice: A teacher can read our transcript.
  offer_placement: "Not a beginner? Say: test my level."
  welcome_back: Welcome back!
  welcome_back_name: Welcome back, | {name}!
  resuming: Let's pick up where we left off.
  offer_review: Shall we start with a quick review?
  offer_to_go_on: Shall we keep going?
  good_stretch: That's a good few minutes' work.
  confirm_goodbye: Do you want to end the call?
  out_of_time: That's all the time we have for this call.
  silent_goodbye: I can't hear you, so I'll let you go.
  recap_one: Today you practiced [{first}].
  recap_two: Today you practiced [{first}], and [{last}].
  recap_many: Today's words included [{first}], [{second}], and [{last}].
  recap_weak: Next time we'll come back to [{text}].
  goodbye: Call again any time. Goodbye!
  trouble: Sorry, something went wrong on my side. Your place is saved, so please call again.
  busy: I can't take your call just now. Please call again in a few minutes.
  one_moment: One moment.

  # Verdicts
  praise: [Right!, That's it!, Exactly!, Well done!, Correct!, Very good!]
  praise_repeat: [Good., Nice., That's it., Great., Very good.]
  praise_repair: [There you go!, "Yes, that's it now.", You got there!]
  examiner_right: [Correct., That's right., Right.]
  not_quite: [Not quite., Not that one.]
  almost: [Almost., Very close.]
  no_problem: [No problem., That's okay.]
  okay: [Okay., Sure.]
  unheard: ["Sorry, I didn't catch that.", "Sorry, I missed that."]
  unheard_twice: I still couldn't hear that, so it won't count.
  not_understood_twice: I still didn't understand, so it won't count.
  one_answer: Just one answer, please.
  in_words: In words, please.
  once_more: Here it is again.
  nothing_said: I didn't hear anything.

  # Faults
  fault_gender: Think about masculine and feminine.
  fault_ending: Check the ending.
  fault_order: Check the order of the words.
  fault_sound: One sound is off.
  fault_wording: One word is off.
  fault_own_language: I need it in {course}.
  fault_other_word: That means | {meaning}.
  weak_gender: Watch your masculine and feminine.
  weak_ending: Watch your word endings.
  weak_order: Watch your word order.

  # Teaching and asking
  teach: '"{meaning}" is [{text}].'
  example: "For example: [{text}]."
  example_meaning: "That means: | {meaning}"
  say_it: ["Say: [{text}].", "Your turn: [{text}].", "Now you: [{text}]."]
  listen_again: "Listen again, and say it: [{text}]."
  come_back_later: We'll come back to that one.
  from_memory: [Now from memory., Let's see what you remember.]
  from_before: Now a few words from before.
  ask: How do you say | {meaning}?
  ask_cue: Answer in {course}.
  ask_meaning: "Tell me in English what this means: [{text}]."
  ask_listen: "Listen: [{text}]."
  which_heard: Which one did you hear?
  which: Which is it?
  try_again: [Try again., One more try.]
  hint_beginning: It starts with [{beginning}]...
  hint_choice: Let's make it a choice.
  option_taught: Press {key} for [{text}].
  option: Press {key} for | {text}.
  means: "[{text}] means | {meaning}."
  take_your_time: [Take your time., No rush.]
  still_there: Are you still there?
  slow_down: These take time. Let's slow down.
  easy_one: Here's one you know.
  speed_up: You know this well, so I'll move faster.

  # Keys, taught as they become useful
  tip_repeat: Press 1 any time to hear something again, or 2 to hear it slower.
  tip_hint: If you're stuck, press 3 for a hint.
  tip_go_on: If you can't talk just now, press 5 to go on.
  tip_skip: You can press 4 to skip a word.
  tip_menu: For a quiz or a role-play, just ask, or press star for the menu.
  tip_dispute: "If I ever mishear you, say: I was right."
  tip_suggest: "If you're stuck, ask: what can I say? Or press 3."

  # Lessons and review
  lesson_done: That's the end of | {title}.
  offer_lesson: Shall we go on with | {title}?
  back_to_lesson: Back to | {title}.
  course_done: You've been through every lesson I have.
  no_such_lesson: I don't have a lesson on that.
  review_start: Let's review.
  review_done: That's your review done for this call.
  nothing_due: There's nothing to review right now.

  # Quiz
  quiz_start: Quiz time!
  quiz_length: I have {count} questions for you.
  quiz_practice: This one is just for practice.
  quiz_number: Question {number}.
  quiz_last: Last question.
  quiz_score: You got {right} out of {count}.
  quiz_perfect: A perfect score!
  quiz_work_on: Work on [{first}].
  quiz_work_on_two: Work on [{first}], and [{last}].
  quiz_untaught: We haven't covered enough of | {title} | for a quiz.
  quiz_offer_keys: Press 1 for the lesson, or 2 for a practice quiz that doesn't count.
  quiz_no_topic: I don't have that topic, so I'll use the words you've met.
  quiz_no_recent: I have no words from an earlier day, so I'll use the words you've met.
  quiz_enough: We've done enough of those words for one call.
  quiz_over: That's the end of the quiz.
  quiz_no_weak: You have no weak words, so I'll use the words you've met.

  # Placement
  offer_level_test: Would you like a short speaking check, so you can skip ahead?
  placement_start: "Let's see what you can say. It gets harder as we go, so it's fine to say: I don't know."
  placement_done: That's the end of the check. Thank you!

  # Role-play
  no_scenes: This course has no role-plays yet.
  no_such_scene: I don't have that scene.
  scene_line: "[{text}]."
  scene_said: "I said: | {meaning}"
  scene_you_say: "You say: [{text}]."
  scene_i_say: "And I say:"
  scene_lost: Sorry, I didn't follow that.
  suggest: "You could say: [{text}]."
  suggest_next: "Or: [{text}]."
  suggest_pick_one: Say it, or press 6 and I'll say it for you.
  suggest_pick_two: Say one, or choose with 6 or 7.
  suggest_pick_three: Say one, or choose with 6, 7 or 8.
  suggest_no_more: Those are all I have. Here they are again.
  scene_won: You did it!
  scene_ended: That's the end of the scene, though we didn't reach your goal.
  scene_correction: "One thing to polish. It goes like this: [{text}]."

  # Questions
  no_answer: I don't have a good answer to that.
  left_question: I've left the question for your teacher.
  who_i_am: "I'm an AI {course} tutor, not a person. For your teacher, press 0."
  which_word: I'm not sure which word you mean. Ask me again, and say the word.
  back_to_it: ["Now, back to it.", Back to where we were.]

  # Menus and confirming
  menu: >-
    Press 1 for a lesson, 2 for review, 3 for a quiz, or 4 for role-play. Press 5 to carry on,
    6 for more options, or 7 to finish. Or just tell me: what would you like?
  quiz_menu: >-
    Press 1 for a mix, 2 for your weak words, 3 for yesterday's words, or 4 for one topic.
    Which would you like?
  settings: >-
    Press 1 for your progress, 2 to choose a lesson, 3 for a speaking check, or 4 for my pace.
    Press 6 for another language, 7 for another learner, or 8 to start over. Which would you like?
  option_more: Press 8 for more.
  which_one: Which would you like?
  use_keys: Let's use the keypad.
  yes_no_keys: Press 5 for yes, or 4 for no.
  unused_key: That key does nothing here. Star opens the menu.
  not_understood: Sorry, I didn't understand.
  confirm_lesson: Do you want a different lesson?
  confirm_review: Do you want to review?
  confirm_quiz: Do you want a quiz?
  confirm_role_play: Do you want a role-play?
  confirm_level: Do you want to change your level?
  confirm_progress: Do you want to hear how you're doing?
  confirm_teacher: Do you want to leave a message for your teacher?
  confirm_stop_calls: Do you want me to stop calling this number?
  confirm_dispute: Do you think I marked that wrongly?
  confirm_skip: Do you want to skip this one?
  confirm_answer: Shall I give you the answer?
  confirm_leave: Do you want to stop this and do something else?
  confirm_course: Do you want to switch to another language?
  confirm_faster: Do you want me to go faster?
  confirm_question: Was that a question for me?
  confirm_new_learner: Shall I add another learner on this phone?
  confirm_no_name: Shall I add a learner without a name?
  confirm_menu: Do you want the menu?

  # The learner's own record
  progress_none: We've only just begun, so there's nothing to report yet.
  progress_met: "Words and phrases you've met: | {count}."
  progress_recalled: "Recalled when I asked: | {count}."
  progress_used: "Used on your own in a role-play: | {count}."
  pace_list: "Press 1 for slow, 2 for normal, or 3 for fast. Which pace would you like?"
  pace_slow: I'll keep it slow from now on.
  pace_normal: I'll go at the normal pace.
  pace_fast: I'll move faster from now on.
  level_beginner: Let's start from the beginning.
  only_course: That's the only course I have.
  sample_course: This course is only a sample, with a few short lessons.
  course_switched: Switching to | {title}.
  learner_unnamed: learner {number}
  learner_name: What's the new learner's first name? Or press 5 to go without one.
  learner_switched: Okay, switching.
  learner_guest: You're calling as a guest, so there's no other learner to switch to.
  confirm_start_over: >-
    Starting over clears your progress in this course, though a teacher can undo it. Are you sure?
  started_over: Done. We're starting fresh.
  disputed: Okay, I may have misheard. It won't count against you.
  disputed_flagged: I've flagged it for your teacher.
  nothing_to_dispute: I haven't marked anything wrong just now.
  calls_stopped: Done. I won't call this number. You can still call me.
  calls_stopped_guest: >-
    You're calling as a guest, so I can't tell which number to stop. Call from that number without
    hiding it, and press 9.
  message_prompt: What's your message for your teacher? Press pound when you're done.
  message_taken: Thanks, I've left that for your teacher.
  message_none: Okay, no message.
  message_guest: You're calling as a guest, so I can't pass a message to a teacher.

words:
  "yes": ["yes", yeah, okay, sure]
  "no": ["no", no thanks]
  lesson: [lesson, a lesson, the lesson]
  review: review
  quiz: [quiz, a quiz]
  practice_quiz: [practice quiz, the practice quiz, quiz, the quiz, practice]
  mix: [a mix, mix]
  weak_words: [weak words, my weak words]
  recent_words: [yesterday, yesterday's words]
  topic: [one topic, a topic, topic]
  role_play: [role-play, role play]
  carry_on: [carry on, go back]
  more: [more, more options]
  finish: [finish, to finish, quit, exit]
  progress: [progress, my progress]
  choose_lesson: [choose a lesson, lessons]
  level_test: [speaking check, a speaking check, level test, a level test]
  pace: [pace, your pace, my pace]
  language: [another language, language]
  learner: [another learner, learner]
  start_over: start over
  someone_new: [someone new, a new learner, new]
  slow: slow
  normal: normal
  fast: fast
