hunt.setup:
  rule: >-
    Hunt for Survivors lasts 16 turns, with Zombie Auto Spawn, one starting card, Heroes Replenish and Number Tokens.
    All the Heroes start on the Truck, in the middle of the town, and one has the Keys marker.
  source: pack/Scenario Card; Setup and Rules
  says:
    not-now: The Keys are not waiting to be given out.
    starts: "{0} starts on {1}."
    not-offered: "A Hero cannot start on {1}."
    keys: "{0} has the Keys."
    begins: "The sun is placed on {0}, and the first Zombie Turn begins."
  points:
    overview:
      open:
        - How do I set up Hunt for Survivors?
        - What is the setup for the Hero Pack scenario?
        - How does Hunt for Survivors begin?
        - What is on the Hunt for Survivors scenario card?
        - how do we set up the survivors mission
        - first time playing hunt for survivors, what goes where
        - Can someone walk me through preparing Hunt for Survivors?
        - What do we put on the board before the Hero Pack scenario starts?
        - hunt for survivors setup rundown pls
        - We bought the small box with four new people, how we prepare the table for its story?
        - opening the expansion now, what do we lay out for the rescue mission
    sixteen-turns:
      says: Hunt for Survivors lasts 16 turns, so the sun starts on 16.
      sources: ["pack/Scenario Card"]
      yes-to:
        - Is Hunt for Survivors 16 turns long?
        - Does the sun start on 16 in Hunt for Survivors?
        - Is there a time limit in the Hero Pack scenario?
        - survivors mission is sixteen rounds, right?
        - The game where we search the lost people, it has 16 turns?
      no-to:
        - Does Hunt for Survivors last 15 turns?
        - Do we get 20 rounds to find the survivors?
        - Can we take as long as we like in Hunt for Survivors?
        - Is Hunt for Survivors over after 12 rounds?
      open:
        - How many turns does Hunt for Survivors last?
        - Where does the sun marker start in Hunt for Survivors?
        - How many rounds do we have in the Hero Pack scenario?
        - Hunt for Survivors turn limit?
        - how long we got in the survivors mission
        - what number does the sun go on for hunt for survivors
        - What is the length of the Hunt for Survivors scenario?
        - How much rounds we have for find the people and return to the car?
        - how long till dark in the rescue mission
        - how many turns is hunt for survivors
      case:
        set: [scenario=hunt-for-survivors]
        query: turns
        answer: 16
    start-on-the-truck:
      says: >-
        In Hunt for Survivors all the Heroes begin together on the Truck, on the middle space of the town, whatever
        Start building their sheets name.
      sources: ["pack/Setup and Rules"]
      yes-to:
        - Do all the heroes start on the truck in Hunt for Survivors?
        - Does everyone begin in the town center in the Hero Pack scenario?
        - Do we ignore the start locations on our sheets in Hunt for Survivors?
        - do we all pile on the pickup at the start of hunt for survivors
        - Does the whole team begin on one space in Hunt for Survivors?
        - we're doing the one where you round up people, does everybody begin at the vehicle in the middle
        - In Hunt for Survivors, does everybody start at the truck instead of their usual building?
        - In Hunt for Survivors, does everyone start at the truck instead of their own building?
      no-to:
        - Do heroes start in their own buildings in Hunt for Survivors?
        - The Police Station is on the board. Can the Sheriff start there in Hunt for Survivors?
        - Can we spread out at setup in Hunt for Survivors?
        - my sheet says start in the school, do i in hunt for survivors
        - Do we roll random starting buildings for the heroes in Hunt for Survivors?
        - Playing the rescue mission with Becky, does she begin in her hospital?
      open:
        - Where do the heroes start in Hunt for Survivors?
        - Where does the truck go in Hunt for Survivors?
        - Which space do we put our figures on for the Hero Pack scenario?
        - where do our dudes kick off in the survivors mission
        - Where is the truck marker placed for the Hero Pack scenario?
        - In the rescue scenario, from where are departing our personages?
      case:
        set: [board.truck=f6, board.buildings.police-station.at=a1-b3, turn.step=setup]
        after: [heroes choose anderson]
        query: value pieces.anderson.at
        answer: f6
    who-has-the-keys:
      says: >-
        In Hunt for Survivors one Hero has the Keys marker from the start. The booklet does not say which, so the Hero
        players are taken to choose.
      sources: ["pack/Setup and Rules; Scenario Notes"]
      yes-to:
        - Does a hero start with the keys in Hunt for Survivors?
        - Can we choose who starts with the truck keys?
        - Can any hero be given the keys marker at setup?
        - do we kick off with the keys already in the survivors mission
        - can we just hand the keys token to whoever at setup
      no-to:
        - Does every hero get a keys marker?
        - Are the keys hidden under a number token in Hunt for Survivors?
        - Does the zombie player hide the keys marker at setup?
        - Does the zombie player decide which hero begins with the keys marker?
      open:
        - Who starts with the keys in Hunt for Survivors?
        - How do we decide who carries the keys token at the start?
        - How many keys markers are there?
        - who gets the keys chit at the start
        - Which character holds the truck keys when Hunt for Survivors begins?
        - To who we give the key of the camion at the beginning?
        - four of us on the truck, round one, which one gets the little red key counter
      case:
        set: [board.truck=f6, turn.step=setup]
        after: [heroes choose jade, heroes choose stacy, heroes choose billy, heroes choose sally, heroes entrust billy]
        query: value pieces.billy.keys
        answer: true
    special-rules:
      says: >-
        Hunt for Survivors uses four special rules: Zombie Auto Spawn, Hero Starting Cards (1), Heroes Replenish and
        Number Tokens.
      sources: ["pack/Scenario Card"]
      yes-to:
        - Does Hunt for Survivors use Zombie Auto Spawn?
        - Is Heroes Replenish in force in Hunt for Survivors?
        - Does the Hero Pack scenario use the number tokens?
        - Is Hero Starting Cards one of the rules of Hunt for Survivors?
        - Does Hunt for Survivors come with special rules of its own?
      no-to:
        - Is Hunt for Survivors played with the base rules alone?
        - Is Number Tokens the only special rule in Hunt for Survivors?
      open:
        - Which special rules does Hunt for Survivors use?
        - What are the red keywords on the Hunt for Survivors card?
        - what extra rules are on in the survivors mission
        - What special conditions apply in the Hero Pack scenario?
        - The red words on top of the card of Hunt for Survivors, which ones are they?
      rests-on: [special.auto-spawn, special.starting-cards, special.replenish, special.number-tokens]
      case:
        set: [hero.at=a1, z1.at=l12, turn.side=zombies, turn.sun=9]
        check: zombies muster 6,6
        answer: false
    truck-stays-put:
      says: >-
        In Hunt for Survivors the Truck only marks the space where the Heroes start and must return. No rule lets them
        drive it about, run Zombies over or shelter in it.
      sources: ["pack/Setup and Rules"]
      yes-to:
        - Does the truck stay in the center for all of Hunt for Survivors?
        - Can zombies attack a hero who is on the truck?
        - Can zombies move onto the truck's space?
        - can the zeds get me while i'm sat on the truck
        - The zombies, they can come on the case of the truck and bite us?
      no-to:
        - Can we drive the truck around town to pick up survivors?
        - Can I run over zombies with the truck?
        - Are heroes safe on the truck?
        - I have the keys marker. Can I move the truck?
        - Does the truck give cover in a fight?
        - we've got the keys, can we just drive to the buildings
        - can i mow down zeds with the pickup in the survivors mission
        - Can we hide inside the truck in Hunt for Survivors?
        - We have the key from the start, so it is possible to circulate with the car in the town?
        - keys are in my pocket and my mate's stranded, can i bring the ute round to fetch him
      open:
        - What does the truck do in Hunt for Survivors?
      case:
        set: [board.truck=f6, hero.at=f6, hero.keys=true, z1.at=e6, turn.side=zombies, turn.sun=9]
        check: z1 move f6
        answer: true
token.roll:
  rule: >-
    Roll a D6 against the revealed token. A lower roll finds a Townsfolk, who goes with that Hero. A higher roll finds
    nothing.
  source: pack/Setup and Rules
  says:
    against: "The roll is {0}, against token {1}."
    townsfolk: "A roll of {0} finds a Townsfolk."
    nothing: "A roll of {0} finds nothing."
  points:
    overview:
      open:
        - What happens when I flip a number token in Hunt for Survivors?
        - How does the roll against a number token work?
        - What do I roll after revealing a token?
        - What do the numbers on the tokens mean in Hunt for Survivors?
        - flipped a chit, now what
        - how do we find people in the survivors mission
        - what's the number on the chit for once it's flipped
        - Can someone explain the roll for finding survivors?
        - What are the possible results of revealing a numbered counter?
        - I have turned over a 4. What do I do next?
        - whats under the number chits
        - How is a revealed token resolved in Hunt for Survivors?
        - I have returned the little round with a digit, what I must do with the dice?
        - turned the cardboard disc over and there's just a number, what's it telling me
        - How we know if there is somebody hidden in the house?
    lower-finds-townsfolk:
      says: >-
        In Hunt for Survivors, a D6 roll lower than the revealed token's number finds a Townsfolk, so the higher tokens
        are the likelier ones.
      yes-to:
        - Do I find a survivor if I roll under the token's number?
        - I flipped the 5 and rolled a 2. Do I get a townsfolk?
        - Is a low roll good on a number token?
        - Are high-numbered tokens more likely to have a survivor?
        - chit says 4 and i rolled a 2, did i find someone
        - rolled under the number, that's a survivor yeah?
        - flipped the 3, rolled a 1, townsperson?
        - big numbers on the chits are better, right?
        - Does a die result below the counter's value rescue a townsperson?
        - Sally reveals token 5 and throws a 3. Has she found a survivor?
        - Must my die be less than the token's number to find a townsfolk?
        - My dice is inferior to the digit of the token, so I have saved a villager?
        - stacy's in the church, turned the counter, it's a 5, she threw a 4, is somebody there
        - On cube fell 2 and on opened token is 5. I found civilian?
      no-to:
        - Do I need to roll high to find a townsfolk?
        - Do I get a survivor automatically for flipping a token?
        - Is there a townsfolk under every number token?
        - do i gotta beat the number to get a survivor
        - does flipping the chit just hand me a civilian
        - Is rolling lower than the token a failure?
        - Can I gain a townsfolk from a token without rolling?
        - For find a habitant I must make more than the token?
      open:
        - What do I need to roll to find a survivor?
        - Do I have to roll over or under the token?
        - What happens if I roll less than the number on the token?
        - do i want high or low on the chit roll
        - came in under the chit, what do i get
        - Which results give a townsfolk on token 4?
        - What does a 2 against token 5 give me?
        - turned up the 4 in the diner and the die says 1, who's in there
        - Must I throw under or over the number of the chip to find a person?
        - Flipped the 5 token and rolled a 2. What did I find?
      case:
        set: [hero.at=a1]
        query: token 5 2
        answer: townsfolk
    higher-finds-nothing:
      says: In Hunt for Survivors, a roll higher than the revealed token's number finds nothing at all, good or bad.
      yes-to:
        - Is the building empty if I roll above the token?
        - Can a number token turn up nobody?
        - I revealed the 2 and rolled a 5. Do I come away with nothing?
        - rolled over the number so it's a dud, right?
        - flipped a 2 rolled a 4, nobody home?
        - Is a result greater than the token simply a blank?
        - My dice is superior to the digit of the token, so there is nobody in the house?
      no-to:
        - Does a zombie appear if I roll higher than the token?
        - Do I get a townsfolk for rolling over the number?
        - Is there a penalty for rolling above the token?
        - Do I draw a card instead when my roll beats the token?
        - chit was a 3 and i rolled a 6, do i get anything
        - overshot the chit, does something nasty jump out
        - beat the chit's number, do i find a survivor
        - Johnny reveals token 4 and throws a 5. Does he find anyone?
        - Do I take a wound when my die exceeds the token?
        - Is there a consolation prize for rolling too high on a token?
        - trekked all the way to the barn, counter's a 2, threw a 6, surely we get somebody
        - We turned over the 3 and rolled a 6. Do we get a survivor?
      open:
        - What happens if I roll higher than the number token?
        - What do I get for a 6 against token 3?
        - went over the number on the chit, what happens
        - What is the outcome when the die is bigger than the counter's number?
        - victor turned over the 3 and the die came up 5, anything there or wasted trip
        - On cube fell 6 and on opened token is 2. What I receive?
      case:
        set: [hero.at=a1]
        query: token 2 5
        answer: nothing
    token-one:
      says: >-
        Token 1 can never give a Townsfolk in Hunt for Survivors, as no roll is lower than 1. A roll of 1 finds a Hero
        or a Zombie Hero, and any other finds nothing.
      yes-to:
        - Do I still roll for token 1?
        - Can the number 1 token find a hero?
        - Is a 2 to 6 a blank on token 1?
        - Is it impossible to find a townsfolk with token 1?
        - do i even bother rolling for the 1 chit
      no-to:
        - Can token 1 ever give a townsfolk?
        - I flipped the 1 and rolled a 1. Is that a survivor marker?
        - Is the 1 token always empty?
        - any chance of a civilian off the 1 chit
        - The token is the 1 and no dice can make less, I can still save a villager with it?
        - Is it even possible to find a townsperson under the number 1 token?
      open:
        - What can be found under token 1?
        - What is the point of the number 1 token?
        - flipped the 1, can't roll under that, so what's the point
        - What happens when I reveal the token numbered one?
        - last counter turned out to be the one, is there anything to roll for
      rests-on: [token.found-hero]
      case:
        set: [hero.at=a1]
        query: token 1 2
        answer: nothing
    token-six:
      says: >-
        No roll is higher than token 6 in Hunt for Survivors, so 1 to 5 finds a Townsfolk, and a 6 finds a Hero or a
        Zombie Hero.
      yes-to:
        - Does a 5 find a townsfolk on token 6?
        - Is the 6 the best token for finding a survivor?
        - Can the number 6 token give a zombie hero?
        - flipped the 6, anything but a six gets me a civilian, right?
        - do i still gotta roll on the 6 chit
        - Do results of 1 to 5 all find a townsfolk on the six token?
        - The token shows six and I made five with the dice, it is a saved person?
      no-to:
        - Is token 6 an automatic townsfolk?
        - Can I skip the roll when I flip the 6?
        - Does a 6 on token 6 give a townsfolk?
        - got the 6 chit, guaranteed survivor?
        - Can token 6 ever come up with nothing because I rolled too high?
        - turned up the biggest number, the 6, so it's a villager without throwing?
      open:
        - What can be found under token 6?
        - What do I need to roll on the number 6 token?
        - flipped the six, what are my odds
        - What happens when I reveal the token numbered six?
      rests-on: [token.found-hero]
      case:
        set: [hero.at=a1]
        query: token 6 5
        answer: townsfolk
    one-to-the-finder:
      says: >-
        A successful token roll in Hunt for Survivors gives one Townsfolk marker, whatever the number. It goes straight
        to the Hero who revealed the token, and moves with her.
      yes-to:
        - Does the survivor go to the hero who flipped the token?
        - Is it just one townsfolk per token?
        - Does a found townsfolk follow my hero automatically?
        - Is the townsfolk marker put on the finder's character sheet?
      no-to:
        - Does token 4 mean four survivors?
        - Do I get more townsfolk if I roll far below the number?
        - Do I need another action to collect the survivor I just found?
        - Does a found townsfolk go straight to the truck?
        - chit says 5, is that five people
        - Does the token's number tell me how many survivors I find?
        - counter said 3 and i got under it, so three little people come with me?
      open:
        - How many townsfolk do I get from one token?
        - Where do I put a survivor that I have just found?
        - found a civilian, where's the marker go
        - The person that I have found, I put her on my card or on the board?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.token=hidden, hero.at=a1, sally.at=l1, turn.side=heroes,
           turn.sun=9]
        after: [hero reveal 6 rolled 1]
        query: value pieces.hero.townsfolk
        answer: 1
    not-the-cards:
      says: >-
        The Townsfolk found in Hunt for Survivors are plain markers, for which any spare counters will do. They have
        nothing to do with the Townsfolk Event cards, which play as usual and need no rescuing.
      sources: ["pack/Scenario Notes"]
      yes-to:
        - Can I use any counters for the survivors in Hunt for Survivors?
        - Are townsfolk markers different from townsfolk event cards?
        - Can I play Doc Brody as normal in Hunt for Survivors?
        - survivor chits have nothing to do with the townsfolk cards, right?
        - The saved villagers have no relation with the Townsfolk cards of the deck, correct?
      no-to:
        - Do townsfolk cards count as survivors in Hunt for Survivors?
        - Do I draw a townsfolk card when a token finds a survivor?
        - Does a survivor marker give me the ability of Jeb or Farmer Sty?
        - Can a card that cancels townsfolk events remove a survivor marker?
        - drew jeb in hunt for survivors, does he count as one of our survivors
        - Do we have to bring Townsfolk event cards to the truck in Hunt for Survivors?
        - Does a rescued townsperson come with a card or special power?
        - Are the people we pick up in buildings linked somehow to the cards that say Townsfolk?
        - I hold Deputy Taylor in my hand, he is one of the persons to bring at the truck?
        - Do the Townsfolk event cards like Farmer Sty count as survivors for Hunt for Survivors?
      open:
        - Which tokens do we use for the surviving townsfolk?
        - What is the difference between townsfolk markers and townsfolk cards?
        - what bits do we use for the rescued folks
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.token=hidden, hero.at=a1, sally.at=l1, turn.side=heroes,
           turn.sun=9]
        after: [hero search found jeb]
        query: value pieces.hero.townsfolk
        answer: 0
    changing-the-roll:
      says: >-
        The booklet bars changing a token's number, but does not say whether the roll against it can be re-rolled or
        modified. Cards that affect only Fight Dice or movement cannot touch it.
      sources: ["pack/Number Tokens; Setup and Rules"]
      open:
        - Can I re-roll the die for a number token?
        - Can a card modify my roll against the token?
        - Which cards can change the survivor roll?
        - Can the zombie player make me roll again for a token?
        - Is there any way to improve my roll for finding a townsfolk?
        - What modifiers apply to the D6 that I roll after flipping a token?
        - Can I add 1 to my die when I roll for a survivor?
        - Token roll re-rolls?
        - whiffed the chit roll, can i burn a card to redo it
        - May an event be used to alter the die thrown for a token?
        - any rerolls on the survivor die
        - I have missed the dice for the token, it is permitted to launch it another time?
      rests-on: [special.number-tokens]
      untested: The booklet is silent, and the logic has no card that changes this roll.
