win.kills:
  rule: The Zombies win as soon as four Heroes have been killed or turned, unless the scenario sets another number.
  source: base/Winning the Game
  says:
    killed: "{0} Heroes are dead, and the Zombies have won."
    last-kill: That death wins the game for the Zombies, so nothing follows it.
win.deck:
  rule: >-
    The Zombies win if one of their cards discards the last card of the Hero deck, or would do with none left. A Hero who
    draws the last card does not lose by it.
  source: base/Winning the Game
  says:
    waiting: "First name the cards that are discarded from the Hero deck: zombies strip CARD."
    nothing-to-strip: No Hero card is waiting to be discarded.
    stripped: "{0} is discarded from the Hero deck."
    last-card: That takes the last Hero card.
turn.sun:
  rule: >-
    Each Zombie Turn after the first moves the sun down one. When it moves off 1, the game ends, so a win on 1 still
    counts.
  source: base/Move the Sun Track Marker
  says:
    sun: "The sun moves to {0}."
    sunset: The sun has set, and the Zombies have won.
    nightfall: The sun has set.
turn.round:
  rule: Each round is a Zombie Turn and then a Hero Turn.
  source: base/The Game Round
  says:
    other-side: "It is the turn of {0}."
    setting-up: The game is still being set up.
    nothing-due: No bookkeeping is due.
    zombie-turn: The Zombie Turn begins.
    hero-turn: The Hero Turn begins.
turn.heroes:
  rule: Each Hero has one go in the Hero Turn, in any order, and finishes it before the next begins.
  source: base/The Hero Turn
  says:
    had-her-go: "{0} has had a go this turn."
    not-finished: "It is {0}'s go."
    ends: "{0}'s go ends."
turn.steps:
  rule: A Hero's go is one Move Action, then exchanges, then one ranged attack, then fights, in that order.
  source: base/The Hero Turn
  says:
    moved-already: "{0} has had this turn's Move Action."
    too-late: That step has passed.
    skips-move: "Doing this first gives up {0}'s Move Action."
    gives-up-move: "{0} gives up the Move Action."
turn.zombies:
  rule: >-
    In the Zombie Turn each Zombie moves once at most. All the moving comes first, then the fights, and spawning last.
  source: base/The Zombie Turn
  says:
    moves-over: The moving is over.
    rolled-for: "The die has been rolled for {0}, which moves first."
    moved-already: "{0} has moved already."
    fights-first: "{0} has a fight to finish."
    fights-begin: The Zombies have finished moving.
card.taken-over:
  rule: >-
    Heroes can neither enter nor Search a Taken Over building. One who is inside already may stay, move about and
    leave. The card is played as it is drawn, on a Random Building, and each empty space there gets a Zombie that
    cannot move in that turn.
  source: deck/My God, They've Taken the... (Taken Over)
  basis: reported
  formerly: base/Taken Over
  says: &barrier
    blocked: "This keeps {0} from {1}."
    no-step: "This lies between {0} and {1}."
    stops: "{0}'s move ends on {1}."
    overrun: "{0:the} is Taken Over."
    locks-token: "The {0} is Taken Over, and holds a hidden token."
card.lights-out:
  rule: >-
    Each step into a space of a Lights Out building ends a Hero's move, unless she has a Torch or a Lighter. The
    card is played at the start of the Zombie Turn.
  source: deck/Lights Out
  basis: reported
  formerly: base/Lights Out
  says: {<<: *barrier, blocked: "The dark stops {0} short of {1}."}
card.locked-door:
  rule: Locked Door stops one move at that door, and is then spent. The Keys card and the Fire Axe get through it.
  source: deck/Locked Door
  formerly: base/Playing Event Cards and Timing
  basis: reported
  says: {<<: *barrier, blocked: "A locked door keeps {0} from {1}."}
card.distrust:
  rule: >-
    A Strange Hero who has I Don't Trust 'Em can neither give nor receive Items. Played on nobody, it stops all
    exchanges until the next Zombie Turn. Either way it is played at the start of that turn.
  source: deck/I Don't Trust 'Em
  basis: reported
  formerly: base/Playing Event Cards and Timing
  says: {<<: *barrier, distrusts: "The card is on {0}.", not-strange: "{0} is not Strange."}
