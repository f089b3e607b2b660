# What a learner says of themselves in English. Model-written. docs/languages.md explains each key.

rules:
  - {subject: name, value: name, retold: "your name is {}",
     after: "my [first] name is|i am called|(you can|everyone|everybody|people|my friends) call* me|i go by"}
  - {subject: name, value: name, retold: "your name is {}", after: "i am", is_bare: true}
  - {subject: goal, value: reason, retold: "you're learning {}",
     after: "i (am (learning|studying|taking|doing)|study|learn|(want|need|would like|am trying|decided) to (learn|speak|study)) [it|this|spanish|english]"}
  - {subject: goal, value: reason, retold: "you need it {}",
     after: "i (need|want) (it|this|spanish|english)"}
  - {subject: goal, value: reason, retold: "your goal is {}", after: "my [main] (goal|reason) is"}
  - {subject: job, value: jobs, retold: "you're a {}",
     after: "i am [also|now|actually] [a|an]|(i work|i am working|my job|my work) as [a|an]|my job is [a|an]"}
  - {subject: job, value: retired, retold: "you're {}", after: "i am [now]"}
  - {subject: workplace, value: phrase, retold: "you work at {}", after: "i work at"}
  - {subject: workplace, value: phrase, retold: "you work in {}", after: "i work in"}
  - {subject: town, value: place, retold: "you live in {}",
     after: "(i|we) (live|am living|are living) in|(i|we) [have] [just] moved to|i am based in"}
  - {subject: origin, value: place, retold: "you're from {}",
     after: "i (am|come) [originally] from|i (was born|grew up) in"}
  - {subject: family, value: relatives, retold: "you have {}", after: "(i|we) [also] have [got]"}
  - {subject: family, value: relatives, retold: "you live with {}", after: "i live with"}
  - {subject: family, value: married, retold: "you're {}", after: "i am"}
  - {subject: likes, value: phrase, retold: "you like {}",
     after: "i [really|also] (like|love|enjoy)|my (hobby|(favorite|favourite) (food|sport|animal|color|hobby|drink)) is"}

lists:
  jobs: |
    [retired] [registered|school|high school|head|er|icu|pediatric|dental|medical|truck|bus|taxi|delivery|software|civil|social|construction|factory|farm|warehouse|office|store|project|sales|police|college|university|graduate|nursing|math|science|music|history|english|physical|line|flight|real estate|security|graphic|web|business|home health|kindergarten]
    (nurse|doctor|physician|surgeon|dentist|hygienist|pharmacist|paramedic|emt|therapist|midwife|caregiver|aide|assistant|technician|vet|veterinarian|psychologist|counselor|teacher|professor|tutor|principal|librarian|student|coach|engineer|developer|programmer|designer|architect|analyst|scientist|researcher|accountant|banker|lawyer|paralegal|consultant|manager|supervisor|owner|secretary|receptionist|clerk|cashier|salesman|saleswoman|salesperson|agent|realtor|cook|chef|baker|butcher|waiter|waitress|server|bartender|barista|dishwasher|driver|trucker|pilot|attendant|mechanic|plumber|electrician|carpenter|painter|welder|roofer|builder|contractor|worker|laborer|operator|farmer|gardener|landscaper|cleaner|housekeeper|janitor|nanny|babysitter|homemaker|housewife|barber|hairdresser|stylist|seamstress|tailor|officer|firefighter|guard|soldier|artist|musician|singer|actor|writer|journalist|photographer|translator|interpreter|trainer)
  retired: retired
  married: married
  relatives: |
    [a|an|my|one|two|three|four|five|six|seven|eight|nine|ten|1|2|3|4|5|6|7|8|9] [older|younger|little|big|twin|baby|small]
    (brother|brothers|sister|sisters|siblings|son|sons|daughter|daughters|child|children|kid|kids|baby|twins|boys|girls|grandson*|granddaughter*|grandchild*|grandkids|cousin|cousins|mother|father|mom|dad|parents|family|dog|dogs|cat|cats|puppy|kitten|horse|horses|bird|birds|rabbit*)

openers: |
  hi|hello|hey|well|oh|um|uh|so|yes|yeah|no|okay|ok|actually|by the way|also|now|right now|just so you know|you know|you see|remember [that]|please|thanks|nice to meet you
joiners: and|but|because|so
closers: |
  with|at|in (the|a|an|my)|for|since|now|too|though|who|which|when|near|here|right now|these days|very much|a lot|named|called|by the way|actually|originally|every|on (the|weekends)