token.found-hero:
  rule: >-
    A roll equal to the token is rolled again. On 1-3 a Zombie Hero appears on that space, and on 4-6 a new Hero, who
    joins at once. Either needs an unused character sheet.
  source: pack/Setup and Rules
  says:
    no-sheet: No character sheet is left.
    waiting: "First name who was found: heroes recruit NAME."
    nobody-found: Nobody has been found.
    finds: "The roll equals the token, and the second roll finds {0}."
    joins: "{0} joins the team on {1}."
    lurks: "{0} appears on {1} as a Zombie Hero."
  points:
    overview:
      open:
        - What happens if my roll equals the number token?
        - How do we find a new hero under a token?
        - What if the die matches the token in Hunt for Survivors?
        - How does a zombie hero come out of a number token?
        - rolled the exact number on the chit, now what
        - chit's a 3 and i rolled a 3, what happens
        - how do we get extra heroes out of the chits
        - What is the result of tying the token's number?
        - Can someone explain finding a hero under a numbered counter?
        - My die shows the same number as the token. What do we do?
        - whats the deal when you hit the number dead on
        - How does discovering another character work in Hunt for Survivors?
        - The dice and the token show the same digit, what arrives?
        - counter says 2, die says 2, we're all staring at each other, what now
    second-roll:
      says: >-
        In Hunt for Survivors, a roll equal to the token gives no Townsfolk, but a second D6: 1 to 3 brings a Zombie
        Hero, and 4 to 6 a new living Hero.
      yes-to:
        - Do I roll again when I match the token's number?
        - Can a number token give a zombie hero?
        - I matched the token and then rolled a 4. Do we get a new hero?
        - Is a 3 on the second token roll a zombie hero?
        - hit the chit's number dead on, do i roll again
        - matched the chit then got a 2, is that a zombie hero
        - is it fifty fifty friend or zombie when you match the chit
        - can flipping a chit backfire and spit out an undead hero
        - Does 4, 5 or 6 on the follow-up die bring a living hero?
        - Is a second die needed when my result is the same as the token?
        - I made equality with the token and after I made 6, we gain a new personage?
      no-to:
        - Does rolling exactly the token's number find a townsfolk?
        - Is matching the token always a friendly hero?
        - Do I get a survivor marker as well as the hero when I tie the token?
        - Does the second roll have to match the token too?
        - tied the number then rolled a 5, is he undead
        - rolled bang on the number, that's a civilian right?
        - matched the number, do i just get a new hero with no more rolling
        - Does an equal roll count as rolling under the token?
        - I equalled token 4 and then threw a 1. Does a living hero join us?
        - Is a tie with the token treated as finding nothing?
        - jade turned the 3, threw a 3, threw again and got a 2, is that a friend for us
        - We matched the token and then rolled a 2 on the second die. Is the new character on our side?
      open:
        - What do I need on the second roll to get a living hero?
        - Which numbers give a zombie hero after matching the token?
        - matched the chit, follow up roll was a 6, what do we get
        - on the second roll is high the good guy or the zombie
        - How do we decide whether the hero we found is alive or undead?
        - What does a 1 to 3 mean after tying the token?
        - turned the 5, threw a 5, next throw was a 3, good guy or bad guy
        - On cube fell same number as on token, and on second throw fell 2. Who appears?
        - We flipped the number 4 token and rolled a 4. What did we find?
        - rolled same as the token number wat now
        - I flipped the 4 token and rolled a 4. What happens now?
      case:
        set: [hero.at=a1]
        query: token 5 5 3
        answer: zombie-hero
    where-placed:
      says: A Hero or Zombie Hero who is found under a Number Token is placed on the space of the Hero who revealed it.
      yes-to:
        - Does a found hero appear in my space?
        - Does the zombie hero from a token land on the hero who flipped it?
        - Is a hero found under a token placed inside that building?
        - does the undead hero from the chit pop up right on top of me
        - Does the discovered hero share the finder's square?
        - so the rotten ex-hero we uncovered lands on the same tile as my girl?
      no-to:
        - Does a hero found under a token start on the truck?
        - Does the zombie hero from a token go to a spawning pit?
        - Can the zombie player put the found zombie hero anywhere in the building?
        - Do I roll a random building for a hero discovered under a token?
      open:
        - Where do I place a hero found under a number token?
        - Which square does the zombie hero from a token appear on?
        - found a new guy under the chit, where's his mini go
        - The personage that comes out from the token, on which case we pose his figurine?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.token=hidden, hero.at=b2, sally.at=l1, turn.side=heroes,
           turn.sun=9]
        after: [hero reveal 4 rolled 4 5, heroes recruit billy]
        query: value pieces.billy.at
        answer: b2
    joins-the-team:
      says: >-
        A Hero found under a Number Token joins the team at once as a full Hero, in addition to those in play, so there
        can be more than four. She counts towards the two needed on the Truck.
      yes-to:
        - Can we have five heroes in Hunt for Survivors?
        - Do we get the found hero even though all four of ours are alive?
        - Does a hero found under a token count as one of the two on the truck?
        - Does a found hero have her own abilities?
        - already got four dudes and found another, do we keep him
        - Is a hero from a token a fully playable character?
        - Can the team grow beyond four through number tokens?
        - We are already four alive and the token gives a personage, he comes in plus?
        - We found an extra hero under a token while all four of ours were still alive. Does she join as a fifth?
      no-to:
        - Does a found hero replace the one who flipped the token?
        - Must a hero have died before we can gain one from a token?
        - Is a hero found under a token carried around like a townsfolk?
        - Is the team capped at four heroes when we find another?
        - do we have to swap someone out for the guy we found
        - nobody's died yet and a counter gave us the nurse, do we have to bench somebody
      open:
        - What happens if we find a hero when we already have four?
      rests-on: [hunt.victory]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.token=hidden, hero.at=a1, sally.at=l1, turn.side=heroes,
           turn.sun=9, jade.at=l1, stacy.at=l1]
        after: [hero reveal 4 rolled 4 5, heroes recruit billy]
        query: value pieces.billy.kind
        answer: hero
    first-go:
      says: >-
        A Hero found under a token joins at once, but no book says whether she has a go in that same Hero Turn. By
        default she does.
      open:
        - Can a hero found under a token act in the same turn?
        - When does a found hero take her first turn?
        - Can the new hero move right after we find him?
        - Does a found hero have to wait until next round?
        - We just found Billy under a token. Does he get to search this turn?
        - Does a hero from a number token get an activation straight away?
        - Can a rescued hero shoot on the turn she is discovered?
        - Found hero acts now or next turn?
        - does the guy we just found get a go right now
        - May a newly discovered hero move in the round she appears?
        - fresh hero off the chit, sits out this round or not
        - The personage that we just discovered, he plays already in this turn?
        - Does a hero we discover under a token get to act straight away or wait until next round?
      disputes: [found-hero-acts]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.token=hidden, hero.at=a1, sally.at=l1, turn.side=heroes,
           turn.sun=9]
        after: [hero reveal 4 rolled 4 5, heroes recruit billy]
        check: billy move a2 rolled 1
        answer: true
    must-fight-it:
      says: >-
        A Zombie Hero found under a token appears on the finder's space after her Move Action is spent. She may still
        shoot at it, and must fight it at the end of her go if it is still there.
      sources: ["pack/Setup and Rules; Number Tokens", "base/Who has to Fight?"]
      yes-to:
        - Do I have to fight the zombie hero I just found under a token?
        - Can I shoot the zombie hero from a token before fighting it?
        - Does the fight with a found zombie hero happen in the same turn?
        - chit spat out a zombie hero on me, do i gotta fight it now
        - May I fire at the Zombie Hero that my token produced before the melee?
        - turned the counter and out came an undead sheriff on my tile, am i brawling him this go
      no-to:
        - Can I run away from the zombie hero on the turn I uncover it?
        - Does a zombie hero from a token wait for the zombie turn before any fight?
        - Does a found zombie hero wound me automatically?
        - I flipped a token and got a zombie hero. Can I just end my go?
        - uncovered an undead hero, can i leg it
        - A dead hero is come out from the token on me, I can escape directly?
      open:
        - When do I fight a zombie hero that came out of a token?
      rests-on: [fight.hero-turn, token.reveal]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.token=hidden, hero.at=a1, sally.at=l1, turn.side=heroes,
           turn.sun=9]
        after: [hero reveal 4 rolled 4 2, heroes recruit billy]
        check: hero end
        answer: false
    not-a-kill:
      says: >-
        A Zombie Hero found under a token comes from an unused sheet, and the finder is unharmed. It was never a Hero in
        play, so it is taken not to count towards the Zombies' four kills; the booklet does not say.
      sources: ["pack/Setup and Rules", "base/Winning the Game"]
      yes-to:
        - Is the zombie hero from a token a different character from the one who flipped it?
        - Do the zombies still need four kills after a token gives them a zombie hero?
        - Does my hero stay human when the token gives a zombie hero?
      no-to:
        - Does a zombie hero found under a token count as a dead hero?
        - Does my own hero turn into the zombie hero on a 1-3 after matching the token?
        - Do the zombies score a kill when we uncover a zombie hero?
        - Three heroes are dead and a token gives a zombie hero. Do we lose?
        - zombie hero popped out of a chit, is that one of their four kills
        - Does the finder die when a token produces a Zombie Hero?
        - does the undead guy from the chit go on the death tally
        - we've lost three guys already and the counter just coughed up an undead one, is that game over
        - The zombie personage found under the token, he counts in the four deads?
      open:
        - How does a found zombie hero affect the zombies' kill count?
      disputes: [found-zombie-hero]
      rests-on: [win.kills]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.token=hidden, hero.at=a1, sally.at=l1, turn.side=heroes,
           turn.sun=9, heroes_killed=3]
        after: [hero reveal 4 rolled 4 2, heroes recruit billy]
        query: outcome
        answer: ongoing
    which-sheet:
      says: >-
        A Hero or Zombie Hero found under a token is taken to be drawn from the unused character sheets, as any new Hero
        is. With none left, the equal roll is taken to find nothing.
      sources: ["pack/Setup and Rules", "base/Death of Your Last Hero"]
      yes-to:
        - Does a found hero come from the unused character sheets?
        - Does a zombie hero from a token need a spare character sheet?
        - Is a matching token roll a blank when every hero has been used?
        - Is the discovered hero taken from the characters not yet in play?
      no-to:
        - Can a token bring back a hero who has died?
        - Can we find a hero under a token when all the sheets are used up?
        - can the chit give us back my dead sheriff
      open:
        - Which character do we use for a hero found under a token?
        - What if we match the token and there are no heroes left in the box?
        - Which figure do we use for the zombie hero from a token?
        - which character is the guy we found
        - From where we take the card of the personage found in the house?
      rests-on: [hero.new-hero]
      case:
        set: [hero.at=a1, "spare_heroes=[]"]
        query: token 4 4
        answer: nothing
    who-plays-her:
      says: >-
        The booklet says only that a Hero found under a token joins the team, and not who plays her. This referee gives
        her to the player whose Hero revealed the token.
      open:
        - Who controls a hero found under a number token?
        - Which player gets the extra hero in Hunt for Survivors?
        - Does the player who flipped the token play the found hero?
        - We are four hero players and found a fifth hero. Who runs her?
        - Can I give the hero I found to another player?
        - Whose character is the hero from a token?
        - Who takes the sheet of a newly discovered hero?
        - Do I control two heroes after finding one under a token?
        - who gets to run the guy we found
        - Which of us takes charge of a hero discovered under a token?
        - The fifth personage that we found in the house, which player commands him?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.token=hidden, hero.at=a1, sally.at=l1, turn.side=heroes,
           turn.sun=9, hero.player=ann, sally.player=bob]
        after: [hero reveal 4 rolled 4 5, heroes recruit billy]
        query: value pieces.billy.player
        answer: ann