move.zombies:
  rule: A Hero's move ends when she enters a space with a Zombie. She may leave one that she starts on.
  source: base/Move Action
  says: {blocked: "A Zombie stops {0} short of {1}.", stops: "{0}'s move ends on {1}, where there is a Zombie."}
move.doors:
  rule: A Hero goes through a door straight, never diagonally.
  source: base/Doors
  says:
    {blocked: "{0} would have to cut through a door to reach {1}.",
     no-step: "The step from {0} to {1} cuts through a door."}
move.walls:
  rule: A Hero cannot cross a wall except by a door. It is assumed that she may step diagonally past a building's outside corner.
  source: base/Walls
  says:
    blocked: "A wall keeps {0} from {1}."
    no-step: "A wall lies between {0} and {1}."
    cut-off: "A marker on {0} must be brought to {1:the}, and no way leads there."
    no-way-in: "No Hero has a way into the {0}, which holds a hidden token."
move.corner-walls:
  rule: A Corner Wall stops a Hero's diagonal step round it, but does not block sight.
  source: base/Corner Walls
  says: {blocked: "A Corner Wall keeps {0} from {1}.", no-step: "A Corner Wall lies between {0} and {1}."}
move.roll:
  rule: >-
    A Hero moves up to as many spaces as she rolls on a D6, diagonals included. She may see the roll before choosing to
    Search.
  source: base/Move Action
  says:
    too-far: "{0} is {1:step/steps} away."
    takes: "{0} is {1:step/steps} away."
    allowed: "The roll allows {0:step/steps}."
    too-long: "This path has {0} steps, and the roll allows {1}."
    not-adjacent: "{1} is not one step from {0}."
    rolled-already: "The die was rolled, and shows {0}."
    rolls: "{0} rolls {1} for movement."
    moves: "{0} moves to {1}."
    returns: "{0} moves out and back to {1}."
    stays: "{0} stays put."
town.spaces:
  rule: >-
    Each large space in the centre is one space, assumed to be adjacent to all that share an edge or a corner with it. A
    space holds any number of models.
  source: base/Spaces
town.random-building:
  rule: >-
    One die picks the outer board and another the building on it. On a first roll of 1 the Heroes choose, and on a 6 the
    Zombies do. A building that cannot be used is re-rolled on the same outer board, and the board too if it has none.
  source: base/Rolling a Random Building
  says: {same-board: Roll the second die again., both-dice: Roll both dice again.}
hero.search:
  rule: Instead of moving, a Hero who is already in a building may Search it, and draws a Hero card.
  source: base/Move Action
  says:
    outdoors: "{0} is not in a building."
    finds: "{0} takes {1}."
    draws: "{0} Searches and draws a Hero card."
    unnamed: "No Item was named for {1:card/cards} that {0} drew earlier."
    waiting: "First name the card that was drawn: HERO draw CARD."
    no-card-due: "{0} has no card to draw, by this position. If one is still due, give it under draws."
hero.track-star:
  rule: "Track Star: Billy adds 1 to his movement roll."
  source: sheet/Billy
  formerly: base/Hero Character Sheets
  basis: reported
hero.resourceful:
  rule: "Resourceful: Jake looks at two Hero cards when he draws, and keeps one."
  source: sheet/Jake Cartwright
  formerly: base/Hero Character Sheets
  basis: assumed
hero.wins-ties:
  rule: Johnny wins a tied fight.
  source: sheet/Johnny
  formerly: base/Hero Character Sheets
  basis: assumed
item.exchange:
  rule: After her Move Action, a Hero may swap any Items with the Heroes on her space, in both directions.
  source: base/Exchange Items
  says:
    apart: "{0} and {1} are not two Heroes on one space."
    lacks: "{0} does not hold {1}."
    hands: "{0} gives {2} to {1}."
