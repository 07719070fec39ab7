format: 1
position:
  format: 1
  game: last-night
  note: 'A made-up endgame: two turns of daylight are left, and Billy has the Keys.'
  board:
    size: 6x6
    truck: e5
    buildings:
      bank: {at: [a1-b2], doors: [b2/c2], token: revealed}
  pieces:
    billy: {at: b2, keys: true}
    stacy: {at: e5, townsfolk: 1}
  spare_heroes: []
  turn: {sun: 2, side: heroes}
moves:
- billy move b3 rolled 2
- stacy end
- zombies end
- billy move e5 rolled 2
- billy end
- stacy end
