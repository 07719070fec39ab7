format: 1
game: horizon
note: The Deathbringer is about to activate. Its behaviour card, the dice and the characters' gear are made up.
board: {size: 6x6, water: [a1, b1], ruins: [f6], outcrops: [f1]}
pieces:
  aloy:
    at: a4
    hand: 4
    deck: 9
    discard: 7
    weapon_range: 3
    ammo: true
    dice: {evade: [orange, orange], melee: [blue, orange], ranged: [blue, blue, orange]}
  deathbringer:
    at: c3
    alert: true
    wounds: 38
    component_damage: {flamethrower: 4, repeater-cannon: 6, stabiliser: 3}
    destroyed: {flamethrower: 1}
  sona:
    at: f3
    hand: 5
    deck: 8
    discard: 7
    weapon_range: 2
    ammo: true
    dice: {evade: [blue], melee: [blue, blue, blue], ranged: [blue, orange]}
    attacked: 1
    pending: [evade]
dice: {blue: [1, 1, 2, 2, 3, 3], orange: [0, 0, 1, 1, 2, 2]}
cards:
  salvo: {do: [barrage 3 3 x 3 part b]}
turn: {active: sona, step: enemy, enemy: deathbringer, card: salvo, line: 1, repeats: 1}
quest: {encounter: 4, points: 0, required: 10}
