% The card plays to list. A search plays no cards.

% The cards in a hand that the position lists, and the Items that the Heroes hold.
playable(Side, Card) :-
    listing(play), pile((hand(_); declared; collected), Card, _), side_of(Card, Side), not searching.
to_hand(Hero, Item) :- items(Hero, Item, _).
to_hand(Hero, strength_of_spirit) :- skilled(Hero, strength_of_spirit).
usable(Hero, Item, Use) :-
    listing(use), to_hand(Hero, Item), when(Item, Use, Moment), Moment != own_move, Moment != fight, not searching.
usable(Hero, Item, Use) :-
    listing(use), to_hand(Hero, Item), when(Item, Use, fight), at_hand(Hero, _), spent_by_use(Item, Use).
usable(Hero, Item, Use) :- listing(use), open_hero(Hero), to_hand(Hero, Item), when(Item, Use, fight).
to_list(Card, Use) :- playable(_, Card), when(Card, Use, _).
to_list(Item, Use) :- usable(_, Item, Use), not searching.

% Each is tried on every target of its sort. A use with no target goes by its name if the card has another.
listed_target(Card, Use, Thing) :- to_list(Card, Use), target(Card, Use, Sort), worth_listing(Sort, Thing).
listed_target(Card, Use, Use) :- to_list(Card, Use), not target(Card, Use, _), when(Card, Other, _), Other != Use.
listed_target(Card, Use, none) :- to_list(Card, Use), not target(Card, Use, _), Use = Other : when(Card, Other, _).
listed_target(Card, Use, none) :- to_list(Card, Use), pending(Card), target(Card, Use, _).
candidate(play(Card, Thing), Side) :- playable(Side, Card), listed_target(Card, _, Thing).
candidate(use(Item, Thing), Hero) :- usable(Hero, Item, Use), listed_target(Item, Use, Thing).
sort_wanted(Sort) :- to_list(Card, Use), target(Card, Use, Sort).
worth_listing(Sort, Thing) :- of_sort(Sort, Thing), Sort != card, Sort != hero_discard.
worth_listing(card, Card) :- lies_on(Card, _).
worth_listing(card, Card) :- being_played(Card).
worth_listing(hero_discard, Card) :- hero_discards(Card, _).

% A move that leaves its target unnamed is listed only if there is none to name.
misaimed(Try, none) :- trial(Try, Move, _, _), not played(Move), guessed(Try), eligible(Try, _).
