% Answers, reasons and events about turns and cards.

% For rules/base/hunter_turn.lp.
happens(turn_order, 5, enemy_step) :- proceeds(closing).
not_begun :- asked(whose_turn), step(setup; story).
answer(step, setup) :- not_begun.
answer(step, enemy) :- asked(whose_turn), enemy_step_now, not not_begun.
answer(step, hunter) :- asked(whose_turn), not enemy_step_now, not not_begun.
answer(active, Character) :- asked(whose_turn), active(Character), not not_begun.
needs(active) :- asked(whose_turn), not character(_), not not_begun.
decides(turn_order, 0, none) :- asked(whose_turn).

% For rules/base/hunter_activation_step.lp.
answer(hand, Count) :- asked(cards(Character)), hand(Character, Count).
answer(deck, Count) :- asked(cards(Character)), deck(Character, Count).
decides(damage_discard, 0, none) :- asked(cards(_)).
permits(turn_two_actions, Move, none) :- verb(end, _, Move).
happens(turn_two_actions, 0, ends(Character)) :- plays(end, Character).
happens(turn_draw, 1, draws(Character, Count)) :- draws_up(Character, Count), Count > 0.
happens(turn_draw, 1, draws(Character, Count)) :- empty_handed(Character), sets(hand(Character, Count)).
happens(turn_draw, 1, uncounted(Character)) :-
    refills(Character), not tracked(Character), Other = Character : plays(deploy(_), Other).
permits(turn_draw, Move, none) :- verb(discard, _, Move).
happens(turn_draw, 0, trades(Character, Count, Drawn)) :- redraws(Character, Count, Drawn).