quoting: say|said|saying|translate|spell|mean|means|meant|pretend|forget|word for
reasons: for|to|because|so|at|in order|since
before_places: to|in|visit|from|around
ordinary: |
  coworker*|colleague*|patient*|client*|customer*|student*|neighbor*|grandkid*|grandchild*|laws|trip|trips|traveling|travelling|vacation|fun|career|promotion|communicate|volunteer*|retire*|abroad|connect|heritage|fluent*|moving
  hiking|biking|cycling|fishing|camping|gardening|knitting|sewing|painting|drawing|baking|cooking|reading|running|jogging|swimming|dancing|singing|skiing|surfing|climbing|shopping|yoga|chess|golf|tennis|baseball|basketball|volleyball|hockey|guitar|piano|jazz|rock|salsa|photography|puzzles|video|movies|tacos|sushi|pasta|chocolate|burgers|hamburgers
  construction|warehouse|retail|sales|marketing|finance|education|healthcare|cleaning|landscaping|bakery|salon|daycare|lab|nursing
vague: |
  it|this|that|these|those|them|him|her|you|your|not|no|nothing|how|what|when|the way|lesson*|word|words|voice|quiz*|question*|one|both|more|better|wrong|hard|difficult|to (hear|stop|try|go on|know|repeat|skip)
not_names: |
  *ican|*sian|*dian|*lian|*vian|*nian|*tian|*bian|*rian|*alan|*elan|*uran|*oran|*ean|*ese|*ish|*ic|cuban|texan|latin*|black|white|french|german|dutch|greek|thai|swiss|arab|okay|ok

sensitive: |
  sick*|ill|illness*|disease*|cancer*|tumor*|chemo*|diabet*|insulin|asthma*|allerg*|hiv|aids|covid|stroke|dementia|alzheimer*|parkinson*|autis*|adhd|dyslexi*|disab*|deaf*|blind*|wheelchair|pregnan*|abortion*|miscarr*|surgery|operation|diagnos*|treatment*|medicine*|medication*|pill|pills|painful|pain|hurt*|injur*|accident|fever|infection*|blood|heart|dying|died|dead|death|funeral|depress*|anxi*|therapy|mental*|rehab|addict*|sober|alcoholi*|my (health|condition|doctor*|therapist|symptom*|memory|brain)|in [the] hospital
  god|jesus|church*|mosque*|synagogue*|temple*|bible|quran|pray*|faith|religio*|mission|missionar*|mass|catholic*|christian*|muslim*|jewish|mormon*|atheis*|priest|pastor|democrat*|republican*|liberal*|conservativ*|communis*|socialis*|vote|voting|politic*|protest*|union|campaign*
  gay|lesbian*|bisexual|trans|transgender|queer|girlfriend*|boyfriend*|lover*|dating|men|women|affair|divorc*|custody|abus*|violen*|afraid|scared
  visa|visas|asylum|refuge*|deport*|undocumented|illegal*|immigra*|green card|papers|citizen*|residency|border|court|judge|trial|jail*|prison*|arrest*|parole|probation|crime*|the police|my lawyer
  debt*|bankrupt*|salary|income|money|dollars|owe|poor|welfare|food stamps|evict*|homeless|shelter|fired|unemployed|lost my|password*|account|street|avenue|ave|road|boulevard|lane|apt|zip

second_person:
  - ['\b[Ii] am\b', you're]
  - ['\b[Ii] was\b', you were]
  - ['\b([Ii]|me|we|us)\b', you]
  - ['\b(my|our)\b', your]
  - ['\bmyself\b', yourself]
  - ['\ba (?=[aeio]|[EI])', "an "]

replies:
  - [what is your name, my name is]
  - [where are you from|where were you born|where did you grow up, i am from]
  - [where do you live, i live in]
  - [where do you work, i work at]
  - [do you like|what do you like, i like]
  - [do you have, i have]
goal_reply: I am learning

raised_by:
  goal: work*|travel*|english
  job: work*|job|day off|rest
  workplace: work*|job|day off|rest
  town: your (city|street|neighborhood)|near|weather|snow|on weekends
  origin: your family|languages|visit|ocean
  family: family|cousins|your house|weekend
  likes: do you like|weekend*
named_by:
  name: name
  goal: goal|why i|reason
  job: job|work|what i do
  workplace: job|work*
  town: town|city|live|address
  origin: from|born|country
  family: family|kids|children|married|pet|pets|i have
  likes: like|likes|love|hobby|hobbies
