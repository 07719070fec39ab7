% gains(Hero, Item, Change) alters what a Hero holds.
item_count(Hero, Item, Count) :- items(Hero, Item, Count).
item_count(Hero, Item, 0) :- gains(Hero, Item, _), not items(Hero, Item, _).
sets(items(Hero, Item, Count + Change)) :- gains(Hero, Item, Change), item_count(Hero, Item, Count), not falls(Hero).
gains(Hero, Item, -1) :- loses_item(_, Hero, Item).
happens(Rule, 5, loses(Hero, Item)) :- loses_item(Rule, Hero, Item).
forbids(goddard_fire, Move, not_a_card) :- played(Move), plays((search; draw(_)), Hero), gains(Hero, fire, _).

% Four Items at most, and two weapons. Markers and Mr. Goddard's Fire take no slot.
weapon(Item) :- traits(Item, (hand_weapon; ranged_weapon)), not traits(Item, no_weapon_slot).
overloaded(Hero) :- in_force(item_limits), hero(Hero), #sum { Count, Item : items(Hero, Item, Count) } > 4.
overloaded(Hero) :-
    in_force(item_limits), hero(Hero), #sum { Count, Item : items(Hero, Item, Count), weapon(Item) } > 2.
option(discard(Item), Hero) :- overloaded(Hero), items(Hero, Item, _).
forbids(item_limits, Move, within_limits(Hero)) :- verb(discard, Hero, Move), not overloaded(Hero).
forbids(item_exchange, Move, lacks(Hero, Item)) :- tries(discard(Item), Hero, Move), not items(Hero, Item, _).
permits(item_limits, Move, none) :- verb(discard, _, Move).
loses_item(item_limits, Hero, Item) :- plays(discard(Item), Hero).
answer(false) :- asked(can_carry(Hero)), overloaded(Hero).
answer(true) :- asked(can_carry(Hero)), not overloaded(Hero).
decides(item_limits, 0, none) :- asked(can_carry(_)).
decides(hunt_passing, 1, none) :- asked(can_carry(Hero)), carries(Hero, (keys; townsfolk)).
decides(goddard_fire, 1, none) :- asked(can_carry(Hero)), can(Hero, fire).

% Heroes on one space may hand Items and markers either way.
carries(Hero, Item) :- items(Hero, Item, _).
carries(Hero, keys) :- keys(Hero).
carries(Hero, townsfolk) :- townsfolk(Hero, Count), Count > 0.
marker(keys; townsfolk).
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
forbids(goddard_fire, Move, not_a_card) :- handover(Move, _, _, fire).
forbids(hunt_passing, Move, none) :- handover(Move, _, _, Thing), marker(Thing), not in_force(hunt_passing).
permits(hunt_passing, Move, none) :- handover(Move, _, _, Thing), marker(Thing).
permits(item_exchange, Move, none) :- handover(Move, _, _, _).

% I Don't Trust 'Em stops Items. Whether it stops the markers is disputed.
withheld(Move, Hero) :- handover(Move, From, To, Thing), Hero = (From; To), distrusts(Hero), not marker(Thing).
withheld(Move, Hero) :-
    handover(Move, From, To, _), Hero = (From; To), distrusts(Hero), reading(victor_markers, cannot).
forbids(card_distrust, Move, distrusts(Hero)) :- in_force(card_distrust), withheld(Move, Hero).
forbids(victor_convict, Move, none) :- in_force(card_distrust), withheld(Move, Hero), abilities(Hero, convict).

hands(From, To, Thing) :- played(Move), handover(Move, From, To, Thing).
gains(From, Item, -1; To, Item, 1) :- hands(From, To, Item), not marker(Item).
sets(second_hand(To, Item)) :- hands(From, To, Item), fired(From, Item).
sets(second_hand(To, Item)) :- hands(From, To, Item), second_hand(From, Item).
happens(item_exchange, 0, hands(From, To, Thing)) :- hands(From, To, Thing).
