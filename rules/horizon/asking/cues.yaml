# For each rule, the sets of words that point to it.
narrative.faint: >-
  faint* !nobody_faint ?restart** ?quest|encounter|narrative|lose|horizon|continue|revive|back|other|over|solo**, restart*
  encounter|quest,
  hunter kill !foe !glory, lose* quest, revive*
narrative.encounter-ends: >-
  point* encounter|required|need|enough|reach|quota|target|total
  end|over|still|last|continue|rest|remaining|stop|win|keep !worth !off-board !not_enough !fourth,
  encounter end|over|win ?when !salvage !shuffle !discard !hand, kill all|every foe must ?encounter,
  get|attack|reach point enemy_step|second_action|last_go|still_go|still_get|still_activate|first_action*
narrative.players: >-
  player* how-many|#|max|count|more|third !choose !leader, solo* ?narrative|horizon|play* !faint, coop*, play #_of_us,
  control|play both hunter|character
narrative.no-glory: glory**
narrative.no-quest-salvage: >-
  salvage* quest|narrative|encounter|end|extra|win !corpse !merchant !deathbringer, salvage !corpse !kill !base-machine
narrative.no-events: >-
  leader|fledgling**, event* deck|card|draw|use !aloy_deck !which_deck, who first|start hunter !foe !barrage,
  tracking* phase ?narrative**
narrative.no-campfire: >-
  merchant|levelling|campfire** ?encounter, sun* horizon|narrative|encounter|quest|hunter|token !track !zombie
quest.characters: >-
  other-hunter** !kill !townsfolk !hunt, which|who character play|use, instead_of_hunter play|use|bring, swap|replace
  hunter
quest.aloy-deck: >-
  upgrade** ?deck|card, aloy deck which|2|version|event|narrative|build|setup !bludgeon !damage !shuffle, borderlands**
quest.four-encounters: >-
  encounter* order|skip|sequence|straight|how-many_encounter !point, fourth|final|last|encounter_4 encounter win|point*
  ?point*,
  win quest|narrative|horizon ?how
quest.reshuffle: >-
  discard|shuffle|deck|hand|card between|next_encounter|new_encounter|after_encounter* ?encounter* !behaviour,
  heal|recover|reset|refresh|full|hold_over encounter*
quest.deployment: quadrant**, deploy*, where start|place|put|setup hunter|we|mini|character|model !behaviour !token
water.sneak-only: >-
  water* blow|craft|distract|fire|action|do|ammo !cultist_through !land !dodge !evade ?in_water|from_water* ?can,
  water* sneak* ?then, same_water* melee|attack*, water*, in_water|from_water|out_of_water* sprint* !enter !into, water*
  salvage
water.ends-sprint: water* sprint* ?stop|end|into|enter|through|second|continue|keep* !cultist
water.melee-entry: water* melee* ?land|adjacent|into|enter|foe_in_water*
water.dodge: water* dodge|evade**
water.bars-cultists: >-
  water* cultist* ?going|around|round|affect|stop|follow|get* !shoot !melee, water* enemy affect|ref|reference|page
water.forced: water* cultist* push|distract|force|drown**, water* push**
water.machines: >-
  water* robot going|affect|slow|stop|ignore|follow|care|block|foe_in_water !melee !shoot !craft !sprint ?can, water*
  enemy going
bludgeon.hand-first: bludgeon****
barrage.least-attacked: barrage***, deathbringer spread|split|alternate|multiple blow
barrage.closest: barrage*** tie|same|close|nobody|each|both_been|both_attack !not_been !0_attack !1_attack !0_time !1_time !untouched !2_time !already !reset
deathbringer.card: >-
  deathbringer hp|armour|worth|point|stat* ?how-many* !fitting !component !fire !roll !freeze !lose !calm, deathbringer
  salvage|glory* kill|drop|give,
  how-many damage kill deathbringer
deathbringer.overheat: overheat** ?heat-core*, heat-core** ?when|open|expose|fire|can|available|window|stay|close* !roll
deathbringer.heat-core: heat-core** roll|destroy|tear|how-many|#_damage|straight|direct|total|for_#|#_into|#_on|#_at** ?lose|hp
deathbringer.exposed: exposed_component***, armour* component|fitting|deathbringer_weapon|gun* ?deathbringer ?heat-core*
deathbringer.vulnerable: >-
  deathbringer fire* ?how-many|extra|weak|damage|lose|double|armour* !heat-core !overheat !stack !breakable,
  vulnerable**, deathbringer* weak* fire
deathbringer.tear-values: >-
  number* component deathbringer* card|mean, what_are_#* component* deathbringer, tear* fitting* !roll !half, how-many|number|need breakable*
  destroy|adjacent|damage|mean !hp !lose !roll_#