hunt.townsfolk-die:
  rule: A Hero with any Townsfolk rolls one extra Fight Die, however many she has. The Keys marker adds none.
  source: pack/Setup and Rules
  says: {adds: Townsfolk add one die.}
  points:
    overview:
      open:
        - What do townsfolk markers do for a hero?
        - What is the bonus for carrying a survivor?
        - How do rescued townsfolk help in a fight?
        - what do i get for dragging a survivor around
        - are the civilians any use or just baggage
        - Can someone explain the benefit of escorting townsfolk?
        - What effect does a survivor marker have on its carrier?
        - whats the perk of having a townsperson on my sheet
        - How does the townsfolk combat bonus work?
        - The persons that I have saved, they serve for something?
        - what's the little guy following me actually give me
    one-extra-die:
      says: >-
        In Hunt for Survivors, a Hero who carries a Townsfolk marker rolls one extra Fight Die, which makes three before
        any other bonus.
      yes-to:
        - Does a townsfolk marker give me an extra fight die?
        - Do I roll three dice when I am escorting a survivor?
        - Do survivors help in hand to hand combat?
        - got a civilian tagging along, extra die in a scrap?
        - Does a rescued townsperson make my hero better at fighting?
        - Sally has one townsfolk marker and no weapon. Does she throw three dice?
        - I have a saved villager with me, I launch one dice more in the combat?
        - picked up a bloke in the church and now a zed's on me, does he help me fight
        - Becomes my hero one cube more in the fight when a saved person is with him?
      no-to:
        - Does carrying a townsfolk cost me a fight die?
        - Is the survivor bonus a +1 to my highest die?
        - Do I still roll only two dice with a townsfolk in tow?
        - does babysitting a survivor make me worse in a brawl
      open:
        - How many fight dice do I roll with a survivor?
        - What does a townsfolk token add in melee?
        - one survivor on me, how many dice do i chuck
        - With one rescued person following, how much dices I throw against the zombie?
      case:
        set: [hero.at=a1, hero.townsfolk=1]
        query: fight-dice hero
        answer: 3
    no-stacking:
      says: Townsfolk markers give the Hero who carries them one extra Fight Die in all, however many she has.
      yes-to:
        - Is the townsfolk bonus capped at one die?
        - Are three survivors the same as one in a fight?
        - Do I keep the extra die if I give away one of my two townsfolk?
        - it's just the one bonus die however many people i've got, right?
        - Is there a limit to the dice that survivor markers can add?
        - Do I still get only one extra die with four townsfolk?
      no-to:
        - Do townsfolk bonuses stack?
        - Do I get a fight die for each survivor I carry?
        - I have two townsfolk. Do I roll four dice?
        - Does a second survivor make me any better in combat?
        - dragging three civilians around, three extra dice?
        - more survivors more dice?
        - if i hog all the townsfolk do i get a fistful of dice
        - Is the townsfolk combat bonus cumulative?
        - Becky picks up a second townsperson. Does she gain another die?
        - Does every rescued person add a die of their own?
        - I have three villagers with me, so it makes five dices?
        - stacy's got a whole conga line of rescued people behind her, a die for every one?
        - Each saved civilian gives own additional cube?
        - I'm escorting three survivors. Is that three extra fight dice?
        - Johnny is escorting three townsfolk. Does he get three extra fight dice?
      open:
        - How many extra dice do three townsfolk give?
        - Is it one die per survivor or one in total?
        - got two survivors on me, how many dice do i chuck
        - What is the most that several survivors can add to my roll?
        - goddard has collected four stragglers and a zed jumps him, how many dice
      case:
        set: [hero.at=a1, hero.townsfolk=3]
        query: fight-dice hero
        answer: 3
    carrier-only:
      says: >-
        The Townsfolk die goes to each Hero who carries a marker herself. Markers that a companion carries, or that lie
        on her space, give her nothing.
      yes-to:
        - Do I have to be carrying the survivor myself to get the die?
        - If two heroes each have a townsfolk, do both get an extra die?
        - Do I lose the bonus die when I hand over my only survivor?
        - Can we split two survivors so that two heroes each gain a die?
        - we've saved two people, if jade takes one and stacy the other do they both fight better
      no-to:
        - Does my teammate's townsfolk give me a die when we share a space?
        - Does the whole team get a fight die once a survivor is found?
        - Does a townsfolk lying on the ground add a die?
        - Do heroes next to the escort get the survivor bonus?
        - my buddy's got the survivor, do i get the die too
        - civilian's just lying on my square, bonus die?
        - My friend on the same case has the villager, me also I receive the dice in plus?
      open:
        - Who gets the extra die from a townsfolk marker?
      case:
        set: [hero.at=a1, sally.at=a1, sally.townsfolk=1, dropped.townsfolk=a1]
        query: fight-dice hero
        answer: 2
    every-fight:
      says: >-
        A Townsfolk marker adds its die in every fight of the Hero who carries it, in either side's turn, and is never
        used up.
      yes-to:
        - Do I get the townsfolk die in the zombie turn too?
        - Does the survivor bonus apply against each zombie I fight?
        - Do I keep the townsfolk after using its die?
        - Does the survivor's die work when I am the one attacked?
        - three zeds on me, survivor die for all of em?
        - Does the townsfolk bonus last for as long as I carry the marker?
      no-to:
        - Do I have to discard the townsfolk to get the extra die?
        - Is the survivor die once per turn?
        - Do I make a break roll for a townsfolk after a fight?
        - does the survivor get used up when i take the die
        - After the villager has helped me in one combat, I must throw him away?
      open:
        - How often can I use the townsfolk's fight die?
      case:
        set: [hero.at=a1, hero.townsfolk=1, z1.at=a1, z2.at=a1, turn.side=heroes, turn.sun=9]
        after: ["hero fight z1 rolled 1,2,6 against 3"]
        query: fight-dice hero
        answer: 3
    adds-to-others:
      says: >-
        The Townsfolk die is an ordinary Fight Die. It can make doubles, and it adds to dice from weapons, Events and
        abilities such as Victor's Rage.
      sources: ["pack/Setup and Rules", "base/Resolving the Fight"]
      yes-to:
        - Does the townsfolk die stack with a baseball bat?
        - Does Victor get the survivor die on top of Rage?
        - Can the townsfolk die count towards doubles?
        - Can Jade have her own extra die and the townsfolk die together?
        - Does Faith add to the survivor bonus?
        - got a bat and a survivor, both dice?
        - can the civilian's die make my dubs
        - vic with a crowbar and a survivor, four dice?
        - Is the townsfolk die added on top of a chainsaw's?
        - Can I combine the survivor bonus with an event that adds dice?
        - The dice of the saved villager, it cumulates with the dice of my bat?
      no-to:
        - Must I choose between my weapon's die and the townsfolk die?
        - Is the survivor's die rolled as a separate attack?
        - is it either the weapon die or the survivor die
        - Does a weapon bonus replace the die from my survivor?
      open:
        - How does the townsfolk die combine with other bonuses?
        - How many dice do I roll with a townsfolk and a bat that I use?
      rests-on: [victor.rage, fight.result]
      case:
        set: [victor.at=a1, victor.items=crowbar, victor.townsfolk=1]
        query: fight-dice victor
        answer: 4
    fights-only:
      says: >-
        A Townsfolk marker affects only Fight Dice. It adds nothing to a ranged attack, and does not slow its Hero or
        keep her from Searching.
      yes-to:
        - Do I move at full speed while carrying townsfolk?
        - Can I search while escorting a survivor?
        - Can I still shoot when I have a townsfolk with me?
        - can i still loot with a survivor in tow
      no-to:
        - Does a townsfolk give me an extra die when shooting?
        - Do survivors slow a hero down?
        - Is there a movement penalty for carrying several townsfolk?
        - Does a survivor help my revolver hit?
        - does dragging a civilian around slow me down
        - Does a townsfolk marker improve my ranged attacks?
        - With three saved persons behind me, I walk more slowly?
        - does the bloke i rescued give me a second roll with my pistol
      open:
        - How do townsfolk markers affect movement?
      case:
        set: [hero.at=a1, hero.townsfolk=3]
        query: movement hero 4
        answer: 4
    keys-add-none:
      says: The Keys marker gives no Fight Die. Of the markers in Hunt for Survivors, only Townsfolk help in a fight.
      yes-to:
        - Do I roll just my usual two dice with the keys marker?
        - Is the extra die only for townsfolk markers, as opposed to the keys?
        - keys token gives no bonus die, right?
      no-to:
        - Does the keys marker give an extra fight die?
        - Do the truck keys help in combat?
        - I have the keys and a survivor. Do I get two bonus dice?
        - Does the keys token count as a townsfolk for the fight bonus?
        - i've got the keys chit, extra die for that too?
        - does holding the truck keys do anything in a scrap
        - Does the keys marker grant the same combat bonus as a survivor?
        - Billy carries only the keys marker. Does he throw three dice?
        - Does the key carrier fight any better than the others?
        - The red marker of the key, it gives also one dice more like the villagers?
        - Does carrying the keys marker give you a bonus die like the survivors do?
      open:
        - How many dice does the hero with the keys token roll?
        - What does the keys marker add in a fight?
        - keys chit and nothing else, two dice or three
      case:
        set: [hero.at=a1, hero.keys=true]
        query: fight-dice hero
        answer: 2
hunt.passing:
  rule: Heroes on one space may pass Townsfolk and the Keys marker to each other. The markers take no Item slot.
  source: pack/Setup and Rules
  points:
    overview:
      open:
        - How do heroes pass townsfolk and the keys marker?
        - What are the rules for handing over survivors?
        - How does trading the scenario markers work in Hunt for Survivors?
        - how do i hand off a survivor
        - whats the deal with swapping the keys chit around
        - Can someone explain transferring townsfolk between heroes?
        - What is needed to give the keys marker to a teammate?
        - how does passing civilians around work
        - How I can confide my saved persons to an other hero?
    same-space:
      says: >-
        In Hunt for Survivors, Heroes may hand Townsfolk markers and the Keys marker to each other, but only while they
        are on the same space.
      yes-to:
        - Can I give a townsfolk marker to another hero in my space?
        - Can the keys marker change hands?
        - Can I take a survivor from a teammate on my square?
        - Must we share a space to pass the truck keys?
        - can i dump my survivor on billy, we're on the same square
        - can we swap who's holding the truck keys
        - gotta be on the same square to hand off survivors, right?
        - May rescued townsfolk be transferred from one hero to another?
        - Jade and Stacy are in one space. Can Jade give her both townsfolk?
        - We are on the same case, I can give him the key of the car and my villagers?
        - jade's slow and billy's on her square, can he take her rescued folk and run them to the truck
        - May one hero give the saved people further to another hero on the same field?
        - Can I hand a rescued survivor to another hero in my square?
      no-to:
        - Can I pass a survivor to a hero in an adjacent space?
        - Can I throw the keys marker to someone across the street?
        - Is a townsfolk stuck with the hero who found it?
        - Is being in the same building enough to hand over a townsfolk?
        - can i chuck the keys chit to the guy next door
        - buddy's one square away, can he take my civilian
        - Can the keys marker be handed over at a distance?
        - Must the starting hero keep the keys marker for the whole game?
        - i'm nearly dead and stacy's on the next tile, can i throw her the truck keys and my two people
        - Can I transfer civilian to hero on neighbour cell?
      open:
        - How close do heroes have to be to pass a survivor?
        - Where must two heroes be to exchange the keys marker?
      case:
        set: [hero.at=a1, hero.townsfolk=1, sally.at=a2, turn.side=heroes, turn.sun=9]
        check: hero give sally townsfolk
        answer: false
    no-slot:
      says: Townsfolk markers and the Keys marker take no Item slot, so a Hero may carry them on top of four Items.
      yes-to:
        - Can I carry a townsfolk as well as four items?
        - Can a hero with a full inventory take the keys marker?
        - Are survivor markers outside the item limit?
        - i'm maxed out on gear, can i still take a survivor
        - survivors don't use up inventory, right?
        - Can I accept the keys marker without dropping one of my four items?
        - Can I hold four cards, the keys token and two survivors at once?
        - Already holding four items, can I still accept the keys marker from Jake on my square?
        - stacy's got 4 cards of gear and goddard wants to give her the keys token, room for it?
        - hands are full with two guns, a torch and ammo, can sally still pass me her survivor
        - My bag is complete with 4 objects, I can take also the key of the truck?
        - at the item limit, ok to take the truck keys and two townsfolk off a teammate standing with me
      no-to:
        - Do townsfolk count towards the four item limit?
        - Does the keys marker take up an item slot?
        - Do I have to discard an item to take a survivor?
        - Do the truck keys in Hunt for Survivors count against my carrying limit?
        - do the civilians hog my item slots
        - does the keys chit count as one of my four things
        - Does escorting townsfolk reduce how much equipment I can hold?
        - Sally has four items and finds a townsperson. Is she over the limit?
        - I have 4 items and my friend hands me the keys marker, must I throw one away?
        - The saved villager, he occupies a place in my four objects?
        - Hero has already four things. Keys marker will be fifth thing?
        - does the key token take up an item slot
        - Do survivor tokens use up my item slots?
      open:
        - How many item slots does a townsfolk marker use?
      rests-on: [item.limits]
      case:
        set: [hero.at=a1, "hero.items=revolver,crowbar,torch,lighter", hero.townsfolk=2, hero.keys=true]
        query: can-carry hero
        answer: true
    any-number:
      says: >-
        One Hero may carry any number of Townsfolk markers, and the Keys marker too. She may hand over some and keep the
        rest.
      yes-to:
        - Can one hero carry all the townsfolk?
        - Can the same hero have the keys and the survivors?
        - Can I flip another token while I already have a survivor?
        - Can we split our townsfolk between several heroes?
        - can one dude drag all the civilians around
        - can i keep one survivor and hand off the other
        - One only hero can transport all the villagers and also the key?
      no-to:
        - Is there a limit to how many survivors a hero can escort?
        - Is it one townsfolk per hero?
        - Do I have to pass all my survivors at once?
        - Is there a maximum number of townsfolk for one hero?
        - already got three people trailing me and found a fourth, is that too many
      open:
        - How many townsfolk can one hero carry?
        - how many people can tag along with my guy
      case:
        set:
          [hero.at=a1, hero.townsfolk=5, hero.keys=true, sally.at=a1, sally.townsfolk=1, turn.side=heroes, turn.sun=9]
        after: [sally give hero townsfolk]
        query: value pieces.hero.townsfolk
        answer: 6
    when:
      says: >-
        The booklet gives no timing for passing Townsfolk or the Keys marker, so they are taken to pass as Items do:
        freely, after the Move Action of either Hero, and before she shoots or fights.
      sources: ["pack/Setup and Rules", "base/Exchange Items"]
      yes-to:
        - Can I move and then pass a townsfolk in the same turn?
        - Is handing over the keys marker free?
        - Can I take a survivor from a friend just before I fight in my own go?
      no-to:
        - Does passing a survivor use up my action?
        - Can we pass townsfolk during the zombie turn?
        - Can I hand over the keys marker in the middle of a move and keep going?
        - Can I pass a survivor after my fight so that my friend gets the die too?
        - zed's about to jump my buddy in the zombie turn, can i slip him my survivor
        - Does handing over the keys marker cost my move?
        - To give the key marker to my friend, it costs me my action?
      open:
        - When can I pass a townsfolk marker?
        - At what point of my turn do I transfer survivors?
        - In which moment of my turn I can give the villagers to my companion?
      rests-on: [item.exchange]
      case:
        set: [hero.at=a1, hero.townsfolk=1, sally.at=a1, z1.at=a1, turn.side=zombies, turn.sun=9]
        check: hero give sally townsfolk
        answer: false
