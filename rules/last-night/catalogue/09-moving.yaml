move.zombies:
  rule: A Hero's move ends when she enters a space with a Zombie. She may leave one that she starts on.
  source: base/Move Action
  says: {blocked: "A Zombie stops {0} short of {1}.", stops: "{0}'s move ends on {1}, where there is a Zombie."}
  points:
    overview:
      open:
        - How do zombies affect a hero's movement?
        - What happens when a hero walks into a zombie?
        - What are the rules for moving around zombies?
        - There are walkers all over the street. How do I get my guy around them?
        - rules for running near zombies?
        - How do the undead get in a survivor's way?
    must-stop:
      says: >-
        A Hero's move ends as soon as she enters a space with a Zombie, and the rest of her roll is lost. Only Johnny's
        Blitz carries on through.
      sources: ["base/Move Action", "sheet/Johnny"]
      yes-to:
        - Do I have to stop when I enter a space with a zombie?
        - Do zombies block hero movement?
        - Does a single zombie end my move?
        - Do I lose my remaining steps when I run into a zombie?
        - Does my guy have to halt when he bumps into a zombie?
        - Sally rolled a 5 and her second step is onto a zombie. Is that the end of her move?
        - I can't run through a zombie's square, right?
        - Are my leftover steps gone once I land on a walker?
        - Does a zombie standing in the corridor block my way?
        - Do I still have to stop on a zombie if I don't want to fight it?
        - step on zombie = stop?
        - do zombies stop me
      no-to:
        - Can a hero move through a space with a zombie?
        - Can I run through zombies if I roll high enough?
        - Can I push past the zombie standing in the doorway?
        - I rolled a 6 and a zombie is two squares ahead. Can I go through it and keep going?
        - Can I jump over a zombie?
        - Can I barge through a square with just one zombie on it?
        - Can I sneak through an occupied zombie square without stopping?
        - Can I spend extra movement to dodge through a zombie's tile?
        - Is there a roll to slip through a square full of undead?
        - A zombie is in the only exit. Can Jake dash through its square to the street?
        - can i leapfrog a zombie
        - Can I take a wound to keep running through the horde?
        - Does it take two or more zombies to halt a survivor?
        - run through zombies?
        - move through a zombie?
        - I can traverse the case of a zombie without to stop?
        - keys in hand, rolled a 6, one walker between me and the truck, can i plough straight through it
        - There's one zombie in the hallway and I rolled a 5. Can I just run through his square?
        - >-
          Billy rolled high and there was a lone zombie in the street between him and the store. Can he run through its
          square and keep going?
        - I rolled a 6 and there's a single zombie in the corridor. Can Becky just run through it?
        - Can I run through a square with a zombie on it if I have enough on the die?
      open:
        - What happens to the rest of my roll when I step onto a zombie?
        - Do I stop on a zombie's square or can I carry on through it?
      rests-on: [hero.blitz]
      case:
        set: [board.size=4x1, "board.centre=[]", board.truck=d1, hero.at=a1, z1.at=b1]
        check: hero move c1 rolled 6
        answer: false
    may-leave:
      says: >-
        A Hero who starts her go on a space with Zombies may simply move away, with her whole roll, however many there
        are. She needs no fight or test first, and they get no parting attack.
      yes-to:
        - Can a hero move out of a space with a zombie?
        - Can I run away from a zombie that is in my square?
        - I fended off a zombie on its turn. Can I just walk away on mine?
        - Can I escape when three zombies are on my space?
        - Is leaving a zombie's space free?
        - zombie on my square when my go starts, can i just leg it
        - Becky was bitten last turn and the zombie is still on her. Can she simply roll and run?
        - Can I flee from melee without any penalty?
        - Do I get my full roll when I start my turn on top of a zombie?
        - I can walk out of combat on my own turn, right?
        - Can I leave instead of fighting the zombie that I started with?
        - Can I still get out when a whole mob is piled on my square?
        - Can my survivor retreat from a walker that caught him last round?
        - can i run away
        - leave a zombie's square?
        - can heroes flee
        - I begin my turn with a zombie on my case, I can simply go away?
        - >-
          I fended a zombie off last turn and he's still on top of me. Can I walk away on my turn without fighting him?
        - zombie on my square at start of my go, can i just leg it
      no-to:
        - Do I have to fight a zombie before I can leave its space?
        - Am I locked in combat once a zombie is on me?
        - Do zombies get a free attack when I flee?
        - Do I need to roll to disengage?
        - Does it cost extra movement to break away from a zombie?
        - Is my guy stuck there until the zombie is dead?
        - Does a zombie pin me in place when it shares my tile?
        - Is there an attack of opportunity when I leave a zombie's square?
        - Do I take a wound for running out of a zombie's space?
        - Do I need to pass an escape test to get away from a zombie?
        - Does a zombie on my square stop me from moving off it?
        - Must I beat the zombie that's on me before I'm allowed to run?
        - roll to escape?
        - Does the zombie get a free swing at me when I leave his space?
        - Do I take a free hit for running away from a zombie?
        - Do I have to fight my way out if I begin my turn in a space with zombies?
        - A zombie came onto my square last turn and we're both still there. Am I stuck until I kill it?
        - Do I get bitten for running away?
        - Is there a free bite when I run away from a zombie in my space?
      open:
        - How do I get away from a zombie in my space?
        - I begin my turn sharing a square with a zombie. Do I fight or can I run?
      case:
        set: [hero.at=a1, z1.at=a1, z2.at=a1, turn.side=heroes]
        check: hero move a4 rolled 3
        answer: true
    pass-beside:
      says: >-
        Only a Zombie on the very space that a Hero enters stops her. She may run past Zombies on neighbouring spaces,
        even diagonally between two, and they do nothing.
      yes-to:
        - Can I run past a zombie in an adjacent space?
        - Can a hero slip diagonally between two zombies?
        - Is it safe to move next to a zombie and keep going?
        - May I go around a zombie without fighting it?
        - Can my guy squeeze through the diagonal gap between two walkers?
        - Billy's route goes right alongside three zombies. Can he run by without stopping?
        - Zombies only stop me on their own square, not the ones around it, right?
        - Can I skirt around the horde one square away?
        - run past a zombie?
      no-to:
        - Do I have to stop when I move adjacent to a zombie?
        - Do zombies have a zone of control?
        - Does a zombie get to grab me as I pass by?
        - Does passing beside a zombie start a fight?
        - Does a zombie one square over halt my run?
        - Do zombies get a swipe at me when I brush past them?
        - Does it cost extra steps to go by a neighbouring zombie?
        - do adjacent zombies block movement
        - adjacent zombies stop me?
        - Do I have to stop when I pass next to a zombie?
        - Does passing next to a zombie stop me or give it a free swipe?
      open:
        - What happens if my path goes next to a zombie?
      case:
        set: [hero.at=a1, z1.at=a2, z2.at=b1, turn.side=heroes]
        check: hero move b2 c3 rolled 2
        answer: true
    may-enter:
      says: >-
        A Hero may choose to move onto a space with Zombies. Her move ends there, and she fights those that are still on
        it at the end of her go.
      sources: ["base/Move Action; Fight Zombies"]
      yes-to:
        - Can a hero move into a zombie's space on purpose?
        - Am I allowed to charge a zombie to start a fight?
        - Can heroes and zombies share a square?
        - Can I step into a space where my friend is being attacked by zombies?
        - Can I deliberately walk onto a zombie to whack it with my bat?
        - Can my guy rush a zombie bare-handed?
        - Is it legal to end my move on top of a pack of walkers?
        - Can survivors be the ones to pick a fight?
        - walk onto a zombie?
        - can i charge zombies
      no-to:
        - Is a space with zombies off limits to heroes?
        - Do I need a weapon to enter a zombie's square?
        - Do I have to wait for the zombie to come to me to fight it?
        - Do I have to stop one square short of a zombie?
        - Is my guy forbidden from stepping onto an occupied zombie tile?
      open:
        - How does a hero start a melee with a zombie?
        - How do I engage a zombie up close on my turn?
      rests-on: [fight.hero-turn]
      case:
        set: [hero.at=a1, z1.at=a2, turn.side=heroes]
        check: hero move a2 rolled 1
        answer: true
    from-one-to-another:
      says: >-
        Leaving one Zombie's space gives a Hero no free passage: her move still ends on the next space with a Zombie
        that she enters, even if another Hero is there.
      yes-to:
        - If I flee one zombie and enter another zombie's space, do I stop again?
        - Does a zombie still stop me when another hero is already in its space?
        - Can I move from one zombie-occupied space straight into another?
        - Jake runs from one zombie and his next step has another. Does he halt there?
        - Can I step out of one zombie's square straight into another zombie's?
      no-to:
        - Can I pass through a zombie that is busy with another hero?
        - Do I ignore other zombies while I am running away from one?
        - Does a friend in the zombie's square let me move through it?
        - Can I dash through a zombie's square if my buddy is keeping it occupied?
        - Does fleeing let me go through the next zombie for free?
      open:
        - What happens if I run out of one group of zombies into a second?
      case:
        set: [hero.at=a1, z1.at=a1, z2.at=a2, sally.at=a2, turn.side=heroes]
        check: hero move a2 a3 rolled 4
        answer: false
