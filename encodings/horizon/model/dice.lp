% A character's own dice.

% throws(Character, Use) asks for a roll. Its total is either told, or comes from the dice on the user's own cards.
total(Total) :- throws(_, _), told(rolled, 1, Total).
rolling(Character, Use) :- throws(Character, Use), not is_told(rolled).
rolls(rolled(Die), Count, own(Die)) :- rolling(Character, Use), gear(Character, Use, Die, Count).
pooled(rolled(Die)) :- rolling(Character, Use), gear(Character, Use, Die, _).
face(own(Die), Face, Count) :- faces(Die, Face, Count).

% With no dice on record, a move must give its total, and the odds need the dice.
needs(detail(rolled)) :- rolling(Character, Use), played(_), not searching, not gear(Character, Use, _, _).
needs(gear(Character, Use)) :- rolling(Character, Use), not gear(Character, Use, _, _), not needs(detail(rolled)).
needs(critical(Character, Use)) :-
    rolling(Character, Use), gear(Character, Use, Die, _), faces(Die, crit, _), not critical(Character, Use, _).

% A frozen character loses her critical hits on an evade roll.
numbed :- rolling(Character, evade), conditions(Character, freeze), in_force(condition_freeze).
total(Total) :-
    rolling(Character, Use), gear(Character, Use, _, _),
    Total = #sum {
        Pips, Die, Index : die(rolled(Die), Index, Pips), Pips != crit;
        Bonus, Die, Index : die(rolled(Die), Index, crit), critical(Character, Use, Bonus), not numbed
    }.
writes(rolled, 1, Total) :- rolling(_, _), total(Total).
