game: last-night
note: A made-up practice town of 117 spaces. It is not one of the printed boards.
board:
  size: 12x12
  centre: d4-i9
  truck: f6
  pits: [c12, l9, j1, a4]
  buildings:
    bank: {at: a1-c2, doors: [b2/b3], outer_board: 2, numbers: [1, 2, 3]}
    diner: {at: e1-g2, doors: [e2/e3, g1/h1], outer_board: 2, numbers: [4, 5, 6]}
    barn: {at: k1-l3, doors: [k3/j3], outer_board: 3, numbers: [1, 2, 3]}
    church: {at: k5-l7, doors: [k6/j6], outer_board: 3, numbers: [4, 5, 6]}
    school: {at: [j10-l12, i11-i12], doors: [j10/j9, j11/k11], outer_board: 4, numbers: [1, 2, 3, 4]}
    gym: {at: f11-h12, doors: [g11/g10, h12/i12], outer_board: 4, numbers: [5, 6]}
    hospital: {at: a9-b12, doors: [b9/c9, a10/a11], outer_board: 5, numbers: [1, 2, 3]}
    store: {at: a6-b7, doors: [b6/c6], outer_board: 5, numbers: [4, 5, 6]}
  areas:
    cornfield: {at: d11-e12}
  walls: [j10/k10, j11/k11, j12/k12, a10/a11, b10/b11]