hunt.dropping:
  rule: >-
    A Hero who dies leaves her markers on her space, and any Hero who moves onto it picks them up. Townsfolk never act
    by themselves.
  source: pack/Setup and Rules; Scenario Notes
  says:
    passed: "{0} does not pick up {1} on {2}. To do so, list each space of her move."
    picks-up: "{0} picks up {1}."
    drops: "{0} drops {1} on {2}."
    nothing-here: No marker lies on her space.
    not-entering: "{0} is on the space already."
  points:
    overview:
      open:
        - How do dropped markers work in Hunt for Survivors?
        - What are the rules for survivors and keys left on the board?
        - How does dropping and picking up townsfolk work?
        - whats the deal with dropped survivors
        - there's a civilian chit lying in the street, how's that work
        - Can someone explain how loose markers are handled in Hunt for Survivors?
        - What do we do about townsfolk and keys that nobody is carrying?
        - how do dropped keys work
        - What are the rules for losing and recovering survivors?
        - There is a villager and the key on the floor in the street, how it functions?
    left-where-she-died:
      says: >-
        When a Hero is killed in Hunt for Survivors, her Townsfolk markers and the Keys marker stay on that space for
        another Hero to fetch. They are not lost, and neither is the game.
      yes-to:
        - Do townsfolk stay on the board when their hero dies?
        - Are the keys dropped where the carrier was killed?
        - Can we still win after the hero with the keys marker dies?
        - do my survivors just sit there when i croak
        - Does the keys marker remain on the square where its holder fell?
        - Becky was killed while escorting a survivor. Can that survivor still be rescued?
        - dude with the keys went down in the street, are they still there for us to fetch
        - My hero is dead with two villagers, they rest on the case where he is dead?
      no-to:
        - Do the survivors die with the hero who carries them?
        - Is the keys marker discarded with a dead hero's items?
        - Do we lose if the key carrier is killed?
        - Does the replacement hero inherit the dead hero's townsfolk?
        - my dude died, do his civilians get eaten too
        - key guy's dead, are we screwed
        - do the keys teleport back to the truck when the carrier dies
        - Are a killed hero's townsfolk removed from the game?
        - Do a dead hero's survivors go back to the building they came from?
        - the girl holding the truck keys just got killed, have we lost them for good
        - our key carrier died, are the keys gone forever
        - whoever had the keys got eaten, is that it, no more keys?
        - The hero who transported the key is dead, the key disappears from the game?
        - jade died carrying the keys and two people, do they go in the discard with her stuff
        - Hero with keys was killed. Keys are burned and we cannot win more?
        - the dude carrying our rescued people died, are they gone??
        - The hero with the truck keys token got killed. Are the keys lost for good?
      open:
        - What happens to my townsfolk when I die?
        - What happens to the keys marker if its hero is killed?
        - Where do the survivors go when their escort gets eaten?
        - guy with the keys got eaten, now what
        - bit the dust with two survivors on me, where do they go
        - The one carrying the keys has just died. Where do the keys end up?
        - stacy got swarmed and died with three rescued people and the keys on her, what happens to all that
        - Jade got killed while carrying two survivors and the keys. What happens to them?
      case:
        set:
          [hero.at=a1, hero.health=2, hero.wounds=1, z1.at=a1, turn.side=heroes, hero.keys=true, hero.townsfolk=1,
           sally.at=l1, turn.sun=9]
        after: ["hero fight z1 rolled 1,2,3 against 6"]
        query: value dropped
        answer: {keys: a1, townsfolk: [a1]}
    turned:
      says: >-
        A Hero who becomes a Zombie Hero drops the Keys marker and her Townsfolk on her space, as if killed. The Zombie
        Hero does not carry them off.
      sources: ["pack/Setup and Rules", "base/Zombie Heroes"]
      yes-to:
        - Does a hero who turns into a zombie drop the keys marker?
        - Do the survivors stay behind when their escort rises as a zombie hero?
        - Are the markers left on the space when a hero dies in the black zone?
        - Are my survivors left on the ground when I become a Zombie Hero?
      no-to:
        - Does a zombie hero keep the truck keys?
        - Do we have to kill the zombie hero to get the keys marker back?
        - Do my townsfolk become zombies when I turn?
        - Does a zombie hero get the extra die from the survivors it had?
        - key guy went zombie, does he shamble off with the keys
        - The porter of the key is transformed in zombie, he conserves the key?
      open:
        - What happens to the keys and townsfolk when a hero becomes a zombie hero?
        - got zombified holding the keys chit, where's it go
        - victor had the keys and two people and he just came back as one of them, who has them now
      rests-on: [zombie-hero.powers]
      case:
        set:
          [hero.at=a1, hero.health=2, hero.wounds=1, z1.at=a1, turn.side=heroes, hero.keys=true, sally.at=l1,
           turn.sun=15]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: value dropped.keys
        answer: a1
    picking-up:
      says: >-
        Any Hero picks up dropped Townsfolk and the Keys marker just by moving onto their space. It takes no action or
        roll, and she may carry on with her move.
      sources: ["pack/Setup and Rules"]
      yes-to:
        - Can any hero pick up a dropped survivor?
        - Can I grab the keys marker as I run through its space?
        - Can I keep moving after picking up a townsfolk?
        - Can I pick up several dropped markers at once?
        - can i scoop up the dropped keys on the run
        - just walk over the survivor chit and it's mine?
        - Is collecting a dropped townsfolk free?
        - Can a different hero recover the survivors by stepping onto their square?
        - For take the key from the floor, it is sufficient to pass on the case?
        - survivor got dropped when my dude died, can someone else grab him by walking on the square
      no-to:
        - Does picking up the dropped keys take an action?
        - Do I have to end my move on a dropped townsfolk to collect it?
        - Do I need to search to recover the keys marker?
        - Can I pick up a survivor from an adjacent space?
        - do i gotta stop to grab the civilian off the floor
        - do i roll anything to grab the dropped keys
        - Does retrieving the keys marker end my movement?
        - Must I spend a turn to gather up stranded townsfolk?
        - two rescued people got left in the road, does fetching them cost my whole go
      open:
        - How do I get the keys marker back after it is dropped?
        - How do I pick up townsfolk that are on the ground?
        - how do i scoop up the people my dead buddy left
        - The keys are lying on the floor. How does somebody pick them up again?
        - how do we retrieve the people left lying on the square where jade died
        - Sally was killed and her townsfolk were left there. How do we get them back?
        - what do i have to do to lift the keys off the ground
        - How I can recuperate the key and the villagers fallen on the floor?
        - keys ended up in the street after our guy got killed, how do we get them back
        - How to raise keys from ground after death of hero?
        - how do i pick up the dropped keys
      case:
        set: [hero.at=a1, sally.at=l1, dropped.keys=a2, turn.side=heroes, turn.sun=9]
        after: [hero move a2 a3 rolled 2]
        query: value pieces.hero.keys
        answer: true
    among-zombies:
      says: >-
        Zombies on the space do not keep a Hero from picking up dropped Townsfolk or the Keys marker as she enters it,
        though her move ends there and she must fight as usual.
      sources: ["pack/Setup and Rules", "base/Move Action"]
      yes-to:
        - Can I pick up the keys marker with a zombie standing on it?
        - Can I collect a dropped survivor from a space full of zombies?
        - Do I get the dropped townsfolk before I fight the zombie on that square?
        - Do I still have to fight the zombie that is standing on the dropped keys?
        - zed's camping the dropped keys, can i still grab em
        - keys are on the ground under three walkers, if i dive in do i get them straight away
      no-to:
        - Must I kill the zombies on the space before taking the keys marker?
        - Can zombies block a pickup by standing on a dropped townsfolk?
        - Can I snatch the dropped keys from a zombie's square and run on?
        - Does the square have to be cleared before I collect the stranded survivor?
        - can i nab the civilian from under a zed and keep running
        - The key is on the floor with a zombie on it, I must before kill him for take it?
      open:
        - What if a zombie is on the same space as the dropped markers?
      rests-on: [move.zombies, fight.hero-turn]
      case:
        set: [hero.at=a1, sally.at=l1, dropped.townsfolk=a2, z1.at=a2, turn.side=heroes, turn.sun=9]
        after: [hero move a2 rolled 2]
        query: fight-dice hero
        answer: 3
    already-there:
      says: >-
        The booklet gives dropped markers to a Hero who moves onto their space, and says nothing of one who is there
        already. By default she must step off and come back, which one move can do.
      sources: ["pack/Setup and Rules"]
      open:
        - Can a hero who is already on the space pick up dropped markers?
        - My friend died on my square. Do I get her townsfolk?
        - Do I have to leave and re-enter the space to pick up the keys?
        - Can I take the dropped keys marker without moving?
        - Do the survivors pass to another hero in the same space when their escort dies?
        - I start my turn on a dropped townsfolk. Can I pick it up?
        - Can I stay put, search, and collect the markers lying on my space?
        - Who gets the keys marker if its carrier dies beside me in the same square?
        - buddy croaked on my square, do i just get his keys
        - I am already standing where the survivors fell. Are they mine now?
        - do i really have to step off and back on to grab the chit
        - My companion is dead on my same case, I take his key without to move?
      disputes: [pick-up]
      case:
        set: [hero.at=a1, dropped.keys=a1, turn.side=heroes, turn.sun=9]
        check: hero pick-up
        answer: false
    never-act:
      says: >-
        Townsfolk markers take no actions of their own. They move only when a Hero carries them, and never fight, Search
        or hold Items.
      sources: ["pack/Scenario Notes"]
      yes-to:
        - Does a dropped townsfolk just stay where it is?
        - Do survivors have to be carried by a hero?
        - Do townsfolk markers move along with their hero?
        - so the survivors are basically luggage, right?
        - Does a stranded townsfolk have to wait for a hero to collect it?
        - so the folk we save are just counters that we haul about, they never take a turn?
      no-to:
        - Can townsfolk markers move on their own?
        - Can a survivor walk to the truck by itself?
        - Do townsfolk get their own turn in Hunt for Survivors?
        - Can a rescued survivor carry a weapon or search?
        - Can a townsfolk marker fight a zombie alone?
        - can the civilians leg it to the truck themselves
        - do survivors get a go
        - can i give the townsperson a gun
        - can a dropped civilian run from the zeds
        - Do I roll movement for a rescued townsperson?
        - Can survivor markers search buildings or shoot?
        - Do we control the townsfolk like extra characters in Hunt for Survivors?
        - Do the people we have rescued do anything by themselves?
        - Can rescued townsfolk markers act on their own in any way?
        - The villagers that we saved, they can walk alone until the truck?
        - Do the survivor markers have their own actions, like the Townsfolk cards have effects?
        - Can the rescued townspeople walk to the truck by themselves?
      open:
        - How do the survivors move in Hunt for Survivors?
        - What actions can a survivor marker take?
        - Are the rescued townsfolk only markers, or can they do things on their own?
        - What can the people we saved do by themselves?
      case:
        set: [hero.at=l1, dropped.townsfolk=a1, turn.side=heroes, turn.sun=9]
        after: [hero end]
        query: value dropped.townsfolk
        answer: [a1]
    cannot-be-harmed:
      says: >-
        No rule lets a Townsfolk marker be attacked, killed or given a wound in a Hero's place. Zombies ignore dropped
        markers, and cannot carry off the Keys.
      yes-to:
        - Are dropped survivors safe from zombies?
        - Do I keep my townsfolk marker when I lose a fight and live?
        - Can a zombie walk away from a dropped townsfolk?
        - Do zombies ignore a survivor marker left on the ground?
      no-to:
        - Can zombies kill townsfolk markers?
        - Can a survivor take a wound for my hero?
        - Can a zombie pick up the keys marker?
        - Does zombie hunger pull zombies towards a dropped survivor?
        - Does an explosion kill a townsfolk token?
        - can the zeds munch a civilian that's lying there
        - can i use a survivor as a meat shield
        - Do I lose a townsfolk marker when I am wounded?
        - can a zed run off with the keys chit
        - The zombies, they can eat the villager who is rested alone on the floor?
        - left a rescued bloke lying in the street and the horde's walking over him, is he dead
      open:
        - What happens when a zombie enters a space with a dropped townsfolk?
      case:
        set: [hero.at=l1, z1.at=a2, dropped.townsfolk=a1, turn.side=zombies, turn.sun=9]
        after: [z1 move a1, zombies end]
        query: value dropped.townsfolk
        answer: [a1]
    no-setting-down:
      says: >-
        The booklet drops Townsfolk and the Keys marker only when their Hero is killed. It gives no way to set them
        down, even on the Truck, so she keeps them or passes them to another Hero.
      yes-to:
        - Do I have to keep carrying a survivor after I reach the truck?
        - Is dying the only way that a hero drops a townsfolk marker?
        - Must somebody hold on to the keys marker while we wait at the truck?
        - am i stuck lugging the survivor till i hand it off or die
      no-to:
        - Can I drop off townsfolk at the truck and go back for more?
        - Can I put a survivor down on purpose?
        - Can I leave the keys marker in the truck?
        - Can we unload rescued people at the truck as we find them?
        - can i park the civilians at the truck and head back out
        - May I leave a survivor behind in a building by choice?
        - I can deposit my villagers in the truck and depart again for search the others?
        - got two people back to the pickup, can i leave them sitting in it while i check the last house
      open:
        - How do I drop a townsfolk marker voluntarily?
      rests-on: [hunt.passing]
      case:
        set: [board.truck=f6, hero.at=f6, hero.townsfolk=1, sally.at=l1, turn.side=heroes, turn.sun=9]
        after: [hero move e6 rolled 1]
        query: value pieces.hero.townsfolk
        answer: 1
