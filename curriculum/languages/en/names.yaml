# What English is called, and what it calls the columns of a teacher's spreadsheet.
# Model-written. docs/languages.md explains each key.

language: english, ingles, англиискии, eng
word: word, words, front, term, terms, text, phrase, phrases, expression, vocab, vocabulary, question,
  target, infinitive, lemma, headword
meaning: back, answer, native
translation: meaning, meanings, definition, definitions, translation, translations, gloss
list_padding: in, the, or, s, side, field, language, new
mobile: mobile, cell, cellphone, cellular
phone: phone, telephone, tel, phonenumber
contact: whatsapp, whats app, contact
number: number
home: home, house, landline
work: work, business, office, car, radio, other
not_a_phone: label, type, kind, fax, pager, tty, extension, ext, carrier, provider, id, email, mail, address,
  may, agree, consent, method, time
name: name, fullname
given_name: first, firstname, given, forename
surname: last name, lastname, surname, family name, last
person: student, learner, pupil, participant, contact
not_a_name: middle, phonetic, yomi, nickname, additional, prefix, suffix, short, maiden, user, file, email, mail,
  class, course, group, school, organization, language, modified, time, login, access, day, date, street, pet
family: parent, guardian, mother, father, mom, dad, carer, tutor
not_theirs: emergency, teacher, doctor, assistant, manager, company, employer, spouse
