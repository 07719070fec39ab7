# The bounds within which `generate` searches. docs/generating.md explains the keys.
walking:
  for: >-
    water.sneak-only water.ends-sprint action.sneak action.sprint turn.once turn.two-actions turn.order terrain.corpse
    water-extent
  position: {board: {size: 4x2}, pieces: {aloy: {}, sona: {at: d2}}}
  optional: [sona]
  vary: [aloy.at, board.water, board.corpses, "turn.done=sprint|sneak|shoot", turn.active, "turn.step=enemy"]
  check: ["aloy sprint (b1|b1 c1|b2 c1|b1 c1 d1)", "aloy sneak SQUARE", "aloy craft (|twice)", aloy scavenge]
attacking:
  for: attack.ranged attack.ammunition attack.melee attack.sight water.melee-entry last-in-range
  position: {board: {size: 4x2}, pieces: {aloy: {}, thug: {kind: cultist}}}
  vary: [aloy.at, thug.at, aloy.weapon_range=1..3, aloy.ammo, board.water, board.gaps=b1|c1|b2]
  check: [aloy shoot thug, aloy melee thug]
shore:
  for: water.melee-entry water.sneak-only immense.range immense.four-squares
  position: {board: {size: 4x2}, pieces: {aloy: {ammo: true}, deathbringer: {}}}
  vary: [aloy.at, "deathbringer.at=a1|c1", aloy.weapon_range=1..2, board.water]
  check: [aloy (shoot|melee) deathbringer]
luring:
  for: action.distract water.forced cultist-forced distract-reach attack.push
  position: {board: {size: 4x1}, pieces: {aloy: {ammo: true, weapon_range: 3}, thug: {kind: cultist}}}
  vary: [aloy.at, thug.at, thug.alert, board.water]
  check: [aloy distract thug SQUARE, aloy shoot thug push SQUARE]
components:
  for: >-
    deathbringer.overheat deathbringer.heat-core deathbringer.exposed deathbringer.vulnerable deathbringer.tear-values
    deathbringer.disabled-attacks deathbringer.card components.multiple attack.component attack.armour enemy.freeze
    enemy.fire
    stabilisers-disable unalerted-armour exact-tear
  position: {board: {size: 3x2}, pieces: {aloy: {at: a1}, deathbringer: {at: b1}}}
  optional: [aloy]
  vary:
    [deathbringer.alert, deathbringer.overheated, deathbringer.conditions=freeze,
     deathbringer.damaged=flamethrower|stabiliser,
     deathbringer.destroyed.flamethrower=1..2, deathbringer.destroyed.repeater-cannon=1,
     deathbringer.destroyed.stabiliser=5..6]
  check: ["aloy melee deathbringer (heat-core|flamethrower|repeater-cannon|stabiliser)"]
  query:
    - damage deathbringer (3..9) (|heat-core)
    - tear deathbringer (flamethrower|repeater-cannon|stabiliser) (1..8)
    - disabled deathbringer
    - fire-damage deathbringer
    - stat deathbringer (hp|armour|points)
    - tear-value deathbringer (flamethrower|repeater-cannon|stabiliser)
barrage:
  for: barrage.least-attacked barrage.closest enemy.tie-break terrain.outcrop enemy.attack barrage-tie tie
  position: {board: {size: 5x2}, pieces: {aloy: {}, sona: {}, deathbringer: {at: a1}}}
  optional: [sona]
  vary: [aloy.at, sona.at, aloy.attacked=1..2, sona.attacked=1..2, turn.active, board.outcrops]
  query: [barrage-target (1..3)]
base:
  for: immense.four-squares immense.range immense.stops board.range water.machines
  position: {board: {size: 5x3}, pieces: {aloy: {}, deathbringer: {alert: true}}}
  vary: [aloy.at, "deathbringer.at=a1|a2|b1|d1|d2", "board.water=b1|b2|b3|c1|c2|c3"]
  query: [range aloy deathbringer, occupies deathbringer, advance deathbringer (1..3)]
river:
  for: water.bars-cultists enemy.movement cultists-in-water cultist-closest cultist-no-route
  position: {board: {size: 4x3}, pieces: {aloy: {}, sona: {}, thug: {kind: cultist, alert: true}}}
  optional: [sona]
  vary: ["aloy.at=a1|a2|c1|d1|d3", "sona.at=a3|d2|d3|b3", "thug.at=a1|b1", "board.water=b1|b2|b3|c1|c2|a2", turn.active]
  query: [route thug (c1|d1), advance thug (1..2)]
