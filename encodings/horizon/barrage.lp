% Barrage goes for the character in range who has been attacked least in this activation, and then for the closer.
times_attacked(Character, Times) :- attacked(Character, Times).
times_attacked(Character, 0) :- character(Character), not attacked(Character, _).

weighs_attacks(Character, Times) :- times_attacked(Character, Times), in_force(barrage_least_attacked).
weighs_attacks(Character, 0) :- character(Character), not in_force(barrage_least_attacked).
weighs_range(Shot, Character, Range) :- exposed(Shot, Character, Range), in_force(barrage_closest).
weighs_range(Shot, Character, 0) :- exposed(Shot, Character, _), not in_force(barrage_closest).

priority(shot(Enemy, barrage, Reach), Character, (Times, Range)) :-
    reading(barrage_tie, equal_counts),
    weighs_range(shot(Enemy, barrage, Reach), Character, Range), weighs_attacks(Character, Times).
priority(shot(Enemy, barrage, Reach), Character, (Range, Times)) :-
    reading(barrage_tie, both_in_range),
    weighs_range(shot(Enemy, barrage, Reach), Character, Range), weighs_attacks(Character, Times).

aiming(Enemy, barrage, Reach) :- asked(barrage_target(Reach)), kind(Enemy, deathbringer).
needs(at(deathbringer)) :- asked(barrage_target(_)), not kind(_, deathbringer).
answer(Character) :- asked(barrage_target(Reach)), hits(_, barrage, Reach, Character).

decides(barrage_least_attacked, 0, in_range(Character, Range, Times)) :-
    asked(_), exposed(shot(_, barrage, _), Character, Range), times_attacked(Character, Times).
decides(barrage_least_attacked, 0, out_of_range(Character, Range)) :-
    asked(_), aiming(Enemy, barrage, Reach), standing(Character), range(Enemy, Character, Range), Range > Reach.
decides(barrage_least_attacked, 0, none) :- asked(barrage_target(_)).
decides(barrage_closest, -1, closer(Character)) :-
    asked(_), Shot = shot(Enemy, barrage, Reach), aiming(Enemy, barrage, Reach),
    exposed(Shot, Character, Near), exposed(Shot, Other, Far), Near < Far, Other != Character,
    times_attacked(Character, Times), times_attacked(Other, Times).
