town.pick-up:
  rule: >-
    In a building with a Pick Up, a Hero who Searches may take the Item that it names from the discards instead of
    drawing. The Item must be there already: it never comes from the deck.
  source: "base/Pick Up:"
  says: {not-stocked: "{1:the} has no Pick Up for {0}.", name-it: "Name the Item: pick-up {0:word}."}
  points:
    overview:
      open:
        - How does Pick Up work?
        - What does "Pick Up" printed on a building mean?
        - What are the rules for buildings that list an item?
        - What does Pick Up Pump Shotgun mean at the Police Station?
        - What is a building's pickup ability?
        - Some buildings have an item name written on the board. What's that for?
        - pick up text on the map, what does it do
        - Can someone explain the special items listed on certain buildings?
        - How do I get the thing that's printed on a building?
    must-be-discarded:
      says: >-
        A Pick Up takes its Item only from the Hero discard pile, never from the deck. With no copy there, as at the
        start of a game, the Hero can only draw as usual.
      yes-to:
        - Does the item have to be in the discard pile to use a Pick Up?
        - Must someone have discarded a shotgun before I can pick one up at the Police Station?
        - Is a building's Pick Up useless until that card has been discarded?
        - Does somebody have to lose or use up the item before its building can supply it?
        - pick up only works from the discards, right?
        - The board says Pick Up but none has been discarded. Do I just draw normally?
        - Do we have to find a shotgun the normal way before the Police Station can give one back?
      no-to:
        - Can I search the deck for the Pick Up item?
        - Can I go to the Police Station on turn one and just take a shotgun?
        - Can I get gasoline at the Gas Station if there is none in the discard pile?
        - Do I automatically get the item printed on the building?
        - The discard pile is empty. Can I pull the building's listed card out of the draw pile?
        - Are the Pick Up items set aside in their buildings during setup?
        - Can I dig through the draw pile for the weapon printed on the building?
        - It's the first round and I'm in the Gas Station. Can I just help myself to gas?
        - Does a building have an endless stock of its listed item?
        - Can I grab the building's item when nobody has found one yet?
        - Do I get a free gun just for searching the Police Station?
        - can i use pick up if the card is still in the deck
        - >-
          The police station says Pick Up: Pump Shotgun but nobody has discarded one yet. Can I dig it out of the deck?
        - >-
          We wanted the shotgun from the police station on turn one, but nothing had been discarded yet. Can we dig it
          out of the draw pile?
        - Can I use the Police Station to get a shotgun if neither of them has been discarded yet?
        - The cop shop has shotgun written on it. So I just go through the deck and grab one, right?
        - Does the police station give me a shotgun from the deck if none has been discarded?
      open:
        - Does a Pick Up item come from the deck or the discard pile?
        - What happens if the Pick Up item is not in the discards?
        - Where does the card for a building's printed item actually come from?
        - The building lists an item but there's no copy in the discards. What do I get?
        - The building names an item but nobody has thrown one away yet. What do I get?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.police-station.at=a1-b3,
           board.buildings.police-station.pick_up=pump-shotgun, "discards.heroes=[]", decks.heroes=pump-shotgun]
        check: hero pick-up pump-shotgun
        answer: false
    is-a-search:
      says: >-
        A Pick Up is a Search, so it takes the whole Move Action of a Hero who is already in the building. She cannot
        move and use it in the same go.
      sources: ["base/Pick Up:; Move Action"]
      rests-on: [hero.search, turn.steps]
      yes-to:
        - Does a Pick Up count as a search?
        - Do I have to give up my move to use a Pick Up?
        - Must I start my turn in the building to pick up its item?
        - I just walked into the Police Station. Do I have to wait until next turn to pick up the shotgun?
        - Does taking the building's printed item cost me my movement?
        - pick up is instead of moving, right?
        - Do I need to be inside already when my go begins to grab the listed item?
      no-to:
        - Can I move into a building and use its Pick Up in the same turn?
        - Is a Pick Up a free action?
        - Can I grab the building's listed item as I run through?
        - Can I take the pickup item and then move?
        - Can I walk in and snag the printed item straight away?
        - Jake ran into the Gas Station with steps left. Can he take the discarded gas now?
        - Do I collect the listed item just by entering the building?
        - Can I grab the building's item and run out in one go?
      open:
        - What action does a Pick Up cost?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.police-station.at=a1-b3,
           board.buildings.police-station.pick_up=pump-shotgun, sally.at=a2, hero.items=torch,
           discards.heroes=pump-shotgun]
        after: [hero move a2 rolled 1]
        check: hero pick-up pump-shotgun
        answer: false
    instead-of-drawing:
      says: >-
        One Search gives one card: either the building's Pick Up Item from the discards or the top card of the deck,
        never both.
      rests-on: [hero.search, turn.steps]
      yes-to:
        - Does the Pick Up replace my normal card draw?
        - Do I have to choose between drawing and taking the building's item?
        - Is a Pick Up limited to one card per search?
        - Do I give up the random card when I take the printed item?
      no-to:
        - Do I get the Pick Up item as well as a card from the deck?
        - Can I draw a card first and then use the Pick Up if I dislike it?
        - There are two shotguns in the discards. Can I pick up both at once?
        - Can I search and pick up in the same turn?
        - Do I get the building's listed weapon on top of my normal search?
        - Can I peek at the top card before deciding on the Pick Up?
        - Do I get both the thing written on the building and a card off the top?
      open:
        - How many cards does a Pick Up give me?
        - Is a Pick Up in addition to my draw or in place of it?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.police-station.at=a1-b3,
           board.buildings.police-station.pick_up=pump-shotgun, discards.heroes=pump-shotgun]
        after: [hero search]
        check: hero pick-up pump-shotgun
        answer: false
    optional:
      says: A Pick Up is only an option. A Hero who Searches that building may always draw from the Hero deck instead.
      yes-to:
        - Can I search normally in a building with a Pick Up?
        - Can I draw from the deck at the Police Station even though a shotgun is in the discards?
        - Is using a Pick Up optional?
        - Can I find other things in a building that lists an item?
        - I don't want the building's listed item. Can I take a random card instead?
        - If I'm in a building with a Pick Up, may I just draw the top card as usual instead?
        - If I'm in a building with an item printed on it, can I take a normal random card instead?
      no-to:
        - Do I have to take the Pick Up item when it is available?
        - Is the listed item the only thing I can find in that building?
        - Am I forced to take gasoline when I search the Gas Station?
        - Does searching a Pick Up building always have to give the printed item?
        - is pick up mandatory
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.police-station.at=a1-b3,
           board.buildings.police-station.pick_up=pump-shotgun, discards.heroes=pump-shotgun]
        check: hero search
        answer: true
    named-item-only:
      says: >-
        A Pick Up gives only the Item that is printed on that building. A building with no Pick Up gives nothing from
        the discards.
      yes-to:
        - Is a Pick Up limited to the item named on the building?
        - Do I need to be in that particular building to pick up its item?
        - Can I only get the exact card that the building lists?
      no-to:
        - Can I take any card from the discard pile with a Pick Up?
        - Can I pick up a revolver where the building says Pump Shotgun?
        - Does every building have a Pick Up?
        - Can I take a card from the discards when searching an ordinary building?
        - Can I rummage in the discards for whatever I want when I search?
        - Can I swap the printed item for a different discarded weapon?
      open:
        - Which discarded card may I take with a Pick Up?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.police-station.at=a1-b3,
           board.buildings.police-station.pick_up=pump-shotgun, "discards.heroes=crowbar,pump-shotgun"]
        check: hero pick-up crowbar
        answer: false
    any-space:
      says: A Pick Up belongs to its whole building, so it works from any space inside, and not from outside.
      yes-to:
        - Can I use a Pick Up from any space in the building?
        - Does the pickup work in every square of the Police Station?
        - Do I have to be inside the building to use its Pick Up?
        - Will any square of the Gas Station do for its Pick Up?
      no-to:
        - Do I have to stand on the space where Pick Up is printed?
        - Can I use a Pick Up from just outside the door?
        - Is there one special square for picking up the building's item?
        - Must my figure be on the square with the writing to take the item?
        - Do I have to stand on the printed text to use a building's pick-up?
        - Do I need to be on the square with the Pick Up text to use it?
      open:
        - Where in the building must I be to use the Pick Up?
      case:
        set:
          [hero.at=b3, hero.health=3, board.buildings.police-station.at=a1-b3,
           board.buildings.police-station.pick_up=pump-shotgun, discards.heroes=pump-shotgun]
        check: hero pick-up pump-shotgun
        answer: true
    no-limit:
      says: >-
        A Pick Up is never used up. Any Hero may use it in any go, whenever a copy of its Item is in the discards,
        however it got there.
      yes-to:
        - Can a Pick Up be used more than once per game?
        - My shotgun ran out of ammo. Can I pick it up again at the Police Station?
        - Can two heroes use the same Pick Up in one turn if there are two copies discarded?
        - Can I camp in a building and keep picking up the same weapon each time I lose it?
        - Can I pick up an item that a zombie card put in the discard pile?
        - Can a Pick Up recover an item that a dead hero was carrying?
        - Can I keep going back to the Gas Station for the same can every time it's used?
        - Is it legal to farm the shotgun at the Police Station each time it runs dry?
        - My teammate already used this building's Pick Up. Can I use it too later?
        - >-
          My shotgun ran dry while I was standing in the police station. Can I grab it back from the discards with next
          turn's search?
        - Can I keep fetching the same shotgun each time it runs out?
      no-to:
        - Is a building's Pick Up exhausted after one use?
        - Is there a limit on how often a Pick Up can be used?
        - Does a building run out of its item for good once somebody takes it?
        - is pick up once per hero
      open:
        - How many times can I use a building's Pick Up?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.police-station.at=a1-b3,
           board.buildings.police-station.pick_up=pump-shotgun, sally.at=a2,
           "discards.heroes=pump-shotgun,pump-shotgun"]
        after: [sally pick-up pump-shotgun]
        check: hero pick-up pump-shotgun
        answer: true
    anywhere-in-the-pile:
      says: >-
        For a Pick Up, the Hero looks through the whole Hero discard pile and takes the Item from wherever it lies, with
        no roll.
      yes-to:
        - Can I look through the discard pile for the Pick Up item?
        - Can I pick up the shotgun if it is buried under other discards?
        - Does a Pick Up always succeed when the card is in the discards?
        - The gasoline was discarded ages ago and is near the bottom. Can I still Pick it Up?
      no-to:
        - Does the Pick Up item have to be on top of the discard pile?
        - Do I roll a die to use a Pick Up?
        - Is a pickup a random draw from the discards?
        - Must the listed item be the most recent discard?
        - Is there a chance of failing a Pick Up when the card is there?
      open:
        - How do I get the Pick Up card out of the discard pile?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.police-station.at=a1-b3,
           board.buildings.police-station.pick_up=pump-shotgun, "discards.heroes=faith,pump-shotgun,torch"]
        after: [hero pick-up pump-shotgun]
        query: value hero.items
        answer: [pump-shotgun]
    use-at-once:
      says: >-
        An Item from a Pick Up is the Hero's at once, so she may fire it, or hand it to a Hero on her space, in the same
        go.
      sources: ["base/Ranged Attack; Exchange Items; Pick Up:"]
      rests-on: [ranged.attack, item.exchange]
      yes-to:
        - Can I fire the shotgun in the same turn that I pick it up?
        - Can I still shoot after using a Pick Up?
        - Can I give a Pick Up item to a hero in my space right away?
        - Can I use a weapon from a pickup immediately?
        - I just took the shotgun back with a Pick Up. Can I blast a zombie right now?
      no-to:
        - Do I have to wait a turn to use a Pick Up item?
        - Does a Pick Up end my turn before my ranged attack?
        - Does using a Pick Up cost me my shot?
        - Is an item from a Pick Up unusable until my next go?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.police-station.at=a1-b3,
           board.buildings.police-station.pick_up=pump-shotgun, z1.at=a3, discards.heroes=pump-shotgun]
        after: [hero pick-up pump-shotgun]
        check: hero shoot z1 pump-shotgun
        answer: true
    no-search-no-pick-up:
      says: >-
        A Pick Up is a Search, so it is barred whenever the Hero cannot Search. As the cards are reported, that is so in
        a Taken Over building, for all but Stacy, and under I've Got to Get to the...
      sources: ["base/Pick Up:", "deck/My God, They've Taken the... (Taken Over); I've Got to Get to the..."]
      rests-on: [card.taken-over, card.ive-got-to-get-to-the]
      yes-to:
        - Does Taken Over shut down a building's Pick Up?
        - Does a card that stops me searching also stop a Pick Up?
        - Is the Police Station's shotgun pickup blocked once the zombies take the building over?
        - If searching is blocked, is the building's printed item blocked too?
      no-to:
        - Can I use the Pick Up in a Taken Over building?
        - Can I use a Pick Up while I've Got to Get to the... is on my hero?
        - Can I pick up the listed item when I am forbidden to search?
        - A zombie card says I can't search. Can I get round it with a Pick Up?
      open:
        - What happens to the Pick Up when its building is Taken Over?
      case:
        set:
          [hero.at=a1, hero.health=3, board.buildings.police-station.at=a1-b3,
           board.buildings.police-station.pick_up=pump-shotgun, discards.heroes=pump-shotgun,
           board.buildings.police-station.taken_over=true]
        check: hero pick-up pump-shotgun
        answer: false
    with-zombies:
      says: >-
        A Zombie in the building, or on the Hero's own space, does not prevent a Pick Up. She still fights any on her
        space at the end of her go.
      sources: ["base/Pick Up:; Move Action; Who has to Fight?"]
      rests-on: [hero.search, fight.hero-turn]
      yes-to:
        - Can I use a Pick Up with a zombie in my space?
        - Can I pick up the building's item while zombies are inside?
        - Do I still have to fight the zombie on my square after a Pick Up?
        - A zombie is standing on me in the Police Station. Can I still take the discarded shotgun?
      no-to:
        - Does a zombie in the building block the Pick Up?
        - Must the building be clear of zombies before I use its pickup?
        - Do I have to fight first before using a Pick Up?
        - Do undead in the room prevent me from grabbing the printed item?
      open:
        - What happens if I use a Pick Up while sharing a space with a zombie?
      case:
        set:
          [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, board.buildings.police-station.at=a1-b3,
           board.buildings.police-station.pick_up=pump-shotgun, discards.heroes=pump-shotgun]
        check: hero pick-up pump-shotgun
        answer: true
    which-buildings:
      says: >-
        The Police Station's Pick Up is a Pump Shotgun. Players report Gasoline for the Gas Station and a Signal Flare
        for the Hangar; for any other building, read the board.
      open:
        - What can I pick up at the Police Station?
        - Which buildings have a Pick Up?
        - What is the Gas Station's pickup item?
        - What item does the Airplane Hangar give?
        - Which building lets me get a shotgun back?
        - Where can I pick up discarded gasoline?
        - What is the Pick Up at the Gun Shop or the Hospital?
        - Which items are printed on which buildings?
        - Where should I go to get a discarded flare back?
      untested: the printed boards are not bundled