deathbringer.disabled-attacks: >-
  disable|letter** ?breakable, breakable* destroy|gone|lose|kill*
  b|c|d|still_attack|still_use|still_do|stop|still_shoot|attack* !for_# !roll,
  breakable* destroy|gone gain|get|benefit|point_of* !hp !glory, breakable* destroy|gone what_happen|what_then|what_now|effect*, b_attack|c_attack|d_attack|b_action|c_action**
components.multiple: >-
  x6|x2|multiple|several|same_component|how-many_stabiliser|how-many_flamethrower* breakable|component*, breakable*
  again|second|other|all|both|each|remaining|more* ?target|shoot,
  breakable*, breakable* gone|destroy can_i|can_we* keep|still blow* !b !c !d
immense.four-squares: >-
  immense* ?base, deathbringer model|base large|big|larger|bigger* square, deathbringer|base how-many square
  ?occupy|cover|take|stand* !range, base move ?shift|whole, deathbringer occupy|size|share
immense.range: >-
  deathbringer|base|immense range|measure|how-far* ?measure|count**
  ?close|middle|edge|corner|centre|center|square|under* !barrage !bow, under|underneath|beneath* deathbringer|base,
  adjacent deathbringer|base count|square
immense.stops: >-
  deathbringer|base|immense stop|keep|continue|halt|overlap|past|trample* ?chase|move|cover|reach* !water !breakable
immense.patrol: deathbringer|base|immense patrol|off-board** ?off-board
turn.order: >-
  foe after turn|each|both|every ?hunter !faint, turn order|alternate|structure|sequence ?hunter, hunter
  2_turn|in_row|back_to_back, when foe activate|go|turn,
  enemy_step
turn.draw: >-
  draw* hand|card|up ?start|turn|how-many !salvage !behaviour !faint !empty, hand* size|max|refill, discard|mulligan
  start turn|activate
turn.two-actions: >-
  how-many action*, how-many_thing* turn, sprint|sneak shoot|melee craft|distract all|same_turn|1_turn*, action*
  skip|pass|must|3|third|only !conditional !behaviour !foe
turn.once: >-
  deed|action|attack 2_time|same_action|both_action|again* ?turn !craft_both !how-many !barrage !heat-core, same action*
action.sprint: sprint* ?how-far|square|how-many|diagonal|direction
action.sneak: sneak* ?how-far|square|how-many|diagonal|alert
action.craft: >-
  craft**, ability-card** back* !scrap, get|recover|return card back|recover|return discard !encounter
action.distract: distract**
attack.ranged: shoot|bow range|how-far|away|same_square|adjacent* ?can !water !barrage !foe_shoot, shoot
attack.ammunition: ammo* ?not|need|out|spend|discard|hand* ?shoot|bow !damage !alert
attack.melee: melee* ?move|adjacent|square|ammo|diagonal* !water, melee* range_0** adjacent* !water !foe_attack
attack.sight: sight** ?block, shoot|ammo|bow through|past|over|behind|block|between* !water !armour
attack.armour: >-
  armour* ?roll|subtract|damage|reduce|calm, #_damage* foe !fitting !evade !fire !bludgeon !barrage !hunter !i_take,
  roll|total|attack foe damage|through|hp|body # !evade !i_take !fitting ?how-many
attack.kill: foe kill when|how|remove|point|happen !glory !salvage, track hp|damage foe
attack.component: >-
  component* ?tear|damaged|destroy|half|overkill|excess|extra|hold_over|hp|target* !not_target, breakable*
  roll|total|#_damage|#_on|#_against|#_at|damaged|half|excess|overkill*, tear*, damaged* token|half, breakable*
  for_#|#_destroy|#_enough|with_#|take_#|#_do** ?destroy*
attack.area: area* ?deathbringer|foe|time* !evade !hunter_adjacent
attack.push: push* foe|i ?can
board.range: >-
  what_range|how-far|apart* hunter|foe on|at !deathbringer !bow !barrage,
  diagonal* ?range|move|count, share|same square* !water !melee !shoot can ?foe|hunter, how range count|measure
setup.edge: start|deploy|setup edge|middle|centre|anywhere|foe_square* hunter|we|i|character, start hand how-many
terrain.grass: grass** ?hide|notice|alert
terrain.ruins: ruins**
terrain.outcrop: outcrop**
terrain.corpse: corpse** ?salvage*
alert.attack: >-
  alert|notice* blow* ?miss|0|damage|friend|other|close|adjacent !armour !roll_# !total !alert_foe, alert|notice*
  0_damage|not_damage|miss*
