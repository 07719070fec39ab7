% Hero Pack One, Mr. Goddard.

% His Fire is an Item for as long as he lives, but it is not a card: it cannot be found, passed or spent.
holds(Hero, fire) :- can(Hero, fire).
forbids(goddard_fire, Move, not_a_card) :- played(Move), plays((search; draw(_)), Hero), gains(Hero, fire, _).
forbids(goddard_fire, Move, not_a_card) :- handover(Move, _, _, fire).
forbids(goddard_fire, Move, not_a_card) :- spends(Move, _, fire, _).

% Quick Thinking: two Items buy a card from the deck, or an Event from the discards.
spends(Move, Hero, Item, 2) :- tries(think(Item, Item, _), Hero, Move).
spends(Move, Hero, (One; Other), 1) :- tries(think(One, Other, _), Hero, Move), One != Other.
affords(Move, Item) :- spends(Move, Hero, Item, Count), items(Hero, Item, Held), Held >= Count.
forbids(goddard_quick_thinking, Move, no_ability(Hero)) :- verb(think, Hero, Move), not can(Hero, quick_thinking).
forbids(goddard_quick_thinking, Move, lacks(Hero, Item)) :-
    spends(Move, Hero, Item, _), Item != fire, not affords(Move, Item).
forbids(goddard_quick_thinking, Move, excluded) :-
    tries(think(_, _, (play_immediately; townsfolk_event)), _, Move), reading(quick_thinking, excludes).
gains(Hero, Item, -Count) :- played(Move), spends(Move, Hero, Item, Count).
throws_away(Hero, Item, Count) :- played(Move), spends(Move, Hero, Item, Count).
earns_cards(Hero, goddard_quick_thinking, 1) :- plays(think(_, _, (none; deck)), Hero), not is_told(found).

% goddard.quick-thinking: where the discards are tracked, the move names the Event that he takes.
recalls(Hero) :- plays(think(_, _, (event; play_immediately; townsfolk_event)), Hero).
recalled(Card) :- recalls(_), told(found, 1, Card).
offers(found, Card) :- recalls(_), hero_discards(Card, _), traits(Card, event).
needs(detail(found)) :- recalls(_), offers(found, _), not is_told(found).
forbids(goddard_quick_thinking, Move, no_event) :-
    played(Move), recalls(_), tracked(discards(heroes)), not offers(found, _).
forbids(goddard_quick_thinking, Move, no_event) :- played(Move), recalled(Card), not traits(Card, event).
forbids(goddard_quick_thinking, Move, not_discarded(Card)) :-
    played(Move), recalled(Card), tracked(discards(heroes)), not hero_discards(Card, _).
forbids(goddard_quick_thinking, Move, excluded) :-
    played(Move), recalled(Card), reading(quick_thinking, excludes), card_keyword(Card, townsfolk).
forbids(goddard_quick_thinking, Move, excluded) :-
    played(Move), recalled(Card), reading(quick_thinking, excludes), when(Card, _, drawn).
receives(Hero, Card) :- recalls(Hero), recalled(Card).
shift(discards(heroes), Card, taken, -1) :- recalled(Card).

% goddard.quick-thinking: he could use it now.
could_think(Hero) :- can(Hero, quick_thinking), #sum { Count, Item : items(Hero, Item, Count) } >= 2.
