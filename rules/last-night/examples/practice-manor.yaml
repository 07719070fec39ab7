game: last-night
note: A made-up practice town with a Manor House. It is not one of the printed boards.
scenario: defend-the-manor-house
board:
  size: 12x12
  pits: [c12, l9, j1, a4]
  buildings:
    manor: {at: e5-h8, doors: [f4/f5, g8/g9, d7/e7, h6/i6, f5/g5, f8/g8], manor: true}
    bank: {at: a1-c2, doors: [b2/b3], outer_board: 2, numbers: [1, 2, 3]}
    diner: {at: e1-g2, doors: [e2/e3, g1/h1], outer_board: 2, numbers: [4, 5, 6]}
    barn: {at: k1-l3, doors: [k3/j3], outer_board: 3, numbers: [1, 2, 3]}
    church: {at: k5-l7, doors: [k6/j6], outer_board: 3, numbers: [4, 5, 6]}
    school: {at: j10-l12, doors: [j10/j9], outer_board: 4, numbers: [1, 2, 3]}
    gym: {at: f11-h12, doors: [g11/g10], outer_board: 4, numbers: [4, 5, 6]}
    hospital: {at: a9-b12, doors: [b9/c9], outer_board: 5, numbers: [1, 2, 3]}
    store: {at: a6-b7, doors: [b6/c6], outer_board: 5, numbers: [4, 5, 6]}
  walls: [f5/g5, f6/g6, f7/g7, f8/g8]
  corner_walls: [d4, h8]
