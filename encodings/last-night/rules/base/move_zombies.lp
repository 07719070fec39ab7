% Last Night on Earth base rulebook, Move Zombies.

% zombie.move: a Zombie moves one space, with no roll.
base_pace(Zombie, none, 1) :- paced(Zombie), kind(Zombie, zombie), not runs(Zombie).

% It has no die to roll.
forbids(zombie_move, Move, no_roll(Zombie)) :- verb(roll, Zombie, Move), kind(Zombie, zombie), not runs(Zombie).

% Whose moves are worked out, and the spaces from which they could still take a step.
roams(Zombie) :- plays(move(_), Zombie), undead(Zombie).
roams(Zombie) :- listing(move), listing_for(Zombie), free_to_move(Zombie).
steps_left(Space, Most - 1) :- roams(Zombie), stands(Zombie, Space), pace(Zombie, (6; none), Most), Most > 1.
steps_left(Other, Left - 1) :- steps_left(Space, Left), Left > 0, neighbours(Space, Other).
of_interest(Space) :- steps_left(Space, _).

% Zombies move through walls, but Hunger holds one on a Hero's space and draws one that is next to it.
held(Space) :- in_force(zombie_hunger), hero_space(Space).
lures(Space, Prey) :-
    hunger_matters, held(Prey), neighbours(Prey, Space), not held(Space), not barred_to_zombies(Space, Prey).
hunger_matters :- not batched.
hunger_matters :- zombies_may_move.
sets_off(Space) :- not batched, neighbours(Space, _).
sets_off(Space) :- not batched, lures(Space, _).
sets_off(Space) :- batched, roams(Zombie), stands(Zombie, Space).
sets_off(Space) :- batched, steps_left(Space, _).
sets_off(Space) :- batched, plays(advance(_), Zombie), stands(Zombie, Space).
lurch(From, To) :- sets_off(From), lures(From, To).
lurch(From, To) :-
    sets_off(From), neighbours(From, To), not held(From), not lures(From, _), not barred_to_zombies(From, To).
shambles(Zombie, Space, 0) :- roams(Zombie), stands(Zombie, Space).
shambles(Zombie, To, Used + 1) :- shambles(Zombie, From, Used), allowance(Zombie, Most), Used < Most, lurch(From, To).
may_end(Zombie, Space) :- shambles(Zombie, Space, Most), allowance(Zombie, Most).
may_end(Zombie, Space) :- shambles(Zombie, Space, _), not lures(Space, _).

% A move that names only its end.
candidate(move(cons(To, nil)), Zombie) :- free_to_move(Zombie), may_end(Zombie, To).
astray(Move, Zombie, To) :-
    tries(move(cons(Square, nil)), Zombie, Move), undead(Zombie), space_of(Square, To), not may_end(Zombie, To),
    not rooted(_, Zombie).
hungry(Zombie) :- undead(Zombie), stands(Zombie, Space), held(Space).
hungry(Zombie) :- undead(Zombie), stands(Zombie, Space), lures(Space, _).
hungry(Zombie) :- shambles(Zombie, Space, Used), lures(Space, _), allowance(Zombie, Most), Used < Most.
forbids(zombie_hunger, Move, held(Zombie)) :- astray(Move, Zombie, _), stands(Zombie, Space), held(Space).
forbids(zombie_hunger, Move, lured(Zombie, Prey)) :- astray(Move, Zombie, _), stands(Zombie, Space), lures(Space, Prey).
forbids(zombie_hunger, Move, none) :- astray(Move, Zombie, _), hungry(Zombie).
forbids(zombie_move, Move, too_far(Zombie, To)) :- in_force(zombie_move), astray(Move, Zombie, To), not hungry(Zombie).
forbids(Rule, Move, walled_in) :-
    astray(Move, Zombie, _), walled_in(Rule), shambles(Zombie, From, _), barred_to_zombies(From, _).

% A move that lists its spaces.
forbids(zombie_hunger, Move, no_step(From, To)) :-
    played(Move), leg(Zombie, _, From, To), undead(Zombie), neighbours(From, To), not lurch(From, To),
    not barred_to_zombies(From, To).
forbids(Rule, Move, walled_in) :-
    played(Move), leg(Zombie, _, From, To), undead(Zombie), walled_in(Rule), barred_to_zombies(From, To).
forbids(zombie_move, Move, no_step(From, To)) :-
    played(Move), leg(Zombie, _, From, To), undead(Zombie), not neighbours(From, To).
forbids(zombie_move, Move, too_far(Zombie, To)) :-
    played(Move), leg(Zombie, Index, _, To), undead(Zombie), allowance(Zombie, Most), Index >= Most.
forbids(zombie_hunger, Move, lured(Zombie, Prey)) :-
    played(Move), leg(Zombie, 0, _, _), undead(Zombie), path_end(Zombie, Space), lures(Space, Prey),
    path_length(Zombie, Length), allowance(Zombie, Most), Length < Most.