giants:
  for: enemy.huge immense-and-enemies
  position:
    {board: {size: 5x2},
     pieces:
       {aloy: {at: e1}, deathbringer: {at: a1}, hulk: {kind: machine, huge: true}, ox: {kind: machine, huge: true}}}
  optional: [deathbringer, ox]
  vary: ["hulk.at=c1|d1|e1", "ox.at=a1|b1|d1"]
  query: ["advance (deathbringer|ox) (1..3)"]
patrols:
  for: patrol.follow patrol.return immense.patrol board-edge
  position: {board: {size: 4x2}, pieces: {deathbringer: {}, thug: {kind: cultist}}}
  optional: [deathbringer, thug]
  vary: ["deathbringer.at=a1|b1|c1", "deathbringer.patrol=a1,b1,c1,d1", thug.at, "thug.patrol=a1,b1,exit|a1,b1,b2,loop"]
  query: [patrol (deathbringer|thug)]
rounds:
  for: immense.patrol patrol.follow
  position: {board: {size: 4x4}, pieces: {deathbringer: {}}}
  vary:
    - deathbringer.at=a1|b1|c1|b2|b3|c2|c3
    - deathbringer.patrol=b1,b2,b3,b4|a1,b2,c3,d4|b1,c1,d2|b1,c1,c2,d2|b2,b3,c3,c4|b2,c2,c3,b3,loop
  query: [patrol deathbringer]
alarm:
  for: terrain.grass alert.nearby alert.spreads enemy.order
  position:
    {board: {size: 4x1}, pieces: {aloy: {}, thug: {kind: cultist}, scout: {kind: cultist}}, turn: {active: aloy}}
  optional: [scout]
  vary: [aloy.at, thug.at, scout.at, scout.alert, board.grass]
  query: [alerted, next-enemy]
noise:
  for: alert.attack alert.sprint attack.kill attack.area enemy.conditions narrative.encounter-ends
  position:
    board: {size: 5x1}
    pieces:
      aloy: {at: a1, ammo: true, weapon_range: 4}
      thug: {kind: cultist, hp: 3, armour: 0, points: 1}
      scout: {kind: cultist, hp: 3, armour: 0, points: 1}
  optional: [scout]
  vary: ["thug.at=c1|d1", "scout.at=d1|e1", thug.wounds=1..2]
  apply: ["aloy shoot thug rolled (0..3)", "aloy shoot thug rolled (0..1) (with fire|area 1)", "aloy sprint (b1|b1 c1)"]
core:
  for: deathbringer.overheat deathbringer.heat-core deathbringer.exposed components.multiple
  position:
    {board: {size: 4x2}, pieces: {aloy: {ammo: true, weapon_range: 2}, deathbringer: {at: c1, alert: true}}}
  vary:
    ["aloy.at=a1|b1|c1", deathbringer.overheated, deathbringer.destroyed.flamethrower=1..2,
     deathbringer.destroyed.repeater-cannon=1, deathbringer.destroyed.stabiliser=5..6]
  check: ["aloy shoot deathbringer (heat-core|flamethrower|repeater-cannon|stabiliser)"]
  apply: ["aloy (shoot|melee) deathbringer heat-core rolled (1|4|5)"]
burning:
  for: deathbringer.vulnerable deathbringer.overheat enemy.fire
  position:
    board: {size: 3x2}
    pieces:
      {aloy: {at: a1}, deathbringer: {at: b1, alert: true},
       thug: {kind: cultist, at: a2, hp: 2, points: 1, alert: true}}
    turn: {active: aloy, step: enemy}
    cards: {halt: {do: move 1}}
  optional: [deathbringer, thug]
  vary: [deathbringer.conditions=fire, deathbringer.wounds=42..43, thug.conditions=fire, thug.wounds=1]
  query: [fire-damage (deathbringer|thug)]
  apply: [(deathbringer|thug) activate halt]
overheating:
  for: overheat-trigger
  position: {board: {size: 3x2}, pieces: {aloy: {at: b1}, deathbringer: {at: b1, alert: true}}}
  apply: [aloy melee deathbringer rolled (4..5) with fire]
cards:
  for: bludgeon.hand-first damage.discard damage.faint enemy.evade enemy.dodge action.craft last-card
  position: {board: {size: 2x2}, pieces: {aloy: {at: a1}}}
  vary: [aloy.hand=0..3, aloy.deck=0..3, aloy.discard=2..4]
  query: [bludgeon aloy (1..5), evade aloy (2..3) (1..3), dodges aloy]
  apply: [aloy craft]
