% Answers, reasons and events about a Hero's movement.

% For model/graphs.lp.
probed(Hero) :- asked(route(Hero, _); enters(Hero, _)).
probed(Hero) :- asked(destinations(Hero, _)), hero(Hero).
probed(Hero) :- weighed(reach(Hero, _)).

% For model/pace.lp.
stated_roll(Roll) :- asked(destinations(_, Roll)), Roll != none.
stated_roll(Roll) :- asked(movement(_, Roll)).
every_roll_weighed :- weighed(reach(_, _)).
die_roll(Roll) :- weighed(reach(_, _)), die(movement, 1, Roll).
rolls(movement, 1, d6) :- weighed(reach(_, _)).
answer(Most) :- asked(movement(Piece, _)), allowance(Piece, Most).
decides(Rule, 0, none) :- asked(movement(Piece, _); destinations(Piece, _)), slowed_by(Rule, Piece, _).
decides(Rule, 1, none) :- asked(movement(Piece, _); destinations(Piece, _)), sped_by(Rule, Piece, _).
decides(move_roll, 2, none) :- asked(movement(Hero, _)), hero(Hero).
decides(zombie_move, 2, none) :- asked(movement(Zombie, _)), kind(Zombie, zombie).
decides(zombie_hero_powers, 2, none) :- asked(movement(Zombie, _); destinations(Zombie, _)), kind(Zombie, zombie_hero).
decides(Rule, 1, none) :- weighed(reach(Hero, _)), slowed_by(Rule, Hero, _).
decides(Rule, 1, none) :- weighed(reach(Hero, _)), sped_by(Rule, Hero, _).
permits(Rule, Move, none) :- verb(move, Piece, Move), slowed_by(Rule, Piece, _).
permits(Rule, Move, none) :- verb(move, Piece, Move), sped_by(Rule, Piece, _).

% For rules/base/move_action.lp.
permits(move_roll, Move, none) :- verb(roll, _, Move).
happens(move_roll, 0, rolls(Piece, Roll)) :- plays(roll, Piece), die(rolled, 1, Roll).
permits(move_roll, Move, takes(To, Steps)) :- heads_for(Move, Hero, To), way(Hero, To, Steps), not offers(blitz, _).
permits(move_roll, Move, none) :- verb(move, Hero, Move), hero(Hero).
happens(move_roll, 0, moves(Hero, Space)) :- moves_to(Hero, Space), arrives(Hero, Space), hero(Hero).
happens(move_roll, 0, stays(Hero)) :- arrives(Hero, Space), stands(Hero, Space), hero(Hero), path_length(Hero, 1).
happens(move_roll, 0, returns(Hero, Space)) :- arrives(Hero, Space), leg(Hero, 0, Space, _), hero(Hero).
answer(To) :- asked(destinations(Hero, _)), in_reach(Hero, To).
decides(Rule, 0, none) :-
    asked(destinations(Hero, _)), shortcut(Rule, Hero, To, Steps), allowance(Hero, Most), Steps <= Most,
    not in_reach(Hero, To).
decides(move_roll, 1, allowed(Most)) :- asked(destinations(Hero, _)), hero(Hero), allowance(Hero, Most).
decides(town_spaces, 2, none) :- asked(destinations(Hero, _)), in_reach(Hero, To), large(To, _).
way_in(Hero, To) :- asked(enters(Hero, Building)), plot(Building, To).
answer(true) :- way_in(Hero, To), in_reach(Hero, To).
answer(false) :- asked(enters(_, _)), not answer(true).
decides(Rule, 0, none) :- way_in(Hero, To), not way(Hero, To, _), shortcut(Rule, Hero, To, _), not answer(true).
decides(move_roll, 1, none) :- asked(enters(_, _)).
bound_outdoors(Hero) :- asked(route(Hero, Square)), not indoors(Square).
route_end(Hero, To) :- asked(route(Hero, Square)), space_of(Square, To).
decides(Rule, 0, none) :- route_end(Hero, To), shortcut(Rule, Hero, To, _).
decides(Rule, 0, none) :- route_end(Hero, To), not way(Hero, To, _), in_the_way(Rule, Hero, To, _).
decides(move_roll, 1, none) :- asked(route(_, _)).
reach_goal(Hero, To) :- weighed(reach(Hero, Square)), space_of(Square, To).
answer(reached) :- reach_goal(Hero, To), in_reach(Hero, To).
answer(short) :- reach_goal(Hero, To), not in_reach(Hero, To).
decides(move_roll, 0, takes(To, Steps)) :- reach_goal(Hero, To), way(Hero, To, Steps).
decides(Rule, 1, none) :- reach_goal(Hero, To), shortcut(Rule, Hero, To, _).
permits(hero_search, Move, none) :- verb(search, _, Move).
permits(stacy_daring, Move, none) :-
    verb((search; reveal; pick_up), Hero, Move), inside(Hero, Building), taken_over(Building), can(Hero, daring).

