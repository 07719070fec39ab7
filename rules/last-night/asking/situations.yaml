# Questions that can be computed. The first situation of the matched rule that fits the sentence is used.
sacrifice-after-moving:
  rules: sacrifice.timing
  when: >-
    can after_i|after_ive|after_move|after_zombie|already_move|then_sacrifice|end_of|after_fight|during_fight|mid
    !before !nothing !not !draw !hero-turn
  loose: true
  means: "The Zombie player {may} pay a Sacrifice once a Zombie has moved."
  set: z1.at=a1 z2.at=a2 turn.side=zombies turn.moved=z2
  check: zombies sacrifice z1 cost 1
sacrifice-in-the-hero-turn:
  rules: sacrifice.timing
  when: can hero-turn
  means: "The Zombie player {may} pay a Sacrifice in the Hero Turn."
  set: hero.at=f6 z1.at=a1 turn.side=heroes
  check: zombies sacrifice z1 cost 1
sacrifice-first:
  rules: sacrifice.timing
  when: can start|before_move|before_i|before_any|not_move !when !only !after
  means: The Zombie player {may} pay a Sacrifice at the start of the Zombie Turn, before any Zombie moves.
  set: z1.at=a1 turn.side=zombies
  check: zombies sacrifice z1 cost 1
  allows: nobody
sacrifice-a-zombie-hero:
  rules: sacrifice.cost
  when: can zombie-hero
  means: "A Zombie Hero {may} be sacrificed."
  set: z1.kind=zombie-hero z1.at=a1 turn.side=zombies
  check: zombies sacrifice z1 cost 1
sacrifice-too-few:
  rules: sacrifice.cost
  when: can only|fewer|less|partial|not_enough|part|half !when
  loose: true
  means: "The Zombie player {may} play a card while paying only part of its Sacrifice cost."
  set: z1.at=a1 turn.side=zombies
  check: zombies sacrifice z1 cost 2
sacrifice-kills:
  rules: sacrifice.not-killed
  when: how-many kill
  loose: true
  means: Two Zombies are sacrificed.
  query: sacrifice-kills 2

take-over-a-token:
  rules: special.number-tokens
  when: can taken-over token !enter !reveal !search
  means: "The Zombie player {may} take over a building that holds a hidden token."
  set: board.buildings.bank.at=a1-b2 board.buildings.bank.token=hidden
  check: zombies play taken-over bank
reveal-after-moving:
  rules: token.reveal
  when: >-
    enter|move|search same_go|same_turn|this_turn|too|then|also|as_well|and_reveal|and_search|after !instead !next_turn
    !last_turn !start
  means: "{hero} {may} reveal a token and also move or Search in the same go."
  set: "{hero}.at=a1 board.buildings.bank.at=a1-b2 board.buildings.bank.token=hidden turn.active={hero} turn.done=move"
  check: "{hero} reveal"
reveal-when-taken-over:
  rules: token.reveal card.taken-over
  when: can reveal taken-over !enter
  means: "{hero}, already inside a Taken Over building, {may} reveal its token."
  set: >-
    {hero}.at=a1 board.buildings.bank.at=a1-b2 board.buildings.bank.token=hidden board.buildings.bank.taken_over=true
  check: "{hero} reveal"
reveal-from-outside:
  rules: token.reveal
  when: can outdoors
  means: "{hero} {may} reveal a token from outside its building."
  set: "{hero}.at=c1 board.buildings.bank.at=a1-b2 board.buildings.bank.doors=b1/c1 board.buildings.bank.token=hidden"
  check: "{hero} reveal"
reveal-among-zombies:
  rules: token.reveal
  when: can zombie|anywhere|any_square !outdoors !can_zombie !zombie_reveal !player
  loose: true
  means: "{hero} {may} reveal a token from any space of its building, even with a Zombie there."
  set: "{hero}.at=b2 z1.at=b2 board.buildings.bank.at=a1-b2 board.buildings.bank.token=hidden"
  check: "{hero} reveal"
