% Last Night on Earth base rulebook, Items.

% Four Items at most, and two weapons. Markers and Mr. Goddard's Fire take no slot.
weapon(Item) :- traits(Item, (hand_weapon; ranged_weapon)), not traits(Item, no_weapon_slot).
too_many_items(Hero) :- in_force(item_limits), hero(Hero), #sum { Count, Item : items(Hero, Item, Count) } > 4.
overloaded(Hero) :- too_many_items(Hero).
overloaded(Hero) :-
    in_force(item_limits), hero(Hero), #sum { Count, Item : items(Hero, Item, Count), weapon(Item) } > 2.
interruption(item_limits, discard) :- overloaded(_).
option(discard(Item), Hero) :- overloaded(Hero), items(Hero, Item, _).
forbids(item_limits, Move, within_limits(Hero)) :- verb(discard, Hero, Move), hero(Hero), not overloaded(Hero).
forbids(item_exchange, Move, lacks(Hero, Item)) :-
    tries(discard(Item), Hero, Move), hero(Hero), not items(Hero, Item, _).
loses_item(item_limits, Hero, Item) :- plays(discard(Item), Hero), hero(Hero).
throws_away(Hero, Item, 1) :- plays(discard(Item), Hero), hero(Hero).

% item.limits: before she discards, the Heroes on her space may swap, and she may use up Gasoline, in anyone's turn.
lightens((give; take), Hero) :- overloaded(Hero), together(Hero, Other), hero(Other).
lightens((give; take), Hero) :- overloaded(Other), together(Hero, Other).
lightens(pour, Hero) :- too_many_items(Hero), could_pour(Hero).
left_to_player(discard(Item), Hero) :- option(discard(Item), Hero), lightens(_, Hero).
left_to_player(discard(Item), Hero) :- option(discard(Item), Hero), could_think(Hero).
left_to_player(discard(Item), Hero) :- option(discard(Item), Hero), items(Hero, Item, _), spent_by_use(Item, _).
