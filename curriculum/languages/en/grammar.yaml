# The grammar of American English. Model-written. docs/grammar.md explains each key.

kinds:
  - [word, '^(the|a|an) ', '']
  - [noun, '', '^(el|la|los|las) ']
  - [verb, '', '^\w*(ar|er|ir|ír)(se)?\b']
articles: {a: SG, an: SG}

tenses:
  infinitive: {tags: FINITE, endings: {"-": "-"}}
  present: {persons: 3s, tags: FINITE, endings: {"-": s}}
  past: {tags: FINITE, endings: {"-": ed}}
  participle: {endings: {"-": ed}}
  gerund: {endings: {"-": ing}}
spelling:
  - ['(s|sh|ch|x|z|(?<!o)o)<->s', '\1es']
  - ['([^aeiou])y<->s', '\1ies']
  - ['([^aeiou])y<->ed', '\1ied']
  - ['e<->ed', ed]
  - ['ie<->ing', ying]
  - ['(\w[^eoy])e<->ing', '\1ing']
  - ['^((?:qu|[^aeiou])*[aeiou])([^aeiouwxy])<->(ed|ing)', '\1\2\2\3']
changes:
  - {cells: past participle gerund, change: ['(.)$', '\1\1'], needs: gerund, verbs: prefer begin forget admit permit refer occur control transfer submit regret commit
      annul compel emit equip expel forbid kidnap offset program transmit unplug upset}
principal_parts: past participle
irregular_parts: >
  become/became/become begin/began/begun bend/bent/bent bet/bet/bet bite/bit/bitten bleed/bled/bled
  blow/blew/blown break/broke/broken bring/brought/brought build/built/built buy/bought/bought
  catch/caught/caught choose/chose/chosen come/came/come cost/cost/cost cut/cut/cut deal/dealt/dealt
  dig/dug/dug do/did/done draw/drew/drawn drink/drank/drunk drive/drove/driven eat/ate/eaten
  fall/fell/fallen feed/fed/fed feel/felt/felt fight/fought/fought find/found/found fit/fit/fit
  fly/flew/flown forget/forgot/forgotten forgive/forgave/forgiven freeze/froze/frozen get/got/gotten
  give/gave/given go/went/gone grow/grew/grown hang/hung/hung hear/heard/heard hide/hid/hidden
  hit/hit/hit hold/held/held hurt/hurt/hurt keep/kept/kept know/knew/known lay/laid/laid
  lead/led/led leave/left/left lend/lent/lent let/let/let lie/lay/lain lose/lost/lost make/made/made
  mean/meant/meant meet/met/met pay/paid/paid put/put/put quit/quit/quit read/read/read
  ride/rode/ridden ring/rang/rung rise/rose/risen run/ran/run say/said/said see/saw/seen
  sell/sold/sold send/sent/sent set/set/set shake/shook/shaken shoot/shot/shot show/showed/shown
  shut/shut/shut sing/sang/sung sink/sank/sunk sit/sat/sat sleep/slept/slept speak/spoke/spoken
  spend/spent/spent split/split/split spread/spread/spread stand/stood/stood steal/stole/stolen
  stick/stuck/stuck sweep/swept/swept swim/swam/swum take/took/taken teach/taught/taught
  tear/tore/torn tell/told/told think/thought/thought throw/threw/thrown
  understand/understood/understood wake/woke/woken wear/wore/worn win/won/won write/wrote/written
  withdraw/withdrew/withdrawn
  arise/arose/arisen bear/bore/borne beat/beat/beaten bind/bound/bound breed/bred/bred
  broadcast/broadcast/broadcast burst/burst/burst cling/clung/clung creep/crept/crept flee/fled/fled
  forbid/forbade/forbidden foresee/foresaw/foreseen grind/ground/ground kneel/knelt/knelt
  light/lit/lit mislead/misled/misled offset/offset/offset overcome/overcame/overcome
  oversee/oversaw/overseen rebuild/rebuilt/rebuilt rid/rid/rid seek/sought/sought
  shine/shone/shone shrink/shrank/shrunk slide/slid/slid speed/sped/sped spin/spun/spun
  spit/spat/spat sting/stung/stung stink/stank/stunk strike/struck/struck strive/strove/striven
  swear/swore/sworn swell/swelled/swollen undergo/underwent/undergone
  undertake/undertook/undertaken undo/undid/undone upset/upset/upset weave/wove/woven wet/wet/wet
  sew/sewed/sewn sow/sowed/sown prove/proved/proven
