# The tutor's lines for someone who is learning English, by their keys in the wording. Model-written.
# Each variant takes the place of the usual line once the learner knows all its words.
lines:
  welcome_back: ["[Hello!]", "[Hello again!]"]
  welcome_back_name: "[Hello,] {name}!"
  goodbye: ["[Thank you, goodbye!]", "[Thank you, see you later!]"]
  praise:
    - "[Yes, great!]"
    - "[Very good!]"
    - "[Great!]"
    - "[Yes, very good!]"
    - "[Great, thank you!]"
    - "[That's great!]"
  praise_repeat: ["[Yes, good.]", "[Great.]", "[Very good.]"]
  praise_repair: ["[Yes, great!]", "[Yes, very good!]"]
  almost: "[Almost.]"
  okay: ["[Okay.]", "[Of course.]"]
  try_again: ["[Again, please.]", "[Please try again.]"]
  once_more: "[Again.]"
  say_it: ["[Now you:] [{text}].", "[Please say:] [{text}].", "[Now you say:] [{text}]."]
  listen_again: "[Listen again:] [{text}]."
  ask: ["[How do you say] {meaning}?", "[And how do you say] {meaning}?"]
  ask_sentence: "[How do you say:] {meaning}"
  ask_next_sentence: ["[Now say:] {meaning}", "[And now:] {meaning}"]
  sentence_is: "[You say:] [{text}]."
  not_understood: "[I'm sorry, I don't understand.]"
  offer_to_go_on: "[Do you want to talk a little more?]"
  about_you: ["[And you?]", "[Now you.]", "[I have a question.]"]
  reply_taken: ["[Thank you.]", "[Okay, thank you.]"]
  reply_no_taken: ["[Okay.]", "[Thank you.]"]
  story_again: "[Listen again.]"
