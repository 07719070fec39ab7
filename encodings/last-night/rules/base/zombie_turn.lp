% Last Night on Earth base rulebook, The Zombie Turn.

% Zombies may move until the fights begin, each of them once.
zombie_side(zombies).
zombie_side(Zombie) :- undead(Zombie).
zombies_may_move :- not side(heroes), not setting_up, not step(fight), not fighting.
free_to_move(Zombie) :- undead(Zombie), zombies_may_move, not moved(Zombie).

% Whose turn it is.
zombie_step(Move, Zombie) :- verb((move; roll), Zombie, Move), undead(Zombie).
zombie_step(Move, zombies) :- verb(end, zombies, Move).
forbids(turn_round, Move, other_side(heroes)) :- in_force(turn_round), zombie_step(Move, _), in_hero_turn.
forbids(turn_round, Move, setting_up) :- zombie_step(Move, _), setting_up.
forbids(turn_heroes, Move, not_finished(Hero)) :- zombie_step(Move, _), active(Hero), hero(Hero).
forbids(turn_heroes, Move, not_finished(Hero)) :- verb((muster; spawn), _, Move), heros_go, active(Hero).
forbids(turn_zombies, Move, rolled_for(Other)) :-
    zombie_step(Move, Zombie), undead(Zombie), active(Other), undead(Other), Other != Zombie.
forbids(turn_zombies, Move, moves_over) :-
    in_force(turn_zombies), zombie_step(Move, _), fighting, not passes_a_fight(Move).
forbids(turn_zombies, Move, moved_already(Zombie)) :- in_force(turn_zombies), zombie_step(Move, Zombie), moved(Zombie).
forbids(spawn_roll, Move, not_rolled) :- zombie_step(Move, _), side(zombies), must_roll_to_spawn.
sets(side(zombies)) :- played(Move), zombie_step(Move, _), not zombie_turn_ends.
sets(moved(Zombie)) :- plays(move(_), Zombie), undead(Zombie).

% `zombies end` finishes the moving. Hunger moves are made for the player, and the rest stay put.
drawn_to(Zombie, Prey) :- free_to_move(Zombie), stands(Zombie, Space), lures(Space, Prey), not rooted(_, Zombie).
undecided(Zombie) :- drawn_to(Zombie, One), drawn_to(Zombie, Other), One < Other.
candidate(end, zombies) :- zombies_may_move.
forbids(zombie_hunger, Move, must_choose(Zombie)) :- verb(end, zombies, Move), undecided(Zombie).
moves_to(Zombie, Prey) :- plays(end, zombies), drawn_to(Zombie, Prey).
moving_ends :- plays(end, zombies), not fighting.
sets(step(fight)) :- moving_ends.
forgets(active; roll) :- moving_ends.
implies(move(zombies, end)) :- plays(spawn, zombies), zombies_may_move, not interrupted.
implies(move(zombies, end)) :- plays((fight(_); engage(_)), _), side(zombies), zombies_may_move, not interrupted.

% turn.zombies: with no spawning to come, `zombies end` also passes over a fight that need not be fought.
only_a_choice_left :- may_fight(_, _), not fights_left, not spawn_due.
candidate(end, zombies) :- only_a_choice_left.
passes_a_fight(Move) :- verb(end, zombies, Move), only_a_choice_left.
implies(move(zombies, end)) :- played(Move), hero_step(Move, _, _), only_a_choice_left, not interrupted.
