# How words are spelt aloud and cut into parts. Model-written. docs/languages.md explains each key.
letter_names: {V: uve, Y: i griega}  # which a voice would say as it says B and I
nucleus: "[iuü]{0,2}[aeoáéíóú][iu]?|[iuü]{1,2}"
onset: "ch|ll|[bcfgkp][lr]|[dt]r|."  # not "rr", which a voice spells out when it comes first
# A voice trills a first r, which turns "pero" into "perro". It names a lone accented vowel, and
# takes "tel" for an abbreviation.
never_first: "(?<=[aeiouáéíóú])r|[áéíóú]|(?<=^[áéíóú]).|tel$"
