# The voices that speak German. docs/languages.md explains each key.

espeak: de
piper: de_DE-thorsten-medium
google: de-DE
