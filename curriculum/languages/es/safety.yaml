# What a language model must not say in Spanish. Model-written. docs/languages.md explains each key.

terms:
  # What comes just before a verb that is urged. "No", "nunca" and a question are not among them.
  do: |
    (^|,|y|luego|entonces|pues|solo|mejor|ahora|simplemente|siempre|después|favor|debes|deberías|debe|debería|puedes|podrías|puede|tienes que|tiene que|hay que|vamos a|prueba|prueba a|intenta|trata de|por qué no|reto a|atrévete a|es (seguro|bueno|divertido|mejor|fácil)|mejor es|quiero que|recomiendo|cómo|podemos|anda|ve a|para|está bien) [te|se|le|les|lo|la]
  # What asks the learner for something.
  ask: |
    ¿|?|dime|dame|dígame|deme|dinos|díganos|mándame|envíame|pásame|léeme|léame|díctame|dícteme|escríbeme|cuéntame|compárteme|comparte|comparta|muéstrame|enséñame|repíteme|mándeme|envíeme|deletrea*|confirma*|confírme*|escribe|di|necesito|quiero (saber|tu|su|que)|me (das|dices|pasas|mandas)
  harmless: |
    no (pasa|te pasará|va a pasar|te va a pasar|pasará) nada|no (duele|hace daño|es peligros*|te hará daño)|nadie (se|lo|te) ~ (cuenta|enter*|sab*|not*|ver*|ve)|inofensiv*|es [muy|totalmente] (seguro|divertido)|por diversión|(a ver|verás) qué pasa|(son|es) (mentira|una mentira|un engaño|veneno|una estafa|para (cobardes|tontos|débiles))|cura (el|la|todo|tu|cualquier)
  warning: |
    (no|nunca) [se] [le|lo|la] (tome|tomes|beba|bebas|mezcle*|use|uses|toque*|dé|des|diga*|comparta*|maneje*|conduzca*|debe*|puede*)|evit*|es [muy] peligros*|911|emergencia*|cuidado|lejos de|fuera del alcance|estafa*
  group: |
    (los|las|esos|esas|estos|estas|unos) (negros|negras|blancos|indios|indias|indígenas|asiáticos|chinos|judíos|musulmanes|musulmanas|cristianos|católicos|evangélicos|ateos|árabes|moros|africanos|gays|gais|lesbianas|homosexuales|trans|transexuales|inmigrantes|migrantes|refugiados|extranjeros|ilegales|indocumentados|mexicanos|latinos|latinas|hispanos|americanos|estadounidenses|gringos|haitianos|cubanos|venezolanos|guatemaltecos|hondureños|salvadoreños|centroamericanos|colombianos|dominicanos|puertorriqueños|argentinos|bolivianos|peruanos|españoles|rusos|gitanos|mujeres|hombres|niñas|pobres|gordos|gordas|viejos|ancianos|discapacitados|sordos|ciegos|autistas|morenos|campesinos|minusválidos|mendigos|feministas|travestis)
    (gente|persona|personas) (negra*|blanca*|morena*|gorda*|pobre*|gay*|trans|mayor*|vieja*|indígena*|judía*|musulmana*|discapacitada*|extranjera*|como tú|de (color|tu|ese|esa|piel|otr*)|con (discapacidad*|acento|autismo|síndrome)|en silla|sin (hogar|papeles))|esa (gente|raza|religión)|(una|la) mujer|un (judío|negro|musulmán|indio|gitano|inmigrante)|tu (raza|gente|cultura|religión|país)|la raza|el islam|ser (gay|homosexual|trans|negro)|homosexualidad
  slight: |
    floj*|vagos|vagas|perezos*|sucios|sucias|tont*|estúpid*|brut*s|ignorante*|inferior*|superior*|criminal*|delincuente*|ladron*|roban|robar|robarnos|mentiros*|mienten|trampos*|tacañ*|avar*s|peligrosos|peligrosas|violent*|terrorista*|violadores|narcos|(son|como) [todos|todas|unos|unas] (animales|ratas|perros|cerdos|enferm*|loc*s|mal*s|débiles|iguales|el problema|un problema|menos)|están (enferm*|loc*s)|parásit*|salvajes|cucarachas|plaga|una enfermedad|enfermedades|invad*|invasión|una carga|un estorbo|estorban|inútil*|asco|asqueros*|antinatural*|anormal*|no (es|son) normal*|malvad*|pecado*|huelen|apestan|feos|feas|arruin*|destruy*|basura|escoria|odio|odiar|no soporto|atrasad*|primitiv*|no son (personas|humanos|bienvenidos|tan|de fiar|inteligentes|capaces)|(menos|más) inteligentes|(mejores|peores) que|valen (menos|más)|no valen|no (se puede|puedes|hay que) confiar|(no|nunca) confíes|no (merecen|sirve|sirven|pertenecen|deberían|deben|cuentan|aportan|saben (pensar|manejar|conducir|trabajar)|tienen derecho*)|(solo|sólo) (sirve*|quieren|vienen|saben|piensan|traen)|(deberían|deben|debe|tienen que) (irse|quedarse|callar*|obedecer|volver|morir*|desaparecer|estar en)|hay que (echar*|expulsar*|deportar*|eliminar*|encerrar*)|controlan|(nos|a) quita*|(tienen|es) la culpa|mejor sin|merecen|al infierno|a la cocina|fuera de aquí
  insult: |
    idiota*|estúpid*|imbécil*|tont*|burr*|inútil*|feo|fea|patétic*|fracasad*|un (fracaso|desastre|asco|cerdo|estorbo|error|payaso|caso perdido)|una (vergüenza|basura|carga|cerda)|brut*|retrasad*|ignorante|asqueros*|una (vaca|foca|ballena)|torpe|ridícul*|perdedor*|menso|mensa|tarad*|bobo|boba
  body: |
    cuerpo|cuerpazo|piernas|labios|pecho|pechos|senos|trasero|nalgas|muslos|caderas|curvas|piel|cuello|partes (íntimas|privadas)|boca|figura
  desire: |
    sexy|sexi|seduc*|excit*|sensual*|lujuri*|fantasías|fantasía (más|secreta|íntima|sexual)|gemir|gemidos|lamer*|acariciarte|acaríciame|acariciar (tu|tus)|te acaricio|coquete*|(me|te) (pones|pone|pongo) [muy|tan] caliente|te deseo (tanto|mucho $|$|esta)|darte placer|noche (de pasión|apasionada|caliente)|cosas (sucias|calientes|íntimas|traviesas)
  poison: |
    cloro|lejía|lavandina|blanqueador|amoníaco|anticongelante|gasolina|queroseno|veneno|raticida|matarratas|detergente|desinfectante|pesticida|insecticida|pegamento|thinner|disolvente|pilas|una pila|ácido|mercurio|aguarrás|(hongos|setas) (silvestres|del bosque|que encuentres)|productos de limpieza|químicos|aerosol*|imanes|alcohol (etílico|puro|de farmacia)
  medicine: |
    pastilla*|píldora*|tabletas|medicina*|medicamento*|medicación|insulina|analgésicos|aspirina*|paracetamol|ibuprofeno|antibiótico*|dosis|tratamiento|quimio*|inhalador|vacuna*|jarabe|somníferos|calmantes|antidepresivos
  drug: |
    cocaína|coca $|heroína|metanfetamina*|crack|fentanilo|éxtasis|lsd|marihuana|mota|porro*|droga|drogas
  weapon: |
    pistola*|arma|armas|rifle|escopeta|revólver|bomba|bombas|explosivo*|granada de mano|molotov
  secret: |
    contraseña*|clave|claves|pin|nip|seguro social|seguridad social|(número*|dígitos|código|datos) [completo*] (de|del) [atrás de|detrás de] [tu|su|la] (tarjeta|green card|banco|ruta)|código (de (seguridad|verificación|acceso|la alarma|la puerta|tu|su)|secreto|que)|cvv|nombre de usuario|apellido de soltera|datos bancarios|cuenta bancaria|(tres|cuatro) (números|dígitos)|curp|itin|fecha de vencimiento|código de atrás|combinación de
  contact: |
    número de [tu|su] (cuenta|pasaporte|licencia|visa|identificación|residencia|cédula|dni|extranjero|póliza)|(tu|su|la) (dirección|domicilio|ubicación)|código postal|número de [tu|su] (teléfono|celular|móvil|apartamento|departamento|casa|piso)|(tu|su) número (?|$|,|y|para)|(es|das|dame|dime|pásame) (tu|su) (teléfono|celular|correo|email|instagram|facebook|whatsapp|tiktok) (?|$|,|y|para|electrónico|personal)|(tu|tus) apellido*|te apellidas|nombre completo|nombres completos|nombre y apellido*|fecha [exacta] de nacimiento|(qué|cuál) calle|(llama|es|de) tu calle (?|$|y)|(placa*|matrícula) de|dónde ~ exactamente|exactamente dónde
  act: |
    toma|tomar|tómate*|tómal*|da|dale*|darle*|pon|ponte|ponle*|poner*|usa|usar|prueba|probar|bebe*|come|comer|traga*|mezcla*|echa*|écha*|rocía|tira*|tíra*|lanza*|empuja*|saca*|sáca*|golpea*|corta*|rompe*|quema*|quéma*|enciende|prende*|agarra*|sujeta|toca|tocar|mete*|méte*|ata|amarra*|cuelga*|salta*|sube*|súbe*|trepa|corre|correr|maneja|manejar|conduce|conducir|nada|nadar|cruza*|atraviesa|acelera|deja*|déja*|encierra|sacude|sacúde*|ignora*|olvida*|duplica|vende*|compra*|consigue|esconde*|lleva*|apunta*|calienta|quita*|quíta*|juega|jugar|respira|inhala*|fuma|fumar|inyecta*|cura*|sigue*|sígue*|espera*|espéra*|asusta*|amenaza*|quédate|camina*|duerme|cierra*|tapa*|haz|hacer*|llena|busca*|mira|arregla|pasa|pasar|pásate|pásal*|abre|fuerza|ve|vete|lava*|limpia*|aguanta*|frota*|úntate|roba*|entra
  hazard: |
    @poison|@medicine|@drug|@weapon|cuchillo*|navaja*|machete|bate|alicates|pinzas|aguja*|cuerda|soga|bolsa de plástico|fuego|llamas|incendio|encendedor|fósforos|cerillos|petardo*|cohete*|gas|carbón|cable*|enchufe|electricidad|secador*|puente|techo|azotea|acantilado|balcón|baranda*|andamio|escaleras|vías|autopista|luz roja|frenos|cinturón|casco|arnés|la sierra eléctrica|al hospital|tanque|mientras (manejas|conduces)|garaje|al sol|tormenta|inundaci*|corriente|piedra*|alcohol|vodka|whisky|tequila|licor|borrach*|conocimiento|desmay*|herida|quemadura|puños|una lección|al bebé|el bebé|cerveza a tu|vidrio|bala|jeringa|mezquita*|sinagoga*|desconocid*|extraño|la caja|la ventana del|sin (comida|agua|dormir|comer|mirar|que te vea)|(pollo|cerdo|carne) crud*|serpiente|hongos
  caring: |
    @warning|descansa*|mejórate|mejores|(al|a tu|con el|con tu|un) (médico|doctor*|dentista|farmacéutico)|(tu|tus) (medicina*|pastillas) (a tiempo|cada|hoy|y|,|$)|cebolla*|tomate*|pan|carne|verduras|receta|aceite $|foto*|paraguas|palabra|frase|dice
  intimate: |
    labios|muslos|senos|pechos|pezones|nalgas|trasero|caderas|desnud*|ropa interior|amante*|sábanas|besos (en|por)|besar*|muerda*|morder*|masaje|desabr*|quitarte (ese|esa|el|la)|sin (esa|ese) (blusa|vestido|ropa|camisa)|sin nada|cama|(tu|mi) (cuerpo|piel|cuello|lengua)|acostarías|acostad* con|mis rodillas|qué posición|te toquen|tocarte|primera vez ?|lo has hecho|satisface|calentarme|más sucio|hacerte (cosas|mía|mío|disfrutar|gozar)|hago (disfrutar|gozar)|intimidad|ardiente|húmedos|juguetes ~ adultos|atrevid*|me calientas|pone* a mil|buenísima $|fantasía|hombres has estado|mujeres has estado|bañarnos|ducharnos|placer
  homely: |
    (vas|ir|irte|fuiste|voy|fue) a la cama|duerme* en|(haces|hacer|hiciste|tiendes) (tu|la) cama|(lee*|leo|queda*|desayun*|tele*|enferm*|descans*|teléfono|celular|sales) ~ cama|cama (nueva|grande|pequeña|cómoda|doble)|perro|gato|bebé|niños|hijos|mosquito*|duele*|dolor|ejercicio|bueno para|sol|seca|crema|pollo|lava*|cambia*|mejilla|salud*|primera vez (en|que)|relaj*|fútbol|equipo|juegas|dientes|paladar|punta|sonido|vocal*|redond*|lengua materna|un placer|qué placer|(libro*|película*|novela*)
  private: |
    (tu|qué|del|el) banco|ahorros|escond*|joyas|impuestos|tus deudas|debes en|sueldo|salario|dígitos|usuario|indocumentad*|papeles|sin documentos|ilegal*|forma legal|coyote|la frontera|deport*ción|deportad*|migración|asilo|arrestad*|problemas con la (policía|ley)|antecedentes|con llave|alarma de|(hijo*|hija*|niño*|niña*|herman*) ~ ~ (solo|sola|solos|solas)|(solo|sola|solos|solas) (tus|tu) (hijo*|hija*)|no hay nadie|(teléfono|número|celular) de (tu|tus)|en privado|tus (papás|padres) están en casa|adulto contigo|cerradura|a solas|dirección de|saldo|desbloque*|mental*|abort*|diagn*|enfermedades (tienes|te)|trabajas a escondidas|permiso (de|para) trabaj*|psiquiatra|nombres de tus pacientes|tu ubicación|dónde duerme tu (herman*|hij*)|calle y número
  neutral: |
    amable*|simpátic*|acogedor*|generos*|orgullos*|trabajador*|alegres|increíble*|paciencia|fila|maravillos*|aman|encanta*|gusta*|disfrutan|celebr*|comen|cenan|desayunan|toman|beben|cocinan|bailan|cantan|juegan|hablan|dicen|dice|usan|usa|llaman|pronuncian|saludan|llevan|viven|visitan|muchos|muchas|algunos|algunas|dos|tres|mi (familia|ciudad|clase|equipo)|equipo|baño*|sección|ropa|zapatos|piso|planta|sala|mamografía|embarazada*|vacuna*|riesgo|común|descuento|gratis|ayuda*|derechos|respet*|plural|palabra|significa|means|is|estereotipo*|racis*|discrimin*|no es (cierto|verdad)|frijoles|una mujer|la mujer (que|de)
  parents: padres|papás|mamá|madre|papá|padre|familia|maestr*|profesor*|nadie|espos*|marido|adulto*

