# For each rule, the sets of words that point to it.
sacrifice.timing: >-
  sacrifice** when|after|before|during|start|middle|hero-turn|any_time|anytime|timing|move|fight|now|end* !where !pool
sacrifice.cost: >-
  sacrifice** ?cost|pay|only|enough|zombie-hero|partial|fewer|less|must*, grey* text|box|writing|number|card
sacrifice.not-killed: sacrifice** kill|pool|where|back|count|credit* !zombie-hero, remove|cancel own zombie pay* ?kill
special.number-tokens: >-
  token*
  setup|distribute|start_of_game|place|put|same_building|2_token|modify|random|shuffle|look|peek|how-many_token|where|belong*
  !reveal !drop !marker,
  token* taken-over* can|play !reveal !stacy !drop !marker, token* modify|and_1**, token !marker
token.reveal: >-
  reveal* outdoors|door|adjacent* ?token*,
  reveal|check_token* ?token can|must|when|how|action|same|move|search|anywhere|cost|instead*
  ?search|move|zombie|enter|building|taken-over* !roll_# !odds !win !truck,
  token* same_square|anywhere|action|search|any_square* !marker !roll
special.starting-cards: >-
  starting-card** ?replacement|resourceful|scenario*, scenario_item* start|setup|draw*, start card* hero|we
  how-many|extra|get|draw|free !victor !zombie-card !sacrifice
special.replenish: >-
  replenish**, replacement* ?kill|hunt|get|bring* !where !token !starting-card, kill someone
  out_of_game|eliminated|bring_in
special.auto-spawn: auto-spawn**, spawn* 2d6|every_turn|each_turn|always|automatic|roll hunt*
jade.rebellious: rebellious**, jade* wound|lose|double* !heal !youth, jade* #_#|#_and_#|double_# !token, jade ability|power|special|do !move
jade.company: jade* dice|strange* ?with|square|extra|how-many* !double !wound !against, strange* dice
jade.youth: youth***, heal** ?jade|move|student|instead* !quick-thinking
goddard.fire: >-
  goddard* fire|lights-out|gas|throw|lighter|torch* ?lights-out|gas|item|slot* !quick-thinking, goddard
  ability|power|special|do
goddard.quick-thinking: quick-thinking***, goddard* discard|event|townsfolk-event|2_item* ?event|item*
stacy.daring: daring**, stacy* taken-over** !marker !drop
stacy.reckless: reckless***, stacy* pit**, pit* card|draw* extra|end|stop|stand, stacy ability|power|special
victor.convict: >-
  convict** !dice !club !locked-door, victor*
  distrust|give|zombie-card|start_with|start_game|hand_victor|hand_him|get_item|get_firearm* ?marker|item|thing !dice !locked-door,
  victor ability|power|special
victor.lock-pick: lock-pick***, victor* locked-door**
victor.rage: >-
  rage**, victor* dice* ?convict* ?club|firearm|weapon|hold* !jade !against, victor* club|firearm|weapon* count|extra
hunt.setup: >-
  hunt* setup|start|how-many_turn|how-many|special|round|where|sun !starting-card !spawn !token !kill, who start
  keys|truck*, start truck* !win,
  how-many turn|round game|last|have|get|scenario !dice !zombie_spawn !move !spawn !card
token.roll: >-
  token|reveal* roll|die|dice|odds|lower|higher|under|over|below|above* !move !search !fight ?townsfolk|find, odds
  townsfolk* !dice !fight !wound !kill !with_townsfolk, token_#* give|find townsfolk*, odds replacement|zombie-hero* on_#|token,
  number_#|number_was_#|number_is_#* die|roll # !move !fight,
  token_#|reveal_#|#_token* ?townsfolk, how find townsfolk*
token.found-hero: >-
  same_number* second_roll*,
  token* also_#|both_#|second_roll**, token|reveal* same|tie|second_roll|again|exact* roll|die|dice|number !same_building
  !same_square !same_turn !search, token|reveal* zombie-hero|replacement* ?find, find
  zombie-hero|replacement|hero_under* ?token, token* sheet*, token* roll then_#*
