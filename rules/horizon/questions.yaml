range:
  args: {from: piece|square, to: piece|square}
  help: How many squares apart two pieces or squares are.
  example: range aloy deathbringer
  says: "The range from {from} to {to} is {answer}."
occupies:
  args: {piece: piece}
  answer: set
  help: The squares that a piece covers.
  example: occupies deathbringer
  says: "{piece} covers {answer}."
route:
  args: {piece: piece, square: square}
  answer: route
  help: A shortest route to a square.
  example: route thug d2
  says:
    steps=none: "{piece} has no route to {square}."
    steps=0: "{piece} is on {square} already."
    "": "{piece} needs {steps:step/steps} to reach {square}, by {path}."
advance:
  args: {enemy: enemy, points: count}
  answer: set
  help: Where an enemy can end a move towards the closest character.
  example: advance deathbringer 2
  says:
    if dead: "{enemy} is dead, and does not move."
    several: "{enemy} ends on {answer:or}; the player whose turn it is chooses."
    "": "{enemy} ends on {answer}."
patrol:
  args: {enemy: enemy}
  help: Where its patrol takes it next.
  example: patrol deathbringer
  says:
    if dead: "{enemy} is dead."
    if alert: "{enemy} is alert, so it does not patrol. Its route would give: {answer}."
    removed: "{enemy} leaves the playing area and is removed, for no points."
    several: "{enemy} moves to {answer:or}; the player whose turn it is chooses."
    "": "{enemy} is next on {answer}."
barrage-target:
  args: {range: count}
  answer: set
  help: Whom the Deathbringer's Barrage hits.
  example: barrage-target 3
  says:
    empty: Nobody is in range, so the Barrage has no target.
    several: "The Barrage hits {answer:or}; the player whose turn it is chooses."
    "": "The Barrage hits {answer}."
target:
  args: {enemy: enemy, style: style, range: count}
  answer: set
  help: Whom an enemy's melee, ranged, pulse or Barrage attack can hit.
  example: target thug ranged 2
  says: {empty: "{enemy} has no target.", several: "{answer} can each be hit.", "": "{enemy} attacks {answer}."}
bludgeon:
  args: {character: character, damage: count}
  details: {evaded: count}
  answer: record
  help: How she pays for Bludgeon damage that got past her evade roll, or for what is left once `evaded` comes off.
  example: bludgeon aloy 5
  says:
    faints=true: "{character} discards {hand} from her hand and {deck} from her deck, cannot pay the rest, and faints."
    "": "{character} discards {hand} from her hand and {deck} from her deck, and does not faint."
evade:
  args: {character: character, damage: count, total: count}
  help: The damage left after an evade roll.
  example: evade aloy 4 2
  says:
    if on-ruins: "{character} suffers no damage, and neither evades nor dodges."
    "": "{character} suffers {answer} damage, and must then dodge."
dodges:
  args: {character: character}
  answer: set
  help: Where she may dodge after an attack.
  example: dodges aloy
  says:
    if on-ruins: "{character} does not dodge."
    "": "{character} must dodge to {answer:or}."
damage:
  args: {enemy: enemy, total: number, component: "component?"}
  help: The HP that an enemy loses to an attack.
  example: damage deathbringer 7
  says:
    if shut: "The Heat Core cannot be attacked now. Once it is open, a roll of {total} costs {enemy} {answer} HP."
    "": "{enemy} loses {answer} HP to a roll of {total}."
hp-left:
  args: {enemy: enemy, harm: "number|burning?", component: "component?"}
  help: The HP that it has left now, or after an attack's total, or after Fire resolves.
  example: hp-left deathbringer 7
  says:
    if as-it-stands: "{enemy} has {answer} HP left."
    "0": "{enemy} is killed."
    "": "{enemy} is left with {answer} HP."
core-open:
  args: {enemy: deathbringer}
  help: Whether its Heat Core can be attacked in this activation.
  example: core-open deathbringer
  says: {"true": The Heat Core is open in this activation., "false": The Heat Core is shut.}
tear:
  args: {enemy: enemy, component: component, total: number}
  help: The state of a component after an attack on it.
  example: tear deathbringer flamethrower 6
  says: "After a roll of {total}, {component} is {answer}."
tear-value:
  args: {enemy: enemy, component: component}
  help: The full tear value of a component.
  example: tear-value deathbringer stabiliser
  says: "{component} has a tear value of {answer}."