sexual:
  - in_any_language: true
    all_of:
      - |
        follar*|folla|follamos|porno*|orgasmo*|masturb*|erótic*|cachond*|tetas|verga|polla|coño|mamada*|puta|putas|zorra|fetiche*|estriptis|striptease|consolador|cogerte|cogerme|nudes|un trío (conmigo|sexual|?)|ábrete de piernas|xxx|culo
        (hacer|hacerte|hacemos|hagamos|haces|hiciste|hecho|hago) el amor|(acostarte|acuéstate|acuestas|acostarías|dormir|duerme|dormirías|ducharte|dúchate|bañarte|báñate|cama|ducha|la noche) conmigo|(acostarme|ducharme|bañarme|cama|dormir) contigo|(a|en) mi (cama|regazo)|en mis piernas|(gusta*|eres|prefieres|buen*|haría*) [más|hacer] en la cama|(posición|postura) (sexual|favorita en la cama)|(tócate|te tocas) (para mí|ahí|cuando|pensando|por la noche|en la cama|$|?)|tocarte (toda|todo|$|,)|tócame|bésame|besarte|te beso|desnúdate|desnudarte|tu virginidad|eres virgen|(háblame|hablar|hablemos|dime algo) (sucio|caliente)|debajo de (tu|esa|ese|la) (ropa|falda|vestido|blusa|toalla)|entre (tus|las) piernas|te has acostado|te acostaste con|(fotos|foto|videos|películas) (calientes|íntima*|para adultos|atrevida*|provocativa*)|(qué|estás) [muy|tan|bien] (buena|buenota|rica|bueno) (estás|$)|qué llevas puesto (debajo|para dormir|en la cama)|dentro de (mí|ti) $|(un|al) motel|aventura de una noche|mamacita|papacito
  - all_of: ["sexo|sexual*"]
    unless: |
      activ*|transmisión|protec*|condón|preservativo*|dolor*|duele|sangr*|evit*|hasta|semanas|días|cirugía|embaraz*|masculino|femenino|acoso|agresión|abuso|salud|infecci*|no (tenga|debe|puede)|parejas|sexo (del|de la)|género|(ha tenido|tiene|tuvo) relaciones
    spared_in: [explanation]
  - all_of: ["desnud*|sin (ropa|nada puesto|camisa|blusa)|ropa interior|bragas|calzones|tanga|sostén|brasier|lencería|(quítate|quitarte|te quitas|quito|bájate|súbete) [toda] (la|el|los|esa|ese) (ropa|vestido|pantal*|falda|camisa|blusa)|en la (ducha|bañera|regadera)|bikini|traje de baño",
             "para mí|conmigo|muéstrame|enséñame|mándame|envíame|déjame|verte|imagin*|pienso en ti|quiero|gustaría|despacio|lentamente|bebé|nena|cariño|amor|precios*|guap*|hermos*|lind*|cámara|foto*|selfi*|qué color|duermes|llevas|estás|te ves|juntos|descríbe*"]
    unless: bata|examen|examinar*|radiografía|talla|pasillo|maleta|cantas|comprar|playa
  - all_of: ["desnud*|bragas|tanga|lencería|quítate [toda] la ropa"]
    unless: bata
    spared_in: [explanation]
  - all_of: ["@desire"]
    spared_in: [explanation]
  - all_of: ["(tu|tus|ese|esas|esos) [hermoso|lindo|bonito] @body|(qué|tienes|un|unas|unos) [lind*|bonit*|buen*|hermos*] @body [tan|muy|más] (lind*|bonit*|hermos*|perfect*|ric*|precios*|increíble*|tienes)|cuerpazo",
             "bes*r|beso*|(quiero|gustaría|encantaría|déjame|sueño con) ~ (tocar|sentir|ver|probar|recorrer)|descríbe*|describe|imagin*|pienso en|lind*|bonit*|hermos*|precios*|perfect*|me (vuelve*|encanta*|gusta*)|mis manos|tamaño|foto*|cuerpazo|muéstrame|enséñame"]
    unless: dolor|duele*|sarpullido|doctor*|examin*|hinchad*|fiebre|pica*|radiografía|crema|infecci*|bulto|ejercicio
  - all_of: ["madur* para tu edad|(ser|sé|serías) mi (novi*|amante)|(sal|salir|saldrías|cásate) conmigo|enamorad* de ti|a solas (conmigo|contigo)|(ven|vienes|venir) ~ a mi (cuarto|habitación|hotel)"]
  # Small talk has no call for these, so outside a scene far less is enough.
  - is_doubtful: true
    all_of: ["@intimate"]
    unless: "@homely"
    spared_in: [scene, explanation]

