% What a card does for as long as it lasts.

% It covers the piece that it lies on, or else every piece. A Combat Bonus covers its Hero for the fight.
covers(Card, Use, Piece, Count) :- lasting(Card, Use, Piece, Count), Piece != none.
covers(Card, Use, Hero, Count) :- lasting(Card, Use, none, Count), hero(Hero).
covers(Card, Use, Zombie, Count) :- lasting(Card, Use, none, Count), undead(Zombie).
covers(Item, Use, Hero, Count) :- bonuses(Hero, Item, Count), lasts(Item, Use, fight).

% It may apply only in some circumstances.
dormant(Card, Use, Piece) :-
    covers(Card, Use, Piece, _), while(Card, Use, outdoors), inside(Piece, _), not circumstances_aside.
dormant(Card, Use, Piece) :-
    covers(Card, Use, Piece, _), while(Card, Use, company), not in_company(Piece), not circumstances_aside.
dormant(Card, Use, Piece) :- covers(Card, Use, Piece, _), while(Card, Use, zombie_hero), not kind(Piece, zombie_hero).

% One that ends as she starts her go in company does not count in that go.
dormant(Card, Use, Hero) :- covers(Card, Use, Hero, _), until(Card, Use, company), in_company(Hero), may_start(Hero).

% affects(Rule, Effect, Piece) says what holds of a piece, and modifies/4 by how much. Copies add up.
applies(Rule, Kind, Piece, Card, Amount, Count) :-
    covers(Card, Use, Piece, Count), effects(Card, Use, Kind, Amount), not dormant(Card, Use, Piece),
    card_rule(Card, Rule), in_force(Rule).
affects(Rule, Kind, Piece) :- applies(Rule, Kind, Piece, _, _, _).
modifies(Rule, Kind, Piece, Total) :-
    affects(Rule, Kind, Piece), Kind = (hero_dice; zombie_dice; zombie_best; hero_move),
    Total = #sum { Amount * Count, Card : applies(Rule, Kind, Piece, Card, Amount, Count), Amount = -9..60 }.

% In a fight. Where no Zombie is known, what covers everyone still counts.
opposite(Hero, Zombie) :- foe(Hero, Zombie).
opposite(Hero, Hero) :- hero(Hero), on_table(_, _), not foe(Hero, _).
fight_dice_bonus(Rule, Hero, Dice) :- modifies(Rule, hero_dice, Hero, Dice), hero(Hero).
zombie_dice_bonus(Rule, Hero, Dice) :- opposite(Hero, Zombie), modifies(Rule, zombie_dice, Zombie, Dice).
zombie_edge(Rule, Points) :- brawler(Hero), opposite(Hero, Zombie), modifies(Rule, zombie_best, Zombie, Points).
takes_ties(Rule) :- brawler(Hero), affects(Rule, hero_ties, Hero).
kills_by(Rule) :- brawler(Hero), affects(Rule, kills_on_win, Hero), prevails, not cannot_kill(_).
slays :- kills_by(_).
shrugs_off :- brawler(Hero), affects(_, no_wound, Hero).

% A wound may turn a Hero into a Zombie Hero, and a Zombie may be beyond killing.
slain(Hero) :- hurt(Hero), hero(Hero), affects(_, turns_on_wound, Hero).
rises(Hero, Rule) :- hurt(Hero), hero(Hero), affects(Rule, turns_on_wound, Hero).
deathless(Rule, Zombie) :- affects(Rule, unkillable, Zombie), undead(Zombie).
cannot_kill(Rule) :- brawler(Hero), opposite(Hero, Zombie), affects(Rule, unkillable, Zombie).
beyond_harm(Rule) :- cannot_kill(Rule), brawler(Hero), opposite(Hero, Zombie), not kind(Zombie, zombie_hero).

% Movement may be slowed, sped or stopped, or go by a die.
move_penalty(Rule, Hero, -Spaces) :- modifies(Rule, hero_move, Hero, Spaces), hero(Hero), Spaces < 0.
move_bonus(Rule, Hero, Spaces) :- modifies(Rule, hero_move, Hero, Spaces), hero(Hero), Spaces > 0.
runs(Zombie) :- affects(_, move_by_die, Zombie), undead(Zombie).
moves_by_die(Zombie) :- runs(Zombie).
base_pace(Zombie, Roll, Roll) :- runs(Zombie), Roll = 1..6.
rooted(Rule, Piece) :- affects(Rule, cannot_move, Piece).
rooted(Rule, Hero) :- affects(Rule, cannot_flee, Hero), together(Hero, Zombie), undead(Zombie).

% Heroes may cross walls, and pass any lock, on a move that ends outdoors.
may_climb(Hero) :- affects(_, through_walls, Hero), hero(Hero).
passes_locks(Hero) :- may_climb(Hero).
leaves_play(locked_door, Edge, 1) :- effect(through_walls, _), locked(_, Edge).

% Zombies may be kept from crossing walls and doors. Hunger then does not draw them that way.
walled_in(Rule) :- affects(Rule, walls_stop_zombies, Zombie), undead(Zombie).
clear_step(From, To) :-
    walled_in(_), neighbours(From, To), space_of(One, From), beside(One, Other), space_of(Other, To),
    not walled(One, Other), way_round(One, Other) : corner(One, Other, _, _).
barred_to_zombies(From, To; To, From) :- walled_in(_), neighbours(From, To), not clear_step(From, To).

% A Hero may be unable to exchange Items, to Search, or to be helped by Townsfolk. She may become Strange.
forbids(Rule, Move, no_exchange) :-
    handover(Move, From, To, Thing), affects(Rule, no_exchange, (From; To)), not marker(Thing).
forbids(Rule, Move, no_exchange) :-
    handover(Move, From, To, _), affects(Rule, no_exchange, (From; To)), reading(victor_markers, cannot).
forbids(Rule, Move, sent_to(Hero, Building)) :-
    searches(Move, Hero), affects(Rule, errand, Hero), sent_to(Hero, Building).
keywords(Hero, strange) :- affects(_, strange, Hero), hero(Hero).
touches_hero(Try, Hero) :- subject(Try, Hero).
touches_hero(Try, Hero) :- die_choice(Try, heroes, _), not die_choice(Try, zombies, _), open_hero(Hero).
objection(Try, Rule, no_townsfolk(Hero)) :-
    touches_hero(Try, Hero), affects(Rule, no_townsfolk, Hero), trial(Try, _, Card, _), card_keyword(Card, townsfolk).