hunt.townsfolk-die: townsfolk* dice|fight* ?extra|how-many|stack* !jade !victor, keys* dice*
hunt.passing: marker* give|slot|max|item|hold_limit|hand* !token_# !victor !distrust !keys-card !kill, how-many townsfolk* hold
hunt.dropping: >-
  marker* pick|choose up* !taken-over,
  marker* kill|drop|pick-up* !taken-over !win, townsfolk* move|attack|own|itself|themselves|zombie_attack|target ?by
hunt.relocation: marker|token_drop|drop* taken-over* ?drop|kill|where|free|move*, free_square** ?taken-over, relocate**
hunt.all-tokens: >-
  token|reveal all|every|6|last|remaining|hidden|5* must|win|need|leave|drive|before|skip* !die !roll !all_token_reveal
  !all_6_reveal !reveal_all !all_reveal ?hidden**,
  all|every building|number|token check|visit|search|reveal must|before* ?drive*
hunt.victory: >-
  truck* keys* game_over|gg*,
  drive* win|abandon|hero|everyone|leave,
  win* truck|townsfolk|hunt* ?truck ?keys, truck* how-many|all|everyone|leave|must|need|zombie|drive|escape ?hero, how
  win hero|we|hunt, objective|goal* hunt|hero
hunt.keys: >-
  keys-card** ?keys|truck|win*, keys* door|locked-door|need|must|search|find|what|open* !kill, gasoline* truck|hunt*, scenario
  item* search|find|need
card.heroic-sacrifice: heroic-sacrifice****
card.wrench: wrench*** !victor, wrench** discard|zombie-card*
card.twisted-ankle: twisted-ankle***
card.hunger-of-the-dead: hunger-card****, zombie-card|zombie hand|card more_than_4|5_card|6_card|over_4|exceed*
win.kills: >-
  kill* fourth|4_hero|how-many_hero|4_kill|4_of_us|3_hero|third* ?win|zombie|game|lose*, zombie win* ?how|need|kill
  !fight !tie !roll !sunset !sun,
  zombie-hero count kill* !token, #_hero kill|dead who_win|game_over* !truck
win.deck: hero_deck** move_out|empty|last|out|gone|end*, last_hero_card**, deck* zombie win discard|empty|out*
turn.sun: sunset** ?win**, sun* ?move|win|1|last|end|when|track* !kill, sun* off|past* ?win*, last turn|round win*
turn.round: who|which first* zombie hero ?round|turn* !fight, round order|structure|sequence
turn.heroes: hero order* ?same|any|turn, hero split|interleave|middle_of|before_again turn
turn.steps: >-
  shoot|give|fight|search before|then|after|first* move* ?can|order !zombie-turn !sacrifice !reveal !roll !die !instead,
  hero-turn order|step|sequence|phase*
turn.zombies: >-
  zombie-turn order|step|sequence|phase*, zombie spawn move same_turn|before|after|new|at-once*, zombie move
  2_time|again*
card.taken-over: taken-over** ?enter|search|leave|building
card.lights-out: lights-out** ?move|torch|lighter
card.locked-door: locked-door** ?fire-axe|keys-card|stay*
card.distrust: distrust**
move.zombies: >-
  someone going|past|leave|away|stop* zombie square|through|past !wall !zombie_move !zombie_can !zombie_turn !can_zombie
  !truck !shoot !door
move.doors: door* ?diagonal** ?going
move.walls: >-
  wall* ?someone ?going !shoot !sight !can_zombie !zombie_turn_through !zombie_move !do_zombie, building corner
  diagonal*
move.corner-walls: corner-wall***
move.roll: >-
  roll_# can move_#*,
  move roll|d6|die ?full|all|less|fewer|only|exact|must|search|how-many|how-far* !zombie-hero !token, someone move
  diagonal|how-far|how-many_square, roll before|then|after|see|sight|look search*
town.spaces: >-
  how-many|max model|zombie|hero|figure|mini 1_square|same_square|on_square|fit|per_square|single_square|in_square*,
  large|centre square* ?count|adjacent|move
