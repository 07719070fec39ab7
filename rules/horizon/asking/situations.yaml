# Questions that can be computed. The first situation of the matched rule that fits the sentence is used.
faint:
  rules: narrative.faint
  when: faint !can !if !when !revive
  allows: hunter
  loose: true
  means: "{character} has fainted<, in encounter {encounter}>."
  set: "{character}.at=a1 {character}.fainted=true quest.encounter={encounter}"
  query: outcome
play-on-after-a-faint:
  rules: narrative.faint
  when: faint can end|continue|solo|on|keep !restart
  loose: true
  means: "One character {may} play on after the other has fainted."
  set: aloy.at=a1 aloy.fainted=true sona.at=c3
  check: sona sneak c4
points-counted:
  rules: narrative.encounter-ends quest.four-encounters
  when: point !if !can
  needs: earned
  loose: true
  means: "The players have {earned} of {required} points<, in encounter {encounter}>, and enemies remain."
  set: >-
    aloy.at=a1 machine.at=f6 machine.points=20 quest.encounter=1 quest.encounter={encounter} quest.points={earned}
    quest.required={required}
  query: outcome
points-reached:
  rules: quest.four-encounters narrative.encounter-ends
  when: point get|reach|attack|have|enough !not !can
  needs: encounter
  loose: true
  means: The required points are reached in encounter {encounter}.
  set: aloy.at=a1 quest.encounter={encounter} quest.points=1 quest.required=1
  query: outcome
  allows: nobody
players:
  rules: narrative.players
  when: player|solo|play
  means: The number of players is {players}.
  query: players {players}
  allows: nobody
features:
  rules: narrative.no-campfire narrative.no-glory narrative.no-events narrative.no-quest-salvage quest.characters
  when: can|do|is|are|should !who !how-many !what !when !which !component !fitting
  loose: true
  means: Whether this mode uses {feature}.
  query: uses {feature}
  allows: not
upgrades:
  rules: quest.aloy-deck
  when: upgrade how-many
  means: "The upgrades in {character}'s deck."
  set: "{character}.at=a1"
  query: upgrades {character}

craft-beside-a-swimmer:
  rules: water.sneak-only
  when: can craft aloy sona !sneak !sprint !leave !then !both !too !also !aloy_and_sona !sona_and_aloy
  allows: hunter
  needs: swimmer
  means: "{character} {may} craft while {swimmer} is in water."
  set: &ashore >-
    {character}.at=b2 {swimmer}.at=c2 board.water=c2 {character}.ammo=true {character}.weapon_range=3 machine.at=d2
  check: "{character} craft"
shoot-beside-a-swimmer:
  rules: water.sneak-only
  when: >-
    can shoot|bow|fire aloy sona !sneak !sprint !leave !then !can_foe !both !too !also !aloy_and_sona !sona_and_aloy
  allows: fire hunter
  needs: swimmer
  means: "{character} {may} shoot while {swimmer} is in water."
  set: *ashore
  check: "{character} shoot machine"
sneak-out-and-act:
  rules: water.sneak-only
  when: can water sneak out|leave|land then|second|and|after shoot|bow|attack|fire
  means: Having sneaked out of the water, {character} {may} shoot with her second action.
  set: '{character}.at=b2 board.water=c2 {character}.ammo=true {character}.weapon_range=3 machine.at=d2 turn.done=sneak'
  check: '{character} shoot machine'
sneak-in-and-act:
  rules: water.sneak-only
  when: can sneak_into_water|sneak_in_water|sprint_into_water shoot|bow|attack|fire !out !leave
  means: "Having entered water, {character} {may} shoot with her second action."
  set: "{character}.at=c2 board.water=c2 {character}.ammo=true {character}.weapon_range=3 machine.at=d2 turn.done=sneak"
  check: "{character} shoot machine"
shoot-from-water:
  rules: water.sneak-only
  when: can shoot|bow|fire !sneak !sprint !leave !then !what !foe_attack !foe_shoot !can_foe
  allows: water fire
  loose: true
  needs: she-swims
  means: "{character} {may} shoot while she is in water."
  set: &swimming "{character}.at=c2 board.water=c2 {character}.ammo=true {character}.weapon_range=3 machine.at=d2"
  check: "{character} shoot machine"