struck:
  for: enemy.effects enemy.push enemy.area condition.freeze water.dodge freeze-again
  position:
    board: {size: 3x2}
    pieces:
      {aloy: {at: b1, hand: 2, deck: 5, discard: 0}, sona: {at: b2, hand: 2, deck: 5, discard: 0},
       thug: {kind: cultist, at: a1, alert: true}}
    turn: {active: aloy, step: enemy, enemy: thug, card: blow, line: 1, repeats: 1}
    cards: {blow: {for: thug}}
  optional: [sona]
  vary:
    ["aloy.pending=evade|dodge", aloy.conditions=freeze, board.water=b1,
     "cards.blow.do=melee 1 2|melee 1 2 fire|melee 1 2 freeze|melee 1 2 push|melee 1 2 area 1"]
  check: [aloy dodge c1]
  apply: [aloy evade (1..2)]
volley:
  for: barrage.least-attacked barrage.closest enemy.dodge
  position:
    board: {size: 6x2}
    pieces: {aloy: {at: c1, attacked: 1, pending: evade}, sona: {}, deathbringer: {at: a1, alert: true}}
    turn: {active: aloy, step: enemy, enemy: deathbringer, card: salvo, line: 1, repeats: 1}
    cards: {salvo: {do: barrage 3 2 x2}}
  vary: ["sona.at=e2|d2", sona.attacked=1]
  apply: ["aloy evade 2 dodge (c2|d1)"]
behaviour:
  for: enemy.card enemy.deck enemy.conditional enemy.repeats enemy.shock terrain.ruins
  position:
    board: {size: 3x1}
    pieces: {aloy: {at: a1}, thug: {kind: cultist, at: b1}}
    turn: {active: aloy, step: enemy}
    cards: {blow: {for: thug}, jab: {for: thug, do: melee 1 1}}
  vary:
    [thug.alert, thug.conditions=shock, board.ruins=a1, cards.blow.drawn, turn.enemy=thug, turn.card=blow,
     turn.line=1..2, turn.repeats=1, board.grass=a1,
     turn.conditional=1, "cards.blow.do=melee 1 1|melee 1 1 x2|move 1 conditional, melee 1 1 conditional"]
  check: [thug activate blow, thug attack aloy]
  apply: [thug attack aloy]
turns:
  for: turn.draw condition.fire condition.shock full-hand-faint
  position: {board: {size: 2x1}, pieces: {aloy: {at: a1, discard: 0}}, turn: {active: aloy}}
  vary: [aloy.hand=3..5, aloy.deck=0..2, "aloy.conditions=fire|shock", turn.done=end, turn.step=enemy]
  apply: [referee continue]
outcome:
  for: >-
    narrative.faint narrative.encounter-ends quest.four-encounters quest.out-of-reach points-out-of-reach exact-points
  position: {board: {size: 2x1}, pieces: {aloy: {at: a1}, thug: {kind: cultist, at: b1, points: 2}}}
  optional: [thug]
  vary: [aloy.fainted, quest.encounter, quest.points=1..3, quest.required=2..3]
  query: [outcome]
between-encounters:
  for: quest.reshuffle hand-between-encounters
  position:
    board: {size: 2x1}
    pieces: {aloy: {at: a1, deck: 4}}
    quest: {encounter: 1, points: 1, required: 1, encounters: [{quest: {required: 1}}, {quest: {required: 2}}]}
  vary: [aloy.hand=0..2, aloy.discard=0..2]
  apply: [players next]
deploying:
  for: quest.deployment setup.edge
  position: {board: {size: 3x3}, pieces: {aloy: {}, thug: {kind: cultist}}, turn: {step: setup}}
  optional: [thug]
  vary: [thug.at, board.quadrant=a1|b2]
  check: [aloy deploy SQUARE]
mode:
  for: >-
    narrative.players narrative.no-glory narrative.no-quest-salvage narrative.no-events narrative.no-campfire
    quest.characters
    quest.aloy-deck component-glory
  position: {board: {size: 2x1}, pieces: {aloy: {at: a1}, sona: {at: b1}}}
  optional: [aloy, sona]
  query:
    - players (1..4)
    - uses (glory|quest-salvage|event-deck|leader-token|sun-tokens|levelling|merchant|other-hunters)
    - upgrades (aloy|sona)
    - component-glory
