format: 1
game: lantern
board: {size: 4x3, bogs: [b2, c2], home: d3}
pieces:
  walker: {kind: walker, at: a2}
oil: 3