move.doors:
  rule: A Hero goes through a door straight, never diagonally.
  source: base/Doors
  says:
    {blocked: "{0} would have to cut through a door to reach {1}.",
     no-step: "The step from {0} to {1} cuts through a door."}
  points:
    overview:
      open:
        - How do doors work?
        - What are the rules for doorways?
        - How does a hero go through a door?
        - How does my guy get in and out through the entrances?
        - door rules pls
        - Is there anything special about walking through a doorway?
        - doors?
    no-diagonal:
      says: >-
        A Hero must go straight through a door, between the two spaces that it joins. She can never pass through one
        diagonally, going in or coming out.
      sources: ["base/Doors; Move Action"]
      yes-to:
        - Do I have to go straight through a door?
        - Must I be directly in front of the doorway to enter?
        - Do heroes have to use doors orthogonally?
        - Do I need to line up with the door before I leave a building?
        - Does my guy have to be square on to the entrance to walk in?
        - No diagonals through doors, right?
        - Do I need an extra step to get in front of the opening before I go through?
        - Does the ban on diagonals through doors apply on the way out too?
        - Must survivors cross a threshold head-on?
        - Can I only use a door from the square straight in front of it?
        - Heroes can't cut through a doorway at an angle, right?
      no-to:
        - Can a hero move diagonally through a door?
        - Can I cut through a doorway at an angle?
        - Can I exit a building diagonally through the door?
        - I'm standing kitty-corner to the door space. Can I step right in?
        - Is a diagonal step allowed through a door between two rooms?
        - Sally is diagonal to the diner's entrance and rolled a 1. Can she get inside?
        - Can I slip in through the entrance slantwise to save a step?
        - diagonal thru doorway ok for humans?
        - Can my survivor cut the corner of a door frame?
        - Can I go through the gap in the wall from the square off to one side?
        - Heroes move diagonally, so does that work through doors too?
        - Can I step diagonally through a wide double door?
        - diagonal through a door?
        - enter doors diagonally?
        - My personage can pass the door in diagonal?
        - Can a hero cut diagonally through a doorway?
        - Can I slip through a doorway at an angle?
      open:
        - From which spaces can a hero enter a doorway?
        - Do I go through a doorway straight or can it be on a slant?
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c1]
        check: hero move b2 rolled 1
        answer: false
    no-cost:
      says: >-
        Going through a door is one ordinary step. It needs no action or roll, and the Hero may go on with the rest of
        her move.
      sources: ["base/Doors; Move Action"]
      yes-to:
        - Can I keep moving after going through a door?
        - Is a doorway just one normal step?
        - Can I enter a building and leave it again in the same move?
        - Can I go through two doors in one turn?
        - Billy gets into the school with three steps left. Can he use them inside?
        - Can I run in the front door and out the back in one go?
        - Is opening a door free?
      no-to:
        - Does it cost extra movement to go through a door?
        - Do I need an action to open a door?
        - Does my move end when I enter a building?
        - Does the doorway count as a space of its own?
        - Do I have to roll to get a door open?
        - Do I have to halt at the threshold?
        - Does walking indoors use up the rest of my roll?
        - do doors cost an extra step
        - doors cost movement?
        - Does opening a door use up a point of my roll?
      open:
        - How much movement does it cost to enter a building?
        - How many steps does it take to get through a doorway?
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c2]
        check: hero move b2 a2 rolled 2
        answer: true
    always-open:
      says: >-
        A door is a gap printed in a wall, and is always open to Heroes unless a card such as Locked Door says
        otherwise. No base rule lets anyone shut, lock or barricade one.
      sources: ["base/Doors; Move Action"]
      yes-to:
        - Are doors always open?
        - Are the gaps in the walls doors?
        - Can any hero use any door without keys?
        - Is a break in the wall line an entrance that I can walk through?
      no-to:
        - Can heroes close a door behind them?
        - Can we barricade a door in the base game?
        - Do buildings start the game locked?
        - Can I lock a door to keep the zombies out?
        - Can we board up the entrance to keep the horde out?
        - Can my guy slam the door on a zombie?
        - Do I need a key to get into a building normally?
        - Are there open and closed states for doors?
        - can we shut doors
        - barricade the door?
      open:
        - How can I tell where the doors are on the board?
        - What are the openings in the walls?
        - I don't see any doors drawn on the map. Where do I get in?
        - How do I tell where the doors are?
      rests-on: [card.locked-door]
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c2]
        check: hero move b2 rolled 1
        answer: true
    diagonal-up-to-it:
      says: >-
        Only the step through the door itself must be straight. A Hero may move diagonally onto the space in front of
        it, and diagonally again once she is through.
      sources: ["base/Doors; Move Action"]
      yes-to:
        - Can I move diagonally to the space in front of a door and then go in?
        - May I turn diagonally right after passing through a door?
        - Can I approach a door from a diagonal as long as I cross it straight?
        - Can I come at the doorstep on a slant and then walk straight in?
        - Once I'm over the threshold, can my next step be diagonal?
      no-to:
        - Does my whole move have to be in a straight line if I use a door?
        - Must I keep going straight after a doorway?
        - Are diagonal steps banned in the space next to a door?
        - Do I need a straight run-up of two squares before a door?
      open:
        - Which steps have to be straight when I use a door?
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=d1]
        check: hero move c2 b2 a1 rolled 3
        answer: true
move.walls:
  rule: >-
    A Hero cannot cross a wall except by a door. It is assumed that she may step diagonally past a building's outside
    corner.
  source: base/Walls
  says:
    blocked: "A wall keeps {0} from {1}."
    no-step: "A wall lies between {0} and {1}."
    cut-off: "A marker on {0} must be brought to {1:the}, and no way leads there."
    no-way-in: "No Hero has a way into the {0}, which holds a hidden token."
  points:
    overview:
      open:
        - How do walls work for heroes?
        - What do walls do to movement?
        - What stops a hero from moving?
        - What do the thick lines around the buildings mean for my guy?
        - wall rules for survivors?
    block-heroes:
      says: >-
        A Hero cannot move through a wall, straight or diagonally. She must go round it or use a door, unless a card
        says otherwise.
      sources: ["base/Walls; Move Action"]
      yes-to:
        - Do heroes have to use doors to get into a building?
        - Do walls block hero movement?
        - Must a survivor walk around a wall?
        - Do I need a door to leave a building?
        - Does my guy have to run all the way round to the entrance?
        - Humans can't go through walls, right?
        - Are doors the only way in and out for survivors?
        - Do walls still stop me even though the zombies walk through them?
        - must heroes use doors
      no-to:
        - Can heroes move through walls?
        - Can a hero go through a wall like the zombies do?
        - Can I spend extra movement to climb over a wall?
        - Can my character cross a wall diagonally?
        - Can a hero break through a wall with a weapon?
        - The zombies came in through the wall. Can Sally leave the same way?
        - Can I chop a hole in the wall with an axe to get out?
        - can humans walk thru walls
        - Can I hop over a wall if I roll a six?
        - Can my survivor get into the barn from the side without a door?
        - Can I step to the square next to me if there's a wall in between?
        - heroes through walls?
        - The humans also can traverse the walls?
      open:
        - How do heroes get into buildings?
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c1]
        check: hero move b1 rolled 1
        answer: false
    windows:
      says: >-
        Windows are only imagined, to explain shooting and Zombies coming through walls. A Hero cannot move through one
        without a card such as Escape Through the Window.
      sources: ["base/Walls; Ranged Attack", "deck/Escape Through the Window"]
      yes-to:
        - Do I need a card to climb out of a window?
        - Are windows just ordinary walls for hero movement?
        - Is the door the only way out, even though I can shoot through the windows?
        - I can't use a window as an exit, right?
        - Do I have to use the door even with a window right beside me?
      no-to:
        - Can a hero climb through a window?
        - Can I jump out of a window to get away from zombies?
        - Can I enter a building by a window?
        - I can shoot through the wall I'm touching. Can I move through it too?
        - Jake is cornered in the diner. Can he dive out the window?
        - Can my guy smash the glass and crawl in?
        - can survivors use windows to get in and out
        - Does a window drawn on the board count as a door?
        - Can I spend my whole move to clamber through a window?
        - climb out a window?
        - heroes use windows?
        - Can heroes climb out of windows the way zombies climb in?
        - Can heroes climb in through a window if the door is on the far side?
        - Can people climb in through the windows like the zombies do?
      open:
        - How do windows affect hero movement?
      rests-on: [card.escape-through-the-window]
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=b1]
        check: hero move c1 rolled 1
        answer: false
    inner-walls:
      says: >-
        A wall between two rooms, or between two buildings that touch, stops a Hero just as an outer wall does, so she
        needs a door there too.
      sources: ["base/Walls; Move Action"]
      yes-to:
        - Do interior walls block heroes?
        - Do I need a door to go from one room to the next?
        - Does the wall between two adjoining buildings stop me?
        - Do the partitions inside the school block my guy as well?
      no-to:
        - Can I walk through the inside walls of a building?
        - Can I move directly between two buildings that share a wall with no door?
        - Do only the outer walls of a building count for movement?
        - Can I cross into the next room where there's no opening?
        - Once I'm indoors, can I ignore the dividing walls?
        - Two buildings touch with no door between them. Can a human cross directly?
      open:
        - How do heroes move between rooms in a building?
      case:
        set: [board.buildings.bank.at=a1-b3, "board.walls=a1/a2,b1/b2", hero.at=a1]
        check: hero move a2 rolled 1
        answer: false
    outside-corner:
      says: >-
        It is assumed that a Hero may step diagonally past the outside corner of a building, since the book bars that
        only where a Corner Wall sticks out.
      sources: ["base/Walls; Corner Walls"]
      yes-to:
        - Can a hero move diagonally around the corner of a building?
        - Can I cut the corner of a building when I'm outside?
        - Is a diagonal step legal if it just grazes the corner of a wall?
        - Can my guy nip round the outer edge of the barn in one diagonal step?
        - ok to clip a building's corner while running down the street?
      no-to:
        - Does it take two steps to get round the outside corner of a building?
        - Does an ordinary building corner block diagonal movement?
        - Do I have to go the long way around a normal corner?
        - Do I have to make an L-shaped move round the outside of a house?
      open:
        - How do I move around the outside corner of a building?
      rests-on: [move.corner-walls]
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=c3]
        check: hero move b4 rolled 1
        answer: true
    in-by-the-corner:
      says: >-
        A Hero cannot step diagonally into or out of a building at its corner, because the two walls meet there and she
        would be crossing them.
      sources: ["base/Walls; Move Action"]
      yes-to:
        - Does the point where two walls meet keep a hero from entering?
        - Do I still need the door if I am diagonal to the building's corner space?
        - Is the corner of a building sealed against heroes?
      no-to:
        - Can I enter a building diagonally through its corner?
        - Can a hero squeeze out where two walls meet?
        - Can I step from the corner room diagonally to the outside?
        - Can a survivor slip indoors at an angle where there is no door?
        - Can my guy sneak into the barn on a slant through the point of its corner?
        - Is there a gap at a building's corner that survivors can use to get out?
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c4]
        check: hero move b3 rolled 1
        answer: false
