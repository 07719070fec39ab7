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
jade.rebellious:
  rule: "Rebellious: a fight that Jade loses wounds her only if she rolled doubles. It is no protection outside fights."
  source: pack/Jade
  says: {unhurt: "{0} loses, but is not wounded.", unsaved: "Rebellious does not save {0} with these dice."}
jade.company:
  rule: >-
    Jade rolls one extra Fight Die while another Hero on her space is Strange. More of them add nothing, and neither
    she herself nor a Zombie Hero counts.
  source: pack/Jade; Questions and Clarifications
  says: {adds: Jade's company adds a die.}
jade.youth:
  rule: >-
    Youth: instead of her Move Action, Jade may heal all her wounds, wherever she is. The other Students are assumed to
    have it too.
  source: pack/Jade
  says:
    no-youth: "{0} does not have Youth."
    heals: "{0} heals fully."
goddard.fire:
  rule: >-
    While he lives, Mr. Goddard has Fire. He ignores Lights Out, can throw it at a Gas Marker without losing it, and
    satisfies any scenario's need for a Fire item. It is not a card and takes no slot.
  source: pack/Mr. Goddard; Questions and Clarifications
  says: {not-a-card: "His Fire cannot be found, passed or discarded."}
goddard.quick-thinking:
  rule: >-
    Quick Thinking: whenever he likes, Mr. Goddard may discard two Items to draw a Hero card, or to take any Event from
    the discards, even a Play Immediately or Townsfolk one.
  source: pack/Mr. Goddard
  says:
    no-ability: "{0} does not have Quick Thinking."
    lacks: "{0} cannot pay with {1}."
    excluded: By the English card, that kind of Event is excepted from the following.
    trades: "{0} discards {1} and {2} for Quick Thinking."
    draws: &draws "{0} draws {1:Hero card/Hero cards}."
stacy.daring:
  rule: "Daring: Stacy may enter a Taken Over building, and Search it, though not both in one go."
  source: pack/Stacy
  says: {no-stacy: "Only Stacy could go in, and she cannot get there."}
stacy.reckless:
  rule: >-
    Reckless: Stacy draws one extra Hero card a turn for stopping on a Spawning Pit, even if she stood still or
    Searched. Running across one earns nothing.
  source: pack/Stacy; Questions and Clarifications
  says: {draws: "{0} draws a Hero card for Reckless."}
victor.convict:
  rule: >-
    Convict: Victor begins with I Don't Trust 'Em on him. By players' reports of that card, he can neither give nor
    receive Items until it is cancelled.
  source: pack/Victor
victor.lock-pick:
  rule: "Lock Pick: Locked Door does not stop Victor. It is no help against Taken Over or anything else."
  source: pack/Victor
victor.rage:
  rule: >-
    Rage: Victor rolls an extra Fight Die for each hand weapon that he holds, whether he uses it or not. Guns do not
    count.
  source: pack/Victor; Questions and Clarifications
  says: {adds: "Rage adds {0:die/dice}."}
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
