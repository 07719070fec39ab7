% How a search sees the game: who has won, when a round ends, and which dice are good.
verdict(win, won) :- outcome(heroes_win).
verdict(loss, massacre) :- massacre.
verdict(loss, occupied) :- occupied(_, _), not massacre.
verdict(loss, last_card) :- stripped, not massacre, not occupied(_, _), not sunset.
verdict(loss, sunset) :- sunset, not massacre, not occupied(_, _).
verdict(dealt, none) :- pass(deal), not setting_up.

% Where no card is played, a search and the referee who checks its plan keep nothing for one to answer.
reactions_aside :- not with_cards.

% Survivors win as the last round ends, so no new one begins then.
last_dusk :- must_survive(_), sun(1), in_force(turn_sun).
round_ends :- proceeds(dusk), not last_dusk.

favours(roll, Roll) :- plays(roll, Hero), hero(Hero), die(rolled, 1, Roll).
favours(roll, -Roll) :- plays(roll, Zombie), undead(Zombie), die(rolled, 1, Roll), not hunting.
favours(roll, Roll) :- plays(roll, Zombie), undead(Zombie), die(rolled, 1, Roll), hunting.
favours(Piece, 20) :- destroyed(Piece).
favours(hurt(Zombie), 5) :- hurt(Zombie), undead(Zombie).
favours(hurt(Hero), -10) :- hurt(Hero), hero(Hero).
favours(lost(Item), -1) :- loses_item(_, _, Item).
favours(spawn(Index), -1) :- spawns(Index, _), not hunting.
favours(spawn(Index), 1) :- spawns(Index, _), hunting.
favours(spawn, -1) :- mustered, not hunting.
favours(spawn, 1) :- mustered, hunting.

% A token should give what the plan counts on, by a number that could give nothing else, and otherwise nothing.
counted_on(Find) :- plays(reveal, Hero), inside(Hero, Building), plan(yields(Building, Find)).
counted_on(new_hero) :- plays(reveal, Hero), inside(Hero, Building), plan(finds(_, Building)).
counted_on(zombie; zombie_hero) :- plays(reveal, _), hunting.
favours(wanted, 20) :- discovery(Find), counted_on(Find).
favours(sure, 2) :- counted_on(Find), number(Number), sure_find(Number, Find).
favours(token, -3) :- discovery(townsfolk).
favours(token, -5) :- discovery(zombie; zombie_hero).
favours(token, -1) :- discovery(new_hero).
favours(early, -8) :- discovery(Find), plan(yields(_, Find)), not counted_on(Find).
favours(high, 1) :- discovery(new_hero), counted_on(new_hero), number(6).

% A spawning that the user fixes is placed in full.
:- fixed(spawn_roll, Roll), plays(spawn, _), not setting_up, die(rolled, 1, Other), Other != Roll.
:- fixed(spawn_roll, _), placing(Count), most_placed(Most), Count < Most, not setting_up.

% The ordinary preset: the roll to spawn is a 7, no roll for a token finds a Hero, and no plan counts on a death.
no_lucky_finds :- preset(ordinary), not fixed(token_roll, _).
nobody_dies :- preset(ordinary), lucky.
:- preset(ordinary), muster_total(Total), Total != 7.
:- no_lucky_finds, someone_found.
:- nobody_dies, falls(_).

% The Zombie player's moves, the moves that are a draw among character sheets, and the Random Building.
opposed(Move) :- tries(_, Piece, Move), zombie_side(Piece).
luck(Move, sheets) :- tries((recruit(_); replace(_)), _, Move).
by_lot(at, Building) :- plays(replace(_), _), chosen(at, Square), plot(Building, Square), not hub(Square).

% These leave every piece where it is.
idle(Move) :- played(Move), verb((end; roll; muster), _, Move), not moves_to(_, _), not mustered.
idle(Move) :- played(Move), verb(move, _, Move), not moves_to(_, _), not collects(_, _, _, _).
idle(Move) :- played(Move), verb(spawn, _, Move), not spawns(_, _).