token-odds:
  rules: token.roll token.found-hero
  when: odds
  allows: townsfolk zombie-hero
  means: "The chances for token {token}."
  odds: token {token}
any-token-odds:
  rules: token.roll token.found-hero
  when: "odds !# !all !every !left"
  allows: townsfolk zombie-hero
  means: The chances for a token drawn from all six.
  set: tokens_left=1,2,3,4,5,6
  odds: token
token-matched:
  rules: token.found-hero token.roll
  when: same_#_token|same_token|same_number|tie then|second|again|roll_was
  allows: townsfolk zombie-hero
  needs: token second-roll
  loose: true
  means: "The roll equals token {token}, and the second roll is {second-roll}."
  query: token {token} {token} {second-roll}
token:
  rules: token.roll token.found-hero
  when: "#"
  allows: townsfolk zombie-hero
  means: "Token {token}, and a roll of {token-roll}<, and then of {second-roll}>."
  query: token {token} {token-roll}< {second-roll}>
token-gives:
  rules: token.table token.roll
  when: "token_# what give|find|hide|mean !roll !die !odds"
  means: "Token {token} is revealed."
  query: token {token}
token-matched-unnamed:
  rules: token.found-hero
  when: "same|tie second_roll|roll_again|then_roll|and_roll !token_# !#_token"
  needs: last-die
  means: The roll equals the token, say a 4, and the second roll is {last-die}.
  query: token 4 4 {last-die}
token-equalled:
  rules: token.found-hero
  when: same|tie|exact what !# !sheet !second
  means: The roll equals the token, say a 4.
  query: token 4 4
starting-cards:
  rules: special.starting-cards
  when: how-many !jake
  means: The cards that a Hero starts the scenario with.
  query: starting-cards
turns:
  rules: >-
    hunt.setup setup.scenario scenario.die-zombies-die scenario.escape-in-the-truck scenario.burn-em-out
    scenario.save-the-townsfolk scenario.defend-the-manor-house
  when: how-many turn|round|hunt|game !hero !zombie !kill !pit !townsfolk, how_long !hero !zombie
  allows: last
  means: The length of the scenario.
  query: turns

odds-by-dice:
  rules: fight.result fight.dice
  when: "odds #_dice !named !double"
  needs: more-dice
  means: A Hero with no abilities fights with {dice-count} dice.
  set: hero.at=a1
  odds: fight hero extra {more-dice}
fight-odds:
  rules: >-
    fight.result jade.rebellious jade.company victor.rage hunt.townsfolk-die fight.dice item.hand-weapons hero.wins-ties
  when: "odds !#_dice"
  means: &fighter >-
    {roller} fights< with {items}><, with {escort} Townsfolk><, beside {companion}>< and {second-companion}><, beside
    {company}>.
  set: &armed >-
    {roller}.at=a1 {roller}.items={items} {roller}.townsfolk={escort} {roller}.keys={keys} {companion}.at=a1
    {second-companion}.at=a1 {company}.at=a1
  odds: fight {roller}
fight:
  rules: fight.result jade.rebellious hero.wins-ties item.hand-weapons victor.rage hunt.townsfolk-die jade.company
  when: "#"
  allows: townsfolk zombie-hero
  means: "{hero}< with {items}> rolls {dice} against a Zombie's {against}."
  set: "{hero}.at=a1 {hero}.items={items}"
  query: fight {hero} {dice} {against}
counted-dice:
  rules: fight.dice victor.rage jade.company hunt.townsfolk-die item.hand-weapons
  when: how-many dice !does_zombie !zombie_get !do_zombie !zombie_roll !adjacent !different !other_square
  means: *fighter
  set: *armed
  query: fight-dice {roller}
fight-dice:
  rules: fight.dice victor.rage jade.company hunt.townsfolk-die item.hand-weapons
  when: >-
    dice named with|has|hold !can !why !if !unless !does_victor !does_jade !stack !count_as !still !not_get !herself
    !zombie_roll !does_zombie !zombie_get !do_zombie !adjacent !different !other_square
  means: *fighter
  set: *armed
  query: fight-dice {roller}

