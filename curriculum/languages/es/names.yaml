# What Spanish is called, and what it calls the columns of a teacher's spreadsheet.
# Model-written. docs/languages.md explains each key.

language: spanish, espanol, castellano, espanhol, испанскии, spa, esp
word: palabra, palabras, frase, termino, vocabulario, anverso
meaning: significado, traduccion, definicion, reverso
list_padding: en, o
mobile: celular, movil, telefono movil
phone: telefono
number: numero
name: nombre, nombre completo
person: alumno, alumna, estudiante
surname: apellido, apellidos
whose: alumno, estudiante
roster_padding: numero, de, del
