% One ranged attack a go, with a weapon that nobody else has used this turn, at a target in range and in sight.
gun(Hero, Item) :- holds(Hero, Item), traits(Item, ranged_weapon).
only_gun(Hero, Item) :- gun(Hero, Item), Item = Other : gun(Hero, Other).
measure(open, From) :- gun(Hero, _), may_act(Hero), stands(Hero, From).
measure(open, From) :- plays((shoot(_, _); ignite(_, _)), Hero), stands(Hero, From).
measure(open, From) :- weighed(shoot(Hero, _, _)), stands(Hero, From).
measure(open, From) :- gas(_), equipped(Hero, fire), may_act(Hero), stands(Hero, From).

candidate(shoot(Zombie, Item), Hero) :- may_act(Hero), gun(Hero, Item), undead(Zombie).
shot(Move, Hero, Item, Space) :- tries(shoot(Zombie, Item), Hero, Move), Item != none, stands(Zombie, Space).
shot(Move, Hero, Item, Space) :- tries(shoot(Zombie, none), Hero, Move), only_gun(Hero, Item), stands(Zombie, Space).
forbids(ranged_attack, Move, which_weapon(Hero)) :- tries(shoot(_, none), Hero, Move), not only_gun(Hero, _).
forbids(ranged_attack, Move, unarmed(Hero, Item)) :-
    tries(shoot(_, Item), Hero, Move), Item != none, not gun(Hero, Item).
forbids(ranged_attack, Move, once) :- hero_step(Move, Hero, 3), has_done(Hero, shoot).
forbids(ranged_one_user, Move, used(Item)) :-
    in_force(ranged_one_user), shot(Move, Hero, Item, _), second_hand(Hero, Item).
reach_of(Item, Reach) :- reach(Item, Reach).
forbids(ranged_attack, Move, out_of_range(Range, Item, Reach)) :-
    in_force(ranged_attack), shot(Move, Hero, Item, To), stands(Hero, From), steps(open, From, To, Range),
    reach_of(Item, Reach), Range > Reach.
forbids(ranged_sight, Move, unseen(Hero, To)) :- shot(Move, Hero, _, To), sighting(Hero, To), not sees(Hero, To).
sighting(Hero, To) :-
    shot(_, Hero, Item, To), stands(Hero, From), steps(open, From, To, Range), reach_of(Item, Reach), Range <= Reach.
permits(ranged_attack, Move, none) :- verb(shoot, _, Move).
could_shoot(Hero) :-
    gun(Hero, Item), stands(Hero, From), zombie_space(To), steps(open, From, To, Range), reach_of(Item, Reach),
    Range <= Reach.

% One die for the target, or one for each Zombie on its space, in order of name.
firing(Hero, Item) :- played(Move), shot(Move, Hero, Item, _).
firing(Hero, Item) :- weighed(shoot(Hero, _, Item)), Item != none.
firing(Hero, Item) :- weighed(shoot(Hero, _, none)), only_gun(Hero, Item).
needs(items(Hero)) :- weighed(shoot(Hero, _, none)), not only_gun(Hero, _).
aimed_at(Zombie) :- plays(shoot(Zombie, _), _).
aimed_at(Zombie) :- weighed(shoot(_, Zombie, _)).
under_fire(Zombie) :- aimed_at(Zombie).
under_fire(Other) :-
    aimed_at(Zombie), firing(_, Item), traits(Item, spread), stands(Zombie, Space), undead(Other), stands(Other, Space).
rolls(rolled, Count, d6) :- aimed_at(_), Count = #count { Zombie : under_fire(Zombie) }.
pooled(rolled) :- weighed(shoot(_, _, _)).
governs(rolled, item_ranged_weapons) :- aimed_at(_).
struck(Zombie) :-
    in_force(item_ranged_weapons), under_fire(Zombie),
    Index = #count { Earlier : under_fire(Earlier), Earlier <= Zombie },
    die(rolled, Index, Roll), firing(_, Item), hits_on(Item, Lowest), Roll >= Lowest.
hurt(Zombie) :- played(_), struck(Zombie).
slain(Zombie) :- played(_), struck(Zombie), firing(_, Item), traits(Item, kills).
happens(ranged_attack, 0, shoots(Hero, Item)) :- plays(shoot(_, _), Hero), firing(Hero, Item).
happens(item_ranged_weapons, 1, missed(Zombie)) :- played(_), under_fire(Zombie), not struck(Zombie).

% The weapon may be lost: on its own die, on a separate one, or always.
rolls(ammo, 1, d6) :- played(_), firing(_, Item), traits(Item, spread).
governs(ammo, item_ranged_weapons) :- played(_), firing(_, _).
runs_out(Hero, Item) :- firing(Hero, Item), breaks_on(Item, Highest), die(ammo, 1, Roll), Roll <= Highest.
runs_out(Hero, Item) :-
    firing(Hero, Item), breaks_on(Item, Highest), not traits(Item, spread), die(rolled, 1, Roll), Roll <= Highest.
runs_out(Hero, Item) :- firing(Hero, Item), traits(Item, single_use).
loses_item(item_ranged_weapons, Hero, Item) :- played(_), runs_out(Hero, Item), gun(Hero, Item).
sets(fired(Hero, Item)) :- played(_), firing(Hero, Item), gun(Hero, Item), not falls(Hero).

% The chances, as the number of Zombies hit.
weighed_shot(Hero, To) :- weighed(shoot(Hero, Zombie, _)), stands(Zombie, To).
sighting(Hero, To) :- weighed_shot(Hero, To).
no_shot :- weighed_shot(Hero, To), not sees(Hero, To).
no_shot :-
    weighed_shot(Hero, To), firing(Hero, Item), stands(Hero, From), steps(open, From, To, Range), reach_of(Item, Reach),
    Range > Reach.
answer(no_shot) :- no_shot.
answer(Hits) :- weighed_shot(_, _), not no_shot, Hits = #count { Zombie : struck(Zombie) }.
decides((ranged_attack; ranged_sight), 0, none) :- no_shot.
decides(item_ranged_weapons, 1, none) :- weighed_shot(_, _).