shoot-at-a-swimmer:
  rules: water.sneak-only
  when: can shoot|bow !can_foe
  allows: water
  means: From dry land, {character} {may} shoot into or across water.
  set: '{character}.at=b2 board.water=c2-d2 {character}.ammo=true {character}.weapon_range=3 machine.at=d2'
  check: '{character} shoot machine'
  needs: it-swims
melee-from-water:
  rules: water.sneak-only water.melee-entry
  when: can melee|attack !sneak !sprint !leave !then !what !foe_attack !can_foe
  allows: water
  needs: she-swims
  means: "{character} {may} make a melee attack while she is in water."
  set: *swimming
  check: "{character} melee machine"
craft-in-water:
  rules: water.sneak-only
  when: can craft water !sneak !sprint !leave !then !adjacent
  means: "{character} {may} craft while she is in water."
  set: *swimming
  check: "{character} craft"
distract-from-water:
  rules: water.sneak-only
  when: can distract water !sneak !sprint !leave !then !into
  means: "{character} {may} distract an enemy while she is in water."
  set: *swimming
  check: "{character} distract machine e2"
sprint-from-water:
  rules: water.sneak-only water.ends-sprint
  when: >-
    can sprint water
    from_water|out_of_water|while_in_water|im_in_water|hunter_in_water|hunter_is_in|start_in_water|leave !sneak !enter
    !into
  means: "{character} {may} sprint when she starts in water."
  set: *swimming
  check: "{character} sprint b2"
sneak-in-water:
  rules: water.sneak-only
  when: can sneak water !then !blow !craft !sprint !2_time !again !and
  means: "{character} {may} sneak into, through or out of water."
  set: "{character}.at=c2 board.water=c2-c3"
  check: "{character} sneak c3"
sprint-through-water:
  rules: water.ends-sprint
  when: >-
    can sprint water through|over_water|hold_on|continue|keep|second_square|jump|past|cross !end_in !then_sneak
    !land_and
  loose: true
  means: "{character} {may} sprint on after entering a water square."
  set: &bank "{character}.at=b2 board.water=c2"
  check: "{character} sprint c2 d2"
sprint-into-water:
  rules: water.ends-sprint
  when: can sprint water into|enter|end_in|second_is_water !shoot !craft !melee !sneak !attack
  loose: true
  means: "{character} {may} end a sprint in water."
  set: *bank
  check: "{character} sprint b3 c2"
melee-into-water:
  rules: water.melee-entry
  when: can melee water !can_foe
  means: From dry land, {character} {may} make a melee attack on an enemy in the water beside her.
  set: '{character}.at=b2 board.water=c2 machine.at=c2'
  check: '{character} melee machine'
  needs: it-swims
dodge-in-water:
  rules: water.dodge
  when: can dodge water
  means: "{character} {may} dodge into or out of water."
  set: "{character}.at=c2 {character}.pending=dodge board.water=c2-c3"
  check: "{character} dodge c3"
evade-in-water:
  rules: water.dodge
  when: can evade water
  means: "{character} {may} roll to evade while she is in water."
  set: >-
    {character}.at=c2 board.water=c2 {character}.pending=evade machine.at=c2 machine.alert=true cards.slam.do=melee 0 2
    turn.step=enemy turn.enemy=machine turn.card=slam turn.line=1
  check: "{character} evade 2"
cultist-slips-through:
  rules: water.bars-cultists
  when: can cultist diagonal between
  allows: water
  loose: true
  means: "A cultist {may} step diagonally between two water squares."
  set: >-
    aloy.at=a1 board.water=b3,c2 cultist.at=c3 cultist.alert=true cards.charge.do=move 1 turn.step=enemy
    turn.enemy=cultist turn.card=charge turn.line=1
  check: cultist advance b2
cultist-wades:
  rules: water.bars-cultists
  when: can cultist water going|cultist_in_water !blow !diagonal !not !around
  means: "A cultist {may} step into water."
  set: >-
    aloy.at=a2 board.water=c1-c3 cultist.at=d2 cultist.alert=true cards.charge.do=move 1 turn.step=enemy
    turn.enemy=cultist turn.card=charge turn.line=1
  check: cultist advance c2
