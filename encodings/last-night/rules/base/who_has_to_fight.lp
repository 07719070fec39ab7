% Last Night on Earth base rulebook, Who has to Fight?

% In her own go a Hero fights every Zombie on her space. In the Zombie Turn they are shared out evenly.
unfought(Hero, Zombie) :- together(Hero, Zombie), undead(Zombie), not fought(Zombie).
fight_due(Hero, Zombie) :- step(fight), unfought(Hero, Zombie), bouts(Hero, Left), Left > 0.
candidate(fight(Zombie), Hero) :- fight_due(Hero, Zombie).
candidate(fight(Zombie), Hero) :- may_act(Hero), unfought(Hero, Zombie).
forbids(fight_hero_turn, Move, apart(Hero, Zombie)) :- tries(fight(Zombie), Hero, Move), not together(Hero, Zombie).
forbids(fight_hero_turn, Move, fought(Zombie)) :- tries(fight(Zombie), Hero, Move), fought(Zombie), not can_yield(_).
forbids(fight_hero_turn, Move, fought(Zombie)) :- tries(fight(Zombie), Hero, Move), fought(Zombie), active(Hero).

% The fights come in any order, but she may take an odd one only if enough Zombies are left for the others' shares.
forbids(fight_pairing, Move, others_first(Other)) :-
    verb(fight, Hero, Move), step(fight), bouts(Hero, 1), together(Hero, Other), bouts(Other, More), More > 1,
    #sum { Left - 1, Each : together(Hero, Each), bouts(Each, Left), Left > 1;
           -1, Zombie : unfought(Hero, Zombie) } >= 0.
forbids(fight_pairing, Move, had_her_share(Hero)) :- verb(fight, Hero, Move), step(fight), not fight_due(Hero, _).
candidate(fight(Zombie), Hero) :- may_act(Hero), together(Hero, Zombie), undead(Zombie).

% A fight is recorded, and its result is carried out.
sets(fought(Zombie)) :- plays(fight(Zombie), _), not destroyed(Zombie), not go_over.
sets(bouts(Hero, Left - 1)) :- plays(fight(_), Hero), bouts(Hero, Left), not falls(Hero).
hurt(Hero) :- plays(fight(_), Hero), result(hero_wounded).
hurt(Zombie) :- plays(fight(Zombie), _), result(zombie_wounded).
slain(Zombie) :- plays(fight(Zombie), _), slays.

% Each Hero on a space then takes an even share of its Zombies, rounded up.
ends_on(Zombie, Prey) :- drawn_to(Zombie, Prey).
ends_on(Zombie, Space) :- undead(Zombie), stands(Zombie, Space), hero_space(Space).
share(Hero, (Zombies + Heroes - 1) / Heroes) :-
    in_force(fight_pairing), hero(Hero), stands(Hero, Space),
    Zombies = #count { Zombie : ends_on(Zombie, Space) }, Heroes = #count { Other : hero(Other), stands(Other, Space) },
    Heroes > 0.
share(Hero, Zombies) :-
    not in_force(fight_pairing), hero(Hero), stands(Hero, Space), Zombies = #count { Zombie : ends_on(Zombie, Space) }.
sets(bouts(Hero, Count)) :- plays(end, zombies), share(Hero, Count).
