walk.step:
  rule: A step goes to a touching square, and burns one drop of oil.
  source: leaflet/Walking
  says: {too-far: "{1} does not touch {0}.", steps: "{0} steps to {1}."}
walk.bog:
  rule: Nobody may step into a bog.
  source: leaflet/Walking
  says: {wet: "{0} is bog."}
lantern.oil:
  rule: The game is won on reaching home, and lost if the oil runs out first.
  source: leaflet/The Lantern
