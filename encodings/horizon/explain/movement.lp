% Answers, reasons and events about routes, advances and patrols.

% For model/graphs.lp.
walker(Enemy) :- asked(patrol(Enemy)).
probed(Piece) :- asked(route(Piece, _)).
probed(Enemy) :- asked(advance(Enemy, _)).

% A route ends as soon as the piece covers the square.
route_end(Piece, sq(Column - (0..Extent), Row - (0..Extent))) :-
    asked(route(Piece, sq(Column, Row))), extent(Piece, Extent).

% A rule is cited when the way would be shorter without it.
decides(Rule, 0, goes_round(Piece, Steps)) :- route_end(Piece, End), shortcut(Rule, Piece, End, Steps).
decides(water_machines, 1, none) :- asked(route(Piece, _)), water(_), enemy(Piece), not kind(Piece, cultist).
decides(water_bars_cultists, 1, unaffected) :-
    asked(route(Piece, _)), water(_), kind(Piece, cultist), not keeps_dry(Piece).
decides(water_bars_cultists, 3, none) :- asked(route(Piece, _)), water(_), keeps_dry(Piece), kind(Piece, cultist).
decides(water_ends_sprint, 3, none) :- asked(route(Piece, _)), water(_), character(Piece).
decides(immense_four_squares, 1, none) :- asked(route(Piece, _)), immense(Piece).
decides(board_range, 2, none) :- asked(route(_, _)).

% For model/pace.lp.
permits(Rule, Move, none) :- verb((sprint; advance), Piece, Move), pace_changed_by(Rule, Piece, _).
decides(Rule, 0, none) :- asked(destinations(Piece); reaches(Piece, _, _)), pace_changed_by(Rule, Piece, _).
happens(Rule, 1, none) :- plays((sprint(_); advance(_)), Piece), pace_changed_by(Rule, Piece, _).

% For rules/base/activating_non_alert_enemies.lp.
patrolling(Enemy) :- asked(patrol(Enemy)), not slain(Enemy).
answer(removed) :- asked(patrol(Enemy)), slain(Enemy).
answer(Next) :- asked(patrol(Enemy)), patrols_to(Enemy, Next).
decides(immense_patrol, 0, overhangs(Square)) :- asked(patrol(Enemy)), overhangs(Enemy, Square).
decides(immense_patrol, 1, none) :- asked(patrol(Enemy)), immense(Enemy).
decides(Rule, 0, none) :- asked(patrol(Enemy)), diverted(Rule, Enemy).
permits(Rule, Move, none) :- verb(patrol, Enemy, Move), diverted(Rule, Enemy).
happens(water_bars_cultists, 1, walks_round(Enemy)) :- patrol_step(Enemy, _), diverted(water_bars_cultists, Enemy).
happens(patrol_return, 1, returns(Enemy)) :- patrol_step(Enemy, _), diverted(patrol_return, Enemy).
happens(enemy_huge, 1, waits(Enemy)) :- patrol_step(Enemy, _), held_up(Enemy).
decides(attack_kill, -1, dead(Enemy)) :-
    asked(patrol(Enemy); advance(Enemy, _); target(Enemy, _, _); route(Enemy, _)), slain(Enemy).
decides(patrol_follow, 2, none) :- asked(patrol(_)).
decides(patrol_follow, 2, alert(Enemy)) :- asked(patrol(Enemy)), alert(Enemy).
permits(patrol_follow, Move, none) :- verb(patrol, _, Move).
happens(patrol_follow, 0, patrols(Enemy, sq(X, Y))) :- patrol_step(Enemy, sq(X, Y)).
happens(patrol_follow, 0, escapes(Enemy)) :- patrol_step(Enemy, removed), not overhangs(Enemy, _).
happens(immense_patrol, 0, escapes(Enemy)) :- patrol_step(Enemy, removed), overhangs(Enemy, _).

% For rules/base/movement_actions.lp.
permits(enemy_movement, Move, none) :- verb(advance, _, Move).
permits(water_bars_cultists, Move, none) :- verb(advance, Enemy, Move), kind(Enemy, cultist), water(_).
permits(immense_stops, Move, none) :- verb(advance, Enemy, Move), immense(Enemy).
happens(enemy_movement, 0, advances(Enemy, Square)) :- plays(advance(_), Enemy), moves_to(Enemy, Square).
trip(Enemy, hunter, Points) :- asked(advance(Enemy, Points)).
answer(Square) :- asked(advance(Enemy, Points)), trip_end(Enemy, hunter, Points, Square).
decides(immense_stops, 0, covers(Enemy, Character, Steps)) :-
    asked(advance(Enemy, Points)), immense(Enemy), journey(Enemy, hunter, Character, Steps), Steps <= Points.
decides(Rule, 0, in_the_way(Enemy, Character)) :-
    asked(advance(Enemy, _)), arrival(Enemy, hunter, Character, End), shortcut(Rule, Enemy, End, _).
decides(enemy_movement, 1, heads_for(Enemy, Character)) :-
    asked(advance(Enemy, _)), picked(chase(Enemy, hunter), Character).
decides(enemy_movement, 1, none) :- asked(advance(_, _)).
decides(immense_four_squares, 3, none) :- asked(advance(Enemy, _)), immense(Enemy).
decides(water_bars_cultists, 3, none) :- asked(advance(Enemy, _)), kind(Enemy, cultist), water(_).
decides(water_machines, 3, none) :-
    asked(advance(Enemy, _); patrol(Enemy)), enemy(Enemy), not kind(Enemy, cultist), water(_).
