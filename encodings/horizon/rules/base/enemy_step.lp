% Horizon base rulebook, The Enemy Step.

% Each enemy activates once: the alert ones first, and of those the closest to the character who has just acted.
waiting(Enemy) :- enemy(Enemy), not activated(Enemy).
roused(Enemy) :- alert(Enemy).
roused(Enemy) :- stirs(_, Enemy).
queue(Enemy, (0, Range)) :- waiting(Enemy), roused(Enemy), active(Character), range(Enemy, Character, Range).
queue(Enemy, (1, Range)) :- waiting(Enemy), not roused(Enemy), active(Character), range(Enemy, Character, Range).
preceded(Enemy) :- in_force(enemy_order), queue(Enemy, Late), queue(_, Early), Early < Late.
first_in_line(Enemy) :- waiting(Enemy), not preceded(Enemy).

% The first in line is due once all attacks and alerts have been dealt with.
unsettled :- busy(_).
unsettled :- stirs(_, _).
due(Enemy) :- step(enemy), not acting(_), not unsettled, first_in_line(Enemy).

% With no turn.active, an enemy's move is judged as if it were that enemy's go.
could_start(Enemy) :- listing_for(Enemy), waiting(Enemy), unknown(active), not searching.
starts(Move, Enemy) :- verb(activate, Enemy, Move).
starts(Move, Enemy) :- verb(patrol, Enemy, Move).
starts(Move, Enemy) :- verb(rest, Enemy, Move).
out_of_step :- step(Step), Step != enemy, turn_of(_).
out_of_step :- step(story; setup).
out_of_step :- step(hunter), opening.
forbids(turn_order, Move, wrong_step(Step)) :- starts(Move, _), out_of_step, step(Step).
forbids(turn_order, Move, unsettled(Character)) :- starts(Move, _), busy(Character).
forbids(attack_kill, Move, dead(Enemy)) :- starts(Move, Enemy), slain(Enemy).
forbids(enemy_order, Move, under_way(Other)) :- starts(Move, _), acting(Other).
forbids(enemy_order, Move, had_its_go(Enemy)) :- starts(Move, Enemy), activated(Enemy).
forbids(enemy_order, Move, preceded(Other, Enemy)) :-
    starts(Move, Enemy), turn_of(_), preceded(Enemy), first_in_line(Other).
forbids(Rule, Move, stirring(Enemy)) :- verb(patrol, Enemy, Move), stirs(Rule, Enemy), Rule != alert_spreads.
implies(move(referee, continue)) :- played(Move), starts(Move, _), due_step(alerting), not ended(_, _).
sets(step(enemy)) :- played(Move), starts(Move, _).

% `rest` passes over an enemy whose card the players have carried out by hand.
finishes(Enemy) :- plays(rest, Enemy).
sheds(Enemy, shock) :- in_force(enemy_shock), plays(rest, Enemy), alert(Enemy), conditions(Enemy, shock).
sets(attacked(Character, 0)) :- plays(rest, _), attacked(Character, _).

% An enemy that finishes has had its go. If it leaves play in doing so, the position records that the step has begun.
sets(activated(Enemy)) :- finishes(Enemy).
sets(step_begun) :- finishes(Enemy), dies(Enemy).
sets(step_begun) :- patrol_step(_, removed).

% When all have activated, the other character's turn begins, if the points can still be reached.
due_step(next_turn) :- step(enemy), not acting(_), not unsettled, not waiting(_), not abandoned.
abandoned :- out_of_reach, not unknown(required), not unknown(points(_)).
begins(Next) :- proceeds(next_turn), active(Character), character(Next), Next != Character.
begins(Character) :- proceeds(next_turn), active(Character), Other = Character : character(Other).
sets(active(Character)) :- begins(Character).
sets(step(hunter)) :- proceeds(next_turn).
