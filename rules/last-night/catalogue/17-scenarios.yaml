# The base game's scenarios, and the kinds of objective from which any scenario is made.
scenario.die-zombies-die:
  rule: >-
    Die Zombies, Die! lasts 15 turns. The Heroes win by killing 15 Zombies, and the Zombies by killing two Heroes.
  source: base/Die Zombies, Die!
  says: &card
    starts: "{0} starts on {1}."
    not-offered: "A Hero cannot start on {1}."
    keys: "{0} has the Keys."
    not-now: The Keys are not waiting to be given out.
    begins: "The sun is placed on {0}, and the first Zombie Turn begins."
    not-yet: "All is in place, but the Hero Turn has not ended."
    bonus: A Hero who starts in the middle of the town or the Manor House has a bonus card.
    won: The Heroes have won.
    no-objective: "The Heroes have no objective, so they cannot win. Give one under objectives.heroes."
  points:
    overview:
      open:
        - How does Die Zombies, Die! work?
        - What is the objective in Die Zombies Die?
        - How do you win the basic scenario?
        - What are the rules of the introductory scenario?
        - What are we trying to do in the starter mission?
        - die zombies die win conditions?
        - Can someone sum up the kill 15 zombies scenario?
        - What does each side need in the beginner scenario?
        - What are we actually trying to do in the beginner game, as the humans?
    fifteen-turns:
      says: Die Zombies, Die! lasts 15 turns, so the sun starts on 15.
      sources: ["base/The Basic Game; Move the Sun Track Marker"]
      yes-to:
        - Is Die Zombies Die 15 turns long?
        - Does the sun start on 15 in the basic scenario?
        - Is there a time limit in Die Zombies, Die!?
        - Do we get fifteen rounds in the starter mission?
      no-to:
        - Does Die Zombies Die last 20 rounds?
        - Does Die Zombies Die go on for as long as the heroes live?
      open:
        - How many turns does Die Zombies Die last?
        - Where does the sun marker start in the basic game?
        - Die Zombies Die turn limit?
        - How long do we have to get our 15 kills?
        - How many rounds is the intro scenario?
      case:
        set: [scenario=die-zombies-die]
        query: turns
        answer: 15
    fifteen-kills:
      says: >-
        The Heroes win Die Zombies, Die! the moment that they have killed 15 Zombies between them, however many are
        still on the board.
      sources: ["base/The Basic Game; Winning the Game; Die Zombies, Die!"]
      yes-to:
        - Do we win Die Zombies Die as soon as the 15th zombie dies?
        - Do all the heroes' kills add together in Die Zombies Die?
        - Can we win Die Zombies Die with zombies still on the board?
        - We got our fifteenth kill on round nine. Is the game over right there?
        - Is the 15 a team total?
        - >-
          We got our fifteenth kill during the zombie turn with one more fight still to roll that could have finished
          us. Do we win straight away?
        - We got the fifteenth kill during the zombies' own turn. Do we win on the spot?
      no-to:
        - Do we have to clear the board to win Die Zombies Die?
        - Must we last until sunset after killing 15 zombies?
        - Does each hero need 15 kills?
        - Do the zombies get a final turn after the fifteenth kill?
        - Do we need to wipe out every last zombie in the starter mission?
        - Is a dozen kills enough in Die Zombies Die?
        - We got our fifteenth kill halfway through a round. Do we have to finish the round before we've won?
      open:
        - How many zombies do we have to kill in Die Zombies Die?
        - How many kills do the heroes need in the basic scenario?
        - What's the body count we need in the intro mission?
      case:
        set:
          [scenario=die-zombies-die, hero.at=a1, hero.items=revolver, sally.at=l1, z1.at=a2, z2.at=l12,
           zombies_killed=14, turn.side=heroes, turn.sun=9]
        after: [hero shoot z1 rolled 5]
        query: outcome
        answer: heroes-win
    two-dead-heroes:
      says: >-
        In Die Zombies, Die! the Zombies need to kill only two Heroes, not the usual four, and win at once when they do.
      sources: ["base/The Basic Game; Winning the Game"]
      yes-to:
        - Do the zombies win Die Zombies Die by killing two heroes?
        - Is the basic scenario over when the second hero dies?
        - Can we still win Die Zombies Die with one hero dead?
        - We lost Billy and then Sally in Die Zombies Die. Is that game over?
        - In the starter mission, are two dead survivors all that the undead need?
        - die zombies die, 2 hero deaths and zombies win right?
        - >-
          First game, the intro mission. My brother ate two of our people and says that's it, he's won. I thought he had
          to get all four. Is he right?
      no-to:
        - Do the zombies need four kills in Die Zombies Die?
        - Two heroes are dead in Die Zombies Die. Can the other two play on?
        - Does one dead hero lose the basic scenario?
        - Does the zombie player have to wipe out the whole party in the intro scenario?
        - Do we keep going after a second death in the kill 15 mission?
        - Does the usual four dead heroes rule apply in Die Zombies Die?
      open:
        - How many heroes must the zombies kill in Die Zombies Die?
        - How many heroes can we afford to lose in the basic scenario?
        - Is it two or four dead heroes in the starter scenario?
        - How many survivors do I have to eat to win Die Zombies Die?
        - How many heroes do the zombies need to kill in Die Zombies, Die?
        - How many heroes do I have to eat to win the intro scenario?
        - Do the zombies need two dead heroes or four in Die Zombies, Die?
      rests-on: [win.kills]
      case:
        set: [scenario=die-zombies-die, hero.at=a1, sally.at=a1, heroes_killed=2, turn.sun=9]
        query: outcome
        answer: zombies-win
    time-runs-out:
      says: >-
        If the Sun Track runs out in Die Zombies, Die! before the 15th kill, the Zombies win, even if they have killed
        nobody.
      sources: ["base/The Basic Game; Move the Sun Track Marker"]
      yes-to:
        - Do the zombies win Die Zombies Die when time runs out?
        - Can the zombies win Die Zombies Die just by keeping away from the heroes?
        - We had 14 kills at sundown. Did we lose?
        - Nobody died but we only killed eleven zombies in time. Do the undead win?
        - Can the zombie player stall out the clock in the starter mission?
        - Do we lose the intro scenario if the last round ends short of 15 kills?
      no-to:
        - Do the heroes win Die Zombies Die by surviving until the end?
        - Is Die Zombies Die a draw if neither side gets its kills?
        - Do the zombies have to kill a hero to win the basic scenario?
        - Is it a tie when the timer ends at 13 kills and one dead hero?
        - Is staying alive for all 15 rounds enough in the kill 15 mission?
        - Do we get overtime to finish our kills in Die Zombies Die?
        - We did the kill-15 mission and had 13 when time ran out, but nobody had died. Is that a draw?
        - We were at fourteen kills when the sun went down. Is it a draw?
      open:
        - Who wins Die Zombies Die at sunset?
        - What happens if we are short of 15 kills when the sun goes down?
        - The clock ran out in the starter mission and neither side had its kills. Who wins?
        - We were on 14 kills when the sun went down. Is that a draw or a zombie win?
        - >-
          We had 13 kills when the sun went down in Die Zombies Die, and nobody on our team had died. Is that a draw or
          a zombie win?
      rests-on: [turn.sun]
      case:
        set: [scenario=die-zombies-die, hero.at=a1, zombies_killed=14, turn.sun=0]
        query: outcome
        answer: zombies-win
    any-kill-counts:
      says: >-
        In Die Zombies, Die! every Zombie that the Heroes kill counts, by fight, gun or explosion and in either side's
        turn. One that is only fended off does not.
      sources: ["base/Die Zombies, Die!; The Basic Game; Resolving the Fight"]
      yes-to:
        - Do zombies killed in the zombie turn count towards the 15?
        - Do ranged kills count in Die Zombies Die?
        - Does each zombie killed by dynamite count towards the 15?
        - My shotgun killed three zombies. Is that three on the Die Zombies Die tally?
        - I killed a zombie while defending. Does it go toward our fifteen?
        - Do zombies burned in a gas explosion add to the Die Zombies Die score?
      no-to:
        - Does fending off a zombie count towards the 15 kills?
        - Do only melee kills count in Die Zombies Die?
        - Does a blast that kills several zombies score just one in Die Zombies Die?
        - I won the fight without doubles. Does that add to our 15?
      open:
        - Which kills count in Die Zombies Die?
      case:
        set:
          [scenario=die-zombies-die, hero.at=a1, z1.at=a1, z2.at=l12, zombies_killed=3, turn.side=zombies,
           turn.step=fight, turn.sun=9]
        after: ["hero fight z1 rolled 5,5 against 2"]
        query: value zombies_killed
        answer: 4
    more-than-the-figures:
      says: >-
        A killed Zombie returns to the pool and can spawn and be killed again, so Die Zombies, Die! can ask for 15 kills
        with 14 figures. The count is kept with the red marker on the Scenario Card.
      sources: ["base/Create Zombie Pool; Die Zombies, Die!; The Basic Game"]
      yes-to:
        - Do killed zombies go back to the pool in Die Zombies Die?
        - Can the same zombie figure count twice towards the 15?
        - Is the red ring marker for counting zombie kills?
        - Do respawned zombies count again toward the fifteen?
      no-to:
        - Do we keep killed zombies as trophies in Die Zombies Die?
        - Is a figure missing if I have 14 zombies and need 15 kills?
        - Does our kill count go down when zombies respawn?
      open:
        - How can we kill 15 zombies when there are only 14?
        - What is the number track on the Die Zombies Die card for?
        - How do we keep count of kills in Die Zombies Die?
        - The mission wants 15 kills but my box has 14 minis. How does that work?
        - Where do we mark our kills in the starter scenario?
      rests-on: [spawn.pool]
      case:
        set:
          [scenario=die-zombies-die, board.pits=l12, rules.pool=1, hero.at=a1, z1.at=a1, zombies_killed=3,
           turn.side=zombies, turn.step=fight, turn.spawn_roll=passed, turn.sun=9]
        after: ["hero fight z1 rolled 5,5 against 2"]
        query: spawn 6
        answer: 1
    zombie-hero-is-one:
      says: >-
        A Zombie Hero counts as a Zombie, so it is taken to be one kill in Die Zombies, Die!, scored when its last
        Health box is filled.
      sources: ["base/Zombie Heroes; Die Zombies, Die!"]
      yes-to:
        - Does a zombie hero count towards the 15 kills?
        - Is a zombie hero worth just one kill in Die Zombies Die?
        - Do we have to finish off a zombie hero to score it in Die Zombies Die?
        - We put down zombie Johnny. Does that add one to our fifteen?
      no-to:
        - Does each wound on a zombie hero count as a kill in Die Zombies Die?
        - Is a zombie hero worth extra kills?
        - Does a zombie hero with three health count as three of the 15?
        - Does a turned character score double in Die Zombies Die?
      open:
        - How many kills is a zombie hero worth?
        - When does a zombie hero go on the kill tally?
      rests-on: [zombie-hero.powers]
      case:
        set:
          [scenario=die-zombies-die, hero.at=a1, z1.kind=zombie-hero, z1.health=3, z1.wounds=2, z1.at=a1,
           zombies_killed=3, turn.side=heroes, turn.sun=9]
        after: ["hero fight z1 rolled 5,5 against 2"]
        query: value zombies_killed
        answer: 4
    the-basic-game:
      says: >-
        Die Zombies, Die! is the only scenario of the Basic Game, which the book recommends for a first play. The other
        four base scenarios belong to the Advanced Game.
      sources: ["base/The Basic Game"]
      yes-to:
        - Should we play Die Zombies Die for our first game?
        - Is Die Zombies Die the only scenario in the basic game?
        - Are the other four scenarios for the advanced game?
      no-to:
        - Do we need the advanced cards for Die Zombies Die?
        - Is Escape in the Truck a basic game scenario?
        - Does the basic game have several scenarios?
      open:
        - Which scenario should beginners play first?
        - Which scenario does the basic game use?
        - We've never played. Which mission should we start with?
        - best scenario for learning the game?
      untested: Which scenario to play is settled before any position exists.
