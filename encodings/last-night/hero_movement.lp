% Heroes who move alike share a graph: town(Doors, TakenOver, Dark).
passes_locks(Hero) :- can(Hero, lock_pick).
passes_locks(Hero) :- equipped(Hero, opens_locks).
lock_style(Hero, picks) :- passes_locks(Hero).
lock_style(Hero, stopped) :- hero(Hero), not passes_locks(Hero).
entry_style(Hero, dares) :- can(Hero, daring).
entry_style(Hero, barred) :- hero(Hero), not can(Hero, daring).
light_style(Hero, lit) :- equipped(Hero, light).
light_style(Hero, blind) :- hero(Hero), not equipped(Hero, light).
moves_on(Hero, town(Locks, Entry, Light)) :-
    lock_style(Hero, Locks), entry_style(Hero, Entry), light_style(Hero, Light).

% What stands between two touching squares. A diagonal step needs one way round its corner with no wall or door.
hindrance(move_walls, One, Other) :- in_force(move_walls), walled(One, Other), not doorway(One, Other).
corner(sq(X, Y), sq(X + Across, Y + Up), sq(X + Across, Y), sq(X, Y + Up)) :-
    walled(sq(X, Y), _), Across = (-1; 1), Up = (-1; 1).
corner(To, From, Other, One) :- corner(From, To, One, Other).
way_round(From, To) :- corner(From, To, Via, _), not walled(From, Via), not walled(Via, To).
way_round(From, To) :- corner(From, To, _, Via), not walled(From, Via), not walled(Via, To).
by_a_door(From, To) :- corner(From, To, One, Other), Via = (One; Other), doorway(From, Via), not walled(Via, To).
by_a_door(From, To) :- by_a_door(To, From).
hindrance(move_doors, From, To) :- in_force(move_doors), by_a_door(From, To), not way_round(From, To).
hindrance(move_walls, From, To) :-
    in_force(move_walls), corner(From, To, _, _), not way_round(From, To), not by_a_door(From, To).

% A Corner Wall stands on the upper right corner of the square that names it.
crosses_corner(sq(X, Y), sq(X + 1, Y + 1); sq(X + 1, Y), sq(X, Y + 1)) :- corner_walls(sq(X, Y)).
hindrance(move_corner_walls, One, Other; move_corner_walls, Other, One) :-
    in_force(move_corner_walls), crosses_corner(One, Other).

shut(Graph, Rule, One, Other) :- graph(Graph), Graph = town(_, _, _), hindrance(Rule, One, Other).
shut(town(stopped, Entry, Light), card_locked_door, One, Other) :-
    graph(town(stopped, Entry, Light)), in_force(card_locked_door), locked(_, Edge),
    Edge = (between(One, Other); between(Other, One)).
shut(town(Locks, barred, Light), card_taken_over, From, To) :-
    graph(town(Locks, barred, Light)), in_force(card_taken_over),
    taken_over(Building), plot(Building, To), beside(To, From), not plot(Building, From).
edge(town(Locks, Entry, Light), From, To) :-
    graph(town(Locks, Entry, Light)), beside(One, Other), not shut(town(Locks, Entry, Light), _, One, Other),
    space_of(One, From), space_of(Other, To), From != To.
bars(Rule, Graph, From, To) :-
    shut(Graph, Rule, One, Other), space_of(One, From), space_of(Other, To), not edge(Graph, From, To).

% Entering a space with a Zombie, or a dark one, ends the move.
halts(move_zombies, Graph, Space) :- in_force(move_zombies), walker(Hero), moves_on(Hero, Graph), zombie_space(Space).
halts(card_lights_out, town(Locks, Entry, blind), Space) :-
    in_force(card_lights_out), walker(Hero), moves_on(Hero, town(Locks, Entry, blind)),
    lights_out(Building), plot(Building, Space).

% Whose ways are measured. This may not depend on anything that uses the measurements. A probe only explains a refusal,
% so a move that is being played goes without.
probed(Hero) :- plays(move(cons(_, nil)), Hero), hero(Hero), not searching, not playing.
probed(Hero) :- asked(route(Hero, _); enters(Hero, _)).
probed(Hero) :- asked(destinations(Hero, _)), hero(Hero).
probed(Hero) :- weighed(reach(Hero, _)).
walker(Hero) :- probed(Hero).
walker(Hero) :- plays(move(_), Hero), hero(Hero).
walker(Hero) :- listing(move), listing_for(Hero), may_start(Hero).
measure(Graph, From) :- walker(Hero), moves_on(Hero, Graph), stands(Hero, From).
probe(Graph, From) :- probed(Hero), moves_on(Hero, Graph), stands(Hero, From).
way(Hero, To, Steps) :- walker(Hero), moves_on(Hero, Graph), stands(Hero, From), steps(Graph, From, To, Steps).
shortcut(Rule, Hero, To, Steps) :-
    probed(Hero), moves_on(Hero, Graph), stands(Hero, From), detour(Rule, Graph, From, To, Steps).
in_the_way(Rule, Hero, To, Steps) :-
    probed(Hero), moves_on(Hero, Graph), stands(Hero, From), obstacle(Rule, Graph, From, To, Steps).

% A move to one space may take any way there.
candidate(move(cons(To, nil)), Hero) :- may_start(Hero), way(Hero, To, Steps), allowance(Hero, Most), Steps <= Most.
heads_for(Move, Hero, To) :- tries(move(cons(Square, nil)), Hero, Move), hero(Hero), space_of(Square, To).
in_reach(Hero, To) :- way(Hero, To, Steps), allowance(Hero, Most), Steps <= Most.
in_reach(Hero, To) :- way(Hero, To, _), not in_force(move_roll).
beyond(Move, Hero, To) :- heads_for(Move, Hero, To), not in_reach(Hero, To).

