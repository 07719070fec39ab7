zombie.hunger:
  rule: "Zombie Hunger: a Zombie never leaves a Hero's space, and one that is next to a Hero must move onto her space."
  source: base/Move Zombies
  says:
    held: "{0} is on a Hero's space."
    lured: "{0} is next to a Hero on {1}."
    no-step: "It cannot go from {0} to {1}."
    must-choose: "{0} is next to Heroes on two spaces, so say where it goes."
    drawn: "Hunger draws {0} to {1}."
  points:
    overview:
      open:
        - What is Zombie Hunger?
        - How does the hunger rule work?
        - When is a zombie's move forced?
        - What restrictions are there on zombie movement?
        - Can someone explain the hunger thing in plain English?
        - zombie hunger, what does it actually make me do
        - We keep arguing about when the undead are compelled to move. What's the rule?
        - How much freedom does the zombie player have around nearby humans?
    must-step-in:
      says: >-
        A Zombie that is next to a Hero when it moves must step onto her space. Hunger does not let it stay put or go
        elsewhere.
      yes-to:
        - Does a zombie have to move into an adjacent hero's space?
        - Is Zombie Hunger mandatory?
        - Am I forced to attack a hero standing next to my zombie?
        - Must every zombie next to a hero pile in?
        - Can a hero lure a zombie by standing next to it?
        - One of my zombies begins its move beside Jenny. Does it have to go for her?
        - Are the undead obliged to jump on a human who is one square away?
        - zombie right next to a hero has to move onto them, right?
        - Can we bait zombies off the truck by parking somebody beside them?
        - Five of my zombies surround the sheriff. Do all of them have to close in?
        - Is a walker automatically drawn to a survivor in the neighbouring square?
        - The zombie beside a hero is obliged to go on him?
        - Four zombies surround one hero. Do all of them have to pile in?
      no-to:
        - Can a zombie ignore an adjacent hero?
        - Can I leave my zombie where it is when a hero is next to it?
        - Can a zombie next to a hero walk away toward the objective instead?
        - The hero beside my zombie has a chainsaw. Can I hold back?
        - Is moving onto a neighbouring hero optional?
        - Can my zombie just stand still with a human in the next square?
        - Am I allowed to shuffle past the guy beside me and head for the manor?
        - Johnny is next to my zombie and I'd lose the fight. Can I back off instead?
        - can a zombie refuse to go after someone right beside it
        - Can I send in one adjacent zombie and keep the other back as a guard?
        - Do I get a choice about approaching a hero who is one step away?
        - my zeds are guarding the truck and a hero stopped right next to them, can they stay put
        - One of my zombies is right beside the sheriff and I'd rather head for the barn. Can I just ignore him?
        - The guy next to my zombie has a chainsaw. Can I hold back rather than feed him a kill?
      open:
        - What must a zombie do when a hero is adjacent?
        - My zombie starts beside a hero. Is going in compulsory or up to me?
      case:
        set: [hero.at=a1, z1.at=a2, turn.side=zombies]
        check: z1 move a3
        answer: false
    never-leaves:
      says: >-
        A Zombie that shares a space with a Hero cannot move out of it, not even to reach another Hero. It stays and
        fights.
      yes-to:
        - Is a zombie stuck while a hero is in its space?
        - Does a zombie have to stay with the hero it is on?
        - Can a hero pin zombies in place by standing in their square?
        - Once a zombie is on a survivor's square, is it locked there?
        - My zombie was fended off and still shares Sally's square. Must it remain there on my turn?
        - Can one hero tie up a whole pack of zombies by staying on their square?
        - zombies cant walk away from a hero they're on, right?
        - Does a zombie have to wait for the human to leave or die before it moves on?
      no-to:
        - Can a zombie move out of a space with a hero?
        - Can a zombie leave one hero to attack another next door?
        - I have three zombies on one hero. Can the extra ones move on?
        - Can a zombie retreat from a fight?
        - Can a zombie walk through a hero's space and out the other side?
        - Can my zombie run away from the guy it shares a square with?
        - May the undead disengage from a hero like heroes can from them?
        - Jake stepped onto my zombie with a chainsaw. Can I pull it out on my turn?
        - Can I leave one zombie on the hero and peel the rest off?
        - can zombie switch to a wounded hero next door if its already on someone
        - Is a zombie free to wander off while a human is standing on its square?
        - can zombies leave heroes
        - >-
          My zombie is sharing a square with the Sheriff but there's a nearly dead Billy next door. Can it leave to go
          after Billy?
        - >-
          There's a wounded hero two spaces off, but my zombie is already sharing a space with the Sheriff. Can it leave
          him and head for the easier meal?
        - >-
          My zombie is sharing a space with the Sheriff, but Sally is next door on her last wound. Can it leave him and
          go for her?
        - Can a zombie that's already on top of someone wander off to chase a weaker person?
      open:
        - When can a zombie leave a hero's space?
      case:
        set: [hero.at=a1, sally.at=a2, z1.at=a1, turn.side=zombies]
        check: z1 move a2
        answer: false
    through-walls:
      says: >-
        Hunger works through walls: a Zombie next to a Hero must move onto her space even if a wall lies between them
        and it cannot see her.
      sources: ["base/Move Zombies", "designer/Adjacent"]
      yes-to:
        - Does Zombie Hunger apply through walls?
        - Must a zombie come through the wall at a hero on the other side?
        - I'm inside a building and a zombie is right outside the wall. Is it forced to come in?
        - Do zombies smell a hero on the far side of a wall and have to go in?
        - Becky is in the hospital and my zombie is against the outside wall next to her. Must it enter?
        - Is a zombie still pulled toward an adjacent human it cannot see?
        - hunger still counts with a wall in between, right?
        - Can I lure a zombie indoors by standing just across the wall from it?
        - Does hunger drag a zombie out of a building to a hero just outside the wall?
        - >-
          Sally is inside the diner and my zombie is right outside with a wall between them. Is he forced to go in after
          her?
        - >-
          We locked ourselves in the gun shop thinking we were safe. A zombie is right outside, on the other side of the
          wall from Sally. Is it forced to come in after her?
        - Does a zombie have to come through the wall at me if I'm just on the other side of it?
        - >-
          The girl is inside the house and my zombie is just outside on the other side of the wall. Is it forced to go
          in after her?
        - Can humans lure zombies out of the manor by standing just outside the wall?
      no-to:
        - Does a wall stop Zombie Hunger?
        - Does a zombie need line of sight for hunger to kick in?
        - Can a zombie ignore an adjacent hero because there's a wall between them?
        - Does hiding behind a wall keep me from triggering a zombie's hunger?
        - Does there have to be a door between them for hunger to force the move?
        - can my zombie stay outside if the adjacent hero is behind a wall
        - Is hunger limited to heroes in the same room as the zombie?
      open:
        - How do walls affect Zombie Hunger?
      rests-on: [designer.adjacent]
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=b1, z1.at=c1, turn.side=zombies]
        check: z1 move d1
        answer: false
    diagonal:
      says: Hunger counts diagonals, so a Zombie whose space touches a Hero's only at a corner must still move onto her.
      sources: ["base/Move Zombies", "designer/Adjacent"]
      yes-to:
        - Does Zombie Hunger apply diagonally?
        - Must a zombie go for a hero who is diagonal to it?
        - Does hunger cover all eight surrounding spaces?
        - The hero is corner to corner with my zombie. Am I forced to move onto him?
        - do diagonals trigger hunger
        - Is a zombie compelled to pounce on somebody at a diagonal?
        - Does hunger pull a zombie that is only corner to corner with a human?
      no-to:
        - Does hunger only work orthogonally?
        - Can a zombie ignore a hero who is only diagonally adjacent?
        - Am I outside a zombie's hunger if I stand kitty-corner to it?
        - Can my zombie stay put if the human only touches its square at the corner?
        - Is hunger just for up, down, left and right?
      open:
        - Which spaces count as adjacent for Zombie Hunger?
      rests-on: [designer.adjacent]
      case:
        set: [hero.at=a1, z1.at=b2, turn.side=zombies]
        check: z1 move c3
        answer: false
    which-hero:
      says: >-
        A Zombie that is next to Heroes on more than one space must move onto one of them, and the Zombie player chooses
        which.
      yes-to:
        - Can the zombie player choose which adjacent hero to go after?
        - With two heroes next to my zombie, may I pick the weaker one?
        - Can all my zombies gang up on one of two adjacent heroes?
        - My zombie is between Billy and Becky. Is it up to me who it goes for?
        - Can a zombie beside two survivors go for the unarmed one?
        - two heroes adjacent to one zombie, zombie player picks right?
        - Three zombies each touch two heroes' squares. Can I divide them as I please?
      no-to:
        - Do the heroes decide which of them an adjacent zombie moves to?
        - Do we roll to see which neighbouring hero the zombie goes for?
        - Must zombies split evenly between adjacent heroes in different spaces?
        - Does a zombie have to move toward the space with more heroes?
        - Must a zombie go for the most wounded of the neighbouring heroes?
        - Is it random which of two adjacent humans a zombie heads for?
        - Can a zombie caught between two heroes stay put because it can't decide?
        - Does a hero straight ahead take priority over a diagonal one for hunger?
      open:
        - Who chooses when a zombie is adjacent to two heroes?
        - Which hero does a zombie move to if several are next to it?
        - A zombie has people on both sides of it. Which way does it go?
        - Zombie next to several survivors, who picks the victim?
        - A zombie is next to two different heroes. Who decides which one it goes for?
        - One of my zombies is next to both Johnny and Becky. Who decides which one it goes for?
        - My zombie has a person on either side of it. Who decides which one it goes for?
      case:
        set: [hero.at=a1, sally.at=c1, z1.at=b1, turn.side=zombies]
        query: destinations z1
        answer: [a1, c1]
    only-adjacent:
      says: >-
        Hunger reaches only one space. A Zombie with no Hero on or next to its space may go in any direction, and need
        not head for the nearest Hero.
      yes-to:
        - Can a zombie move away from a hero who is two spaces off?
        - Can I move my zombies wherever I like when no hero is adjacent?
        - Does hunger only matter when a hero is right next to the zombie?
        - Can I march my zombies away from the heroes to deny them kills?
        - Nobody is within a square of my zombie. Can it head wherever I want?
        - May the undead ignore a survivor three squares off and make for the truck?
        - can zombies wander in any direction if no hero is next to them
      no-to:
        - Do zombies have to move toward the nearest hero?
        - Must a zombie chase a hero that it can see?
        - Does Zombie Hunger apply from two squares away?
        - Do zombies have to take the shortest path to the survivors?
        - Are the undead required to shamble toward the closest human?
        - Sally shot at my zombie from three spaces away. Does it have to go after her?
        - Do zombies follow some automatic path toward the players?
        - must zombies always get closer to a hero
        - Does hunger pull zombies from across the board?
        - must zombies chase?
        - Zombies have to always head toward the nearest hero, even from across the board, right?
        - Does a zombie two squares off have to approach if it can see someone?
      open:
        - What is the range of Zombie Hunger?
        - How near does a survivor have to be before a zombie is forced to chase?
      case:
        set: [hero.at=a1, z1.at=a3, turn.side=zombies]
        check: z1 move a4
        answer: true
    no-extra-step:
      says: >-
        Hunger gives no extra movement. A Zombie whose last step leaves it next to a Hero stops there, and can move onto
        her only when it next moves.
      yes-to:
        - Does a zombie stop after its one step even if it ends up next to a hero?
        - Can a zombie end its move adjacent to a hero without going in?
        - Am I safe this turn from an ordinary zombie two spaces away, barring cards?
        - My zombie took its step and is now beside Jenny. Does it have to wait until next turn to reach her?
        - hunger isnt a bonus move, right?
      no-to:
        - Does Zombie Hunger give a free extra move?
        - If a zombie moves next to a hero, does it then get pulled into the hero's space too?
        - Does hunger let a zombie move two spaces?
        - Does a zombie that spawns beside a hero lunge in at once?
        - Do zombies get a free lunge when they end up beside somebody?
        - I moved a zombie one square and now it's next to Jake. Does it get to step again?
        - Is the hunger move on top of the zombie's normal one space?
        - Can a zombie two squares away reach me by moving and then using hunger?
        - does hunger chain into a second step
        - My zombie stepped up next to a survivor. Does hunger drag it one more square to attack?
      open:
        - What happens when a zombie's move ends adjacent to a hero?
      rests-on: [zombie.move]
      case:
        set: [hero.at=a1, z1.at=a3, turn.side=zombies]
        check: z1 move a2 a1
        answer: false
    longer-moves:
      says: >-
        Hunger applies at every step of a longer move. Once the Zombie is next to a Hero, any further step must be onto
        her space, and there it stops.
      yes-to:
        - Does hunger apply in the middle of a multi-space zombie move?
        - If a fast zombie comes next to a hero partway, must its next step be onto that hero?
        - Does a zombie with movement left have to stop on reaching a hero?
        - My zombie has three steps and the first puts it beside Billy. Must it turn in to him?
        - Do I check hunger again after each square of a long zombie move?
        - Does a sped-up zombie lose its leftover steps when it lands on a human?
        - zombie moving multiple squares gets sucked in by the first hero it comes next to, right?
      no-to:
        - Can a zombie with extra movement run past a hero?
        - Is hunger only checked at the start of a zombie's move?
        - Can a zombie moving several spaces pass one hero to reach another?
        - Can a sprinting zombie slip by a survivor on its way to the manor?
        - Can a zombie with steps to spare go through one hero's square and carry on?
        - Does a boosted zombie get to ignore the people it passes along the way?
      open:
        - How does hunger work when a zombie moves more than one space?
        - What happens if a fast zombie brushes past a hero halfway through its move?
      case:
        set: [z1.kind=zombie-hero, z1.health=3, z1.at=a1, hero.at=b3, turn.side=zombies]
        check: z1 move a2 a3 a4 rolled 6
        answer: false
    not-in-hero-turn:
      says: >-
        Hunger acts only when Zombies move, in the Zombie Turn. A Zombie does not follow a Hero who leaves its space, or
        lunge at one who comes near, during the Hero Turn.
      yes-to:
        - Does hunger wait until the zombie turn?
        - Does the zombie stay behind when I move out of its space?
        - Is hunger only checked when the zombies move?
        - If I stop beside a zombie, does it stay where it is until the zombie player's go?
      no-to:
        - Does Zombie Hunger trigger during the hero turn?
        - Does a zombie follow me immediately when I run away?
        - If I end my move next to a zombie, does it jump on me right away?
        - Do zombies get a reaction move when my guy comes near?
        - I legged it out of the zombie's square. Does it get dragged along with me?
        - Does walking by a zombie make it step into my square during my move?
        - do zombies chase you during your own turn
      open:
        - When is Zombie Hunger checked?
      rests-on: [turn.round]
      case:
        set: [hero.at=a1, sally.at=l1, z1.at=a3, turn.side=heroes, turn.sun=9]
        after: [hero move a2 rolled 1]
        check: z1 move a2
        answer: false
