hunt.setup:
  rule: >-
    Hunt for Survivors lasts 16 turns, with Zombie Auto Spawn, one starting card, Heroes Replenish and Number Tokens.
    All the Heroes start on the Truck, in the middle of the town, and one has the Keys marker.
  source: pack/Scenario Card; Setup and Rules
  says:
    not-now: The Keys are not waiting to be given out.
    starts: "{0} starts on {1}."
    not-offered: "A Hero cannot start on {1}."
    keys: "{0} has the Keys."
    begins: "The sun is placed on {0}, and the first Zombie Turn begins."
token.roll:
  rule: >-
    Roll a D6 against the revealed token. A lower roll finds a Townsfolk, who goes with that Hero. A higher roll finds
    nothing.
  source: pack/Setup and Rules
  says:
    against: "The roll is {0}, against token {1}."
    townsfolk: "A roll of {0} finds a Townsfolk."
    nothing: "A roll of {0} finds nothing."
token.found-hero:
  rule: >-
    A roll equal to the token is rolled again. On 1-3 a Zombie Hero appears on that space, and on 4-6 a new Hero, who
    joins at once. Either needs an unused character sheet.
  source: pack/Setup and Rules
  says:
    no-sheet: No character sheet is left.
    waiting: "First name who was found: heroes recruit NAME."
    nobody-found: Nobody has been found.
    finds: "The roll equals the token, and the second roll finds {0}."
    joins: "{0} joins the team on {1}."
    lurks: "{0} appears on {1} as a Zombie Hero."
hunt.townsfolk-die:
  rule: A Hero with any Townsfolk rolls one extra Fight Die, however many she has. The Keys marker adds none.
  source: pack/Setup and Rules
  says: {adds: Townsfolk add one die.}
hunt.passing:
  rule: Heroes on one space may pass Townsfolk and the Keys marker to each other. The markers take no Item slot.
  source: pack/Setup and Rules
hunt.dropping:
  rule: >-
    A Hero who dies leaves her markers on her space, and any Hero who moves onto it picks them up. Townsfolk never act
    by themselves.
  source: pack/Setup and Rules; Scenario Notes
  says:
    passed: "{0} does not pick up {1} on {2}. To do so, list each space of her move."
    picks-up: "{0} picks up {1}."
    drops: "{0} drops {1} on {2}."
    nothing-here: No marker lies on her space.
    not-entering: "{0} is on the space already."
hunt.relocation:
  rule: >-
    Markers lying in a Taken Over building, whichever came first, are moved at once by the Zombie player to a free
    outdoor space beside it. With none free, they go two spaces away.
  source: pack/Scenario Notes
  says:
    waiting: "First move the markers: zombies relocate BUILDING SPACE."
    no-room: No outdoor space beside it is free.
    nothing-inside: "No marker has to leave the {0}."
    no-refuge: "They cannot go to {0}."
    moved: "The Zombie player moves {0} to {1}."
hunt.all-tokens:
  rule: The Heroes cannot win until all six Number Tokens are revealed.
  source: pack/Setup and Rules
  says:
    still-hidden: "The token in the {0} is hidden."
    few-seen: "tokens_seen lists only {0} of them."
    numbers-left: tokens_left still lists a number.
    few-revealed: "The Heroes have revealed {0} of {1:token/tokens}."
    no-tokens: "{0:more token/more tokens} must be revealed, and the Heroes can never get to so many."
    fewer: "The position lists {0:token/tokens}; any others are taken to be revealed."
hunt.victory:
  rule: >-
    The Heroes win if, as a Hero turn ends before sunset, the Truck holds at least two of them, the Keys, and every
    Townsfolk found, once all six tokens are revealed. Other Heroes may be left behind, and Zombies on the Truck do not
    matter.
  source: pack/Setup and Rules
  says:
    too-few: "{1:Hero is/Heroes are} needed at {0:the}, which has {2}."
    away: "{1} is not at {0:the}."
    few-townsfolk: "{1} Townsfolk must be at {0:the}, which has {2}."
    no-townsfolk: "There can never be {0} Townsfolk."
    sealed: "No Hero can ever get to {0:the}."
    no-objective: The Heroes have no objective left, so they cannot win.
    scattered: No space holds two Heroes, the Keys and every Townsfolk.
    escort-away: "{1} has Townsfolk away from {0:the}."
    left-behind: "A Townsfolk lies on {0}."
    not-yet: "All is in place, but the Hero Turn has not ended."
    won: The Heroes have won.
    too-few-left: "Fewer than {1:Hero/Heroes} can ever get to {0:the}."
hunt.keys:
  rule: >-
    A Hero on the Truck must carry the Keys marker. The Keys card is no substitute, the marker opens no door, and the
    scenario has no items to Search for.
  source: pack/Scenario Notes; Setup and Rules
  says:
    no-keys: "Nobody at {0:the} carries the Keys marker."
    no-marker: The Keys marker is not on the board.
    sealed: "No Hero can ever get to {0:the}."
card.heroic-sacrifice:
  rule: Heroic Sacrifice has its effect only if the Hero dies or is turned into a Zombie Hero.
  source: pack/Questions and Clarifications
card.wrench:
  rule: >-
    Winning a fight with a Wrench discards a Zombie card in play only if the Wrench's own ability was used in that
    fight.
  source: pack/Questions and Clarifications
  says:
    no-wrench: "{0} has no Wrench."
    may-discard: The Wrench may discard a Zombie card in play.
card.twisted-ankle:
  rule: >-
    Twisted Ankle's penalty comes off the movement roll first, and Track Star is added afterwards. The penalty is assumed
    to leave 1 at the least.
  source: pack/Questions and Clarifications
card.hunger-of-the-dead:
  rule: >-
    Hunger of the Dead can take the Zombie hand above four, but it is cut back to four as the next Zombie Turn starts,
    before the draw.
  source: pack/Questions and Clarifications