cultist-pushed:
  rules: water.forced
  when: can push water cultist
  means: "{character} {may} push a cultist into water."
  set: "{character}.at=a2 {character}.ammo=true {character}.weapon_range=3 cultist.at=b2 board.water=c2"
  check: "{character} shoot cultist push c2"
cultist-lured:
  rules: water.forced
  when: can distract water cultist
  allows: calm
  means: "{character} {may} distract a cultist into water."
  set: "{character}.at=a2 cultist.at=b2 board.water=c2"
  check: "{character} distract cultist c2"
machine-wades:
  rules: water.machines
  when: can water going !not !blow
  means: "{wader} {may} move through water."
  set: >-
    aloy.at=a2 board.water=c1-c6 {wader}.at=d2 {wader}.alert=true cards.charge.do=move 1 turn.step=enemy
    turn.enemy={wader} turn.card=charge turn.line=1
  check: "{wader} advance c2"

bludgeon-evaded:
  rules: bludgeon.hand-first
  when: bludgeon evade|pip|block !after_evade !through
  needs: hand evaded
  means: >-
    {character} evades {evaded} of {damage} Bludgeon damage, with {hand} in her hand< and {deck} in her deck>.< Her deck
    is taken to hold {usual-deck}.>
  set: &cards "{character}.at=a1 {character}.hand={hand} {character}.deck=20 {character}.deck={deck}"
  query: bludgeon {character} {damage} evaded {evaded}
bludgeon:
  rules: bludgeon.hand-first
  when: bludgeon
  needs: hand
  means: >-
    {character} suffers {damage} Bludgeon damage, with {hand} in her hand< and {deck} in her deck>.< Her deck is taken to
    hold {usual-deck}.>
  set: *cards
  query: bludgeon {character} {damage}
bludgeon-from-the-deck:
  rules: bludgeon.hand-first
  when: bludgeon can deck !empty !not_card !faint
  means: "{character} {may} pay for Bludgeon from her deck while she holds cards."
  set: >-
    {character}.at=a1 {character}.hand=3 {character}.deck=9 {character}.pending=evade machine.at=a1 machine.alert=true
    cards.slam.do=melee 0 2 bludgeon turn.step=enemy turn.enemy=machine turn.card=slam turn.line=1
  check: "{character} evade 0 hand 0"
barrage-at-one-range:
  rules: barrage.closest barrage.least-attacked
  when: barrage
  needs: both-range no-history|each-hits|aloy-hits|sona-hits
  means: >-
    A Barrage< of range {reach}>< for {barrage-damage} damage>. Both are {both-range} away<, and attacks so far on each: {each-hits}><; attacks so far on Aloy: {aloy-hits}><; attacks so far on Sona:
    {sona-hits}>.< {acted-last} acted last.>< {perched} is on an outcrop.>
  set: &level >-
    board.size=16x2 deathbringer.at=a1 aloy.at=d1 sona.at=d2 aloy.at={both-range>b}1 sona.at={both-range>b}2
    aloy.attacked={each-hits} sona.attacked={each-hits} aloy.attacked={aloy-hits} sona.attacked={sona-hits}
    turn.active={acted-last} board.outcrops={both-range>b}{aloy-perch} board.outcrops={both-range>b}{sona-perch}
  query: barrage-target {reach}
barrage:
  rules: barrage.least-attacked barrage.closest
  when: barrage
  needs: aloy-range sona-range no-history|each-hits|aloy-hits|sona-hits
  means: >-
    A Barrage< of range {reach}>< for {barrage-damage} damage>, with Aloy {aloy-range} away and Sona {sona-range}.
    <{acted-last} acted last. ><{perched} is on an outcrop. ><Attacks so far on each: {each-hits}.
    ><Attacks so far on Aloy: {aloy-hits}. ><Attacks so far on Sona: {sona-hits}. >Any count that is not given is 0.
  set: >-
    board.size=16x2 deathbringer.at=a1 aloy.at={aloy-range>b}1 sona.at={sona-range>b}2
    aloy.attacked={each-hits} sona.attacked={each-hits} aloy.attacked={aloy-hits} sona.attacked={sona-hits}
    turn.active={acted-last} board.outcrops={aloy-range>b}{aloy-perch} board.outcrops={sona-range>b}{sona-perch}
  query: barrage-target {reach}
