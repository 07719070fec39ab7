% Horizon base rulebook, Activating Non-Alert Enemies.

% Where a non-alert enemy goes next: patrols_to/2 gives a square, or `removed`.
patrolling(Enemy) :- plays(patrol(_), Enemy).
patrolling(Enemy) :- due(Enemy), calm(Enemy).
patrolling(Enemy) :- could_start(Enemy), calm(Enemy).

% It is bound for the entry that follows its place on the route, unless the position gives its next stop.
place(Enemy, Index) :-
    patrolling(Enemy), not next_stop(Enemy, _), not at_a_crossing(Enemy), not between_ways(Enemy), at(Enemy, Square),
    visit(Enemy, Index, Square), Index <= Other : visit(Enemy, Other, Square).
bound_for(Enemy, Next) :- place(Enemy, Index), follows(Enemy, Index, Next).
bound_for(Enemy, Next) :- patrolling(Enemy), next_stop(Enemy, Next).
unrouted(Enemy, patrol(Enemy)) :- patrolling(Enemy), not patrol(Enemy, _, _).
unrouted(Enemy, patrol(Enemy)) :- place(Enemy, Index), not follows(Enemy, Index, _).
unrouted(Enemy, next_stop(Enemy)) :- patrolling(Enemy), at_a_crossing(Enemy).
needs(Key) :- unrouted(_, Key).

% The stop that it is bound for lies ahead if it is one step away.
ahead(Enemy, Square) :-
    bound_for(Enemy, Index), stop(Enemy, Index, Square), at(Enemy, Here), beside(Here, Square).

% It takes that step, and leaves play when the route does.
patrols_to(Enemy, removed) :- bound_for(Enemy, Index), patrol(Enemy, Index, exit), in_force(patrol_follow).
patrols_to(Enemy, Square) :- ahead(Enemy, Square), way(Enemy, Square, 1), in_force(patrol_follow).
goal(Enemy, Index) :- bound_for(Enemy, Index), stop(Enemy, Index, Square), way(Enemy, Square, _).

% A huge enemy waits for another to clear its route.
held_up(Enemy) :-
    ahead(Enemy, Square), jostles(Enemy, Reading), taken(Enemy, Reading, Square), not overhangs(Enemy, Square).
patrols_to(Enemy, Square) :- held_up(Enemy), at(Enemy, Square).

% water.bars-cultists: a cultist passes over the stops that it cannot walk to, and goes round to the first that it can.
washed_out(Enemy, Index) :-
    patrolling(Enemy), keeps_dry(Enemy), stop(Enemy, Index, Square), not way(Enemy, Square, _).
gap(Enemy, Index, Next) :- washed_out(Enemy, Index), follows(Enemy, Index, Next).
gap(Enemy, Index, Next) :- gap(Enemy, Index, Later), washed_out(Enemy, Later), follows(Enemy, Later, Next).
far_side(Enemy, Index, Next) :- gap(Enemy, Index, Next), stop(Enemy, Next, _), not washed_out(Enemy, Next).
goal(Enemy, Next) :- bound_for(Enemy, Index), far_side(Enemy, Index, Next).

% patrol.return: it has strayed if it is off its route, and the position does not say where it is bound.
strayed(Enemy) :-
    patrolling(Enemy), stop(Enemy, _, _), at(Enemy, Square), not stop(Enemy, _, Square), not next_stop(Enemy, _).

% A cultist that has strayed onto a shortest way round water is going round it.
brink(Enemy, Square, Next) :-
    patrolling(Enemy), not next_stop(Enemy, _), keeps_dry(Enemy), stop(Enemy, Index, Square),
    follows(Enemy, Index, Next), stop(Enemy, Next, Wet), water(Wet), not water(Square).
measure(Graph, Square) :- brink(Enemy, Square, _), moves_on(Enemy, Graph).
on_a_way_round(Enemy, Beyond) :-
    brink(Enemy, From, Next), far_side(Enemy, Next, Beyond), stop(Enemy, Beyond, To), moves_on(Enemy, Graph),
    way(Enemy, From, Behind), way(Enemy, To, Before), steps(Graph, From, To, Behind + Before), Behind > 0, Before > 0.
going_round(Enemy, Beyond) :- strayed(Enemy), on_a_way_round(Enemy, Beyond).
goal(Enemy, Index) :- going_round(Enemy, Index), not between_ways(Enemy), Index >= Other : going_round(Enemy, Other).

% Its square may lie on two such ways, or on one and on its route as well. The position must then say where it is bound.
% A search cannot ask, so it takes the route, or else the way that is furthest along.
between_ways(Enemy) :- going_round(Enemy, One), going_round(Enemy, Other), One < Other, not searching.
between_ways(Enemy) :-
    on_a_way_round(Enemy, Beyond), at(Enemy, Square), visit(Enemy, Index, Square), not stop(Enemy, 1, Square),
    not follows(Enemy, Index, Beyond), not searching.
