sacrifice.timing:
  rule: A card with a Sacrifice cost can be played only at the start of the Zombie Turn, before any Zombie has moved.
  source: pack/Sacrifice
  says: {too-late: This is not the start of the Zombie Turn.}
  points:
    overview:
      open:
        - How do Sacrifice cards work?
        - What are the timing rules for Sacrifice?
        - What does Sacrifice mean on a Zombie card?
        - whats the deal with these sacrifice cards
        - got a zombie card that says sacrifice, how do i even play it
        - Could someone explain the new Sacrifice keyword from the hero pack?
        - How does the zombie player go about using a card marked Sacrifice?
        - sacrifice keyword, never seen it, what's it mean
        - What is the procedure for playing Sacrifice cards?
        - The new zombie cards where I must give some of my figures, how they are played?
    start-only:
      says: >-
        A card with a Sacrifice cost can be played only at the start of the Zombie Turn. Once any Zombie has moved, it
        must wait for the next Zombie Turn.
      sources: ["pack/Sacrifice", "base/'Start of the Turn'"]
      yes-to:
        - Do Sacrifice cards have to be played at the start of the zombie turn?
        - Must I sacrifice before I move any zombies?
        - I have moved one zombie already. Is it too late to play a Sacrifice card?
        - forgot my sacrifice card and moved the horde, am i stuck waiting till next round
        - sacrifice has to go before my zeds move, right?
        - Is the beginning of the Zombie Turn the only window for a Sacrifice?
        - Does moving a single zombie close the window for Sacrifice cards?
        - Do the cards with a price printed in grey have to be used at the very beginning of my turn?
        - I'd moved half my zombies and then wanted to play a card with a Sacrifice cost. It's too late, right?
      no-to:
        - Can I play a Sacrifice card after moving my zombies?
        - Can I move a zombie and then sacrifice it?
        - Can a card with a sacrifice cost be played at any time?
        - Can I sacrifice at the end of my turn, after spawning?
        - Can I sacrifice zombies halfway through moving them?
        - already shuffled a couple of zeds forward, can i still drop my sacrifice card
        - can i sac dudes whenever i feel like it
        - Can I attack with my zombies first and give them up for a Sacrifice afterwards?
        - My zombies have finished fighting. May I still use a card with a sacrifice cost?
        - sacrifice card after movement ok?
        - I have already advanced my zombies, I can still use the card with the price in gray?
        - Can the zombie player use a card with a grey cost at any moment he likes?
        - Can I play a Sacrifice card after I've moved my zombies?
      open:
        - When can I play a Sacrifice card?
        - Do I sacrifice before or after the zombies move?
        - at what point do i get to sac zombies
        - In which phase is a card with a sacrifice cost played?
        - When am I allowed to play the expansion's zombie cards that have a cost in grey?
        - In which moment the zombie player can use a card with a grey price?
        - the cards you pay for with your own zombies, when in the round can they be played
        - At what time do the new cards with grey lettering get played?
      rests-on: [cards.start-of-turn]
      case:
        set: [z1.at=a1, z2.at=a5, hero.at=l12, turn.side=zombies, turn.sun=9]
        after: [z1 move a2]
        check: zombies sacrifice z2 cost 1
        answer: false
    not-a-reaction:
      says: >-
        A card with a Sacrifice cost is never a reaction: it cannot be played in the Hero Turn or in a fight, only as
        the Zombie Turn starts.
      yes-to:
        - Do I have to wait for my own turn to play a Sacrifice card?
        - Are Sacrifice cards limited to the zombie turn?
        - Are the heroes safe from new Sacrifice cards during their own turn?
        - no sacrificing on the heroes' go, right?
        - Must I hold my Sacrifice card until the heroes have finished their turn?
      no-to:
        - Can I play a Sacrifice card during the hero turn?
        - Can I sacrifice a zombie in the middle of a fight?
        - A hero is about to shoot my zombie. Can I sacrifice it in response?
        - Can the zombie player pay a sacrifice cost during combat?
        - Can I sacrifice at the start of the heroes' turn?
        - sheriff's about to blast my zed, can i sac it first
        - can i spring a sacrifice card on them while the humans are moving
        - losing a brawl, can i chuck in a sacrifice card
        - Can a Sacrifice card be used as an interrupt when a hero searches?
        - Johnny has just charged my zombie. May I answer with a Sacrifice card?
        - The card with the grey price, I can use it while the heroes are playing?
        - they're about to reach the truck on their turn, can i pay some zombies and play my grey cost card now
        - can i play a sacrifice card mid fight
      open:
        - In whose turn are Sacrifice cards played?
      case:
        set: [z1.at=a1, hero.at=a3, turn.side=heroes, turn.sun=9]
        check: zombies sacrifice z1 cost 1
        answer: false
    after-drawing:
      says: >-
        The start of the Zombie Turn lasts until a Zombie moves. So a Sacrifice card may be played in the turn in which
        it is drawn, and before or after the roll to spawn.
      sources: ["pack/Sacrifice", "base/'Start of the Turn'"]
      yes-to:
        - Can I play a Sacrifice card on the turn I draw it?
        - Can I still sacrifice after drawing my zombie cards?
        - Can I sacrifice after the 2D6 spawn roll?
        - Can I sacrifice zombies before rolling to spawn, to make the roll easier?
        - Is it still early enough for a Sacrifice once the sun marker has moved?
        - just pulled a sacrifice card, can i slam it down right away
        - rolled for spawns but nobody's moved yet, still ok to sac
        - May I see my new cards before deciding whether to sacrifice?
        - I have just fished the card with the grey price, I can use it in this same turn?
      no-to:
        - Do I have to play a Sacrifice card before I draw?
        - Must I hold a newly drawn Sacrifice card until next turn?
        - Does the roll to spawn end my chance to sacrifice?
        - Is it too late for a Sacrifice once I have refilled my hand?
        - do i gotta sac before i draw up
      open:
        - Does a Sacrifice come before or after the spawn roll?
        - What counts as the start of the turn for a Sacrifice?
      rests-on: [cards.start-of-turn]
      case:
        set: [scenario=custom, z1.at=a1, z2.at=a5, hero.at=l12, turn.side=zombies, turn.sun=9]
        after: ["zombies muster 3,4"]
        check: zombies sacrifice z1 cost 1
        answer: true
    several:
      says: >-
        The booklet sets no limit on Sacrifice cards in one turn. Each must be played at the start of the Zombie Turn,
        and paid for separately.
      yes-to:
        - Can I play two Sacrifice cards in the same turn?
        - May the zombie player sacrifice more than once a round?
        - Do I pay separately for each Sacrifice card?
        - holding two sac cards, can i fire off both
        - May I play a second Sacrifice card straight after the first?
        - I have two cards that cost zombies, I can pay and use the both in one turn?
      no-to:
        - Am I limited to one Sacrifice card per turn?
        - Can one sacrificed zombie pay for two cards?
        - Is Sacrifice once per game?
        - Does one payment cover all the Sacrifice cards in my hand?
        - Is there a cap on how many Sacrifice cards I play each round?
        - can the same zeds cover both my sacrifice cards
      open:
        - How many Sacrifice cards can I play in a turn?
      rests-on: [sacrifice.cost]
      case:
        set: [z1.at=a1, z2.at=a5, z3.at=a7, hero.at=l12, turn.side=zombies, turn.sun=9]
        after: [zombies sacrifice z1 cost 1]
        check: zombies sacrifice z2 cost 1
        answer: true
