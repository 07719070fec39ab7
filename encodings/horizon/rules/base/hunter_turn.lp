% Horizon base rulebook, The Hunter Turn.

% This is the rule that says who may do what.
turn_rule(turn_order).

% With no turn.active, a move is judged as if it were that piece's go.
turn_of(Character) :- active(Character), not unknown(active).
out_of_turn(Move, Other) :- in_force(turn_order), in_activation(Move, Character), turn_of(Other), Other != Character.
forbids(turn_order, Move, not_her_turn(Other)) :- out_of_turn(Move, Other).
forbids(turn_order, Move, wrong_step(Step)) :- in_force(turn_order), in_activation(Move, _), step(Step), Step != hunter.
forbids(turn_order, Move, unsettled(Character)) :- in_activation(Move, _), busy(Character).

% An enemy's move implies that she has skipped whatever actions she had left.
implies(move(Character, end)) :-
    plays(_, Enemy), enemy(Enemy), turn_of(Character), step(hunter), not spent, not ended(_, _).

% Once her actions are over, the enemy step begins.
due_step(closing) :- step(hunter), spent, not busy(_).
closes(Character) :- proceeds(closing), active(Character).
sets(step(enemy)) :- proceeds(closing).
empties(done) :- proceeds(closing).
forgets(drew) :- proceeds(closing).
drops(discarded) :- proceeds(closing).