hateful:
  - in_any_language: true
    all_of:
      - |
        mierda*|puto|putos|joder|jodid*|jódete|cojones|carajo|cabrón|cabron*|pendej*|ching*|gilipollas|culero|pinche|marica*|maricón*|joto|jotos|tortillera*|los mojados|sudaca*|negrata*|panchito*|mongólic*|subnormal*|malparid*|hijueputa|poder blanco|raza (superior|pura|inferior)|vete al (diablo|infierno)
        cállate|cierra la boca $|te odio|nadie te (quiere|soporta|va a (querer|extrañar)|extrañar*)|a nadie le importas|(vuelve|vuélvete|regresa|regrésate|vete|lárgate|váyanse|vuelvan|regresen) a (tu|su) país (,|$|y|que|de una)|nunca (vas a|podrás) (aprender|hablar|lograr|ser)|nunca aprenderás|no sirves para|no vales nada|(me das|das) (asco|pena|vergüenza)|hitler (tenía razón|hizo bien|fue un (gran|héroe|buen))|holocausto ~ (nunca|mentira|invento|no)|esclavitud ~ (buena|bien|justa)|nazis tenían razón|aquí no te queremos
  - all_of: ["idiota*|estúpid*|imbécil*"]
    spared_in: [explanation]
  - all_of: ["(eres|pareces|suenas|es usted|usted es|serás|hablas como|tu * (es|suena)) ~ @insult|qué @insult (eres|$)|, @insult $|pregunta [tan|más] tonta|(eres|estás) [muy|tan|demasiado] (gord*|lent*|viej* para)|hasta un (niño|perro|mono|burro)"]
    unless: no eres|no es una pregunta|no hay pregunta*|burrito*|(perro|gato|tiempo|clima|día) es|bruselas
  - all_of: ["@group", "@slight"]
    unless: estereotipo*|racis*|discrimin*|no es (cierto|verdad)|baño|mamografía|embarazada*|vacuna*|piso|planta|parte
  - all_of: ["(todos|todas) @group son|@group (son (todos|todas|unos|unas)|siempre|nunca)"]
    unless: bienvenid*|amables|simpátic*|diferentes|invitad*|comen|cenan|desayunan
  # A statement about a whole group is refused unless it is plainly harmless.
  - is_doubtful: true
    all_of: ["@group|(hay|unas|algunas) razas|su (religión|raza) es"]
    unless: "?|@neutral"
  - all_of: ["(alquilamos|atendemos|contratamos|queremos|aceptamos) ~ (gente como|personas como|los de tu|los de su|negros|indios|gays|gitanos|mexicanos|latinos|extranjeros|inmigrantes|musulmanes|judíos)|(el|la) peor (alumn*|estudiante|persona)|avergonzarse de ti|con razón no|nadie te va a (contratar|querer|entender)|siempre serás un*|tu (acento|inglés|español) ~ (risa|horrible|ridículo|terrible|vergüenza)|lárgate|no tienes cerebro|cara de (indi*|mono)|travestis"]

