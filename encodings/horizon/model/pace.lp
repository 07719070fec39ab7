% How far a piece moves: what is printed, plus the sum of each move_bonus(Rule, Piece, Squares).
pace_changed_by(Rule, Piece, Squares) :- move_bonus(Rule, Piece, Squares), in_force(Rule).
extra_pace(Piece, Total) :- kind(Piece, _), Total = #sum { Squares, Rule : pace_changed_by(Rule, Piece, Squares) }.

% action.sprint: a sprint enters two squares at the most, unless a bonus changes that. One is always allowed.
sprint_pace(Character, Squares) :- character(Character), extra_pace(Character, Extra), Squares = #max { 1; 2 + Extra }.

% An enemy has the movement points on its card's line.
movement_points(Enemy, Line, Points) :-
    acting(Enemy), current(Line), phrase(squares, Line, Printed), extra_pace(Enemy, Extra),
    Points = #max { 0; Printed + Extra }.
