board.size: {type: size, help: "Columns by rows."}
board.water: {type: square, many: set, help: Squares of water.}
board.grass: {type: square, many: set, help: Squares of tall grass.}
board.ruins: {type: square, many: set, help: Squares with a ruin marker.}
board.outcrops: {type: square, many: set, help: Squares with a rocky outcrop.}
board.corpses: {type: square, many: set, help: Squares with a machine corpse.}
board.gaps: {type: square, many: set, help: "Squares with no tile, where the playing area is not a rectangle."}
board.quadrant: {type: square, many: set, help: "Where the characters deploy. Omitted, any square on the rim will do."}

pieces.*.kind: {type: kind, help: "What it is. Aloy, Sona, and an enemy named after its kind, need none."}
pieces.*.at: {type: square, help: "Its square; for the Deathbringer, the lowest of its four."}
pieces.*.hand: {type: count, for: character, unknown: [0, 12], help: Cards in her hand.}
pieces.*.deck: {type: count, for: character, unknown: [0, 40], help: Cards in her action deck.}
pieces.*.discard: {type: count, for: character, unknown: [0, 40], help: Cards in her discard pile.}
pieces.*.scrapped: {type: count, for: character, help: Cards that she has scrapped in this encounter.}
pieces.*.holds:
  {type: action-card, many: bag, for: character,
   help: "Her whole hand, by the names under action_cards. Omitted, she is taken to hold any card that she plays."}
