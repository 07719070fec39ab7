% What the Heroes still lack, for each kind of objective. A scenario's rules say which of them it sets.

% A Hero is aboard when she is on the Truck's space.
aboard(Hero) :- hero(Hero), stands(Hero, Space), truck_space(Space).

% must_reveal_all(Rule): no token may be left hidden.
token_needed(Building) :- must_reveal_all(_), hidden(Building).
lacking(Rule, still_hidden(Building)) :- must_reveal_all(Rule), hidden(Building).
lacking(Rule, numbers_left) :- must_reveal_all(Rule), tokens_used, tokens_left(_), not hidden(_).
lacking(Rule, few_seen(Count)) :-
    must_reveal_all(Rule), tokens_used, not token(_, _), Count = #count { Number : tokens_seen(Number) }, 0 < Count < 6.

% must_board(Rule, Count): so many Heroes must be on the Truck.
lacking(Rule, too_few) :- must_board(Rule, Count), truck(_), #count { Hero : aboard(Hero) } < Count.

% must_bring(Rule, keys): a Hero on the Truck must carry the Keys.
keys_aboard :- aboard(Hero), keys(Hero).
lacking(Rule, no_keys) :- must_bring(Rule, keys), truck(_), not keys_aboard.

% must_bring(Rule, townsfolk): each Townsfolk must be on the Truck, carried or lying there.
lacking(Rule, escort_away(Hero)) :- must_bring(Rule, townsfolk), truck(_), carries(Hero, townsfolk), not aboard(Hero).
lacking(Rule, left_behind(Square)) :-
    must_bring(Rule, townsfolk), truck(_), dropped_townsfolk(Square, _), space_of(Square, Space),
    not truck_space(Space).

% The objectives are met when nothing is lacking.
objectives_met :- truck(_), not lacking(_, _).