zombie.move:
  rule: A Zombie may move one space in any direction, straight through walls.
  source: base/Move Zombies
  says:
    too-far: "{0} cannot get as far as {1}."
    no-step: "{1} is not one step from {0}."
    no-roll: "{0} needs no roll."
    moves: "{0} moves to {1}."
  points:
    overview:
      open:
        - How do zombies move?
        - What are the movement rules for the undead?
        - How does the zombie player move the horde?
        - zombie movement, how does it go
        - First time running the undead. What can I do when moving them?
        - How is moving zombies different from moving heroes?
        - Can someone explain how the walkers get around the board?
    one-space:
      says: An ordinary Zombie moves one space a turn, with no roll. Only a card, such as Shamble, takes it further.
      yes-to:
        - Do zombies only move one space per turn?
        - Is zombie movement fixed at one square?
        - Does a normal zombie need a card to move further than one space?
        - Do the undead really just shuffle a single square each round?
        - Does every one of my zombies get its own one step?
        - zombies move 1, no dice, right?
        - Is one square the most a plain zombie can walk without a card?
      no-to:
        - Do zombies roll a die to move?
        - Can a regular zombie move two spaces?
        - Do zombies move faster when they are in a group?
        - Do I roll for movement points and share them among my zombies?
        - Do I throw a D6 for each zombie like the heroes do when they walk?
        - Can a zombie run or charge if it sees somebody?
        - Can I give up one zombie's step so that another goes two?
        - My zombie didn't move last turn. Can it go two squares now?
        - does the zombie player roll for movement
        - Do zombies go quicker outdoors than indoors?
        - do zombies roll movement
        - Do zombies roll to move like the heroes do?
        - Do zombies roll to move like the people do?
      open:
        - How far can a zombie move?
        - How many spaces do the undead get each turn?
        - How fast are zombies?
        - How many squares does a basic zombie walk?
        - Is zombie speed rolled or always the same?
        - zombie move distance?
        - zombie speed?
        - Of how much cases advances a zombie?
        - How far does a zombie walk?
      case:
        set: [z1.at=a1]
        check: z1 move a3
        answer: false
    through-walls:
      says: >-
        Walls do not stop a Zombie, which steps into or out of a building, or between rooms, at any point and needs no
        door. Only a card such as Blocked Windows changes that.
      yes-to:
        - Can zombies walk through walls?
        - Is a zombie allowed to enter a building where there's no door?
        - Do the undead ignore walls when moving?
        - I'm in the barn and a zombie is just outside the wall. Can it come in and get me?
        - Can zombies pass through interior walls?
        - Can zombies go inside buildings?
        - Can the undead really just come straight through the side of a building?
        - My friend walked a zombie through the church wall. Is that legal?
        - Can a zombie get out of a building without going to the exit?
        - zombies go thru walls right?
        - Can zombies climb in through windows or crawl under the floor anywhere?
        - Can a zombie cross from one room to the next where there's no opening?
        - Can a zombie go directly between two buildings that share a wall?
        - zombies through walls?
        - The zombies can traverse the walls of the houses?
        - >-
          My brother says his zombies can just walk through the side of the church without using the door. Is that
          really allowed?
        - can zombies srsly just walk thru walls
      no-to:
        - Do zombies have to use the door?
        - Does a wall block a zombie's movement?
        - Am I safe behind a wall?
        - Do zombies need a window to get in?
        - Does a zombie have to roll or spend a turn to break through a wall?
        - Do walls keep the undead out?
        - We're holed up in the diner. Do the zombies have to come round to the entrance?
        - Does it cost a zombie extra movement to cross a wall?
        - Do I need a card to send a zombie through a wall?
        - Can I keep zombies out of a building by standing in the doorway?
        - are zombies stopped by walls like heroes are
        - Do zombies have to smash a hole before they can get indoors?
        - do zombies need doors
        - My son keeps walking his zombies straight through the side of the diner. That's cheating, isn't it?
        - Do zombies have to use doors to get into a building?
      open:
        - How do zombies get into buildings?
        - Do zombies go round to the door or straight through the wall?
        - Why can zombies move through walls?
        - Do walls stop just the humans or the zombies as well?
      case:
        set: [board.buildings.bank.at=a1-b3, z1.at=c1]
        check: z1 move b1
        answer: true
    diagonal:
      says: A Zombie may step in any of the eight directions, diagonals included, and has no facing.
      yes-to:
        - Can zombies move diagonally?
        - Can a zombie move backwards or sideways?
        - Is a diagonal one step for a zombie?
        - Can the undead step corner to corner like the heroes?
        - do zombies get diagonal moves too
        - Does a zombie move like a king in chess?
        - Can a zombie turn round and go back the way it came?
        - zombies move diagonal?
        - Can zombies shuffle diagonally?
        - Can the dead guys go corner to corner?
      no-to:
        - Are zombies restricted to orthogonal movement?
        - Does a zombie have to move the way it is facing?
        - Is diagonal movement for heroes only?
        - Are zombies stuck with straight lines only?
        - Does it matter which way the zombie mini is pointing when it moves?
        - Does a diagonal cost a zombie two moves?
      open:
        - Which directions can a zombie move in?
      case:
        set: [z1.at=a1]
        check: z1 move b2
        answer: true
    diagonal-through-walls:
      says: >-
        A Zombie may step diagonally through a wall, a doorway or the corner of a building. The ban on diagonal steps
        through doors is for Heroes only.
      sources: ["base/Move Zombies; Doors"]
      yes-to:
        - Can a zombie move diagonally through a wall?
        - Can zombies go diagonally through a door?
        - Can a zombie enter a building by its corner?
        - My zombie is at the outside corner of the barn. Can it cut in at an angle?
        - can zombies cross a wall on the diagonal
        - Can a zombie slant through a doorway where a hero couldn't?
        - Can zombies go diagonally through a wall?
        - Is a zombie allowed to go diagonally through a wall or doorway?
      no-to:
        - Do zombies have to go straight through doorways like heroes?
        - Must a zombie cross a wall head-on?
        - Does the no-diagonal door rule apply to zombies?
        - Does a zombie have to line up square with a wall before going through?
        - Does the corner of a building block a zombie's diagonal step?
      open:
        - How do doors affect zombie movement?
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, z1.at=c1]
        check: z1 move b2
        answer: true
    may-stay:
      says: >-
        Moving a Zombie is optional. It may stay where it is for as long as its player likes, unless Hunger draws it
        onto a Hero next to it.
      yes-to:
        - Can a zombie stay where it is?
        - Can I move only some of my zombies?
        - May I park zombies to guard a building or the truck?
        - Can zombies just sit on a spawning pit?
        - Can I leave a few zombies standing still when nobody is near them?
        - Is it legal for the zombie player to camp on the objective?
        - No hero is close. Can I skip moving my zombies altogether this turn?
        - moving zombies is optional, right?
        - Can a zombie wait in the gun shop for several turns?
        - Can I hold zombies back until I've gathered a bigger mob?
        - can zombies stand still
        - they've got to come back to the pickup sooner or later, can my horde just wait there
        - Is it ok to leave some of my zombies where they are if nobody's near them?
      no-to:
        - Do I have to move every zombie each turn?
        - Are zombies forced to move when no hero is near?
        - Do zombies have to leave the spawning pit?
        - Must all the undead take a step every round?
        - Do zombies have to keep shuffling even with nobody around?
        - is there a rule against zombies standing still
        - Is there a limit to how long a zombie can loiter on one square?
        - Do I have to move every zombie, even ones nowhere near a hero?
        - Do I have to move every zombie every turn, even those nowhere near anybody?
        - Must every zombie move each turn?
      open:
        - What if I don't want to move a zombie?
        - Do I have to move every zombie, or can the ones nowhere near a hero stay put?
      rests-on: [zombie.hunger]
      case:
        set: ["board.pits=a12,l12", z1.at=a1, hero.at=l1, turn.side=zombies, turn.sun=9]
        check: zombies end
        answer: true
    other-zombies:
      says: >-
        Zombies never block one another. One may move onto or through a space with others, and each still moves by
        itself.
      sources: ["base/Move Zombies; Spaces"]
      yes-to:
        - Can a zombie move into a space with another zombie?
        - Can a group of zombies split up?
        - Can two zombies swap places?
        - Can I walk a zombie onto a square that one of mine already occupies?
        - Can zombies in a stack head off in different directions?
      no-to:
        - Do zombies block each other?
        - Do zombies in the same square have to move together?
        - Does a zombie have to stop behind another zombie?
        - Do stacked zombies merge into a single horde piece?
        - Does a zombie in the way hold up the ones behind it?
        - do I have to move a clump of zombies as one unit
      rests-on: [town.spaces]
      case:
        set: [z1.at=a1, z2.at=a2]
        check: z1 move a2
        answer: true
