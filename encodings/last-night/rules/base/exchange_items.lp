% Last Night on Earth base rulebook, Exchange Items.

% Heroes on one space may hand Items and markers either way.
may_exchange(Hero, Other) :- may_act(Hero), together(Hero, Other), hero(Other).
may_exchange(Hero, Other) :- lightens(give, Hero), together(Hero, Other), hero(Other).
may_exchange(Hero, Other) :- exchanging(Other), together(Hero, Other).
candidate(give(Other, Thing), Hero) :- may_exchange(Hero, Other), carries(Hero, Thing).
candidate(take(Other, Thing), Hero) :- may_exchange(Hero, Other), carries(Other, Thing).
could_exchange(Hero) :- may_exchange(Hero, Other), carries((Hero; Other), _).
handover(Move, Hero, Other, Thing) :- tries(give(Other, Thing), Hero, Move).
handover(Move, Other, Hero, Thing) :- tries(take(Other, Thing), Hero, Move).
forbids(item_exchange, Move, apart(From, To)) :-
    in_force(item_exchange), handover(Move, From, To, _), not together(From, To).
forbids(item_exchange, Move, lacks(From, Thing)) :-
    handover(Move, From, _, Thing), Thing != fire, not carries(From, Thing).

% item.exchange: an exchange with the Hero whose go it is belongs to that go, whichever of the two is named first.
exchanging(Hero) :- active(Hero), hero(Hero), has_done(Hero, move), not past_exchanges(Hero).
in_the_go_of(Move, Other) :-
    tries((give(Other, _); take(Other, _)), Hero, Move), exchanging(Other), together(Hero, Other),
    not lightens(give, Hero).

% What is handed over changes hands.
hands(From, To, Thing) :- played(Move), handover(Move, From, To, Thing).
gains(From, Item, -1; To, Item, 1) :- hands(From, To, Item), not marker(Item).
