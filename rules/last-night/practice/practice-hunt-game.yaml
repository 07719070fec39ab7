format: 2
note: A whole game on the made-up practice town, played by simple policies with fair dice.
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
- heroes choose goddard at f6
- referee hide bank
- heroes choose stacy at f6
- referee hide gym
- heroes choose johnny at f6
- heroes choose jade at f6
- heroes entrust johnny
- referee hide hospital
- zombies spawn rolled 3,5
- referee hide store
- referee hide church
- referee hide diner
- z1 move b3
- z2 move b11
- z3 move j2
- z4 move k8
- z5 move b4
- z6 move d11
- z7 move i2
- z8 move k8
- zombies end
- zombies spawn rolled 1
- goddard roll 6
- goddard move c4
- jade roll 4
- jade move b9
- johnny roll 3
- johnny move k6
- stacy roll 4
- stacy move c3
- z1 move c4
- z2 move b10
- z3 move i3
- z4 move l7
- z5 move c4
- z6 move c10
- z7 move j3
- z8 move k7
- z9 move b5
- zombies end
- goddard fight z1 rolled 6,1 against 5
- goddard fight z5 rolled 6,2 against 3
- zombies spawn rolled 1
- goddard roll 5
- goddard move b6
- jade reveal 6 rolled 6,3
- heroes recruit billy
- jade fight billy rolled 2,1 against 1
- johnny reveal 4 rolled 1
- stacy roll 5
- stacy move b2
- z1 move b5
- z10 move b3
- z3 move j4
- z5 move c5
- z7 move k4
- zombies end
- jade fight billy rolled 5,5 against 1
- goddard fight z9 rolled 4,1 against 6
- johnny fight z4 rolled 2,2,1 against 5
- jade fight z2 rolled 3,1 against 2
- johnny fight z8 rolled 6,3,1 against 5
- jade fight z6 rolled 6,5 against 4
- zombies spawn rolled 2
- goddard reveal 2 rolled 2,6
- heroes recruit anderson
- goddard fight z9 rolled 5,3 against 1
- anderson roll 5
- anderson move g11
- jade roll 4
- jade move g10
- johnny roll 3
- johnny move g3
- stacy reveal 1 rolled 5
- billy roll 5
- billy move b6
- z11 move a3
- z12 move d12
- z2 move b8
- z3 move h4
- z4 move j6
- z6 move a8
- z7 move j5
- z8 move j5
- zombies end
- goddard fight z9 rolled 6,2 against 5
- goddard fight z5 rolled 5,1 against 5
- goddard fight z1 rolled 4,1 against 5
- heroes replace jenny at f6
- stacy fight z10 rolled 6,3 against 5
- zombies spawn rolled 6
- anderson reveal 5 rolled 4
- anderson end
- jade roll 1
- jade move f8
- jenny roll 6
- jenny move f6
- johnny heal
- stacy roll 5
- stacy move f6
- billy roll 2
- billy move c7
- z1 move c6
- z10 move c3
- z11 move b3
- z12 move e11
- z13 move b5
- z2 move c9
- z3 move g3
- z4 move h4
- z5 move c7
- z6 move b7
- z7 move h4
- z8 move h4
- z9 move c6
- zombies end
- johnny fight z3 rolled 6,3,2 against 6
- anderson roll 5
- anderson move f6
- anderson shoot z8 revolver rolled 3
- jade roll 6
- jade move f6
- jade end
- jenny roll 2
- jenny move f6
- jenny end
- johnny roll 5
- johnny move e2
- stacy roll 2
- stacy move f6
- stacy end
- billy roll 1
- billy move d8
- z1 move d6
- z10 move d3
- z11 move c2
- z12 move e10
- z13 move c4
- z2 move d8
- z3 move f2
- z5 move d6
- z6 move c7
- z9 move d4
- zombies end
- jenny fight z8 rolled 5,2 against 6
- anderson fight z7 rolled 5,2,1 against 4
- jade fight z4 rolled 5,4 against 2
- anderson roll 3
- anderson move h8
- anderson shoot z8 revolver rolled 1
- jade roll 1
- jade move f4
- jenny roll 4
- jenny move f4
- johnny reveal 3 rolled 1
- stacy roll 5
- stacy move h6
- billy roll 6
- billy move h6
- z11 move d2
- z12 move f10
- z13 move d3
- z2 move d6
- z4 move h8
- z6 move d6
- z7 move h8
- z8 move h8
- zombies end
- jade fight z9 rolled 4,1 against 1
- jade fight z1 rolled 4,4 against 4
- johnny fight z10 rolled 2,2,1 against 3
- johnny fight z3 rolled 6,4,4 against 3
- anderson fight z8 rolled 2,2,1 against 1
- anderson fight z4 rolled 6,1,1 against 5
- stacy fight billy rolled 5,3 against 2
- anderson fight z7 rolled 5,4,4 against 6
- jenny fight z5 rolled 6,1 against 2
- zombies spawn rolled 5
- anderson roll 6
- anderson move f6
- jade roll 1
- jade move f6
- jade end
- jenny roll 5
- jenny move f6
- jenny end
- johnny roll 5
- johnny move f6
- johnny end
- stacy roll 6
- stacy move f6