players.two-zombies:
  rule: >-
    Each of two Zombie players has 7 Zombies of her own colour and a hand of 2 cards. She starts with a D6 of
    Zombies, rolls one D6 against the number that she has to spawn, and then places a D3.
  source: base/Players; Create Zombie Pool; Roll To Spawn New Zombies
  says: {other-colour: "{0} is the other player's."}
  points:
    overview:
      open:
        - How does the game work with two Zombie players?
        - What changes when two people play the zombies?
        - What are the rules for a second zombie player?
        - How do two players share the undead side?
        - Two of us want to be the undead. How do we split things?
        - 2 zombie players, whats different
        - How do we run the zombie side as a pair?
        - What gets halved when the zombies are shared between two people?
        - How does spawning change when there are two zombie players?
        - How does getting more zombies work when two people share the zombie side?
    seven-each:
      says: >-
        Each of two Zombie players has her own pool of 7 Zombies, one green and one brown, and can never place the
        other's, even when her own have run out.
      sources: ["base/Create Zombie Pool; Game Components"]
      rests-on: [spawn.pool]
      yes-to:
        - Does each zombie player get a separate pool?
        - Am I limited to 7 zombies when there are two zombie players?
        - Do two zombie players split the figures by colour?
        - With two of us on the undead, do we each take one colour of seven?
        - 7 minis each with two zombie players, right?
        - All seven of my greens are out. Am I capped even though my partner has spare browns?
      no-to:
        - Can I borrow my partner's zombies when my pool is empty?
        - Do two zombie players share one pool of 14?
        - Can the green player spawn brown zombies?
        - Does each of two zombie players get 14 zombies?
        - Can I dip into my teammate's spare figures when I spawn?
        - Can one of two zombie players have ten zombies and the other four?
        - My partner isn't using his browns. Can he lend me some?
        - Does the horde double in size with a second zombie player?
        - My brown zombies are all out and my partner has spare green ones. Can I borrow a couple?
        - My brother ran out of green zombies and I had brown ones to spare. Can he borrow mine?
        - I'm green and all seven of mine are out. Can I borrow brown's spare zombies when I spawn?
        - I've run out of green ones and my partner has spare browns. Can I borrow a couple?
      open:
        - How many zombies does each of two Zombie players have?
        - How are the zombie minis divided between two players?
        - How many figures do I get when I share the zombie side with a friend?
      case:
        set:
          [scenario=die-zombies-die, rules.zombie_players=2, z1.at=a1, z2.at=a1, z3.at=a1, z4.at=a1, z5.at=a1, z6.at=a1,
           z1.colour=green, z2.colour=green, z3.colour=green, z4.colour=green, z5.colour=green, z6.colour=green,
           board.pits=l12, turn.side=zombies, turn.spawn_rolls.green=passed, turn.spawn_rolls.brown=failed]
        check: zombies spawn rolled 6 place 2 as green
        answer: false
    colours:
      says: >-
        Green and brown Zombies follow the same rules. The colours only show whose they are when there are two Zombie
        players, and a lone Zombie player uses all 14.
      sources: ["base/Create Zombie Pool; Game Components"]
      yes-to:
        - Are green and brown zombies the same?
        - Does a single zombie player use both colours?
        - Is the colour only there to show which zombie player owns the figure?
      no-to:
        - Is there any difference in strength between the green and brown zombies?
        - Do the zombie colors matter with only one zombie player?
        - Do the brown zombies move faster than the green ones?
        - Are the brown ones a special type of zombie?
      open:
        - Why are there two colors of zombie?
        - What is the difference between green and brown zombies?
        - Half my zombies are green and half are brown. What does that mean?
        - green vs brown zombies?
      untested: the colours of the figures mean nothing to the logic with one Zombie player
    hand-of-two:
      says: >-
        With two Zombie players, each has her own hand of 2 cards. She may discard one as the Zombie Turn starts, and
        then draws back up to 2 from the one Zombie deck.
      sources: ["base/Draw New Zombie Cards"]
      rests-on: [zombie.draw]
      yes-to:
        - Do two zombie players hold two cards each?
        - Can both zombie players discard a card before drawing?
        - Do the two zombie players draw from the same deck?
        - When two of us share the zombies, do we only draw up to two apiece?
        - two zombie players, 2 cards each right?
        - Do my zombie partner and I each keep a hand of our own?
        - In a two-zombie game, does each of us get to ditch a card before refilling?
      no-to:
        - Does each of two zombie players get four cards?
        - Do two zombie players share a single hand?
        - Is the zombie deck split between the two zombie players?
        - Do my zombie teammate and I both get a full hand of four?
        - Can one zombie player hold three cards if the other holds one?
        - Do we pool our four cards when two people play the undead?
        - With two of us on the undead side, do we each hold four cards?
        - 2 of us on zombies, do we get 4 cards each??
        - With two of us on the zombie side we get four cards each, right?
      open:
        - What is the hand size with two Zombie players?
        - How many cards does each zombie player draw in a four player game?
        - How many cards do I hold if there's a second person on the zombies?
        - With two zombie players is it two cards each or four each?
      case:
        set: [scenario=die-zombies-die, rules.zombie_players=2]
        query: zombie-hand 0
        answer: {discard: 0, draw: 2}
    showing-cards:
      says: >-
        Two Zombie players may show each other their cards and plan together, while keeping them hidden from the Heroes.
      sources: ["base/Draw New Zombie Cards"]
      yes-to:
        - Can the two zombie players look at each other's cards?
        - Are zombie players allowed to discuss strategy?
        - May I show my hand to my zombie teammate?
        - Is table talk allowed between the zombie players?
        - Can my undead partner and I compare hands and scheme together?
        - Can I tell the other zombie player what I'm holding?
        - Can the two zombie players look at each other's hands?
        - Me and my wife are both playing the undead. Can we look at each other's cards?
        - Are the two zombie players allowed to peek at each other's hands?
      no-to:
        - Do I have to keep my cards secret from the other zombie player?
        - Must the two zombie players make their plans separately?
        - Is it cheating for the two zombie players to peek at each other's hands?
        - Are the zombie teammates forbidden to coordinate?
      open:
        - What can the two zombie players tell each other?
      untested: table manners
    starting-zombies:
      says: Each of two Zombie players rolls one D6 in the set-up, and places that many Zombies of her own colour.
      sources: ["base/Place Starting Zombies"]
      rests-on: [setup.zombies]
      yes-to:
        - Does each zombie player roll their own die for starting zombies?
        - Do two zombie players start with 1D6 zombies each?
        - Two of us are the undead. Do we each throw one die for our opening zombies?
      no-to:
        - Do both zombie players roll 2D6 for starting zombies?
        - Do two zombie players roll once at setup and split the total?
        - Does each of the two zombie players begin with all seven on the board?
      open:
        - How many zombies does each of two zombie players start with?
        - What do we roll for starting zombies with two zombie players?
        - How many undead go on the map at setup when two people play them?
      case:
        set: [scenario=die-zombies-die, rules.zombie_players=2, turn.step=setup, board.pits=a1]
        after: [zombies spawn rolled 2 as green]
        query: value z2.colour
        answer: green
    roll-to-spawn:
      says: >-
        Each of two Zombie players rolls her own D6 to spawn, and must roll higher than the number of her own Zombies on
        the board. So with 6 or 7 out, that roll cannot succeed.
      sources: ["base/Roll To Spawn New Zombies"]
      rests-on: [spawn.roll]
      yes-to:
        - Does each zombie player roll separately to spawn?
        - With two zombie players, do I count only my own colour for the spawn roll?
        - Can one zombie player spawn while the other fails the roll?
        - With two of us on zombies, is my spawn check a single die against my own figures?
        - I have three greens out, my partner has six browns, and I rolled a 4. Do I spawn?
        - two zombie players each make their own spawn check, right?
      no-to:
        - Do two zombie players roll 2D6 together to see if they spawn?
        - Do my partner's zombies count against my spawn roll?
        - With two zombie players and six of my own zombies out, can I pass the spawn roll?
        - Do I still roll two dice for the spawn check when there's a second zombie player?
        - Do we add green and brown together for the number to beat?
        - My zombie partner passed his spawn roll. Do I get reinforcements too?
        - Playing brown, do I count the green zombies when checking for reinforcements?
      open:
        - How does the roll to spawn work with two zombie players?
        - What do I have to beat for reinforcements when the zombies are split between two people?
        - 2 zombie players spawn check, one die or two?
        - How does the spawn roll change when there are two zombie players?
      case:
        set:
          [scenario=die-zombies-die, rules.zombie_players=2, turn.side=zombies, z1.at=a1, z2.at=b1, z3.at=c1,
           z1.colour=green, z2.colour=brown, z3.colour=brown, board.pits=l12]
        after: [zombies muster 2 as green]
        query: value turn.spawn_rolls.green
        answer: passed
    places-a-d3:
      says: When one of two Zombie players spawns, she places up to a D3 of her own Zombies instead of a D6.
      sources: ["base/Place Newly Spawned Zombies"]
      rests-on: [spawn.placing]
      yes-to:
        - Do two zombie players each spawn a D3?
        - Is three the most that one of two zombie players can place from a normal spawn?
        - Are my reinforcements only one to three when I share the zombie side?
      no-to:
        - Does each of two zombie players place a D6 of new zombies?
        - Do two zombie players share one roll for the number of new zombies?
        - There are two of us on zombies and I rolled a 6. Do I place six?
      open:
        - How many new zombies does each player place with two zombie players?
        - Is it a D3 or a D6 for new zombies when two people play the undead?
        - How big is each person's spawn with a pair of zombie players?
        - In a team zombie game, how many reinforcements does each of us get after a successful check?
        - How many zombies spawn with two zombie players?
        - With two of us on zombies, how many does each spawn?
      case:
        set:
          [scenario=die-zombies-die, rules.zombie_players=2, turn.side=zombies, board.pits=l12,
           turn.spawn_rolls.green=passed, turn.spawn_rolls.brown=failed]
        check: zombies spawn rolled 6 place 4 as green
        answer: false
    doubling-up:
      says: >-
        Each of two Zombie players spreads only her own colour evenly over the Spawning Pits, so both may use one pit
        while another stays empty.
      sources: ["base/Place Starting Zombies; Place Newly Spawned Zombies"]
      rests-on: [setup.zombies, spawn.placing]
      yes-to:
        - Can both zombie players place on the same spawning pit while another is empty?
        - Is even placement counted separately for each zombie colour?
        - Can green and brown zombies start on the same pit?
        - My partner just spawned a brown on that pit. Can I put a green there too?
      no-to:
        - Do my partner's zombies count when I spread mine evenly over the pits?
        - Does each zombie player have their own spawning pits?
        - Do the two zombie players divide the spawn points between them?
        - Green already put a guy on that X. Does brown have to use the empty ones first?
      open:
        - How do two zombie players distribute zombies among the pits?
      case:
        set: [scenario=die-zombies-die, rules.zombie_players=2, turn.step=setup, "board.pits=a1,l1"]
        after: [zombies spawn rolled 1 at a1 as green]
        check: zombies spawn rolled 1 at a1 as brown
        answer: true
    one-turn:
      says: >-
        Two Zombie players are one side and share one Zombie Turn, in which each moves her own colour. The sun moves
        only once, and they win or lose together.
      sources: ["base/The Game Round; Move Zombies; Winning the Game"]
      open:
        - How does turn order go with two people on the undead?
      rests-on: [turn.zombies]
      yes-to:
        - Do both zombie players act in the same Zombie Turn?
        - Do the two zombie players win together?
        - Does each zombie player move only their own colour?
        - Do my zombie partner and I take our go together?
      no-to:
        - Does each zombie player get a separate turn?
        - Does the sun move twice with two zombie players?
        - Can I move the other zombie player's figures?
        - Are the two zombie players competing against each other?
        - Do the heroes get a turn in between the two zombie players?
        - I play green. Can I push my teammate's brown zombies around?
        - Can I move my teammate's color of zombies too?
        - Can I move my teammate's zombies on our turn?
      case:
        set:
          [scenario=die-zombies-die, rules.zombie_players=2, turn.side=zombies, z1.at=a1, z2.at=l1, z1.colour=green,
           z2.colour=brown, turn.spawn_rolls.green=failed, turn.spawn_rolls.brown=failed]
        after: [z1 move a2]
        check: z2 move l2
        answer: true
    zombie-hero:
      says: >-
        With two Zombie players, a new Zombie Hero belongs to the one who killed that Hero, and counts among her Zombies
        on the board.
      sources: ["base/Zombie Heroes"]
      rests-on: [zombie-hero.powers]
      yes-to:
        - Does the zombie player who made the kill control the Zombie Hero?
        - Does my Zombie Hero count toward my own spawn roll with two zombie players?
        - My green zombie killed Johnny and he turned. Is he mine rather than my partner's?
      no-to:
        - Do both zombie players share control of a Zombie Hero?
      open:
        - Which of two zombie players gets the Zombie Hero?
        - Who controls a turned hero when there are two zombie players?
        - Green or brown, who gets the hero that just turned?
        - Two zombie players, and one of the humans just turned. Which of us gets to control him?
      case:
        set:
          [scenario=die-zombies-die, rules.zombie_players=2, hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes,
           hero.wounds=2, z1.colour=brown, turn.sun=15]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: value hero.colour
        answer: brown