scenario.escape-in-the-truck:
  rule: >-
    In Escape in the Truck, the Heroes win with two of them and the Keys card on the Truck, once a Hero there has given
    up a turn and Gasoline to fuel it. It lasts 15 turns, which is doubtful.
  source: card/Escape in the Truck
  basis: reported
  says: *card
  points:
    overview:
      open:
        - How does Escape in the Truck work?
        - How do the heroes win Escape in the Truck?
        - What is the objective of the truck scenario in the base game?
        - What do we need to escape in the truck?
        - What do we have to do in the gas and keys mission?
        - escape in the truck win conditions?
        - What are the steps to get away in the pickup with gas and keys?
        - Can someone sum up the Escape in the Truck scenario?
        - What do we need in order to drive off in Escape in the Truck?
        - What do we need to get away in Escape in the Truck?
        - What do we need to drive off in the pickup?
    turns:
      says: Escape in the Truck is reported to last 15 turns, but on one weak source, so check your Scenario Card.
      open:
        - How many turns does Escape in the Truck last?
        - Where does the sun start in Escape in the Truck?
        - Is Escape in the Truck 15 turns?
        - How long do we have to find the gas and keys?
        - What is the turn limit for the base truck scenario?
        - How many rounds are there in Escape in the Truck?
        - What number does the sun track begin on for the escape scenario?
        - Escape in the Truck length?
      case:
        set: [scenario=escape-in-the-truck]
        query: turns
        answer: 15
    fuelling:
      says: >-
        As reported, to fuel the Truck in Escape in the Truck, a Hero on its space gives up her turn and discards one
        Gasoline. Just carrying it there is not enough.
      yes-to:
        - Does it take a whole turn to gas up the truck?
        - Do I discard the gasoline when I fuel the truck?
        - Must I be on the truck's space to fuel it?
        - Is one gasoline enough for the truck?
        - Does somebody have to spend a go filling the tank?
        - Is the gas can used up when we fill the truck?
        - Will a single can of petrol get the truck going?
        - Does the hero gassing up the truck have to give up his whole turn for it?
      no-to:
        - Is holding gasoline on the truck enough to win Escape in the Truck?
        - Can I fuel the truck from an adjacent space?
        - Is refuelling the truck a free action?
        - Do I have to roll to gas up the truck?
        - Does the truck need two gas cans?
        - Does the truck fill up automatically when I arrive with the gas?
        - Can I toss the gas into the truck from a square away?
        - Can we skip filling the tank if we have the gas card with us?
      open:
        - How do I fuel the truck?
        - What does it cost to put gas in the truck?
        - How do we get the petrol into the tank?
        - I'm on the truck with a gas can. What do I do now?
      rests-on: [objective.spend]
      case:
        set:
          [board.truck=f6, scenario=escape-in-the-truck, hero.at=f6, "hero.items=gasoline,keys-card", sally.at=f6,
           "turn.acted=hero,sally", turn.sun=9]
        query: outcome
        answer: ongoing
    not-on-arrival:
      says: >-
        Fuelling the Truck is reported to cost a Hero her turn, so she must begin her go on it. She cannot move or shoot
        in that go.
      yes-to:
        - Do I have to start my turn on the truck to fuel it?
        - Must I wait a turn after arriving before I gas up the truck?
        - Do I give up my shot to fuel the truck?
        - Jake just got to the truck with the gas. Does filling up have to wait for his next go?
      no-to:
        - Can I move onto the truck and fuel it in the same turn?
        - Can I shoot on the turn I gas up the truck?
        - Can I fuel the truck and then move away?
        - I rolled a 6 and reached the truck with steps to spare. Can I pour the gas in now?
        - Can I run up and fill the tank all in one go?
        - Can I fire my revolver and also refuel the truck this turn?
        - move and gas up same turn?
      open:
        - How soon after reaching the truck can I fuel it?
      rests-on: [objective.spend]
      case:
        set:
          [board.truck=f6, scenario=escape-in-the-truck, hero.at=e6, hero.items=gasoline, sally.at=l1, turn.side=heroes,
           turn.sun=9]
        after: [hero move f6 rolled 3]
        check: hero spend
        answer: false
    fuelling-among-zombies:
      says: >-
        No source says whether Zombies on the Truck hinder fuelling in Escape in the Truck. It is assumed that a Hero
        may fuel it, and must still fight them; check your Scenario Card.
      open:
        - Can I fuel the truck with a zombie in the space?
        - Do I have to fight on the turn I gas up the truck?
        - Do zombies on the truck stop me from refuelling?
        - Does the truck have to be clear before I put the gas in?
        - What happens if a zombie is on me while I fuel the truck?
        - Does giving up my turn to fuel the truck skip my fight?
        - Can zombies interrupt gassing up the truck?
        - Three zombies are on the truck with me. Can I still use the gasoline on it?
        - The truck is swarmed. Can I still fill the tank?
        - Do I need to kill the zombies on the truck before refuelling?
      rests-on: [objective.spend]
      case:
        set:
          [board.truck=f6, scenario=escape-in-the-truck, hero.at=f6, hero.items=gasoline, sally.at=l1, z1.at=f6,
           turn.side=heroes, turn.sun=9]
        after: [hero spend]
        check: hero end
        answer: false
    stays-fuelled:
      says: >-
        In Escape in the Truck the Truck is taken to stay fuelled once it is done. That can come before the Keys are
        found, and the Hero who did it may leave or die.
      yes-to:
        - Can we fuel the truck before we have the keys?
        - Does the truck stay gassed up if the hero who fuelled it dies?
        - Can one hero bring the gas and another the keys?
        - Can I leave the truck after fuelling it?
        - We found gas early but no keys. Can we fill the tank now and come back?
        - Can the gas and the keys arrive on different turns?
      no-to:
        - Do we need the keys to put gas in the truck?
        - Do we have to refuel if everyone leaves the truck?
        - Must the same hero carry the gasoline and the keys?
        - Does the hero who fuelled the truck have to be one of those who escape?
        - Billy filled the tank and then got eaten. Do we need another can?
        - Do the gas and keys have to reach the truck together?
      open:
        - In what order do we need the gas and the keys?
      case:
        set:
          [board.truck=f6, scenario=escape-in-the-truck, items_spent=1, heroes_killed=1, hero.at=f6,
           hero.items=keys-card, sally.at=f6, "turn.acted=hero,sally", turn.sun=9]
        query: outcome
        answer: heroes-win
    two-heroes:
      says: >-
        As reported, Escape in the Truck needs two Heroes on the fuelled Truck, with the Keys card. One is too few, and
        the others may be left behind.
      yes-to:
        - Are two heroes enough to win Escape in the Truck?
        - Can we leave heroes behind in Escape in the Truck?
        - Do both heroes have to be on the truck's space in Escape in the Truck?
        - The tank is full and two of us are aboard with the keys. Can we ditch the others?
        - escape in the truck only needs 2 survivors aboard, right?
        - Do I need a passenger to drive off with the gas and keys?
      no-to:
        - Do all four heroes have to reach the truck in Escape in the Truck?
        - Can one hero drive off alone in Escape in the Truck?
        - Does every living hero need to be aboard once the truck is gassed up?
        - I'm alone on the gassed up truck with the keys. Do we win?
        - Does the whole party have to make it out in Escape in the Truck?
        - Does standing next to the truck count as aboard in Escape in the Truck?
        - Do all four of us have to make it to the truck?
      open:
        - How many heroes have to escape in Escape in the Truck?
        - How many of us must be on the truck with the gas and keys?
        - What's the fewest survivors that can get away in the gas and keys mission?
      case:
        set:
          [board.truck=f6, scenario=escape-in-the-truck, items_spent=1, hero.at=f6, hero.items=keys-card, sally.at=f6,
           jade.at=a1, "turn.acted=hero,sally,jade", turn.sun=9]
        query: outcome
        answer: heroes-win
    keys-card:
      says: >-
        As reported, a Hero on the Truck must hold a Keys card to win Escape in the Truck. It is an ordinary Item from
        the Hero deck, and either copy will do.
      yes-to:
        - Do we need the Keys card to win Escape in the Truck?
        - Does the hero with the keys have to be on the truck in Escape in the Truck?
        - Will either Keys card start the truck in Escape in the Truck?
        - Is one set of keys enough to start the fuelled truck?
      no-to:
        - Can we win Escape in the Truck with only gasoline?
        - Do we need both Keys cards in Escape in the Truck?
        - Do keys that we discarded still count in Escape in the Truck?
        - Does Escape in the Truck use the keys marker?
        - Can we hotwire the truck if we have gas but no keys?
        - The truck is fuelled but the keys are with Sally across town. Can we leave?
      open:
        - Who has to hold the keys in Escape in the Truck?
      case:
        set:
          [board.truck=f6, scenario=escape-in-the-truck, items_spent=1, hero.at=f6, sally.at=f6, jade.at=a1,
           jade.items=keys-card, "turn.acted=hero,sally,jade", turn.sun=9]
        query: outcome
        answer: ongoing
    finding-the-items:
      says: >-
        The Keys and Gasoline for Escape in the Truck are Hero cards, two of each as reported, found by Searching. A
        discarded one can come back by a Pick Up that names it, or a card such as Just What I Needed.
      sources: ["card/Escape in the Truck", "base/Pick Up:", "deck/Just What I Needed"]
      yes-to:
        - Do we find the gas and keys by searching in Escape in the Truck?
        - Can we get the truck's gasoline back from the discard pile?
        - Can we still win Escape in the Truck after the hero with the keys dies?
        - Do we just have to keep searching buildings until the gas and keys turn up?
      no-to:
        - Are the keys in a fixed building in Escape in the Truck?
        - Is Escape in the Truck lost as soon as a gasoline is discarded?
        - Are the truck's keys and gas placed on the map at setup?
      open:
        - Where do we find the keys and gas for the truck?
        - What if both Keys cards are discarded in Escape in the Truck?
        - How many gasoline and keys cards are there for Escape in the Truck?
        - The zombies made us discard the gas we need for the truck. How do we get it back?
        - Which building has the car keys in Escape in the Truck?
      rests-on: [hero.search, town.pick-up, card.just-what-i-needed]
      case:
        set:
          [scenario=escape-in-the-truck, board.buildings.bank.at=a1-b2, board.buildings.bank.pick_up=gasoline,
           discards.heroes=gasoline, hero.at=a1, turn.side=heroes, turn.sun=9]
        check: hero pick-up gasoline
        answer: true
    moment-of-the-win:
      says: >-
        No source gives the moment of the win in Escape in the Truck. It is assumed to be the end of the Hero Turn,
        after any fights, even with Zombies on the Truck; check your Scenario Card.
      open:
        - When exactly do we win Escape in the Truck?
        - Can we drive off on the same turn that we fuel the truck?
        - Can we win Escape in the Truck with zombies on the truck?
        - Do we have to survive a zombie turn after gassing up the truck?
        - Do we win Escape in the Truck the moment the second hero arrives?
        - Do I have to fight the zombies on the truck before we leave in Escape in the Truck?
        - Does the truck have to be clear of zombies in Escape in the Truck?
        - Is the Escape in the Truck win checked at the end of the hero turn?
        - The tank is full and we have the keys. Do we win now or at the end of the turn?
        - Can we drive away with gas and keys while zombies are on our square?
        - Can we drive off while zombies are in the truck's square?
      rests-on: [objective.gather]
      case:
        set:
          [board.truck=f6, scenario=escape-in-the-truck, hero.at=f6, hero.items=gasoline, sally.at=f6,
           sally.items=keys-card, turn.acted=sally, turn.side=heroes, turn.sun=9]
        after: [hero spend]
        query: outcome
        answer: heroes-win
    zombies-win:
      says: >-
        As reported, the Zombies have only their usual wins in Escape in the Truck: the sun sets first, they kill four
        Heroes, or a Zombie card discards the last Hero card.
      sources: ["card/Escape in the Truck", "base/Winning the Game"]
      yes-to:
        - Do the zombies win Escape in the Truck when time runs out?
        - Do four dead heroes lose Escape in the Truck?
        - Can we still win Escape in the Truck with two heroes dead?
        - We never got the truck gassed up before the last round ended. Do we lose?
      no-to:
        - Do the zombies win Escape in the Truck by killing two heroes?
        - Do the heroes win Escape in the Truck by surviving until sundown?
        - Can the zombies win by wrecking the truck?
        - Can the undead smash the truck so we can't escape?
      open:
        - How do the zombies win Escape in the Truck?
        - How many heroes must the zombies kill in Escape in the Truck?
        - What is the zombie player aiming for in the gas and keys mission?
      rests-on: [win.kills, win.deck, turn.sun]
      case:
        set: [scenario=escape-in-the-truck]
        query: kills-to-win
        answer: 4