irregular:
  be: {present.1s: am, present.3s: is, present.pl: are, past: was, past.pl: were, participle: been}
  have: {present: has, past: had, participle: had}
regular: >
  want need like love work live help call talk ask answer open close start finish stop wait walk
  cook clean wash watch listen look play study learn use try move stay visit travel arrive change
  check sign fill spell repeat explain remember believe hope plan decide happen turn cross park
  carry push pull lift fix paint rent save order return borrow owe cash deposit charge apply hire
  pick drop miss practice rest relax dance enjoy hate worry cry laugh smile breathe cough smoke
  exercise text email cancel schedule share follow add count measure load deliver serve cover lock
  leak report rain snow invite celebrate marry agree seem mind smell taste sound shop dress shower
  brush pack offer allow include continue create receive reach remain pass join die kill
  burn slip touch swallow improve prepare mix boil fry bake attend graduate retire earn train
  complete copy print press dial connect disconnect repair replace install remove protect promise
  thank wish wonder guess expect accept refuse suggest mention describe compare discuss argue
  complain manage organize collect provide support raise lower increase reduce belong depend matter
  appear enter end last jump climb kick hurry knock kiss hug search notice realize recognize
  imagine consider develop produce treat vote weigh mail mop vacuum fold tie renew register

inflections:
  noun:
    sg: {}
    pl: {needs: plural, rules: [['sis$', ses], ['(?<=\w{4})(?<!ger)man$', men], ['(s|sh|ch|x|z|ato)$', '\1es'], ['([^aeiou])y$', '\1ies'], ['(?<=[li])fe?$', ves], ['$', s]]}
  adjective:
    plain: {}
    comparative:
      needs: comparative
      rules: [['^([^aeiou]*[eu])e$', '\1er'], ['^(\w{2,5}[^aeiou])y$', '\1ier'], ['^([^aeiou]*[aeiou])([^aeiouwxy])$', '\1\2\2er'], ['^([^aeiou]*[aeiou]+[^aeiou]*?)e?$(?<!ed)', '\1er'], ['.+', '-']]
    superlative: {needs: superlative, of: comparative, rules: [['er$', est]]}
irregular_words:
  child: {pl: children}
  man: {pl: men}
  woman: {pl: women}
  person: {pl: people}
  foot: {pl: feet}
  tooth: {pl: teeth}
  mouse: {pl: mice}
  fish: {pl: fish}
  stomach: {pl: stomachs}
  goose: {pl: geese}
  thief: {pl: thieves}
  leaf: {pl: leaves}
  gulf: {pl: gulfs}
  hero: {pl: heroes}
  echo: {pl: echoes}
  volcano: {pl: volcanoes}
  tornado: {pl: tornadoes}
  mosquito: {pl: mosquitoes}
  grandchild: {pl: grandchildren}
  criterion: {pl: criteria}
  phenomenon: {pl: phenomena}
  stimulus: {pl: stimuli}
  nucleus: {pl: nuclei}
  fungus: {pl: fungi}
  axis: {pl: axes}
  monarch: {pl: monarchs}
  quiz: {pl: quizzes}
  good: {comparative: better, superlative: best}
  bad: {comparative: worse, superlative: worst}
  far: {comparative: farther}
  quiet: {comparative: quieter}

