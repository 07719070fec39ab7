% Each contest among pieces leaves some tied/2. Of those it picks the most recently activated, or else them all.
perched(Contest, Character) :-
    in_force(terrain_outcrop), tied(Contest, Character), character(Character), at(Character, Square), outcrops(Square).
latest(Contest, Character) :- perched(Contest, Character).
latest(Contest, Character) :-
    in_force(enemy_tie_break), tied(Contest, Character), active(Character), not perched(Contest, _).
picked(Contest, Piece) :- latest(Contest, Piece).
picked(Contest, Piece) :- tied(Contest, Piece), not latest(Contest, _).

drawn_contest(Contest) :- tied(Contest, One), tied(Contest, Other), One < Other.
decides(terrain_outcrop, 2, perched(Character)) :- drawn_contest(Contest), perched(Contest, Character), asked(_).
decides(enemy_tie_break, 2, level) :- drawn_contest(_), asked(_).

% aiming(Enemy, Style, Range) asks whom an attack would hit.
aiming(Enemy, Style, Range) :- asked(target(Enemy, Style, Range)).
exposed(shot(Enemy, Style, Reach), Character, Range) :-
    aiming(Enemy, Style, Reach), in_force(enemy_attack),
    standing(Character), range(Enemy, Character, Range), Range <= Reach, not unseen(Character, Enemy).

% A lower priority is hit first.
priority(shot(Enemy, melee, Reach), Character, 0) :- exposed(shot(Enemy, melee, Reach), Character, _).
priority(shot(Enemy, ranged, Reach), Character, Range) :- exposed(shot(Enemy, ranged, Reach), Character, Range).
spared(Shot, Character) :- priority(Shot, Character, High), priority(Shot, Other, Low), Other != Character, Low < High.
tied(Shot, Character) :- priority(Shot, Character, _), not spared(Shot, Character).

hits(Enemy, Style, Reach, Character) :- picked(shot(Enemy, Style, Reach), Character).
hits(Enemy, pulse, Reach, Character) :- exposed(shot(Enemy, pulse, Reach), Character, _).

answer(Character) :- asked(target(Enemy, Style, Reach)), hits(Enemy, Style, Reach, Character).
decides(enemy_attack, 1, none) :- asked(target(_, Style, _)), Style != barrage.
decides(attack_sight, 1, unseen(Character, Enemy)) :- asked(_), aiming(Enemy, _, _), unseen(Character, Enemy).
