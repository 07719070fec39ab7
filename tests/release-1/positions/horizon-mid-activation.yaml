format: 1
game: horizon
note: A made-up position, with a river between Aloy and a cultist.
board: {size: 6x6, water: [c1-c3], grass: [a3]}
pieces:
  aloy: {at: c2, hand: 5, deck: 12, discard: 3, weapon_range: 3, ammo: true}
  sona: {at: a1, hand: 5, deck: 15, discard: 0}
  thug: {kind: cultist, at: e2, alert: true, hp: 4, armour: 0, points: 1}
turn: {active: aloy, done: [sprint]}
