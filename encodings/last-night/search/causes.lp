% What blocks a win however long the game lasts.
decides(Rule, 0, no_objective) :- pass(cause), not has_objective, answers_to(win, Rule).
decides(Rule, 0, endless) :- pass(cause), must_survive(Rule), not in_force(turn_sun).

% Whoever could ever reveal a token. A newcomer needs a first one revealed, or a death.
can_reveal(Hero, Building) :- pass(cause), may_flip(Hero, Building), stop(Building, To), first_arrival(Hero, To, _).
can_reveal(Name, Building) :-
    newcomer(Name), may_find(_, new_hero), can_reveal(_, Earlier), stop(Earlier, From), stop(Building, To),
    trek(Name, From, To, _), may_flip(Name, Building).
can_reveal(Name, Building) :-
    pass(cause), newcomer(Name), found(_), origin(Name, From), stop(Building, To), trek(Name, From, To, _).
can_reveal(Name, Building) :- pass(cause), newcomer(Name), rebirth_from(_), stop(Building, Stop), not barricaded(Stop).
can_reveal(Name, Building) :- pass(cause), newcomer(Name), rebirth_from(_), enters_taken_over(Name), hidden(Building).

% The tokens.
shut_for_good(Building) :- pass(cause), token_needed(Building), not can_reveal(_, Building).
decides(card_taken_over, 0, locks_token(Building)) :- shut_for_good(Building), overrun(Building).
decides(stacy_daring, 1, no_stacy) :- shut_for_good(Building), overrun(Building).
decides(move_walls, 0, no_way_in(Building)) :- shut_for_good(Building), not overrun(Building).
decides(Rule, 2, none) :- shut_for_good(Building), token_needed(Building), must_reveal(Rule, _).
decides(Rule, 0, numbers_left) :-
    pass(cause), must_reveal(Rule, all), tokens_used,
    #sum { 1, Number : tokens_left(Number); -1, Building : hidden(Building) } > 0.
decides(Rule, 0, few_seen(Count)) :- pass(cause), lacking(Rule, few_seen(Count)).
decides(Rule, 0, no_tokens(Count - Made)) :-
    pass(cause), lacking(Rule, few_revealed(Made, Count)), #count { Building : can_reveal(_, Building) } < Count - Made.

% The markers.
to_be_found(Marker, Count) :-
    pass(cause), marker(Marker), Numbers = #count { Number : may_find(Number, Marker) },
    Buildings = #count { Building : can_reveal(_, Building) }, Count = #min { Numbers; Buildings }.
decides(Rule, 0, no_marker) :- to_be_found(keys, 0), must_bring(Rule, _, keys, _), not keys(_), not dropped_keys(_).
decides(Rule, 0, no_townsfolk(Count)) :-
    to_be_found(townsfolk, More), must_bring(Rule, _, townsfolk, Count), Count != all, townsfolk_about(There),
    There + More < Count.
short_of_tokens(Count, Within) :-
    pass(cause), buried(Count), Within = #count { Building : can_reveal(_, Building) }, Within < Count, hidden(_).
shut_for_good(Building) :- short_of_tokens(_, _), hidden(Building), not can_reveal(_, Building).
decides(objective_bring, 2, buried(Count, Within)) :- short_of_tokens(Count, Within).

% The places. A replacement may start inside any of them.
on_foot_only :- pass(cause), racing, not rebirth_from(_).
gets_to(Agent, To) :- on_foot_only, origin(Agent, From), trek(Agent, From, To, _).
sealed(Place) :- on_foot_only, site(Place, _), not gets_to(_, Space) : site(Place, Space).
decides(Rule, 0, sealed(Place)) :- sealed(Place), must_gather(Rule, Place, _).
decides(Rule, 0, sealed(Place)) :- sealed(Place), carried_to(Place), must_bring(Rule, Place, _, _).
decides(Rule, 0, sealed(Place)) :- sealed(Place), lacking(Rule, unspent(Place, _, _, _)).
decides(Rule, 0, too_few_left(Place, Count)) :-
    on_foot_only, must_gather(Rule, Place, Count), Count != all, haven(Place, _), not sealed(Place),
    #count { Agent : gets_to(Agent, Space), haven(Place, Space) } < Count.
cut_off(Space, Place) :-
    on_foot_only, load(Space, Place), relay_graph(Graph), not taken_over(_), haven(Place, _), not sealed(Place),
    not steps(Graph, Space, To, _) : haven(Place, To).
decides(move_walls, 0, cut_off(Space, Place)) :- cut_off(Space, Place).

% The pits.
pits_lacking(Rule, Count - Razed) :- pass(cause), lacking(Rule, few_pits(Razed, Count)).
pits_lacking(Rule, Count) :- pass(cause), lacking(Rule, pit_stands(_)), Count = #count { Pit : pit(Pit) }.
beyond_reach(Pit) :- on_foot_only, pit(Pit), not gets_to(_, Pit).
decides(Rule, 0, no_pits(Count)) :- pits_lacking(Rule, Count), #count { Pit : pit(Pit), not beyond_reach(Pit) } < Count.

% The kills.
decides(objective_kill, 0, no_supply(Lacking)) :-
    pass(cause), kills_lacking(Lacking), not pit(_), #sum { Count, Source : prey(Source, Count) } < Lacking.
