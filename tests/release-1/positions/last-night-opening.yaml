format: 1
game: last-night
note: A made-up practice town of 117 spaces. It is not one of the printed boards.
board:
  size: 12x12
  centre: [d4-i9]
  truck: f6
  pits: [a4, c12, j1, l9]
  buildings:
    bank: {at: [a1-c2], doors: [b2/b3], outer_board: 2, numbers: [1, 2, 3]}
    barn: {at: [k1-l3], doors: [j3/k3], outer_board: 3, numbers: [1, 2, 3]}
    church: {at: [k5-l7], doors: [j6/k6], token: hidden, outer_board: 3, numbers: [4, 5, 6]}
    diner: {at: [e1-g2], doors: [e2/e3, g1/h1], token: hidden, outer_board: 2, numbers: [4, 5, 6]}
    gym: {at: [f11-h12], doors: [g10/g11, h12/i12], token: hidden, outer_board: 4, numbers: [5, 6]}
    hospital: {at: [a9-b12], doors: [a10/a11, b9/c9], token: hidden, outer_board: 5, numbers: [1, 2, 3]}
    school:
      at: [i11-l12, j10-l10]
      doors: [j9/j10, j11/k11]
      token: hidden
      outer_board: 4
      numbers: [1, 2, 3, 4]
    store: {at: [a6-b7], doors: [b6/c6], token: hidden, outer_board: 5, numbers: [4, 5, 6]}
  areas:
    cornfield: {at: [d11-e12]}
  walls: [a10/a11, b10/b11, j10/k10, j11/k11, j12/k12]
pieces:
  jake: {at: f6, draws: 1}
  sally: {at: f6, draws: 1}
  stacy: {at: f6, keys: true, draws: 1}
  victor: {at: f6, draws: 1}
  z1: {kind: zombie, at: a4}
  z2: {kind: zombie, at: c12}
  z3: {kind: zombie, at: j1}
  z4: {kind: zombie, at: l9}
  z5: {kind: zombie, at: a4}
  z6: {kind: zombie, at: c12}
  z7: {kind: zombie, at: j1}
tokens_left: [1, 2, 3, 4, 5, 6]
spare_heroes: [anderson, becky, billy, goddard, jade, jenny, johnny, joseph]
turn: {sun: 16, side: zombies}
