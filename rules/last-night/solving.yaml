# Wording for `solve`: what it assumes, what its bound relaxes, and the causes of a loss.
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
hero-policy: >-
  Each Hero heads for the nearest errand of the objectives that nobody else is nearer to, and then for the place where
  she is due. She avoids ending on Zombies unless kills are needed, shoots when she can, and heals with Youth when it
  is safe. Nothing is exchanged.
zombie-policy: Each Zombie steps towards the nearest Hero, and as many spawn as may.
no-zombies: Zombies stop nobody after the first round.
any-replacement: A Hero may die as early as the Zombies could manage it, and be replaced anywhere without being lost.
no-locks: Locked doors stop nobody.
any-item: Each card that the objectives call for is at hand when it is needed.
easy-kills: Every Zombie that could come within a Hero's reach is killed.
massacre: too many Heroes were killed
occupied: the Zombies held their objective
sunset: the sun set
last-card: a Zombie card discarded the last Hero card