zombie.draw:
  rule: As the Zombie Turn begins, its player may discard one card, and then draws up to four.
  source: base/Draw New Zombie Cards
  says:
    waiting: "First the Zombies draw, after any discard: zombies draw CARD."
    no-draw: No Zombie card is due.
    no-discard: The chance to discard has passed.
    discards: "The Zombies discard {0}."
    draws: "The Zombies draw {0}."
    draws-unseen: The Zombies draw a card.
  points:
    overview:
      open:
        - How does the zombie player draw cards?
        - How does the zombie hand work?
        - What happens in the draw step of the zombie turn?
        - How does the undead player get new cards?
        - zombie card draw, how does it go
        - What do I do with my hand when my turn as the zombies begins?
        - Can someone walk me through discarding and drawing for the zombies?
    up-to-four:
      says: >-
        A lone Zombie player has a hand of four cards, and draws back up to four near the start of every Zombie Turn,
        however many that takes.
      sources: ["base/Draw New Zombie Cards; Zombie Cards"]
      yes-to:
        - Does the zombie player refill to four cards each turn?
        - If I used my whole hand, do I draw four new zombie cards?
        - Is the zombie hand limit four?
        - I'm the only zombie player and have one card left. Do I draw three?
        - Does the undead player top up his hand every round?
        - zombies draw back up to 4 right?
        - Is there a maximum hand size for the zombie player?
        - If I burn through more zombie cards, do I get more new ones next turn?
      no-to:
        - Do the zombies draw just one card per turn?
        - Do I draw four more zombie cards on top of the ones I hold?
        - Do I draw a zombie card when my hand is already full?
        - Can the zombie player stockpile five or six cards?
        - Does the zombie player take four fresh cards every round regardless of what he's holding?
        - I kept all four zombie cards and discarded none. Do I still get a new one?
        - does zombie hand size depend on how many zombies are out
        - Do the zombies just draw one card a turn?
      open:
        - How many cards does the zombie player draw?
        - What is the zombie hand size?
        - How many zombie cards can I hold?
        - How many cards should the person running the zombies have?
        - Does the zombie player draw one card or fill up to four?
        - zombie hand limit?
        - How much cards has in the hand the player of the zombies?
        - Does the zombie player draw one card a turn or fill back up to four?
        - Do I draw one zombie card a turn or fill back up to four?
        - How many cards am I supposed to be holding as the zombies?
      case:
        query: zombie-hand 1
        answer: {draw: 3}
    discard-one:
      says: Before drawing, each Zombie player may discard one card from her hand, and no more. She does not have to.
      yes-to:
        - Can the zombie player discard a card before drawing?
        - Can I get rid of a zombie card that I can't use?
        - Is the zombie discard limited to one card per turn?
        - Is discarding optional for the zombies?
        - As the zombies, can I ditch a dud card to get a fresh one?
        - My zombie hand is full of junk. Can I bin one of them?
        - zombie player can toss 1 card each turn, right?
        - Can the zombie player discard one even when holding fewer than four?
        - Can the zombie player skip the discard and keep everything?
      no-to:
        - Can I discard my whole zombie hand and draw a new one?
        - Can the zombie player discard two cards in a turn?
        - Do I have to discard a zombie card every turn?
        - Can the zombies mulligan a bad hand?
        - Can the undead player dump as many cards as he likes?
        - I hate three of my zombie cards. Can I swap them all this turn?
        - Is the zombie player forced to throw a card away before refilling?
        - can zombies chuck their entire hand and redraw
        - Does it cost the zombie player anything to pitch a card?
        - My zombie hand is full of junk. Can I dump the whole thing and draw four fresh ones?
        - >-
          I was stuck with the same useless zombie cards for half the game. Can I dump my whole hand and draw four fresh
          ones?
        - Can the zombie player dump his whole hand and draw four fresh ones?
        - My zombie hand is rubbish. Can I chuck the lot and take four new ones?
      open:
        - How many cards may the zombie player discard?
        - How do I cycle useless zombie cards?
        - How many unwanted cards can the zombies throw out each round?
        - What can I do about zombie cards clogging up my hand?
      case:
        set: [hero.at=a1, turn.side=zombies, turn.step=draw, "hands.zombies=trip,shamble,resilient", turn.sun=9]
        after: [zombies discard trip]
        check: zombies discard shamble
        answer: false
    discard-first:
      says: >-
        The Zombie player's one free discard comes before her draw. Once she has drawn, she must wait for the next
        Zombie Turn to discard.
      yes-to:
        - Do I have to discard before I draw zombie cards?
        - Is it too late to discard after seeing my new zombie cards?
        - Does the zombie discard happen only in the draw step?
        - Must the zombie player decide what to ditch without seeing the new cards?
        - zombies discard then draw, right?
        - I refilled my zombie hand and forgot to discard. Do I have to wait a round?
      no-to:
        - Can I draw first and then discard a zombie card?
        - Can the zombie player discard at any time?
        - Can I throw away a zombie card that I just drew and take another?
        - Can I fill up to four, look, and then toss the worst zombie card?
        - Can the zombie player bin a card at the end of his turn instead?
        - Can the zombies use their free discard during the heroes' turn?
        - Can I throw away a zombie card after I've seen what I drew?
      open:
        - Does the zombie player discard before or after drawing?
        - When can zombie cards be discarded?
        - Which comes first for the zombies, ditching a card or refilling?
        - Do I discard my one zombie card before or after drawing?
      case:
        set: [hero.at=a1, turn.side=zombies, turn.step=draw, "hands.zombies=trip,shamble,resilient", turn.sun=9]
        after: [zombies draw cornered]
        check: zombies discard trip
        answer: false
    once-a-turn:
      says: >-
        The Zombie hand is refilled only once a round, after the sun moves and before the roll to spawn. A card that is
        played is not replaced until then.
      sources: ["base/Draw New Zombie Cards; The Zombie Turn"]
      yes-to:
        - Do I have to wait until my next turn to replace a zombie card I played?
        - Do zombies draw at the start of their turn?
        - Do my four zombie cards have to last through the hero turn too?
        - I used all my zombie cards on my own turn. Am I empty-handed while the heroes go?
        - Does the zombie hand only get topped up once per round?
        - zombie cards are only replenished at the start of the zombie turn, right?
      no-to:
        - Do I draw a new zombie card as soon as I play one?
        - Does the zombie player refill at the end of the turn?
        - Do zombies draw cards during the hero turn?
        - Does the undead player always keep four in hand by drawing after every play?
        - I just played Shamble. Do I take a replacement card straight away?
        - Can the zombie player top up again before the heroes take their go?
        - do zombies redraw after using a card in a fight
      open:
        - When does the zombie player draw new cards?
        - When do I refill my zombie hand?
        - At what point in the round does the zombie hand get replenished?
        - Do zombies replace played cards instantly or next turn?
      case:
        set:
          [hero.at=a1, z1.at=l12, turn.side=zombies, "hands.zombies=cornered,shamble,trip,resilient", turn.sun=9,
           turn.drawn=zombies]
        after: [zombies play cornered]
        check: zombies draw trip
        answer: false
    no-redraw:
      says: >-
        A Play Immediately card counts among the cards drawn to fill the Zombie hand. The draw is taken to be made all
        at once, so no card replaces it until the next Zombie Turn.
      sources: ["base/Draw New Zombie Cards; Play Immediately"]
      yes-to:
        - Does a Play Immediately card count as one of the four zombie cards I draw?
        - Am I left a card short after drawing a Play Immediately zombie card?
        - Do I draw all my zombie cards before resolving the immediate ones?
        - Two of my four new zombie cards were Play Immediately. Am I down to two for the round?
        - Does a Play Immediately card use up one of the zombie player's draws?
        - zombies dont get a new card for a play immediately, right?
      no-to:
        - Do I draw a replacement after a Play Immediately zombie card?
        - Do I keep drawing until I have four cards that stay in my hand?
        - Does the zombie player refill again after resolving Play Immediately cards?
        - As the zombies I drew a card that had to be played at once. Do I get another in its place?
        - Do I top back up to four once the instant zombie cards are dealt with?
        - Are Play Immediately cards free extras on top of the zombie hand?
        - zombie drew play immediately, draw again?
      open:
        - What happens to my hand size when I draw a Play Immediately zombie card?
        - Does the zombie player replace a Play Immediately card now or next turn?
      rests-on: [cards.play-immediately]
      case:
        set: [hero.at=a1, turn.side=zombies, turn.step=draw, "hands.zombies=trip,shamble,shamble", turn.sun=9]
        after: [zombies draw heavy-rain, zombies play heavy-rain]
        check: zombies draw cornered
        answer: false
    table-cards:
      says: >-
        Only cards in the Zombie player's hand count towards her four. One that Remains in Play on the table does not,
        so she still draws a full hand.
      sources: ["base/Draw New Zombie Cards; Remains in Play"]
      yes-to:
        - Do I still draw up to four with Remains in Play cards on the table?
        - Can I have a full zombie hand plus cards in play?
        - Are zombie cards on the table separate from my hand limit?
        - Heavy Rain is out on the table. Do I still get four zombie cards in hand?
        - Does playing an ongoing card free up room in the zombie hand?
      no-to:
        - Do Remains in Play cards count against the zombie hand limit?
        - Do I draw fewer zombie cards for each one I have in play?
        - Does a card that I attached to a hero still take up a slot in my zombie hand?
        - Do the lasting cards I've laid down shrink my zombie hand?
        - I have two zombie cards active on the table. Do I only draw up to two?
        - do ongoing zombie cards count as part of my 4
        - Do cards sitting on the table as Remains in Play count against my four-card hand?
      open:
        - Which cards count toward the zombie hand of four?
      rests-on: [cards.remains-in-play]
      case:
        set:
          [hero.at=a1, turn.side=zombies, turn.step=draw, in_play=heavy-rain, "hands.zombies=trip,shamble,shamble",
           turn.sun=9]
        check: zombies draw cornered
        answer: true
    keeps-cards:
      says: >-
        Zombie cards that are not played stay in the hand from turn to turn, and the player draws only enough to fill
        it.
      yes-to:
        - Can I keep zombie cards for a later turn?
        - Do unplayed zombie cards carry over?
        - May the zombie player hold on to a card all game?
        - Can the undead player save a good card for the endgame?
        - I didn't use Shamble this round. Is it still in my hand next round?
        - Can zombies sit on a card for as long as they want?
      no-to:
        - Do I lose unused zombie cards at the end of the turn?
        - Does the zombie player have to play a card every turn?
        - Must I use up my zombie hand before drawing?
        - Does the zombie hand get thrown out and replaced each round?
        - are zombie cards use it or lose it
      open:
        - What happens to zombie cards that I don't play?
      case:
        query: zombie-hand 4
        answer: {discard: 0, draw: 0}
    first-hand:
      says: >-
        No Zombie cards are dealt in the set-up. The Zombie player draws her first full hand in the draw step of the
        first Zombie Turn.
      yes-to:
        - Do the zombies draw cards on the first turn?
        - Does the zombie player get the first hand during turn one?
        - Can a Play Immediately zombie card hit us in the very first round?
        - Does the zombie player begin with an empty hand and fill it on turn one?
      no-to:
        - Are zombie cards dealt during setup?
        - Does the zombie player skip drawing on the first turn?
        - Do we deal the undead player a hand before the game begins?
        - Do the zombies have to play round one without any cards?
      open:
        - How many cards does the zombie player start with?
        - When do the zombies get their opening hand?
        - zombie starting hand, when is it drawn
      case:
        query: zombie-hand 0
        answer: {draw: 4}
    secret:
      says: >-
        The Zombie hand is kept secret from the Heroes, but two Zombie players may show each other their cards and
        discuss them.
      yes-to:
        - Are zombie cards hidden from the heroes?
        - Can two zombie players show each other their hands?
        - May the zombie players talk strategy together?
        - Does the undead player keep his hand to himself?
        - zombie cards are secret right?
        - Can I conceal my zombie cards from the survivors until I play them?
      no-to:
        - Can the heroes look at the zombie player's hand?
        - Are zombie cards held face up?
        - Do I have to hide my cards from my zombie teammate?
        - Do I have to show the humans what zombie cards I drew?
        - Are the survivors entitled to peek at the zombie hand?
        - Does the zombie player play with an open hand?
      open:
        - Who may see the zombie player's cards?
        - Is the zombie hand public or private?
      untested: The referee does not track who has seen a card.
