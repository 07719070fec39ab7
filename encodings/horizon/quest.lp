% `players next` lays out an encounter: the one that is waiting, or the one after a win. `retry` follows a loss.
waiting_encounter(Number) :- step(story), encounter(Number), not unknown(encounter).
waiting_encounter(1) :- step(story), unknown(encounter).
waiting_encounter(Number + 1) :- outcome(encounter_won), encounter(Number), not unknown(required).
candidate(next, players) :- waiting_encounter(Number), encounters(Number, _).
forbids(quest_four_encounters, Move, not_won) :- verb(next, _, Move), not waiting_encounter(_).
permits(quest_four_encounters, Move, none) :- verb(next, _, Move).
opens_encounter(Number) :- plays(next, _), waiting_encounter(Number).

restart(1) :- outcome(quest_lost).
restart(Number) :- out_of_reach, not lost, reading(points_out_of_reach, replay), encounter(Number).
forbids(narrative_faint, Move, not_lost) :- verb(retry, _, Move), not restart(_).
permits(narrative_faint, Move, none) :- verb(retry, _, Move).
opens_encounter(Number) :- plays(retry, _), restart(Number).

resets :- opens_encounter(_).
needs(encounters) :- opens_encounter(Number), not encounters(Number, _).
lays_out(encounters, Number) :- opens_encounter(Number), encounters(Number, _).
sets(encounter(Number)) :- opens_encounter(Number).
sets(step(setup)) :- resets.
leaves(Enemy) :- resets, kind(Enemy, Kind), Kind != character.
empties(water; grass; ruins; outcrops; corpses; gaps; quadrant; done) :- resets.
forgets(earned; required; active; drew; acting; resolving; line; repeats; conditional_line) :- resets.
drops(discarded; else_column) :- resets.
drops(drawn(Card)) :- resets, drawn(Card).
forgets(at(Character); attacked(Character); owes(Character); ammo(Character)) :- resets, character(Character).
empties(conditions(Character); pending(Character)) :- resets, character(Character).
drops(fainted(Character)) :- resets, fainted(Character).
happens(quest_four_encounters, 0, lays_out(Number)) :- opens_encounter(Number).

% Between encounters, the discards go back into the deck. The booklet is silent on the hand.
reshuffles(Character) :- in_force(quest_reshuffle), resets, character(Character).
all_counted(Character) :- tracked(Character), counted(Character, discard).
transfer(Character, discard, deck, Count) :- reshuffles(Character), all_counted(Character), discard(Character, Count).
keeps_hand :- plays(next, _), reading(hand_between_encounters, kept).
transfer(Character, hand, deck, Count) :-
    reshuffles(Character), all_counted(Character), hand(Character, Count), not keeps_hand.
forgets(hand(Character); deck(Character); discard(Character)) :- reshuffles(Character), not all_counted(Character).
happens(quest_reshuffle, 1, with_hand(Character)) :- reshuffles(Character), not step(story), not keeps_hand.
happens(quest_reshuffle, 1, without_hand(Character)) :- reshuffles(Character), not step(story), keeps_hand.

% Each character starts on the rim of the board, in the quadrant that the card shows, on a square free of enemies.
undeployed(Character) :- character(Character), not at(Character, _).
candidate(deploy(Square), Character) :- step(setup), undeployed(Character), rim(Square).
forbids(quest_deployment, Move, deployed(Character)) :- verb(deploy, Character, Move), not undeployed(Character).
forbids(turn_order, Move, wrong_step(Step)) :- verb(deploy, _, Move), step(Step), Step != setup.
forbids(quest_deployment, Move, outside(Square)) :-
    in_force(quest_deployment), tries(deploy(Square), _, Move), quadrant(_), not quadrant(Square).
forbids(setup_edge, Move, inland(Square)) :- in_force(setup_edge), tries(deploy(Square), _, Move), not rim(Square).
forbids(setup_edge, Move, occupied(Enemy, Square)) :-
    in_force(setup_edge), tries(deploy(Square), _, Move), enemy(Enemy), covers(Enemy, Square).
permits(quest_deployment, Move, none) :- verb(deploy, _, Move).
permits(setup_edge, Move, none) :- verb(deploy, _, Move).
moves_to(Character, Square) :- plays(deploy(Square), Character).
sets(step(hunter)) :- plays(deploy(_), Character), Other = Character : undeployed(Other).
happens(quest_deployment, 0, deploys(Character, Square)) :- plays(deploy(Square), Character).
