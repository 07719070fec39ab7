# The Zombie deck's cards, as reported. No rulebook prints them. Their wordings are in details.yaml.
card.shamble:
  rule: >-
    Played on a Zombie as it is about to move, Shamble lets it go up to a D6 of spaces instead of one. Hunger still
    binds it at each step.
  source: deck/Shamble
  basis: reported
card.uuuurrrggghh:
  rule: >-
    Uuuurrrggghh! is a Fight: card. The Zombie rolls two more Fight Dice, before or after the first are seen.
  source: deck/Uuuurrrggghh!
  basis: reported
card.undead-hate-the-living:
  rule: >-
    Undead Hate The Living is a Fight: card. The Hero must re-roll whichever of her Fight Dice the Zombie player
    chooses.
  source: deck/Undead Hate The Living
  basis: reported
card.braaains:
  rule: >-
    Braaains! is a Fight: card, which adds 1 to the Zombie's highest die. That may take it past 6.
  source: deck/Braaains!
  basis: reported
card.new-spawning-pit:
  rule: >-
    New Spawning Pit is played as it is drawn, and puts a pit in a Random Building. The Zombie player always chooses
    the space, even when the Heroes choose the building.
  source: deck/New Spawning Pit
  basis: reported
card.surprise-attack:
  rule: >-
    Surprise Attack is played as it is drawn, and puts a Zombie from the pool on the space of a Hero who is in a
    building. It does nothing if there is no such Hero, or the pool is empty.
  source: deck/Surprise Attack
  basis: reported
card.oh-the-horror:
  rule: >-
    Oh the Horror! is played as it is drawn, and its player draws three more cards. She discards down to a full hand
    as her next turn starts.
  source: deck/Oh the Horror!
  basis: reported
card.a-town-overrun:
  rule: >-
    A Town Overrun is played as it is drawn, and discards the top ten cards of the Hero deck. The Heroes lose if the
    last card is among them.
  source: deck/A Town Overrun
  basis: reported
card.heavy-rain:
  rule: >-
    Heavy Rain is played as it is drawn, and Remains in Play. A Hero who starts her move outdoors takes 1 off her
    roll, down to 1 at the least.
  source: deck/Heavy Rain
  basis: reported
card.relentless-advance:
  rule: >-
    Relentless Advance is played at the start of the Zombie Turn. A D6 of Zombies each step one space straight away,
    and can still move and fight as usual.
  source: deck/Relentless Advance
  basis: reported
card.cornered:
  rule: >-
    Cornered is played at the start of the Zombie Turn, and holds until the next one starts. All Zombies roll two
    more Fight Dice, but the Heroes win ties. It does not count as a Fight: card.
  source: deck/Cornered
  basis: reported
card.theres-too-many:
  rule: >-
    There's Too Many! is played at the end of the Zombie Turn, and spawns a D6 of Zombies, spread evenly in their
    own right. If the pool is short, Zombies may be taken off the board to make up the number.
  source: deck/There's Too Many!
  basis: reported
card.resilient:
  rule: >-
    Resilient is played when a Gun has killed a Zombie, and makes the Hero discard that Gun.
  source: deck/Resilient
  basis: reported
card.loss-of-faith:
  rule: >-
    Loss of Faith either cancels a Faith card, or makes a Hero repeat the break roll of a hand weapon.
  source: deck/Loss of Faith
  basis: reported
card.trip:
  rule: >-
    Trip! makes a Hero re-roll her movement die.
  source: deck/Trip!
  basis: reported
card.this-cant-be-happening:
  rule: >-
    This Can't Be Happening! is played on a Hero at the start of the Zombie Turn, and Remains in Play. She rolls one
    Fight Die fewer, until she starts her go on a space with another Hero.
  source: deck/This Can't Be Happening!
  basis: reported
card.i-feel-kinda-strange:
  rule: >-
    I Feel Kinda Strange is played on a Hero whom a Zombie has just wounded, and Remains in Play. Her next wound
    turns her into a Zombie Hero instead.
  source: deck/I Feel Kinda Strange
  basis: reported
card.ive-got-to-get-to-the:
  rule: >-
    I've Got to Get to the... is played on a Hero at the start of the Zombie Turn. It names a Random Building that
    she is not in and may enter. She cannot Search until she steps into it, and that ends the card.
  source: deck/I've Got to Get to the...
  basis: reported
card.haunted-by-the-past:
  rule: >-
    Haunted By The Past is played at the start of the Zombie Turn on a Hero who is no Student, and Remains in Play.
    She is Strange, and no Townsfolk Event can be used on her or on her Fight Dice.
  source: deck/Haunted By The Past
  basis: reported
card.living-nightmare:
  rule: >-
    Living Nightmare is played as it is drawn, and Remains in Play. It discards the top Hero card at once, and
    another as each Zombie Turn starts. Zombie Heroes roll two more Fight Dice.
  source: deck/Living Nightmare
  basis: reported
card.this-could-be-our-last-night-on-earth:
  rule: >-
    This Could Be Our Last Night On Earth is played at the start of the Hero Turn, on a Male and a Female Hero who
    share a space. Both lose their whole go, and do not even fight.
  source: deck/This Could Be Our Last Night On Earth
  basis: reported
card.bickering:
  rule: >-
    Bickering is played at the start of the Hero Turn, on a space with two Heroes or more. All of them lose their
    whole go, and do not even fight.
  source: deck/Bickering
  basis: reported
card.unnecessary-self-sacrifice:
  rule: >-
    Unnecessary Self Sacrifice is played before a fight on a space with two Heroes. That fight is not rolled, and
    the Heroes choose which of the two takes a wound.
  source: deck/Unnecessary Self Sacrifice
  basis: reported
card.night-that-never-ends:
  rule: >-
    Night That Never Ends is played as it is drawn. The Zombies shuffle every discarded copy of one title back into
    their deck, and then the Heroes may do the same.
  source: deck/Night That Never Ends
  basis: reported
card.rotten-bodies:
  rule: >-
    Rotten Bodies is played as it is drawn. A D6 of Zombies go back to the pool without counting as kills, and no
    Zombie can be killed until the next Zombie Turn starts.
  source: deck/Rotten Bodies
  basis: reported
card.my-god-hes-a-zombie:
  rule: >-
    My God, He's A Zombie either cancels a Townsfolk Event on a roll of 4+, and puts it out of the game, or at the
    start of the Zombie Turn puts a Zombie from the pool beside a Hero.
  source: deck/My God, He's A Zombie
  basis: reported
card.overconfidence:
  rule: >-
    Overconfidence is played on a Hero at the start of the Zombie Turn, and Remains in Play. She cannot move off a
    space with a Zombie, though she may Search. Whenever she loses a fight, a roll of 4+ ends it.
  source: deck/Overconfidence
  basis: reported
card.theres-no-time-leave-it:
  rule: >-
    There's No Time, Leave It! puts one card from the Hero discards out of the game. No timing is reported for it,
    so any is allowed.
  source: deck/There's No Time, Leave It!
  basis: reported
card.teen-angst:
  rule: >-
    Teen Angst is played on a Student at the start of the Zombie Turn, and Remains in Play. She rolls one Fight Die
    fewer while another Hero shares her space.
  source: deck/Teen Angst
  basis: reported
