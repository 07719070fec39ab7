% What a search must be told, and what it takes for granted.
rounds_left(Sun) :- pass(survey), sun(Sun).
needs(sun) :- pass(survey), unknown(sun).
needs(truck) :- pass(survey), not truck(_).
needs(ankle_penalty) :- pass(survey), twisted_ankle(_), unknown(ankle_penalty).
needs(bouts(Hero)) :- pass(survey), unclear_share(Hero).
needs(spawn_roll) :- pass(survey), spawn_roll_made, unknown(spawn_roll).
perilous :- undead(_).
perilous :- pit(_).
perilous :- hidden(_), spare(_).
needs(health(Piece)) :- asked(certain; likely), perilous, unknown(health(Piece)).
needs(health(Zombie)) :- asked(possible), undead(Zombie), unknown(health(Zombie)).

% The listed moves leave out paths that pick a marker up on the way, and handing an Item to and fro.
inexact :- pass(survey), lying(_, _, _).

dispute_matters(token_taken_over) :- pass(survey), taken_over(Building), hidden(Building).
dispute_matters(reveal_taken_over) :- pass(survey), shut_out(_, Building), hidden(Building).
dispute_matters(pick_up) :- pass(survey), underfoot(_).

% These readings only take moves away, so they matter only to a plan that may use such a move.
involved(Name) :- recorded(Name).
involved(Name) :- pass(survey), not recorded(_), spare(Name).
involved(Name) :- pass(survey), not recorded(_), hero(Name).
handing :- recorded(give; take).
handing :- pass(survey), not recorded(_).
dispute_matters(found_hero_acts) :- hidden(_), spare(Name), involved(Name).
dispute_matters(victor_markers) :- handing, distrusts(Hero), involved(Hero).
dispute_matters(victor_markers) :- recorded(give; take), recorded(Name), spare(Name), printed(distrust(Name)).

% By one reading, such a marker could never have been placed.
drops(taken_over(Building)) :- pass(survey), taken_over(Building), hidden(Building), reading(token_taken_over, barred).

assumes(no_cards) :- asked(possible; certain).
assumes(hero_policy; zombie_policy) :- asked(likely).
relaxes(no_zombies) :- pass(survey), perilous.
relaxes(any_replacement) :- pass(survey), perilous, spare(_).
relaxes(no_new_townsfolk) :- pass(survey), hidden(_).
relaxes(no_locks) :- pass(survey), locked(_, _).

% What blocks a win however long the game lasts.
shut_for_good(Building) :- pass(cause), token_needed(Building), not can_reveal(_, Building), not rebirth_in(Building).
decides(card_taken_over, 0, locks_token(Building)) :- shut_for_good(Building), taken_over(Building).
decides(stacy_daring, 1, no_stacy) :- shut_for_good(Building), taken_over(Building).
decides(move_walls, 0, no_way_in(Building)) :- shut_for_good(Building), not taken_over(Building).
decides(hunt_all_tokens, 2, none) :- shut_for_good(_).
decides(hunt_all_tokens, 0, numbers_left) :-
    pass(cause), must_reveal_all(_), tokens_used,
    #sum { 1, Number : tokens_left(Number); -1, Building : hidden(Building) } > 0.
decides(hunt_keys, 0, no_marker) :- pass(cause), must_bring(_, keys), not keys(_), not dropped_keys(_).
gets_home(Agent) :- pass(cause), origin(Agent, From), truck_space(To), turns(Agent, From, To, _).
decides(hunt_victory, 0, too_few_left) :-
    pass(cause), must_board(_, Count), truck(_), not rebirth_from(_), #count { Agent : gets_home(Agent) } < Count.
