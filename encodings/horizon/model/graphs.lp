% The graph on which each piece moves.

% A piece moves on the dry graph, on a crowded one, or on the open one.
moves_on(Piece, dry(Extent)) :- keeps_dry(Piece), extent(Piece, Extent).
moves_on(Piece, crowded(Piece, Reading)) :- jostles(Piece, Reading), not keeps_dry(Piece).
moves_on(Piece, open(Extent)) :- extent(Piece, Extent), not keeps_dry(Piece), not jostles(Piece, _).

% A base stays on the tiles. The ends of a step are tested apart, or clingo would pair every square with every other.
base_on(open(Extent), Extent) :- graph(open(Extent)).
base_on(dry(Extent), Extent) :- graph(dry(Extent)).
base_on(crowded(Enemy, Reading), Extent) :- graph(crowded(Enemy, Reading)), extent(Enemy, Extent).
sets_out(Graph, Extent, From, To) :- base_on(Graph, Extent), fits(Extent, From), beside(From, To).
on_the_tiles(Graph, From, To) :- sets_out(Graph, Extent, From, To), fits(Extent, To).

% The open graph has every such step.
edge(open(Extent), From, To) :- on_the_tiles(open(Extent), From, To).

% The dry steps are the graph of an enemy that keeps dry. It lacks each step into water.
dry_steps(dry(Extent)) :- graph(dry(Extent)).
wet(Extent, sq(Column - (0..Extent), Row - (0..Extent))) :- graph(dry(Extent)), water(sq(Column, Row)).
step_into_water(dry(Extent), From, To) :- sets_out(dry(Extent), Extent, From, To), wet(Extent, To).
edge(dry(Extent), From, To) :- on_the_tiles(dry(Extent), From, To), not wet(Extent, To).

% A huge enemy has a graph of its own, since other huge ones are in its way.
edge(crowded(Enemy, Reading), From, To) :-
    on_the_tiles(crowded(Enemy, Reading), From, To), not taken(Enemy, Reading, To).
bars(enemy_huge, crowded(Enemy, Reading), From, To) :-
    on_the_tiles(crowded(Enemy, Reading), From, To), taken(Enemy, Reading, To).

% Whose ways are measured. This may not depend on anything that uses the measurements.
walker(Enemy) :- plays(distract(Enemy, _), _).
walker(Enemy) :- listing(distract), water(_), distractable(_, Enemy), kind(Enemy, cultist).
walker(Enemy) :- plays(patrol(_), Enemy).
walker(Enemy) :- due(Enemy), calm(Enemy), patrol(Enemy, _, _).
walker(Enemy) :- could_start(Enemy), calm(Enemy), patrol(Enemy, _, _).
walker(Enemy) :- acting(Enemy), current(Line), phrase(verb, Line, move).
walker(Enemy) :- target(Enemy, _), told(push, _, _).