alert.sprint: alert|notice* sprint* ?past|adjacent
alert.nearby: alert|notice* ?adjacent|when|stay|again|hide|calm|how|back|become* !roll !armour
alert.spreads: alert* spread|chain|other_foe|another_foe|again_foe|share|same_square|each_other|friend* foe
enemy.order: which|what|who foe first|order* ?activate, foe activate order|first
enemy.card: behaviour* ?question|column|read|resolve|yes
enemy.deck: behaviour* deck shuffle|out|empty|new|draw*, behaviour* shuffle*
enemy.conditional: conditional**, behaviour* must* action
enemy.repeats: x2|x3|multiplier|repeat* ?behaviour|action|attack !breakable
enemy.movement: foe chase|move who|which|toward|where|path|route|shortest|stop|close ?alert !water
enemy.huge: huge** foe|symbol|2 !deathbringer
enemy.attack: pulse**, foe who|which attack|target|shoot !barrage !same !tie
enemy.tie-break: foe same|tie* range|close|away|how-far|far who|which !barrage
enemy.evade: evade* ?roll|pip|how-many|damage
enemy.dodge: dodge** ?must|stay|evade, evade* stay|must_move*
enemy.effects: token|condition|push|effect evade|not_damage|0_damage* still|all|full|apply*
enemy.push: push* hunter|me|character|get_push ?who|where|edge|off-board|direction*
enemy.area: area* evade|hunter|both_of_us|me* ?evade
patrol.follow: patrol|off-board* ?calm|foe|point, calm foe move|do
patrol.return: patrol* back|return|off|rejoin|after|resume* ?distract|push*
damage.discard: damage hand|deck* ?discard|take|pay|choose|from, hunter|character|we hp* !foe, take damage how|what
damage.faint: >-
  faint* exact|when|empty|not_card|out_of|last_card|draw|0|enough|cause|how* ?deck|card* !restart !quest !base-game,
  deck empty|out|last_card* !behaviour !bludgeon
condition.fire: fire* hunter|im|i_am|me|character !foe ?water** !shoot, fire* water* put|out|extinguish|douse*
condition.freeze: freeze* hunter|im|i_am|me|character|evade !foe ?evade*
condition.shock: shock* hunter|im|i_am|me|character|interrupt|while !foe ?interrupt*
enemy.conditions: token|condition* stack|2_token|immune|again|multiple|apply|not_damage|0_damage* ?foe
enemy.fire: fire* foe ?damage|when|armour|how-many* !deathbringer !shoot
enemy.freeze: freeze* ?foe** ?armour|roll
enemy.shock: shock* ?foe**
quest.out-of-reach: >-
  point* not_enough|not_reach|not_get|impossible|short|unreachable|not_make|not_possible|out_of* ?off-board|foe*
action.free: free-action*** ?again|2_time|count|3|third*
attack.matching: >-
  ammo* same|symbol|fit|any|wrong|different|type|kind** ?bow|weapon !not_ammo !damage !crit !merchant, bow_ammo** with_bow|in_bow**
card.from-hand: play|use ability-card|interrupt from_deck|from_discard|from_hand|after_use** !craft
card.ability: ability-card** ?attack|melee|shoot|2|how-many|add* !back !craft, ability* attack add|2|how-many|stack* hunter|horizon
card.interrupt: interrupt** ?when|turn|any|action|enemy_step* !shock
card.scrap: scrap*** ?discard|craft|back|card*
trap.lay: trap** place|lay|put|set|range|2|again|action|square|work|how* !spring !trigger !set_off !kill ?hunter|foe
trap.spring: >-
  trap** spring|trigger|set_off|go_off|enter|through|move|component|kill|push|distract|armour|alert|count* ?foe*
attack.dodge: dodge** crit|weapon|bow|symbol|icon** ?after|attack
attack.component-effects: component* destroy salvage|effect|condition|armour_drop|explode* !deathbringer !fitting
salvage.draw: >-
  salvage** kill|max|hold|hand|who|area|trap|fire** !quest !corpse !deathbringer !base-machine !all ?draw, salvage** draw|get when
  !quest !end, salvage** fire|trap|area** kill* !deathbringer
watcher.card: watcher* hp|armour|worth|point|stat|salvage|glory|component** ?how-many !roll !# !freeze !calm
strider.card: >-
  strider* hp|armour|worth|point|stat|salvage|glory|component|tear** ?how-many !roll !# !freeze !calm, strider* gadget***,
  blaze-canister*** !base-machine
grazer.card: >-
  grazer* hp|armour|worth|point|stat|salvage|glory|component|tear** ?how-many !roll !# !freeze !calm, grazer* gadget***,
  rotor-blades****