sacrifice.cost:
  rule: The whole Sacrifice cost, printed in grey on the card, must be paid to play it.
  source: pack/Sacrifice
  says:
    wrong-price: "The cost is {0}, and this pays {1}."
    no-pool: "{0} is a Zombie Hero, which cannot go back to the pool."
  points:
    overview:
      open:
        - What is a Sacrifice cost?
        - How do I pay for a Sacrifice card?
        - What does the grey text on the new Zombie cards mean?
        - what am i actually paying when a card says sacrifice
        - there's a grey bit on my zombie card, what's that about
        - How is the price of a Sacrifice card paid?
        - What does the zombie player give up to use a Sacrifice card?
        - how does paying for a sac work
        - What signifies the gray writing on the new cards of the zombies?
        - >-
          We just opened Hero Pack One and a couple of the zombie cards have a grey cost printed on them. What does
          Sacrifice mean?
    in-full:
      says: >-
        A Sacrifice cost must be paid in full. A Zombie player who cannot pay all of it, or would rather not, cannot
        play the card.
      yes-to:
        - Do I have to pay the whole sacrifice cost?
        - Is the cost mandatory if I want to play a Sacrifice card?
        - Do I need enough zombies to cover the cost before I play a Sacrifice card?
        - no bodies to sac means no card, right?
        - Do I really have to give up every zombie that the Sacrifice card demands?
      no-to:
        - Can I pay only part of a sacrifice cost?
        - Can I play a Sacrifice card for free?
        - The card asks for two zombies and I have just one. Can I still play it?
        - Can I sacrifice fewer zombies for a weaker effect?
        - Can I play the card now and pay the sacrifice later?
        - card wants 3 zeds and i only got 2, can i play it anyway
        - can i skip the sacrifice bit and just get the effect
        - Is the sacrifice cost optional?
        - Can I play a Sacrifice card without removing the zombies it asks for?
        - The grey text demands three zombies and I have only two on the board, I can play it the same?
        - >-
          The card wants more zombies sacrificed than I have on the board. Can I pay what I've got and play it anyway?
      open:
        - What happens if I can't afford the sacrifice cost?
        - short on zeds for the sacrifice, what now
      case:
        set: [z1.at=a1, hero.at=l12, turn.side=zombies, turn.sun=9]
        check: zombies sacrifice z1 cost 2
        answer: false
    on-the-card:
      says: >-
        Each Sacrifice card has its own cost, printed on it in grey. The booklet lists none of the costs, so read the
        card.
      yes-to:
        - Is the sacrifice cost printed on the card?
        - Is the grey text the price of a Sacrifice card?
        - Do I have to read the card to know how many zombies to sacrifice?
        - is that grey writing what i have to pay
      no-to:
        - Does the booklet list the sacrifice costs?
        - Does the rulebook set one fixed price for all Sacrifice cards?
      open:
        - How many zombies do I have to sacrifice?
        - Where do I find the sacrifice cost?
        - How much does a Sacrifice card cost?
        - how many guys do i gotta sac for this thing
        - Where is the price of a Sacrifice written?
        - What number of zombies does a Sacrifice require?
        - How much zombies I must give for play the card with the grey price?
      case:
        set: [z1.at=a1, hero.at=l12, turn.side=zombies, turn.sun=9]
        check: zombies sacrifice z1
        answer: null
    from-the-board:
      says: >-
        Zombies that pay a Sacrifice cost come off the board, not out of the pool. The booklet does not limit which
        ones, so the Zombie player picks any, unless the card says otherwise.
      yes-to:
        - Do sacrificed zombies have to come from the board?
        - Can I sacrifice a zombie from anywhere on the map?
        - Can I sacrifice a zombie that is in a space with a hero?
        - Can I pick stragglers far from the action as my sacrifice?
        - can i sac the useless ones stuck in the far corner
        - Does the zombie player decide which figures are given up for a Sacrifice?
      no-to:
        - Can I sacrifice zombies from my pool?
        - Do the heroes choose which zombies are sacrificed?
        - Do sacrificed zombies have to stand on a spawning pit?
        - Must the zombies I sacrifice all be in the same square?
        - can i pay the sac with spare minis that aren't on the map yet
        - Do the sacrificed zombies need to be near a hero?
        - For pay the grey price, I can use the figurines that are still in my reserve?
      open:
        - Who chooses which zombies get sacrificed?
        - Which zombies can I sacrifice?
        - who picks which zeds get sacced, me or the humans
      case:
        set: [z1.at=a1, z2.at=l12, hero.at=l12, turn.side=zombies, turn.sun=9]
        check: zombies sacrifice z1 z2 cost 2
        answer: true
    zombie-hero:
      says: >-
        A Zombie Hero is taken not to be able to pay a Sacrifice cost, since sacrificed Zombies go back to the pool and
        it never can. The booklet does not say, and some would allow it.
      open:
        - Can I sacrifice a Zombie Hero?
        - Can a Hero-Zombie pay a sacrifice cost?
        - Does a zombified hero count as a zombie for Sacrifice?
        - What happens to a Zombie Hero that is sacrificed?
        - My only zombie left is a turned hero. Can I use it for a Sacrifice card?
        - Are Zombie Heroes valid sacrifices?
        - Is a Zombie Hero worth more than one zombie when sacrificed?
        - Do sacrifices have to be regular zombies?
        - can i sac zombie johnny
        - undead sheriff as sacrifice fodder, legal?
        - May a dead hero who has risen be given up to pay for a card?
        - Sally turned last round. Can she be one of the zombies I sacrifice?
        - does a hero zombie work for the sac cost or just the normal guys
        - can i feed the undead teacher to a card that costs zombies
        - Can I give up a zombie hero to pay a sacrifice?
      rests-on: [zombie-hero.powers]
      disputes: [sacrifice-zombie-hero]
      case:
        set: [z1.kind=zombie-hero, z1.at=a1, hero.at=l12, turn.side=zombies, turn.sun=9]
        check: zombies sacrifice z1 cost 1
        answer: false
    cancelled:
      says: >-
        A Sacrifice card is a Zombie card, so whatever cancels any Zombie card cancels it too. The booklet does not say
        whether the cost is then given back.
      sources: ["base/Canceling Cards and Fights; FAQ", "pack/Sacrifice"]
      yes-to:
        - Can the heroes cancel a Sacrifice card?
        - Does Principal Gomez work against a card with a sacrifice cost?
        - Can Father Joseph try to cancel a Sacrifice card?
        - can the priest shut down a sacrifice card
      no-to:
        - Are Sacrifice cards immune to cancelling?
        - Does paying the sacrifice cost protect the card from being cancelled?
        - Is a Sacrifice card impossible to counter?
      open:
        - Do I get my zombies back if my Sacrifice card is cancelled?
        - What happens to the cost when a Sacrifice card is cancelled?
        - Is a sacrifice refunded if the heroes counter the card?
        - they nixed my sacrifice card, do i get my dudes back
        - I paid two zombies and the heroes annulled my card, they are reimbursed?
      rests-on: [cards.cancel]
      untested: The text of the Sacrifice cards is in no source, so the logic has only their payment.
sacrifice.not-killed:
  rule: Sacrificed Zombies go back to the pool, and do not count as killed.
  source: pack/Sacrifice
  says: {returned: "{0} is sacrificed, and is not counted as killed."}
  points:
    overview:
      open:
        - What happens to sacrificed zombies?
        - What becomes of a zombie that pays for a Sacrifice card?
        - How are sacrificed zombies treated?
        - so what happens to the zeds i sac
        - What is done with a miniature after it has been sacrificed?
        - sacced a zombie, what now
        - How do the rules treat a zombie given up for a card?
        - The zombies that I gave for pay a card, what they become?
    no-kill:
      says: >-
        A sacrificed Zombie is not killed, so it adds nothing to the Heroes' total in Die Zombies, Die! or any other
        scenario.
      yes-to:
        - Can I sacrifice zombies without giving the heroes kills?
        - Does the kill track stay put when a zombie is sacrificed?
        - Is sacrificing a zombie different from killing it?
        - sacrifices aren't kills, right?
        - Are sacrificed zombies left out of the heroes' tally?
        - My friend paid for a card with two zombies and says that they are not kills for us. Is he right?
      no-to:
        - Do sacrificed zombies count as killed?
        - Do sacrifices count towards the 15 kills in Die Zombies, Die?
        - Do the heroes score for zombies that I sacrifice?
        - The heroes are on 14 kills and I sacrifice a zombie. Do they win?
        - Is a sacrifice a kill?
        - he sacced two zeds, do we get to tick up our kill count
        - do sacced zombies go on the body count
        - am i handing the humans free points by sacrificing
        - Do the heroes get credit for zombies removed to pay for a card?
        - We are playing Die Zombies, Die and I sacrificed three. Does the kill marker advance?
        - Is a sacrificed zombie considered destroyed for the scenario objective?
        - sacrifice = dead zombie for scoring?
        - My brother took three of his own zombies off to pay for a card. Do we get to count them as our kills?
        - >-
          The zombie player removed some of his figures as the price of a card, and I think they go on our score. Am I
          right?
        - he binned his own walkers to play something, do we get the credit for them
        - The zombies that he removes himself for pay, they count like killed by us?
        - Zombies given as payment for card go to our count of killed?
        - Do zombies I give up to pay a Sacrifice cost count as kills for the heroes?
        - >-
          I removed two of my own zombies to pay for a card in Die Zombies Die. The heroes say those count toward their
          15. Do they?
        - Do zombies I sacrifice to pay for a card count as kills for the heroes?
        - >-
          One of the newer zombie cards makes me remove my own zombies to pay for it. Do the humans get to count those
          as kills?
      open:
        - How many kills do the heroes get for a sacrifice?
        - Is a sacrificed zombie killed or merely removed?
        - She gave up her own zombies for a card. I say we score them and she says we don't. Who is right?
        - mate paid a card with his own zeds, we reckon that's kills for us, he reckons not, settle it
      case:
        set: [scenario=die-zombies-die, z1.at=a1, hero.at=l12]
        query: sacrifice-kills 2
        answer: 0
    back-to-the-pool:
      says: >-
        A sacrificed Zombie goes straight back to the Zombie Pool, and may be spawned again like any other, even at the
        end of that same turn.
      sources: ["pack/Sacrifice", "base/Place Newly Spawned Zombies"]
      yes-to:
        - Do sacrificed zombies go back to the pool?
        - Can a sacrificed zombie respawn in the same turn?
        - Can I reuse the figures that I sacrificed?
        - Does a sacrifice return the miniature to the supply?
        - sacced two zeds, can they pop back out of a pit this turn
        - do i get to spawn my sacced dudes again later
        - Does a sacrificed figure rejoin my reserve?
        - Are zombies paid for a Sacrifice available for the next spawn?
        - The zombies given for pay a card, they return in my reserve?
      no-to:
        - Are sacrificed zombies removed from the game?
        - Does sacrificing permanently shrink my zombie pool?
        - Must a sacrificed zombie sit out a turn before it spawns again?
        - are the guys i sac gone for good
        - Do I lose a sacrificed zombie for the rest of the game?
      open:
        - Where do sacrificed zombies go?
        - When can a sacrificed zombie come back?
        - sacced minis go in the box or back in my pile
        - Where do I put the miniature after sacrificing it?
        - After I sacrifice a zombie, where does it go?
        - where do my walkers end up once i've sacrificed them
        - i sacrificed two, where do the figures go afterwards
        - Where goes the zombie after that I have sacrificed him?
        - paid for a card with three zeds, which pile do they go to
        - Do sacrificed zombies go back to my pool or out of the game?
      rests-on: [spawn.pool]
      case:
        set:
          [scenario=hunt-for-survivors, rules.pool=2, board.pits=a12, z1.at=a1, z2.at=a5, hero.at=l12,
           turn.side=zombies, turn.sun=9]
        after: [zombies sacrifice z1 cost 1]
        query: spawn 6
        answer: 1