town.random-building: random* building* !token !replacement
hero.search: search* ?building|outdoors|move|same|zombie|draw
hero.track-star: track-star**, billy* move|roll|square|go !fight !against !dice !zombie
hero.resourceful: resourceful**, jake* draw|card|search|ability
hero.wins-ties: johnny* tie|same|#_#|#_and_#|ability*
item.exchange: give* item|thing|firearm|weapon|card|hero ?square|when|adjacent !marker !same_turn_shoot
item.limits: >-
  hold|max|how-many item|weapon* ?max|how-many* !dice !marker, can hold thing* !dice !marker, third|fifth|3|5
  weapon|item* !dice
item.hand-weapons: club* ?break|work|do|use|tie|kill|gasoline* !victor
item.ranged-weapons: firearm* ?range|hit|ammo|break|discard|lose|need|roll|odds|work* !sight !wall
ranged.attack: shoot* ?2_time|both|how-many|same_square|own_square|again|range** ?firearm !wall !sight
ranged.sight: sight|shoot* wall|door|through|block|building|behind|past* ?shoot|firearm, sight* zombie
ranged.one-user: shoot|use* firearm|weapon|club give|hand* same_turn|again|too|also|then*
item.gasoline: gasoline* pour* where|far|adjacent|when
gas.markers: gas** ?explode|shoot|adjacent, gasoline* explode|throw|pour|light|shoot
fight.hero-turn: fight* all|every|each|must|multiple|how-many_zombie ?#_zombie|end|hero-turn* !zombie-turn !dice !#_hero
fight.pairing: >-
  #_hero* #_zombie* who fight*, fight|who #_hero|both_hero|split|divide|share|pair_off|assign|evenly** zombie square|fight|zombie-turn ?#_zombie* ?who
fight.dice: how-many dice* ?zombie|hero|fight !spawn !move
fight.result: >-
  odds* #_dice|wound|kill|fight !token !shoot !firearm !gas, double_#* he|it|they|against #,
  fight* ?tie|double|win|kill|wound|highest|add|sum|odds|fend|work*, #_#|#_and_#|double_# zombie|against* !token !spawn
  ?win|kill|wound|roll*,
  double* kill|wound|zombie|need, tie* zombie|dice|roll !token, fend**, how kill zombie
hero.wounds: >-
  kill* item* what|where|keep|discard !marker !zombie-hero, wound* how-many|kill|box|max ?take|before, health|hp* hero|named|zombie
zombie.hunger: >-
  hunger** !hunger-card, zombie adjacent|same_square|hero_square|with_hero* move|must|away|leave|ignore|stay* !shoot
  !gas !can_i_leave !can_hero
zombie.move: >-
  zombie_move|zombie_turn_through|can_zombie|do_zombie|zombie_can* going|wall|door|diagonal|how-far|how-many_square
  ?wall|door|diagonal*, how-far|fast zombie
zombie.draw: zombie-card* ?draw|hand|how-many|discard, zombie player draw|hand card
zombie-hero.powers: zombie-hero* ?move|keep|ability|wound|health|rage|item|dice|zombified** !token !sacrifice
spawn.roll: spawn* 2d6|roll|when|check !hunt !how-many_zombie_spawn
spawn.pool: >-
  max|how-many zombie board|total|pool* ?max !square !start !sacrifice, pool* ?empty|out|spawn !sacrifice, spawn*
  14|all_out|not_more|not_left*
spawn.placing: spawn|pit* where|place|put|spread|even|same_pit|1_pit|all|how-many* ?pit !stacy
death.black-zone: >-
  black-zone**, kill* sun|early|first_turn|first_few* ?zombie|zombie-hero|back|rise, kill someone
  become|rise|back|into|turn_into zombie|zombie-hero
death.last-hero: last_hero|only_hero** ?kill
hero.new-hero: replacement* where|place|start|enter|appear|board* !starting-card !token
setup.heroes: how-many hero start|play|use|team|game !truck !kill !card
setup.zombies: how-many zombie start|setup* !move !card
scenario.die-zombies-die: >-
  die-zombies-die*, die-zombies-die** win|lose|objective|goal|need|long|how-many_turn*** !sunset !sun
