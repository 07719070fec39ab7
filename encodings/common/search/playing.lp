% What the engine reads when it plays many games at once. It draws the dice and the lots, and supplies them as facts.

% The policy's best moves, among those that the referee has not turned down.
top_preference(Score) :- advising, Score = #max { Each : prefers(Move, Each), not turned_down(Move) }.
advised(Move) :- top_preference(Score), prefers(Move, Score), not turned_down(Move).

% The dice that nobody has told, and their faces.
to_throw(Detail, Count, Die) :- batched, rolls(Detail, Count, Die), Count > 0, not is_told(Detail), face(Die, _, _).
face_to_throw(Die, Value, Weight) :- to_throw(_, _, Die), face(Die, Value, Weight).

% The choices that nobody has made.
to_pick(Detail, Value) :-
    batched, asks(Detail, _), offers(Detail, Value), not is_told(Detail), not defaulted(Detail), not minded(Detail).
