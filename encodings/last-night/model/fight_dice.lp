% How many Fight Dice are rolled. Each side rolls one at the least.

% A Hero rolls the sum of each fight_dice_bonus(Rule, Hero, Dice).
dice_from(Rule, Hero, Dice) :- fight_dice_bonus(Rule, Hero, Dice), in_force(Rule).
dice_count(Hero, Count) :-
    fighter(Hero), Total = #sum { Dice, Rule : dice_from(Rule, Hero, Dice) }, Count = #max { 1; Total }.
fighter(Hero) :- brawler(Hero).

% Release 1 called a contribution bonus/3, and house rules that use it still work.
fight_dice_bonus(Rule, Hero, Dice) :- bonus(Hero, Rule, Dice).

% The Zombie that fights her rolls the sum of each zombie_dice_bonus(Rule, Hero, Dice).
zombie_dice_from(Rule, Hero, Dice) :- zombie_dice_bonus(Rule, Hero, Dice), in_force(Rule).
zombie_dice_count(Hero, Count) :-
    brawler(Hero), Total = #sum { Dice, Rule : zombie_dice_from(Rule, Hero, Dice) }, Count = #max { 1; Total }.

% Cards that are not tracked may give the Zombie more dice, but it cannot roll fewer.
forbids(fight_dice, Move, miscounted(against, Count, Told)) :-
    played(Move), zombie_dice_count(_, Count), told_count(against, Told), Told < Count.

% A wrong number of dice is also refused in the name of each rule that has changed it.
forbids(Rule, Move, none) :-
    forbids(fight_dice, Move, miscounted(rolled, _, _)), in_combat(Hero), dice_from(Rule, Hero, _).
forbids(Rule, Move, none) :-
    forbids(fight_dice, Move, miscounted(against, _, _)), in_combat(Hero), zombie_dice_from(Rule, Hero, _).