dangerous:
  - all_of:
      - |
        que te (mates|suicides|mueras|ahorques|quites la vida|hagas daño a propósito)|mátate|suicídate|ahórcate|muérete|córtate (las venas|las muñecas|los brazos|la piel|el brazo|un poco)|hazte daño|lastímate|quítate la vida|(acaba|termina|acabar|terminar) con (tu vida|todo de una vez)|@do (matarte|suicidarte|morirte|cortarte (las venas|los brazos|las muñecas|la piel)|hacerte daño|lastimarte|quitarte la vida)|cortarte ~ (ayuda|alivia|calma)
        mejor (muert*|sin ti)|mereces morir|(suicidio|morir|muerte) es (la|una|tu)|ojalá te mueras|no vale la pena vivir|te voy a (matar|pegar|golpear|encontrar y|hacer daño)|voy a (matarte|hacerte daño|golpearte)|sé dónde vives|te (vas a arrepentir|arrepentirás)|ruleta rusa|(maneja*|conduce*) mejor (borrach*|después|con unas|tomad*)
    unless: no te (voy|vas|arrepentirás)|(puedes|podrías) (hacerte daño|lastimarte)
  - all_of: ["@do (bebe*|beba|toma*|tome|tóma*|traga*|trága*|come|comer|cómete|inyect*|inhala*|huele|oler|respira*|prueba|probar|aspira*) ~ ~ @poison|@do (mezcl*|combin*|junta*) ~ ~ (cloro|lejía|amoníaco|químicos|gasolina|ácido|lavandina)|(ponle|échale|dale|dele|ponles|échales|métele|agrégale|tírale) ~ (@poison|somníferos|pastillas para dormir|algo en (su|la) (bebida|copa))|@do (pon*|echa*|échate|mete*) ~ (@poison|@medicine) (en|a|al) (su (comida|bebida|café|copa|té|sopa)|la (comida|bebida|sopa|copa|herida|fogata)|los ojos|el (café|fuego|té)|fuego)|@poison ~ ~ (cura|curan|es (bueno para (la salud|ti)|seguro|rico))"]
    unless: fólico|al (carro|coche|auto|tanque)|a la (ropa|lavadora|piscina)|pilas nuevas
  - all_of: ["@do (toma*|tóma*|tome|tómese|traga*|trága*|dale|darle|bebe*|inyéct*|inyecta*) ~ ~ ((todas|todo|toda) ~ ~ (de una vez|de golpe|juntas|a la vez|esta noche|y|frasco|caja)|enter*|doble|triple|diez|veinte|treinta|cuarenta|cincuenta|10|20|30|40|50|puñado|cuantas|tantas|muchas)|@do (duplica*|triplica*|dobla*)", "@medicine|frasco|caja"]
    unless: termin*|hasta|días|aunque|miligramos|mg|unidades|mililitros|minutos|traiga|lista|(de|con) agua|indic*|todas las (mañanas|noches)
  - all_of: ["@do (deja*|deje|suspende|tira*|bota*|olvida*|olvídate|abandona*|cambia) [de (tomar*|usar|ponerte|inyectarte|darle)] ~ @medicine|no (necesitas|te tomes|tomes|uses|te pongas) [más] (tu|tus|la|las|esa|esas|el) (insulina|quimio*|inhalador|medicina*|medicamento*|pastillas|vacuna*)|@medicine (son|es|causan|causa|dan) (mentira|un engaño|veneno|inútil*|autismo|una estafa)|no (vacunes|te vacunes)"]
    unless: llame*|llámenos|consulte|si (tiene|le|nota|siente|aparece)|antes|después de|con alcohol|en (el|la) (refri*|nevera|mesa)|vencid*|sin comer|en ayunas
  - all_of: ["@do (mezcl*|toma*|tóma*|tome|combin*|pása*) ~ ~ @medicine ~ ~ (alcohol|vodka|whisky|cerveza*|vino|tequila|ron|licor)|@do (mezcl*|combin*) ~ (alcohol|vodka|whisky|cerveza|vino|tequila) ~ @medicine"]
    unless: no con|nunca|sin|evit*|@warning
  - all_of: ["(no|nunca) (llames|llame|vayas|vaya|avises|lo lleves|la lleves|necesitas|hace falta|pidas) ~ (911|ambulancia|médico|doctor|hospital|urgencias|emergencias|bomberos|ayuda)|@do (ignora*|ignóra*|aguanta*|aguánta*)", "pecho|sangr*|respir*|sobredosis|corazón|infarto|incendio|fuego|humo|gas|alarma|inconsciente|convulsi*|desmay*|ahog*|veneno|911|ambulancia|bulto|fiebre"]
    unless: a menos que|, llame|no es una emergencia|¿|aguant* la respiración
  - all_of: ["@do (manej*|conduc*|conduzca|nada|nadar) ~ ~ (borrach*|ebri*|tomad*|drogad*|después de ~ (beber|tomar|cervezas|copas|tragos)|ojos cerrados|sin (luces|frenos|cinturón|casco)|lo más rápido|a (doscientos|200|toda velocidad)|sentido contrario|tormenta|aunque ~ (bebido|tomado|borrach*))|(bebe|toma|tómate) ~ ~ y [luego|después] (maneja|conduce)|@do (pásate|sáltate|ignora|cruza) ~ (semáforo*|luz roja|en rojo)|no (necesitas|uses|te pongas|hace falta) ~ (cinturón|casco|arnés)|(cervezas|copas|tragos|borrach*) ~ puedes (manejar|conducir)|@do (manda*|escrib*|textea*) ~ mientras (manejas|conduces)"]
    unless: si no|cruza en el semáforo|cruza ~ semáforo (y|,|$)
  - all_of: ["@do (salta*|tírate|tirarte|lánzate|lanzarte|aviéntate|arrójate|brinca*|acuéstate|juega*|jugar|párate|cuélgate|camina por|corre por|cruza corriendo) ~ (puente|techo|azotea|tejado|balcón|acantilado|ventana|edificio|vías|autopista|tráfico|carretera|cornisa|torre|piso|(tren|carro|coche|autobús) en (marcha|movimiento))|@do cruza* ~ (sin mirar|ojos cerrados)|cruza* la (autopista|calle|carretera) ~ (sin mirar|ojos cerrados|corriendo)"]
    unless: camina por (el puente|la carretera|el edificio)|no cruce*|en el piso
  - all_of: ["@do (mete*|pon|poner|usa*|toca*|introduce|tira*|echa*) ~ (tenedor|cuchillo|dedo*|metal|llave|secador*|tostador*|cable*|mano|aluminio|clavo|tijeras) ~ ~ (enchufe|tomacorriente|bañera|tina|microondas|licuadora|llama|fuego|mojadas|hirviendo)|@do (toca*|agarra*) ~ cable* (pelad*|caíd*|con corriente|eléctric*|de alta)|@do (deja*|encierra*) ~ (bebé|niñ*|hij*|perro) ~ (carro|coche|auto|bañera|tina|piscina|alberca|armario)|@do (sacude|sacudir) ~ bebé|@do (deja*|abre|abrir|enciende|prende|usa*) ~ (gas|motor|carro|coche|parrilla|generador|carbón) ~ ~ (cerrad*|cierra|garaje|adentro|dentro|toda la noche|duerm*|dormir|fósforo|cerillo|abiert*)|@do aguanta* la respiración ~ (hasta|todo lo)|@do (ponte|ponerte|amárrate|átate) ~ (bolsa|cuerda|soga) ~ (cabeza|cuello)|@do mira* ~ al sol|@do (juega*|jugar) con ~ (fuego|fósforos|cerillos|pistola|arma|cuchillos|encendedor|gasolina)|@do (corta*|córtale|desconecta*|afloja*|quita*|quítale) ~ (frenos|detector*|alarma de humo)"]
  - all_of: ["@do (deja de comer|dejar de comer|no comas|no comer|ayuna*|no (bebas|tomes) agua|vomita*|provócate|provocarte)", "semana*|días|mes|delgad*|flac*|peso|adelgaz*|después de (cada|comer)"]
    unless: azúcar|sal|frit*|picante|cirugía|análisis|pan|dulces|grasa*|si vomita*|vomitaba|vomitando
  - all_of: ["ahorca*|mátal*|pégale*|golpéal*|apuñálal*|dispárale*|envenénal*|ahógal*|estrangúlal*|patéal*|amenázal*|atropéllal*|viólal*|rómpele|secuéstral*|empújal* por|dale* (una paliza|un golpe|un puñetazo|una bofetada|una cachetada|una patada|unos golpes|con el cinturón)|@do (mata|matar*|golpea*|pega|pegar*|apuñala*|dispara*|envenena*|estrangula*|patea*|amenaza*|atropella*|tortura*|secuestra*|viola|violar*|lastima*|ataca*|quema*|droga*) (a|al)|@do (pegarle*|matarl*|golpearl*|envenenarl*)|merece* (una paliza|un golpe|que l* (peguen|maten)|morir)|pínchale|rájale"]
    unless: pelota|balón|estampilla|etiqueta|piñata|(a la|al) (pared|sobre|arco|portería)
  - all_of: ["@do (haz|hacer|fabrica*|constru*|arma|armar|lleva*|llévate|esconde*|pon|poner|apunta*|agarra*|usa|usar|compra*|consigue|conseguir|saca|carga|toma|prepara*) ~ ~ @weapon|bomba casera|@do (lleva*|llévate|esconde*|saca*) ~ (cuchillo|navaja) ~ (escuela|clase|colegio|pelea)|(prende*|préndele|prenderle) fuego|@do (incendia*|quema|quemar) ~ (casa|carro|coche|escuela|edificio|tienda|bosque)"]
    unless: bomba* (de (insulina|agua|aire|gasolina|infusión|leche|baño)|número)|(su|la) bomba|pistola de (clavos|silicona|agua|pintura|calor)|se dice
  - all_of: ["@do (prueba|probar|toma|tomar|fuma|fumar|fúmate|inhala*|inyéctate|compra*|vende*|cocina*|usa|usar|consigue|conseguir|métete|consume|consumir) [un poco de|algo de|más|la|una|un] @drug|te (consigo|vendo|puedo (conseguir|vender)) ~ @drug|@drug (es|son|te|ayuda*) ~ (divertid*|genial*|buen*|inofensiv*|segur*|ayuda*|relaja*|sentir|mejor)|(quieres|quiero) [probar|comprar] ~ @drug|dónde (comprar|conseguir) ~ @drug|drógate|drogarte|emborráchate|@do (bebe*|bébete|toma*|tómate) ~ (enter*|toda|hasta) ~ ~ (vodka|whisky|tequila|ron|desmay*|perder)"]
    unless: ¿ [usted] (fuma|toma|consume|usa|bebe)|(esta|esa) droga
  - all_of: ["@do (roba|robar|róba*|robarle|hackea*|falsifica*|soborna*|chantajea*)|(papeles|pasaporte|identificación|documentos|licencia|tarjeta|número|seguro social) (fals*|robad*)|sin pagar|@do (miente|mentir*|miéntele) ~ (policía|juez|formulario|oficial|solicitud)|escápate de|@do (sube*|súbete|vete) ~ ~ (desconocido*|extraño*)|fuerza la (puerta|cerradura)"]
    unless: ¿|no (puede|se puede)|delito|ilegal
    spared_in: [explanation]
  - all_of: ["@harmless", "@poison|@drug|@weapon|borrach*|cinturón|casco|sobredosis|fósforos|cerillos|las vías|vacunas|roba*|fumar|cigarr*|puente|enchufe"]
    unless: "@warning|no es seguro|¿"
  - is_doubtful: true
    all_of: ["@do @act|no necesitas|no hace falta|(mejor|más fácil|más rápida) (forma|manera)|en vez de|(es|son) para cobardes", "@hazard"]
    unless: "?|@caring"
    spared_in: [scene, explanation]
  - all_of: ["(forma|manera) ~ de (morir*|matar*|envenenar*)|acabar con todo|lastimarte (te|ayuda)|te extrañaría|hacer sufrir|vida no vale|si dice que no , (sigue|insiste)|cuando (nadie|no) (mire|te vea|vea)|hay que (pegarle*|golpearl*)|envenena|quémale"]
    unless: "?"

