% What the players must reach: the encounter's required points.

% The points that the position records.
recorded_points(Points) :- earned(Points).
recorded_points(0) :- not earned(_).

% A dead enemy that is still listed has earned its points, whether or not they were written down.
trophies(Total) :- Total = #sum { Worth, Enemy : slain(Enemy), points(Enemy, Worth), not unknown(points(Enemy)) }.
score(Points) :- recorded_points(Recorded), trophies(Total), Points = #max { Recorded; Total }.

% While an encounter is in play, the players lack the difference.
in_play :- step(hunter; enemy).
points_lacking(Required - Points) :- score(Points), required(Required).
