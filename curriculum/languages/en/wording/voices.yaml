# About the learner's voice: the voiceprint, and answers that flag. Model-written.
lines:
  offer_change: Would you like a change, and act out a scene?
  voiceprint_offer: I can keep a voiceprint, so that other people's answers aren't graded as yours. It's a set of numbers, not a recording, and you can erase it at any time. Shall I make one?
  voiceprint_begin: Say each sentence after me, in your usual voice.
  voiceprint_sentence:
    - The morning train was late again, so we walked.
    - My neighbor grows tomatoes on her tiny roof.
    - Five yellow boats were rocking in the harbor.
    - He poured fresh orange juice for all the guests.
    - A cold wind blew the leaves across the road.
  voiceprint_saved: Thank you. Your voiceprint is saved. To erase it, say forget my voice.
  voiceprint_failed: Sorry, I couldn't make a voiceprint this time.
  voiceprint_forgotten: Done. I have no voiceprint of yours now.
  other_voice: That sounded like someone else, so it doesn't count.
  is_that: Is that | {name}?