heal-and-move:
  rules: jade.youth
  when: >-
    can heal|youth and_move|then_move|still_move|then_still|also_move|after_move|move_and|move_then|and_search|same_turn
    !instead
  means: "Jade {may} use Youth and also move or Search in the same go."
  set: jade.at=a1 jade.wounds=1 turn.active=jade turn.done=move
  check: jade heal
heal:
  rules: jade.youth
  when: can heal|youth named !other !fight !zombie-turn !first
  means: "{hero} {may} heal with Youth instead of moving."
  set: "{hero}.at=a1 {hero}.wounds=1"
  check: "{hero} heal"
throw-fire:
  rules: goddard.fire
  when: can gas throw|fire|explode|light !again !keep
  means: "Mr. Goddard {may} throw his Fire at a Gas Marker."
  set: goddard.at=a1 board.gas=c1
  check: goddard ignite c1 fire
think-with-fire:
  rules: goddard.quick-thinking goddard.fire
  when: can fire quick-thinking|discard
  loose: true
  means: "Mr. Goddard {may} pay for Quick Thinking with his own Fire."
  set: goddard.at=a1 goddard.items=crowbar
  check: goddard think crowbar fire
think:
  rules: goddard.quick-thinking
  when: can event|townsfolk-event|zombie-turn|2_item|fight !only_1 !1_item !marker !zombie-card !item_from !item_back
  loose: true
  means: "Mr. Goddard {may} discard two Items at any time for Quick Thinking, taking from: {source}."
  set: goddard.at=a1 goddard.items=crowbar,torch turn.side=zombies
  check: goddard think crowbar torch {source}
enter-and-search:
  rules: stacy.daring hero.search
  when: can enter search same_turn|and_search|then_search|this_turn
  allows: taken-over
  means: "{hero} {may} enter a building and Search it in the same go."
  set: "{hero}.at=a1 board.buildings.bank.at=a1-b2 turn.active={hero} turn.done=move"
  check: "{hero} search"
search-when-taken-over:
  rules: stacy.daring card.taken-over
  when: can search taken-over
  means: "{hero}, already inside a Taken Over building, {may} Search it."
  set: "{hero}.at=a1 board.buildings.bank.at=a1-b2 board.buildings.bank.taken_over=true"
  check: "{hero} search"
leave-when-taken-over:
  rules: card.taken-over
  when: can leave taken-over !enter !back
  means: "{hero} {may} leave a Taken Over building."
  set: >-
    {hero}.at=b1 board.buildings.bank.at=a1-b2 board.buildings.bank.doors=b1/c1 board.buildings.bank.taken_over=true
  check: "{hero} move c1"
enter-when-taken-over:
  rules: card.taken-over stacy.daring victor.lock-pick
  when: can enter|into|in_taken-over taken-over !can_zombie !other !follow !bring !with_stacy
  allows: named
  means: "{hero} {may} enter a Taken Over building."
  set: >-
    {hero}.at=c1 board.buildings.bank.at=a1-b2 board.buildings.bank.doors=b1/c1 board.buildings.bank.taken_over=true
  check: "{hero} move b1"
locked-door:
  rules: victor.lock-pick card.locked-door
  when: can locked-door going|ignore|open|past|anyway !keys !other !next_turn !zombie_through !can_zombie
  means: "{hero}< with {items}> {may} go through a Locked Door."
  set: >-
    {hero}.at=c1 {hero}.items={items} board.buildings.bank.at=a1-b2 board.buildings.bank.doors=b1/c1
    board.buildings.bank.locked=b1/c1 turn.roll=1
  check: "{hero} move b1"
keys-and-locks:
  rules: hunt.keys card.locked-door
  when: keys locked-door !keys-card
  means: "The Keys marker's bearer {may} go through a Locked Door."
  set: >-
    hero.at=c1 hero.keys=true board.buildings.bank.at=a1-b2 board.buildings.bank.doors=b1/c1
    board.buildings.bank.locked=b1/c1 turn.roll=1
  check: hero move b1
