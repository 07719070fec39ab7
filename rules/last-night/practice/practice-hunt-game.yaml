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
- referee hide hospital
- heroes choose victor
- zombies spawn rolled 5,1
- heroes choose jade
- heroes choose anderson
- heroes choose sally
- referee hide bank
- heroes entrust jade
- referee hide diner
- referee hide gym
- referee hide store
- referee hide school
- z1 move b3
- z2 move d11
- z3 move i2
- z4 move k10
- z5 move b3
- z6 move b11
- zombies end
- zombies spawn rolled 3
- anderson roll 4
- anderson move a3
- jade roll 4
- jade move b9
- sally roll 5
- sally move j10
- victor roll 5
- victor move c4
- z1 move c4
- z2 move c10
- z3 move h3
- z5 move a3
- z6 move a10
- z8 move d11
- z9 move i1
- zombies end
- anderson fight z7 rolled 5,2 against 2
- victor fight z1 rolled 3,1 against 1
- sally fight z4 rolled 3,1 against 4
- anderson fight z5 rolled 4,1 against 6
- zombies spawn rolled 3
- anderson roll 2
- anderson move b2
- jade reveal 4 rolled 6
- sally reveal 1 rolled 1,2
- heroes recruit jake
- sally fight jake rolled 6,2 against 1
- sally fight z4 rolled 6,1 against 2
- victor roll 5
- victor move b6
- z1 move c3
- z10 move b5
- z11 move b11
- z12 move i1
- z3 move f4
- z8 move c10
- z9 move h2
- zombies end
- anderson fight z7 rolled 5,4 against 6
- jade fight z2 rolled 6,3 against 1
- sally fight jake rolled 2,2 against 2
- heroes replace joseph at f6
- jade fight z6 rolled 6,5 against 1
- anderson fight z5 rolled 5,4 against 4
- anderson reveal 6 rolled 2
- anderson fight z7 rolled 5,2,1 against 2
- anderson fight z5 rolled 4,3,3 against 4
- heroes replace johnny at f6
- jade roll 3
- jade move f8
- johnny roll 6
- johnny move b3
- joseph roll 6
- joseph move b3
- victor reveal 2 rolled 5
- jake roll 1
- jake move h8
- sally roll 5
- sally move f8
- z11 move c11
- z12 move h1
- z2 move b8
- z3 move f6
- z4 move h8
- z6 move a8
- z8 move d8
- z9 move h3
- zombies end
- johnny fight z1 rolled 3,1 against 2
- jade fight sally rolled 5,2 against 5
- joseph fight z7 rolled 5,4 against 6
- joseph fight z5 rolled 5,4 against 4
- johnny fight anderson rolled 5,2 against 4
- victor fight z10 rolled 5,3 against 5
- jade roll 2
- jade move g11
- johnny roll 4
- johnny move b2
- joseph roll 5
- joseph move d4
- victor roll 2
- victor move d4
- jake roll 3
- jake move d4
- sally roll 3
- sally move d4
- z10 move c5
- z11 move d10
- z12 move g2
- z2 move b7
- z4 move g10
- z6 move a7
- z8 move f10
- z9 move f4
- zombies end
- johnny fight z1 rolled 6,2,2 against 2
- victor fight jake rolled 4,1 against 6
- johnny fight z5 rolled 6,4,2 against 5
- victor fight sally rolled 5,2 against 5
- heroes replace billy at f6
- joseph fight z3 rolled 3,1 against 1
- johnny fight z7 rolled 4,4,2 against 2
- johnny fight anderson rolled 3,3,1 against 6
- zombies spawn rolled 4
- billy roll 6
- billy move f6
- jade reveal 3 rolled 5
- johnny roll 5
- johnny move d6
- joseph roll 1
- joseph move e3
- anderson roll 2
- anderson move c2
- jake roll 5
- jake move e3
- sally roll 5
- sally move e3
- z1 move b4
- z11 move e10
- z12 move f3
- z2 move c7
- z3 move f6
- z5 move c2
- z6 move b8
- z9 move f6
- zombies end
- joseph fight jake rolled 6,4 against 4
- jade fight z8 rolled 3,2 against 1
- billy fight z9 rolled 4,3 against 1
- johnny fight z10 rolled 5,4,2 against 6
