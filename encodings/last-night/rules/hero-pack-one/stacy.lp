% Hero Pack One, Stacy.

% stacy.daring: she may enter and Search a Taken Over building.
enters_taken_over(Hero) :- can(Hero, daring).

% Reckless: one card a turn for stopping on a pit, whether or not she moved.
rests_on(Hero, Space) :- move_action(Hero), arrives(Hero, Space).
rests_on(Hero, Space) :- move_action(Hero), stands(Hero, Space), not arrives(Hero, _).
earns_cards(Hero, stacy_reckless, 1) :-
    can(Hero, reckless), reading(reckless_timing, after_move), rests_on(Hero, Space), pit(Space).
earns_cards(Hero, stacy_reckless, 1) :-
    can(Hero, reckless), reading(reckless_timing, end_of_turn), ends_go(Hero), stands(Hero, Space), pit(Space).