item.limits:
  rule: >-
    A Hero holds four Items at most, and only two may be weapons. Any more are discarded at once, though the Heroes on
    her space may swap first, and Gasoline may be poured.
  source: base/Items
  says:
    waiting: "A Hero holds too much. First: HERO discard ITEM."
    within-limits: "{0} is within the limits."
    loses: "{0} discards {1}."
item.hand-weapons:
  rule: >-
    A Crowbar wins ties, and then breaks on 1-2. A Meat Cleaver kills on any 6. A Chainsaw adds a die and kills on
    any win, but is lost with the fight unless refuelled. Each swing of a Baseball Bat adds a die, and breaks it on
    1-2. Using one is always optional.
  source: deck/Baseball Bat; Chainsaw; Crowbar; Meat Cleaver
  basis: reported
  formerly: base/Items
  says:
    could-refuel: "{0} could have kept it by spending Gasoline. To do so, add refuel."
    optional: "{0} can add more."
    adds-die: "{0} adds to the Hero's dice."
    takes-tie: "{0} wins the tie."
    kills: "{0} kills the Zombie."
    unused: "These dice leave {0} unused."
    copies-lost: "That is {0} copies."
    nothing-to-swing: "{0} has no Baseball Bat."
    broken: "{0} broke on an earlier swing."
    no-fuel: "{0} has no Gasoline."
    loses: "{0} loses {1}."
item.ranged-weapons:
  rule: >-
    A Revolver has range 3, hits on 4+ and is lost on a 1. A Pump Shotgun has range 2, hits each Zombie on a space on 3+
    and is lost on a separate 1-2. A Signal Flare has range 4, kills on 2+ and is used once.
  source: deck/Pump Shotgun; Revolver; Signal Flare
  formerly: base/Items
  basis: reported
  says:
    could-reload: "{0} may discard Ammo in its place: {0:word} use ammunition."
    missed: "The shot misses {0}."
    loses: "{0} loses {1}."
item.gasoline:
  rule: >-
    Gasoline is poured on the Hero's own space or on one beside it. She may do so before or after her move, until she
    shoots or fights.
  source: deck/Gasoline
  formerly: base/Gasoline
  basis: reported
  says: {too-far: "{1} is not beside {0}. If it was poured on the way, add it to board.gas with --set."}
ranged.attack:
  rule: Once in her go, a Hero may fire one ranged weapon at a target within its range, counted in spaces.
  source: base/Ranged Attack
  says:
    no-weapon: "{0} has no ranged weapon."
    unarmed: "{0} cannot shoot with {1}."
    once: She has made this turn's ranged attack.
    out-of-range: "The target is {0} spaces away, and {1} reaches {2}."
    shoots: "{0} fires {1}."
ranged.sight:
  rule: >-
    Walls and doors block sight, except a wall that the Hero is touching. Another building's wall in line with that one
    still does. Models never do. The line is taken from centre to centre, which the book leaves to its diagrams.
  source: base/Line of Sight for Ranged Attacks
  says: {unseen: "{0} cannot see {1}."}
ranged.one-user:
  rule: No weapon card can be used by two Heroes in one turn. Another copy of it can.
  source: base/Ranged Attack
  says: {used: "Another Hero has used {0} this turn.", handed: "It is the {0} copy."}
gas.markers:
  rule: >-
    A Gas Marker is lit by a ranged weapon's hit, or by a Fire item thrown up to 2 spaces on a 3+. It kills everything
    on its space, and each model beside it on a 3+.
  source: base/Gas Markers
  says:
    no-gasoline: "{0} has no Gasoline."
    no-gas: "There is no Gas Marker on {0}."
    no-flame: "{0} cannot light it with {1}."
    poured: "A Gas Marker is placed on {0}."
    explodes: "The gas on {0} explodes."
    misses: The gas does not catch.
    loses: "{0} discards {1}."
fight.hero-turn:
  rule: At the end of her go, a Hero must fight every Zombie on her space, once each.
  source: base/Who has to Fight?
  says:
    must-fight: "{0} has yet to fight {1}."
    apart: "{0} and {1} are on different spaces."
    fought: "{0} has fought already."
