% Last Night on Earth base rulebook, Draw and Place the Hero Characters; Place Starting Zombies.

% The set-up is played as moves, until nothing more is wanted.
setting_up :- step(setup).

% Four Heroes are chosen.
wants(heroes) :- setting_up, #count { Hero : hero(Hero) } < 4, spare(_).
candidate(choose(Name), heroes) :- wants(heroes), spare(Name).
forbids(setup_heroes, Move, not_now) :- in_force(setup_heroes), verb(choose, _, Move), not wants(heroes).
forbids(hero_new_hero, Move, not_spare(Name)) :- tries(choose(Name), _, Move), not spare(Name).

% The first Zombies are spawned, and all that the dice allow must be placed.
wants(zombies) :- setting_up, pit(_), not undead(_), room(Room), Room > 0.
candidate(spawn, zombies) :- wants(zombies).
forbids(setup_zombies, Move, placed) :- verb(spawn, _, Move), setting_up, undead(_).
rolls(rolled, 2, d6) :- plays(spawn, zombies), setting_up.
forbids(setup_zombies, Move, none) :-
    in_force(setup_zombies), played(Move), setting_up, placing(Count), most_placed(Most), Count < Most.
