% Hero Pack One, Jade.

% By the booklet, only doubles let Jade be wounded. By a report of the English card, doubles save her.
rebellious :- brawler(Hero), abilities(Hero, rebellious), in_force(jade_rebellious).
shrugs_off :- rebellious, not doubles, reading(jade_doubles, wound).
shrugs_off :- rebellious, doubles, reading(jade_doubles, protect).

% Jade's company gives one die, however many they are.
company(Hero, Other) :- abilities(Hero, rebellious), together(Hero, Other), hero(Other).
fight_dice_bonus(jade_company, Hero, 1) :- company(Hero, Other), keywords(Other, strange).
fight_dice_bonus(jade_company, Hero, 1) :- company(Hero, _), reading(jade_company, any_hero).

% Youth: she may heal all her wounds as her Move Action.
candidate(heal, Hero) :- may_start(Hero).
forbids(jade_youth, Move, no_youth(Hero)) :- verb(heal, Hero, Move), not can(Hero, youth).
sets(wounds(Hero, 0)) :- plays(heal, Hero).