pieces.*.salvage_drawn: {type: number, for: character, help: The salvage cards that she has drawn.}
pieces.*.weapon_range: {type: count, for: character, unknown: [0, 40], help: The range on her ranged weapon's card.}
pieces.*.ammo: {type: flag, for: character, unknown: any, help: Whether she holds ammunition that fits her weapon.}
pieces.*.symbols.*:
  {type: name, many: set, fact: weapon_symbols, names: use, for: character,
   help: "The weapon symbols on her ranged weapon or her trap weapon, under any names that you like."}
pieces.*.trap_range: {type: count, for: character, help: "The range of her trap weapon. Omitted, she has none."}
pieces.*.trap_weapon:
  {type: weapon, for: character, help: "Whether her trap weapon is a ranged or a melee weapon. Omitted, it is ranged."}
pieces.*.traps: {type: square, many: set, for: character, help: The squares that hold her trap tokens.}
pieces.*.dice.*:
  {type: die, many: bag, fact: gear, names: use, for: character,
   help: "The dice that she rolls for ranged or trap (weapon and card together), melee or evade, by their names under
   dice."}
pieces.*.critical.*:
  {type: pips, names: use, for: character, help: "What a critical hit adds to a ranged, melee, trap or evade roll."}
pieces.*.effects.*:
  {type: condition, many: set, names: use, for: character,
   help: "Conditions that her ranged, melee or trap attacks always carry."}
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
pieces.*.salvage: {type: count, for: enemy, help: The salvage value on its data card.}
pieces.*.glory: {type: count, for: enemy, help: The glory point value on its data card.}
pieces.*.special: {type: special-rule, many: set, for: enemy, help: The special rules on its data card.}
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
pieces.*.component_salvage.*:
  {type: count, for: enemy, names: component, help: The salvage cards drawn for destroying a component.}
pieces.*.releases.*:
  {type: condition, for: enemy, names: component, help: The condition that it suffers when a component is destroyed.}
pieces.*.armour_without.*:
  {type: count, for: enemy, names: component, help: Its armour value once a component is destroyed.}
pieces.*.salvage_without.*:
  {type: count, for: enemy, names: component, help: Its salvage value once a component is destroyed.}
pieces.*.weakens.*:
  {type: count, for: enemy, names: component,
   help: "The damage that attacks with a destroyed component's letter lose. They are then not skipped."}
pieces.*.defends.*:
  {type: count, for: enemy, names: component,
   help: "For Cargo Defender: the damage that its attacks gain once a component is destroyed."}
pieces.*.powers.*:
  {type: special-rule, for: enemy, names: component, help: The special rule that is lost with a component.}
pieces.*.destroyed.*: {type: count, for: enemy, names: component, help: How many of a component are destroyed.}
pieces.*.damaged: {type: component, many: set, for: enemy, help: Components with a Damaged token.}
pieces.*.overheated: {type: flag, for: deathbringer, help: The Heat Core is open in this activation.}
pieces.*.heating:
  {type: flag, for: deathbringer, help: "A Fire attack has hit it in this activation (overheat-trigger=fire-attack)."}
pieces.*.activated: {type: flag, for: enemy, help: It has had its go in this enemy step.}
pieces.*.tripped: {type: square, many: set, for: enemy, help: The traps that it has entered and that are yet to spring.}
pieces.*.patrolled:
  {type: flag, for: enemy, help: "It has patrolled onto a trap, and its activation ends once that has sprung."}
pieces.*.herding: {type: flag, for: enemy, help: It has yet to take the step that Herd Instincts gives it.}
pieces.*.pursues: {type: character, for: enemy, help: Whom it is to follow by Pursuit once she has dodged.}

dice.*:
  {type: pips|critical, many: bag, fact: faces, help: "The faces of one of your dice, each a number of pips or crit."}

cards.*.for: {type: name, many: set, fact: serves, help: The enemies or kinds whose deck holds this behaviour card.}
cards.*.if: {type: question, fact: question, help: The question at the top of the card.}
cards.*.do:
  {type: action, many: list, fact: does,
   help: "A behaviour card's actions, or its Yes column, such as: move 2, melee 0 3."}
cards.*.else: {type: action, many: list, fact: otherwise, help: The actions of its No column.}
cards.*.drawn: {type: flag, help: It lies in the behaviour deck's discard pile.}

action_cards.*.type:
  {type: card-type, fact: card_type, required: true,
   help: "What a card of a character's action deck is: ammunition, trap, ability, interrupt or other."}
action_cards.*.symbols:
  {type: name, many: set, fact: card_symbols, help: The weapon symbols on an ammunition or trap card.}
action_cards.*.only:
  {type: use, many: set, fact: only_with, help: "The rolls that an ability card is for. Omitted, ranged and melee."}
action_cards.*.when:
  {type: event, fact: card_event,
   help: "The event that an interrupt card waits for, or other if the board does not show it. Omitted, any time."}
action_cards.*.effects:
  {type: condition, many: set, fact: card_effects, help: Conditions that it always adds to its attack.}
action_cards.*.grants: {type: deed, many: set, help: The free actions that it gives her in this activation.}
action_cards.*.scrap: {type: flag, fact: scraps_itself, help: "Once used it is scrapped, not discarded."}
action_cards.*.laid: {type: square, many: set, help: The squares on which this trap card's tokens lie.}

turn.active:
  {type: character, unknown: any, help: "The character whose turn it is, and who was activated most recently."}
turn.step: {type: step, help: "hunter, enemy, setup (deploying) or story (before an encounter is laid out)."}
turn.done: {type: deed, many: set, help: The actions that she has taken in this activation.}
turn.free: {type: deed, many: set, help: "The actions that are free for her in this activation, taken or not."}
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
turn.resuming: {type: square, help: Where the enemy's move goes on to once the trap on its way has sprung.}
turn.reported: {type: flag, help: "The players are saying what that enemy does, in place of a card."}
turn.attack.damage: {type: damage, fact: reported_damage, help: The damage of the attack that was reported.}
turn.attack.symbols: {type: attack-symbol, many: set, fact: reported_symbols, help: Its symbols.}
turn.attack.area: {type: count, fact: reported_area, help: The damage of its area effect.}
turn.attack.splash: {type: condition, fact: reported_splash, help: The condition of its area effect.}
turn.attack.part: {type: letter, fact: reported_part, help: Its component letter.}

quest.encounter: {type: stage, unknown: any, help: "Which encounter this is, from 1 to 4."}
quest.points: {type: number, fact: earned, help: Encounter points earned so far.}
quest.required: {type: positive, unknown: [1, 99], help: The encounter points that the quest card requires.}
quest.encounters:
  {type: layout, many: list, help: "The quest's encounters in order, each with its board, enemies and quest.required."}