zombie-hero.powers:
  rule: >-
    A Zombie Hero moves D3 spaces and keeps its Health boxes, but none of its abilities. It is a Zombie in every other
    way.
  source: base/Zombie Heroes
  points:
    overview:
      open:
        - How do zombie heroes work?
        - What is a zombie hero?
        - What is the difference between a zombie hero and a normal zombie?
        - What can a turned hero do?
        - Johnny just got turned. What are his stats as a zombie?
        - What's special about an undead version of a hero?
        - zombie hero rules?
        - How do I run a character who has come back as one of the undead?
        - What changes once a survivor has joined the zombies' side?
        - My personage is become a zombie, how he functions now?
    moves-d3:
      says: A Zombie Hero rolls a D3 each turn, and may move up to that many spaces instead of one.
      yes-to:
        - Do zombie heroes move faster than normal zombies?
        - Does a zombie hero roll for movement?
        - Can a zombie hero move three spaces?
        - Can a zombie hero move fewer spaces than it rolled?
        - Jake has turned. Can zombie Jake go more than one square?
        - Do I roll a D3 afresh each turn for a zombified character?
        - zombie heroes move d3 right?
        - Is an undead hero quicker than the rest of the horde?
        - Can my zombie hero stop short of its full roll?
      no-to:
        - Does a zombie hero move just one space like the others?
        - Does a turned hero still move a full D6?
        - Does a zombie hero get one space plus a D3?
        - Is a zombified survivor as slow as an ordinary zombie?
        - Can a zombie hero run six squares like it did when alive?
        - Does a zombie hero have to use all of its movement?
        - I rolled a 5 for zombie Sally's move. Does she go five squares?
      open:
        - How far does a zombie hero move?
        - What do I roll to move a zombified hero?
        - How many squares can an undead hero walk?
        - zombie hero speed?
        - Does a turned character move one space or roll for it?
        - how far does the undead hero we uncovered walk
        - how far do zombie heros move
        - How fast does a survivor move once he's been zombified?
      case:
        set: [z1.kind=zombie-hero, z1.health=3, z1.at=a1]
        query: movement z1 6
        answer: 3
    d3:
      says: A D3 is an ordinary six-sided die, or D6, read as 1 on a 1-2, 2 on a 3-4 and 3 on a 5-6.
      sources: ["base/Game Components"]
      yes-to:
        - Do I roll a D3 with a normal die?
        - Does a 4 count as 2 on a D3?
        - Is a D6 just a regular six-sided die?
        - Is a D3 just a normal die halved and rounded up?
        - Does a 6 mean 3 when the rules ask for a D3?
      no-to:
        - Is there a special three-sided die in the box?
        - Does D3 mean rolling three dice?
        - Do I re-roll 4, 5 and 6 for a D3?
        - My box only has six-sided dice. Am I missing a D3?
        - Does rolling a 3 give me three on a D3?
      open:
        - What is a D3?
        - How do I roll a D3?
        - What does D6 mean?
        - The rules say D3 but I only have ordinary dice. How do I read it?
        - d3 meaning?
        - What does 2D6 stand for?
        - What does a 5 count as on a D3?
        - What does D3 mean? There's no three-sided die in my box.
        - What do you roll when a card says D3?
        - A card says D3 but all the dice in my box are normal ones. What do I roll?
      case:
        set: [z1.kind=zombie-hero, z1.health=3, z1.at=a1]
        query: movement z1 4
        answer: 2
    health:
      says: >-
        A Zombie Hero has as many Health boxes as it had in life. Each hit, or fight lost to doubles, fills one, and it
        dies only when the last is filled.
      yes-to:
        - Does a zombie hero keep its health boxes?
        - Does it take several hits to kill a zombie hero?
        - Do wounds stay on a zombie hero between turns?
        - Do doubles in a fight deal only one wound to a zombie hero?
        - The sheriff had three boxes and has turned. Do we have to hurt him three times?
        - Is an undead hero tougher to put down than a regular zombie?
        - Does a revolver hit only put one wound on a zombie hero?
        - Do we track damage on a zombified character's sheet?
        - zombie billy takes 2 hits right?
        - Can different heroes chip away at a zombie hero over several rounds?
      no-to:
        - Does a zombie hero die from one hit like a normal zombie?
        - Does winning with doubles kill an unhurt zombie hero outright?
        - Do all zombie heroes have the same health?
        - Does one bullet finish off a turned character at full health?
        - Does a zombie hero's damage reset at the end of the round?
        - I beat a zombie hero without doubles. Does that wound it?
        - Is a zombified survivor down to a single hit point?
        - Will one revolver hit put down a full-health Zombie Hero?
        - Zombie Sheriff took one revolver hit and the heroes wanted to take him off the board. Is one hit enough?
        - Does one pistol shot finish off a turned survivor like it does a normal zombie?
        - Will one revolver hit drop a zombie hero?
      open:
        - How many wounds does it take to kill a zombie hero?
        - How much health does a turned hero have?
        - How many hit points does an undead hero get?
        - How do we take down a teammate who has turned?
        - zombie hero hp?
        - an undead teacher came out of the chit, how many hits to drop him
        - I beat a Zombie Hero with doubles. Is that one wound or is he gone?
      case:
        set: [z1.kind=zombie-hero, z1.health=3, z1.at=a2, hero.at=a1, hero.items=revolver, turn.side=heroes, turn.sun=9]
        after: [hero shoot z1 revolver rolled 5]
        query: value pieces.z1.wounds
        answer: 1
    rises-unhurt:
      says: A Zombie Hero is taken to rise with all its Health boxes empty, on the space where the Hero died.
      yes-to:
        - Does a zombie hero start at full health?
        - Are the wounds removed when a hero turns into a zombie?
        - Does the zombie hero appear where the hero died?
        - Do we clear the damage counters off a character who comes back undead?
        - Jenny died in the barn and turned. Does zombie Jenny stand up right there?
      no-to:
        - Does a zombie hero keep the wounds it had when it turned?
        - Is a new zombie hero placed on a spawning pit?
        - Does a turned hero go back to its starting building?
        - Does a freshly turned hero begin already injured?
        - Can the zombie player put a new zombie hero wherever he likes?
      open:
        - Where is a zombie hero placed?
        - How many wounds does a zombie hero begin with?
        - Which square does a turned character get up on?
      case:
        set:
          [scenario=custom, hero.at=a1, hero.health=3, hero.wounds=2, z1.at=a1, sally.at=l1, turn.sun=15,
           turn.side=heroes]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: value pieces.hero.wounds
        answer: 0
    killed-outright:
      says: >-
        A card or weapon that says Killed, rather than Hit, fills all of a Zombie Hero's Health boxes and destroys it at
        once.
      sources: ["base/Zombie Heroes; Ranged Attack"]
      yes-to:
        - Does an instant kill effect destroy a zombie hero outright?
        - Can a zombie hero be killed in one shot by a weapon that says Killed?
        - Does Killed fill all of a zombie hero's health boxes?
        - My weapon says the zombie is Killed. Does that drop a full health zombie hero?
        - Can an auto-kill one-shot an undead hero with three boxes?
        - instant kill ignores a zombie hero's remaining health, right?
        - Does a card that kills a zombie outright work on a turned character too?
      no-to:
        - Does a Killed result only do one wound to a zombie hero?
        - Are zombie heroes immune to instant kills?
        - Are Hit and Killed the same against a zombie hero?
        - Does a zombie hero's extra health save it from an instant kill?
        - Do I need to roll an automatic kill once for each of a zombie hero's boxes?
      open:
        - What does Killed do to a zombie hero with several health left?
        - Does an instant kill take one wound off a zombie hero or all of them?
      case:
        set:
          [z1.kind=zombie-hero, z1.health=3, z1.at=a2, hero.at=a1, hero.items=signal-flare, scenario=die-zombies-die,
           turn.side=heroes, turn.sun=9]
        after: [hero shoot z1 signal-flare rolled 5]
        query: value zombies_killed
        answer: 1
    no-abilities:
      says: A Zombie Hero keeps none of the Hero's special abilities, and never counts as a Hero for any card or rule.
      yes-to:
        - Does a hero lose his special abilities when he becomes a zombie?
        - Is the text on the character sheet ignored for a zombie hero?
        - Does a turned character stop counting as a hero?
        - Are a character's powers switched off once she is undead?
        - zombie heroes only keep their health, not their skills, right?
        - Do I ignore Jake's special rules after he turns?
        - Does Victor lose Rage and Lock Pick when he turns into a Zombie Hero?
      no-to:
        - Do zombie heroes keep their abilities?
        - Does zombie Billy still get his movement bonus?
        - Does zombie Johnny still have Blitz?
        - Can cards that target a hero be played on a zombie hero?
        - Can a zombie hero heal with Youth?
        - Can the zombie player use the powers printed on a turned character's sheet?
        - Father Joseph became a zombie. Can he still cancel cards?
        - Does an undead hero retain any perks from when it was alive?
        - does zombie jenny still get her extra die in the barn
        - Does a zombified character still count as one of the heroes?
        - Do a survivor's talents carry over when he joins the horde?
        - Does Victor still have Rage once he is a zombie?
        - undead vic, does he keep his rage dice
        - does zombie jade keep rebellious
        - Does zombie Stacy still draw cards with Reckless?
        - Can zombie Goddard keep using Quick Thinking?
        - The prisoner is transformed in zombie, he conserves his power of anger?
        - Zombie Johnny still wins ties and has his other powers, right?
        - Johnny got turned into a zombie. Does he keep his special abilities?
        - The football kid got turned. Does he keep his special powers as a zombie?
      open:
        - Which abilities does a zombie hero keep?
        - What becomes of a character's special powers after turning?
      case:
        set: [billy.kind=zombie-hero, billy.at=a1]
        query: movement billy 6
        answer: 3
    no-items:
      says: >-
        A Hero's Items are discarded when she dies, so as a Zombie Hero she carries none, and cannot Search or shoot.
      sources: ["base/Wounding and Healing Heroes; Zombie Heroes"]
      yes-to:
        - Are a hero's items discarded when she turns into a zombie?
        - Does a zombie hero lose its weapons?
        - Is a zombie hero always unarmed?
        - Does my stuff go in the discard pile when I come back undead?
      no-to:
        - Can a zombie hero use the weapons it was carrying?
        - Can zombie heroes shoot guns?
        - Can a zombie hero search buildings?
        - Do I get the items back by killing the zombie hero?
        - The sheriff turned while holding a revolver. Can zombie sheriff fire it?
        - Does the zombie player get my chainsaw when my guy turns?
        - can an undead hero carry equipment
        - Does a zombie hero drop loot when we put it down?
        - Does a hero who gets turned keep his shotgun?
        - Does a zombie hero keep his shotgun?
      open:
        - What happens to a hero's gear when he becomes a zombie hero?
      rests-on: [hero.wounds]
      case:
        set:
          [scenario=custom, hero.at=a1, hero.health=3, hero.wounds=2, hero.items=revolver, z1.at=a1, sally.at=l1,
           turn.sun=15, turn.side=heroes]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: value pieces.hero.items
        answer: []
    fights-as-zombie:
      says: "A Zombie Hero fights like any Zombie: it rolls one Fight Die, wins ties and deals one wound."
      sources: ["base/Zombie Heroes; The Fight; Resolving the Fight"]
      yes-to:
        - Does a zombie hero roll just one fight die?
        - Do zombie heroes win ties?
        - Does a zombie hero fight the same as a regular zombie?
        - Is an undead hero down to a single die in combat?
        - I tied with zombie Johnny. Does he win like any zombie?
        - zombie hero rolls 1 die in a fight right?
      no-to:
        - Does a zombie hero roll two dice in a fight?
        - Do zombie heroes get a bonus in combat?
        - Does a zombie hero deal extra damage?
        - Does a turned character keep the two combat dice it had as a human?
        - Does a zombified hero hit harder than the normal ones?
        - Does a zombie hero need doubles to hurt me?
        - Do turned heroes roll two dice in a fight like they did alive?
      open:
        - How many fight dice does a zombie hero roll?
        - Does an undead hero attack with one die or two?
        - how many dice does zombie victor roll
        - Does Zombie Johnny still win ties?
      rests-on: [fight.dice, fight.result]
      case:
        set:
          [z1.kind=zombie-hero, z1.health=3, z1.at=a1, hero.at=a1, hero.health=3, sally.at=l1, turn.side=heroes,
           turn.sun=9]
        after: ["hero fight z1 rolled 2,4 against 4"]
        query: value pieces.hero.wounds
        answer: 1
    moves-as-zombie:
      says: A Zombie Hero moves by the Zombies' rules, so it passes through walls and is bound by Hunger at every step.
      sources: ["base/Zombie Heroes; Move Zombies"]
      yes-to:
        - Can zombie heroes move through walls?
        - Does Zombie Hunger apply to zombie heroes?
        - Must a zombie hero stop when it reaches a hero?
        - Can zombie Becky come through the side of a building like the rest?
        - Is a turned character forced onto an adjacent survivor like other zombies?
        - Can a dead teammate who's now a zombie go through walls?
      no-to:
        - Does a zombie hero still have to use doors?
        - Can a zombie hero ignore hunger?
        - Can a zombie hero run past an adjacent hero?
        - Do walls still block a character after he has turned?
        - Can a zombie hero walk away from a human on its square?
      open:
        - How do walls and hunger affect a zombie hero?
      rests-on: [zombie.move, zombie.hunger]
      case:
        set: [z1.kind=zombie-hero, z1.health=3, board.buildings.bank.at=a1-b3, z1.at=c1]
        check: z1 move b1 a1 rolled 4
        answer: true
    cards-apply:
      says: >-
        A Zombie Hero works like any Zombie but for its listed exceptions, so Zombie cards can be played on it, and
        killing it is taken to count as one Zombie killed.
      yes-to:
        - Can I play zombie cards on a zombie hero?
        - Does a zombie hero count as a zombie for card effects?
        - Can a zombie hero use Fight cards?
        - Does killing a zombie hero count as a zombie kill?
        - A card says to pick any zombie. Can that be my turned character?
        - Can I boost an undead hero with the cards in my zombie hand?
        - do zombie heroes count as zombies
      no-to:
        - Are zombie heroes immune to cards that affect zombies?
        - Is a zombie hero worth more than one kill?
        - Do zombie cards only work on regular zombies?
        - Are turned characters excluded when a card refers to a zombie?
      open:
        - Is a zombie hero treated as a hero or a zombie for cards?
      case:
        set: [z1.kind=zombie-hero, z1.health=3, z1.at=a1, hero.at=a1, hero.health=3, turn.side=zombies]
        check: zombies play uuuurrrggghh z1
        answer: true
    gone-for-good:
      says: >-
        A Zombie Hero that is killed leaves the game. It never goes into the Zombie Pool, and does not come back as a
        Zombie or as a Hero.
      yes-to:
        - Is a killed zombie hero removed from the game?
        - Is a zombie hero gone for good once destroyed?
        - Does a dead zombie hero stay out of the pool?
        - We finally put down zombie Johnny. Is he out of the game permanently?
        - Does a destroyed zombie hero go back in the box?
        - zombie heroes only get one life, right?
      no-to:
        - Can a zombie hero respawn?
        - Does a zombie hero go back to the zombie pool?
        - Do we get the hero back if we kill the zombie version?
        - Can I spawn a dead zombie hero from a pit?
        - Can the zombie player bring an undead hero back after we kill it?
        - Does a slain zombie hero return later as an ordinary zombie?
        - Can a turned character rise a second time?
        - Does a killed zombie hero's figure join the spare zombies for spawning?
        - We finally killed zombie Becky. Can the zombie player spawn her again later?
        - When a zombie hero finally goes down, can I spawn him again later?
        - Once we've put down a Zombie Hero, can the zombie player spawn him again?
        - We killed the zombie version of the sheriff. Can the zombie player bring him back later with the rest?
      open:
        - What happens when a zombie hero is killed?
        - Where does the figure go after we destroy a turned hero?
      case:
        set:
          [z1.kind=zombie-hero, z1.health=3, z1.wounds=2, z1.at=a2, z2.at=l12, hero.at=a1, hero.items=revolver,
           spare_heroes=jade, turn.side=heroes, turn.sun=9]
        after: [hero shoot z1 revolver rolled 5]
        query: value spare_heroes
        answer: [jade]
    who-controls:
      says: >-
        A Zombie Hero is controlled by the Zombie player who killed the Hero. It keeps its own figure, with a Zombie
        Hero marker under it.
      yes-to:
        - Does the zombie player control a zombie hero?
        - With two zombie players, does the one who made the kill get the zombie hero?
        - Do we keep using the hero's miniature when he turns?
        - Do I hand my character over to the zombie player when he turns?
        - Does the undead side get to move my old hero?
      no-to:
        - Do I keep playing my character after it becomes a zombie?
        - Do the two zombie players share control of a zombie hero?
        - Do I swap the turned hero's figure for a normal zombie mini?
        - My hero became a zombie. Do I switch teams and play him?
        - Is there a separate miniature for a zombified hero?
      open:
        - Who controls a zombie hero?
        - Which zombie player gets the turned hero?
        - What are the zombie hero markers for?
        - Who moves a character once she has become undead?
        - How do we show on the board that a hero has turned?
      case:
        set:
          [scenario=custom, rules.zombie_players=2, z1.colour=brown, z1.at=a1, hero.at=a1, hero.health=3, hero.wounds=2,
           sally.at=l1, turn.sun=15, turn.side=heroes]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: value pieces.hero.colour
        answer: brown
