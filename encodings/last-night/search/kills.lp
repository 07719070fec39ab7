% A bound on the kills: there must be Zombies enough, and the Heroes must be able to get at them.
kills_lacking(Count - Made) :- loose, sound(kills), lacking(_, few_kills(Made, Count)).

% Each Zombie Turn may bring a full spawning. A token may hide a Zombie, and a dead Hero may rise.
zombie_turns(Last) :- kills_lacking(_), horizon(Last), in_zombie_turn.
zombie_turns(Last - 1) :- kills_lacking(_), horizon(Last), not in_zombie_turn.
largest_spawning(Roll) :- fixed(spawn_roll, Roll).
largest_spawning(6) :- kills_lacking(_), not fixed(spawn_roll, _).
prey(spawned, Most * Turns) :- pit(_), zombie_turns(Turns), Turns > 0, largest_spawning(Most).
prey(token(Number), 1) :- kills_lacking(_), may_find(Number, (zombie; zombie_hero)).
prey(found, 1) :- kills_lacking(_), found(zombie_hero).
prey(risen, Deaths) :- kills_lacking(_), deaths_allowed(Deaths), Deaths > 0, bloodshed.
prey(Zombie, 1) :- pass(cause), kills_lacking(_), undead(Zombie).

% A Zombie on the board counts if it and a Hero, walls aside, can close to within a weapon's range.
measure(open, From) :- zombie_turns(_), in_play(Hero), stands(Hero, From).
longest_shot(Reach) :- zombie_turns(_), Reach = #max { 0; Each : obtainable(Item), reach_of(Item, Each) }.
prey(Zombie, 1) :-
    zombie_turns(Turns), horizon(Last), longest_shot(Reach), undead(Zombie), stands(Zombie, To),
    pace(Zombie, (6; none), Pace), stands(Hero, From), first_speed(Hero, First), speed(Hero, Speed),
    steps(open, From, To, Range), Range <= First + Speed * (Last - 1) + Pace * Turns + Reach.

% All bets on distance are off once a Hero may turn up elsewhere, or an explosion may carry.
bloodshed :- prey(_, _).
bloodshed :- kills_lacking(_), explosive.
all_in_reach :- zombie_turns(_), explosive.
all_in_reach :- zombie_turns(_), zombies_to_shift.
all_in_reach :- zombie_turns(_), may_find(_, new_hero).
all_in_reach :- zombie_turns(_), found(new_hero).
all_in_reach :- zombie_turns(_), replacements(_, _).
all_in_reach :- bloodshed, rebirth_from(First), horizon(Last), First <= Last.
prey(Zombie, 1) :- all_in_reach, undead(Zombie).

:- kills_lacking(Lacking), horizon(_), #sum { Count, Source : prey(Source, Count) } < Lacking.

% A card that has been played may have yet to move or remove some Zombies.
zombies_to_shift :- to_push(_).
zombies_to_shift :- to_remove(_).