through-the-dark:
  rules: card.lights-out goddard.fire
  when: can lights-out normal|ignore|through|full|more_than !other !friend !share !with_goddard
  means: "{hero}< with {items}> {may} move on through the spaces of a Lights Out building."
  set: >-
    {hero}.at=a1 {hero}.items={items} board.buildings.bank.at=a1-c2 board.buildings.bank.lights_out=true turn.roll=3
  check: "{hero} move c1"
victor-and-markers:
  rules: victor.convict hunt.passing card.distrust
  when: can victor marker give|hand|take|get !cancel
  allows: distrust
  means: "While I Don't Trust 'Em is on him, Victor {may} give or receive the Keys and Townsfolk markers."
  set: victor.at=a1 billy.at=a1 billy.keys=true
  check: billy give victor keys
victor-and-items:
  rules: victor.convict card.distrust
  when: can victor give|hand|get !cancel !discard !gone !search !why !after !draw
  allows: distrust thing
  means: "While I Don't Trust 'Em is on him, Victor {may} give or receive an Item."
  set: victor.at=a1 billy.at=a1 billy.items=revolver
  check: billy give victor revolver
pass-at-a-distance:
  rules: hunt.passing item.exchange
  when: can give|hand|throw adjacent|away|square_over|different_square|other_square|through
  allows: marker thing
  means: "A Hero {may} pass anything to a Hero on another space."
  set: jade.at=a1 jade.keys=true billy.at=b1
  check: jade give billy keys
pass-a-marker:
  rules: hunt.passing
  when: can give|hand marker !zombie-turn !fight !before !adjacent !away
  allows: marker
  means: "A Hero {may} pass {marker} markers to another on her space."
  set: jade.at=a1 jade.keys=true jade.townsfolk=1 billy.at=a1
  check: jade give billy {marker}
markers-and-slots:
  rules: hunt.passing item.limits
  when: can hold|take|pick-up marker item|full
  loose: true
  means: A Hero has four Items, the Keys marker and a Townsfolk.
  set: hero.at=a1 hero.items=torch,lighter,gasoline,crowbar hero.keys=true hero.townsfolk=1
  query: can-carry hero
carry:
  rules: item.limits
  when: can hold|have !item !weapon !again
  needs: items
  means: "{hero} holds {items}."
  set: "{hero}.at=a1 {hero}.items={items}"
  query: can-carry {hero}
three-weapons:
  rules: item.limits
  when: can 3_weapon|third_weapon !signal-flare
  loose: true
  means: A Hero holds three weapons.
  set: hero.at=a1 hero.items=crowbar,pitchfork,revolver
  query: can-carry hero
five-items:
  rules: item.limits
  when: can 5_item|fifth_item !signal-flare
  loose: true
  means: A Hero holds five Items.
  set: hero.at=a1 hero.items=torch,lighter,gasoline,dynamite,revolver
  query: can-carry hero
two-tokens:
  rules: special.number-tokens
  when: can 2_token|same_building !reveal
  loose: true
  means: "A building {may} hold two Number Tokens."
  set: board.buildings.bank.at=a1 board.buildings.bank.token=hidden board.buildings.gym.at=l1 turn.step=setup
  check: referee hide bank
replenish:
  rules: special.replenish
  when: can|do kill|lose replacement !win !how-many !must !where !fourth !not
  means: "When a Hero is killed, her player {may} bring in a new one at once."
  set: hero.at=a1 turn.replacements=team
  check: heroes replace billy
reckless:
  rules: stacy.reckless
  when: how-many pit !through !over !2_pit
  means: Stacy ends her move on a Spawning Pit.
  set: stacy.at=a1 board.pits=a1
  query: reckless stacy
