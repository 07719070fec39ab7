% Answers, reasons and events about turns and cards.

% For rules/base/hunter_turn.lp.
happens(turn_order, 5, enemy_step) :- proceeds(closing).

% For rules/base/hunter_activation_step.lp.
permits(turn_two_actions, Move, none) :- verb(end, _, Move).
happens(turn_two_actions, 0, ends(Character)) :- plays(end, Character).
happens(turn_draw, 1, draws(Character, Count)) :- draws_up(Character, Count), Count > 0.
happens(turn_draw, 1, draws(Character, Count)) :- empty_handed(Character), sets(hand(Character, Count)).
happens(turn_draw, 1, uncounted(Character)) :-
    refills(Character), not tracked(Character), Other = Character : plays(deploy(_), Other).
permits(turn_draw, Move, none) :- verb(discard, _, Move).
happens(turn_draw, 0, trades(Character, Count, Drawn)) :- redraws(Character, Count, Drawn).
