% Horizon base rulebook, Additional Enemy Attack Effects.

% The attack's other effects need at least one damage to get through.
lands(Character) :- plays(evade, Character), suffers(Character, Damage), Damage > 0.
lands(Character) :- plays(evade, Character), not in_force(enemy_effects).
catches(Character, Condition) :- lands(Character), incoming(Condition, _), susceptible(Character, Condition).
bystander(Other) :-
    in_force(enemy_area), lands(Character), standing(Other), Other != Character, range(Character, Other, Range),
    Range <= 1.
splashed(Other, Damage) :-
    bystander(Other), incoming(area, Printed), enemy_bonus(Own), extra_damage(Other, Extra), Printed > 0,
    Damage = Printed + Own + Extra, Damage > 0.
catches(Other, Condition) :- bystander(Other), incoming(splash, Condition), susceptible(Other, Condition).
sets(owes(Other, Damage)) :- splashed(Other, Damage).

% A push takes her one square further from the enemy, if there is such a square.
shove(Character, sq(X2, Y2)) :-
    acting(Enemy), block(Enemy, X, Y, Extent), range(Character, Enemy, Range), character(Character),
    at(Character, From), beside(From, sq(X2, Y2)), square(sq(X2, Y2)),
    #max { X2 - X - Extent; X - X2; Y2 - Y - Extent; Y - Y2 } > Range.
sets(pending(Character, push)) :- in_force(enemy_push), lands(Character), incoming(push, _), shove(Character, _).
option(pushed(Square), Character) :- must(Character, pushed), shove(Character, Square).
forbids(enemy_push, Move, not_pushed(Character)) :- verb(pushed, Character, Move), not must(Character, pushed).
forbids(enemy_push, Move, not_away(Square)) :-
    tries(pushed(Square), Character, Move), must(Character, pushed), not shove(Character, Square).
moves_to(Character, Square) :- plays(pushed(Square), Character).
drops(pending(Character, push)) :- plays(pushed(_), Character).
