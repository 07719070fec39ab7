% What a Hero carries: Items, and the Townsfolk and Keys markers.

% gains(Hero, Item, Change) alters what a Hero holds.
item_count(Hero, Item, Count) :- items(Hero, Item, Count).
item_count(Hero, Item, 0) :- gains(Hero, Item, _), not items(Hero, Item, _).
sets(items(Hero, Item, Count + Change)) :- gains(Hero, Item, Change), item_count(Hero, Item, Count), not falls(Hero).
gains(Hero, Item, -1) :- loses_item(_, Hero, Item), not uses_up(Hero, Item, _).
gains(Hero, Item, -Count) :- uses_up(Hero, Item, Count).

% She carries her Items and her markers.
carries(Hero, Item) :- items(Hero, Item, _).
carries(Hero, keys) :- keys(Hero).
carries(Hero, townsfolk) :- townsfolk(Hero, Count), Count > 0.
marker(keys; townsfolk).

% The markers that lie on the ground, and those that go with a Hero. joins(Hero, Source, Change) adds to her Townsfolk.
escort(Hero, Count) :- townsfolk(Hero, Count).
escort(Hero, 0) :- hero(Hero), not townsfolk(Hero, _).
lying(townsfolk, Square, Count) :- dropped_townsfolk(Square, Count).
lying(keys, Square, 1) :- dropped_keys(Square).
sets(townsfolk(Hero, Count + More)) :-
    joins(Hero, _, _), escort(Hero, Count), More = #sum { Change, Source : joins(Hero, Source, Change) }.