move.corner-walls:
  rule: A Corner Wall stops a Hero's diagonal step round it, but does not block sight.
  source: base/Corner Walls
  says: {blocked: "A Corner Wall keeps {0} from {1}.", no-step: "A Corner Wall lies between {0} and {1}."}
  points:
    overview:
      open:
        - What are corner walls?
        - How do the little wall stubs in the manor house work?
        - What is the plus-shaped wall in the middle of the manor?
        - What are those short bits of wall poking out of the mansion?
        - what's the cross thing in the middle of the big house
        - Do those little stubs of wall in the manor block shots, or just movement?
    no-diagonal:
      says: >-
        A Corner Wall, one of the stubs at the Manor House's corners or the plus shape in its centre, stops a Hero from
        stepping diagonally round or across it. She must take two straight steps.
      yes-to:
        - Do corner walls block diagonal movement for heroes?
        - Do I need two steps to get round a corner wall?
        - Does the cross in the centre of the manor stop me moving diagonally?
        - Do the little nubs on the mansion's corners block my guy's diagonal step?
        - I can't go slantwise over the plus in the manor, right?
        - Do I have to make an L around a wall stub?
      no-to:
        - Can a hero move diagonally around a corner wall?
        - Can I cut across the plus-shaped wall in the middle of the manor house?
        - Are the bits of wall sticking out of the manor's corners just decoration?
        - Can Sally cross the middle of the mansion in one diagonal step?
        - can i cut past the wall nub diagonally
        - Does a corner wall block straight moves as well?
      open:
        - How does a hero get past a corner wall?
      case:
        set: [board.corner_walls=a1, hero.at=a1]
        check: hero move b2 rolled 1
        answer: false
    sight:
      says: >-
        Corner Walls have no effect on line of sight, so a Hero can shoot diagonally past one, or across the plus shape
        in the Manor House.
      yes-to:
        - Can I shoot past a corner wall?
        - Can a hero see across the plus-shaped wall in the manor?
        - Are corner walls ignored for ranged attacks?
        - Can I fire my revolver diagonally over the cross in the mansion?
      no-to:
        - Do corner walls block line of sight?
        - Does the cross in the middle of the manor house stop my shot?
        - Can a zombie hide from guns behind a corner wall?
        - Do the little wall nubs give zombies cover from bullets?
        - Do the little wall stubs in the manor block shots?
      open:
        - How do corner walls affect shooting?
      case:
        set: [board.corner_walls=a1, hero.at=a1, z1.at=b2]
        query: sees hero z1
        answer: true
    zombies:
      says: Corner Walls hinder only Heroes. A Zombie steps diagonally past or across one, as it does any wall.
      sources: ["base/Corner Walls; Move Zombies"]
      yes-to:
        - Can zombies move diagonally past a corner wall?
        - Can a zombie cross the plus-shaped wall in the manor?
        - Do corner walls only restrict heroes?
        - Do the undead ignore the nubs on the mansion's corners?
      no-to:
        - Do corner walls stop zombies?
        - Does a zombie have to go around the manor's wall stubs?
        - Does the cross in the middle of the mansion hold up the horde?
      rests-on: [zombie.move]
      case:
        set: [board.corner_walls=a1, z1.at=a1]
        check: z1 move b2
        answer: true
