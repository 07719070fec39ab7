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
    must-stop:
      says: >-
        A Hero's move ends as soon as she enters a space with a Zombie, and the rest of her roll is lost. Only Johnny's
        Blitz carries on through.
      yes-to:
        - Do I have to stop when I enter a space with a zombie?
        - Do zombies block hero movement?
        - Does a single zombie end my move?
        - Do I lose my remaining steps when I run into a zombie?
      no-to:
        - Can a hero move through a space with a zombie?
        - Can I run through zombies if I roll high enough?
        - Can I push past the zombie standing in the doorway?
        - I rolled a 6 and a zombie is two squares ahead. Can I go through it and keep going?
        - Can I jump over a zombie?
      open:
        - What happens to the rest of my roll when I step onto a zombie?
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
      no-to:
        - Do I have to fight a zombie before I can leave its space?
        - Am I locked in combat once a zombie is on me?
        - Do zombies get a free attack when I flee?
        - Do I need to roll to disengage?
        - Does it cost extra movement to break away from a zombie?
      open:
        - How do I get away from a zombie in my space?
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
      no-to:
        - Do I have to stop when I move adjacent to a zombie?
        - Do zombies have a zone of control?
        - Does a zombie get to grab me as I pass by?
        - Does passing beside a zombie start a fight?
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
      yes-to:
        - Can a hero move into a zombie's space on purpose?
        - Am I allowed to charge a zombie to start a fight?
        - Can heroes and zombies share a square?
        - Can I step into a space where my friend is being attacked by zombies?
      no-to:
        - Is a space with zombies off limits to heroes?
        - Do I need a weapon to enter a zombie's square?
        - Do I have to wait for the zombie to come to me to fight it?
      open:
        - How does a hero start a melee with a zombie?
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
      no-to:
        - Can I pass through a zombie that is busy with another hero?
        - Do I ignore other zombies while I am running away from one?
        - Does a friend in the zombie's square let me move through it?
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
    no-diagonal:
      says: >-
        A Hero must go straight through a door, between the two spaces that it joins. She can never pass through one
        diagonally, going in or coming out.
      yes-to:
        - Do I have to go straight through a door?
        - Must I be directly in front of the doorway to enter?
        - Do heroes have to use doors orthogonally?
        - Do I need to line up with the door before I leave a building?
      no-to:
        - Can a hero move diagonally through a door?
        - Can I cut through a doorway at an angle?
        - Can I exit a building diagonally through the door?
        - I'm standing kitty-corner to the door space. Can I step right in?
        - Is a diagonal step allowed through a door between two rooms?
      open:
        - From which spaces can a hero enter a doorway?
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c1]
        check: hero move b2 rolled 1
        answer: false
    no-cost:
      says: >-
        Going through a door is one ordinary step. It needs no action or roll, and the Hero may go on with the rest of
        her move.
      yes-to:
        - Can I keep moving after going through a door?
        - Is a doorway just one normal step?
        - Can I enter a building and leave it again in the same move?
        - Can I go through two doors in one turn?
      no-to:
        - Does it cost extra movement to go through a door?
        - Do I need an action to open a door?
        - Does my move end when I enter a building?
        - Does the doorway count as a space of its own?
        - Do I have to roll to get a door open?
      open:
        - How much movement does it cost to enter a building?
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c2]
        check: hero move b2 a2 rolled 2
        answer: true
    always-open:
      says: >-
        A door is a gap printed in a wall, and is always open to Heroes unless a card such as Locked Door says
        otherwise. No base rule lets anyone shut, lock or barricade one.
      yes-to:
        - Are doors always open?
        - Are the gaps in the walls doors?
        - Can any hero use any door without keys?
      no-to:
        - Can heroes close a door behind them?
        - Can we barricade a door in the base game?
        - Do buildings start the game locked?
        - Can I lock a door to keep the zombies out?
      open:
        - How can I tell where the doors are on the board?
        - What are the openings in the walls?
      rests-on: [card.locked-door]
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c2]
        check: hero move b2 rolled 1
        answer: true
    diagonal-up-to-it:
      says: >-
        Only the step through the door itself must be straight. A Hero may move diagonally onto the space in front of
        it, and diagonally again once she is through.
      yes-to:
        - Can I move diagonally to the space in front of a door and then go in?
        - May I turn diagonally right after passing through a door?
        - Can I approach a door from a diagonal as long as I cross it straight?
      no-to:
        - Does my whole move have to be in a straight line if I use a door?
        - Must I keep going straight after a doorway?
        - Are diagonal steps banned in the space next to a door?
      open:
        - Which steps have to be straight when I use a door?
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=d1]
        check: hero move c2 b2 a1 rolled 3
        answer: true
