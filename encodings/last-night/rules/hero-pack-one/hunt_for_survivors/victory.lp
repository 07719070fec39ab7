% Hero Pack One, Setup and Rules: how the Heroes win.

% Before hunt.victory, every Number Token must have been revealed.
must_reveal_all(hunt_all_tokens) :-
    in_force(hunt_all_tokens).

% For hunt.victory, one of the Heroes on the Truck must carry the Keys marker. The Keys card does not count.
must_bring(hunt_keys, keys) :-
    in_force(hunt_keys).

% At least two Heroes must be on the Truck, and so must every Townsfolk that was found.
must_board(hunt_victory, 2) :-
    in_force(hunt_victory).
must_bring(hunt_victory, townsfolk) :-
    in_force(hunt_victory).

% hunt.victory: this is checked when the Hero Turn ends. By the other reading, it is when any one Hero's go ends.
time_to_check :-
    hero_turn_over.
time_to_check :-
    reading(win_timing, each_hero),
    between_goes.

% The Heroes win if nothing is lacking then, the sun has not set, and the Zombies have not won already.
escaped :-
    time_to_check,
    objectives_met,
    not massacre,
    not stripped.
outcome(heroes_win) :-
    escaped,
    not sunset.
ended(hunt_victory, won) :-
    escaped.