scenario.burn-em-out:
  rule: >-
    In Burn 'Em Out!, the Heroes win by destroying 3 Spawning Pits, each with an Explosive; no Fire item is needed. It
    lasts 18 turns. Both numbers are doubtful.
  source: card/Burn 'Em Out!
  basis: reported
  says: *card
  points:
    overview:
      open:
        - How does Burn 'Em Out work?
        - How do the heroes win Burn Em Out?
        - What is the objective of the scenario where you blow up the spawning pits?
        - burn em out win conditions?
        - What do we have to do in the mission about torching the spawn points?
        - Can someone sum up Burn 'Em Out for a new player?
        - What does each side need in Burn Them Out?
    turns:
      says: Burn 'Em Out! is reported to last 18 turns, but on one weak source, so check your Scenario Card.
      open:
        - How many turns does Burn 'Em Out last?
        - Where does the sun start in Burn Em Out?
        - Is Burn Em Out 18 turns?
        - How long do we have to blow up the pits?
        - What is the turn limit for Burn 'Em Out?
        - How many rounds are there in the pit-destroying scenario?
        - What number does the sun track begin on for Burn Em Out?
        - Burn Em Out length?
      case:
        set: [scenario=burn-em-out, "board.pits=a1,l1,l12,a12"]
        query: turns
        answer: 18
    how-many-pits:
      says: >-
        The Heroes are reported to win Burn 'Em Out! by destroying 3 Spawning Pits, not all of them. The number rests on
        one weak source, so check your Scenario Card.
      yes-to:
        - Are three pits enough to win Burn Em Out?
        - Can we win Burn 'Em Out with a spawning pit still standing?
        - Do we have to blow up more than one pit in Burn Em Out?
        - We've blown up our third spawn point. Have we won?
      no-to:
        - Do we have to destroy all four pits in Burn Em Out?
        - Does one destroyed pit win Burn 'Em Out?
        - Do we also have to kill all the zombies in Burn Em Out?
        - Must every red X be wiped out in Burn Em Out?
      open:
        - How many spawning pits must we destroy in Burn Em Out?
        - How many pits do we need to blow up?
        - How many spawn points need to go in the demolition mission?
      case:
        set:
          [scenario=burn-em-out, "board.pits=a1,l1", pits_destroyed=2, hero.at=a1, hero.items=dynamite,
           turn.side=heroes, turn.sun=9]
        after: [hero destroy dynamite]
        query: outcome
        answer: heroes-win
    no-fire-needed:
      says: >-
        In Burn 'Em Out!, an Explosive blows up a Spawning Pit by itself. The Hero needs no Fire item or any other card
        for that.
      sources: ["base/Other Scenario Notes"]
      yes-to:
        - Can I blow up a pit with dynamite and no lighter?
        - Is gasoline alone enough to destroy a spawning pit?
        - Is an explosive all that I need for a pit in Burn Em Out?
        - I'm on a pit with dynamite but nothing to light it. Can I still destroy the pit?
        - Will a gas can take out a spawn point without a flame?
        - no lighter needed for the pits in burn em out, right?
      no-to:
        - Do I need a fire item to blow up a spawning pit?
        - Do I need a lighter or torch for the pits in Burn 'Em Out?
        - Must I shoot the gasoline to set off a pit?
        - Do I need both dynamite and gasoline for one pit?
        - Do I have to ignite the gas to wreck a spawn point?
        - Does blowing a pit take both an explosive and a source of fire?
        - Do we need to find matches or a torch before we can burn out a pit?
        - Is dynamite useless against a pit without a fire card?
        - Do I need a fire item to blow up a pit in Burn 'Em Out?
        - >-
          In Burn 'Em Out we had dynamite but never found anything to light it with. Do you need a fire item to blow up
          a pit?
        - In Burn 'Em Out, do I need a fire item to blow up a pit?
        - In the mission where you blow up the zombie holes, do I need a lighter as well as the dynamite?
        - Do I need a lighter to destroy pits in Burn 'Em Out?
      open:
        - What do I need to light the explosive at a spawning pit?
      case:
        set:
          [scenario=burn-em-out, "board.pits=a1,l1,l12,a12", hero.at=a1, hero.items=dynamite, turn.side=heroes,
           turn.sun=9]
        check: hero destroy dynamite
        answer: true
    which-explosives:
      says: >-
        Dynamite and Gasoline are the Explosives, and either destroys a pit in Burn 'Em Out! Each pit is taken to use
        one up, and a Fire item or a gun will not do.
      sources: ["base/Explosives; Other Scenario Notes", "card/Burn 'Em Out!"]
      yes-to:
        - Can gasoline destroy a spawning pit?
        - Does gasoline count as an explosive in Burn Em Out?
        - Do I need a separate explosive for each pit?
        - Is the dynamite discarded when it blows up a pit?
        - Can a can of petrol be used in place of dynamite on a spawn point?
      no-to:
        - Can I burn a spawning pit with just a torch?
        - Can a signal flare destroy a pit?
        - Is dynamite the only thing that destroys pits?
        - Can one stick of dynamite be used on two pits?
        - Can I shoot a spawn point to bits with the shotgun?
        - Do I keep the explosive after wrecking a pit?
      open:
        - Which cards can destroy a spawning pit?
        - What counts as an explosive in Burn Em Out?
        - What do I need to be carrying to take out a spawn point?
      rests-on: [objective.destroy]
      case:
        set:
          [scenario=burn-em-out, "board.pits=a1,l1,l12,a12", hero.at=a1, hero.items=gasoline, turn.side=heroes,
           turn.sun=9]
        check: hero destroy gasoline
        answer: true
    how-it-is-done:
      says: >-
        No source says how a pit is destroyed in Burn 'Em Out! It is assumed that a Hero on the pit discards an
        Explosive in place of her ranged attack, Zombies or not; check your Scenario Card.
      open:
        - How do I blow up a spawning pit in Burn Em Out?
        - Do I have to stand on the pit to destroy it?
        - Can I throw dynamite at a spawning pit from a distance?
        - Can I move and destroy a pit in the same turn?
        - Can I blow up a pit with zombies on it?
        - Does destroying a pit take my whole turn?
        - Do I roll to destroy a spawning pit?
        - Does blowing up a pit hurt my hero or the zombies on it?
        - What action is it to demolish a spawn point?
        - How close must I be to a red X to blow it up?
      rests-on: [objective.destroy]
      case:
        set:
          [scenario=burn-em-out, "board.pits=a1,l1,l12,a12", hero.at=a2, hero.items=dynamite, z1.at=a1,
           turn.side=heroes, turn.sun=9]
        after: [hero move a1 rolled 1]
        check: hero destroy dynamite
        answer: true
    spawns-no-more:
      says: >-
        A pit destroyed in Burn 'Em Out! is assumed to spawn no more, so new Zombies use the other pits. No source
        confirms it, so check your Scenario Card.
      open:
        - Can zombies still spawn from a destroyed pit?
        - What happens to a spawning pit after it is blown up?
        - Does blowing up a pit stop zombies from appearing there?
        - Where do new zombies go once a pit is destroyed?
        - Is a burned out pit removed from the board?
        - Do I skip destroyed pits when spreading new zombies?
        - We dynamited the pit by the barn. Can the zombie player keep using it?
        - Does a destroyed spawn point stay closed?
        - Do the undead keep coming out of a spawn point that we've wrecked?
      rests-on: [objective.destroy]
      case:
        set:
          [scenario=burn-em-out, "board.pits=a1,l1,l12", hero.at=a1, hero.items=dynamite, turn.side=heroes, turn.sun=9]
        after: [hero destroy dynamite]
        query: value board.pits
        answer: [l1, l12]
    new-pits:
      says: >-
        No source says whether a pit made by New Spawning Pit counts in Burn 'Em Out! This referee treats it like any
        other, so destroying it counts and the target does not rise.
      open:
        - Does a New Spawning Pit count towards the pits in Burn Em Out?
        - Can we blow up the pit from the New Spawning Pit card?
        - Does an extra pit raise the number we must destroy?
        - Do only the printed pits count in Burn 'Em Out?
        - Can a spawning pit marker be destroyed with dynamite?
        - How does New Spawning Pit work in Burn Em Out?
        - The zombies added a fifth pit. Can it be one of our three?
        - Which pits count for Burn Em Out?
      rests-on: [card.new-spawning-pit]
      case:
        set:
          [scenario=burn-em-out, "board.pits=a1,l1,b2", pits_destroyed=2, board.buildings.bank.at=b2-c3, hero.at=b2,
           hero.items=dynamite, turn.side=heroes, turn.sun=9]
        after: [hero destroy dynamite]
        query: outcome
        answer: heroes-win
    zombies-win:
      says: >-
        As reported, the Zombies have only their usual wins in Burn 'Em Out!: the sun sets first, they kill four Heroes,
        or a Zombie card discards the last Hero card.
      sources: ["card/Burn 'Em Out!", "base/Winning the Game"]
      yes-to:
        - Do the zombies win Burn Em Out when time runs out?
        - Do four dead heroes lose Burn 'Em Out?
        - We had blown up two pits at sundown. Did we lose?
        - Do we lose if the clock ends before enough spawn points are wrecked?
      no-to:
        - Do the zombies win Burn Em Out by killing two heroes?
        - Do the heroes win Burn Em Out just by surviving?
        - Is Burn Em Out a draw if only some pits are destroyed?
      open:
        - How do the zombies win Burn Em Out?
        - How many heroes must the zombies kill in Burn 'Em Out?
        - What is the undead side's goal in Burn Em Out?
      rests-on: [win.kills, win.deck, turn.sun]
      case:
        set: [scenario=burn-em-out, "board.pits=a1,l1", pits_destroyed=2, hero.at=a1, turn.sun=0]
        query: outcome
        answer: zombies-win
