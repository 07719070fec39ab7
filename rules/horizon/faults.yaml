unplaced: "{0} needs a square."
off-the-tiles: "On {1}, {0} would not lie wholly on the board. A large base is named by its lowest square."
too-many-characters: The quest has two characters, and no more.
no-such-component: "{0} has no component called {1}. Give its tear value first."
too-many-destroyed: "The card lists {1} of {0}, so no more can be destroyed."
core-destroyed: The Heat Core is never damaged or destroyed.
broken-route: "A patrol moves one square at a time, but {0} and {1} are not adjacent."
route-goes-on: "Nothing can follow '{0}' on a patrol route."
route-off-the-tiles: "{0} has no tile. End the route with exit instead."
too-many-actions: An activation holds two actions at most.
no-card: An enemy that is part-way through its activation needs turn.card, or turn.reported if it has no card.
no-attack: There is no attack to evade. Play the enemy's card with `apply`, which keeps track of it.
long-sprint: "House rules let {0} sprint {1} squares, and the limit is 4."
no-such-stop: "The route has no stop {0}. Count its entries from 1."
no-line: This card has several actions and the enemy has attacked, so give turn.line, the action that it has reached.
no-repeats: This action is repeated, so give turn.repeats, how often the enemy has carried it out.
nobody: >-
  There is nobody to deploy. List the characters with no square, as in pieces: {aloy: {}, sona: {}}, and set turn.step to
  setup.
no-rim: The quadrant has no square on the edge of the board, so nobody can deploy.
part-of-a-hand: "holds is her whole hand, and lists {0:card/cards}, but hand gives another number."
no-card-symbols: "{0} needs its weapon symbols, since they decide which weapon it fits."
no-weapon-symbols: "{0} holds {1}, so give the symbols on the weapon that it has to fit."
two-traps: "{0} can hold only one trap."
no-trap: "No character has a trap on {0}. List it under her traps."
trap-off-the-tiles: "{0} has no tile."
not-under-way: This describes an enemy that is part-way through its activation, so give turn.enemy.
card-and-report: An enemy follows either turn.card or what the players report, not both.

# Cautions, which a ruling adds as notes.
wounded-and-calm: >-
  {0} has wounds but no Alert token, and is ruled on as not alert. Damage makes an enemy alert, so you may have left out
  alert: true.
beside-the-alert: >-
  {0} has no Alert token, and is ruled on as not alert. Sharing a square with an alert enemy alerts it, so you may have left
  out alert: true.
beside-a-sprint: >-
  {0} has no Alert token, and is ruled on as not alert. {1}'s sprint ended beside it and alerts it, so you may have left out
  alert: true.
listed-dead: "{0} has lost all its HP, so it is dead and takes no part."
no-attacker: >-
  {0} has been attacked, but the position does not say by whom, so every enemy is still to activate. Give turn.enemy and
  turn.card, or mark the attacker activated: true.
no-victim: >-
  The Barrage has been fired already, but nobody is counted as attacked. That count picks its next target, so give each
  character's attacked.
no-question: "The card {0} has a No column but no question, so that column is never used. Give its question under if."
serves-nobody: "The card {0} is for {1}, which is neither a kind of enemy nor a piece here."
evade-effect: "An evade roll carries no condition, so {0}'s effects.evade is not used."
one-character: The quest is for both Aloy and Sona, and only one is listed.
deployed-afresh: "The characters deploy once the encounter is laid out, so the square given for {0} is not kept."
misplaced: "{0} stays where she was put, but that is not an edge square of the starting quadrant."
plain-machine: >-
  {0} has kind: machine, so the bundled data card of that name and its special rules are not used. To use them, leave the
  kind out.
doubtful-card: >-
  The Scrapper's bundled HP, armour, salvage, glory and encounter points are doubtful. Check them against your card.