escape:
  rules: hunt.victory hunt.all-tokens
  when: >-
    win|game_over|gg truck keys all|every|hidden|5_token|5_of token|reveal|hidden !not_keys !without !can !drop !but_townsfolk !except
    !townsfolk_is
    !keys-card !not_on !elsewhere !middle !away_with !before !if
  loose: true
  allows: townsfolk left last
  means: The Hero Turn ends. Jade is on the Truck, on f6, with the Keys and every Townsfolk; Billy is on {aboard}; the
    last token is {token-state}.
  set: >-
    jade.at=f6 jade.keys=true jade.townsfolk=1 billy.at={aboard} board.buildings.bank.at=a1
    board.buildings.bank.token={token-state}
    turn.acted=jade,billy turn.sun=3 turn.sun={sun}
  query: outcome
kills-to-win:
  rules: win.kills scenario.die-zombies-die scenario.save-the-townsfolk
  when: other-scenario how-many_hero|how-many_kill_hero|how-many_dead_hero|how-many_of_us kill|dead|die|lose
  means: How many Heroes the Zombies must kill.
  query: kills-to-win
kills:
  rules: win.kills special.replenish scenario.die-zombies-die scenario.save-the-townsfolk
  when: kill !custom !kill_#_zombie !#_zombie !can !how-many !if !count !need
  needs: killed
  means: "{killed} Heroes have been killed."
  set: hero.at=a1 heroes_killed={killed} turn.sun=5
  query: outcome
sunset:
  rules: turn.sun
  when: sunset|off_1|past_1|to_0|attack_0|hit_0 who|win|lose|what|happen !can !before !when !custom !save-the-townsfolk
  loose: true
  allows: townsfolk not
  means: The sun has set.
  set: hero.at=a1 turn.sun=0
  query: outcome
death:
  rules: death.black-zone
  when: kill
  needs: sun
  means: "{hero} is killed with the sun on {sun}, and her player has another Hero."
  set: "{hero}.at=a1 becky.at=b1 joseph.at=b1 turn.sun={sun}"
  query: death {hero}
heroic-sacrifice:
  rules: card.heroic-sacrifice
  when: heroic-sacrifice if|survive|count|not
  allows: zombie-hero
  means: "Heroic Sacrifice is played, and the Hero {fate}."
  query: heroic-sacrifice {fate}
wrench:
  rules: card.wrench
  when: wrench win|fight !must !when !need !lose
  means: "A Hero with a Wrench wins a fight, with its ability {wrench-use}."
  query: wrench {wrench-use}
zombie-hand:
  rules: card.hunger-of-the-dead zombie.draw
  when: how-many|what start|draw|discard
  means: "The Zombie Turn begins with {cards} cards in hand."
  query: zombie-hand {cards}
movement:
  rules: hero.track-star card.twisted-ankle move.roll
  when: how-many|how-far|what|move|twisted-ankle !can_i !only !search
  means: '{hero} rolls {roll} to move<, with {limp}><, which takes off {penalty}>.'
  set: '{hero}.at=a1 {hero}.twisted_ankle={ankle} ankle_penalty={penalty}'
  query: movement {hero} {roll}

stride:
  rules: move.roll hero.track-star
  when: can roll move|go !search !twisted-ankle !zombie
  needs: stride
  means: "On a roll of {roll}, {hero} {may} move {stride} spaces."
  set: "board.size=16x1 {hero}.at=a1 turn.roll={roll}"
  check: "{hero} move {stride>a}1"

shoot-and-move:
  rules: turn.steps
  when: can shoot then_move|and_move|before_move|first_and|after_shoot !move_then !move_and !move_first
  means: "{hero} {may} move after shooting."
  set: "{hero}.at=a1 turn.active={hero} turn.done=move,shoot"
  check: "{hero} move b1"
through-a-zombie:
  rules: move.zombies
  when: can through|keep|continue !leave !start !adjacent
  loose: true
  means: "{hero} {may} move on through a space with a Zombie."
  set: "{hero}.at=a1 z1.at=b1 turn.roll=4"
  check: "{hero} move b1 c1"