scenario.save-the-townsfolk:
  rule: >-
    In Save the Townsfolk, the Heroes win if they hold 4 Townsfolk cards when the Sun Track ends. It lasts 16 turns, and
    two dead Heroes lose it; both of those numbers are doubtful.
  source: card/Save the Townsfolk
  basis: reported
  says: *card
  points:
    overview:
      open:
        - How does Save the Townsfolk work?
        - How do the heroes win Save the Townsfolk?
        - What is the objective in Save the Townsfolk?
        - save the townsfolk win conditions?
        - What do we have to do in the mission about rescuing the townspeople cards?
        - Can someone sum up Save the Townsfolk for a new player?
    turns:
      says: Save the Townsfolk is reported to last 16 turns, but on one weak source, so check your Scenario Card.
      open:
        - How many turns does Save the Townsfolk last?
        - Where does the sun start in Save the Townsfolk?
        - Is Save the Townsfolk 16 turns?
        - How long do we have to collect the townsfolk cards?
        - What is the turn limit for Save the Townsfolk?
        - How many rounds are there in Save the Townsfolk?
        - What number does the sun track begin on for Save the Townsfolk?
        - Save the Townsfolk length?
      case:
        set: [scenario=save-the-townsfolk]
        query: turns
        answer: 16
    four-cards:
      says: >-
        As reported, Save the Townsfolk asks for any 4 of the six Townsfolk Event cards in the Hero deck: Mr. Hyde, Doc
        Brody, Farmer Sty, Principal Gomez, Deputy Taylor and Jeb.
      sources: ["card/Save the Townsfolk", "base/Other Scenario Notes", "deck/Townsfolk Events"]
      yes-to:
        - Are four townsfolk cards enough in Save the Townsfolk?
        - Does Doc Brody count for Save the Townsfolk?
        - Are the townsfolk in Save the Townsfolk cards from the hero deck?
        - Will any four of the townspeople cards do?
      no-to:
        - Do we need all six townsfolk in Save the Townsfolk?
        - Does Old Betsy count as a townsfolk?
        - Can we win Save the Townsfolk with three cards?
        - Do we have to find every one of the townspeople cards?
      open:
        - How many townsfolk do we need in Save the Townsfolk?
        - Which cards count as townsfolk?
        - How many townsfolk cards are in the hero deck?
        - How do we find the people we're meant to rescue in Save the Townsfolk?
      case:
        set: [scenario=save-the-townsfolk, hero.at=a1, "collected=mr-hyde,doc-brody,farmer-sty,jeb", turn.sun=0]
        query: outcome
        answer: heroes-win
    hold-until-the-end:
      says: >-
        As reported, Save the Townsfolk is judged when the Sun Track ends. Finding the fourth Townsfolk does not win at
        once, and the Heroes must still hold four at the end.
      yes-to:
        - Do we have to last until the end of the sun track in Save the Townsfolk?
        - Can we still lose Save the Townsfolk after finding four?
        - Must we still have four townsfolk cards when time runs out?
        - We have four townsfolk cards by round six. Do we have to play on?
      no-to:
        - Do we win as soon as we find the fourth townsfolk card?
        - Can Save the Townsfolk be won early?
        - Is it enough to have had four townsfolk cards at some point?
        - Is Save the Townsfolk over the moment the fourth person is rescued?
      open:
        - When do the heroes win Save the Townsfolk?
        - When are the townsfolk cards counted?
      rests-on: [objective.survive]
      case:
        set: [scenario=save-the-townsfolk, hero.at=a1, "collected=mr-hyde,doc-brody,farmer-sty,jeb", turn.sun=5]
        query: outcome
        answer: ongoing
    held-by-the-team:
      says: >-
        In Save the Townsfolk, a Townsfolk card that is found goes face up on the table and belongs to the whole team.
        No Hero carries it, so it takes no slot, needs no escort, and stays when its finder dies.
      sources: ["base/Other Scenario Notes"]
      yes-to:
        - Do townsfolk cards go face up in Save the Townsfolk?
        - Do we keep a townsfolk card when the hero who found it dies?
        - Are the townsfolk shared by all the heroes in Save the Townsfolk?
        - Do I lay a townspeople card on the table when I draw it in Save the Townsfolk?
      no-to:
        - Can I keep a townsfolk secret in my hand in Save the Townsfolk?
        - Do we have to escort the townsfolk anywhere in Save the Townsfolk?
        - Does one hero have to collect all four townsfolk cards?
        - Does a saved townsfolk card take an item slot?
        - Do we need to bring the rescued people to a safe spot in Save the Townsfolk?
        - Jake found Doc Brody and then died. Do we lose that saved townsfolk?
      open:
        - Where do townsfolk cards go when found in Save the Townsfolk?
        - What happens to saved townsfolk cards when a hero is killed?
      rests-on: [objective.collect]
      case:
        set:
          [scenario=save-the-townsfolk, board.buildings.bank.at=a1-b2, hero.at=a1, sally.at=l1, turn.side=heroes,
           turn.sun=9]
        after: [hero search found jeb]
        query: value collected
        answer: [jeb]
    playing-one:
      says: >-
        In Save the Townsfolk, a Townsfolk on the table may still be played for its effect, as if from a hand. It is
        then discarded, and no longer counts towards the win.
      sources: ["base/Other Scenario Notes"]
      yes-to:
        - Can we play a townsfolk card for its effect in Save the Townsfolk?
        - Do we lose a saved townsfolk if we use its ability?
        - Can I use Jeb from the table to cancel a card in Save the Townsfolk?
        - We've rescued Doc Brody. Can we still use his card in an emergency?
        - Does spending a rescued townsfolk card take it off our total?
        - Do we have to choose between using a townsfolk card and counting it as saved?
        - using a saved townsfolk discards it, right?
        - If we use Jeb's ability in Save the Townsfolk, he no longer counts as rescued, right?
        - In Save the Townsfolk, can I still play the rescued cards for their effect?
      no-to:
        - Does a townsfolk card still count after we play it?
        - Can we use a saved townsfolk's ability and keep the card?
        - Are townsfolk abilities switched off in Save the Townsfolk?
        - Do townsfolk in the discard pile count as saved?
        - We used Jeb's effect earlier. Is he still one of our four?
        - Can we get the benefit of a rescued person's card without giving it up?
        - Are rescued townspeople cards locked so that we can't play them?
        - In Save the Townsfolk, can I use a townsfolk card for its effect and still count it as saved?
        - >-
          We were playing Save the Townsfolk and used Doc Brody to heal someone. Does he still count toward our four?
        - >-
          We're doing the rescue the villagers one. If I use one of their cards for its power, does it still count as
          saved?
      open:
        - What happens if we play one of our saved townsfolk?
        - What does it cost us to use a townsfolk card that we've rescued?
      case:
        set:
          [scenario=save-the-townsfolk, hero.at=a1, hero.wounds=1, hero.health=3, "collected=doc-brody,jeb",
           turn.side=heroes, turn.sun=9]
        after: [heroes play doc-brody hero]
        query: value collected
        answer: [jeb]
    cancelling:
      says: >-
        In Save the Townsfolk, a Townsfolk cannot be cancelled while it lies on the table. It can be cancelled only as
        the Heroes play it for its effect.
      sources: ["base/Other Scenario Notes"]
      yes-to:
        - Are saved townsfolk safe from being cancelled while on the table?
        - Can the zombies cancel a saved townsfolk when we play it?
        - Does using a saved townsfolk expose it to My God, He's A Zombie?
        - Are our rescued townspeople out of the zombie player's reach as long as we don't play them?
        - We played a rescued townsfolk for its effect. Can the zombies counter it now?
      no-to:
        - Can the zombie player cancel a townsfolk that is on the table?
        - Can My God, He's A Zombie remove a townsfolk we have saved?
        - Can a townsfolk be cancelled as we find it in Save the Townsfolk?
        - Is a townsfolk played from the table immune to cancelling?
        - Can the undead use a cancel to kill off someone we've already rescued?
        - Can the zombie player counter one of our four face-up townsfolk on the last turn?
        - Does laying a townsfolk face up count as playing it, so it can be cancelled?
        - >-
          Can the zombie player cancel a townsfolk card that's just sitting face up on the table in Save the Townsfolk?
        - Can the zombie player cancel a Townsfolk that's just lying face up on the table in Save the Townsfolk?
        - >-
          In the mission where you collect the town people cards, can the zombie player cancel one that's just lying
          face up?
        - Can the zombies use My God, He's a Zombie on Townsfolk we've already collected?
      open:
        - When can a townsfolk be cancelled in Save the Townsfolk?
      rests-on: [card.my-god-hes-a-zombie]
      case:
        set: [scenario=save-the-townsfolk, hero.at=a1, z1.at=l12, collected=jeb, turn.side=heroes, turn.sun=9]
        check: zombies play my-god-hes-a-zombie jeb rolled 6
        answer: false
    zombies-win:
      says: >-
        The Zombies win Save the Townsfolk if the Heroes hold fewer than four Townsfolk at the end. One weak source says
        that two dead Heroes also lose it, so check your Scenario Card.
      yes-to:
        - Do the zombies win Save the Townsfolk if we end with only three cards?
        - Can the zombies win Save the Townsfolk without a kill?
        - Time ran out with only two townspeople cards rescued. Do the undead win?
      no-to:
        - Is surviving enough to win Save the Townsfolk?
        - Is Save the Townsfolk a draw if we find too few?
      open:
        - How do the zombies win Save the Townsfolk?
        - How many heroes must the zombies kill in Save the Townsfolk?
        - Do two dead heroes lose Save the Townsfolk?
        - How many heroes can we afford to lose in Save the Townsfolk?
        - What is the zombie player trying to do in Save the Townsfolk?
      rests-on: [win.kills]
      case:
        set: [scenario=save-the-townsfolk, hero.at=a1, "collected=mr-hyde,doc-brody,jeb", turn.sun=0]
        query: outcome
        answer: zombies-win