spawn.roll:
  rule: >-
    Without Auto Spawn, Zombies spawn only if 2D6, rolled before they move, beats the number on the board. Hunt for
    Survivors has Auto Spawn, so it skips this roll.
  source: base/Roll To Spawn New Zombies
  says:
    not-rolled: "First roll: zombies muster DICE."
    rolled-already: That roll has been made.
    not-earned: No such roll has been passed this turn.
    passed: "A roll of {0} means that Zombies will spawn."
    failed: "A roll of {0} means that no Zombies spawn."
  points:
    overview:
      open:
        - How does the roll to spawn work?
        - How do I know if I get new zombies this turn?
        - When do zombies spawn?
        - How does spawning work?
        - How do I get more zombies onto the board?
        - Can someone explain the reinforcement roll for the undead?
        - spawn check, how does it go
        - I don't understand how the zombie player gets new figures. What's the procedure?
    must-beat:
      says: >-
        To spawn, a lone Zombie player rolls 2D6 and needs a total higher than the number of Zombies on the board. An
        equal or lower total brings none.
      yes-to:
        - Do I have to roll higher than the number of zombies on the board to spawn?
        - I have 6 zombies out and rolled 7. Do I get to spawn?
        - Does a tie on the spawn roll fail?
        - Do I add the two dice together for the spawn check?
        - There are five zombies out and my two dice total nine. Do I get reinforcements?
        - Does the 2D6 have to exceed my zombie count for more to come?
        - spawn roll has to be strictly greater, right?
        - With eight zombies on the map, do I need at least a nine to get more?
        - Is it easier to get new zombies when I have few on the table?
      no-to:
        - Do I spawn if I roll equal to the number of zombies on the board?
        - Is matching my zombie count enough to spawn?
        - Do I need to roll under the number of zombies to spawn?
        - Do I need doubles to spawn?
        - I have 7 zombies out and rolled exactly 7. Do I get more?
        - Do zombies win ties on the spawn roll like they do in fights?
        - Is equal or higher good enough on the reinforcement roll?
        - Ten zombies are in town and I rolled a four. Do any new ones come?
        - do i want to roll low to spawn
        - Do I just take the higher of the two dice for the spawn check?
        - I had 8 zombies out and rolled exactly 8 on the two dice. Do I get reinforcements?
        - I had seven zombies out and rolled exactly 7 on the spawn check. Do I get more?
        - Seven zombies on the board and I rolled exactly 7. Do I spawn?
        - I have 8 zombies out and rolled exactly 8 for reinforcements. Do I get any?
      open:
        - What do I need to roll to spawn new zombies?
        - What happens if the spawn roll equals the number of zombies?
        - How many dice do I roll to see if zombies spawn?
        - Do I have to meet or beat my zombie count to get reinforcements?
        - What number am I trying to beat with the two spawn dice?
        - Is the spawn roll over or under the zombies in play?
        - I don't get the two dice the zombie player rolls at the start of his go. What's he trying to beat?
      case:
        set: [scenario=custom, "board.pits=a12,l12", hero.at=a1, "zombies=l1,l1,l1,l1", turn.side=zombies, turn.sun=9]
        after: ["zombies muster 2,2"]
        query: value turn.spawn_roll
        answer: failed
    not-every-turn:
      says: >-
        Zombies spawn only in a turn in which the roll to spawn is passed, unless the scenario has Auto Spawn. After a
        failed roll, the placing step is skipped.
      sources: ["base/Roll To Spawn New Zombies; Place Newly Spawned Zombies", "pack/Zombie Auto Spawn"]
      yes-to:
        - Do I have to roll each turn to see whether zombies spawn?
        - Can there be a turn with no new zombies?
        - Do I skip placing zombies if I failed the spawn roll?
        - I blew the spawn check. Does that mean no reinforcements this round?
        - Do the undead have to pass a roll before any fresh ones show up?
      no-to:
        - Do zombies spawn automatically every turn in the base game?
        - Do I still get one zombie when the spawn roll fails?
        - Can I try the spawn roll again if I miss it?
        - Is the zombie player guaranteed reinforcements each round?
        - We've been adding a D6 of zombies every turn without any check. Is that right?
        - do new zombies always come at the end of the zombie turn
        - Do I get a consolation zombie for missing the reinforcement roll?
        - Do more zombies show up every single round?
      open:
        - What happens if I fail the roll to spawn?
        - How often do new zombies appear?
        - Do more zombies arrive every round or only sometimes?
      case:
        set: [scenario=custom, "board.pits=a12,l12", hero.at=a1, "zombies=l1,l1,l1,l1", turn.side=zombies, turn.sun=9]
        after: ["zombies muster 1,2"]
        query: spawn 5
        answer: 0
    two-rolls:
      says: >-
        The 2D6 roll decides only whether Zombies spawn. How many come is a separate roll of one D6, at the end of the
        turn.
      sources: ["base/Roll To Spawn New Zombies; Place Newly Spawned Zombies"]
      yes-to:
        - Are there two separate rolls for spawning?
        - Is the 2D6 roll only a check for whether I spawn?
        - Do I roll again for the number after passing the spawn check?
        - Do I first roll to see if zombies come and later roll for how many?
        - 2d6 says whether, 1d6 says how many, right?
      no-to:
        - Do I spawn as many zombies as the 2D6 total?
        - Is the number of new zombies the difference between my roll and the zombies on the board?
        - Does beating the spawn roll by more give me more zombies?
        - I passed the spawn check with an 11. Do I put out eleven zombies?
        - I rolled 9 against 6 zombies. Does that mean exactly three new ones?
        - Do I reuse one of the two spawn check dice for the amount?
        - I rolled 11 on the check for new zombies, so I put 11 on the board, yeah?
        - Is the 2d6 total the number of new zombies I place?
      open:
        - Why are there two spawn steps in the zombie turn?
        - What is the difference between rolling to spawn and placing spawned zombies?
        - Why does the turn summary list spawning twice?
      rests-on: [spawn.placing]
      case:
        set: [scenario=custom, "board.pits=a12,l12", hero.at=a1, "zombies=l1,l1", turn.side=zombies, turn.sun=9]
        after: ["zombies muster 6,6"]
        query: spawn 2
        answer: 2
    before-moving:
      says: >-
        The roll to spawn is made after the draw and before any Zombie moves, against the number on the board at that
        moment. Zombies that die later in the turn do not change it.
      sources: ["base/Roll To Spawn New Zombies; The Zombie Turn"]
      yes-to:
        - Do I roll to spawn before moving the zombies?
        - Does the spawn check use the zombie count from before the fights?
        - Does a failed spawn roll stay failed even if zombies die later that turn?
        - Is the reinforcement check made early even though the figures arrive last?
        - Do I know whether I'm getting new zombies before I move the old ones?
      no-to:
        - Do I make the 2D6 spawn check at the end of the turn?
        - Can I wait until after the fights to roll for spawning?
        - Do zombies killed in this turn's fights lower the number I need to beat?
        - I failed the spawn check, then lost three zombies in fights. Can I check again?
        - Can I move and attack first and make the spawn check afterwards?
      open:
        - When do I roll to see if zombies spawn?
        - At what point are the zombies counted for the spawn roll?
        - Is the 2D6 spawn check before or after the zombies move?
        - Why roll for spawning early if they only show up at the end of the turn?
      case:
        set: [scenario=custom, "board.pits=a12,l12", hero.at=a1, "zombies=l1,l1", turn.side=zombies, turn.sun=9]
        check: z1 move l2
        answer: false
    after-immediate-cards:
      says: >-
        All Play Immediately Zombie cards are resolved before the roll to spawn, so any Zombies that they add or remove
        count for it.
      yes-to:
        - Are Play Immediately cards resolved before the spawn roll?
        - Do zombies just added by a Play Immediately card count against my spawn roll?
        - Do I draw my cards before rolling to spawn?
        - A card I just drew put three zombies out at once. Does that raise the number to beat?
        - Do I deal with the instant cards from my draw ahead of the spawn check?
        - >-
          Taken Over dropped five zombies on the board during my draw step. Do those count against my spawn roll this
          turn?
        - >-
          A card put a bunch of extra zombies out at the start of my go. Do those count when I roll to see if I get
          more?
      no-to:
        - Can I roll to spawn before playing my Play Immediately cards?
        - May I hold a Play Immediately card until I have seen my spawn roll?
        - Do I leave out the zombies that a drawn card has just placed when I check for spawning?
        - Can I make the spawn check first so a Play Immediately card's zombies don't count?
        - Is the spawn roll made against the count from before my Play Immediately cards?
      open:
        - Which comes first, Play Immediately cards or the roll to spawn?
        - Is the spawn roll made before or after I resolve the Play Immediately cards I just drew?
      rests-on: [cards.play-immediately]
      case:
        set:
          [scenario=custom, "board.pits=a12,l12", hero.at=a1, "zombies=l1,l1", hands.zombies=heavy-rain,
           turn.side=zombies, turn.sun=9]
        check: zombies muster 3,4
        answer: false
    what-counts:
      says: >-
        The roll to spawn counts every Zombie that the player has on the board, wherever it is, and each Zombie Hero as
        one. Those in the pool do not count.
      sources: ["base/Roll To Spawn New Zombies; Zombie Heroes"]
      yes-to:
        - Do zombie heroes count for the spawn roll?
        - Do zombies inside buildings count when I roll to spawn?
        - Are zombies still on the pits included in the number to beat?
        - I have six zombies plus zombie Billy. Is the number to beat seven?
        - Are turned characters included in the headcount for the spawn check?
        - Do zombies that a card put out count against my reinforcement roll?
        - Do zombies sharing a square with a hero count for the spawn check?
        - Do turned heroes count when I'm adding up my zombies for the spawn roll?
        - Do turned heroes count toward my number of zombies when I roll for spawning?
        - Do Zombie Heroes count when I roll to see if I spawn?
        - Does my turned character count toward the number of zombies when he rolls for more?
        - Do turned characters count when rolling for reinforcements?
      no-to:
        - Do zombies in the pool count for the spawn roll?
        - Do I leave zombie heroes out when counting zombies for spawning?
        - Does a zombie hero count as more than one for the spawn check?
        - Do I add the dead zombies beside the board to the number I must beat?
        - Is a stack of zombies on one square counted as one for the spawn roll?
        - are undead heroes ignored for the spawn check
      open:
        - Which zombies do I count for the roll to spawn?
        - Which figures make up the number that the spawn dice have to beat?
      rests-on: [zombie-hero.powers]
      case:
        set:
          [scenario=custom, "board.pits=a12,l12", hero.at=a1, z1.kind=zombie-hero, z1.health=3, z1.at=l1, z2.at=l1,
           z3.at=l1, turn.side=zombies, turn.sun=9]
        after: ["zombies muster 1,2"]
        query: value turn.spawn_roll
        answer: failed
    twelve-or-more:
      says: >-
        With 12 or more Zombies on the board, 2D6 cannot beat their number, so only a card or Auto Spawn can bring more.
      sources: ["base/Roll To Spawn New Zombies", "pack/Zombie Auto Spawn"]
      yes-to:
        - Is it impossible to pass the spawn roll with 12 zombies on the board?
        - Does spawning get harder the more zombies I have?
        - Do I need a card to get more zombies once I have twelve out?
        - I have a dozen zombies out. Can I skip the spawn check since it can't succeed?
        - So with 12 zombies on the map it's impossible to pass the spawn roll, right?
      no-to:
        - Can I pass the spawn roll with 13 zombies out?
        - Does a double six always spawn?
        - Is a roll of 12 an automatic success for spawning?
        - Do boxcars get me reinforcements with twelve zombies in play?
        - Can the normal spawn roll succeed once I have twelve on the map?
      open:
        - How can I spawn when I already have 12 zombies on the board?
        - How do I ever reach 14 zombies if two dice only go to 12?
      case:
        set:
          [scenario=custom, "board.pits=a12,l12", hero.at=a1, "zombies=l1,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1",
           turn.side=zombies, turn.sun=9]
        after: ["zombies muster 6,6"]
        query: value turn.spawn_roll
        answer: failed
    none-on-board:
      says: >-
        Clearing the board of Zombies does not end the game. With one Zombie or none on it, the 2D6 roll to spawn cannot
        fail, so more will come.
      yes-to:
        - Do zombies still spawn if all of them have been killed?
        - Does the game go on when there are no zombies on the board?
        - Is the spawn roll automatic with zero zombies out?
        - We wiped out every zombie in town. Will more still turn up?
        - Does the zombie player keep taking turns with no figures on the map?
      no-to:
        - Do the heroes win by killing every zombie on the board?
        - Is the zombie player eliminated when the last zombie dies?
        - Do I need a zombie in play in order to spawn more?
        - Is the game over if we clear the whole board of undead?
        - all zombies dead, do heroes win automatically
        - If the humans wipe out every zombie on the map, do they win?
      open:
        - What happens if there are no zombies left on the board?
        - The heroes killed my last zombie. What do I do on my turn?
      case:
        set: [scenario=custom, "board.pits=a12,l12", hero.at=a1, turn.side=zombies, turn.sun=9]
        after: ["zombies muster 1,1"]
        query: value turn.spawn_roll
        answer: passed
    first-turn:
      says: The roll to spawn is made in the first Zombie Turn too, against the starting Zombies.
      yes-to:
        - Do I roll to spawn on the first turn?
        - Can new zombies arrive in round one?
        - Can I spawn on turn one on top of my starting zombies?
        - I've only just set out my starting zombies. Do I make a spawn check already?
        - can zombies get reinforcements on turn 1
      no-to:
        - Is spawning skipped on the first turn?
        - Do I have to wait until round two for reinforcements?
        - Do the starting zombies take the place of the first turn's spawn?
        - Is the opening round exempt from the spawn roll?
      open:
        - From which turn can the zombies start spawning?
      case:
        set:
          [scenario=die-zombies-die, "board.pits=a12,l12", hero.at=a1, "zombies=a12,l12", turn.side=zombies,
           turn.sun=15]
        check: zombies muster 3,4
        answer: true
