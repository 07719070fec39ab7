% hurt/1 takes one wound and slain/1 all of them. A piece dies when its last Health box is filled.
dies(Piece) :- slain(Piece).
dies(Zombie) :- hurt(Zombie), kind(Zombie, zombie).
dies(Piece) :-
    in_force(hero_wounds), hurt(Piece), wound_count(Piece, Wounds), health(Piece, Health), Wounds + 1 >= Health.
sets(wounds(Piece, Wounds + 1)) :- hurt(Piece), wound_count(Piece, Wounds), not dies(Piece).
happens(hero_wounds, 2, wounded(Piece)) :- hurt(Piece), not dies(Piece).

destroyed(Zombie) :- dies(Zombie), undead(Zombie).
removed(Zombie) :- destroyed(Zombie).
happens(hero_wounds, 3, killed(Piece)) :- dies(Piece).
leaves(Piece) :- removed(Piece).
drops(moved(Zombie); fought(Zombie)) :- removed(Zombie), undead(Zombie).

% A dead Hero counts towards the Zombies' win, as a Zombie Hero found under a token may.
falls(Hero) :- dies(Hero), hero(Hero).
toll(Hero) :- falls(Hero).
toll(Name) :- plays(recruit(Name), _), found(zombie_hero), reading(found_zombie_hero, kill).
kill_count(Count) :- heroes_killed(Count).
kill_count(0) :- not heroes_killed(_).
sets(heroes_killed(Count + More)) :- toll(_), kill_count(Count), More = #count { Hero : toll(Hero) }.
drops(acted(Hero)) :- falls(Hero).

% She rises as a Zombie Hero if she dies in the Black Zone, or was her player's last.
doomed(Hero) :- falls(Hero).
doomed(Hero) :- asked(death(Hero)).
controller(Hero, Player) :- player(Hero, Player).
controller(Hero, team) :- hero(Hero), not player(Hero, _).
rises(Hero, death_black_zone) :- in_force(death_black_zone), doomed(Hero), sun(Sun), Sun >= 14, not moot.
% Once the last kill has ended the game, the sun is not worth asking for.
moot :- unknown(sun), falls(_), kill_count(Count), kills_to_win(Enough), Count + 1 >= Enough.
rises(Hero, death_last_hero) :-
    in_force(death_last_hero), doomed(Hero), controller(Hero, Player), doomed(Other) : controller(Other, Player).
turns(Hero) :- falls(Hero), rises(Hero, _).
removed(Hero) :- falls(Hero), not turns(Hero).
sets(kind(Hero, zombie_hero); wounds(Hero, 0)) :- turns(Hero).
sets(fought(Hero)) :- turns(Hero), step(fight).
forgets(items(Hero); townsfolk(Hero); keys(Hero); keywords(Hero); abilities(Hero); distrust(Hero)) :- turns(Hero).
forgets(twisted_ankle(Hero); player(Hero); draws(Hero); bouts(Hero); fired(Hero); second_hand(Hero)) :- turns(Hero).
happens(Rule, 4, rises(Hero)) :- falls(Hero), rises(Hero, Rule).

% One death brings one replacement, while there are sheets left.
replenishing :- replenish, in_force(special_replenish).
replaced(Hero) :- doomed(Hero), replenishing, spare(_).
replaced(Hero) :- rises(Hero, _), spare(_).
owed(Player, Count) :- replacements(Player, Count).
owed(Player, 0) :- controller(_, Player), not replacements(Player, _).
sets(replacements(Player, Count + More)) :-
    falls(Hero), replaced(Hero), controller(Hero, Player), owed(Player, Count),
    More = #count { Other : falls(Other), replaced(Other), controller(Other, Player) }.
happens(special_replenish, 6, replaceable(Hero)) :- falls(Hero), replaced(Hero), replenishing.

answer(rises, true) :- asked(death(Hero)), rises(Hero, _).
answer(rises, false) :- asked(death(Hero)), not rises(Hero, _).
answer(replaced, true) :- asked(death(Hero)), replaced(Hero).
answer(replaced, false) :- asked(death(Hero)), not replaced(Hero).
decides(Rule, 0, none) :- asked(death(Hero)), rises(Hero, Rule).
decides(special_replenish, 1, none) :- asked(death(_)), replenishing.
decides(death_black_zone, 2, none) :- asked(death(_)).

% Heroic Sacrifice works only if the Hero is lost.
in_vain :- asked(heroic_sacrifice(survives)), in_force(card_heroic_sacrifice).
answer(false) :- in_vain.
answer(true) :- asked(heroic_sacrifice(_)), not in_vain.
decides(card_heroic_sacrifice, 0, none) :- asked(heroic_sacrifice(_)).