away-from-a-zombie:
  rules: move.zombies
  when: can leave|away|start
  means: "{hero} {may} move off a Zombie's space that she starts on."
  set: "{hero}.at=a1 z1.at=a1"
  check: "{hero} move b1"
diagonal-door:
  rules: move.doors
  when: can diagonal !zombie
  means: "{hero} {may} step diagonally through a door."
  set: &doorstep "{hero}.at=c1 board.buildings.bank.at=a1-b3 board.buildings.bank.doors=b2/c2 turn.roll=1"
  check: "{hero} move b2"
through-a-wall:
  rules: move.walls
  when: can wall going !corner
  means: "{hero} {may} move through a wall."
  set: *doorstep
  check: "{hero} move b1"
zombie-through-a-wall:
  rules: zombie.move
  when: can wall|door
  allows: locked-door
  means: "A Zombie {may} move straight through a wall."
  set: z1.at=c1 board.buildings.bank.at=a1-b3
  check: z1 move b1
zombie-walks-away:
  rules: zombie.hunger
  when: can away|other_way|ignore|leave|elsewhere|somewhere|past|stay !choose !2_hero
  means: "A Zombie that is on or next to a Hero's space {may} go elsewhere."
  set: hero.at=a1 z1.at=b1
  check: z1 move c1
short-move:
  rules: move.roll
  when: can only|less|fewer|stop|not_all
  loose: true
  means: "{hero} {may} move fewer spaces than she rolled."
  set: "{hero}.at=a1 turn.roll=5"
  check: "{hero} move c1"
search-after-the-roll:
  rules: move.roll hero.search
  when: can roll search !and_move !after_move
  loose: true
  means: "{hero} {may} see her movement roll and then Search instead."
  set: "{hero}.at=a1 board.buildings.bank.at=a1-b2 turn.active={hero} turn.roll=1"
  check: "{hero} search"
search-outdoors:
  rules: hero.search
  when: can outdoors|truck|centre
  means: "{hero} {may} Search outside a building."
  set: "{hero}.at=a1"
  check: "{hero} search"
shot-odds:
  rules: item.ranged-weapons ranged.attack
  when: odds !draw !search !find !deck
  means: "{hero} fires the {gun} at one Zombie."
  set: "{hero}.at=a1 {hero}.items={gun} z1.at=b1"
  odds: shoot {hero} z1 {gun}
gun-range:
  rules: item.ranged-weapons ranged.attack
  when: can shoot|attack|reach|hit
  needs: away
  means: "{hero} {may} fire the {gun} at a Zombie that is {away} away."
  set: "board.size=12x1 {hero}.at=a1 {hero}.items={gun} z1.at={away>a}1"
  check: "{hero} shoot z1"
second-shot:
  rules: ranged.attack
  when: can 2_time|both|again|2_gun
  loose: true
  means: "{hero} {may} make two ranged attacks in one go."
  set: "{hero}.at=a1 {hero}.items=revolver z1.at=b1 turn.active={hero} turn.done=move,shoot"
  check: "{hero} shoot z1"
borrowed-gun:
  rules: ranged.one-user
  when: can !next_turn
  means: "A Hero {may} fire a weapon that another has fired this turn."
  set: hero.at=a1 hero.items=revolver hero.second_hand=revolver z1.at=b1
  check: hero shoot z1
through-her-wall:
  rules: ranged.sight
  when: can wall adjacent|against|im_at !not !zombie_is_adjacent !zombie_adjacent
  means: "{hero} {may} shoot through a wall that she is touching."
  set: "{hero}.at=b1 {hero}.items=revolver board.buildings.bank.at=a1-b3 z1.at=c1"
  check: "{hero} shoot z1"
one-pit:
  rules: spawn.placing
  when: can all|same_pit|1_pit|stack
  loose: true
  means: "The Zombie player {may} put all the new Zombies on one of several pits."
  set: board.pits=a1,l1 turn.side=zombies turn.step=fight
  check: zombies spawn rolled 2 at a1 a1

