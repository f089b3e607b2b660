# The call, the learner and their teacher. Model-written.
intents:
  goodbye:
    say: adiós
    alone: |
      hasta (luego|mañana|pronto|la próxima|la vista)|nos vemos [mañana|luego|pronto]|chao|chau|ciao
      [ya] me voy|hablamos (luego|mañana)
      tengo que (ir|salir|colgar)|[ya] me (despido|retiro)|que (tengas|tenga) [un] buen día|cuídate|(seguimos|continuamos) (mañana|otro día)
    within: |
      adiós|colgar|cuelgo|cuelga
      me tengo que ir|(tengo que|debo) irme
      (terminar|termina|terminemos|finalizar|cortar) la llamada
      [eso|esto] [es] (todo|suficiente|basta|terminamos|terminemos|terminé|terminar|está bien|aquí|ya está) por hoy
      lo dejamos (aquí|por hoy|para mañana)|dejémoslo (aquí|por hoy)|no tengo más tiempo
    examples: |
      Ya me tengo que ir
      Por hoy ya estuvo bueno
      Aquí le paramos
      Mañana le seguimos
      Se acabó mi descanso, lo dejo
      Ya llegué al trabajo, voy a colgar
      Gracias por la clase, hasta la próxima
      Ya me voy a dormir, buenas noches
      Ya es mi parada, me despido
      Quiero terminar la llamada
      Bueno, la dejo, que esté bien
      Ahí nos vemos
      Ya me tengo que retirar
      Terminemos por hoy
      Ya voy entrando al trabajo, adiós
  stop_calling:
    say: no me llames más
    within: |
      (no|nunca) [más] (me|nos) (llames|llame|llamen|llaméis|llamar|marques|marquen|contactes|contacte|contacten|(vuelva*|volváis) a (llamar|marcar|contactar)|siga* llamando) [más|nunca]
      (deja|deje|dejen|dejad|dejar|dejes|para|pare|paren|parar|basta) de (llamar*|marcarme|contactarme|molestar*)
      no (vuelvas|vuelva|vuelvan) a (llamar*|contactar*)|no (llames|llamen|llame) (más|a este número|aquí)|no me (hablen|hables) más
      no (quiero|deseo|necesito) [recibir|seguir recibiendo] [más] [sus|tus|las|estas] llamadas|no (quiero|deseo) [más] la llamada diaria
      (no (quiero|deseo) que|prefiero que no) me (llames|llame|llamen|contacten|siga* llamando|vuelva* a llamar)
      (cancela|cancele|cancelen|cancelar|detén|detener|detengan|paren|desactiva*|basta de|no más) [ya] [con] [todas] [las|mis|sus|estas] llamadas
      (cancela|cancele|cancelen|cancelar|anula*|anule*|quita|quitar|desactiva*) (mi|la) (llamada diaria|llamada de repaso|suscripción)|(cancela|cancele|cancelen|cancelar) mi llamada
      (quit*|borr*|sac*|saqu*|elimin*) [mi número] de (la|su|sus|tu|tus|esta) (lista*|base de datos|sistema|contactos)|(borr*|elimin*|quiten|quita|quite|olvid*) (mi|este) (número|teléfono)
      (darme|dame|denme|deme|dadme|me doy|me den|me dé) de baja|(solicito|quiero|pido) la baja|desuscrib*
      (revoco|retiro|revocar|retirar) (mi|el) (consentimiento|permiso|autorización)|no (autorizo|doy mi (consentimiento|permiso))
    together: |
      no quiero|dej*|basta|cancel*|hart*|cansad*|demasiadas|molest* & llamadas|llamarme|llamando|llamen
    examples: |
      Deje de llamarme
      Quíteme de su lista
      Ya no quiero estas llamadas
  teacher:
    say: profesor
    alone: |
      profesor|profesora|maestro|maestra|profe|operador|un humano
    within: |
      (hablar|habla*|pásame|páseme|comunícame|comuníqueme|ponme|contactar) (con|a) [un|una|mi|el|la] (profe*|maestr*|persona|humano|alguien|ser humano) [real|de verdad]
      (quiero|necesito) [a] (un|una|mi|al) (profe*|maestr*|humano)
      persona (real|de verdad)
      [dejar*] [un] (mensaje|recado) (a|al|para) [mi|el|la] (profe*|maestr*)
    examples: |
      Quiero hablar con mi maestra
      ¿Le puedo dejar un recado al profesor?
      Páseme con una persona
      Necesito que me atienda alguien de verdad
      Dígale a la maestra que mañana no voy
      ¿Me puede llamar mi profesor?
      Avísele al maestro que ya hice la tarea
      ¿Hay alguien con quien pueda hablar?
      Quiero hablar con un maestro de verdad
      Avísele a la señora López que estoy enferma
      Pídale a mi profesor que me busque
  switch_learner:
    say: cambiar de alumno
    within: |
      (cambi* (de|el)|otro|otra|nuevo|nueva) (alumn*|usuari*|estudiante|perfil) [a _]
      cambi* al perfil de _
      (soy|habla|es) otra persona
      (le toca|es el turno de) [a] mi (herman*|hij*|espos*|amig*)|cambi* de persona
    with_name: |
      [ahora] habla _
      no soy _
      ahora soy _
      cambi* a _
    examples: |
      Ahora le toca a mi esposo
      Ya soy otra persona
      Le voy a pasar el teléfono a mi hija
      Esa no es mi cuenta
      Cambie de estudiante
  start_over:
    say: empezar de cero
    within: |
      (empez*|empec*|empiez*|comenz*|comenc*) [todo] [otra vez|de nuevo] (de cero|desde cero|desde el (principio|inicio))
      (empez*|empec*|comenz*|comenc*) [todo] de nuevo|volver a (empezar|comenzar)
      (borr*|reinici*|elimin*) (todo [mi progreso]|mi (progreso|historial|avance)|el curso)
    doubtful: |
      reinici*|(empez*|empec*) otra vez
    examples: |
      Quiero empezar todo el curso desde cero
      Reinicie todo mi avance
      Borrón y cuenta nueva, desde la primera lección
  voiceprint:
    within: |
      (recuerda|recuerde|recordar|aprende|guarda*|registra*|reconoce*) mi voz|reconóceme por (mi|la) voz|[crea*|graba*] [mi|una] huella de voz
    examples: |
      Apréndase mi voz
      ¿Me puede reconocer por la voz?
  forget_voice:
    within: |
      (olvida*|olvide|borra*|borre|elimina*) mi (voz|huella de voz)|(no (guardes|recuerdes)|deja de (reconocer|usar)) mi voz
    examples: |
      Borre la huella de mi voz
      Ya no reconozca mi voz
  notes:
    alone: |
      (mi|la) nota
    within: |
      (lee|lea|leer|léeme|léame|oír|escuchar) (mi|mis|la|las) (nota|notas)
      (nota|notas|mensaje|mensajes|recado) (del|de) [mi|la] (profe*|maestr*)
    examples: |
      ¿Me dejó algún mensaje la maestra?
      Léame el recado del profesor
      ¿Ya contestó el maestro mi pregunta?
  sign_in_code:
    alone: |
      [un|mi] código|iniciar sesión
    within: |
      código (de (acceso|entrada)|para (entrar|iniciar sesión|la (página|web|aplicación|app)))
      (dame|deme|mándame|envíame|dime|necesito|quiero) (un|mi) código|(entrar|iniciar sesión) (a|en) la (página|web|aplicación|app)
    examples: |
      Necesito un código para la página
      ¿Cómo entro por internet?
  pin:
    alone: |
      [un|mi] (pin|nip)|[una|mi] clave
    within: |
      (pon*|cambi*|crea*|elegir|quiero|nuevo|nueva) [un|una|mi|el|la|de] (pin|nip|clave)
    examples: |
      Quiero ponerle una clave
      ¿Puedo proteger mi cuenta con contraseña?
  pin off:
    within: |
      (quita*|borra*|elimina*|desactiva*|no quiero) [mi|el|la] (pin|nip|clave)
    examples: |
      Quítele la clave a mi cuenta
      Ya no quiero contraseña
  texts on:
    alone: |
      mensajes de texto|sms
    within: |
      (mándame|envíame|mándeme|envíeme|mandarme|enviarme|activa*|quiero) [un|los] (mensaje* de texto|sms|mensajes)
      (mándame|envíame|mándeme|envíeme|mandarme|enviarme) (las palabras|un resumen) [por (mensaje|texto|sms)]
    examples: |
      ¿Me manda estas palabras por mensaje?
      Envíeme un texto con el resumen
      ¿Me las puede pasar por escrito al celular?
  texts off:
    within: |
      (no me (mandes|mande|envíes|envíe)|deja de (mandar*|enviar*)|no quiero [recibir]|no|cancela*|desactiva*) [más|los] (mensajes [de texto]|sms|textos)
    examples: |
      Ya no me mande mensajes
      No quiero los textos
  calls:
    alone: |
      [mis] llamadas
    within: |
      (cuándo|a qué hora) me (vas a llamar|va a llamar|llamas|llamarás)|cuándo es (mi|la) próxima llamada|(opciones|horario) de [las] llamadas
    examples: |
      ¿Cuándo me vuelve a llamar?
      ¿A qué hora quedó mi llamada?
  daily_call:
    within: |
      (llámame|llámeme|llamarme|me (llames|llamas|puedes llamar)) (todos los días|cada (día|mañana|tarde|noche)|a diario|todas las (mañanas|tardes|noches)|por las (mañanas|tardes|noches)) [_]
      (llámame|llámeme|llamarme) <a (la|las) * [*] [*] [*] [*] [*]> (todos los días|cada día|a diario|de ahora en adelante)
      (quiero|activa*|programa*) [una|la|las] llamada* (diaria*|de repaso) [_]
      (cambi*|mueve|mover) (la hora|el horario) de (la|las|mi|mis) llamada* [_]|(cambi*|mueve|mover) (mi|la) llamada (a|para) _|(llámame|llamarme) a otra hora
    alone: |
      [una] llamada diaria|cambi* la hora [_]
    examples: |
      Márqueme todos los días a las ocho
      ¿Podemos hacer esto diario a la misma hora?
      Quiero que me llame cada mañana
      Cambie mi llamada diaria a la noche
  call_later:
    within: |
      (llámame|llámeme|llamarme|márcame|me (llamas|puedes llamar|puede llamar)|vuelve a llamar*) <(en|dentro de|a la|a las|al|más tarde|luego|después|mañana|esta) [*] [*] [*] [*] [*] [*] [*]>
      (devuélveme|regrésame) la llamada
    examples: |
      ¿Me puede llamar al rato?
      Ahorita no puedo, márqueme en media hora
      Hábleme en la noche
      Estoy ocupada, llámeme después de comer
      Mejor inténtelo mañana temprano
      Ahora no me queda bien, llámeme a las seis
      ¿Lo podemos hacer en veinte minutos mejor?
  weekends off:
    within: |
      (sin|menos|excepto|salvo|no|salta*) [los|el|en] (fines|fin) de semana|[los] fines de semana no|solo (entre semana|de lunes a viernes)
      (no me (llames|llame)|deja de llamarme|no quiero llamadas) (los|el|en) (fines de semana|fin de semana|sábados (y|ni) [los] domingos)
    examples: |
      No me llame sábados ni domingos
      Márqueme solo entre semana
  weekends on:
    within: |
      (llámame|llámeme|llamarme|también|incluye) [también] (los|el|en) (fines|fin) de semana|[los] fines de semana también
    examples: |
      También puede llamar los fines de semana
  pause_calls:
    within: |
      (pausa*|suspende*|pon en pausa) (las|mis|tus) llamadas [_]|descans* de (las|tus) llamadas [_]
      (no me (llames|llame)|deja de llamarme) <((por|durante|en) (un|una|unos|unas|dos|tres|cuatro|cinco|diez|quince) (día*|semana*|mes*|tiempo)|esta semana|hasta [el|la] * [*]|hoy|mañana)>
    examples: |
      Suspenda las llamadas mientras estoy de vacaciones
      Salgo de viaje, no me marque esta semana
      Necesito un descanso de las llamadas
  limit_calls:
    within: |
      me (llamas|llama|llaman) (demasiado|muy) (temprano|tarde)|(llámame|llámeme) solo (antes|después|entre) _
    examples: |
      Me llama demasiado temprano
      Márqueme solo después de las cinco
  resume_calls:
    within: |
      (reanuda*|reactiva*|retoma*) (las|mis|tus) llamadas|(vuelve|empieza) a llamarme (todos los días|otra vez|cada día)
    examples: |
      Ya puede volver a llamarme diario
      Active otra vez mis llamadas
  time_zone:
    alone: |
      [mi] (zona horaria|huso horario)
    within: |
      (cambi*|corrige|corregir|otra|otro) [mi|la|el|de] (zona horaria|huso horario)
    examples: |
      Estoy en otra zona horaria
      Me mudé y acá es otra hora
