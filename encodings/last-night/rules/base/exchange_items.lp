% Last Night on Earth base rulebook, Exchange Items.

% Heroes on one space may hand Items and markers either way.
may_exchange(Hero, Other) :- may_act(Hero), together(Hero, Other), hero(Other).
may_exchange(Hero, Other) :- overloaded(Hero), together(Hero, Other), hero(Other).
candidate(give(Other, Thing), Hero) :- may_exchange(Hero, Other), carries(Hero, Thing).
candidate(take(Other, Thing), Hero) :- may_exchange(Hero, Other), carries(Other, Thing).
could_exchange(Hero) :- may_exchange(Hero, Other), carries((Hero; Other), _).
handover(Move, Hero, Other, Thing) :- tries(give(Other, Thing), Hero, Move).
handover(Move, Other, Hero, Thing) :- tries(take(Other, Thing), Hero, Move).
forbids(item_exchange, Move, apart(From, To)) :-
    in_force(item_exchange), handover(Move, From, To, _), not together(From, To).
forbids(item_exchange, Move, lacks(From, Thing)) :-
    handover(Move, From, _, Thing), Thing != fire, not carries(From, Thing).

% What is handed over changes hands. A weapon that has been used this turn stays used.
hands(From, To, Thing) :- played(Move), handover(Move, From, To, Thing).
gains(From, Item, -1; To, Item, 1) :- hands(From, To, Item), not marker(Item).
sets(second_hand(To, Item)) :- hands(From, To, Item), fired(From, Item).
sets(second_hand(To, Item)) :- hands(From, To, Item), second_hand(From, Item).
