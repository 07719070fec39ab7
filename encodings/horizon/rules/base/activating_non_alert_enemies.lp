% Horizon base rulebook, Activating Non-Alert Enemies.

% Where a non-alert enemy goes next: patrols_to/2 gives a square, or `removed`.
patrolling(Enemy) :- plays(patrol(_), Enemy).
patrolling(Enemy) :- due(Enemy), calm(Enemy).
patrolling(Enemy) :- could_start(Enemy), calm(Enemy).

% The next stop on its route lies ahead. A route closes on itself by
% repeating a square, by saying `loop`, or by ending beside its start.
stop(Enemy, Index, sq(X, Y)) :- patrolling(Enemy), patrol(Enemy, Index, sq(X, Y)).
place(Enemy, Index) :-
    stop(Enemy, Index, Square), at(Enemy, Square), Index <= Other : stop(Enemy, Other, Square).
route_ends(Enemy) :- place(Enemy, Index), not patrol(Enemy, Index + 1, _).
ahead(Enemy, Next) :- place(Enemy, Index), patrol(Enemy, Index + 1, Next), Next != loop.
ahead(Enemy, First) :- place(Enemy, Index), patrol(Enemy, Index + 1, loop), stop(Enemy, 1, First).
ahead(Enemy, First) :-
    route_ends(Enemy), place(Enemy, Index), Index > 2, at(Enemy, Last), stop(Enemy, 1, First), beside(Last, First).
needs(patrol(Enemy)) :- patrolling(Enemy), not patrol(Enemy, _, _).
needs(patrol(Enemy)) :- route_ends(Enemy), not ahead(Enemy, _).

% It takes one step along its route, and leaves play when the route does.
patrols_to(Enemy, removed) :- ahead(Enemy, exit), in_force(patrol_follow).
patrols_to(Enemy, Square) :- ahead(Enemy, Square), way(Enemy, Square, 1), in_force(patrol_follow).

% A huge enemy waits for another to clear its route.
held_up(Enemy) :-
    ahead(Enemy, Square), jostles(Enemy, Reading), taken(Enemy, Reading, Square), not overhangs(Enemy, Square).
patrols_to(Enemy, Square) :- held_up(Enemy), at(Enemy, Square).

% Off its route, it heads for the nearest stop, and of those the furthest along. A cultist skips wet stops.
washed_out(Enemy) :- ahead(Enemy, Square), water(Square), keeps_dry(Enemy).
strayed(Enemy) :- stop(Enemy, _, _), not place(Enemy, _), in_force(patrol_return).
rejoins(Enemy, Square, (Steps, -Index)) :-
    strayed(Enemy), stop(Enemy, Index, Square), way(Enemy, Square, Steps), Index <= Other : stop(Enemy, Other, Square).
rejoins(Enemy, Square, (Index, Steps)) :-
    washed_out(Enemy), place(Enemy, Here), stop(Enemy, Index, Square), Index > Here, way(Enemy, Square, Steps).
trip(Enemy, route(Square), 1) :- rejoins(Enemy, Square, Score), Score <= Other : rejoins(Enemy, _, Other).
patrols_to(Enemy, Square) :- trip_end(Enemy, route(_), 1, Square).
off_course(Enemy) :- strayed(Enemy).
off_course(Enemy) :- washed_out(Enemy).
patrols_to(Enemy, Square) :- off_course(Enemy), not rejoins(Enemy, _, _), at(Enemy, Square).

% The move. With no route given, the referee stops and asks for it.
option(patrol(Next), Enemy) :- due(Enemy), calm(Enemy), patrols_to(Enemy, Next).
option(patrol(none), Enemy) :- due(Enemy), calm(Enemy), needs(patrol(Enemy)).
candidate(patrol(Next), Enemy) :- could_start(Enemy), patrols_to(Enemy, Next).
candidate(patrol(none), Enemy) :- could_start(Enemy), needs(patrol(Enemy)).
legality_needs(patrol(Enemy)) :- plays(patrol(Next), Enemy), Next != none, needs(patrol(Enemy)), legal(_).
patrol_step(Enemy, Next) :- plays(patrol(Next), Enemy), Next != none.
patrol_step(Enemy, Next) :-
    plays(patrol(none), Enemy), patrols_to(Enemy, Next), Next = Other : patrols_to(Enemy, Other).
forbids(patrol_follow, Move, alert(Enemy)) :- verb(patrol, Enemy, Move), alert(Enemy).
forbids(patrol_follow, Move, leads_to(Enemy, Right)) :-
    tries(patrol(Next), Enemy, Move), patrols_to(Enemy, Right), not patrols_to(Enemy, Next),
    not patrol_step(Enemy, Right).

% The step is taken, and ends its activation.
moves_to(Enemy, sq(X, Y)) :- patrol_step(Enemy, sq(X, Y)).
finishes(Enemy) :- patrol_step(Enemy, sq(_, _)).
leaves(Enemy) :- patrol_step(Enemy, removed).
