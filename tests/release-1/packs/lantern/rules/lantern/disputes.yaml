corners:
  why: The leaflet does not say whether squares that meet at a corner are touching.
  readings: {touch: A step may be diagonal., apart: A step must be straight.}
  rules: [walk.step]
