# The plan of a call, questions about the learner, and stories. Model-written.
lines:
  about_you: Now about you.
  answer_freely: Answer in {course}, your own way.
  reply_taken: [Good., I see.]
  reply_no_taken: [Okay., I see.]
  reply_left: Let's leave that one.
  no_questions: We need a few more words before I can ask about you.
  story_start: "A short story: | {title}."
  story_again: Listen again.
  story_answer: "The answer is: [{text}]."
  story_speaker: "{speaker}:"
  no_stories: We need a few more words before I can tell you a story.
  can_now_say: "Now you can say: [{text}]."
  ask_goal: What do you want {course} for most?
  goal_choices: For instance | {goals}. Or just everyday life.
  goal_taken: Then I'll teach | {title} | as soon as you're ready for it.
  goal_none: Then we'll take things in order.
  course_goes_on: From now on we'll review, talk and play scenes.
