% Horizon base rulebook, Attack Actions.

% aiming(Enemy, Style, Range) asks whom an attack would hit.
exposed(shot(Enemy, Style, Reach), Character, Range) :-
    aiming(Enemy, Style, Reach), in_force(enemy_attack), enemy(Enemy),
    standing(Character), range(Enemy, Character, Range), Range <= Reach, not unseen(Character, Enemy).

% The character can be seen, and is within the Barrage's reach, at this range.
in_barrage_range(shot(Enemy, barrage, Reach), Character, Range) :-
    exposed(shot(Enemy, barrage, Reach), Character, Range).

% enemy.attack: a melee attack hits anyone in range, a ranged attack the closest, and a pulse all of them.
tied(shot(Enemy, melee, Reach), Character) :- exposed(shot(Enemy, melee, Reach), Character, _).
tied(shot(Enemy, ranged, Reach), Character) :-
    exposed(shot(Enemy, ranged, Reach), Character, Range),
    Range <= OtherRange : exposed(shot(Enemy, ranged, Reach), Other, OtherRange), Other != Character.
hits(Enemy, Style, Reach, Character) :- picked(shot(Enemy, Style, Reach), Character).
hits(Enemy, pulse, Reach, Character) :- exposed(shot(Enemy, pulse, Reach), Character, _).

% The enemy may act by attacking a character whom its line hits. A pulse names no target.
aiming(Enemy, Style, Reach) :- performing(Enemy, Style, Line), phrase(range, Line, Reach).
act(attack(Character), Enemy) :- performing(Enemy, Style, _), Style != pulse, hits(Enemy, Style, _, Character).
act(attack(none), Enemy) :- performing(Enemy, pulse, _), hits(Enemy, pulse, _, _).
forbids(enemy_attack, Move, not_now(Enemy)) :-
    tries(attack(Whom), Enemy, Move), not act(attack(Whom), Enemy), not performing(Enemy, barrage, _),
    not report(Move, Enemy).

% Her times attacked count every attack on her in this activation, whatever its kind or its result. The count
% starts again with each behaviour card.
victim(Character) :- plays(attack(Character), _), Character != none.
victim(Character) :- plays(attack(none), Enemy), hits(Enemy, pulse, _, Character).
sets(attacked(Character, Times + 1)) :- victim(Character), times_attacked(Character, Times).
times_attacked(Character, Times) :- attacked(Character, Times).
times_attacked(Character, 0) :- character(Character), not attacked(Character, _).

% A character who is still dealing with an attack has been attacked, whether or not the position counts it.
sets(attacked(Character, 1)) :-
    plays((evade; pushed(_); dodge(_)), Character), acting(_), not attacked(Character, _).
