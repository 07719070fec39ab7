% Sneak: one step.
candidate(sneak(To), Character) :- able(Character), at(Character, From), beside(From, To).
forbids(action_sneak, Move, not_adjacent(From, To)) :-
    in_force(action_sneak), tries(sneak(To), Character, Move), at(Character, From), not beside(From, To).
forbids(board_range, Move, off_the_tiles(To)) :- tries(sneak(To), _, Move), gaps(To).
permits(action_sneak, Move, none) :- verb(sneak, _, Move).
moves_to(Character, To) :- plays(sneak(To), Character).
happens(action_sneak, 0, sneaks(Character, To)) :- plays(sneak(To), Character).

% Sprint: one step or two.
candidate(sprint(cons(First, nil)), Character) :- able(Character), at(Character, From), beside(From, First).
candidate(sprint(cons(First, cons(Second, nil))), Character) :-
    able(Character), at(Character, From), beside(From, First), beside(First, Second).
listed(Path) :- tries(sprint(Path), _, _).
stride(Move, From, To) :- tries(sprint(cons(To, _)), Character, Move), at(Character, From).
stride(Move, From, To) :- tries(sprint(Path), _, Move), nth(Path, Index, From), nth(Path, Index + 1, To).
forbids(action_sprint, Move, too_far(Length)) :-
    in_force(action_sprint), tries(sprint(Path), _, Move), length(Path, Length), Length > 2.
forbids(action_sprint, Move, not_adjacent(From, To)) :-
    in_force(action_sprint), stride(Move, From, To), not beside(From, To).
forbids(board_range, Move, off_the_tiles(To)) :- stride(Move, _, To), gaps(To).
permits(action_sprint, Move, none) :- verb(sprint, _, Move).
sprint_end(Character, To) :- plays(sprint(Path), Character), length(Path, Last), nth(Path, Last, To).
moves_to(Character, To) :- sprint_end(Character, To).
happens(action_sprint, 0, sprints(Character, To)) :- sprint_end(Character, To).

% Craft: three cards come back from the discard pile, or six for both actions.
candidate(craft(none; twice), Character) :- able(Character).
forbids(action_craft, Move, needs_both) :- in_force(action_craft), tries(craft(twice), _, Move), done(_).
permits(action_craft, Move, none) :- verb(craft, _, Move).
crafts(Character, 3) :- plays(craft(none), Character).
crafts(Character, 6) :- plays(craft(twice), Character).
sets(done(end)) :- plays(craft(twice), _).
recovers(Character, Cards) :-
    in_force(action_craft), crafts(Character, Most), discard(Character, Pile), not unknown(discard(Character)),
    Cards = #min { Most; Pile }.
transfer(Character, discard, deck, Cards) :- recovers(Character, Cards).
forgets(deck(Character)) :- crafts(Character, _), unknown(discard(Character)).
happens(action_craft, 0, recovers(Character, Cards)) :- recovers(Character, Cards).
happens(action_craft, 0, crafts(Character, Most)) :- crafts(Character, Most), unknown(discard(Character)).

% Distract: a non-alert enemy nearby takes one step towards a chosen square.
candidate(distract(Enemy, Target), Character) :-
    able(Character), calm(Enemy), range(Character, Enemy, Range), Range <= 2, square(Target).
forbids(action_distract, Move, alert(Enemy)) :-
    in_force(action_distract), tries(distract(Enemy, _), _, Move), alert(Enemy).
forbids(action_distract, Move, too_far(Enemy, Range)) :-
    in_force(action_distract), tries(distract(Enemy, _), Character, Move), range(Character, Enemy, Range), Range > 2.
forbids(action_distract, Move, too_far(sq(X2, Y2), Range)) :-
    reading(distract_reach, both), tries(distract(_, sq(X2, Y2)), Character, Move), at(Character, sq(X1, Y1)),
    Range = #max { |X1 - X2|; |Y1 - Y2| }, Range > 2.
forbids(attack_kill, Move, dead(Enemy)) :- tries(distract(Enemy, _), _, Move), slain(Enemy).
forbids(board_range, Move, off_the_tiles(Target)) :- tries(distract(_, Target), _, Move), gaps(Target).
permits(action_distract, Move, none) :- verb(distract, _, Move).

% Where several steps lead towards the square, the straightest is taken unless the move names another.
trip(Enemy, Target, 1) :- plays(distract(Enemy, Target), _).
lured_in(Enemy, Target) :- plays(distract(Enemy, Target), _), must_wade(Enemy, Target), not never_forced_in(Enemy).
lured_step(Target, Step) :-
    plays(distract(Enemy, Target), _), trip_end(Enemy, Target, 1, Step), not lured_in(Enemy, Target).
lured_step(Target, Step) :- lured_in(Enemy, Target), closer_step(Enemy, Target, Step).
straightness(sq(X1, Y1), (X1 - X2) * (X1 - X2) + (Y1 - Y2) * (Y1 - Y2)) :- lured_step(sq(X2, Y2), sq(X1, Y1)).
asks(to, action_distract) :- plays(distract(_, _), _).
offers(to, Step) :- lured_step(_, Step).
usual(to, Step) :- straightness(Step, Gap), (Gap, Step) <= (OtherGap, Other) : straightness(Other, OtherGap).
moves_to(Enemy, Step) :- plays(distract(Enemy, _), _), chosen(to, Step).
happens(action_distract, 0, distracts(Character, Enemy, Step)) :-
    plays(distract(Enemy, _), Character), chosen(to, Step).

% Scavenge: a machine corpse is spent for salvage.
candidate(scavenge, Character) :- able(Character).
forbids(terrain_corpse, Move, no_corpse(Square)) :-
    in_force(terrain_corpse), verb(scavenge, Character, Move), at(Character, Square), not corpses(Square).
permits(terrain_corpse, Move, none) :- verb(scavenge, _, Move).
drops(corpses(Square)) :- plays(scavenge, Character), at(Character, Square).
happens(terrain_corpse, 0, scavenges(Character)) :- plays(scavenge, Character).
