% Answers, reasons and events about fights.

% For model/fight_dice.lp.
fighter(Hero) :- asked(fight_dice(Hero)).
answer(Count) :- asked(fight_dice(Hero)), dice_count(Hero, Count).
counts_dice(Hero) :- asked(fight_dice(Hero)).
counts_dice(Hero) :- weighed(fight(Hero)).
decides(Rule, 0, adds(Dice)) :- counts_dice(Hero), dice_from(Rule, Hero, Dice), Rule != fight_dice.
decides(Rule, 0, none) :- weighed(fight(Hero)), zombie_dice_from(Rule, Hero, _), Rule != fight_dice.
decides(jade_company, 1, none) :- counts_dice(Hero), abilities(Hero, rebellious).
decides(victor_rage, 1, none) :- counts_dice(Hero), can(Hero, rage).
decides(fight_dice, 2, none) :- counts_dice(_).
decides(item_hand_weapons, 3, optional(Item)) :-
    asked(fight_dice(Hero)), holds(Hero, Item), traits(Item, (extra_die; swing)).

% For rules/base/who_has_to_fight.lp.
permits(fight_result, Move, none) :- verb(fight, _, Move).
happens(fight_result, 0, fights(Hero, Zombie, Face, Other)) :- plays(fight(Zombie), Hero), best(Face), to_beat(Other).
happens(fight_result, 1, fended_off(Zombie)) :- plays(fight(Zombie), _), result(fended_off).
happens(jade_rebellious, 1, unhurt(Hero)) :- plays(fight(_), Hero), result(hero_unhurt).
answer(Count) :- asked(pairing(Hero)), share(Hero, Count).
decides(fight_pairing, 0, none) :- asked(pairing(_)).

% For rules/base/the_fight.lp.
in_combat(Hero) :- weighed(fight(Hero)).
listed(Dice; Against) :- asked(fight(_, Dice, Against)).
brawler(Hero) :- asked(fight(Hero, _, _)).
hero_die(Index, Face) :- asked(fight(_, Dice, _)), nth(Dice, Index, Face).
zombie_die(Face) :- asked(fight(_, _, Against)), nth(Against, _, Face).
judged :- asked(fight(_, _, _)).
judged :- weighed(fight(_)).
answer(Result) :- judged, result(Result).
decides(jade_rebellious, 0, none) :- judged, beaten, rebellious.
decides(item_hand_weapons, 0, none) :- judged, slays.
decides(Rule, 0, none) :- judged, tie, takes_ties(Rule).
decides(ranged_one_user, 2, used(Item)) :- judged, borrowed(_, Item).
decides(fight_result, 1, dice(Face, Other)) :- asked(fight(_, _, _)), best(Face), to_beat(Other).
decides(fight_result, 1, doubles) :- asked(fight(_, _, _)), prevails, doubles.
decides(fight_result, 1, none) :- judged.

% For cards/hand_weapons.lp.
happens(ranged_one_user, 1, used(Item)) :- plays(fight(_), Hero), borrowed(Hero, Item).
