% Last Night on Earth base rulebook, Zombie Heroes; The Sun Track - Black Zone; Death of Your Last Hero.

% A Zombie Hero moves D3 spaces. Without this rule, it would move as a Zombie does.
moves_by_die(Zombie) :- in_force(zombie_hero_powers), kind(Zombie, zombie_hero).
base_pace(Zombie, Roll, (Roll + 1) / 2) :- moves_by_die(Zombie), Roll = 1..6, not runs(Zombie).
base_pace(Zombie, none, 1) :- not in_force(zombie_hero_powers), kind(Zombie, zombie_hero), not runs(Zombie).

% She rises as a Zombie Hero if she dies in the Black Zone, or was her player's last.
doomed(Hero) :- falls(Hero).
controller(Hero, Player) :- player(Hero, Player).
controller(Hero, team) :- hero(Hero), not player(Hero, _).
rises(Hero, death_black_zone) :- in_force(death_black_zone), doomed(Hero), sun(Sun), Sun >= 14, not moot.
% Once the last kill has ended the game, the sun is not worth asking for.
moot :- unknown(sun), falls(_), kill_count(Count), kills_to_win(Enough), Count + 1 >= Enough.
rises(Hero, death_last_hero) :-
    in_force(death_last_hero), doomed(Hero), controller(Hero, Player), doomed(Other) : controller(Other, Player).

% special.dead-rise: where the scenario says so, every dead Hero rises.
rises(Hero, special_dead_rise) :- in_force(special_dead_rise), dead_rise, doomed(Hero).

% One who rises keeps her space and her Health, and nothing else.
turns(Hero) :- falls(Hero), rises(Hero, _).
removed(Hero) :- falls(Hero), not turns(Hero).
sets(kind(Hero, zombie_hero); wounds(Hero, 0)) :- turns(Hero).
sets(fought(Hero)) :- turns(Hero), fighting.
forgets(items(Hero); townsfolk(Hero); keys(Hero); keywords(Hero); abilities(Hero); distrust(Hero)) :- turns(Hero).
forgets(twisted_ankle(Hero); player(Hero); draws(Hero); bouts(Hero)) :- turns(Hero).
forgets(fired_copies(Hero); second_hand_copies(Hero)) :- turns(Hero).
forgets(starts_in(Hero); sidearm(Hero); home_ground(Hero); sent_to(Hero); bonuses(Hero)) :- turns(Hero).
