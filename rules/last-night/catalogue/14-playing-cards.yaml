cards.hand:
  rule: >-
    A Hero's Items lie face up, and only she uses them. Events and Zombie cards are played from a side's hand, and an Event may go on any Hero. By players' reports, the Heroes' hands have no limit.
  source: base/Hero Cards; Zombie Cards
  says: {misfit: "{0} cannot make this move. A side plays a card, as in: heroes play faith sally."}
cards.decks:
  rule: >-
    Each deck has 40 cards in the Basic Game. The Advanced Game shuffles 20 more into each. With `rules.decks` set,
    `odds draw` gives the chance of any title.
  source: base/Card Types; Advanced Cards
cards.running-out:
  rule: >-
    When the Zombie deck runs out, its discards are shuffled to make a new one. The Hero deck is never renewed, so
    the Heroes then draw nothing.
  source: base/Running Out of Cards
  says: {deck-empty: The Hero deck is empty., reshuffled: The Zombie discards are shuffled to make a new deck.}
cards.timing:
  rule: >-
    A card is played at the moment that it names. Unless it says otherwise, it may come after a roll, to change the
    result.
  source: base/Playing Event Cards and Timing
cards.start-of-turn:
  rule: >-
    The start of the Zombie Turn lasts until the first Zombie moves, so it takes in the sun, the draw and the roll
    to spawn. The start of the Hero Turn lasts until the first Hero moves or Searches.
  source: base/'Start of the Turn'
cards.not-in-fight:
  rule: >-
    A card that is barred during a fight cannot be played between the roll of the Fight Dice and the result. It can
    be played between two fights.
  source: base/Using Cards and Abilities
cards.play-immediately:
  rule: >-
    A Play Immediately card is played as soon as it is drawn. If several are drawn together, their player chooses
    the order, and plays them all before going on.
  source: base/Play Immediately
  says: {waiting: "A card is waiting to be played or cancelled.", declared: "{0} is being played, and can still be cancelled."}
cards.remains-in-play:
  rule: >-
    A card that Remains in Play stays on the table, and goes on having its effect until something discards it.
  source: base/Remains in Play
cards.cancel:
  rule: >-
    A card can be cancelled as it is played, or while it Remains in Play. It is discarded with no further effect,
    and its markers leave the board.
  source: base/Canceling Cards and Fights
  says: {nothing-to-rewind: No card has just been played that can be taken back., rewound: "{0} is taken back."}
cards.cancel-roll:
  rule: >-
    A card cannot be cancelled once it has caused dice to be rolled or re-rolled. One that Remains in Play is taken
    to be open to it for as long as it stays.
  source: base/Canceling Cards and Fights
  says: {has-rolled: "{0} has caused a roll. To leave time for a cancel, `declare` a card before its dice."}
fight.open:
  rule: >-
    After the Fight Dice are rolled, both sides may use cards and abilities. The fight is resolved only when neither
    wants to use any more.
  source: base/Using Cards and Abilities; Resolving the Fight
  says:
    waiting: "A fight is open. Use cards, or end it: HERO resolve."
    not-open: "{0} has no open fight."
    engages: "{0} fights {1}, with {2} against {3}, and the fight stays open."
    afresh: These are the chances of a fresh roll. For the dice on the table, ask `query standing`.
fight.one-card:
  rule: >-
    A Zombie can use only one Fight: card in each fight. By an FAQ and players' reports, one that is cancelled still
    counts.
  source: "base/Zombie Fight: Cards"
  says: {had-a-card: "{0} has had its Fight: card."}
fight.combat-bonus:
  rule: >-
    A Hero may use several Combat Bonuses in a fight, but each only once unless its card says otherwise.
  source: "base/Hero Combat Bonus: Cards"
  says: {once-a-fight: "{0} has been used in this fight."}
fight.cancel:
  rule: >-
    A fight that is cancelled ends at once, even after its dice are seen, and nobody wins or loses it.
  source: base/Canceling Cards and Fights
  says: {called-off: "The fight between {0} and {1} ends with no result."}
