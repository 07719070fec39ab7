% Last Night on Earth base rulebook, Draw and Place the Hero Characters; Place Starting Zombies.

% The set-up is played as moves, until nothing more is wanted.
setting_up :- step(setup).

% Four Heroes are chosen.
wants(heroes) :- setting_up, #count { Hero : hero(Hero) } < 4, spare(_).
candidate(choose(Name), heroes) :- wants(heroes), spare(Name).
forbids(setup_heroes, Move, not_now) :- in_force(setup_heroes), verb(choose, _, Move), not wants(heroes).
forbids(hero_new_hero, Move, not_spare(Name)) :- tries(choose(Name), _, Move), not spare(Name).

% setup.scenario, or hunt.setup: each starts where the scenario says, and otherwise at the hub or in a building.
starting_space(Space) :- start(Place), site(Place, Space).
starting_space(Space) :- hub(Space), not start(_).
asks(at, Rule) :- plays(choose(_), _), answers_to(setup, Rule).
her_start(Space) :- plays(choose(_), _), starting_space(Space), not home_start(_).
her_start(Space) :- home_start(Space).
offers(at, Space) :- her_start(Space).
offers(at, Square) :- told(at, _, Square), space_of(Square, Space), her_start(Space).
offers(at, Square) :- plays(choose(_), _), told(at, _, Square), indoors(Square), not start(_), not sheet_start(_).
usual(at, Space) :- her_start(Space), Space <= Other : her_start(Other).
needs(Key) :- plays(choose(_), _), start(Place), key_for(Place, Key).
needs(centre) :- plays(choose(_), _), not start(_), not offers(at, _).
enters(Name, hero, Space) :- plays(choose(Name), _), chosen(at, Square), space_of(Square, Space).

% hero.start: she starts in the building that her sheet names, if the board has it. Where that is unknown, any will do.
sheet_start(Building) :-
    in_force(hero_start), plays(choose(Name), _), printed(starts_in(Name, Building)), not start(_), not loose_cards.
home_start(Space) :- sheet_start(Building), plot(Building, Space).
forbids(hero_start, Move, starts_in(Building)) :-
    played(Move), sheet_start(Building), told(at, _, Square), not offers(at, Square).

% setup.scenario, or hunt.setup: one of them is given the Keys, if they must be brought and no token gives them.
wants(keys) :- setting_up, keys_goal, not token_means(_, keys), hero(_), not keys(_), not dropped_keys(_).
candidate(entrust(Hero), heroes) :- wants(keys), not wants(heroes), hero(Hero).
forbids(Rule, Move, not_now) :- verb(entrust, _, Move), answers_to(setup, Rule), in_force(Rule), not wants(keys).
sets(keys(Hero)) :- plays(entrust(Hero), _).

% The first Zombies are spawned, and all that the dice allow must be placed.
wants(zombies) :- setting_up, pit(_), not undead(_), room(Room), Room > 0, not two_players.
candidate(spawn, zombies) :- wants(zombies).
forbids(setup_zombies, Move, placed) :- verb(spawn, _, Move), setting_up, undead(_), not yet_to_place(_).
rolls(rolled, 2, d6) :- plays(spawn, zombies), setting_up, not two_players.
forbids(setup_zombies, Move, none) :-
    in_force(setup_zombies), played(Move), setting_up, placing(Count), most_placed(Most), Count < Most.

% setup.scenario, or hunt.setup: the first Zombie Turn then places the sun on the scenario's number of turns. So it is
% for scenario.die-zombies-die, scenario.escape-in-the-truck, scenario.burn-em-out, scenario.save-the-townsfolk and
% scenario.defend-the-manor-house.
due_step(begin) :- setting_up, not wants(_).
needs(turn_limit) :- proceeds(begin), not turn_limit(_).
forgets(step) :- proceeds(begin).
sets(side(zombies)) :- proceeds(begin).
sets(sun(Turns)) :- proceeds(begin), turn_limit(Turns).
sets(tokens_left(Number)) :- proceeds(begin), tokens_used, unknown(tokens_left), face_down(Number).
scenario_length(Turns) :- answers_to(setup, Rule), in_force(Rule), turn_limit(Turns).
