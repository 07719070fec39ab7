# The base game's cards, as reported. No rulebook prints them. Their wordings are in details.yaml.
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
item.pitchfork:
  rule: >-
    Once in a fight, a Pitchfork re-rolls any of its Hero's Fight Dice. It then breaks on 1-2, or only on a 1 if she
    has a Torch.
  source: deck/Pitchfork
  basis: reported
item.fire-axe:
  rule: >-
    In its Hero's fight, a Fire Axe cancels a Zombie Fight: card, and then breaks on 1-3. Locked Door does not stop
    its holder.
  source: deck/Fire Axe
  basis: reported
item.welding-torch:
  rule: >-
    A Welding Torch re-rolls one of its Hero's Fight Dice, as often as she likes, and breaks on 1-2 each time. It is
    a Fire item.
  source: deck/Welding Torch
  basis: reported
item.ammunition:
  rule: >-
    A Hero may discard Ammo in place of her own Gun, whatever would make her lose it.
  source: deck/Ammo
  basis: reported
item.torch:
  rule: >-
    A Torch is a Fire item, and Lights Out does not stop its holder. In her fight she may discard it to have the
    Zombie's Fight Dice re-rolled.
  source: deck/Torch
  basis: reported
item.keys-card:
  rule: >-
    Locked Door does not stop a Hero who has the Keys card. In a building, she may discard it to draw two Hero
    cards.
  source: deck/Keys
  basis: reported
item.first-aid-kit:
  rule: >-
    Except during a fight, a First Aid Kit may be discarded to heal all the wounds of one Hero on its holder's space
    or beside it. Diagonals count, and walls do not matter.
  source: deck/First Aid Kit
  basis: reported
item.dynamite:
  rule: >-
    A Hero with a Fire item may throw Dynamite at a space up to 2 away, as her ranged attack, and discards it. Each
    Zombie there is killed on a 2+, and each Hero on a 5+.
  source: deck/Dynamite
  basis: reported
item.old-betsy:
  rule: >-
    Old Betsy may be discarded at any time to put her marker on any space. No Zombie can leave it in that turn.
    Later, one must roll 5+ to leave, and the first to do so removes her.
  source: deck/Old Betsy
  basis: reported
item.fire-extinguisher:
  rule: >-
    A Fire Extinguisher may be discarded to cancel its holder's fight. Except during a fight, it may instead push
    each Zombie on or beside her space one space, wherever she likes.
  source: deck/Fire Extinguisher
  basis: reported
card.recovery:
  rule: >-
    Except during a fight, Recovery heals one wound of any Hero.
  source: deck/Recovery
  basis: reported
card.get-back-you-devils:
  rule: >-
    With Get Back You Devils, a Hero who wins her fight kills the Zombie, and needs no doubles.
  source: deck/Get Back You Devils
  basis: reported
card.faith:
  rule: >-
    Faith gives any Hero one more Fight Die until the turn ends. On a Holy Hero, one copy Remains in Play.
  source: deck/Faith
  basis: reported
card.at-last:
  rule: >-
    At Last... is played at the start of the Hero Turn, and cancels a Zombie card that Remains in Play.
  source: deck/At Last...
  basis: reported
card.just-a-scratch:
  rule: >-
    Just a Scratch prevents one wound that a Hero is about to take. If the wound would kill her, leave the fight
    open with `engage` and play it then.
  source: deck/Just a Scratch
  basis: reported
card.just-what-i-needed:
  rule: >-
    Just What I Needed is played as it is drawn. It takes any card from the Hero discards, or draws if there are
    none; or it takes a Scenario Search Item from the deck. It is assumed that she may also draw if the discards
    hold only copies of this card, since taking one would repeat for ever.
  source: deck/Just What I Needed
  basis: reported
card.heroic-resolve:
  rule: >-
    Heroic Resolve is played on a Hero who shares a space with two Zombies or more and has no Heroic card. She has
    one more Fight Die and wins ties, until she Searches.
  source: deck/Heroic Resolve
  basis: reported
card.heros-rage:
  rule: >-
    Hero's Rage is played on a Hero who shares a space with two Zombies or more and has no Heroic card. Until the
    next Hero Turn starts, she has one more Fight Die and kills on any win.
  source: deck/Hero's Rage
  basis: reported
card.blocked-windows:
  rule: >-
    For the rest of the turn in which Blocked Windows is played, Zombies cannot pass walls or doors. Hunger does not
    draw one to a Hero whom it cannot reach.
  source: deck/Blocked Windows
  basis: reported
card.escape-through-the-window:
  rule: >-
    For the rest of the Hero Turn in which Escape Through the Window is played, a Hero may pass walls if she ends
    her move outdoors. It cancels that turn's Locked Doors.
  source: deck/Escape Through the Window
  basis: reported
card.mr-hyde:
  rule: >-
    Mr. Hyde, a Townsfolk Event, either cancels a Student's fight, or raises or lowers any one Fight Die by 1.
  source: deck/Mr. Hyde, The Shop Teacher
  basis: reported
card.doc-brody:
  rule: >-
    Except during a fight, Doc Brody, a Townsfolk Event, heals all the wounds of any Hero. If that is Becky, he is
    shuffled back into the deck.
  source: deck/Doc Brody, Country Physician
  basis: reported
card.farmer-sty:
  rule: >-
    Farmer Sty, a Townsfolk Event, either stops one Zombie from moving in this turn, or raises or lowers any one
    Fight Die by 1.
  source: deck/Farmer Sty
  basis: reported
card.principal-gomez:
  rule: >-
    Principal Gomez, a Townsfolk Event, either cancels any Zombie card, or has a Zombie's Fight Dice re-rolled.
  source: deck/Principal Gomez
  basis: reported
card.deputy-taylor:
  rule: >-
    Deputy Taylor, a Townsfolk Event, either cancels the fight of a Strange or Law Enforcement Hero, or shuffles up
    to three Hero discards back into the deck.
  source: deck/Deputy Taylor
  basis: reported
card.jeb:
  rule: >-
    Jeb, a Townsfolk Event, either cancels any Zombie card, or gives a Hero one more Fight Die until the turn ends.
  source: deck/Jeb, The Grease Monkey
  basis: reported
card.own:
  rule: >-
    A card that you have described does what its description says.
  source: deck/Your own card
  basis: assumed