% Blame the rule without which she would get there; failing that, all that lie in the way; failing that, the roll.
blamed(Rule, Hero, To) :- beyond(_, Hero, To), shortcut(Rule, Hero, To, Steps), allowance(Hero, Most), Steps <= Most.
forbids(Rule, Move, blocked(Hero, To)) :- beyond(Move, Hero, To), blamed(Rule, Hero, To).
forbids(Rule, Move, blocked(Hero, To)) :-
    beyond(Move, Hero, To), not blamed(_, Hero, To), in_the_way(Rule, Hero, To, Steps), allowance(Hero, Most),
    Steps <= Most.
forbids(Rule, Move, blocked(Hero, To)) :-
    beyond(Move, Hero, To), not way(Hero, To, _), not blamed(_, Hero, To), in_the_way(Rule, Hero, To, _).
forbids(move_roll, Move, too_far(To, Steps)) :- beyond(Move, Hero, To), way(Hero, To, Steps).
forbids(move_roll, Move, allowed(Most)) :- beyond(Move, Hero, To), way(Hero, To, _), allowance(Hero, Most).
forbids(move_roll, Move, none) :- beyond(Move, _, _).
permits(move_roll, Move, takes(To, Steps)) :- heads_for(Move, Hero, To), way(Hero, To, Steps).

% A move that lists its spaces is judged step by step.
listed(Path) :- plays(move(Path), _).
path_space(Piece, 0, From) :- plays(move(_), Piece), stands(Piece, From).
path_space(Piece, Index, Space) :- plays(move(Path), Piece), nth(Path, Index, Square), space_of(Square, Space).
path_length(Piece, Length) :- plays(move(Path), Piece), length(Path, Length).
leg(Piece, Index, From, To) :-
    path_space(Piece, 2, _), path_space(Piece, Index, From), path_space(Piece, Index + 1, To).
measure(Graph, From) :- leg(Hero, _, From, _), moves_on(Hero, Graph).
probe(Graph, From) :- leg(Hero, _, From, _), moves_on(Hero, Graph).
false_step(Graph, From, To) :- leg(Hero, _, From, To), moves_on(Hero, Graph), not steps(Graph, From, To, 1).
forbids(Rule, Move, no_step(From, To)) :- played(Move), false_step(Graph, From, To), obstacle(Rule, Graph, From, To, 1).
forbids(move_roll, Move, not_adjacent(From, To)) :-
    played(Move), false_step(Graph, From, To), not obstacle(_, Graph, From, To, 1).
forbids(Rule, Move, stops(Hero, Space)) :-
    played(Move), leg(Hero, Index, Space, _), Index > 0, moves_on(Hero, Graph), halts(Rule, Graph, Space).
forbids(move_roll, Move, too_long(Length, Most)) :-
    in_force(move_roll), played(Move), leg(Hero, 0, _, _), hero(Hero), path_length(Hero, Length),
    allowance(Hero, Most), Length > Most.
permits(move_roll, Move, none) :- verb(move, Hero, Move), hero(Hero).

% The exceptions that a legal move may have used.
permits(stacy_daring, Move, none) :-
    played(Move), path_space(Hero, _, Space), can(Hero, daring), plot(Building, Space), taken_over(Building).
permits(victor_lock_pick, Move, none) :- verb(move, Hero, Move), can(Hero, lock_pick), locked(_, _).
permits(goddard_fire, Move, none) :- verb(move, Hero, Move), can(Hero, fire), lights_out(_).
permits(hero_track_star, Move, none) :- verb(move, Hero, Move), can(Hero, track_star).
permits(card_twisted_ankle, Move, none) :- verb(move, Hero, Move), twisted_ankle(Hero).

arrives(Piece, Space) :- path_length(Piece, Last), path_space(Piece, Last, Space).
moves_to(Piece, Space) :- arrives(Piece, Space), not stands(Piece, Space).
happens(move_roll, 0, moves(Hero, Space)) :- moves_to(Hero, Space), arrives(Hero, Space), hero(Hero).
happens(move_roll, 0, stays(Hero)) :- arrives(Hero, Space), stands(Hero, Space), hero(Hero), path_length(Hero, 1).
happens(move_roll, 0, returns(Hero, Space)) :- arrives(Hero, Space), leg(Hero, 0, Space, _), hero(Hero).

% A Locked Door lasts for the present move only.
empties(locked(Building)) :- move_action(_), locked(Building, _).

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

route_to(Hero, To) :- asked(route(Hero, Square)), space_of(Square, To).
answer(steps, Steps) :- route_to(Hero, To), way(Hero, To, Steps).
answer(steps, null) :- route_to(Hero, To), not way(Hero, To, _).
travels(Graph, From, To) :- route_to(Hero, To), way(Hero, To, _), moves_on(Hero, Graph), stands(Hero, From).
decides(Rule, 0, none) :- route_to(Hero, To), shortcut(Rule, Hero, To, _).
decides(Rule, 0, none) :- route_to(Hero, To), not way(Hero, To, _), in_the_way(Rule, Hero, To, _).
decides(move_roll, 1, none) :- asked(route(_, _)).

reach_goal(Hero, To) :- weighed(reach(Hero, Square)), space_of(Square, To).
answer(reached) :- reach_goal(Hero, To), in_reach(Hero, To).
answer(short) :- reach_goal(Hero, To), not in_reach(Hero, To).
decides(move_roll, 0, takes(To, Steps)) :- reach_goal(Hero, To), way(Hero, To, Steps).
decides(Rule, 1, none) :- reach_goal(Hero, To), shortcut(Rule, Hero, To, _).
