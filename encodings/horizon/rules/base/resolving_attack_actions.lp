% Horizon base rulebook, Resolving Attack Actions.

% An enemy's attack, from the character's side: she evades, pays, is pushed, and dodges, in that order.
busy(Character) :- pending(Character, _).
busy(Character) :- owes(Character, _).
sets(pending(Character, evade)) :- victim(Character), not sheltered(Character, _).

% What she must do next.
must(Character, pay) :- owes(Character, _).
must(Character, evade) :- pending(Character, evade), not owes(_, _).
must(Character, pushed) :- pending(Character, push), not pending(Character, evade), not owes(_, _).
must(Character, dodge) :-
    pending(Character, dodge), not pending(Character, evade), not pending(Character, push), not owes(_, _).

% The numbers and symbols of the attack that she is dealing with.
incoming(Part, Value) :- current(Line), phrase(Part, Line, Value).

% The evade roll comes off the damage.
option(evade, Character) :- must(Character, evade).
left_to_player(evade, Character) :- must(Character, evade).
forbids(enemy_evade, Move, not_attacked(Character)) :- verb(evade, Character, Move), not must(Character, evade).
throws(Character, evade) :- plays(evade, Character).
threat(Character, Damage, Total) :-
    plays(evade, Character), incoming(damage, Printed), enemy_bonus(Extra), total(Total),
    Damage = #max { 0; Printed + Extra }.
gets_through(Character, Left) :-
    in_force(enemy_evade), threat(Character, Damage, Total), extra_damage(Character, Extra),
    Left = #max { 0; Damage + Extra - Total }.
gets_through(Character, Damage) :- threat(Character, Damage, _), not in_force(enemy_evade).
suffers(Character, Damage) :- plays(evade, Character), gets_through(Character, Damage).
drops(pending(Character, evade)) :- plays(evade, Character).

% She must then dodge to an adjacent square, hurt or not.
dodge_square(Character, To) :- character(Character), at(Character, From), beside(From, To), square(To).
dodges_to(Character, Square) :- in_force(enemy_dodge), dodge_square(Character, Square).
sets(pending(Character, dodge)) :- plays((evade; pushed(_)), Character), dodges_to(Character, _).
option(dodge(Square), Character) :- must(Character, dodge), dodge_square(Character, Square).
forbids(enemy_dodge, Move, not_yet(Character, Duty)) :-
    verb(dodge, Character, Move), must(Character, Duty), Duty != dodge.
forbids(enemy_dodge, Move, not_attacked(Character)) :- verb(dodge, Character, Move), not must(Character, _).
forbids(enemy_dodge, Move, not_adjacent(Square)) :-
    tries(dodge(Square), Character, Move), not dodge_square(Character, Square).
lands_at(Character, Square) :- plays(dodge(Square), Character).
drops(pending(Character, dodge)) :- plays(dodge(_), Character).