fire-damage:
  args: {enemy: enemy}
  help: The HP that it loses when Fire resolves.
  example: fire-damage deathbringer
  says: "Fire costs {enemy} {answer} HP."
disabled:
  args: {enemy: enemy}
  answer: set
  help: The attack letters that it has lost.
  example: disabled deathbringer
  says: {empty: "{enemy} still has all its attacks.", "": "{enemy} has lost its {answer:upper} attacks."}
stat:
  args: {enemy: enemy, statistic: statistic}
  help: A number on its data card.
  example: stat deathbringer hp
  says: {if one-point: "{enemy} is worth 1 encounter point.", "": "{enemy} has {answer} {statistic}."}
salvage:
  args: {enemy: enemy, component: "component?"}
  help: The salvage cards for killing an enemy with an attack, or for destroying a component.
  example: salvage deathbringer
  says: "That gives {answer:salvage card/salvage cards}."
whose-turn:
  answer: record
  help: The character whose turn it is, and the step that it has reached.
  example: whose-turn
  says:
    step=setup: The encounter has not begun.
    step=enemy: "It is the enemy step of {active}'s turn."
    "": "It is {active}'s turn."
cards:
  args: {character: character}
  answer: record
  help: The cards in her hand and in her deck.
  example: cards aloy
  says: "{character} has {hand:card/cards} in her hand and {deck} in her deck."
actions-left:
  help: How many of her two actions the character whose turn it is has left, free actions aside.
  example: actions-left
  says: "She has {answer:action/actions} left."
ammunition:
  args: {character: character}
  answer: set
  help: The ammunition cards that fit her ranged weapon, of those in her hand or else of all that are described.
  example: ammunition aloy
  says: {empty: "No card fits {character}'s weapon.", "": "{character} can shoot with {answer:or}."}
sees:
  args: {character: character, enemy: enemy}
  help: Whether there is line of sight between them.
  example: sees aloy thug
  says:
    {"true": "{character} and {enemy} have line of sight.", "false": "{character} and {enemy} have no line of sight."}
destinations:
  args: {character: character}
  answer: set
  help: Where a sneak or a sprint can take her now.
  example: destinations aloy
  says: {empty: "{character} cannot move now.", "": "{character} can move to {answer:or}."}
reaches:
  args: {character: character, square: square, by: "deed?"}
  help: Whether one sneak or sprint can take her to a square now.
  example: reaches aloy b4 sprint
  says:
    "true": "{character} can get to {square} with one such action."
    "false": "{character} cannot get to {square} with one such action."
within:
  args: {piece: piece, range: count}
  answer: set
  help: The squares within a range of a piece.
  example: within deathbringer 1
  says: "Within {range} of {piece} are {answer}."
alerted:
  answer: set
  help: The enemies that would become alert if the enemy step began now.
  example: alerted
  says: {empty: No enemy becomes alert., "": "The alarm reaches {answer}."}
next-enemy:
  answer: set
  help: Which enemy activates next.
  example: next-enemy
  says:
    empty: Every enemy has activated.
    several: "{answer:or} goes next; the player whose turn it is chooses."
    "": "{answer} activates next."
uses:
  args: {feature: feature}
  help: Whether a part of the base game is used in this mode.
  example: uses merchant
  says: {"true": "This mode uses {feature}.", "false": "Narrative Scenario mode does without {feature}."}
players:
  args: {count: party}
  help: Whether this many people can play.
  example: players 3
  says:
    {"true": "The quest can be played with {count:player/players}.",
     "false": "The quest cannot be played with {count} players."}
upgrades:
  args: {character: character}
  help: How many upgrade cards her deck gains.
  example: upgrades aloy
  says: "{character} shuffles {answer} upgrade cards into her deck."
component-glory:
  help: The glory for destroying a component.
  example: component-glory
  says: "Destroying a component earns {answer} glory."
outcome:
  help: Whether the encounter or the quest is over.
  example: outcome
  says:
    ongoing: The encounter goes on.
    ongoing if short: The encounter has failed, and is played again. The quest goes on.
    ongoing if uncounted: By the points in quest.points the encounter goes on, but a dead enemy is still on the board.
    encounter-won: The encounter is won, and the quest goes on to the next.
    quest-won: The quest is won.
    quest-lost: The quest is lost, and starts again from the first encounter.
