# What the rulebooks leave to the cards and the boards. `ask` declines these, and `audit` lists them.
ankle-penalty:
  what: the size of Twisted Ankle's penalty
  key: ankle_penalty
  when: >-
    twisted-ankle how-many|size|value|amount|what_is_penalty|what_penalty|exact !billy !track-star !# !minimum !below
sacrifice-costs:
  what: any card's Sacrifice cost
  key: sacrifice_cost
  when: >-
    how-many|what_is_sacrifice|what_sacrifice_cost|what_is_cost sacrifice|hunger-card cost|pay|must|need !kill !# !mean,
    which_card|what_card|which_zombie-card|list sacrifice
card-texts:
  what: the exact wording of any card, or what the Hero Pack's ten cards do
  when: >-
    full_text|exact_text|card_text|exact_wording|full_wording|text_of|wording_of|word_for_word|flavour|flavor !grey,
    list|name|what_are|which_are all|new|10 card !sacrifice !grey, wrench
    what_is_ability|what_ability|what_extra|what_is_wrench
boards:
  what: the walls, doors, pits or pick-up items of the outer boards
  key: board
  when: >-
    which_side|where_is|where_are|which_square|how-many_door|how-many_square|layout|which_wall building
    door|pit|wall|layout|have|is_building !token !marker !drop !# !taken-over,
    which_building|what_building pit|gasoline|firearm|pick-up !token, what item pick-up building
health:
  what: a Hero's Health boxes (this referee assumes 2 for a Student, and 3 for any other)
  key: HERO.health
  when: how-many_wound|how-many_health|how-many_hp named have|has !heal !youth !fight !roll !zombie-hero