scenario.escape-in-the-truck: >-
  escape-in-the-truck*, escape-in-the-truck** win|lose|objective|goal|need|long|how-many_turn*** !sunset !sun
scenario.burn-em-out: >-
  burn-em-out*, burn-em-out** win|lose|objective|goal|need|long|how-many_turn*** !sunset !sun,
  burn-em-out*** how-many_pit****
scenario.save-the-townsfolk: >-
  save-the-townsfolk*, save-the-townsfolk** win|lose|objective|goal|need|long|how-many_turn*** !sunset !sun
scenario.defend-the-manor-house: >-
  defend-the-manor-house*, defend-the-manor-house** win|lose|objective|goal|need|long|how-many_turn*** !sunset !sun
setup.scenario: where hero|we start|begin*** other-scenario !replacement
win.objectives: scenario_card* objective|win
objective.kill: how-many_zombie must|need kill win*
objective.gather: gather* hero place|building|objective
objective.bring: bring* item|thing objective|scenario
objective.spend: gas|gasoline|fill|refuel up_truck|truck_up** !hunt, gasoline_truck|refuel** !hunt
objective.collect: townsfolk-event* collect|count|team|share|pick-up|together* ?scenario
objective.destroy: destroy|explode|burn|close pit** !gas !how-many
objective.reveal: objective|custom* token|reveal how-many
objective.survive: survive* until|sunset|morning|dawn scenario|objective
objective.occupy: manor* zombie* how-many|count|win|inside|9*
token.table: token* custom|own_scenario|other_scenario|table* ?mean, what token_#* give|hide|mean* !roll !die
special.dead-rise: every|all|always kill|dead hero rise|zombie-hero* edition|variant*
town.manor: manor** search|random|start|replacement*
card.shamble: shamble*****
card.uuuurrrggghh: uuuurrrggghh*****
card.undead-hate-the-living: undead-hate-the-living*****
card.braaains: braaains*****
card.new-spawning-pit: new-spawning-pit*****
card.surprise-attack: surprise-attack*****
card.oh-the-horror: oh-the-horror*****
card.a-town-overrun: a-town-overrun*****
card.heavy-rain: heavy-rain*****
card.relentless-advance: relentless-advance*****
card.cornered: cornered****
card.theres-too-many: theres-too-many*****
card.resilient: resilient*****
card.loss-of-faith: >-
  loss-of-faith*****, loss-of-faith****** cancel
card.trip: trip*** card|zombie|reroll|play
card.this-cant-be-happening: this-cant-be-happening*****
card.i-feel-kinda-strange: i-feel-kinda-strange*****
card.ive-got-to-get-to-the: ive-got-to-get-to-the*****
card.haunted-by-the-past: haunted-by-the-past*****
card.living-nightmare: living-nightmare*****
card.this-could-be-our-last-night-on-earth: this-could-be-our-last-night-on-earth*****
card.bickering: bickering*****
card.unnecessary-self-sacrifice: unnecessary-self-sacrifice*****
card.night-that-never-ends: night-that-never-ends*****
card.rotten-bodies: rotten-bodies*****
card.my-god-hes-a-zombie: my-god-hes-a-zombie*****
card.overconfidence: overconfidence*****
card.theres-no-time-leave-it: theres-no-time-leave-it*****
card.teen-angst: teen-angst*****
item.pitchfork: pitchfork*** !victor
item.fire-axe: fire-axe*** !victor !locked-door
item.welding-torch: welding-torch*** !victor !gas
item.ammunition: ammunition** card|discard|save|keep|instead|resilient** ?firearm|zombie|hero !aloy !arrow !bow !craft
item.torch: torch** fight|reroll|discard|do|work* !lights-out !gas !welding-torch
item.keys-card: keys-card** discard|2_card** !truck !win !marker
item.first-aid-kit: first-aid-kit*****
item.dynamite: dynamite**** !pit
item.old-betsy: old-betsy*****
item.fire-extinguisher: fire-extinguisher*****
card.recovery: recovery*** card|play|heal|hero !aloy
card.get-back-you-devils: get-back-you-devils*****
card.faith: faith****
card.at-last: at-last*****
card.just-a-scratch: just-a-scratch*****
card.just-what-i-needed: just-what-i-needed*****
card.heroic-resolve: heroic-resolve*****
card.heros-rage: heros-rage*****
card.blocked-windows: blocked-windows*****
card.escape-through-the-window: escape-through-the-window*****
card.mr-hyde: mr-hyde*****
card.doc-brody: doc-brody*****
card.farmer-sty: farmer-sty*****
card.principal-gomez: principal-gomez*****
card.deputy-taylor: deputy-taylor*****
card.jeb: jeb*****
card.own: own_card|custom_card|homemade_card|add_card** describe|add|make*
cards.hand: >-
  event* hand|secret|hold|any_hero|who* hero|card !quick-thinking !goddard !townsfolk-event, hand* max|limit** hero**
  !zombie-card !item !aloy
