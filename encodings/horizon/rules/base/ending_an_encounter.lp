% Horizon base rulebook, Ending An Encounter.

% An encounter fails when the enemies that are left are worth too few points.
out_of_reach :-
    in_force(quest_out_of_reach), not unweighable, in_play, points_lacking(Lacking),
    #sum { Worth, Enemy : enemy(Enemy), points(Enemy, Worth) } < Lacking.
outcome(quest_lost) :- out_of_reach, reading(points_out_of_reach, quest_lost).

% With neither the target nor the enemies' worth known, the target is asked for first: weighing both at once is slow.
% So it is with no enemy listed, since then the position may only be part of the table.
unweighable :- unknown(required), unknown(points(_)).
unweighable :- unknown(required), not enemy(_).
