format: 1
note: A whole game on the made-up practice town, played by the simulation's policies with fair dice.
position:
  format: 1
  game: last-night
  board:
    size: 12x12
    centre: [d4-i9]
    truck: f6
    pits: [a4, c12, j1, l9]
    buildings:
      bank: {at: [a1-c2], doors: [b2/b3], outer_board: 2, numbers: [1, 2, 3]}
      barn: {at: [k1-l3], doors: [j3/k3], outer_board: 3, numbers: [1, 2, 3]}
      church: {at: [k5-l7], doors: [j6/k6], outer_board: 3, numbers: [4, 5, 6]}
      diner: {at: [e1-g2], doors: [e2/e3, g1/h1], outer_board: 2, numbers: [4, 5, 6]}
      gym: {at: [f11-h12], doors: [g10/g11, h12/i12], outer_board: 4, numbers: [5, 6]}
      hospital: {at: [a9-b12], doors: [a10/a11, b9/c9], outer_board: 5, numbers: [1, 2, 3]}
      school: {at: [i11-l12, j10-l10], doors: [j9/j10, j11/k11], outer_board: 4, numbers: [1, 2, 3, 4]}
      store: {at: [a6-b7], doors: [b6/c6], outer_board: 5, numbers: [4, 5, 6]}
    areas:
      cornfield: {at: [d11-e12]}
    walls: [a10/a11, b10/b11, j10/k10, j11/k11, j12/k12]
  turn: {step: setup}
moves:
- heroes choose sally at f6
- referee hide barn
- heroes choose anderson at f6
- referee hide diner
- heroes choose johnny at f6
- referee hide hospital
- referee hide school
- referee hide bank
- zombies spawn rolled 1,6
- heroes choose victor at f6
- heroes entrust johnny
- referee hide church
- z1 move b5
- z2 move c11
- z3 move j2
- z4 move k10
- z5 move b5
- z6 move d11
- z7 move i2
- zombies end
- zombies spawn rolled 1
- anderson roll 2
- anderson move c3
- johnny roll 5
- johnny move b9
- sally roll 2
- sally move j9
- victor roll 5
- victor move k3
- z1 move b4
- z2 move c10
- z5 move b4
- z6 move c10
- z7 move j3
- z8 move b4
- zombies end
- sally fight z4 rolled 6,1 against 2
- victor fight z3 rolled 6,6 against 2
- zombies spawn rolled 3
- anderson roll 3
- anderson move b2
- johnny reveal 6 rolled 2
- sally roll 4
- sally move j10
- victor reveal 4 rolled 6
- z1 move c3
- z10 move k2
- z3 move a3
- z5 move c3
- z8 move b3
- z9 move b11
- zombies end
- johnny fight z2 rolled 6,6,2 against 5
- sally fight z4 rolled 4,1 against 2
- johnny fight z6 rolled 6,5,4 against 5
- victor fight z7 rolled 5,1 against 5
- zombies spawn rolled 3
- anderson reveal 3 rolled 6
- johnny roll 6
- johnny move e2
- sally reveal 5 rolled 6
- sally fight z4 rolled 6,2 against 6
- victor roll 6
- victor move k6
- z10 move l3
- z11 move d11
- z12 move i2
- z2 move a3
- z6 move c8
- z7 move k4
- z9 move c11
- zombies end
- anderson fight z8 rolled 6,5 against 4
- anderson fight z1 rolled 1,1 against 3
- anderson fight z5 rolled 2,1 against 1
- anderson fight z3 rolled 5,5 against 4
- sally fight z4 rolled 3,3 against 1
- zombies spawn rolled 5
- anderson roll 4
- anderson move f6
- johnny reveal 2 rolled 2,2
- heroes recruit stacy
- johnny fight stacy rolled 4,3,1 against 5
- sally heal
- victor reveal 1 rolled 1,4
- heroes recruit jenny
- jenny roll 5
- jenny move f6
- z1 move c1
- z10 move l4
- z11 move e10
- z12 move h1
- z13 move k2
- z14 move k10
- z2 move b4
- z3 move b3
- z4 move c11
- z5 move c3
- z6 move d8
- z7 move j5
- z8 move c1
- z9 move d10
- zombies end
- johnny fight stacy rolled 5,3,1 against 4
- anderson roll 6
- anderson move f6
- jenny roll 2
- jenny move f6
- johnny roll 3
- johnny move f6
- johnny end
- sally roll 1
- sally move j9
- victor roll 4
- victor move f6
