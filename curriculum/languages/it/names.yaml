# What Italian is called.
# Model-written. docs/languages.md explains each key.

language: italian, italiano
