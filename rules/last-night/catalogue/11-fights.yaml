fight.hero-turn:
  rule: At the end of her go, a Hero must fight every Zombie on her space, once each.
  source: base/Who has to Fight?
  says:
    must-fight: "{0} has yet to fight {1}."
    apart: "{0} and {1} are on different spaces."
    fought: "{0} has fought already."
fight.pairing:
  rule: In the Zombie Turn, the Zombies on a space are shared evenly among its Heroes, who choose who takes any extra.
  source: base/Who has to Fight?
  says:
    apart: "{0} and {1} are on different spaces."
    fought: "{0} has fought already."
    passed-over: "{0} may have been given to a Hero who has died, so nobody has to fight it."
    others-first: "That would leave too few Zombies for {0}'s share."
    had-her-share: "{0} has no fight left this turn."
fight.dice:
  rule: A Hero rolls two Fight Dice and a Zombie one.
  source: base/The Fight
  says: {too-few: "In this position {0} rolls {1} dice, and fewer are given."}
fight.result:
  rule: >-
    The highest single die wins, and the Zombie wins a tie. A Hero who loses takes a wound. One who wins only fends the
    Zombie off, unless any two of her dice match, which wounds it.
  source: base/Resolving the Fight
  says:
    dice: "The Hero's best die is {0}, against {1}."
    doubles: There are doubles.
    fights: "{0} fights {1}, with {2} against {3}."
    fended-off: "{0} is fended off."
hero.wounds:
  rule: >-
    A wound fills a Health box, and filling the last one kills. A dead Hero's Items are discarded. One wound removes an
    ordinary Zombie.
  source: base/Wounding and Healing Heroes
  says: {wounded: "{0} takes a wound.", badly-wounded: "{0} takes {1} wounds.", killed: "{0} is killed."}