unrouted(Enemy, next_stop(Enemy)) :- between_ways(Enemy).

% Any other that has strayed heads for the nearest stop, and of those the furthest along.
rejoins(Enemy, Index, (Steps, -Index)) :-
    in_force(patrol_return), strayed(Enemy), not going_round(Enemy, _), visit(Enemy, Index, Square),
    way(Enemy, Square, Steps).
goal(Enemy, Index) :- rejoins(Enemy, Index, Score), Score <= Other : rejoins(Enemy, _, Other).

% Towards a goal that is not the next square, it takes one step of a shortest way. With no goal, it stays.
trip(Enemy, route(Square), 1) :- goal(Enemy, Index), stop(Enemy, Index, Square), not ahead(Enemy, Square).
patrols_to(Enemy, Square) :- trip_end(Enemy, route(_), 1, Square).
off_course(Enemy) :- strayed(Enemy), in_force(patrol_return).
off_course(Enemy) :- bound_for(Enemy, Index), washed_out(Enemy, Index).
off_course(Enemy) :- bound_for(Enemy, Index), stop(Enemy, Index, Square), not ahead(Enemy, Square).
patrols_to(Enemy, Square) :- off_course(Enemy), not goal(Enemy, _), not between_ways(Enemy), at(Enemy, Square).

% The move. Where the route is not given or not clear, the referee stops and asks.
option(patrol(Next), Enemy) :- due(Enemy), calm(Enemy), patrols_to(Enemy, Next).
option(patrol(none), Enemy) :- due(Enemy), calm(Enemy), unrouted(Enemy, _).
candidate(patrol(Next), Enemy) :- could_start(Enemy), patrols_to(Enemy, Next).
candidate(patrol(none), Enemy) :- could_start(Enemy), unrouted(Enemy, _).
legality_needs(Key) :- plays(patrol(Next), Enemy), Next != none, unrouted(Enemy, Key), legal(_).
patrol_step(Enemy, Next) :- plays(patrol(Next), Enemy), Next != none.
patrol_step(Enemy, Next) :-
    plays(patrol(none), Enemy), patrols_to(Enemy, Next), Next = Other : patrols_to(Enemy, Other).
forbids(patrol_follow, Move, alert(Enemy)) :- verb(patrol, Enemy, Move), alert(Enemy).
forbids(patrol_follow, Move, leads_to(Enemy, Right)) :-
    tries(patrol(Next), Enemy, Move), patrols_to(Enemy, Right), not patrols_to(Enemy, Next),
    not patrol_step(Enemy, Right).
forbids(Rule, Move, none) :- forbids(patrol_follow, Move, leads_to(Enemy, _)), diverted(Rule, Enemy).

% These are the rules that can take it off the next square of its route.
diverted(water_bars_cultists, Enemy) :- bound_for(Enemy, Index), washed_out(Enemy, Index).
diverted(water_bars_cultists, Enemy) :- going_round(Enemy, _).
diverted(water_bars_cultists, Enemy) :- off_course(Enemy), next_stop(Enemy, _), keeps_dry(Enemy).
diverted(patrol_return, Enemy) :- strayed(Enemy), not going_round(Enemy, _).
diverted(enemy_huge, Enemy) :- held_up(Enemy).

% The step is taken, and ends its activation.
moves_to(Enemy, sq(X, Y)) :- patrol_step(Enemy, sq(X, Y)).
finishes(Enemy) :- patrol_step(Enemy, sq(_, _)), not springs_a_trap(Enemy).
leaves(Enemy) :- patrol_step(Enemy, removed).

% Its next stop is recorded where its square may not show it: on a crossing, and all along a route that water cuts.
untelling(Enemy, Square) :- crossing(Enemy, Square).
untelling(Enemy, Square) :- stop(Enemy, _, Square), keeps_dry(Enemy), stop(Enemy, _, Wet), water(Wet).
reaches(Enemy, Index) :- patrol_step(Enemy, Square), goal(Enemy, Index), stop(Enemy, Index, Square).
changes_square(Enemy) :- moves_to(Enemy, Square), calm(Enemy), not at(Enemy, Square).
forgets(next_stop(Enemy)) :- changes_square(Enemy).
sets(next_stop(Enemy, Index)) :-
    patrol_step(Enemy, _), changes_square(Enemy), goal(Enemy, Index), not reaches(Enemy, _), not rejoins(Enemy, _, _).
sets(next_stop(Enemy, Next)) :-
    reaches(Enemy, Index), stop(Enemy, Index, Square), untelling(Enemy, Square), follows(Enemy, Index, Next).

% Moved onto such a square by anything else, it is as far along its route as it can be.
sets(next_stop(Enemy, Next)) :-
    changes_square(Enemy), not patrol_step(Enemy, _), moves_to(Enemy, Square), untelling(Enemy, Square),
    visit(Enemy, Index, Square), follows(Enemy, Index, Next), Index >= Other : visit(Enemy, Other, Square).
