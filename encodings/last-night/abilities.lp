% Reckless: one card a turn for stopping on a pit, whether or not she moved.
rests_on(Hero, Space) :- move_action(Hero), arrives(Hero, Space).
rests_on(Hero, Space) :- move_action(Hero), stands(Hero, Space), not arrives(Hero, _).
earns_cards(Hero, stacy_reckless, 1) :-
    can(Hero, reckless), reading(reckless_timing, after_move), rests_on(Hero, Space), pit(Space).
earns_cards(Hero, stacy_reckless, 1) :-
    can(Hero, reckless), reading(reckless_timing, end_of_turn), ends_go(Hero), stands(Hero, Space), pit(Space).
on_a_pit(Hero) :- can(Hero, reckless), stands(Hero, Space), pit(Space).
answer(1) :- asked(reckless(Hero)), on_a_pit(Hero).
answer(0) :- asked(reckless(Hero)), not on_a_pit(Hero).
decides(stacy_reckless, 0, none) :- asked(reckless(_)).

% Quick Thinking: two Items buy a card from the deck, or an Event from the discards.
spends(Move, Hero, Item, 2) :- tries(think(Item, Item, _), Hero, Move).
spends(Move, Hero, (One; Other), 1) :- tries(think(One, Other, _), Hero, Move), One != Other.
affords(Move, Item) :- spends(Move, Hero, Item, Count), items(Hero, Item, Held), Held >= Count.
forbids(goddard_quick_thinking, Move, no_ability(Hero)) :- verb(think, Hero, Move), not can(Hero, quick_thinking).
forbids(goddard_quick_thinking, Move, lacks(Hero, Item)) :-
    spends(Move, Hero, Item, _), Item != fire, not affords(Move, Item).
forbids(goddard_fire, Move, not_a_card) :- spends(Move, _, fire, _).
forbids(goddard_quick_thinking, Move, excluded) :-
    tries(think(_, _, (play_immediately; townsfolk_event)), _, Move), reading(quick_thinking, excludes).
permits(goddard_quick_thinking, Move, none) :- verb(think, _, Move).
gains(Hero, Item, -Count) :- played(Move), spends(Move, Hero, Item, Count).
earns_cards(Hero, goddard_quick_thinking, 1) :- plays(think(_, _, (none; deck)), Hero).
happens(goddard_quick_thinking, 0, trades(Hero, One, Other)) :- plays(think(One, Other, _), Hero).

% Mr. Goddard's Fire counts as a Fire item for as long as he lives.
answer(true) :- asked(has_fire(Piece)), equipped(Piece, fire).
answer(false) :- asked(has_fire(Piece)), not equipped(Piece, fire).
decides(goddard_fire, 0, none) :- asked(has_fire(_)).

% Convict: he holds I Don't Trust 'Em until the position says that it is gone.
distrusts(Hero) :- distrust(Hero), not abilities(Hero, convict).
distrusts(Hero) :- distrust(Hero), in_force(victor_convict).
