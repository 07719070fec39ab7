commands:
  ? ''
  : [--help, --install-completion, --show-completion, --version, -h]
  ask: [--all-readings, --edition, --help, --json, --pack, --position, --reading, --set, --unset, -h]
  check: [--all-readings, --edition, --help, --json, --pack, --reading, --set, --unset, -h]
  moves: [--all-readings, --edition, --help, --json, --pack, --reading, --set, --unset, -h]
  query: [--all-readings, --edition, --help, --json, --pack, --reading, --set, --unset, -h]
  odds: [--all-readings, --edition, --help, --json, --pack, --reading, --set, --unset, -h]
  show: [--all-readings, --edition, --force, --help, --json, --mark, --pack, --reading, --set, --svg, --unset, -h]
  apply: [--all-readings, --edition, --force, --help, --in-place, --json, --out, --pack, --reading, --set, --unset, -h,
    -i, -o]
  replay: [--all-readings, --edition, --events, --help, --json, --pack, --reading, --set, --unset, -h]
  new: [--force, --help, --json, --out, --pack, -h, -o]
  setup: [--all-readings, --edition, --force, --help, --json, --out, --pack, --reading, --seed, --set, --unset, -h, -o]
  solve: [--all-readings, --attack-roll, --draw, --draws, --edition, --evade-roll, --force, --guaranteed, --help, --json,
    --log, --move-roll, --nodes, --pack, --reading, --rounds, --sample, --seed, --set, --setups, --simulate, --time-limit,
    --token-roll, --unset, --vary, -h]
  rules: [--help, --json, --pack, -h]
  disputes: [--help, --json, --pack, -h]
  examples: [--help, --json, --pack, -h]
  verbs: [--help, --json, --pack, -h]
  schema: [--help, --json, --pack, -h]
  generate: [--answer, --boundary, --check, --count, --dispute, --draw, --edition, --force, --from, --help, --json, --move-lists,
    --out, --pack, --query, --reading, --rule, --seed, --set, -h]
  audit: [--help, --json, --pack, -h]
  verify: [--help, --json, --pack, -h]
  batch: [--help, --json, --pack, -h]
python:
  Alternative:
    parameters: [readings positional_or_keyword, answer positional_or_keyword, summary positional_or_keyword optional, meaning
        positional_or_keyword optional]
    attributes: [answer, meaning, readings, summary]
  BadInput:
    parameters: [faults var_positional optional]
    attributes: [at, moved, to_json]
  Dispute:
    parameters: [id positional_or_keyword, live positional_or_keyword, why positional_or_keyword, readings positional_or_keyword,
      rules positional_or_keyword]
    attributes: [default, id, live, readings, rules, to_json, why]
  Fault:
    parameters: [message positional_or_keyword, file positional_or_keyword optional, line positional_or_keyword optional,
      key positional_or_keyword optional, suggestion positional_or_keyword optional]
    attributes: [file, key, line, message, suggestion]
  Hint:
    parameters: [key positional_or_keyword, help positional_or_keyword, supply positional_or_keyword, answers positional_or_keyword
        optional]
    attributes: [answers, help, key, supply]
  Position:
    parameters: [pack positional_or_keyword, values positional_or_keyword, readings positional_or_keyword optional, note
        positional_or_keyword optional, places positional_or_keyword optional]
    attributes: [changed, facts, game, identity, kinds, note, omitted, pack, paths, places, possible, readings, scope, settled,
      values]
  Reason:
    parameters: [rule positional_or_keyword, says positional_or_keyword, source positional_or_keyword, basis positional_or_keyword]
    attributes: [basis, rule, says, source]
  Rule:
    parameters: [id positional_or_keyword, statement positional_or_keyword, source positional_or_keyword, basis positional_or_keyword,
      says positional_or_keyword, order positional_or_keyword, disputes positional_or_keyword optional]
    attributes: [basis, disputes, id, order, says, source, statement, to_json]
  Ruling:
    parameters: [answer positional_or_keyword, summary positional_or_keyword, because positional_or_keyword optional, alternatives
        positional_or_keyword optional, missing positional_or_keyword optional, hints positional_or_keyword optional, exit_code
        positional_or_keyword optional, suggestion positional_or_keyword optional, notes positional_or_keyword optional,
      more positional_or_keyword optional, position positional_or_keyword optional]
    attributes: [alternatives, answer, because, exit_code, hints, missing, more, notes, position, suggestion, summary, to_json]
  apply:
    parameters: [position positional_or_keyword, played var_positional optional, given var_keyword optional]
  ask:
    parameters: [words positional_or_keyword, position positional_or_keyword optional, packs keyword_only optional, given
        var_keyword optional]
  check:
    parameters: [position positional_or_keyword, move positional_or_keyword, given var_keyword optional]
  disputes:
    parameters: [game positional_or_keyword, packs keyword_only optional]
  dumps:
    parameters: [position positional_or_keyword]
  load:
    parameters: [source positional_or_keyword, changes keyword_only optional, removals keyword_only optional, packs keyword_only
        optional]
  moves:
    parameters: [position positional_or_keyword, piece positional_or_keyword optional, given var_keyword optional]
  odds:
    parameters: [position positional_or_keyword, question positional_or_keyword, given var_keyword optional]
  query:
    parameters: [position positional_or_keyword, question positional_or_keyword, given var_keyword optional]
  replay:
    parameters: [record positional_or_keyword, packs keyword_only optional, given var_keyword optional]
  rules:
    parameters: [game positional_or_keyword, packs keyword_only optional]
  show:
    parameters: [position positional_or_keyword, svg keyword_only optional, marked keyword_only optional]
  solve:
    parameters: [position positional_or_keyword, options positional_or_keyword optional, given var_keyword optional]
  verify:
    parameters: [case_files var_positional optional, packs keyword_only optional]