scenario.defend-the-manor-house:
  rule: >-
    In Defend the Manor House, the Heroes win by lasting until the Sun Track ends, and the Zombies by having 9 inside
    the Manor House. It lasts 17 turns, which is doubtful.
  source: card/Defend the Manor House
  basis: reported
  says: *card
  points:
    overview:
      open:
        - How does Defend the Manor House work?
        - What is the objective in Defend the Manor House?
        - What are the victory conditions of the manor scenario?
        - What do we have to do in the mansion mission?
        - defend the manor win conditions?
        - Can someone sum up the scenario with the big house in the middle?
    turns:
      says: Defend the Manor House is reported to last 17 turns, but on one weak source, so check your Scenario Card.
      open:
        - How many turns does Defend the Manor House last?
        - Where does the sun start in Defend the Manor House?
        - Is Defend the Manor House 17 turns?
        - How long do we have to hold the manor?
        - What is the turn limit for the manor scenario?
        - How many rounds are there in Defend the Manor?
        - What number does the sun track begin on for the mansion scenario?
        - Defend the Manor House length?
      case:
        set:
          [scenario=defend-the-manor-house, "board.centre=[]", board.buildings.manor.at=e5-h8,
           board.buildings.manor.doors=f4/f5, board.buildings.manor.manor=true]
        query: turns
        answer: 17
    hold-out:
      says: >-
        As reported, the Heroes win Defend the Manor House just by lasting until the Sun Track ends. They need not be
        inside, kill any Zombies, or clear the house.
      yes-to:
        - Do the heroes win Defend the Manor House when time runs out?
        - Can heroes leave the manor in Defend the Manor House?
        - Do we win if eight zombies are in the manor at dawn?
        - Do we only need to hold the mansion until the clock runs out?
        - Can we go out and fight in the street while defending the mansion?
      no-to:
        - Do the heroes have to be inside the manor at the end?
        - Must the manor be empty of zombies for the heroes to win?
        - Do we need a number of kills in Defend the Manor House?
        - Do we lose if no hero is in the manor?
        - Does somebody have to stay home in the mansion at all times?
        - There are three zombies in the mansion when time ends. Do we lose?
      open:
        - How do the heroes win Defend the Manor House?
        - Who wins the manor scenario when the sun track ends?
      rests-on: [objective.survive]
      case:
        set:
          [scenario=defend-the-manor-house, "board.centre=[]", board.buildings.manor.at=e5-h8,
           board.buildings.manor.doors=f4/f5, board.buildings.manor.manor=true, hero.at=a1,
           "zombies=e5,e5,e5,e5,e6,e6,e6,e6", turn.sun=0]
        query: outcome
        answer: heroes-win
    nine-inside:
      says: >-
        As reported, the Zombies win Defend the Manor House with 9 of them inside it at the same time, on any of its
        spaces. Those outside its walls, or already killed, do not count.
      yes-to:
        - Do the nine zombies have to be in the manor at the same time?
        - Do zombies in any room of the manor count?
        - Does killing a zombie in the manor lower the count?
        - Can the zombies take the manor while heroes are still inside?
        - Do I need nine undead in the mansion all at once?
      no-to:
        - Do the zombies win as soon as one gets into the manor?
        - Is it a running total of zombies that have entered the manor?
        - Do zombies just outside the manor's walls count towards the nine?
        - Do the nine zombies have to be on different spaces?
        - Do zombies that we killed in the mansion still count toward the nine?
        - Do zombies on the lawn count as being in the manor?
      open:
        - How many zombies have to get into the manor house?
        - How do the zombies win Defend the Manor House?
        - How many undead does it take to overrun the mansion?
        - In the one where you defend the house, how do the zombies win?
      rests-on: [objective.occupy]
      case:
        set:
          [scenario=defend-the-manor-house, "board.centre=[]", board.buildings.manor.at=e5-h8,
           board.buildings.manor.doors=f4/f5, board.buildings.manor.manor=true, hero.at=h8,
           "zombies=e5,e5,e5,e5,e6,e6,e6,e6,e6", turn.sun=5]
        query: outcome
        answer: zombies-win
    when-counted:
      says: >-
        No source says when the 9 Zombies in the Manor House are counted. They are assumed to win the moment that the
        ninth is inside; check your Scenario Card.
      open:
        - When are the zombies in the manor counted?
        - Do the zombies win immediately when the ninth enters the manor?
        - Do the heroes get a turn to kill the ninth zombie in the manor?
        - Is the manor count made at the end of the zombie turn?
        - Do fights happen before the zombies in the manor are counted?
        - Do nine zombies have to stay in the manor until the end of the game?
        - The ninth zombie just walked into the mansion. Is it over?
        - At what point do the zombies win by filling the manor?
        - Nine zombies are in the house. Do we get a chance to thin them out?
      rests-on: [objective.occupy]
      case:
        set:
          [scenario=defend-the-manor-house, "board.centre=[]", board.buildings.manor.at=e5-h8,
           board.buildings.manor.doors=f4/f5, board.buildings.manor.manor=true, hero.at=a1,
           "zombies=d5,e5,e5,e5,e5,e6,e6,e6,e6,l12", turn.spawn_roll=failed, turn.side=zombies, turn.sun=5]
        after: [z1 move e5]
        query: outcome
        answer: zombies-win
    kills-still-win:
      says: >-
        Four dead Heroes lose Defend the Manor House too, by the rule for all scenarios, since no exception is reported.
      sources: ["base/Winning the Game", "card/Defend the Manor House"]
      yes-to:
        - Can the zombies win Defend the Manor House by killing four heroes?
        - Can we lose the manor scenario with the house still empty of zombies?
        - Can we win Defend the Manor House with three heroes dead?
        - Can I ignore the mansion and win by eating four survivors?
      no-to:
        - Is filling the manor the only way for the zombies to win?
        - Do all the heroes have to survive Defend the Manor House?
        - Do two dead heroes lose the manor scenario?
      open:
        - How many heroes must the zombies kill in Defend the Manor House?
        - How many deaths can we afford while defending the manor?
      rests-on: [win.kills]
      case:
        set:
          [scenario=defend-the-manor-house, "board.centre=[]", board.buildings.manor.at=e5-h8,
           board.buildings.manor.doors=f4/f5, board.buildings.manor.manor=true, hero.at=e5, heroes_killed=4, turn.sun=5]
        query: outcome
        answer: zombies-win
    set-up:
      says: >-
        Defend the Manor House is played with the middle board's Manor House side up. No source gives the rest of its
        set-up or any special rules, so the usual ones are assumed; check your Scenario Card.
      sources: ["base/The Manor House", "card/Defend the Manor House"]
      open:
        - How do I set up Defend the Manor House?
        - Do all the heroes start in the manor in Defend the Manor House?
        - How many zombies start on the board in the manor scenario?
        - Do heroes get starting cards in Defend the Manor House?
        - Do zombies spawn automatically in Defend the Manor House?
        - Are dead heroes replaced in Defend the Manor House?
        - Which special rules does Defend the Manor House use?
        - Where do the heroes begin in the manor scenario?
        - Do we begin inside the mansion or in our own buildings?
      rests-on: [setup.board]
      untested: The Scenario Card's set-up is not reported, so there is nothing to check the logic against.
