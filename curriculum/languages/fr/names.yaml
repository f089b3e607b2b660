# What French is called.
# Model-written. docs/languages.md explains each key.

language: french, frances, francais
