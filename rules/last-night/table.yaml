# How people speak at the table, and what the prompt and the page say back. docs/writing-a-pack.md explains the keys.
verbs:
  move: [go, goes, went, walk, run, ran, step, head, enter, shuffle, lurch, duck, dash, sprint, sneak, creep, flee, retreat]
  search: [loot]
  reveal: [flip, turn over, turns over, uncover]
  give: [gave, pass, hand]
  take: [took]
  pick-up: [picks up, picked up, grab]
  shoot: [shot, fire, blast, take a shot]
  fight: [fought, attack, roll, swing, swung, hit, punch]
  end: [end turn, end my turn, end her turn, end his turn, end the turn, done, finish, stop, pass, stay, wait]
  draw: [drew, find, found]
  spawn: [roll]
  choose: [chose, pick]
  hide: [hid]
words:
  rolled: [roll, rolls, rolling, got, gets, threw, throws]
  against: [zombie rolls, zombie rolled, zombie got, zombie gets, zombies roll, it rolls, it rolled, it got, zed rolls,
            zed rolled, zed got, zombie had rolled, zombies rolled, it had rolled]
  found: [finds, finding, draws, drew, drawing]
  token: [number]
  zombie: [zed, zomb]
  police: [police station]
  police-station: [police]
  school: [high school]
  high-school: [school]
  store: [general store]
  general-store: [store]
  hangar: [airfield hangar]
  manor: [manor house]
  gym: [gymnasium]
either-way: [fight]
pronouns:
  she: [jade, stacy, sally, jenny, becky]
  he: [goddard, victor, billy, johnny, jake, anderson, joseph]
life: {words: [health, hp, life], lost: wounds, most: health, harm: [damage]}
reminders:
  pieces.*.draws: 'Cards to name before moving, if they are Items: {0}. Say, for example, "{1:word} draws a crowbar".'
moving: [move, advance]
optional: [give, take, heal, use, play, discard]
cards: [play, use]
holds: [pieces.*.items]
choices:
  choose: Which Heroes are playing? There are four.
  entrust: Who starts with the Keys?
  hide: Which buildings hold the Number Tokens?
  recruit: Which character sheet was drawn?
dice:
  rolled: What did {piece} roll?
  spawn rolled: What did the Zombies roll to spawn?
  muster rolled: What did the Zombies roll, to see whether they spawn?
  move rolled: What did {piece} roll to move?
  roll rolled: What did {piece} roll to move?
  reveal rolled: What did {piece} roll against the token?
  token: Which number is on the token?
  against: What did the Zombie roll?
  ammo: What did {piece} roll for ammunition?
  slip: What did {piece} roll to leave Old Betsy?
  blast: What was rolled for each piece beside the Gas Marker, in order of name?
  recover: What did {piece} roll to end Overconfidence?
  found: Which card was drawn?
facts:
  turn.roll: {ask: "What did {piece} roll to move?", move: roll}
  turn.sun: {ask: Which number is the sun on?}
  turn.side: {ask: Whose turn is it?}
  turn.spawn_roll: {ask: How did the Zombies' roll to spawn go?}
  pieces.*.health: {ask: "How many Health boxes does {0} have?"}
  pieces.*.bouts: {ask: "How many more fights can fall to {0} in this Zombie Turn?"}
  tokens_left: {ask: Which Number Tokens are still face down?}
  discards.heroes: {ask: Which cards are in the Hero discard pile?}
  discards.zombies: {ask: Which cards are in the Zombie discard pile?}
  sacrifice_cost: {ask: How many Zombies does the Sacrifice card ask for?}
  ankle_penalty: {ask: What does the Twisted Ankle card take off a movement roll?}
  rules.turns: {ask: How many turns does the scenario last?}
  board.truck: {ask: Which space is the Truck on?}
tips:
  - 'A question: "where can jade move with a 3?" Then follow it up: "and with a 6?"'
  - 'A correction: "jade is on c3", "jade has 1 wound", "add a zombie on c3", "remove z2", "the sun is on 9".'
  - If the Zombies have moved all they wish, say "zombies end". Hunger moves are made for you.
  - 'Name a card as it is drawn, "jade searches and finds a revolver", or played, "zombies play shamble z1".'
guide:
  ask: Which town? Pick a made-up one, or type the name of a file that holds yours.
  boards: [practice-town, practice-manor]
shows:
  range: Range
  sees: Line of sight
  route: Shortest way
