# The bounds within which `generate` searches. docs/generating.md explains the keys.
walls:
  for: move.walls move.doors move.roll move.zombies move.corner-walls last-in-range
  position: {board: {size: 3x2, buildings: {bank: {at: c1-c2}}}, pieces: {jade: {}, z1: {at: b1}}}
  optional: [z1]
  vary: ["jade.at=a1|b1|b2", turn.roll=1..3, board.corner_walls=a1, board.buildings.bank.doors=b1/c1]
  check: ["jade move (b2|c1|c2)"]
doorstep:
  for: card.taken-over card.lights-out card.locked-door stacy.daring victor.lock-pick goddard.fire
  position: {board: {size: 3x1, buildings: {bank: {at: b1-c1, doors: a1/b1}}}, pieces: {pat: {kind: hero, at: a1}}}
  vary:
    [turn.roll=1..2, "pat.abilities=daring|lock-pick|fire", board.buildings.bank.locked=a1/b1,
     board.buildings.bank.taken_over, board.buildings.bank.lights_out]
  check: ["pat move (b1|c1)"]
centre:
  for: town.spaces
  position: {board: {size: 4x2, centre: b1-c2}, pieces: {jade: {}}}
  vary: [jade.at, turn.roll=1..2]
  query: [destinations jade]
stride:
  for: card.twisted-ankle hero.track-star zombie-hero.powers
  position: {board: {size: 2x1}, pieces: {billy: {at: a1}, z1: {kind: zombie-hero, at: b1}}}
  optional: [billy, z1]
  vary: [billy.twisted_ankle, ankle_penalty=1..3]
  query: ["movement (billy|z1) (1..6)"]
move-actions:
  for: >-
    token.reveal special.number-tokens hero.search jade.youth turn.steps turn.heroes turn.round reveal-taken-over
    token-taken-over
  position: {board: {size: 2x1, buildings: {bank: {at: a1}}}, pieces: {jade: {}}}
  vary:
    [jade.at, board.buildings.bank.token, board.buildings.bank.taken_over, turn.done=move, turn.acted=jade,
     turn.side=zombies, jade.wounds=1]
  check: ["jade (reveal|search|heal)", zombies play taken-over bank]
revealing:
  for: token.reveal special.number-tokens stacy.daring hero.search
  position: {board: {size: 3x1, buildings: {bank: {at: a1-b1}}}, pieces: {stacy: {}, z1: {}}}
  optional: [z1]
  vary:
    [stacy.at, z1.at, board.buildings.bank.token, board.buildings.bank.taken_over, turn.done=move, turn.roll=3,
     rules.number_tokens=false]
  check: ["stacy (reveal|search)"]
tokens:
  for: token.roll token.found-hero roll-equals-token
  position: {board: {size: 1x1}}
  query: [token (1..6) (1..6), token 4 4 (1..6)]
found:
  for: found-hero-acts found-zombie-hero
  position:
    {board: {size: 2x1}, pieces: {jade: {at: a1}, stacy: {at: b1}},
     turn: {side: heroes, active: jade, done: move, sun: 9}}
  vary: [turn.found]
  apply: [heroes recruit billy]
fights:
  for: >-
    fight.result fight.dice jade.rebellious jade.company victor.rage hunt.townsfolk-die item.hand-weapons hero.wins-ties
    jade-doubles jade-company tie
  position: {board: {size: 2x1}, pieces: {jade: {at: a1}, victor: {}, johnny: {}}}
  optional: [jade, victor, johnny]
  vary: [victor.at, johnny.at, "victor.items=crowbar|meat-cleaver|revolver", victor.townsfolk=1..2]
  query: ["fight-dice (jade|victor|johnny)", "fight (jade|victor|johnny) (2|4|6),(2|4) (3..5)"]
company:
  for: jade.company victor.rage hunt.townsfolk-die jade-company
  position: {board: {size: 2x1}, pieces: {jade: {at: a1}, victor: {}, jake: {}, pat: {kind: hero}}}
  optional: [jade, victor, jake, pat]
  vary:
    [victor.at, jake.at, pat.at, pat.keywords=strange, jade.townsfolk=1..3, pat.townsfolk=1..3,
     "victor.items=baseball-bat|chainsaw|pitchfork|fire-axe|welding-torch|pump-shotgun"]
  query: ["fight-dice (jade|victor|pat)"]
brawl:
  for: hero.wounds fight.hero-turn last-wound
  position: {board: {size: 2x1}, pieces: {stacy: {at: a1}, billy: {at: b1}, z1: {}}, turn: {sun: 9}}
  vary: [z1.at, stacy.wounds=1..2]
  check: [stacy end]
  apply: ["stacy fight z1 rolled 1,2 against (1..3)"]
