game: last-night
note: A made-up street, with Jade and Victor in a fight and Stacy outside a Taken Over bank.
board:
  size: 8x8
  truck: f6
  pits: [h1]
  buildings:
    bank: {at: a1-c3, doors: [c2/d2], token: hidden, taken_over: true}
    diner: {at: a6-b8, doors: [b7/c7], token: revealed, lights_out: true}
pieces:
  jade: {at: e5, wounds: 1, keys: true}
  victor: {at: e5, items: [baseball-bat, revolver]}
  stacy: {at: d2}
zombies: [e5, e3, h1]
tokens_left: [4]
turn: {sun: 9, side: heroes, roll: 2}
