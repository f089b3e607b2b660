id: introductions
title: presentarse
aim: Vamos a decir cómo te llamas, de dónde eres y dónde vives.
topics: [presentarse, presentaciones, conocer gente, mi nombre, mi país, idiomas, introductions, meeting people]
scene: meeting
items:
  - id: my-name-is
    text: my name is
    meaning: me llamo
    words: [a name]
  - id: whats-your-name
    text: what's your name?
    meaning: cómo te llamas
  - id: from
    text: from
    meaning: de, para el origen
    other_meanings: [de]
  - id: where-are-you-from
    text: where are you from?
    meaning: de dónde eres
  - id: live
    text: live
    meaning: vivir
    note: La i es corta y relajada, casi una e.
  - id: in
    text: in
    meaning: en, dentro de
    other_meanings: [en]
  - id: speak
    text: speak
    meaning: hablar un idioma
    note: Empieza directamente con la ese, sin una e delante.
    other_meanings: [hablar]
  - id: english
    text: English
    meaning: inglés
  - id: spanish
    text: Spanish
    meaning: español
    note: Alarga la ese del principio para no ponerle una e delante.
  - id: married
    text: married
    meaning: casado
    kind: adjective
  - id: single
    text: single
    meaning: soltero
    kind: adjective
  - id: last-name
    text: last name
    meaning: el apellido
    other_meanings: [apellido]
  - id: country
    text: country
    meaning: el país
    other_meanings: [país]
patterns:
  - id: be-questions
    title: preguntar con be
    unlocks: [be-question]
    can: preguntarle a alguien cómo está y quién es
    explanation: Para preguntar, pon [are] o [is] al principio. [You are] se vuelve [are you], sin [do].
    example: Are you tired? = ¿Estás cansado?
    questions:
      - ¿Cómo pregunto con [are]?
      - ¿Por qué no lleva [do]?
      - ¿Cuándo digo [are you] y cuándo [do you]?
      - ¿Cómo contesto que sí?
    error:
      text: Do you are tired?
      cause: Con [are] no va [do]. Empieza con [are you].
sentences:
  - Hello, my name is Ana. / Hello, I'm Ana. = Hola, me llamo Ana.
  - My name is Luis, nice to meet you. = Me llamo Luis, mucho gusto.
  - Are you Tom? = ¿Eres Tom?
  - Are you ready? = ¿Estás listo?
  - Excuse me, what's your name? = Disculpe, ¿cómo se llama?
  - I'm Carlos, what's your name? = Soy Carlos, ¿cómo te llamas?
  - Is this your daughter? = ¿Esta es tu hija?
  - Are you busy now? = ¿Estás ocupado ahora?
  - I'm from Mexico. = Soy de México.
  - Are you from here? = ¿Eres de aquí?
  - I'm not from here. = No soy de aquí.
  - My wife is from Colombia. = Mi esposa es de Colombia.
  - Is your husband from Guatemala? = ¿Tu esposo es de Guatemala?
  - Where are you from, Mary? = ¿De dónde eres, Mary?
  - I'm from Honduras, where are you from? = Soy de Honduras, ¿de dónde eres tú?
  - Do you live here? = ¿Vives aquí?
  - I live with my family. = Vivo con mi familia.
  - I don't live with my mother. = No vivo con mi madre.
  - I live in Texas. = Vivo en Texas.
  - My children live in Chicago. = Mis hijos viven en Chicago.
  - Is your family in Mexico? = ¿Tu familia está en México?
  - I want to work in Houston. = Quiero trabajar en Houston.
  - Can I speak with Ana? / Can I speak to Ana? / Can I talk to Ana? / Can I talk with Ana? = ¿Puedo hablar con Ana?
  - Do you speak English? = ¿Hablas inglés?
  - I speak a little English. / I speak a little bit of English. / I speak some English. = Hablo un poco de inglés.
  - I want to speak English. = Quiero hablar inglés.
  - My father can't speak English. / My father doesn't speak English. = Mi padre no sabe hablar inglés.
  - Excuse me, do you speak Spanish? = Disculpe, ¿habla español?
  - My children speak English and Spanish. = Mis hijos hablan inglés y español.
  - Do you have this in Spanish? = ¿Tiene esto en español?
  - Are you married? = ¿Estás casado?
  - I'm married and I have two children. = Estoy casado y tengo dos hijos.
  - My sister isn't married. = Mi hermana no está casada.
  - No, I'm single. = No, soy soltero.
  - Is your brother single? = ¿Tu hermano es soltero?
  - Are you married or single? = ¿Es usted casado o soltero?
  - My last name is Lopez. = Mi apellido es López.
  - Your last name, please. = Su apellido, por favor.
  - Is your last name Garcia? = ¿Su apellido es García?
  - I have two last names. = Tengo dos apellidos.
  - I live in this country now. = Ahora vivo en este país.
  - My mother is in my country. / My mother is back in my country. = Mi madre está en mi país.
  - Are you happy in this country? = ¿Eres feliz en este país?
  - I have friends in your country. = Tengo amigos en tu país.
  - Do you have family in this country? = ¿Tienes familia en este país?
about_me:
  - ask: Where are you from? = ¿De dónde eres?
    fact: from
    expects: [place]
    replies:
      - I'm from Mexico. = Soy de México.
      - From Colombia. = De Colombia.
    reactions:
      - I would like to go! = ¡Me gustaría ir!
  - ask: What's your name? = ¿Cómo te llamas?
    fact: name
    expects: [name]
    replies:
      - My name is Ana. = Me llamo Ana.
      - I'm Luis. = Soy Luis.
    reactions:
      - Nice to meet you! = ¡Mucho gusto!
story:
  title: una compañera nueva
  lines:
    - Tom | Hello, my name is Tom. What's your name? = Hola, me llamo Tom. ¿Cómo te llamas?
    - Elena | I'm Elena. Nice to meet you. = Soy Elena. Mucho gusto.
    - Tom | Where are you from, Elena? = ¿De dónde eres, Elena?
    - Elena | I'm from Peru, but I live here with my husband. = Soy de Perú, pero vivo aquí con mi esposo.
    - Tom | I speak a little Spanish! = ¡Yo hablo un poco de español!
  questions:
    - ask: Is Elena married or single? = ¿Elena es casada o soltera?
      answers:
        - Elena is married.
        - married
    - ask: Is Elena from Mexico or from Peru? = ¿Elena es de México o de Perú?
      answers:
        - Elena is from Peru.
        - Peru