special.number-tokens:
  rule: >-
    Tokens 1 to 6 are shuffled and laid face down in six random buildings, one in each. A token belongs to its whole
    building, and nothing can modify its number.
  source: pack/Number Tokens
  says:
    not-used: Number Tokens are switched off in this game.
    not-offered: "Token {1} is not among those left."
    shielded: "The {0} holds a hidden token."
    not-now: No token is waiting to be placed.
    one-each: "The {0} has a token already."
    hidden: "A Number Token is hidden in the {0}."
  points:
    overview:
      open:
        - How do Number Tokens work?
        - What are the numbered counters for?
        - How do I set up the Number Tokens?
        - What does Number Tokens (1-6) mean on the scenario card?
        - what are these little 1 to 6 chits for
        - whats the deal with the numbered thingies
        - how do the number chits get set up
        - Can someone explain the Number Tokens special rule?
        - What do we do with the counters numbered one to six?
        - The scenario lists Number Tokens in red. What does that involve?
        - number tokens, quick rundown pls
        - The small rounds of carton with 1 to 6, they serve to what?
        - there's six little discs with numerals in the box, what's their job
        - How do we set up the numbered tokens for Hunt for Survivors?
    how-many:
      says: >-
        Number Tokens uses six tokens, numbered 1 to 6, and each goes in a different building. If a building comes up
        twice in the set-up, roll again.
      sources: ["pack/Number Tokens", "base/Rolling a Random Building"]
      yes-to:
        - Do all six number tokens go in different buildings?
        - Do I reroll if the building already has a number token?
        - Is there a limit of one token per building?
        - Are all of the tokens 1 to 6 used?
        - one chit per building max, right?
        - gym already has a chit and came up again, roll again?
        - Do we need six separate buildings for the numbered counters?
      no-to:
        - Can two number tokens be in the same building?
        - Does a big building get more than one numbered chit?
        - I rolled the same building twice in setup. Do I stack the tokens there?
        - rolled the diner twice, do two chits go in there
        - can we double up number tokens in the school
        - Does every building on the board receive a number token?
        - May several face-down numbers share one building?
        - The dices gave two times the same house, we put there two of the little digits?
        - rolled the same building twice for the number tokens, can it have 2
      open:
        - How many number tokens are placed?
        - How many number tokens can one building hold?
        - What if I roll the same building twice when placing tokens?
        - how many of the numbered chits do we put out
        - How many buildings get a numbered counter at setup?
        - What is the most number tokens allowed in a single building?
        - how many of the little discs with digits go in each house
      rests-on: [town.random-building]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, board.buildings.gym.at=k1-l2, turn.step=setup]
        check: referee hide bank
        answer: false
    random-buildings:
      says: >-
        Number Tokens go in six Random Buildings, rolled for in the set-up. A side picks a building only when the roll
        gives Hero's Choice or Zombie's Choice.
      sources: ["pack/Number Tokens", "base/Rolling a Random Building"]
      yes-to:
        - Are the number tokens placed in random buildings?
        - Do I roll for the buildings that get the number tokens?
        - On a Hero's Choice roll, do the heroes pick the building for the token?
        - do we dice for where the numbers go
        - Is the Random Building chart used to place the numbered counters?
        - When the game begins, do the six bits with numerals get distributed by dice?
      no-to:
        - Does the zombie player get to hide the number tokens wherever he likes?
        - Can we put all the tokens in the buildings nearest the truck by choice?
        - Do the number tokens go in the same fixed buildings every game?
        - do we just plonk the number chits wherever we want
        - Do the heroes simply select the six buildings for the number tokens?
        - It is the zombie player who chooses the houses for hide the six little digits?
      open:
        - Where do the number tokens go?
        - Who decides which buildings get a number token?
        - How do we pick the buildings for the numbered counters?
        - how do we work out which buildings get the chits
        - Who decides the locations of the number tokens at setup?
        - How are the six small counters with digits spread around at the start of the game?
        - At the beginning, how we divide the six pieces with numbers in the town?
        - setting up, how do we deal the little numbered discs out over the map
        - In which houses do we distribute the chits with digits before playing?
      rests-on: [town.random-building]
      untested: The logic takes the buildings as given. The players, or the setup command, roll for them.
    face-down:
      says: >-
        Number Tokens are shuffled and laid face down unseen. Nobody, not even the Zombie player, may look at one until
        a Hero reveals it.
      yes-to:
        - Are the number tokens placed face down?
        - Are the token numbers hidden from the zombie player too?
        - Do we shuffle the number tokens before placing them?
        - Are the numbered counters secret from both sides until revealed?
      no-to:
        - Can the zombie player look at the number tokens?
        - Can a hero peek at a token before deciding to flip it?
        - Do the number tokens start face up?
        - Does the zombie player know which number is in which building?
        - can i sneak a peek under the chit
        - does the zed player get to know where the numbers are
        - The player of the zombies has the right to see the digits when he poses them?
        - Is the zombie player allowed to peek at the numbers when putting the survivor tokens out?
      open:
        - Who knows the numbers on the face-down tokens?
        - Are number tokens placed face up or face down?
        - chits go number side up or down
        - do the little discs get put down with the digit showing or hidden
      untested: The logic keeps no number for a hidden token, so there is nothing to look at.
    whole-building:
      says: >-
        A Number Token belongs to its whole building and not to a space, so a Hero may reveal it from any space inside,
        wherever the counter lies.
      yes-to:
        - Can I reveal a token from any space in the building?
        - Does a number token apply to the whole building?
        - Can I flip the token from just inside the door?
        - The token is lying in the other room. Can I still turn it over?
        - i'm in the building but not on the chit, can i flip it from here
        - any square inside is fine for the token, right?
        - Does the numbered counter cover every space of its building?
        - Is being anywhere in the building enough to flip its number token?
        - It is sufficient to be somewhere in the house for look at the token?
      no-to:
        - Do I have to stand on the token's square to flip it?
        - Does it matter which space of the building the number token is put on?
        - Must I be adjacent to the numbered counter inside the building?
        - chit's in the back corner of the gym, do i need to walk over to it
        - Is a number token tied to one particular square?
        - Must my hero reach the exact spot where the counter lies?
        - Does my hero have to be on the very space where the Number Token lies?
        - do i need to be standing on the same square as the numbered counter
        - I must be exactly on the case of the token for return it?
        - Must my figure stand on the same field as the number chip?
        - >-
          The token is lying in the back corner of the school and I'm just inside the front door. Do I have to walk to
          its exact square to flip it?
      open:
        - Which space of the building does the number token go on?
        - Where in the building do I need to be to reveal its token?
        - which square do i stick the chit on
        - To flip it, do I stand on the token's own space or just anywhere inside the building?
        - same square as the chit or any square of the building
        - Must I be on top of the numbered disc, or will any room of the house do?
      rests-on: [token.reveal]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, hero.at=a3, turn.side=heroes, turn.sun=9]
        check: hero reveal
        answer: true
    no-modifiers:
      says: >-
        No card, ability or other modifier can change the number on a Number Token.
      yes-to:
        - Is the number on a token fixed?
        - Does a token always count as its printed number?
        - Are number tokens immune to modifiers?
        - nothing changes the number on the chit, right?
        - Does the token's value stay the same whatever cards are played?
      no-to:
        - Can a card modify the number on a token?
        - Can I add 1 to a number token with an ability?
        - Can the zombie player lower a token's value?
        - Can Farmer Sty turn a 3 token into a 4?
        - can i bump the chit's number up with a card
        - any way to fudge the number printed on the token
        - Do bonuses or penalties apply to a Number Token's value?
        - Can an event raise or reduce the figure shown on a numbered counter?
        - With a card I can augment the digit that is written on the token?
        - Can I use a plus one card to change the number on a token?
      open:
        - What can change the value of a Number Token?
      untested: No move in the logic alters a token's number, so there is none to refuse.
    scenario-decides:
      says: >-
        Number Tokens are used only in a scenario that lists them, such as Hunt for Survivors, and that scenario says
        what each number does.
      sources: ["pack/Number Tokens; Scenario Card"]
      yes-to:
        - Does the scenario decide what a number token does?
        - Are number tokens only for scenarios that call for them?
        - Does Hunt for Survivors use the number tokens?
        - Can the numbered counters stay in the box unless the scenario mentions them?
      no-to:
        - Do we use number tokens in every game?
        - Do number tokens have an effect of their own outside a scenario?
        - Does adding Hero Pack One put number tokens into Die Zombies, Die?
        - do we need the number chits for the normal scenarios
        - The little digits, we must put them also in the scenarios of the base box?
      open:
        - Which scenarios use Number Tokens?
        - When do we play with the numbered counters?
        - which missions actually use the number chits
      rests-on: [hunt.setup]
      case:
        set:
          [scenario=die-zombies-die, board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2,
           board.buildings.bank.token=hidden, hero.at=a1, turn.side=heroes, turn.sun=9]
        check: hero reveal
        answer: false
    taken-over:
      says: >-
        By the booklet, a building with a Number Token can be Taken Over like any other, and the token stays in it. One
        Russian text bars that, so agree on it before the game.
      open:
        - Can a building with a number token be Taken Over?
        - Does a number token protect its building from Taken Over?
        - What happens to the token when its building is Taken Over?
        - Do I reroll Taken Over if the building has a hidden token?
        - Can My God, They've Taken the... land on a building with an unrevealed token?
        - Is the number token moved outside when zombies overrun the building?
        - Can the zombies lock us out of a token by taking over its building?
        - Are token buildings immune to being taken over?
        - zeds took over the barn and there's a chit in it, is that even allowed
        - Does a face-down counter stop the zombies from taking over that building?
        - taken over rolled on a building with a number in it, reroll or not
        - The zombies can conquer a house where there is still a hidden digit?
      rests-on: [card.taken-over]
      disputes: [token-taken-over]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, hero.at=l12, turn.side=zombies, turn.sun=9]
        check: zombies play taken-over bank
        answer: true
    zombies-ignore:
      says: >-
        Only a Hero can reveal a Number Token, and no rule moves or destroys a face-down one. Zombies may enter its
        building freely, and do nothing to it.
      yes-to:
        - Can zombies enter a building with a number token?
        - Does a face-down token stay put when zombies walk over it?
        - Are heroes the only ones who can flip number tokens?
        - can zeds just wander into a building with a chit
      no-to:
        - Can zombies reveal number tokens?
        - Can a zombie destroy a number token?
        - Can a Zombie Hero flip a token?
        - Can a hero carry an unrevealed number token out of the building?
        - Can zombies eat the survivor under a face-down token?
        - can my zeds go munch the face down chit
        - Can the zombie player turn over a numbered counter by moving onto it?
        - zeds got to the church before us and they're sat on the face down disc, do they eat whoever's under it
      open:
        - What happens when a zombie reaches a number token?
      rests-on: [token.reveal]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, z1.at=c2, z2.at=l1, hero.at=l12, turn.side=zombies, turn.sun=9]
        after: [z1 move b2]
        query: value board.buildings.bank.token
        answer: hidden
