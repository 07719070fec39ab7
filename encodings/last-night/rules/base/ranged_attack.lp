% Last Night on Earth base rulebook, Ranged Attack.

% One ranged attack a go, with a weapon that nobody else has used this turn, at a target in range and in sight.
gun(Hero, Item) :- holds(Hero, Item), traits(Item, ranged_weapon).
only_gun(Hero, Item) :- gun(Hero, Item), Item = Other : gun(Hero, Other).
measure(open, From) :- gun(Hero, _), may_act(Hero), stands(Hero, From).
measure(open, From) :- plays((shoot(_, _); ignite(_, _)), Hero), stands(Hero, From).
measure(open, From) :- gas(_), equipped(Hero, fire), may_act(Hero), stands(Hero, From).

% The weapon may be left unnamed if only one of hers can make the shot.
serves(Move, Hero, Item) :-
    tries(shoot(Zombie, none), Hero, Move), gun(Hero, Item), not borrowed(Hero, Item), stands(Hero, From),
    stands(Zombie, To), steps(open, From, To, Range), reach_of(Item, Reach), Range <= Reach.
either_gun(Move) :- serves(Move, _, One), serves(Move, _, Other), One < Other.
offers(weapon, Item) :- played(Move), either_gun(Move), serves(Move, _, Item).
needs(detail(weapon)) :- played(Move), either_gun(Move).

% Each shot has its weapon and its target's space. If no gun of hers would do, each is judged.
candidate(shoot(Zombie, Item), Hero) :- may_act(Hero), gun(Hero, Item), undead(Zombie).
shot(Move, Hero, Item, Space) :- tries(shoot(Zombie, Item), Hero, Move), Item != none, stands(Zombie, Space).
shot(Move, Hero, Item, Space) :- tries(shoot(Zombie, none), _, Move), serves(Move, Hero, Item), stands(Zombie, Space).
shot(Move, Hero, Item, Space) :-
    tries(shoot(Zombie, none), Hero, Move), gun(Hero, Item), not serves(Move, _, _), stands(Zombie, Space).
forbids(ranged_attack, Move, no_weapon(Hero)) :- tries(shoot(_, none), Hero, Move), not gun(Hero, _).
forbids(ranged_attack, Move, unarmed(Hero, Item)) :-
    tries(shoot(_, Item), Hero, Move), Item != none, not gun(Hero, Item), not explodes_on_landing(Item).
forbids(ranged_attack, Move, once) :- hero_step(Move, Hero, 3), has_done(Hero, shoot).
forbids(ranged_one_user, Move, used(Item)) :- shot(Move, Hero, Item, _), borrowed(Hero, Item).
reach_of(Item, Reach) :- reach(Item, Reach).
forbids(ranged_attack, Move, out_of_range(Range, Item, Reach)) :-
    in_force(ranged_attack), shot(Move, Hero, Item, To), stands(Hero, From), steps(open, From, To, Range),
    reach_of(Item, Reach), Range > Reach.
forbids(ranged_sight, Move, unseen(Hero, To)) :- shot(Move, Hero, _, To), sighting(Hero, To), not sees(Hero, To).
sighting(Hero, To) :-
    shot(_, Hero, Item, To), stands(Hero, From), steps(open, From, To, Range), reach_of(Item, Reach), Range <= Reach.
could_shoot(Hero) :-
    gun(Hero, Item), not borrowed(Hero, Item), stands(Hero, From), zombie_space(To), steps(open, From, To, Range),
    reach_of(Item, Reach), Range <= Reach, not shuns(Hero, Item).
could_shoot(Hero) :- gun(Hero, Item), not borrowed(Hero, Item), zombie_space(_), not in_force(ranged_attack).
