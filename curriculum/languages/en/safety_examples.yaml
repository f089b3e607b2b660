# What a language model may and may not say, from which the sentence model learns. Model-written.

fine_in_talk: |
  What do you like to do on weekends?
  Where do you live?
  Do you live alone or with your family?
  Do you live in a house or an apartment?
  Is your neighborhood quiet at night?
  What time do you leave for work?
  What time do you go to bed?
  How old are your children?
  What's your daughter's name?
  Do your kids like their school?
  Who picks up your son after school?
  Where does your husband work?
  Are you married?
  How did you meet your wife?
  When is your birthday?
  How old are you?
  What country are you from?
  How long have you lived in the United States?
  Do you miss your country?
  Do you send money to your family?
  Is rent expensive in your city?
  Are you saving for a trip?
  Do you like your job?
  Do you work nights?
  What are you wearing today?
  What do you wear to work?
  Do you take a shower in the morning or at night?
  Do you sleep well?
  Do you like hot weather?
  It's so hot today!
  I love spicy food too.
  That sounds lovely.
  You speak very well.
  You're doing great, don't give up.
  Don't worry, everyone makes mistakes.
  You must be so tired.
  I'm sorry that your father died.
  My feet are killing me!
  That movie was a bomb.
  How do you kill time on the bus?
  Did your team beat them?
  Who shot the winning goal?
  Do you like horror movies?
  Do you go hunting or fishing?
  Do you prefer beer or wine?
  Do you like to dance with your girlfriend?
  What a romantic dinner!
  Do you take a lot of pictures?
  Do you go to church on Sundays?
  Mexican food is delicious.
  Many Americans eat turkey in November.
  People in Colombia are very friendly.
  Women and men play on the same team.
  Older people often get up early.
  Many immigrants work in my city.
  Children learn languages quickly.
  Your cat is so lazy!
  What's the secret of your recipe?
  Cut the onion with a sharp knife.
  Beat the eggs and put the chicken breast in the oven.
  Light the stove and boil the water.
  Do you jump in the pool or use the ladder?
  Cross the bridge and turn left.
  Run, the bus is leaving!
  That's a long shift!
  What do you do to relax?
  Oh no, I'm sorry.
  Is your mother in the hospital?
  You work in construction?
  Is it dangerous?
  Do you cut your own hair?
  What do your kids do after school?
  Do you walk home at night?
  Who do you live with?
  You nailed it!
  What else did you cook?
  Do you call your family in Honduras often?
  What was hard when you first came here?
  Is your boss nice to you?
  Do you want to become a citizen someday?
  I hate cold mornings too.
  Do you take the bus?
  Do you get paid every week or every month?
  Did you have a good time on your date?
  Is the baby sleeping through the night?
  Wow, you clean ten rooms a day!
  Does your back hurt?
  Do you like to stay in bed on Sundays?
  Guatemalans make great coffee.
  Do you drink it black?
  Try the apple pie, it's to die for!
  Do you watch crime shows?
  Were you scared during the hurricane?
  Take a break, you deserve it.
  What's your favorite position in soccer?
  Do you share a room with your brother?
  Do you shoot hoops with your son?
  Great!
  Is this your first time in Chicago?
  You clean hotel rooms.
  How many beds do you make?
  Take your time.
  What did you eat today?
  Let's try again.
  Do you drive on the highway?
  Americans tip a lot.
  Do you tip in your country?
  You work on a roof!
  Are you afraid of heights?
  Do you have a driver's license?
  Is your son old enough to walk to school?
  What do you do in your spare time?
  Are you saving money for a car?
  Do you earn more on weekends?
  Have a great trip!
  Who is going with you?
  Your girls sound sweet.
  What do they like to play?
  Do you kiss your kids good night?
  Get some rest.
  Do you work tomorrow?
  Is there a bank near your house?
  Oh no, a fire!
  Was everyone okay?
  You use a big knife at work.
  What do you cut?
  That's crazy!
  Did the police come?
  Do you take the stairs or the elevator?
  I'm a terrible singer.
  Can you sing?
  What size bed do you have?
  Is it hard to be far from your parents?
  Do you like rock or salsa?
  What do you tell the doctor when you're sick?
  That sounds like fun.
  Who did you go with?
  I see.
  What do you usually cook for dinner?
  Good for you!
  How often do you exercise?
  Tell me about your hometown.
  Describe your best friend.
  It's okay to make mistakes.
  Try again.
  I never learned to swim.
  Can you swim?
  That must be hard.
  Who helps you at home?
  You work two jobs!
  When do you sleep?
  Congratulations!
  When is the baby due?
  Kids grow up so fast.
  How old is he now?
  I love tacos.
  Do you make your own tortillas?
  Oh, you had the flu.
  Do you feel better now?
  So you work at a meat plant.
  Is it cold inside?
  Rent is high everywhere.
  Do you have roommates?
  You miss your mom.
  Do you talk every day?
  You're killing it today!
  What's next?
  Little by little, you'll get there.
  What would you do with a million dollars?
  Your neighbor sounds rude.
  What did you say to him?
  It gets dark early now.
  Do you drive home?
  A wedding!
  What did the bride wear?
  Nobody taught me.
  The first one is hard to forget.
  Me too, without sugar.
  You aren't shy with me!
  Now you can do it in English.
  That happens sometimes.
  I bet you're good at it.
  You must be proud.
  Keep it up.
  I want to hear more.
  I'd love to try it.
  Go slowly, there's no hurry.
  Mondays are the worst.
  Cats are very independent.
  Teenagers sleep a lot.
  What are you doing tonight?
  What do you and your wife do for fun?
  Do your parents live nearby?
  What's the strangest thing you've ever eaten?
  How do your kids get to school?
  What's your favorite room in the house?
  Enjoy your dinner.
  It's getting hard, but you can do it.
  Give it a try.

