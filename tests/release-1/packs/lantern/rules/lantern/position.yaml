board.size: {type: size, required: true, help: Columns by rows.}
board.bogs: {type: square, many: set, help: Squares of bog.}
board.home: {type: square, required: true, help: The square to reach.}
pieces.*.kind: {type: kind, help: What it is.}
pieces.*.at: {type: square, required: true, help: Its square.}
oil: {type: drops, unknown: any, help: Drops of oil left in the lantern.}
