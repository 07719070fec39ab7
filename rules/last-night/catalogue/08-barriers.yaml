card.taken-over:
  rule: >-
    Heroes can neither enter nor Search a Taken Over building. One who is inside already may stay, move about and
    leave. The card is played as it is drawn, on a Random Building, and each empty space there gets a Zombie that
    cannot move in that turn.
  source: deck/My God, They've Taken the... (Taken Over)
  basis: reported
  formerly: base/Taken Over
  says: &barrier
    blocked: "This keeps {0} from {1}."
    no-step: "This lies between {0} and {1}."
    stops: "{0}'s move ends on {1}."
    overrun: "{0:the} is Taken Over."
    locks-token: "The {0} is Taken Over, and holds a hidden token."
  points:
    overview:
      open:
        - What does Taken Over do?
        - How does the card My God, They've Taken the... work?
        - What happens when the zombies take over a building?
        - What does the Taken Over marker on a building mean?
        - What are the rules for a building that is overrun by the undead?
    no-entry:
      says: No Hero but Stacy may step into a Taken Over building, even to cut through it or after having just left it.
      rests-on: [stacy.daring]
      yes-to:
        - Does Taken Over keep heroes out of the building?
        - Is a building off limits once the zombies have taken it over?
        - Do I have to go around a Taken Over building?
        - If I walk out of an overrun building, am I shut out for as long as the marker stays?
      no-to:
        - Can a hero enter a building that has been taken over?
        - Can I run through a Taken Over building without stopping?
        - I left the diner after it was taken over. May I go back in?
        - Can I go into a taken over building to kill the zombies there?
      open:
        - Who is allowed to enter a Taken Over building?
      case:
        set:
          - hero.at=c2
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.taken_over=true
        check: hero move b2 rolled 3
        answer: false
    already-inside:
      says: >-
        A Hero who is inside when a building is Taken Over is neither hurt nor thrown out by the card. By players'
        reports she may stay as long as she likes, move about inside, and leave.
      yes-to:
        - Can a hero stay in a building after it is taken over?
        - Can I move around inside a Taken Over building if I was already there?
        - The zombies took over the church with me in it. Can I still walk out?
      no-to:
        - Does a hero inside have to leave when the building is taken over?
        - Do I die if I'm in the building when Taken Over is played?
        - Am I trapped inside a building that gets overrun?
        - Are heroes pushed outside when My God, They've Taken the... hits their building?
      open:
        - What happens to a hero who is already in a building when it gets taken over?
        - The zombies just took the building I'm standing in. What do I do?
      case:
        set:
          - hero.at=a1
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.taken_over=true
        check: hero move a2 rolled 1
        answer: true
    no-search:
      says: >-
        No Hero but Stacy can Search a Taken Over building, even one who was inside already. A Pick Up is a Search, so
        that is barred too.
      rests-on: [stacy.daring, town.pick-up]
      yes-to:
        - Does Taken Over stop me from searching?
        - Is the building's Pick Up blocked while it is taken over?
        - Do I have to go to another building to search once mine is overrun?
      no-to:
        - Can I search in a building that has been taken over?
        - I was in the gun shop before the zombies took it over. Can I keep searching there?
        - Can I use the Pick Up of a Taken Over building?
        - May a hero inside an overrun building still draw cards by searching?
      open:
        - What happens to searching when a building is taken over?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.taken_over=true
        check: hero search
        answer: false
    fills-empty-spaces:
      says: >-
        Taken Over puts one Zombie from the pool on each empty space of the building, once, as it is played. A space
        that already holds a Hero or a Zombie gets none.
      yes-to:
        - Does every empty space get a zombie when a building is taken over?
        - Do the zombies for Taken Over come from the pool?
        - Do I skip occupied squares when filling a taken over building?
      no-to:
        - Does Taken Over put a zombie on the same space as a hero?
        - Does a square that already has a zombie get a second one from Taken Over?
        - Do I refill a taken over building with zombies every turn?
      open:
        - How many zombies are placed when a building is taken over?
        - What counts as an empty space for My God, They've Taken the...?
        - Where do the zombies go when I draw Taken Over?
      case:
        set: [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b1, turn.side=zombies]
        after: [zombies play taken-over bank]
        query: value z1.at
        answer: b1
    short-pool:
      says: >-
        A building is Taken Over even if the pool is short or empty, by the designer's ruling. It gains only the Zombies
        that the pool has, and none are fetched from the board.
      rests-on: [spawn.pool]
      yes-to:
        - Is a building still taken over if there are no zombies left in the pool?
        - All 14 zombies are on the board and I drew Taken Over. Does the marker still go down?
        - Does Taken Over work when I have too few zombies to fill the building?
      no-to:
        - Can I pull zombies from elsewhere on the board to fill a taken over building?
        - Is Taken Over discarded with no effect when the pool is empty?
        - Can Taken Over take me above 14 zombies?
      open:
        - What if there aren't enough zombies to fill a Taken Over building?
        - What happens with My God, They've Taken the... when I have run out of zombie figures?
      case:
        set:
          - hero.at=f1
          - z1.at=l1
          - rules.pool=1
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - turn.side=zombies
        after: [zombies play taken-over bank]
        query: value board.buildings.bank.taken_over
        answer: true
    new-zombies-wait:
      says: >-
        The Zombies that Taken Over places cannot move in that turn, even with a Hero beside them. From the next Zombie
        Turn they move like any others, and may leave the building.
      yes-to:
        - Do zombies placed by Taken Over have to wait a turn before moving?
        - Can the zombies leave a taken over building on later turns?
        - Do the new zombies in an overrun building stay put on the turn they appear, even next to a hero?
      no-to:
        - Can zombies placed by Taken Over move on the same turn?
        - Do the zombies have to stay in the building forever to keep it taken over?
        - Does Zombie Hunger pull the zombies just placed by Taken Over onto an adjacent hero right away?
      open:
        - When can the zombies from My God, They've Taken the... first move?
      case:
        set: [hero.at=a1, hero.health=3, board.buildings.bank.at=a1-b1, turn.side=zombies]
        after: [zombies play taken-over bank]
        check: z1 move a1
        answer: false
    outlasts-zombies:
      says: >-
        A building stays Taken Over until the card is cancelled. Killing all the Zombies in it, or their wandering off,
        does not free it.
      rests-on: [cards.remains-in-play]
      yes-to:
        - Is a building still taken over after all the zombies in it are dead?
        - Does the Taken Over marker stay when the zombies walk out?
        - Does Taken Over remain in play?
      no-to:
        - Can the heroes reclaim a taken over building by killing every zombie inside?
        - Does Taken Over end when the building is empty of zombies?
        - Does the Taken Over marker go away at the end of the turn?
        - We cleared all the undead out of the overrun barn. Can we go in now?
      open:
        - How long does a building stay taken over?
      case:
        set:
          - hero.at=c2
          - hero.items=revolver
          - z1.at=b2
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.taken_over=true
          - turn.side=heroes
        after: [hero shoot z1 revolver rolled 5]
        query: value board.buildings.bank.taken_over
        answer: true
    cancelling:
      says: >-
        Taken Over Remains in Play, so At Last... or a card that cancels any Zombie card can remove it later. The marker
        goes and the building reopens, but the Zombies that it placed are not markers, and stay.
      rests-on: [cards.cancel, card.at-last]
      yes-to:
        - Can Taken Over be cancelled?
        - Is there a way for the heroes to take back a building that was taken over?
        - Can At Last remove a Taken Over marker?
        - Do the zombies stay on the board when Taken Over is cancelled?
      no-to:
        - Are the zombies inside removed when I cancel Taken Over?
        - Is a taken over building lost for good, whatever we play?
        - Does cancelling My God, They've Taken the... send its zombies back to the pool?
      open:
        - How do we get rid of a Taken Over marker?
        - What happens to the zombies in the building when Taken Over is cancelled?
      case:
        set:
          - hero.at=f1
          - z1.at=a1
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.taken_over=true
          - turn.side=heroes
        after: [heroes play at-last taken-over bank]
        query: value z1.at
        answer: a1
    random-building:
      says: >-
        Taken Over must be played as soon as it is drawn, on a Random Building, with or without Heroes in it. The Zombie
        player picks the building only if the roll gives Zombie's Choice.
      rests-on: [town.random-building, cards.play-immediately]
      yes-to:
        - Do I roll for a Random Building for Taken Over?
        - Must My God, They've Taken the... be played immediately?
        - Can a building with heroes in it be taken over?
      no-to:
        - Does the zombie player simply choose which building is taken over?
        - Can I keep Taken Over in my hand for later?
        - Do I need zombies in a building to take it over?
      open:
        - Who decides which building gets taken over?
        - How does a building become taken over?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - turn.side=zombies
        check: zombies play taken-over bank
        answer: true
    not-twice:
      says: >-
        A building cannot be Taken Over twice. If the roll gives one that has the marker already, roll again, so each
        copy of the card takes a different building.
      rests-on: [town.random-building]
      yes-to:
        - Do I re-roll if the building is already taken over?
        - Can several different buildings be taken over at once?
        - Does a second Taken Over card have to go on another building?
      no-to:
        - Can the same building be taken over twice?
        - Is Taken Over wasted if I roll a building that already has the marker?
        - Do two Taken Over markers stack on one building?
      open:
        - What if I roll a building that is already taken over?
      case:
        set:
          - hero.at=f1
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.taken_over=true
          - board.buildings.barn.at=k1-l2
          - turn.side=zombies
        check: zombies play taken-over bank
        answer: false
    shooting:
      says: >-
        Taken Over bars only entering and Searching. Heroes may shoot into or out of the building under the usual rules
        for range and sight.
      rests-on: [ranged.sight]
      yes-to:
        - Can I shoot into a building that has been taken over?
        - Can I fire through the wall at zombies in a Taken Over building?
        - May a hero inside an overrun building still use a gun?
      no-to:
        - Are zombies safe from gunfire in a taken over building?
        - Does Taken Over block ranged attacks?
        - Does the Taken Over marker affect line of sight?
      open:
        - How do I attack zombies that are inside a taken over building?
      case:
        set:
          - hero.at=c1
          - hero.items=revolver
          - z1.at=a1
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.taken_over=true
        check: hero shoot z1 revolver
        answer: true
    not-a-pit:
      says: >-
        Taken Over neither makes a building a Spawning Pit nor shuts a pit that is in it. New Zombies spawn there only
        if it has a pit.
      rests-on: [spawn.placing]
      yes-to:
        - Does a spawning pit inside a taken over building still work?
        - Does a taken over building need a pit of its own for zombies to spawn there?
      no-to:
        - Does a taken over building count as a spawning pit?
        - Can I spawn new zombies in any building I have taken over?
        - Does an overrun building produce more zombies each round?
        - Does Taken Over shut down a pit in that building?
      open:
        - Where do zombies spawn once a building is taken over?
      case:
        set:
          - hero.at=f1
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.taken_over=true
          - board.pits=l12
          - turn.side=zombies
        after: [zombies spawn rolled 1]
        query: value z1.at
        answer: l12
    outdoor-areas:
      says: >-
        Taken Over can land on any place with numbers for the Random Building roll, and never on the Manor House. The
        sources do not say which outdoor areas, such as the Cornfield, have numbers, so look at your board.
      rests-on: [town.random-building]
      open:
        - Can the cornfield be taken over?
        - Can the zombies take over the graveyard?
        - Does Taken Over apply to outdoor areas like the junkyard?
        - Which places on the board can be taken over?
        - What happens if I roll the cornfield for My God, They've Taken the...?
      case:
        set:
          - hero.at=f1
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.manor=true
          - board.buildings.barn.at=k1-l2
          - turn.side=zombies
        check: zombies play taken-over bank
        answer: false
