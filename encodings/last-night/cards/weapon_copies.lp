% Which copies of a weapon have been used this turn. Each copy is a card of its own.

% She has used a copy herself, or holds one that another Hero has used.
fired(Hero, Item) :- fired_copies(Hero, Item, _).
second_hand(Hero, Item) :- second_hand_copies(Hero, Item, _).

% Of the copies that she holds, so many were used by others, and so many by her.
used_by_others(Hero, Item, Count) :-
    items(Hero, Item, Held), second_hand_copies(Hero, Item, Used), Count = #min { Used; Held }.
used_by_others(Hero, Item, 0) :- items(Hero, Item, _), not second_hand(Hero, Item).
used_by_her(Hero, Item, Count) :-
    items(Hero, Item, Held), used_by_others(Hero, Item, Others), fired_copies(Hero, Item, Used),
    Count = #min { Used; Held - Others }.
used_by_her(Hero, Item, 0) :- items(Hero, Item, _), not fired(Hero, Item).

% No card may be used by two Heroes in one turn, so she can use only the rest of her copies.
usable_copies(Hero, Item, Held - Others) :-
    in_force(ranged_one_user), items(Hero, Item, Held), used_by_others(Hero, Item, Others).
usable_copies(Hero, Item, Held) :- not in_force(ranged_one_user), items(Hero, Item, Held).
borrowed(Hero, Item) :- usable_copies(Hero, Item, 0).

% She uses/3 the copies that she has used already before any other. Those that she uses_up/3 are among them.
sets(fired_copies(Hero, Item, Left)) :-
    uses(Hero, Item, Count), used_by_her(Hero, Item, Before), not in_zombie_turn, not falls(Hero),
    Used = #max { Count; Before }, Lost = #sum { Each : uses_up(Hero, Item, Each) }, Left = #max { 0; Used - Lost }.

% Where she holds used and unused copies, the move may say which one she hands over.
has_copy(used) :- hands(From, _, Item), used_by_others(From, Item, Count), Count > 0.
has_copy(used) :- hands(From, _, Item), used_by_her(From, Item, Count), Count > 0.
has_copy(unused) :-
    hands(From, _, Item), items(From, Item, Held), used_by_others(From, Item, Others), used_by_her(From, Item, Own),
    Others + Own < Held.
asks(copy, ranged_one_user) :- has_copy(used), has_copy(unused).
asks(copy, ranged_one_user) :- hands(_, _, _), is_told(copy).
offers(copy, Copy) :- asks(copy, _), has_copy(Copy).

% If it does not, the unused one goes to the Hero whose go it is, or stays with her.
usual(copy, used) :- asks(copy, _), hands(From, _, _), takes_step(From, _).
usual(copy, unused) :- asks(copy, _), hands(From, _, _), not takes_step(From, _).

% A used copy stays used in its new hands.
hands_used(From, To, Item) :- hands(From, To, Item), has_copy(used), not chosen(copy, unused).
sets(second_hand_copies(To, Item, Count + 1)) :- hands_used(_, To, Item), used_by_others(To, Item, Count).
sets(second_hand_copies(To, Item, 1)) :- hands_used(_, To, Item), not items(To, Item, _).

% She parts with the copies that others have used first, and then with those that she has.
parts_with(Hero, Item, 1) :- hands_used(Hero, _, Item).
parts_with(Hero, Item, Count) :- throws_away(Hero, Item, Count).
sets(second_hand_copies(Hero, Item, Left)) :-
    parts_with(Hero, Item, Count), used_by_others(Hero, Item, Others), Left = #max { 0; Others - Count }.
sets(fired_copies(Hero, Item, Left)) :-
    parts_with(Hero, Item, Count), used_by_others(Hero, Item, Others), used_by_her(Hero, Item, Own), Count > Others,
    Left = #max { 0; Own + Others - Count }.
