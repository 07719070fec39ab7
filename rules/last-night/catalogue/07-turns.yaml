win.kills:
  rule: The Zombies win as soon as four Heroes have been killed or turned, unless the scenario sets another number.
  source: base/Winning the Game
  says:
    killed: "{0} Heroes are dead, and the Zombies have won."
    last-kill: That death wins the game for the Zombies, so nothing follows it.
win.deck:
  rule: >-
    The Zombies win if one of their cards discards the last card of the Hero deck, or would do with none left. A Hero who
    draws the last card does not lose by it.
  source: base/Winning the Game
  says:
    waiting: "First name the cards that are discarded from the Hero deck: zombies strip CARD."
    nothing-to-strip: No Hero card is waiting to be discarded.
    stripped: "{0} is discarded from the Hero deck."
    last-card: That takes the last Hero card.
turn.sun:
  rule: >-
    Each Zombie Turn after the first moves the sun down one. When it moves off 1, the game ends, so a win on 1 still
    counts.
  source: base/Move the Sun Track Marker
  says:
    sun: "The sun moves to {0}."
    sunset: The sun has set, and the Zombies have won.
    nightfall: The sun has set.
turn.round:
  rule: Each round is a Zombie Turn and then a Hero Turn.
  source: base/The Game Round
  says:
    other-side: "It is the turn of {0}."
    setting-up: The game is still being set up.
    nothing-due: No bookkeeping is due.
    zombie-turn: The Zombie Turn begins.
    hero-turn: The Hero Turn begins.
turn.heroes:
  rule: Each Hero has one go in the Hero Turn, in any order, and finishes it before the next begins.
  source: base/The Hero Turn
  says:
    had-her-go: "{0} has had a go this turn."
    not-finished: "It is {0}'s go."
    ends: "{0}'s go ends."
turn.steps:
  rule: A Hero's go is one Move Action, then exchanges, then one ranged attack, then fights, in that order.
  source: base/The Hero Turn
  says:
    moved-already: "{0} has had this turn's Move Action."
    too-late: That step has passed.
    skips-move: "Doing this first gives up {0}'s Move Action."
    gives-up-move: "{0} gives up the Move Action."
turn.zombies:
  rule: >-
    In the Zombie Turn each Zombie moves once at most. All the moving comes first, then the fights, and spawning last.
  source: base/The Zombie Turn
  says:
    moves-over: The moving is over.
    rolled-for: "The die has been rolled for {0}, which moves first."
    moved-already: "{0} has moved already."
    fights-first: "{0} has a fight to finish."
    fights-begin: The Zombies have finished moving.