card.lights-out:
  rule: >-
    Each step into a space of a Lights Out building ends a Hero's move, unless she has a Torch or a Lighter. The
    card is played at the start of the Zombie Turn.
  source: deck/Lights Out
  basis: reported
  formerly: base/Lights Out
  says: {<<: *barrier, blocked: "The dark stops {0} short of {1}."}
  points:
    overview:
      open:
        - What does Lights Out do?
        - How does the Lights Out marker work?
        - What happens when the zombies cut the power to a building?
        - What are the rules for a dark building?
    one-space:
      says: >-
        A Hero's move ends each time she steps into any space of a Lights Out building, whatever she rolled. Inside it
        she therefore moves one space a turn.
      yes-to:
        - Do I have to stop as soon as I enter a Lights Out building?
        - Am I limited to one space per turn inside a building with the lights out?
        - Does Lights Out affect a hero who is already inside?
        - Does moving from one square to another within a dark building end my move?
      no-to:
        - Can I use my full roll inside a building with Lights Out?
        - Does Lights Out only stop me when I first come in through the door?
        - I rolled a 6 and the power is cut in the school. Can I run straight through it?
      open:
        - How far can a hero move in a Lights Out building?
        - How does movement work when the lights are out?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.lights_out=true
        check: hero move a3 rolled 6
        answer: false
    may-enter:
      says: >-
        Heroes may still go into a Lights Out building, with or without a light. One who has none just stops on the
        first space inside.
      yes-to:
        - Can a hero enter a building with Lights Out?
        - Am I allowed to go into a dark building without a torch?
        - The power is cut at the hospital. Can I still walk in?
      no-to:
        - Does Lights Out keep heroes out of the building?
        - Do I need a light source to get into a Lights Out building?
        - Is a building closed to heroes when its lights are out?
      open:
        - Where do I end up if I walk into a Lights Out building?
      case:
        set:
          - hero.at=c2
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.lights_out=true
        check: hero move b2 rolled 4
        answer: true
    leaving:
      says: >-
        Lights Out stops only a step into one of the building's spaces. A Hero who starts at a door may step straight
        outside and use her whole roll.
      yes-to:
        - Can I use my full move when leaving a Lights Out building from the door space?
        - I start at the door of a dark building. Can I step outside and keep going?
        - Can a hero get out of a building with the lights out?
      no-to:
        - Does stepping out of a Lights Out building end my move?
        - Am I stuck inside when the lights go out?
        - Does Lights Out slow me down once I'm outside again?
      open:
        - How far can I go when I exit a Lights Out building?
      case:
        set:
          - hero.at=b2
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.lights_out=true
        check: hero move e2 rolled 3
        answer: true
    searching:
      says: >-
        Lights Out affects only movement, so a Hero may Search the building or use its Pick Up as usual, with no light.
      rests-on: [hero.search]
      yes-to:
        - Can I search in a building with Lights Out?
        - Can heroes still look for items in the dark?
        - Does a Pick Up work while the lights are out?
        - The zombies cut the power where I'm standing. May I still search and draw a card?
      no-to:
        - Does Lights Out prevent searching?
        - Do I need a torch or lighter to search a dark building?
        - Is there a penalty to searching when the power is off?
      open:
        - How does Lights Out affect searching?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.lights_out=true
        check: hero search
        answer: true
    combat:
      says: Lights Out changes nothing about fights, ranged attacks or line of sight. It only cuts a Hero's move short.
      rests-on: [ranged.sight]
      yes-to:
        - Can I shoot in a building with Lights Out?
        - Can I fire into a dark building from outside?
        - Do I roll my normal fight dice when the lights are out?
      no-to:
        - Does Lights Out block line of sight?
        - Is there a combat penalty for fighting in the dark?
        - Do zombies get a fight bonus in a Lights Out building?
        - Does Lights Out make guns less accurate?
      open:
        - How does Lights Out affect fights and shooting?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - hero.items=revolver
          - z1.at=a3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.lights_out=true
        check: hero shoot z1 revolver
        answer: true
    carrying-a-light:
      says: >-
        A Hero who holds a Torch or a Lighter ignores Lights Out and keeps the Item, and Mr. Goddard ignores it too. The
        marker stays, and still stops every other Hero.
      rests-on: [item.torch, goddard.fire]
      yes-to:
        - Does a Lighter let me ignore Lights Out?
        - Can I move normally through a dark building if I carry a light?
        - Are the other heroes still slowed by Lights Out when I have the Lighter?
      no-to:
        - Do I have to discard the Lighter to ignore Lights Out?
        - Does a Lighter remove the Lights Out marker?
        - Does my Lighter also help the other heroes in the dark building?
        - Does Lights Out stop a hero who is holding a Lighter?
      open:
        - Which items protect against Lights Out?
        - Who is immune to Lights Out?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - hero.items=lighter
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.lights_out=true
        check: hero move a3 rolled 2
        answer: true
    other-fire-items:
      says: >-
        Of the Item cards, only the Torch and the Lighter are reported to be proof against Lights Out. Others, such as
        the Welding Torch or a Signal Flare, are not.
      yes-to:
        - Does Lights Out still stop me if I have the Welding Torch?
        - Am I still slowed in a dark building while carrying a Signal Flare?
      no-to:
        - Does the Welding Torch let me ignore Lights Out?
        - Does any Fire item work against Lights Out?
        - Can a Signal Flare light up a dark building?
        - Does the flare gun count as a light for Lights Out?
      open:
        - What good is a Welding Torch when the lights are out?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - hero.items=welding-torch
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.lights_out=true
        check: hero move a3 rolled 2
        answer: false
    zombies-unaffected:
      says: >-
        Lights Out stops only Heroes. Zombies and Zombie Heroes move through the building as usual, with Shamble too.
      yes-to:
        - Can zombies move normally in a Lights Out building?
        - Does Lights Out apply only to heroes?
        - Can a Zombie Hero move its full distance through a dark building?
      no-to:
        - Does Lights Out affect zombies?
        - Does a Zombie Hero have to stop when it enters a building with the lights out?
        - Does the dark cut a Shamble short?
      open:
        - Who is slowed by Lights Out, heroes or zombies?
      case:
        set:
          - hero.at=l12
          - z1.at=a1
          - z1.kind=zombie-hero
          - z1.health=3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.lights_out=true
        check: z1 move a3 rolled 6
        answer: true
    playing:
      says: >-
        The Zombie player plays Lights Out at the start of a Zombie Turn, on one building of her choice, with or without
        Heroes in it. No Random Building is rolled.
      rests-on: [cards.start-of-turn]
      yes-to:
        - Does the zombie player choose the building for Lights Out?
        - Can I play Lights Out on a building that has heroes in it?
        - Must Lights Out be played before any zombie moves?
      no-to:
        - Do I roll a Random Building for Lights Out?
        - Can I play Lights Out during the hero turn as someone walks in?
        - Does Lights Out affect every building on the board?
        - Does a zombie need to be in the building to cut the lights?
      open:
        - When can Lights Out be played?
        - Who picks which building goes dark?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.barn.at=k1-l2
          - turn.side=zombies
        check: zombies play lights-out bank
        answer: true
    lasts:
      says: >-
        Lights Out Remains in Play until it is cancelled, as by At Last..., and its marker then comes off. The Heroes
        have no action that turns the lights back on.
      rests-on: [cards.remains-in-play, cards.cancel]
      yes-to:
        - Does Lights Out stay in play from turn to turn?
        - Can Lights Out be cancelled?
        - Can At Last get rid of a Lights Out marker?
      no-to:
        - Does Lights Out wear off after one round?
        - Can a hero spend a turn to switch the lights back on?
        - Does the Lights Out marker go away when everyone leaves the building?
      open:
        - How long does Lights Out last?
        - How do the heroes restore the power to a building?
      case:
        set:
          - hero.at=a1
          - hero.health=3
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.lights_out=true
          - turn.side=heroes
        after: [heroes play at-last lights-out bank]
        check: hero move a3 rolled 2
        answer: true
