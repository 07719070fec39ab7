% How the Zombies play, whatever the Heroes' skill.

prefers(move(zombies, muster), 5500) :- advising, side(zombies), must_roll_to_spawn, not interrupted.
shambling :- advising, in_zombie_turn, zombies_may_move, not must_roll_to_spawn, not interrupted.

% They are drawn to the Heroes, and most to the weak and to carriers. A lure is so many spaces further than it looks.
lure(Space, Extra) :- shambling, life(Hero, Life), stands(Hero, Space), not bearer(Hero), Extra = #min { Life; 3 }.
lure(Space, Extra - 1) :- shambling, life(Hero, Life), stands(Hero, Space), bearer(Hero), Extra = #min { Life; 3 }.

% They make for a place that they must fill, for hidden tokens, and at last for where the Heroes must go.
lure(Space, -20) :- shambling, must_hold(Place, _), site(Place, Space).
lure(Space, 3) :- shambling, tokens_wanted, hidden(Building), entrance(Building, Space).
lure(Space, 0) :- shambling, destination(Place), not jobs_left, not slaughter, site(Place, Space).

% One that Hunger holds, or draws one way, is left to `zombies end`.
shambler(Zombie, Space) :-
    shambling, free_to_move(Zombie), stands(Zombie, Space), not rooted(_, Zombie), not held(Space).
roller(Zombie) :- shambler(Zombie, _), moves_by_die(Zombie).
walks(Zombie, Space) :- shambler(Zombie, Space), not roller(Zombie), not lures(Space, _).
walks(Zombie, Space) :- shambler(Zombie, Space), undecided(Zombie), not roller(Zombie).
walks(Zombie, Space) :- shambler(Zombie, Space), with_betsy(Zombie), not roller(Zombie).
walks(Zombie, Space) :- shambler(Zombie, Space), roller(Zombie), active(Zombie), roll(_).
prefers(move(Zombie, roll), 4500) :- roller(Zombie), stands(Zombie, Space), not active(_), not lures(Space, _).
prefers(move(Zombie, roll), 4500) :- roller(Zombie), not active(_), undecided(Zombie).
prefers(move(Zombie, roll), 4500) :- roller(Zombie), not active(_), with_betsy(Zombie).

% Each heads for the lure that looks nearest, by the straightest way.
pull(sq(X1, Y1), sq(X2, Y2), 10 * Extra + 5 * (|X1 - X2| + |Y1 - Y2| + | |X1 - X2| - |Y1 - Y2| |)) :-
    walks(_, sq(X1, Y1)), lure(sq(X2, Y2), Extra).
strongest(From, Pull) :- walks(_, From), Pull = #min { (Gap, To) : pull(From, To, Gap) }.
roams(Zombie) :- walks(Zombie, _).
remainder(Zombie, sq(X1, Y1), (X1 - X2) * (X1 - X2) + (Y1 - Y2) * (Y1 - Y2)) :-
    walks(Zombie, From), strongest(From, (_, sq(X2, Y2))), may_end(Zombie, sq(X1, Y1)).
least_remainder(Zombie, Gap) :- walks(Zombie, _), Gap = #min { Each : remainder(Zombie, _, Each) }.
lurches(Zombie, To) :- least_remainder(Zombie, Gap), remainder(Zombie, To, Gap).
prefers(move(Zombie, move(cons(To, nil))), 4600) :- lurches(Zombie, To), active(Zombie).
prefers(move(Zombie, move(cons(To, nil))), 4400) :- lurches(Zombie, To), not stands(Zombie, To), not active(_).
prefers(move(zombies, end), 4000) :- shambling.

% Their steps have no bearing on each other, unless one of them might end the game.
jointly :- shambling, top_preference(4400), sound(pruning), sound(listing), not filling.
filling :- must_hold(Place, Enough), #count { Zombie : near_site(Zombie, Place) } >= Enough.
near_site(Zombie, Place) :- shambling, must_hold(Place, _), undead(Zombie), stands(Zombie, Space), site(Place, Space).
near_site(Zombie, Place) :- must_hold(Place, _), lurches(Zombie, Space), site(Place, Space).

% Once the fights are over, as many spawn as may.
fights_over :- advising, fighting, not fights_left, not interrupted.
prefers(move(zombies, spawn), 3000) :- fights_over, spawn_due.
prefers(move(zombies, end), 3000) :- fights_over, only_a_choice_left.

% What usually comes next.
likely_next(move(zombies, end)) :- batched, plays((move(_); muster), Zombie), zombie_side(Zombie).
likely_next(move(zombies, spawn)) :- batched, spawn_due, moving_ends.
likely_next(move(zombies, spawn)) :- batched, spawn_due, fighting, plays((fight(_); resolve), _).
