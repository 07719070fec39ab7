sacrifice.timing:
  rule: A card with a Sacrifice cost can be played only at the start of the Zombie Turn, before any Zombie has moved.
  source: pack/Sacrifice
  says: {too-late: This is not the start of the Zombie Turn.}
sacrifice.cost:
  rule: The whole Sacrifice cost, printed in grey on the card, must be paid to play it.
  source: pack/Sacrifice
  says:
    wrong-price: "The cost is {0}, and this pays {1}."
    no-pool: "{0} is a Zombie Hero, which cannot go back to the pool."
sacrifice.not-killed:
  rule: Sacrificed Zombies go back to the pool, and do not count as killed.
  source: pack/Sacrifice
  says: {returned: "{0} is sacrificed, and is not counted as killed."}
special.number-tokens:
  rule: >-
    Tokens 1 to 6 are shuffled and laid face down in six random buildings, one in each. A token belongs to its whole
    building, and nothing can modify its number.
  source: pack/Number Tokens
  says:
    not-used: Number Tokens are switched off in this game.
    not-offered: "Token {1} is not among those left."
    shielded: "The {0} holds a hidden token."
    not-now: No token is waiting to be placed.
    one-each: "The {0} has a token already."
    hidden: "A Number Token is hidden in the {0}."
token.reveal:
  rule: >-
    A Hero on any space of a building may turn over its Number Token. That takes her whole Move Action, so she cannot
    move or Search in the same go. Zombies there do not prevent it.
  source: pack/Number Tokens
  says:
    outdoors: "{0} is not in a building."
    no-token: "The {0} has no hidden token."
    moved-already: "{0} has had this turn's Move Action."
    reveals: "{0} reveals token {1} in the {2}."
special.starting-cards:
  rule: >-
    Every Hero gets one extra Hero card from the top of the deck on entering play, even later in the game. Resourceful
    applies. A Scenario item is shuffled back and redrawn.
  source: pack/Hero Starting Cards
  says: {draws: "{0} draws {1:starting card/starting cards}."}
special.replenish:
  rule: >-
    In a scenario with Heroes Replenish, when a Hero dies or turns, her player may bring in one new Hero at once. Four
    deaths still lose the game, and a player's only Hero still rises as a Zombie Hero.
  source: pack/Heroes Replenish
  says:
    replaceable: "A new Hero may take {0}'s place."
    declined: No new Hero is brought in.
special.auto-spawn:
  rule: >-
    In a scenario with Zombie Auto Spawn, they spawn at the end of every Zombie Turn, with no 2D6 roll first. A D6 still
    says how many, and the pool still limits them.
  source: pack/Zombie Auto Spawn
  says: {no-roll: There is no such roll in this scenario.}