hunt.relocation:
  rule: >-
    Markers lying in a Taken Over building, whichever came first, are moved at once by the Zombie player to a free
    outdoor space beside it. With none free, they go two spaces away.
  source: pack/Scenario Notes
  says:
    waiting: "First move the markers: zombies relocate BUILDING SPACE."
    no-room: No outdoor space beside it is free.
    nothing-inside: "No marker has to leave the {0}."
    no-refuge: "They cannot go to {0}."
    moved: "The Zombie player moves {0} to {1}."
  points:
    overview:
      open:
        - What happens to dropped markers in a Taken Over building?
        - What if the keys marker is dropped in a building that is taken over?
        - How do we reach survivors lying in a taken over building?
        - keys are on the floor in an overrun building, now what
        - whats the deal with civilians dropped in a taken over place
        - Can someone explain the rule about markers in captured buildings?
        - Our key carrier died inside a Taken Over building. What do we do?
        - how do we get our stuff out of a building the zeds took
        - Our key is fallen in a house that belongs now to the zombies, what we do?
        - >-
          The hero carrying the truck keys and a survivor died, and then that building got Taken Over. How are we meant
          to get them back?
    zombies-choose:
      says: >-
        Townsfolk or the Keys marker dropped in a Taken Over building must be moved out at once. The Zombie player picks
        any free outdoor space adjacent to the building, diagonals included.
      sources: ["pack/Scenario Notes", "designer/Adjacent"]
      yes-to:
        - Does the zombie player choose where the markers go when they leave a taken over building?
        - Must dropped keys be moved out of a taken over building?
        - Can the zombie player put the relocated survivors on the side away from the door?
        - Does a diagonal space count as adjacent for relocating markers?
        - does the zed player get to boot the dropped survivors outside
        - Must the relocated markers be placed outdoors, beside the building when there is room?
        - Jake died with the keys marker in a Taken Over building. Is it moved outside immediately?
        - The villagers fallen in the house conquered by the zombies, they are put outside?
      no-to:
        - Do the heroes choose where markers from a taken over building go?
        - Are dropped townsfolk lost when their building is taken over?
        - Can the zombie player move the keys from a taken over building to anywhere on the board?
        - Can relocated markers be put inside the building next door?
        - are the keys gone for good if they drop in a taken over place
        - do we get a say in where the chits land outside the overrun building
        - can he fling the keys from the taken over barn across the map
        - Do townsfolk dropped in a captured building remain inside it?
        - Can the zombie player wait before moving dropped markers out of a Taken Over building?
        - The keys were dropped inside a building that the zombies hold. Have we lost them for good?
        - The key is fallen in a house occupied by the zombies where we cannot enter, it is lost definitively?
        - keys fell in the place the horde controls and nobody can get in, is the game unwinnable now
        - Our survivors dropped in a building under zombie control. Are they stuck there for ever?
      open:
        - Who moves the markers out of a taken over building?
        - Where do the keys go when they are dropped in a taken over building?
        - keys dropped in the overrun diner, who picks where they end up
        - On which square do survivors from an overrun building get placed?
        - goddard died in the shop that we're banned from entering and he had the keys, where do they go
        - The keys lie in a zombie-controlled building. Who moves them, and to where?
        - The keys were lying on the floor of the diner and then the diner got Taken Over. Where do they go?
      rests-on: [designer.adjacent]
      case:
        set: [board.buildings.bank.at=a1-b2, board.buildings.bank.taken_over=true, hero.at=l1, dropped.keys=a1]
        query: relocate bank
        answer: [a3, b3, c1, c2, c3]
    either-order:
      says: >-
        Dropped markers leave a Taken Over building whichever came first, the drop or the card. They are moved out even
        if Stacy could go in for them.
      yes-to:
        - Do the markers move if the building is taken over after they were dropped?
        - The keys were lying in the bank and now it is taken over. Do they come out?
        - Are dropped survivors relocated even when Stacy is in the game?
        - civilian was already lying there and then the zeds took the place, still gets booted out?
        - Does relocation also apply when the building is captured later?
        - keys had been lying in the church for two rounds and now the zeds have seized it, do they come out
      no-to:
        - Do markers dropped earlier stay inside when the building gets taken over?
        - Can the zombies lock the dropped keys away by taking over the building later?
        - Do we need Stacy to fetch the keys marker from a taken over building?
        - Must we cancel Taken Over to get the dropped townsfolk back?
        - Does it matter whether the drop or the takeover happened first?
        - keys were dropped before the takeover, are they trapped in there
        - The key was already on the floor and after the zombies conquer the house, it rests blocked inside?
      open:
        - What if Taken Over hits a building where townsfolk are already lying?
      rests-on: [stacy.daring]
      case:
        set: [board.buildings.bank.at=a1-b2, stacy.at=l1, z1.at=l12, dropped.keys=a1, turn.side=zombies, turn.sun=9]
        after: [zombies play taken-over bank, zombies relocate bank c1]
        query: value dropped.keys
        answer: c1
    no-free-space:
      says: >-
        If no outdoor space beside a Taken Over building is free, dropped markers go two spaces from it. The booklet
        does not define free; by default it means that no Zombie is there.
      open:
        - What if there is no free space next to the taken over building?
        - What counts as a free space for relocated markers?
        - Can the zombie player put the relocated keys on a space with a zombie?
        - Where do the survivors go if zombies surround the taken over building?
        - When do dropped markers move two spaces away from a building?
        - Does the space for the relocated townsfolk have to be empty?
        - Can I move the dropped keys out of the building onto my horde?
        - How far from a taken over building can the markers be put?
        - zeds all round the overrun building, where do the keys go
        - Every square next to the captured building is occupied. Where is the survivor put?
        - can he dump the keys right under a zed outside
        - What does free mean when moving markers out of a building?
        - All the cases around the conquered house are full of zombies, where goes the key?
      disputes: [free-space]
      case:
        set:
          [board.size=4x1, "board.centre=[]", board.truck=d1, board.buildings.bank.at=a1,
           board.buildings.bank.taken_over=true, hero.at=d1, z1.at=b1, dropped.keys=a1]
        query: relocate bank
        answer: [c1]
    only-dropped:
      says: >-
        Only Townsfolk and Keys markers that lie on the ground leave a Taken Over building. Those that a Hero carries
        stay with her, and a Number Token is not moved.
      yes-to:
        - Do I keep my townsfolk if the building I am in is taken over?
        - Can Stacy carry the keys marker into a taken over building?
        - Is relocation only for markers lying on the ground?
        - zeds took the building i'm in, do i hang on to my civilians
      no-to:
        - Does the zombie player move the keys I am carrying when my building is taken over?
        - Is a number token moved outside when its building is taken over?
        - Do I drop my survivors when Taken Over lands on my building?
        - Is a hero thrown out of a taken over building along with her markers?
        - Are carried markers also moved outside by Taken Over?
        - I am inside with the key in my pocket when the zombies conquer the house, they take it out from me?
      open:
        - Which markers get moved out of a taken over building?
      case:
        set: [board.buildings.bank.at=a1-b2, hero.at=a1, hero.keys=true, z1.at=l12, turn.side=zombies, turn.sun=9]
        after: [zombies play taken-over bank]
        check: zombies relocate bank c1
        answer: false
hunt.all-tokens:
  rule: The Heroes cannot win until all six Number Tokens are revealed.
  source: pack/Setup and Rules
  says:
    still-hidden: "The token in the {0} is hidden."
    few-seen: "tokens_seen lists only {0} of them."
    numbers-left: tokens_left still lists a number.
    few-revealed: "The Heroes have revealed {0} of {1:token/tokens}."
    no-tokens: "{0:more token/more tokens} must be revealed, and the Heroes can never get to so many."
    fewer: "The position lists {0:token/tokens}; any others are taken to be revealed."
  points:
    overview:
      open:
        - What do the number tokens have to do with winning Hunt for Survivors?
        - What is the rule about revealing all the tokens?
        - Why do we have to flip the tokens in Hunt for Survivors?
        - whats the point of flipping all the chits
        - How do the numbered counters figure in the heroes' victory?
        - what's the every-token requirement about
        - Can someone explain the reveal condition in Hunt for Survivors?
        - Why we must return all the little tokens with digits before to leave?
    all-six:
      says: >-
        The Heroes cannot win Hunt for Survivors until all six Number Tokens are revealed, however many Townsfolk they
        have found.
      yes-to:
        - Do we have to flip all six tokens to win?
        - Must every number token be revealed before we leave in the truck?
        - Do we need to reveal the last token even if we know it is the 1?
        - do we really gotta flip every last chit
        - no win till all the numbers are face up, right?
        - Does an unrevealed counter prevent the heroes' victory?
        - Is uncovering all the numbered counters required in Hunt for Survivors?
        - Must we look in every one of the six buildings before we can drive away?
        - do we seriously need to visit all 6 places before leaving town
        - It is obligatory to control all the six houses before to depart with the truck?
        - is checking each numbered building required before we can take off in the pickup
        - we're sat on the truck with keys and people but one chit's unflipped, does someone have to go and turn it
        - Must we open all six tokens before driving away, also the far ones?
        - Do we have to turn over all six number tokens before we can leave on the truck?
      no-to:
        - Can we win with a token still face down?
        - We have three survivors. Can we drive off and skip the other tokens?
        - Is five of the six tokens enough?
        - Can we win Hunt for Survivors on turn one by staying on the truck?
        - one chit left way across town, can we just bail
        - got a couple of civilians, can we drive off with chits still unflipped
        - can we skip the last chit since it's gotta be the 1
        - Can the heroes escape without checking every building that has a token?
        - Two heroes, the keys and our survivors are on the truck, but one token is hidden. Have we won?
        - Are four revealed tokens sufficient to leave?
        - >-
          two of us on the truck with the keys and everyone we rescued, hero turn's over, but the counter in the barn is
          still face down, do we win
        - >-
          All four heroes are on the Truck with the Keys and every Townsfolk, and the Hero Turn has ended. One Number
          Token was never turned over. Have we won?
        - >-
          flipped five of the six, got three people and the keys on the pickup with jade and victor, sun's on 2, is that
          a win
        - we're all at the truck, keys and survivors too, but there's one building we never checked, win?
        - keys yes, people yes, three heroes aboard yes, two tokens still unrevealed, did we win
        - We are two in the car with the key and the villagers, but it rests one token not returned, we have won?
        - >-
          last round, everybody made it back with the keys and the townsfolk, never got to the chit in the gym, does it
          count
        - >-
          Sun on 4, Stacy and Billy on the truck with keys and both survivors, a single number is still hidden. Victory?
        - got enough people saved already, can we drive away without visiting the other houses
        - Five tokens are opened and one is closed, two heroes sit in truck with keys and all civilians. Is victory?
        - >-
          ok so sun's on 3, jade and stacy finish the turn at the truck with the keys and both survivors, one disc is
          still face down, have we done it
        - 5 of 6 revealed, everyone's on the truck with keys and townsfolk, end of hero turn, win?
        - >-
          the only counter left has to be the 1 so it can't be a survivor, we're all aboard with the keys, do we win
          without it
        - >-
          We had two heroes, the keys and all our survivors on the truck, but one token was still face down. Did we win?
        - >-
          We have two heroes, the keys and all our survivors on the truck, but one number token is still face down. Can
          we drive off?
      open:
        - How many number tokens must we reveal to win?
        - how many chits before we can split
      case:
        set:
          [board.truck=f6, hero.at=f6, hero.keys=true, sally.at=f6, "tokens_seen=2,3,4,5,6", "turn.acted=hero,sally",
           turn.sun=5, board.buildings.bank.at=a1-b2, board.buildings.bank.token=hidden, hero.townsfolk=3]
        query: outcome
        answer: ongoing
    any-result-counts:
      says: >-
        In Hunt for Survivors a token counts as revealed whatever its roll gave and whoever turned it over, and the six
        may be revealed in any order.
      yes-to:
        - Does a token count towards the six if it gave nothing?
        - Can we reveal the number tokens in any order?
        - Does a token still count after the hero who flipped it dies?
        - Does a token that gave a zombie hero count as revealed?
        - chit was a dud, does it still count as flipped
        - Three houses were empty when we returned the token, they count anyway for the six?
        - the guy who flipped four of the counters is dead now, do those still count as done
      no-to:
        - Do the tokens have to be flipped in numerical order?
        - Must we succeed on the roll for a token to count as revealed?
        - Does one hero have to reveal all the tokens?
        - Do we have to carry the number tokens to the truck?
        - do we gotta do the chits 1 through 6 in order
        - Does a token go face down again if the roll finds nobody?
        - We must visit the houses in the order of the digits?
      open:
        - In what order do we reveal the number tokens?
      case:
        set:
          [board.truck=f6, board.buildings.bank.at=a1-b3, board.buildings.bank.token=hidden, hero.at=a1, sally.at=f6,
           turn.side=heroes, turn.sun=9, sally.keys=true, jade.at=f6, tokens_left=2, "turn.acted=sally,jade"]
        after: [hero reveal 2 rolled 6, hero end]
        query: outcome
        answer: heroes-win
    still-needed-if-taken-over:
      says: >-
        A Number Token in a Taken Over building must still be revealed to win Hunt for Survivors. To get a Hero in, the
        Heroes must cancel the card or send Stacy.
      sources: ["pack/Setup and Rules; Stacy", "deck/My God, They've Taken the... (Taken Over)"]
      yes-to:
        - Do we still need the token in a taken over building to win?
        - Can cancelling Taken Over let us reach the last token?
        - Can Stacy go in for the last token when its building is taken over?
        - zeds took the place with the last chit, do we still need it
        - The last token is in the house conquered by zombies, we are still obliged to return it?
      no-to:
        - Can we skip a token because its building is taken over?
        - Does a token count as revealed when zombies take over its building?
        - Do we lose at once when a building with a hidden token is taken over?
        - Is a token waived when its building is captured?
        - >-
          five flipped, the sixth is in a place the zeds took over, two of us on the truck with keys and all the people,
          do we win
      open:
        - How do we win if the last token is in a taken over building?
        - What can we do about a number token that Taken Over has shut in?
        - last chit's in an overrun building and no stacy, what do we do
      disputes: [token-taken-over]
      rests-on: [card.taken-over, stacy.daring]
      case:
        set:
          [board.truck=f6, hero.at=f6, hero.keys=true, sally.at=f6, "tokens_seen=1,2,3,4,5", "turn.acted=hero,sally",
           turn.sun=5, board.buildings.bank.at=a1-b2, board.buildings.bank.token=hidden,
           board.buildings.bank.taken_over=true]
        query: outcome
        answer: ongoing