barrage-by-counts:
  rules: barrage.least-attacked barrage.closest
  when: barrage !close !out_of
  needs: aloy-hits sona-hits
  means: "A Barrage with both in range. Attacks so far: Aloy {aloy-hits}, Sona {sona-hits}."
  set: *level
  query: barrage-target {reach}

hp-after-fire:
  rules: &hurting >-
    attack.kill attack.armour deathbringer.vulnerable deathbringer.card deathbringer.heat-core deathbringer.overheat
  when: deathbringer fire !roll !attack !shoot !fitting
  needs: hp-now
  allows: left
  means: The Deathbringer has {hp-now} HP left, and its Fire token resolves.
  set: &wounded deathbringer.at=c3 deathbringer.alert=true deathbringer.overheated=true deathbringer.hp={hp-now}
  query: hp-left deathbringer fire
hp-after-an-attack:
  rules: *hurting
  when: deathbringer|heat-core !breakable
  needs: hp-now
  allows: left
  means: The Deathbringer is alert with {hp-now} HP left, and an attack< on its open {part}> rolls {total}.
  set: *wounded
  query: hp-left deathbringer {total}< {part}>
statistic:
  rules: deathbringer.card
  when: deathbringer !3_player !4_player !lose !take !left !salvage !glory
  means: A number on the Deathbringer's card.
  set: &boss deathbringer.at=c3
  query: stat deathbringer {statistic}
machine-statistic:
  rules: watcher.card strider.card grazer.card scrapper.card shell-walker.card sawtooth.card
  when: base-machine how-many|what !lose !take !left !roll !damage !after !without !destroy !and
  means: A number on the {base-machine}'s card.
  set: "{base-machine}.at=c3"
  query: stat {base-machine} {card-value}
core-shut:
  rules: deathbringer.overheat
  when: can heat-core not_fire|not_take|not_been|not_on|not_overheat|not_new|any_time|anytime|whenever|first_turn !when
  allows: fire hunter
  means: Without Fire damage just before her activation, {character} {may} attack the Heat Core.
  set: '{character}.at=b3 deathbringer.at=c3'
  check: '{character} melee deathbringer heat-core'
core-too-soon:
  rules: deathbringer.overheat
  when: can heat-core fire first_action|same_turn|second_action !take_fire
  means: "{character} {may} attack the Heat Core in the activation in which she sets the Deathbringer on fire."
  set: "{character}.at=b3 deathbringer.at=c3 deathbringer.conditions=fire turn.done=shoot"
  check: "{character} melee deathbringer heat-core"
core-open:
  rules: deathbringer.overheat
  when: can heat-core take_fire|overheat|open both|2_time|next|now !not !when !still !same_turn
  allows: fire
  means: "In the activation after Fire damage, {character} {may} attack the Heat Core, with one attack or with both."
  set: "{character}.at=b3 deathbringer.at=c3 deathbringer.overheated=true turn.done=shoot"
  check: "{character} melee deathbringer heat-core"
core-damage:
  rules: deathbringer.heat-core deathbringer.exposed
  when: heat-core
  allows: fire
  means: "An attack on the open Heat Core rolls {total}."
  set: deathbringer.at=c3 deathbringer.alert=true deathbringer.overheated=true
  query: damage deathbringer {total} heat-core
tear:
  rules: attack.component deathbringer.exposed deathbringer.tear-values components.multiple
  when: breakable !hp
  allows: damaged component last
  needs: part
  means: "An attack on the Deathbringer's <{dented} >{part} rolls {total}."
  set: deathbringer.at=c3 deathbringer.alert=true <deathbringer.{dented}={part}>
  query: tear deathbringer {part} {total}
tear-value:
  rules: deathbringer.tear-values
  when: fitting !damaged
  allows: component
  means: "The tear value of the Deathbringer's {part}."
  set: *boss
  query: tear-value deathbringer {part}
fire-on-the-deathbringer:
  rules: deathbringer.vulnerable
  when: fire how-many|damage|lose|hp !roll !attack
  loose: true
  means: A Fire token resolves on the Deathbringer.
  set: *boss
  query: fire-damage deathbringer
fire-on-an-enemy:
  rules: enemy.fire
  when: fire how-many !roll !attack
  means: "A Fire token resolves on {beast}."
  set: "{beast}.at=c3"
  query: fire-damage {beast}
