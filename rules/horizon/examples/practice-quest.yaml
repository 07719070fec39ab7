game: horizon
note: A made-up practice quest. Its boards, enemies, cards, dice and gear are not the printed ones.
pieces:
  aloy:
    {hand: 0, deck: 24, discard: 0, weapon_range: 3, effects: {ranged: [fire]},
     dice: {ranged: [blue, blue, orange], melee: [blue, orange], evade: [orange, orange]}}
  sona:
    {hand: 0, deck: 20, discard: 0, weapon_range: 2,
     dice: {ranged: [blue, blue], melee: [blue, blue, blue], evade: [blue]}}
dice: {orange: [0, 0, 1, 1, 2, 2], blue: [1, 1, 2, 2, 3, 3]}
cards:
  raid: {for: cultist, if: hunter within 2, do: "ranged 2 2", else: "move 2, melee 0 3"}
  lash: {for: corruptor, do: "melee 1 4 bludgeon push conditional, move 2 conditional, melee 0 2"}
  spit: {for: corruptor, if: hunter within 1, do: "move 1 away, ranged 3 2 shock", else: "ranged 3 3 freeze"}
  salvo: {for: deathbringer, do: "barrage 3 3 x3 part b"}
  scorch: {for: deathbringer, do: "move 1, ranged 2 4 fire area 1 part c"}
  stomp: {for: deathbringer, if: hunter within 1, do: "pulse 1 4 bludgeon push", else: "move 2, melee 0 5 bludgeon"}
turn: {step: story}
quest:
  encounters:
    - board: {size: 6x6, grass: [b2, c3], quadrant: a1-c3}
      pieces:
        scout: {<<: &cultist {kind: cultist, hp: 4, armour: 0, points: 1}, at: e5, patrol: [e5, e4, d4, d5, loop]}
        thug: {<<: *cultist, at: f2, patrol: [f2, f3, e3, e2, loop]}
      quest: {required: 2}
    - board: {size: 6x6, water: [d1-d4], grass: [b4], corpses: [a3], quadrant: a1-c3}
      pieces:
        scout: {<<: *cultist, at: e2, patrol: [e2, e3, f3, f2, loop]}
        thug: {<<: *cultist, at: c6, patrol: [c6, d6, d5, c5, loop]}
        brute: {kind: cultist, at: f6, hp: 6, armour: 1, points: 2, patrol: [f6, f5, e5, e6, loop]}
      quest: {required: 3}
    - board: {size: 6x6, water: [a4-b4], ruins: [c2], outcrops: [d1], quadrant: d1-f3}
      pieces:
        east:
          <<: &corruptor {kind: corruptor, hp: 9, armour: 1, points: 3, behaviour_cards: 2}
          at: f6
          patrol: [f6, e6, e5, f5, loop]
        west: {<<: *corruptor, at: a6, patrol: [a6, b6, b5, a5, loop]}
      quest: {required: 6}
    - board: {size: 6x6, water: [c1-c2, a4], ruins: [b2, f2], quadrant: a1-c3}
      pieces:
        deathbringer:
          at: e5
          behaviour_cards: 3
          patrol: [e5, d5, d4, e4, loop]
          component_damage: {flamethrower: 5, repeater-cannon: 8, stabiliser: 5}
      quest: {required: 10}
