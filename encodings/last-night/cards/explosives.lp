% An Item that is thrown at a space and explodes.

% item.dynamite: it is a ranged attack, on a space or on a Zombie's, and needs a Fire item.
explodes_on_landing(Item) :- effects(Item, _, blast, _).
throws(Move, Hero, Item, Space) :-
    tries(use(Item, Square), Hero, Move), explodes_on_landing(Item), space_of(Square, Space).
throws(Move, Hero, Item, Space) :-
    tries((use(Item, Zombie); shoot(Zombie, Item)), Hero, Move), explodes_on_landing(Item), stands(Zombie, Space).
hero_step(Move, Hero, 3) :- tries(use(Item, _), Hero, Move), explodes_on_landing(Item).
shot(Move, Hero, Item, Space) :- throws(Move, Hero, Item, Space).
measure(open, From) :- items(Hero, Item, _), explodes_on_landing(Item), stands(Hero, From).
forbids(Rule, Move, no_fire(Hero)) :-
    throws(Move, Hero, Item, _), printed_rule(Item, Rule), in_force(Rule), not equipped(Hero, fire).
forbids(ranged_attack, Move, unarmed(Hero, Item)) :-
    tries(shoot(_, Item), Hero, Move), explodes_on_landing(Item), not holds(Hero, Item).

% item.dynamite: a die is rolled for each figure there, in order of name. A Hero is harder to kill than a Zombie.
lobbed(Hero, Item, Space) :- played(Move), throws(Move, Hero, Item, Space).
caught(Piece) :- lobbed(_, _, Space), stands(Piece, Space).
rolls(rolled, Count, d6) :- lobbed(_, _, _), Count = #count { Piece : caught(Piece) }.
governs(rolled, Rule) :- lobbed(_, Item, _), card_rule(Item, Rule).
killed_on(Zombie, Lowest) :- caught(Zombie), undead(Zombie), lobbed(_, Item, _), hits_on(Item, Lowest).
killed_on(Hero, Lowest) :- caught(Hero), hero(Hero), lobbed(_, Item, _), effects(Item, _, blast, Lowest).
slain(Piece) :-
    killed_on(Piece, Lowest), name_rank(Piece, Rank), die(rolled, Index, Roll), Roll >= Lowest,
    Index = #count { Other : caught(Other), name_rank(Other, Earlier), Earlier <= Rank }.
loses_item(Rule, Hero, Item) :- lobbed(Hero, Item, _), card_rule(Item, Rule).
