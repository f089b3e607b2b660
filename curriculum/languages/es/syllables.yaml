# How a word is cut up for "say it in parts". Model-written. docs/languages.md explains each key.
nucleus: "[iuü]{0,2}[aeoáéíóú][iu]?|[iuü]{1,2}"
onset: "ch|ll|rr|[bcfgkp][lr]|[dt]r|."
never_first: "r(?!r)"  # a voice would trill it, and turn "pero" into "perro"
