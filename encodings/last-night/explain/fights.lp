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
decides(item_hand_weapons, 3, unswung(Item)) :-
    weighed(fight(Hero)), holds(Hero, Item), traits(Item, swing), not is_told(extra).

% Whatever changed the dice or the result of a fight, for its ruling and its events alike.
swayed(Rule, 1, adds(Dice)) :-
    brawler(Hero), dice_from(Rule, Hero, Dice), Rule != fight_dice, not fewer_dice, not reads_fight.
fewer_dice :- asked(fight(Hero, _, _)), dice_thrown(Count), Count <= 2, dice_count(Hero, Due), Due > 2.
swayed(Rule, 1, zombie_adds(Dice)) :-
    brawler(Hero), zombie_dice_from(Rule, Hero, Dice), Rule != fight_dice, not reads_fight.
swayed(item_hand_weapons, 1, adds_die(Item)) :- adds_dice(_, Item, _).
swayed(item_hand_weapons, 1, adds_die(Item)) :- swung(_, Item, _).
swayed(item_hand_weapons, 0, takes_tie(Item)) :- decisive(_, Item, wins_ties).
swayed(item_hand_weapons, 0, kills(Item)) :- decisive(_, Item, (kills_on_six; kills_on_win)).
swayed(item_hand_weapons, 0, kills(Item)) :- prevails, adds_dice(_, Item, _), traits(Item, kills_on_win), slays.
swayed(Rule, 0, none) :- tie, takes_ties(Rule), Rule != item_hand_weapons, not affects(Rule, hero_ties, _).
swayed(Rule, 0, takes_the_tie) :- tie, takes_ties(Rule), affects(Rule, hero_ties, _).
swayed(jade_rebellious, 0, none) :- beaten, rebellious.
swayed(ranged_one_user, 2, used(Item)) :- brawler(Hero), borrowed(Hero, Item), traits(Item, hand_weapon).
permits(Rule, Move, Detail) :- played(Move), decided(_, _), swayed(Rule, _, Detail).
happens(Rule, Rank - 2, Detail) :- decided(_, _), swayed(Rule, Rank, Detail), Rule != jade_rebellious.
happens(Rule, -1, Detail) :- engaging(_, _), swayed(Rule, 1, Detail).

% For rules/base/who_has_to_fight.lp and pairing_off.lp.
permits(fight_result, Move, none) :- verb((fight; resolve), _, Move).
permits(fight_pairing, Move, none) :- takes_on(Move, _, _), in_zombie_turn.
listed_dice(rolled, nil, Count + 1; against, nil, Other + 1) :-
    plays((fight(_); engage(_)), _), told_count(rolled, Count), told_count(against, Other).
listed_dice(Detail, cons(Face, Rest), Index - 1) :- listed_dice(Detail, Rest, Index), told(Detail, Index - 1, Face).
happens(fight_result, 0, fights(Hero, Zombie, Dice, Against)) :-
    plays(fight(Zombie), Hero), listed_dice(rolled, Dice, 1), listed_dice(against, Against, 1).
happens(fight_result, 1, fended_off(Zombie)) :- decided(_, Zombie), result(fended_off).
happens(jade_rebellious, 1, unhurt(Hero)) :- decided(Hero, _), result(hero_unhurt), not affects(_, no_wound, Hero).
happens(jade_rebellious, 1, unsaved(Hero)) :- decided(Hero, _), result(hero_wounded), rebellious.
answer(Hero) :- asked(who_fights), not in_zombie_turn, hero(Hero), must_fight(Hero, _), not acted(Hero).
answer(Hero) :- asked(who_fights), in_zombie_turn, not fighting, share(Hero, Count), Count > 0.
answer(Hero) :- asked(who_fights), fighting, may_fight(Hero, _).
decides(fight_hero_turn, 0, none) :- asked(who_fights), not in_zombie_turn.
decides(fight_pairing, 0, paired_off) :- asked(who_fights), in_zombie_turn.
answer(Count) :- asked(pairing(Hero)), share(Hero, Count).
decides(fight_pairing, 0, none) :- asked(pairing(_)).
decides(zombie_hunger, 1, none) :- asked(pairing(Hero)), stands(Hero, Space), drawn_to(_, Space).

