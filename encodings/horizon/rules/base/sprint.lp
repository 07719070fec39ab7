% Horizon base rulebook, Sprint.

% A sprint enters squares one after another, as many as her pace allows.
listed(Path) :- tries(sprint(Path), _, _).
stride(Move, From, To) :- tries(sprint(cons(To, _)), Character, Move), at(Character, From).
stride(Move, From, To) :- tries(sprint(Path), _, Move), nth(Path, Index, From), nth(Path, Index + 1, To).
forbids(action_sprint, Move, too_far(Length)) :-
    in_force(action_sprint), tries(sprint(Path), Character, Move), length(Path, Length), sprint_pace(Character, Most),
    Length > Most.
forbids(Rule, Move, none) :-
    forbids(action_sprint, Move, too_far(_)), verb(sprint, Character, Move), pace_changed_by(Rule, Character, _).
forbids(action_sprint, Move, not_adjacent(From, To)) :-
    in_force(action_sprint), stride(Move, From, To), not beside(From, To).
forbids(board_range, Move, off_the_tiles(To)) :- stride(Move, _, To), gaps(To).
sprint_end(Character, To) :- plays(sprint(Path), Character), length(Path, Last), nth(Path, Last, To).
moves_to(Character, To) :- sprint_end(Character, To).

% The sprint enters this square, and then another.
sprints_on_from(Move, Character, Square) :-
    tries(sprint(Path), Character, Move), nth(Path, Index, Square), nth(Path, Index + 1, _).

% The sprints to list. After so many steps she has one left, and a path runs on from there.
has_a_step_left(Character, From, 0) :- able(Character), at(Character, From).
has_a_step_left(Character, To, Used + 1) :-
    has_a_step_left(Character, From, Used), sprint_pace(Character, Most), Used + 1 < Most, beside(From, To).
runs_on(Character, From, Used, cons(To, nil)) :- has_a_step_left(Character, From, Used), beside(From, To).
runs_on(Character, From, Used, cons(To, Rest)) :-
    has_a_step_left(Character, From, Used), beside(From, To), runs_on(Character, To, Used + 1, Rest).
candidate(sprint(Path), Character) :- runs_on(Character, _, 0, Path).

% A sprint alerts those beside any square of it.
trodden(Square) :- plays(sprint(_), Character), at(Character, Square).
trodden(Square) :- plays(sprint(Path), _), nth(Path, _, Square).
alerts(alert_sprint, Enemy) :-
    in_force(alert_sprint), trodden(Square), calm(Enemy), covers(Enemy, Near), beside(Square, Near).