spawn.pool:
  rule: There are never more than 14 Zombies on the board.
  source: base/Create Zombie Pool
  says: {empty: The pool is empty., only: "The pool has room for {0} more."}
  points:
    overview:
      open:
        - What is the zombie pool?
        - How does the zombie supply work?
        - What do I do with the spare zombie figures?
        - The rules keep mentioning a pool of zombies. What is that?
        - Where do the zombies that aren't on the board live?
        - zombie reserve, how does it work
    fourteen:
      says: >-
        The Zombie Pool is the 14 figures in the box, and that is a hard limit: no more than 14 can be on the board at
        once.
      yes-to:
        - Is there a limit to the number of zombies on the board?
        - Is 14 the maximum number of zombies?
        - Am I limited by the zombie minis in the box?
        - Is there a cap on how big the horde can get?
        - Are the plastic figures all the zombies I can ever have out at once?
        - max 14 zombies right?
        - All fourteen of my zombies are on the map. Do I have to wait for one to die to get another?
      no-to:
        - Can I have more than 14 zombies in play?
        - Can I use tokens as extra zombies when the figures run out?
        - Is the number of zombies on the board unlimited?
        - Can I proxy a fifteenth zombie with a coin?
        - I own spare zombie miniatures. Can I put out more than the box came with?
        - Can the horde keep growing without any ceiling?
        - Can I have twenty undead on the table at the same time?
        - All 14 minis are on the table and I get to spawn more. Can I use coins as extra zombies?
        - All 14 of my figures are on the table and I'm owed more zombies. Can I use coins as stand-ins?
      open:
        - How many zombies can be on the board at once?
        - What is the zombie cap?
        - How many zombie figures are there?
        - What's the most zombies I can field at one time?
        - How many zombie minis should be in the box?
        - max zombies on board?
        - How much zombies maximum on the board?
      case:
        set:
          ["board.pits=a12,l12", hero.at=a1, "zombies=l1,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1", turn.side=zombies,
           turn.sun=9]
        query: spawn 3
        answer: 0
    runs-short:
      says: >-
        If the pool holds fewer Zombies than a spawning allows, only those are placed and the rest are lost. None are
        lifted off the board unless a card says so.
      sources: ["base/Create Zombie Pool; Place Newly Spawned Zombies"]
      yes-to:
        - Do I just place what's left if I roll more zombies than the pool has?
        - Are the excess spawns lost when the pool is empty?
        - I rolled a 5 with two figures left. Do I only get two?
        - I rolled six new zombies but only have one spare mini. Do I place just that one?
        - Is the rest of my spawn wasted when the supply runs dry?
      no-to:
        - Can I take zombies off the board to spawn them somewhere else?
        - Do I get the missing zombies later if the pool was short?
        - Can I spawn with an empty pool?
        - Can I recycle a far-off zombie to a pit when I have no spare figures?
        - Do spawns I couldn't place get banked for next round?
        - out of minis, can i pull zombies from elsewhere on the map to spawn
        - Do I get any compensation for zombies I had no figures for?
        - All my zombie figures are already on the map and I'm owed three more. Can I use coins for them?
        - Can I take stragglers off the board so that I can respawn them closer?
      open:
        - What happens if I run out of zombie figures?
        - What if there aren't enough zombies in the pool to spawn?
        - I'm due four zombies and have only two models left. What now?
        - What do I do when I should spawn but every mini is already out?
      case:
        set:
          ["board.pits=a12,l12", hero.at=a1, "zombies=l1,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1", turn.side=zombies,
           turn.sun=9]
        query: spawn 5
        answer: 2
    killed-return:
      says: >-
        An ordinary Zombie that is killed goes straight back to the pool and can be spawned again, any number of times.
      yes-to:
        - Do killed zombies go back into the pool?
        - Can dead zombies respawn?
        - Can a zombie killed in this turn's fights be spawned again at the end of the turn?
        - Can I go through more than 14 zombies over a whole game?
        - Does a zombie that gets shot come back as a reinforcement later?
        - Can I reuse the figures that the heroes have destroyed?
        - dead zombies go back in the supply right?
        - Jake just killed one of my zombies. Is that mini available for my next spawn?
        - Can the same zombie model die and return over and over?
        - >-
          I passed the spawn roll, then lost three zombies in fights. Can those same figures come back at the end of
          this turn?
      no-to:
        - Are killed zombies out of the game for good?
        - Does the zombie player run out permanently after losing 14?
        - Do the heroes keep the zombie figures they kill as trophies?
        - Does killing a zombie shrink the zombie player's supply permanently?
        - Do slain zombies go back in the box?
        - Does a destroyed zombie have to sit out a turn before it can return?
        - Can the heroes exhaust the undead by killing all the models once?
        - When a zombie gets killed is that figure gone for the rest of the game?
      open:
        - Where do zombies go when they die?
        - How can the heroes kill 15 zombies with only 14 figures?
        - What do I do with a zombie mini after it has been killed?
        - Where goes a zombie after that we have killed him?
        - Do dead zombies go back in the supply or are they gone for good?
      case:
        set:
          ["board.pits=a12,l12", hero.at=a1, hero.items=revolver, "zombies=a2,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1",
           turn.side=heroes, turn.sun=9]
        after: [hero shoot z1 revolver rolled 5]
        query: spawn 3
        answer: 1
    colours:
      says: >-
        Green and brown Zombies are exactly alike, and a lone Zombie player uses all 14 as one pool. The colours matter
        only to tell two Zombie players' figures apart.
      sources: ["base/Create Zombie Pool; Game Components"]
      yes-to:
        - Do the green and brown figures form one pool for a lone zombie player?
        - Can I mix the two colours freely when I run all the zombies?
        - Do I get all 14 zombies when I'm the only zombie player?
        - It's just me on the zombies. Do I use the brown ones as well as the green?
      no-to:
        - Are brown zombies stronger than green ones?
        - Does a lone zombie player only get seven zombies?
        - Do the different zombie sculpts have different rules?
        - Do I have to pick one colour when I play the zombies alone?
        - Do the zombie minis in different poses have different stats?
        - Does green versus brown matter when one person runs all the zombies?
      open:
        - Which colour do I spawn when I am the only zombie player?
        - Why are there two colours of zombie?
        - Is there any difference between the green zombies and the brown ones?
      case:
        set: ["board.pits=a12,l12", hero.at=a1, "zombies=l1,l1,l1,l1,l1,l1,l1", turn.side=zombies, turn.sun=9]
        query: spawn 6
        answer: 6
    zombie-heroes:
      says: >-
        The book counts Zombie Heroes among the Zombies on the board, so they are taken to count towards the limit of
        14, though they do not come from the pool.
      sources: ["base/Zombie Heroes; Create Zombie Pool"]
      open:
        - Do zombie heroes count toward the 14 zombie limit?
        - Can I have 14 zombies plus a zombie hero?
        - Are zombie heroes in addition to the pool of 14?
        - Does a zombie hero reduce how many regular zombies I can have out?
        - How do turned heroes affect the zombie cap?
        - All 14 figures are out and a hero turns. Does that break the maximum?
        - Does an undead hero take up one of my fourteen slots?
        - is a zombie hero a 15th zombie or part of the cap
      disputes: [zombie-hero-cap]
      case:
        set:
          ["board.pits=a12,l12", hero.at=a1, "zombies=l1,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1,l1", sally.kind=zombie-hero,
           sally.at=l1, turn.side=zombies, turn.sun=9]
        query: spawn 5
        answer: 1
