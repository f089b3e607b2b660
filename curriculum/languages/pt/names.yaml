# What Portuguese is called, and what it calls the columns of a teacher's spreadsheet.
# Model-written. docs/languages.md explains each key.

language: portuguese, portugues, португальскии
word: frente, palavra
translation: traducao
list_padding: em
phone: telefone
name: nome
