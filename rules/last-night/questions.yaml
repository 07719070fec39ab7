destinations:
  args: {piece: piece, roll: "die?"}
  answer: set
  help: The spaces where its move can end.
  example: destinations jade
  says: "{piece} can end on {answer:or}."
enters:
  args: {hero: hero, building: building}
  help: Whether her move can end in a building.
  example: enters stacy bank
  says:
    "true": "{hero} can get into the {building} with this move."
    "false": "{hero} cannot get into the {building} with this move."
route:
  args: {hero: hero, space: square}
  answer: route
  help: A shortest way for a Hero to a space, in one move.
  example: route jade a1
  says:
    steps=none: "{hero} has no way to {space} in one move."
    steps=0: "{hero} is on {space} already."
    "": "{hero} needs {steps:step/steps} to reach {space}, by {path}."
range:
  args: {from: piece|square, to: piece|square}
  help: How many spaces apart two pieces or spaces are, walls aside.
  example: range jade z1
  says: "The range from {from} to {to} is {answer}."
sees:
  args: {hero: hero, piece: piece}
  help: Whether a Hero has line of sight.
  example: sees jade z1
  says: {"true": "{hero} can see {piece}.", "false": "A wall hides {piece} from {hero}."}
movement:
  args: {piece: piece, roll: die}
  help: How far a roll moves it.
  example: movement billy 3
  says: "On a roll of {roll}, {piece} may move {answer:space/spaces}."
fight-dice:
  args: {hero: hero}
  help: Her Fight Dice, before any optional weapon bonus.
  example: fight-dice victor
  says:
    if optional: "{hero} rolls {answer} Fight Dice, before any that a weapon's own ability adds."
    "": "{hero} rolls {answer} Fight Dice."
fight:
  args: {hero: hero, dice: die+, against: die+}
  help: The result of a fight, from her dice and the Zombie's.
  example: fight jade 2,2 5
  says:
    hero-wounded: "With {dice} against {against}, {hero} loses the fight and takes a wound."
    hero-wounded if badly-wounded: "With {dice} against {against}, {hero} loses the fight and takes more than one wound."
    hero-unhurt: "With {dice} against {against}, {hero} loses the fight, but takes no wound."
    fended-off: "With {dice} against {against}, {hero} fends the Zombie off, and nobody is hurt."
    zombie-wounded: "With {dice} against {against}, {hero} wounds the Zombie."
standing:
  help: How the open fight would end if it were resolved now.
  example: standing
  says:
    hero-wounded: As the dice stand, the Hero loses the fight and takes a wound.
    hero-unhurt: As the dice stand, the Hero loses the fight, but takes no wound.
    fended-off: As the dice stand, the Zombie is fended off.
    zombie-wounded: As the dice stand, the Hero wounds the Zombie.
    no-fight: No fight is open.
breaks:
  args: {hero: hero, weapon: item, roll: die}
  help: Whether a break roll costs her a hand weapon that she holds.
  example: breaks victor baseball-bat 2
  says: {"true": "On a {roll}, {weapon} breaks.", "false": "On a {roll}, {hero} keeps {weapon}."}
deck:
  args: {side: heroes|zombies}
  help: How many cards a deck holds.
  example: deck heroes
  says: "The deck of {side} holds {answer:card/cards}."
pairing:
  args: {hero: hero}
  help: The most Zombies that she can be made to fight in the Zombie Turn.
  example: pairing jade
  says: "{hero} fights {answer:Zombie/Zombies} at most."
who-fights:
  answer: set
  help: The Heroes to whom a fight can still fall in this turn, if they stay where they are.
  example: who-fights
  says:
    empty: As the pieces stand, no Hero has a fight to come in this turn.
    several if paired-off: "As the pieces stand, this turn's fights are shared among {answer}."
    "": "As the pieces stand, {answer} must fight in this turn."
health-left:
  args: {piece: piece}
  help: How many more wounds it takes to kill a piece.
  example: health-left jade
  says: "{piece} has {answer:empty Health box/empty Health boxes} left."
whose-turn:
  answer: record
  help: The side whose turn it is, and the Hero whose go it is.
  example: whose-turn
  says:
    side=none: The game is still being set up.
    side=zombies: It is the Zombie Turn.
    active=none: It is the Hero Turn, and any Hero who has not had her go may take it.
    "": "It is the Hero Turn, and {active}'s go."
tokens-left:
  help: How many Number Tokens the position shows face down.
  example: tokens-left
  says:
    "0": The position shows no Number Token face down.
    "": "{answer:Number Token is/Number Tokens are} still face down."
