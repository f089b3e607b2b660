# The voices that speak Russian. docs/languages.md explains each key.

espeak: ru
piper: ru_RU-denis-medium
google: ru-RU
