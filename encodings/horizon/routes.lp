% The graph on which each piece moves. A huge enemy has its own, since other huge ones are in its way.
bulky(Enemy, shares) :- huge(Enemy), not kind(Enemy, cultist), not kind(Enemy, deathbringer).
bulky(Enemy, blocked) :- bulky(Enemy, shares).
bulky(Enemy, blocked) :- kind(Enemy, deathbringer), huge(_).
jostles(Enemy, Reading) :- in_force(enemy_huge), bulky(Enemy, Reading), reading(immense_and_enemies, Reading).

moves_on(Piece, dry(Extent)) :- keeps_dry(Piece), extent(Piece, Extent).
moves_on(Piece, crowded(Piece, Reading)) :- jostles(Piece, Reading), not keeps_dry(Piece).
moves_on(Piece, open(Extent)) :- extent(Piece, Extent), not keeps_dry(Piece), not jostles(Piece, _).

edge(open(Extent), From, To) :- graph(open(Extent)), beside(From, To), fits(Extent, From), fits(Extent, To).
edge(crowded(Enemy, Reading), From, To) :-
    graph(crowded(Enemy, Reading)), extent(Enemy, Extent), beside(From, To), fits(Extent, From), fits(Extent, To),
    not taken(Enemy, Reading, To).
bars(enemy_huge, crowded(Enemy, Reading), From, To) :-
    graph(crowded(Enemy, Reading)), extent(Enemy, Extent), beside(From, To), fits(Extent, From), fits(Extent, To),
    taken(Enemy, Reading, To).
taken(Enemy, Reading, sq(Column - (0..Extent), Row - (0..Extent))) :-
    bulky(Enemy, Reading), bulky(Other, Reading), Other != Enemy, not slain(Other),
    extent(Enemy, Extent), covers(Other, sq(Column, Row)).

% Whose ways are measured. This may not depend on anything that uses the measurements.
walker(Piece) :- asked(route(Piece, _)).
walker(Enemy) :- asked(advance(Enemy, _)).
walker(Enemy) :- asked(patrol(Enemy)).
walker(Enemy) :- plays(distract(Enemy, _), _).
walker(Enemy) :- listing(distract), water(_), kind(Enemy, cultist), not alert(Enemy).
walker(Enemy) :- plays(patrol(_), Enemy).
walker(Enemy) :- due(Enemy), calm(Enemy).
walker(Enemy) :- could_start(Enemy), calm(Enemy).
walker(Enemy) :- acting(Enemy), current(Line), phrase(verb, Line, move).
walker(Enemy) :- target(Enemy, _), told(push, _, _).
measure(Graph, From) :- walker(Piece), moves_on(Piece, Graph), at(Piece, From).
way(Piece, To, Steps) :- walker(Piece), moves_on(Piece, Graph), at(Piece, From), steps(Graph, From, To, Steps).

% A route ends as soon as the piece covers the square.
route_end(Piece, sq(Column - (0..Extent), Row - (0..Extent))) :-
    asked(route(Piece, sq(Column, Row))), extent(Piece, Extent).
route_steps(Piece, Steps) :- route_end(Piece, End), way(Piece, End, Steps).
fewest_steps(Piece, Steps) :- route_steps(Piece, Steps), Steps <= Other : route_steps(Piece, Other).
answer(steps, Steps) :- fewest_steps(_, Steps).
answer(steps, null) :- asked(route(Piece, _)), not route_steps(Piece, _).
travels(Graph, From, End) :-
    fewest_steps(Piece, Steps), route_end(Piece, End), way(Piece, End, Steps), moves_on(Piece, Graph), at(Piece, From).

% A rule is cited when the way would be shorter without it.
probe(Graph, From) :- asked(route(Piece, _)), moves_on(Piece, Graph), at(Piece, From).
probe(Graph, From) :- asked(advance(Piece, _)), moves_on(Piece, Graph), at(Piece, From).
decides(Rule, 0, goes_round(Piece, Steps)) :-
    route_end(Piece, End), moves_on(Piece, Graph), at(Piece, From), detour(Rule, Graph, From, End, Steps).
decides(water_machines, 1, none) :- asked(route(Piece, _)), water(_), enemy(Piece), not kind(Piece, cultist).
decides(water_bars_cultists, 1, unaffected) :-
    asked(route(Piece, _)), water(_), kind(Piece, cultist), not keeps_dry(Piece).
decides(water_bars_cultists, 3, none) :- asked(route(Piece, _)), water(_), keeps_dry(Piece), kind(Piece, cultist).
decides(water_ends_sprint, 3, none) :- asked(route(Piece, _)), water(_), character(Piece).
decides(immense_four_squares, 1, none) :- asked(route(Piece, _)), immense(Piece).
decides(board_range, 2, none) :- asked(route(_, _)).
