% Last Night on Earth base rulebook, Pick Up:.

% town.pick-up: as a Search, a Hero may take her building's Item from the discards. It never comes from the deck.
picks_up(Move, Hero, Item) :- tries(pick_up(Item), Hero, Move), Item != none.
searches(Move, Hero) :- picks_up(Move, Hero, _).
hero_step(Move, Hero, 1) :- picks_up(Move, Hero, _).
on_offer(town_pick_up, Hero, Item) :-
    in_force(town_pick_up), hero(Hero), inside(Hero, Building), stocks(Building, Item).
candidate(pick_up(Item), Hero) :- may_start(Hero), on_offer(_, Hero, Item), hero_discards(Item, _), not searching.
forbids(town_pick_up, Move, not_stocked(Item, Building)) :-
    picks_up(Move, Hero, Item), inside(Hero, Building), not on_offer(_, Hero, Item).
forbids(town_pick_up, Move, not_discarded(Item)) :-
    picks_up(Move, _, Item), tracked(discards(heroes)), not hero_discards(Item, _).
legality_needs(hero_discards) :- picks_up(Move, _, _), not tracked(discards(heroes)), not refused(Move).
receives(Hero, Item) :- played(Move), picks_up(Move, Hero, Item).
shift(discards(heroes), Item, taken, -1) :- played(Move), picks_up(Move, _, Item).
forbids(town_pick_up, Move, name_it(Item)) :-
    tries(pick_up(none), Hero, Move), on_offer(_, Hero, Item), not underfoot(Hero).
