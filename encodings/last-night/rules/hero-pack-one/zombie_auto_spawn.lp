% Hero Pack One, Zombie Auto Spawn.

% Zombies may always spawn, so the 2D6 roll is not made.
automatic :- auto_spawn, in_force(special_auto_spawn).
may_spawn :- automatic, not two_players.
forbids(special_auto_spawn, Move, no_roll) :- verb(muster, _, Move), automatic.
