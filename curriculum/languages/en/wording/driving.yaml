# What someone who is driving hears in place of each line that names a key. Model-written.
lines:
  driving_on: Then keep your hands on the wheel. You can do everything by voice.
  driving_off: Good. The keypad works too.
  driving_option: "{text}."
  driving_option_taught: "[{text}]."
  driving_option_more: "For others, say: more."
  driving_tip_repeat: "Any time, you can say: repeat. Or: slower."
  driving_tip_hint: "If you're stuck, say: hint."
  driving_tip_go_on: "If you can't talk just now, say: wait."
  driving_tip_skip: "To leave a word out, say: skip."
  driving_tip_menu: For a quiz or a role-play, just ask.
  driving_tip_suggest: "If you're stuck, ask: what can I say?"
  driving_quiz_offer_keys: Would you like the lesson, or a practice quiz that doesn't count?
  driving_suggest_pick_one: Now you say it.
  driving_suggest_pick_two: Say one of them.
  driving_suggest_pick_three: Say one of them.
  driving_who_i_am: I'm an AI {course} tutor, not a person. You can ask for your teacher any time.
  driving_menu: A lesson, review, a quiz, role-play, carry on, more options, or finish. What would you like?
  driving_quiz_menu: A mix, your weak words, yesterday's words, or one topic. Which would you like?
  driving_settings: >-
    Your progress, choose a lesson, a level test, my pace, another language, another learner, or
    start over. Which would you like?
  driving_use_keys: Just a word or two, please.
  driving_yes_no_keys: Just say yes or no.
  driving_unused_key: That does nothing here. Just tell me what you'd like.
  driving_pace_list: Slow, normal, or fast. Which pace would you like?
  driving_learner_name: What's the new learner's first name?
  driving_calls_stopped_guest: >-
    You're calling as a guest, so I can't tell which number to stop. Call from that number without
    hiding it, and tell me to stop calling.
  driving_message_prompt: What's your message for your teacher?
  driving_time_keys: Just say the time.
  driving_calls_consent: >-
    I'll make an automated AI call to this number at about | {time}, | on days when you have words
    to review. In any call, you can tell me to stop calling. Do you agree?
  driving_pin_choose: Say four digits for your new PIN. I'll ask for it at the start of each call.
  driving_pin_again: Say it once more.
  driving_verify_enter: "I've texted you six digits. Say them only once you have parked. Or say: go back."
  driving_sounds_way_out: "You can say: skip. Or: go back."
  driving_cannot_hear: My hearing is out of order. Please call again when you have parked.
  driving_no_coach: The live coach needs your hands, so let's leave it until you have parked.
  driving_coach_keys: The rest can wait until you have parked.
  driving_coach_all_keys: The rest can wait until you have parked.
  driving_coach_resumed: The live coach is listening again.
  driving_coach_failed: I couldn't make up replies just now, so these are from your course.
  driving_keys_chosen: I'll give you choices.
  driving_ring_hello: Hello! This is Dígame, an AI language tutor. To stop these calls, tell me to stop calling.
  driving_note_waiting: "Your teacher has left you a note. To hear it, say: read my note."
  driving_pin_ask: Please say your four-digit PIN.
  driving_pin_someone_else: "Or say: another learner."
  driving_who_is_calling_unnamed: Who's calling? Say your first name.
  driving_who_is_calling_unknown: I couldn't tell who's calling. Please call again when you have parked.
