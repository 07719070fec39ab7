format: 1
game: last-night
board:
  size: 6x3
  truck: f1
  pits: [f3]
  buildings:
    bank: {at: [a1-b2], doors: [b2/c2], token: revealed}
pieces:
  jade: {at: a1, items: [revolver], keys: true}
  victor: {at: d2, items: [baseball-bat], townsfolk: 1}
  z1: {kind: zombie, at: d2}
  z2: {kind: zombie, at: f3}
  z3: {kind: zombie, at: f2}
tokens_left: []
turn: {sun: 9, side: heroes, active: jade, done: [move], found: new-hero}
