% Zombies move through walls, but Hunger holds one on a Hero's space and draws one that is next to it.
zombie_side(zombies).
zombie_side(Zombie) :- undead(Zombie).
zombies_may_move :- not side(heroes), not setting_up, not step(fight).
free_to_move(Zombie) :- undead(Zombie), zombies_may_move, not moved(Zombie).

roams(Zombie) :- asked(destinations(Zombie, _)), undead(Zombie).
roams(Zombie) :- plays(move(_), Zombie), undead(Zombie).
roams(Zombie) :- listing(move), listing_for(Zombie), free_to_move(Zombie).
ring(Space, 0) :- roams(Zombie), kind(Zombie, zombie_hero), stands(Zombie, Space).
ring(Other, Depth + 1) :- ring(Space, Depth), Depth < 2, neighbours(Space, Other).
of_interest(Space) :- ring(Space, _).

held(Space) :- in_force(zombie_hunger), hero_space(Space).
lures(Space, Prey) :- held(Prey), neighbours(Prey, Space), not held(Space).
lurch(From, To) :- lures(From, To).
lurch(From, To) :- neighbours(From, To), not held(From), not lures(From, _).
shambles(Zombie, Space, 0) :- roams(Zombie), stands(Zombie, Space).
shambles(Zombie, To, Used + 1) :- shambles(Zombie, From, Used), allowance(Zombie, Most), Used < Most, lurch(From, To).
may_end(Zombie, Space) :- shambles(Zombie, Space, Most), allowance(Zombie, Most).
may_end(Zombie, Space) :- shambles(Zombie, Space, _), not lures(Space, _).

candidate(move(cons(To, nil)), Zombie) :- free_to_move(Zombie), may_end(Zombie, To).
astray(Move, Zombie, To) :-
    tries(move(cons(Square, nil)), Zombie, Move), undead(Zombie), space_of(Square, To), not may_end(Zombie, To).
hungry(Zombie) :- undead(Zombie), stands(Zombie, Space), held(Space).
hungry(Zombie) :- undead(Zombie), stands(Zombie, Space), lures(Space, _).
hungry(Zombie) :- shambles(Zombie, Space, Used), lures(Space, _), allowance(Zombie, Most), Used < Most.
forbids(zombie_hunger, Move, held(Zombie)) :- astray(Move, Zombie, _), stands(Zombie, Space), held(Space).
forbids(zombie_hunger, Move, lured(Zombie, Prey)) :- astray(Move, Zombie, _), stands(Zombie, Space), lures(Space, Prey).
forbids(zombie_hunger, Move, none) :- astray(Move, Zombie, _), hungry(Zombie).
forbids(zombie_move, Move, too_far(Zombie, To)) :- in_force(zombie_move), astray(Move, Zombie, To), not hungry(Zombie).

% A move that lists its spaces.
forbids(zombie_hunger, Move, no_step(From, To)) :-
    played(Move), leg(Zombie, _, From, To), undead(Zombie), neighbours(From, To), not lurch(From, To).
forbids(zombie_move, Move, no_step(From, To)) :-
    played(Move), leg(Zombie, _, From, To), undead(Zombie), not neighbours(From, To).
forbids(zombie_move, Move, too_far(Zombie, To)) :-
    played(Move), leg(Zombie, Index, _, To), undead(Zombie), allowance(Zombie, Most), Index >= Most.
forbids(zombie_hunger, Move, lured(Zombie, Prey)) :-
    played(Move), leg(Zombie, 0, _, _), undead(Zombie), arrives(Zombie, Space), lures(Space, Prey),
    path_length(Zombie, Length), allowance(Zombie, Most), Length < Most.
permits(zombie_move, Move, none) :- verb(move, Zombie, Move), undead(Zombie).
permits(zombie_hero_powers, Move, none) :- verb(move, Zombie, Move), kind(Zombie, zombie_hero).

answer(To) :- asked(destinations(Zombie, _)), may_end(Zombie, To).
decides(zombie_hunger, 0, none) :- asked(destinations(Zombie, _)), hungry(Zombie).
decides(zombie_move, 1, none) :- asked(destinations(Zombie, _)), undead(Zombie).

