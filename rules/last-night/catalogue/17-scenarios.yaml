# The base game's scenarios, and the kinds of objective from which any scenario is made.
scenario.die-zombies-die:
  rule: >-
    Die Zombies, Die! lasts 15 turns. The Heroes win by killing 15 Zombies, and the Zombies by killing two Heroes.
  source: base/Die Zombies, Die!
  says: &card
    starts: "{0} starts on {1}."
    not-offered: "A Hero cannot start on {1}."
    keys: "{0} has the Keys."
    not-now: The Keys are not waiting to be given out.
    begins: "The sun is placed on {0}, and the first Zombie Turn begins."
    not-yet: "All is in place, but the Hero Turn has not ended."
    bonus: A Hero who starts in the middle of the town or the Manor House has a bonus card.
    won: The Heroes have won.
    no-objective: "The Heroes have no objective, so they cannot win. Give one under objectives.heroes."
scenario.escape-in-the-truck:
  rule: >-
    In Escape in the Truck, the Heroes win with two of them and the Keys card on the Truck, once a Hero there has given
    up a turn and Gasoline to fuel it. It lasts 15 turns, which is doubtful.
  source: card/Escape in the Truck
  basis: reported
  says: *card
scenario.burn-em-out:
  rule: >-
    In Burn 'Em Out!, the Heroes win by destroying 3 Spawning Pits, each with an Explosive; no Fire item is needed. It
    lasts 18 turns. Both numbers are doubtful.
  source: card/Burn 'Em Out!
  basis: reported
  says: *card
scenario.save-the-townsfolk:
  rule: >-
    In Save the Townsfolk, the Heroes win if they hold 4 Townsfolk cards when the Sun Track ends. It lasts 16 turns, and
    two dead Heroes lose it; both of those numbers are doubtful.
  source: card/Save the Townsfolk
  basis: reported
  says: *card
scenario.defend-the-manor-house:
  rule: >-
    In Defend the Manor House, the Heroes win by lasting until the Sun Track ends, and the Zombies by having 9 inside
    the Manor House. It lasts 17 turns, which is doubtful.
  source: card/Defend the Manor House
  basis: reported
  says: *card
setup.scenario:
  rule: >-
    The scenario says where the sun starts. Unless it places the Heroes, each starts in the building that her sheet
    names, or failing that in the middle of the town or the Manor House.
  source: base/Draw and Place the Hero Characters
  says: *card
win.objectives:
  rule: A side wins as soon as it has met the objectives on the Scenario Card.
  source: base/Winning the Game
  says: *card
objective.kill:
  rule: A scenario may ask the Heroes to kill a number of Zombies. They keep a tally as they go.
  source: base/Die Zombies, Die!
  says:
    few-kills: "The Heroes have {0} of {1:kill/kills}."
    tally: "That makes {0} of {1:kill/kills}."
    no-supply: "{0:more kill is/more kills are} needed, and there can never be so many Zombies."
objective.gather:
  rule: A scenario may ask for a number of Heroes in one place. They are counted as the Hero Turn ends.
  source: base/Winning the Game
  basis: assumed
  says:
    too-few: "{1:Hero is/Heroes are} needed at {0:the}, which has {2}."
    away: "{1} is not at {0:the}."
    scattered: No space holds all that must be brought together.
    too-few-left: "Fewer than {1:Hero/Heroes} can ever get to {0:the}."
    sealed: "No Hero can ever get to {0:the}."
objective.bring:
  rule: >-
    A scenario may ask for Items or markers to be brought to a place. A Hero there must carry them, except that
    Townsfolk may also lie there.
  source: base/Winning the Game
  basis: assumed
  says:
    no-keys: "Nobody at {0:the} carries the Keys marker."
    no-marker: The Keys marker is not on the board.
    escort-away: "{1} has Townsfolk away from {0:the}."
    left-behind: "A Townsfolk lies on {0}."
    few-townsfolk: "{1} Townsfolk must be at {0:the}, which has {2}."
    few-items: "{1} is lacking at {0:the}: {3} of {2}."
    no-townsfolk: "There can never be {0} Townsfolk."
    buried: "{0:marker/markers} must come from tokens, and the Heroes can get to {1:token/tokens}."
    sealed: "No Hero can ever get to {0:the}."
