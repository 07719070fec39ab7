% Last Night on Earth base rulebook, Create Zombie Pool; Roll To Spawn New Zombies; Place Newly Spawned Zombies.

% The Zombies that count against the pool, and how many more may come.
on_board(Zombie) :- kind(Zombie, zombie).
on_board(Zombie) :- kind(Zombie, zombie_hero), reading(zombie_hero_cap, counts).
room(Room) :-
    in_force(spawn_pool), pool(Pool), Count = #count { Zombie : on_board(Zombie) }, Room = #max { 0; Pool - Count }.
room(40) :- not in_force(spawn_pool).

% Without Auto Spawn, 2D6 must first beat the number of Zombies on the board.
must_roll_to_spawn :- in_force(spawn_roll), not automatic, not spawn_roll_made, not setting_up.
candidate(muster, zombies) :- must_roll_to_spawn, zombies_may_move.
rolls(rolled, 2, d6) :- plays(muster, zombies), not two_players.
pooled(rolled) :- plays(muster, zombies).
governs(rolled, spawn_roll) :- plays(muster, zombies).
forbids(spawn_roll, Move, rolled_already) :- verb(muster, _, Move), spawn_roll_made.
forbids(turn_round, Move, other_side(heroes)) :- verb((muster; spawn), _, Move), in_hero_turn, not setting_up.
muster_total(First + Second) :- plays(muster, zombies), die(rolled, 1, First), die(rolled, 2, Second).
mustered :- muster_total(Total), #count { Zombie : undead(Zombie) } < Total.
sets(spawn_roll(passed)) :- mustered.
sets(spawn_roll(failed)) :- muster_total(_), not mustered.
sets(side(zombies)) :- plays(muster, zombies).

% spawn.roll: it comes before the moving, so once that has begun it has been made, whether or not its result is given.
spawn_roll_made :- not unknown(spawn_roll).
spawn_roll_made :- moved(_), not automatic.
spawn_roll_made :- fighting, not automatic.

% They spawn once the fights are over.
may_spawn :- spawn_roll_made, spawn_roll(passed), not two_players.
spawn_due :- may_spawn, pit(_), room(Room), Room > 0.
candidate(spawn, zombies) :- fighting, spawn_due.
forbids(spawn_roll, Move, not_earned) :- verb(spawn, _, Move), not may_spawn, not setting_up.
forbids(spawn_placing, Move, no_pits) :- verb(spawn, _, Move), not pit(_).
forbids(spawn_pool, Move, empty) :- verb(spawn, _, Move), room(0).
forbids(turn_zombies, Move, fights_first(Hero)) :- verb(spawn, _, Move), owes_a_fight(Hero).
forbids(turn_zombies, Move, fights_first(Hero)) :-
    verb(spawn, _, Move), zombies_may_move, ends_on(_, Space), hero(Hero), stands(Hero, Space).

% One die says how many may be placed; at the start of the game, two say how many must be.
rolls(rolled, 1, d6) :- plays(spawn, zombies), not setting_up.
governs(rolled, spawn_placing) :- plays(spawn, zombies), not setting_up.
governs(rolled, setup_zombies) :- plays(spawn, zombies), setting_up.
horde(Roll) :- plays(spawn, zombies), die(rolled, 1, Roll), not setting_up, not two_players.
horde(First + Second) :- plays(spawn, zombies), die(rolled, 1, First), die(rolled, 2, Second).
spawning :- plays(spawn, zombies).
supply(Room + More) :- actor_room(Room), More = #count { Zombie : recycled(Zombie) }.
most_placed(Count) :- horde(Roll), supply(Room), Count = #min { Roll; Room }.
placing(Count) :- spawning, told_count(at, Count).
placing(Count) :- plays(spawn, zombies), told(place, 1, Count), not is_told(at).
free_hand :- plays(spawn, zombies), not is_told(at), not is_told(place), exhaustive, not setting_up.
{ placing(0..Most) } = 1 :- free_hand, most_placed(Most).
placing(Count) :- spawning, most_placed(Count), not is_told(at), not is_told(place), not free_hand.
writes(place, 1, 0) :- free_hand, placing(0).
forbids(spawn_pool, Move, only(Room)) :- played(Move), placing(Count), supply(Room), Count > Room.
forbids(spawn_placing, Move, too_many(Roll)) :- played(Move), placing(Count), horde(Roll), Count > Roll.

% They are spread evenly over the pits: in order, unless the move lists each one's pit.
pit_rank(Pit, Rank) :- pit(Pit), Rank = #count { Earlier : pit(Earlier), Earlier < Pit }.
asks(at, spawn_placing) :- spawning, is_told(at), enacts(_, _).
offers(at, Square) :- spawning, told(at, _, Square), enacts(_, _).
spawns(Index, Space) :- spawning, told(at, Index, Square), space_of(Square, Space).
spawns(Index, Pit) :-
    placing(Count), Index = 1..Count, not is_told(at), not free_hand,
    Pits = #count { Any : pit(Any) }, Pits > 0, pit_rank(Pit, (Index - 1) \ Pits).
{ spawns(Index, Pit) : pit(Pit) } = 1 :- free_hand, pit(_), placing(Count), Index = 1..Count.
:- free_hand, spawns(Index, Pit), spawns(Index + 1, Earlier), Earlier < Pit.
writes(at, Index, Pit) :- free_hand, spawns(Index, Pit).
forbids(spawn_placing, Move, not_a_pit(Space)) :- played(Move), spawns(_, Space), not pit(Space).
forbids(spawn_placing, Move, uneven(Pit, Other)) :-
    in_force(spawn_placing), played(Move), spawns(_, Pit), pit(Other),
    #sum { 1, Index : spawns(Index, Pit); -1, Index : spawns(Index, Other) } > 1.
new_zombie(Name, Pit) :- spawns(Index, Pit), fresh(Index, Name).
sets(kind(Name, zombie); at(Name, Space)) :- new_zombie(Name, Space).
