format: 1
position:
  format: 1
  game: lantern
  board: {size: 4x3, bogs: [b2, c2], home: d3}
  pieces:
    walker: {kind: walker, at: a1}
  oil: 4
moves: [walker step a2, walker step b3, walker step c3, walker step d3]
