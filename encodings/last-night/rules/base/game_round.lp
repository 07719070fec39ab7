% Last Night on Earth base rulebook, The Game Round; Move the Sun Track Marker.

% This is the rule that says who may do what.
turn_rule(turn_round).

% These say which pieces can take part in their own moves.
verb_rule(shoot, ranged_attack; (fight; engage), fight_hero_turn; (give; take), item_exchange; search, hero_search).
verb_rule(reveal, token_reveal; sacrifice, sacrifice_cost; end, turn_heroes).
verb_rule(spend, objective_spend; destroy, objective_destroy; (play; use; declare), cards_hand).

% Each interruption(Rule, Verb) must be seen to before play goes on.
interrupted :- interruption(_, _).
attends(Move) :- verb((replace; decline; recruit; relocate; discard; think), _, Move).
attends(Move) :- verb(Verb, Hero, Move), lightens(Verb, Hero).
forbids(Rule, Move, waiting) :- interruption(Rule, _), verb(_, _, Move), not attends(Move).

% When every Hero has had a go, the sun moves on and the Zombie Turn begins.
due_step(dusk) :- hero_turn_over.
sets(side(zombies)) :- proceeds(dusk).
sets(sun(Sun - 1)) :- proceeds(dusk), sun(Sun), Sun > 0, not unknown(sun).

% Nothing that the position records of one turn is carried into the next.
turn_ends :- proceeds(dusk).
turn_ends :- zombie_turn_ends.
empties(acted; done; moved; fought) :- turn_ends.
forgets(active; roll; step; spawn_roll) :- turn_ends.
empties(fired_copies(Hero); second_hand_copies(Hero)) :- turn_ends, hero(Hero).
forgets(bouts(Hero)) :- turn_ends, hero(Hero).
forgets(fell_on(Name); fallen_bouts(Name)) :- turn_ends, fell_on(Name, _).

% The Hero Turn is over once every Hero has had a go.
hero_turn_over :- in_hero_turn, not setting_up, not interrupted, acted(Hero) : hero(Hero).

% One Hero's go has ended, and the next has not begun.
between_goes :- in_hero_turn, acted(_), not done(_), not interrupted.

% The Zombie Turn ends with its spawning, if there is any.
due_step(dawn) :- fighting, not may_fight(_, _), not fights_left, not spawn_due.
zombie_turn_ends :- proceeds(dawn).
zombie_turn_ends :- plays(spawn, zombies), not setting_up, not other_spawns_next.
zombie_turn_ends :- plays(end, zombies), fighting.
sets(side(heroes)) :- zombie_turn_ends.

% The Zombies win when the track ends, unless the Heroes do.
nightfall :- in_force(turn_sun), sun(0), not setting_up.
sunset :- nightfall, not heroes_win.
outcome(zombies_win) :- sunset.
ended(turn_sun, sunset) :- sunset, not unknown(sun).