hero.start:
  rule: >-
    A Hero starts on any space of the building that her sheet names. If the board lacks it, she starts in the middle
    of the town, with a bonus card.
  source: base/Draw and Place the Hero Characters
  says: {starts-in: "This sheet is reported to start in the {0}."}
  points:
    overview:
      open:
        - Where do the heroes start?
        - How are heroes placed at the beginning of the game?
        - What does the Start location on a character sheet mean?
        - Where do I put my hero during setup?
        - Where does my character go when the game begins?
        - hero starting positions?
        - How do we work out where each survivor is placed at setup?
        - Which square do the humans begin on?
    any-space:
      says: >-
        A Hero begins on any space of the Start building on her sheet, as her player chooses, unless the scenario places
        the Heroes elsewhere.
      yes-to:
        - Can I pick any space in my starting building?
        - Does the hero player choose the square in the start location?
        - Do I have to start in the building on my sheet if it is on the board?
        - "My sheet says Start: Church. Can I stand anywhere inside it?"
        - Do I begin in the location printed on my character card?
        - Is it legal for a character to start on the same square as a red X?
      no-to:
        - Does the zombie player choose where in the building my hero starts?
        - Must my hero begin next to the door of her start building?
        - Can I start in any building I like?
        - Can I choose to start in the town center when my building is on the board?
        - Is there one particular square of my home building that I must begin on?
        - Can I put my character wherever I want at setup?
        - Does my character have to begin on a particular square of her building?
      open:
        - Which space of the starting building does my hero go on?
        - My start building has several squares. Which do I use?
        - Can I put my guy on any square of his starting building, or does it have to be by the door?
      case:
        set: [scenario=die-zombies-die, turn.step=setup, board.buildings.church.at=a1-b2]
        check: heroes choose joseph at b2
        answer: true
    building-missing:
      says: >-
        A Hero whose Start building is not on the board begins on the middle space of the Town Center, and draws one
        free Hero card to make up for it.
      yes-to:
        - Do I start in the center of town if my building is missing?
        - Do I get a free card if my start location is not on the board?
        - Does every hero whose building is absent get a bonus card?
        - We didn't get the high school tile. Does my student begin in the middle of the map?
        - Do I get compensation when my home building isn't in this game?
        - start building not on the map means town center plus a card, right?
        - Two of our characters have no home on this layout. Do they each draw a card?
        - Can I still play a character whose starting location wasn't drawn?
        - If my starting building isn't on the map I get a free card, right?
        - >-
          Becky had to start in the middle of town because there was no hospital. She gets a free card for that, right?
        - >-
          I got plonked in the middle of the map because my building isn't out. I get a freebie card for that, right?
      no-to:
        - Do I draw a different hero if my start building is not in play?
        - Do we have to swap a board so that my starting building is there?
        - Can I pick another building when my start location is missing?
        - Must we rebuild the map if somebody's start location isn't there?
        - The church isn't out. Can the priest begin anywhere he likes?
        - Do I roll for a random building when my own isn't on the map?
        - Do I have to pick another character because my home tile was left in the box?
      open:
        - What happens if my hero's starting building is not on the board?
        - The Hospital tile is not in this game. Where does Becky start?
        - Which space do heroes with no start building go on?
        - I can't find my character's starting place anywhere on the map. Where does he go?
        - My sheet says Gym but there's no gym in our town. What now?
        - start location missing, what do i do
        - What do I get for having to begin in the town square?
        - We drew the nurse but the hospital board isn't in this game. Where does she start?
        - I drew Father Joseph but the church isn't on any of the boards we laid out. Where does he begin?
        - My guy's sheet says he begins at the school but we didn't get the school on our map. Where do I put him?
      case:
        set: [scenario=die-zombies-die, turn.step=setup, board.buildings.bank.at=a1-b2, board.centre=d4-i9]
        after: [heroes choose becky]
        query: value becky.draws
        answer: 1
    no-card-at-home:
      says: >-
        A Hero who begins in her own Start building gets no free card. She has nothing unless her sheet or the scenario
        gives it.
      yes-to:
        - Do heroes in their own start building begin empty-handed?
        - Is the bonus card only for heroes whose building is missing?
        - My home building is on the map. Do I miss out on the free card?
      no-to:
        - Do I get a free card when I start in my own building?
        - Does every hero begin the base game with a hero card?
        - Do all heroes start with a weapon?
        - Does everybody get the bonus draw, even those in their proper start building?
        - Do I get a free search of my home building at setup?
      open:
        - What equipment do heroes start the game with?
      case:
        set: [scenario=die-zombies-die, turn.step=setup, board.buildings.church.at=a1-b2]
        after: [heroes choose joseph at b2]
        query: value joseph.draws
        answer: 0
    bonus-card:
      says: >-
        The free card for a missing Start building is the top card of the Hero deck. An Item goes face up by that Hero,
        and an Event into her player's hand.
      rests-on: [cards.hand]
      yes-to:
        - Can the bonus card for starting in the center be an event?
        - Do I keep the free center card if it is an Event?
        - Is the free card for a missing start building drawn from the top of the deck?
        - I began in the town square and my free card is a gun. Do I get it straight away?
        - My freebie for starting mid-board was an event rather than gear. Do I keep it?
      no-to:
        - Can I choose my bonus card for starting in the middle of town?
        - Do I redraw the town center bonus card until I get an item?
        - Can I look through the deck for my missing building freebie?
        - Is the free card for a missing home guaranteed to be a weapon?
      open:
        - What do I do with the free card for starting in the town center?
      case:
        set: [scenario=die-zombies-die, turn.step=setup, board.buildings.bank.at=a1-b2, board.centre=d4-i9]
        after: [heroes choose becky, becky draw revolver]
        query: value becky.items
        answer: [revolver]
    who-starts-where:
      says: >-
        As reported, Sheriff Anderson starts in the Police Station, Father Joseph in the Church, Johnny in the Gym and
        Becky in the Hospital. For the others, read the sheet.
      sources: ["sheet/Sheriff Anderson; Father Joseph; Johnny"]
      open:
        - Where does Sheriff Anderson start?
        - Which building does Father Joseph begin in?
        - What is Johnny's start location?
        - Where does Becky the nurse start?
        - Where do Billy, Sally, Jenny and Jake start?
        - Which building is the priest's home?
        - where does the quarterback begin
      case:
        set: [scenario=die-zombies-die, turn.step=setup, board.buildings.church.at=a1-b2, board.buildings.bank.at=k1-l2]
        check: heroes choose joseph at k1
        answer: false
    unknown-sheets:
      says: >-
        No source at hand gives Sally's own ability, or Becky's, which is only reported to come at the end of the Hero
        Turn. Go by what their sheets print.
      sources: ["sheet/Becky", "base/Hero Character Sheets"]
      open:
        - What is Becky's special ability?
        - Can Becky heal herself with her ability?
        - How does the nurse's healing ability work?
        - Can Becky heal another hero in her space?
        - What is Sally's special ability?
        - How does Sally's Lucky ability work?
        - Can Sally use her ability to force a re-roll?
        - What power does the nurse have?
        - When can Becky patch somebody up with her skill?
        - how often can sally use lucky
      untested: these abilities are unknown
    no-choosing-the-middle:
      says: >-
        In the set-up, a Hero whose Start building is on the board must begin in it, unless the scenario places her
        elsewhere. She cannot choose the middle of the town instead, to get the free card.
      yes-to:
        - If the gym is on the map, is Johnny obliged to begin there?
      no-to:
        - Can I choose to begin in the middle for the bonus card even though my building is out?
        - Can we skip our home buildings and all start in the town square?
        - May I give up my starting building in return for a free draw?
      open:
        - When is a starting character allowed to begin in the centre rather than at home?
      untested: The referee places the Heroes itself, so there is nothing to refuse.
