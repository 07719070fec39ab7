- name: 'water.forced: Illegal: aloy distract thug d1. thug could get closer to d1 only through water.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 4x1, water: [b1]}
    pieces:
      aloy: {at: a1, weapon_range: 3, ammo: true}
      thug: {kind: cultist, at: a1}
  check: aloy distract thug d1
  answer: false
  exit: 1
  rule: water.forced
  source: Water
  readings: {cultists-in-water: barred, cultist-forced: barred}
- name: 'water.forced, but with board.water=none: Legal: aloy distract thug d1.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 4x1}
    pieces:
      aloy: {at: a1, weapon_range: 3, ammo: true}
      thug: {kind: cultist, at: a1}
  check: aloy distract thug d1
  answer: true
  exit: 0
  rule: action.distract
  source: Distract
  readings: {distract-reach: enemy}
- name: 'enemy.effects: After ''aloy evade 2'', aloy.pending is [dodge].'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 3x2}
    pieces:
      aloy: {at: b1, hand: 2, deck: 5, discard: 0, pending: [evade]}
      thug: {kind: cultist, at: a1, alert: true}
    cards:
      blow: {for: [thug], do: [melee 1 2 push]}
    turn: {active: aloy, step: enemy, enemy: thug, card: blow, line: 1, repeats: 1}
  after: [aloy evade 2]
  query: value aloy.pending
  answer: [dodge]
  readings: {}
- name: 'tie: The Barrage hits Aloy. Aloy is at range 2, attacked 0 times. Sona is at range 2, attacked 0 times.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 5x2}
    pieces:
      aloy: {at: d1}
      deathbringer: {at: a1}
      sona: {at: d2}
    turn: {active: aloy}
  query: barrage-target 2
  answer: [aloy]
  exit: 0
  rule: barrage.least-attacked
  source: Barrage
  readings: {}
- name: 'component-glory=none: Destroying a component earns 0 glory.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 2x1}
  query: component-glory
  answer: 0
  exit: 0
  rule: narrative.no-glory
  source: Narrative Scenarios
  readings: {component-glory: none}
- name: 'component-glory=awarded: Destroying a component earns 1 glory.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 2x1}
  query: component-glory
  answer: 1
  exit: 0
  rule: narrative.no-glory
  source: Narrative Scenarios
  readings: {component-glory: awarded}
- name: 'quest.aloy-deck: Aloy shuffles 4 upgrade cards into her deck.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 2x1}
    pieces:
      aloy: {at: a1}
  query: upgrades aloy
  answer: 4
  exit: 0
  rule: quest.aloy-deck
  source: Playing Heart of the Nora
  readings: {}
- name: 'immense.stops: The Deathbringer ends on b1. The Deathbringer covers Aloy after 0 steps.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 5x3}
    pieces:
      aloy: {at: c1}
      deathbringer: {at: b1, alert: true}
  query: advance deathbringer 2
  answer: [b1]
  exit: 0
  rule: immense.stops
  source: Immense Base
  readings: {}
- name: 'water.dodge: Legal: aloy dodge c1.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 3x2, water: [b1]}
    pieces:
      aloy: {at: b1, hand: 2, deck: 5, discard: 0, pending: [dodge]}
      thug: {kind: cultist, at: a1, alert: true}
    cards:
      blow: {for: [thug]}
    turn: {active: aloy, step: enemy, enemy: thug, card: blow, line: 1, repeats: 1}
  check: aloy dodge c1
  answer: true
  exit: 0
  rule: water.dodge
  source: Water
  readings: {}
- name: 'water.dodge, but with aloy.pending=none: Illegal: aloy dodge c1. Aloy has no attack to dodge now.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 3x2, water: [b1]}
    pieces:
      aloy: {at: b1, hand: 2, deck: 5, discard: 0}
      thug: {kind: cultist, at: a1, alert: true}
    cards:
      blow: {for: [thug]}
    turn: {active: aloy, step: enemy, enemy: thug, card: blow, line: 1, repeats: 1}
  check: aloy dodge c1
  answer: false
  exit: 1
  rule: enemy.dodge
  source: Resolving Attack Actions
  readings: {}
- name: 'enemy.deck: Illegal: thug activate blow. The card blow is not in thug''s deck now.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 3x1}
    pieces:
      aloy: {at: a1}
      thug: {kind: cultist, at: b1}
    cards:
      blow: {for: [thug], drawn: true}
      jab: {for: [thug], do: [melee 1 1]}
    turn: {active: aloy, step: enemy}
  check: thug activate blow
  answer: false
  exit: 1
  rule: enemy.deck
  source: Behaviour Cards And Behaviour Decks
  readings: {}
- name: 'enemy.deck, but with cards.blow.drawn=none: Legal: thug activate blow.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 3x1}
    pieces:
      aloy: {at: a1}
      thug: {kind: cultist, at: b1}
    cards:
      blow: {for: [thug]}
      jab: {for: [thug], do: [melee 1 1]}
    turn: {active: aloy, step: enemy}
  check: thug activate blow
  answer: true
  exit: 0
  rule: enemy.card
  source: Activating Alert Enemies
  readings: {}
- name: 'board-edge: The Deathbringer leaves the playing area and is removed, for no points. On d1, its base would overhang
    the board.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 4x2}
    pieces:
      deathbringer: {at: c1, patrol: [a1, b1, c1, d1]}
  query: patrol deathbringer
  answer: removed
  exit: 0
  rule: immense.patrol
  source: Patrol Routes and Immense Base
  readings: {}
- name: 'board-edge, but with deathbringer.at=b1: The Deathbringer is next on c1.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 4x2}
    pieces:
      deathbringer: {at: b1, patrol: [a1, b1, c1, d1]}
  query: patrol deathbringer
  answer: c1
  exit: 0
  rule: immense.patrol
  source: Patrol Routes and Immense Base
  readings: {}
- name: 'alert.attack: After ''aloy shoot thug rolled 1'', thug.alert is true.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 5x1}
    pieces:
      aloy: {at: a1, weapon_range: 4, ammo: true}
      thug: {kind: cultist, at: c1, hp: 3, armour: 0, points: 1}
  after: [aloy shoot thug rolled 1]
  query: value thug.alert
  answer: true
  readings: {}
- name: 'alert.spreads: The alarm reaches thug.'
  format: 1
  position:
    format: 1
    game: horizon
    board: {size: 4x1}
    pieces:
      aloy: {at: a1}
      scout: {kind: cultist, at: c1, alert: true}
      thug: {kind: cultist, at: c1}
    turn: {active: aloy}
  query: alerted
  answer: [thug]
  exit: 0
  rule: alert.spreads
  source: Alert And Non-Alert Enemies
  readings: {}