% For rules/base/the_fight.lp.
in_combat(Hero) :- weighed(fight(Hero)).
listed(Dice; Against) :- asked(fight(_, Dice, Against)).
brawler(Hero) :- asked(fight(Hero, _, _)).
hero_die(Index, Face) :- asked(fight(_, Dice, _)), nth(Dice, Index, Face).
zombie_die(Face) :- asked(fight(_, _, Against)), nth(Against, _, Face).
dice_thrown(Count) :- asked(fight(_, Dice, _)), length(Dice, Count).
expects(dice, Count) :- asked(fight(Hero, _, _)), dice_count(Hero, Count).
expects(against, Count) :- asked(fight(Hero, _, _)), zombie_dice_count(Hero, Count).
judged :- asked(fight(_, _, _)).
judged :- weighed(fight(_)).
answer(Result) :- judged, result(Result).
decides(Rule, 2 * Rank, Detail) :- asked(fight(_, _, _)), swayed(Rule, Rank, Detail).
decides(Rule, 2 * Rank, none) :- weighed(fight(_)), swayed(Rule, Rank, _).
decides(fight_result, 1, dice(Face, Other)) :- asked(fight(_, _, _)), best(Face), to_beat(Other).
decides(fight_result, 1, doubles) :- asked(fight(_, _, _)), prevails, doubles.
decides(fight_result, 1, none) :- judged.
decides(fight_dice, 5, too_few(Hero, Count)) :-
    asked(fight(Hero, _, _)), dice_count(Hero, Count), dice_thrown(Thrown), Thrown < Count.
decides(item_hand_weapons, 5, unused(Item)) :-
    asked(fight(Hero, _, _)), in_hand(Hero, Item, _), traits(Item, extra_die), not adds_dice(Hero, Item, _).

% For cards/hand_weapons.lp: what the players may still have to do about a weapon.
happens(item_hand_weapons, 6, could_refuel(Hero)) :- stalls(Hero, _, _), holds(Hero, gasoline), not is_told(refuel).
happens(Rule, 6, may_break(Item, Highest)) :-
    tested_apart(Hero, Item), not is_told(breaks), break_limit(Hero, Item, Highest), Highest > 0, card_rule(Item, Rule).
happens(Rule, 6, holds_up(Item)) :-
    tested_apart(Hero, Item), is_told(breaks), not wears_out(Hero, Item, _), card_rule(Item, Rule).
happens(hero_handy, 6, none) :- break_test(Hero, _), skilled(Hero, handy), is_told((breaks; swings)).
answer(true) :- asked(breaks(Hero, Item, Roll)), break_limit(Hero, Item, Highest), Roll <= Highest.
answer(false) :- asked(breaks(Hero, Item, _)), items(Hero, Item, _), not answer(true).
needs(items(Hero)) :- asked(breaks(Hero, Item, _)), not items(Hero, Item, _).
decides(hero_handy, 0, none) :- asked(breaks(Hero, _, _)), skilled(Hero, handy).
decides(Rule, 1, none) :- asked(breaks(_, Item, _)), card_rule(Item, Rule).
decides(item_hand_weapons, 1, none) :- asked(breaks(_, Item, _)), not card_rule(Item, _).
swayed(hero_no_guns, 2, no_weapons(Hero)) :- brawler(Hero), shuns(Hero, Item), traits(Item, hand_weapon).

% For rules/base/open_fight.lp and cards/fight_effects.lp.
permits(fight_open, Move, none) :- verb((engage; resolve), _, Move).
permits(fight_one_card, Move, none) :- fitting(Move, Try), thinking(Try, _).
permits(fight_combat_bonus, Move, none) :- fitting(Move, Try), combat_bonus(Try, _, _).
permits(fight_cancel, Move, none) :- fitting(Move, Try), does(Try, cancel_fight, _).
happens(fight_open, 0, engages(Hero, Zombie, Dice, Against)) :-
    engaging(Hero, Zombie), listed_dice(rolled, Dice, 1), listed_dice(against, Against, 1).
listed_dice(rolled, nil, Count + 1) :- throws_for(_, _), told_count(rolled, Count).
happens(Rule, 0, rolls_for(Piece, Dice)) :-
    throws_for(Side, _), owner(Side, Piece), listed_dice(rolled, Dice, 1), enacted_rule(Rule).
happens(Rule, 0, changes_die(Piece, Face, New)) :- changes_die(Side, Face, New), owner(Side, Piece), enacted_rule(Rule).
happens(fight_cancel, 0, called_off(Hero, Zombie)) :- called_off(Hero, Zombie).
happens(fight_result, 0, dice(Face, Other)) :- plays(resolve, _), best(Face), to_beat(Other).
reads_fight :- asked(standing).
judged :- asked(standing), open_hero(_).
answer(no_fight) :- asked(standing), not open_hero(_).
decides(Rule, 2 * Rank, Detail) :- asked(standing), swayed(Rule, Rank, Detail).
decides(fight_result, 1, dice(Face, Other)) :- asked(standing), best(Face), to_beat(Other).
decides(fight_open, 3, none) :- asked(standing).