dodging:
  for: attack.dodge
  position: {board: {size: 4x1}, pieces: {aloy: {ammo: true, weapon_range: 3}, thug: {kind: cultist, at: d1}}}
  vary: ["aloy.at=a1|b1"]
  check: ["aloy shoot thug dodge (b1|c1)"]
free-actions:
  for: action.free
  position: {board: {size: 2x1}, pieces: {aloy: {at: a1}}, turn: {active: aloy}}
  vary: ["turn.done=sprint|craft", turn.free=sneak]
  check: [aloy sneak b1]
action-cards:
  for: attack.matching card.ability card.from-hand card.interrupt condition.shock
  position:
    board: {size: 2x1}
    pieces: {aloy: {at: a1, ammo: true, weapon_range: 1, symbols: {ranged: [bow]}}, thug: {kind: cultist, at: b1}}
    action_cards:
      arrow: {type: ammunition, symbols: [bow]}
      bomb: {type: ammunition, symbols: [sling]}
      lunge: {type: ability, only: [melee]}
      duck: {type: interrupt, when: enemy-step}
  vary: [aloy.hand=0..2, aloy.conditions=shock, turn.step=enemy]
  check: ["aloy shoot thug ammo (arrow|bomb)", "aloy (shoot|melee) thug ability lunge", "aloy play (|duck)"]
scrapping:
  for: card.scrap
  position: {board: {size: 1x1}, pieces: {aloy: {at: a1, deck: 4, discard: 0}}}
  vary: [aloy.hand=1..2]
  apply: [aloy scrap 1 hand]
trapping:
  for: trap.lay trap-action
  position:
    board: {size: 3x1}
    pieces: {aloy: {at: a1, ammo: true, weapon_range: 2}, thug: {kind: cultist, at: c1}}
  optional: [thug]
  vary: [aloy.trap_range=1..2, aloy.traps=b1, turn.done=trap]
  check: ["aloy trap (b1|c1)", aloy shoot thug]
tripping:
  for: trap.spring
  position: {board: {size: 3x1}, pieces: {aloy: {at: a1}, thug: {kind: cultist, at: c1}}}
  vary: [aloy.traps=b1]
  apply: [aloy distract thug b1]
data-cards:
  for: watcher.card strider.card grazer.card scrapper.card shell-walker.card sawtooth.card
  position:
    board: {size: 3x2}
    pieces:
      {watcher: {at: a1}, strider: {at: b1}, grazer: {at: c1}, scrapper: {at: a2}, shell-walker: {at: b2},
       sawtooth: {at: c2}}
  optional: [watcher, strider, grazer, scrapper, shell-walker, sawtooth]
  query: ["stat (watcher|strider|grazer|scrapper|shell-walker|sawtooth) (hp|armour|points)"]
cargo:
  for: attack.component-effects salvage.draw
  position: {board: {size: 1x1}, pieces: {aloy: {at: a1}, shell-walker: {at: a1, alert: true}}}
  optional: [aloy]
  vary: [shell-walker.wounds=10, shell-walker.destroyed.shield-claw=1]
  query: [damage shell-walker 3]
  apply: [aloy melee shell-walker rolled 3]
herd:
  for: watcher.warning-call strider.herd-instincts scrapper.radar-sweep
  position:
    board: {size: 4x1}
    pieces: {aloy: {at: a1}, watcher: {at: c1}, strider: {at: b1}, scrapper: {}}
    turn: {active: aloy}
  optional: [watcher, strider, scrapper]
  vary: ["scrapper.at=b1|d1", watcher.alert, board.grass=a1, turn.step=enemy]
  query: [alerted]
  apply: [watcher rest, aloy melee strider rolled 1]
mauling:
  for: shell-walker.cargo-defender sawtooth.pursuit
  position:
    board: {size: 2x1}
    pieces:
      {aloy: {at: a1, hand: 2, deck: 5, discard: 0, pending: evade}, shell-walker: {at: a1, alert: true},
       sawtooth: {at: a1, alert: true}}
    turn: {active: aloy, step: enemy, card: blow, line: 1, repeats: 1}
    cards: {blow: {do: melee 0 2}}
  optional: [shell-walker, sawtooth]
  vary: ["turn.enemy=shell-walker|sawtooth", shell-walker.destroyed.cargo-holder=1]
  apply: [aloy evade (1..2)]