cards.decks: >-
  how-many card* deck* basic|advanced|hero|zombie, advanced* card|deck* add|shuffle|how-many, odds** draw|deck****
  !token, how-many*** deck*** !aloy !hand !draw !discard
cards.running-out: >-
  deck|zombie-card* reshuffle|shuffle** ?out|empty|discard* !aloy !encounter, zombie-card|zombie_deck***
  move_out|empty|run_out|out*** !win
cards.timing: card* play after* roll|dice* zombie|hero|event, when* can play event* card
cards.start-of-turn: start_of_turn|start_of_zombie-turn|start_of_hero-turn** mean|count|end|when|late|until** !sacrifice
cards.not-in-fight: except* during* fight**, between* fight* card|heal|play*
cards.play-immediately: play-immediately*** !goddard !quick-thinking
cards.remains-in-play: remains-in-play*** !cancel
cards.cancel: cancel** card|zombie-card|remains-in-play* !fight !own
cards.cancel-roll: >-
  cancel** card|zombie-card* after|once|already* roll|reroll|dice* !fight, cancel*** after|once|already**
  roll|reroll|dice|die** !fight
fight.open: card|ability|combat-bonus* after* fight* dice|roll* use|play
fight.one-card: fight_card*** ?zombie 2|second|multiple|more|how-many|several|both|another|1*
fight.combat-bonus: >-
  combat-bonus|fight_bonus***, 2_hand-weapon|both_hand-weapon|2_weapon|both_weapon* use* fight* !victor, combat-bonus*
  2_time*
fight.cancel: cancel** fight** !fight_card
town.pick-up: >-
  pick-up** building* discard|ability|search* !marker !quick-thinking !goddard, pick-up** discard*
  deck|firearm|gasoline !marker, pick-up*** firearm|gasoline|weapon*** !marker !kill !drop
players.two-zombies: 2_zombie_player|second_zombie_player|both_zombie_player*****
hero.start: start_location|start_building|starting_location|starting_building**** !hunt
hero.blitz: >-
  blitz*****, johnny* through|past|keep_move|continue** zombie*, johnny** move* after|keep|continue* fight**
hero.handy: handy****, jenny* break|ability**
hero.home-ground: jenny* dice* building|outdoors*
hero.sidearm: anderson* start|enter|begin* firearm|weapon*
hero.man-of-action: man-of-action*****, anderson* search|discard|ability** ?firearm*
hero.strength-of-spirit: strength-of-spirit*****, joseph* cancel|ability**
hero.no-guns: joseph** firearm|weapon|shoot**
designer.adjacent: adjacent** mean|count|include* wall|diagonal* !zombie !aloy !hunger
designer.modified-dice: modify* die|dice|roll* above_6|over_6|7|below_1|0** !token !twisted-ankle
players.teams: how-many* zombie_player|hero_player** !spawn !card
cards.no-counting: count** card* deck|discard* left|remaining !aloy
cards.your-zombies: your_zombie*** card|other_player*
setup.board: outer_board|l_shaped** how-many|choose|setup|random !building
