% An enemy's attack, from the character's side: she evades, pays, is pushed, and dodges, in that order.
busy(Character) :- pending(Character, _).
busy(Character) :- owes(Character, _).

victim(Character) :- plays(attack(Character), _), Character != none.
victim(Character) :- plays(attack(none), Enemy), hits(Enemy, pulse, _, Character).
sets(attacked(Character, Times + 1)) :- victim(Character), times_attacked(Character, Times).
happens(barrage_least_attacked, 0, attacks(Enemy, Character, Damage)) :-
    victim(Character), performing(Enemy, barrage, Line), phrase(damage, Line, Damage).
happens(enemy_attack, 0, attacks(Enemy, Character, Damage)) :-
    victim(Character), performing(Enemy, Style, Line), Style != barrage, phrase(damage, Line, Damage).

% Ruins take the whole attack, and are gone. If a pulse hits two on one marker, the one who acted last is hit first.
on_ruins(Character) :- in_force(terrain_ruins), character(Character), at(Character, Square), ruins(Square).
second_victim(Character) :-
    victim(Character), victim(Other), Other != Character, active(Other), range(Character, Other, 0).
sheltered(Character, Square) :-
    victim(Character), on_ruins(Character), at(Character, Square), not second_victim(Character).
drops(ruins(Square)) :- sheltered(_, Square).
happens(terrain_ruins, 1, sheltered(Character, Square)) :- sheltered(Character, Square).
sets(pending(Character, evade)) :- victim(Character), not sheltered(Character, _).

% What she must do next.
must(Character, pay) :- owes(Character, _).
must(Character, evade) :- pending(Character, evade), not owes(_, _).
must(Character, pushed) :- pending(Character, push), not pending(Character, evade), not owes(_, _).
must(Character, dodge) :-
    pending(Character, dodge), not pending(Character, evade), not pending(Character, push), not owes(_, _).

% The evade roll comes off the damage.
option(evade, Character) :- must(Character, evade).
left_to_player(evade, Character) :- must(Character, evade).
forbids(enemy_evade, Move, not_attacked(Character)) :- verb(evade, Character, Move), not must(Character, evade).
permits(enemy_evade, Move, none) :- verb(evade, _, Move).
throws(Character, evade) :- plays(evade, Character).
throws(Character, evade) :- weighed(evade(Character, _)), not on_ruins(Character).
threat(Character, Damage, Total) :- plays(evade, Character), current(Line), phrase(damage, Line, Damage), total(Total).
threat(Character, Damage, Total) :- weighed(evade(Character, Damage)), total(Total).
threat(Character, Damage, Total) :- asked(evade(Character, Damage, Total)), not on_ruins(Character).
gets_through(Character, Left) :-
    threat(Character, Damage, Total), in_force(enemy_evade), Left = #max { 0; Damage - Total }.
gets_through(Character, Damage) :- threat(Character, Damage, _), not in_force(enemy_evade).
suffers(Character, Damage) :- plays(evade, Character), gets_through(Character, Damage).
bludgeoned(Character) :- plays(evade, Character), current(Line), phrase(bludgeon, Line, _).
drops(pending(Character, evade)) :- plays(evade, Character).
happens(enemy_evade, 0, evades(Character, Total, Left)) :-
    plays(evade, Character), total(Total), gets_through(Character, Left).

answer(Left) :- asked(evade(Character, _, _)), gets_through(Character, Left).
answer(Left) :- weighed(evade(Character, _)), gets_through(Character, Left).
attack_supposed(Character) :- asked(evade(Character, _, _)).
attack_supposed(Character) :- weighed(evade(Character, _)).
answer(0) :- attack_supposed(Character), on_ruins(Character).
decides(terrain_ruins, -1, on_ruins(Character)) :- attack_supposed(Character), on_ruins(Character).
decides(enemy_evade, 0, none) :- attack_supposed(_).
decides(condition_freeze, 1, none) :- weighed(evade(_, _)), numbed.

