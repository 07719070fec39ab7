# The numbers that a card or a house rule may change. Each is summed in encodings/horizon/model.
move_bonus:
  arguments: [Rule, Piece, Squares]
  help: >-
    Squares added to each move on an enemy's card, or to a character's sprint. A sprint enters one at the least, and a
    position in which it could enter more than four is refused.
  steady: &steady [character, enemy, kind]
damage_bonus:
  arguments: [Rule, Piece, Points]
  help: Damage added to each attack on that enemy or character, before armour or the evade roll comes off.
  steady: *steady
fire_bonus:
  arguments: [Rule, Piece, Points]
  help: Damage added to the 1 that a Fire token does to that enemy or character.
  steady: *steady
