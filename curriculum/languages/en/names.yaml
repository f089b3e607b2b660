# What English is called, and what it calls the columns of a teacher's spreadsheet.
# Model-written. docs/languages.md explains each key.

language: english, ingles, англиискии, eng
word: word, words, front, term, terms, text, phrase, phrases, expression, vocab, vocabulary, question,
  target
meaning: meaning, meanings, back, definition, definitions, translation, translations, gloss, answer,
  native
list_padding: in, the, or, s, side, field, language, new
mobile: mobile, mobile phone, cell, cell phone, cellphone
phone: phone, telephone, tel
contact: whatsapp, contact, home phone
number: number
name: first name, firstname, given name, forename, first, name, full name
person: student, learner, pupil
surname: last name, lastname, surname, family name, last
whose: student, learner, pupil
roster_padding: number, no, s
