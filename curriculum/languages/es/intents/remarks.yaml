# Remarks, and requests that the tutor cannot meet. Model-written.
intents:
  who_are_you:
    alone: |
      quién eres [tú]|con quién hablo
    within: |
      (eres|es usted|hablo con) [un|una] (robot|máquina|computadora|grabación|inteligencia artificial|persona (real|de verdad))
    examples: |
      ¿Usted es una persona de verdad?
      ¿Es un robot?
      ¿Con quién tengo el gusto?
      ¿Eres humano o computadora?
      ¿Esto está grabado o es en vivo?
      ¿Cómo se llama usted?
      ¿Hay alguien ahí de carne y hueso?
      ¿Quién habla?
      Usted es una máquina, ¿verdad?
      ¿Eres inteligencia artificial?
      ¿Es usted humana?
      ¿Esto es de esas inteligencias artificiales?
      ¿De verdad me está oyendo alguien?
  remark:
    examples: |
      Ah, ya veo
      Ahora sí ya entendí
      Qué interesante
      Mire, eso no lo sabía
      Qué bueno saberlo
      Con razón
      Ah, pues tiene lógica
      Claro, si ya lo sabía
      Voy a tratar de acordarme
      Por fin me salió una
      Ya me cayó el veinte
      Ya le voy agarrando la onda
      Esa le atiné de suerte
      Ah, bueno, ya quedó claro
      Entendido, gracias
      Órale, qué padre
      Eso me ayuda, gracias
      Ah, conque así es
      Gracias por explicarme
      Uf, esa estuvo dura
      Ja, qué chistoso
      Ah, okey, ya le entendí
      Ah, bueno, está bien
      Ah, ya me acordé
      No estuvo tan mal
      Mire nomás, qué curioso
  how_was_that:
    examples: |
      ¿Lo dije bien?
      ¿Qué tal lo pronuncié?
      ¿Así está correcto?
      ¿Sí se me entendió?
      ¿Me entendería un americano?
      ¿Se me nota mucho el acento?
      ¿Estuve cerca?
      ¿Así se dice, como lo dije?
      ¿Cómo me salió?
      ¿Estuvo bien así?
      ¿Me salió bien el acento?
      ¿Me entendió?
  remark word:
    examples: |
      Qué bonita palabra
      Esa parece trabalenguas
      Se parece mucho al español
      Qué rara suena esa
      Esa palabra me da risa
      Me recuerda a una canción
      Esa la he visto en los letreros
      El inglés es bien chistoso
      Qué palabra tan larga
      Esa la oigo mucho en el trabajo
      Esa me va a servir mucho
      Me gusta cómo suena
      Qué palabra tan simpática
      Suena como a alemán
      Esa es divertida de decir
      Esa siempre me ha gustado
  remark voice:
    examples: |
      Tiene la voz medio rara
      Suena como robot
      Qué acento tan curioso tiene
      Habla como el GPS
      Su voz se oye muy seca
      Se oye como de lata
      Suena igual que Alexa
      Su voz está un poco extraña
  remark praise:
    examples: |
      Usted es muy buena maestra
      Me está gustando mucho la clase
      Qué paciente es conmigo
      Esto está divertido
      Qué bonita voz tiene
      Explica usted muy bien
      Me encantan estas lecciones
      Qué amable es usted
      Dios la bendiga por enseñarme
      Usted me ayuda mucho
      Enseña mejor que mi otro maestro
  remark complaint:
    examples: |
      Qué aburrido está esto
      Ya me cayó gordo
      Esta cosa no sirve
      Usted nunca me entiende
      Siempre es lo mismo
      Otra vez me pregunta lo mismo
      Ay, no, qué fastidio
      No me gusta esto
      No me está haciendo caso
      Máquina tonta
  remark sorry:
    examples: |
      Uy, me equivoqué
      Perdón, estornudé
      Disculpe, estaba comiendo
      Perdone el ruido
      Se me trabó la lengua
      Perdón, no era con usted
      Disculpe la tos
      Ay, apreté otro botón
      Perdón que no llamé ayer
  remark aside:
    examples: |
      Mijo, abre la puerta
      Niños, cállense, estoy en el teléfono
      Deja eso ahí
      ¿Ya le diste de comer al perro?
      Me da un café grande con leche
      ¿Dónde dejé las llaves?
      Bájate del sillón
      La comida está en el refri
      Fíjate por dónde vas
      Bájale a la tele, viejo
      Vete a lavar los dientes
      No, el azul, el de arriba
      Mamá, estoy en mi clase
      ¿Vienes con nosotros o no?
      Dile que llego en diez minutos
      ¿Quién dejó la luz prendida?
      Otra vez se descompuso la lavadora
      ¿Qué te dijo el mecánico?
      ¿Cuántos huevos quedan?
      ¿Es tuya esta chamarra?
      ¿Quién era en el teléfono?
      ¿Ya le hablaste a tu abuela?
  cannot:
    examples: |
      ¿Me pone música?
      Ponga una alarma en diez minutos
      ¿Va a llover mañana?
      Pídame una pizza
      Cánteme una canción
      Cuénteme un chiste
      ¿Me enseña una foto?
      Mándemelo por correo electrónico
      ¿Cómo quedó el partido?
      Llámele a mi hermana
      ¿Me hace la tarea?
      ¿Cómo llego a la gasolinera?
      ¿Podemos hacer videollamada?
      Léame las noticias
      Sáqueme una cita en la clínica
      ¿Me ayuda a llenar unos papeles de migración?
      Consígame un trabajo
      Recuérdeme comprar leche
      Enséñeme groserías
      ¿Qué hora es ahorita?
      Póngalo en la pantalla
      Mándeme un video por WhatsApp
      Tradúzcame esta carta que me llegó
      Hable usted con mi patrón por mí
      Prenda la luz
      Mándele un mensaje a mi esposo
      Búsqueme algo en internet
      ¿Me puede grabar esto y mandármelo?
      ¿Me escribe una carta para el casero?
      ¿Me presta dinero?
      ¿Me pide un taxi?
      ¿Me puede dar consejo legal?
      Búsqueme un doctor que hable español
      ¿Sabe chiflar?
      Póngame el radio
      Apúntemelo en el calendario
      ¿Me pide el mandado?
      ¿Usted me puede ver?
  cannot voice:
    examples: |
      ¿Me puede poner otra voz?
      ¿No tiene voz de hombre?
      Prefiero que hable una mujer
      ¿Puede hablar con acento británico?
      Cambie de voz
      ¿No tiene una voz más joven?
      ¿Puede hablar como señor?
  cannot volume:
    examples: |
      ¿Puede hablar más fuerte?
      Súbale al volumen
      Se oye muy bajito
      Está muy alto, me aturde
      Baje la voz, por favor
      Hable más duro, casi no la oigo
