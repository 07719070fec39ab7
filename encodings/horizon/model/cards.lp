% A character's cards, as three counts.

% A character's cards. transfer(Character, From, To, Count) moves them between hand, deck and discard pile.
pile(Character, hand, Count) :- hand(Character, Count).
pile(Character, deck, Count) :- deck(Character, Count).
pile(Character, discard, Count) :- discard(Character, Count).
counted(Character, hand) :- character(Character), not unknown(hand(Character)).
counted(Character, deck) :- character(Character), not unknown(deck(Character)).
counted(Character, discard) :- character(Character), not unknown(discard(Character)).

% Each pile changes by what flows in, less what flows out. A count that is unknown stays so.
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

% Her draws can be followed only if both of these are known.
tracked(Character) :- counted(Character, hand), counted(Character, deck).