disabled:
  rules: deathbringer.disabled-attacks
  when: breakable destroy|gone|lose|kill|down !must !need !how-many !is_it !does_it_destroy
  allows: component
  means: >-
    The Deathbringer has lost components<; Flamethrowers: {flamethrowers}><; Repeater Cannon: {cannons}><; Stabilisers:
    {stabilisers}>.
  set: &wrecked >-
    aloy.at=b3 deathbringer.at=c3 deathbringer.destroyed.flamethrower={flamethrowers}
    deathbringer.destroyed.repeater-cannon={cannons} deathbringer.destroyed.stabiliser={stabilisers}
  query: disabled deathbringer
target-again:
  rules: components.multiple
  when: can blow breakable destroy|gone !1_attack !same_attack !at_1
  loose: true
  means: >-
    Aloy {may} attack the {part} again, with these destroyed<; Flamethrowers: {flamethrowers}><; Repeater Cannon:
    {cannons}><; Stabilisers: {stabilisers}>.
  set: *wrecked
  check: aloy melee deathbringer {part}
footprint:
  {rules: immense.four-squares, when: which_square, means: The Deathbringer stands on c3., set: *boss,
   query: occupies deathbringer}
range-to-the-base:
  rules: immense.range
  when: what_range|how-far|range_is|is_range
  loose: true
  means: "{character} is {away} from the nearest square of the Deathbringer's base."
  set: "board.size=16x2 deathbringer.at=a1 {character}.at={away>b}1"
  query: range {character} deathbringer
overhang:
  rules: immense.patrol
  when: off-board patrol|calm !only !all !not_off-board !alert !point
  allows: calm
  loose: true
  means: The Deathbringer's patrol takes part of its base off the board.
  set: deathbringer.at=e3 deathbringer.patrol=e3,f3
  query: patrol deathbringer

third-action:
  rules: turn.two-actions
  when: can 3_action|third|all
  loose: true
  allows: distract
  means: "{character} {may} take a third action in one activation."
  set: "{character}.at=b2 turn.done=sprint,shoot"
  check: "{character} craft"
other-quadrant:
  rules: quest.deployment
  when: can different|other|anywhere|any|outside
  means: "{character} {may} deploy outside the quadrant that the encounter card shows."
  set: "{character}.kind=character board.quadrant=a1-c3 turn.step=setup"
  check: "{character} deploy f6"
pay-from-the-deck:
  rules: damage.discard
  when: can deck !bludgeon !from_hand_and
  loose: true
  means: "{character} {may} pay for ordinary damage from her deck alone."
  set: "{character}.at=a1 {character}.hand=3 {character}.deck=9 {character}.owes=2"
  check: "{character} pay hand 0"
same-action:
  rules: turn.once
  when: can sprint
  loose: true
  means: "{character} {may} sprint twice in one activation."
  set: "{character}.at=b2 turn.done=sprint"
  check: "{character} sprint c2"
sneak-again:
  rules: turn.once
  when: can sneak
  loose: true
  allows: water
  means: "{character} {may} sneak twice in one activation."
  set: "{character}.at=b2 turn.done=sneak"
  check: "{character} sneak c2"
shoot-again:
  rules: turn.once
  when: can shoot|bow !melee
  loose: true
  means: "{character} {may} shoot twice in one activation."
  set: "{character}.at=b2 {character}.ammo=true {character}.weapon_range=3 machine.at=d2 turn.done=shoot"
  check: "{character} shoot machine"
melee-again:
  rules: turn.once
  when: can melee !shoot !bow
  loose: true
  means: "{character} {may} make two melee attacks in one activation."
  set: "{character}.at=b2 machine.at=b2 turn.done=melee"
  check: "{character} melee machine"
long-sprint:
  rules: action.sprint
  when: can sprint_3|sprint_4 !sneak
  loose: true
  means: "{character} {may} sprint more than two squares."
  set: "{character}.at=a1"
  check: "{character} sprint b1 c1 d1"
diagonal-sprint:
  rules: action.sprint board.range
  when: can diagonal sprint !foe !water
  means: "{character} {may} sprint diagonally."
  set: "{character}.at=a1"
  check: "{character} sprint b2 c3"