% The attack's other effects need at least one damage to get through.
lands(Character, Line) :- plays(evade, Character), current(Line), suffers(Character, Damage), Damage > 0.
lands(Character, Line) :- plays(evade, Character), current(Line), not in_force(enemy_effects).
catches(Character, Condition) :-
    lands(Character, Line), phrase(Condition, Line, _), Condition = (fire; freeze; shock),
    not immune(Character, Condition).
happens(enemy_effects, 3, catches(Character, Condition)) :- catches(Character, Condition), character(Character).
bystander(Other, Line) :-
    in_force(enemy_area), lands(Character, Line), standing(Other), Other != Character, range(Character, Other, Range),
    Range <= 1.
splashed(Other, Damage) :- bystander(Other, Line), phrase(area, Line, Damage), Damage > 0.
catches(Other, Condition) :- bystander(Other, Line), phrase(splash, Line, Condition), not immune(Other, Condition).
sets(owes(Other, Damage)) :- splashed(Other, Damage).
happens(enemy_area, 4, splashed(Other, Damage)) :- splashed(Other, Damage).

% A push takes her one square further from the enemy, if there is such a square.
shove(Character, sq(X2, Y2)) :-
    acting(Enemy), block(Enemy, X, Y, Extent), range(Character, Enemy, Range), character(Character),
    at(Character, From), beside(From, sq(X2, Y2)), square(sq(X2, Y2)),
    #max { X2 - X - Extent; X - X2; Y2 - Y - Extent; Y - Y2 } > Range.
sets(pending(Character, push)) :-
    in_force(enemy_push), lands(Character, Line), phrase(push, Line, _), shove(Character, _).
option(pushed(Square), Character) :- must(Character, pushed), shove(Character, Square).
forbids(enemy_push, Move, not_pushed(Character)) :- verb(pushed, Character, Move), not must(Character, pushed).
forbids(enemy_push, Move, not_away(Square)) :-
    tries(pushed(Square), Character, Move), must(Character, pushed), not shove(Character, Square).
permits(enemy_push, Move, none) :- verb(pushed, _, Move).
moves_to(Character, Square) :- plays(pushed(Square), Character).
drops(pending(Character, push)) :- plays(pushed(_), Character).
happens(enemy_push, 0, pushed(Character, Square)) :- plays(pushed(Square), Character).

% She must then dodge to an adjacent square, hurt or not.
dodge_square(Character, To) :- character(Character), at(Character, From), beside(From, To), square(To).
sets(pending(Character, dodge)) :- in_force(enemy_dodge), plays(evade, Character), dodge_square(Character, _).
option(dodge(Square), Character) :- must(Character, dodge), dodge_square(Character, Square).
forbids(enemy_dodge, Move, not_yet(Character, Duty)) :-
    verb(dodge, Character, Move), must(Character, Duty), Duty != dodge.
forbids(enemy_dodge, Move, not_attacked(Character)) :- verb(dodge, Character, Move), not must(Character, _).
forbids(enemy_dodge, Move, not_adjacent(Square)) :-
    tries(dodge(Square), Character, Move), not dodge_square(Character, Square).
permits(enemy_dodge, Move, none) :- verb(dodge, _, Move).
moves_to(Character, Square) :- plays(dodge(Square), Character).
drops(pending(Character, dodge)) :- plays(dodge(_), Character).
happens(enemy_dodge, 0, dodges(Character, Square)) :- plays(dodge(Square), Character).

answer(Square) :- asked(dodges(Character)), dodge_square(Character, Square), in_force(enemy_dodge), not spared.
spared :- asked(dodges(Character)), on_ruins(Character), not pending(Character, _).
decides(terrain_ruins, -1, on_ruins(Character)) :- asked(dodges(Character)), spared.
decides(enemy_dodge, 0, none) :- asked(dodges(_)).
decides(water_dodge, 1, none) :- asked(dodges(_)), water(_).