token:
  args: {number: die, roll: "die?", second: "die?"}
  help: "What a Number Token gives, on this roll if it calls for one."
  example: token 4 3
  says:
    townsfolk if token-table: "Token {number} gives a Townsfolk."
    nothing if token-table: "Token {number} gives nothing."
    new-hero if token-table: "Token {number} gives a new Hero, who joins the team on that space."
    zombie-hero if token-table: "Token {number} gives a Zombie Hero, who appears on that space."
    zombie: "Token {number} gives a Zombie, which appears on that space."
    roll: "Token {number} calls for a roll. Give the die too."
    "": "Token {number} gives {answer}."
    townsfolk: "A roll of {roll} on token {number} finds a Townsfolk."
    nothing: "A roll of {roll} on token {number} finds nothing."
    roll-again: >-
      A roll of {roll} on token {number} finds someone. Roll again: 1-3 is a Zombie Hero, and 4-6 a new Hero.
    zombie-hero: "With {second} on the second roll, a Zombie Hero appears on that space."
    new-hero: "With {second} on the second roll, a new Hero joins the team on that space."
relocate:
  args: {building: building}
  answer: set
  help: Where markers dropped in a Taken Over building go.
  example: relocate gym
  says:
    {empty: "There is no outdoor space within two of the {building}.",
     "": "The Zombie player moves the markers to {answer:or}."}
death:
  args: {hero: hero}
  answer: record
  help: What would follow if she died now.
  example: death jade
  says: "If {hero} dies now: rises as a Zombie Hero, {rises}; replaced by a new Hero, {replaced}."
spawn:
  args: {roll: die}
  help: The most Zombies that a spawning roll places.
  example: spawn 5
  says: "A roll of {roll} places up to {answer:Zombie/Zombies}."
zombie-hand:
  args: {cards: count}
  answer: record
  help: What happens to a hand of Zombie cards as the Zombie Turn begins.
  example: zombie-hand 6
  says: "With {cards:card/cards} in hand, the Zombie player must discard {discard}, and draws {draw}."
sacrifice-kills:
  args: {zombies: count}
  help: How many kills a Sacrifice counts as.
  example: sacrifice-kills 2
  says: "Sacrificed Zombies count as {answer} kills; they simply go back to the pool."
starting-cards:
  help: The Hero cards that each Hero starts with.
  example: starting-cards
  says: "Each Hero starts with {answer:Hero card/Hero cards}."
cards-seen:
  args: {hero: hero}
  help: How many cards she looks at for each one that she draws.
  example: cards-seen jake
  says: "{hero} looks at {answer:card/cards} and keeps one."
reckless:
  args: {hero: hero}
  help: The extra cards that she earns by stopping where she is.
  example: reckless stacy
  says: "{hero} earns {answer:extra card/extra cards} for stopping there."
can-carry:
  args: {hero: hero}
  help: Whether her Items are within the limits.
  example: can-carry victor
  says:
    {"true": "{hero} can carry all of that.",
     "false": "{hero} holds too much, and must pass something on or discard it."}
has-fire:
  args: {piece: piece}
  help: Whether it holds a Fire item.
  example: has-fire goddard
  says: {"true": "{piece} holds a Fire item.", "false": "{piece} holds no Fire item."}
wrench:
  args: {ability: use}
  help: Whether a Wrench discards a Zombie card after a won fight.
  example: wrench unused
  says:
    "true": The Wrench discards a Zombie card, since its ability was used in the fight.
    "false": The Wrench discards nothing, since its ability was not used in the fight.
heroic-sacrifice:
  args: {fate: fate}
  help: Whether Heroic Sacrifice takes effect when its Hero dies, turns or survives.
  example: heroic-sacrifice survives
  says:
    {"true": "Heroic Sacrifice takes effect, since the Hero is lost.",
     "false": "Heroic Sacrifice does nothing if the Hero survives."}
random-building:
  args: {first: die, second: die, card: "card?", hero: "hero?"}
  answer: set
  help: >-
    The building that two dice pick. On a first roll of 1 the Heroes choose, and on a 6 the Zombies. Name the card, and any
    Hero that it sends, to leave out the buildings that it cannot use.
  example: random-building 3 5
  says:
    {empty: "No building matches, so roll again.", several: "The choice is among {answer}.",
     "": "The dice pick the {answer}."}
turns:
  help: How many turns the scenario lasts.
  example: turns
  says: "The scenario lasts {answer} turns."
kills-to-win:
  help: How many Heroes the Zombies must kill.
  example: kills-to-win
  says: "The Zombies win by killing {answer:Hero/Heroes}."
outcome:
  help: Whether the game is over.
  example: outcome
  says: {ongoing: The game goes on., heroes-win: The Heroes win., zombies-win: The Zombies win.}
