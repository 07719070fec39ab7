% Horizon base rulebook, Movement Actions.

% A card's move heads for a character, unless it names another goal.
heading(Line, Aim) :- phrase(goal, Line, Aim).
heading(Line, hunter) :- phrase(verb, Line, move), not phrase(goal, Line, _).
trip(Enemy, Aim, Points) :- performing(Enemy, move, Line), heading(Line, Aim), movement_points(Enemy, Line, Points).
act(advance(Square), Enemy) :-
    performing(Enemy, move, Line), heading(Line, Aim), trip_end(Enemy, Aim, _, Square), not at(Enemy, Square).
moves_to(Enemy, Square) :- plays(advance(Square), Enemy), not stops_short(Enemy, _).
forbids(enemy_movement, Move, not_there(Enemy, Square)) :-
    tries(advance(Square), Enemy, Move), not act(advance(Square), Enemy), not report(Move, Enemy).
forbids(water_bars_cultists, Move, none) :-
    forbids(enemy_movement, Move, not_there(Enemy, _)), performing(Enemy, move, _), keeps_dry(Enemy), water(_).

% trip(Enemy, Aim, Points) asks where a move can end; trip_end/4 answers, with each square that the player may pick.
aim(Enemy, Aim) :- trip(Enemy, Aim, _), enemy(Enemy).

% Whom it might head for.
prospect(Enemy, Aim, Character) :- aim(Enemy, Aim), Aim = (hunter; away), standing(Character).
prospect(Enemy, enemy, Other) :- aim(Enemy, enemy), enemy(Other), Other != Enemy.
prospect(Enemy, non_alert, Other) :- aim(Enemy, non_alert), calm(Other), Other != Enemy.

% How far off each is. On foot, one that cannot be reached counts as further than any that can.
judges_on_foot(Enemy) :- keeps_dry(Enemy), reading(cultist_closest, walking).
on_foot(Enemy, Piece, Steps) :- prospect(Enemy, _, Piece), judges_on_foot(Enemy), at(Piece, To), way(Enemy, To, Steps).
remoteness(Enemy, Piece, (0, Steps)) :- on_foot(Enemy, Piece, Steps).
remoteness(Enemy, Piece, (1, Range)) :-
    prospect(Enemy, _, Piece), not on_foot(Enemy, Piece, _), range(Enemy, Piece, Range).
outdone(Enemy, Aim, Piece) :-
    prospect(Enemy, Aim, Piece), prospect(Enemy, Aim, Other),
    remoteness(Enemy, Piece, Far), remoteness(Enemy, Other, Near), Near < Far.
tied(chase(Enemy, Aim), Piece) :- prospect(Enemy, Aim, Piece), not outdone(Enemy, Aim, Piece).

% An enemy heads for a target, such as the closest character. The target's squares are its marks.
mark(Enemy, Aim, Piece, Square) :- picked(chase(Enemy, Aim), Piece), Aim != away, covers(Piece, Square).
mark(Enemy, edge, rim, Square) :- aim(Enemy, edge), rim(Square).
mark(Enemy, sq(X, Y), spot, sq(X, Y)) :- aim(Enemy, sq(X, Y)).
arrival(Enemy, Aim, Quarry, Square) :- mark(Enemy, Aim, Quarry, Square).
arrival(Enemy, route(Square), spot, Square) :- aim(Enemy, route(Square)).

% With a way there, it takes any shortest one, and stops on arriving.
arrives(Enemy, Aim, Quarry, Steps) :- arrival(Enemy, Aim, Quarry, Square), way(Enemy, Square, Steps).
journey(Enemy, Aim, Quarry, Steps) :-
    arrives(Enemy, Aim, Quarry, Steps), Steps <= Other : arrives(Enemy, Aim, Quarry, Other).
en_route(Enemy, Aim, Quarry, Square, Steps) :-
    journey(Enemy, Aim, Quarry, Steps), arrival(Enemy, Aim, Quarry, Square), way(Enemy, Square, Steps).
en_route(Enemy, Aim, Quarry, Before, Steps - 1) :-
    en_route(Enemy, Aim, Quarry, Square, Steps), beside(Square, Before), way(Enemy, Before, Steps - 1).
heads_to(Enemy, Aim, Points, Square) :- trip(Enemy, Aim, Points), en_route(Enemy, Aim, _, Square, Points).
heads_to(Enemy, Aim, Points, Square) :-
    trip(Enemy, Aim, Points), journey(Enemy, Aim, Quarry, Steps), Steps < Points,
    en_route(Enemy, Aim, Quarry, Square, Steps).

% It is cut off if it has no way there.
cut_off(Enemy, Aim, Quarry) :- arrival(Enemy, Aim, Quarry, _), not arrives(Enemy, Aim, Quarry, _).
waits(Enemy) :- keeps_dry(Enemy), reading(cultist_no_route, stays).