hunt.victory:
  rule: >-
    The Heroes win if, as a Hero turn ends before sunset, the Truck holds at least two of them, the Keys, and every
    Townsfolk found, once all six tokens are revealed. Other Heroes may be left behind, and Zombies on the Truck do not
    matter.
  source: pack/Setup and Rules
  says:
    too-few: "{1:Hero is/Heroes are} needed at {0:the}, which has {2}."
    away: "{1} is not at {0:the}."
    few-townsfolk: "{1} Townsfolk must be at {0:the}, which has {2}."
    no-townsfolk: "There can never be {0} Townsfolk."
    sealed: "No Hero can ever get to {0:the}."
    no-objective: The Heroes have no objective left, so they cannot win.
    scattered: No space holds two Heroes, the Keys and every Townsfolk.
    escort-away: "{1} has Townsfolk away from {0:the}."
    left-behind: "A Townsfolk lies on {0}."
    not-yet: "All is in place, but the Hero Turn has not ended."
    won: The Heroes have won.
    too-few-left: "Fewer than {1:Hero/Heroes} can ever get to {0:the}."
  points:
    overview:
      open:
        - How do the heroes win Hunt for Survivors?
        - What is the objective of the Hero Pack scenario?
        - What are the victory conditions in Hunt for Survivors?
        - What do we need on the truck to win Hunt for Survivors?
        - how do we actually win the survivors mission
        - whats the goal in hunt for survivors
        - Can someone sum up what the heroes must achieve in Hunt for Survivors?
        - what do we need before we can drive off with the civilians
        - What has to be true for the heroes to escape with the townsfolk?
        - hunt for survivors win con?
        - What we must do exactly for gain the game with the villagers and the truck?
        - so we've found some people and we've got the keys, what's left to do to win
        - remind me what all has to be on the pickup at the end of the rescue mission
    two-heroes:
      says: >-
        Hunt for Survivors needs at least two Heroes on the Truck's own space. One alone cannot win, even with the Keys
        and every Townsfolk.
      yes-to:
        - Do we need two heroes on the truck in Hunt for Survivors?
        - Must both heroes be on the truck's own space to win Hunt for Survivors?
        - Can three heroes be on the truck for the Hunt for Survivors win?
        - need at least a pair of us on the truck for the survivors win, right?
        - >-
          all flipped, i'm on the truck with keys and every survivor, do i have to wait for a second hero to get here
        - It must be minimum two personages in the car with the villagers?
      no-to:
        - Can one hero win Hunt for Survivors alone?
        - Does a townsfolk count as the second hero on the truck?
        - Is being adjacent to the truck enough in Hunt for Survivors?
        - I'm on the truck by myself with the keys and all the survivors. Do we win?
        - can my one guy just drive off solo with the civilians
        - Is a single hero with the keys marker sufficient in Hunt for Survivors?
        - one on the truck and one next to it, good enough for the survivors mission?
        - >-
          Every token is face up and the Hero Turn is over with the sun on 7. Just one Hero stands on the Truck, holding
          the Keys and every Townsfolk. Do we win?
        - >-
          all six flipped, stacy's alone on the truck with the keys and all three survivors, loads of time left, is that
          a win
        - only jade made it to the pickup, she's got the keys and everybody we rescued, all chits done, did we win
        - >-
          all tokens revealed, one hero on the truck with keys and all townsfolk, the rest are still across town, have
          we won
        - >-
          Every number is revealed and only Goddard is at the truck, with keys and survivors, 3 turns to go. Victory?
        - We have returned the six tokens, I am alone in the car with the key and all the villagers, it is won?
        - >-
          chits all done, billy's on the truck with keys and people, sally ended one square short, sun's on 1, do we win
        - last man standing is on the truck with the keys and two rescued folk, every building checked, win?
        - >-
          everything's flipped and the convict is by himself on the pickup with the lot, keys, townsfolk, everything,
          that's the game right
        - >-
          All tokens are opened, in truck sits only one hero with keys and all civilians, round is ended. Is victory?
        - >-
          ok so sun's on 6, nothing left face down, sally's at the truck with the keys and both survivors and nobody
          else is, have we done it
        - >-
          just the reporter on the truck, she's got keys plus every townsfolk, all 6 revealed, end of hero turn, win?
        - one hero and four rescued people on the pickup with the keys, every counter turned, is that enough to win
        - >-
          All six are revealed and the Hero Turn has ended. A single Hero is on the Truck with the Keys and all the
          Townsfolk. Is the game won?
      open:
        - How many heroes have to reach the truck in Hunt for Survivors?
        - how many of us gotta be at the pickup with the survivors
        - What is the minimum number of heroes for the Hunt for Survivors escape?
      case:
        set:
          [board.truck=f6, hero.at=f6, hero.keys=true, sally.at=e6, "tokens_seen=1,2,3,4,5,6", "turn.acted=hero,sally",
           turn.sun=5, hero.townsfolk=2]
        query: outcome
        answer: ongoing
    others-left-behind:
      says: >-
        Any two Heroes on the Truck are enough in Hunt for Survivors, new arrivals included. The rest may be anywhere,
        as long as they carry no Townsfolk or Keys, and the whole team wins.
      yes-to:
        - Can we leave heroes behind in Hunt for Survivors?
        - Are two of our four heroes on the truck enough with all the survivors?
        - Do replacement heroes count for the Hunt for Survivors win?
        - Does a player whose hero is left behind share the win in Hunt for Survivors?
        - can we ditch johnny and still win the survivors mission
        - two of us made it with the keys and all the survivors, other two are miles off, win?
        - Can we win Hunt for Survivors while an empty-handed hero is still in a building?
        - not everyone has to make the truck in hunt for survivors, right?
        - >-
          all six flipped, billy and sally on the truck with the keys and every townsfolk, hero turn just ended, sun on
          6, goddard's on the far side of town, do we win
        - >-
          Every token is revealed. Two Heroes end the Hero Turn on the Truck with the Keys and all the Townsfolk, while
          the other two are still in the school. Have we won?
        - >-
          chits all done, me and stacy are on the pickup with keys and all the people, turn's over, jade is nowhere near
          and carrying nothing, win?
        - >-
          three of us aboard with the keys and every survivor, all tokens turned, hero turn finished, the fourth is
          stuck in the barn, is that a win
        - >-
          We have returned all the tokens, two are in the car with the key and all the villagers, the turn is finished,
          the third is far, we have won?
        - >-
          all numbers revealed, victor and goddard on the truck, keys and both survivors with them, end of the hero turn
          with 4 on the sun, did we win
        - Can we drive away and win while one of our heroes is abandoned in the town?
        - Is it allowed to win by escaping and leaving a teammate to his fate?
        - is it ok if somebody gets left behind when we take off with the survivors
        - We can depart with the villagers and let one of our personages in the city?
        - >-
          All tokens are opened, in truck sit two heroes with keys and all civilians, round is ended, other heroes are
          far. Is victory?
        - >-
          ok so sun's on 6, nothing left face down, sally and jake finish the turn at the truck with the keys and both
          survivors, becky's off in the hospital, have we done it
        - >-
          the reporter and the teacher are on the truck, keys plus every townsfolk, all 6 revealed, end of hero turn,
          the convict's miles off, win?
        - >-
          All six are revealed and the Hero Turn has ended. Two Heroes are on the Truck with the Keys and all the
          Townsfolk. Is the game won?
        - >-
          all four of us ended the hero turn on the truck with the keys and everyone we found, all six flipped, do we
          win
        - >-
          both guys on the truck are replacements, they've got keys and all the people, every chit's up and the turn's
          done, does it count
        - Can we win the rescue even though we ditch one of our own?
      no-to:
        - Do all the heroes have to get to the truck in Hunt for Survivors?
        - Must a hero found under a token be brought to the truck?
        - Do the two on the truck have to be starting heroes in Hunt for Survivors?
        - does the whole gang need to be on the pickup with the civilians
        - do we gotta wait for the stragglers in hunt for survivors
        - Must every living hero be aboard to win Hunt for Survivors?
        - Does abandoning a teammate cost us the victory in Hunt for Survivors?
        - Does everybody need to be on the truck for us to win the rescue?
        - It is necessary that all the heroes are in the camion with the villagers?
        - two of us are aboard with keys and all the people, do we lose because jade didn't make it
        - Must we rescue our stranded teammate too before we escape with the townsfolk?
        - do all 4 of us need to be on the truck to win hunt for survivors
      open:
        - What happens to the heroes who miss the truck in Hunt for Survivors?
        - Do all of us need to get on the truck with the survivors, or can someone stay behind?
        - whole team at the pickup with the townsfolk or just two of us
      case:
        set:
          [board.truck=f6, hero.at=f6, hero.keys=true, sally.at=f6, "tokens_seen=1,2,3,4,5,6",
           "turn.acted=hero,sally,jade,stacy", turn.sun=5, jade.at=a1, stacy.at=l12]
        query: outcome
        answer: heroes-win
    every-townsfolk:
      says: >-
        To win Hunt for Survivors, every Townsfolk who has been found must be on the Truck. One who was dropped
        elsewhere, or is with a Hero elsewhere, has to be fetched.
      yes-to:
        - Do all the survivors we found have to be on the truck?
        - Do we have to go back for a dropped townsfolk?
        - Must a third hero come to the truck if she is carrying a survivor?
        - do we need every single person we found on the pickup
        - Does a stranded survivor keep the heroes from winning?
        - >-
          tokens all flipped and we're on the truck with keys, but sally has a survivor across town, do we have to wait
          for her
        - We must bring to the car absolutely all the persons that we have found?
      no-to:
        - Can we abandon a townsfolk and still win Hunt for Survivors?
        - Is it enough to bring most of the survivors?
        - A hero died with a survivor across town. Can we leave without it?
        - Does a townsfolk stop counting once it is dropped?
        - can we ditch the civilian that got dropped across town
        - Three of our four townsfolk are on the truck. Is that a win?
        - >-
          all six flipped, two of us on the truck with the keys and two survivors, but a third survivor is lying where
          billy died, do we win
        - >-
          Every token is revealed and Jade and Stacy end the turn on the Truck with the Keys. Victor is far away
          carrying one Townsfolk. Have we won?
        - >-
          chits done, keys aboard, three heroes aboard, but the teacher's still in the street with a rescued guy, win?
        - >-
          We are two in the car with the key, all tokens returned, but one villager is rested on the floor in the
          church, it is won?
        - >-
          last turn, got the keys and most of the people to the pickup, one got dropped on the way, does that count as a
          win
        - >-
          All tokens are opened, two heroes with keys sit in truck, but one civilian stays with third hero in school. Is
          victory?
        - >-
          we found four people in all, three are on the truck with us and the keys, nothing left face down, have we done
          it
        - >-
          jade and victor on the truck with the keys, all 6 revealed, but stacy's miles away and she has the survivors,
          win?
      open:
        - Which survivors have to be on the truck at the end?
      case:
        set:
          [board.truck=f6, hero.at=f6, hero.keys=true, sally.at=f6, "tokens_seen=1,2,3,4,5,6", "turn.acted=hero,sally",
           turn.sun=5, hero.townsfolk=2, dropped.townsfolk=a1]
        query: outcome
        answer: ongoing
    none-found:
      says: >-
        Hunt for Survivors asks for no set number of Townsfolk, only for all that were found. If the six tokens gave
        none, two Heroes and the Keys on the Truck still win.
      yes-to:
        - Can we win Hunt for Survivors without finding any townsfolk?
        - All six token rolls failed. Can we still win?
        - Is one survivor enough if that is all the tokens gave?
        - every chit was a dud, can we still drive off and win
        - Do the heroes win with zero survivors if none were ever found?
        - >-
          flipped all six and never found a soul, two of us on the truck with the keys at the end of the hero turn, do
          we win
        - >-
          All the houses were empty, we are two in the car with the key and the turn is finished, we have won anyway?
        - >-
          six counters turned, only ever found one person, she's aboard with jade, stacy and the keys, turn over, is
          that enough to win
        - We flipped all six tokens and never found a single townsperson. Can we still win?
      no-to:
        - Is there a minimum number of survivors to rescue in Hunt for Survivors?
        - Do we need six townsfolk to win Hunt for Survivors?
        - Do we lose if every token comes up empty?
        - Is there a quota of townsfolk in Hunt for Survivors?
        - we rolled terribly and rescued nobody from any of the six, is the game unwinnable
      open:
        - How many townsfolk do we need in Hunt for Survivors?
        - What if we find no survivors at all?
        - how many civilians do we gotta save
        - How much villagers it must save for to win?
      case:
        set:
          [board.truck=f6, hero.at=f6, hero.keys=true, sally.at=f6, "tokens_seen=1,2,3,4,5,6", "turn.acted=hero,sally",
           turn.sun=5]
        query: outcome
        answer: heroes-win
    lying-on-the-truck:
      says: >-
        In Hunt for Survivors, a Townsfolk on the Truck's space counts whether any Hero there carries it or it lies
        there. Only the Keys must be carried.
      yes-to:
        - Does a townsfolk dropped on the truck's space count for the win?
        - Can the survivors be spread among the heroes on the truck?
        - A hero died on the truck and left her survivor there. Does it count as rescued?
        - Can one hero hold the keys and another the townsfolk when we win?
        - Does an uncarried survivor on the truck's square count as aboard?
        - >-
          all flipped, jade has the keys, stacy has the three survivors, both on the truck as the hero turn ends, do we
          win
        - >-
          billy died on the truck and his survivor's lying there, two others are aboard with keys, all tokens done, turn
          over, win?
      no-to:
        - Does the hero with the keys have to carry all the survivors?
        - Must a townsfolk lying on the truck be picked up before we can win?
        - Does each hero on the truck need a survivor?
        - do all the civilians need to be on the key guy at the end
        - In the car, it must be the same personage who has the key and all the villagers?
      open:
        - Who has to be holding the townsfolk on the truck?
      rests-on: [hunt.keys]
      case:
        set:
          [board.truck=f6, hero.at=f6, hero.keys=true, sally.at=f6, "tokens_seen=1,2,3,4,5,6", "turn.acted=hero,sally",
           turn.sun=5, sally.townsfolk=1, dropped.townsfolk=f6]
        query: outcome
        answer: heroes-win
    zombies-on-the-truck:
      says: >-
        Zombies on the Truck do not stop a win in Hunt for Survivors. A Hero who ends her go there must still fight
        them, and two Heroes must be alive on it afterwards.
      sources: ["pack/Setup and Rules", "base/Who has to Fight?"]
      yes-to:
        - Can we win Hunt for Survivors with zombies on the truck?
        - Do I have to fight the zombies on the truck before we win Hunt for Survivors?
        - Is fending off the zombie on the truck enough to leave with the survivors?
        - zed's sat on the pickup, can we still win the survivors mission
        - got the survivors to the truck but there's a walker there, still gotta fight it?
        - zeds on the truck don't stop the survivors win, right?
        - Two heroes with the keys and all townsfolk fended off a zombie on the truck. Can they still win?
        - Can we escape with the townsfolk without killing the zombies on the truck?
        - >-
          all six flipped, two of us on the truck with keys and all the people, there's a zed on it too but we both
          survived the fights and the turn's over, do we win
        - >-
          Tokens all revealed, Keys and Townsfolk aboard with two Heroes, and three Zombies are still on the Truck as
          the Hero Turn ends. Have we won?
        - There is zombies on the case of the car, we can win anyway with the villagers?
      no-to:
        - Does the truck have to be clear of zombies in Hunt for Survivors?
        - Can the zombie player block the Hunt for Survivors win by parking a zombie on the truck?
        - Must we kill every zombie on the truck to get the survivors away?
        - Can I skip the fight on the truck because the survivors are all aboard?
        - do we gotta clear the truck before we bail with the civilians
        - can i just camp zeds on the truck so they can't leave with the survivors
        - Does a zombie in the truck's square prevent victory in Hunt for Survivors?
        - Must the truck's space be empty of zombies for the townsfolk to be rescued?
        - pickup's crawling with walkers and we've got the keys and everyone we saved, do they all need to die first
        - Do we have to clear the zombies off the truck before we can leave with the survivors?
        - Do zombies on the truck stop us from winning Hunt for Survivors?
      open:
        - What if zombies are on the truck when we get there with the survivors?
      rests-on: [fight.hero-turn]
      case:
        set:
          [board.truck=f6, hero.at=f6, hero.keys=true, sally.at=f6, "tokens_seen=1,2,3,4,5,6", turn.acted=sally,
           turn.sun=5, z1.at=f6, turn.side=heroes]
        after: ["hero fight z1 rolled 2,6 against 1", hero end]
        query: outcome
        answer: heroes-win
    moment-of-the-win:
      says: >-
        Hunt for Survivors is won as a Hero turn ends, which may mean the whole team's turn or one Hero's go. By default
        it is checked once all the Heroes have had their go, before the Zombies act.
      open:
        - When exactly do we win Hunt for Survivors?
        - Do we win Hunt for Survivors the moment the second hero reaches the truck?
        - Do the other heroes still take their turns once the survivors are on the truck?
        - Is the Hunt for Survivors win checked after each hero or after all of them?
        - What does the end of a Hero turn mean in Hunt for Survivors?
        - Does a hero elsewhere still have to fight before the survivors escape?
        - At what point is victory checked in the Hero Pack scenario?
        - Is the win immediate when the last townsfolk gets to the truck?
        - everyone's on the pickup with the civilians, do we win right now or end of turn
        - Must we finish the Hero Turn before the survivors count as saved?
        - when's the survivors mission actually over
        - >-
          second hero just stepped on the truck with the last survivor, keys are there, all flipped, two others haven't
          had their go, is it over right now
        - We win in the instant that we arrive to the car with the villagers, or at the end of the turn?
        - >-
          all set on the pickup with keys and people but victor still has to fight across town and he'd be our fourth
          death, do we win first
      disputes: [win-timing]
      case:
        set:
          [board.truck=f6, hero.at=f6, hero.keys=true, sally.at=f6, "tokens_seen=1,2,3,4,5,6", "turn.acted=hero,sally",
           turn.sun=5, jade.at=a1, turn.side=heroes]
        query: outcome
        answer: ongoing
    last-turn:
      says: >-
        The Heroes can win Hunt for Survivors in any Hero Turn, up to and including the one with the sun on 1. They need
        not wait for sunset, or last through another Zombie Turn.
      sources: ["pack/Setup and Rules", "base/Move the Sun Track Marker"]
      yes-to:
        - Can we win Hunt for Survivors on the very last turn?
        - Does it count if the survivors reach the truck with the sun on 1?
        - Can we win Hunt for Survivors early?
        - got the civilians to the truck on the final round, still a win?
        - >-
          sun's on 1, we get two heroes, the keys and all the survivors onto the truck this hero turn, tokens all
          flipped, do we win
        - >-
          final round, last chit flipped, everybody we saved and the keys reach the pickup with two of us before the
          turn ends, still in time?
        - >-
          The sun is on the 1 and we arrive now at two in the car with key and villagers, all tokens returned, it is
          valid?
        - >-
          all tokens done by turn 9, two heroes on the truck with keys and townsfolk at the end of our turn, have we won
          already
        - sun on 1, hero turn ends with two of us on the truck, keys and all townsfolk aboard, six flipped, win?
        - >-
          Sun stands on 1 and in this turn we bring keys and all civilians to truck with two heroes. It still counts?
      no-to:
        - Do we have to hold the truck until sunset in Hunt for Survivors?
        - Do the zombies get one more turn after we get the survivors to the truck?
        - Must we survive all 16 turns of Hunt for Survivors?
        - Is turn 1 on the sun track too late to rescue the survivors?
        - do we gotta sit on the truck with the survivors till the sun runs out
        - Do we need to survive another zombie turn after loading the townsfolk?
        - The marker shows 1 and we will all reach the truck during this Hero Turn. Is that too late?
        - last number on the sun track and we're only getting to the truck now, have we missed it
        - >-
          finished our turn on the truck with keys, people and all six flipped, does the horde get a swing at us first
        - we only finish on the truck with the sun on 1, is that a turn too late
      open:
        - What is the latest that we can win Hunt for Survivors?
        - sun at 1, we reach the truck with the survivors on this go, in time or too late
        - we make the pickup in the very last hero turn, win or loss
      rests-on: [turn.sun]
      case:
        set:
          [board.truck=f6, hero.at=f6, hero.keys=true, sally.at=f6, "tokens_seen=1,2,3,4,5,6", "turn.acted=hero,sally",
           turn.sun=1]
        query: outcome
        answer: heroes-win
    zombies-win:
      says: >-
        The Zombies win Hunt for Survivors if the sun sets before the Heroes have won, by killing four Heroes, or if a
        Zombie card discards the last Hero card.
      sources: ["pack/Setup and Rules", "base/Winning the Game; Move the Sun Track Marker"]
      yes-to:
        - Do the zombies win Hunt for Survivors when time runs out?
        - Do four dead heroes lose Hunt for Survivors?
        - Can the zombies win Hunt for Survivors without killing anyone?
        - clock ran out with civilians still out there, zeds win?
        - Can the zombie player win Hunt for Survivors just by stalling?
        - sun just dropped off the track and we were one square from the truck with everybody, did we lose
        - The night is arrived and we have not brought the villagers to the car, the zombies have won?
      no-to:
        - Do the zombies win Hunt for Survivors by killing two heroes?
        - Is Hunt for Survivors a draw if the sun sets?
        - Do the heroes win Hunt for Survivors just by staying alive?
        - Are three hero deaths enough for the zombies in Hunt for Survivors?
        - time ran out, all six flipped and all of us alive but nobody's at the truck, do we win
        - we've had two heroes killed in the rescue mission, is it over for us
        - Sun went out from track and we came to truck only with one hero. We win by points?
      open:
        - How do the zombies win Hunt for Survivors?
        - How many heroes must the zombies kill in Hunt for Survivors?
        - i'm the zeds in the survivors mission, how do i win
        - Who wins Hunt for Survivors if the sun track runs out?
        - I play the zombies in the scenario of the villagers, what I must do for win?
        - out of turns with two chits still face down and nobody dead, who won
        - How do the zombies win the survivor hunt scenario?
      rests-on: [win.kills, win.deck, turn.sun]
      case:
        set: [board.truck=f6, hero.at=a1, hero.keys=true, sally.at=f6, turn.sun=0]
        query: outcome
        answer: zombies-win
