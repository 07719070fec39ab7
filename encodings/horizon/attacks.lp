% A character's attacks, on an enemy or on one of its components.
attack(Move, Character, Enemy, Part) :- tries(shoot(Enemy, Part), Character, Move).
attack(Move, Character, Enemy, Part) :- tries(melee(Enemy, Part), Character, Move).
attacker(Character, ranged) :- plays(shoot(_, _), Character).
attacker(Character, melee) :- plays(melee(_, _), Character).
target(Enemy, Part) :- plays(shoot(Enemy, Part), _).
target(Enemy, Part) :- plays(melee(Enemy, Part), _).

aimable(Enemy, none) :- enemy(Enemy).
aimable(Enemy, Part) :- enemy(Enemy), tear(Enemy, Part, _).
candidate(shoot(Enemy, Part), Character) :- able(Character), aimable(Enemy, Part).
candidate(melee(Enemy, Part), Character) :- able(Character), aimable(Enemy, Part).
forbids(attack_kill, Move, dead(Enemy)) :- attack(Move, _, Enemy, _), slain(Enemy).
forbids(attack_sight, Move, unseen(Character, Enemy)) :- attack(Move, Character, Enemy, _), unseen(Character, Enemy).

% A shot needs the range, and an ammunition card. One that is reported with its roll shows that she had a card.
forbids(attack_ranged, Move, out_of_range(Enemy, Range, Reach)) :-
    in_force(attack_ranged), tries(shoot(Enemy, _), Character, Move),
    range(Character, Enemy, Range), weapon_range(Character, Reach), Range > Reach.
presumed_armed(Character) :- unknown(ammo(Character)), is_told(rolled).
presumed_armed(Character) :- unknown(ammo(Character)), searching.
forbids(attack_ammunition, Move, no_ammunition(Character)) :-
    in_force(attack_ammunition), verb(shoot, Character, Move), not ammo(Character), not presumed_armed(Character).
forbids(attack_ammunition, Move, no_ammunition(Character)) :-
    in_force(attack_ammunition), verb(shoot, Character, Move), hand(Character, 0), not unknown(hand(Character)).
permits(attack_ranged, Move, at_range(Enemy, Range)) :-
    tries(shoot(Enemy, _), Character, Move), range(Character, Enemy, Range).
permits(immense_range, Move, none) :- attack(Move, _, Enemy, _), immense(Enemy).
transfer(Character, hand, discard, 1) :- attacker(Character, ranged).
forgets(ammo(Character)) :- attacker(Character, ranged).

% A melee attack takes her onto the enemy's square, unless she is on it already.
engages(Character, Enemy) :- tries(melee(Enemy, _), Character, _).
melee_square(Character, Enemy, From) :- engages(Character, Enemy), at(Character, From), covers(Enemy, From).
melee_square(Character, Enemy, To) :-
    engages(Character, Enemy), at(Character, From), not covers(Enemy, From), covers(Enemy, To), beside(From, To).
forbids(attack_melee, Move, not_adjacent(Enemy, Range)) :-
    in_force(attack_melee), tries(melee(Enemy, _), Character, Move), range(Character, Enemy, Range), Range > 1.
permits(attack_melee, Move, none) :- verb(melee, _, Move).
asks(via, attack_melee) :- attacker(_, melee).
offers(via, Square) :- plays(melee(Enemy, _), Character), melee_square(Character, Enemy, Square).

% Unless the move says otherwise, she keeps her feet dry if she can.
footing(Square, 1) :- offers(via, Square), swims(Square).
footing(Square, 0) :- offers(via, Square), not swims(Square).
usual(via, Square) :- footing(Square, Wet), (Wet, Square) <= (OtherWet, Other) : footing(Other, OtherWet).
moves_to(Character, Square) :- attacker(Character, melee), chosen(via, Square).

throws(Character, Use) :- attacker(Character, Use).
blow(Enemy, Part, Total) :- target(Enemy, Part), total(Total).
happens(attack_ranged, 0, shoots(Character, Enemy, Total)) :- plays(shoot(Enemy, _), Character), total(Total).
happens(attack_melee, 0, strikes(Character, Enemy, Square, Total)) :-
    plays(melee(Enemy, _), Character), chosen(via, Square), total(Total).

% An area effect hits each other enemy on or beside the target once. Several numbers go to them in order of name.
in_blast(Other) :-
    in_force(attack_area), is_told(area; splash), target(Enemy, _), enemy(Other), Other != Enemy,
    range(Enemy, Other, Range), Range <= 1.
blow(Other, none, Total) :- in_blast(Other), told_count(area, 1), told(area, 1, Total).
blow(Other, none, Total) :-
    in_blast(Other), told(area, Index, Total), Index = #count { Earlier : in_blast(Earlier), Earlier <= Other }.
forbids(attack_area, Move, miscounted(area, Count, Told)) :-
    played(Move), told_count(area, Told), Told > 1, Count = #count { Other : in_blast(Other) }, Count != Told.
catches(Other, Condition) :- in_blast(Other), told(splash, _, Condition), not immune(Other, Condition), not dies(Other).
happens(attack_area, 1, caught(Other)) :- in_blast(Other).

% A push moves the enemy to any adjacent square, so long as all of its base stays on the tiles.
push_square(Enemy, To) :-
    told(push, _, To), target(Enemy, _), at(Enemy, From), beside(From, To), extent(Enemy, Extent), fits(Extent, To).
forbids(attack_push, Move, no_step(Enemy, Square)) :-
    in_force(attack_push), played(Move), target(Enemy, _), told(push, _, Square), not push_square(Enemy, Square).
permits(attack_push, Move, none) :- played(Move), push_square(_, _).
forbids(enemy_huge, Move, none) :-
    played(Move), target(Enemy, _), told(push, _, Square), jostles(Enemy, Reading), taken(Enemy, Reading, Square).
moves_to(Enemy, Square) :- target(Enemy, _), told(push, _, Square).
happens(attack_push, 6, pushed(Enemy, Square)) :- target(Enemy, _), told(push, _, Square), not dies(Enemy).
