# What the carrier says or texts for us when no tutor is on the line. The texts keep to the GSM-7
# alphabet, which has é and ñ but no á, í, ó or ú, and so write "Digame".
# Model-written. docs/languages.md explains each key.

lines:
  # Spoken
  offer_call_back: All my lines are busy just now. To have me call you back, press 1.
  will_call_back: Thank you. I will call you as soon as I can. Goodbye.
  cannot_take: This is Dígame, an automated tutor. Sorry, I can't talk now after all.
  not_enrolled: This line is for enrolled learners. Please ask your teacher to add you.
  no_minutes: That is all the time we have for today. Please call again tomorrow.
  reconnecting: Sorry, I lost you. One moment.
  # Texted
  stopped: 'Digame: no more calls or texts. Text START to undo this.'
  held: 'Digame: your calls are on hold. Text START to keep them, or STOP to end them. Your teacher
    will see your text.'
  restarted: 'Digame: calls and texts are allowed again. Text STOP to end them.'
  help: 'Digame, an AI language tutor: ring {number}. Text CALL to be rung back, or STOP to end calls
    and texts. Msg & data rates may apply.'
  cannot_ring: 'Digame: sorry, I can''t ring you now. You can call {number}.'
  passed_on: 'Digame: your teacher will see that. Text CALL to be rung back, or STOP to end.'
  recap: 'Digame: you practised {words}. Next review: {when}. STOP to end.'
  today: today
  tomorrow: tomorrow
  later: in {days} days