objective.spend:
  rule: >-
    A scenario may ask a Hero to discard an Item in a place, and to give up her turn for it. She does not move, exchange
    or shoot in that go, but must still fight.
  source: card/Escape in the Truck
  basis: assumed
  says:
    unspent: "{1} must be spent at {0:the}: {3} of {2} so far."
    not-asked-for: The scenario asks for no more of this.
    elsewhere: "{0} is not at {1:the}."
    lacks: "{0} does not hold {1}."
    loses: "{0} gives up the turn and {1}."
    sealed: "No Hero can ever get to {0:the}."
objective.collect:
  rule: >-
    A scenario may ask for cards with a keyword. Event cards are laid face up and count for the whole team, as do the
    Items that its Heroes hold.
  source: base/Other Scenario Notes
  says:
    few-cards: "The team holds {2} of {1:card/cards} with the keyword '{0:word}'."
    collected: "The team collects {0}."
objective.destroy:
  rule: >-
    A scenario may ask for Spawning Pits to be destroyed. A Hero on one does so in place of her ranged attack,
    discarding the Item that the scenario names, and it spawns no more.
  source: card/Burn 'Em Out!
  basis: assumed
  says:
    few-pits: "The Heroes have destroyed {0} of {1:pit/pits}."
    pit-stands: "The pit on {0} is not destroyed."
    not-asked-for: The scenario asks for no pit to be destroyed.
    no-pit: "{0} is not on a Spawning Pit."
    no-charge: "{0} holds nothing that would do it. The scenario calls for '{1:word}'."
    wrong-charge: "{0} is not what the scenario calls for."
    lacks: "{0} does not hold {1}."
    loses: "{0} discards {1}."
    razed: "The pit on {0} is destroyed."
    no-pits: "{0:more pit/more pits} must be destroyed, and the Heroes can never get to so many."
objective.reveal:
  rule: A scenario may ask for some or all of the Number Tokens to be revealed.
  source: pack/Number Tokens
  basis: assumed
  says:
    still-hidden: "The token in the {0} is hidden."
    few-seen: "tokens_seen lists only {0} of them."
    numbers-left: tokens_left still lists a number.
    fewer: "The position lists {0:token/tokens}; any others are taken to be revealed."
    few-revealed: "The Heroes have revealed {0} of {1:token/tokens}."
    no-tokens: "{0:more token/more tokens} must be revealed, and the Heroes can never get to so many."
objective.survive:
  rule: >-
    A scenario may ask the Heroes to last until the Sun Track ends. They then win, if they have met any other objective.
  source: card/Defend the Manor House
  basis: reported
  says:
    daylight: "The sun is on {0}."
    daylight-unknown: The sun has yet to set.
    endless: The sun never sets.
    nobody-left: No Hero is left, but the Zombies have not made their kills. The books do not cover this.
objective.occupy:
  rule: >-
    A scenario may give the Zombies a win for filling a place. They are counted at every moment, Zombie Heroes included.
  source: card/Defend the Manor House
  basis: assumed
  says:
    occupied: "{1:Zombie is/Zombies are} in {0:the}, and the Zombies have won."
    unoccupied: "The Zombies need {1} in {0:the}, and have {2}."
    nowhere: "The Zombies need {1} in {0:the}, which this position does not place."
token.table:
  rule: The scenario says what each Number Token means.
  source: pack/Number Tokens
  says:
    token-table: ""
    gives: "Token {0} gives {1}."
    gives-zombie: "Token {0} gives a Zombie."
    keys-in-play: The Keys marker is in play already.
    no-sheet: No character sheet is left.
    pool-empty: The Zombie Pool is empty.
    not-asked: This token calls for no roll.
special.dead-rise:
  rule: By the later editions' rule, every dead Hero rises as a Zombie Hero, and her player gets a new Hero.
  source: later/Dead Heroes
  formerly: base/Zombie Heroes
  basis: reported
  says: {rises: "{0} rises as a Zombie Hero."}
town.manor:
  rule: The Manor House cannot be Searched, and is never a Random Building. A new Hero may start anywhere in it.
  source: base/The Manor House
