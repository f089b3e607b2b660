# How words are spelt aloud and cut into parts. Model-written. docs/languages.md explains each key.
letter_names: {V: uve, Y: i griega}  # which a voice would say as it says B and I
nucleus: "[iuü]{0,2}[aeoáéíóú][iu]?|[iuü]{1,2}"
onset: "ch|ll|[bcfgkp][lr]|[dt]r|."  # not "rr", which a voice spells out when it comes first
never_first: "(?<=[aeiouáéíóú])r"  # a voice would trill it, and turn "pero" into "perro"
