% A Hero rolls two dice, and more for each bonus(Hero, Rule, Dice).
bonus(Hero, fight_dice, 2) :- hero(Hero), in_force(fight_dice).
bonus(Hero, hunt_townsfolk_die, 1) :- in_force(hunt_townsfolk_die), townsfolk(Hero, Count), Count > 0.

% Rage counts the hand weapons that he holds, used or not.
bonus(Hero, victor_rage, Weapons) :-
    can(Hero, rage), Weapons = #sum { Count, Item : items(Hero, Item, Count), traits(Item, hand_weapon) }, Weapons > 0.

% Jade's company gives one die, however many they are.
company(Hero, Other) :- abilities(Hero, rebellious), together(Hero, Other), hero(Other).
bonus(Hero, jade_company, 1) :- in_force(jade_company), company(Hero, Other), keywords(Other, strange).
bonus(Hero, jade_company, 1) :- in_force(jade_company), company(Hero, _), reading(jade_company, any_hero).

fighter(Hero) :- asked(fight_dice(Hero)).
fighter(Hero) :- plays(fight(_), Hero).
fighter(Hero) :- weighed(fight(Hero)).
dice_count(Hero, Count) :- fighter(Hero), Count = #sum { Dice, Rule : bonus(Hero, Rule, Dice) }.

answer(Count) :- asked(fight_dice(Hero)), dice_count(Hero, Count).
counts_dice(Hero) :- asked(fight_dice(Hero)).
counts_dice(Hero) :- weighed(fight(Hero)).
decides(Rule, 0, adds(Dice)) :- counts_dice(Hero), bonus(Hero, Rule, Dice), Rule != fight_dice.
decides(jade_company, 1, none) :- counts_dice(Hero), abilities(Hero, rebellious).
decides(victor_rage, 1, none) :- counts_dice(Hero), can(Hero, rage).
decides(fight_dice, 2, none) :- counts_dice(_).
decides(item_hand_weapons, 3, optional(Item)) :-
    asked(fight_dice(Hero)), holds(Hero, Item), traits(Item, (extra_die; swing)).

% In a fight, weapons and cards add to these.
in_combat(Hero) :- plays(fight(_), Hero).
in_combat(Hero) :- weighed(fight(Hero)).
added(Hero, weapon, 1) :- in_combat(Hero), wields(Hero, extra_die).
added(Hero, swings, Count) :- in_combat(Hero), told_count(swings, Count).
added(Hero, cards, Count) :- in_combat(Hero), told(extra, 1, Count).
rolls(rolled, Count + More, d6) :-
    in_combat(Hero), dice_count(Hero, Count), More = #sum { Dice, Source : added(Hero, Source, Dice) }.
rolls(against, 1, d6) :- in_combat(_), not is_told(against).
pooled(rolled) :- in_combat(_).
governs(rolled, fight_dice) :- in_combat(_).
