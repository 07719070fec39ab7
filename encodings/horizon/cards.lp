% A character's cards. transfer(Character, From, To, Count) moves them between hand, deck and discard pile.
pile(Character, hand, Count) :- hand(Character, Count).
pile(Character, deck, Count) :- deck(Character, Count).
pile(Character, discard, Count) :- discard(Character, Count).
counted(Character, hand) :- character(Character), not unknown(hand(Character)).
counted(Character, deck) :- character(Character), not unknown(deck(Character)).
counted(Character, discard) :- character(Character), not unknown(discard(Character)).

flow(Character, From, To, -Count) :- transfer(Character, From, To, Count).
flow(Character, To, From, Count) :- transfer(Character, From, To, Count).
two_flows(Character, Pile) :- flow(Character, Pile, One, _), flow(Character, Pile, Other, _), One < Other.
net(Character, Pile, Change) :- flow(Character, Pile, _, Change), not two_flows(Character, Pile).
net(Character, Pile, First + Second) :-
    flow(Character, Pile, One, First), flow(Character, Pile, Other, Second), One < Other.
recount(Character, Pile, Count + Change) :-
    net(Character, Pile, Change), counted(Character, Pile), pile(Character, Pile, Count).
sets(hand(Character, Count)) :- recount(Character, hand, Count).
sets(deck(Character, Count)) :- recount(Character, deck, Count).
sets(discard(Character, Count)) :- recount(Character, discard, Count).

% She draws up to five as her turn begins. If either count is unknown, both are afterwards.
refills(Character) :- begins(Character), in_force(turn_draw).
refills(Character) :- plays(deploy(_), Character).
tracked(Character) :- counted(Character, hand), counted(Character, deck).
draws_up(Character, Count) :-
    refills(Character), tracked(Character), hand(Character, Hand), deck(Character, Deck),
    Wanted = #max { 0; 5 - Hand }, Count = #min { Wanted; Deck }.
transfer(Character, deck, hand, Count) :- draws_up(Character, Count).
sets(drew(Count)) :- begins(Character), draws_up(Character, Count).
forgets(hand(Character); deck(Character)) :- refills(Character), not tracked(Character).
forgets(ammo(Character)) :- draws_up(Character, Count), Count > 0, not ammo(Character).
happens(turn_draw, 1, draws(Character, Count)) :- draws_up(Character, Count), Count > 0.
happens(turn_draw, 1, uncounted(Character)) :- refills(Character), not tracked(Character).

% With nothing left to draw she faints.
faints(Character) :- begins(Character), tracked(Character), deck(Character, 0), hand(Character, Hand), Hand < 5.
faints(Character) :- begins(Character), tracked(Character), deck(Character, 0), reading(full_hand_faint, faints).

% Before her first action she may trade in cards that she held before the draw.
held_before(Character, Hand - Drew) :- hand(Character, Hand), drew(Drew).
held_before(Character, Hand) :- hand(Character, Hand), not drew(_).
forbids(turn_draw, Move, too_late) :- verb(discard, _, Move), done(_).
forbids(turn_draw, Move, too_late) :- verb(discard, _, Move), discarded.
forbids(turn_draw, Move, too_many(Character, Held)) :-
    tries(discard(Count), Character, Move), held_before(Character, Held), Count > Held.
permits(turn_draw, Move, none) :- verb(discard, _, Move).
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
happens(turn_draw, 0, trades(Character, Count, Drawn)) :- redraws(Character, Count, Drawn).
