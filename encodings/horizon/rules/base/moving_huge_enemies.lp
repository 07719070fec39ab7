% Horizon base rulebook, Moving Huge Enemies.

% A huge enemy cannot enter a square that another has taken. Whether the Deathbringer counts as huge is disputed.
bulky(Enemy, shares) :- huge(Enemy), not kind(Enemy, cultist), not kind(Enemy, deathbringer).
bulky(Enemy, blocked) :- bulky(Enemy, shares).
bulky(Enemy, blocked) :- kind(Enemy, deathbringer), huge(_).
jostles(Enemy, Reading) :- in_force(enemy_huge), bulky(Enemy, Reading), reading(immense_and_enemies, Reading).
taken(Enemy, Reading, sq(Column - (0..Extent), Row - (0..Extent))) :-
    bulky(Enemy, Reading), bulky(Other, Reading), Other != Enemy, not slain(Other),
    extent(Enemy, Extent), covers(Other, sq(Column, Row)).
forbids(enemy_huge, Move, none) :- pushes(Move, Enemy, Square), jostles(Enemy, Reading), taken(Enemy, Reading, Square).