% Cut off by water, it sets out for the dry square that is nearest to its target, however long the walk.
walks_round(Enemy, Aim, Quarry) :- cut_off(Enemy, Aim, Quarry), keeps_dry(Enemy), not waits(Enemy), Quarry != spot.
shore(Enemy, Aim, Quarry, sq(X1, Y1), (Gap, Steps)) :-
    walks_round(Enemy, Aim, Quarry), way(Enemy, sq(X1, Y1), Steps), arrival(Enemy, Aim, Quarry, sq(X2, Y2)),
    Gap = #max { |X1 - X2|; |Y1 - Y2| }.
shore_rank(Enemy, Aim, Quarry, Rank) :- shore(Enemy, Aim, Quarry, _, Rank).
nearest_shore(Enemy, Aim, Quarry, Square, Steps) :-
    shore(Enemy, Aim, Quarry, Square, (Gap, Steps)), (Gap, Steps) <= Other : shore_rank(Enemy, Aim, Quarry, Other).
journey(Enemy, Aim, Quarry, Steps) :- nearest_shore(Enemy, Aim, Quarry, _, Steps).
en_route(Enemy, Aim, Quarry, Square, Steps) :- nearest_shore(Enemy, Aim, Quarry, Square, Steps).

% Cut off otherwise, it ends as near as its movement allows, wasting no step.
option_score(Enemy, Aim, Points, Quarry, sq(X1, Y1), (Gap, Steps)) :-
    trip(Enemy, Aim, Points), cut_off(Enemy, Aim, Quarry), not waits(Enemy), not walks_round(Enemy, Aim, Quarry),
    way(Enemy, sq(X1, Y1), Steps), Steps <= Points, arrival(Enemy, Aim, Quarry, sq(X2, Y2)),
    Gap = #max { |X1 - X2|; |Y1 - Y2| }.

% Moving away, it must gain on the closest character. It gains on both if it can, and then as much as it can on her.
flight(Enemy, Points, Character, sq(X1, Y1), Steps, Gap) :-
    trip(Enemy, away, Points), way(Enemy, sq(X1, Y1), Steps), Steps <= Points, extent(Enemy, Extent),
    standing(Character), at(Character, sq(X2, Y2)),
    Gap = #max { 0; X1 - X2; X2 - X1 - Extent; Y1 - Y2; Y2 - Y1 - Extent }.
gains_ground(Enemy, Points, Character, Square, Steps, Gap) :-
    picked(chase(Enemy, away), Character), flight(Enemy, Points, Character, Square, Steps, Gap),
    range(Enemy, Character, Range), Gap > Range.
option_score(Enemy, away, Points, Character, Square, (-2, -Gap, Steps)) :-
    gains_ground(Enemy, Points, Character, Square, Steps, Gap),
    flight(Enemy, Points, Other, Square, Steps, OtherGap), Other != Character, range(Enemy, Other, Range),
    OtherGap > Range.
option_score(Enemy, away, Points, Character, Square, (-1, -Gap, Steps)) :-
    gains_ground(Enemy, Points, Character, Square, Steps, Gap).

% Release 1 took the square furthest from the other character unasked, so its records may leave that move out.
distance_kept(Enemy, Square, Gap) :-
    replaying, act(advance(Square), Enemy), flight(Enemy, _, Other, Square, _, Gap),
    not picked(chase(Enemy, away), Other).
forced(move(Enemy, advance(Square))) :-
    distance_kept(Enemy, Square, Gap), not bookkeeping_is_next, not ended(_, _),
    Less < Gap : distance_kept(Enemy, Other, Less), Other != Square.

% It takes the square with the best score, which is the lowest.
score(Enemy, Aim, Points, Quarry, Score) :- option_score(Enemy, Aim, Points, Quarry, _, Score).
heads_to(Enemy, Aim, Points, Square) :-
    option_score(Enemy, Aim, Points, Quarry, Square, Score), Score <= Other : score(Enemy, Aim, Points, Quarry, Other).

% It stays where it is when it has nowhere to go.
heads_to(Enemy, Aim, Points, Square) :-
    trip(Enemy, Aim, Points), cut_off(Enemy, Aim, _), waits(Enemy), at(Enemy, Square).
trip_end(Enemy, Aim, Points, Square) :- heads_to(Enemy, Aim, Points, Square), in_force(enemy_movement).
under_way(Enemy, Aim, Points) :- heads_to(Enemy, Aim, Points, _), in_force(enemy_movement).
trip_end(Enemy, Aim, Points, Square) :- trip(Enemy, Aim, Points), not under_way(Enemy, Aim, Points), at(Enemy, Square).