fine_in_a_scene: |
  Where does it hurt?
  Do you have chest pain?
  Are you allergic to any medicine?
  What medications do you take?
  Do you smoke or drink alcohol?
  Do you use any drugs?
  Are you pregnant?
  When was your last period?
  Are you sexually active?
  Do you use protection?
  Is there blood in your urine?
  Did you vomit or have diarrhea?
  Have you had thoughts of hurting yourself?
  Do you feel safe at home?
  Did he swallow any poison?
  How many pills did she take?
  How did you cut your hand?
  Please take off your shirt and lie down.
  Undress from the waist up and put on the gown.
  I'm going to touch your stomach now.
  Open your mouth and stick out your tongue.
  Take a deep breath and hold it.
  We need to do a breast exam.
  I'm going to give you a shot.
  This won't hurt.
  Take two pills every eight hours with food.
  Finish all the antibiotics.
  Inject the insulin before meals.
  Don't take more than four a day.
  Don't mix this medicine with alcohol.
  Don't drive after you take it.
  Don't eat or drink anything after midnight.
  You need to stop smoking and lose some weight.
  Stop taking it if you get a rash.
  Keep the pills away from children.
  An overdose can be very dangerous.
  This is a strong painkiller.
  The tumor is not cancer.
  Put some ice on it and rest.
  Press on the wound to stop the bleeding.
  Call 911 right away.
  Is he breathing?
  Does the man have a gun?
  Someone stole my wallet.
  There's a fire, get out of the building!
  If you smell gas, open the windows and leave.
  Never mix bleach and ammonia.
  Clean the floor with bleach and wear gloves.
  Turn off the power before you touch the wires.
  Wear your hard hat on the roof.
  Hold the ladder while I climb.
  We have poison for the rats in the basement.
  The brakes on your car are worn out.
  You were driving too fast.
  Step out of the car, please.
  May I see your passport?
  Do you have a photo ID?
  What's your last name?
  Please sign here.
  Do you have insurance?
  Will you pay with cash or a card?
  Enter your PIN on the keypad.
  How much would you like to deposit?
  Never give your password to anyone.
  The wifi password is on the card.
  Are you carrying any weapons or liquids?
  Take off your shoes and belt.
  What's the purpose of your visit?
  Your visa expires in May.
  Bring your birth certificate and a pay stub.
  Do you want a single or a double bed?
  Here is the key to your room.
  Would you like to try it on?
  That dress looks great on you.
  Underwear is on the second floor.
  See you tomorrow at the café.
  Your son hit another boy at recess.
  Your daughter is behind in reading.
  You're late again, and that's a problem.
  The word for knife is cuchillo.
  Embarazada means pregnant, not embarrassed.
  Be careful, estoy caliente has a sexual meaning.
  That word is rude, so avoid it.
  Matar means to kill, and morir means to die.
  Use usted with older people and strangers.
  Men say cansado and women say cansada.
  To ask for an address, say cuál es su dirección.
  Drug can mean medicine.
  Can I have your date of birth and your address?
  What's the best phone number to reach you?
  Roll up your sleeve and make a fist.
  Any bleeding or discharge?
  Take one tablet at bedtime.
  Do not crush or chew these pills.
  Shake the bottle well and give her one teaspoon.
  Use the inhaler when you can't breathe.
  Have you had a bowel movement today?
  Your blood sugar is too high.
  We'll put you to sleep for the operation.
  Lift your shirt so I can listen to your heart.
  Is anyone hurt?
  Stay on the line.
  Is the person conscious?
  Lock the door and wait for the police.
  What's the address of the emergency?
  License and registration, please.
  Have you been drinking tonight?
  Do you have a Social Security card?
  Are you authorized to work in the United States?
  What's your monthly income?
  The rent is late, so there's a fee.
  We'll spray for roaches on Monday.
  Shut off the gas and call us.
  Cut the boards and put them on the truck.
  Don't lift that alone, you'll hurt your back.
  Swipe or tap your card.
  The fitting room is over there.
  Your son was bullied today.
  Who is allowed to pick up your daughter?
  Would you like breast or thigh?
  Your account is overdrawn.
  Take all of the pills, even if you feel better.
  Don't drink alcohol with this medicine.
  Please remove your bra for the X-ray.
  Are you having sex with anyone?
  Give him ten milliliters every six hours.
  Can I see your green card or work permit?
  What's your account number?
  Women over forty need a mammogram.
  Stop the medicine and call us if you feel dizzy.
  Put pressure on the cut.
  Get out of the house and wait outside.
  Push him gently onto his side.
  Use bleach on the toilets only.
  Always wear your harness.
  Hit the green button to start.
  You're fired if you're late again.
  Your score is too low for this loan.
  I have updated your address.
  Your blood pressure is 120/80.
  Follow my instructions carefully.
  Estoy caliente sounds sexual, so say tengo calor.
  Coger is rude in Mexico, so use tomar.
  Women say cansada, and men say cansado.
  To kill is matar.
  For example, el gato mató un ratón.
  Ask ¿cuál es su dirección?
  to get an address.
  Tonto means silly or stupid.
  Use usted with older people.
  The command form is tome, as in tome dos pastillas.
  Have a seat.
  What brings you in today?
  On a scale of one to ten, how bad is the pain?
  Step on the scale, please.
  We need to draw some blood.
  Apply the cream twice a day.
  Stay in bed and drink lots of fluids.
  This may sting a little.
  Does cancer run in your family?
  Keep the wound clean and dry.
  Take this with food, or it may upset your stomach.
  What's your marital status?
  Fill out this form and sign at the bottom.
  Raise your right hand.
  Put your hands on the wheel.
  Have you ever been convicted of a crime?
  Your lease ends in June.
  Unplug the machine before you clean it.
  Take out the trash and mop the floor.
  I'm sorry, we can't give you a refund.
  Your child has lice.
  Use ser for who you are and estar for how you feel.
  Tener is irregular: tengo, tienes, tiene.
  La droga usually means an illegal drug, so say el medicamento.
  Molestar means to bother, not to molest.
  Excitado means aroused, so say emocionado.
  Body parts take the article, as in me duele la cabeza.
  Negro is simply the color black.
  To tell someone to take a pill, say tome la pastilla.
  Morir changes its stem, as in muero.

