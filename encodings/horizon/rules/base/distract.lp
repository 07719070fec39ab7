% Horizon base rulebook, Distract.

% Distract: a non-alert enemy nearby takes one step towards a chosen square.
distractable(Character, Enemy) :- able(Character), calm(Enemy), range(Character, Enemy, Range), Range <= 2.
candidate(distract(Enemy, Target), Character) :- distractable(Character, Enemy), square(Target).
forbids(action_distract, Move, alert(Enemy)) :-
    in_force(action_distract), tries(distract(Enemy, _), _, Move), alert(Enemy).
forbids(action_distract, Move, too_far(Enemy, Range)) :-
    in_force(action_distract), tries(distract(Enemy, _), Character, Move), range(Character, Enemy, Range), Range > 2.
forbids(action_distract, Move, too_far(sq(X2, Y2), Range)) :-
    reading(distract_reach, both), tries(distract(_, sq(X2, Y2)), Character, Move), at(Character, sq(X1, Y1)),
    Range = #max { |X1 - X2|; |Y1 - Y2| }, Range > 2.
forbids(attack_kill, Move, dead(Enemy)) :- tries(distract(Enemy, _), _, Move), slain(Enemy).
forbids(board_range, Move, off_the_tiles(Target)) :- tries(distract(_, Target), _, Move), gaps(Target).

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

% It must wade if no dry way leads to the square, and no dry step leads closer to it.
lure(Enemy, Target) :- tries(distract(Enemy, Target), _, _), keeps_dry(Enemy).
closer_step(Enemy, sq(X, Y), sq(X2, Y2)) :-
    lure(Enemy, sq(X, Y)), at(Enemy, sq(X1, Y1)), beside(sq(X1, Y1), sq(X2, Y2)), square(sq(X2, Y2)),
    Range = #max { |X - X1|; |Y - Y1| }, |X - X2| < Range, |Y - Y2| < Range.
must_wade(Enemy, Target) :-
    water(_), lure(Enemy, Target), not way(Enemy, Target, _), water(Step) : closer_step(Enemy, Target, Step).