between-squares:
  rules: board.range
  when: range|how-far|apart|away !deathbringer !cultist_move
  means: The range from {first-square} to {last-square}.
  set: board.size=12x12
  query: range {first-square} {last-square}
diagonal-sneak:
  rules: action.sneak board.range
  when: can diagonal sneak|move|sprint !foe
  means: "{character} {may} move diagonally."
  set: "{character}.at=a1"
  check: "{character} sneak b2"
distract-the-alert:
  rules: action.distract
  when: can distract alert !calm
  means: "{character} {may} distract an enemy that is alert."
  set: "{character}.at=a1 machine.at=c1 machine.alert=true"
  check: "{character} distract machine d1"
no-ammunition:
  rules: attack.ammunition
  when: can not_ammo|out_of_ammo|0_ammo|not_have_ammo|not_any_ammo shoot|bow|fire !melee
  allows: fire
  means: "{character} {may} shoot with no ammunition card."
  set: "{character}.at=a1 {character}.ammo=false {character}.weapon_range=3 machine.at=c1"
  check: "{character} shoot machine"
weapon-range:
  rules: attack.ranged immense.range
  when: can shoot|bow|attack
  needs: weapon-range away
  means: "With range {weapon-range}, {character} {may} shoot an enemy that is {away} away."
  set: >-
    board.size=16x2 {character}.at=a1 {character}.ammo=true {character}.weapon_range={weapon-range} machine.at={away>a}1
  check: "{character} shoot machine"
damage:
  rules: >-
    attack.armour enemy.freeze deathbringer.card watcher.card strider.card grazer.card scrapper.card shell-walker.card
    sawtooth.card
  when: '# !evade'
  allows: calm component not
  means: An attack rolls {total} against {target}, which is {mood}<, with armour {armour}><, and has {frozen}>.
  set: '{target}.at=c3 {target}.alert={calm} {target}.armour={armour} {target}.conditions={frozen}'
  query: damage {target} {total}
evade:
  rules: enemy.evade
  when: evade
  means: "An attack for {damage} meets an evade roll of {evaded}."
  set: "{character}.at=a1"
  query: evade {character} {damage} {evaded}
stay-put:
  rules: enemy.dodge
  when: can stay|skip|not_dodge|not_move
  allows: dodge
  means: "{character} {may} stay on her square after an attack."
  set: "{character}.at=c3 {character}.pending=dodge"
  check: "{character} dodge c3"
ability-on-a-melee-attack:
  rules: card.ability
  when: can ability-card melee !2 !multiple !more !another !both !again !second
  means: "{character} {may} add an ability card to a melee attack, unless the card itself says otherwise."
  set: "{character}.at=a1 machine.at=b1 action_cards.first.type=ability"
  check: "{character} melee machine ability first"
two-ability-cards:
  rules: card.ability
  when: can 2_ability-card|multiple_ability-card|than_1_ability-card|second_ability-card attack|shoot|melee !turn !each
  loose: true
  means: "{character} {may} add two ability cards to one attack."
  set: "{character}.at=a1 machine.at=b1 action_cards.first.type=ability action_cards.second.type=ability"
  check: "{character} melee machine ability first second"
interrupt-while-shocked:
  rules: condition.shock card.interrupt
  when: can interrupt shock !foe !after !other
  means: "{character} {may} play an interrupt card while she has a Shock token."
  set: "{character}.at=a1 {character}.conditions=shock"
  check: "{character} play"

# On the user's own board.
board-outcome:
  {board: true, when: "win|lose|over|end did|have|is|are|who !hp !damage !sprint !move !if",
   means: How the game stands., query: outcome}
board-barrage:
  board: true
  when: barrage
  means: Whom a Barrage of range {number} hits.
  query: barrage-target {number}
board-bludgeon:
  {board: true, when: bludgeon, means: "{who} suffers {damage} Bludgeon damage.", query: "bludgeon {who} {damage}"}
board-shot-odds:
  {board: true, when: odds shoot|bow, means: "{who} shoots at {foe}.", odds: "shoot {who} {foe}< {part}>"}
board-melee-odds: {board: true, when: odds melee, means: "{who} strikes {foe}.", odds: "melee {who} {foe}< {part}>"}
board-evade-odds:
  {board: true, when: odds evade, means: "{who} evades an attack for {damage}.", odds: "evade {who} {damage}"}
