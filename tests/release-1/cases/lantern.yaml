- name: 'corners=touch: Legal: walker step b1.'
  format: 1
  position:
    format: 1
    game: lantern
    board: {size: 3x2, home: c2}
    pieces:
      walker: {kind: walker, at: a2}
    oil: 1
  check: walker step b1
  answer: true
  exit: 0
  rule: walk.step
  source: Walking
  readings: {corners: touch}
- name: 'corners=apart: Illegal: walker step b1. b1 does not touch a2.'
  format: 1
  position:
    format: 1
    game: lantern
    board: {size: 3x2, home: c2}
    pieces:
      walker: {kind: walker, at: a2}
    oil: 1
  check: walker step b1
  answer: false
  exit: 1
  rule: walk.step
  source: Walking
  readings: {corners: apart}
- name: 'walk.bog: Illegal: walker step b1. b1 is bog.'
  format: 1
  position:
    format: 1
    game: lantern
    board: {size: 3x2, bogs: [b1], home: c2}
    pieces:
      walker: {kind: walker, at: c1}
    oil: 1
  check: walker step b1
  answer: false
  exit: 1
  rule: walk.bog
  source: Walking
  readings: {}
- name: 'walk.bog, but with board.bogs=none: Legal: walker step b1.'
  format: 1
  position:
    format: 1
    game: lantern
    board: {size: 3x2, home: c2}
    pieces:
      walker: {kind: walker, at: c1}
    oil: 1
  check: walker step b1
  answer: true
  exit: 0
  rule: walk.step
  source: Walking
  readings: {}
