death.black-zone:
  rule: A Hero who is killed with the sun on 14 or higher rises as a Zombie Hero, and her player gets a new Hero.
  source: base/The Sun Track - Black Zone
  says: {rises: "The sun is in the Black Zone, so {0} rises as a Zombie Hero."}
death.last-hero:
  rule: A player's last Hero rises as a Zombie Hero when killed, and the player gets a new Hero.
  source: base/Death of Your Last Hero
  says:
    rises: "{0} was that player's last Hero, and rises as a Zombie Hero."
    must-replace: The player has no other Hero.
hero.new-hero:
  rule: >-
    A new Hero is drawn from the unused sheets, and starts in a Random Building, or in the middle of the town with a
    bonus card.
  source: base/Placing New Heroes During the Game
  says:
    waiting: "First replace the dead Hero: heroes replace NAME, or heroes decline."
    none-owed: No Hero is waiting to be replaced.
    not-spare: "{0} is not among the unused sheets."
    not-offered: "A new Hero cannot start on {1}."
    enters: "{0} enters play on {1}."
    draws: "{0} draws a bonus card for starting in the centre."
setup.heroes:
  rule: The team starts with four Heroes.
  source: base/Draw and Place the Hero Characters
  says: {not-now: The team is not being chosen now., draws: "{0} draws a bonus card for starting in the centre."}
setup.zombies:
  rule: The game starts with 2D6 Zombies, spread evenly over the Spawning Pits.
  source: base/Place Starting Zombies
  says: {placed: They are on the board already.}
