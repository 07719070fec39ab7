% Hero Pack One, Sacrifice.

% A Sacrifice is paid in full, at the start of the Zombie Turn: before any Zombie has moved.
listed(Victims) :- plays(sacrifice(Victims), _).
offered(Zombie) :- plays(sacrifice(Victims), _), nth(Victims, _, Zombie).
price(Cost) :- offered(_), told(cost, 1, Cost).
price(Cost) :- offered(_), sacrifice_cost(Cost), not is_told(cost).
too_late :- side(heroes).
too_late :- moved(_).
too_late :- step(fight; setup).
too_late :- fighting.
too_late :- heros_go.
forbids(sacrifice_timing, Move, too_late) :- in_force(sacrifice_timing), verb(sacrifice, _, Move), too_late.
forbids(sacrifice_cost, Move, wrong_price(Cost, Paid)) :-
    in_force(sacrifice_cost), played(Move), price(Cost), Paid = #count { Zombie : offered(Zombie) }, Paid != Cost.
forbids(sacrifice_cost, Move, no_pool(Zombie)) :-
    played(Move), offered(Zombie), kind(Zombie, zombie_hero), reading(sacrifice_zombie_hero, barred).
removed(Zombie) :- offered(Zombie).

% Sacrificed Zombies do not count as killed. Without this rule, they would.
sacrifice_is_a_kill :- not in_force(sacrifice_not_killed).
