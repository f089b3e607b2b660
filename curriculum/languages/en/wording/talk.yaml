# What the tutor says around a language model's words. Model-written.
lines:
  talk_start: Let's talk in {course}.
  talk_scene_start: Let's make that one up as we go.
  talk_tip: "If you're stuck, ask: what can I say? To stop, say: go back."
  talk_unavailable: I can't chat freely just now.
  talk_scene_instead: Let's act out a scene instead.
  talk_anything: Tell me something about your day, in {course}.
  talk_no_suggestions: I have nothing to suggest, but a word or two will do.
  talk_scene_over: That's the end of our scene.
  talk_used: You used [{first}] on your own.
  talk_used_two: You used [{first}], and [{last}], on your own.
  talk_correction: "If I heard you right, here's a better way to put it: [{text}]."
  talk_other_wording: That may be another way to say it, so I won't mark it.
  talk_confirm: Do you want to have a conversation?