move.roll:
  rule: >-
    A Hero moves up to as many spaces as she rolls on a D6, diagonals included. She may see the roll before choosing to
    Search.
  source: base/Move Action
  says:
    too-far: "{0} is {1:step/steps} away."
    takes: "{0} is {1:step/steps} away."
    allowed: "The roll allows {0:step/steps}."
    too-long: "This path has {0} steps, and the roll allows {1}."
    not-adjacent: "{1} is not one step from {0}."
    rolled-already: "The die was rolled, and shows {0}."
    rolls: "{0} rolls {1} for movement."
    moves: "{0} moves to {1}."
    returns: "{0} moves out and back to {1}."
    stays: "{0} stays put."
  points:
    overview:
      open:
        - How do heroes move?
        - How does hero movement work?
        - What are the movement rules for the survivors?
        - What is a move action?
        - First game here. How do I get my guy across the board?
        - explain human movement
        - What are the basics of walking and running for a survivor?
        - How does the roll and move part work?
        - how do i move
        - hero movement?
    one-die:
      says: To move, a Hero rolls one D6 of her own each turn, and may go up to that many spaces.
      yes-to:
        - Do heroes roll a die to move?
        - Does each hero roll separately for movement?
        - Do I roll for movement again every turn?
        - Can a hero move six spaces on a 6?
        - Is my guy's speed just whatever I throw on one die?
        - I control Sally and Jake. Do I throw a die for each of them to move?
        - movement is 1d6 for humans, right?
        - If I throw a 3, can I walk three squares?
        - roll to move?
      no-to:
        - Do heroes roll two dice for movement?
        - Do heroes have a fixed movement value?
        - Does one movement roll count for the whole team?
        - Can I move further than the number I rolled?
        - Do survivors always get the same number of steps?
        - Can my two characters share one movement die?
        - Do I add two dice together to see how far I run?
        - Do I get to roll again after throwing a six for movement?
        - Do humans move only one square a turn like the zombies?
        - Do we roll once for the whole team's movement?
      open:
        - How far can a hero move?
        - How many dice do I roll to move?
        - How many spaces does a survivor get per turn?
        - how many squares can my guy walk
        - What do I throw to see how far a survivor runs?
        - Where is my character's speed listed?
        - how far do i move
        - hero move distance?
        - Of how much cases my personage can advance?
        - Is it one die or two for walking?
        - How many dice does a survivor roll to run?
      case:
        set: [hero.at=a1]
        query: movement hero 4
        answer: 4
    up-to:
      says: >-
        The movement roll is only a maximum. A Hero may stop short or stay where she is, and the steps that she does not
        use are lost.
      yes-to:
        - Can I move fewer spaces than I rolled?
        - May I stop early?
        - Can I roll and then decide to stay put?
        - I rolled a 5 but the door is 2 away. Can I stop there?
        - Sally threw a 6 but only wants to go two squares. Is that allowed?
        - Can I use just part of my movement die?
        - The number on the die is only an upper limit, right?
        - Can I go zero squares after seeing my roll?
        - Are the steps that I don't take simply wasted?
        - rolled 4 can i move 1
        - move less than rolled?
        - can i stop short
        - Can a hero in the street stay where she is?
        - Is it fine to stand still outside, where I cannot search?
        - Can my hero stay where she is?
        - May a hero stay put and not move at all?
      no-to:
        - Do I have to move the full amount I rolled?
        - Do I need an exact roll to land on a space?
        - Am I forced to move once I've rolled?
        - Can I save unused movement for next turn?
        - Must I spend every pip on the movement die?
        - Do I overshoot the square I want if I roll too high?
        - Do leftover steps carry over to the next round?
        - Can I give my spare steps to another survivor?
        - Do I need the exact number to get into a building?
        - Does my guy have to walk the whole distance on the die?
        - exact roll needed?
        - I am obliged to advance all the points of the dice?
        - truck's three away and i threw a 5, do i overshoot it
        - I rolled a 6 but the door is only three away. Do I have to use all six?
        - rolled a 6 do i hav to move all 6
        - I rolled a 6 but the spot I want is 3 away. Do I have to use it all?
        - Do I need an exact roll to stop on the square I want?
      open:
        - Is the movement roll exact or a maximum?
        - Do I move exactly what I threw or up to that many?
      case:
        set: [hero.at=a1]
        check: hero move a3 rolled 5
        answer: true
    diagonal:
      says: >-
        A Hero may step diagonally, indoors or out, and it costs one space like any other step. She cannot do so through
        a door or a wall.
      yes-to:
        - Can heroes move diagonally?
        - Does a diagonal step count as just one space?
        - Can I move diagonally inside a building?
        - Can survivors move in all eight directions?
        - Can my guy walk corner to corner across the squares?
        - diagonals allowed for humans?
        - Survivors move like a king in chess, one step any way, right?
        - Can I mix straight and diagonal steps in one move?
        - Can Sally go three squares diagonally on a roll of 3?
        - can i move diagonally
        - heroes move diagonal?
      no-to:
        - Does diagonal movement cost two?
        - Are heroes limited to orthogonal moves?
        - Is moving diagonally only for zombies?
        - Can survivors only go up, down, left and right?
        - Does every second diagonal cost an extra step?
        - Do I pay more for moving on a slant?
        - diagonals cost extra?
      open:
        - Which directions can a hero move in?
        - How much does a diagonal step cost?
        - Is a diagonal one step or two for my guy?
      rests-on: [move.doors, move.walls]
      case:
        set: [hero.at=a1]
        check: hero move b2 rolled 1
        answer: true
    any-path:
      says: A Hero has no facing, and may change direction as often as she likes in one move, even doubling back.
      yes-to:
        - Can I change direction during my move?
        - Can a hero zigzag?
        - May I move out and come back to the space I started on?
        - Can I walk backwards?
        - Can my guy turn a corner partway through his run?
        - Can I retrace my steps in the same move?
        - change direction mid move?
      no-to:
        - Do I have to move in a straight line?
        - Does it matter which way my figure is facing?
        - Does turning cost movement?
        - Must I take the shortest route?
        - Do I have to pick one direction and stick to it?
        - Do I need to spend a step rotating my mini?
      open:
        - How does facing work for heroes?
      case:
        set: [hero.at=a1]
        check: hero move a2 b2 b1 a1 rolled 4
        answer: true
    see-roll-first:
      says: A Hero may roll her movement die and look at it before she decides whether to move or to Search instead.
      yes-to:
        - Can I roll for movement and then decide to search instead?
        - I rolled a 1 to move. Can I change my mind and search?
        - May I see my movement roll before choosing my action?
        - Can I still search after rolling the move die?
        - Becky is in the diner and throws a lousy 2 for movement. Can she loot instead?
        - Can I check how far I'd get before choosing to stay and rummage?
        - bad move roll, can i just search
        - I roll first and then pick between running and searching, right?
        - Can I ignore my movement die and draw a card instead?
        - Is it legal to roll, dislike the number, and scavenge where I stand?
        - roll then search?
        - search after rolling?
        - I launch the dice of movement, it does not please me, I can search instead?
        - Can I roll for movement, see that it's a 1, and then decide to search instead?
        - >-
          I rolled a 1 for movement while inside the diner and said I'd search instead. My friend called that cheating.
          Am I allowed to decide after seeing the die?
        - I rolled a 1 for movement, so I said I'd search instead. Zombie player called it cheating. Is it legal?
        - I rolled a 1 to move, which is useless. Can I change my mind and rummage in the building instead?
      no-to:
        - Do I have to declare move or search before rolling?
        - Does rolling the die commit me to moving?
        - Is it too late to search once I have rolled for movement?
        - Do I lose the option to loot as soon as the movement die is thrown?
        - Must I announce a search before touching the die?
        - Am I locked into walking once I've seen my roll?
        - My friend says rolling and then searching is cheating. Is he right?
        - Does throwing the move die stop me from searching?
      open:
        - When do I choose between moving and searching, before or after the roll?
        - Do I roll first or decide on searching first?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=a1, turn.side=heroes]
        after: [hero roll 1]
        check: hero search
        answer: true
    through-heroes:
      says: Other Heroes never block a Hero's move. She may pass through their spaces or stop on them, at no extra cost.
      sources: ["base/Move Action; Spaces"]
      yes-to:
        - Can I move through a space with another hero?
        - Can heroes pass through each other?
        - Can I get by a teammate who is standing in the doorway?
        - Jake is standing in the corridor. Can Sally run through his square?
        - Can I walk past my buddy in a narrow hallway?
        - can survivors move thru friendly figures
        - move through teammates?
      no-to:
        - Do other heroes block my movement?
        - Do I have to stop when I enter a friend's space?
        - Does it cost extra to move through an ally?
        - Does a teammate in the door keep me from getting in?
        - Do I have to go around the other humans?
        - Do I need permission to cross another player's square?
        - do heroes block heroes
        - Does my friend's figure block my way?
      open:
        - What happens when my path crosses another survivor?
      case:
        set: [hero.at=a1, sally.at=a2]
        check: hero move a2 a3 rolled 2
        answer: true
    not-slowed:
      says: >-
        Wounds and the Items that she carries do not slow a Hero. Only a card, an ability or a rule printed on the board
        changes her movement.
      yes-to:
        - Does a wounded hero move at full speed?
        - Do I get my whole movement roll while carrying four items?
        - Is movement the same indoors and outdoors?
        - Sally has one health left. Does she still get her whole movement die?
      no-to:
        - Do wounds reduce my movement?
        - Does carrying lots of gear slow a hero down?
        - Is there a movement penalty for being injured?
        - Does my guy limp after being bitten?
        - Is there encumbrance for a full inventory?
        - Do I move slower inside buildings?
        - wounded heroes slower?
      open:
        - What modifies a hero's movement roll?
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=2, "hero.items=revolver,crowbar,torch,lighter"]
        query: movement hero 4
        answer: 4
    over-pits:
      says: >-
        A Spawning Pit is an ordinary space for Heroes, who may cross it or stop on it. Only a Zombie that is on it ends
        their move.
      yes-to:
        - Can a hero walk over a spawning pit?
        - Can I end my move on a red X?
        - Are heroes allowed to stand on a zombie spawn point?
        - Can my guy run across the square where zombies come out?
        - walk over pits?
      no-to:
        - Does a spawning pit stop a hero's movement?
        - Do I take damage for stepping on a spawn pit?
        - Are the red X spaces off limits to heroes?
        - Do I fall in if I step on a pit?
        - Do survivors have to go around the spawn points?
      open:
        - What happens when a hero enters a spawning pit space?
      case:
        set: [board.pits=a2, hero.at=a1]
        check: hero move a2 a3 rolled 2
        answer: true
