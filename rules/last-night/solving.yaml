# Wording for `solve`: what it assumes, what its bound relaxes, and the causes of a loss.
no-cards: No card is drawn or played. Items and markers that are in play stay so.
hero-policy: >-
  Each Hero heads for the nearest token or dropped marker that nobody else is nearer to, and then for the Truck. She
  avoids ending on Zombies, shoots when she can, and heals with Youth when it is safe. Nothing is exchanged.
zombie-policy: Each Zombie steps towards the nearest Hero, and as many spawn as may.
no-zombies: Zombies stop nobody after the first round.
any-replacement: A Hero may die as early as the Zombies could manage it, and be replaced anywhere without being lost.
no-new-townsfolk: No token gives a Townsfolk who must then be brought back.
no-locks: Locked doors stop nobody.
massacre: four Heroes were killed
sunset: the sun set
last-card: a Zombie card discarded the last Hero card
