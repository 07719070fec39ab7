board:
  source: nora/Setting Up
  basis: assumed
  values: {board: {size: 6x6}}
turn:
  source: base/The Hunter Turn
  values: {turn: {step: hunter}}
aloy: {piece: aloy, source: nora/Playing Heart of the Nora, values: {kind: character}}
sona: {piece: sona, source: nora/Playing Heart of the Nora, values: {kind: character}}
deathbringer: {piece: deathbringer, source: nora/The Deathbringer Data Card, values: {kind: deathbringer}}
deathbringer-data:
  kind: deathbringer
  source: nora/The Deathbringer Data Card
  values:
    hp: 45
    armour: 4
    points: 10
    salvage: 0
    glory: 0
    copies: {flamethrower: 2, stabiliser: 6}
    letter: {heat-core: a, repeater-cannon: b, flamethrower: c, stabiliser: d}
deathbringer-tear-values:
  kind: deathbringer
  source: nora/The Deathbringer Data Card
  basis: assumed
  values:
    tear: {heat-core: 0, repeater-cannon: 8, flamethrower: 6, stabiliser: 4}
deathbringer-deck: {kind: deathbringer, source: nora/Components, values: {behaviour_cards: 8}}
corruptor-deck: {kind: corruptor, source: nora/Components, values: {behaviour_cards: 4}}
