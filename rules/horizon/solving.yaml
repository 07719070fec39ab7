# Wording for `solve`: what it assumes, what its bound relaxes, the causes of a loss, and the margins.
ammunition: A character has ammunition whenever she holds a card, and each shot spends one.
no-cards: >-
  No ability or interrupt card is played, and nobody trades in cards before drawing. Nobody has a free action, a trap or an
  attack's effect, such as a Dodge, that the position does not give her.
rounds: A round is one character's activation, with the enemy step after it.
careful-characters: >-
  A careful character makes the attack that should do most, counting Fire and components, and crafts before her cards
  run low. She dodges to dry land, and searches a desperate last activation exactly. Cards and ties are drawn by lot.
careless-characters: >-
  A careless character attacks the body of whatever is in reach, and crafts only when her deck is all but gone. Damage
  comes off the deck. Behaviour cards, dodges and ties are drawn by lot.
this-encounter: The chance is that of winning this encounter, and not the rest of the quest.
always-in-range: Once an enemy could be within reach, both attacks are always in range, and the enemies do no harm.
fainted: a character fainted
out-of-reach: the points went out of reach
first-encounter: With no quest.encounter given, the record calls this encounter the first.
entered-cards: Only the behaviour cards that were entered are drawn, though the printed deck has more.
unbounded-harm: Traps, and ammunition that adds conditions, could do any damage at any time.
encounter: Encounter reached
cards-left: Cards left in hands and decks
enemy-hp-left: Enemy HP left
