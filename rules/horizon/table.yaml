# How people speak at the table, and what the prompt and the page say back. docs/writing-a-pack.md explains the keys.
verbs:
  sneak: [move, go, goes, went, walk, step, snuck, creep, wade, slip, duck]
  sprint: [move, go, goes, went, run, ran, dash]
  shoot: [shot, fire, attack, take a shot]
  melee: [attack, hit, strike, struck, stab]
  attack: [shoot, shot, hit, strike]
  advance: [move, go, goes, went, walk]
  distract: [throws a rock, threw a rock, lure]
  deploy: [start]
  end: [end turn, end my turn, end her turn, end his turn, end the turn, done, finish, stop, pass, wait]
  evade: [roll]
  activate: [draw, drew, play, use, fire]
  pushed: [push]
words:
  rolled: [roll, rolls, rolling, got, gets, threw, throws]
  stabiliser: [leg, legs]
  dodge: [dodges, dodging, dodged]
  deathbringer: [boss]
  water: [river]
  active: [turn, go]
small: [spear, bow, arrow]
pronouns:
  she: [aloy, sona]
life: {words: [hp, health], lost: wounds, most: hp, harm: [damage]}
by-any-path: [sprint]
moving: [sneak, sprint, deploy, advance, follow, pushed, dodge]
optional: [play]
cards: [play]
holds: [pieces.*.conditions]
choices:
  deploy: Where does {piece} start?
  activate: Which behaviour card came up for {piece}?
  advance: Where does {piece} end its move? The player whose turn it is chooses.
  dodge: Where does {piece} dodge to?
  pushed: Where is {piece} pushed to?
dice:
  rolled: What total did {piece} roll?
  evade rolled: What total did {piece} roll to evade?
facts:
  pieces.*.hand: {ask: "How many cards are in {0}'s hand?"}
  pieces.*.deck: {ask: "How many cards are in {0}'s deck?"}
  pieces.*.discard: {ask: "How many cards are in {0}'s discard pile?"}
  pieces.*.weapon_range: {ask: "What is the range on {0}'s ranged weapon?"}
  pieces.*.ammo: {ask: "Does {0} hold ammunition that fits her weapon?"}
  pieces.*.hp: {ask: "How many HP does {0} have on its data card?"}
  pieces.*.armour: {ask: "What is the armour value on the data card of {0}?"}
  pieces.*.points: {ask: "How many encounter points is {0} worth?"}
  pieces.*.component_damage.*: {ask: "How many HP does {0} lose with {1:the}, by its data card?"}
  pieces.*.at: {ask: "Which square is {0} on?"}
  cards.*.do: {ask: 'What does the behaviour card of {0} say? Or else say what it did: "{0:word} attacks aloy for 3".'}
  dice.*: {ask: "What are the faces of your {0} die? Write crit for a critical hit."}
  turn.active: {ask: Whose turn is it?}
  quest.encounter: {ask: Which encounter is this?}
  quest.required: {ask: How many encounter points does the quest card require?}
tips:
  - 'A question: "who does a barrage of range 3 hit?" Then follow it up: "and with range 1?"'
  - 'A correction: "aloy is on c3", "aloy has 4 cards in hand", "the thug has 2 hp left", "c4 is water".'
  - 'For an enemy whose card the referee lacks, say what it did: "thug attacks aloy for 3", "thug advances to c4 for 2".'
guide:
  ask: Which quest? Pick a made-up one, or type the name of a file that holds yours.
  boards: [practice-quest, last-stand]
  facts: [dice.*]
shows:
  range: Range
  within: Squares in range
  sees: Line of sight
  route: Way round
  advance: Where it advances
  barrage-target: Barrage target
