% Answers, reasons and events about the outcome.

% For rules/base/winning_the_game.lp and scenario_card.lp.
answer(Outcome) :- asked(outcome), outcome(Outcome).
answer(ongoing) :- asked(outcome), not outcome(_).
decides(win_kills, 0, killed(Count)) :- asked(outcome), massacre, kill_count(Count).
decides(special_replenish, 1, none) :- asked(outcome), massacre, replenishing.
decides(win_deck, 0, none) :- asked(outcome), stripped.
decides(turn_sun, 0, sunset) :- asked(outcome), sunset.
decides(objective_occupy, 0, occupied(Place, Count)) :- asked(outcome), occupied(Place, Count).

% What each side still lacks.
decides(Rule, 1, Detail) :- asked(outcome), lacking(Rule, Detail), not outcome(_).
decides(Rule, 1, Detail) :- asked(outcome), lacking(Rule, Detail), sunset, must_survive(_), not overwhelmed.
decides(Rule, 1, not_yet) :-
    asked(outcome), objectives_met, judged_when(turn_end), answers_to(win, Rule), not outcome(_).
decides(Rule, 1, no_objective) :- asked(outcome), not has_objective, answers_to(win, Rule), not outcome(_).
decides(objective_occupy, 2, unoccupied(Place, Enough, Count)) :-
    asked(outcome), must_hold(Place, Enough), occupiers(Place, Count), not unplaced(Place), not outcome(_).
decides(objective_occupy, 2, nowhere(Place, Enough)) :-
    asked(outcome), must_hold(Place, Enough), unplaced(Place), not outcome(_).
decides(Rule, 2, none) :- asked(outcome), answers_to(win, Rule), not outcome(zombies_win).

% What a win rests on.
won_by(Rule) :- heroes_win, must_kill(Rule, _).
won_by(Rule) :- heroes_win, must_gather(Rule, _, _).
won_by(Rule) :- heroes_win, must_survive(Rule).
won_by(Rule) :- heroes_win, must_collect(Rule, _, _).
won_by(Rule) :- heroes_win, must_destroy(Rule, _).
won_by(Rule) :- heroes_win, must_spend(Rule, _, _, _).
decides(Rule, 3, none) :- asked(outcome), won_by(Rule).
decides(Rule, 1, nobody_left) :- asked(outcome), heroes_win, must_survive(Rule), heroes_killed(_), not hero(_).
decides(Rule, 3, fewer(Count)) :-
    asked(outcome), heroes_win, must_reveal(Rule, all), tokens_used, Count = #count { Building : token(Building, _) },
    Count < 6.

% A place that the board lacks is asked for, if the outcome hangs on it.
needs(Key) :-
    asked(outcome), time_to_check, lost_destination(Place), key_for(Place, Key), not lacking(_, _), not overwhelmed,
    not too_late_to_gather.
needs(Key) :-
    asked(outcome), must_hold(Place, Enough), key_for(Place, Key), #count { Zombie : undead(Zombie) } >= Enough,
    not overwhelmed.

% Where the position does not place the Truck, it is still clear that they have not won if no space would do.
would_do(Space) :-
    must_gather(_, truck, Count), Count != all, hero_space(Space),
    #count { Hero : hero(Hero), stands(Hero, Space) } >= Count, not wanting(Space).
keys_on(Space) :- keys(Hero), stands(Hero, Space).
wanting(Space) :- hero_space(Space), must_bring(_, truck, keys, _), not keys_on(Space).
wanting(Space) :-
    hero_space(Space), must_bring(_, truck, townsfolk, all), carries(Escort, townsfolk), not stands(Escort, Space).
wanting(Space) :-
    hero_space(Space), must_bring(_, truck, townsfolk, all), dropped_townsfolk(Square, _), not space_of(Square, Space).
lacking(Rule, scattered) :-
    asked(outcome), must_gather(Rule, truck, Count), Count != all, unplaced(truck), time_to_check, not would_do(_).

% For rules/base/scenario_moves.lp.
happens(objective_kill, 4, tally(Made, Count)) :- new_tally(Made), must_kill(_, Count).
permits(objective_spend, Move, none) :- verb(spend, _, Move).
permits(objective_destroy, Move, none) :- verb(destroy, _, Move).
happens(objective_destroy, 0, razed(Space)) :- razes(Space).
happens(objective_collect, 2, collected(Card)) :- team_takes(Card).