mob:
  for: fight.pairing zombie.hunger zombie.move turn.zombies board-edge
  position: {board: {size: 4x1}, pieces: {jade: {}, billy: {}, z1: {}, z2: {}}}
  optional: [jade, billy, z2]
  vary: [jade.at, billy.at, z1.at, z2.at, turn.moved=z1, turn.step=fight]
  check: [z1 move SQUARE]
  query: [pairing jade, destinations z1]
deaths:
  for: death.black-zone death.last-hero special.replenish
  position: {board: {size: 2x1}, pieces: {jade: {at: a1}, billy: {at: b1}}}
  optional: [billy]
  vary: [turn.sun=12..15]
  query: [death jade]
exchange:
  for: >-
    item.exchange item.limits hunt.passing card.distrust victor.convict goddard.quick-thinking hunt.dropping
    victor-markers
    quick-thinking pick-up
  position: {board: {size: 2x1}, pieces: {goddard: {at: a1}, victor: {}}}
  optional: [victor]
  vary: [victor.at, victor.distrust=false, "goddard.items=revolver|crowbar|pitchfork", goddard.keys, dropped.keys]
  check:
    ["goddard give victor (revolver|keys)", "goddard think revolver crowbar (deck|event|play-immediately)",
     goddard pick-up]
  query: [can-carry goddard]
errands:
  for: hunt.dropping stacy.reckless reckless-timing
  position: {board: {size: 3x1}, pieces: {stacy: {at: a1}, z1: {}}, turn: {roll: 1}}
  optional: [z1]
  vary: [dropped.keys, board.pits, "z1.at=b1"]
  query: [reckless stacy]
  apply: [stacy move b1]
relocating:
  for: hunt.relocation free-space
  position: {board: {size: 3x2, buildings: {bank: {at: a1-a2, taken_over: true}}}, pieces: {z1: {}, z2: {}}}
  optional: [z1, z2]
  vary: [z1.at, z2.at]
  query: [relocate bank]
cornered:
  for: hunt.relocation free-space
  position:
    board: {size: 4x2, buildings: {bank: {at: a1, taken_over: true}, gym: {at: [a2-b2]}}}
    pieces: {z1: {}}
  optional: [z1]
  vary: [z1.at]
  query: [relocate bank]
shooting:
  for: ranged.attack ranged.sight ranged.one-user item.ranged-weapons gas.markers
  position: {board: {size: 5x1}, pieces: {jade: {at: a1}, z1: {}}}
  vary:
    [z1.at, "jade.items=revolver|pump-shotgun|lighter", jade.second_hand=revolver, "board.walls=a1/b1|b1/c1",
     "board.gas=c1|d1"]
  check: ["jade shoot z1 (revolver|pump-shotgun)", "jade ignite (c1|d1) lighter"]
  apply: [jade shoot z1 revolver rolled (3..4)]
pouring:
  for: item.gasoline
  position: {board: {size: 3x1}, pieces: {jade: {at: a1, items: gasoline}}}
  check: ["jade pour (a1|b1|c1)"]
getaway:
  for: hunt.victory hunt.keys hunt.all-tokens win.kills win.deck turn.sun win-timing last-turn
  position:
    board: {size: 3x1, truck: a1, buildings: {bank: {at: c1}}}
    pieces: {jade: {at: a1}, billy: {}, stacy: {}}
    turn: {acted: [jade, billy, stacy]}
  vary:
    ["billy.at=a1|b1", "stacy.at=a1|b1", jade.keys, stacy.keys, stacy.townsfolk=1, "dropped.keys=a1|b1",
     "dropped.townsfolk=a1|b1", board.buildings.bank.token, heroes_killed=3..4, turn.sun=0..2, last_card_discarded]
  query: [outcome]
escape:
  for: hunt.victory hunt.keys hunt.all-tokens win.kills turn.sun win-timing last-turn
  position: {board: {size: 3x1, truck: a1, buildings: {bank: {at: c1}}}, pieces: {jade: {}, billy: {}}}
  optional: [billy]
  vary:
    ["jade.at=a1|b1", "billy.at=a1|b1", jade.keys, board.buildings.bank.token=hidden, "dropped.townsfolk=a1|b1",
     heroes_killed=3..4,
     turn.sun=0..2, "turn.acted=jade|billy"]
  query: [outcome]
spawning:
  for: special.auto-spawn spawn.roll spawn.pool spawn.placing zombie-hero-cap
  position:
    {board: {size: 2x1, pits: a1-b1}, pieces: {z1: {at: a1}, z2: {kind: zombie-hero, at: a1}}, turn: {side: zombies}}
  optional: [z1, z2]
  vary: [rules.auto_spawn=false, rules.pool=2..3, turn.step=fight]
  check: ["zombies spawn rolled 2 at a1 (a1|b1)", zombies muster, zombies end]
  query: [spawn (1..3)]
