% Horizon base rulebook, Craft.

% Craft: three cards come back from the discard pile, or six for both actions.
candidate(craft(none; twice), Character) :- able(Character).
forbids(action_craft, Move, needs_both) :- in_force(action_craft), tries(craft(twice), _, Move), used(_).
crafts(Character, 3) :- plays(craft(none), Character).
crafts(Character, 6) :- plays(craft(twice), Character).
sets(done(craft_twice)) :- plays(craft(twice), _).
recovers(Character, Cards) :-
    in_force(action_craft), crafts(Character, Most), discard(Character, Pile), not unknown(discard(Character)),
    Cards = #min { Most; Pile }.
transfer(Character, discard, deck, Cards) :- recovers(Character, Cards).
forgets(deck(Character)) :- crafts(Character, _), unknown(discard(Character)).