# On the user's own board.
board-outcome:
  {board: true, when: "win|lose|over did|have|is|are|who !fight !roll !odds !reveal !taken-over !if",
   means: How the game stands., query: outcome}
board-lacking:
  board: true
  when: >-
    win need|lack|still|miss|remain|left what !fight !roll !odds !dice !if !zombie,
    objective|goal what|left|remain !zombie, how win we|hero|i !fight !roll !odds !dice !if !zombie
  allows: left
  means: What the Heroes still lack.
  query: outcome
board-token-odds:
  {board: true, when: odds token|townsfolk|reveal !fight, means: "The chances for a token< numbered {token}>.",
   odds: "token< {token}>"}
board-shot-odds:
  {board: true, when: odds shoot|firearm !draw !search !find !deck, means: "{who} shoots at {foe}.", odds: "shoot {who} {foe}< {gun}>"}
board-reach-odds:
  board: true
  when: odds
  means: '{who} tries to reach {square}.'
  odds: reach {who} {square}
  allows: move
board-fight-odds: {board: true, when: odds fight|wound|kill|win, means: "{who} fights.", odds: "fight {who}"}
board-fight:
  {board: true, when: "#", means: "{who} rolls {dice} against {against}.", query: "fight {who} {dice} {against}"}
board-dice: {board: true, when: dice, means: "The Fight Dice of {who}.", query: "fight-dice {who}"}
board-relocate:
  board: true
  when: where marker|drop|relocate
  means: Where markers in the {building} go.
  query: relocate {building}
  allows: taken-over
board-sight: {board: true, when: sight, means: "The line from {who} to {foe}.", query: "sees {who} {foe}"}
board-give:
  {board: true, when: can give|hand, means: "{who} {may} give {other-hero} the {thing}.",
   check: "{who} give {other-hero} {thing}"}
board-shoot:
  board: true
  when: can shoot|firearm
  means: '{who} {may} shoot {foe}.'
  check: '{who} shoot {foe}< {gun}>'
  set: '{who}.at={origin}'
board-reveal: {board: true, when: can reveal, means: "{who} {may} reveal a token now.", check: "{who} reveal"}
board-search: {board: true, when: can search, means: "{who} {may} Search now.", check: "{who} search"}
board-heal: {board: true, when: can heal|youth, means: "{who} {may} heal now.", check: "{who} heal"}
board-move:
  board: true
  when: can going|reach|get|turn_to|make
  means: '{piece} {may} move< from {origin}> to {square}< on a roll of {roll}>.'
  check: '{piece} move {square}'
  set: '{piece}.at={origin} turn.roll={roll}'
board-enter:
  board: true
  when: can going|reach|get
  allows: move
  means: Whether {who} can get into the {building}< on a roll of {roll}>.
  set: turn.roll={roll}
  query: enters {who} {building}
board-route:
  board: true
  when: route|path|way|how-many_move|get_to|reach
  means: A shortest way for {who} to {square}.
  query: route {who} {square}
  allows: move
board-destinations:
  board: true
  when: where|which_square going|turn|reach|end
  means: Where {piece} can move< on a roll of {roll}>.
  query: destinations {piece}< {roll}>
  allows: move
board-range:
  {board: true, when: how-far|range|how-many_square|away|distance|adjacent,
   means: "The range from {piece} to {other-piece}.", query: "range {piece} {other-piece}"}
board-range-to-a-square:
  {board: true, when: how-far|range|how-many_square|away|distance, means: "The range from {piece} to {square}.",
   query: "range {piece} {square}"}
board-moves:
  {board: true, when: "what can do, what option|legal_move", means: "All that {piece} may do.", moves: "{piece}"}
board-death: {board: true, when: kill if|what, means: "{who} is killed now.", query: "death {who}"}
board-carry: {board: true, when: hold can|too_many|max, means: "The Items of {who}.", query: "can-carry {who}"}
