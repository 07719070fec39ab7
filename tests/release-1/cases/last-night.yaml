- name: 'victor.rage: Victor rolls 3 Fight Dice. His hand weapons add 1.'
  format: 1
  position:
    format: 1
    game: last-night
    board: {size: 2x1}
    pieces:
      victor: {at: a1, items: [meat-cleaver]}
  query: fight-dice victor
  answer: 3
  exit: 0
  rule: victor.rage
  source: Victor; Questions and Clarifications
  readings: {}
- name: 'victor.rage, but with victor.items=none: Victor rolls 2 Fight Dice.'
  format: 1
  position:
    format: 1
    game: last-night
    board: {size: 2x1}
    pieces:
      victor: {at: a1}
  query: fight-dice victor
  answer: 2
  exit: 0
  rule: victor.rage
  source: Victor; Questions and Clarifications
  readings: {}
- name: 'spawn.pool: Illegal: zombies spawn rolled 2 at a1 b1. The pool has room for 1 more.'
  format: 1
  position:
    format: 1
    game: last-night
    rules: {pool: 2}
    board: {size: 2x1, pits: [a1, b1]}
    pieces:
      z2: {kind: zombie-hero, at: a1}
    turn: {side: zombies}
  check: zombies spawn rolled 2 at a1 b1
  answer: false
  exit: 1
  rule: spawn.pool
  source: Create Zombie Pool
  readings: {zombie-hero-cap: counts}
- name: 'spawn.pool, but with z2 removed: Legal: zombies spawn rolled 2 at a1 b1.'
  format: 1
  position:
    format: 1
    game: last-night
    rules: {pool: 2}
    board: {size: 2x1, pits: [a1, b1]}
    turn: {side: zombies}
  check: zombies spawn rolled 2 at a1 b1
  answer: true
  exit: 0
  rule: special.auto-spawn
  source: Zombie Auto Spawn
  readings: {}
- name: 'last-turn: The Heroes win.'
  format: 1
  position:
    format: 1
    game: last-night
    board:
      size: 3x1
      truck: a1
      buildings:
        bank: {at: [c1]}
    pieces:
      billy: {at: a1}
      jade: {at: a1}
      stacy: {at: a1, keys: true}
    turn: {sun: 1, acted: [billy, jade, stacy]}
  query: outcome
  answer: heroes-win
  exit: 0
  rule: hunt.victory
  source: Setup and Rules
  readings: {}
- name: 'last-turn, but with board.buildings.bank.token=hidden: The game goes on. The token in the bank is hidden.'
  format: 1
  position:
    format: 1
    game: last-night
    board:
      size: 3x1
      truck: a1
      buildings:
        bank: {at: [c1], token: hidden}
    pieces:
      billy: {at: a1}
      jade: {at: a1}
      stacy: {at: a1, keys: true}
    turn: {sun: 1, acted: [billy, jade, stacy]}
  query: outcome
  answer: ongoing
  exit: 0
  rule: hunt.all-tokens
  source: Setup and Rules
  readings: {}
- name: 'jade.rebellious: Jade loses the fight, but takes no wound.'
  format: 1
  position:
    format: 1
    game: last-night
    board: {size: 2x1}
    pieces:
      jade: {at: a1}
  query: fight jade 4,2 5
  answer: hero-unhurt
  exit: 0
  rule: jade.rebellious
  source: Jade
  readings: {jade-doubles: wound}
- name: 'jade.rebellious, but with another request: Jade loses the fight and takes a wound.'
  format: 1
  position:
    format: 1
    game: last-night
    board: {size: 2x1}
    pieces:
      jade: {at: a1}
  query: fight jade 4,4 5
  answer: hero-wounded
  exit: 0
  rule: jade.rebellious
  source: Jade
  readings: {jade-doubles: wound}
- name: 'win.kills: The Zombies win. 4 Heroes are dead, and the Zombies have won.'
  format: 1
  position:
    format: 1
    game: last-night
    board:
      size: 3x1
      truck: a1
      buildings:
        bank: {at: [c1]}
    pieces:
      billy: {at: a1}
      jade: {at: a1}
      stacy: {at: a1}
    heroes_killed: 4
    turn: {sun: 2, acted: [billy, jade, stacy]}
  query: outcome
  answer: zombies-win
  exit: 0
  rule: win.kills
  source: Winning the Game
  readings: {}
- name: 'win.kills, but with heroes_killed=none: The game goes on. Nobody on the Truck carries the Keys marker.'
  format: 1
  position:
    format: 1
    game: last-night
    board:
      size: 3x1
      truck: a1
      buildings:
        bank: {at: [c1]}
    pieces:
      billy: {at: a1}
      jade: {at: a1}
      stacy: {at: a1}
    turn: {sun: 2, acted: [billy, jade, stacy]}
  query: outcome
  answer: ongoing
  exit: 0
  rule: hunt.keys
  source: Scenario Notes; Setup and Rules
  readings: {}
- name: 'victor.convict: Illegal: goddard give victor revolver.'
  format: 1
  position:
    format: 1
    game: last-night
    board: {size: 2x1}
    pieces:
      goddard: {at: a1, items: [revolver]}
      victor: {at: a1}
  check: goddard give victor revolver
  answer: false
  exit: 1
  rule: victor.convict
  source: Victor
  readings: {}
- name: 'victor.convict, but with victor.distrust=false: Legal: goddard give victor revolver. Doing this first gives up Mr.
    Goddard''s Move Action.'
  format: 1
  position:
    format: 1
    game: last-night
    board: {size: 2x1}
    pieces:
      goddard: {at: a1, items: [revolver]}
      victor: {at: a1, distrust: false}
  check: goddard give victor revolver
  answer: true
  exit: 0
  rule: turn.steps
  source: The Hero Turn
  readings: {}
- name: 'fight.pairing: Jade fights 1 Zombie at most.'
  format: 1
  position:
    format: 1
    game: last-night
    board: {size: 4x1}
    pieces:
      billy: {at: c1}
      jade: {at: c1}
      z1: {kind: zombie, at: c1}
      z2: {kind: zombie, at: b1}
  query: pairing jade
  answer: 1
  exit: 0
  rule: fight.pairing
  source: Who has to Fight?
  readings: {}
- name: 'fight.pairing, but with billy removed: Jade fights 2 Zombies at most.'
  format: 1
  position:
    format: 1
    game: last-night
    board: {size: 4x1}
    pieces:
      jade: {at: c1}
      z1: {kind: zombie, at: c1}
      z2: {kind: zombie, at: b1}
  query: pairing jade
  answer: 2
  exit: 0
  rule: fight.pairing
  source: Who has to Fight?
  readings: {}
- name: 'item.ranged-weapons: After ''jade shoot z1 revolver rolled 4'', z1 is not in play.'
  format: 1
  position:
    format: 1
    game: last-night
    board: {size: 5x1}
    pieces:
      jade: {at: a1, items: [revolver]}
      z1: {kind: zombie, at: b1}
  after: [jade shoot z1 revolver rolled 4]
  query: value z1
  answer: null
  readings: {}
- name: 'item.ranged-weapons, but with another request: After ''jade shoot z1 revolver rolled 3'', z1 is {kind: zombie, at:
    b1}.'
  format: 1
  position:
    format: 1
    game: last-night
    board: {size: 5x1}
    pieces:
      jade: {at: a1, items: [revolver]}
      z1: {kind: zombie, at: b1}
  after: [jade shoot z1 revolver rolled 3]
  query: value z1
  answer: {kind: zombie, at: b1}
  readings: {}
