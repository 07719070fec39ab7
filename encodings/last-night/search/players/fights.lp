% Fights. One is opened, so that its dice can be changed, only if a weapon or a card could change them.

to_fight(Hero, Zombie) :- winding_up(Hero), must_fight(Hero, Zombie).
to_fight(Hero, Zombie) :- advising, fight_due(Hero, Zombie), not interrupted.
fight_matters(Hero) :- careful, to_fight(Hero, _), has_a_bonus(Hero, Item), not traits(Item, extra_die).
fight_matters(Hero) :- with_cards, to_fight(Hero, _), at_call(_, Card), when(Card, _, (fight; fight_dice; losing)).
prefers(move(Hero, fight(Zombie)), 3200) :- to_fight(Hero, Zombie), not fight_matters(Hero).
prefers(move(Hero, engage(Zombie)), 3200) :- to_fight(Hero, Zombie), fight_matters(Hero).
prefers(move(Hero, resolve), 6000) :- advising, open_hero(Hero).

% How it stands.
reads_fight :- advising, open_hero(_).
going_badly(Hero) :- advising, open_hero(Hero), result(hero_wounded).
only_fending(Hero) :- advising, open_hero(Hero), result(fended_off).
going_well :- advising, open_hero(_), not result(hero_wounded).
lowest_face(Face) :- advising, hero_faces(Face, _), Face <= Other : hero_faces(Other, _).

% A careful Hero uses her weapon when she is losing, or when she needs the kill.
wants_better(Hero) :- careful, going_badly(Hero).
wants_better(Hero) :- careful, only_fending(Hero), slaughter.
tempted(Hero, Item, none) :- wants_better(Hero), has_a_bonus(Hero, Item), traits(Item, swing), not hopeless(Hero).
hopeless(Hero) :- going_badly(Hero), to_beat(Face), Face >= 6, not takes_ties(_), not rebellious, not slaughter.
tempted(Hero, Item, Face) :-
    wants_better(Hero), has_a_bonus(Hero, Item), effects(Item, _, reroll_hero, _), lowest_face(Face),
    not hopeless(Hero), not used_up_bonus(Hero, Item).
used_up_bonus(Hero, Item) :- bonuses(Hero, Item, _), when(Item, Use, _), not repeatable(Item, Use).
used_up_bonus(Hero, Item) :- bonuses(Hero, Item, Count), Count > 3.
prefers(move(Hero, use(Item, Face)), 6100) :-
    tempted(Hero, Item, Face), not borrowed(Hero, Item), not shuns(Hero, Item), not used_up_bonus(Hero, Item).
tells(move(Hero, use(Item, Face)), targets, 1, Other) :-
    tempted(Hero, Item, Face), going_badly(Hero), effects(Item, _, reroll_hero, any), best(Other),
    #sum { Count, Each : hero_faces(Each, Count) } > 1.