setup.scenario:
  rule: >-
    The scenario says where the sun starts. Unless it places the Heroes, each starts in the building that her sheet
    names, or failing that in the middle of the town or the Manor House.
  source: base/Draw and Place the Hero Characters
  says: *card
  points:
    overview:
      open:
        - How does the scenario affect the setup?
        - What does the scenario card tell us at the start?
        - What is a scenario card for?
    choosing:
      says: >-
        In the Advanced Game a Hero player draws the Scenario Card at random, after sides are settled and before play
        begins. If everyone agrees, the group may choose one instead.
      sources: ["base/Random Scenario"]
      yes-to:
        - Can we choose which scenario to play?
        - Is the scenario drawn at random in the advanced game?
        - Do we pick sides before drawing the scenario?
        - Can we all just agree on the mission we fancy?
      no-to:
        - Does the zombie player choose the scenario alone?
        - Do the scenarios have to be played in order?
        - Do we use more than one scenario card in a game?
        - Do we have to draw the mission blind even if everyone wants the same one?
        - Are the missions a campaign that we play in sequence?
      open:
        - How do we pick a scenario?
        - Who draws the scenario card?
      untested: Which scenario to play is settled before any position exists.
    which-there-are:
      says: >-
        The base game has five scenarios: Die Zombies, Die!, Escape in the Truck, Burn 'Em Out!, Save the Townsfolk and
        Defend the Manor House. Hero Pack One adds Hunt for Survivors.
      sources: ["base/Scenario Cards; Other Scenario Notes", "pack/New Scenario: Hunt for Survivors"]
      yes-to:
        - Does the base game come with five scenarios?
        - Does Hero Pack One add a scenario?
        - Is Burn Em Out in the base box?
      no-to:
        - Is Hunt for Survivors in the base game?
        - Is there only one scenario in the box?
      open:
        - How many scenarios are there?
        - Which scenarios come with the game?
        - What missions can we play?
        - What different missions are in the core box?
        - list of scenarios?
      untested: This is a list of components.
    overrides-start:
      says: >-
        Where a scenario says where the Heroes begin, that replaces the Start buildings on their sheets. Otherwise the
        sheets decide.
      sources: ["base/Draw and Place the Hero Characters", "pack/Setup and Rules"]
      yes-to:
        - Does the scenario's starting place override my character sheet?
        - Can a scenario make all the heroes start together?
        - Do I use my sheet's start building when the scenario is silent?
        - The mission says we all begin together. Do I ignore the start on my character card?
      no-to:
        - Can I use my own start building when the scenario names another place?
        - Does the character sheet beat the scenario card on where I start?
        - Do heroes start in the same place in every scenario?
      open:
        - Which decides where I start, the scenario or my sheet?
        - What if the scenario and my hero give different starting locations?
        - My character card and the mission disagree on where I begin. Which do I follow?
      rests-on: [hero.start]
      case:
        set:
          [board.truck=f6, scenario=custom, rules.turns=9, rules.start=truck, board.buildings.gym.at=a1-b3,
           turn.step=setup]
        after: [heroes choose johnny]
        query: value pieces.johnny.at
        answer: f6
win.objectives:
  rule: A side wins as soon as it has met the objectives on the Scenario Card.
  source: base/Winning the Game
  says: *card
  points:
    overview:
      open:
        - How do you win the game?
        - How do the heroes win?
        - What is the goal of Last Night on Earth?
        - When does the game end?
        - What are the victory conditions?
        - What are we actually trying to do in this game?
        - how do humans win
        - How do we know who has won?
        - What's the aim for the survivors?
    ends-at-once:
      says: >-
        The game ends the moment that a side has completed its objectives, and nobody finishes the round, unless the
        Scenario Card names a time at which they are checked.
      sources: ["base/Winning the Game; The Game Round"]
      yes-to:
        - Does the game end immediately when an objective is completed?
        - Can the heroes win before the sun track runs out?
        - Can a side win in the middle of a turn?
        - We met the mission goal with rounds to spare. Do we stop right there?
        - Is it an instant win when a side completes its goal?
      no-to:
        - Do we finish the round after one side completes its objective?
        - Does the other side get a last turn once the objective is met?
        - Do we always play until the sun track ends?
        - Can the zombies undo a win on their next turn?
        - Do the undead get one more go after we've done the mission?
        - Do we have to play out the remaining rounds after meeting the goal?
      open:
        - What happens when we complete the scenario's objective?
      case:
        set:
          [scenario=die-zombies-die, hero.at=a1, hero.items=revolver, sally.at=l1, z1.at=a2, z2.at=l12,
           zombies_killed=14, turn.side=heroes, turn.sun=9]
        after: [hero shoot z1 rolled 5]
        check: sally move l2 rolled 1
        answer: false
    only-the-card:
      says: >-
        The Heroes win only by meeting all of their objectives on the Scenario Card. Killing Zombies or staying alive
        wins nothing unless the card asks for it, and there are no points.
      yes-to:
        - Does the way the heroes win depend on the scenario?
        - Do the heroes have to complete every part of the objective?
        - Can the heroes lose with everyone still alive?
        - Do the survivors' goals change from mission to mission?
      no-to:
        - Do the heroes win any scenario by killing 15 zombies?
        - Is surviving always enough for the heroes to win?
        - Are there victory points?
        - Is there a partial win for doing most of the objective?
        - Do we win just by not dying, whatever the mission says?
        - Do we add up a score at the end?
        - We did two of the three things the mission asks. Does that count as a win?
      open:
        - Where do I find what the heroes need to do to win?
      case:
        set: [scenario=escape-in-the-truck, hero.at=a1, sally.at=a1, zombies_killed=15, turn.sun=0]
        query: outcome
        answer: zombies-win
    zombies-ways:
      says: >-
        The Zombies win by their own objective on the Scenario Card, by killing four Heroes, or when a Zombie card
        discards the last Hero card. In most scenarios they also win when time runs out.
      sources: ["base/Winning the Game; Move the Sun Track Marker"]
      yes-to:
        - Do the zombies have more than one way to win?
        - Can the zombies win without killing any heroes?
        - Is any one of the zombies' win conditions enough?
        - Can the undead win some other way than eating people?
      no-to:
        - Is killing heroes the only way for the zombies to win?
        - Do the zombies need their scenario objective as well as four kills?
        - Do the zombies always have to kill somebody in order to win?
      open:
        - How do the zombies win?
        - What are all the ways for the heroes to lose?
        - What is the zombie player's goal?
        - I'm playing the undead. What do I need to do to beat the humans?
        - zombie victory conditions?
        - In what ways can the survivors be defeated?
      rests-on: [win.kills, win.deck, turn.sun]
      case:
        set: [scenario=escape-in-the-truck, hero.at=a1, last_card_discarded=true, turn.sun=9]
        query: outcome
        answer: zombies-win
    both-at-once:
      says: >-
        The rulebook does not say who wins if both sides meet their objectives at the same instant, as when one blast
        kills the last Zombie and the last Hero needed. This referee gives it to the Zombies.
      open:
        - Who wins if both sides complete their objectives at the same time?
        - What if one explosion kills the 15th zombie and the second hero?
        - Can the game end in a tie?
        - Is there a tiebreaker for simultaneous wins?
        - Our dynamite made the last kill but also killed a hero and lost us the game. Who won?
        - Do heroes or zombies take priority when both win at once?
        - Is it a draw when both victory conditions are met together?
        - Simultaneous victory?
        - Both teams hit their goal on the same roll. Who takes it?
      case:
        set: [scenario=die-zombies-die, hero.at=a1, zombies_killed=15, heroes_killed=2, turn.sun=9]
        query: outcome
        answer: zombies-win
objective.kill:
  rule: A scenario may ask the Heroes to kill a number of Zombies. They keep a tally as they go.
  source: base/Die Zombies, Die!
  says:
    few-kills: "The Heroes have {0} of {1:kill/kills}."
    tally: "That makes {0} of {1:kill/kills}."
    no-supply: "{0:more kill is/more kills are} needed, and there can never be so many Zombies."
  points:
    overview:
      open:
        - How does a kill objective work?
        - How do scenarios that count zombie kills work?
        - What is the kill tally?
    only-if-asked:
      says: >-
        Zombie kills are tallied, for the team as a whole, only in a scenario that asks for a number of them. In any
        other, a kill just sends the Zombie back to the pool.
      sources: ["base/Die Zombies, Die!; Create Zombie Pool"]
      yes-to:
        - Is the kill tally shared by the team in a custom scenario?
        - Can my own scenario ask for a number of zombie kills?
        - Can we skip counting kills when the scenario has no kill target?
      no-to:
        - Do we need to track zombie kills in every scenario?
        - Do zombie kills count for anything in Escape in the Truck?
        - Does each hero keep a separate kill count?
        - Do we get any reward for killing zombies when the mission doesn't ask for kills?
        - Is there any need to tally dead zombies in the truck mission?
      open:
        - When do we have to keep count of zombie kills?
        - What are kills worth in a scenario with no kill objective?
      case:
        set:
          [scenario=custom, objectives.heroes.kill=2, hero.at=a1, z1.at=a1, zombies_killed=1, turn.side=heroes,
           turn.sun=9]
        after: ["hero fight z1 rolled 5,5 against 2"]
        query: outcome
        answer: heroes-win
objective.gather:
  rule: A scenario may ask for a number of Heroes in one place. They are counted as the Hero Turn ends.
  source: base/Winning the Game
  basis: assumed
  says:
    too-few: "{1:Hero is/Heroes are} needed at {0:the}, which has {2}."
    away: "{1} is not at {0:the}."
    scattered: No space holds all that must be brought together.
    too-few-left: "Fewer than {1:Hero/Heroes} can ever get to {0:the}."
    sealed: "No Hero can ever get to {0:the}."
  points:
    overview:
      open:
        - How does a gather objective work?
        - How do I make a scenario where the heroes must reach a place?
        - What does an objective to get heroes to one location mean?
    together-at-the-end:
      says: >-
        For an objective to gather Heroes in a place, they are assumed to be counted as the Hero Turn ends, so all must
        be there together. Any space of a named building will do.
      yes-to:
        - Do the heroes have to be there at the same time for a gather objective?
        - Can heroes be on different spaces of the building for a gather objective?
        - Is a gather objective checked at the end of the hero turn?
      no-to:
        - Does passing through the place count for a gather objective?
        - Can heroes visit the meeting place one by one and leave again?
        - Is a gather objective met in the middle of a hero's move?
      open:
        - When are heroes counted for a gather objective?
        - Where in the building must we stand in a custom scenario that has us meet there?
      case:
        set:
          [scenario=custom, board.buildings.bank.at=a1-b2, objectives.heroes.gather.at=bank,
           objectives.heroes.gather.heroes=2, hero.at=a1, sally.at=b2, "turn.acted=hero,sally", turn.sun=9]
        query: outcome
        answer: heroes-win
