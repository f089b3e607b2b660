# How Spanish replies in scenes are read. Model-written. docs/scenes.md explains the keys.

pardon: ["¿Perdón?", "Perdón, ¿cómo?"]
listed: [DRINK, FOOD, FRUIT]
conjunction: y
copulas: [ser, estar, haber]
negators: no ni nunca tampoco sin
breaks: pero porque aunque mejor solo entonces
small: >
  señor señora señorita doctor doctora joven maestra maestro oficial realmente bastante demasiado
  cosa momento ella él ellos nosotros mí ti les unos cuánto cuánta cuántos cuántas qué quién desde
  hasta nada nomás solamente mucha muchos muchas tanto igual casi ok okay okey

asides:
  - Muy bien, gracias. ~ cómo está, cómo estás, qué tal, cómo le va
  - Hola. ~ GREETING

kinds:
  "YES": >
    sí, claro, por supuesto, cómo no, por qué no, de acuerdo, está bien, muy bien, perfecto, vale,
    ok, okay, okey, dale, con gusto, con mucho gusto, me parece bien, me parece perfecto, excelente,
    genial, buena idea, así es, exacto, correcto, desde luego, no hay problema, ningún problema,
    sin problema, me encantaría, me encanta, seguro, listo, entendido, clarísimo, suena bien, qué bien,
    qué bueno, me queda bien, me sirve, me conviene, estupendo, creo que sí, adelante, eso es correcto
  "NO": >
    no, nada, nada más, nunca, ninguno, ninguna, ningún, para nada, todavía no, creo que no,
    mejor no, eso es todo, es todo, así está bien, solo eso, tampoco, no hace falta, imposible,
    no es necesario, con eso está bien, ya no
  UNSURE: no sé, no lo sé, no estoy seguro, no estoy segura, ni idea, no recuerdo, no me acuerdo, no tengo idea
  THANKS: gracias, muy amable, agradezco, qué amable
  GREETING: hola, buenos días, buenas tardes, buenas noches, buenas, mucho gusto, encantado, encantada
  BYE: adiós, hasta luego, hasta mañana, hasta pronto, nos vemos, chao, buen día, igualmente, cuídate, cuídese, hasta entonces
  SORRY: lo siento, perdón, disculpe, disculpa, qué pena, qué lástima
  OKAY: entiendo, bueno, bien, ya veo, lo haré, voy a hacer, lo hago, tiene razón, menos mal, aquí tiene
  GOOD: bien, bueno, buenísimo, excelente, perfecto, genial, feliz, contento, fantástico, de maravilla, encantar, gustar, bonito, lindo, hermoso, precioso, cómodo
  BAD: mal, malo, cansado, triste, enfermo, regular, más o menos, fatal, horrible, ocupado, no bien, nervioso, peor
  TASTY: rico, riquísimo, delicioso, sabroso, exquisito, GOOD
  EITHER: da igual, da lo mismo, es igual, cualquiera, no importa, lo que sea, como quiera, no preferencia
  AND_YOU: y tú, y usted, y a ti, y el tuyo
  PRICE: cuánto cuesta, cuánto cuestan, cuánto es, cuánto vale, cuánto valen, cuánto sale, cuánto son, cuánto sería, a cuánto, a cómo, precio, cuánto le debo, cuánto cobran, cuánto está
  BILL: cuenta, pagar, cobrar, PRICE
  CARD: tarjeta, crédito, débito
  CASH: efectivo, billete, pesos, dólares, cambio, monedas
  HANDING: aquí tiene, aquí está, aquí están, aquí lo tiene, aquí la tiene, aquí los tiene, tome, tenga, aquí lo tengo, aquí la tengo, acá está, ahí está, aquí va
  COSTLY: caro, carísimo, mucho dinero, es mucho, más de lo que, demasiado, descuento, más barato, rebaja, económico, menos
  TAKE_IT: llevo, tomo, compro, me quedo, lo quiero, la quiero, los quiero, acepto
  AMOUNT: NUMBER, un, una, medio, docena, un par, kilo, varios, pocos, libra
  CLOCK: las SEVERAL y media, las SEVERAL y cuarto, las SEVERAL, mediodía
  PART_OF_DAY: por la mañana, por la tarde, por la noche, en la mañana, en la tarde, en la noche
  WHEN: DAY, TIME, CLOCK, a la una, fin de semana, cuando quieras, cualquier
  SPAN: día, semana, mes, año, hora, minuto, rato, ayer, anoche, anteayer, antier, hoy, mañana, tiempo, desde, hace poco, hace mucho, DAY, TIME, NUMBER
  DRINK: >
    un café con leche, un café, un cafecito, un té, agua, un agua mineral, un jugo de naranja,
    un jugo, un zumo, leche, un chocolate, un refresco, una limonada, una cerveza, vino tinto,
    vino blanco, vino, una coca, una soda, un capuchino, un americano, un expreso, una gaseosa,
    un licuado, un batido, una horchata, una margarita
  FOOD: >
    pan con queso, pan, sopa, arroz con pollo, pollo con arroz, pollo, arroz, pescado, carne, queso,
    una ensalada, un sándwich, una torta, huevos, fruta, tacos, una hamburguesa, pizza, pasta,
    papas, frijoles, verduras, una empanada, una tostada, un pastel, una galleta, camarones,
    un bistec, enchiladas, una quesadilla, tamales, un croissant, cerdo, salmón, una tortilla
  FRUIT: >
    manzanas, naranjas, plátanos, bananas, uvas, fresas, mangos, limones, peras, piña, sandía,
    melón, duraznos, papaya, aguacates, tomates, papas, cebollas, mandarinas, zanahorias
  COLOR: rojo, azul, blanco, verde, negro, amarillo, gris, rosa, rosado, morado, café, marrón, naranja, beige, plateado, dorado, oscuro
  BODY: cabeza, estómago, garganta, espalda, pecho, brazo, pierna, pie, mano, ojo, oído, diente, muela, rodilla, cuello, hombro, panza, barriga, cuerpo, nariz, tobillo
  SYMPTOM: >
    doler, dolor, fiebre, tos, toser, gripe, gripa, resfriado, mareado, mareo, náuseas, vomitar,
    vómito, diarrea, alergia, cansado, débil, temperatura, escalofríos, congestión, mocos,
    estornudar, no respirar, no dormir, no puedo dormir, no puedo respirar, hinchado, infección, BODY
  PASTIME: >
    jugar, leer, bailar, cocinar, caminar, correr, nadar, viajar, cantar, pintar, dibujar, pescar,
    música, película, cine, fútbol, béisbol, básquetbol, tenis, deporte, televisión, videojuegos,
    libro, bicicleta, playa, parque, museo, concierto, fiesta, partido, pasear, guitarra, piano,
    ejercicio, gimnasio, muñecas, juguete, pelota, montaña, compras, teatro, acampar
  JOB: >
    maestro, profesor, enfermero, médico, ingeniero, abogado, cocinero, mesero, vendedor, cajero,
    estudiante, gerente, secretario, contador, programador, chofer, mecánico, asistente,
    recepcionista, jubilado, oficina, empresa, fábrica, tienda, restaurante, hospital, escuela,
    banco, ventas, construcción, negocio, hotel, compañía, clientes
  MY_NAME: OWN_NAME, me llamo, mi nombre, a nombre de, apellido
