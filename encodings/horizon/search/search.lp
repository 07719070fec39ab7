% How a search sees the game: who has won, when a round ends, and which dice are good.
% In a whole game, a won encounter leads on to the next, if the quest lists one.
goes_on :- pass(play), waiting_encounter(Number), encounters(Number, _).
verdict(win, won) :- outcome(quest_won; encounter_won), not goes_on.
verdict(win, won) :- reached, not lost, unknown(encounter).
verdict(loss, fainted) :- lost.
verdict(loss, out_of_reach) :- out_of_reach, not lost, not unknown(points(_)).
verdict(dealt, none) :- pass(deal), in_play.
round_ends :- proceeds(next_turn).
round_ends :- fair_dice, plays(next, _), in_play.

% A roll that the user fixes stands in for the dice.
fixed_total(Total) :- searching, attacker(_, _), fixed(attack_roll, Total).
fixed_total(Total) :- searching, plays(evade, _), fixed(evade_roll, Total).
told(rolled, 1, Total) :- fixed_total(Total).
writes(rolled, 1, Total) :- fixed_total(Total).
favours(roll, Total) :- played(_), total(Total).

% The card that an enemy draws is luck, and so is the answer to a question that the board does not show.
luck(Move, Enemy) :- verb(activate, Enemy, Move).
by_lot(reply, Reply) :- chosen(reply, Reply).
chosen_first(via; ammo) :- fair_dice.
idle(Move) :- played(Move), verb(end, _, Move).

% Only where a sprint ends matters once every enemy is alert.
detour_to(To) :- tries(sprint(cons(To, nil)), _, Move), legal(Move).
skips(Move) :- sound(pruning), tries(sprint(cons(_, cons(To, nil))), _, Move), detour_to(To), not calm(_).
skips(Move) :-
    sound(pruning), tries(sprint(cons(Via, cons(To, nil))), Character, Move), not calm(_),
    legal(move(Character, sprint(cons(Other, cons(To, nil))))), Other < Via.

% A search neither starts again, nor trades cards in, nor passes over an enemy, nor plays an interrupt card.
skips(Move) :- verb((retry; discard; rest; play), _, Move).
