% A made-up house rule.
bonus(Hero, house_key_ring, 1) :- in_force(house_key_ring), hero(Hero), keys(Hero).
