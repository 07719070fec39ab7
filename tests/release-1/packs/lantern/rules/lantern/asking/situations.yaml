into-a-bog:
  rules: walk.bog
  when: can bogs
  means: A walker {may} step into a bog.
  set: walker.at=a1 board.bogs=b1 oil=3
  check: walker step b1
