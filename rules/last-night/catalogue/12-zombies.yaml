zombie.hunger:
  rule: "Zombie Hunger: a Zombie never leaves a Hero's space, and one that is next to a Hero must move onto her space."
  source: base/Move Zombies
  says:
    held: "{0} is on a Hero's space."
    lured: "{0} is next to a Hero on {1}."
    no-step: "It cannot go from {0} to {1}."
    must-choose: "{0} is next to Heroes on two spaces, so say where it goes."
    drawn: "Hunger draws {0} to {1}."
zombie.move:
  rule: A Zombie may move one space in any direction, straight through walls.
  source: base/Move Zombies
  says:
    too-far: "{0} cannot get as far as {1}."
    no-step: "{1} is not one step from {0}."
    no-roll: "{0} needs no roll."
    moves: "{0} moves to {1}."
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
zombie-hero.powers:
  rule: >-
    A Zombie Hero moves D3 spaces and keeps its Health boxes, but none of its abilities. It is a Zombie in every other
    way.
  source: base/Zombie Heroes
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
spawn.pool:
  rule: There are never more than 14 Zombies on the board.
  source: base/Create Zombie Pool
  says: {empty: The pool is empty., only: "The pool has room for {0} more."}
spawn.placing:
  rule: A D6 says how many new Zombies may be placed, and they are spread as evenly as possible over the Spawning Pits.
  source: base/Place Newly Spawned Zombies
  says:
    no-pits: The board has no Spawning Pit.
    too-many: "The roll allows only {0}."
    not-a-pit: "{0} is not a Spawning Pit."
    uneven: "{0} would get two more than {1}."
    spawned: "{0} spawns on {1}."
