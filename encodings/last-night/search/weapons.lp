% The ways to use a hand weapon that a search with fair dice must try.

% A bonus can be held back until the dice are seen, so a fight with one is opened.
has_a_bonus(Hero, Item) :-
    fair_dice, items(Hero, Item, _), traits(Item, hand_weapon), effects(Item, _, (reroll_hero; hero_dice), _),
    not sure_to_use(Hero, Item).
candidate(engage(Zombie), Hero) :- has_a_bonus(Hero, _), candidate(fight(Zombie), Hero).
skips(Move) :- has_a_bonus(Hero, _), verb(fight, Hero, Move).

% In the game's last fight, a die that costs nothing to roll is not worth holding back, unless doubles can wound her.
sure_to_use(Hero, Item) :-
    fair_dice, sound(pruning), sun(1), in_force(turn_sun), in_hero_turn, items(Hero, Item, _), traits(Item, extra_die),
    not abilities(Hero, rebellious), not open_hero(_), #count { Zombie : must_fight(Hero, Zombie) } = 1,
    Other = Hero : hero(Other), not acted(Other).

% It adds a die, or re-rolls one of hers or both.
candidate(use(Item, none), Hero) :- open_hero(Hero), has_a_bonus(Hero, Item), effects(Item, _, hero_dice, _).
candidate(use(Item, Face), Hero) :-
    open_hero(Hero), has_a_bonus(Hero, Item), effects(Item, _, reroll_hero, _), hero_faces(Face, _).
also_tells(Move, targets, Other) :-
    fair_dice, tries(use(Item, Face), _, Move), effects(Item, _, reroll_hero, any), hero_faces(Other, Count),
    (Other, Count) > (Face, 1).

% No other Item is used, and nothing is gained once a plain Zombie is as good as dead.
skips(Move) :- fair_dice, tries(use(Item, _), Hero, Move), not has_a_bonus(Hero, Item).
skips(Move) :-
    fair_dice, sound(pruning), verb(use, _, Move), result(zombie_wounded), open_zombie(Zombie), kind(Zombie, zombie).

% She may do without a weapon that she could lose, or spend Gasoline to keep it.
at_risk(Hero, Item) :- fair_dice, items(Hero, Item, _), traits(Item, wins_ties).
also_tells(Move, without, Item) :- at_risk(Hero, Item), verb((fight; resolve), Hero, Move).
also_tells(Move, without, Item) :- fair_dice, verb(engage, Hero, Move), items(Hero, Item, _), traits(Item, extra_die).
also_tells(Move, refuel, true) :-
    fair_dice, verb(resolve, Hero, Move), equipped(Hero, needs_fuel), items(Hero, gasoline, _).

% A re-roll of three dice or more is not listed, and nor is doing without two weapons at once.
inexact :-
    open_hero(Hero), has_a_bonus(Hero, Item), effects(Item, _, reroll_hero, any), not bonuses(Hero, Item, _),
    not result(zombie_wounded), #sum { Count, Face : hero_faces(Face, Count) } > 2.
inexact :- fair_dice, armed_fight(Hero), at_risk(Hero, One), at_risk(Hero, Other), One < Other.

% Where dice can only be added, all that matters of hers is the die to beat and how many faces could yet make doubles.
only_swings :-
    fair_dice, sound(pruning), sound(listing), open_hero(Hero), traits(Item, swing) : items(Hero, Item, _),
    traits(Item, hand_weapon).
summed_up(hero_faces; zombie_faces; bonuses) :- only_swings.
can_swing :- only_swings, open_hero(Hero), has_a_bonus(Hero, _), not result(zombie_wounded).
alike(Result) :- only_swings, result(Result), not can_swing.
alike(behind(Face)) :- can_swing, to_beat(Face), not prevails.
alike(doubles) :- can_swing, doubles.
alike(faces(Count)) :- can_swing, not doubles, Count = #count { Face : hero_faces(Face, _) }.