hunt.keys:
  rule: >-
    A Hero on the Truck must carry the Keys marker. The Keys card is no substitute, the marker opens no door, and the
    scenario has no items to Search for.
  source: pack/Scenario Notes; Setup and Rules
  says:
    no-keys: "Nobody at {0:the} carries the Keys marker."
    no-marker: The Keys marker is not on the board.
    sealed: "No Hero can ever get to {0:the}."
  points:
    overview:
      open:
        - What is the keys marker for?
        - How do the truck keys work in Hunt for Survivors?
        - What does the keys token do?
        - whats the keys chit about
        - why's one of us holding a keys token
        - Can someone explain the role of the keys in Hunt for Survivors?
        - What is the purpose of the little red marker for the truck keys?
        - how do keys work in the survivors mission
        - The small red marker that one of us has from the start, it serves to what?
    must-be-carried:
      says: >-
        To win Hunt for Survivors, one of the Heroes on the Truck must be carrying the Keys marker. It need not be the
        Hero who started with it.
      yes-to:
        - Do we need the keys marker to win Hunt for Survivors?
        - Does the hero with the keys token have to be on the truck?
        - Can a different hero bring the keys marker back to the truck?
        - does somebody on the pickup gotta be holding the keys chit
        - Do we have to go back for the dropped keys marker?
        - >-
          everything's ready at the pickup except the guy with the keys marker is miles off, do we have to wait for him
        - >-
          keys have changed hands three times and a replacement hero brings them to the truck, is that fine for the win
      no-to:
        - Can we win Hunt for Survivors while the keys are lying across town?
        - Is it enough that the keys marker lies on the truck's space?
        - Must the hero who started with the keys be the one to drive?
        - Can we hotwire the truck in Hunt for Survivors?
        - key guy's not at the truck, can we bail with the survivors anyway
        - Can the heroes win Hunt for Survivors without the keys marker?
        - >-
          all six flipped, two of us on the truck with every survivor, but the keys are lying where jade died, do we win
        - >-
          Every token is revealed and two Heroes end the turn on the Truck with all the Townsfolk. Stacy has the Keys
          marker and is across town. Have we won?
        - chits done, people aboard, three heroes aboard, no keys though, win?
        - >-
          We are in the car with all the villagers and all tokens returned, but the friend with the key is not arrived,
          it is won?
        - keys are on the floor of the truck square, nobody's picked them up, everything else is done, is that a win
        - All tokens are opened, two heroes and all civilians sit in truck, but keys lie on street. Is victory?
        - >-
          jade and stacy on the truck with every survivor, all 6 revealed, but victor's miles away and he has the keys,
          win?
      open:
        - Who has to have the keys marker at the end?
      case:
        set:
          [board.truck=f6, hero.at=f6, hero.keys=false, sally.at=f6, "tokens_seen=1,2,3,4,5,6", "turn.acted=hero,sally",
           turn.sun=5, dropped.keys=f6]
        query: outcome
        answer: ongoing
    card-is-no-substitute:
      says: >-
        In Hunt for Survivors the Keys marker and the Keys card are separate things. The card is an ordinary Item there,
        and cannot start the Truck in the marker's place.
      sources: ["pack/Scenario Notes"]
      yes-to:
        - Is the keys marker different from the Keys card?
        - Do we still need the keys token if we draw the Keys item?
        - Is the Keys card just a normal item in Hunt for Survivors?
        - keys card won't start the truck in the survivors mission, right?
        - found a keys card, do we still gotta fetch the marker
        - Is the marker the only thing that counts as keys in Hunt for Survivors?
        - got car keys from searching, do we still need the little red counter to drive off with the people
      no-to:
        - Can the Keys card replace the keys marker?
        - We dropped the keys token but found Car Keys in a search. Can we win with those?
        - Does the Keys card start the truck in Hunt for Survivors?
        - Do I take the Keys card from the deck at the start of Hunt for Survivors?
        - pulled car keys from the deck, can we forget the keys chit
        - is the keys token the same thing as the keys card
        - keys chit is buried under zeds, will the keys card do
        - Does a Keys item count as a spare set for the truck in Hunt for Survivors?
        - Sally holds the Keys card and stands on the truck. Does that meet the Hunt for Survivors requirement?
        - Can we use the Car Keys card instead of the token?
        - >-
          all flipped, two of us on the truck with every survivor, keys marker's lost across town but sally drew the
          keys card, do we win
        - I have found a card with keys in the deck, it can replace the red marker for the car?
        - >-
          Our guy with the keys token is stuck across town, but Stacy found the Keys card in the deck. Can we drive off
          with that instead?
        - Can the Keys card from the deck stand in for the keys token in Hunt for Survivors?
      open:
        - What is the difference between the keys token and the Car Keys card?
        - Do we need the Keys card or the keys marker to win Hunt for Survivors?
      case:
        set:
          [board.truck=f6, hero.at=f6, hero.keys=false, sally.at=f6, "tokens_seen=1,2,3,4,5,6", "turn.acted=hero,sally",
           turn.sun=5, hero.items=keys-card, dropped.keys=a1]
        query: outcome
        answer: ongoing
    no-powers:
      says: >-
        The Keys marker has none of the Keys card's powers. It does not beat Locked Door, and cannot be discarded for
        cards.
      sources: ["pack/Scenario Notes"]
      yes-to:
        - Does Locked Door stop the hero with the keys marker?
        - Is the keys token good only for the truck?
        - keys chit is only for the truck, right?
      no-to:
        - Does the keys marker open locked doors?
        - Can I discard the keys marker to draw two cards?
        - Does the keys token work like the Keys item?
        - I hold the truck keys in Hunt for Survivors. Can I ignore Locked Door?
        - Does the keys marker have any special ability?
        - does the keys chit get me through a locked door
        - Can the keys marker be cashed in like the Keys card?
        - With the marker of the key of the truck, I can open the door that the zombies have closed?
      open:
        - What can I use the keys marker for besides the truck?
      rests-on: [card.locked-door, item.keys-card]
      case:
        set:
          [board.buildings.bank.at=a1-b2, board.buildings.bank.doors=b2/c2, board.buildings.bank.locked=b2/c2,
           hero.at=c2, hero.keys=true, turn.side=heroes, turn.sun=9]
        check: hero move b2 rolled 1
        answer: false
    nothing-to-search-for:
      says: >-
        Hunt for Survivors has no Scenario Search Items. The Truck needs no Gasoline, and neither the Keys marker nor
        any Townsfolk marker is found by Searching.
      sources: ["pack/Scenario Notes"]
      yes-to:
        - Is the truck already fuelled in Hunt for Survivors?
        - Can we win Hunt for Survivors without ever searching?
        - Can we drive off in Hunt for Survivors without finding petrol?
        - no gas needed for hunt for survivors, right?
        - >-
          two of us on the truck with the keys marker and all the survivors, six flipped, turn over, but we never found
          gas, do we win
      no-to:
        - Do we need gasoline in Hunt for Survivors?
        - Do we have to gas up the truck in the Hero Pack scenario?
        - Do we have to search for the keys in Hunt for Survivors?
        - Are there any scenario search items in Hunt for Survivors?
        - Can Just What I Needed fetch the keys marker?
        - Can I find a survivor marker with a normal search?
        - does the pickup need fuel in the survivors mission
        - do we gotta dig through the deck for anything in hunt for survivors
        - Is a gas can required as in Escape in the Truck when we rescue the survivors?
        - For depart with the villagers, we must find also the essence for the car?
        - In the rescue mission do we have to fill the tank first?
        - Do we need to find gasoline for the truck in Hunt for Survivors?
      open:
        - Which items do we have to find in Hunt for Survivors?
      case:
        set:
          [board.truck=f6, hero.at=f6, hero.keys=true, sally.at=f6, "tokens_seen=1,2,3,4,5,6", "turn.acted=hero,sally",
           turn.sun=5, "hero.items=[]", "sally.items=[]"]
        query: outcome
        answer: heroes-win
