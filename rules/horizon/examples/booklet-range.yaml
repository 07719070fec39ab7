game: horizon
note: "The booklet's range example: Aloy is under the base, and Sona is two squares from it. The squares are made up."
board: {size: 6x6}
pieces:
  deathbringer: {at: c3, alert: true}
  aloy: {at: d4}
  sona: {at: f4}
