% Answers, reasons and events about Items.

% For model/items.lp.
happens(Rule, 5, loses(Hero, Item)) :- loses_item(Rule, Hero, Item).
happens(item_hand_weapons, 6, copies_lost(Count)) :- wears_out(_, _, Count), Count > 1.

% For rules/base/exchange_items.lp.
permits(item_exchange, Move, none) :- handover(Move, _, _, _).
happens(item_exchange, 0, hands(From, To, Thing)) :- hands(From, To, Thing).
happens(ranged_one_user, 1, handed(Copy)) :- hands(_, _, _), chosen(copy, Copy).

% For rules/base/items.lp.
permits(item_limits, Move, none) :- verb(discard, Hero, Move), hero(Hero).
answer(false) :- asked(can_carry(Hero)), overloaded(Hero).
answer(true) :- asked(can_carry(Hero)), not overloaded(Hero).
decides(item_limits, 0, none) :- asked(can_carry(_)).
decides(hunt_passing, 1, none) :- asked(can_carry(Hero)), carries(Hero, (keys; townsfolk)).
decides(goddard_fire, 1, none) :- asked(can_carry(Hero)), can(Hero, fire).
