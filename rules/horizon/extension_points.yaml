# The numbers that a card or a house rule may change. Each is summed in encodings/horizon/model.
move_bonus:
  arguments: [Rule, Piece, Squares]
  help: >-
    Squares added to a character's sprint, which enters one at the least, or to each move on an enemy's card.
  steady: &steady [character, enemy, kind]
damage_bonus:
  arguments: [Rule, Piece, Points]
  help: Damage added to each attack on that enemy or character, before armour or the evade roll comes off.
  steady: *steady
fire_bonus:
  arguments: [Rule, Piece, Points]
  help: Damage added to the 1 that a Fire token does to that enemy or character.
  steady: *steady
