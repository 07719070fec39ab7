% Last Night on Earth base rulebook, The Fight; Resolving the Fight.

% A Hero rolls two Fight Dice, and a Zombie one.
fight_dice_bonus(fight_dice, Hero, 2) :- hero(Hero).
zombie_dice_bonus(fight_dice, Hero, 1) :- hero(Hero).

% In a fight, weapons and cards add to these.
in_combat(Hero) :- plays((fight(_); engage(_)), Hero).
added(Hero, swings, Count) :- in_combat(Hero), told_count(swings, Count).
added(Hero, cards, Count) :- in_combat(Hero), told(extra, 1, Count).
other_dice(Hero, Count + More) :-
    brawler(Hero), dice_count(Hero, Count), More = #sum { Dice, Source : added(Hero, Source, Dice) }.
rolls(rolled, Count + More, d6) :- in_combat(Hero), other_dice(Hero, Count), weapon_dice(More).
rolls(against, Count, d6) :- in_combat(Hero), zombie_dice_count(Hero, Count), not is_told(against).
pooled(rolled) :- in_combat(_).
governs(rolled, fight_dice) :- in_combat(_).

% The dice of one fight, from a question, a move or the odds.
brawler(Hero) :- in_combat(Hero).
hero_die(Index, Face) :- in_combat(_), die(rolled, Index, Face).
zombie_die(Face) :- in_combat(_), die(against, _, Face).
shown(Face) :- hero_die(_, Face).
best(Face) :- shown(Face), Other <= Face : shown(Other).
to_beat(Face + More) :-
    zombie_die(Face), More = #sum { Points, Rule : zombie_edge(Rule, Points) }, Other <= Face : zombie_die(Other).
doubles :- hero_die(One, Face), hero_die(Other, Face), One < Other.

% The higher die wins, and a tie goes to the Zombie.
tie :- best(Face), to_beat(Face).
takes_ties(fight_result) :- not in_force(fight_result).
prevails :- best(Face), to_beat(Other), Face > Other.
prevails :- tie, takes_ties(_).

% fight.result: a win wounds the Zombie only with doubles, or with the right weapon. A loss wounds the Hero.
strikes_home :- slays.
strikes_home :- prevails, doubles.
result(zombie_wounded) :- strikes_home, not beyond_harm(_).
result(fended_off) :- strikes_home, beyond_harm(_).
result(fended_off) :- prevails, not strikes_home.
beaten :- best(_), not prevails, not slays.
result(hero_unhurt) :- beaten, shrugs_off.
result(hero_wounded) :- beaten, not shrugs_off.

% Her foe is the Zombie that she fights. For a question it is one on her space: the one that has a card, or a plain one.
opponent(Hero, Zombie) :- plays((fight(Zombie); engage(Zombie)), Hero).
opponent(Hero, Zombie) :- open_hero(Hero), open_zombie(Zombie).
likely_foe(Hero, Zombie, 0) :-
    brawler(Hero), together(Hero, Zombie), attached(Zombie, Card, _), lasts(Card, _, fight), undead(Zombie).
likely_foe(Hero, Zombie, 1) :- brawler(Hero), together(Hero, Zombie), kind(Zombie, zombie).
likely_foe(Hero, Zombie, 2) :- brawler(Hero), together(Hero, Zombie), kind(Zombie, zombie_hero).
foe(Hero, Zombie) :- opponent(Hero, Zombie).
foe(Hero, Zombie) :-
    likely_foe(Hero, Zombie, Rank), not opponent(Hero, _),
    (Rank, Zombie) <= (Later, Other) : likely_foe(Hero, Other, Later).
