# What the rulebooks leave to the cards and the board. `ask` declines these, and `audit` lists them.
enemy-statistics:
  what: the HP, armour or encounter points of a cultist, a Corruptor or another expansion's machine
  key: ENEMY.hp, ENEMY.armour and ENEMY.points
  when: >-
    corruptor|cultist|machine|thunderjaw|stormbird !base-machine
    how-many_hp|how-many_armour|how-many_point|how-many_encounter|stat|worth !roll !deathbringer !lose !fire !glory
    !freeze !damage,
    corruptor_hp|corruptor_armour|cultist_hp|cultist_armour|hp_of|armour_of|hp_on|armour_on|armour_does|tear
    corruptor|cultist !roll !# !deathbringer !freeze !fire !calm,
    thunderjaw|stormbird|ravager
component-damage:
  what: the HP that the Deathbringer loses for a destroyed component
  key: deathbringer.component_damage
  when: how-many_hp|how-many_damage breakable|component destroy lose|take|cost|deal !roll !to_destroy !need !base-machine
behaviour-cards:
  what: the text or numbers of any behaviour card
  key: cards
  when: >-
    how-many_damage|what_range|how-far|how-many_square foe|breakable|barrage do|does|deal|have|is
    attack|barrage|move|shoot|bludgeon|breakable !fire !roll !# !hunter !evade !base !destroy !need !calm !patrol !take
    !push !distract !gadget,
    what|list|which behaviour say|says|text|list|are_in|contain|how-many_card !icon !symbol !if !x2 !x3 !conditional,
    how-many_behaviour|how-many_card behaviour
quest-cards:
  what: the quest cards, with their enemies and required points
  key: quest.required and quest.encounters
  when: >-
    how-many_point|how-many_encounter_point need|required|win|must !deathbringer_worth, embrace how-many|what|which,
    what_foe|which_foe|how-many_foe encounter !activate !first !kill
gear:
  what: the characters' weapons, armour and decks
  key: CHARACTER.weapon_range and CHARACTER.dice
  when: >-
    what_range|how-far|range_of|range_on|what_is_range|how-many_dice|what_dice|which_dice|how-many_damage
    bow|hunter_melee|hunter_armour|hunter_weapon !# !foe !water,
    what_card|which_card|how-many_card hunter_deck !upgrade !# !bludgeon !damage
dice:
  what: the faces of the dice
  key: dice
  when: face|side orange|blue|black|dice|die what|which|how-many
board:
  what: the terrain or patrol route of the Deathbringer's board
  key: board and ENEMY.patrol
  when: which_square|where_is|where_are|how-many_water|what_square water|grass|patrol|ruins board|map|tile
larger-games:
  what: the Deathbringer's statistics for 3 or 4 players
  when: deathbringer hp|armour|stat 3_player|4_player
