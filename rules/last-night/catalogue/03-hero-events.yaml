# The Hero deck's Events, as reported. No rulebook prints them. Their wordings are in details.yaml.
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
