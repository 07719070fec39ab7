% What a ranged weapon does, by its traits.

% One die for the target, or one for each Zombie on its space, in order of name.
firing(Hero, Item) :- played(Move), shot(Move, Hero, Item, _), not either_gun(Move), not explodes_on_landing(Item).
aimed_at(Zombie) :- plays(shoot(Zombie, Item), _), not explodes_on_landing(Item).
under_fire(Zombie) :- aimed_at(Zombie).
under_fire(Other) :-
    aimed_at(Zombie), firing(_, Item), traits(Item, spread), stands(Zombie, Space), undead(Other), stands(Other, Space).
rolls(rolled, Count, d6) :- aimed_at(_), Count = #count { Zombie : under_fire(Zombie) }.
governs(rolled, item_ranged_weapons) :- aimed_at(_), firing(_, _).
struck(Zombie) :-
    in_force(item_ranged_weapons), under_fire(Zombie),
    name_rank(Zombie, Rank), Index = #count { Other : under_fire(Other), name_rank(Other, Earlier), Earlier <= Rank },
    die(rolled, Index, Roll), firing(_, Item), hits_on(Item, Lowest), Roll >= Lowest.
hurt(Zombie) :- played(_), struck(Zombie).
slain(Zombie) :- played(_), struck(Zombie), firing(_, Item), traits(Item, kills).

% The weapon may be lost: on its own die, on a separate one, or always.
rolls(ammo, 1, d6) :- played(_), firing(_, Item), traits(Item, spread).
governs(ammo, item_ranged_weapons) :- played(_), firing(_, _).
runs_out(Hero, Item) :- firing(Hero, Item), breaks_on(Item, Highest), die(ammo, 1, Roll), Roll <= Highest.
runs_out(Hero, Item) :-
    firing(Hero, Item), breaks_on(Item, Highest), not traits(Item, spread), die(rolled, 1, Roll), Roll <= Highest.
runs_out(Hero, Item) :- firing(Hero, Item), traits(Item, single_use).
loses_item(item_ranged_weapons, Hero, Item) :- played(_), runs_out(Hero, Item), gun(Hero, Item).
uses(Hero, Item, 1) :- played(_), firing(Hero, Item), gun(Hero, Item).
uses_up(Hero, Item, 1) :- loses_item(item_ranged_weapons, Hero, Item).
