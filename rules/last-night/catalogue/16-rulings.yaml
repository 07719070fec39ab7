# Points that no logic is needed for: the designer's rulings, and what the base rulebook leaves to the players.
designer.adjacent:
  rule: >-
    Spaces that touch at a corner are adjacent, and a wall between two spaces does not stop them being so.
  source: designer/Adjacent
  basis: reported
  stated: true
designer.modified-dice:
  rule: >-
    A die that is modified never goes below 1, but may go above 6.
  source: designer/Modified dice
  basis: reported
  stated: true
players.teams:
  rule: >-
    There are always four Heroes, shared among one, two or four players. Two or three players have one Zombie
    player, and so do five; four or six have two.
  source: base/Players
  stated: true
cards.no-counting:
  rule: >-
    Nobody may count the cards in a deck or a discard pile during the game.
  source: base/FAQ
  stated: true
cards.your-zombies:
  rule: >-
    With two Zombie players, a card that speaks of your Zombies works only on your own colour. Any other card may be
    used on either's.
  source: base/FAQ
  stated: true
setup.board:
  rule: >-
    Four of the six outer boards are drawn at random, and laid round the Town Center.
  source: base/Create the Game Board
  stated: true
