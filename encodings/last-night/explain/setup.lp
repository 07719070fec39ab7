% Answers, reasons and events about the set-up.

% For rules/hero-pack-one/hunt_for_survivors/setup.lp.
happens(hunt_setup, 0, starts(Name)) :- plays(choose(Name), _).
permits(hunt_setup, Move, none) :- verb(entrust, _, Move).
happens(hunt_setup, 0, keys(Hero)) :- plays(entrust(Hero), _).
happens(hunt_setup, 0, begins(Turns)) :- proceeds(begin), turn_limit(Turns).
answer(Turns) :- asked(turns), scenario_length(Turns).
decides(hunt_setup, 0, none) :- asked(turns).

% For rules/base/setting_up.lp.
permits((hunt_setup; setup_heroes), Move, none) :- verb(choose, _, Move).
permits(setup_zombies, Move, none) :- verb(spawn, _, Move), setting_up.