spawn.placing:
  rule: A D6 says how many new Zombies may be placed, and they are spread as evenly as possible over the Spawning Pits.
  source: base/Place Newly Spawned Zombies
  says:
    no-pits: The board has no Spawning Pit.
    too-many: "The roll allows only {0}."
    not-a-pit: "{0} is not a Spawning Pit."
    uneven: "{0} would get two more than {1}."
    spawned: "{0} spawns on {1}."
  points:
    overview:
      open:
        - How do I place newly spawned zombies?
        - What are the rules for putting new zombies on the board?
        - How do spawning pits work?
        - I passed the spawn roll. What do I do now?
        - How do reinforcements get put on the map?
        - placing new zombies, how does it go
        - What's the procedure for bringing fresh undead out of the pits?
    how-many:
      says: >-
        When Zombies spawn, a lone Zombie player rolls one D6 and may place up to that many from the pool, in all and
        not for each pit.
      yes-to:
        - Do I roll a D6 for the number of new zombies?
        - Is the spawn die the total across all pits?
        - Can I get six new zombies in one turn?
        - Is it a single die for how many reinforcements I get?
        - I rolled a 3 for new zombies. Is that three altogether?
        - spawn is 1d6 zombies total right?
      no-to:
        - Do I roll for each spawning pit separately?
        - Does every pit spawn one zombie a turn?
        - Do more spawning pits give me more zombies?
        - Do I get a fixed number of zombies when I spawn?
        - I rolled a 4 for new zombies. Do I put four on every pit?
        - Do I throw one die per red X for reinforcements?
        - Does the number of new zombies depend on how many heroes are alive?
        - Can a normal spawn bring more than six zombies?
      open:
        - How many zombies spawn each turn?
        - What do I roll for the number of new zombies?
        - How many fresh zombies do I get once I've passed the check?
        - Is the number of new zombies per pit or overall?
        - how many reinforcements do the undead get
        - I passed the roll for new zombies. How many do I actually get?
      case:
        set: ["board.pits=a12,l12", hero.at=a1, turn.side=zombies, turn.sun=9]
        query: spawn 4
        answer: 4
    may-place-fewer:
      says: The die gives only the most Zombies that may be spawned, and the Zombie player may place fewer, or none.
      yes-to:
        - Can I spawn fewer zombies than I rolled?
        - May I choose to place no zombies at all?
        - Can I hold some zombies back in the pool for my cards?
        - I rolled six new zombies but only want two. Is that allowed?
        - Can the zombie player decline to bring in reinforcements?
        - Can I keep my numbers low on purpose by spawning less?
        - the spawn die is just an upper limit, right?
        - Rolled a 5 for new zombies but I'd like to keep a couple in reserve for a card. May I place fewer?
        - >-
          I rolled a 5 for new zombies but only wanted to put out two, to keep the next spawn roll easy. Is that legal?
        - I rolled five new zombies but only want to bring on two. Is that allowed?
      no-to:
        - Do I have to place all the zombies I rolled?
        - Is spawning mandatory?
        - Am I forced to spawn when it would give the heroes easy kills?
        - Must I put out the full amount shown on the spawn die?
        - Can the heroes make me spawn zombies that I don't want?
        - do i have to spawn if i passed the roll
      open:
        - Is the spawn number exact or a maximum?
      case:
        set: ["board.pits=a12,l12", hero.at=a1, turn.side=zombies, turn.sun=9]
        check: zombies spawn rolled 5 place 2
        answer: true
    evenly:
      says: >-
        New Zombies are spread as evenly as possible: no Spawning Pit gets a second one from a spawning until every pit
        has had one.
      sources: ["base/Place Newly Spawned Zombies; Place Starting Zombies"]
      yes-to:
        - Do I have to spread new zombies evenly among the pits?
        - Must each pit get one zombie before any gets two?
        - With four pits and four new zombies, does one go on each?
        - Do reinforcements have to be shared out across all the spawn points?
        - I rolled six with four pits. Does every pit need at least one?
        - new zombies go one per pit before doubling up, right?
        - Do I have to use the useless pit on the far side before stacking a second anywhere?
        - Must the zombie player share his new figures among the different Spawn Points?
      no-to:
        - Can I put all my new zombies on one spawning pit?
        - Can I skip a pit that is far from the heroes and double up on another?
        - Can I distribute spawned zombies however I want?
        - Can I dump the whole spawn on the red X closest to the heroes?
        - I get three new zombies and have four pits. Can two go on the same one?
        - May I bunch my reinforcements together at a single spawn point?
        - can i stack all new zombies in one spot
        - Can I split four fresh zombies two and two and leave the other pits empty?
        - May the zombie player place every new figure on one single Spawn Point?
        - Can he bring all of his new miniatures in at the same Zombie Spawn Point?
        - The zombie player can put all the new figurines on one only point of apparition?
        - got five fresh walkers, can the lot go on the spawn point by the truck
        - Can I pile all my new zombies on the pit nearest the heroes?
      open:
        - How are spawned zombies divided between the pits?
        - How must I share six new zombies over four spawn points?
        - Do the new figures all go on one Spawn Point, or on several?
      case:
        set: ["board.pits=a12,l12", hero.at=a1, turn.side=zombies, turn.sun=9]
        check: zombies spawn rolled 2 at a12 a12
        answer: false
    who-picks:
      says: >-
        When the new Zombies do not divide equally among the Spawning Pits, the Zombie player chooses which pits get the
        odd ones.
      yes-to:
        - Can I choose which pits get zombies when I roll fewer than there are pits?
        - I rolled a 1. Can I put that zombie on any pit?
        - Does the zombie player decide where the leftover zombies go?
        - I only get two new zombies. Can I pick the two pits nearest the heroes?
        - Once every spawn point has one, is it my call where the spare goes?
        - zombie player picks the pit for the odd one, right?
      no-to:
        - Do I roll randomly to see which pit a zombie comes from?
        - Do the heroes choose which pit gets the extra zombie?
        - Do I have to fill the pits in a set order?
        - Is it random which spawn point a lone new zombie uses?
        - Do I have to go clockwise round the pits when placing?
      open:
        - Who decides which spawning pit gets the extra zombie?
        - I rolled 5 with four pits. Where does the fifth go?
        - Fewer new zombies than spawn points, which ones do I use?
      case:
        set: ["board.pits=a12,l12", hero.at=a1, turn.side=zombies, turn.sun=9]
        check: zombies spawn rolled 3 at l12 a12 l12
        answer: true
    each-by-itself:
      says: >-
        Only the Zombies placed in one spawning must be spread evenly. Those already on a pit, from an earlier turn or a
        card, are ignored.
      sources: ["base/FAQ; Place Newly Spawned Zombies"]
      yes-to:
        - Can I spawn on a pit that already has a zombie while another pit is empty?
        - Does even distribution apply only to the zombies being placed right now?
        - Can I use the same pit again next turn?
        - Last round's zombie is still sitting on the red X. Can I add a new one there?
        - Does the even spread start afresh with each batch of zombies?
      no-to:
        - Do zombies already standing on a pit count for even distribution?
        - Do I have to fill the empty pits first?
        - Must I remember which pits I used last turn?
        - Does a zombie on a pit block it from spawning?
        - Does a pit have to be vacant before another zombie comes out of it?
        - Do I have to even out the totals with the zombies already on the pits?
        - When spreading new zombies evenly, do the ones already standing on the pits count?
      open:
        - How do zombies already on the pits affect where new ones go?
      case:
        set: ["board.pits=a12,l12", hero.at=a1, z1.at=a12, turn.side=zombies, turn.sun=9]
        check: zombies spawn rolled 1 at a12
        answer: true
    only-pits:
      says: >-
        Spawned Zombies are placed on the Spawning Pits themselves: the red X on each outer board, and any pit that a
        card has added. Only a card puts them anywhere else.
      sources: ["base/Place Newly Spawned Zombies; Zombie Spawning Pits"]
      yes-to:
        - Do new zombies have to go on the spawning pits?
        - Are the red X's the spawn points?
        - Does an added pit count like the printed ones when I spawn?
        - Does each outer board have one spawning pit?
        - Do reinforcements always come in on the squares with a red cross?
        - zombies only spawn on the pits right?
      no-to:
        - Can I spawn zombies anywhere on the board?
        - Can I place a new zombie next to a pit instead of on it?
        - Do zombies enter from the edge of the board?
        - Can I drop my reinforcements right beside a hero who is nowhere near a pit?
        - Can fresh zombies pop up in any building I fancy?
        - Do new zombies come back on the square where they died?
        - Can I drop fresh zombies anywhere along the edge of the map?
        - Can the zombie player put reinforcements anywhere along the board edge?
      open:
        - Where do new zombies appear?
        - What are the red X marks on the board?
        - How many spawning pits are there?
        - Which squares do the undead come out of?
        - What does a spawning pit look like on the map?
        - where do i put new zombies
        - From where are coming out the new zombies?
        - What are the big red crosses on the map for?
      case:
        set: ["board.pits=a12,l12", hero.at=a1, turn.side=zombies, turn.sun=9]
        check: zombies spawn rolled 1 at b12
        answer: false
    hero-on-pit:
      says: A Hero on a Spawning Pit does not block it, and Zombies are placed on her space as usual.
      sources: ["base/Place Newly Spawned Zombies; Spaces"]
      yes-to:
        - Can zombies spawn on a pit where a hero is standing?
        - Can I place a new zombie right on top of a hero who is on the spawn point?
        - Does a pit with a hero on it still get its share of zombies?
        - Jake is parked on the red X. Can zombies still come up under him?
        - Does a spawn point keep working with a human standing on it?
        - can zombies appear in the same square as a hero on a pit
      no-to:
        - Can a hero block a spawning pit by standing on it?
        - Does camping on the red X stop zombies from spawning there?
        - Do I have to skip a pit that is occupied by a survivor?
        - Can we shut down the spawns by putting one hero on each pit?
        - Does my guy plug the hole if he stands on a spawn point?
        - Do new zombies go next to the pit instead when somebody is on it?
        - Does occupying a pit prevent zombies from coming out?
        - If I rest on the red cross, the zombies cannot be born there?
        - A hero is camping on a spawning pit. Does that stop zombies from coming out of it?
        - Does standing on a spawning pit stop zombies from coming out of it?
        - Does standing on a spawning pit stop zombies from appearing there?
        - If I stand my guy on the red X, does that plug it so nothing comes out?
      open:
        - What happens if a hero is on a spawning pit when zombies spawn?
        - Sally is standing on a spawn point. Where does its new zombie go?
      case:
        set: ["board.pits=a12,l12", hero.at=a12, turn.side=zombies, turn.sun=9]
        check: zombies spawn rolled 1 at a12
        answer: true
    no-fight-on-arrival:
      says: >-
        A Zombie spawned onto a Hero's space does not fight in that Zombie Turn, as the fights are over. She may move
        away in her go, and fights it only if she stays.
      sources: ["base/Place Newly Spawned Zombies; The Zombie Turn; Move Action"]
      yes-to:
        - Can I walk away from a zombie that spawned on me without fighting?
        - Does a zombie spawned on a hero have to wait to fight?
        - Do I fight the zombie that spawned on me if I stay there on my turn?
        - A zombie popped out of the pit I'm standing on. Do I get my turn before it attacks?
        - zombie spawned on top of me, no fight yet right?
      no-to:
        - Is there an immediate fight when a zombie spawns in a hero's space?
        - Does a zombie that rises under me attack straight away?
        - Do I take a wound when a zombie spawns on my square?
        - Does a fresh zombie get to bite the hero standing on its pit that same turn?
        - I spawned two zombies onto Billy. Do we roll the fights now?
      open:
        - When do I fight a zombie that spawned in my space?
        - A zombie spawns on my square. Do we fight now or on my turn?
      rests-on: [turn.zombies, move.zombies]
      case:
        set: ["board.pits=a12,l12", hero.at=a12, turn.side=zombies, turn.sun=9]
        after: [zombies spawn rolled 1 at a12]
        check: hero move a11 rolled 1
        answer: true
