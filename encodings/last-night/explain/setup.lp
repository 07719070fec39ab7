% Answers, reasons and events about the set-up.

% For rules/base/setting_up.lp.
happens(Rule, 0, starts(Name, Space)) :- plays(choose(Name), _), enters(Name, hero, Space), answers_to(setup, Rule).
permits(Rule, Move, none) :- verb(choose, _, Move), answers_to(setup, Rule).
permits(Rule, Move, none) :- verb(entrust, _, Move), answers_to(setup, Rule).
happens(Rule, 0, keys(Hero)) :- plays(entrust(Hero), _), answers_to(setup, Rule).
happens(Rule, 0, begins(Turns)) :- proceeds(begin), turn_limit(Turns), answers_to(setup, Rule).
answer(Count) :- asked(kills_to_win), kills_to_win(Count).
decides(win_kills, 0, none) :- asked(kills_to_win).
decides(Rule, 1, none) :- asked(kills_to_win), answers_to(setup, Rule).
answer(Turns) :- asked(turns), scenario_length(Turns).
needs(turn_limit) :- asked(turns), not turn_limit(_).
decides(Rule, 0, none) :- asked(turns), answers_to(setup, Rule).
permits(setup_heroes, Move, none) :- verb(choose, _, Move).
permits(setup_zombies, Move, none) :- verb(spawn, _, Move), setting_up.
