path:
  position: {board: {size: 3x2, home: c2}, pieces: {walker: {}}}
  vary: [walker.at, board.bogs, oil=0..1]
  check: [walker step SQUARE]
  query: [outcome]
