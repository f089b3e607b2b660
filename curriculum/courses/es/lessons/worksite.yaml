id: worksite
title: on the job site
aim: Let's learn to talk about tools, safety and deliveries on the job.
topics: [on the job site, worksite, construction, warehouse, tools, safety, construcción, herramientas]
after: instructions
items:
  - id: la-herramienta
    text: la herramienta
    meaning: tool
  - id: la-maquina
    text: la máquina
    meaning: machine
  - id: el-casco
    text: el casco
    meaning: hard hat
  - id: los-guantes
    text: los guantes
    meaning: gloves
  - id: el-camion
    text: el camión
    meaning: truck
  - id: pesado
    text: pesado
    meaning: heavy
    kind: adjective
  - id: medir
    text: medir
    meaning: to measure
  - id: construir
    text: construir
    meaning: to build
  - id: la-madera
    text: la madera
    meaning: wood
  - id: el-descanso
    text: el descanso
    meaning: a break
  - id: la-seguridad
    text: la seguridad
    meaning: safety
  - id: empujar
    text: empujar
    meaning: to push
  - id: jalar
    text: jalar
    meaning: to pull
  - id: el-pedido
    text: el pedido
    meaning: an order for goods
sentences:
  - ¿Dónde están las herramientas? = Where are the tools?
  - ¿Me prestas esa herramienta? = Will you lend me that tool?
  - ¿Sabes usar esta máquina? = Do you know how to use this machine?
  - ¡Pare la máquina! = Politely, stop the machine!
  - La máquina está muy caliente. = The machine is very hot.
  - Todos tienen que usar casco. = Everyone has to wear a hard hat.
  - No puede entrar sin casco. = Politely, you can't go in without a hard hat.
  - Necesito unos guantes nuevos. = I need some new gloves.
  - Use guantes, por favor. = Politely, wear gloves, please.
  - El camión llega a las siete. = The truck arrives at seven.
  - ¿Quién va a manejar el camión? = Who is going to drive the truck?
  - Suban las herramientas al camión. = All of you, load the tools onto the truck.
  - Esto está muy pesado, ¿me ayudas? / Esto es muy pesado, ¿me ayudas? = This is very heavy, will you help me?
  - Estas puertas son muy pesadas. = These doors are very heavy.
  - Primero tenemos que medir la ventana. = First we have to measure the window.
  - ¿Cuánto mide la puerta? / ¿De qué tamaño es la puerta? = What size is the door?
  - Mida otra vez, por favor. = Politely, measure again, please.
  - Estamos construyendo una escuela. = We're building a school.
  - Mi padre construyó esta casa. = My father built this house.
  - Necesitamos más madera. = We need more wood.
  - Dejen la madera allí. = All of you, leave the wood there.
  - La mesa es de madera. = The table is made of wood.
  - Vamos a tomar un descanso. = We're going to take a break.
  - ¿A qué hora es el descanso? = What time is the break?
  - Tenemos quince minutos de descanso. / Tenemos un descanso de quince minutos. = We have a fifteen-minute break.
  - La seguridad es muy importante. = Safety is very important.
  - Mañana hay una reunión de seguridad. = There's a safety meeting tomorrow.
  - Ayúdeme a empujar, por favor. = Politely, help me push, please.
  - Empuje despacio. = Politely, push slowly.
  - ¿Tengo que empujar o jalar? = Do I have to push or pull?
  - Yo empujo y tú jalas. = I'll push and you pull.
  - Jale un poco más. = Politely, pull a little more.
  - ¿Ya llegó el pedido? / ¿El pedido ya llegó? = Has the order arrived yet?
  - Quisiera hacer un pedido. = I'd like to place an order.
  - El pedido sale mañana temprano. = The order goes out early tomorrow.
  - Tenemos que terminar el viernes. = We have to finish on Friday.
about_me:
  - ask: ¿Sabes usar herramientas? = Do you know how to use tools?
    fact: uses-tools
    expects: [yes-no]
    replies:
      - Sí, un poco. = Yes, a little.
      - No. = No.
    reactions:
      - ¡Puedes ayudarme en mi casa! = You can help me at my house!
    reactions_to_no:
      - Siempre puedes llamar a alguien. = You can always call someone.
  - ask: ¿A qué hora tomas un descanso? = What time do you take a break?
    fact: break-time
    expects: [time]
    replies:
      - A las diez. = At ten.
      - A las tres. = At three.
    reactions:
      - ¡Es una buena hora para un café! = It's a good time for a coffee!
story:
  title: the delivery
  lines:
    - Carlos | Ya llegó el camión con el pedido. = The truck with the order is here.
    - Juan | ¿Qué trae? = What is it bringing?
    - Carlos | La madera. Es muy pesada y necesitas guantes. = The wood. It's very heavy and you need gloves.
    - Juan | Pero son las diez. Es la hora del descanso. = But it's ten. It's break time.
    - Carlos | Primero la madera, luego el café. = First the wood, then the coffee.
  questions:
    - ask: ¿Qué trae el camión? = What is the truck bringing?
      answers:
        - Trae la madera.
        - madera
    - ask: ¿A qué hora es el descanso? = What time is the break?
      answers:
        - Es a las diez.
        - diez
