% How far the turn has got. A position that was typed need not record what follows from the rest of it.

% The Zombies' fights have begun if the position says so, or if one of them has fought in their turn.
heros_go :- active(Hero), hero(Hero), not side(zombies).
fighting :- step(fight), not side(heroes), not heros_go.
fighting :- side(zombies), fought(_).
fighting :- side(zombies), open_hero(_).
in_zombie_turn :- side(zombies).
in_zombie_turn :- fighting.
in_zombie_turn :- moved(_), not side(heroes), not acted(_), not heros_go.
in_hero_turn :- side(heroes).
in_hero_turn :- acted(_), not in_zombie_turn.

% What the position records of a go is the active Hero's. With none named, it is that of whichever Hero moves.
on_record(Hero) :- active(Hero), hero(Hero).
on_record(Hero) :- hero(Hero), not active(_).

% She has taken that step in this go.
has_done(Hero, Step) :- done(Step), on_record(Hero).
has_done(Hero, shoot) :- fired(Hero, Item), traits(Item, ranged_weapon).
has_done(Hero, fight) :- fired(Hero, Item), traits(Item, hand_weapon), not skilled(Hero, blitz).
has_done(Hero, fight) :- open_hero(Hero), not in_zombie_turn.
has_done(Hero, fight) :- has_fought(Hero, _).
has_done(Hero, fight) :- step(fight), not fighting, on_record(Hero).
has_done(Hero, move) :- past_exchanges(Hero).
has_done(Hero, move) :- found(_), active(Hero).
past_exchanges(Hero) :- has_done(Hero, (shoot; fight)), not blitzing(Hero).

% She has fought that Zombie in this go. With no Hero named, one who has had her go on that space was the one to do so.
has_fought(Hero, Zombie) :- fought(Zombie), active(Hero), hero(Hero), not in_zombie_turn.
has_fought(Hero, Zombie) :-
    fought(Zombie), together(Hero, Zombie), not active(_), not in_zombie_turn,
    not acted(Other) : together(Other, Zombie).
