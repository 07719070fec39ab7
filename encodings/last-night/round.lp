% Things that must be seen to before play goes on, and the moves that see to them.
interruption(hero_new_hero, replace) :- replacements(_, _).
interruption(token_found_hero, recruit) :- found(_).
interruption(hunt_relocation, relocate) :- to_relocate(_).
interruption(item_limits, discard) :- overloaded(_).
interrupted :- interruption(_, _).
attends(Move) :- verb((replace; decline; recruit; relocate; discard; think), _, Move).
attends(Move) :- verb(give, Hero, Move), overloaded(Hero).
forbids(Rule, Move, waiting) :- interruption(Rule, _), verb(_, _, Move), not attends(Move).

% option/2 holds the moves that answer an interruption. A lone one is forced.
candidate(Action, Piece) :- option(Action, Piece).
several_options :- #count { Action, Piece : option(Action, Piece) } > 1.
forced(move(Piece, Action)) :- option(Action, Piece), not several_options, not ended(_, _).

% The referee's own move, `continue`, does whichever piece of bookkeeping is due.
proceeds(Step) :- plays(continue, referee), due_step(Step).
candidate(continue, referee) :- due_step(_).
forced(move(referee, continue)) :- due_step(_), not interrupted, not ended(_, _).
forbids(turn_round, Move, nothing_due) :- verb(continue, _, Move), not due_step(_).
permits(turn_round, Move, none) :- verb(continue, _, Move).

% When every Hero has had a go, the sun moves on and the Zombie Turn begins.
in_hero_turn :- side(heroes).
in_hero_turn :- acted(_), not side(zombies).
hero_turn_over :- in_hero_turn, not setting_up, not interrupted, acted(Hero) : hero(Hero).
due_step(dusk) :- hero_turn_over.
sets(side(zombies)) :- proceeds(dusk).
sets(sun(Sun - 1)) :- proceeds(dusk), sun(Sun), not unknown(sun).
empties(acted; done; fought) :- proceeds(dusk).
forgets(active; roll) :- proceeds(dusk).
empties(fired(Hero); second_hand(Hero)) :- proceeds(dusk), hero(Hero).
happens(turn_round, 0, zombie_turn) :- proceeds(dusk).
happens(turn_sun, 1, sun(Sun - 1)) :- proceeds(dusk), sun(Sun), not unknown(sun), Sun > 1.
happens(turn_sun, 1, sunset) :- proceeds(dusk), sun(1), not unknown(sun).

% The Zombie Turn ends with its spawning, if there is any.
due_step(dawn) :- step(fight), not fight_due(_, _), not spawn_due.
zombie_turn_ends :- proceeds(dawn).
zombie_turn_ends :- plays(spawn, zombies), not setting_up.
sets(side(heroes)) :- zombie_turn_ends.
forgets(step; spawn_roll) :- zombie_turn_ends.
empties(moved; fought) :- zombie_turn_ends.
sets(bouts(Hero, 0)) :- zombie_turn_ends, bouts(Hero, _).
happens(turn_round, 9, hero_turn) :- zombie_turn_ends.
