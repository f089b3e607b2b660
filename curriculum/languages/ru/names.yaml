# What Russian is called, and what it calls the columns of a teacher's spreadsheet.
# Model-written. docs/languages.md explains each key.

language: russian, ruso, russo, русскии
word: слово
translation: перевод, значение
phone: телефон
name: имя
surname: фамилия