hero.blitz:
  rule: >-
    Blitz: Johnny may enter a space with Zombies during his move, fight each of them, and then carry on, whether he
    won or lost.
  source: sheet/Johnny
  basis: reported
  says:
    must-fight: "{0} has yet to fight {1}."
    must-stop: "{0} has to stop and fight on the way."
    steps-left: "Once he has fought, he may go on for {0:step/steps}."
  points:
    overview:
      open:
        - What is Johnny's Blitz ability?
        - How does Blitz work?
        - What does the quarterback's blitz do?
        - What's the football player's special power?
        - johnny blitz explained?
        - How does Johnny charge through zombies?
        - Can someone walk me through a turn where Johnny blitzes?
        - How does Johnny's Blitz work?
        - Does Johnny have to stop when he runs into zombies?
    carries-on:
      says: >-
        By the designer's account, Johnny can fight in the middle of his move and then go on with the steps that he has
        left. He does not roll to move again.
      yes-to:
        - Can Johnny keep moving after fighting a zombie?
        - Can Johnny run through a space with zombies using Blitz?
        - Does Johnny use his leftover movement after a blitz?
        - Johnny rolled 5 and meets a zombie on his second step. Can he fight and go three more?
        - Can the jock tackle a zombie and keep running?
        - can johnny fight mid move
        - Can the football player keep running after he bumps into a zombie?
      no-to:
        - Does Johnny's move end when he enters a zombie's space?
        - Does Johnny roll for movement again after a Blitz fight?
        - Does Johnny forfeit his remaining steps when he stops to fight?
        - Does Johnny have to halt at the first zombie like everyone else?
        - Does Johnny get a fresh movement die after each tackle?
      open:
        - How far can Johnny move after a Blitz?
      case:
        set: [turn.side=heroes, johnny.at=a1, z1.at=b1]
        after: [johnny move b1 rolled 3, "johnny fight z1 rolled 2,5 against 3"]
        check: johnny move d1
        answer: true
    win-or-lose:
      says: >-
        By the designer's account, Johnny may move on after a Blitz fight whether he won or lost it. A loss still wounds
        him.
      yes-to:
        - Can Johnny continue moving if he loses the Blitz fight?
        - Can Johnny move on after only fending off the zombie?
        - Does Johnny take a wound if he loses while blitzing?
        - Johnny got bitten during his charge but is alive. Can he run on?
        - Can Johnny leave the zombie standing and carry on with his Blitz?
        - blitz continues even if he loses, right?
        - Johnny blitzed into a zombie and lost the fight. Can he carry on moving?
      no-to:
        - Does Johnny have to kill the zombie to keep moving?
        - Does Johnny have to win the fight to continue his Blitz?
        - Does losing a fight stop Johnny's run?
        - Does Johnny need doubles to get past a zombie with Blitz?
        - Is Johnny immune to wounds while blitzing?
      open:
        - What happens if Johnny loses a fight during Blitz?
        - How does Johnny's Blitz work if he loses the fight partway through his move?
      case:
        set: [turn.side=heroes, johnny.at=a1, z1.at=b1]
        after: [johnny move b1 rolled 3, "johnny fight z1 rolled 1,2 against 6"]
        check: johnny move c1
        answer: true
    fights-each:
      says: >-
        By the designer's account, Johnny must fight each Zombie on a space that he enters with Blitz before he moves
        on.
      yes-to:
        - Does Johnny have to fight every zombie in the space he blitzes through?
        - There are three zombies in the way. Must Johnny fight all of them to pass?
        - Does Johnny have to take on the whole pack before running on?
      no-to:
        - Can Johnny run through a zombie's space without fighting it?
        - Can Johnny fight just one of two zombies and keep going?
        - Does Blitz let Johnny dodge past zombies with no dice rolled?
        - Is one fight enough for Johnny to barge through a crowd?
      open:
        - How many zombies must Johnny fight when he blitzes?
      case:
        set: [turn.side=heroes, johnny.at=a1, z1.at=b1, z2.at=b1]
        after: [johnny move b1 rolled 3, "johnny fight z1 rolled 2,5 against 3"]
        check: johnny move c1
        answer: false
    several-spaces:
      says: >-
        No limit on Blitz is reported, so Johnny may fight his way through several spaces of Zombies in one move, as far
        as his roll takes him.
      yes-to:
        - Can Johnny blitz more than once in a turn?
        - Can Johnny fight zombies in several different spaces in one move?
        - Can the quarterback blitz into a second group of zombies?
        - Can Johnny plough through a whole line of zombies if his roll is long enough?
      no-to:
        - Is Blitz limited to once per turn?
        - Does Johnny have to stop at the second zombie square he reaches?
      open:
        - How many times can Johnny use Blitz in a move?
      case:
        set: [turn.side=heroes, johnny.at=a1, z1.at=b1, z2.at=c1]
        after:
          [johnny move b1 rolled 3, "johnny fight z1 rolled 2,5 against 3", johnny move c1,
           "johnny fight z2 rolled 2,5 against 3"]
        check: johnny move d1
        answer: true
    rest-of-his-go:
      says: >-
        Blitz fights are taken to be part of Johnny's move. His exchanges, his ranged attack and the usual fights on the
        space where he stops all come afterwards.
      rests-on: [turn.steps]
      yes-to:
        - Can Johnny still shoot after using Blitz?
        - Can Johnny trade items after a blitz?
        - Does Johnny still fight zombies in the space where his Blitz ends?
        - Johnny tackled a zombie and ran on. Can he fire his revolver afterwards?
      no-to:
        - Does a Blitz fight end Johnny's turn?
        - Can Johnny fire a gun in the middle of a Blitz and then keep moving?
        - Can Johnny search after blitzing?
        - Does blitzing use up Johnny's ranged attack?
      case:
        set: [turn.side=heroes, johnny.at=a1, johnny.items=revolver, z1.at=b1]
        after: [johnny move b1 rolled 3, "johnny fight z1 rolled 2,5 against 3", johnny move c1]
        check: johnny shoot z1 revolver
        answer: true