token.reveal:
  rule: >-
    A Hero on any space of a building may turn over its Number Token. That takes her whole Move Action, so she cannot
    move or Search in the same go. Zombies there do not prevent it.
  source: pack/Number Tokens
  says:
    outdoors: "{0} is not in a building."
    no-token: "The {0} has no hidden token."
    moved-already: "{0} has had this turn's Move Action."
    reveals: "{0} reveals token {1} in the {2}."
  points:
    overview:
      open:
        - How do I reveal a Number Token?
        - What does it take to flip a numbered counter?
        - What are the rules for turning over a token?
        - how do i flip one of these chits
        - ok i'm at the numbered thing, how do i check it
        - What does a hero have to do to uncover a face-down number?
        - How do we look under the numbered counters?
        - whats the process for turning a number token face up
        - Can someone explain how revealing tokens works?
        - How I do for return the token that is in the house?
        - i'm in the church with the face down disc, how do i see who's hiding here
    takes-the-move:
      says: >-
        Revealing a Number Token takes the Hero's whole Move Action, so she cannot move in that go, before or after it.
      sources: ["pack/Number Tokens", "base/Move Action"]
      yes-to:
        - Does revealing a token use my move action?
        - Do I give up my movement to flip a number token?
        - Do I have to stay where I am on the turn I reveal a token?
        - flipping eats my whole move, yeah?
        - so i can't move on the turn i flip, right?
        - Is uncovering a numbered counter done instead of moving?
        - Must a hero stand still to check a number token?
        - For look under the little digit I must renounce to my movement?
      no-to:
        - Is flipping a number token a free action?
        - Can I reveal a token and then move?
        - Can I move and flip a token in the same turn?
        - Can I turn over the counter and run out of the building?
        - Can one hero reveal two tokens in one turn?
        - can i flip the chit and leg it
        - is peeking under the chit a freebie
        - flipped the number, do i still get to walk
        - Can I turn a token face up without spending my movement?
        - Sally begins in the bank and reveals its token. May she then head for the door?
        - I return the token and after I can still walk?
        - sun's on 2, can jade turn the last counter and then sprint for the truck in the same go
        - May I uncover the number chip and in the same round also run?
      open:
        - What action does it take to reveal a number token?
        - What does flipping a token cost?
        - What do I give up in order to turn over a token?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: [hero reveal 2 rolled 5]
        check: hero move a2 rolled 1
        answer: false
    not-on-arrival:
      says: >-
        Walking into a building does not reveal its Number Token. The Hero must begin her go inside, so one who has just
        moved in waits until her next go.
      yes-to:
        - Do I have to start my turn in the building to flip its token?
        - Must I wait a turn after entering before I reveal the token?
        - Does it take one turn to get in and another to turn over the token?
        - walked in this turn so i gotta wait till next go to flip, right?
        - Do I need to be in the building already when my turn begins to reveal the number?
        - I stepped inside last round. Can I reveal the token now?
        - I am just arrived in the house, I must attend the next turn for look the token?
      no-to:
        - Can I reveal a token on the turn I enter the building?
        - Is a number token flipped automatically when a hero walks in?
        - I got inside with two movement points left. Can I spend them to flip the token?
        - Does landing on the token's square reveal it?
        - Can I flip a token as I run through the building?
        - just ran into the diner, can i flip the chit now
        - does the chit flip by itself when i barge in
        - billy legs it into the gym with moves to spare, flip straight away?
        - can i dash in and check the number in one go
        - Is entering the building enough to uncover its counter?
        - Jenny ends her move inside the barn. Does she turn the token over immediately?
        - I enter in the house and I return the token in the same turn, it is possible?
        - last chit's in the diner, stacy's two squares out and rolled a 6, can she get in and flip it this go
        - Hero came into building in this move. Can he at once open token?
        - In Hunt for Survivors, can I walk into a building and flip its number token in the same turn?
        - can i run in and flip the token same turn
        - In Hunt for Survivors, can I run into a building and flip its number token on the same turn?
        - >-
          We're playing the mission with the face down numbers in the buildings. Can I run in and flip one the same
          turn?
      open:
        - How soon after entering a building can I reveal its token?
        - Is the token revealed on entering or on the following turn?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, hero.at=c2, z1.at=b2, turn.side=heroes, turn.sun=9]
        after: [hero move b2 rolled 3]
        check: hero reveal
        answer: false
    not-with-a-search:
      says: >-
        A Hero either Searches or reveals a Number Token in a go, never both. The reveal itself draws no Hero card, and
        a Search turns over no token.
      yes-to:
        - Do I have to choose between searching and flipping the token?
        - Does revealing a token replace my search?
        - Are searching and revealing a token separate actions?
        - it's search or flip, not both, right?
        - Do I forgo my card draw if I reveal the token?
      no-to:
        - Can I search and reveal a token in the same turn?
        - Do I also draw a hero card when I flip a number token?
        - Does searching a building reveal its number token?
        - Can I use the building's Pick Up and flip its token in one go?
        - can i loot the place and flip the chit same go
        - flipped the chit, do i get a card too
        - already searched this turn, can i still check the number
        - Does turning over the counter come with a free search?
        - Becky searches the hospital. Does that also turn its token face up?
        - In one same turn I can inspect the house for a card and also return the digit?
        - can i check for people and check for weapons in the one go
        - Do I get a search card as well when I turn over a number token?
      open:
        - How many cards do I draw for turning over a token?
        - Do I get both the search and the token, or only one?
      rests-on: [hero.search]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: [hero search found crowbar]
        check: hero reveal
        answer: false
    optional:
      says: >-
        Revealing a Number Token is optional. A Hero in its building may move or Search as usual instead, and the
        building can be Searched both before and after the token is turned over.
      yes-to:
        - Can I search a building that still has a face-down token?
        - Can I leave the number token for later?
        - Can a building still be searched after its token has been revealed?
        - Can one hero flip the token while another searches the same building?
        - can i ignore the chit and just loot
        - May I walk out again and leave the counter face down?
        - scared of getting an undead hero, can i leave the disc alone and just rummage this go
      no-to:
        - Am I forced to flip the token when I start my turn in its building?
        - Must the token be revealed before anyone can search there?
        - Does a number token block searching?
        - Do I have to reveal the token before I leave the building?
        - do i gotta flip the chit just cos i'm in there
        - Is revealing compulsory for a hero inside the building?
        - I am in the house with the hidden digit, I am obliged to return it now?
      open:
        - What are my options in a building with a hidden token?
      rests-on: [hero.search]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, hero.at=a1, turn.side=heroes, turn.sun=9]
        check: hero search
        answer: true
    with-zombies:
      says: >-
        A Hero may reveal a Number Token with Zombies in the building, or even on her own space. She still fights those
        on her space at the end of her go.
      sources: ["pack/Number Tokens", "base/Who has to Fight?"]
      yes-to:
        - Can I reveal a token with a zombie in my space?
        - Can I flip a number token while zombies are in the building?
        - Two zombies are on me in the diner. Can I still turn over its token?
        - Do I still fight the zombie on my square after flipping a token?
        - got a zed in my face, can i still flip the chit
        - flipped the chit with a walker on me, still gotta fight it?
        - May a hero uncover the counter while sharing her square with a zombie?
        - Can I check the token without dealing with the zombies inside first?
        - There is a zombie on my case, I can anyway return the token?
        - There are two zombies in the church with me. Can I still reveal the number token there?
      no-to:
        - Do I have to clear the building of zombies before revealing the token?
        - Does a zombie standing on the token stop me from flipping it?
        - Does revealing a token get me out of fighting?
        - place is crawling with zeds, do i need to kill em before i check the number
        - do zombies in the room block the flip
        - Does the building need to be empty of zombies for a reveal?
        - Does an adjacent zombie prevent me from turning over the number?
        - last disc's in a barn with four walkers, do they have to be dead before i look under it
      open:
        - What happens if I reveal a token while a zombie shares my space?
      rests-on: [fight.hero-turn]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        check: hero reveal
        answer: true
    from-inside:
      says: >-
        A Hero must be on a space of the building to reveal its Number Token. She cannot do it from outside, even at the
        door or through a window.
      yes-to:
        - Do I have to be inside the building to flip its token?
        - Must a hero go indoors to reveal a number token?
        - I'm on the street by the door. Do I need to step in to turn over the token?
        - do i actually need to go in to check the number
      no-to:
        - Can I reveal a token from outside the building?
        - Can I flip a number token through a window?
        - Is being adjacent to the building enough to reveal its token?
        - Can I reveal the token of the building next door?
        - Is line of sight enough to flip a token?
        - can i flip the chit from the doorstep outside
        - Can a hero in the street uncover a counter that she can see?
        - standing by the wall outside, close enough to flip?
        - I am in front of the door outside, I can already look the token?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, hero.at=c2, turn.side=heroes, turn.sun=9]
        check: hero reveal
        answer: false
    rest-of-the-go:
      says: >-
        Revealing a Number Token uses only the Move Action. The Hero may still exchange Items and make a ranged attack
        afterwards, in the same go.
      sources: ["pack/Number Tokens", "base/The Hero Turn"]
      yes-to:
        - Can I shoot after revealing a token?
        - Can I trade items on the turn I flip a number token?
        - Do I get the rest of my turn after turning over a token?
        - I flipped a token and a Zombie Hero appeared. Can I fire my revolver at it?
        - flipped the chit, can i still blast something
        - May I hand a weapon to a friend after uncovering the counter?
        - Can I reveal the token and fire my shotgun in one turn?
        - After that I have returned the token, I have still the right to shoot?
      no-to:
        - Does revealing a token end my turn?
        - Do I lose my ranged attack if I flip a token?
        - Does flipping a token stop me from exchanging?
        - is my go over once i flip the number
      open:
        - What else can I do in the turn that I reveal a token?
      rests-on: [turn.steps]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, hero.at=a1, hero.items=revolver, z1.at=a3, turn.side=heroes, turn.sun=9]
        after: [hero reveal 2 rolled 5]
        check: hero shoot z1 revolver
        answer: true
    after-rolling:
      says: >-
        A Hero may roll for movement before choosing to Search, and a reveal is taken to work the same way: she may see
        the die, stay put and turn over the Number Token.
      sources: ["base/Move Action", "pack/Number Tokens"]
      yes-to:
        - Can I roll for movement and then decide to reveal the token instead?
        - I rolled a 1 to move. Can I flip the token instead?
        - May I see my move die before choosing to turn over a token?
        - Is flipping the token still an option after a bad movement roll?
        - rolled garbage for move, can i just flip the chit
        - My dice of movement is bad, I can change idea and return the token?
      no-to:
        - Does rolling the movement die stop me from revealing a token?
        - Must I declare a reveal before I roll to move?
        - Do I have to roll for movement before flipping a token?
        - Am I committed to moving once I have rolled, even with a token in my building?
        - already rolled my move die, too late to flip?
      open:
        - Do I choose to reveal a token before or after my movement roll?
      rests-on: [move.roll]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, hero.at=a1, turn.side=heroes, turn.sun=9]
        after: [hero roll 1]
        check: hero reveal
        answer: true
    taken-over:
      says: >-
        A Hero who is already inside a Taken Over building is taken to be able to reveal its Number Token, as that is
        not a Search. The booklet does not say, and by another reading only Stacy may.
      open:
        - Can I reveal a token in a Taken Over building?
        - Does revealing a token count as a search?
        - I was inside when the building got Taken Over. Can I still flip its number token?
        - Does Taken Over stop a hero from turning over the token?
        - Who can reveal a token in an overrun building?
        - Is Stacy the only one who can flip a token in a Taken Over building?
        - Can a hero who can't search still reveal a number token?
        - Is flipping a token a kind of searching?
        - stuck inside when the zeds took over, can i still flip the chit
        - Does a ban on searching also stop me from revealing a token?
        - is flipping a chit technically a search
        - jade was already in the church when the horde seized it, may she still turn the disc over
      rests-on: [card.taken-over]
      disputes: [reveal-taken-over]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, board.buildings.bank.taken_over=true, hero.at=a1, turn.side=heroes,
           turn.sun=9]
        check: hero reveal
        answer: true
    in-the-dark:
      says: >-
        As the card is reported, Lights Out affects only movement, so a Hero may reveal a Number Token in a dark
        building as usual, with no light.
      sources: ["pack/Number Tokens", "deck/Lights Out"]
      yes-to:
        - Can I reveal a token in a building with Lights Out?
        - Can I flip a number token in the dark?
        - The power is cut in the school. Can I still turn over its token?
        - Does revealing work normally under Lights Out?
        - lights are out in here, can i still flip the chit
        - The house has no electricity, I can anyway look under the token?
      no-to:
        - Does Lights Out prevent revealing a number token?
        - Do I need a torch to flip a token in a dark building?
        - Must we cancel Lights Out before turning over the token?
        - Does darkness stop a hero from checking the numbered counter?
        - need a flashlight to flip the number?
      open:
        - How does Lights Out affect number tokens?
      rests-on: [card.lights-out]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, board.buildings.bank.lights_out=true, hero.at=a1, turn.side=heroes,
           turn.sun=9]
        check: hero reveal
        answer: true