card.heroic-sacrifice:
  rule: Heroic Sacrifice has its effect only if the Hero dies or is turned into a Zombie Hero.
  source: pack/Questions and Clarifications
  points:
    overview:
      open:
        - How does Heroic Sacrifice work?
        - What is the ruling on Heroic Sacrifice?
        - When does Heroic Sacrifice take effect?
        - whats heroic sacrifice do
        - Can someone explain the Heroic Sacrifice card?
        - drew heroic sacrifice, how do i use it
        - What triggers Heroic Sacrifice?
        - What does the FAQ say about Heroic Sacrifice?
        - The card where my hero gives his life for the others, how it functions?
    must-die:
      says: >-
        Heroic Sacrifice does nothing unless the Hero really dies or is turned. A wound that she survives, or a death
        that is prevented, is not enough.
      yes-to:
        - Does the hero have to die for Heroic Sacrifice to work?
        - Is death a requirement of Heroic Sacrifice?
        - Does Heroic Sacrifice fail if the hero is saved?
        - does my guy actually have to croak for heroic sacrifice
        - no death no heroic sacrifice, right?
        - Must the character really be killed before Heroic Sacrifice does anything?
        - Is Heroic Sacrifice useless if the hero pulls through?
      no-to:
        - Does Heroic Sacrifice work if the hero survives?
        - Is taking a wound enough for Heroic Sacrifice?
        - Can I use Just a Scratch to live and still get Heroic Sacrifice's effect?
        - Can I get the benefit of Heroic Sacrifice and keep my hero?
        - got bit but lived, does heroic sacrifice go off
        - can i cheese heroic sacrifice by cancelling the last wound
        - heroic sacrifice without dying?
        - Does Heroic Sacrifice trigger when the hero is merely injured?
        - Becky's fatal wound was prevented. Do we still get the effect of Heroic Sacrifice?
        - Can a healthy hero use Heroic Sacrifice and stay alive?
        - I played Heroic Sacrifice but finally my personage is not dead, the effect works anyway?
        - Does Heroic Sacrifice do anything if the hero survives?
        - Does Heroic Sacrifice do anything if the hero ends up surviving?
      open:
        - What happens with Heroic Sacrifice if the hero lives?
      case:
        set: [hero.at=a1]
        query: heroic-sacrifice survives
        answer: false
    turning-counts:
      says: Being turned into a Zombie Hero counts as dying for Heroic Sacrifice, so the card has its effect.
      yes-to:
        - Does Heroic Sacrifice work if the hero becomes a zombie hero?
        - Does turning count as dying for Heroic Sacrifice?
        - My hero died in the black zone and rose. Does Heroic Sacrifice still apply?
        - Does Heroic Sacrifice trigger when I am zombified?
        - my guy went zombie, does heroic sacrifice still go off
        - Is becoming undead as good as dying for Heroic Sacrifice?
        - Billy was turned rather than killed. Does Heroic Sacrifice take effect?
        - My personage is transformed in zombie, this is valid as death for Heroic Sacrifice?
      no-to:
        - Is Heroic Sacrifice wasted if my hero turns into a zombie?
        - Must the hero leave the board for Heroic Sacrifice to work?
        - Does rising as a zombie hero cancel Heroic Sacrifice?
        - does heroic sacrifice fizzle if i come back as a zed
      open:
        - What happens with Heroic Sacrifice when the hero is turned?
      case:
        set: [hero.at=a1]
        query: heroic-sacrifice turns
        answer: true
card.wrench:
  rule: >-
    Winning a fight with a Wrench discards a Zombie card in play only if the Wrench's own ability was used in that
    fight.
  source: pack/Questions and Clarifications
  says:
    no-wrench: "{0} has no Wrench."
    may-discard: The Wrench may discard a Zombie card in play.
  points:
    overview:
      open:
        - How does the Wrench work?
        - What is the ruling on the Wrench?
        - When does the Wrench discard a zombie card?
        - whats the wrench do
        - Can someone explain the Wrench's card removal?
        - got the wrench, how's the discard thing work
        - What does the FAQ say about the Wrench?
        - What is the spanner good for?
        - the plumber's tool that gets rid of zombie cards, how's it work
    must-be-used:
      says: >-
        The Wrench discards a Zombie card in play only after a won fight in which its own ability was used. Merely
        holding it is not enough.
      yes-to:
        - Do I have to use the Wrench in the fight to discard a zombie card?
        - I used the Wrench's ability and won. Can I discard a zombie card in play?
        - Can the Wrench get rid of a card that remains in play?
        - do i actually gotta swing the wrench to kill a card
        - whacked him with the wrench and won, do i get to trash a zombie card in play
        - just holding the wrench does nothing to their cards, right?
        - Must the Wrench's special ability be applied in that same combat for the discard?
      no-to:
        - Is just carrying the Wrench enough to discard a zombie card?
        - I won with my bat while holding the Wrench. Can I discard a card?
        - Does every fight I win with a Wrench in my inventory remove a zombie card?
        - Does Victor's Rage die count as using the Wrench?
        - won the fight with the wrench just in my pocket, can i bin a zombie card
        - used the crowbar but i own a wrench, still get the discard?
        - Can I get the Wrench's discard without applying its ability?
        - Is the Wrench's card removal automatic whenever its owner wins?
        - I used the Wrench in an earlier fight and won this one bare-handed. May I remove a zombie card?
        - Is the spanner's discard a passive effect?
        - I gained the combat with the wrench only in my bag, I can eliminate a card of the zombies?
        - >-
          I won a fight with the Wrench in my inventory but never used it. Can I still discard a zombie card that's in
          play?
        - I won the fight on plain dice while holding the Wrench. Do I get to discard a zombie card from play?
      open:
        - What do I have to do for the Wrench to remove a zombie card?
        - Does the Wrench have to be used or only equipped?
      case:
        set: [hero.at=a1, hero.items=wrench]
        query: wrench unused
        answer: false
    must-win:
      says: >-
        The Wrench's discard needs a fight that the Hero wins, and takes a Zombie card that is in play, not one from the
        Zombie player's hand.
      yes-to:
        - Do I have to win the fight for the Wrench to discard a card?
        - Does the card that the Wrench discards have to be on the table?
        - Is the Wrench's discard limited to zombie cards in play?
        - Does the Wrench need a victory in combat to remove a card?
      no-to:
        - Does the Wrench discard a card if I lose the fight?
        - Can the Wrench make the zombie player discard from his hand?
        - Can I use the Wrench outside a fight to remove a zombie card?
        - Does shooting a zombie trigger the Wrench's discard?
        - swung the wrench and lost, still bin a card?
        - can the wrench knock a card out of the zed player's hand
        - I used the wrench but I have lost the combat, I remove anyway a zombie card?
      open:
        - Which zombie cards can the Wrench discard?
      untested: The Wrench's own text is unprinted, so the logic only says whether its discard is allowed after a win.
card.twisted-ankle:
  rule: >-
    Twisted Ankle's penalty comes off the movement roll first, and Track Star is added afterwards. The penalty is
    assumed to leave 1 at the least.
  source: pack/Questions and Clarifications
  points:
    overview:
      open:
        - How does Twisted Ankle work?
        - What does Twisted Ankle do?
        - What is the ruling on Twisted Ankle?
        - whats twisted ankle do to me
        - got hit with the ankle card, how do i move now
        - Can someone explain the Twisted Ankle card?
        - How is a hero's movement worked out with a sprained ankle?
        - What does the FAQ say about Twisted Ankle?
        - whats the deal with the busted ankle card
        - the card where my guy hurts his foot, what does it do
    before-track-star:
      says: >-
        Twisted Ankle's penalty comes off Billy's movement roll first, and his Track Star bonus is then added to what is
        left, so both apply.
      yes-to:
        - Does Billy still get Track Star with a Twisted Ankle?
        - Is Twisted Ankle applied before Track Star?
        - Does Twisted Ankle affect Billy?
        - billy busted his ankle, does he still get his +1
        - ankle comes off first and then billy's bonus, right?
        - Is Track Star added after the Twisted Ankle penalty?
        - Do Billy's running bonus and the ankle penalty both count?
        - Twisted Ankle is on Billy and he rolls a 4. Do I subtract before adding his bonus?
      no-to:
        - Does Twisted Ankle cancel Track Star?
        - Do I add Billy's bonus before the ankle penalty?
        - Is Billy immune to Twisted Ankle?
        - does the ankle card shut off billy's speed thing
        - can billy just shrug off the ankle card since he's a runner
        - Does Billy lose his extra space of movement while his ankle is twisted?
        - Is Track Star applied before Twisted Ankle?
      open:
        - Which comes first, Twisted Ankle or Track Star?
        - How does Billy move with a twisted ankle?
        - billy with a bum ankle, plus first or minus first
        - how do i do the math for limping billy
        - In what order do Track Star and Twisted Ankle modify the roll?
        - The runner boy has the hurt foot card, I make first the minus or first the plus?
        - Billy has a Twisted Ankle. Which comes first, the penalty or his running bonus?
        - Billy has Twisted Ankle on him. Which comes first, the penalty or his Track Star bonus?
        - Billy has Twisted Ankle. Which is applied first, the penalty or his Track Star bonus?
      rests-on: [hero.track-star]
      case:
        set: [billy.at=a1, billy.twisted_ankle=true, ankle_penalty=2]
        query: movement billy 1
        answer: 2
    at-least-one:
      says: >-
        Twisted Ankle is assumed never to take a movement roll below 1, so the Hero can always move a space. Check your
        card, whose text the booklet does not print.
      sources: ["designer/Modified dice", "pack/Questions and Clarifications"]
      yes-to:
        - Can I always move at least one space with Twisted Ankle?
        - I rolled a 1 with a twisted ankle. Can I still move?
        - Is there a minimum move under Twisted Ankle?
        - Can a hero with Twisted Ankle always limp one square?
        - With the card of the twisted foot and a dice of 1, I can advance still one case?
      no-to:
        - Can Twisted Ankle reduce my move to zero?
        - Does Twisted Ankle stop a hero from moving at all?
        - Can my movement roll go negative with a sprained ankle?
        - bum ankle and rolled a 1, am i stuck
      open:
        - What is the least that I can move with Twisted Ankle?
        - What if the ankle penalty is bigger than my roll?
        - whats the minimum move with the ankle card
      rests-on: [designer.modified-dice]
      case:
        set: [hero.at=a1, hero.twisted_ankle=true, ankle_penalty=2]
        query: movement hero 1
        answer: 1
card.hunger-of-the-dead:
  rule: >-
    Hunger of the Dead can take the Zombie hand above four, but it is cut back to four as the next Zombie Turn starts,
    before the draw.
  source: pack/Questions and Clarifications
  points:
    overview:
      open:
        - How does Hunger of the Dead work?
        - What is the ruling on Hunger of the Dead?
        - What does Hunger of the Dead do to the zombie hand?
        - whats hunger of the dead do
        - Can someone explain Hunger of the Dead and the hand limit?
        - What does the FAQ say about Hunger of the Dead?
        - played hunger of the dead, how's that work with my hand
        - Hunger of the Dead took me over four cards. Do I get to keep the extras?
    over-the-limit:
      says: >-
        Hunger of the Dead may leave the Zombie player with more than four cards, and she may hold them all until her
        next turn starts.
      yes-to:
        - Can Hunger of the Dead give me more than four cards?
        - Can I hold the extra Hunger of the Dead cards through the hero turn?
        - Does Hunger of the Dead let the zombies exceed the hand limit for a while?
        - hunger of the dead put me on six cards, is that legal
        - can i sit on five cards while the humans go after hunger of the dead
        - May the zombie hand temporarily go past four through Hunger of the Dead?
        - Can the zombie player have five or more cards thanks to Hunger of the Dead?
        - With Hunger of the Dead I have now 6 cards in the hand, it is permitted?
      no-to:
        - Do I discard down to four straight after Hunger of the Dead?
        - Does Hunger of the Dead stop at the hand limit?
        - Must I use the extra Hunger of the Dead cards before my turn ends?
        - do i gotta bin the extras right away after hunger of the dead
        - does hunger of the dead cap out at four
        - Is an immediate discard needed when Hunger of the Dead overfills my hand?
        - Hunger of the Dead left me holding six cards. Do I have to discard down to four right away?
      open:
        - How long can I keep the extra cards from Hunger of the Dead?
        - What if Hunger of the Dead takes my hand over four?
      untested: >-
        The card's text is unprinted, so the logic cannot play it. It covers only the cut at the next Zombie Turn.
    cut-back:
      says: >-
        After Hunger of the Dead, the Zombie player must discard down to her normal hand as her next turn starts, before
        the draw. The limit is not raised for good.
      yes-to:
        - Do I have to discard down to four on the turn after Hunger of the Dead?
        - Does the Hunger of the Dead discard come before drawing?
        - Is the bigger hand from Hunger of the Dead only temporary?
        - next turn after hunger of the dead i'm back down to four, right?
        - Must I trim my hand as my next turn begins after Hunger of the Dead?
        - Does the normal hand limit come back after Hunger of the Dead?
        - After Hunger of the Dead, at my next turn I am obliged to return at four cards?
      no-to:
        - Does Hunger of the Dead raise my hand size permanently?
        - Can I draw first and then discard down after Hunger of the Dead?
        - I still have six cards from Hunger of the Dead as my turn starts. Can I keep them all?
        - do i get to keep the fat hand from hunger of the dead forever
        - can i peek at my new draw before binning the hunger of the dead extras
        - Do the surplus Hunger of the Dead cards carry over through later Zombie Turns?
      open:
        - When do I discard down after Hunger of the Dead?
        - How many cards do I keep on the turn after Hunger of the Dead?
        - when do i gotta ditch the spare hunger of the dead cards
        - Is the excess from Hunger of the Dead discarded before or after the draw step?
      rests-on: [zombie.draw]
      case:
        set: [hero.at=a1]
        query: zombie-hand 6
        answer: {discard: 2, draw: 0}
