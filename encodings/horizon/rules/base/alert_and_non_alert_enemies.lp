% Horizon base rulebook, Alert And Non-Alert Enemies.

% alerts(Rule, Enemy): a non-alert enemy notices the characters.
sets(alert(Enemy)) :- alerts(_, Enemy).

% An attack alerts its target, and every enemy on or beside the target.
alerts(alert_attack, Other) :-
    in_force(alert_attack), target(Enemy, _), calm(Other), range(Enemy, Other, Range), Range <= 1.
alerts(alert_attack, Enemy) :- in_force(alert_attack), burns(Enemy, _), calm(Enemy).

% As the enemy step begins, an enemy notices a character on its square, or beside it and out of tall grass.
notices(Enemy) :- in_force(alert_nearby), calm(Enemy), standing(Character), range(Enemy, Character, 0).
notices(Enemy) :-
    in_force(alert_nearby), calm(Enemy), standing(Character), range(Enemy, Character, 1), not hidden(Character).
step_opens :- step(enemy), not acting(_), not activated(_), not step_begun, not pending(_, _).
sets(step_begun) :- plays((pushed(_); dodge(_)), _), step(enemy), not acting(_), not activated(_).
stirs(alert_nearby, Enemy) :- step_opens, notices(Enemy).

% So does one that walks onto her square.
alerts(alert_nearby, Enemy) :-
    in_force(alert_nearby), moves_to(Enemy, sq(X1, Y1)), calm(Enemy), extent(Enemy, Extent),
    standing(Character), at(Character, sq(X2, Y2)), 0 <= X2 - X1 <= Extent, 0 <= Y2 - Y1 <= Extent.

% Alarm spreads between enemies that share a square.
warned(Enemy) :- in_force(alert_spreads), calm(Enemy), enemy(Other), alert(Other), range(Enemy, Other, 0).
stirs(alert_spreads, Enemy) :- warned(Enemy), step(hunter; enemy).

% The referee hands out these Alert tokens before play goes on.
due_step(alerting) :- stirs(_, _).
alerts(Rule, Enemy) :- proceeds(alerting), stirs(Rule, Enemy).
