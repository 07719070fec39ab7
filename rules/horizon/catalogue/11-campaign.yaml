# The base game's campaign, which the referee states and does not enforce.
campaign.hunters:
  rule: >-
    In the base campaign, each player takes a hunter with her starting equipment, starting resource and shuffled
    action deck. The Leader token starts with the oldest or most experienced player and the Fledgling token with the
    youngest, or both are given by lot.
  source: base/Choosing Hunters
  stated: true
campaign.quest:
  rule: >-
    In the base campaign, the quest's tracking deck is shuffled level by level and stacked with level 1 on top and
    level 3 at the bottom, and the Hunters' Call is kept aside. The event and salvage decks are shuffled. The base
    box has one quest, for the Sawtooth.
  source: base/Choosing A Quest; Card Decks
  stated: true
campaign.phases:
  rule: >-
    The base campaign is five encounters. Each has a Tracking Phase, an Encounter Phase and a Campfire Phase, and
    the most victory points after the fifth wins. Narrative mode has none of this.
  source: base/The Tracking Phase
  stated: true
campaign.tracking:
  rule: >-
    In the base campaign's Tracking Phase, the Leader draws three tracking cards and secretly picks the next
    encounter, and the other two are discarded. A tracking card gives the level, layout, enemies, required points
    and bonus salvage. Narrative mode uses its quest cards instead.
  source: base/The Tracking Phase; Tracking Deck
  stated: true
campaign.events:
  rule: >-
    In each Tracking Phase of the base campaign but the first, the Fledgling draws three event cards and secretly
    picks one for the coming encounter. It is shown together with the Leader's tracking card. Narrative mode has no
    event deck.
  source: base/The Tracking Phase; Event Deck
  stated: true
campaign.glory:
  rule: >-
    In the base campaign, a kill earns the glory on the enemy's card, unless Fire made it, and a destroyed component
    earns 1. A ranged or melee attack that does either from a rocky outcrop earns 1 more. Narrative mode has no
    glory.
  source: base/Performing A Ranged Attack; Attacking A Component; Rocky Outcrops
  stated: true
campaign.fainting:
  rule: >-
    In the base campaign, a hunter who faints loses her glory, and enemies ignore her. She misses her next turn,
    enemy step included, and then stands up with her discards shuffled into a new deck. In narrative mode a faint
    loses the quest instead.
  source: base/Fainting
  stated: true
campaign.maintenance:
  rule: >-
    In the base campaign, each turn ends with a maintenance step. The encounter fails there once the faints number
    as many as the hunters. With enough points, a majority may end it there or play on. It also ends when no enemy
    is left, and killing them all earns each hunter the bonus salvage. Narrative mode ends it as soon as the points
    are reached.
  source: base/3. The Maintenance Step; Ending An Encounter
  stated: true
campaign.campfire:
  rule: >-
    The base campaign's Campfire Phase has a victory step, a level up step and a merchant step. After a failed
    encounter, all glory is discarded and only the merchant step is played. Narrative mode skips the phase.
  source: base/The Campfire Phase
  stated: true
campaign.victory:
  rule: >-
    In the base campaign's victory step, glory ranks the players and is then discarded. With two players the first
    gets a Full Sun; with three, a Full and a Half Sun go to the first two; with four, a Blazing, a Full and a Half
    Sun go to the first three. The first becomes Leader and the last Fledgling. Narrative mode has no Sun tokens.
  source: base/1. Victory Step
  stated: true
campaign.ties:
  rule: >-
    In the base campaign, players who tie on glory each get the Sun token one step below their rank's, and the
    others rank behind them all. So two who tie for first of three get a Half Sun each. Those who tie for third of
    four still get a Half Sun. If a two-player game is tied, nobody gets one, and the Leader and Fledgling swap
    tokens.
  source: base/Tied Rankings; 1. Victory Step
  stated: true
campaign.token-ties:
  rule: >-
    In the base campaign, a tie for the Leader or the Fledgling token gives it to the tied player who does not have
    it now. If neither has it, it goes to whichever is earlier in turn order.
  source: base/Leader Token And Fledgling Token Ties
  stated: true
campaign.level-up:
  rule: >-
    In the base campaign, hunters level up after winning an encounter whose level is above theirs. Each moves one
    step along a branch of her skill tree and takes the upgrade there, which may be equipment, action cards or a
    permanent trait. Her deck limit often rises. Nobody levels up in narrative mode.
  source: base/2. Level Up Step
  stated: true
campaign.stamina:
  rule: >-
    In the base campaign, stamina cards fill a deck up to its limit as the merchant step ends, and a deck holds six
    at the most. They add nothing to an attack, but can be discarded to pay for damage.
  source: base/Stamina Cards
  stated: true
campaign.merchant:
  rule: >-
    In the base campaign, the merchant of the encounter's level shows one weapon, one armour, two ammunition, two
    modification and one miscellaneous card. From the Leader clockwise, players buy one card at a time with
    resources, and a card of that type replaces it. It ends when all pass in a row or a type runs out. Narrative
    mode has no merchant.
  source: base/3. Merchant Step
  stated: true
campaign.prices:
  rule: >-
    At the base campaign's merchant, a special resource may be spent as one metal shard, and two metal shards as any
    special resource. The Fledgling's first purchase is free. What is spent is shuffled into the salvage deck again.
  source: base/3. Merchant Step
  stated: true
campaign.deck-limit:
  rule: >-
    In the base campaign, a bought card that would take an action deck over its limit replaces a card of any type,
    which leaves the game. A hunter may buy ammunition that she cannot use.
  source: base/3. Merchant Step
  stated: true
campaign.other-merchant:
  rule: >-
    In the base campaign, some cards let one hunter visit a merchant of the level that she chooses. That merchant is
    laid out in the usual way, she buys only there, and the others buy only from the usual one.
  source: base/Visiting A Different Level Of Merchant
  stated: true
campaign.hunters-call:
  rule: >-
    When the base campaign's tracking deck is empty, the Hunters' Call is the last encounter, and the Fledgling
    still picks an event. Killing a quarry earns a Half Sun at once. If the encounter fails, everybody loses.
  source: base/The Hunters' Call And The End Of The Game
  stated: true
campaign.winner:
  rule: >-
    The base campaign ends with a last victory step. A Blazing Sun scores 3 victory points, a Full Sun 2 and a Half
    Sun 1, and the most wins. The Leader wins a tie that she is in, and any other tie is shared.
  source: base/The Hunters' Call And The End Of The Game
  stated: true
campaign.cooperative:
  rule: >-
    The base game's cooperative mode has no event deck, Fledgling token, victory step or victory points, and the
    Leader token passes left after each encounter. One faint fails the encounter, or two in an easier game. Glory
    may be spent as it is earned, to return that many of any one hunter's bottom discards to her deck. Salvage and
    equipment may be shared at the campfire.
  source: base/Cooperative Mode
  stated: true
campaign.trading:
  rule: >-
    If all agree before a base game starts, cooperative or not, players may barter equipment and modifications for
    each other's items or resources, at any price. A deal that is agreed is binding.
  source: base/Trading Items Variant
  stated: true
