# The call, the learner and their teacher. Model-written.
intents:
  goodbye:
    say: goodbye, bye
    alone: |
      [good] bye [bye]|see (you|ya) [later|soon|tomorrow|next time]|cheerio|take care|farewell
      (talk|speak) [to you] (later|soon|tomorrow|next time)|catch you later
      i [have|have got|got|need|must|should|had better|better] [to] (go|run|leave|get going|head out|dash)
      (have|got|need) to (go|run|dash)|i am (leaving|off)
    within: |
      goodbye|bye
      hang* up
      (end|finish|stop) (the|this|our) call
      (done|enough|all|it|stop|finish*|stop here|stop there|leave it there) for (today|now|the day|tonight)
      i [really] (have|have got|got|need|must) [to] (go|run|leave|get going) [right] now
    doubtful: |
      i am [all] (done|finished)
    examples: |
      I have to go now
      That's enough for today
      Let's call it a day
      Talk to you tomorrow
      My break's over, I've got to run
      I just got to work, so I need to hang up
      Let's stop here and pick it up tomorrow
      Thanks for the lesson, see you next time
      I'm done for tonight
      This is my stop, gotta go
      Can we end the call?
      I'm going to let you go now
      Dinner's ready, I'd better get off the phone
      I need to head out
      Let's finish up for the day
      I'm pulling into work, bye for now
  stop_calling:
    say: stop calling me
    within: |
      (stop|quit|cease|refrain from|no more|no further) (calling|phoning|ringing|calls|phone calls) [me|us|this number]
      (stop|cancel|end|turn off|switch off|disable|deactivate|discontinue|enough) [with] [all] [of] [the|these|my|your|those] [daily|phone|review|automated|future|robot] (calls|callbacks|call backs|reminders|robocalls)
      (stop|cancel|end|turn off|switch off|disable|discontinue) (the|my|this|your) (daily|review|reminder|morning|evening) [review] call|(stop|cancel|turn off) my (call|callback)
      (do not|never) [[you] (ever|dare)] (call|phone|ring) [or (text|message)] [me|us|this number|this phone|my (phone|number)|here] [back|again|anymore|any more]
      (not|never|no longer) (want|wish|need) [to (get|receive|have)] ~ (call from|calls|callbacks|daily call|to be (called|contacted|phoned|rung)|you to (call|contact|phone|ring)|you calling|hear from you)
      (take|remove|delete|get) (me|us|my *|this number) (off|from|out of) ~ (list|lists|system|database|service|program)
      be (removed|taken off) [from] ~ (list|calls|system)|(not|no) [have] [my] permission to (call|contact|phone)
      (remove|delete|erase|lose|forget) (my|this) [phone] number
      unsubscribe|(opt|opting) [me] out
      (revoke|revoking|withdraw|withdrawing|take back|cancel|rescind) [my|the|all|any] (consent|permission)|(not|no longer) (consent|have my (consent|permission))
      (cancel|end|stop|terminate) (my|the|this) subscription
      (never|do not) [ever] contact (me|us|this number)|(stop|quit) (contacting|bothering|harassing|pestering|spamming) [me|us]|not want ~ (call|ring|phone) me|do not call list
      (calls|callbacks) (to|must|should) (stop|end)|(rather|prefer) [that] you (did not|not) (call|ring|phone)|(rather|prefer) not [to] (be called|(get|receive) ~ calls)
    together: |
      stop|quit|no more|not want|cancel|end|enough|turn off|tired of|sick of|fed up|done with|too many|hate|annoy*|get rid of & calls|calling|callbacks|ringing|phoning
    examples: |
      Stop calling me
      Take me off your list
      I don't want these calls any more
  teacher:
    say: teacher, talk to my teacher
    alone: |
      [a|my] (teacher|human|operator|real person)
    within: |
      (talk|speak|chat|connect me|put me through|transfer me) (to|with) [a|an|my|the] [real|actual|live|human] (teacher|human|person|someone|somebody|instructor|operator) [being|real]
      (get|want|need|like|call|contact|reach|ask|tell|message|there) [me] (a|an|my|the) [real|actual|live|human] (teacher|human|instructor)
      [leave|send] [a] (message|note) (for|to) (my|the) teacher
    examples: |
      Can I talk to my teacher?
      I'd like to leave a message for my instructor
      Put me through to a real person
      I need help from a human being
      Tell my teacher I'll miss class tomorrow
      Could you have my teacher call me?
      Let my professor know that I did the homework
      Is there somebody I can speak to?
      Pass a note on to my teacher
      I want to speak with an actual teacher
      Let Ms. Garcia know I'm sick
      Can you ask my instructor to get in touch?
  switch_learner:
    say: switch learner
    alone: |
      (this is|it is) _ (speaking|here|calling)
    within: |
      (switch|change|swap|different|another|new|add a) [the] (learner*|user*|student*|profile*|account*) [to _]
      (switch|change) to _ (profile|account)
      (this is|it is|i am) (someone|somebody) (else|different|new)
      (this is|i am) a different person
      (someone|somebody) else (wants|would like|is using|is calling) [a turn]
      (not|wrong) (my|the right) (account|profile)|wrong (person|learner|student|name|profile|account|user)|(log|sign) [me] in as _
      (my|her|his) (wife|husband|son|daughter|brother|sister|friend|partner|mom|dad|roommate|kid) (wants to (try|learn|practice|have a go)|wants a (turn|go)|would like to try)
      (switch|change|different|another) (person|people)|(hand*|pass*|giv*) the phone [over] to _
    with_name: |
      this is _
      (this is|it is|i am) not _
      (it is|i am) _
    examples: |
      My wife wants a turn
      This is somebody else now
      I'm handing the phone to my son
      You've got the wrong person's account
      Switch to another student
  start_over:
    say: start over
    within: |
      (start|begin) [all|everything|the course] (over|from scratch|from zero|afresh|fresh)
      (start|begin) [over|again] (from|at) the [very] (beginning|start)
      (reset|erase|wipe|delete|clear) [all] [of] (my (progress|account|record|history|data)|everything)
      (restart|reset) (the [whole] course|everything)
      (wipe the slate|clean slate|fresh start|back to square one)|(redo|do) the (whole|entire) (course|thing) (again|over)
      forget everything (i have|about me|we)|(go|take me) back to (the very beginning|lesson one|the first lesson) and start
      (start|begin) again from (scratch|zero)
    doubtful: |
      restart|reset|(start|begin) again|back to the [very] beginning
    examples: |
      I want to start the whole course from scratch
      Reset all my progress
      Wipe the slate clean and begin at lesson one
  voiceprint:
    within: |
      (remember|learn|save|enrol|enroll|register|recognize|recognise) my voice|(know|recognize|recognise) me by my voice
      [set up|make|create|record|add] [a|my] (voiceprint|voice print|voice id)
    examples: |
      Learn to recognize my voice
      Can you know me by my voice?
  forget_voice:
    within: |
      (forget|delete|erase|remove|wipe) my (voice|voiceprint|voice print|voice id)
      (stop (recognizing|recognising|remembering|using)|do not (remember|keep|store|save)) my (voice|voiceprint|voice print)
    examples: |
      Delete my voiceprint
      Stop recognizing my voice
  notes:
    alone: |
      (my|the) (note|notes)
    within: |
      (read|hear|play|tell|give) [me] (my|the) [teacher's|new] (note|notes)
      (any|the|my) (note|notes|message|messages) from (my|the) teacher
    examples: |
      Did my teacher leave me a message?
      Read me my teacher's note
      Has my teacher answered my question?
  sign_in_code:
    alone: |
      [a|my] code|(sign|log) [me] in
    within: |
      (sign in|signin|log in|login|access|web|website|browser|app) code
      (give|send|text|tell|read|get|need|want) [me] (a|my) code
      code (for|to) [the] (website|web|site|app|browser|page|sign in|log in)
      (sign|log) [me] (in|into|on) [to|on] [the|my] (website|web|site|app|browser|page|computer)
    examples: |
      I need a code for the website
      How do I log in online?
  pin:
    alone: |
      [a|my] (pin|passcode)
    within: |
      (set|set up|add|choose|change|create|want|need|new) [a|my|the] [new] (pin|passcode) [number|code]
    examples: |
      I want to set a PIN
      Can I protect my account with a passcode?
  pin off:
    within: |
      (remove|delete|turn off|get rid of|no more|stop asking for) [my|the|a] (pin|passcode) [number|code]
    examples: |
      Take the PIN off my account
      I don't want a passcode any more
  texts on:
    alone: |
      texts|text me|text messages
    within: |
      (text|sms) me (the|my|todays|these|a) (words|summary|recap)|text me after (each|every|the|our) (call*|lesson*)
      (send me|turn on|start|switch on|want|like) [the|a] (text|texts|text message*|sms)|(send|sending) me the words|start texting me
    examples: |
      Can you text me these words?
      Send me a summary by text after the call
      Could I get today's list in a message?
  texts off:
    within: |
      (stop|quit|no more|turn off|switch off|cancel|disable) [sending] [me] [the|these|those|your|my] (texts|texting|text messages|sms) [me]
      (do not|never) (text me|send me [any] [more] (texts|text messages))|(do not want|no) [any] [more] (texts|text messages)
    examples: |
      Stop sending me texts
      I don't want the text messages
  calls:
    alone: |
      [my] (calls|callbacks)
    within: |
      (when|what time) (will|do|are) you [going to] (call|ring|phone|calling) [me]|when is (my|the|our) next call
      (call|callback) (settings|options|schedule)
    examples: |
      When will you call me next?
      What time is my call set for?
  daily_call:
    within: |
      (call|ring|phone) me (every (day|morning|afternoon|evening|night)|each (day|morning|evening)|daily|in the (mornings|afternoons|evenings)) [_]
      (call|ring|phone) me <(at|around) ~> (every day|each day|daily|instead|from now on)
      (set up|start|want|like|get|have|for) [a|the|my] (daily|review|reminder) [review] (call|calls|reminder*) [_]
      (change|move|switch|set|reschedule) [the time of] (my|the|our) [daily|review] (call|calls|callback|callbacks) [time] [(to|for) _]
      change (the time|what time|when) you (call|ring) [me]|(call|ring) [me] at (a different|another) time
    alone: |
      [a] daily (call|calls)|change (the|my) time [to _]
    examples: |
      Call me every morning at eight
      Can we do this at the same time each day?
      I'd like a daily reminder call
      Move my daily call to the evening
  call_later:
    within: |
      (call|ring|phone|try) me [back|again] <(in|at|around|after|later|tomorrow|tonight|this) [*] [*] [*] [*] [*] [*]>
      (call|ring|phone) me back|give me a (call|ring) [back] <(in|at|later|tomorrow|tonight) [*] [*] [*] [*]>
      (can|could) you (call|ring|try) (back|again) [_]
    alone: |
      (call|ring|try) (back|again) <(in|at) * [*] [*] [*]>
    examples: |
      Can you call me back later?
      This is a bad time, try me in half an hour
      Ring me again tonight
      I'm busy now, phone me after lunch
      Could you try again tomorrow morning?
      Now's not good, ring me at six
      Can we do this in twenty minutes instead?
  weekends off:
    within: |
      (skip|no|not [on|at]|except [on|at]) [the] (weekend*|saturdays (and|or) sundays)|weekdays only|only [call me] [on] (weekdays|monday (to|through) friday)
      (do not|never|stop|no|no more|not want) [you to] (call*|ring*|phon*) [me] (on|at|over|during) [the] (weekend*|saturday* (and|or) sunday*)
      (stop|no|no more|cancel|turn off) [the] weekend calls
    examples: |
      Don't call me on weekends
      Only ring me on weekdays
  weekends on:
    within: |
      (call|ring|phone) [me] (on|at) [the] weekend* [too|as well|again]|weekends (too|as well)|include [the] weekends
    examples: |
      You can call on Saturdays and Sundays too
  pause_calls:
    within: |
      (pause|suspend|hold) [the|my|your|these] [daily|review] (calls|callbacks|reminders) [_]
      (stop|no|no more|do not) (call|calls|calling|ring|ringing) [me] <(for (a|an|one|two|three|four|five|six|ten|the next|1|2|3|4|5|10) [*] [*] (day*|week*|month*|while|fortnight)|this week|until [next] *|today|tomorrow)>
      (break|rest) from [the|your] calls [_]
    examples: |
      Pause my calls while I'm on vacation
      I'm away next week, so hold the calls
      I need a break from the daily calls
  limit_calls:
    within: |
      (you|your calls|the calls) (call|ring|are calling|come|are) [me] too (early|late)|only (call|ring|phone) [me] (before|after|between) _
    examples: |
      You call too early in the morning
      Only phone me after five
  resume_calls:
    within: |
      (resume|restart|unpause) [the|my|your] [daily|review] (calls|callbacks|reminders|calling [me])
      (start calling me|start (the|my) calls) again|turn (the|my) calls back on
    examples: |
      Start calling me again
      Turn my daily calls back on
  time_zone:
    alone: |
      [my] (time zone|timezone)
    within: |
      (change|set|update|fix|wrong|different|another) [my|the] (time zone|timezone)|(time zone|timezone) is wrong
    examples: |
      I'm in a different time zone
      I moved, so your clock is wrong for me
