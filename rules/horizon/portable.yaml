# What another program can be expected to know. docs/suites.md explains the keys.
core:
  keys:
    [board.water, board.grass, board.ruins, board.outcrops, board.corpses, pieces.*.at, pieces.*.hand, pieces.*.deck,
     pieces.*.discard, pieces.*.weapon_range, pieces.*.ammo, pieces.*.attacked, pieces.*.fainted, pieces.*.conditions,
     pieces.*.alert, pieces.*.wounds, pieces.*.hp, pieces.*.armour, pieces.*.points, pieces.*.patrol,
     pieces.*.component_damage.*, pieces.*.destroyed.*, pieces.*.damaged, pieces.*.overheated, turn.active, turn.step,
     turn.done, quest.encounter, quest.points, quest.required]
  moves: [sneak, sprint, craft, distract, shoot, melee]
  optional: [shoot.component, melee.component, melee.via, damage.component]
  questions: [range, occupies, route, advance, patrol, barrage-target, bludgeon, damage, tear, fire-damage, disabled, outcome]
  words:
    [aloy, sona, character, deathbringer, cultist, corruptor, machine, hunter, enemy, sneak, sprint, craft, distract,
     shoot, melee]
internal:
  [pieces.*.heating, pieces.*.next_stop, pieces.*.pending, pieces.*.owes, pieces.*.tripped, pieces.*.patrolled,
   pieces.*.herding, pieces.*.pursues, turn.drew, turn.discarded, turn.opening, turn.step_begun, turn.else, turn.line,
   turn.repeats, turn.conditional, turn.resuming, turn.reported, turn.attack.damage, turn.attack.symbols,
   turn.attack.area, turn.attack.splash, turn.attack.part]
internal-moves: [continue]
boards: [river, last-stand]