% Whose turn it is.
zombie_step(Move, Zombie) :- verb((move; roll), Zombie, Move), undead(Zombie).
zombie_step(Move, zombies) :- verb(end, zombies, Move).
forbids(turn_round, Move, other_side(heroes)) :- in_force(turn_round), zombie_step(Move, _), side(heroes).
forbids(turn_round, Move, setting_up) :- zombie_step(Move, _), setting_up.
forbids(turn_heroes, Move, not_finished(Other)) :- zombie_step(Move, Zombie), active(Other), Other != Zombie.
forbids(turn_zombies, Move, moves_over) :- in_force(turn_zombies), zombie_step(Move, _), step(fight).
forbids(turn_zombies, Move, moved_already(Zombie)) :- in_force(turn_zombies), zombie_step(Move, Zombie), moved(Zombie).
forbids(spawn_roll, Move, not_rolled) :- zombie_step(Move, _), side(zombies), must_roll_to_spawn.
sets(side(zombies)) :- played(Move), zombie_step(Move, _).
sets(moved(Zombie)) :- plays(move(_), Zombie), undead(Zombie).
happens(zombie_move, 0, moves(Zombie, Space)) :- arrives(Zombie, Space), undead(Zombie).

% `zombies end` finishes the moving. Hunger moves are made for the player, and the rest stay put.
drawn_to(Zombie, Prey) :- free_to_move(Zombie), stands(Zombie, Space), lures(Space, Prey).
undecided(Zombie) :- drawn_to(Zombie, One), drawn_to(Zombie, Other), One < Other.
candidate(end, zombies) :- zombies_may_move.
forbids(zombie_hunger, Move, must_choose(Zombie)) :- verb(end, zombies, Move), undecided(Zombie).
permits(turn_zombies, Move, none) :- verb(end, zombies, Move).
moves_to(Zombie, Prey) :- plays(end, zombies), drawn_to(Zombie, Prey).
happens(zombie_hunger, 0, drawn(Zombie, Prey)) :- plays(end, zombies), drawn_to(Zombie, Prey).
happens(turn_zombies, 1, fights_begin) :- plays(end, zombies).
sets(step(fight)) :- plays(end, zombies).
implies(move(zombies, end)) :- plays(spawn, zombies), zombies_may_move, not interrupted.
implies(move(zombies, end)) :- plays(fight(_), _), side(zombies), zombies_may_move, not interrupted.

% Each Hero on a space then takes an even share of its Zombies, rounded up.
ends_on(Zombie, Prey) :- drawn_to(Zombie, Prey).
ends_on(Zombie, Space) :- undead(Zombie), stands(Zombie, Space), hero_space(Space).
share(Hero, (Zombies + Heroes - 1) / Heroes) :-
    in_force(fight_pairing), hero(Hero), stands(Hero, Space),
    Zombies = #count { Zombie : ends_on(Zombie, Space) }, Heroes = #count { Other : hero(Other), stands(Other, Space) },
    Heroes > 0.
share(Hero, Zombies) :-
    not in_force(fight_pairing), hero(Hero), stands(Hero, Space), Zombies = #count { Zombie : ends_on(Zombie, Space) }.
sets(bouts(Hero, Count)) :- plays(end, zombies), share(Hero, Count).
answer(Count) :- asked(pairing(Hero)), share(Hero, Count).
decides(fight_pairing, 0, none) :- asked(pairing(_)).

% The hand of Zombie cards is cut back to four before the draw.
answer(discard, Hand - 4) :- asked(zombie_hand(Hand)), Hand > 4, in_force(card_hunger_of_the_dead).
answer(discard, 0) :- asked(zombie_hand(_)), not over_the_limit.
over_the_limit :- asked(zombie_hand(Hand)), Hand > 4, in_force(card_hunger_of_the_dead).
answer(draw, Count) :- asked(zombie_hand(Hand)), in_force(zombie_draw), Count = #max { 0; 4 - Hand }.
decides(card_hunger_of_the_dead, 0, none) :- over_the_limit.
decides(zombie_draw, 1, none) :- asked(zombie_hand(_)).