objective.bring:
  rule: >-
    A scenario may ask for Items or markers to be brought to a place. A Hero there must carry them, except that
    Townsfolk may also lie there.
  source: base/Winning the Game
  basis: assumed
  says:
    no-keys: "Nobody at {0:the} carries the Keys marker."
    no-marker: The Keys marker is not on the board.
    escort-away: "{1} has Townsfolk away from {0:the}."
    left-behind: "A Townsfolk lies on {0}."
    few-townsfolk: "{1} Townsfolk must be at {0:the}, which has {2}."
    few-items: "{1} is lacking at {0:the}: {3} of {2}."
    no-townsfolk: "There can never be {0} Townsfolk."
    buried: "{0:marker/markers} must come from tokens, and the Heroes can get to {1:token/tokens}."
    sealed: "No Hero can ever get to {0:the}."
  points:
    overview:
      open:
        - How does a bring objective work?
        - How do I make a scenario where an item must be delivered?
        - What does an objective to take something to a place mean?
    must-be-carried:
      says: >-
        For an objective to bring Items or the Keys marker to a place, it is assumed that Heroes there must be holding
        them, though not all the same Hero. Only Townsfolk markers may just lie there.
      yes-to:
        - Must a hero be holding the item for a bring objective?
        - Can different heroes carry the items for a delivery objective?
        - Does the carrier have to be at the place for a bring objective?
      no-to:
        - Is finding the item enough for a bring objective?
        - Does an item count as delivered after its carrier walks away?
        - Must one hero hold everything for a bring objective?
      open:
        - Who has to hold the items in a custom delivery scenario?
        - When does an item count as brought to a place?
      case:
        set:
          [scenario=custom, board.buildings.bank.at=a1-b2, objectives.heroes.bring.at=bank,
           "objectives.heroes.bring.items=revolver,torch", hero.at=a1, hero.items=revolver, sally.at=b2,
           sally.items=torch, "turn.acted=hero,sally", turn.sun=9]
        query: outcome
        answer: heroes-win
objective.spend:
  rule: >-
    A scenario may ask a Hero to discard an Item in a place, and to give up her turn for it. She does not move, exchange
    or shoot in that go, but must still fight.
  source: card/Escape in the Truck
  basis: assumed
  says:
    unspent: "{1} must be spent at {0:the}: {3} of {2} so far."
    not-asked-for: The scenario asks for no more of this.
    elsewhere: "{0} is not at {1:the}."
    lacks: "{0} does not hold {1}."
    loses: "{0} gives up the turn and {1}."
    sealed: "No Hero can ever get to {0:the}."
  points:
    overview:
      open:
        - How does a spend objective work?
        - How do I make a scenario where an item is used up at a place?
        - What does an objective to give up a turn and an item mean?
    whole-go:
      says: >-
        A Hero who spends an Item for an objective is assumed to need it in hand, in that place, as her go begins. She
        does not move, exchange or shoot in that go, but must still fight.
      yes-to:
        - Does a spend objective take the hero's whole go?
        - Must I still fight after spending an item for an objective?
        - Must I already hold the item when my go starts for a spend objective?
      no-to:
        - Can I move before spending an item for an objective?
        - Can I trade items in the go that I give up for a spend objective?
        - Can I shoot after spending an item for a custom objective?
        - Do I keep the item after a spend objective?
      open:
        - What can a hero still do in the go she gives up for an objective?
      case:
        set:
          [scenario=custom, board.buildings.bank.at=a1-b2, objectives.heroes.spend.at=bank,
           objectives.heroes.spend.item=torch, objectives.heroes.spend.times=2, hero.at=a1, "hero.items=torch,revolver",
           sally.at=l1, z1.at=a2, turn.side=heroes, turn.sun=9]
        after: [hero spend]
        check: hero shoot z1 rolled 5
        answer: false
objective.collect:
  rule: >-
    A scenario may ask for cards with a keyword. Event cards are laid face up and count for the whole team, as do the
    Items that its Heroes hold.
  source: base/Other Scenario Notes
  says:
    few-cards: "The team holds {2} of {1:card/cards} with the keyword '{0:word}'."
    collected: "The team collects {0}."
  points:
    overview:
      open:
        - How does a collect objective work?
        - How do I make a scenario about collecting cards?
        - What does an objective to find cards with a keyword mean?
    whole-team:
      says: >-
        For an objective to collect cards with a keyword, the whole team's cards are added up: Events laid face up, and
        Items that any Hero holds. Discarded ones do not count.
      yes-to:
        - Do items held by different heroes add up for a collect objective?
        - Can items count for a keyword collection objective?
        - Are events laid face up for a collect objective in a custom scenario?
      no-to:
        - Do discarded cards count for a collect objective?
        - Must one hero hold all the cards for a collect objective?
        - Do the heroes have to be together for a collect objective?
      open:
        - Which cards count for a collect objective?
        - Our custom scenario asks for three guns. Whose guns count?
      case:
        set:
          [scenario=custom, objectives.heroes.collect.keyword=gun, objectives.heroes.collect.cards=2, hero.at=a1,
           hero.items=revolver, sally.at=l1, sally.items=pump-shotgun, turn.side=heroes, turn.sun=9]
        query: outcome
        answer: heroes-win
objective.destroy:
  rule: >-
    A scenario may ask for Spawning Pits to be destroyed. A Hero on one does so in place of her ranged attack,
    discarding the Item that the scenario names, and it spawns no more.
  source: card/Burn 'Em Out!
  basis: assumed
  says:
    few-pits: "The Heroes have destroyed {0} of {1:pit/pits}."
    pit-stands: "The pit on {0} is not destroyed."
    not-asked-for: The scenario asks for no pit to be destroyed.
    no-pit: "{0} is not on a Spawning Pit."
    no-charge: "{0} holds nothing that would do it. The scenario calls for '{1:word}'."
    wrong-charge: "{0} is not what the scenario calls for."
    lacks: "{0} does not hold {1}."
    loses: "{0} discards {1}."
    razed: "The pit on {0} is destroyed."
    no-pits: "{0:more pit/more pits} must be destroyed, and the Heroes can never get to so many."
  points:
    overview:
      open:
        - How does a destroy objective work?
        - How do I make a scenario about destroying spawning pits?
        - What does an objective to destroy pits mean?
    only-if-asked:
      says: >-
        Spawning Pits can be destroyed only in a scenario that asks for it, such as Burn 'Em Out! In any other, no
        Explosive harms them.
      sources: ["card/Burn 'Em Out!", "base/Other Scenario Notes"]
      yes-to:
        - Are spawning pits indestructible in most scenarios?
        - Does the scenario have to allow it before a pit can be destroyed?
        - Does a pit survive a dynamite blast in Die Zombies Die?
        - Are the spawn points permanent unless the mission says we can wreck them?
      no-to:
        - Can we blow up spawning pits in any scenario?
        - Can I destroy a pit with dynamite in Die Zombies Die?
        - Can we burn a spawn point in Hunt for Survivors?
        - Does a gas explosion close a spawning pit in Escape in the Truck?
        - Can we seal a red X with explosives in a normal game?
        - Can I chuck dynamite down a pit to stop the spawns in the starter mission?
        - can heroes destroy spawn points whenever they want
      open:
        - In which scenarios can spawning pits be destroyed?
      case:
        set:
          [scenario=die-zombies-die, "board.pits=a1,l1", hero.at=a1, "hero.items=dynamite,lighter", turn.side=heroes,
           turn.sun=9]
        check: hero destroy dynamite
        answer: false
objective.reveal:
  rule: A scenario may ask for some or all of the Number Tokens to be revealed.
  source: pack/Number Tokens
  basis: assumed
  says:
    still-hidden: "The token in the {0} is hidden."
    few-seen: "tokens_seen lists only {0} of them."
    numbers-left: tokens_left still lists a number.
    fewer: "The position lists {0:token/tokens}; any others are taken to be revealed."
    few-revealed: "The Heroes have revealed {0} of {1:token/tokens}."
    no-tokens: "{0:more token/more tokens} must be revealed, and the Heroes can never get to so many."
  points:
    overview:
      open:
        - How does a reveal objective work?
        - How do I make a scenario about turning over number tokens?
        - What does a reveal objective ask for?
    some-or-all:
      says: >-
        A scenario of your own may ask for only some of the Number Tokens. Any tokens are then assumed to count,
        whatever their numbers and whatever they give.
      yes-to:
        - Can a custom scenario ask for only three of the tokens?
        - Does any token count towards a custom reveal objective?
        - Can tokens stay hidden if my own scenario asks for just two?
      no-to:
        - Must every homemade token scenario require all six?
        - Do the numbers on the tokens add up for a reveal objective?
        - Does a custom objective to reveal two tokens mean tokens 1 and 2?
      open:
        - How many tokens can a custom scenario ask for?
        - Which tokens count when my scenario needs only some of them?
      case:
        set:
          [scenario=custom, board.buildings.bank.at=a1-b3, board.buildings.bank.token=hidden, hero.at=a1, sally.at=l1,
           turn.side=heroes, turn.sun=9, objectives.heroes.reveal=2, tokens_seen=6, "tokens_left=1,2,3,4,5"]
        after: [hero reveal 4]
        query: outcome
        answer: heroes-win
objective.survive:
  rule: >-
    A scenario may ask the Heroes to last until the Sun Track ends. They then win, if they have met any other objective.
  source: card/Defend the Manor House
  basis: reported
  says:
    daylight: "The sun is on {0}."
    daylight-unknown: The sun has yet to set.
    endless: The sun never sets.
    nobody-left: No Hero is left, but the Zombies have not made their kills. The books do not cover this.
  points:
    overview:
      open:
        - How does a survive objective work?
        - How do I make a scenario where the heroes must last the night?
        - What does surviving until morning mean?
    to-the-end:
      says: >-
        Where the Heroes must survive, they win when the sun marker leaves 1, if the Zombies have not won and any other
        objective is met. Not every Hero has to be alive.
      sources: ["card/Defend the Manor House", "base/Move the Sun Track Marker"]
      yes-to:
        - Can we win a survival scenario with some heroes dead?
        - Do we have to play out the last round in a survive objective?
        - Must our other objectives also be met when a survival scenario ends?
      no-to:
        - Does every hero have to live for a survive objective?
        - Do we win a survival scenario as soon as the sun marker reaches 1?
        - Can a survive objective be won early?
      open:
        - When is a survive objective complete?
        - How many heroes must be alive at dawn in a survival scenario?
      rests-on: [turn.sun, win.kills]
      case:
        set:
          [scenario=custom, objectives.heroes.survive=true, hero.at=a1, heroes_killed=3, turn.side=heroes, turn.sun=1]
        after: [hero end]
        query: outcome
        answer: heroes-win