% The exceptions that a question about her ways may have used.
wayfarer(Hero) :- asked(destinations(Hero, _); enters(Hero, _); route(Hero, _)), hero(Hero).
wayfarer(Hero) :- weighed(reach(Hero, _)).
comes_to(Hero, To) :- asked(destinations(Hero, _)), in_reach(Hero, To).
comes_to(Hero, To) :- way_in(Hero, To), in_reach(Hero, To).
comes_to(Hero, To) :- route_end(Hero, End), way(Hero, End, Steps), way(Hero, To, Fewer), Fewer <= Steps.
comes_to(Hero, To) :- reach_goal(Hero, End), way(Hero, End, Steps), way(Hero, To, Fewer), Fewer <= Steps.
decides(stacy_daring, 0, none) :-
    wayfarer(Hero), can(Hero, daring), comes_to(Hero, To), plot(Building, To), taken_over(Building).
comes_through_a_lock(Hero) :-
    wayfarer(Hero), locked(_, between(One, Other)), space_of(One, Here), space_of(Other, There),
    comes_to(Hero, Here), comes_to(Hero, There).
decides(victor_lock_pick, 0, none) :- comes_through_a_lock(Hero), can(Hero, lock_pick).
decides(card_locked_door, 1, none) :- comes_through_a_lock(Hero), equipped(Hero, opens_locks).
comes_into_the_dark(Hero) :- wayfarer(Hero), comes_to(Hero, To), plot(Building, To), lights_out(Building).
decides(goddard_fire, 1, none) :- comes_into_the_dark(Hero), can(Hero, fire).
decides(card_lights_out, 1, none) :- comes_into_the_dark(Hero), equipped(Hero, light).

% A large space is one step across.
decides(town_spaces, 2, none) :- asked(destinations(Zombie, _)), undead(Zombie), answer(To), large(To, _).
decides(town_spaces, 2, none) :- asked(route(Hero, _)), route_end(Hero, To), large(To, _).
permits(town_spaces, Move, none) :- heads_for(Move, Hero, To), hero(Hero), stands(Hero, From), large((From; To), _).

% The exceptions that a legal move may have used.
permits(stacy_daring, Move, none) :-
    played(Move), path_space(Hero, _, Space), can(Hero, daring), plot(Building, Space), taken_over(Building).
permits(victor_lock_pick, Move, none) :- verb(move, Hero, Move), can(Hero, lock_pick), locked(_, _).
permits(goddard_fire, Move, none) :- verb(move, Hero, Move), can(Hero, fire), lights_out(_).
permits(card_locked_door, Move, none) :- verb(move, Hero, Move), equipped(Hero, opens_locks), locked(_, _).
permits(card_lights_out, Move, none) :-
    played(Move), path_space(Hero, _, Space), equipped(Hero, light), plot(Building, Space), lights_out(Building).

% For rules/base/blitz.lp.
only_by_blitz(Hero, To) :- through(Hero, _, To), allowance(Hero, Most), Steps > Most : way(Hero, To, Steps).
permits(hero_blitz, Move, must_stop(Hero)) :- heads_for(Move, Hero, To), only_by_blitz(Hero, To).
permits(hero_blitz, Move, must_stop(Hero)) :- played(Move), pause(Hero, _, _).
permits(hero_blitz, Move, none) :- resumes(Move, _).
decides(hero_blitz, 0, none) :- wayfarer(Hero), only_by_blitz(Hero, _).
decides(hero_blitz, 0, none) :- asked(route(Hero, _)), barges(Hero, _, _, _).
decides(hero_blitz, 0, none) :- moving(Hero), blitzing(Hero).
happens(hero_blitz, 1, steps_left(Count)) :- sets(moves_left(Count)).
