% Where a character has to swim. The Quick Reference would have it be the whole 3x3 tile.
swims(Square) :- water(Square).
swims(sq((Column - 1) / 3 * 3 + (1..3), (Row - 1) / 3 * 3 + (1..3))) :-
    water(sq(Column, Row)), reading(water_extent, tile).

% A character standing in water may only sneak.
forbids(water_sneak_only, Move, swimming(Character, Square)) :-
    in_force(water_sneak_only),
    action(Move, Character, Action), Action != sneak,
    at(Character, Square), swims(Square).
permits(water_sneak_only, Move, none) :- verb(sneak, Character, Move), at(Character, Square), swims(Square).

% A sprint is over as soon as it enters water.
forbids(water_ends_sprint, Move, stops(Character, Square)) :-
    in_force(water_ends_sprint),
    tries(sprint(Path), Character, Move), nth(Path, Index, Square), nth(Path, Index + 1, _), swims(Square).
permits(water_ends_sprint, Move, ends(Square)) :-
    tries(sprint(Path), _, Move), length(Path, Last), nth(Path, Last, Square), swims(Square).

% A melee attack that starts on land may carry her into water.
wades_in(Move) :-
    tries(melee(Enemy, _), Character, Move), at(Character, From), not swims(From),
    melee_square(Character, Enemy, _), swims(Square) : melee_square(Character, Enemy, Square).
wades_in(Move) :-
    played(Move), verb(melee, Character, Move), told(via, _, Square), swims(Square),
    at(Character, From), not swims(From).
permits(water_melee_entry, Move, none) :- wades_in(Move).
forbids(water_sneak_only, Move, none) :- wades_in(Move), not in_force(water_melee_entry).

% A dodge is not an action, so water allows it.
dodges_from_water(Move) :- verb(dodge, Character, Move), at(Character, Square), swims(Square).
permits(water_dodge, Move, none) :- dodges_from_water(Move).
forbids(water_sneak_only, Move, none) :- dodges_from_water(Move), not in_force(water_dodge).

% Cultists keep out of water; machines wade through it.
keeps_dry(Enemy) :- kind(Enemy, cultist), in_force(water_bars_cultists), reading(cultists_in_water, barred).
keeps_dry(Enemy) :- enemy(Enemy), not kind(Enemy, cultist), not in_force(water_machines).
wet(Extent, sq(Column - (0..Extent), Row - (0..Extent))) :- graph(dry(Extent)), water(sq(Column, Row)).
bars(water_bars_cultists, dry(Extent), From, To) :- wet(Extent, To), beside(From, To), fits(Extent, From).
edge(dry(Extent), From, To) :-
    graph(dry(Extent)), beside(From, To), fits(Extent, From), fits(Extent, To), not wet(Extent, To).

% Nor can a push or a distraction put a cultist in water.
never_forced_in(Enemy) :- keeps_dry(Enemy), in_force(water_forced), reading(cultist_forced, barred).
forbids(water_forced, Move, lured(Enemy, Target)) :-
    tries(distract(Enemy, Target), _, Move), must_wade(Enemy, Target), never_forced_in(Enemy).
forbids(water_forced, Move, pushed(Enemy, Square)) :-
    played(Move), target(Enemy, _), told(push, _, Square), water(Square), never_forced_in(Enemy).

% No dry way leads to the square, and no dry step leads closer to it.
lure(Enemy, Target) :- tries(distract(Enemy, Target), _, _), keeps_dry(Enemy).
closer_step(Enemy, sq(X, Y), sq(X2, Y2)) :-
    lure(Enemy, sq(X, Y)), at(Enemy, sq(X1, Y1)), beside(sq(X1, Y1), sq(X2, Y2)), square(sq(X2, Y2)),
    Range = #max { |X - X1|; |Y - Y1| }, |X - X2| < Range, |Y - Y2| < Range.
must_wade(Enemy, Target) :-
    lure(Enemy, Target), not way(Enemy, Target, _), water(Step) : closer_step(Enemy, Target, Step).
