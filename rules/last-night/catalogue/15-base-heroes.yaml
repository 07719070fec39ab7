town.pick-up:
  rule: >-
    In a building with a Pick Up, a Hero who Searches may take the Item that it names from the discards instead of
    drawing. The Item must be there already: it never comes from the deck.
  source: "base/Pick Up:"
  says: {not-stocked: "{1:the} has no Pick Up for {0}.", name-it: "Name the Item: pick-up {0:word}."}
players.two-zombies:
  rule: >-
    Each of two Zombie players has 7 Zombies of her own colour and a hand of 2 cards. She starts with a D6 of
    Zombies, rolls one D6 against the number that she has to spawn, and then places a D3.
  source: base/Players; Create Zombie Pool; Roll To Spawn New Zombies
  says: {other-colour: "{0} is the other player's."}
hero.start:
  rule: >-
    A Hero starts on any space of the building that her sheet names. If the board lacks it, she starts in the middle
    of the town, with a bonus card.
  source: base/Draw and Place the Hero Characters
  says: {starts-in: "This sheet is reported to start in the {0}."}
hero.blitz:
  rule: >-
    Blitz: Johnny may enter a space with Zombies during his move, fight each of them, and then carry on, whether he
    won or lost.
  source: sheet/Johnny
  basis: reported
  says:
    must-fight: "{0} has yet to fight {1}."
    must-stop: "{0} has to stop and fight on the way."
    steps-left: "Once he has fought, he may go on for {0:step/steps}."
hero.handy:
  rule: >-
    Handy: Jenny may add 1 to the break roll of a hand weapon, or take 1 off.
  source: sheet/Jenny
  basis: reported
hero.home-ground:
  rule: >-
    Jenny rolls one more Fight Die in the Barn or the Cornfield. Players' reports differ on the exact areas.
  source: sheet/Jenny
  basis: reported
hero.sidearm:
  rule: >-
    Sheriff Anderson enters play with a Revolver, which comes from the deck, or failing that from the discards.
  source: sheet/Sheriff Anderson
  basis: reported
hero.man-of-action:
  rule: >-
    Man of Action: in any building, Sheriff Anderson may take a Revolver from the discards instead of Searching.
  source: sheet/Sheriff Anderson
  basis: reported
hero.strength-of-spirit:
  rule: >-
    Strength of Spirit: Father Joseph may take a wound, and then cancels a Zombie card on a roll of 3+. He may do so
    as often as he likes, during a fight, and even if the wound kills him.
  source: sheet/Father Joseph
  basis: reported
hero.no-guns:
  rule: >-
    Father Joseph cannot use Guns. This rests on one player's report.
  source: sheet/Father Joseph
  basis: reported
  says: {shuns: "{0} will not use {1}.", no-weapons: "By that report, {0} uses no weapon."}