hero.handy:
  rule: >-
    Handy: Jenny may add 1 to the break roll of a hand weapon, or take 1 off.
  source: sheet/Jenny
  basis: reported
  points:
    overview:
      open:
        - What is Jenny's Handy ability?
        - How does Handy work?
        - What does Jenny do with hand weapons?
        - What's the point of Jenny's plus or minus one?
        - jenny handy explained?
    plus-or-minus:
      says: >-
        By the designer's account, Jenny may add 1 to a hand weapon's break roll, or take 1 off. So a weapon that breaks
        on 1-2, such as the Baseball Bat, need break only on her 1.
      yes-to:
        - Are hand weapons less likely to break for Jenny?
        - Does Jenny keep the baseball bat on a break roll of 2?
        - Can Jenny subtract from a break roll to break a weapon on purpose?
        - Can a hand weapon still break for Jenny?
        - Jenny rolled a 2 to see if her bat snaps. Can she bump it to a 3?
        - Do melee weapons last longer in Jenny's hands?
        - Can Jenny's Handy save her Baseball Bat when she rolls a 2 to break?
      no-to:
        - Are Jenny's hand weapons unbreakable?
        - Is Jenny forced to use Handy?
        - Does Jenny get to skip the roll for breaking her weapon?
      open:
        - On what roll does Jenny's bat break?
        - What does Handy add to the break roll?
        - How does Jenny's Handy work with weapons breaking?
      case:
        set: [jenny.at=a1, jenny.items=baseball-bat]
        query: breaks jenny baseball-bat 2
        answer: false
    hand-weapons-only:
      says: >-
        By the designer's account, Handy changes only the break roll of Jenny's own hand weapon. It does nothing for
        Guns or Fight Dice.
      yes-to:
        - Is Handy only for hand weapons?
      no-to:
        - Does Handy work on guns?
        - Can Jenny add 1 to a shotgun's out of ammo roll?
        - Can Jenny use Handy to change her fight dice?
        - Does Handy help another hero's weapon?
        - Can Handy stop Jenny's revolver running out on a 1?
        - Does Jenny add 1 to her combat roll with Handy?
        - Does Handy improve Jenny's aim with a revolver?
        - Does Jenny's Handy ability help with the shotgun's ammo roll?
      case:
        set: [jenny.at=a1, jenny.items=revolver, z1.at=b1]
        after: [jenny shoot z1 revolver rolled 1]
        query: value jenny.items
        answer: []
