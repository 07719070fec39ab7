% Last Night on Earth base rulebook, Move Action.

% move.roll: a Hero may move as many spaces as she rolls.
base_pace(Hero, Roll, Roll) :- paced(Hero), hero(Hero), Roll = 1..6.
forbids(move_roll, Move, rolled_already(Roll)) :-
    played(Move), stated_roll(Other), roll(Roll), not unknown(roll), Other != Roll.

% A piece may roll before it decides what to do.
rolls(rolled, 1, stride) :- plays(roll, Hero), hero(Hero).
rolls(rolled, 1, d6) :- plays(roll, Zombie), undead(Zombie).
face(stride, Face, 1) :- Face = 1..6, not fixed(move_roll, _).
face(stride, Face, 1) :- fixed(move_roll, Face).
forbids(move_roll, Move, rolled_already(Roll)) :- verb(roll, _, Move), roll(Roll), not unknown(roll).
sets(roll(Roll)) :- plays(roll, _), die(rolled, 1, Roll).
sets(active(Piece)) :- plays(roll, Piece).
forgets(roll) :- move_action(_).
forgets(roll; active) :- plays(move(_), Zombie), undead(Zombie).

% Entering a space with a Zombie ends the move.
halts(move_zombies, Graph, Space) :- in_force(move_zombies), walker(Hero), may_take(Hero, Graph), zombie_space(Space).

% A move to one space may take any way there.
candidate(move(cons(To, nil)), Hero) :- may_start(Hero), in_reach(Hero, To).
heads_for(Move, Hero, To) :- tries(move(cons(Square, nil)), Hero, Move), hero(Hero), space_of(Square, To).
in_reach(Hero, To) :- way(Hero, To, Steps), allowance(Hero, Most), Steps <= Most.
in_reach(Hero, To) :-
    window_graph(Hero, Graph), stands(Hero, From), steps(Graph, From, To, Steps), not indoors(To),
    allowance(Hero, Most),
    Steps <= Most.
in_reach(Hero, To) :- way(Hero, To, _), not in_force(move_roll).
beyond(Move, Hero, To) :- heads_for(Move, Hero, To), not in_reach(Hero, To), not rooted(_, Hero).

% Blame the rule without which she would get there; failing that, all that lie in the way; failing that, the roll.
blamed(Rule, Hero, To) :- beyond(_, Hero, To), shortcut(Rule, Hero, To, Steps), allowance(Hero, Most), Steps <= Most.
forbids(Rule, Move, blocked(Hero, To)) :- beyond(Move, Hero, To), blamed(Rule, Hero, To).
forbids(Rule, Move, blocked(Hero, To)) :-
    beyond(Move, Hero, To), not blamed(_, Hero, To), in_the_way(Rule, Hero, To, Steps), allowance(Hero, Most),
    Steps <= Most.
forbids(Rule, Move, blocked(Hero, To)) :-
    beyond(Move, Hero, To), not way(Hero, To, _), not blamed(_, Hero, To), in_the_way(Rule, Hero, To, _).
forbids(move_roll, Move, too_far(To, Steps)) :- played(Move), beyond(Move, Hero, To), way(Hero, To, Steps).
forbids(move_roll, Move, allowed(Most)) :-
    played(Move), beyond(Move, Hero, To), way(Hero, To, _), allowance(Hero, Most).
forbids(move_roll, Move, none) :- beyond(Move, _, _).

% A move that lists its spaces is judged step by step.
listed(Path) :- plays(move(Path), _).
path_space(Piece, 0, From) :- plays(move(_), Piece), stands(Piece, From).
path_space(Piece, Index, Space) :- plays(move(Path), Piece), nth(Path, Index, Square), space_of(Square, Space).
path_length(Piece, Length) :- plays(move(Path), Piece), length(Path, Length).
leg(Piece, Index, From, To) :-
    path_space(Piece, 2, _), path_space(Piece, Index, From), path_space(Piece, Index + 1, To).
measure(Graph, From) :- leg(Hero, _, From, _), moves_on(Hero, Graph).
probe(Graph, From) :- leg(Hero, _, From, _), moves_on(Hero, Graph).
false_step(Graph, From, To) :- leg(Hero, _, From, To), moves_on(Hero, Graph), not steps(Graph, From, To, 1).
forbids(Rule, Move, no_step(From, To)) :- played(Move), false_step(Graph, From, To), obstacle(Rule, Graph, From, To, 1).
forbids(move_roll, Move, not_adjacent(From, To)) :-
    played(Move), false_step(Graph, From, To), not obstacle(_, Graph, From, To, 1).
forbids(Rule, Move, stops(Hero, Space)) :-
    played(Move), leg(Hero, Index, Space, _), Index > 0, moves_on(Hero, Graph), halts(Rule, Graph, Space),
    not gauntlet(Hero, Space).
forbids(move_roll, Move, too_long(Length, Most)) :-
    in_force(move_roll), played(Move), leg(Hero, 0, _, _), hero(Hero), path_length(Hero, Length),
    allowance(Hero, Most), Length > Most.

% A piece that a card has rooted may only stay where it is.
forbids(Rule, Move, rooted(Piece)) :-
    tries(move(cons(Square, _)), Piece, Move), rooted(Rule, Piece), space_of(Square, To), not stands(Piece, To).

% The move is made, unless something stops it short.
path_end(Piece, Space) :- path_length(Piece, Last), path_space(Piece, Last, Space).
arrives(Piece, Space) :- path_end(Piece, Space), not stops_short(Piece, _, _).
arrives(Piece, Space) :- stops_short(Piece, _, Space).
walked(Piece, Index, Space) :- path_space(Piece, Index, Space), Index < Stop : stops_short(Piece, Stop, _).
walked(Piece, Index, Space) :- stops_short(Piece, Index, Space).
moves_to(Piece, Space) :- arrives(Piece, Space), not stands(Piece, Space).

% A Search takes the whole Move Action, and needs a building.
candidate(search, Hero) :- may_start(Hero).
searches(Move, Hero) :- verb(search, Hero, Move).
forbids(hero_search, Move, outdoors(Hero)) :- in_force(hero_search), searches(Move, Hero), not inside(Hero, _).
earns_cards(Hero, hero_search, 1) :- plays(search, Hero), not is_told(found), not pile_size(deck(heroes), 0).

% A move may say where it starts, and that must be so.
forbids(move_roll, Move, not_on(Piece, Square)) :-
    played(Move), starts_from(Piece, Square), space_of(Square, Space), hero(Piece), not stands(Piece, Space).
forbids(zombie_move, Move, not_on(Piece, Square)) :-
    played(Move), starts_from(Piece, Square), space_of(Square, Space), undead(Piece), not stands(Piece, Space).