town.spaces:
  rule: >-
    Each large space in the centre is one space, assumed to be adjacent to all that share an edge or a corner with it. A
    space holds any number of models.
  source: base/Spaces
  points:
    overview:
      open:
        - How do the spaces on the board work?
        - What counts as a space?
        - What kinds of spaces are there?
        - Why are there two sizes of square on the map?
        - How is the board divided up into squares?
        - explain the grid
    large-is-one:
      says: >-
        Each large space of the Town Center is a single space, for Heroes and Zombies alike, in movement, range and
        fights. Its size only makes the middle quicker to cross.
      yes-to:
        - Do the big squares in the centre count as one space?
        - Are the large spaces treated the same as the small ones?
        - Does a zombie cross a big centre square in one step?
        - Does a large space count as one for range?
        - Are two figures anywhere in the same big square in the same space?
        - Is one of those huge middle tiles only a single step?
        - Sally rolled a 3. Can she cross three of the giant squares in the middle?
        - big square = 1 move, right?
        - Do zombies get across town faster on the oversized squares?
        - A zombie and I are at opposite ends of one giant square. Are we in the same space?
        - Does my revolver reach further across the big central squares?
        - big squares one step?
        - The big cases of the centre count for one only?
        - Do the big squares in the middle count as just one step?
      no-to:
        - Does a large centre square cost two movement?
        - Do the big spaces count as four small ones?
        - Does it matter where in a large square my figure stands?
        - Do the town center squares count double for shooting?
        - Do the oversized squares in the middle take extra steps to cross?
        - Should we imagine the central tiles split into little squares?
        - Does a zombie need two turns to get over a giant square?
        - Are there special movement rules for the larger squares?
        - Do I count a huge tile as two when measuring a shot?
        - Do the big squares in the middle of town cost two movement?
        - The squares in the middle are huge. Do they cost two moves?
      open:
        - Why are the middle squares bigger?
        - How do I count movement across the town center?
        - Is a big middle square one space or four?
        - how many steps is a giant square worth
        - Do the big squares in the middle count as one space or two for gun range?
      case:
        set: [board.centre=d4-i9, hero.at=c4]
        check: hero move j4 rolled 4
        answer: true
    large-adjacent:
      says: >-
        A large space is assumed to be adjacent to every space that shares an edge or a corner with it, so a model may
        step between it and any of those small spaces.
      yes-to:
        - Is a big square adjacent to both small squares along its side?
        - Can I move diagonally from a small space into a large one?
        - Can I pick any touching small space when I step off the centre board?
        - Is a small space that only touches the big square's corner adjacent to it?
        - Can I come off a giant tile onto either of the two little squares beside it?
        - Does a huge middle square neighbour every little square that touches it?
      no-to:
        - Do I have to leave a large space opposite to where I entered it?
        - Is a large square next to only one small square on each side?
        - Are diagonal moves banned between the centre board and the outer boards?
        - Does where my mini stands in the big tile limit which little square I can step to?
      open:
        - Which spaces are adjacent to a large centre square?
        - How do I move from the big spaces to the small spaces?
        - Which little squares can I reach from an oversized one?
      case:
        set: [hero.at=d4]
        check: hero move c3 rolled 1
        answer: true
    no-limit:
      says: A space holds any number of models, Heroes and Zombies together, even if the figures do not physically fit.
      yes-to:
        - Can two heroes be in the same space?
        - Can several zombies stack on one square?
        - Can all four heroes stand together on one small space?
        - Can more zombies pile in when the minis no longer fit?
        - Can my guy end his move on the same tile as a teammate?
        - There are already five zombies on Billy's square. Can a sixth squeeze in?
        - Can the whole horde crowd onto a single tile?
        - can 2 survivors share a square
        - Any number of minis can occupy one square, right?
        - can heroes share squares
      no-to:
        - Is there a limit to how many figures can be in a space?
        - Is there a stacking limit for zombies?
        - Can a space ever be full?
        - Is it one model per square?
        - Is there a cap on how many walkers fit on one tile?
        - Do the bases have to physically fit inside the square?
        - Do small squares hold fewer figures than the big ones?
        - Does a crowded square stop more zombies from coming in?
        - stacking limit?
        - Is there a stacking limit for figures on one square?
        - Is there a cap on how many figures can pile into one square?
        - Is there a cap on how many zombies can cram into one space?
        - Is there a max to how many figures can squeeze onto one square?
      open:
        - How many zombies can be in one space?
        - What is the maximum number of miniatures on a square?
        - max people per square?
        - What do we do when the minis don't all fit on the tile?
        - How many minis fit in one square?
      case:
        set: ["zombies=a1,a1,a1,a1,a1,a1,a2"]
        check: z7 move a1
        answer: true
    indoors-or-out:
      says: >-
        Every space is either a building space, within a building's walls, or an outdoor space. Streets, fields and the
        Town Center are outdoors, and so is a space just outside a door.
      yes-to:
        - Is every space without walls around it an outdoor space?
        - Does the town center count as outdoors?
        - Is any space within the walls part of the building?
        - Am I indoors as soon as I'm on the first square past the door?
      no-to:
        - Does the space just outside the door count as being in the building?
        - Is an open field a building?
        - Does standing against the outside wall count as indoors?
        - Is my guy inside when he is on the doorstep?
        - Does the street count as a building?
      open:
        - What counts as a building space?
        - What is an outdoor space?
        - How do I know if my hero is inside or outside?
        - Which squares are indoors and which are outdoors?
      rests-on: [hero.search]
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c2]
        check: hero search
        answer: false
    special-areas:
      says: >-
        Some buildings and areas have a special rule, which is printed on the board itself and applies there. The
        rulebook does not list them, so read the board.
      sources: ["base/Special Areas and Buildings"]
      open:
        - What does the text printed on a building mean?
        - Where are the special rules for board locations?
        - Do some buildings have special abilities?
        - What does the cornfield do?
        - What is the special rule in the graveyard?
        - How does the morgue work?
        - What does the hospital's special text do?
        - There's some small print on one of the map tiles. How do we use it?
        - Does the corn hide my guy?
        - What's the writing on the junkyard for?
        - What does the cornfield do in a fight?
      untested: The texts printed on the boards are not known to the referee.