board-tear:
  board: true
  when: breakable !hp !can
  means: A roll of {total} on the {part}.
  query: tear deathbringer {part} {total}
board-damage:
  board: true
  when: damage|hp|lose|roll !can !evade
  means: A roll of {total} against {foe}.
  query: damage {foe} {total}< {part}>
  allows: shoot melee
board-fire: {board: true, when: fire how-many, means: "Fire resolves on {foe}.", query: "fire-damage {foe}"}
board-disabled: {board: true, when: disable|letter, means: "The attacks that {foe} has lost.", query: "disabled {foe}"}
board-patrol:
  {board: true, when: patrol where|next|what, means: "The next step of {foe}'s patrol.", query: "patrol {foe}"}
board-dodges: {board: true, when: dodge where|which, means: "Where {who} can dodge.", query: "dodges {who}"}
board-sight: {board: true, when: sight|see, means: "The line between {who} and {foe}.", query: "sees {who} {foe}"}
board-sprint:
  board: true
  when: can sprint !where
  means: '{who} {may} sprint by {square} to {second-square}.'
  check: '{who} sprint {square} {second-square}'
  set: '{who}.at={origin}'
board-sprint-to:
  board: true
  when: can sprint !where
  means: Whether {who} can sprint to {square}< from {origin}>.
  set: "{who}.at={origin}"
  query: reaches {who} {square} sprint
board-move-to:
  board: true
  when: can move|go|get|reach !where !foe_move !foe_get !foe_reach
  means: Whether one action takes {who} to {square}< from {origin}>.
  set: "{who}.at={origin}"
  query: reaches {who} {square}
board-strike-a-part:
  {board: true, when: can melee, means: "{who} {may} strike the {part}.", check: "{who} melee deathbringer {part}"}
board-shoot-a-part:
  {board: true, when: can shoot|bow|target|attack, means: "{who} {may} shoot at the {part}.",
   check: "{who} shoot deathbringer {part}"}
board-sneak:
  board: true
  when: can sneak !where
  means: '{who} {may} sneak to {square}.'
  check: '{who} sneak {square}'
  set: '{who}.at={origin}'
board-distract:
  board: true
  when: can distract
  means: '{who} {may} distract {foe} towards {square}.'
  check: '{who} distract {foe} {square}'
  set: '{who}.at={origin}'
board-melee:
  board: true
  when: can melee
  means: '{who} {may} strike {foe}< from {origin}>.'
  check: '{who} melee {foe}'
  set: '{who}.at={origin}'
board-shoot:
  board: true
  when: can shoot|bow|fire|target|attack !foe_attack !foe_shoot
  means: '{who} {may} shoot {foe}< from {origin}>.'
  check: '{who} shoot {foe}'
  set: '{who}.at={origin}'
board-craft:
  board: true
  when: can craft
  means: '{who} {may} craft now.'
  check: '{who} craft'
  set: '{who}.at={origin}'
board-route:
  board: true
  when: going|get|reach|patrol|path !can
  means: A shortest route for {piece} to {square}.
  query: route {piece} {square}
  allows: sprint sneak
board-advance:
  {board: true, when: move|chase|end where, means: "{foe} moves {number} towards the closest character.",
   query: "advance {foe} {number}"}
board-destinations:
  board: true
  when: where|which_square going
  means: Where {who} can move.
  query: destinations {who}
  allows: sprint sneak
board-range:
  {board: true, when: how-far|range|how-many_square|away|adjacent, means: "The range from {piece} to {other-piece}.",
   query: "range {piece} {other-piece}"}
board-range-to-a-square:
  {board: true, when: how-far|range|how-many_square|away, means: "The range from {piece} to {square}.",
   query: "range {piece} {square}"}
board-covers:
  {board: true, when: cover|occupy|where_is|which_square, means: "The squares of {piece}.", query: "occupies {piece}"}
board-alerted:
  {board: true, when: alert|notice who|which|any|does|will, means: Who would become alert now., query: alerted}
board-moves:
  {board: true, when: "what can do, what option|action|legal_move", means: "All that {who} may do.", moves: "{who}"}
board-next: {board: true, when: who|which first|next activate|go, means: Which enemy activates next., query: next-enemy}
