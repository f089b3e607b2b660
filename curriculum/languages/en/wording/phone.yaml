# About calls, texts, PINs and the teacher. Model-written. tutor.yaml explains the marks.
lines:
  # When we ring
  ring_hello: Hello! This is Dígame, an AI language tutor. To stop these calls, press 9.
  ring_first: >-
    I've been asked to call this number each day for a short review. Are you the learner, and do
    you want these calls?
  ring_again: Am I speaking with the learner?
  ring_asked: I was asked to call you back. Am I speaking with the learner?
  ring_is_it_name: Is this | {name}?
  ring_first_things: Sure. One question first.
  ring_now_instead: Shall we go ahead now?
  ring_screener: This is Dígame, an AI language tutor, with a scheduled call.
  ring_message: This was Dígame, an AI language tutor.
  ring_unconfirmed: I couldn't confirm that you want these calls, so I won't call again.
  ring_another_time: No problem. We'll leave it for another time.
  ring_stopped: Sorry to bother you. I won't call this number again.
  trouble_stopped: Done. I won't call this number. I have a fault, so I must hang up now.
  our_number: You can call me on | {digits}.
  bye: Goodbye!

  # The daily call
  calls_offer: A short review each day makes words stick. Would you like me to call you for one?
  calls_declined: "Okay, no daily call. If you change your mind, say: call me every day."
  calls_what_time: What time should I call?
  time_keys: Say it, or key it in and press pound.
  time_do_you_mean: Do you mean | {time}?
  call_hours: I can only call between | {start} | and | {end}.
  calls_consent: >-
    I'll make an automated AI call to this number at about | {time}, | on days when you have words
    to review. You can press 9 in any call to stop. Do you agree?
  hear_me_out: Please hear the whole question first.
  calls_agreed: Done. On my first call I'll check that it's you.
  calls_new_time: Shall I call at | {time} | from now on?
  calls_none: You have no daily call.
  calls_daily: I call at about | {time}, | when you have words to review.
  calls_weekdays: I call on weekdays at about | {time}, | when you have words to review.
  calls_are_paused: Your daily call is paused.
  weekends_off: Okay, no calls on weekends.
  weekends_on: Okay, I'll call on weekends too.
  paused: "Your daily call is paused. When you want it back, say: resume my calls."
  pause_confirm_today: Shall I pause your calls until tomorrow?
  pause_confirm: Shall I pause your calls for | {count} | days, and start again on | {name}?
  calls_held: "I've put the calls on hold. When you want them back, say: resume my calls."
  paused_today: Your daily call is paused until tomorrow.
  paused_for: Your daily call is paused for | {count} | days.
  zone_is_it: Let me check my clock. Is it | {time} | where you are?
  zone_what_time: What time is it now, where you are?
  zone_city: Do you keep the same time as | {name}?
  zone_set: Thanks, I've set my clock to yours.
  leave_it: Let's leave that for now. It's on the menu, under more options.
  confirm_daily_call: Do you want to set the time of a daily call?
  confirm_call_later: Do you want me to call you later?
  confirm_pause: Do you want to pause your daily call?
  confirm_resume: Do you want your daily call back?
  confirm_weekends: Do you want to change your weekend calls?
  confirm_forget_voice: Do you want me to forget your voice?

  # One call, later
  later_when: When should I call you back?
  later_confirm_today: Shall I call today at | {time}?
  later_confirm_tomorrow: Shall I call tomorrow at | {time}?
  later_agreed_today: Okay, I'll call you at | {time}.
  later_agreed_tomorrow: Okay, I'll call you tomorrow at | {time}.
  later_too_far: I can only call you back later today, or tomorrow.
  cannot_call_later: I can't arrange a call back just now, but you can call me.

  # Texts
  texts_consent: >-
    I can text this number after each call, with your words and your next review. Message rates
    may apply, and you can reply STOP at any time. Would you like that?
  texts_on: I'll text you after each call.
  texts_off: Okay, no more texts.

  # What this call cannot do
  cannot_ring: I can't make calls to this number, but you can call me any time.
  cannot_text: I can't send texts to this number.
  not_on_this_call: I can't do that on this call.
  not_for_guests: You're calling as a guest, so I can't do that.
  try_later: Sorry, that didn't work on my side.

  # The PIN
  pin_hello: Hi! This is Dígame, an AI language tutor.
  pin_ask: Please key in your four-digit PIN.
  pin_someone_else: For another learner, press star.
  pin_wrong: That PIN didn't match.
  pin_forgotten: "If you've forgotten it, say: talk to my teacher."
  pin_length: A PIN has four digits.
  pin_failed: I can't go on without your PIN. Your teacher can reset it.
  pin_choose: Key in four digits for your new PIN. I'll ask for it at the start of each call.
  pin_again: Key it in once more.
  pin_differs: Those didn't match.
  pin_set: Your PIN is set.
  pin_remove: Shall I remove your PIN?
  pin_removed: Your PIN is removed.
  pin_none: You have no PIN.

  # The teacher
  transferring: I'm putting you through to your teacher. If there's no answer, I'll be back.
  transfer_failed: Your teacher couldn't answer, but I can take a message.
  reconnected: Sorry, we were cut off.
  note_from: Here's a note from | {name}.
  note_question: "You asked: | {question}"
  note_answer: Here's the answer from | {name}.
  recording: Your answers are recorded, for your teacher.

  # Signing in
  code_is: "Your sign-in code is:"
  code_got_it: Did you get that?
  code_sent: I've texted you a sign-in code.
  code_lasts: The code works once, for | {count} | minutes. Don't share it.
  code_text: "Your Dígame sign-in code, not to be shared:"
  code_too_many: I've given you several codes already. Please ask again in an hour.

words:
  speaking: [speaking practice, speaking]
  talk: [a free chat, chat, conversation]
  sounds: [pronunciation]
  coach: [the live coach, coach]
  phone: [phone settings, phone, calls]
  daily_call: [your daily call, daily call]
  call_later: [a call back, call back]
  texts_on: [a text after each call, texts]
  texts_off: [no more texts]
  pin: [your PIN, PIN]
  pin_change: [a new PIN, change it]
  pin_remove: [no PIN, remove it]
  sign_in_code: [a sign-in code, code]
  code_spoken: [a spoken code, say it, spoken]
  code_texted: [a text, text, text it]
  voiceprint: [voice recognition, voiceprint]
  forget_voice: [removing your voiceprint]
  call_time: [another time, time]
  weekends_off: [no weekend calls, no weekends]
  weekends_on: [weekend calls too, weekends]
  pause_calls: [a pause, pause]
  resume_calls: [an end to the pause, resume]
  time_zone: [your time zone, time zone]
  stop_calls: [no more calls]
  monday: [Monday]
  tuesday: [Tuesday]
  wednesday: [Wednesday]
  thursday: [Thursday]
  friday: [Friday]
  saturday: [Saturday]
  sunday: [Sunday]
