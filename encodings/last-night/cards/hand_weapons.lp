% What a hand weapon does in a fight, by its traits.

% She may use each copy that nobody else has used this turn. The move may name weapons that she does without.
in_hand(Hero, Item, Count) :-
    in_force(item_hand_weapons), brawler(Hero), usable_copies(Hero, Item, Count), Count > 0,
    not told(without, _, Item), not shuns(Hero, Item).
forbids(item_exchange, Move, lacks(Hero, Item)) :-
    played(Move), verb((fight; engage; resolve), Hero, Move), told(without, _, Item), not holds(Hero, Item).

% item.hand-weapons: a weapon that adds a die is hers to use or not, and the number of her dice shows which she chose.
% Where no dice are given, she uses them all.
spare_dice(Count) :-
    brawler(Hero), Count = #sum { Copies, Item : in_hand(Hero, Item, Copies), traits(Item, extra_die) }.
dice_over(Thrown - Count) :- dice_thrown(Thrown), other_dice(_, Count).
dice_thrown(Count) :- in_combat(_), told_count(rolled, Count).
weapon_dice(Count) :- dice_over(Over), spare_dice(Spare), Used = #min { Over; Spare }, Count = #max { 0; Used }.
weapon_dice(Spare) :- spare_dice(Spare), not dice_thrown(_), not reads_fight.
adds_dice(Hero, Item, Count) :- reads_fight, open_hero(Hero), bonuses(Hero, Item, Count), traits(Item, extra_die).
adds_dice(Hero, Item, Count) :-
    weapon_dice(Dice), in_hand(Hero, Item, Copies), traits(Item, extra_die),
    Before = #sum { Each, Other : in_hand(Hero, Other, Each), traits(Other, extra_die), Other < Item },
    Count = #min { Copies; Dice - Before }, Count > 0.

% If she has used some of them and they differ, the move must say which she did without.
offers(without, Item) :-
    plays((fight(_); engage(_)), Hero), in_hand(Hero, Item, Copies), traits(Item, extra_die), weapon_dice(Dice),
    spare_dice(Spare), 0 < Dice < Spare, Copies < Spare.
needs(detail(without)) :- offers(without, _).

% A weapon may win ties, or kill outright. One that adds a die does so only when she has rolled that die.
wielded(Hero, Item) :- in_hand(Hero, Item, _), not traits(Item, extra_die).
wielded(Hero, Item) :- adds_dice(Hero, Item, _).
wields(Hero, wins_ties) :- wielded(Hero, Item), traits(Item, wins_ties).
wields(Hero, Trait) :- wielded(Hero, Item), traits(Item, Trait), not cannot_kill(_).
takes_ties(item_hand_weapons) :- wields(_, wins_ties).
slays :- wields(_, kills_on_six), shown(6).
slays :- wields(_, kills_on_win), prevails.

% item.hand-weapons: such a weapon counts as used only if the fight would have gone less well without it.
wins_unaided :- best(Face), to_beat(Other), Face > Other.
wins_unaided :- tie, takes_ties(Rule), Rule != item_hand_weapons.
wins_unaided :- tie, brawler(Hero), affects(_, hero_ties, Hero).
opponent_outlasts_a_wound :- opponent(_, Zombie), kind(Zombie, zombie_hero).
kills_anyway :- wins_unaided, doubles, not opponent_outlasts_a_wound.
kills_anyway :- wins_unaided, adds_dice(_, Item, _), traits(Item, kills_on_win).
kills_anyway :- wins_unaided, kills_by(_).
helps(kills_on_six) :- wields(_, kills_on_six), shown(6), not kills_anyway.
helps(wins_ties) :- tie, not wins_unaided, not helps(kills_on_six).
helps(kills_on_win) :- wields(_, kills_on_win), prevails, not kills_anyway, not helps(kills_on_six).
decisive(Hero, Item, Trait) :-
    helps(Trait), wielded(Hero, Item), traits(Item, Trait), Item <= Other : wielded(Hero, Other), traits(Other, Trait).

% Each swing of a bat adds a die and may break it. She then swings the next that she holds, if there is one.
bat(Hero, Before + (1..Copies), Item) :-
    is_told(swings), in_hand(Hero, Item, Copies), traits(Item, swing),
    Before = #sum { Each, Other : in_hand(Hero, Other, Each), traits(Other, swing), Other < Item }.
swing(1, 1) :- plays(fight(_), _), is_told(swings).
snaps(Index, Bat) :-
    swing(Index, Bat), bat(Hero, Bat, Item), told(swings, Index, Roll), break_limit(Hero, Item, Highest),
    Roll <= Highest.