town.random-building:
  rule: >-
    One die picks the outer board and another the building on it. On a first roll of 1 the Heroes choose, and on a 6 the
    Zombies do. A building that cannot be used is re-rolled on the same outer board, and the board too if it has none.
  source: base/Rolling a Random Building
  says: {same-board: Roll the second die again., both-dice: Roll both dice again.}
  points:
    overview:
      open:
        - How do I roll a random building?
        - How is a random building determined?
        - A card says to pick a random building. What do we do?
        - The card wants a random location. How do we find out which one?
        - random building how
        - What's the procedure for picking a building by chance?
        - How we choose a house at hazard?
    two-dice:
      says: >-
        For a Random Building, one die picks an outer board by the arrows round the Town Center, and a second die picks
        the building on it by the numbers in its corner.
      yes-to:
        - Do I roll twice for a random building, once for the board and once for the building?
        - Are the numbers in the corners of buildings for random building rolls?
        - Does the first die pick the L-shaped board?
        - Is it one throw for the side of town and another for the place on it?
        - Do the arrows in the middle of the map show which board a die result means?
        - Do I match my second die to the digits printed on the buildings?
        - random building takes two rolls, right?
      no-to:
        - Do I add two dice together to find a random building?
        - Is a single die roll enough to pick both the board and the building?
        - Can the zombie player just pick when a card says random building?
        - Do I roll 2D6 and look up the total to get a random building?
        - Do we draw a card to find the random building?
        - Is there a random building table in the rulebook that I need?
      open:
        - What are the numbered arrows on the centre board for?
        - What do the little numbers on the buildings mean?
        - Which die picks the outer board?
        - The diner has 1-2 printed in its corner. What is that for?
        - What are the digits 2 to 5 around the edge of the middle tile?
        - How many dice do I throw for a random location?
        - I rolled a 3 and then a 5 for a random building. How do I read that?
        - How do you roll for a random building?
        - How do you pick a random building?
        - A card tells me to pick a random building. How on earth do I do that?
        - What are the numbered arrows round the middle board for?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.outer_board=2, "board.buildings.bank.numbers=1,2,3",
           board.buildings.diner.at=e1-f2, board.buildings.diner.outer_board=2, "board.buildings.diner.numbers=4,5,6",
           board.buildings.barn.at=k1-l2, board.buildings.barn.outer_board=3,
           "board.buildings.barn.numbers=1,2,3,4,5,6"]
        query: random-building 2 5
        answer: [diner]
    who-chooses:
      says: >-
        If the first die for a Random Building is a 1 the Heroes choose, and if it is a 6 the Zombies do. Any other
        number points to an outer board.
      yes-to:
        - Do the heroes choose the random building on a 1?
        - Does the zombie player pick the building on a 6?
        - Is a 1 Hero's Choice even when it was a zombie card that caused the roll?
        - I threw a six on the first die for a random location. Does the horde get to name it?
        - first random building die is a 1, humans pick?
      no-to:
        - Do the zombies choose the random building on a 1?
        - Do the heroes pick the building on a 6?
        - Do I re-roll a 1 or a 6 when rolling for the outer board?
        - Does a 6 on the second die also mean Zombie's Choice?
        - Do the survivors get to choose if the second random building die is a 1?
      open:
        - What does Hero's Choice mean?
        - What is Zombie's Choice on the centre board?
        - What happens if I roll a 1 or 6 for a random building?
        - The arrows only go from 2 to 5. What about a one or a six?
        - Who names the place when the random building die shows a one?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.outer_board=2, "board.buildings.bank.numbers=1,2,3",
           board.buildings.diner.at=e1-f2, board.buildings.diner.outer_board=2, "board.buildings.diner.numbers=4,5,6",
           board.buildings.barn.at=k1-l2, board.buildings.barn.outer_board=3,
           "board.buildings.barn.numbers=1,2,3,4,5,6", board.buildings.gym.at=a12, board.buildings.gym.outer_board=4,
           "board.buildings.gym.numbers=1,2,3,4,5,6", board.buildings.church.at=l12,
           board.buildings.church.outer_board=5, "board.buildings.church.numbers=1,2,3,4,5,6"]
        odds: random-building
        answer: {heroes-choose: 1/6, zombies-choose: 1/6}
    choice-is-the-building:
      says: >-
        On Hero's Choice or Zombie's Choice, that side picks the building itself, on any outer board, and no second die
        is rolled.
      yes-to:
        - On Zombie's Choice, can I pick the exact building?
        - Does Hero's Choice let us choose a building on any board?
        - Is the second die skipped when a side gets to choose?
        - Can I name any numbered building in town when the die gives me the choice?
      no-to:
        - On Hero's Choice, do we only pick the board and then roll for the building?
        - Do I still roll the second die after Zombie's Choice?
        - Is the choice limited to one outer board?
        - When it's our pick, do we only get to say which side of town?
      open:
        - With Zombie's Choice, do I choose the board or the building?
        - We rolled a 6 for the random building. Does the zombie player choose any building or just which board?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.outer_board=2, "board.buildings.bank.numbers=1,2,3",
           board.buildings.diner.at=e1-f2, board.buildings.diner.outer_board=2, "board.buildings.diner.numbers=4,5,6",
           board.buildings.barn.at=k1-l2, board.buildings.barn.outer_board=3,
           "board.buildings.barn.numbers=1,2,3,4,5,6"]
        query: random-building 6 1
        answer: [bank, barn, diner]
    needs-numbers:
      says: >-
        Only a building with a set of numbers in its corner can be a Random Building, even on Hero's Choice or Zombie's
        Choice.
      yes-to:
        - Does a building need numbers on it to be chosen as a random building?
        - Are unnumbered locations excluded from Zombie's Choice?
        - Must we pick a numbered building on Hero's Choice?
      no-to:
        - Can I choose a building without numbers on Hero's Choice?
        - Can the centre of town come up as a random building?
        - Can an unnumbered outdoor area be picked for Zombie's Choice?
      open:
        - Which buildings are eligible as a random building?
        - Can the heroes name the cornfield when it's their choice of building?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.outer_board=2, "board.buildings.bank.numbers=1,2,3",
           board.buildings.diner.at=e1-f2, board.buildings.diner.outer_board=2, "board.buildings.diner.numbers=4,5,6",
           board.buildings.barn.at=k1-l2, board.buildings.barn.outer_board=3,
           "board.buildings.barn.numbers=1,2,3,4,5,6", board.buildings.shed.at=a11-b12]
        query: random-building 1 1
        answer: [bank, barn, diner]
    cannot-be-used:
      says: >-
        If the Random Building cannot be used, roll for another on the same outer board. Only when no building on that
        board can be used are both dice rolled again.
      yes-to:
        - Do I re-roll if the random building can't be used?
        - Do I stay on the same outer board when re-rolling an invalid building?
        - Do I start over if no building on that board is valid?
        - The random roll hit a place that the card can't affect. Do I throw again?
      no-to:
        - Is the card wasted if the random building is unavailable?
        - Do I re-roll both dice whenever the building is invalid?
        - Do I get to pick another building when the one rolled is unusable?
        - Does the card fizzle when the dice land on an ineligible building?
      open:
        - What happens if the random building rolled is not a legal one?
        - What if every building on the rolled board is unavailable?
        - For an invalid random building, do I re-roll one die or both?
        - The dice picked a building that's already overrun. What now?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.outer_board=2, "board.buildings.bank.numbers=1,2,3",
           board.buildings.diner.at=e1-f2, board.buildings.diner.outer_board=2, "board.buildings.diner.numbers=4,5,6",
           board.buildings.barn.at=k1-l2, board.buildings.barn.outer_board=3,
           "board.buildings.barn.numbers=1,2,3,4,5,6", board.buildings.bank.taken_over=true]
        query: random-building 2 1 taken-over
        answer: []
    occupied:
      says: >-
        A building is not spared from a Random Building roll because Heroes or Zombies are in it, unless the card that
        called for the roll says so.
      yes-to:
        - Can the random building be one with a hero inside?
        - Can I use Zombie's Choice on a building that the heroes are in?
        - Does a random building roll stand if there are zombies in that building?
        - The dice picked the diner, where Sally is. Does that result stand?
      no-to:
        - Do we re-roll a random building because a hero is in it?
        - Does a random building have to be empty?
        - Are occupied buildings protected from being rolled?
        - Do we throw again if the random location has survivors in it?
      open:
        - What if someone is standing in the random building?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.outer_board=2, "board.buildings.bank.numbers=1,2,3",
           board.buildings.diner.at=e1-f2, board.buildings.diner.outer_board=2, "board.buildings.diner.numbers=4,5,6",
           board.buildings.barn.at=k1-l2, board.buildings.barn.outer_board=3,
           "board.buildings.barn.numbers=1,2,3,4,5,6", hero.at=a1]
        query: random-building 2 1 taken-over
        answer: [bank]
