# What Spanish is called, and what it calls the columns of a teacher's spreadsheet.
# Model-written. docs/languages.md explains each key.

language: spanish, espanol, castellano, espanhol, испанскии, spa, esp
word: palabra, palabras, frase, frases, termino, vocabulario, anverso, infinitivo, expresion, pregunta
meaning: reverso, respuesta
translation: significado, traduccion, definicion
list_padding: en, o
mobile: celular, movil, cel
phone: telefono, telefonico, tfno, tlf, telf, fono
contact: contacto
number: numero
home: casa, particular, fijo, domicilio
work: trabajo, oficina, coche, otro
not_a_phone: etiqueta, tipo, correo, direccion, podemos, acepta, aceptas, autoriza, hora, horario
name: nombre, te llamas, se llama
given_name: nombre de pila, primer nombre
surname: apellido, apellidos
person: alumno, alumna, estudiante, participante
not_a_name: segundo nombre, apodo, usuario, archivo, correo, clase, curso, grupo, escuela, calle
family: padre, madre, mama, papa, acudiente, apoderado, encargado, representante
not_theirs: emergencia, profesor, profesora, maestro, maestra, medico, asistente, director, jefe, empresa, organizacion