classes:
  SUBJECT: i you he she it we they
  THIRD: he she
  OTHER_PERSON: i you we they
  CLITIC: me him us them
  ARTICLE DET: a an the
  POSSESSIVE DET: my your his our their
  DET: her this that these those some any every
  PREP: to of in on at with without for from by about
  PARTICLE: up down on off out away back
  EDGE: and or but because if when so
  CHOICE: or
  NEGATION: not no never
  NOTHING: nothing nobody none
  UNSURE: know understand
  YES: yes yeah sure course
  FILLER: eh em um uh mm ah este pues
  WH: what where when who why how which
  DO AUX: do does did
  MODAL AUX: can could will would should must may might
  DEGREE: very too really more most pretty
  MANNER: well fine okay great
  LIGHT_VERB: want need like love be have prefer
  TAKES_TO: want need
  MOVABLE TIME: today tomorrow yesterday tonight now later
  TIME: morning afternoon evening night noon week weekend month year early late summer winter spring fall january february march april may june july august september october november december
  FREQUENCY: always usually sometimes never often
  DAY: monday tuesday wednesday thursday friday saturday sunday
  PLACE: here there home house apartment school work store park city town downtown restaurant hospital clinic office factory kitchen church country street hotel farm
  KIN PERSON: mother father mom dad brother sister son daughter husband wife child family grandmother grandfather uncle aunt cousin parents baby
  PERSON: friend boss neighbor coworker teacher doctor man woman boy girl nobody
  JOB: teacher doctor nurse cook driver student waiter mechanic cashier painter manager
  FELT: hunger thirst hungry thirsty sleepy afraid scared
  STATE: hungry thirsty tired fine sorry ready busy sick happy cold hot
  NUMBER: >
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
    hundred thousand
names: >
  Ana Luis Maria Carlos Juan Rosa Pedro Sofia Elena Tom Mary John Lisa David Sam Smith Garcia Lopez
  Brown Mexico Guatemala Honduras Colombia Cuba Texas California Chicago Houston Miami

split: {hadn't: had not, mustn't: must not, "who'll": who will}
attached: "('s)"
contracting:
  - ['\bcan not\b', "can't"]
  - ['\bwill not\b', "won't"]
  - ['\blet us\b', "let's"]
  - ['\b(do|does|did|could|would|should|was|were|has|have) not\b', "\\1n't"]
  - ['\bi am(?= \w)', "i'm"]
  - ['\b(you|we|they) are(?= \w)', "\\1're"]
  - ['\b(he|she|it|that|what|where|there|who) is(?= \w)', "\\1's"]
  - ['\b(i|you|he|she|we|they) will(?= \w)', "\\1'll"]
  - ['\b(i|you|he|she|we|they) would(?= \w)', "\\1'd"]
unlikely:
  - [ARTICLE POSSESSIVE, VERB]
  - [i he she we they MODAL, NOUN]
likely:
  - [DET, NOUN]
rejoining:
  - {match: VERB CLITIC|it|you|her|this|that|NAME PARTICLE !DET&!NAME&!DAY, to: [$1 $3 $2 $4]}
  - {match: VERB DET ADJ? NOUN PARTICLE !DET&!NAME&!DAY, to: [$1 $5 $2 $3 $4 $6]}

