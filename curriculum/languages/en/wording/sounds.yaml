# Tips on Spanish and English sounds, and practice with minimal pairs. Model-written.
lines:
  sounds_tip_on: A tip on [{text}].
  sounds_opening: "Let's practice some sounds. To stop, say: go back."
  sounds_unavailable: I can only practice sounds with you in Spanish or English, on a call where I can score them.
  sounds_means: "[{text}] means | {meaning}."
  sounds_clear: [That's the sound!, "Yes, just like that.", That was clear.]
  sounds_not_yet: Not quite there yet.
  sounds_unsure: I couldn't quite tell. Once more.
  sounds_takes_time: That one takes time. We'll keep at it.
  sounds_onward: Let's go on.
  sounds_way_out: "Press 4 to skip this word, or say: go back."
  sounds_done: That's our sound practice done.

  # Each names the sound, and says how to make it.
  sound_tap: The single R is one quick tap of the tongue, like the middle of the American word butter.
  sound_trill: This R is rolled. Rest your tongue tip behind your top teeth, and let your breath shake it.
  sound_ñ: The N with a tilde sounds like the middle of canyon. Press your tongue flat against the roof of your mouth.
  sound_ll: The double L sounds like the Y in yes. Keep your tongue tip down.
  sound_h: The H is silent. Go straight to the vowel, with no puff of air.
  sound_j: The letter J, and G before E or I, sound like a strong H. Breathe out as if fogging a mirror.
  sound_soft_c: Before E or I, the C is soft. Hiss it, like the C in city.
  sound_qu: Q, U is just a K. The U is silent, so don't round your lips.
  sound_gue: In G, U, E and G, U, I, the U is silent. Make the G of get, and don't round your lips.
  sound_güe: A U with two dots is sounded. Round your lips after the G, as in Gwen.
  sound_glide: Keep the last vowel short and steady. Hold your lips and jaw still until it ends.
  sound_stress: Mind the stress. Listen for the strong syllable, and make it a little longer and louder.
  sound_short_i: This I is short and relaxed. Let your jaw drop a little.
  sound_b_v: For a V, rest your top teeth on your bottom lip, and make it buzz.
  sound_th: For T, H, put your tongue between your teeth, and let the air pass.
  sound_sh: S, H is soft and long, as when you ask for quiet. Don't start it with a tap.
  sound_y_j: A Y glides in softly. A J starts with a tap of the tongue.
  sound_s_cluster: Start right on the S, with no vowel before it.
  sound_ed: In these past forms the E is silent. Just add a D or a T.
  sound_final: Don't drop the last consonant. Close the word with it.
  sound_soft_h: This H is sounded. It is a soft breath, with no scraping.
  sound_z: This sound is an S that buzzes like a bee. Your throat should hum.
