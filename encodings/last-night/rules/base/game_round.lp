% Last Night on Earth base rulebook, The Game Round; Move the Sun Track Marker.

% This is the rule that says who may do what.
turn_rule(turn_round).

% Each interruption(Rule, Verb) must be seen to before play goes on.
interrupted :- interruption(_, _).
attends(Move) :- verb((replace; decline; recruit; relocate; discard; think), _, Move).
attends(Move) :- verb(give, Hero, Move), overloaded(Hero).
forbids(Rule, Move, waiting) :- interruption(Rule, _), verb(_, _, Move), not attends(Move).

% When every Hero has had a go, the sun moves on and the Zombie Turn begins.
in_hero_turn :- side(heroes).
in_hero_turn :- acted(_), not side(zombies).
due_step(dusk) :- hero_turn_over.
sets(side(zombies)) :- proceeds(dusk).
sets(sun(Sun - 1)) :- proceeds(dusk), sun(Sun), not unknown(sun).
empties(acted; done; fought) :- proceeds(dusk).
forgets(active; roll) :- proceeds(dusk).
empties(fired(Hero); second_hand(Hero)) :- proceeds(dusk), hero(Hero).

% The Hero Turn is over once every Hero has had a go.
hero_turn_over :- in_hero_turn, not setting_up, not interrupted, acted(Hero) : hero(Hero).

% One Hero's go has ended, and the next has not begun.
between_goes :- in_hero_turn, acted(_), not done(_), not interrupted.

% The Zombie Turn ends with its spawning, if there is any.
due_step(dawn) :- step(fight), not fight_due(_, _), not spawn_due.
zombie_turn_ends :- proceeds(dawn).
zombie_turn_ends :- plays(spawn, zombies), not setting_up.
sets(side(heroes)) :- zombie_turn_ends.
forgets(step; spawn_roll) :- zombie_turn_ends.
empties(moved; fought) :- zombie_turn_ends.
sets(bouts(Hero, 0)) :- zombie_turn_ends, bouts(Hero, _).

% The Zombies win at sunset.
sunset :- in_force(turn_sun), sun(0), not setting_up.
outcome(zombies_win) :- sunset.
ended(turn_sun, sunset) :- sunset, not unknown(sun).
