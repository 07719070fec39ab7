% The graph on which each piece moves.

% A piece moves on the dry graph, on a crowded one, or on the open one.
moves_on(Piece, dry(Extent)) :- keeps_dry(Piece), extent(Piece, Extent).
moves_on(Piece, crowded(Piece, Reading)) :- jostles(Piece, Reading), not keeps_dry(Piece).
moves_on(Piece, open(Extent)) :- extent(Piece, Extent), not keeps_dry(Piece), not jostles(Piece, _).

% The open graph has every step that keeps the whole base on the tiles.
edge(open(Extent), From, To) :- graph(open(Extent)), beside(From, To), fits(Extent, From), fits(Extent, To).

% The dry steps are the graph of an enemy that keeps dry. It lacks each step into water.
dry_steps(dry(Extent)) :- graph(dry(Extent)).
wet(Extent, sq(Column - (0..Extent), Row - (0..Extent))) :- graph(dry(Extent)), water(sq(Column, Row)).
step_into_water(dry(Extent), From, To) :- wet(Extent, To), beside(From, To), fits(Extent, From).
edge(dry(Extent), From, To) :-
    graph(dry(Extent)), beside(From, To), fits(Extent, From), fits(Extent, To), not wet(Extent, To).

% A huge enemy has a graph of its own, since other huge ones are in its way.
edge(crowded(Enemy, Reading), From, To) :-
    graph(crowded(Enemy, Reading)), extent(Enemy, Extent), beside(From, To), fits(Extent, From), fits(Extent, To),
    not taken(Enemy, Reading, To).
bars(enemy_huge, crowded(Enemy, Reading), From, To) :-
    graph(crowded(Enemy, Reading)), extent(Enemy, Extent), beside(From, To), fits(Extent, From), fits(Extent, To),
    taken(Enemy, Reading, To).

% Whose ways are measured. This may not depend on anything that uses the measurements.
walker(Enemy) :- plays(distract(Enemy, _), _).
walker(Enemy) :- listing(distract), water(_), kind(Enemy, cultist), not alert(Enemy).
walker(Enemy) :- plays(patrol(_), Enemy).
walker(Enemy) :- due(Enemy), calm(Enemy).
walker(Enemy) :- could_start(Enemy), calm(Enemy).
walker(Enemy) :- acting(Enemy), current(Line), phrase(verb, Line, move).
walker(Enemy) :- target(Enemy, _), told(push, _, _).
