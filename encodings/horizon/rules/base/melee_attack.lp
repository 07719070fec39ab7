% Horizon base rulebook, Performing A Melee Attack.

% A melee attack takes her onto the enemy's square, unless she is on it already.
engages(Character, Enemy) :- tries(melee(Enemy, _), Character, _).
melee_square(Character, Enemy, From) :- engages(Character, Enemy), at(Character, From), covers(Enemy, From).
melee_square(Character, Enemy, To) :-
    engages(Character, Enemy), at(Character, From), not covers(Enemy, From), covers(Enemy, To), beside(From, To).
forbids(attack_melee, Move, not_adjacent(Enemy, Range)) :-
    in_force(attack_melee), tries(melee(Enemy, _), Character, Move), range(Character, Enemy, Range), Range > 1.
asks(via, attack_melee) :- attacker(_, melee).
offers(via, Square) :- plays(melee(Enemy, _), Character), melee_square(Character, Enemy, Square).

% Unless the move says otherwise, she picks a square from which she can make her Dodge, and keeps her feet dry.
awkward(Square) :- offers(via, Square), dodge_step(1, To), not beside(Square, To).
footing(Square, 2) :- awkward(Square).
footing(Square, 1) :- offers(via, Square), swims(Square), not awkward(Square).
footing(Square, 0) :- offers(via, Square), not swims(Square), not awkward(Square).
usual(via, Square) :- footing(Square, Wet), (Wet, Square) <= (OtherWet, Other) : footing(Other, OtherWet).
lands_at(Character, Square) :- attacker(Character, melee), chosen(via, Square).

% It leads only to water if she names a wet square, or if no dry one would do.
melee_leads_only_to_water(Move, Character) :-
    played(Move), verb(melee, Character, Move), told(via, _, Square), swims(Square).
melee_leads_only_to_water(Move, Character) :-
    tries(melee(Enemy, _), Character, Move), melee_square(Character, Enemy, _),
    swims(Square) : melee_square(Character, Enemy, Square).
