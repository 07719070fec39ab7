game: last-night
note: A made-up street, as a Zombie Turn starts.
board:
  size: 10x6
  truck: f6
  pits: [j6]
  buildings:
    bank: {at: a1-c3, doors: [c2/d2], pick_up: pump-shotgun, outer_board: 2, numbers: [1, 2, 3]}
    diner: {at: i1-j2, doors: [i2/i3], outer_board: 2, numbers: [4, 5, 6]}
    barn: {at: a5-b6, doors: [b5/c5], outer_board: 3, numbers: [1, 2, 3, 4, 5, 6]}
pieces:
  sally: {at: e4}
  stacy: {at: b2}
  z1: {at: g1}
  z2: {at: j5}
turn: {sun: 9, side: zombies}
