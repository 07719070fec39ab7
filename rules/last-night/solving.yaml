# Wording for `solve`: what it assumes, what its bound relaxes, the causes of a loss, and the margins.
no-cards: No card is drawn, played or cancelled, and an Item serves only as a weapon or by being held.
objective-cards: >-
  A Hero who Searches draws a card that the objectives call for. No other is drawn, played or cancelled, and an Item
  serves only as a weapon, by being held, or for an objective.
no-piles: The hands, decks and discards are set aside, with any card that is waiting to be played.
needs-cards: the objectives call for cards that nobody holds, and that no Search can give.
deck-runs-out: a card in play may use up the Hero deck, which solve does not follow.
fair-weather: No card slows a Hero.
open-windows: Walls stop nobody.
heroes-first: No side is named, so it is the Hero Turn.
careful-heroes: >-
  Careful Heroes share out the objectives' errands, and weigh the way left against the fights that each space would
  bring. They shoot, heal, use their weapons, pass markers to whoever is safest, and search a small last turn exactly.
careless-heroes: >-
  Careless Heroes go in order of name, straight for their errands. They shoot the nearest Zombie, and never heal,
  exchange, use a Combat Bonus or play a card unless they must.
zombie-policy: >-
  Each Zombie heads for the nearest Hero or objective, and prefers the weak and those who carry. As many spawn as may.
card-policy: >-
  Both sides play a card at the first good chance for its effect. A few are never played; docs/win-rates.md lists them.
cards-wanted: The objectives call for cards that nobody holds. Give --decks, or they cannot be found.
no-zombies: Zombies stop nobody after the first round.
any-replacement: A Hero may die as early as the Zombies could manage it, and be replaced anywhere without being lost.
no-locks: Locked doors stop nobody.
any-item: Each card that the objectives call for is at hand when it is needed.
easy-kills: Every Zombie that could come within a Hero's reach is killed.
massacre: too many Heroes were killed
occupied: the Zombies held their objective
sunset: the sun set
last-card: a Zombie card discarded the last Hero card
heroes-lost: Heroes lost
health-left: Health left
turns-left: Turns left
zombies-killed: Zombies killed
tokens-hidden: Tokens still hidden
hero-cards-left: Cards left in the Hero deck