games:
  horizon:
    names: [heart-of-the-nora, nora, hzd, horizon-zero-dawn]
    rules: [narrative.faint, narrative.encounter-ends, narrative.players, narrative.no-glory, narrative.no-quest-salvage,
      narrative.no-events, narrative.no-campfire, quest.characters, quest.aloy-deck, quest.four-encounters, quest.reshuffle,
      quest.deployment, water.sneak-only, water.ends-sprint, water.melee-entry, water.dodge, water.bars-cultists, water.forced,
      water.machines, bludgeon.hand-first, barrage.least-attacked, barrage.closest, deathbringer.card, deathbringer.overheat,
      deathbringer.heat-core, deathbringer.exposed, deathbringer.vulnerable, deathbringer.tear-values, deathbringer.disabled-attacks,
      components.multiple, immense.four-squares, immense.range, immense.stops, immense.patrol, turn.order, turn.draw, turn.two-actions,
      turn.once, action.sprint, action.sneak, action.craft, action.distract, attack.ranged, attack.ammunition, attack.melee,
      attack.sight, attack.armour, attack.kill, attack.component, attack.area, attack.push, board.range, setup.edge, terrain.grass,
      terrain.ruins, terrain.outcrop, terrain.corpse, alert.attack, alert.sprint, alert.nearby, alert.spreads, enemy.order,
      enemy.card, enemy.deck, enemy.conditional, enemy.repeats, enemy.movement, enemy.huge, enemy.attack, enemy.tie-break,
      enemy.evade, enemy.dodge, enemy.effects, enemy.push, enemy.area, patrol.follow, patrol.return, damage.discard, damage.faint,
      condition.fire, condition.freeze, condition.shock, enemy.conditions, enemy.fire, enemy.freeze, enemy.shock, quest.out-of-reach]
    disputes:
      cultists-in-water: [barred, unaffected]
      cultist-closest: [range, walking]
      cultist-no-route: [approaches, stays]
      cultist-forced: [barred, allowed]
      overheat-trigger: [condition, fire-attack]
      immense-and-enemies: [shares, blocked]
      points-out-of-reach: [quest-lost, replay]
      hand-between-encounters: [reshuffled, kept]
      water-extent: [square, tile]
      barrage-tie: [equal-counts, both-in-range]
      component-glory: [none, awarded]
      stabilisers-disable: [nothing, d-attacks]
      unalerted-armour: [ignored, applies]
      distract-reach: [enemy, both]
      full-hand-faint: [stands, faints]
    editions: []
    keys: [board.size, board.water, board.grass, board.ruins, board.outcrops, board.corpses, board.gaps, board.quadrant,
      pieces.*.kind, pieces.*.at, pieces.*.hand, pieces.*.deck, pieces.*.discard, pieces.*.weapon_range, pieces.*.ammo,
      pieces.*.dice.*, pieces.*.critical.*, pieces.*.effects.*, pieces.*.attacked, pieces.*.fainted, pieces.*.pending, pieces.*.owes,
      pieces.*.conditions, pieces.*.immune, pieces.*.alert, pieces.*.wounds, pieces.*.hp, pieces.*.armour, pieces.*.points,
      pieces.*.huge, pieces.*.patrol, pieces.*.tear.*, pieces.*.copies.*, pieces.*.letter.*, pieces.*.component_damage.*,
      pieces.*.destroyed.*, pieces.*.damaged, pieces.*.overheated, pieces.*.heating, pieces.*.activated, dice.*, cards.*.for,
      cards.*.if, cards.*.do, cards.*.else, cards.*.drawn, turn.active, turn.step, turn.done, turn.drew, turn.discarded,
      turn.enemy, turn.card, turn.else, turn.line, turn.repeats, turn.conditional, quest.encounter, quest.points, quest.required,
      quest.encounters]
    moves: [sneak, sprint, shoot, melee, craft, distract, scavenge, end, discard, activate, advance, attack, patrol, rest,
      evade, pushed, dodge, pay, deploy, next, retry, continue]
    questions: [range, occupies, route, advance, patrol, barrage-target, target, bludgeon, evade, dodges, damage, hp-left,
      tear, tear-value, fire-damage, disabled, stat, sees, destinations, reaches, within, alerted, next-enemy, uses, players,
      upgrades, component-glory, outcome]
    odds: [shoot, melee, evade]
    boundaries: [tie, last-in-range, board-edge, last-card, exact-tear, exact-points]
    examples: [booklet-range, last-stand, practice-quest, river]
    parts: [practice-quest-game]
  last-night:
    names: [lnoe, last-night-on-earth, hero-pack-one, hero-pack]
    rules: [sacrifice.timing, sacrifice.cost, sacrifice.not-killed, special.number-tokens, token.reveal, special.starting-cards,
      special.replenish, special.auto-spawn, jade.rebellious, jade.company, jade.youth, goddard.fire, goddard.quick-thinking,
      stacy.daring, stacy.reckless, victor.convict, victor.lock-pick, victor.rage, hunt.setup, token.roll, token.found-hero,
      hunt.townsfolk-die, hunt.passing, hunt.dropping, hunt.relocation, hunt.all-tokens, hunt.victory, hunt.keys, card.heroic-sacrifice,
      card.wrench, card.twisted-ankle, card.hunger-of-the-dead, win.kills, win.deck, turn.sun, turn.round, turn.heroes,
      turn.steps, turn.zombies, card.taken-over, card.lights-out, card.locked-door, card.distrust, move.zombies, move.doors,
      move.walls, move.corner-walls, move.roll, town.spaces, town.random-building, hero.search, hero.track-star, hero.resourceful,
      hero.wins-ties, item.exchange, item.limits, item.hand-weapons, item.ranged-weapons, ranged.attack, ranged.sight, ranged.one-user,
      gas.markers, fight.hero-turn, fight.pairing, fight.dice, fight.result, hero.wounds, zombie.hunger, zombie.move, zombie.draw,
      zombie-hero.powers, spawn.roll, spawn.pool, spawn.placing, death.black-zone, death.last-hero, hero.new-hero, setup.heroes,
      setup.zombies]
    disputes:
      jade-doubles: [wound, protect]
      quick-thinking: [includes, excludes]
      jade-company: [strange, any-hero]
      token-taken-over: [allowed, barred]
      reveal-taken-over: [allowed, barred]
      win-timing: [team-turn, each-hero]
      victor-markers: [passes, cannot]
      reckless-timing: [after-move, end-of-turn]
      starting-cards: [one, two]
      free-space: [no-zombies, any]
      pick-up: [entering, present]
      sacrifice-zombie-hero: [barred, allowed]
      zombie-hero-cap: [counts, outside]
      found-hero-acts: [at-once, next-turn]
      found-zombie-hero: [no-kill, kill]
    editions: [booklet, english]
    keys: [scenario, rules.turns, rules.auto_spawn, rules.replenish, rules.number_tokens, rules.starting_cards, rules.kills_to_win,
      rules.pool, board.size, board.centre, board.truck, board.pits, board.buildings.*.at, board.buildings.*.doors, board.buildings.*.locked,
      board.buildings.*.token, board.buildings.*.taken_over, board.buildings.*.lights_out, board.buildings.*.outer_board,
      board.buildings.*.numbers, board.areas.*.at, board.walls, board.corner_walls, board.gas, pieces.*.kind, pieces.*.at,
      pieces.*.health, pieces.*.wounds, pieces.*.keywords, pieces.*.abilities, pieces.*.items, pieces.*.townsfolk, pieces.*.keys,
      pieces.*.distrust, pieces.*.twisted_ankle, pieces.*.player, pieces.*.draws, pieces.*.bouts, pieces.*.fired, pieces.*.second_hand,
      zombies, dropped.townsfolk, dropped.keys, tokens_left, heroes_killed, last_card_discarded, spare_heroes, sacrifice_cost,
      ankle_penalty, cards.*.traits, cards.*.range, cards.*.hits_on, cards.*.breaks_on, turn.sun, turn.side, turn.step,
      turn.active, turn.roll, turn.done, turn.acted, turn.moved, turn.fought, turn.spawn_roll, turn.found, turn.replacements]
    moves: [move, roll, search, reveal, heal, give, take, pick-up, shoot, pour, ignite, fight, end, draw, discard, think,
      muster, spawn, sacrifice, play, cancel, relocate, recruit, replace, decline, choose, entrust, hide, continue]
    questions: [destinations, enters, route, range, sees, movement, fight-dice, fight, pairing, token, relocate, death,
      spawn, zombie-hand, sacrifice-kills, starting-cards, cards-seen, reckless, can-carry, has-fire, wrench, heroic-sacrifice,
      random-building, turns, outcome]
    odds: [token, tokens, fight, shoot, reach]
    boundaries: [tie, last-in-range, board-edge, last-turn, roll-equals-token, last-wound]
    examples: [brawl, last-dash, practice-town]
    parts: [practice-hunt-game]
predicates: [answer/1, answer/2, asked/1, assumes/1, bars/4, boundary/1, candidate/2, decides/3, detour/5, die/3, draw_table/1,
  drops/1, edge/3, empties/1, exhaustive/0, face/3, fault/3, favours/2, figure/2, fixed/2, forbids/3, forced/1, forgets/1,
  fresh/2, graph/1, halts/3, happens/3, hinges/1, horizon/1, hostile/0, implies/1, in_force/1, inexact/0, label/2, lays_out/2,
  leaves/1, legal/1, listing/1, listing_for/1, luck/2, lucky/0, measure/2, misfit/2, needs/1, obstacle/5, offers/2, open/1,
  opposed/1, pass/1, permits/3, phrase/3, plan/1, planned/1, playing/0, plays/2, pooled/1, prefers/2, printed/1, probe/2,
  reading/2, recorded/1, region/2, relaxes/1, rolls/3, round/1, rounds_left/1, searching/0, sets/1, skips/1, steps/4, sways/1,
  tells/4, ticks/0, tint/2, told/3, travels/3, tries/3, unknown/1, verb/3, verdict/2, wall/3, weighed/1, writes/3]
