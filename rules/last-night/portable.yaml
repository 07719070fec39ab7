# What another program can be expected to know. docs/suites.md explains the keys.
core:
  keys:
    [board.centre, board.truck, board.pits, board.walls, board.buildings.*.at, board.buildings.*.doors,
     board.buildings.*.locked, board.buildings.*.token, board.buildings.*.taken_over, board.buildings.*.lights_out,
     pieces.*.at, pieces.*.health, pieces.*.wounds, pieces.*.keywords, pieces.*.items, pieces.*.townsfolk,
     pieces.*.keys, dropped.townsfolk, dropped.keys, tokens_left, heroes_killed, spare_heroes, turn.sun, turn.side,
     turn.active, turn.roll, turn.acted]
  moves: [move, search, reveal, heal]
  optional: [token.number, token.roll, token.second]
  questions: [destinations, fight-dice, fight, token, relocate, outcome]
  odds: [token, fight]
  words:
    [jade, goddard, stacy, victor, billy, hero, zombie, zombie-hero, strange, student, baseball-bat, crowbar,
     meat-cleaver, fire-axe, welding-torch, revolver, torch]
internal:
  [rules.loose_cards, pieces.*.fight_card, pieces.*.bonuses, pieces.*.draws, pieces.*.bouts, pieces.*.second_hand,
   turn.found, turn.replacements, turn.fallen.*.at, turn.fallen.*.bouts, turn.dealt, turn.spawned, turn.moves_left,
   turn.skipping, turn.new_zombies, turn.betsy_placed, turn.declared, turn.drawn_by, turn.drawn, turn.discarded,
   turn.to_draw.*, turn.to_strip, turn.to_remove, turn.to_advance, turn.advanced, turn.to_push, turn.last.card,
   turn.last.rolled, turn.last.undo, turn.last.wounded, turn.last.by_zombie, turn.last.hero, turn.last.killed_with,
   turn.last.lost, turn.last.unbroken, turn.last.zombie_turn]
internal-moves: [continue, rewind]
boards: [practice-town]
