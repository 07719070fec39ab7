% Horizon base rulebook, Area Of Effect (AOE).

% An area effect hits each other enemy on or beside the target once. Several numbers go to them in order of name.
in_blast(Other) :-
    in_force(attack_area), is_told(area; splash), target(Enemy, _), enemy(Other), Other != Enemy,
    range(Enemy, Other, Range), Range <= 1.
blow(Other, none, Total) :- in_blast(Other), told_count(area, 1), told(area, 1, Total).
blow(Other, none, Total) :-
    in_blast(Other), name_rank(Other, Rank), told(area, Index, Total),
    Index = #count { Enemy : in_blast(Enemy), name_rank(Enemy, Earlier), Earlier <= Rank }.
forbids(attack_area, Move, miscounted(area, Count, Told)) :-
    played(Move), told_count(area, Told), Told > 1, Count = #count { Other : in_blast(Other) }, Count != Told.
catches(Other, Condition) :-
    in_blast(Other), told(splash, _, Condition), susceptible(Other, Condition), not dies(Other).
