move.zombies:
  rule: A Hero's move ends when she enters a space with a Zombie. She may leave one that she starts on.
  source: base/Move Action
  says: {blocked: "A Zombie stops {0} short of {1}.", stops: "{0}'s move ends on {1}, where there is a Zombie."}
move.doors:
  rule: A Hero goes through a door straight, never diagonally.
  source: base/Doors
  says:
    {blocked: "{0} would have to cut through a door to reach {1}.",
     no-step: "The step from {0} to {1} cuts through a door."}
move.walls:
  rule: A Hero cannot cross a wall except by a door. It is assumed that she may step diagonally past a building's outside corner.
  source: base/Walls
  says:
    blocked: "A wall keeps {0} from {1}."
    no-step: "A wall lies between {0} and {1}."
    cut-off: "A marker on {0} must be brought to {1:the}, and no way leads there."
    no-way-in: "No Hero has a way into the {0}, which holds a hidden token."
move.corner-walls:
  rule: A Corner Wall stops a Hero's diagonal step round it, but does not block sight.
  source: base/Corner Walls
  says: {blocked: "A Corner Wall keeps {0} from {1}.", no-step: "A Corner Wall lies between {0} and {1}."}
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
town.spaces:
  rule: >-
    Each large space in the centre is one space, assumed to be adjacent to all that share an edge or a corner with it. A
    space holds any number of models.
  source: base/Spaces
town.random-building:
  rule: >-
    One die picks the outer board and another the building on it. On a first roll of 1 the Heroes choose, and on a 6 the
    Zombies do. A building that cannot be used is re-rolled on the same outer board, and the board too if it has none.
  source: base/Rolling a Random Building
  says: {same-board: Roll the second die again., both-dice: Roll both dice again.}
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
hero.track-star:
  rule: "Track Star: Billy adds 1 to his movement roll."
  source: sheet/Billy
  formerly: base/Hero Character Sheets
  basis: reported
hero.resourceful:
  rule: "Resourceful: Jake looks at two Hero cards when he draws, and keeps one."
  source: sheet/Jake Cartwright
  formerly: base/Hero Character Sheets
  basis: assumed
hero.wins-ties:
  rule: Johnny wins a tied fight.
  source: sheet/Johnny
  formerly: base/Hero Character Sheets
  basis: assumed