% A search rolls before it moves, lets each Hero end her own go, and starts with the Heroes if no side is named.
candidate(roll, Hero) :- searching, may_start(Hero), unknown(roll).
candidate(roll, Zombie) :- searching, next_zombie(Zombie), moves_by_die(Zombie), unknown(roll).
candidate(pour(Space), Hero) :- exhaustive, may_act(Hero), could_pour(Hero), stands(Hero, Space).
candidate(pour(Space), Hero) :-
    exhaustive, may_act(Hero), could_pour(Hero), stands(Hero, From), neighbours(From, Space).
skips(Move) :- verb((end; muster), zombies, Move), not in_zombie_turn.
skips(Move) :- zombie_step(Move, _), not in_zombie_turn.

% A Hero may always stop short, so only her highest roll matters, or against hostile dice her lowest.
:- exhaustive, sound(pruning), not fair_dice, plays(roll, Hero), hero(Hero), die(rolled, 1, Roll),
    not fixed(move_roll, _), Roll != Best, Best = #max { 1; 6 : not hostile }.

% The planner has already tried the lines in which everyone lives, so the exact search tries a death first.
favours(death, 100) :- exhaustive, lucky, falls(Hero), hero(Hero), not hunting.
prefers(move(Hero, move(cons(To, nil))), 130) :-
    exhaustive, lucky, bound_for(Hero, _), life_left(Hero, 1), in_reach(Hero, To), zombie_space(To).

% The order of the Zombies' moves changes nothing, unless they are being counted in a place, or a fair die that
% one of them rolls may tell the others where to go.
in_order :- sound(pruning), not must_hold(_, _), not roll_to_see.
roll_to_see :- fair_dice, free_to_move(Zombie), moves_by_die(Zombie).
next_zombie(Zombie) :- free_to_move(Zombie), active(Zombie).
next_zombie(Zombie) :- free_to_move(Zombie), in_zombie_turn, not active(_), not in_order.
next_zombie(Zombie) :- free_to_move(Zombie), in_zombie_turn, not active(_), Zombie <= Other : free_to_move(Other).
skips(Move) :- in_order, zombie_step(Move, Zombie), undead(Zombie), not next_zombie(Zombie).
skips(Move) :- in_order, verb(end, zombies, Move), next_zombie(_).

% Rolling first, and staying put, lose nothing. Only the policy draws cards, so a Search gains nothing.
skips(Move) :- sound(pruning), in_the_go_of(Move, _).
skips(Move) :- sound(pruning), hero_step(Move, Hero, _), active(Other), Other != Hero.
skips(Move) :- sound(pruning), hero_step(Move, Hero, _), may_start(Hero), unknown(roll), not verb(roll, Hero, Move).
skips(Move) :- sound(pruning), hero_step(Move, Hero, Step), Step > 1, may_start(Hero), not verb(pour, Hero, Move).
skips(Move) :- sound(pruning), verb(search, _, Move).

% A fight is listed with its plain dice. More dice can matter to Jade, and a weapon that is saved to an objective.
armed_fight(Hero) :- legal(Move), verb(fight, Hero, Move), holds(Hero, Item), traits(Item, hand_weapon).
inexact :- hostile, armed_fight(Hero), abilities(Hero, rebellious).
inexact :- armed_fight(_), wants_cards, not fair_dice.
inexact :- armed_fight(Hero), affects(_, hero_dice, Hero), not fair_dice.
inexact :- pass(survey), not fair_dice, open_hero(Hero), items(Hero, Item, _), when(Item, _, (fight; fight_dice)).

% Dynamite is thrown at a Zombie's space, as any ranged weapon is fired.
candidate(shoot(Zombie, Item), Hero) :-
    searching, may_act(Hero), items(Hero, Item, _), explodes_on_landing(Item), undead(Zombie).