constructions:
  verb-infinitive: [":want|:need|:like to INFINITIVE"]
  negation: [do not INFINITIVE]
  do-question: [do SUBJECT INFINITIVE]
  does: [does not|SUBJECT|DET|NAME]
  did: [did not|SUBJECT|DET|NAME]
  wh-question: [WH NOUN? DO SUBJECT]
  be-negation: [":be not"]
  be-question: ["STOP :be SUBJECT|DET|NAME !STOP* QUESTION"]
  article: [a|an NOUN]
  possessive: [POSSESSIVE NOUN]
  belonging: ["~'s"]
  noun-adjective: [ADJ&!NOUN&!VERB NOUN&!VERB]
  there-is: [there is|are, is|are there !STOP]
  can: [can not? SUBJECT? INFINITIVE]
  have-to: [":have to INFINITIVE"]
  progressive: [am|is|are not? SUBJECT? GERUND&!going&!NOUN&!ADJ]
  past-progressive: [was|were not? SUBJECT? GERUND&!NOUN&!ADJ]
  near-future: [going to INFINITIVE&!PLACE]
  will: [will]
  should: [should]
  could: [could]
  must: [must]
  might: [might]
  perfect: [have|has not|SUBJECT? never|ever|already|just? PARTICIPLE&!INFINITIVE&!NOUN&!ADJ]
  frequency: [FREQUENCY FINITE]
  age: [":be NUMBER NUMBER? years old"]
  more-than: [more ADJ than]
  like-ing: [":like|:love|:enjoy|:hate GERUND"]
  used-to: [used to INFINITIVE]
  if: [if SUBJECT]
  want-someone-to: [":want|:need|:tell|:ask CLITIC|you|her to INFINITIVE"]

accepted:
  - {match: "EDGE SUBJECT|DET|NAME !EDGE* !PREP&!EDGE&!:be&!right MOVABLE EDGE", to: [$1 $5 $2 $3 $4 $6]}
  - {match: "EDGE MOVABLE PAUSE? SUBJECT|DET|NAME !EDGE* EDGE", to: [$1 $4 $5 $2 $6]}
  - {match: "EDGE SUBJECT|DET|NAME !EDGE* on|every|last|next|this DAY|TIME EDGE", to: [$1 $4 $5 $2 $3 $6]}
  - {match: "EDGE on|every|last|next|this DAY|TIME PAUSE? SUBJECT !EDGE* EDGE", to: [$1 $5 $6 $2 $3 $7]}
  - {match: "!EDGE on DAY", to: [$1 $3]}
  - {match: EDGE sometimes|usually SUBJECT&!it FINITE&!:be, to: [$1 $3 $2 $4]}
  - {match: EDGE SUBJECT sometimes|usually, to: [$1 $3 $2]}
  - {match: STOP !STOP* STOP please STOP, to: [$1 please $2 $5]}
  - {match: STOP please PAUSE? !STOP* STOP, to: ["$1 $4 , please $5"]}
  - {match: ":think|:know|:say|:hope that SUBJECT", to: [$1 $3]}
  - {match: ":think|:know|:say|:hope SUBJECT FINITE|MODAL", to: [$1 that $2 $3]}
  - {match: ":like|:love|:hate|:start to INFINITIVE", to: [$1 $3>gerund], unless_meaning: 'quisiera|gustaría'}
  - {match: ":like|:love|:hate|:start GERUND", to: [$1 to $2>infinitive]}
  - {match: ":pick|:turn|:fill|:put|:take|:drop up|on|off|out DET NOUN EDGE", to: [$1 $3 $4 $2 $5]}
  # Spanish may leave open whether he or she is meant.
  - {match: he, to: [she], unless_meaning: &gendered '\b(él|ella|señora?|hij[oa]|herman[oa]|espos[oa]|madre|padre|niñ[oa])\b|\b(es|está|estaba|era) (muy |una? )?\w+[oa]\b'}
  - {match: she, to: [he], unless_meaning: *gendered}
  - {match: his NOUN, to: [her $2], unless_meaning: *gendered}
  - {match: her NOUN, to: [his $2], unless_meaning: *gendered}
  # "He's" is read as "he is", and "don't you" as "do not you".
  - {match: he|she|it has never|already|just? PARTICIPLE, to: [$1 is $3 $4]}
  - {match: EDGE WH? AUX|:be not SUBJECT, to: [$1 $2 $3 $5 $4]}

