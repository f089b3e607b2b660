# Spanish sentences with a slot for a word that was added to the course.
# Model-written. docs/grammar.md explains each key.

slots:
  en:
    - kind: noun
      fits: '(el|la) [a-zá-ü]+( del?( [a-zá-ü]+){1,2}| [a-zá-ü]+(ic[oa]|al|os[oa]|iv[oa]|ble|ri[oa]|esa|és|an[oa])(e?s)?)? = (?!(to|on|in|at|my|your) )[a-z][a-z-]*( [a-z-]+){0,3}'
      unless: &names ['(?i)(mon|tues|wednes|thurs|fri|satur|sun)day|(english|spanish|french)$']
      meaning: &bare_noun [['^(the|an?) ', '']]
      sample: el café
      frames:
        - Me gusta {}. = I like the {}.
        - No me gusta {}. = I don't like the {}.
        - Necesito {}. = I need the {}.
        - No necesito {} hoy. = I don't need the {} today.
    - kind: noun
      fits: '(los|las) [a-zá-ü]+( del?( [a-zá-ü]+){1,2}| [a-zá-ü]+(ic[oa]|al|os[oa]|iv[oa]|ble|ri[oa]|esa|és|an[oa])(e?s)?)? = (?!(to|on|in|at|my|your) )[a-z][a-z-]*( [a-z-]+){0,3}'
      unless: *names
      meaning: *bare_noun
      sample: los huevos
      frames:
        - Me gustan {}. = I like the {}.
        - No me gustan {}. = I don't like the {}.
        - Necesito {}. = I need the {}.
    - kind: verb
      fits: '[a-zá-ü]*(ar|er|ir|ír)(se)?( [a-zá-ü]+){0,3} = (to )?[a-z][a-z''-]*( [a-z''-]+){0,4}'
      unless:
        # Verbs whose subject is no person, and those that need something after them.
        - '^(llover|lloviznar|nevar|granizar|tronar|amanecer|anochecer|atardecer|haber|ocurrir|suceder|costar|caber|consistir|significar)\b'
        - '^(gustar|encantar|doler|interesar|importar|faltar|fascinar|apetecer|parecer|quedar|hacer (sol|frío|calor|viento|fresco|falta|buen|mal))\b'
        - '^(soler|poder|deber|querer|necesitar|ser|estar|tener) ='
        - ' (a|de|en|con|por|para|que) =|\b(su|sus|se|tu|tus|uno|sí)\b|\b(can|must|should|each other)\b'
      text: [['^(\w+r)se\b', '\1me']]
      meaning: [['^to ', ''], ['\b(one|your)self\b', myself], ['\b(one''s|your)\b', my]]
      sample: dormir
      frames:
        - Quiero {}. = I want to {}.
        - No quiero {} hoy. = I don't want to {} today.
        - Necesito {}. / Tengo que {}. = I need to {}.
        - Voy a {} mañana. = I'm going to {} tomorrow.
    # An adjective follows "algo", since no rule says whether it takes ser or estar.
    - kind: adjective
      fits: '[a-zá-ü]+ = [a-z][a-z-]*'
      unless:
        - '^(mism|otr|tod|much|poc|primer|segund|tercer|cuart|quint|últim|próxim|propi|ningun|algun|tant|demasiad)o ='
        - '^(cada|siguiente|ningún|algún|primer|tercer|gran|buen|mal|cualquier) =|(?<!ist)a =|[aeo]s =|th$'
      sample: grande
      frames:
        - Quiero algo {}. = I want something {}.
        - No quiero nada {}. = I don't want anything {}.
        - Necesito algo {}. = I need something {}.
