# English sentences with a slot for a word that was added to the course.
# Model-written. docs/grammar.md explains each key.

slots:
  es:
    - kind: noun
      fits: '(?!to )[a-z][a-z-]*( [a-z-]+){0,2} = (el|la) [a-zá-ü]+( del?( [a-zá-ü]+){1,2}| [a-zá-ü]+(ic[oa]|al|os[oa]|iv[oa]|ble|ri[oa]|esa|és|an[oa])(e?s)?)?'
      unless: &names ['(?i)(mon|tues|wednes|thurs|fri|satur|sun)day|^(english|spanish|french) =']
      text: &bare_noun [['^(the|an?) ', '']]
      sample: coffee
      frames:
        - I like the {}. = Me gusta {}.
        - I don't like the {}. = No me gusta {}.
        - I need the {}. = Necesito {}.
        - I don't need the {} today. = No necesito {} hoy.
    - kind: noun
      fits: '(?!to )[a-z][a-z-]*( [a-z-]+){0,2} = (los|las) [a-zá-ü]+( del?( [a-zá-ü]+){1,2}| [a-zá-ü]+(ic[oa]|al|os[oa]|iv[oa]|ble|ri[oa]|esa|és|an[oa])(e?s)?)?'
      unless: *names
      text: *bare_noun
      sample: coffee
      frames:
        - I like the {}. = Me gustan {}.
        - I don't like the {}. = No me gustan {}.
        - I need the {}. = Necesito {}.
    - kind: verb
      fits: '[a-z][a-z''-]*( [a-z''-]+){0,4} = [a-zá-ü]*(ar|er|ir|ír)(se)?( [a-zá-ü]+){0,3}'
      unless:
        # Verbs whose subject is no person, and those that need something after them.
        - '= (llover|lloviznar|nevar|granizar|tronar|amanecer|anochecer|atardecer|haber|ocurrir|suceder|costar|caber|consistir|significar)\b'
        - '= (gustar|encantar|doler|interesar|importar|faltar|fascinar|apetecer|parecer|quedar|hacer (sol|frío|calor|viento|fresco|falta|buen|mal))\b'
        - '= (soler|poder|deber|querer|necesitar|ser|estar|tener)$'
        - ' (a|de|en|con|por|para|que)$|\b(su|sus|se|tu|tus|uno|sí)\b|\b(can|must|should|each other)\b'
        - ' (to|for|at|of|with|after|into|from|about) ='
      text: [['^to ', ''], ['\b(one|your)self\b', myself], ['\b(one''s|your)\b', my]]
      meaning: [['^(\w+r)se\b', '\1me']]
      sample: eat
      frames:
        - I want to {}. = Quiero {}.
        - I don't want to {} today. = No quiero {} hoy.
        - I need to {}. / I have to {}. = Necesito {}.
        - I'm going to {} tomorrow. = Voy a {} mañana.
    - kind: adjective
      fits: '[a-z][a-z-]* = [a-zá-ü]+'
      unless:
        - '^(same|other|all|every|each|much|many|few|first|second|third|last|next|own|no|some|any|only|main) =|th ='
        - '(?<!ist)a$|[aeo]s$'
      sample: big
      frames:
        - I want something {}. = Quiero algo {}.
        - I don't want anything {}. = No quiero nada {}.
        - I need something {}. = Necesito algo {}.
