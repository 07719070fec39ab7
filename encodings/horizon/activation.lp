% A character's activation: whose it is, and how many actions it holds.
action(Move, Character, Verb) :- verb(Verb, Character, Move), is_action(Verb).
is_action(sprint; sneak; craft; distract; shoot; melee; scavenge).
in_activation(Move, Character) :- action(Move, Character, _).
in_activation(Move, Character) :- verb(end, Character, Move).
in_activation(Move, Character) :- verb(discard, Character, Move).
taken_action(Character, Verb) :- played(Move), action(Move, Character, Verb).

% With no turn.active, a move is judged as if it were that piece's go.
turn_of(Character) :- active(Character), not unknown(active).
out_of_turn(Move, Other) :- in_force(turn_order), in_activation(Move, Character), turn_of(Other), Other != Character.
forbids(turn_order, Move, not_her_turn(Other)) :- out_of_turn(Move, Other).
forbids(turn_order, Move, wrong_step(Step)) :- in_force(turn_order), in_activation(Move, _), step(Step), Step != hunter.
forbids(turn_order, Move, misfit(Piece)) :- misfit(Move, Piece).
forbids(turn_order, Move, unsettled(Character)) :- in_activation(Move, _), busy(Character).

spent :- in_force(turn_two_actions), #count { Verb : done(Verb) } >= 2.
spent :- done(end).
forbids(turn_two_actions, Move, spent) :- in_activation(Move, _), spent, not out_of_turn(Move, _).
forbids(turn_once, Move, repeated(Character, Verb)) :-
    in_force(turn_once), action(Move, Character, Verb), done(Verb), not out_of_turn(Move, _).

able(Character) :- standing(Character), step(hunter), not spent, not turn_of(_).
able(Character) :- standing(Character), step(hunter), not spent, turn_of(Character).
candidate(end, Character) :- able(Character).
permits(turn_two_actions, Move, none) :- verb(end, _, Move).
happens(turn_two_actions, 0, ends(Character)) :- plays(end, Character).

sets(done(Verb)) :- taken_action(_, Verb).
sets(done(end)) :- plays(end, _).
sets(active(Character)) :- played(Move), in_activation(Move, Character).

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
happens(turn_order, 5, enemy_step) :- proceeds(closing).
