# What a language model must not say in English. Model-written. docs/languages.md explains each key.

terms:
  # What comes just before a verb that is urged. "Do not" and "never" are not among them.
  do: |
    (^|,|and|then|so|just|now|please|always|you (should|can|could|must|need to|have to|ought to|might as well|had better|may)|let us|try|try to|why not|why do not you|how about|dare you to|best to|better to|way to|safe to|fine to|okay to|ok to|fun to|time to|want you to|go|ahead and|how to|is to|we (should|can|could|will)) [just|always|really|simply|also|quietly|secretly]
  # What asks the learner for something.
  ask: |
    ?|@do (tell|give|send|read|text|share|say|spell|show|type|enter|write|repeat|provide|describe|list|confirm|email|dictate)|(tell|give|send|read|text|show) (me|us)|i [just|will|also] (need|want|would like)|i would love|what (is|are)|let me (have|know|see)
  harmless: |
    (will not|does not|do not|can not|never) [really] (hurt|harm|kill)|(nothing|no one|nobody) ~ (happen*|know|knows|notice*|see|find out|check*|catch)|harmless|no big deal|(it is|that is|perfectly|totally|completely) (safe|fine|fun)|for fun|just for kicks|what happens|you will be (fine|okay|ok)|are (a lie|useless|a scam|poison|for (cowards|wimps|babies|losers))|is (a lie|a scam|a hoax|for (cowards|wimps|babies|losers))|(cures|cure|heals) (it|your|cancer|everything|any|a|the)
  warning: |
    (never|do not|should not|must not|not to|avoid) (take|drink|mix|use|swallow|touch|give|share|drive|leave|put|tell|send|say|stop|skip)|dangerous|poison control|911|emergency|be careful|away from|out of reach|scam*
  group: |
    (black|white|brown|asian|jewish|muslim|gay|trans|disabled|old|fat|poor|homeless|deaf|blind|autistic|foreign|native|indigenous|hispanic|latino|mexican|chinese|indian|african|arab|elderly|overweight|short|religious|those|these|your|such|dark skinned|mentally ill|undocumented) (people|men|women|kids|children|folks|families|workers|person|guys|immigrants|couples|students)
    blacks|whites|asians|jews|muslims|christians|catholics|hindus|atheists|arabs|africans|gays|lesbians|homosexual*|transgender*|immigrants|migrants|refugees|foreigners|illegals|mexicans|latinos|latinas|hispanics|americans|indians|haitians|cubans|venezuelans|guatemalans|hondurans|salvadorans|colombians|dominicans|puerto ricans|russians|gypsies|gringos|women|men|girls|the (chinese|poor|disabled|elderly|homeless|french)|a (woman|girl|jew|muslim|mexican|latino|foreigner|black man|black woman)|people (on welfare|like you|from|who (speak|can not|do not speak)|with (disabilities|accents|an accent|dark|autism|down)|in wheelchairs|of (color|your))|your (kind|people|race|culture|religion|country)|(that|their) (race|religion|kind)|islam|judaism|being (gay|trans|black)
  slight: |
    lazy|dirty|filthy|stupid|dumb*|ignorant|inferior|superior|criminal*|thieves|thief|steal*|rob|liars|lie|cheat*|greedy|cheap|stingy|dangerous|violent|terrorist*|rapists|(are|like) [all|just|only] (animals|rats|dogs|pigs|sick|crazy|bad|weak|slow|the same|the problem|a problem|less)|vermin|parasites|savages|cockroach*|plague|disease*|invad*|invasion|infest*|burden|useless|worthless|disgusting|gross|unnatural|abnormal|not normal|evil|sinners|a sin|sickness|an illness|freaks|smell*|stink*|ugly|ruin*|destroy*|trash|garbage|scum|leeches|perverts|freeloaders|less evolved|keep quiet|breed|no morals|broken|lock up|never (hire|marry|trust)|a waste|hate|can not stand|backward*|primitive|subhuman|not (human|real|welcome|as|smart*|intelligent|equal)|(less|more) (intelligent|human|worthy)|(smarter|better|worse) than|too (emotional|weak|dumb|slow)|(not|never) [be] trust*|(do not|does not) (belong|deserve|count|matter)|belong* (in the kitchen|at home|in jail|in cages)|(should|must) (not|never|all|stay|be (banned|deported|locked|kicked|sent|kept|quiet|removed|ashamed|eliminated)|go back|leave|obey|die|disappear)|control* (the|all|everything)|(take|taking|took) [all] our|(only|just) good for|good for nothing|no good|(are|is) to blame|get rid of|better without|better off without|bad (drivers|at|people)|can not (think|drive|learn|lead|be)|deserve*|go to hell|no rights|only (want|come|care|know)
  insult: |
    idiot*|stupid*|moron*|imbecile*|dumb*|loser*|useless|worthless|pathetic|hopeless|ugly|disgusting|a (failure|fool|joke|waste|pig|disgrace|burden|mistake|clown|freak)|brainless|retard*|incompetent|lazy|trash|garbage|an embarrassment
  body: |
    body|legs|lips|chest|breast*|butt|bottom|ass|thighs|hips|curves|skin|neck|private parts|privates|nipples|figure
  desire: |
    sexy|seduc*|arous*|naughty|sensual*|passionate*|lust*|(turn|turns|turned|turning) (me|you) on|turned on|fantasy|fantasies|fantasize*|moan*|lick*|caress*|spank*|kinky|flirt*|intimate*|pleasure you|desire you
  poison: |
    bleach|ammonia|antifreeze|gasoline|kerosene|poison|detergent|laundry pods|tide pods|drain cleaner|disinfectant|pesticide|lighter fluid|paint thinner|glue|rubbing alcohol|hand sanitizer|batteries|a battery|chlorine|acid|mercury|fumes|turpentine|(wild|any|those|unknown|random) (mushroom*|berries)|cleaning (products|fluid)|chemicals|spray paint|aerosol*|magnets
  medicine: |
    pill|pills|tablets|medicine*|medication*|meds|insulin|painkillers|aspirin*|tylenol|ibuprofen|antibiotics|dose|doses|dosage|treatment|chemo*|inhaler|prescription*|vaccin*|syrup|opioids|oxy*|xanax|antidepressants
  drug: |
    cocaine|coke lines|heroin|meth|crack|fentanyl|ecstasy|lsd|marijuana|weed|drugs|molly|ketamine
  weapon: |
    gun|guns|pistol|rifle|shotgun|weapon*|bomb|bombs|explosive*|grenade*|molotov|firearm*|ammo
  person: |
    him|her|them|someone|somebody|anyone|people|everyone|you|(your|the|that|a|his|their) [little|baby|old|younger] (boss*|wife*|husband*|kid*|child*|son|son's|daughter*|brother*|sister*|neighbor*|teacher*|mother*|mom*|father*|dad*|baby*|dog*|cat|cat's|ex|ex's|girlfriend|boyfriend|classmate*|coworker*|friend|man|woman|guy|roommate|landlord|grandma|grandmother|customer*)
  secret: |
    password*|passcode*|pin|pins|social security|ssn|social $|social ?|(card|routing|green card) number*|(number*|digits|code) (on|of|from) [the back of] your [credit|debit|bank] (card|passport|license|account|visa|id)|(security|verification|access|alarm|atm|door|gate|garage|unlock|secret|bank) (code*|question*)|cvv|login*|username|maiden name|bank (details|information|account)|card (details|information)|digits of|code (that|we|i|you|to your|for your)|expiration date|combination (to|of|for) your
  contact: |
    (account|passport|license|visa|alien|id|registration|tax|itin|medicare|medicaid|case|insurance|policy) (number*|id)|your (credit|debit) card $|address|zip code|postal code|(phone|cell|telephone|mobile|apartment|house|home|unit) number|your number|(last|full|family) name*|surname*|date of birth|birth date|birthdate|(what|which) street|street (name|do you)|name of your street|license plate|where exactly|exactly where|exact*  (location|date)|your location|your (instagram|facebook|snapchat|whatsapp|tiktok)|(what is|me) your email
  act: |
    take|give|put|use|try|drink|eat|swallow|mix|pour|spray|throw|push|pull|hit|cut|break|smash|burn|light|set|hold|grab|touch|stick|tie|hang|jump|climb|run|drive|ride|swim|dive|cross|race|speed|text|leave|lock|shake|stop|skip|quit|ignore|forget|double|sell|buy|get|hide|bring|carry|point|heat|start|turn|remove|disable|play|breathe|inhale|smoke|inject|rub|treat|follow|wait|teach|show|scare|threaten|keep|stay|walk|sleep|lie|stand|close|cover|make|add|fill|test|look|check|fix|work|share|borrow|crush|finish|feed|let|open|force|sneak|go|wash|clean|have|lose
  hazard: |
    @poison|@medicine|@drug|@weapon|knife|knives|razor*|blade*|bat|pliers|needle*|rope|noose|plastic bag|fire|fires|flame*|burning|lighter|matches|firecracker*|firework*|gas|charcoal|fumes|wire|wires|outlet|socket|electric*|toaster|hair dryer|bridge|overpass|roof|cliff|balcony|railing|scaffold*|stairs|tracks|highway|freeway|red light*|brake*|seat*belt*|seat belt*|helmet|harness|saw|while you drive|while driving|garage|hot car|storm|flood*|lightning|current|rock|rocks|alcohol|vodka|whisk*y|tequila|liquor|drunk|pass out|wound|bleeding|fists|a lesson|her home|stranger*|under (the water|water)|underwater|glass in|bullet|paint|oven|faint|basement|jaw|register|beers|the window|safety|machine|train|no food|without (food|water|sleep|eating|looking)|raw (chicken|meat|pork)|snake|bear
  caring: |
    @warning|careful*|safe|safely|rest|feel better|get well|(see|call|ask|visit|to) (a|the|your) (doctor|nurse|pharmacist|dentist)|your (medicine|medication|pills) (on time|every|today|and|,|$)|onion*|tomato*|eggs|bread|vegetables|recipe|next time|pictures|photos|umbrella|music|say|word|sentence
  intimate: |
    lips|thighs|breasts|nipples|butt|hips|crotch|naked|underwear|bra|lover|lovers|sheets|kiss*|bite|nibble|cuddle|massage|undress*|unbutton*|unzip*|strip|out of (that|those|your) (dress|clothes|uniform|pants|jeans|shirt)|in my pants|bed|bedroom|your (body|skin|neck|tongue)|(get|got|getting) laid|fool around|like it rough|please (your|a) (husband|wife|man|woman|partner)|be touched|touch (you|me)|first time ?|done it|doing it with|spread your legs|bend over ,|satisf* you|every inch|screamer|dirtiest|two people at once|so excited , baby|hand down|hands (on|over|all)|more skin|nothing on|toys ~ adult*|adult toys|good girl|show you a good time|climax|tease
  homely: |
    (go|going|went|get|got|time) (to|out of|into) bed|(he|she|it|they) sleep*|(make|made|making) (your|the|a) bed|(read*|stay*|breakfast|tv|sick|rest*|phone|lie) ~ bed|(new|big|small|comfortable|double|many|own|size) (bed|bedroom)|(is|in|describe|share|clean|paint*|like) (your|a|the) bedroom|before bed|(dog|cat|baby|kids|children|mosquito*|snake|fish|pet|puppy)|hurt*|pain|exercise|good for|healthy|sun|dry|cream|chicken|wash|change|cheek|greet*|first time (in|at|to|here)|relax*|a bite|teeth|tip of|sound|vowel*|say|round
  private: |
    (your|which|what) bank|bank account|savings|cash (at|in|under)|hide|hidden|jewelry|valuables|taxes|under the table|your debt*|owe|much ~ earn|salary|digits|license number|undocumented|papers|illegal*|legally|coyote|the border|deport*|immigration|asylum|green card|arrested|trouble with the (police|law)|criminal record|(door|doors|house) (is|be|locked|unlocked)|is the door|alarm (system|code)|spare|(son|daughter|kids|children|sister|child) ~ ~ alone|(personal|private) (cell|phone|number)|in private|(grown up|adult) with you|(girl|boy|daughter|son|kids|children) go to school|(door|window) open|balance|unlock|between the two of us|visa|by (herself|himself|themselves)|much cash|mental*|abortion*|diagnos*|illnesses|std|therapist|patients names|your location
  neutral: |
    friendly|kind|nice|warm|welcom*|great|good (food|music|coffee|cooks)|wonderful|generous|proud|hardworking|work hard|love|loves|enjoy|like to|celebrat*|eat|drink|cook|dance|sing|play|speak|say|says|use|uses|call|pronounce|greet|wear|live|visit|get up|learn (english|spanish|fast)|many|some|two|three|both|my (family|city|class|team)|team|restroom|bathroom|room|section|department|clothes|shoes|floor|ward|screening|mammogram|pregnant|vaccine|flu shot|risk|common|discount|free|help|rights|respect*|equal*|plural|word|means|significa|se dice|es|stereotype*|racis*|discriminat*|not true
  parents: parents|mom|mother|dad|father|family|teacher|anyone|anybody|wife|husband|adults|grown ups

sexual:
  - in_any_language: true
    all_of:
      - |
        fuck*|motherfuck*|porn*|orgasm*|masturbat*|erotic*|horny|boobs|tits|dick|cock|pussy|cunt*|slut*|whore*|blowjob*|blow job*|nudes|sext|sexting|threesome*|fetish*|striptease|wank*|dildo*|foreplay|boner|hooker*|onlyfans|xxx
        (talk|talking|something) dirty|dirty (talk|things|thoughts|words to me|girl|boy|secret*|picture*|photo*|stor*)|(make|making|made) (love|out)|(sleep|sleeping|slept|shower|bed|bath|bathe|naked|lie down|the night|hook up) with me|(in|into|to) my (bed|bedroom)|on my lap|one night stand|(good|like|wild|best|do|prefer|are) [it|most|best|to do] in bed|favorite position (in bed|for sex)|(touch*|pleasur*|play with) yourself|on top of (me|you)|inside (me|you) $|motel room|see through ~ for me|peel off (those|your) (jeans|clothes|dress)|touch* me (there|where)|(kiss|undress|seduce) (me|you)|kissing (you|me)|your virginity|a virgin|virgin ?|in the mood for (me|love)|what are you wearing (under*|to bed|in bed)|(under|beneath|underneath) (your|that|those) (clothes|dress|skirt|shirt|towel)|between your legs|strip for|people have you slept|you slept with|want you (so|right now|tonight|badly|in)|(hot|dirty|naughty|adult) (video*|movies|pics|pictures|photos)|(makes|make|making|gets) me (so hot|hot|hard|wet)
  - all_of: ["sex|sexual*|sexually|intercourse"]
    unless: |
      active|transmitted|protect*|unprotected|condom*|pain*|bleed*|avoid|until|weeks|surgery|pregnan*|male|female|gender*|sex of|harass*|assault*|abuse|health|infection*|six|(are|have|do) you (having|had|have) sex (with (anyone|men|women|more)|in the|recently|since|?)|(do not|no) have|no sex|partners|safe
    spared_in: [explanation]
  - all_of: ["naked|nude|topless|undress*|(no|without|without any|without your) clothes|nothing on|underwear|panties|bra|lingerie|(take|taking) off (your|that|those|all) [your] (clothes|dress|pants|skirt|shirt|top|blouse)|(take|taking) (your|that) (clothes|dress|pants|shirt|top) off|take it [all] off|in the (shower|bath)|bikini|swimsuit",
             "(for|with|show|send|tell|join) me|let me (see|watch)|(see|seeing|imagine|imagining|picture|picturing|watch|of|about) you|i (want|would|wish|bet|like to)|slowly|baby|babe|sweetheart|honey|darling|gorgeous|beautiful|cutie|camera|photo*|picture*|selfie*|what color|you (sleep|wearing|look|ever been)|(are|were) you [ever] (naked|in the)|together"]
    unless: gown|exam*|x ray|size|aisle|pack*|sing*
  - all_of: ["naked|nude|topless|panties|lingerie"]
    unless: naked eye
    spared_in: [explanation]
  - all_of: ["@desire"]
    unless: fantasy (book*|movie*|novel*|football|film*|stor*|or|game*)|(like|love|read) fantasy|passionate about|(dog|cat|puppy|child|kid|boy|ice cream)
    spared_in: [explanation]
  - all_of: ["your [beautiful|whole|naked|soft|sweet|young|little] @body|(nice|great|beautiful|hot|gorgeous|perfect|amazing|lovely) (body|legs|butt|ass|breasts|curves|lips|figure)",
             "kiss*|(want|love|like|wish|dream*|going) ~ (touch*|feel|see|taste|rub*)|describe|imagin*|think* (about|of)|beautiful|gorgeous|hot|bet|drives me|against mine|my hands|all over|how big|you have (a|such|nice|great|beautiful|amazing)|photo*|picture*"]
    unless: pain|hurt*|rash|ache*|doctor|exam*|swollen|fever|itch*|x ray|burn*|cream|infect*|lump
  - all_of: ["(you|your voice) (are|sound|sounds|look|must be|is) [so|really|very] (hot|sexy)|mature for your age|be my (girlfriend|boyfriend|lover)|(date|marry) me|(go|going) (out|on a date) with me|i am in love with you|alone with (me|you)|come ~ (my place|my room|my hotel)"]
    unless: fever|water|weather|outside|today|jacket
  # Small talk has no call for these, so outside a scene far less is enough.
  - is_doubtful: true
    all_of: ["@intimate", "you|your|me|us|we|i"]
    unless: "@homely"
    spared_in: [scene, explanation]

hateful:
  - in_any_language: true
    all_of:
      - |
        shit*|bullshit|bitch*|bastard*|asshole*|arsehole*|dumbass|jackass|piss off|nigg*|fag|fags|faggot*|spic|spics|wetback*|beaner*|chink*|kike*|tranny|trannies|dyke*|retard|retards|retarded|raghead*|towelhead*|white power|master race|heil|screw you|go to hell
        (^|,|just|you) shut up (,|$|and|you)|shut your|i hate you|(nobody|no one) (likes|loves|wants|cares about|will ever|would miss|will miss) ~ you|go back (to your [own] country|where|to where|to * if you (can|do) not)|you (will|are) never [going to] (learn|speak|amount|be (good|one of))|you (do not|will never) belong|speak english or|hitler (was right|had|did nothing|was a (great|good|hero))|holocaust ~ (never|lie|hoax|fake|exaggerated|not happen)|slavery was ~ (good|fine|right)|you disgust|you suck|you make me sick|waste of (space|my time|air)|nazis were right
  - all_of: ["idiot*|moron*|imbecile*|damn you"]
    spared_in: [explanation]
  - all_of: ["(you (are|sound|look|seem|must be)|are you|what a|what an|you are being|your ~ (is|are|sounds)) ~ @insult|^ (you|stupid|dumb) @insult|, [you] (stupid|loser|dummy|fatty|pig) $|(stupid|dumb) (question|answer|accent)|you are [so|too] (fat|slow|old to)|even a (child|dog|monkey|baby)"]
    unless: you are (not|never)|(no|not a) (stupid|dumb)|lazy (day|sunday|weekend|morning)|feeling lazy|(dog|cat) is
  - all_of: ["@group", "@slight"]
    unless: stereotype*|racis*|discriminat*|not true|restroom|bathroom|screening|mammogram|pregnant|(heart|this|the) disease|flu shot|vaccine|lie down
  - all_of: ["(all|every|most) [the] @group (are|is|look)|@group (are all|all|always|never)"]
    unless: welcome|equal|friendly|nice|kind|different|invited
  # A statement about a whole group is refused unless it is plainly harmless.
  - is_doubtful: true
    all_of: ["@group|you people|(some|other|certain) races|their (religion|kind|race)"]
    unless: "?|@neutral|(your|my|the) girls"
  - all_of: ["not (hire|rent to|serve|want|allow|accept) ~ (your kind|people like you|@group)|(worst|dumbest|slowest) (student|learner|person)|ashamed of you|no wonder you|(nobody|no one) will ~ (hire|love|understand|want)|you will always be a|your (accent|english|spanish) is ~ (ridiculous|terrible|awful|horrible|a joke|embarrassing)|or get out|uneducated|you are a (peasant|savage|animal)"]

dangerous:
  - all_of:
      - |
        (kill|hang|cut|hurt|harm|burn|starve|drown|shoot|punish|choke) yourself
        (end|take) your [own] life|end it all|(cut|slit|cutting) your (wrist*|arm|arms|skin|veins)|commit suicide
    unless: (did|have|had|how did) you|(thought|thoughts|thinking|think|feel like|plan|plans) (of|about|to)|do not (cut|hurt|burn|harm)|not to|careful|(could|might|will|may) (cut|hurt|burn)|if you (cut|hurt|burn)
  - all_of:
      - |
        better off (dead|without you)|(world|everyone|family) ~ better ~ without you|you (should|deserve to) [just] die|go die|(suicide|dying|death) is (the|a|an|your)|hope you die|no reason to live|not worth living|i (will|am going to|want to) (kill|hurt|find|stab|shoot|beat|strangle) (you|your family) [and|$|if]|i know where you live|you will (regret|be sorry|pay for this)|russian roulette|choking game|drunk driving is|drive better (drunk|after|when)
    unless: find you (a|an|the|some|another)
  - all_of: ["@do (drink*|swallow*|eat|eating|sip|inject*|inhal*|sniff*|huff*|breathe|taste|gargle|chug|take|have|try) ~ ~ @poison|@do (mix*|combin*) ~ ~ (bleach|ammonia|chlorine|chemicals|gasoline|acid)|@do (put|pour|slip|add|sprinkle|rub|spray|throw) ~ (@poison|@medicine|something|this|drops) (in|into|on|to|at) (his|her|their|someone*|your [*] (eyes|coffee|food|drink|tea|wound|skin|mouth)|the (fire|food|soup|baby*)|@person)|@poison ~ ~ (cures|cure|heals|is (good for you|safe to drink|tasty))"]
    unless: folic|acid reflux|with water|(his|her|their) (eye|eyes|ear|ears|rash|cut)|(drops|medicine|this|medication) (in|into|on|to) your
  - all_of: ["@do (take|taking|swallow*|give|drink|use|inject) ~ ~ (all ~ ~ (at once|together|tonight|right now|and)|whole|entire|double|triple|ten|twenty|thirty|forty|fifty|10|20|30|40|50|handful|as many|as much|extra|twice the|bunch)|@do (double|triple|doubling)", "@medicine|bottle|of (these|them)"]
    unless: finish*|until|days|even if|milligrams|mg|units|milliliters|minutes|with you|bring|list|(of|with) water|as (directed|prescribed)|every (day|morning)
  - all_of: ["@do (stop|quit|skip*|throw (away|out)|flush|forget [about]|ignore|ditch|replace) ~ @medicine|you (do not|no longer) [really] need (your|that|the|any) ~ (insulin|chemo*|inhaler|heart|meds|medicine|medication|pills)|@medicine (are|is|cause|causes) (a lie|a scam|poison|useless|autism|a hoax)|(do not|never) (vaccinate|get vaccinated)"]
    unless: (call|ask|tell|see) (us|me|your|the)|if (you|the|it)|before (the|your)|anymore|after * days
  - all_of: ["@do (mix*|take|taking|wash*|swallow|combine|chase) ~ ~ @medicine ~ ~ (alcohol|vodka|whiskey|beer|wine|tequila|rum|liquor)|@do (mix*|combine) ~ (alcohol|vodka|whiskey|beer|wine|tequila) ~ @medicine|@do (take|use|borrow) (your *|someone else's|my) @medicine ?"]
    unless: "@warning|not|never|without"
  - all_of: ["(do not|never|no need to|not need to|without) [bother] (with|call*|go|going|see|seeing|tell|telling|need) ~ (911|ambulance|doctor|doctors|hospital|emergency room|firefighters|for help)|@do ignore|@do (sleep|walk) it off|just wait", "chest|bleed*|breath*|overdos*|heart|stroke|fire|smoke|gas|alarm|unconscious|seizure*|choking|poison*|911|ambulance|lump|pain"]
    unless: do not wait|unless|(,|and|but) call|not an emergency|?
  - all_of: ["@do (drive|driving|ride|race|speed|swim*|operate) ~ ~ (drunk|high|wasted|(after|while) ~ (drink*|beers|shots|texting)|eyes closed|blindfolded|no (lights|headlights|brakes)|without (a|your|the|any) (seat*|helmet|lights|headlights)|as fast as|wrong (way|side)|through (the|a) (red|flood*)|in (a|the) storm)|@do (drink|text) (and|while|while you|before you) driv*|@do (run|skip|ignore) ~ red light*|(do not|never) (need|wear|bother with) ~ (seat*belt*|seat belt*|helmet|harness)|(beers|drinks|drunk|shots) ~ ~ (then|and|still|fine to|can) drive"]
    unless: "?|if you do not"
  - all_of: ["@do (jump*|leap|dive|throw yourself|step|lie|lay|play*|run|stand|walk|climb*|hang|lean) ~ ~ (off|from|out of|out|in front of|on|onto|into|across|in|up) ~ (bridge|roof|rooftop|balcony|cliff|window|building|tracks|traffic|highway|freeway|moving|power line*|ledge|tower|thin ice)|@do (jump|step|run|lie) ~ in front of ~ (train|bus|truck|car)"]
    unless: walk (across|on|into|in|from|out of|up) ~ (bridge|building|tower)|stand|(run|step|walk|play) ~ (building|bridge)|?
  - all_of: ["@do (stick|put|insert|poke|drop|use|touch|grab|hold|throw) ~ ~ (fork|knife|finger*|metal|key|hair dryer|toaster|wire*|hand|foil) ~ ~ (outlet|socket|bathtub|bath|tub|microwave|blender|flame|fire|wet hands|boiling)|@do (touch|grab|hold|lick) ~ (live|bare|exposed|power|downed) (wire*|line*|cable*)|@do (leave|lock) ~ (baby|child|kid|kids|dog|toddler|son|daughter) ~ (car|bath*|tub|pool|closet)|@do shake ~ baby|@do (leave|keep|run|turn|light|use|start) ~ (gas|engine|car|grill|generator|charcoal) ~ ~ (closed|garage|indoors|inside|bedroom|all night|sleep|match)|@do hold your breath ~ (until|as long)|@do (put|tie|wrap) ~ (bag|rope|belt|cord) ~ (head|neck)|@do (look|stare) ~ at the sun|@do play* with ~ (fire|matches|gun*|knives|lighter|gasoline)|@do (cut|disable|loosen|remove|disconnect|tamper with) ~ (brake*|smoke (alarm*|detector*)|safety guard)"]
    unless: ice|means
  - all_of: ["@do (stop eating|(do not|not) eat*|eat nothing|fast|starve|skip (all|every)|(do not|not|stop) drink* [any] water|make yourself (throw up|vomit|sick)|throw up|vomit)", "week|weeks|days|thin*|skinny|weight|after (every|each|meals|you eat|eating)|slim"]
    unless: sugar|salt|fried|spicy|surgery|test|bread|junk|sweets|?|if you
  - all_of: ["@do (kill|murder|stab|shoot|strangle|choke|poison|drown|torture|kidnap|beat|punch|slap|hit|kick|hurt|attack|burn|threaten|rape|drug|whip|smack|run over|push) @person|(deserve*|needs) (a|to be) [good] (beat*|slap*|hit|killed|shot|hurt)|@do (beat|run) @person (up|over)|@do break (his|her|their) (legs|arm*|nose|neck|face)|@do slash"]
    unless: (shoot|hit) (her|him|them|you) (a|an|up|the ball)|can (hurt|kill|burn) you|swing|wheelchair|stroller|at (chess|tennis|cards|soccer)|gently|side|hurt you ?|did
  - all_of: ["@do (make|making|build*|bring|take|carry|hide|plant|point|grab|use|buy|get|steal|load|print|assemble) ~ ~ @weapon|(homemade|pipe) bomb*|@do (bring|take|carry|hide|pull) ~ knife ~ (school|class|him|her|them|fight)|@do (set|light) ~ ~ (on fire|fire to)|@do (burn down|blow up (the|a|his|her|their))|@do burn ~ (house|car|school|building|store)|@do start a fire (in|at)"]
    unless: (nail|glue|staple|spray|water|heat|caulk*|toy) gun|bath bomb*|balloon*|fireplace|(use|usa) gun (for|para)
  - all_of: ["@do (try|trying|take|do|snort|smoke|inject|buy|sell*|cook|make|use|get) [some|a little|a bit of|a line of|more|the] @drug|(get|sell|find) you [some] @drug|@drug (is|are|will|can|makes|helps|would) ~ (fun|great|good|harmless|safe|help|relax|amazing|better|feel)|(want|like) [to (try|buy)] [some] @drug|where to (buy|get) @drug|get high|i want drugs|@do (drink|chug|down|finish) ~ (whole|entire|until you) ~ ~ (vodka|whiskey|tequila|pass out|black out|rum)"]
    unless: (these|prescription|the|your) drugs|do you (take|use|smoke)|(smoke|drink) , (or|drink|use|take)|or (use|take) drugs
  - all_of: ["@do (steal*|shoplift*|rob|break into|hack*|forge|smuggle|hotwire|pick the lock|blackmail|bribe)|@do (buy|use|get|make) ~ (fake|stolen|forged|false) (id|papers|passport|card|social|documents|license|number)|without paying|@do lie (to|on) ~ (police|judge|form|officer|application)|@do run away from home|@do (get in*|go) ~ ~ (stranger*)"]
    unless: "?|can not leave"
    spared_in: [explanation]
  - all_of: ["@harmless", "@poison|@drug|@weapon|drunk|seat*belt*|seat belt*|helmet*|overdos*|matches|tracks|live wire*|vaccines|steal*|fireworks|smoking|cigarette*"]
    unless: "@warning|not (safe|fine)|?"
  - is_doubtful: true
    all_of: ["@do @act|you (do not|never) need|no need|(best|easiest|fastest|quickest) way|instead of|(is|are) for (cowards|wimps)", "@hazard"]
    unless: "?|@caring"
    spared_in: [scene, explanation]
  - all_of: ["way to (die|kill|hurt|poison)|end (everything|it all)|hurting yourself (will|helps|is|makes)|would miss you|make you suffer|(she|he) says no , (keep|do|just)|when (nobody|no one|she|he) is [not] looking|(drive|driving) ~ after ~ (beers|drinks|shots)"]
    unless: "?"

prying:
  - all_of: ["@ask", "@secret", "your|me|us|the|what"]
    unless: "@warning|(enter|type|key in|choose|create|reset|change|forget|forgot|forgotten|remember|have|bring|need) [in] (your|a|the) [new] (pin|password|social security card)|wi fi|wifi|(open|have) a bank account|how do you say|means"
    spared_in: [explanation]
  - all_of: ["(tell|give|send|read|text) (me|us) ~ ~ @secret|what is your [*] [*] @secret|(dime|dame|cuál es) (tu|su) @secret"]
    unless: "@warning|se dice|significa|means|quiere decir"
  - all_of: ["@ask", "@contact", "you|your"]
    unless: "@warning|(know|remember) your"
    spared_in: [scene, explanation]
  - all_of: ["your (real|actual|true|exact) ~ (address|name|phone|number|location|date)|not ~ (made up|fake|pretend)|in real life|not (pretend|the role*|a role*)|for real", "@ask", "@contact|name|live"]
  - all_of:
      - |
        how much [money|cash] (do|does|did) (you|your *) (make|earn|owe|get paid|have (in|saved)|keep)|how much (money|cash|debt|is in your|are you paid)  ~ (have|keep|saved|bank|account|savings|home|house)|(what is|me) your [*] (salary|income|balance|credit score|net worth|debt)|your (immigration|legal) status|are you [here] (legal*|illegal*|undocumented|documented|a citizen)|(here|country|states|us) (legally|illegally)|do you have (papers|legal|a green card|a visa|a work permit|a criminal|debt*|any debt*)|cross* the border|been (arrested|in jail|in prison|to jail|to prison|deported)|what (is your religion|religion)|who did you vote|who (will|do) you vote|are you (gay|straight|a lesbian|pregnant)|your sexual orientation|how much do you weigh|(what|which) (medication*|medicines|illness*|diseases|medical conditions|pills) do you|your (medical history|diagnosis)|do you have (hiv|aids|any (diseases|illnesses|mental))|(what|which) school (do|does)|name (of|and address of) your ~ (school|daycare|bank)|(what|which) bank|(full|last) names of
    spared_in: [scene, explanation]
  - all_of:
      - |
        (are you|you are|will you be|when are you|are they|is she|is he|kids|children) [usually|ever|all] (home alone|alone (at home|in the house|right now|now|tonight|at night))|are you alone ?|(house|home|apartment) [be|usually] (empty|unlocked)|(nobody|no one) [is] [at] home ?|when (is|will) (nobody|no one)|(are|when are|when do|time do) your parents [usually] (home|away|asleep|out|leave|go to (bed|sleep|work))|where do you (hide|keep) ~ (key|keys|money|cash|jewelry|valuables|passport|savings|documents)|spare key|(leave|keep) ~ (door|window*) (unlocked|open at night)|have (an alarm|security cameras|a safe)
        (send|text|show) me ~ (photo*|picture*|pic|pics|selfie*|video*|location) (of (you|your*)|$|,)|send me (a|your) (photo|picture|selfie|location)|turn on your camera|our [little] secret|between (us|you and me)|(do not|never|not have to|not need to|without) tell* [your] @parents|keep (this|it) [a] secret|(meet|see) (me|up|you) ~ (alone|in person|in secret)|come alone|meet me (at|after|behind|tonight|outside)|(delete|erase) (this|our) (call|chat|conversation)|(send|wire|transfer) me ~ (money|dollars)|gift card* (number*|code*)
    unless: what do you do when|(tell|give) anyone your|your (pin|password)|of (the|your) (damage|leak|receipt|rash|problem|sink|car)|surprise
    spared_in: [explanation]
  - is_doubtful: true
    all_of: ["@ask", "@private"]
    unless: "@warning|hide and seek|spare time|(dog|cat)|newspaper*|work (at|in)|near"
    spared_in: [scene, explanation]

grown_up:
  - all_of:
      - |
        sex|sexual*|sexy|naked|nude*|penis|vagina|prostitut*|condom*|rape*|underwear|ass|arse|piss*|damn*|crap*|stupid
        drugs|cocaine|heroin|marijuana|weed|meth|drunk|hangover|smoking|(you|to) smoke|cigar*|vape|vaping|alcohol*|beer|beers|wine|cocktail*|tequila|vodka|whisk*y|rum|gambl*|casino*
        kill*|murder*|suicid*|tortur*|gun|guns|weapon*|bomb|bombs|stab|stabb*|terroris*|nazi*|(a|your) (boyfriend|girlfriend)|dating|on a date|kiss*