card.locked-door:
  rule: Locked Door stops one move at that door, and is then spent. The Keys card and the Fire Axe get through it.
  source: deck/Locked Door
  formerly: base/Playing Event Cards and Timing
  basis: reported
  says: {<<: *barrier, blocked: "A locked door keeps {0} from {1}."}
  points:
    overview:
      open:
        - What does Locked Door do?
        - How does the Locked Door card work?
        - What are the rules for locked doors?
        - What happens when the zombie player locks a door?
    stops-the-hero:
      says: >-
        Locked Door keeps the Hero from going through, so she stays on her own side of the door. There is no roll to
        force it open.
      yes-to:
        - Does Locked Door stop me from entering the building?
        - Do I stay on the near side when the door turns out to be locked?
        - Does a locked door block me even if I rolled a 6?
      no-to:
        - Can I roll to break down a locked door?
        - Can I shoot the lock off a locked door?
        - Does the hero get through the doorway before Locked Door stops her?
        - Can a Crowbar force a locked door?
      open:
        - Where does my hero end up after Locked Door?
      case:
        set:
          - hero.at=c2
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.locked=b2/c2
        check: hero move b2 rolled 6
        answer: false
    one-move-only:
      says: >-
        Locked Door stops one move by one Hero, and is then discarded. The door is open again for the next Hero, and for
        the same Hero on her next turn.
      yes-to:
        - Can another hero use the door after Locked Door was played?
        - Can I go through the same door next turn after it was locked?
        - Is Locked Door discarded after one use?
        - My friend was just stopped by a locked door. Can I walk through it in the same round?
      no-to:
        - Does Locked Door remain in play?
        - Does the door stay locked for the rest of the game?
        - Does Locked Door block all the heroes for the whole turn?
        - Do we need to find the Keys to reopen a door that was locked earlier?
      open:
        - How long does a door stay locked?
      case:
        set:
          - sally.at=d2
          - hero.at=c2
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - turn.side=heroes
        after: [zombies play locked-door b2/c2, sally move c2 rolled 3]
        check: hero move b2 rolled 3
        answer: true
    when-played:
      says: >-
        Locked Door is played in the Hero Turn, at the moment when a Hero tries to go through a door. It cannot be laid
        on a door in advance.
      yes-to:
        - Can Locked Door be played during the hero turn?
        - Can the zombie player interrupt my move with Locked Door?
        - Can I wait until the hero has rolled and reached the door before playing Locked Door?
      no-to:
        - Can I lock a door in advance during the Zombie Turn?
        - Must Locked Door be played at the start of the turn?
        - Can I play Locked Door on a hero who is not using a door?
      open:
        - When do I play Locked Door?
      case:
        set: [hero.at=c2, board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, turn.side=heroes]
        after: [hero roll 4]
        check: zombies play locked-door b2/c2
        answer: true
    either-direction:
      says: Locked Door works on any door that a Hero tries, whether she is going into the building or coming out.
      yes-to:
        - Can Locked Door be played on a hero who is leaving a building?
        - Can the zombies lock me inside?
        - Does Locked Door work in both directions?
        - Can I use Locked Door to stop someone escaping from the barn?
      no-to:
        - Does Locked Door only work on heroes going into a building?
        - Can I always exit a building in spite of Locked Door?
      open:
        - Is Locked Door for entering or for exiting?
      case:
        set: [hero.at=b2, board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, turn.side=heroes]
        after: [zombies play locked-door b2/c2]
        check: hero move c2 rolled 3
        answer: false
    getting-through:
      says: >-
        A Hero who holds the Keys card or the Fire Axe ignores Locked Door and keeps the Item, and Victor ignores it
        too. Escape Through the Window cancels it, as can a card that cancels any Zombie card.
      rests-on: [item.keys-card, item.fire-axe, victor.lock-pick, card.escape-through-the-window]
      yes-to:
        - Is there any way to get past a locked door?
        - Can Locked Door be cancelled?
        - Are there items that make a hero immune to Locked Door?
      no-to:
        - Do I use up the item that gets me through a locked door?
        - Does Locked Door work on every hero, whatever they carry?
        - Does another hero's item open a locked door for me?
      open:
        - What counters Locked Door?
        - Which items get me through a locked door?
      case:
        set:
          - hero.at=c2
          - hero.items=keys-card
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.locked=b2/c2
        check: hero move b2 rolled 3
        answer: true
    rest-of-the-go:
      says: >-
        Locked Door ends only the move. The Hero may still exchange Items and shoot, and must fight any Zombies on her
        space, but has used her Move Action and cannot Search.
      rests-on: [turn.steps]
      yes-to:
        - Can I still shoot after being stopped by Locked Door?
        - Can I trade items after a locked door stops me?
        - Do I have to fight the zombies on my space after Locked Door stops me there?
      no-to:
        - Does Locked Door end my whole turn?
        - Do I lose my ranged attack because of Locked Door?
        - I walked up to the exit and it was locked. Can I search instead?
      open:
        - What can a hero still do after running into a locked door?
      case:
        set:
          - hero.at=d2
          - hero.items=revolver
          - z1.at=e2
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - turn.side=heroes
        after: [zombies play locked-door b2/c2, hero move c2 rolled 3]
        check: hero shoot z1 revolver
        answer: true
    heroes-only:
      says: >-
        Only the Zombie card Locked Door locks a door, and it stops only a Hero. Doors are otherwise always open, and
        Heroes cannot lock one against Zombies.
      rests-on: [zombie.move]
      yes-to:
        - Can zombies pass through a locked door?
        - Are doors unlocked unless a card says otherwise?
        - Is Locked Door only for use against heroes?
      no-to:
        - Does a locked door stop zombies?
        - Can the heroes lock a door to keep the undead out?
        - Do buildings start the game with their doors locked?
        - Does Locked Door affect a Zombie Hero?
      open:
        - Who can lock doors?
      case:
        set:
          - hero.at=l12
          - z1.at=c2
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.locked=b2/c2
        check: z1 move b2
        answer: true
