% Heart of the Nora, Setting Up; Horizon base rulebook, Starting An Encounter.

% Each character starts on the rim of the board, in the quadrant that the card shows, on a square free of enemies.
undeployed(Character) :- character(Character), not at(Character, _).
candidate(deploy(Square), Character) :- step(setup), undeployed(Character), rim(Square).
forbids(quest_deployment, Move, deployed(Character)) :- verb(deploy, Character, Move), not undeployed(Character).
forbids(turn_order, Move, wrong_step(Step)) :- verb(deploy, _, Move), step(Step), Step != setup.
forbids(quest_deployment, Move, outside(Square)) :-
    in_force(quest_deployment), tries(deploy(Square), _, Move), quadrant(_), not quadrant(Square).
forbids(setup_edge, Move, inland(Square)) :- in_force(setup_edge), tries(deploy(Square), _, Move), not rim(Square).
forbids(setup_edge, Move, occupied(Enemy, Square)) :-
    in_force(setup_edge), tries(deploy(Square), _, Move), enemy(Enemy), covers(Enemy, Square).
moves_to(Character, Square) :- plays(deploy(Square), Character).

% The encounter begins once they are all on the board, whether they were deployed or put there by hand.
encounter_begins :- plays(deploy(_), Character), Other = Character : undeployed(Other).
due_step(begin) :- step(setup), character(_), not undeployed(_).
encounter_begins :- proceeds(begin).
sets(step(hunter)) :- encounter_begins.

% turn.order: the players choose who starts, and no enemy acts before she has.
sets(opening) :- encounter_begins, not turn_of(_).
drops(opening) :- opening, played(Move), in_activation(Move, _).

% setup.edge: each draws her first five cards. If her deck is counted and her hand is not, she holds none before that.
takes_first_hand(Character) :- plays(deploy(_), Character).
takes_first_hand(Character) :- encounter_begins, character(Character), at(Character, _).
empty_handed(Character) :- takes_first_hand(Character), counted(Character, deck), not counted(Character, hand).
sets(hand(Character, Count); deck(Character, Deck - Count)) :-
    empty_handed(Character), deck(Character, Deck), Count = #min { 5; Deck }.
