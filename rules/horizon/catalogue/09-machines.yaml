# The base game's data cards. Their values are in cards/machines.yaml.
watcher.card:
  rule: A Watcher has 4 HP, armour 1 and no components. It is worth 1 encounter point, 1 salvage card and 1 glory.
  source: machines/Watcher
  basis: reported
  says: &card {by-its-card: "{0}'s values are the bundled card's, unless the position gives its own."}
watcher.warning-call:
  rule: >-
    Warning Call: as an alert Watcher's activation ends, it alerts the enemies beside it. They do not activate in that
    enemy step.
  source: machines/Watcher, Warning Call
  basis: reported
  says: {alerted: "{0} becomes alert, and does not activate in this enemy step."}
strider.card:
  rule: >-
    A Strider has 6 HP and armour 1, and is worth 1 encounter point, 1 salvage card and 1 glory. Its Blaze Canister (A)
    has tear value 2; losing it costs 2 HP and is taken to give Fire.
  source: machines/Strider
  basis: reported
  says: *card
strider.herd-instincts:
  rule: "Herd Instincts: on becoming alert, a Strider takes one step towards the enemy that is closest to it."
  source: machines/Strider, Herd Instincts
  basis: reported
  says: &follows
    to-follow: "{0} has yet to take its step."
    not-now: "{0} has no such step to take now."
    not-there: "{0}'s step cannot end on {1}."
    follows: "{0} steps to {1}."
    stays: "{0} can get no closer, and stays on {1}."
grazer.card:
  rule: >-
    A Grazer has 7 HP and armour 1, and is worth 2 encounter points, 1 salvage card and 2 glory. Each component has tear
    value 2 and costs 2 HP. Without the Rotor Blades (A) its A attacks do 2 less, and losing the Blaze Canister (B) is
    taken to give Fire.
  source: machines/Grazer
  basis: reported
  says: *card
scrapper.card:
  rule: >-
    A Scrapper has 8 HP and armour 1, and is worth 2 encounter points, 2 salvage cards and 2 glory; those five numbers
    are doubtful. Its Power Cell (A) has tear value 4, and its A attacks go with it. Its Radar (B) has tear value 2, and
    Radar Sweep goes with it. Each costs 2 HP.
  source: machines/Scrapper
  basis: reported
  says: *card
scrapper.radar-sweep:
  rule: "Radar Sweep: while a Scrapper has its Radar, tall grass hides nobody from it."
  source: machines/Scrapper, Radar Sweep
  basis: reported
  says: {alerted: "{0} becomes alert.", detects: "{0} detects {1}.", stirring: "{0} becomes alert first."}
shell-walker.card:
  rule: >-
    A Shell-Walker has 11 HP and armour 2, and is worth 4 encounter points, 3 salvage cards and 3 glory. The Cargo Holder
    (A, tear value 4, 2 HP) gives those 3 salvage cards at once instead. Losing the Lightning Gun (B, tear value 4, 3 HP)
    ends its B attacks and gives it Shock. Losing the Shield Claw (C, tear value 2, 1 HP) leaves it armour 1.
  source: machines/Shell-Walker
  basis: reported
  says: *card
shell-walker.cargo-defender:
  rule: "Cargo Defender: once its Cargo Holder is destroyed, a Shell-Walker does 1 more damage with everything."
  source: machines/Shell-Walker, Cargo Defender
  basis: reported
  says: {stronger: "{0} does {1} more damage than its card shows."}
sawtooth.card:
  rule: >-
    A Sawtooth has 19 HP and armour 2, and is worth 5 encounter points, 2 salvage cards and 4 glory. Each component has
    tear value 4 and costs 3 HP. The Resource Container (A) gives 1 salvage card, and losing the Blaze Canister (B) is
    taken to give Fire.
  source: machines/Sawtooth
  basis: reported
  says: *card
sawtooth.pursuit:
  rule: "Pursuit: when a Sawtooth's melee attack hurts a character, it takes one step towards her once she has dodged."
  source: machines/Sawtooth, Pursuit
  basis: reported
  says: *follows