hero.search:
  rule: Instead of moving, a Hero who is already in a building may Search it, and draws a Hero card.
  source: base/Move Action
  says:
    outdoors: "{0} is not in a building."
    finds: "{0} takes {1}."
    draws: "{0} Searches and draws a Hero card."
    unnamed: "No Item was named for {1:card/cards} that {0} drew earlier."
    waiting: "First name the card that was drawn: HERO draw CARD."
    no-card-due: "{0} has no card to draw, by this position. If one is still due, give it under draws."
  points:
    overview:
      open:
        - How does searching work?
        - How do I search a building?
        - What does the search action do?
        - How do heroes get cards?
        - How do I find weapons and items?
        - How does my guy get hold of a gun?
        - how does looting work
        - We all start unarmed. Where do we get gear from?
        - Can someone explain scavenging for stuff?
        - how to search
        - searching?
        - how do i get items
    instead-of-moving:
      says: >-
        A Search takes the place of moving, so the Hero must already be in the building when her go begins. She cannot
        both move and Search in one go, in either order.
      yes-to:
        - Do I have to start my turn inside a building to search?
        - Does searching replace my movement?
        - Must I wait until next turn to search the building I just entered?
        - Do I have to choose between moving and searching?
        - Do I give up my walk for the round in order to loot?
        - I can't run into a building and rummage straight away, right?
        - Does my guy need to stand still for the turn to draw a card?
        - Do I have to be indoors already when my go begins to scavenge?
        - Is it too late to search once I've taken a step?
        - search instead of moving?
      no-to:
        - Can I move and search in the same turn?
        - Can I search on the turn I enter a building?
        - Can I search and then move?
        - I rolled a 5 and got inside in 2 steps. Can I use the rest to search?
        - Can I move one space within the building and still search?
        - Sally just ran into the gun shop. Can she grab a card right now?
        - Can I loot first and then leg it out the door?
        - walk in and search same go?
        - Can I spend leftover steps on rummaging?
        - Can I search at the end of my move?
        - Do I still get to walk after drawing my search card?
        - Is searching a free action on top of moving?
        - Can I go from one room to another and then loot?
        - move and search?
        - search after moving?
        - search then move?
        - I enter in the house and I search in the same turn, it is permitted?
        - I rolled a 4 and got into the gun shop with two to spare. Can I search this turn too?
        - Can I walk into a building and search it on the same turn?
        - If I only use two of my five movement to get inside the Diner, can I search with what's left?
        - I ran into the gun store with two steps left over. Can I look for stuff straight away?
        - Can I walk into a shop, take a card, and then shoot, all in one go?
      open:
        - When can a hero search?
        - Is it move and search, or move or search?
      rests-on: [turn.steps]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c2, hero.items=revolver, z1.at=a1,
           turn.side=heroes, turn.sun=9]
        after: [hero move b2 rolled 4]
        check: hero search
        answer: false
    only-indoors:
      says: >-
        A Hero can Search only on a space within a building's walls, and not outdoors, unless a card or the board says
        otherwise.
      yes-to:
        - Do I have to be in a building to search?
        - Is searching limited to indoor spaces?
        - Must I be inside the walls to look for items?
        - Does my guy need a roof over his head to loot?
        - No searching out in the open, right?
        - Can I only scavenge inside buildings?
        - Do I need to go indoors to draw hero cards by searching?
        - searching indoors only?
      no-to:
        - Can I search outside?
        - Can a hero search in the street or the town center?
        - Can I search in the cornfield?
        - Can I search a building from just outside its door?
        - Can I search the truck?
        - Billy is in the middle of the road with nothing to do. Can he look for gear there?
        - Can I rummage around outdoors instead of moving?
        - can u loot in the open
        - Can I reach through the window and search from outside?
        - Can I scavenge on the big squares in the middle of the map?
        - Can my survivor search on any square of the board?
        - Can I search a field or a parking lot?
        - Can I search while standing next to a building's outer wall?
        - search outside?
        - search the street?
        - Can you search outdoors?
        - can u serch out in the street
        - Can I look for things out in the street?
        - Can you search outdoors, like in the street or the town centre?
      open:
        - Where can heroes search?
        - Is looting allowed anywhere or only indoors?
        - where can i search
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c2]
        check: hero search
        answer: false
    any-space:
      says: >-
        Any space of a building will do for a Search, and every building draws from the same Hero deck. The Manor House
        cannot be Searched, nor can a Taken Over building except by Stacy.
      sources: ["base/Move Action; The Manor House", "deck/My God, They've Taken the... (Taken Over)"]
      yes-to:
        - Can I search from any space inside a building?
        - Can I search a building that has no Pick Up?
        - Can I search in the square just inside the door?
        - Do all buildings use the same deck for searches?
        - Can I loot from whichever room of the school I'm in?
        - Is one step inside the entrance far enough to rummage?
        - search any room?
      no-to:
        - Do I need to be on a particular square of the building to search?
        - Are only buildings with an item printed on them searchable?
        - Does each building have its own pile of cards?
        - Do I have to reach the square with the building's name to loot?
        - Do I need a search icon on my square?
        - Does the gun shop have a separate deck to draw from?
      open:
        - Which buildings can be searched?
        - Which space of the building do I need to be on to search?
      rests-on: [town.manor, card.taken-over]
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=b2]
        check: hero search
        answer: true
    one-card:
      says: >-
        A Search needs no roll and draws one card, the top one of the Hero deck, unless a Pick Up or an ability is used.
        A Hero can Search once in a go.
      sources: ["base/Move Action; Pick Up:"]
      yes-to:
        - Is a search automatically successful?
        - Do I just draw the top hero card when I search?
        - Is searching limited to one card per turn?
        - Do I always get a card when I rummage?
        - search = take top card, no dice, right?
      no-to:
        - Do I have to roll to search?
        - Can I search twice in one turn?
        - Do I draw as many cards as my movement roll?
        - Can I look through the deck for the item I want when I search?
        - Can a search fail?
        - Is there a die check to see whether I find anything?
        - Can I loot again if I don't like what I drew?
        - Can I skip my shot to get a second search?
        - Do bigger buildings give more cards per search?
        - Do I get to choose which card I find when I loot?
        - roll to search?
        - search twice?
        - Do I need to roll anything to find something when I search?
        - Do I need to roll something to find an item?
      open:
        - How many cards do I draw when searching?
        - What do I roll to search?
        - how many cards per loot
        - Do I take one card or several when I rummage?
        - cards per search?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=a1, turn.side=heroes, turn.sun=9]
        after: [hero search]
        query: value pieces.hero.draws
        answer: 1
    again-and-again:
      says: >-
        A building never runs out. A Hero may Search the same building, and the same space, turn after turn for as long
        as the Hero deck lasts.
      yes-to:
        - Can I search the same building more than once?
        - Can a hero stay in one spot and search every turn?
        - Can we camp in a building and keep drawing cards?
        - May I search the same space again next round?
        - Becky has looted the hospital three rounds running. Can she do it a fourth time?
        - Can my guy just sit in the diner farming cards all game?
        - same room search every round ok?
        - Buildings never run out of loot, right?
        - Can I search a place that someone already searched earlier in the game?
        - Can I keep rummaging each turn without moving in between?
        - search same building again?
        - search every turn?
        - I can rest in the same house and search at all the turns?
        - >-
          My son parked Jenny in the farmhouse and drew a card every single turn for the whole game. Can you really keep
          searching the same building forever?
        - Can I just camp in the same house and take a card every turn?
      no-to:
        - Is there a limit to how many times a building can be searched?
        - Do I have to move to a new space before searching again?
        - Does a building get exhausted after a search?
        - Is each building good for only one search per game?
        - Do we mark a room as emptied after looting it?
        - Do I need to leave and come back before I can rummage there again?
        - Is there a cooldown between searches of one building?
        - Is there any rule against camping indoors and searching forever?
        - do buildings run out
      open:
        - How often can one building be searched?
        - How many times can I loot the same place?
        - >-
          We had Jake sit in the same building and search five turns running. Is that legal, or does a building run dry?
        - Is there anything stopping a hero from camping in the same building and searching every single turn?
      case:
        set:
          [board.buildings.bank.at=a1-b3, scenario=custom, hero.at=a1, "zombies=l12,l12", turn.side=heroes, turn.sun=9]
        after: [hero search found crowbar, "zombies muster 1,1", zombies end]
        check: hero search
        answer: true
    several-heroes:
      says: >-
        Several Heroes may Search the same building in one turn, even on the same space, and each draws her own card.
      yes-to:
        - Can two heroes search the same building in the same turn?
        - Can all four of us search in one space?
        - Does each hero in the building get a card if they all search?
        - Jake and Sally are both in the diner. Can each of them loot this round?
        - Can the whole team rummage in one room together?
        - 2 guys same square both search?
        - two heroes search together?
        - Two of us are in the same building. Can we both loot it this round?
      no-to:
        - Is only one hero allowed to search a building per round?
        - Do heroes need to be on different squares to both search?
        - Does my teammate's search stop me from searching there?
        - Is it one card per building per turn, however many of us are inside?
        - Do we have to take turns across rounds to loot a shared building?
      open:
        - How many heroes can search one building at once?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=a1, sally.at=a1, turn.side=heroes, turn.sun=9]
        after: [sally search found crowbar]
        check: hero search
        answer: true
    with-zombies:
      says: >-
        Nothing stops a Hero from Searching with Zombies in the building or on her own space, but she must still fight
        those on her space at the end of her go.
      sources: ["base/Move Action; Fight Zombies"]
      yes-to:
        - Can I search with a zombie in my space?
        - Can a hero search while there are zombies in the building?
        - A zombie is on my square. Can I search for a weapon before I fight it?
        - Is searching allowed when a zombie is adjacent?
        - Sally is unarmed in the diner with a walker on her. Can she rummage and hope for a bat?
        - Can I loot while a zombie is chewing on me?
        - zombies in same room can i still search
        - Can I stay and draw a card instead of running from the zombie on my square?
        - Being in combat doesn't block searching, right?
        - Can I scavenge with undead elsewhere in the house?
        - search with zombie present?
        - Is it possible to search while a zombie is standing in my square?
        - can u search w a zombie in the same square as u
        - Can you search while a zombie is standing in your space?
        - There's a zombie in the room with me, on my square actually. Am I still allowed to dig for a card?
        - Is searching allowed with a zombie in my square?
      no-to:
        - Does a zombie in my space prevent searching?
        - Do I have to clear the building of zombies before I search?
        - Must I kill the zombie on me before I can look for items?
        - Does the room have to be safe before my guy can loot?
        - Do nearby walkers stop me from rummaging?
        - Do I need to be alone on my square to search?
        - Must I win the brawl first before I can draw a search card?
        - Is there a penalty to searching with a zombie on top of me?
        - do zombies block searching
      open:
        - What happens if I search while sharing a space with a zombie?
      rests-on: [fight.hero-turn]
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=a1, z1.at=a1, turn.side=heroes]
        check: hero search
        answer: true
    what-is-found:
      says: >-
        An Item that a Search finds goes face up by the Hero who found it. An Event goes secretly into her player's
        hand, unless it says Play Immediately, and either way the Search is over.
      sources: ["base/Move Action; Hero Cards"]
      yes-to:
        - Does an item I find go to the hero who searched?
        - Do I keep an event card secret when I draw it in a search?
        - Does drawing an event use up my search?
        - Do I have to show an item that I find?
        - I was hoping for a gun and drew an event. Is that my search done?
        - Does gear that I loot go face up next to my character?
        - Can a search turn up an event rather than equipment?
      no-to:
        - Do I draw again if my search turns up an event instead of an item?
        - Can I give a found item straight to any hero on the board?
        - Do I keep drawing until I find a weapon?
        - Must I reveal an ordinary event that I found by searching?
        - Can I throw back an event and dig for an item instead?
        - Can I hide a weapon that I just looted from the zombie player?
        - Becky found a shotgun. Can it go straight to Jake across town?
      open:
        - What do I do with the card I draw from a search?
        - What if I search and get an event?
        - Where do I put the card that I just looted?
        - Do I have to show the zombie player what I found in a search?
        - Do I have to show the zombie player what I found when I search?
      rests-on: [cards.hand]
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=a1, turn.side=heroes, turn.sun=9]
        after: [hero search found crowbar]
        query: value pieces.hero.items
        answer: [crowbar]
    no-free-draw:
      says: >-
        Heroes draw no card just because a turn begins. Hero cards come from Searching, or from a card, ability or
        set-up rule that gives one.
      yes-to:
        - Do heroes have to search to get new cards?
        - Is searching the normal way to draw hero cards?
        - Do I go without a card on a turn when I move?
        - Survivors don't get an automatic card each round, right?
      no-to:
        - Do heroes draw a card every turn?
        - Do the hero players refill their hands like the zombies do?
        - Do I get a card for killing a zombie?
        - Do I get a free card for entering a building?
        - Do the humans pick up a card at the start of their go?
        - Do we draw back up after playing our events?
        - Do dead zombies drop loot?
        - do i draw just for being indoors
        - heroes draw every turn?
      open:
        - When do the heroes draw cards?
        - Do we get cards automatically or only by searching?
        - How do the humans get cards?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c2, sally.at=l1, turn.side=heroes,
           turn.sun=9]
        after: [hero move b2 rolled 1]
        query: value pieces.hero.draws
        answer: 0
    first-turn:
      says: A Hero who starts the game in a building may Search it in her very first go.
      yes-to:
        - Can I search on the first turn of the game?
        - Can a hero search her starting building right away?
        - May everyone search in round one if they start indoors?
        - Sally begins the game indoors. Can she loot as her very first action?
        - search turn 1 allowed?
        - first turn search?
      no-to:
        - Do I have to leave my starting building before I can search it?
        - Is searching banned in the first round?
        - Do heroes have to move on their opening turn?
        - Do we have to wait a round before anybody can rummage?
      open:
        - How early in the game can a hero search?
      case:
        set: [scenario=die-zombies-die, board.buildings.bank.at=a1-b3, hero.at=a1, turn.side=heroes, turn.sun=15]
        check: hero search
        answer: true
