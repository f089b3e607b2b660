id: paperwork
title: los trámites
aim: Vas a hacer trámites, mandar un paquete y pedir información con cortesía.
topics: [trámites, papeles, documentos, correo, pasaporte, abogado, paperwork, post office]
items:
  - id: post-office
    text: post office
    meaning: la oficina de correos
  - id: letter
    text: letter
    meaning: la carta
    other_meanings: [carta]
  - id: package
    text: package
    meaning: el paquete
    other_meanings: [paquete]
  - id: mail
    text: mail
    meaning: el correo
    other_meanings: [correo]
  - id: zip-code
    text: zip code
    meaning: el código postal
  - id: copy
    text: copy
    meaning: la copia
    other_meanings: [copia]
  - id: signature
    text: signature
    meaning: la firma
    other_meanings: [firma]
  - id: passport
    text: passport
    meaning: el pasaporte
    other_meanings: [pasaporte]
  - id: renew
    text: renew
    meaning: renovar
  - id: lawyer
    text: lawyer
    meaning: el abogado
    variants: [attorney]
    other_meanings: [abogado]
  - id: line
    text: line
    meaning: la fila
    other_meanings: [fila]
  - id: information
    text: information
    meaning: la información
    other_meanings: [información]
    note: '[Information] no tiene plural, y no lleva [an].'
  - id: paper
    text: paper
    meaning: el papel
    other_meanings: [papel]
patterns:
  - id: polite-questions
    title: sabe usted dónde está
    can: pedir información con cortesía
    explanation: Empieza con [do you know] o [could you tell me]. Lo que sigue ya no lleva orden de pregunta, así que [is] queda al final.
    example: Do you know where the bank is? = ¿Sabe dónde está el banco?
    questions:
      - ¿Por qué [is] va al final?
      - ¿Cómo pregunto con más cortesía?
      - ¿Cómo se dice sabe usted dónde está?
      - ¿Qué orden va después de [could you tell me]?
    error:
      text: Do you know where is the bank?
      cause: Después de [do you know where], [is] va al final.
sentences:
  - Do you know where the post office is? = ¿Sabe dónde está la oficina de correos? @polite-questions
  - Do you know when the post office opens? = ¿Sabe cuándo abre la oficina de correos? @polite-questions
  - I got a letter from the bank. / I received a letter from the bank. = Me llegó una carta del banco.
  - Could you tell me what this letter says? = ¿Podría decirme qué dice esta carta? @polite-questions
  - I want to send this package to Mexico. = Quiero mandar este paquete a México.
  - Do you know when the package will arrive? = ¿Sabe cuándo llegará el paquete? @polite-questions
  - Could you tell me how much it costs? / Could you tell me how much it is? = ¿Podría decirme cuánto cuesta? @polite-questions
  - The mail hasn't arrived yet. / The mail hasn't come yet. = El correo aún no ha llegado.
  - Can I send it by mail? / Can I mail it? = ¿Lo puedo mandar por correo?
  - What is your zip code? = ¿Cuál es su código postal?
  - Do you know what the zip code is? = ¿Sabe cuál es el código postal? @polite-questions
  - I need a copy of the lease. = Necesito una copia del contrato de renta.
  - Do you know where I can make copies? = ¿Sabe dónde puedo sacar copias? @polite-questions
  - We need your signature here. = Necesitamos su firma aquí.
  - That isn't my signature. = Esa no es mi firma.
  - Can I use my passport? = ¿Puedo usar mi pasaporte?
  - I forgot to bring my passport. = Olvidé traer mi pasaporte.
  - I have to renew my license. = Tengo que renovar mi licencia.
  - Do you know where I can renew it? = ¿Sabe dónde puedo renovarlo? @polite-questions
  - I want to talk to a lawyer. / I want to speak with a lawyer. / I want to talk with a lawyer. / I want to speak to a lawyer. = Quiero hablar con un abogado.
  - I won't sign anything without my lawyer. = No firmaré nada sin mi abogado.
  - Are you in line? = ¿Está usted en la fila?
  - Could you tell me where the line starts? = ¿Podría decirme dónde empieza la fila? @polite-questions
  - The line is very long. = La fila es muy larga.
  - I need more information. = Necesito más información.
  - Do you have this information in Spanish? = ¿Tiene esta información en español?
  - This information is wrong. / This information is incorrect. = Esta información está equivocada.
  - Could you tell me what papers I need? = ¿Podría decirme qué papeles necesito? @polite-questions
  - Keep this paper. = Guarde este papel.
  - I left the papers at home. = Dejé los papeles en casa.
  - Do you know how long it takes? = ¿Sabe cuánto tarda? @polite-questions
  - Can I keep a copy? = ¿Puedo quedarme con una copia?
about_me:
  - ask: Do you know where the post office is? = ¿Sabes dónde está la oficina de correos?
    fact: knows-post-office
    expects: [yes-no]
    replies:
      - Yes, it's near my house. = Sí, está cerca de mi casa.
      - No, I don't. = No.
    reactions:
      - Very good! = ¡Muy bien!
    reactions_to_no:
      - Now you can ask in English! = ¡Ahora puedes preguntar en inglés!
  - ask: Do you send packages to your family? = ¿Le mandas paquetes a tu familia?
    fact: sends-packages
    expects: [yes-no]
    replies:
      - Yes, sometimes. = Sí, a veces.
      - No, it's expensive. = No, es caro.
    reactions:
      - That's very nice. = Qué lindo.
    reactions_to_no:
      - I understand. = Entiendo.
story:
  title: renovar la licencia
  lines:
    - Luis | I need to renew my license. = Necesito renovar mi licencia.
    - Luis | Could you tell me what I need? = ¿Podría decirme qué necesito?
    - Mary | Your passport and a letter with your address. = Su pasaporte y una carta con su dirección.
    - Luis | I have both. Do you know how much it costs? = Tengo ambos. ¿Sabe cuánto cuesta?
    - Mary | Forty dollars. Please wait in that line. = Cuarenta dólares. Por favor, espere en esa fila.
  questions:
    - ask: What does Luis need to renew? = ¿Qué necesita renovar Luis?
      answers:
        - He needs to renew his license.
        - license
    - ask: How much does it cost? = ¿Cuánto cuesta?
      answers:
        - It costs forty dollars.
        - forty
