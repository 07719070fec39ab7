% Last Night on Earth base rulebook, Who has to Fight?

% In her own go a Hero fights every Zombie on her space, once each.
takes_on(Move, Hero, Zombie) :- tries((fight(Zombie); engage(Zombie)), Hero, Move).
candidate(fight(Zombie), Hero) :- may_act(Hero), together(Hero, Zombie), undead(Zombie).
forbids(fight_hero_turn, Move, apart(Hero, Zombie)) :-
    takes_on(Move, Hero, Zombie), not together(Hero, Zombie), not in_zombie_turn.
forbids(fight_hero_turn, Move, fought(Zombie)) :- takes_on(Move, Hero, Zombie), has_fought(Hero, Zombie).

% A fight is recorded when it concludes. If it is decided, its result is carried out.
decided(Hero, Zombie) :- plays(fight(Zombie), Hero).
concludes(Hero, Zombie) :- decided(Hero, Zombie).
sets(fought(Zombie)) :- concludes(_, Zombie), not destroyed(Zombie), not go_over.
hurt(Hero) :- decided(Hero, _), result(hero_wounded).
hurt(Zombie) :- decided(_, Zombie), result(zombie_wounded).
slain(Zombie) :- decided(_, Zombie), slays.
