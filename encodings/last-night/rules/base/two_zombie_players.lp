% Last Night on Earth base rulebook, Players; Create Zombie Pool; Roll To Spawn New Zombies: two Zombie players.

% players.two-zombies: each has a colour of her own.
two_players :- zombie_players(2), in_force(players_two_zombies).
zombie_player(green; brown) :- two_players.
zombie_player(zombies) :- not two_players.

% A move is made by whichever of them could make it. `as` says which, and green comes first.
asks(as, players_two_zombies) :- two_players, could_act(_).
offers(as, Player) :- two_players, could_act(Player).
usual(as, Player) :- two_players, could_act(Player), Player >= Other : could_act(Other).
governs(as, players_two_zombies) :- played(_), is_told(as).
zombie_actor(Player) :- two_players, chosen(as, Player).
zombie_actor(zombies) :- not two_players.
could_act(Player) :- two_players, plays((play(Card, _); declare(Card, _)), zombies), pile(hand(Player), Card, _).
could_act(Player) :-
    two_players, plays((play(_, _); declare(_, _)), zombies), zombie_player(Player), untracked(hand(Player)).

% players.two-zombies: each has half of the pool, and places only her own.
reserve(Player, Room) :-
    two_players, zombie_player(Player), pool(Pool),
    Count = #count { Zombie : on_board(Zombie), colour(Zombie, Player) },
    Room = #max { 0; Pool / 2 - Count }.
actor_room(Room) :- two_players, zombie_actor(Player), reserve(Player, Room).
actor_room(Room) :- not two_players, room(Room).
sets(colour(Name, Player)) :- two_players, new_zombie(Name, _), zombie_actor(Player).

% players.two-zombies: each rolls one die to spawn, and must beat the number of her own Zombies.
yet_to_roll(Player) :- two_players, zombie_player(Player), not own_spawn_roll(Player, _).
could_act(Player) :- plays(muster, zombies), yet_to_roll(Player).
rolls(rolled, 1, d6) :- two_players, plays(muster, zombies).
own_muster(Player, Roll) :- two_players, plays(muster, zombies), zombie_actor(Player), die(rolled, 1, Roll).
mustered :- own_muster(Player, Roll), #count { Zombie : colour(Zombie, Player) } < Roll.
sets(own_spawn_roll(Player, passed)) :- own_muster(Player, _), mustered.
sets(own_spawn_roll(Player, failed)) :- own_muster(Player, _), not mustered.
spawn_roll_made :- two_players, not yet_to_roll(_).

% players.two-zombies: each who passed places a D3 of them. The turn ends when both have had their chance.
earned(Player) :- own_spawn_roll(Player, passed), two_players.
earned(Player) :- yet_to_roll(Player), automatic.
earned(Player) :- yet_to_roll(Player), spawn_roll_made, spawn_roll(passed).
yet_to_spawn(Player) :- earned(Player), not spawned(Player), reserve(Player, Room), Room > 0, not setting_up.
may_spawn :- yet_to_spawn(_).
could_act(Player) :- plays(spawn, zombies), yet_to_spawn(Player).
horde((Roll + 1) / 2) :- two_players, plays(spawn, zombies), die(rolled, 1, Roll), not setting_up.
other_spawns_next :- plays(spawn, zombies), yet_to_spawn(Player), not zombie_actor(Player).
sets(spawned(Player); step(fight)) :- other_spawns_next, zombie_actor(Player).
forgets(own_spawn_roll(Player)) :- turn_ends, own_spawn_roll(Player, _).
empties(spawned) :- turn_ends, spawned(_).

% players.two-zombies: each starts with one die of Zombies.
yet_to_place(Player) :- two_players, setting_up, reserve(Player, Room), Room > 0, not colour(_, Player).
wants(zombies) :- yet_to_place(_), pit(_).
could_act(Player) :- plays(spawn, zombies), yet_to_place(Player).
rolls(rolled, 1, d6) :- two_players, plays(spawn, zombies), setting_up.
horde(Roll) :- two_players, plays(spawn, zombies), die(rolled, 1, Roll), setting_up.

% A Zombie Hero goes to the player whose Zombie made the kill. Any other goes to the player who has fewer Zombies.
killer(Colour) :- two_players, concludes(_, Zombie), colour(Zombie, Colour).
newly_undead(Hero) :- turns(Hero).
newly_undead(Name) :- enters(Name, zombie_hero, _).
newly_undead(Name) :- new_zombie(Name, _), not zombie_actor(_).
sets(colour(Name, Colour)) :- newly_undead(Name), killer(Colour).
sets(colour(Name, Player)) :-
    newly_undead(Name), not killer(_), reserve(Player, Room), (Room, Player) >= (Less, Other) : reserve(Other, Less).