objective.occupy:
  rule: >-
    A scenario may give the Zombies a win for filling a place. They are counted at every moment, Zombie Heroes included.
  source: card/Defend the Manor House
  basis: assumed
  says:
    occupied: "{1:Zombie is/Zombies are} in {0:the}, and the Zombies have won."
    unoccupied: "The Zombies need {1} in {0:the}, and have {2}."
    nowhere: "The Zombies need {1} in {0:the}, which this position does not place."
  points:
    overview:
      open:
        - How does an occupy objective work?
        - How do I make a scenario where the zombies must fill a building?
        - What does an objective for zombies to hold a place mean?
    zombie-heroes-count:
      says: >-
        Where the Zombies win by filling a place, such as the Manor House, each Zombie Hero there is assumed to count as
        one Zombie, and both Zombie players' figures are added together.
      yes-to:
        - Do zombie heroes count towards the nine in the manor?
        - Does a zombie hero count for an occupy objective?
        - Do green and brown zombies add together in the manor house?
      no-to:
        - Does a zombie hero count as more than one zombie in the manor?
        - Do only ordinary zombies count for filling a building?
        - Does each zombie player need nine of their own in the manor?
      open:
        - Which figures count for an occupy objective?
        - How much does a zombie hero count for inside the manor?
      rests-on: [zombie-hero.powers]
      case:
        set:
          [scenario=custom, board.buildings.bank.at=a1-b2, objectives.zombies.occupy.at=bank,
           objectives.zombies.occupy.zombies=2, hero.at=l1, z1.at=a1, z2.kind=zombie-hero, z2.health=2, z2.at=b2,
           turn.sun=9]
        query: outcome
        answer: zombies-win
token.table:
  rule: The scenario says what each Number Token means.
  source: pack/Number Tokens
  says:
    token-table: ""
    gives: "Token {0} gives {1}."
    gives-zombie: "Token {0} gives a Zombie."
    keys-in-play: The Keys marker is in play already.
    no-sheet: No character sheet is left.
    pool-empty: The Zombie Pool is empty.
    not-asked: This token calls for no roll.
  points:
    overview:
      open:
        - What do the number tokens mean in other scenarios?
        - How do I decide what each token gives in my own scenario?
        - How does a scenario's token table work?
    own-table:
      says: >-
        In a scenario of your own, this referee lets each Number Token give nothing, a Townsfolk, the Keys marker, an
        Item, a Hero, a Zombie Hero or a Zombie outright, or call for Hunt for Survivors' roll.
      yes-to:
        - Can my own scenario hide an item under a number token?
        - Can a custom scenario put a zombie under a token?
        - Can I hide the keys marker under a token in a homemade scenario?
      no-to:
        - Must a custom scenario use the townsfolk roll for its tokens?
        - Does every token in my own scenario have to give something?
        - Do all the tokens in a homemade scenario have to do the same thing?
      open:
        - What can a token give in a homemade scenario?
        - Which rewards can I put in a custom token table?
      case:
        set: [scenario=custom, tokens.1=keys, tokens.2=zombie]
        query: token 2
        answer: zombie
special.dead-rise:
  rule: By the later editions' rule, every dead Hero rises as a Zombie Hero, and her player gets a new Hero.
  source: later/Dead Heroes
  formerly: base/Zombie Heroes
  basis: reported
  says: {rises: "{0} rises as a Zombie Hero."}
  points:
    overview:
      open:
        - What is the later editions' rule for dead heroes?
        - How did Timber Peak change hero deaths?
        - How does the rule that every dead hero rises work?
    later-editions-only:
      says: >-
        From Timber Peak on, as a player reports, every dead Hero rises as a Zombie Hero and is replaced, in all
        scenarios. The 2007 book does so only in the Black Zone or for a player's last Hero.
      sources: ["later/Dead Heroes", "base/The Sun Track - Black Zone; Death of Your Last Hero"]
      yes-to:
        - Does every dead hero become a zombie hero under the Timber Peak rules?
        - Do I always get a new hero in the later editions?
        - Does the newer rule for dead heroes apply in every scenario?
      no-to:
        - Does every dead hero rise in the original 2007 rules?
        - Does the black zone matter for rising under the Timber Peak rules?
        - Is the rule for dead heroes the same in all editions?
        - Does every hero who gets killed come back as a zombie?
      open:
        - Why does my newer rulebook turn every dead hero into a zombie?
        - How do the editions differ on heroes rising as zombies?
        - The newer rules say all dead heroes turn but my old book doesn't. Which is it?
      rests-on: [death.black-zone, death.last-hero]
      case:
        set: [scenario=custom, rules.dead_rise=true, hero.at=a1, sally.at=l1, turn.sun=5]
        query: death hero
        answer: {rises: true, replaced: true}
town.manor:
  rule: The Manor House cannot be Searched, and is never a Random Building. A new Hero may start anywhere in it.
  source: base/The Manor House
  points:
    overview:
      open:
        - What are the rules for the Manor House?
        - How is the manor different from other buildings?
        - What is on the back of the town center board?
        - What's special about the big house in the middle?
        - mansion rules?
        - How does the house on the centre tile work?
        - What can and can't we do inside the manor?
    no-search:
      says: Heroes cannot Search anywhere in the Manor House. To Search, they must go out to one of the other buildings.
      yes-to:
        - Do I have to leave the manor to search?
        - Is searching banned in the Manor House?
        - Can we search the outer buildings in Defend the Manor House?
        - Do we have to go out to the town buildings for gear when defending the mansion?
        - no searching in the manor, right?
        - Is the big house in the middle empty of loot?
      no-to:
        - Can I search in the Manor House?
        - Can we stay in the mansion and draw cards?
        - Is there any room of the manor that can be searched?
        - The manor is a building, so can I look for weapons there?
        - Can I loot the big house in the centre?
        - Jenny is holed up in the mansion. Can she rummage for a weapon instead of moving?
        - can u search the manor
        - Do I get to draw a hero card for standing still in the manor?
        - Does the mansion work like other buildings for finding items?
        - Can you search inside the manor?
        - Can we search inside the manor house?
        - Can heroes search inside the Manor House?
        - Can we loot inside the big mansion in the middle?
      open:
        - Where can we search in Defend the Manor House?
        - How do we get equipment if we're stuck defending the mansion?
      case:
        set:
          [scenario=defend-the-manor-house, "board.centre=[]", board.buildings.manor.at=e5-h8,
           board.buildings.manor.doors=f4/f5, board.buildings.manor.manor=true, hero.at=e5, turn.side=heroes,
           turn.sun=9]
        check: hero search
        answer: false
    never-random:
      says: >-
        The Manor House is never a Random Building, even on a Hero's or Zombie's Choice, so it cannot be Taken Over or
        gain a New Spawning Pit.
      sources: ["base/The Manor House; Rolling a Random Building"]
      yes-to:
        - Is the manor safe from Taken Over?
        - Is the Manor House left out of random building rolls?
        - On Zombie's Choice, must I pick a building other than the manor?
        - Is the mansion off limits when a card calls for a random building?
      no-to:
        - Can the Manor House be taken over?
        - Can I put a new spawning pit in the manor?
        - Can I choose the manor on a Zombie's Choice?
        - Can the mansion come up as a random building?
        - Can the heroes pick the manor on a Hero's Choice?
        - I got to choose the random building. Can I name the big house in the middle?
        - Can the zombies open a spawn point inside the mansion?
        - Can Zombie's Choice be used to put a spawning pit in the Manor House?
        - Can the mansion get picked when we roll for a random building?
        - Can the manor be picked for a takeover or a new pit on Zombie's Choice?
      open:
        - How does the manor work with random buildings?
      rests-on: [town.random-building, card.taken-over, card.new-spawning-pit]
      case:
        set:
          [scenario=defend-the-manor-house, "board.centre=[]", board.buildings.manor.at=e5-h8,
           board.buildings.manor.doors=f4/f5, board.buildings.manor.manor=true, hero.at=a1, z1.at=l12,
           turn.side=zombies, turn.sun=9]
        check: zombies play taken-over manor
        answer: false
    otherwise-a-building:
      says: >-
        Apart from Searching and Random Building rolls, the Manor House is a normal building. Its walls and doors work
        as usual, Zombies come through its walls, and cards that pick a building or a Hero indoors work there.
      yes-to:
        - Does the Manor House count as a building?
        - Can zombies move through the manor's walls?
        - Can Lights Out be played on the manor?
        - Can Surprise Attack hit a hero in the Manor House?
        - Can I shoot out through a manor wall that I am touching?
        - Can the undead come straight through the side of the mansion?
        - Am I indoors for card purposes when I'm in the manor?
      no-to:
        - Do zombies have to use the doors of the manor?
        - Are the manor's spaces outdoors like the town center?
        - Is the Manor House immune to Lights Out?
        - Can heroes walk through the manor's walls?
        - Do the mansion's walls keep zombies out?
      open:
        - Which cards can affect the Manor House?
      rests-on: [card.lights-out, card.surprise-attack, zombie.move]
      case:
        set:
          [scenario=defend-the-manor-house, "board.centre=[]", board.buildings.manor.at=e5-h8,
           board.buildings.manor.doors=f4/f5, board.buildings.manor.manor=true, hero.at=a1, z1.at=l12,
           turn.side=zombies, turn.sun=9]
        check: zombies play lights-out manor
        answer: true
    starting-there:
      says: >-
        With the Manor House in play, a Hero whose Start building is missing, or who enters later, may begin on any of
        its spaces, and draws a free Hero card for it.
      sources: ["base/The Manor House; Placing New Heroes During the Game"]
      yes-to:
        - Can a new hero start anywhere in the manor?
        - Do I get a free card for starting in the Manor House?
        - Does the manor replace the town center as a starting place?
        - My home building is missing and the mansion is in the middle. Can I pick any room of it?
      no-to:
        - Must a hero who starts in the manor use its middle space?
        - Does the ban on searching cancel my bonus card for starting in the manor?
        - Does a replacement hero have to start outside the manor?
        - Do I miss out on the bonus card when I begin in the mansion instead of the town square?
      open:
        - Where do I start if my building is missing and the manor is in play?
        - Which space of the manor does a new hero appear on?
      rests-on: [hero.start, hero.new-hero]
      case:
        set:
          [scenario=defend-the-manor-house, "board.centre=[]", board.buildings.manor.at=e5-h8,
           board.buildings.manor.doors=f4/f5, board.buildings.manor.manor=true, turn.step=setup]
        after: [heroes choose johnny at h8]
        query: value pieces.johnny.draws
        answer: 1