fight.pairing:
  rule: In the Zombie Turn, the Zombies on a space are shared evenly among its Heroes, who choose who takes any extra.
  source: base/Who has to Fight?
  says:
    apart: "{0} and {1} are on different spaces."
    fought: "{0} has fought already."
    passed-over: "{0} may have been given to a Hero who has died, so nobody has to fight it."
    others-first: "That would leave too few Zombies for {0}'s share."
    had-her-share: "{0} has no fight left this turn."
fight.dice:
  rule: A Hero rolls two Fight Dice and a Zombie one.
  source: base/The Fight
  says: {too-few: "In this position {0} rolls {1} dice, and fewer are given."}
fight.result:
  rule: >-
    The highest single die wins, and the Zombie wins a tie. A Hero who loses takes a wound. One who wins only fends the
    Zombie off, unless any two of her dice match, which wounds it.
  source: base/Resolving the Fight
  says:
    dice: "The Hero's best die is {0}, against {1}."
    doubles: There are doubles.
    fights: "{0} fights {1}, with {2} against {3}."
    fended-off: "{0} is fended off."
hero.wounds:
  rule: >-
    A wound fills a Health box, and filling the last one kills. A dead Hero's Items are discarded. One wound removes an
    ordinary Zombie.
  source: base/Wounding and Healing Heroes
  says: {wounded: "{0} takes a wound.", badly-wounded: "{0} takes {1} wounds.", killed: "{0} is killed."}
zombie.hunger:
  rule: "Zombie Hunger: a Zombie never leaves a Hero's space, and one that is next to a Hero must move onto her space."
  source: base/Move Zombies
  says:
    held: "{0} is on a Hero's space."
    lured: "{0} is next to a Hero on {1}."
    no-step: "It cannot go from {0} to {1}."
    must-choose: "{0} is next to Heroes on two spaces, so say where it goes."
    drawn: "Hunger draws {0} to {1}."
zombie.move:
  rule: A Zombie may move one space in any direction, straight through walls.
  source: base/Move Zombies
  says:
    too-far: "{0} cannot get as far as {1}."
    no-step: "{1} is not one step from {0}."
    no-roll: "{0} needs no roll."
    moves: "{0} moves to {1}."
zombie.draw:
  rule: As the Zombie Turn begins, its player may discard one card, and then draws up to four.
  source: base/Draw New Zombie Cards
  says:
    waiting: "First the Zombies draw, after any discard: zombies draw CARD."
    no-draw: No Zombie card is due.
    no-discard: The chance to discard has passed.
    discards: "The Zombies discard {0}."
    draws: "The Zombies draw {0}."
    draws-unseen: The Zombies draw a card.
zombie-hero.powers:
  rule: >-
    A Zombie Hero moves D3 spaces and keeps its Health boxes, but none of its abilities. It is a Zombie in every other
    way.
  source: base/Zombie Heroes
spawn.roll:
  rule: >-
    Without Auto Spawn, Zombies spawn only if 2D6, rolled before they move, beats the number on the board. Hunt for
    Survivors has Auto Spawn, so it skips this roll.
  source: base/Roll To Spawn New Zombies
  says:
    not-rolled: "First roll: zombies muster DICE."
    rolled-already: That roll has been made.
    not-earned: No such roll has been passed this turn.
    passed: "A roll of {0} means that Zombies will spawn."
    failed: "A roll of {0} means that no Zombies spawn."
spawn.pool:
  rule: There are never more than 14 Zombies on the board.
  source: base/Create Zombie Pool
  says: {empty: The pool is empty., only: "The pool has room for {0} more."}
spawn.placing:
  rule: A D6 says how many new Zombies may be placed, and they are spread as evenly as possible over the Spawning Pits.
  source: base/Place Newly Spawned Zombies
  says:
    no-pits: The board has no Spawning Pit.
    too-many: "The roll allows only {0}."
    not-a-pit: "{0} is not a Spawning Pit."
    uneven: "{0} would get two more than {1}."
    spawned: "{0} spawns on {1}."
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