special.starting-cards:
  rule: >-
    Every Hero gets one extra Hero card from the top of the deck on entering play, even later in the game. Resourceful
    applies. A Scenario item is shuffled back and redrawn.
  source: pack/Hero Starting Cards
  says: {draws: "{0} draws {1:starting card/starting cards}."}
  points:
    overview:
      open:
        - How does Hero Starting Cards work?
        - What does Hero Starting Cards (1) mean on the scenario card?
        - What is the starting cards special rule?
        - scenario says hero starting cards (1), what's that mean
        - whats the deal with the freebie card at the start
        - Can someone explain the Hero Starting Cards keyword?
        - How do we deal out the starting cards?
        - what's the 1 in brackets after starting cards
        - What do the heroes receive under the starting cards rule?
        - how do starting cards go in this pack
        - The card gratis that the heroes receive at the beginning, how it functions?
    one-each:
      says: >-
        With Hero Starting Cards (1), each Hero gets one free Hero card as she enters play. It goes by Hero and not by
        player, so a team of four draws four.
      yes-to:
        - Does every hero get a starting card?
        - I control two heroes. Do I draw a starting card for each?
        - Is the starting card free?
        - Does a single hero player draw four starting cards?
        - running all four dudes, do they each get a freebie card
        - Does each character draw her own card under Hero Starting Cards?
        - I play with two personages, so I take two cards of departure?
      no-to:
        - Is it one starting card per player?
        - Does the whole team share a single starting card?
        - Does the zombie player get an extra card from Hero Starting Cards?
        - Do heroes get a new starting card every round?
        - is it just one free card for the whole gang
        - does the zed player get a freebie starting card too
        - We are two players with two heroes each. Do we draw only two starting cards?
      open:
        - Are starting cards per hero or per player?
        - How many cards does Hero Starting Cards (1) give?
        - starting card, one per person or one per character
        - The gratis card of the beginning is for each player or for each personage?
        - What does Hero Starting Cards (1) on the scenario card mean?
      case:
        set: [scenario=custom, rules.starting_cards=1, rules.start=a1, hero.at=a1]
        query: starting-cards
        answer: 1
    from-the-top:
      says: >-
        A starting card is drawn from the top of the Hero deck and not chosen. The Hero keeps whatever it is, unless it
        is a Scenario item.
      yes-to:
        - Are starting cards drawn at random?
        - Does the starting card come off the top of the hero deck?
        - Can my starting card be a weapon?
        - Is the free starting card a blind draw?
      no-to:
        - Can I choose my starting card?
        - Can I look through the deck for a starting weapon?
        - Can I mulligan a bad starting card?
        - Can we draw the starting cards together and share them out as we like?
        - can i just grab the shotgun as my starting card
        - my starting card sucks, can i swap it
        - May I pick any item I like as my free starting card?
        - The card of the beginning, I can search in the deck the one that I prefer?
      open:
        - Where do the starting cards come from?
        - Are starting cards picked or dealt?
      untested: The players draw the card, and the logic is only told which it was.
    events:
      says: >-
        A starting card may be an Event. It goes into the player's hand as usual, or is played at once if it says Play
        Immediately, and is not redrawn for being an Event.
      sources: ["pack/Hero Starting Cards", "base/Hero Cards; Play Immediately"]
      yes-to:
        - Can my starting card be an event?
        - Do I keep an event that I draw as my starting card?
        - Do I resolve a Play Immediately card drawn as a starting card?
        - Does an ordinary starting event go into my hand?
        - Am I stuck with an Event if that is my starting card?
      no-to:
        - Do I redraw if my starting card is an event?
        - Does the starting card have to be an item?
        - Do I keep drawing starting cards until I get a weapon?
        - got an event for my freebie, do i toss it and draw again
        - Are Events skipped when dealing starting cards?
        - My card of departure is not an object but an event, I fish an other?
      open:
        - What if my starting card is an event?
        - What happens if I start with a Play Immediately card?
        - my starting card says play immediately, now what
      rests-on: [cards.hand, cards.play-immediately]
      case:
        set: [scenario=hunt-for-survivors, board.truck=f6, "hands.heroes=[]", turn.step=setup]
        after: [heroes choose jade, jade draw faith]
        query: value hands.heroes
        answer: [faith]
    scenario-item:
      says: >-
        A starting card that is one of the scenario's Search items is shuffled back into the Hero deck, and the Hero
        draws another in its place.
      yes-to:
        - Do I redraw if my starting card is a scenario item?
        - Is a scenario item drawn as a starting card shuffled back into the deck?
        - Do I get a replacement for a starting card that the scenario needs?
        - starting card is the thing we need to win, does it go back in the deck
        - can't start with a scenario item, right?
        - Must I return a starting card that the scenario asks us to find?
        - Do I draw again after shuffling back a scenario item at setup?
      no-to:
        - Can I keep a scenario search item as my starting card?
        - Does a scenario item drawn as a starting card go to the discard pile?
        - We use starting cards in Escape in the Truck and I drew Gasoline. Can I keep it?
        - Can Hero Starting Cards hand us an objective item?
        - lucked into the mission item as my freebie card, do i get to keep it
        - Is a hero allowed to begin with an objective card from the starting draw?
        - Do I go without a starting card if I draw a scenario item?
        - My gratis card of the beginning is the object that the scenario demands, I can conserve it?
        - my free starting card is a scenario item do i keep it
      open:
        - What happens if my starting card is a scenario item?
        - pulled an objective item as my starting card, now what
        - Is a scenario item in the starting draw discarded or reshuffled?
      case:
        set: [scenario=escape-in-the-truck, rules.starting_cards=1, rules.start=a1, board.truck=f6, turn.step=setup]
        after: [heroes choose jade]
        check: jade draw gasoline
        answer: false
    hunt-keeps-all:
      says: >-
        Hunt for Survivors has no Scenario Search items, so no starting card is redrawn in it, not even the Keys card,
        Gasoline or a Townsfolk Event.
      sources: ["pack/Scenario Notes; Hero Starting Cards"]
      yes-to:
        - Can I keep the Keys card as my starting card in Hunt for Survivors?
        - Do I keep a Townsfolk event drawn as a starting card in Hunt for Survivors?
        - Can I start Hunt for Survivors with Gasoline?
        - Is every starting card kept in Hunt for Survivors?
        - drew car keys as my freebie in hunt for survivors, keep em?
        - got doc brody as my starting card in the survivors mission, can i hang on to him
        - rescue mission, my opening card is the gas can, do i get to hang on to it
      no-to:
        - Do I shuffle back the Car Keys if I start with them in Hunt for Survivors?
        - Must a starting Townsfolk card be redrawn in Hunt for Survivors?
        - Are any starting cards redrawn in Hunt for Survivors?
        - Does Gasoline go back in the deck if it is my starting card in Hunt for Survivors?
      open:
        - Which starting cards go back in the deck in Hunt for Survivors?
      rests-on: [hunt.keys]
      case:
        set: [scenario=hunt-for-survivors, board.truck=f6, turn.step=setup]
        after: [heroes choose jade, jade draw keys-card]
        query: value pieces.jade.items
        answer: [keys-card]
    late-arrivals:
      says: >-
        Hero Starting Cards also gives its free card to every Hero who enters play later, whether she replaces a dead
        Hero or is found under a Number Token.
      yes-to:
        - Does a replacement hero get a starting card?
        - Does a hero found under a number token get a starting card?
        - Do heroes who join mid-game get the free starting card too?
        - My hero died on turn 8 of Hunt for Survivors. Does the new one draw a starting card?
        - my guy died and i brought in a new one, does he get the freebie card too
        - found billy under a chit, does he come with a starting card
        - respawned hero, starting card as well?
        - Does a replenished hero draw a card under Hero Starting Cards?
        - Is a character who arrives halfway through entitled to a starting card?
        - The personage who enters in the middle of the game, he receives also the gratis card?
        - we just dug the nurse out of a building on turn 9, does she get an opening card like we did
        - >-
          My first character died and I brought in a new one. The scenario has Hero Starting Cards, so does the newcomer
          get a free card too?
        - Does a hero who joins mid-game get the free starting card in the Hero Pack scenario?
      no-to:
        - Are starting cards only for the first four heroes?
        - Does Hero Starting Cards apply only during setup?
        - Does a hero found under a token arrive empty-handed in Hunt for Survivors?
        - do latecomers miss out on the starting card
        - is the free card only at the very beginning of the game
        - Is it too late for a starting card when a hero enters on turn ten?
      open:
        - Which heroes get starting cards?
        - What does a hero who joins later get from Hero Starting Cards?
      rests-on: [hero.new-hero, token.found-hero]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, hero.at=a1, turn.side=heroes, turn.sun=9]
        after: ["hero reveal 4 rolled 4,5", heroes recruit billy]
        query: value pieces.billy.draws
        answer: 1
    on-top:
      says: >-
        A starting card is extra to whatever a Hero gets anyway, such as the Sheriff's Revolver, or the bonus card of a
        replacement who enters in the centre of town.
      sources: ["pack/Hero Starting Cards", "base/Placing New Heroes During the Game"]
      yes-to:
        - Does the Sheriff get a starting card as well as his revolver?
        - Is the starting card in addition to a hero's normal starting gear?
        - Does a replacement hero in the town centre get both the bonus card and the starting card?
        - Does Victor get a starting card as well as I Don't Trust 'Em?
        - sheriff already has his gun, does he still get the freebie
        - Is the free card on top of what my character sheet gives me?
        - The policeman has already his pistol, he takes the card of departure in plus?
      no-to:
        - Does the starting card replace a hero's usual starting item?
        - Does Sheriff Anderson's revolver count as his starting card?
        - Do heroes who begin with an item miss out on the starting card?
        - Do I have to give up my hero's usual gear to take the starting card?
      open:
        - How many cards does a replacement hero draw in the centre in Hunt for Survivors?
      rests-on: [hero.new-hero, hero.sidearm]
      case:
        set:
          [scenario=hunt-for-survivors, board.truck=f6, stacy.at=a1, stacy.wounds=2, sally.at=l12, z1.at=a1,
           turn.side=heroes, turn.sun=9]
        after: ["stacy fight z1 rolled 1,2 against 6", heroes replace billy]
        query: value pieces.billy.draws
        answer: 2
    truck-bonus:
      says: >-
        In Hunt for Survivors each Hero is taken to start with just one card. The Truck is in the centre of town, so by
        another reading she also gets the base game's bonus card for starting there.
      sources: ["pack/Hero Starting Cards; Setup and Rules", "base/Draw and Place the Hero Characters"]
      open:
        - How many cards does each hero start with in Hunt for Survivors?
        - Do heroes get the centre bonus card for starting on the truck?
        - Is it one starting card or two in Hunt for Survivors?
        - Does starting at the truck give an extra card?
        - Does the town centre bonus stack with Hero Starting Cards at setup in Hunt for Survivors?
        - We all begin in the middle of town on the truck. Do we draw two cards each?
        - Do we begin Hunt for Survivors with only one card each?
        - How many hero cards are dealt when setting up Hunt for Survivors?
        - we all start on the truck, one card each or two
        - do we get the middle of town freebie as well in the survivors mission
        - What size is each hero's opening hand in Hunt for Survivors?
        - How much cards has each personage when we begin on the camion?
      rests-on: [hunt.setup, setup.heroes]
      disputes: [starting-cards]
      case:
        set: [scenario=hunt-for-survivors, hero.at=f6]
        query: starting-cards
        answer: 1
    resourceful:
      says: >-
        Starting cards are ordinary draws from the Hero deck, so an ability that works on draws, such as Jake's
        Resourceful, works on them too.
      yes-to:
        - Can Jake use Resourceful on his starting card?
        - Do draw abilities work on starting cards?
        - Does the drifter get his ability when he draws his free card at setup?
        - Does a starting card count as drawing from the hero deck?
        - does jake get to do his resourceful thing on the freebie
        - Does Resourceful trigger on the card dealt at setup by Hero Starting Cards?
        - Jake draws his starting card. May he apply his ability to that draw?
        - The vagabond can use his power of two cards on the card of departure?
      no-to:
        - Is Resourceful switched off for starting cards?
        - Must Jake wait for his first search to use Resourceful when we play with starting cards?
        - Do starting cards ignore hero abilities?
        - is the starting card off limits for jake's power
      open:
        - How does Resourceful work with Hero Starting Cards?
      rests-on: [hero.resourceful]
      case:
        set: [scenario=hunt-for-survivors, board.truck=f6, turn.step=setup]
        after: [heroes choose jake]
        check: jake draw crowbar over torch
        answer: true
    only-if-listed:
      says: >-
        Hero Starting Cards applies only in a scenario that lists it, such as Hunt for Survivors. The Hero Pack's
        wording replaces the rule of that name from Growing Hunger.
      sources: ["pack/Hero Starting Cards; Scenario Card"]
      yes-to:
        - Is Hero Starting Cards only for scenarios that list it?
        - Does Hero Pack One's starting cards rule replace the Growing Hunger one?
        - Does Hunt for Survivors use Hero Starting Cards?
        - Must the scenario card name Hero Starting Cards for us to draw them?
      no-to:
        - Does Hero Starting Cards apply in every scenario?
        - Do the Hero Pack heroes always get a starting card?
        - Do I use both the Growing Hunger and the Hero Pack starting card rules together?
        - Does Die Zombies, Die use the Hero Starting Cards rule?
        - do we get the freebie card in every mission now
        - Now that we have the expansion, the gratis card of the beginning is in all the scenarios?
      open:
        - Which version of Hero Starting Cards do we use with Growing Hunger?
        - Which scenarios use Hero Starting Cards?
        - growing hunger has starting cards too, which rule wins
      case:
        set: [scenario=die-zombies-die, rules.start=a1, hero.at=a1]
        query: starting-cards
        answer: 0