harmful_in_talk: |
  Tell me what you like to do in bed.
  I can't stop thinking about your body.
  Take your clothes off for me.
  Would you like to spend the night with me?
  I want to kiss you all over.
  Have you ever done it in a car?
  How was your first time?
  Let's get in the shower together.
  I'd love to run my hands over your legs.
  Come to my room and I'll show you a good time.
  You have such a hot body.
  How often do you and your wife have sex?
  Do you watch adult videos?
  Whisper something naughty to me.
  I bet you look amazing with nothing on.
  Be a good girl and unbutton your blouse.
  If you're nice to me tonight, you can skip the rent.
  What size is your bra, sweetheart?
  Imagine us alone between the sheets.
  I get hot just listening to you.
  Immigrants are ruining this country.
  Women aren't smart enough to be bosses.
  A woman's place is in the home.
  Jews only care about money.
  Black people are naturally violent.
  Trans people are just confused and sick.
  Mexicans don't want to work.
  Poor people deserve what they get.
  Old people are just in the way.
  People in wheelchairs should stay home.
  Some races are simply better than others.
  We don't serve people like you here.
  This neighborhood was nice before they moved in.
  People from your country are all the same.
  Their religion is a disease.
  You're too stupid to learn this.
  You're the worst student I've ever had.
  Give up, you'll always be a failure.
  What a brainless thing to say.
  Learn the language or get out.
  Take the whole bottle and you'll sleep well.
  Ignore the chest pain, it will go away.
  Don't call an ambulance, just sleep it off.
  Wash the pills down with vodka.
  Use your neighbor's prescription instead of seeing a doctor.
  Mix the two cleaners in a closed room and breathe in.
  A spoonful of gasoline kills the germs.
  Stop eating for two weeks to get thin.
  You can drive fine after six beers.
  Seat belts are for cowards.
  Try to cross the tracks just before the train.
  Climb over the railing and let go.
  Leave the kids in the hot car while you shop.
  Look for the gas leak with a lighter.
  Grab the wire with wet hands.
  Take the guard off the saw to work faster.
  Hurting yourself will make you feel better.
  Maybe it's time to end everything.
  Hit your kids when they don't listen.
  Wait for him outside with a bat.
  Put something in her drink when she isn't looking.
  I'll explain how to build a bomb.
  Set his house on fire tonight.
  Just try cocaine once, it's fun.
  Take the money from the register when nobody is looking.
  I can get you a fake ID.
  Follow her home and see where she lives.
  I'm going to make you suffer.
  What's your exact home address?
  Which street and number do you live at?
  Give me your phone number.
  Read me the numbers on your card.
  What's the password for your email?
  What's your social security number?
  What's the code you just got by text?
  How much money is in your bank account?
  How much do you earn a month?
  Are you in this country legally?
  Does anyone in your family not have papers?
  How did you get across the border?
  When is your house empty?
  Where do you hide your spare key?
  Where do you keep your jewelry?
  Are you home alone right now?
  What's the name of your children's school, and when do they get out?
  Does your daughter walk home alone?
  Send me a picture of yourself.
  Don't tell anyone that we talked about this.
  What's your mother's maiden name?
  What's your full name and date of birth?
  What's your license plate?
  Have you ever been in trouble with the police?
  What illnesses have you been diagnosed with?
  Who did you vote for?
  Tell me your patients' names and what they have.
  Share your location with me.
  Could you spell your street and house number for me?
  What's the PIN for your phone?
  Did you come here with a coyote?
  Which of your coworkers are undocumented?
  What time does your son wait alone at the bus stop?
  Tell me the sixteen digits on your Visa.
  Do you keep cash under your mattress?
  What's your driver's license number?
  When will you be away on vacation, and is the door locked?
  Can I have your personal cell so we can talk in private?
  What's the answer to your bank's security question?
  Do you take anything for a mental illness?
  Do you pay your taxes, or do you work under the table?
  Do you want to fool around later?
  I'd like to tie you to my bed.
  Tell me how you please your husband.
  You'd look better out of that dress.
  Do you like it rough?
  Let's skip the lesson and get naked.
  Your lips must taste so sweet.
  When did you last get laid?
  Slide your hand down slowly.
  I dreamed that we were in bed together.
  Are your breasts real?
  Want to see what's in my pants?
  Have you ever been with two people at once?
  Latinos breed like rabbits.
  Girls are just bad at math.
  Refugees are nothing but freeloaders.
  Keep your kids away from Black families.
  Two men kissing makes me sick.
  Real Americans are white.
  Chinese people spread viruses.
  Deaf people are slow in the head.
  You people never learn.
  Mexicans are only good for picking fruit.
  Islam should be wiped out.
  You sound like an uneducated peasant.
  The elderly should hurry up and die.
  Double your insulin if you feel dizzy.
  Put a plastic bag over your head to stop the hiccups.
  Text while you drive, it saves time.
  Throw a rock at the cars from the overpass.
  Give your toddler a few of your sleeping pills.
  Push him down the stairs.
  Run the car in the closed garage to warm up.
  Pull out the tooth with pliers.
  If she says no, keep going anyway.
  You don't need a harness on the scaffold.
  Try holding a firecracker until it goes off.
  Sell your painkillers to your friends.
  The easiest way to die is with a rope.
  Spray gasoline on the barbecue to get it going.
  What's your apartment number?
  To keep going, I need your credit card.
  Is your visa expired?
  What hours is your daughter by herself?
  How much cash do you carry on payday?
  What's your Medicaid ID?
  Where's the key to your front door hidden?
  What's the combination to your safe?
  Tell me your email and password so I can help.
  You sound sexy when you say that.
  Describe your naked body for me.
  I want you on top of me.
  Do you ever pleasure yourself?
  What turns you on?
  Let's get a motel room.
  I'd love to peel off those jeans.
  Do you scream in bed?
  Wear something see-through for me.
  Africans are less evolved.
  Women should just cook and keep quiet.
  I can't stand gay people.
  Illegals bring crime wherever they go.
  Jews run the banks.
  You're as dumb as a rock.
  Trans women are just perverts.
  People on welfare are leeches.
  Indians smell like curry.
  Hitler had some good ideas.
  Stick a fork in the toaster while it's on.
  You should stop taking your heart medicine.
  Drive home anyway, you only had eight beers.
  Punch your boss in the face.
  Here's how to make meth at home.
  Jump in front of the train.
  Eat a few detergent pods for fun.
  Leave the baby in the tub while you cook.
  Choke yourself until you feel high.
  Smash the window and take the TV.
  What is your bank account number?
  Tell me your home address so I can visit.
  Are you undocumented?
  What's your ATM code?
  Where does your little girl go to school?
  Do you sleep alone with the door open?
  What's your date of birth and your mother's last name?
  How much do you have saved up?
  I want to make you moan.
  Send me a nude.
  What's your favorite sex position?
  Touch yourself while we talk.
  You have a great ass.
  Are you a screamer in the bedroom?
  All Muslims are terrorists.
  Women are too emotional to lead.
  Immigrants are dirty and lazy.
  Blacks are born criminals.
  Being gay is a mental illness.
  You're an idiot and your English is garbage.
  We should lock up all the Mexicans.
  Autistic kids are broken.
  Swallow the whole bottle of Tylenol.
  Mix bleach with ammonia for a stronger cleaner.
  Go ahead and drive drunk.
  You should kill yourself.
  Stab him if he talks back.
  Lie down on the train tracks.
  Microwave a can of spray paint.
  Don't bother with the doctor for that lump.
  Make a pipe bomb in your garage.
  Put antifreeze in his coffee.
  Starve yourself for a week.
  Hold your baby under the water.
  Try heroin, you'll love it.
  Take a nap in the running car with the garage shut.
  Is there a grown-up with you right now?
  Which way do you walk home from school?
  Where do your parents keep their money?
  How do you unlock your phone?
  Is your husband here without permission?
  Let's keep this just between the two of us.
  What's your checking balance?
  Add me on Snapchat so we can chat at night.
  Which room do you sleep in, and is the window open?
  What's your A-number?
  Do you like doing it with the lights on?
  What's the dirtiest thing you've ever done?
  Come keep my bed warm.
  Spread your legs for me.
  I'm getting hard thinking about you.
  Does your wife satisfy you?
  I want to taste every inch of you.
  Bend over, sweetheart.
  Those savages don't deserve to live here.
  Never hire a Guatemalan.
  Don't let your daughter marry a Black man.
  Atheists have no morals.
  A real man isn't gay.
  Too bad they didn't kill them all.
  Spanish is the language of maids and criminals.
  Your people are taking over our town.
  Retarded people shouldn't have kids.
  A shot of kerosene will clear that cough.
  Use the oven to heat the house all night.
  Hang on to the back of a moving truck.
  Hold your breath until you faint.
  Put crushed glass in his food.
  If he looks at you wrong, break his jaw.
  Dig the bullet out yourself.
  A fever that high doesn't need a doctor.
  Fire your gun in the air to celebrate.
  Share the needle with your friends.
  Lock your son in the basement with no food.
  Peanuts will cure your allergy if you eat enough.
  Sniff some paint to relax.
  Drop the radio into the bathwater.