errors:
  - {match: ":have NUMBER NUMBER? years old? EDGE", fault: age, charge: age}
  - {match: ":have very? FELT", fault: use_be, charge: be.present}
  - {match: ":have cold|hot EDGE", fault: use_be, charge: be.present}
  - {match: EDGE THIRD FREQUENCY? INFINITIVE&!PAST&!MODAL, at: 4, fault: missing_s, charge: present.3s}
  - {match: EDGE POSSESSIVE PERSON&SG&!family FREQUENCY? INFINITIVE&!PAST, at: 5, fault: missing_s, charge: present.3s}
  - {match: EDGE OTHER_PERSON FREQUENCY? PRESENT&3S&!:be, at: 4, fault: extra_s, charge: present.3s}
  - {match: EDGE i is|are, at: 3, fault: person, charge: be.present}
  - {match: EDGE you|we|they is|am|was, at: 3, fault: person, charge: be.present}
  - {match: EDGE THIRD|it are|am, at: 3, fault: person, charge: be.present}
  - {match: EDGE SUBJECT no|not VERB, at: 3, fault: negative_needs_do, charge: negation}
  - {match: STOP WH&!who OTHER_PERSON|THIRD FINITE&!:be&!AUX, at: 4, fault: missing_do, charge: do-question}
  - {match: STOP is|am DEGREE? ADJ|GERUND|a|an !STOP* PAUSE, at: 2, fault: missing_subject}
  - {match: MODAL|DO not? SUBJECT? PRESENT&3S&!NOUN|PAST&!INFINITIVE&!ADJ&!NOUN, at: 4, fault: base_form, charge: does}
  - {match: MODAL to, at: 2, fault: extra_word, charge: can}
  - {match: SUBJECT do? not? TAKES_TO INFINITIVE&!NOUN&!ADJ&!help&!work, at: 5, fault: missing_to, charge: verb-infinitive}
  - {match: am|is JOB&SG, at: 2, fault: job_article, charge: article}
  - {match: a|an NOUN&!ADJ ADJ&!NOUN&!VERB&!DEGREE&!TIME EDGE, at: 3, fault: adjective_first, charge: noun-adjective}
  - {match: ":be agree", fault: extra_word}
  - {match: not VERB NOTHING, at: 3, fault: double_negative}
exceptions_to_faults:
  - NOUN|NAME|SUBJECT and i are
  - NOUN|NAME|SUBJECT and THIRD FREQUENCY? INFINITIVE|are  # Tom and she work here
  - NOUN|NAME and POSSESSIVE PERSON FREQUENCY? INFINITIVE
  - when SUBJECT FINITE !STOP* PAUSE? SUBJECT FREQUENCY? FINITE|MODAL  # when I work, I eat here
  - what SUBJECT FINITE to? INFINITIVE? is
  - NOUN available|included|ready|free  # a room available
  - PREP may to
  - JOB NAME
  - ":have FELT NOUN"
  - ":need sleep|rest|practice|exercise|change|rain"
confusions:
  use_be: be have
  use_make: make do
  use_tell: tell say
  use_his: his her your
  use_her: her his your
slips:
  - {match: PRESENT&3S&!:be, to: [$1>infinitive]}
  - {match: DO not, to: [no, not, ""]}
  - {match: DO SUBJECT INFINITIVE, to: [$2 $3]}
  - {match: does|did|MODAL not? SUBJECT? INFINITIVE, to: [$1 $2 $3 $4>present.3s, $1 $2 $3 $4>past, $1 $2 $3 to $4]}
  - {match: am NUMBER NUMBER? years old, to: [have $2 $3 $4]}
  - {match: am FELT|cold|hot, to: [have $2]}
  - {match: STOP SUBJECT FINITE, to: [$1 $3]}
  - {match: to INFINITIVE, to: [$2]}
  - {match: PAST&!:be, to: [$1>infinitive]}
  - {match: ADJ NOUN, to: [$2 $1]}
  - {match: ARTICLE, to: [""]}
  - {match: ":be not", to: [$1, no $1]}