sacrifice:
  for: sacrifice.timing sacrifice.cost sacrifice-zombie-hero
  position: {board: {size: 2x1}, pieces: {z1: {at: a1}, z2: {kind: zombie-hero, at: b1}}}
  optional: [z1, z2]
  vary: [sacrifice_cost=1..2, turn.side, turn.moved=z1]
  check: ["zombies sacrifice (z1|z2|z1 z2)", "zombies sacrifice (z1|z1 z2) cost (1..3)"]
opening:
  for: setup.heroes setup.zombies hero.new-hero
  position: {board: {size: 2x1, truck: a1, pits: b1}, pieces: {jade: {at: a1}}}
  vary: [turn.step=setup, turn.replacements=team]
  check: [heroes choose billy, "zombies spawn rolled 1,2 place (2..3)", "heroes replace billy at (a1|b1)"]
clarifications:
  for: >-
    sacrifice.not-killed special.starting-cards hunt.setup card.heroic-sacrifice card.wrench card.hunger-of-the-dead
    zombie.draw
    hero.resourceful town.random-building starting-cards
  position: {board: {size: 2x1, buildings: {bank: {at: a1}}}, pieces: {jake: {at: b1}}}
  optional: [jake]
  vary: [board.buildings.bank.outer_board=2..3, board.buildings.bank.numbers=1..2]
  query:
    - sacrifice-kills (1..2)
    - starting-cards
    - turns
    - heroic-sacrifice (dies|turns|survives)
    - wrench (used|unused)
    - zombie-hand (3..6)
    - cards-seen jake
    - random-building (1..3) (1..2)

# Scenarios. The tallies range widely, so that these scenes also serve a scenario with other numbers.
tally:
  for: scenario.die-zombies-die objective.kill win.objectives
  position: {scenario: die-zombies-die, board: {size: 1x1}, pieces: {jade: {at: a1}}, turn: {sun: 9}}
  vary: [zombies_killed=1..20, heroes_killed=1..4]
  query: [outcome, turns]
fuelling:
  for: scenario.escape-in-the-truck objective.spend objective.bring objective.gather
  position:
    scenario: escape-in-the-truck
    board: {size: 3x1, truck: a1}
    pieces: {jade: {}, billy: {}}
    turn: {sun: 9}
  vary: [jade.at, billy.at, "jade.items=gasoline|keys-card", items_spent=1, "turn.acted=jade|billy"]
  check: [jade spend]
  query: [outcome, turns]
burning:
  for: scenario.burn-em-out objective.destroy
  position: {scenario: burn-em-out, board: {size: 2x1}, pieces: {jade: {at: a1}}, turn: {sun: 9}}
  vary: [board.pits, "jade.items=dynamite|lighter", pits_destroyed=1..4]
  check: [jade destroy]
  query: [outcome, turns]
rescue:
  for: scenario.save-the-townsfolk objective.collect objective.survive
  position: {scenario: save-the-townsfolk, board: {size: 1x1}, pieces: {jade: {at: a1}}}
  vary: ["collected=mr-hyde|doc-brody|farmer-sty|jeb", turn.sun=0..1]
  query: [outcome, turns]
siege:
  for: scenario.defend-the-manor-house objective.occupy
  position:
    scenario: defend-the-manor-house
    board: {size: 2x1, truck: a1, buildings: {manor: {at: a1}}}
    pieces:
      {jade: {at: b1}, z1: {}, z2: &in {at: a1}, z3: *in, z4: *in, z5: *in, z6: *in, z7: *in, z8: *in, z9: *in}
  optional: [z1, z2, z3, z4, z5, z6, z7, z8, z9]
  vary: [z1.at, turn.sun=0..1]
  query: [outcome, turns]
manor:
  for: town.manor
  position: {board: {size: 1x1, buildings: {house: {at: a1}}}, pieces: {jade: {at: a1}}}
  vary: [board.buildings.house.manor]
  check: [jade search]
own-scenario:
  for: setup.scenario objective.reveal token.table special.dead-rise
  position:
    scenario: custom
    rules: {turns: 12}
    objectives: {heroes: {reveal: 1}}
    tokens: {1: keys, 2: zombie}
    board: {size: 2x1, buildings: {bank: {at: a1}}}
    pieces: {jade: {at: a1}, billy: {at: b1}}
    turn: {sun: 9}
  vary: [board.buildings.bank.token, rules.dead_rise]
  query: [outcome, turns, token (1..6), death jade]
several-objectives:
  for: objective.kill objective.gather objective.bring objective.destroy objective.reveal objective.survive
  position:
    scenario: custom
    objectives: {heroes: {kill: 2, gather: {at: bank, heroes: 2}}}
    board: {size: 3x1, truck: a1, buildings: {bank: {at: c1}}}
    pieces: {jade: {}, billy: {}}
  vary:
    [jade.at, billy.at, "turn.acted=jade|billy", turn.sun=0..1, zombies_killed=1..20, pits_destroyed=1..4,
     items_spent=1..3, jade.keys, jade.townsfolk=1..3, board.buildings.bank.token]
  query: [outcome]
