board.size: {type: size, help: "Columns by rows."}
board.water: {type: square, many: set, help: Squares of water.}
board.grass: {type: square, many: set, help: Squares of tall grass.}
board.ruins: {type: square, many: set, help: Squares with a ruin marker.}
board.outcrops: {type: square, many: set, help: Squares with a rocky outcrop.}
board.corpses: {type: square, many: set, help: Squares with a machine corpse.}
board.gaps: {type: square, many: set, help: "Squares with no tile, where the playing area is not a rectangle."}
board.quadrant: {type: square, many: set, help: "Where the characters deploy. Omitted, any square on the rim will do."}

pieces.*.kind: {type: kind, help: "What it is. Aloy, Sona and the Deathbringer need none."}
pieces.*.at: {type: square, help: "Its square; for the Deathbringer, the lowest of its four."}
pieces.*.hand: {type: count, for: character, unknown: [0, 12], help: Cards in her hand.}
pieces.*.deck: {type: count, for: character, unknown: [0, 40], help: Cards in her action deck.}
pieces.*.discard: {type: count, for: character, unknown: [0, 40], help: Cards in her discard pile.}
pieces.*.weapon_range: {type: count, for: character, unknown: [0, 40], help: The range on her ranged weapon's card.}
pieces.*.ammo: {type: flag, for: character, unknown: any, help: Whether she holds ammunition that fits her weapon.}
pieces.*.dice.*:
  {type: die, many: bag, fact: gear, names: use, for: character,
   help: "The dice that she rolls for ranged (weapon and ammunition together), melee or evade, by their names under
   dice."}
pieces.*.critical.*:
  {type: pips, names: use, for: character, help: "What a critical hit adds to a ranged, melee or evade roll."}
pieces.*.effects.*:
  {type: condition, many: set, names: use, for: character,
   help: Conditions that her ranged or melee attacks always carry.}
pieces.*.attacked: {type: count, for: character, help: Attacks made on her in the enemy's current activation.}
pieces.*.fainted: {type: flag, for: character, help: She has fainted.}
pieces.*.pending: {type: duty, many: set, for: character, help: What she has yet to do about an enemy's attack.}
pieces.*.owes: {type: count, for: character, help: Damage from Fire or an area effect that she has yet to pay.}
pieces.*.conditions: {type: condition, many: set, help: Its condition tokens.}
pieces.*.immune: {type: condition, many: set, help: Conditions that it cannot suffer.}
pieces.*.alert: {type: flag, for: enemy, help: It has an Alert token.}
pieces.*.wounds: {type: number, for: enemy, help: HP lost so far.}
pieces.*.hp: {type: positive, for: enemy, unknown: [1, 99], help: The HP on its data card.}
pieces.*.armour: {type: count, for: enemy, unknown: [0, 12], help: The armour value on its data card.}
pieces.*.points: {type: count, for: enemy, unknown: [0, 20], help: The encounter points on its data card.}
pieces.*.huge: {type: flag, for: enemy, help: Its card has the huge symbol.}
pieces.*.patrol:
  {type: square|route-end, many: list, for: enemy, help: "Its patrol route, square by square, ending in exit or loop."}
pieces.*.next_stop:
  {type: positive, for: enemy,
   help: "The entry of its patrol route that it is bound for, counted from 1. Needed only where the route crosses
   itself, or a way round water."}
pieces.*.behaviour_cards:
  {type: positive, for: enemy,
   help: "How many cards its behaviour deck has. Omitted, the printed number, or else as many as are entered."}
pieces.*.tear.*: {type: count, for: enemy, help: "The tear value of each component, by name."}
pieces.*.copies.*:
  {type: repeat, for: enemy, names: component, help: "How many it has of a component, if more than one."}
pieces.*.letter.*: {type: letter, for: enemy, names: component, help: The letter of a component.}
pieces.*.component_damage.*:
  {type: count, for: enemy, names: component, like: tear, unknown: [0, 45],
   help: "The HP lost when a component is destroyed, from its data card."}
pieces.*.destroyed.*: {type: count, for: enemy, names: component, help: How many of a component are destroyed.}
pieces.*.damaged: {type: component, many: set, for: enemy, help: Components with a Damaged token.}
pieces.*.overheated: {type: flag, for: deathbringer, help: The Heat Core is open in this activation.}
pieces.*.heating:
  {type: flag, for: deathbringer, help: "A Fire attack has hit it in this activation (overheat-trigger=fire-attack)."}
pieces.*.activated: {type: flag, for: enemy, help: It has had its go in this enemy step.}

dice.*:
  {type: pips|critical, many: bag, fact: faces, help: "The faces of one of your dice, each a number of pips or crit."}

cards.*.for: {type: name, many: set, fact: serves, help: The enemies or kinds whose deck holds this behaviour card.}
cards.*.if: {type: question, fact: question, help: The question at the top of the card.}
cards.*.do:
  {type: action, many: list, fact: does,
   help: "A behaviour card's actions, or its Yes column, such as: move 2, melee 0 3."}
cards.*.else: {type: action, many: list, fact: otherwise, help: The actions of its No column.}
cards.*.drawn: {type: flag, help: It lies in the behaviour deck's discard pile.}

turn.active:
  {type: character, unknown: any, help: "The character whose turn it is, and who was activated most recently."}
turn.step: {type: step, help: "hunter, enemy, setup (deploying) or story (before an encounter is laid out)."}
turn.done: {type: deed, many: set, help: The actions that she has taken in this activation.}
turn.drew: {type: count, help: Cards that she drew as this activation began.}
turn.discarded: {type: flag, help: She has traded in cards at the start of this activation.}
turn.opening: {type: flag, help: "The encounter has just begun, and neither character has acted."}
turn.step_begun: {type: flag, help: An enemy that has since left play has had its go in this enemy step.}
turn.enemy: {type: enemy, fact: acting, help: The enemy that is part-way through its card.}
turn.card: {type: card, fact: resolving, help: That card.}
turn.else: {type: flag, fact: else_column, help: It is following the No column.}
turn.line: {type: positive, help: "The action that it has reached, counted from 1."}
turn.repeats: {type: count, help: How often it has carried out that action.}
turn.conditional: {type: positive, fact: conditional_line, help: The conditional action that it has used.}

quest.encounter: {type: stage, unknown: any, help: "Which encounter this is, from 1 to 4."}
quest.points: {type: number, fact: earned, help: Encounter points earned so far.}
quest.required: {type: positive, unknown: [1, 99], help: The encounter points that the quest card requires.}
quest.encounters:
  {type: layout, many: list, help: "The quest's encounters in order, each with its board, enemies and quest.required."}