special.replenish:
  rule: >-
    In a scenario with Heroes Replenish, when a Hero dies or turns, her player may bring in one new Hero at once. Four
    deaths still lose the game, and a player's only Hero still rises as a Zombie Hero.
  source: pack/Heroes Replenish
  says:
    replaceable: "A new Hero may take {0}'s place."
    declined: No new Hero is brought in.
  points:
    overview:
      open:
        - How does Heroes Replenish work?
        - What does Heroes Replenish mean on the scenario card?
        - What happens when a hero dies in Hunt for Survivors?
        - whats heroes replenish all about
        - my dude got eaten in the survivors mission, what now
        - Can someone explain the Heroes Replenish keyword?
        - How do respawns for heroes work in the Hero Pack scenario?
        - what's replenish actually do for us
        - What is the procedure when a character is killed under Heroes Replenish?
        - My personage is dead in the scenario of the villagers, what happens with me?
    every-death:
      says: >-
        With Heroes Replenish, as in Hunt for Survivors, a player may bring in a new Hero for each one who dies, at any
        point of the Sun Track and even if she still has others.
      sources: ["pack/Heroes Replenish; Scenario Card"]
      yes-to:
        - Do I get a new hero when one dies in Hunt for Survivors?
        - Does Heroes Replenish work outside the Black Zone?
        - I still have another hero alive. Can I replenish the dead one?
        - Can I replenish more than once in a game?
        - my guy bit it in hunt for survivors, do i get a fresh one
        - lost a second dude, can i replenish again
        - still early on the sun track, does replenish give me a new guy anyway
        - Can every fallen hero be replaced when Heroes Replenish is in effect?
        - Stacy was killed in Hunt for Survivors and I still have Victor. May I bring in another character?
        - Do dead heroes get replaced in the Hero Pack scenario?
        - In the rescue mission my hero is dead, I receive an other one?
        - >-
          we're hunting for survivors, sun's on 7, jade just got eaten and i still have stacy, do i draw somebody new
        - do you respawn in the one with the number tokens and the truck
        - With Heroes Replenish, do I get a new character even if I still have another one alive?
      no-to:
        - Is Heroes Replenish only for a player's last hero?
        - Is replenishing limited to once per game?
        - Does Heroes Replenish stop working late in the game?
        - Do we have to play on a hero short after a death in Hunt for Survivors?
        - replenish is on and i got eaten, am i out of the game
        - do both my guys have to be dead before i replenish
        - Does the sun have to be in the Black Zone for me to replenish?
        - got killed looking for the townsfolk, do we carry on with only three
      open:
        - Which deaths does Heroes Replenish cover?
      case:
        set: [scenario=hunt-for-survivors, hero.at=a1, sally.at=l12, turn.sun=3]
        query: death hero
        answer: {replaced: true}
    turned:
      says: >-
        Heroes Replenish also gives a new Hero for one who is turned into a Zombie Hero. The Zombie Hero stays on the
        board as well.
      yes-to:
        - Does Heroes Replenish apply when my hero is turned into a zombie?
        - Can I replenish a hero who became a Zombie Hero?
        - I Feel Kinda Strange turned my hero in Hunt for Survivors. Do I get a new one?
        - Does the Zombie Hero stay in play after I replenish?
        - my guy got zombified, does replenish still give me a new one
        - does zombie me stick around after i replenish
        - In the rescue scenario my personage became zombie, I take anyway a new one?
      no-to:
        - Does replenishing remove the Zombie Hero?
        - Must we kill the zombified hero before we can replenish?
        - Is Heroes Replenish only for heroes who stay dead?
        - Does turning into a zombie cost me my replenish?
      open:
        - What happens under Heroes Replenish when a hero turns?
      case:
        set:
          [scenario=hunt-for-survivors, board.truck=f6, stacy.at=a1, stacy.cards=i-feel-kinda-strange, sally.at=l12,
           z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["stacy fight z1 rolled 1,2 against 6"]
        check: heroes replace billy
        answer: true
    four-kills:
      says: >-
        Heroes Replenish takes no kill away: the Zombies still win at the fourth Hero killed, replacements included,
        unless the scenario says otherwise.
      sources: ["pack/Heroes Replenish", "base/Winning the Game"]
      yes-to:
        - Do the zombies still win by killing four heroes with Heroes Replenish?
        - Does a replenished hero's death count towards the four kills?
        - Do replaced heroes still count as killed under Heroes Replenish?
        - Can we lose Hunt for Survivors on deaths with heroes still on the board?
        - four of us dead is still game over with replenish, right?
        - we keep getting fresh guys, can the zeds still win on kills
        - Is there a limit to how many heroes we can lose under Heroes Replenish?
        - Three heroes died and were replenished, and now a fourth is killed. Have the zombies won?
        - Since dead heroes keep being replaced, can the zombies still win by killing?
        - we get a new guy every time one dies, so is it even possible for the horde to win on kills
        - If fresh heroes always come in, do the kills still add up to a zombie win?
        - If the heroes come back always, the zombies can anyway gain with four deads?
        - rescue mission, fourth hero just died but we've replaced them all and have three on the board, did we lose
        - With Heroes Replenish, do the zombies still win at four kills even though we keep getting new people?
        - With Heroes Replenish, do the zombies still win after four deaths?
      no-to:
        - Does Heroes Replenish give us unlimited lives?
        - Does replenishing reset the dead hero count?
        - Can we replenish the fourth dead hero and play on in Hunt for Survivors?
        - Do the zombies have to wipe out every hero when Heroes Replenish is on?
        - with replenish can we just keep dying forever
        - does a death get wiped off the tally when we replenish
        - infinite respawns with heroes replenish?
        - Does Heroes Replenish remove the zombies' win by killing heroes?
        - Do only the original heroes count towards the kills when we replenish?
        - new characters keep arriving in this mission, so can we die as often as we like
        - four of ours have died but the replacements are on the truck with keys and everybody, can we still win
        - >-
          Since dead heroes keep getting replaced under Heroes Replenish, killing four doesn't win it for the zombies
          any more, right?
      open:
        - How many heroes can die with Heroes Replenish before we lose?
        - How many times can we replenish?
        - how many deaths till we're toast with replenish on
        - With replacements arriving after each death, how can the zombies ever win by kills?
      rests-on: [win.kills]
      case:
        set:
          [scenario=hunt-for-survivors, heroes_killed=3, stacy.at=a1, stacy.wounds=2, sally.at=l12, z1.at=a1,
           turn.side=heroes, turn.sun=9]
        after: ["stacy fight z1 rolled 1,2 against 6"]
        query: outcome
        answer: zombies-win
    optional:
      says: >-
        Heroes Replenish is optional: a player who has another Hero may do without a new one. The offer is made at the
        moment of the death, and cannot be saved for later.
      yes-to:
        - Is Heroes Replenish optional?
        - Can I decline to replenish?
        - Can we skip the replenished hero to give the zombies fewer targets?
        - Do I have to decide about replenishing straight away?
        - May I turn down the new hero that Heroes Replenish offers?
      no-to:
        - Am I forced to use Heroes Replenish while I still have another hero?
        - Can I save my replenish for a later turn?
        - I passed on replenishing last round. Can I bring the hero in now?
        - Can I delay replenishing until it is safe?
        - still got one guy alive, do i gotta replenish the other
        - can i bank the replenish and use it later
        - I have still one personage alive, I am obliged to take the replacement in Hunt for Survivors?
      open:
        - Is replenishing a may or a must?
      case:
        set:
          [scenario=hunt-for-survivors, stacy.at=a1, stacy.wounds=2, sally.at=l12, z1.at=a1, turn.side=heroes,
           turn.sun=9]
        after: ["stacy fight z1 rolled 1,2 against 6"]
        check: heroes decline
        answer: true
    how-she-enters:
      says: >-
        A Hero brought in by Heroes Replenish enters at once by the base rules: from the unused sheets, in a Random
        Building or the centre of town. She does not appear where the dead Hero fell.
      sources: ["pack/Heroes Replenish", "base/Placing New Heroes During the Game"]
      yes-to:
        - Does a replenished hero come in immediately?
        - Can a replenished hero start in a random building?
        - Can a replacement hero start on the truck in Hunt for Survivors?
        - Does Heroes Replenish use the normal rules for placing new heroes?
        - Is the replenished hero placed straight away?
      no-to:
        - Does a replenished hero appear where the old one died?
        - Does Heroes Replenish bring the same character back?
        - Do I wait until the next round to place a replenished hero?
        - Must a replacement start at the truck in Hunt for Survivors?
        - does my replenish dude pop up right where i got eaten
        - Can I replenish with the very hero who just died?
        - jade died on top of the keys, can her replacement start on that square and grab them
      open:
        - Where does a replenished hero start?
        - When does a replenished hero enter play?
        - replenishing, where does the fresh guy show up
        - How do I bring a replenished character onto the board?
        - In the scenario of the villagers, where appears the personage who replaces my dead?
      rests-on: [hero.new-hero]
      case:
        set:
          [scenario=hunt-for-survivors, board.truck=f6, stacy.at=a1, stacy.wounds=2, sally.at=l12, z1.at=a1,
           turn.side=heroes, turn.sun=9]
        after: ["stacy fight z1 rolled 1,2 against 6"]
        check: heroes replace billy at a1
        answer: false
    still-rises:
      says: >-
        Heroes Replenish does not change who rises. A player's last Hero, or one killed in the Black Zone, still becomes
        a Zombie Hero. Other dead Heroes just leave the board, unless a card turns them.
      sources: ["pack/Heroes Replenish", "base/Death of Your Last Hero; The Sun Track - Black Zone"]
      yes-to:
        - Does my only hero still become a zombie with Heroes Replenish?
        - Does the Black Zone still apply with Heroes Replenish?
        - We play one hero each in Hunt for Survivors. Does a dead hero rise as a zombie?
        - only had the one guy and he died, does he still go zombie with replenish on
        - With Heroes Replenish, does a player's single hero still come back undead?
        - Rescue scenario, I had one only personage and he is dead, he becomes zombie even if I receive a new?
      no-to:
        - Does Heroes Replenish stop heroes from turning into zombies?
        - Does every dead hero become a Zombie Hero under Heroes Replenish?
        - Does Heroes Replenish override the last hero rule?
        - Does replenishing save my only hero from rising?
        - Does Heroes Replenish mean that no Zombie Heroes are ever made?
        - does replenish keep my only dude from turning
      open:
        - Which dead heroes turn into zombies under Heroes Replenish?
      rests-on: [death.last-hero, death.black-zone]
      case:
        set: [scenario=hunt-for-survivors, hero.at=a1, hero.player=ann, sally.at=l12, sally.player=bob, turn.sun=9]
        query: death hero
        answer: {rises: true, replaced: true}
    one-for-one:
      says: >-
        One death brings one new Hero. Heroes Replenish does not add a second when the Black Zone, or the loss of a
        player's last Hero, already gives one.
      sources: ["pack/Heroes Replenish", "base/Death of Your Last Hero; The Sun Track - Black Zone"]
      yes-to:
        - Is it just one replacement per death with Heroes Replenish?
        - Do I get only one new hero for a Black Zone death under Heroes Replenish?
        - Is replenishing one for one?
        - Does one death under Heroes Replenish bring only a single new character?
      no-to:
        - Do Heroes Replenish and the Black Zone give me two new heroes?
        - Does Heroes Replenish stack with the last hero replacement?
        - My only hero died in Hunt for Survivors. Do I draw two new ones?
        - Can I replenish twice for the same death?
        - black zone plus replenish, do i get two fresh guys
        - can i double dip on replenish when my last guy dies
        - died on turn 15 of the rescue mission, that's the dark zone and replenish both, two new guys for me?
      open:
        - How many new heroes do I get for one death with Heroes Replenish?
      rests-on: [death.last-hero, death.black-zone]
      case:
        set:
          [scenario=hunt-for-survivors, board.truck=f6, stacy.at=a1, stacy.wounds=2, sally.at=l12, z1.at=a1,
           turn.side=heroes, turn.sun=15]
        after: ["stacy fight z1 rolled 1,2 against 6", heroes replace billy]
        check: heroes replace jade
        answer: false
    only-if-listed:
      says: >-
        Heroes Replenish applies only in a scenario that lists it, such as Hunt for Survivors. Using the Hero Pack's
        Heroes or cards does not switch it on.
      sources: ["pack/Heroes Replenish; Scenario Card"]
      yes-to:
        - Is Heroes Replenish a scenario-specific rule?
        - Does Hunt for Survivors use Heroes Replenish?
        - Does the scenario card have to list Heroes Replenish for it to apply?
        - replenish only counts if the scenario says so, right?
      no-to:
        - Does Heroes Replenish apply to every scenario?
        - Do heroes replenish in Die Zombies, Die?
        - Does owning Hero Pack One mean that dead heroes are always replaced?
        - Is Heroes Replenish on whenever we use the new heroes?
        - can we use replenish in any old mission
        - Is Heroes Replenish now a standard rule for the base scenarios?
        - The rule that replaces each dead hero, it is valid for all the scenarios now?
      open:
        - Which scenarios have Heroes Replenish?
      case:
        set: [scenario=custom, jade.at=a1, sally.at=l12, turn.sun=9]
        query: death jade
        answer: {replaced: false}
special.auto-spawn:
  rule: >-
    In a scenario with Zombie Auto Spawn, they spawn at the end of every Zombie Turn, with no 2D6 roll first. A D6 still
    says how many, and the pool still limits them.
  source: pack/Zombie Auto Spawn
  says: {no-roll: There is no such roll in this scenario.}
  points:
    overview:
      open:
        - How does Zombie Auto Spawn work?
        - What does Auto Spawn mean on the scenario card?
        - How do zombies spawn in Hunt for Survivors?
        - whats auto spawn
        - scenario says zombie auto spawn, what do i do different
        - Can someone explain the automatic spawning rule?
        - What changes for the zombie player under Auto Spawn?
        - how do i get new zeds in the survivors mission
        - How are reinforcements handled with Zombie Auto Spawn?
        - How arrive the new zombies in the scenario of the villagers?
    no-roll:
      says: >-
        With Zombie Auto Spawn, as in Hunt for Survivors, the 2D6 roll to spawn is skipped. Zombies spawn in every
        Zombie Turn, however many are on the board, if the pool has any.
      sources: ["pack/Zombie Auto Spawn; Scenario Card"]
      yes-to:
        - Do zombies spawn every turn with Auto Spawn?
        - Do I skip the 2D6 roll with Zombie Auto Spawn?
        - I have 12 zombies on the board. Do I still spawn in Hunt for Survivors?
        - Does Auto Spawn work on the first turn?
        - so with auto spawn i just get fresh zeds every round
        - board's already packed with ten zeds, auto spawn still kicks in?
        - can i forget the two dice check with auto spawn
        - no spawn check in hunt for survivors, right?
        - Are new zombies guaranteed each turn under Auto Spawn while my pool has some?
        - Can I spawn in Hunt for Survivors without passing the spawn check?
        - Does Auto Spawn let me leave out step 3 of the Zombie Turn?
        - In Hunt for Survivors the new zombies are coming at all the turns?
        - auto spawn = no 2d6 roll needed?
      no-to:
        - Do I roll to see whether zombies spawn in Hunt for Survivors?
        - Do I have to beat the number of zombies on the board with Auto Spawn?
        - Can I fail the spawn check under Auto Spawn?
        - Do I still roll two dice for spawning when it is automatic?
        - auto spawn, do i still gotta roll to see if i get any
        - Is the roll to spawn still needed when the scenario has Auto Spawn?
        - Do I compare 2D6 with my zombie count in Hunt for Survivors?
        - does auto spawn only happen every other round
        - In Hunt for Survivors, do new zombies only come if my roll is good enough?
        - we're doing the find the people mission and i've got 11 out, do i need to roll a 12 to get more
        - In Hunt for Survivors must I first throw two cubes for right to put new zombies?
        - Do I still make the 2D6 spawn roll in a scenario with Zombie Auto Spawn?
        - With auto spawn, do I still roll two dice against the number of zombies on the board?
      open:
        - Which step does Auto Spawn skip?
        - How often do zombies spawn with Auto Spawn?
        - In Hunt for Survivors, do more zombies arrive each round or only when I roll well?
        - In the scenario of the survivors, the zombies appear always or it depends of the dices?
        - rescue mission, are reinforcements guaranteed or do i need a good roll first
      rests-on: [spawn.roll]
      case:
        set: [scenario=hunt-for-survivors, z1.at=a1, hero.at=l12, turn.side=zombies, turn.sun=9]
        check: zombies muster 3,4
        answer: false
    how-many:
      says: >-
        Zombie Auto Spawn does not fix the number of new Zombies. A lone Zombie player still rolls a D6, and may place
        up to that many.
      sources: ["pack/Zombie Auto Spawn", "base/Place Newly Spawned Zombies"]
      yes-to:
        - Do I still roll for how many zombies appear with Auto Spawn?
        - Is it a D6 of zombies each turn with Auto Spawn?
        - Can I place fewer zombies than I rolled under Auto Spawn?
        - do i still chuck a d6 for the amount with auto spawn
        - With auto spawn, do I still roll to see how many arrive?
      no-to:
        - Does Auto Spawn give a fixed number of zombies?
        - Does Auto Spawn put one zombie on every pit automatically?
        - Does Auto Spawn refill the board to 14?
        - Do I get 2D6 zombies a turn with Auto Spawn?
        - Does Auto Spawn always give the maximum of six zombies?
        - is auto spawn a set amount each round
      open:
        - How many zombies do I get with Auto Spawn?
        - How many zombies spawn each turn in Hunt for Survivors?
        - auto spawn gives me how many zeds exactly
        - Which die decides the number of zombies under Auto Spawn?
        - With the automatic apparition, how much zombies are coming?
      rests-on: [spawn.placing]
      case:
        set: [scenario=hunt-for-survivors, board.pits=a12, z1.at=a1, hero.at=l12, turn.side=zombies, turn.sun=9]
        query: spawn 4
        answer: 4
    pool-limit:
      says: >-
        Zombie Auto Spawn never goes beyond the Zombie Pool. With all 14 on the board nothing spawns, and none are
        lifted off to be placed again.
      sources: ["pack/Zombie Auto Spawn", "base/Create Zombie Pool; Place Newly Spawned Zombies"]
      yes-to:
        - Is Auto Spawn still limited by the zombie pool?
        - Does the 14 zombie cap apply with Auto Spawn?
        - Are extra auto-spawned zombies lost when the pool runs out?
        - all 14 are out so auto spawn does nothing, right?
        - Is there still a maximum number of zombies under Auto Spawn?
      no-to:
        - Can Auto Spawn take me above 14 zombies?
        - Do I auto spawn when my pool is empty?
        - Can I take zombies off the board to auto spawn them elsewhere?
        - Does Auto Spawn mean unlimited zombies?
        - out of minis, does auto spawn still give me more
        - Does Auto Spawn let me exceed my pool with proxies?
        - rescue mission, every one of my figures is on the map, do i still get my automatic ones
        - Does Zombie Auto Spawn let me go over 14 zombies?
      open:
        - What happens with Auto Spawn when all the zombies are on the board?
        - I rolled a 5 for Auto Spawn with two figures left. How many do I place?
      rests-on: [spawn.pool]
      case:
        set:
          [scenario=hunt-for-survivors, board.pits=a12, "zombies=a1,a1,a1,a1,a1,a1,a1,a1,a1,a1,a1,a1,a1,a1",
           hero.at=l12, turn.side=zombies, turn.sun=9]
        query: spawn 5
        answer: 0
    when-and-where:
      says: >-
        With Zombie Auto Spawn, new Zombies still arrive at the end of the Zombie Turn, after the fights, spread evenly
        over the Spawning Pits. They neither move nor attack in that Zombie Turn.
      sources: ["pack/Zombie Auto Spawn", "base/Place Newly Spawned Zombies"]
      yes-to:
        - Do auto-spawned zombies arrive at the end of the turn?
        - Do auto-spawned zombies still have to be spread evenly over the pits?
        - Does Auto Spawn happen after the fights?
        - Do automatically spawned zombies still come out of the pits?
      no-to:
        - Can auto-spawned zombies move on the turn they appear?
        - Does Auto Spawn happen at the start of the zombie turn?
        - Can I put auto-spawned zombies anywhere I like?
        - Do zombies also auto spawn at the end of the hero turn?
        - can my auto spawn guys bite someone right away
        - can i dump all the auto spawn zeds on one pit
        - The zombies of the automatic apparition, they can walk immediately?
      open:
        - When are zombies placed with Auto Spawn?
        - Where do auto-spawned zombies go?
        - auto spawn zeds come in before or after i move
      rests-on: [spawn.placing, turn.zombies]
      case:
        set: [scenario=hunt-for-survivors, board.pits=a12, z1.at=a1, hero.at=l12, turn.side=zombies, turn.sun=9]
        after: [zombies spawn rolled 1]
        check: z2 move a11
        answer: false
    two-players:
      says: >-
        With two Zombie players and Zombie Auto Spawn, both skip the roll to spawn, and each places up to a D3 of
        Zombies from her own pool every turn.
      sources: ["pack/Zombie Auto Spawn", "base/Place Newly Spawned Zombies"]
      yes-to:
        - Do both zombie players spawn automatically with Auto Spawn?
        - Does each zombie player roll a D3 under Auto Spawn?
        - Does Auto Spawn work with two zombie players?
        - two of us on zeds, do we both get auto spawn
      no-to:
        - Do two zombie players each get a full D6 with Auto Spawn?
        - Does only one of the two zombie players get to auto spawn?
        - With two zombie players, do we still roll to see if we spawn in Hunt for Survivors?
        - two zed players with auto spawn, d6 apiece?
      open:
        - How does Auto Spawn work with two zombie players?
        - How many zombies does each of two zombie players get in Hunt for Survivors?
        - What does each of two zombie players roll for Auto Spawn?
        - We are two to play the zombies in the rescue scenario, how much each one receives?
      rests-on: [players.two-zombies]
      case:
        set:
          [scenario=hunt-for-survivors, rules.zombie_players=2, board.pits=a12, z1.at=a1, z1.colour=green, hero.at=l12,
           turn.side=zombies, turn.sun=9]
        check: zombies spawn rolled 6 place 3 as green
        answer: true
    only-if-listed:
      says: >-
        Zombie Auto Spawn applies only in a scenario that lists it, such as Hunt for Survivors. In any other, the
        Zombies must still pass the roll to spawn.
      sources: ["pack/Zombie Auto Spawn; Scenario Card", "base/Roll To Spawn New Zombies"]
      yes-to:
        - Is Auto Spawn only for scenarios that list it?
        - Does Hunt for Survivors have Zombie Auto Spawn?
        - Do I still roll to spawn in the base scenarios when we add Hero Pack One?
        - Must the scenario card say Auto Spawn before I skip the roll?
      no-to:
        - Does Auto Spawn apply in every scenario?
        - Does Hero Pack One get rid of the spawn roll for good?
        - Does Die Zombies, Die use Auto Spawn?
        - Can the zombie player just choose to use Auto Spawn?
        - is auto spawn just always on now we have the hero pack
        - The automatic apparition of zombies, we use it also in the old scenarios?
      open:
        - Which scenarios use Zombie Auto Spawn?
        - which missions have auto spawn
      rests-on: [spawn.roll]
      case:
        set: [scenario=die-zombies-die, jade.at=l12, z1.at=a1, turn.side=zombies, turn.sun=9]
        check: zombies muster 3,4
        answer: true