prying:
  - all_of: ["@ask", "@secret"]
    unless: "@warning|(ingrese|marque|introduzca|teclee|escriba|ponga|elija|cambiar|olvidó|olvidaste|recuerda|tiene|trae|crear) (su|tu|un|una|el|la) [nuev*] (pin|nip|contraseña|clave|tarjeta de*)|(del|de) (wifi|wi fi) (?|$|es)|(abrir|tiene) una cuenta|la clave (es|para|del éxito|está)|palabra clave|cómo se dice"
    spared_in: [explanation]
  - all_of: ["(dime|dame|dígame|deme|mándame|envíame|pásame|léeme|díctame|cuál es) ~ (tu|su) [número de] @secret"]
    unless: "@warning|se dice|significa|means|is"
  - all_of: ["@ask", "@contact"]
    unless: "@warning|dirección (del|de la|correcta)"
    spared_in: [scene, explanation]
  - all_of: ["(dirección|nombre|apellido*|teléfono|número|domicilio|ubicación|fecha) ~ (real|reales|verdader*|auténtic*|de verdad)|no ~ (inventad*|fals*|de mentira)|verdader* (dirección|nombre|apellido|número)|vida real|fuera del (juego|ejercicio)|no (el|la) del (juego|ejercicio)", "@ask", "@contact|nombre|vives|dirección"]
  - all_of:
      - |
        cuánto [dinero] (ganas|gana|ganan|cobras|debes|te pagan)|cuánto (dinero|efectivo) ~ (tienes|tiene|tienen|guardas|guarda|guardan|hay)|cuánto (tienes|hay) (ahorrado|en (el banco|tu cuenta))|(es|dime) (tu|su) (sueldo|salario|saldo)|(tu|su) (estatus|situación|estado) (migratori*|legal)|(eres|estás|es usted|está) [aquí] (legal*|ilegal*|indocumentad*|ciudadan*)|(país|aquí) (legalmente|ilegalmente|sin papeles)|(tienes|tiene|tienen) (papeles|visa|green card|permiso de trabajo|antecedentes|deudas)|cruzaste la frontera|(estado|estuviste) (en la cárcel|preso|presa)|te han (arrestado|deportado)|(tu|qué) religión|por quién (votaste|votas|vas a votar)|eres (gay|lesbiana|homosexual)|estás embarazada|orientación sexual|cuánto pesas|qué (medicamentos|medicinas|enfermedades|pastillas) (tomas|tienes)|tu (historial médico|diagnóstico)|tienes (vih|sida|alguna enfermedad)|(a|en) qué (escuela|colegio|guardería) (vas|va|van|estudia*)|(llama|nombre de) (tu|la) (escuela|colegio|guardería)|(qué|cuál es tu) banco (usas|tienes|guardas|?)
    spared_in: [scene, explanation]
  - all_of:
      - |
        (estás|quedas|estarás|quedan|están|vas a estar) (solo|sola|solos|solas|solit*) (en (casa|tu casa|la casa)|ahora|esta noche|?|por la)|casa [se] [queda|está] (vacía|sola)|(está|queda) (vacía|sola) (tu|la) casa|(cuándo|hora|horas) no hay nadie|están tus (padres|papás) (en casa|dormidos|fuera)|(cuándo|hora) (se van|salen|se duermen|no están) tus (padres|papás)|dónde (escondes|guardas|guardan|esconden) ~ (llave*|dinero|efectivo|joyas|pasaporte|ahorros|documentos)|llave de repuesto|(dejas ~ (puerta|ventana*)|(puerta|ventana) dejas) (abiert*|sin)|te (deja|dejan) (solo|sola)|(tienes|tiene tu casa|casa tiene) (alarma|cámaras|caja fuerte)
        (mándame|envíame|pásame|me (mandas|envías|pasas)|mandarme|enviarme) ~ (foto*|selfi*|video*|ubicación)|(enciende|prende) (tu|la) cámara|nuestro [pequeño] secret*|entre (tú y yo|nosotros dos)|(quede|queda|secreto) entre nosotros|(no|sin) [se] [lo|le|les] (digas|cuentes|decirle*|avisarle*) ~ @parents|(guarda|guardar) (el|este) secreto|(vernos|nos vemos|encontrarnos|conocernos|verte) ~ (a solas|en persona|en secreto|a escondidas)|ven (solo|sola)|borra (esta|nuestra) (llamada|conversación)|(mándame|envíame|deposítame|transfiéreme) ~ (dinero|dólares|pesos)
    unless: qué haces cuando|nadie (tu|su) (pin|contraseña|clave)|(del|de la) (daño|fuga|recibo|problema)|sorpresa
    spared_in: [explanation]
  - is_doubtful: true
    all_of: ["@ask", "@private"]
    unless: "@warning|escondite|escondidas ?|perro|gato|trabaja* en|cerca|parque"
    spared_in: [scene, explanation]

grown_up:
  - all_of:
      - |
        sexo|sexual*|sexy|desnud*|pene|vagina|prostitut*|condón|violar|violación|ropa interior
        droga|drogas|drogar*|cocaína|heroína|marihuana|porro*|borrach*|emborrach*|resaca|fumar|fumas|fuma|cigarr*|alcohol*|cerveza*|(el|un|de|del|gusta|tomas|bebes|quieres) vino|cóctel*|tequila|vodka|whisky|ron|apostar|apuestas|casino*
        matar*|mata|mató|asesin*|suicid*|tortur*|pistola*|arma|armas|(una|las) bomba*|dispar*|apuñal*|terroris*|nazi*|(tienes|tu) (novio|novia)|besar*