hero.home-ground:
  rule: >-
    Jenny rolls one more Fight Die in the Barn or the Cornfield. Players' reports differ on the exact areas.
  source: sheet/Jenny
  basis: reported
  points:
    overview:
      open:
        - What is Jenny's bonus on the farm?
        - How does Jenny's barn and cornfield ability work?
        - What does the farmer's daughter get on her home ground?
    extra-die:
      says: >-
        By players' reports, Jenny rolls one more Fight Die in each fight while she is in the Barn or the Cornfield,
        whoever's turn it is. Nobody else does.
      yes-to:
        - Does Jenny get an extra fight die in the Barn?
        - Does Jenny roll three dice in the cornfield?
        - Does Jenny's barn bonus apply in the zombie turn?
        - Is the farm girl better at fighting when she's in the corn?
        - Two zombies attack Jenny in the barn. Does she get the bonus die against both?
        - Does Jenny get her extra die when she's fighting in the cornfield?
      no-to:
        - Do other heroes get Jenny's extra die in the Barn?
        - Does Jenny's farm bonus help her shooting?
        - Does Jenny get her extra die everywhere on the board?
        - Does Jenny keep her bonus die after she leaves the barn and the corn?
      open:
        - How many fight dice does Jenny roll in the Barn?
      case:
        set: [jenny.at=a1, board.buildings.barn.at=a1-b2]
        query: fight-dice jenny
        answer: 3
    which-areas:
      says: >-
        Players report Jenny's extra Fight Die for the Barn and the Cornfield, but differ on the exact areas, so her
        sheet decides any other, such as the Farmhouse.
      open:
        - Does Jenny get her extra die in the Farmhouse?
        - Which spaces count for Jenny's bonus?
        - Does Jenny's bonus cover the whole farm board?
        - Where exactly does Jenny get an extra fight die?
        - Does the farm house count for the farmer's daughter?
      case:
        set: [jenny.at=a1, board.areas.cornfield.at=a1-b2]
        query: fight-dice jenny
        answer: 3
hero.sidearm:
  rule: >-
    Sheriff Anderson enters play with a Revolver, which comes from the deck, or failing that from the discards.
  source: sheet/Sheriff Anderson
  basis: reported
  points:
    overview:
      open:
        - What does Sheriff Anderson start with?
        - How does the sheriff's starting revolver work?
        - Which hero begins the game with a gun?
        - What's the deal with the cop's pistol?
    from-the-deck:
      says: >-
        By the designer's account, Sheriff Anderson enters play with a real Revolver card, taken from the Hero deck, or
        from the discards if the deck has none.
      yes-to:
        - Does the sheriff start with a Revolver?
        - Do I take the sheriff's revolver out of the Hero deck?
        - Can the sheriff's starting gun come from the discard pile if the deck has none?
        - Does the cop get his pistol for free at setup?
        - Do I fish a revolver card out of the pile for Anderson before we begin?
        - Does the cop get a gun at the start?
      no-to:
        - Does Sheriff Anderson have to search to get his first gun?
        - Is there a separate card for the sheriff's revolver?
        - Does the sheriff begin the game unarmed?
        - Is the sheriff's gun just imaginary, with no card for it?
      open:
        - Where does the sheriff's starting Revolver come from?
      case:
        set: [scenario=die-zombies-die, turn.step=setup, board.buildings.police-station.at=a1-b2, rules.decks=basic]
        after: [heroes choose anderson]
        query: value anderson.items
        answer: [revolver]
    ordinary-card:
      says: >-
        Sheriff Anderson's starting Revolver is reported to be an ordinary Revolver card, so it counts as one of his
        weapons and can be handed over or lost.
      sources: ["sheet/Sheriff Anderson", "base/Items; Exchange Items"]
      rests-on: [item.limits, item.exchange]
      yes-to:
        - Can the sheriff give his revolver to another hero?
        - Does the sheriff's Revolver count toward his weapon limit?
        - Can Sheriff Anderson lose his starting gun?
        - The sheriff rolled a 1 with his own pistol. Does it run out like any other?
        - Can Anderson lend his sidearm to Billy?
        - Does the cop's starting pistol take up one of his slots?
      no-to:
        - Is the sheriff's revolver permanent?
        - Does the sheriff have unlimited ammo?
        - Is the sheriff's pistol glued to him?
        - Does Anderson get to keep his gun when it runs out of bullets?
      case:
        set: [turn.side=heroes, anderson.at=a1, anderson.items=revolver, sally.at=a1]
        check: anderson give sally revolver
        answer: true
    as-a-new-hero:
      says: >-
        Sheriff Anderson also gets his Revolver when he joins a game in progress, since a new Hero comes with all that
        he would normally start with.
      sources: ["base/Placing New Heroes During the Game", "sheet/Sheriff Anderson"]
      rests-on: [hero.new-hero]
      yes-to:
        - Does the sheriff get his revolver when he enters as a replacement hero?
        - My hero died and I drew Sheriff Anderson. Does he come with his gun?
        - Does the sheriff bring a Revolver if he joins mid-game?
        - The sheriff is coming in halfway through the game. Is he armed?
        - Does the Sheriff still get his free Revolver if he comes in as a replacement halfway through?
      no-to:
        - Does the sheriff only get his Revolver at the start of the game?
        - Does Sheriff Anderson arrive unarmed as a new hero?
      case:
        set:
          [hero.at=a1, hero.health=3, z1.at=a1, turn.side=heroes, hero.wounds=2, turn.sun=10, rules.decks=basic,
           board.centre=d4-i9, board.truck=f6]
        after: ["hero fight z1 rolled 1,2 against 6", heroes replace anderson]
        query: value anderson.items
        answer: [revolver]
    with-the-bonus-card:
      says: >-
        Sheriff Anderson's Revolver comes from his sheet, so he has it wherever he starts, on top of any free card for
        starting in the middle of the town.
      sources: ["sheet/Sheriff Anderson", "base/Draw and Place the Hero Characters"]
      rests-on: [hero.start]
      yes-to:
        - Does the sheriff get the bonus card as well as his revolver when he starts in the center?
        - Does Sheriff Anderson still get his gun if the Police Station is not on the board?
      no-to:
        - Does the sheriff's Revolver replace his free starting card?
        - Must the sheriff start in the Police Station to get his revolver?
      open:
        - What does the sheriff get when the Police Station is missing?
      case:
        set:
          [scenario=die-zombies-die, turn.step=setup, board.buildings.bank.at=a1-b2, rules.decks=basic,
           board.centre=d4-i9]
        after: [heroes choose anderson]
        query: value anderson.draws
        answer: 1
