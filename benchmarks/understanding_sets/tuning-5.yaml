# Model-written talk that is not meant for the tutor, which was tuned on.
es:
  nothing: |
    Did you hear that?
    Say hello to your dad for me.
    I'll do it tomorrow.
    Give me that.
    Can you help me with the groceries?
    What did you do today?
    I'm done with the dishes.
    Take the other one.
    Is that all you got at the store?
    We have enough bread for today.
    It's time to feed the baby.
    I need a minute steak and two eggs.
    Turn it off.
    Come back here!
    Go back to bed.
    What do you want?
    I think it's broken.
    That's not mine.
    You were right about the traffic.
    Are you okay?
    Wait till your father gets home.
    I can't do Thursday.
    The kids are at school.
    This one or that one?
    How's your mother doing?
    Who told you that?
    Pass me the other pillow.
    It's too hot in here.
    This is so good.
    The soup is too salty.
    I forgot to buy milk.
    He forgot his lunch.
    Try again with the other key.
    The call dropped yesterday with the bank.
    Let's eat.
    Let's go home.
    Let's get pizza.
    Let's meet at five.
    Can we buy some apples?
    I want to go home.
    I'd like to see the manager.
    I want to learn to swim someday.
    Teach your brother to share.
    What's the number for the plumber?
    What does your sister do?
    What does he mean by that?
    What do you call a fish with no eyes?
    How do you spell your last name?
    Why are you so quiet?
    When does the shop open?
    What's the weather like?
    How many eggs do we have?
    How many do you want?
    That's a new word for me.
    I have a question for you, Mike.
    Tell me about your trip.
    Explain that to the landlord.
    Why not take the bus?
    Which day is the party?
    What time is it?
    Is it cold outside?
    Why is the water cold?
    Is your brother older than your sister?
    Is it left or right?
    Was it Monday or Tuesday?
    I have two brothers.
    I'm hungry.
    I am twenty years old.
    the day after tomorrow
    to the right
    good morning
    you're welcome
    I'm fine, thanks
    I live in Boston.
    My name is Anna.
    This is my friend Tom.
    I'm tired.
    I'm not hungry.
    I'm not ready for winter.
    Keep the change.
    He's a beginner at golf.
    Level three, please.
    The advanced tickets are sold out.
    We got a new menu at work.
    She's got a quiz on Friday.
    I never said that.
    Don't repeat that to anyone.
    Don't go.
    Don't tell me you lost it again.
    You did it again.
    It happened again today.
    Not again.
    I said it was fine.
    You're right.
    I think you're right.
    That's the right answer, Bobby.
    Good for you.
    Thanks for the help.
    That's a good question.
    Let me know.
    I know.
    I see.
    I understand.
    I'm listening.
    I got it.
    Oh, that makes sense.
    That's interesting.
    I like this.
    That was fun.
    I'm learning Spanish.
    I'm on a call.
    I'm doing my lesson.
    I'm talking to my teacher.
    I have a lesson today.
    I have a test today.
    What a day.
    One, two, three.
    Testing, testing.
    Can you hear me?
    Are you there?
    Are you a robot?
    What's your name?
    No hay nadie en casa.
    ¿Qué quieres comer?
    ¿Por qué no vienes?
    ¿Cómo se llama tu perro?
    Dame el control.
    Vamos a comer.
    Vamos a la playa.
    Tengo que ir al banco.
    No sé si viene.
    Otra vez está lloviendo.
    Es para ti.
    Ya terminé la tarea.
    Pasa, pasa, siéntate.
    El próximo lunes.
    Te espero afuera.
    Está muy rico.
    ¿Es tuyo?
    ¿Cuál es tu favorito?
    ¿Dónde vives?
    Quiero un café, por favor.
    Estoy bien, gracias.
    Hablo un poco de español.
    Me llamo Ana.
    Soy de Boston.
    Soy estudiante.
    No soy de aquí.
    Son las dos.
    ¿Qué día es hoy?
    ¿Es el lunes o el martes?
    Tengo una clase hoy.
    tengo twenty years
    the leche
    el... um... la...
    quiero, um, coffee
    is it lunes or martes?
    seis or siete