card.distrust:
  rule: >-
    A Strange Hero who has I Don't Trust 'Em can neither give nor receive Items. Played on nobody, it stops all
    exchanges until the next Zombie Turn. Either way it is played at the start of that turn.
  source: deck/I Don't Trust 'Em
  basis: reported
  formerly: base/Playing Event Cards and Timing
  says: {<<: *barrier, distrusts: "The card is on {0}.", not-strange: "{0} is not Strange."}
  points:
    overview:
      open:
        - What does I Don't Trust 'Em do?
        - How does the I Don't Trust Them card work?
        - What are the two options on I Don't Trust 'Em?
        - Which zombie card stops heroes from trading?
    neither-way:
      says: >-
        A Hero with I Don't Trust 'Em on her can neither give nor receive Items, whoever's go it is. She may still
        Search, and use what she holds.
      yes-to:
        - Does I Don't Trust 'Em stop a hero from receiving items as well as giving them?
        - Can I still search with I Don't Trust 'Em on me?
        - Can I use my own weapons while I have I Don't Trust 'Em?
      no-to:
        - Can I give an item to a hero who has I Don't Trust 'Em?
        - Can a hero with I Don't Trust 'Em hand over a weapon?
        - Can another hero take an item from me on their turn while I have I Don't Trust Them?
      open:
        - What is a hero with I Don't Trust 'Em barred from doing?
      case:
        set: [jake.at=a1, jake.distrust=true, hero.at=a1, hero.items=torch]
        check: hero give jake torch
        answer: false
    strange-only:
      says: I Don't Trust 'Em can be attached only to a Strange Hero, and then Remains in Play until it is cancelled.
      yes-to:
        - Does a hero need the Strange keyword for I Don't Trust 'Em to be attached?
        - Does I Don't Trust 'Em remain in play on a Strange hero?
        - Can the heroes cancel I Don't Trust 'Em once it is attached?
      no-to:
        - Can I attach I Don't Trust 'Em to any hero I like?
        - Does I Don't Trust 'Em wear off a Strange hero after one turn?
      open:
        - Who can I Don't Trust 'Em be played on?
        - How do I get rid of I Don't Trust 'Em?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=zombies]
        check: zombies play distrust hero
        answer: false
    everyone:
      says: >-
        Played on nobody, I Don't Trust 'Em stops all the Heroes from exchanging Items until the next Zombie Turn
        starts, and is then discarded. That use needs no Strange Hero.
      yes-to:
        - Can I play I Don't Trust 'Em if there is no Strange hero in the game?
        - Can I Don't Trust 'Em stop all the heroes from trading for a turn?
        - Can we swap items again the round after I Don't Trust 'Em was played on the whole team?
      no-to:
        - Is I Don't Trust 'Em useless without a Strange hero?
        - Is the ban on everyone's trading from I Don't Trust 'Em permanent?
      open:
        - How long does I Don't Trust 'Em last when it affects everybody?
      case:
        set: [hero.at=a1, hero.health=3, hero.items=torch, sally.at=a1, in_play=distrust, turn.side=heroes]
        check: hero give sally torch
        answer: false
    when-played:
      says: >-
        I Don't Trust 'Em is played at the start of the Zombie Turn, for one of its two uses. It cannot interrupt an
        exchange in the Hero Turn.
      rests-on: [cards.start-of-turn]
      yes-to:
        - Must I Don't Trust 'Em be played at the start of the Zombie Turn?
        - Do I have to choose just one of the effects of I Don't Trust 'Em?
      no-to:
        - Can I play I Don't Trust 'Em just as two heroes are about to trade?
        - Can I Don't Trust 'Em be played in the hero turn?
        - Do I get both effects of I Don't Trust 'Em at once?
      open:
        - When is I Don't Trust 'Em played?
      case:
        set: [hero.at=a1, hero.health=3, turn.side=heroes]
        check: zombies play distrust
        answer: false
