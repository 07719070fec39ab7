% Last Night on Earth base rulebook, The Zombie Turn; Draw New Zombie Cards.

% Zombies may move until the fights begin, each of them once.
zombie_side(zombies).
zombie_side(Zombie) :- undead(Zombie).
zombies_may_move :- not side(heroes), not setting_up, not step(fight).
free_to_move(Zombie) :- undead(Zombie), zombies_may_move, not moved(Zombie).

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

% `zombies end` finishes the moving. Hunger moves are made for the player, and the rest stay put.
drawn_to(Zombie, Prey) :- free_to_move(Zombie), stands(Zombie, Space), lures(Space, Prey).
undecided(Zombie) :- drawn_to(Zombie, One), drawn_to(Zombie, Other), One < Other.
candidate(end, zombies) :- zombies_may_move.
forbids(zombie_hunger, Move, must_choose(Zombie)) :- verb(end, zombies, Move), undecided(Zombie).
moves_to(Zombie, Prey) :- plays(end, zombies), drawn_to(Zombie, Prey).
sets(step(fight)) :- plays(end, zombies).
implies(move(zombies, end)) :- plays(spawn, zombies), zombies_may_move, not interrupted.
implies(move(zombies, end)) :- plays(fight(_), _), side(zombies), zombies_may_move, not interrupted.

% The Zombie player draws up to four cards.
hand_drawn_to(4) :- in_force(zombie_draw).
