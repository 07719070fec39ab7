% Answers, reasons and events about turns.

% For rules/base/game_round.lp.
happens(turn_round, 0, zombie_turn) :- proceeds(dusk).
happens(turn_sun, 1, sun(Sun - 1)) :- proceeds(dusk), sun(Sun), not unknown(sun), Sun > 1.
happens(turn_sun, 1, sunset) :- proceeds(dusk), sun(1), not unknown(sun), not must_survive(_).
happens(turn_sun, 1, nightfall) :- proceeds(dusk), sun(1), not unknown(sun), must_survive(_).
happens(turn_round, 9, hero_turn) :- zombie_turn_ends.

% For rules/base/hero_turn.lp.
permits(turn_steps, Move, skips_move(Hero)) :-
    hero_step(Move, Hero, Step), 1 < Step < 5, not has_done(Hero, move), not keeps_her_move(Move).
happens(turn_steps, -3, gives_up_move(Hero)) :- takes_step(Hero, Step), Step > 1, move_action(Hero).
permits(turn_heroes, Move, none) :- verb(end, Hero, Move), hero(Hero).
happens(turn_heroes, 1, ends(Hero)) :- ends_go(Hero).
