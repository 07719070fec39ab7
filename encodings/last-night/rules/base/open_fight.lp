% Last Night on Earth base rulebook, Using Cards and Abilities: a fight whose dice are on the table.

% fight.open: `engage` rolls the dice. Nothing but cards and abilities follows until the fight is resolved.
engaging(Hero, Zombie) :- plays(engage(Zombie), Hero).
sets(open_hero(Hero); open_zombie(Zombie)) :- engaging(Hero, Zombie).
sets(bonuses(Hero, Item, Count)) :- engaging(Hero, _), adds_dice(Hero, Item, Count).
die_shift(heroes, Face, Index, 1) :- engaging(_, _), die(rolled, Index, Face).
die_shift(zombies, Face, Index, 1) :- engaging(_, _), die(against, Index, Face).
interruption(fight_open, resolve) :- open_hero(_), in_force(fight_open).
attends(Move) :- verb(resolve, _, Move), not pending(_).
candidate(engage(Zombie), Hero) :- pile((hand(_); deck(_)), _, _), candidate(fight(Zombie), Hero), not searching.
candidate(resolve, Hero) :- open_hero(Hero).
forbids(fight_open, Move, not_open(Hero)) :- verb(resolve, Hero, Move), not open_hero(Hero).

% The dice as they stand. die_shift(Side, Face, Cause, Change) alters them.
faces(heroes, Face, Count) :- hero_faces(Face, Count).
faces(zombies, Face, Count) :- zombie_faces(Face, Count).
faces_after(Side, Face, Count) :-
    die_shift(Side, Face, _, _),
    Count = #sum { Each : faces(Side, Face, Each); Change, Cause : die_shift(Side, Face, Cause, Change) }, Count >= 0.
sets(hero_faces(Face, Count)) :- faces_after(heroes, Face, Count).
sets(zombie_faces(Face, Count)) :- faces_after(zombies, Face, Count).

% fight.open: `resolve` reads them as the dice of any fight are read.
reads_fight :- plays(resolve, _).
brawler(Hero) :- reads_fight, open_hero(Hero).
hero_die((Face, 1..Count), Face) :- reads_fight, hero_faces(Face, Count).
zombie_die(Face) :- reads_fight, zombie_faces(Face, _).
decided(Hero, Zombie) :- plays(resolve, Hero), open_hero(Hero), open_zombie(Zombie).

% A fight is at hand if it is open, or if none is and it is due.
at_hand(Hero, Zombie) :- open_hero(Hero), open_zombie(Zombie).
at_hand(Hero, Zombie) :- not open_hero(_), may_fight(Hero, Zombie).
at_hand(Hero, Zombie) :- not open_hero(_), in_zombie_turn, not fighting, unfought(Hero, Zombie).
at_hand(Hero, Zombie) :-
    not open_hero(_), may_act(Hero), together(Hero, Zombie), undead(Zombie), not has_fought(Hero, Zombie).

% Once it is over, nothing of it is kept. It is also over if either side is gone.
concludes(Hero, Zombie) :- open_hero(Hero), open_zombie(Zombie), played(Move), lays(Move, _, _), gone((Hero; Zombie)).
out_of_the_fight(Hero; Zombie; none) :- concludes(Hero, Zombie).
forgets(open_hero; open_zombie; hero_faces; zombie_faces) :- concludes(_, _), open_hero(_).
forgets(bonuses(Hero)) :- bonuses(Hero, _, _), out_of_the_fight(Hero).
forgets(bonuses(Hero)) :- bonuses(Hero, _, _), turn_ends.
forgets(had_fight_card(Zombie)) :- had_fight_card(Zombie), out_of_the_fight(Zombie).
forgets(had_fight_card(Zombie)) :- had_fight_card(Zombie), turn_ends.
