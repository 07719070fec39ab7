% Answers, reasons and events about whom an enemy's attack hits.

% For rules/heart-of-the-nora/barrage.lp.
aiming(Enemy, barrage, Reach) :- asked(barrage_target(Reach)), kind(Enemy, deathbringer).
needs(at(deathbringer)) :- asked(barrage_target(_)), not kind(_, deathbringer).
answer(Character) :- asked(barrage_target(Reach)), hits(_, barrage, Reach, Character).
decides(barrage_least_attacked, 0, in_range(Character, Range, Times)) :-
    asked(_), exposed(shot(_, barrage, _), Character, Range), times_attacked(Character, Times).
decides(barrage_least_attacked, 0, out_of_range(Character, Range)) :-
    asked(_), aiming(Enemy, barrage, Reach), standing(Character), range(Enemy, Character, Range), Range > Reach.
decides(barrage_least_attacked, 0, none) :- asked(barrage_target(_)).
decides(attack_kill, -1, dead(Enemy)) :- asked(barrage_target(_)), kind(Enemy, deathbringer), slain(Enemy).
decides(barrage_closest, -1, closer(Character)) :- asked(_), closer_of_equals(Character).
happens(barrage_closest, 1, closer(Character)) :- victim(Character), closer_of_equals(Character).
closer_of_equals(Character) :-
    Shot = shot(Enemy, barrage, Reach), aiming(Enemy, barrage, Reach),
    exposed(Shot, Character, Near), exposed(Shot, Other, Far), Near < Far, Other != Character,
    times_attacked(Character, Times), times_attacked(Other, Times).

% For rules/base/attack_actions.lp.
aiming(Enemy, Style, Range) :- asked(target(Enemy, Style, Range)).
answer(Character) :- asked(target(Enemy, Style, Reach)), hits(Enemy, Style, Reach, Character).
decides(enemy_attack, 1, none) :- asked(target(_, Style, _)), Style != barrage.
decides(attack_sight, 1, unseen(Character, Enemy)) :- asked(_), aiming(Enemy, _, _), unseen(Character, Enemy).
permits(enemy_attack, Move, none) :- verb(attack, _, Move).
happens(barrage_least_attacked, 0, attacks(Enemy, Character, Damage)) :-
    victim(Character), performing(Enemy, barrage, Line), phrase(damage, Line, Damage).
happens(enemy_attack, 0, attacks(Enemy, Character, Damage)) :-
    victim(Character), performing(Enemy, Style, Line), Style != barrage, phrase(damage, Line, Damage).
permits(barrage_least_attacked, Move, none) :- verb(attack, Enemy, Move), performing(Enemy, barrage, _).

% For rules/heart-of-the-nora/immense_base.lp: a character is nearer to the base than to the square that names it.
measures_from(Enemy) :- asked(_), aiming(Enemy, _, _).
measures_from(Enemy) :- asked(advance(Enemy, _)).
measures_from(Enemy) :- asked(next_enemy), waiting(Enemy).
decides(immense_range, 3, none) :-
    measures_from(Enemy), immense(Enemy), standing(Character), range(Enemy, Character, Range),
    at(Enemy, sq(X1, Y1)), at(Character, sq(X2, Y2)), Range < #max { |X1 - X2|; |Y1 - Y2| }.