hero.man-of-action:
  rule: >-
    Man of Action: in any building, Sheriff Anderson may take a Revolver from the discards instead of Searching.
  source: sheet/Sheriff Anderson
  basis: reported
  points:
    overview:
      open:
        - What is Man of Action?
        - How does Sheriff Anderson's special ability work?
        - How does the sheriff get his revolver back?
        - The cop lost his pistol. How can he get another?
        - sheriff special power?
        - What does Anderson's ability let him do?
    any-building:
      says: >-
        By the designer's account, Man of Action works in any building where Sheriff Anderson could Search, and not
        outdoors.
      yes-to:
        - Can the sheriff get a revolver back in any building?
        - Does Sheriff Anderson have to be indoors to use Man of Action?
        - The sheriff is in the diner and his gun is in the discards. Can he take it back there?
        - Will any old building do for the cop to re-arm?
        - sheriff needs to be inside to get a revolver back, right?
        - >-
          Sheriff's revolver ran dry and went to the discard pile. Can he get it back in any building instead of
          searching?
      no-to:
        - Does the sheriff have to go to the Police Station to get another Revolver?
        - Can I use Man of Action outside?
        - Can the sheriff recover his gun in the street?
        - Can Anderson retrieve his pistol while standing out in the open?
        - Does the sheriff's re-arming only work at the Gun Shop?
        - Must the cop return to his start building for a new sidearm?
        - The Sheriff lost his revolver. Does he have to go back to the police station to get another one?
        - Does the Sheriff have to be in the Police Station to get his Revolver back?
        - The sheriff lost his pistol. Does he have to go all the way back to the station to get another?
      open:
        - Where can the sheriff use Man of Action?
      case:
        set: [board.buildings.bank.at=a1-b3, anderson.at=a1, discards.heroes=revolver]
        check: anderson pick-up revolver
        answer: true
    discards-only:
      says: >-
        By the designer's account, Man of Action takes only a Revolver, and only from the Hero discards. With none
        there, it gives nothing.
      rests-on: [town.pick-up]
      yes-to:
        - Does a Revolver have to be in the discard pile for Man of Action?
        - Can the sheriff take a revolver that another hero discarded?
        - Can the cop only re-arm if a pistol has been discarded?
      no-to:
        - Can the sheriff search the deck for a Revolver with Man of Action?
        - Can Man of Action fetch a shotgun?
        - Can Sheriff Anderson take any weapon from the discard pile?
        - No revolver has been thrown away yet. Can Anderson pull one from the draw pile?
        - Can the sheriff conjure a pistol whenever he searches?
      open:
        - What if there is no revolver in the discards for the sheriff?
      case:
        set: [board.buildings.bank.at=a1-b3, anderson.at=a1, "discards.heroes=[]", decks.heroes=revolver]
        check: anderson pick-up revolver
        answer: false
    instead-of-a-search:
      says: >-
        By the designer's account, Man of Action replaces a Search, so Sheriff Anderson neither moves nor draws in that
        go. He may still fire the Revolver.
      sources: ["sheet/Sheriff Anderson", "base/Move Action; Ranged Attack"]
      rests-on: [hero.search, turn.steps]
      yes-to:
        - Does Man of Action use up the sheriff's search?
        - Can the sheriff shoot in the same turn that he takes a Revolver from the discards?
        - Does the cop have to stand still for a turn to get his pistol back?
      no-to:
        - Can the sheriff move and use Man of Action in one turn?
        - Does the sheriff draw a card as well as taking the revolver?
        - Does the sheriff get his gun back automatically when it runs out?
        - Is getting his revolver back a free action for the sheriff?
        - Can Anderson walk into a building and re-arm in the same go?
      case:
        set:
          [board.buildings.bank.at=a1-b3, anderson.at=a1, sally.at=a2, anderson.items=torch, discards.heroes=revolver]
        after: [anderson move a2 rolled 1]
        check: anderson pick-up revolver
        answer: false
    no-limit:
      says: >-
        No limit on Man of Action is reported, so Sheriff Anderson may use it in go after go, even if he holds a
        Revolver already or gave his away.
      yes-to:
        - Can the sheriff use Man of Action more than once per game?
        - Can Sheriff Anderson take a second revolver while holding one?
        - Can the sheriff hand his gun to a friend and then take another from the discards?
        - Can the cop fetch his pistol back every single time he loses it?
      no-to:
        - Is Man of Action once per game?
        - Is there a cap on how many times the sheriff can re-arm?
      open:
        - How often can the sheriff take a Revolver from the discard pile?
      case:
        set: [board.buildings.bank.at=a1-b3, anderson.at=a1, anderson.items=revolver, discards.heroes=revolver]
        check: anderson pick-up revolver
        answer: true