hero.track-star:
  rule: "Track Star: Billy adds 1 to his movement roll."
  source: sheet/Billy
  formerly: base/Hero Character Sheets
  basis: reported
  points:
    overview:
      open:
        - What does Billy's Track Star do?
        - What is Billy's special ability?
        - How does the sheriff's son's running ability work?
        - What's special about the kid who runs track?
        - billy's power?
    plus-one:
      says: >-
        By players' reports, Track Star adds 1 to every movement roll of Billy's, so he moves up to 2 spaces on a 1, and
        up to 7 on a 6.
      yes-to:
        - Does Billy get +1 to his movement?
        - Can Billy move 7 spaces on a 6?
        - Is Billy faster than the other heroes?
        - Does Track Star apply every turn?
        - Billy threw a 3 for movement. Does he go four squares?
        - Does Billy always get an extra step?
        - billy moves d6+1 right?
        - Can Billy go two squares even on a roll of 1?
        - Can Track Star take Billy past six squares?
        - does billy get +1 on his move roll
        - Does the runner kid get extra movement?
        - Billy rolled a six. Does he really go seven?
      no-to:
        - Is Billy's movement capped at 6?
        - Does Billy roll two dice to move?
        - Is Track Star once per game?
        - Does Billy get to re-roll his movement die with Track Star?
        - Does Track Star double Billy's speed?
        - Does Billy's extra step only work outdoors?
        - Do the heroes running with Billy get his bonus step too?
      open:
        - How far can Billy move?
        - What is Billy's maximum movement?
        - How many squares does Billy run on a 4?
        - how much faster is billy
      case:
        set: [billy.at=a1]
        query: movement billy 6
        answer: 7
    movement-only:
      says: >-
        Track Star, as players report it, only lengthens Billy's move. Zombies and walls stop him as they do any Hero,
        and it adds nothing to his other rolls.
      yes-to:
        - Does Billy still have to stop when he enters a zombie's space?
        - Is Track Star only for movement rolls?
        - Do walls still block Billy?
      no-to:
        - Can Billy run through zombies with Track Star?
        - Does Track Star add 1 to Billy's fight dice?
        - Can Billy search and still move his one bonus space?
        - Is Billy quick enough to dash through a zombie's square?
        - Does Billy's +1 help his shooting rolls?
        - Can Billy hurdle a wall with Track Star?
      rests-on: [move.zombies]
      case:
        set: [billy.at=a1, z1.at=a2, turn.side=heroes]
        check: billy move a2 a3 rolled 4
        answer: false
hero.resourceful:
  rule: "Resourceful: Jake looks at two Hero cards when he draws, and keeps one."
  source: sheet/Jake Cartwright
  formerly: base/Hero Character Sheets
  basis: assumed
  points:
    overview:
      open:
        - What does Jake's Resourceful ability do?
        - What is the drifter's special ability?
        - How does Resourceful work?
    two-keep-one:
      says: >-
        Resourceful is assumed to let Jake look at two Hero cards when he draws, as in a Search, and keep only one. No
        source confirms it, so check his sheet.
      yes-to:
        - Does Jake look at two cards when he searches?
        - Does the drifter get to choose between two cards?
        - Does Jake Cartwright keep only one of the cards he draws?
        - When Jake loots, does he draw a pair and pick the better one?
      no-to:
        - Does Jake keep both cards when he searches?
        - Does Resourceful give Jake two cards to keep?
        - Does Jake look at three cards with Resourceful?
        - Does the drifter walk away with two cards from one search?
      open:
        - How many cards does Jake draw on a search?
        - How many cards does the drifter keep?
        - jake search, draw 1 or 2?
      case:
        set: [jake.at=a1]
        query: cards-seen jake
        answer: 2
    other-card:
      says: >-
        The card that Jake passes over with Resourceful is assumed to go to the Hero discards without taking effect. No
        source confirms it, so check his sheet.
      open:
        - What happens to the card that Jake doesn't keep?
        - Does Jake's second card get discarded or go back on the deck?
        - Where does the rejected Resourceful card go?
        - Does Jake have to play a Play Immediately card that he passes over?
        - Can Jake discard a card with Resourceful to feed a Pick Up?
      case:
        set: [board.buildings.bank.at=a1-b3, jake.at=a1, "discards.heroes=[]", turn.side=heroes, turn.sun=9]
        after: [jake search, jake draw crowbar over torch]
        query: value discards.heroes
        answer: [torch]
hero.wins-ties:
  rule: Johnny wins a tied fight.
  source: sheet/Johnny
  formerly: base/Hero Character Sheets
  basis: assumed
  points:
    overview:
      open:
        - What happens when Johnny ties a fight?
        - How does the quarterback's tie ability work?
        - Which hero wins ties?
    tie-is-a-win:
      says: >-
        Johnny is assumed to win a fight in which his best die ties with the Zombie's, so he takes no wound. No source
        confirms it, so check his sheet.
      yes-to:
        - Does Johnny win ties?
        - Does the quarterback beat a zombie on a tied roll?
        - Does Johnny win a tie when the zombie attacks him on its turn?
        - Johnny and the zombie both rolled a 5. Does Johnny come out unhurt?
        - do draws go to johnny
        - Is an equal roll good enough for the football player to win a brawl?
      no-to:
        - Does Johnny take a wound on a tie?
        - Do zombies still win ties against Johnny?
        - Does Johnny need a weapon to win a tied fight?
        - Does Johnny get bitten when the dice are level?
        - Does Johnny have to roll higher than the zombie like everyone else?
      open:
        - Who wins when Johnny and a zombie roll the same number?
      case:
        set: [johnny.at=a1]
        query: fight johnny 2,4 4
        answer: fended-off
    still-needs-doubles:
      says: >-
        A tie that Johnny wins, as he is assumed to, is an ordinary win. It wounds the Zombie if he has doubles, and
        otherwise only fends it off.
      yes-to:
        - Does Johnny still need doubles to kill on a tie?
        - Johnny rolled double 4s against a 4. Does he kill the zombie?
        - Is a tie without doubles just a fend off for Johnny?
        - Does a draw only push the zombie off unless Johnny rolled a pair?
      no-to:
        - Does Johnny automatically kill a zombie on a tie?
        - Does Johnny's die matching the zombie's count as doubles?
        - Johnny rolled 5 and 2 against a 5. Is the zombie dead?
      open:
        - What does Johnny need to kill a zombie on a tied roll?
      rests-on: [fight.result]
      case:
        set: [johnny.at=a1]
        query: fight johnny 4,4 4
        answer: zombie-wounded
