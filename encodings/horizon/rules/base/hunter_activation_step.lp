% Horizon base rulebook, Hunter Activation Step.

% A move is an action if it has one of these verbs. A dodge, for one, is not.
action(Move, Character, Verb) :- verb(Verb, Character, Move), is_action(Verb).
is_action(sprint; sneak; craft; distract; shoot; melee; scavenge; trap).
in_activation(Move, Character) :- action(Move, Character, _).
in_activation(Move, Character) :- verb(end, Character, Move).
in_activation(Move, Character) :- verb(discard, Character, Move).

% The action that is being played.
taken_action(Character, Verb) :- played(Move), action(Move, Character, Verb).

% She has two actions, and may not take the same one twice.
used(Verb) :- done(Verb), not costs_nothing(Verb).
both_used :- in_force(turn_two_actions), used(_), #count { Verb : used(Verb) } >= 2.
both_used :- done(craft_twice).
spent :- both_used, not free_action_left.
spent :- done(end).
forbids(turn_two_actions, Move, spent) :- in_activation(Move, _), spent, not gratis(Move), not out_of_turn(Move, _).
forbids(turn_two_actions, Move, spent) :-
    action(Move, _, _), free_action_left, both_used, not gratis(Move), not out_of_turn(Move, _).
forbids(turn_once, Move, repeated(Character, Verb)) :-
    in_force(turn_once), action(Move, Character, Verb), done(Verb), not may_repeat, not out_of_turn(Move, _).

% She may end her activation early.
able(Character) :- standing(Character), step(hunter), not spent, not acting(_), not turn_of(_).
able(Character) :- standing(Character), step(hunter), not spent, not acting(_), turn_of(Character).
candidate(end, Character) :- able(Character).

% The position records what she has done.
sets(done(Verb)) :- taken_action(_, Verb), not may_repeat.
sets(done(end)) :- plays(end, _).
sets(active(Character)) :- played(Move), in_activation(Move, Character).

% She draws up to five as her turn begins. If either count is unknown, both are afterwards.
refills(Character) :- begins(Character), in_force(turn_draw).
refills(Character) :- takes_first_hand(Character), not empty_handed(Character).
draws_up(Character, Count) :-
    refills(Character), tracked(Character), hand(Character, Hand), deck(Character, Deck),
    Wanted = #max { 0; 5 - Hand }, Count = #min { Wanted; Deck }.
transfer(Character, deck, hand, Count) :- draws_up(Character, Count).
sets(drew(Count)) :- begins(Character), draws_up(Character, Count).
forgets(hand(Character); deck(Character)) :- refills(Character), not tracked(Character).
forgets(ammo(Character)) :- draws_up(Character, Count), Count > 0, not ammo(Character).

% Before her first action she may trade in cards that she held before the draw.
held_before(Character, Hand - Drew) :- hand(Character, Hand), drew(Drew).
held_before(Character, Hand) :- hand(Character, Hand), not drew(_).
forbids(turn_draw, Move, too_late) :- verb(discard, _, Move), done(_).
forbids(turn_draw, Move, too_late) :- verb(discard, _, Move), discarded.
forbids(turn_draw, Move, too_many(Character, Held)) :-
    tries(discard(Count), Character, Move), held_before(Character, Held), Count > Held.
redraws(Character, Count, Drawn) :-
    plays(discard(Count), Character), hand(Character, Hand), deck(Character, Deck),
    Wanted = #max { 0; 5 - Hand + Count }, Drawn = #min { Wanted; Deck }.
transfer(Character, hand, discard, Count) :- plays(discard(Count), Character).
transfer(Character, deck, hand, Drawn) :- redraws(Character, _, Drawn).
faints(Character) :-
    redraws(Character, Count, 0), tracked(Character), deck(Character, 0), hand(Character, Hand), Hand - Count < 5,
    not drew(_).
sets(discarded) :- plays(discard(_), _).
forgets(ammo(Character)) :- plays(discard(_), Character).
