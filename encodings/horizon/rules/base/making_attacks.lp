% Horizon base rulebook, Making Attacks.

% A character's attacks, on an enemy or on one of its components.
attack(Move, Character, Enemy, Part) :- tries(shoot(Enemy, Part), Character, Move).
attack(Move, Character, Enemy, Part) :- tries(melee(Enemy, Part), Character, Move).
attacker(Character, ranged) :- plays(shoot(_, _), Character).
attacker(Character, melee) :- plays(melee(_, _), Character).
target(Enemy, Part) :- plays(shoot(Enemy, Part), _).
target(Enemy, Part) :- plays(melee(Enemy, Part), _).

% She may aim at a living enemy that she can see, or at one of its components.
aimable(Enemy, none) :- enemy(Enemy).
aimable(Enemy, Part) :- enemy(Enemy), tear(Enemy, Part, _).
candidate(shoot(Enemy, Part), Character) :- able(Character), aimable(Enemy, Part).
candidate(melee(Enemy, Part), Character) :- able(Character), aimable(Enemy, Part).
forbids(attack_kill, Move, dead(Enemy)) :- attack(Move, _, Enemy, _), slain(Enemy).
forbids(attack_sight, Move, unseen(Character, Enemy)) :- attack(Move, Character, Enemy, _), unseen(Character, Enemy).

% blow(Enemy, Part, Total) is one attack roll against an enemy; Part is `none` for its body.
throws(Character, Use) :- attacker(Character, Use).
blow(Enemy, Part, Total) :- target(Enemy, Part), total(Total).
struck(Enemy, Part) :- blow(Enemy, Part, _).
rolled_against(Enemy, Total) :- blow(Enemy, _, Total).

% Armour comes off the roll, unless a rule sets it aside.
protection(Enemy, Armour) :- in_force(attack_armour), armour_now(Enemy, Armour).
protection(Enemy, 0) :- not in_force(attack_armour), enemy(Enemy).
unarmoured(attack_armour, Enemy) :- struck(Enemy, _), not alert(Enemy), reading(unalerted_armour, ignored).
unarmoured(attack_armour, Enemy) :- struck(Enemy, _), not in_force(attack_armour).
inflicts(Enemy, Part, Damage) :- blow(Enemy, Part, Total), unarmoured(_, Enemy), bare_damage(Enemy, Total, Damage).
inflicts(Enemy, Part, Damage) :-
    blow(Enemy, Part, Total), not unarmoured(_, Enemy), armoured_damage(Enemy, Total, Damage).
loses(Enemy, Damage) :- inflicts(Enemy, none, Damage).

% Only a gap in the playing area blocks sight: a line between two centres may not cut through one.
sight_line(Character, Enemy, From, To) :-
    gaps(_), character(Character), enemy(Enemy), at(Character, From), covers(Enemy, To).
clear_line(Character, Enemy) :- sight_line(Character, Enemy, From, To), not cut(From, To).
cut(sq(X1, Y1), sq(X2, Y2)) :-
    sight_line(_, _, sq(X1, Y1), sq(X2, Y2)), gaps(sq(X, Y)),
    (X - X1) * (X - X2) <= 0, (Y - Y1) * (Y - Y2) <= 0,
    2 * |(X2 - X1) * (Y - Y1) - (Y2 - Y1) * (X - X1)| < |X2 - X1| + |Y2 - Y1|.
unseen(Character, Enemy) :-
    in_force(attack_sight), sight_line(Character, Enemy, _, _), not clear_line(Character, Enemy).