scrapper.card: >-
  scrapper* hp|armour|worth|point|stat|salvage|glory|component|tear** ?how-many !roll !# !freeze !calm, power-cell****,
  radar*** tear|hp|how-many**
shell-walker.card: >-
  shell-walker* hp|armour|worth|point|stat|salvage|glory|component|tear** ?how-many !roll !# !freeze !calm,
  lightning-gun|shield-claw|cargo-holder**** ?salvage|tear|destroy
sawtooth.card: >-
  sawtooth* hp|armour|worth|point|stat|salvage|glory|component|tear** ?how-many !roll !# !freeze !calm, sawtooth* gadget***,
  resource-container****
watcher.warning-call: >-
  warning** call*, watcher** alert* other|another|again|friend|adjacent_foe|nearby|special* !sprint !blow !grass
strider.herd-instincts: herd*** ?instinct*, strider** alert* move|chase|special*
scrapper.radar-sweep: radar*** ?grass|hide|do*, scrapper** grass|hide|special**
shell-walker.cargo-defender: cargo-holder**** defender|more_damage|extra_damage|harder|do|angry* !salvage, shell-walker** special**
sawtooth.pursuit: pursuit*** ?sawtooth, sawtooth** dodge|follow|special**
hunter.traits: trait|profile** hunter|horizon|card !keyword !zombie !hero !levelling
equipment.slots: equipment|equip** replace|slot|arc|swap|2|new|how-many|miscellaneous* !modification !zombie !hero !trade
equipment.armour: armour* evade* dice|symbol|without|not|which* !foe
equipment.modifications: modification***
attack.critical: crit** ?choose|weapon|ammo|2|both|same* !dodge !evade !freeze
attack.reroll: roll* dice some|rest|1_at|more_than|2_time* hunter|bow|shoot|ammo|ability-card|horizon !can_hunter_shoot !zombie
attack.area-dice: area** dice|roll|ammo|ability-card|modification|chain|trigger* separately|each|add|another|again|chain* !evade !target
enemy.special-actions: special_action*** ?foe|behaviour
salvage.resources: resource|shard** ?what|use|salvage !merchant
salvage.fate: fate** ?card|salvage*
setup.tiles: tile** setup|lay|side|orientation|corner|flip* !water !deploy !zombie !town, deploy_point|foe_deploy** ?foe
campaign.hunters: leader|fledgling** start|first|setup|oldest|youngest* base-game*, youngest|oldest** leader|fledgling*
campaign.quest: tracking** deck build|setup|shuffle|stack|construct|make**
campaign.phases: base-game** phase|structure|how-many_encounter|how-many_is|work* !faint !merchant !glory
campaign.tracking: tracking** phase|card|deck ?choose|draw|leader|work|what* !narrative, leader** choose|what_do|do_leader|leader_do** !tie
campaign.events: event* fledgling** choose|draw|how-many* !narrative, event* deck|card base-game**, fledgling** what_do|fledgling_do**
campaign.glory: glory** base-game** ?get|kill|component|outcrop !tie !sun !faint !coop
campaign.fainting: faint** base-game** what|how|happen|work !narrative !horizon !aloy !sona !like !as !quest
campaign.maintenance: maintenance***, base-game** encounter end|lose* ?faint !narrative
campaign.campfire: campfire** what|how|order|move* ?happen|phase|base-game* !narrative !skip !aloy !sona
campaign.victory: >-
  victory-step*** !tie, sun** glory|base-game|blazing|full_sun* who|how|get|award !tie !narrative !worth !track !zombie
campaign.ties: glory|sun|victory-step** tie*** !leader !fledgling !track !zombie !end_of_game
campaign.token-ties: leader|fledgling** tie***
campaign.level-up: levelling** how|when|what|branch|base-game* ?work|happen|skill|upgrade* !narrative !aloy !sona !merchant
campaign.stamina: stamina*** ?card
campaign.merchant: merchant** how|what|which|order|how-many|base-game* ?work|do|card* !narrative !aloy !sona
campaign.prices: shard|resource** merchant|pay|exchange|convert|trade|count** !player, fledgling** merchant|free**
campaign.deck-limit: merchant** deck* full|max|replace|size|remove*, merchant** ammo* can_not_use|not_use**
campaign.other-merchant: merchant** different|higher|other|another|again* levelling**
campaign.hunters-call: hunters-call*** ?lose|kill|what
campaign.winner: >-
  sun** worth|score** !track !zombie !narrative, base-game** who win* ?end|tie*
campaign.cooperative: coop_mode|coop_variant*** !narrative !aloy !sona, coop** base-game** !narrative !aloy !sona !horizon
campaign.trading: trade|barter** equipment|modification|resource|salvage|variant** !zombie !hero
