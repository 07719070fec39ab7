game: lantern
board: {size: 4x3, home: d3, bogs: [b2-c2]}
pieces: {walker: {at: a1}}
oil: 4
