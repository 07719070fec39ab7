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

% Whose turn it is. A position that shows neither side's turn must say.
answer(side, zombies) :- asked(whose_turn), in_zombie_turn.
heroes_up :- asked(whose_turn), in_hero_turn, not in_zombie_turn.
heroes_up :- asked(whose_turn), heros_go, not in_zombie_turn.
answer(side, heroes) :- heroes_up.
answer(side, none) :- asked(whose_turn), setting_up, not in_zombie_turn, not heroes_up.
answer(active, Hero) :- heroes_up, active(Hero), hero(Hero), not acted(Hero).
answer(active, none) :- heroes_up, acted(Hero) : active(Hero), hero(Hero).
needs(side) :- asked(whose_turn), not in_zombie_turn, not heroes_up, not setting_up.
decides(turn_round, 0, none) :- asked(whose_turn).
decides(turn_heroes, 1, had_her_go(Hero)) :- heroes_up, acted(Hero).
decides(turn_heroes, 1, none) :- heroes_up.
