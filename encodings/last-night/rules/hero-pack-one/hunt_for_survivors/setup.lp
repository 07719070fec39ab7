% Hero Pack One, Scenario Card; Setup and Rules: the set-up.

% hunt.setup: each Hero starts on the Truck.
needs(truck) :- plays(choose(_), _), not truck(_).
enters(Name, hero, Space) :- plays(choose(Name), _), truck_space(Space).

% One of them is given the Keys.
wants(keys) :- setting_up, hero(_), not keys(_), not dropped_keys(_).
candidate(entrust(Hero), heroes) :- wants(keys), not wants(heroes), hero(Hero).
forbids(hunt_setup, Move, not_now) :- in_force(hunt_setup), verb(entrust, _, Move), not wants(keys).
sets(keys(Hero)) :- plays(entrust(Hero), _).

% The first Zombie Turn then places the sun on the scenario's number of turns.
due_step(begin) :- setting_up, not wants(_).
forgets(step) :- proceeds(begin).
sets(side(zombies)) :- proceeds(begin).
sets(sun(Turns)) :- proceeds(begin), turn_limit(Turns).
sets(tokens_left(Number)) :- proceeds(begin), tokens_used, unknown(tokens_left), face_down(Number).
scenario_length(Turns) :- in_force(hunt_setup), turn_limit(Turns).