swing(Index + 1, Bat + 1) :- snaps(Index, Bat), told(swings, Index + 1, _).
swing(Index + 1, Bat) :- swing(Index, Bat), not snaps(Index, Bat), told(swings, Index + 1, _).
swung(Hero, Item, Count) :- bat(Hero, _, Item), Count = #count { Bat : swing(_, Bat), bat(Hero, Bat, Item) }, Count > 0.
forbids(item_hand_weapons, Move, nothing_to_swing(Hero)) :-
    played(Move), verb(fight, Hero, Move), is_told(swings), not bat(Hero, _, _), not held_back(Hero, swing).
forbids(item_hand_weapons, Move, broken(Item)) :-
    played(Move), swing(_, Bat), bat(_, Bat - 1, Item), not bat(_, Bat, _).

% The copies that have had their effect in this fight.
brandished(Hero, Item, Count) :- decided(Hero, _), adds_dice(Hero, Item, Count).
brandished(Hero, Item, Count) :- swung(Hero, Item, Count).
brandished(Hero, Item, 1) :- decided(Hero, _), decisive(Hero, Item, _).
brandished(Hero, wrench, 1) :- decided(Hero, _), is_told(wrench).
uses(Hero, Item, Count) :- brandished(Hero, Item, Count), Count >= Other : brandished(Hero, Item, Other).

% A Chainsaw is lost with a fight in which it was used, unless Gasoline is spent for it.
stalls(Hero, Item, Count) :- decided(Hero, _), beaten, adds_dice(Hero, Item, Count), traits(Item, needs_fuel).
stalls(Hero, Item, 1) :-
    decided(Hero, _), beaten, wielded(Hero, Item), traits(Item, needs_fuel), not traits(Item, extra_die).
refuels(Hero, Item, Count) :-
    stalls(Hero, Item, Copies), is_told(refuel), items(Hero, gasoline, Cans), Count = #min { Copies; Cans }.
forbids(item_hand_weapons, Move, no_fuel(Hero)) :-
    played(Move), verb((fight; resolve), Hero, Move), is_told(refuel), not holds(Hero, gasoline).

% A weapon breaks on its number or less. hero.handy makes that one lower, and so may another Item.
break_limit(Hero, Item, Highest - Help) :-
    items(Hero, Item, _), traits(Item, hand_weapon), breaks_on(Item, Highest),
    Help = #count { handy : skilled(Hero, handy); Other : sturdier_with(Item, Other), holds(Hero, Other) }.

% One that has decided a fight is tested, as is one whose bonus is used. A die that is left out does not break it.
break_test(Hero, Item) :- decided(Hero, _), decisive(Hero, Item, _), breaks_on(Item, _).
break_test(Hero, Item) :- swung(Hero, Item, _).
tested_apart(Hero, Item) :- break_test(Hero, Item), not swung(Hero, Item, _).
rolls(breaks, 1, d6) :- tested_apart(_, _), is_told(breaks).
rolls(breaks, 1, d6) :- fair_dice, tested_apart(_, _).
governs(breaks, item_hand_weapons) :- decided(_, _).
governs(recover, card_overconfidence) :- decided(_, _).
wears_out(Hero, Item, 1) :-
    tested_apart(Hero, Item), die(breaks, 1, Roll), break_limit(Hero, Item, Highest), Roll <= Highest.

% What the fight costs her.
wears_out(Hero, Item, Count) :-
    swung(Hero, Item, _), Count = #count { Bat : snaps(_, Bat), bat(Hero, Bat, Item) }, Count > 0.
wears_out(Hero, Item, Count) :- stalls(Hero, Item, Count), not is_told(refuel).
wears_out(Hero, Item, Copies - Saved) :- stalls(Hero, Item, Copies), refuels(Hero, Item, Saved), Saved < Copies.
wears_out(Hero, gasoline, Count) :- refuels(Hero, _, Count).
wears_out(Hero, Item, Count) :- brandished(Hero, Item, Count), traits(Item, single_use).
uses_up(Hero, Item, Count) :- wears_out(Hero, Item, Count), Count >= Other : wears_out(Hero, Item, Other).
loses_item(item_hand_weapons, Hero, Item) :- wears_out(Hero, Item, _).

% A weapon is of no use to her if another Hero has used it in this turn.
held_back(Hero, Trait) :- brawler(Hero), borrowed(Hero, Item), traits(Item, Trait).
misused(Hero, swing) :- plays(fight(_), Hero), is_told(swings), not bat(Hero, _, _).
misused(Hero, extra_die) :- plays((fight(_); engage(_)), Hero), dice_over(Over), spare_dice(Spare), Over > Spare.
forbids(ranged_one_user, Move, used(Item)) :-
    played(Move), misused(Hero, Trait), borrowed(Hero, Item), traits(Item, Trait).
forbids(ranged_one_user, Move, used(wrench)) :-
    played(Move), verb((fight; resolve), Hero, Move), is_told(wrench), borrowed(Hero, wrench).
