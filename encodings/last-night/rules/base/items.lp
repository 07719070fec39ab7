% Last Night on Earth base rulebook, Items.

% Four Items at most, and two weapons. Markers and Mr. Goddard's Fire take no slot.
weapon(Item) :- traits(Item, (hand_weapon; ranged_weapon)), not traits(Item, no_weapon_slot).
overloaded(Hero) :- in_force(item_limits), hero(Hero), #sum { Count, Item : items(Hero, Item, Count) } > 4.
overloaded(Hero) :-
    in_force(item_limits), hero(Hero), #sum { Count, Item : items(Hero, Item, Count), weapon(Item) } > 2.
interruption(item_limits, discard) :- overloaded(_).
option(discard(Item), Hero) :- overloaded(Hero), items(Hero, Item, _).
forbids(item_limits, Move, within_limits(Hero)) :- verb(discard, Hero, Move), not overloaded(Hero).
forbids(item_exchange, Move, lacks(Hero, Item)) :- tries(discard(Item), Hero, Move), not items(Hero, Item, _).
loses_item(item_limits, Hero, Item) :- plays(discard(Item), Hero).
