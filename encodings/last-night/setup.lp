% The set-up, as moves: four Heroes onto the Truck, the Keys to one, six tokens, and the first Zombies.
setting_up :- step(setup).
wants(heroes) :- setting_up, #count { Hero : hero(Hero) } < 4, spare(_).
wants(keys) :- setting_up, hero(_), not keys(_), not dropped_keys(_).
bare(Building) :- plot(Building, _), not token(Building, _).
wants(tokens) :- setting_up, tokens_used, bare(_), #count { Building : token(Building, _) } < 6.
wants(zombies) :- setting_up, pit(_), not undead(_), room(Room), Room > 0.

candidate(choose(Name), heroes) :- wants(heroes), spare(Name).
forbids(setup_heroes, Move, not_now) :- in_force(setup_heroes), verb(choose, _, Move), not wants(heroes).
forbids(hero_new_hero, Move, not_spare(Name)) :- tries(choose(Name), _, Move), not spare(Name).
permits((hunt_setup; setup_heroes), Move, none) :- verb(choose, _, Move).
needs(truck) :- plays(choose(_), _), not truck(_).
enters(Name, hero, Space) :- plays(choose(Name), _), truck_space(Space).
happens(hunt_setup, 0, starts(Name)) :- plays(choose(Name), _).

candidate(entrust(Hero), heroes) :- wants(keys), not wants(heroes), hero(Hero).
forbids(hunt_setup, Move, not_now) :- in_force(hunt_setup), verb(entrust, _, Move), not wants(keys).
permits(hunt_setup, Move, none) :- verb(entrust, _, Move).
sets(keys(Hero)) :- plays(entrust(Hero), _).
happens(hunt_setup, 0, keys(Hero)) :- plays(entrust(Hero), _).

candidate(hide(Building), referee) :- wants(tokens), bare(Building).
forbids(special_number_tokens, Move, not_now) :- verb(hide, _, Move), not wants(tokens).
forbids(special_number_tokens, Move, one_each(Building)) :- tries(hide(Building), _, Move), not bare(Building).
permits(special_number_tokens, Move, none) :- verb(hide, _, Move).
sets(token(Building, hidden)) :- plays(hide(Building), _).
happens(special_number_tokens, 0, hidden(Building)) :- plays(hide(Building), _).

candidate(spawn, zombies) :- wants(zombies).
forbids(setup_zombies, Move, placed) :- verb(spawn, _, Move), setting_up, undead(_).
permits(setup_zombies, Move, none) :- verb(spawn, _, Move), setting_up.

% The first Zombie Turn then places the sun on the scenario's number of turns.
due_step(begin) :- setting_up, not wants(_).
forgets(step) :- proceeds(begin).
sets(side(zombies)) :- proceeds(begin).
sets(sun(Turns)) :- proceeds(begin), turn_limit(Turns).
sets(tokens_left(1..Count)) :- proceeds(begin), unknown(tokens_left), Count = #count { Building : hidden(Building) }.
happens(hunt_setup, 0, begins(Turns)) :- proceeds(begin), turn_limit(Turns).
answer(Turns) :- asked(turns), turn_limit(Turns), in_force(hunt_setup).
decides(hunt_setup, 0, none) :- asked(turns).