move.walls:
  rule: A Hero cannot cross a wall except by a door. It is assumed that she may step diagonally past a building's outside corner.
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
    block-heroes:
      says: >-
        A Hero cannot move through a wall, straight or diagonally. She must go round it or use a door, unless a card
        says otherwise.
      yes-to:
        - Do heroes have to use doors to get into a building?
        - Do walls block hero movement?
        - Must a survivor walk around a wall?
        - Do I need a door to leave a building?
      no-to:
        - Can heroes move through walls?
        - Can a hero go through a wall like the zombies do?
        - Can I spend extra movement to climb over a wall?
        - Can my character cross a wall diagonally?
        - Can a hero break through a wall with a weapon?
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
      yes-to:
        - Do I need a card to climb out of a window?
        - Are windows just ordinary walls for hero movement?
        - Is the door the only way out, even though I can shoot through the windows?
      no-to:
        - Can a hero climb through a window?
        - Can I jump out of a window to get away from zombies?
        - Can I enter a building by a window?
        - I can shoot through the wall I'm touching. Can I move through it too?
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
      yes-to:
        - Do interior walls block heroes?
        - Do I need a door to go from one room to the next?
        - Does the wall between two adjoining buildings stop me?
      no-to:
        - Can I walk through the inside walls of a building?
        - Can I move directly between two buildings that share a wall with no door?
        - Do only the outer walls of a building count for movement?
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
      yes-to:
        - Can a hero move diagonally around the corner of a building?
        - Can I cut the corner of a building when I'm outside?
        - Is a diagonal step legal if it just grazes the corner of a wall?
      no-to:
        - Does it take two steps to get round the outside corner of a building?
        - Does an ordinary building corner block diagonal movement?
        - Do I have to go the long way around a normal corner?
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
      yes-to:
        - Does the point where two walls meet keep a hero from entering?
        - Do I still need the door if I am diagonal to the building's corner space?
        - Is the corner of a building sealed against heroes?
      no-to:
        - Can I enter a building diagonally through its corner?
        - Can a hero squeeze out where two walls meet?
        - Can I step from the corner room diagonally to the outside?
        - Can a survivor slip indoors at an angle where there is no door?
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
    no-diagonal:
      says: >-
        A Corner Wall, one of the stubs at the Manor House's corners or the plus shape in its centre, stops a Hero from
        stepping diagonally round or across it. She must take two straight steps.
      yes-to:
        - Do corner walls block diagonal movement for heroes?
        - Do I need two steps to get round a corner wall?
        - Does the cross in the centre of the manor stop me moving diagonally?
      no-to:
        - Can a hero move diagonally around a corner wall?
        - Can I cut across the plus-shaped wall in the middle of the manor house?
        - Are the bits of wall sticking out of the manor's corners just decoration?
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
      no-to:
        - Do corner walls block line of sight?
        - Does the cross in the middle of the manor house stop my shot?
        - Can a zombie hide from guns behind a corner wall?
      open:
        - How do corner walls affect shooting?
      case:
        set: [board.corner_walls=a1, hero.at=a1, z1.at=b2]
        query: sees hero z1
        answer: true
    zombies:
      says: Corner Walls hinder only Heroes. A Zombie steps diagonally past or across one, as it does any wall.
      yes-to:
        - Can zombies move diagonally past a corner wall?
        - Can a zombie cross the plus-shaped wall in the manor?
        - Do corner walls only restrict heroes?
      no-to:
        - Do corner walls stop zombies?
        - Does a zombie have to go around the manor's wall stubs?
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
    one-die:
      says: To move, a Hero rolls one D6 of her own each turn, and may go up to that many spaces.
      yes-to:
        - Do heroes roll a die to move?
        - Does each hero roll separately for movement?
        - Do I roll for movement again every turn?
        - Can a hero move six spaces on a 6?
      no-to:
        - Do heroes roll two dice for movement?
        - Do heroes have a fixed movement value?
        - Does one movement roll count for the whole team?
        - Can I move further than the number I rolled?
      open:
        - How far can a hero move?
        - How many dice do I roll to move?
        - How many spaces does a survivor get per turn?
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
      no-to:
        - Do I have to move the full amount I rolled?
        - Do I need an exact roll to land on a space?
        - Am I forced to move once I've rolled?
        - Can I save unused movement for next turn?
      open:
        - Is the movement roll exact or a maximum?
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
      no-to:
        - Does diagonal movement cost two?
        - Are heroes limited to orthogonal moves?
        - Is moving diagonally only for zombies?
      open:
        - Which directions can a hero move in?
        - How much does a diagonal step cost?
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
      no-to:
        - Do I have to move in a straight line?
        - Does it matter which way my figure is facing?
        - Does turning cost movement?
        - Must I take the shortest route?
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
      no-to:
        - Do I have to declare move or search before rolling?
        - Does rolling the die commit me to moving?
        - Is it too late to search once I have rolled for movement?
      open:
        - When do I choose between moving and searching, before or after the roll?
      case:
        set: [board.buildings.bank.at=a1-b3, hero.at=a1, turn.side=heroes]
        after: [hero roll 1]
        check: hero search
        answer: true
    through-heroes:
      says: Other Heroes never block a Hero's move. She may pass through their spaces or stop on them, at no extra cost.
      yes-to:
        - Can I move through a space with another hero?
        - Can heroes pass through each other?
        - Can I get by a teammate who is standing in the doorway?
      no-to:
        - Do other heroes block my movement?
        - Do I have to stop when I enter a friend's space?
        - Does it cost extra to move through an ally?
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
      no-to:
        - Do wounds reduce my movement?
        - Does carrying lots of gear slow a hero down?
        - Is there a movement penalty for being injured?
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
      no-to:
        - Does a spawning pit stop a hero's movement?
        - Do I take damage for stepping on a spawn pit?
        - Are the red X spaces off limits to heroes?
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
      no-to:
        - Does a large centre square cost two movement?
        - Do the big spaces count as four small ones?
        - Does it matter where in a large square my figure stands?
        - Do the town center squares count double for shooting?
      open:
        - Why are the middle squares bigger?
        - How do I count movement across the town center?
      case:
        set: [hero.at=c4]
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
      no-to:
        - Do I have to leave a large space opposite to where I entered it?
        - Is a large square next to only one small square on each side?
        - Are diagonal moves banned between the centre board and the outer boards?
      open:
        - Which spaces are adjacent to a large centre square?
        - How do I move from the big spaces to the small spaces?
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
      no-to:
        - Is there a limit to how many figures can be in a space?
        - Is there a stacking limit for zombies?
        - Can a space ever be full?
        - Is it one model per square?
      open:
        - How many zombies can be in one space?
        - What is the maximum number of miniatures on a square?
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
      no-to:
        - Does the space just outside the door count as being in the building?
        - Is an open field a building?
        - Does standing against the outside wall count as indoors?
      open:
        - What counts as a building space?
        - What is an outdoor space?
        - How do I know if my hero is inside or outside?
      rests-on: [hero.search]
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c2]
        check: hero search
        answer: false
    special-areas:
      says: >-
        Some buildings and areas have a special rule, which is printed on the board itself and applies there. The
        rulebook does not list them, so read the board.
      open:
        - What does the text printed on a building mean?
        - Where are the special rules for board locations?
        - Do some buildings have special abilities?
        - What does the cornfield do?
        - What is the special rule in the graveyard?
        - How does the morgue work?
        - What does the hospital's special text do?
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
    two-dice:
      says: >-
        For a Random Building, one die picks an outer board by the arrows round the Town Center, and a second die picks
        the building on it by the numbers in its corner.
      yes-to:
        - Do I roll twice for a random building, once for the board and once for the building?
        - Are the numbers in the corners of buildings for random building rolls?
        - Does the first die pick the L-shaped board?
      no-to:
        - Do I add two dice together to find a random building?
        - Is a single die roll enough to pick both the board and the building?
        - Can the zombie player just pick when a card says random building?
      open:
        - What are the numbered arrows on the centre board for?
        - What do the little numbers on the buildings mean?
        - Which die picks the outer board?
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
      no-to:
        - Do the zombies choose the random building on a 1?
        - Do the heroes pick the building on a 6?
        - Do I re-roll a 1 or a 6 when rolling for the outer board?
        - Does a 6 on the second die also mean Zombie's Choice?
      open:
        - What does Hero's Choice mean?
        - What is Zombie's Choice on the centre board?
        - What happens if I roll a 1 or 6 for a random building?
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
      no-to:
        - On Hero's Choice, do we only pick the board and then roll for the building?
        - Do I still roll the second die after Zombie's Choice?
        - Is the choice limited to one outer board?
      open:
        - With Zombie's Choice, do I choose the board or the building?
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
      no-to:
        - Is the card wasted if the random building is unavailable?
        - Do I re-roll both dice whenever the building is invalid?
        - Do I get to pick another building when the one rolled is unusable?
      open:
        - What happens if the random building rolled is not a legal one?
        - What if every building on the rolled board is unavailable?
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
      no-to:
        - Do we re-roll a random building because a hero is in it?
        - Does a random building have to be empty?
        - Are occupied buildings protected from being rolled?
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
    instead-of-moving:
      says: >-
        A Search takes the place of moving, so the Hero must already be in the building when her go begins. She cannot
        both move and Search in one go, in either order.
      yes-to:
        - Do I have to start my turn inside a building to search?
        - Does searching replace my movement?
        - Must I wait until next turn to search the building I just entered?
        - Do I have to choose between moving and searching?
      no-to:
        - Can I move and search in the same turn?
        - Can I search on the turn I enter a building?
        - Can I search and then move?
        - I rolled a 5 and got inside in 2 steps. Can I use the rest to search?
        - Can I move one space within the building and still search?
      open:
        - When can a hero search?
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
      no-to:
        - Can I search outside?
        - Can a hero search in the street or the town center?
        - Can I search in the cornfield?
        - Can I search a building from just outside its door?
        - Can I search the truck?
      open:
        - Where can heroes search?
      case:
        set: [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, hero.at=c2]
        check: hero search
        answer: false
    any-space:
      says: >-
        Any space of a building will do for a Search, and every building draws from the same Hero deck. The Manor House
        and Taken Over buildings cannot be Searched.
      yes-to:
        - Can I search from any space inside a building?
        - Can I search a building that has no Pick Up?
        - Can I search in the square just inside the door?
        - Do all buildings use the same deck for searches?
      no-to:
        - Do I need to be on a particular square of the building to search?
        - Are only buildings with an item printed on them searchable?
        - Does each building have its own pile of cards?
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
        A Search needs no roll and always draws one card, the top one of the Hero deck. A Hero can Search once in a go.
      yes-to:
        - Is a search automatically successful?
        - Do I just draw the top hero card when I search?
        - Is searching limited to one card per turn?
      no-to:
        - Do I have to roll to search?
        - Can I search twice in one turn?
        - Do I draw as many cards as my movement roll?
        - Can I look through the deck for the item I want when I search?
        - Can a search fail?
      open:
        - How many cards do I draw when searching?
        - What do I roll to search?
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
      no-to:
        - Is there a limit to how many times a building can be searched?
        - Do I have to move to a new space before searching again?
        - Does a building get exhausted after a search?
      open:
        - How often can one building be searched?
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
      no-to:
        - Is only one hero allowed to search a building per round?
        - Do heroes need to be on different squares to both search?
        - Does my teammate's search stop me from searching there?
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
      yes-to:
        - Can I search with a zombie in my space?
        - Can a hero search while there are zombies in the building?
        - A zombie is on my square. Can I search for a weapon before I fight it?
        - Is searching allowed when a zombie is adjacent?
      no-to:
        - Does a zombie in my space prevent searching?
        - Do I have to clear the building of zombies before I search?
        - Must I kill the zombie on me before I can look for items?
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
      yes-to:
        - Does an item I find go to the hero who searched?
        - Do I keep an event card secret when I draw it in a search?
        - Does drawing an event use up my search?
        - Do I have to show an item that I find?
      no-to:
        - Do I draw again if my search turns up an event instead of an item?
        - Can I give a found item straight to any hero on the board?
        - Do I keep drawing until I find a weapon?
        - Must I reveal an ordinary event that I found by searching?
      open:
        - What do I do with the card I draw from a search?
        - What if I search and get an event?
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
      no-to:
        - Do heroes draw a card every turn?
        - Do the hero players refill their hands like the zombies do?
        - Do I get a card for killing a zombie?
        - Do I get a free card for entering a building?
      open:
        - When do the heroes draw cards?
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
      no-to:
        - Do I have to leave my starting building before I can search it?
        - Is searching banned in the first round?
        - Do heroes have to move on their opening turn?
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
    plus-one:
      says: >-
        By players' reports, Track Star adds 1 to every movement roll of Billy's, so he moves up to 2 spaces on a 1, and
        up to 7 on a 6.
      yes-to:
        - Does Billy get +1 to his movement?
        - Can Billy move 7 spaces on a 6?
        - Is Billy faster than the other heroes?
        - Does Track Star apply every turn?
      no-to:
        - Is Billy's movement capped at 6?
        - Does Billy roll two dice to move?
        - Is Track Star once per game?
      open:
        - How far can Billy move?
        - What is Billy's maximum movement?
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
      no-to:
        - Does Jake keep both cards when he searches?
        - Does Resourceful give Jake two cards to keep?
        - Does Jake look at three cards with Resourceful?
      open:
        - How many cards does Jake draw on a search?
        - How many cards does the drifter keep?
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
      no-to:
        - Does Johnny take a wound on a tie?
        - Do zombies still win ties against Johnny?
        - Does Johnny need a weapon to win a tied fight?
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
      no-to:
        - Does Johnny automatically kill a zombie on a tie?
        - Does Johnny's die matching the zombie's count as doubles?
      open:
        - What does Johnny need to kill a zombie on a tied roll?
      rests-on: [fight.result]
      case:
        set: [johnny.at=a1]
        query: fight johnny 4,4 4
        answer: zombie-wounded
