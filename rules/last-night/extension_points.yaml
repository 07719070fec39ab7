# The numbers that a card or a house rule may change. encodings/last-night/model reads them.
move_penalty:
  arguments: [Rule, Piece, Spaces]
  help: Spaces taken off a Hero's or a Zombie's move, before any bonus, down to 1 at the least.
  steady: &steady [hero, undead, has_ability, keywords, scenario]
move_bonus:
  arguments: [Rule, Piece, Spaces]
  help: Spaces added to it afterwards. It is never below 1.
  steady: *steady
fight_dice_bonus:
  arguments: [Rule, Hero, Dice]
  help: Fight Dice added to the Hero's two. She rolls one at the least.
zombie_dice_bonus:
  arguments: [Rule, Hero, Dice]
  help: Fight Dice added to the one of any Zombie that fights this Hero. It rolls one at the least.
damage_bonus:
  arguments: [Rule, Piece, Wounds]
  help: Wounds added to the one that the piece takes from a lost fight or a hit. It takes one at the least.
  steady: *steady
bonus:
  arguments: [Hero, Rule, Dice]
  help: The same as fight_dice_bonus, as release 1 wrote it.
