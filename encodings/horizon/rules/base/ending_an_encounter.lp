% Horizon base rulebook, Ending An Encounter.

% An encounter fails when the enemies that are left are worth too few points.
out_of_reach :-
    in_force(quest_out_of_reach), not unweighable, in_play, points_lacking(Lacking),
    #sum { Worth, Enemy : enemy(Enemy), points(Enemy, Worth) } < Lacking.
outcome(quest_lost) :- out_of_reach, reading(points_out_of_reach, quest_lost).

% With neither the target nor the enemies' worth known, the target is asked for first: weighing both at once is slow.
% So it is with no enemy listed, since then the position may only be part of the table.
unvalued(Enemy) :- enemy(Enemy), unknown(points(Enemy)).
to_weigh(required) :- unknown(required), unknown(points(_)).
to_weigh(required) :- unknown(required), not enemy(_).

% The worth of a few enemies is tried at every value. That of many is asked for, unless the rest are worth enough.
many_unvalued :- #count { Enemy : unvalued(Enemy) } > 6.
to_weigh(points(Enemy)) :-
    in_force(quest_out_of_reach), many_unvalued, unvalued(Enemy), not unknown(required), points_lacking(Lacking),
    #sum { Worth, Other : enemy(Other), points(Other, Worth), not unvalued(Other) } < Lacking.
unweighable :- to_weigh(required).
unweighable :- many_unvalued.
