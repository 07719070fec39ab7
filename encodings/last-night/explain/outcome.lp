% Answers, reasons and events about the outcome.

% For rules/hero-pack-one/hunt_for_survivors/victory.lp.
needs(truck) :- asked(outcome), time_to_check, not truck(_), not lacking(_, _), not outcome(zombies_win).
answer(Outcome) :- asked(outcome), outcome(Outcome).
answer(ongoing) :- asked(outcome), not outcome(_).
decides(win_kills, 0, killed(Count)) :- asked(outcome), massacre, kill_count(Count).
decides(special_replenish, 1, none) :- asked(outcome), massacre, replenishing.
decides(win_deck, 0, none) :- asked(outcome), stripped.
decides(turn_sun, 0, sunset) :- asked(outcome), sunset.
decides(Rule, 1, Detail) :- asked(outcome), lacking(Rule, Detail), not outcome(_).
decides(hunt_victory, 1, not_yet) :- asked(outcome), objectives_met, not outcome(_).
decides(hunt_victory, 2, none) :- asked(outcome), not outcome(zombies_win).
decides(hunt_all_tokens, 3, fewer(Count)) :-
    asked(outcome), outcome(heroes_win), tokens_used, Count = #count { Building : token(Building, _) }, Count < 6.

% Where the position does not place the Truck, it is still clear that they have not won if no space would do.
gathered :-
    keys(Hero), together(Hero, Other), hero(Other), stands(Hero, Space),
    stands(Escort, Space) : carries(Escort, townsfolk); space_of(Square, Space) : dropped_townsfolk(Square, _).
lacking(Rule, scattered) :- asked(outcome), must_board(Rule, _), not truck(_), time_to_check, not gathered.
