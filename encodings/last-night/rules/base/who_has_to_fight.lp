% Last Night on Earth base rulebook, Who has to Fight?

% In her own go a Hero fights every Zombie on her space, once each.
candidate(fight(Zombie), Hero) :- may_act(Hero), together(Hero, Zombie), undead(Zombie).
forbids(fight_hero_turn, Move, apart(Hero, Zombie)) :-
    tries(fight(Zombie), Hero, Move), not together(Hero, Zombie), not in_zombie_turn.
forbids(fight_hero_turn, Move, fought(Zombie)) :- tries(fight(Zombie), Hero, Move), has_fought(Hero, Zombie).

% A fight is recorded, and its result is carried out.
sets(fought(Zombie)) :- plays(fight(Zombie), _), not destroyed(Zombie), not go_over.
hurt(Hero) :- plays(fight(_), Hero), result(hero_wounded).
hurt(Zombie) :- plays(fight(Zombie), _), result(zombie_wounded).
slain(Zombie) :- plays(fight(Zombie), _), slays.
