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
        - What's the deal with the card that fills a whole building with zombies?
        - they've taken the diner, what now
        - Can someone explain infested buildings?
        - The horde just captured the hospital with a card. What does that mean for us?
    no-entry:
      says: No Hero but Stacy may step into a Taken Over building, even to cut through it or after having just left it.
      sources: ["deck/My God, They've Taken the... (Taken Over)", "base/Game Components", "pack/Stacy"]
      rests-on: [stacy.daring]
      yes-to:
        - Does Taken Over keep heroes out of the building?
        - Is a building off limits once the zombies have taken it over?
        - Do I have to go around a Taken Over building?
        - If I walk out of an overrun building, am I shut out for as long as the marker stays?
        - Does the Taken Over token stop my guy from walking in?
        - We can't set foot in an overrun building, right?
        - Are we locked out of the gun shop now that the horde has captured it?
        - Is an infested building a no-go zone for survivors?
        - Does Taken Over still keep me out if I only want to pass through?
      no-to:
        - Can a hero enter a building that has been taken over?
        - Can I run through a Taken Over building without stopping?
        - I left the diner after it was taken over. May I go back in?
        - Can I go into a taken over building to kill the zombies there?
        - They've taken the police station and Jake is at the door. Can he go inside?
        - Can I fight my way into a building that the zombies have claimed?
        - Can we storm an overrun building if we're well armed?
        - taken over building, can i take a shortcut thru it
        - Can I run into the overrun school to rescue a friend who's in there?
        - Can I step outside a taken over building and come back in later?
        - Can Billy go in while the Taken Over token is on the building?
        - Can I run into a building that has the Taken Over marker on it?
        - Can a hero go into a building that has the Taken Over tile on it?
        - Can I go into a building that has the big overrun token on it?
        - Can Jade enter a Taken Over building?
        - Can a hero enter a Taken Over building?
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
        - Becky was in the hospital when the horde captured it. Can she remain there?
        - Am I allowed to escape from a building that got overrun around me?
        - inside when it got taken over, can i still walk between rooms
        - Does my guy survive being in the building when it is taken over?
      no-to:
        - Does a hero inside have to leave when the building is taken over?
        - Do I die if I'm in the building when Taken Over is played?
        - Am I trapped inside a building that gets overrun?
        - Are heroes pushed outside when My God, They've Taken the... hits their building?
        - Do I get kicked out when the zombies claim the building I'm in?
        - Do I take a wound for being indoors when the place is overrun?
        - Must I head for the exit right away once my building is taken over?
        - Is there a limit to how long I can stay in an overrun building?
      open:
        - What happens to a hero who is already in a building when it gets taken over?
        - The zombies just took the building I'm standing in. What do I do?
        - Sally is in the barn and it just got taken over. Does she stay or get moved out?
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
      sources: ["deck/My God, They've Taken the... (Taken Over)", "pack/Stacy", "base/Pick Up:"]
      rests-on: [stacy.daring, town.pick-up]
      yes-to:
        - Does Taken Over stop me from searching?
        - Is the building's Pick Up blocked while it is taken over?
        - Do I have to go to another building to search once mine is overrun?
        - I can't loot an overrun building even from inside, right?
        - Does the Taken Over token shut off drawing cards there?
      no-to:
        - Can I search in a building that has been taken over?
        - I was in the gun shop before the zombies took it over. Can I keep searching there?
        - Can I use the Pick Up of a Taken Over building?
        - May a hero inside an overrun building still draw cards by searching?
        - Johnny never left the school when the horde captured it. Can he still rummage for gear?
        - can i loot a taken over building
        - Can I scavenge in an infested building if no zombie is on my square?
        - Can I grab the item printed on the building while it's overrun?
        - I was in the hospital when the zombies took it over. Can I keep searching as long as I don't leave?
        - I was already in the hospital when the zombies took it. Can I keep looting there?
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
        - They've taken the school. Do I put a zombie on each vacant square of it?
        - Is the square with a survivor on it left alone when the building is overrun?
      no-to:
        - Does Taken Over put a zombie on the same space as a hero?
        - Does a square that already has a zombie get a second one from Taken Over?
        - Do I refill a taken over building with zombies every turn?
        - Can I pile all the Taken Over zombies onto one square?
        - Do I roll a die for how many zombies appear in the captured building?
        - Does a zombie land on top of my guy when his building gets overrun?
      open:
        - How many zombies are placed when a building is taken over?
        - What counts as an empty space for My God, They've Taken the...?
        - Where do the zombies go when I draw Taken Over?
        - taken over, one zombie per room or per square?
        - How many zombies show up with My God, They've Taken the...?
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
        - I have two spare figures and the overrun building has six squares. Do I just place the two?
        - Are the heroes still shut out if I had no minis to put in the captured building?
        - My pool is empty and I drew the card that takes over a building. Does it still get taken over?
        - The zombie pool is empty when the Taken Over card comes up. Does the building still get shut?
        - All fourteen zombies are out and I drew They've Taken the... Does it still do anything?
      no-to:
        - Can I pull zombies from elsewhere on the board to fill a taken over building?
        - Is Taken Over discarded with no effect when the pool is empty?
        - Can Taken Over take me above 14 zombies?
        - Does Taken Over fizzle when all my minis are already out?
        - Must I be able to fill every square for the takeover to happen?
        - Can I use proxies to finish filling an overrun building?
      open:
        - What if there aren't enough zombies to fill a Taken Over building?
        - What happens with My God, They've Taken the... when I have run out of zombie figures?
        - not enough minis for taken over, what do i do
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
        - The zombies from the takeover are frozen for this round, right?
        - Can the horde wander out of the overrun building next round?
      no-to:
        - Can zombies placed by Taken Over move on the same turn?
        - Do the zombies have to stay in the building forever to keep it taken over?
        - Does Zombie Hunger pull the zombies just placed by Taken Over onto an adjacent hero right away?
        - I just filled the diner with They've Taken the. Can those zombies walk right away?
        - Do the takeover zombies get a step in the round they show up?
        - Are the zombies in a captured building stuck in there for good?
        - Do I need to leave a zombie behind to guard a taken over building?
        - Can the zombies that appear from My God, They've Taken the... move that same turn?
        - Can the zombies placed by My God, They've Taken the... move on that same turn?
        - Do the zombies placed by a takeover get to move that turn?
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
      sources: ["deck/My God, They've Taken the... (Taken Over)", "base/Remains in Play"]
      rests-on: [cards.remains-in-play]
      yes-to:
        - Is a building still taken over after all the zombies in it are dead?
        - Does the Taken Over marker stay when the zombies walk out?
        - Does Taken Over remain in play?
        - The last zombie has wandered out of the overrun church. Is it still closed to us?
        - Does the takeover last even with no undead left inside?
        - Is Taken Over permanent unless we cancel it?
      no-to:
        - Can the heroes reclaim a taken over building by killing every zombie inside?
        - Does Taken Over end when the building is empty of zombies?
        - Does the Taken Over marker go away at the end of the turn?
        - We cleared all the undead out of the overrun barn. Can we go in now?
        - Can we liberate a captured building by shooting everything in it?
        - Does the takeover wear off after a few rounds?
        - taken over building is empty now, does the token come off
        - Does wiping out the zombies inside reopen an overrun building?
        - We killed every zombie inside the Taken Over Gun Shop. Can we go in now?
        - We killed every zombie in the taken-over diner. Is it open again?
      open:
        - How long does a building stay taken over?
        - When does an infested building go back to normal?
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
      sources: ["deck/My God, They've Taken the... (Taken Over); At Last...", "base/Canceling Cards and Fights"]
      rests-on: [cards.cancel, card.at-last]
      yes-to:
        - Can Taken Over be cancelled?
        - Is there a way for the heroes to take back a building that was taken over?
        - Can At Last remove a Taken Over marker?
        - Do the zombies stay on the board when Taken Over is cancelled?
        - Can a hero card undo the takeover of a building?
        - We cancelled They've Taken the on the gun shop. Can we go in and search again?
        - Can we still cancel a takeover several rounds after it was played?
        - Does the zombie player keep the figures when the takeover is undone?
        - We cancelled the card that took over the school. Does the marker come off the building too?
        - Is there any way to get a building back after the zombies have claimed it?
      no-to:
        - Are the zombies inside removed when I cancel Taken Over?
        - Is a taken over building lost for good, whatever we play?
        - Does cancelling My God, They've Taken the... send its zombies back to the pool?
        - Do the zombies vanish along with the Taken Over token when we cancel it?
        - Is it too late to cancel Taken Over once the zombies have been placed?
        - Does undoing the takeover kill the walkers in the building?
        - When we cancel Taken Over, do the zombies that came with it disappear as well?
        - If we cancel the taken-over card, do the zombies it brought vanish too?
      open:
        - How do we get rid of a Taken Over marker?
        - What happens to the zombies in the building when Taken Over is cancelled?
        - how do we win back an overrun building
        - Which cards reopen a building that the horde has captured?
        - >-
          If we cancel the Taken Over card a few turns later, what happens to the marker and the zombies that came with
          it?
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
      sources: ["deck/My God, They've Taken the... (Taken Over)", "base/Rolling a Random Building; Play Immediately"]
      rests-on: [town.random-building, cards.play-immediately]
      yes-to:
        - Do I roll for a Random Building for Taken Over?
        - Must My God, They've Taken the... be played immediately?
        - Can a building with heroes in it be taken over?
        - Do the dice decide which place the horde captures?
      no-to:
        - Does the zombie player simply choose which building is taken over?
        - Can I keep Taken Over in my hand for later?
        - Do I need zombies in a building to take it over?
        - I drew They've Taken the. Can I just name the gun shop?
        - Can I save the takeover card for a better moment?
        - Is a building safe from takeover while a survivor is in it?
      open:
        - Who decides which building gets taken over?
        - How does a building become taken over?
        - taken over, do i pick the building or roll for it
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
      sources: ["deck/My God, They've Taken the... (Taken Over)", "base/Rolling a Random Building"]
      rests-on: [town.random-building]
      yes-to:
        - Do I re-roll if the building is already taken over?
        - Can several different buildings be taken over at once?
        - Does a second Taken Over card have to go on another building?
        - My second takeover rolled the diner, which is overrun already. Do I roll again?
      no-to:
        - Can the same building be taken over twice?
        - Is Taken Over wasted if I roll a building that already has the marker?
        - Do two Taken Over markers stack on one building?
        - Does an overrun building get refilled if it comes up again for Taken Over?
        - Is there a limit of one taken over building at a time?
      open:
        - What if I roll a building that is already taken over?
        - The random building came up as one that's already overrun. What do we do?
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
      sources: ["deck/My God, They've Taken the... (Taken Over)", "base/Ranged Attack"]
      rests-on: [ranged.sight]
      yes-to:
        - Can I shoot into a building that has been taken over?
        - Can I fire through the wall at zombies in a Taken Over building?
        - May a hero inside an overrun building still use a gun?
        - Can I stand at the window of an overrun building and pick off the zombies inside?
        - can i snipe into a taken over building
      no-to:
        - Are zombies safe from gunfire in a taken over building?
        - Does Taken Over block ranged attacks?
        - Does the Taken Over marker affect line of sight?
        - Does the takeover stop me firing my revolver at the zombies in there?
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
      sources: ["deck/My God, They've Taken the... (Taken Over)", "base/Place Newly Spawned Zombies"]
      rests-on: [spawn.placing]
      yes-to:
        - Does a spawning pit inside a taken over building still work?
        - Does a taken over building need a pit of its own for zombies to spawn there?
        - Can I keep spawning on the red X in an overrun building?
      no-to:
        - Does a taken over building count as a spawning pit?
        - Can I spawn new zombies in any building I have taken over?
        - Does an overrun building produce more zombies each round?
        - Does Taken Over shut down a pit in that building?
        - Can my reinforcements come in at the building I captured, though it has no red X?
        - Does Taken Over give me an extra spawn point?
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
      sources: ["deck/My God, They've Taken the... (Taken Over)", "base/Rolling a Random Building; The Manor House"]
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
        - What does the card that makes it dark in a building do?
        - The zombie player put a light bulb token on the school. What does it mean?
        - how does the blackout work
        - Can someone explain the power cut card?
        - wat does lights out actually do
    one-space:
      says: >-
        A Hero's move ends each time she steps into any space of a Lights Out building, whatever she rolled. Inside it
        she therefore moves one space a turn.
      yes-to:
        - Do I have to stop as soon as I enter a Lights Out building?
        - Am I limited to one space per turn inside a building with the lights out?
        - Does Lights Out affect a hero who is already inside?
        - Does moving from one square to another within a dark building end my move?
        - Does my guy crawl along one square a turn in the dark?
        - Sally rolled a 5 in the blacked-out hospital. Does she only get one step?
        - lights out = 1 square per turn inside, right?
        - Does every step in an unlit building end my movement?
        - Does the blackout still slow me if I was indoors before it was played?
        - Does it take three turns to cross three squares of a dark building?
        - Does the darkness cut my move short even on a six?
        - Does Lights Out mean I move only one square at a time inside that building?
      no-to:
        - Can I use my full roll inside a building with Lights Out?
        - Does Lights Out only stop me when I first come in through the door?
        - I rolled a 6 and the power is cut in the school. Can I run straight through it?
        - Can I sprint across a pitch black building on a high roll?
        - Can I take two steps inside while the lights are off?
        - Do I move at normal speed in the dark once I'm past the entrance?
        - Does Lights Out just halve my movement roll?
        - Johnny is two squares from the exit in a blackout. Can he get outside this turn?
        - Does the power cut freeze my guy so he can't move at all?
      open:
        - How far can a hero move in a Lights Out building?
        - How does movement work when the lights are out?
        - how many squares can i go in a blackout
        - Does the dark stop me only on entering, or on every square?
        - What does Lights Out actually do to a hero?
        - What happens when I walk into a building where the power's out?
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
        - Can my guy walk into the blacked-out diner with no flashlight?
        - lights are off in there, can i still go in
      no-to:
        - Does Lights Out keep heroes out of the building?
        - Do I need a light source to get into a Lights Out building?
        - Is a building closed to heroes when its lights are out?
        - Does the blackout token seal the building off?
        - Is an unlit building out of bounds for survivors?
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
        - Billy is just inside the door of the dark school and rolls a 5. Can he run all five outside?
        - Do I get my normal speed back as soon as I step out of the blackout?
      no-to:
        - Does stepping out of a Lights Out building end my move?
        - Am I stuck inside when the lights go out?
        - Does Lights Out slow me down once I'm outside again?
        - Do I have to halt on the first square outside a dark building?
        - Is my exit from the door square limited to one step while the lights are off?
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
        - Can my guy loot a pitch black building?
        - search during blackout ok?
        - Can I rummage in the dark without a flashlight?
        - Can you still search in a building that has Lights Out on it?
        - Can I still look for stuff in a dark building?
      no-to:
        - Does Lights Out prevent searching?
        - Do I need a torch or lighter to search a dark building?
        - Is there a penalty to searching when the power is off?
        - Does the power cut stop us drawing cards in that building?
        - Do I have to roll to find anything while the lights are off?
        - Is it too dark to scavenge when the Lights Out token is there?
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
        - Can my guy see well enough to fire his revolver in a blackout?
      no-to:
        - Does Lights Out block line of sight?
        - Is there a combat penalty for fighting in the dark?
        - Do zombies get a fight bonus in a Lights Out building?
        - Does Lights Out make guns less accurate?
        - Do I lose a die when I brawl in an unlit building?
        - Are zombies hidden from gunfire by the darkness?
        - Does the power cut shorten my gun's range?
        - Does Lights Out stop me shooting into that building?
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
      sources: ["deck/Torch; Lights Out", "pack/Mr. Goddard"]
      rests-on: [item.torch, goddard.fire]
      yes-to:
        - Does a Lighter let me ignore Lights Out?
        - Can I move normally through a dark building if I carry a light?
        - Are the other heroes still slowed by Lights Out when I have the Lighter?
        - Jake has the lighter in the blacked-out school. Does he get his whole roll?
        - Is just holding the lighter enough to see in the dark?
        - Do I keep my lighter after using it to get through a blackout?
        - Does carrying the lighter let me move normally in a building where the power's been cut?
        - Lights Out is on the High School and I'm carrying the Lighter. Do I move normally?
        - Does carrying the lighter let me move normally in the dark?
      no-to:
        - Do I have to discard the Lighter to ignore Lights Out?
        - Does a Lighter remove the Lights Out marker?
        - Does my Lighter also help the other heroes in the dark building?
        - Does Lights Out stop a hero who is holding a Lighter?
        - Can my buddy follow me at full speed through the dark if I hold the light?
        - Does bringing a light in end the blackout for everyone?
        - Is the lighter used up by crossing a dark building?
      open:
        - Which items protect against Lights Out?
        - Who is immune to Lights Out?
        - what do i need to move normally in the dark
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
      sources: ["deck/Lights Out; Torch; Hero Items"]
      yes-to:
        - Does Lights Out still stop me if I have the Welding Torch?
        - Am I still slowed in a dark building while carrying a Signal Flare?
      no-to:
        - Does the Welding Torch let me ignore Lights Out?
        - Does any Fire item work against Lights Out?
        - Can a Signal Flare light up a dark building?
        - Does the flare gun count as a light for Lights Out?
        - Can I see my way through a blackout by the blowtorch?
        - Will anything with the Fire keyword do as a lamp in the dark?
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
        - Do the undead get around a blackout at their usual pace?
      no-to:
        - Does Lights Out affect zombies?
        - Does a Zombie Hero have to stop when it enters a building with the lights out?
        - Does the dark cut a Shamble short?
        - Are the walkers slowed by the darkness too?
        - Does my own power cut hamper my zombies?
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
        - Can I black out whichever building I want?
        - Can I cut the power to an empty building?
      no-to:
        - Do I roll a Random Building for Lights Out?
        - Can I play Lights Out during the hero turn as someone walks in?
        - Does Lights Out affect every building on the board?
        - Does a zombie need to be in the building to cut the lights?
        - Can I kill the lights after I have moved my zombies?
        - Does the blackout cover the whole town?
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
      sources: ["deck/Lights Out; At Last...", "base/Canceling Cards and Fights"]
      rests-on: [cards.remains-in-play, cards.cancel]
      yes-to:
        - Does Lights Out stay in play from turn to turn?
        - Can Lights Out be cancelled?
        - Can At Last get rid of a Lights Out marker?
        - Does the building stay dark for the rest of the game unless we cancel the card?
        - We cancelled Lights Out with At Last... Does the marker come off the building too?
        - We got rid of the card that cut the power. Does the token come off the building too?
      no-to:
        - Does Lights Out wear off after one round?
        - Can a hero spend a turn to switch the lights back on?
        - Does the Lights Out marker go away when everyone leaves the building?
        - Does the power come back by itself next round?
        - Can my guy fix the fuse box to end the blackout?
      open:
        - How long does Lights Out last?
        - How do the heroes restore the power to a building?
        - how do we get the lights back on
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
        - The zombie player says the door won't open. What is that card?
        - locked door card explain pls
        - How does the card that jams a door work?
    stops-the-hero:
      says: >-
        Locked Door keeps the Hero from going through, so she stays on her own side of the door. There is no roll to
        force it open.
      yes-to:
        - Does Locked Door stop me from entering the building?
        - Do I stay on the near side when the door turns out to be locked?
        - Does a locked door block me even if I rolled a 6?
        - Billy was about to run into the diner when Locked Door was played. Is he left outside?
        - I can't get through once they play Locked Door, right?
      no-to:
        - Can I roll to break down a locked door?
        - Can I shoot the lock off a locked door?
        - Does the hero get through the doorway before Locked Door stops her?
        - Can a Crowbar force a locked door?
        - Can my guy kick in a locked door?
        - Can I smash a locked door open with my baseball bat?
        - Can I spend extra steps to barge through a locked door?
        - is there a dice check to unlock the door
      open:
        - Where does my hero end up after Locked Door?
        - With Locked Door, am I left inside or outside the doorway?
      case:
        set:
          - hero.at=c2
          - board.buildings.bank.at=a1-b3
          - board.buildings.bank.doors=b2/c2
          - board.buildings.bank.locked=b2/c2
        check: hero move b2 rolled 6
        answer: false
    ends-the-move:
      says: >-
        As reported, Locked Door ends the Hero's move on the near side of the door. She loses the rest of her roll, and
        cannot walk on or try another door.
      yes-to:
        - Does Locked Door end my move?
        - Do I lose the rest of my movement when the door is locked?
        - Do I have to stop moving when Locked Door is played on me?
        - Billy rolled a 6 and hit a locked door on his second step. Are the other four wasted?
        - Am I stuck in front of the locked door until next turn?
        - locked door = no more moving this go, right?
      no-to:
        - Can I keep moving after Locked Door?
        - Can I use the rest of my roll to go to another door after Locked Door?
        - The front door was locked. Can I try the back door in the same move?
        - Can I turn around and run somewhere else when the door is locked?
        - Do I keep my leftover steps after Locked Door?
        - Can I take back my move and pick another route after Locked Door is played?
        - Can I carry on walking along the street after finding the door locked?
        - After Locked Door, can I spend my leftover movement going another way?
      open:
        - What happens to my remaining movement after Locked Door?
      untested: The logic bars only the step through that door, and lets the Hero walk on with the rest of her roll.
    one-move-only:
      says: >-
        Locked Door stops one move by one Hero, and is then discarded. The door is open again for the next Hero, and for
        the same Hero on her next turn.
      yes-to:
        - Can another hero use the door after Locked Door was played?
        - Can I go through the same door next turn after it was locked?
        - Is Locked Door discarded after one use?
        - My friend was just stopped by a locked door. Can I walk through it in the same round?
        - Sally bounced off a locked door. Can Jake try that same door right after her?
        - Is the door unlocked again next round?
        - locked door is a one-off, right?
      no-to:
        - Does Locked Door remain in play?
        - Does the door stay locked for the rest of the game?
        - Does Locked Door block all the heroes for the whole turn?
        - Do we need to find the Keys to reopen a door that was locked earlier?
        - Is the door sealed permanently after Locked Door?
        - Do we put a token on the door to show that it stays locked?
        - Does one Locked Door card stop my teammates as well?
        - Does a Locked Door stay locked for the rest of the game?
      open:
        - How long does a door stay locked?
        - Is Locked Door for one hero or for everyone?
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
        - Can I spring Locked Door just as a survivor reaches the doorway?
      no-to:
        - Can I lock a door in advance during the Zombie Turn?
        - Must Locked Door be played at the start of the turn?
        - Can I play Locked Door on a hero who is not using a door?
        - Can I set Locked Door on a doorway as a trap for later?
        - Do I have to announce Locked Door before the hero rolls to move?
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
        - Becky is running out of the church. Can they play Locked Door to keep her in?
        - Can I trap a survivor indoors with Locked Door?
      no-to:
        - Does Locked Door only work on heroes going into a building?
        - Can I always exit a building in spite of Locked Door?
        - Can a locked door always be opened from the inside?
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
      sources: ["deck/Keys; Fire Axe", "pack/Victor"]
      rests-on: [item.keys-card, item.fire-axe, victor.lock-pick, card.escape-through-the-window]
      yes-to:
        - Is there any way to get past a locked door?
        - Can Locked Door be cancelled?
        - Are there items that make a hero immune to Locked Door?
        - Can the survivors do anything to counter Locked Door?
        - The zombie player says the door is locked but I have the keys. Can I go through anyway?
      no-to:
        - Do I use up the item that gets me through a locked door?
        - Does Locked Door work on every hero, whatever they carry?
        - Does another hero's item open a locked door for me?
      open:
        - What counters Locked Door?
        - Which items get me through a locked door?
        - what gear beats a locked door
        - How does my guy get around the Locked Door card?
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
      sources: ["deck/Locked Door", "base/The Hero Turn"]
      rests-on: [turn.steps]
      yes-to:
        - Can I still shoot after being stopped by Locked Door?
        - Can I trade items after a locked door stops me?
        - Do I have to fight the zombies on my space after Locked Door stops me there?
        - The door was locked in Jake's face. Can he still fire his revolver?
      no-to:
        - Does Locked Door end my whole turn?
        - Do I lose my ranged attack because of Locked Door?
        - I walked up to the exit and it was locked. Can I search instead?
        - Is my guy's entire go wasted when the door is locked?
        - Can I loot the room instead after bouncing off a locked door?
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
      sources: ["deck/Locked Door", "base/Doors"]
      rests-on: [zombie.move]
      yes-to:
        - Can zombies pass through a locked door?
        - Are doors unlocked unless a card says otherwise?
        - Is Locked Door only for use against heroes?
        - Do the undead ignore Locked Door?
      no-to:
        - Does a locked door stop zombies?
        - Can the heroes lock a door to keep the undead out?
        - Do buildings start the game with their doors locked?
        - Does Locked Door affect a Zombie Hero?
        - Can we survivors use Locked Door against the horde?
        - Does Locked Door hold back the walkers chasing me as well?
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
        - What's the zombie card that makes the survivors too paranoid to share gear?
        - Does I Don't Trust 'Em stay in play or go away after a round?
    neither-way:
      says: >-
        A Hero with I Don't Trust 'Em on her can neither give nor receive Items, whoever's go it is. She may still
        Search, and use what she holds.
      yes-to:
        - Does I Don't Trust 'Em stop a hero from receiving items as well as giving them?
        - Can I still search with I Don't Trust 'Em on me?
        - Can I use my own weapons while I have I Don't Trust 'Em?
        - Does I Don't Trust 'Em block swaps in both directions?
      no-to:
        - Can I give an item to a hero who has I Don't Trust 'Em?
        - Can a hero with I Don't Trust 'Em hand over a weapon?
        - Can another hero take an item from me on their turn while I have I Don't Trust Them?
        - Jake has I Don't Trust 'Em on him. Can Sally pass him her shotgun?
        - Does I Don't Trust 'Em make me drop the gear I already have?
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
        - Can I Don't Trust 'Em be stuck permanently on any hero?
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
        - Can I Don't Trust 'Em freeze the whole team's swapping for one round?
      no-to:
        - Is I Don't Trust 'Em useless without a Strange hero?
        - Is the ban on everyone's trading from I Don't Trust 'Em permanent?
        - Do I need a Strange target to block all swaps with I Don't Trust 'Em?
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
