% Horizon base rulebook, The Hunter Turn.

% This is the rule that says who may do what.
turn_rule(turn_order).

% These say which pieces can take part in their own moves.
verb_rule(shoot, attack_ranged; melee, attack_melee; distract, action_distract; attack, enemy_attack).

% With no turn.active, a move is judged as if it were that piece's go.
turn_of(Character) :- active(Character), not unknown(active).
out_of_turn(Move, Other) :- in_force(turn_order), in_activation(Move, Character), turn_of(Other), Other != Character.
forbids(turn_order, Move, not_her_turn(Other)) :- out_of_turn(Move, Other).
forbids(turn_order, Move, wrong_step(Step)) :- in_force(turn_order), in_activation(Move, _), step(Step), Step != hunter.
forbids(turn_order, Move, wrong_step(enemy)) :- in_force(turn_order), in_activation(Move, _), acting(_).
forbids(turn_order, Move, unsettled(Character)) :- in_activation(Move, _), busy(Character).

% An interlude, such as a trap that has been set off, is dealt with before anybody goes on.
forbids(Rule, Move, Detail) :- interlude(Rule, Detail), in_activation(Move, _).
forbids(Rule, Move, Detail) :- interlude(Rule, Detail), starts(Move, _).
forbids(Rule, Move, Detail) :- interlude(Rule, Detail), attempts(_, Move).
unsettled :- interlude(_, _).

% An enemy's move implies that she has skipped whatever actions she had left.
implies(move(Character, end)) :-
    plays(Action, Enemy), enemy(Enemy), turn_of(Character), step(hunter), not spent, not acting(_), not ended(_, _),
    not interlude(_, _), not plays(follow(_), Enemy), Action != finish.

% Once her actions are over, the enemy step begins.
due_step(closing) :- step(hunter), spent, not busy(_), not acting(_), not interlude(_, _).
closes(Character) :- proceeds(closing), active(Character).
sets(step(enemy)) :- proceeds(closing).

% An enemy that is part-way through its card is in the enemy step, whether or not the position says so.
sets(step(enemy)) :- played(_), acting(_), not resets.

% Nothing that the position records of one step is carried into the next.
step_ends :- proceeds(closing; next_turn).
empties(done) :- step_ends.
empties(free) :- step_ends, free(_).
forgets(drew) :- step_ends.
drops(discarded; step_begun) :- step_ends.
drops(activated(Enemy)) :- step_ends, activated(Enemy).
sets(attacked(Character, 0)) :- step_ends, attacked(Character, _).

% A move may say where a piece starts, and that must be so.
forbids(board_range, Move, not_on(Piece, Square)) :-
    played(Move), starts_from(Piece, Square), not covers(Piece, Square).