hero.strength-of-spirit:
  rule: >-
    Strength of Spirit: Father Joseph may take a wound, and then cancels a Zombie card on a roll of 3+. He may do so
    as often as he likes, during a fight, and even if the wound kills him.
  source: sheet/Father Joseph
  basis: reported
  points:
    overview:
      open:
        - How does Strength of Spirit work?
        - What is Father Joseph's special ability?
        - How does the priest cancel zombie cards?
        - What's the preacher's power where he hurts himself?
        - father joseph ability explained?
        - How do I use the priest to stop the zombie player's cards?
    wound-then-roll:
      says: >-
        By the designer's account, Father Joseph takes the wound first and then rolls. A 3 or more cancels the Zombie
        card, and the wound stays even if he fails.
      yes-to:
        - Does Father Joseph take the wound even if the roll fails?
        - Do I have to roll for Strength of Spirit?
        - Does the priest take the wound before rolling?
        - The priest rolled a 1 for his cancel. Is he still hurt?
        - Does a 3 succeed when Father Joseph tries to stop a card?
      no-to:
        - Does Strength of Spirit cancel the card automatically?
        - Is Father Joseph only wounded when the cancel succeeds?
        - Is a 2 enough for Strength of Spirit?
        - Can the preacher roll first and only pay the wound if it works?
        - Is hurting himself enough for the priest to cancel, with no die?
      open:
        - What does Father Joseph need to roll to cancel a card?
        - What does Strength of Spirit cost?
      case:
        set: [joseph.at=a1, in_play=heavy-rain]
        after: [joseph use strength-of-spirit heavy-rain rolled 2]
        query: value joseph.wounds
        answer: 1
    no-limit:
      says: >-
        By the designer's account, Strength of Spirit has no limit. Father Joseph may try again and again, taking a
        wound each time.
      yes-to:
        - Can Father Joseph use Strength of Spirit more than once a turn?
        - Can the priest try again after failing the roll?
        - Can Father Joseph cancel several cards in one turn?
        - The preacher failed his cancel. Can he take another wound and have a second go?
        - The priest failed his roll to cancel a card. Can he just take another wound and go again?
        - The priest can hurt himself to stop a zombie card. Can he do that more than once in a turn?
      no-to:
        - Is Strength of Spirit limited to once per turn?
        - Is Father Joseph's cancel once per game?
        - Does the priest get only one attempt per zombie card?
      open:
        - How often can Strength of Spirit be used?
      case:
        set: [joseph.at=a1, in_play=heavy-rain]
        after: [joseph use strength-of-spirit heavy-rain rolled 2]
        check: joseph use strength-of-spirit heavy-rain rolled 4
        answer: true
    last-wound:
      says: >-
        By the designer's account, Father Joseph may take his last wound for Strength of Spirit. He dies, but still
        rolls to cancel the card.
      yes-to:
        - Can Father Joseph kill himself with Strength of Spirit?
        - Can the priest use his ability with only one health left?
        - Does Father Joseph still roll to cancel if the wound kills him?
        - Can Father Joseph sacrifice himself to cancel a card?
        - The priest has one box left. Can he martyr himself to stop a card?
        - Does the cancel still count if the preacher dies paying for it?
        - can father joseph suicide with his ability
        - Can Father Joseph use his cancel ability when the wound would kill him?
        - >-
          Father Joseph has one health box left. Can he kill himself with Strength of Spirit and still get the cancel
          roll?
      no-to:
        - Does Father Joseph need a spare health box to use Strength of Spirit?
        - Is the priest barred from using his power when it would be fatal?
        - Does the preacher's death stop him from making the cancel roll?
      open:
        - What happens if Strength of Spirit deals Father Joseph his last wound?
      case:
        set: [joseph.at=a1, joseph.wounds=2, turn.sun=10, in_play=heavy-rain]
        after: [joseph use strength-of-spirit heavy-rain rolled 4]
        query: value in_play
        answer: []
    timing:
      says: >-
        By the designer's account, Strength of Spirit works even during a fight, and no turn is ruled out. Like any
        cancelling, it is too late once the card being played has had its dice rolled.
      sources: ["sheet/Father Joseph", "base/Canceling Cards and Fights"]
      rests-on: [cards.cancel-roll]
      yes-to:
        - Can Father Joseph use Strength of Spirit during a fight?
        - Can the priest cancel a card in the zombie turn?
        - Can Strength of Spirit cancel a Fight card?
        - Can the preacher use his power in the middle of combat?
      no-to:
        - Does Father Joseph have to wait for his own turn to cancel a card?
        - Can Father Joseph cancel Shamble after its die is rolled?
        - Does Strength of Spirit use up his move?
        - Is the priest's cancel only usable on the heroes' turn?
      open:
        - When can Father Joseph use Strength of Spirit?
      case:
        set: [turn.side=zombies, joseph.at=a1, z1.at=a1]
        after: ["joseph engage z1 rolled 2,5 against 4", zombies play braaains]
        check: joseph use strength-of-spirit braaains rolled 3
        answer: true
    which-cards:
      says: >-
        No limit is reported on which Zombie card Strength of Spirit cancels. So it is taken to reach any, as it is
        played or while it Remains in Play, wherever Father Joseph stands and whichever Hero it affects.
      sources: ["sheet/Father Joseph", "base/FAQ"]
      rests-on: [cards.cancel]
      yes-to:
        - Can Father Joseph cancel a Remains in Play card?
        - Can Strength of Spirit cancel a card played on another hero?
        - Can the priest cancel Taken Over?
        - Can Father Joseph cancel a Play Immediately card?
        - Can the preacher pray away Heavy Rain after it has been out for a while?
        - Can the priest stop a card aimed at Sally on the far side of town?
      no-to:
        - Does Father Joseph have to be nearby to cancel a card?
        - Is Strength of Spirit only for cards that target Father Joseph?
        - Does the priest need line of sight to use his cancel?
      open:
        - Which cards can Strength of Spirit cancel?
      case:
        set: [joseph.at=a1, sally.at=l12, sally.cards=teen-angst]
        check: joseph use strength-of-spirit teen-angst rolled 3
        answer: true
    unreported:
      says: >-
        Father Joseph's whole sheet was not found, and no ruling is reported on preventing the wound for Strength of
        Spirit, or on any card that he is immune to.
      open:
        - Can Just a Scratch prevent the wound from Strength of Spirit?
        - Does Father Joseph still get to roll if his wound is prevented?
        - Is Father Joseph immune to any zombie cards?
        - Does This Could Be Our Last Night On Earth affect Father Joseph?
        - Can the priest avoid the wound that his ability costs?
      untested: no source settles it
hero.no-guns:
  rule: >-
    Father Joseph cannot use Guns. This rests on one player's report.
  source: sheet/Father Joseph
  basis: reported
  says: {shuns: "{0} will not use {1}.", no-weapons: "By that report, {0} uses no weapon."}
  points:
    overview:
      open:
        - What weapons can Father Joseph use?
        - What is the priest's weapon restriction?
        - Which hero is barred from using guns?
        - What is the preacher not allowed to fight with?
        - father joseph weapon limits?
    no-guns:
      says: By one player's report, Father Joseph cannot fire a Gun, which rules out the Revolver and the Pump Shotgun.
      yes-to:
        - Is Father Joseph forbidden to use guns?
        - Is the shotgun off limits for the priest?
        - the priest cant shoot guns, right?
        - Does Father Joseph refuse to use firearms?
      no-to:
        - Can Father Joseph use a gun?
        - Can the priest fire a revolver?
        - Can Father Joseph shoot the shotgun?
        - Is the preacher allowed to use firearms?
        - Father Joseph just found a pump shotgun. Can he blast a zombie with it?
        - Can the padre pull the trigger on a pistol in an emergency?
        - can the priest use guns
        - If the sheriff hands the preacher his revolver, can he fire it?
        - Can the priest shoot a revolver that someone hands him?
        - Can the preacher use a pistol?
      case:
        set: [joseph.at=a1, joseph.items=revolver, z1.at=b1]
        check: joseph shoot z1 revolver
        answer: false
    other-weapons:
      says: >-
        By one player's report, only Guns are barred to Father Joseph, so he may use hand weapons, Dynamite and the
        Signal Flare, which is no Gun. Another player says that he uses no weapon at all.
      disputes: [joseph-weapons]
      yes-to:
        - Can Father Joseph use the Signal Flare?
        - Can the priest use hand weapons?
        - Can Father Joseph throw dynamite?
        - Can Father Joseph fight with the chainsaw or a bat?
        - Can the priest fire the flare gun?
        - Can the preacher whack zombies with a crowbar?
        - Is the priest OK with explosives?
      no-to:
        - Is Father Joseph barred from all weapons?
        - Does the flare count as a gun for Father Joseph?
        - Does the priest's ban on guns cover melee weapons too?
      case:
        set: [joseph.at=a1, joseph.items=signal-flare, z1.at=b1]
        check: joseph shoot z1 signal-flare
        answer: true
    carrying:
      says: >-
        The report bars Father Joseph only from using Guns, so he is taken to be able to carry one and hand it to
        another Hero.
      rests-on: [item.exchange]
      yes-to:
        - Can Father Joseph carry a gun for someone else?
        - Can the priest hold a revolver and trade it later?
        - The preacher drew a shotgun. Can he hang on to it and pass it to Jake?
      no-to:
        - Does Father Joseph have to discard a gun that he finds?
        - Does the priest draw a new card if he finds a shotgun?
        - Is the priest forbidden even to hold a firearm?
      open:
        - What happens when Father Joseph finds a gun while searching?
      case:
        set: [turn.side=heroes, joseph.at=a1, joseph.items=revolver, sally.at=a1]
        check: joseph give sally revolver
        answer: true
