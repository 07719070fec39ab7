format: 1
game: horizon
note: A made-up practice quest. Its boards, enemies, cards, dice and gear are not the printed ones.
board: {size: 6x6, grass: [b2, c3], quadrant: [a1-c3]}
pieces:
  aloy:
    hand: 0
    deck: 24
    discard: 0
    weapon_range: 3
    dice: {evade: [orange, orange], melee: [blue, orange], ranged: [blue, blue, orange]}
    effects: {ranged: [fire]}
  scout:
    kind: cultist
    at: e5
    hp: 4
    armour: 0
    points: 1
    patrol: [e5, e4, d4, d5, loop]
  sona:
    hand: 0
    deck: 20
    discard: 0
    weapon_range: 2
    dice: {evade: [blue], melee: [blue, blue, blue], ranged: [blue, blue]}
  thug:
    kind: cultist
    at: f2
    hp: 4
    armour: 0
    points: 1
    patrol: [f2, f3, e3, e2, loop]
dice: {blue: [1, 1, 2, 2, 3, 3], orange: [0, 0, 1, 1, 2, 2]}
cards:
  lash: {for: [corruptor], do: [melee 1 4 bludgeon push conditional, move 2 conditional, melee 0 2]}
  raid: {for: [cultist], if: hunter 2, do: [ranged 2 2], else: [move 2, melee 0 3]}
  salvo: {for: [deathbringer], do: [barrage 3 3 x 3 part b]}
  scorch: {for: [deathbringer], do: [move 1, ranged 2 4 fire area 1 part c]}
  spit:
    for: [corruptor]
    if: hunter 1
    do: [move 1 away, ranged 3 2 shock]
    else: [ranged 3 3 freeze]
  stomp:
    for: [deathbringer]
    if: hunter 1
    do: [pulse 1 4 bludgeon push]
    else: [move 2, melee 0 5 bludgeon]
turn: {step: setup}
quest:
  encounter: 1
  required: 2
  encounters:
  - board: {size: 6x6, grass: [b2, c3], quadrant: [a1-c3]}
    pieces:
      scout:
        kind: cultist
        at: e5
        hp: 4
        armour: 0
        points: 1
        patrol: [e5, e4, d4, d5, loop]
      thug:
        kind: cultist
        at: f2
        hp: 4
        armour: 0
        points: 1
        patrol: [f2, f3, e3, e2, loop]
    quest: {required: 2}
  - board: {size: 6x6, water: [d1-d4], grass: [b4], corpses: [a3], quadrant: [a1-c3]}
    pieces:
      brute:
        kind: cultist
        at: f6
        hp: 6
        armour: 1
        points: 2
        patrol: [f6, f5, e5, e6, loop]
      scout:
        kind: cultist
        at: e2
        hp: 4
        armour: 0
        points: 1
        patrol: [e2, e3, f3, f2, loop]
      thug:
        kind: cultist
        at: c6
        hp: 4
        armour: 0
        points: 1
        patrol: [c6, d6, d5, c5, loop]
    quest: {required: 3}
  - board: {size: 6x6, water: [a4, b4], ruins: [c2], outcrops: [d1], quadrant: [d1-f3]}
    pieces:
      east:
        kind: corruptor
        at: f6
        hp: 9
        armour: 1
        points: 3
        patrol: [f6, e6, e5, f5, loop]
      west:
        kind: corruptor
        at: a6
        hp: 9
        armour: 1
        points: 3
        patrol: [a6, b6, b5, a5, loop]
    quest: {required: 6}
  - board: {size: 6x6, water: [a4, c1, c2], ruins: [b2, f2], quadrant: [a1-c3]}
    pieces:
      deathbringer:
        at: e5
        patrol: [e5, d5, d4, e4, loop]
        component_damage: {flamethrower: 5, repeater-cannon: 8, stabiliser: 5}
    quest: {required: 10}
