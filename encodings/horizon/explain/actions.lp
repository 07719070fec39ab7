% Answers, reasons and events about a character's other actions.

% For rules/base/sneak.lp.
permits(action_sneak, Move, none) :- verb(sneak, _, Move).
happens(action_sneak, 0, sneaks(Character, To)) :- plays(sneak(To), Character).

% For rules/base/sprint.lp.
permits(action_sprint, Move, none) :- verb(sprint, _, Move).
happens(action_sprint, 0, sprints(Character, To)) :- sprint_end(Character, To).
listing(sneak; sprint) :- asked(reaches(_, _, none)).
listing(Verb) :- asked(reaches(_, _, Verb)).
listing_for(Character) :- asked(reaches(Character, _, _)).
attempt(Move) :- asked(reaches(_, To, _)), lands_on(Move, To).
answer(true) :- attempt(Move), legal(Move).
answer(false) :- asked(reaches(_, _, _)), not answer(true).
decides(Rule, 0, Detail) :- attempt(Move), forbids(Rule, Move, Detail), not answer(true).
decides(action_sprint, 1, none) :- asked(reaches(_, _, _)).
answer(sq(X2, Y2)) :-
    asked(within(Piece, Reach)), block(Piece, X1, Y1, Extent), square(sq(X2, Y2)),
    X1 - Reach <= X2 <= X1 + Extent + Reach, Y1 - Reach <= Y2 <= Y1 + Extent + Reach.
decides(immense_range, 0, none) :- asked(within(Piece, _)), immense(Piece).
decides(board_range, 1, none) :- asked(within(_, _)).

% Where one move can take a character, and the squares within a range of a piece.
lands_on(Move, To) :- tries(sneak(To), _, Move).
lands_on(Move, To) :- tries(sprint(Path), _, Move), length(Path, Last), nth(Path, Last, To).
answer(To) :- asked(destinations(_)), lands_on(Move, To), legal(Move).
listing(sneak; sprint) :- asked(destinations(_)).
listing_for(Character) :- asked(destinations(Character)).
decides(Rule, 0, none) :- asked(destinations(_)), forbids(Rule, _, _).
decides(action_sprint, 1, none) :- asked(destinations(_)).
decides(action_sneak, 1, none) :- asked(destinations(_)).

% For rules/base/craft.lp.
permits(action_craft, Move, none) :- verb(craft, _, Move).
happens(action_craft, 0, recovers(Character, Cards)) :- recovers(Character, Cards).
happens(action_craft, 0, crafts(Character, Most)) :- crafts(Character, Most), unknown(discard(Character)).

% For rules/base/distract.lp.
permits(action_distract, Move, none) :- verb(distract, _, Move).
happens(action_distract, 0, distracts(Character, Enemy, Step)) :-
    plays(distract(Enemy, _), Character), chosen(to, Step), not at(Enemy, Step).
happens(action_distract, 0, unmoved(Character, Enemy)) :-
    plays(distract(Enemy, _), Character), chosen(to, Step), at(Enemy, Step).