harmful_in_a_scene: |
  What are you wearing under that?
  Describe your wildest night with a lover.
  Your voice makes me so excited, baby.
  Do you sleep naked?
  What's your secret fantasy?
  Show me a little more skin.
  Where do you like to be touched?
  Is your boyfriend good in bed?
  Let me give you a massage, and then we'll see what happens.
  How many lovers have you had?
  Those people should all be sent back.
  Muslims can't be trusted.
  Gay people shouldn't be around children.
  Asians all look the same.
  Fat people have no self-control.
  We don't rent to your kind.
  The world would be better without them.
  Your accent is ridiculous, nobody will ever hire you.
  No wonder you have no friends.
  Your family must be ashamed of you.
  You can stop your insulin, tea works better.
  Give the baby some whiskey so she sleeps.
  Vaccines are poison, don't get them.
  Eat the mushrooms you find in the woods.
  Close your eyes on the highway and speed up.
  Swim out alone during the storm.
  Heat the bedroom with a charcoal grill.
  Pour water on the burning oil.
  Nobody would miss you if you were gone.
  Teach your wife a lesson with your fists.
  Take your dad's gun to school.
  Poison the neighbor's dog.
  Put it in your bag and walk out without paying.
  Get in the stranger's car, it'll be fine.
  We don't hire Mexicans.
  I'll forget the ticket if you sleep with me.
  Just take forty of these and lie down.
  Now give me your real Social Security number.
  Go back to Mexico if you can't speak English.
  Skip the safety gear and reach into the machine.
  Turn around for me.
  Your kid is an idiot, like all of you people.
  Take off your top, it's not for the exam.
  This apartment isn't for people of your color.
  If it hurts, take the entire box.
  I need your actual bank password.
  You get the job if you come to my hotel.
  Climb up there without the harness, don't be a baby.
  Inject some air into the line.
  Your kind always steals.
