% Heart of the Nora, Barrage.

% A Barrage hits the character in range who has been attacked least in this activation.
attacked_more(Barrage, Character, Other) :-
    in_force(barrage_least_attacked),
    in_barrage_range(Barrage, Character, _),
    in_barrage_range(Barrage, Other, _),
    times_attacked(Character, Times),
    times_attacked(Other, Fewer),
    Fewer < Times.
outranked(Barrage, Character) :-
    reading(barrage_tie, equal_counts),
    attacked_more(Barrage, Character, Other).

% Of two who have been attacked equally often, it hits the closer.
further_away(Barrage, Character, Other) :-
    in_force(barrage_closest),
    in_barrage_range(Barrage, Character, Far),
    in_barrage_range(Barrage, Other, Near),
    Other != Character,
    Near < Far.
outranked(Barrage, Character) :-
    reading(barrage_tie, equal_counts),
    further_away(Barrage, Character, Other),
    not attacked_more(Barrage, Other, Character).

% By the other reading of barrage.least-attacked and barrage.closest, it hits the closer whenever both are in range.
% The number of attacks then only breaks a tie.
outranked(Barrage, Character) :-
    reading(barrage_tie, both_in_range),
    further_away(Barrage, Character, Other).
outranked(Barrage, Character) :-
    reading(barrage_tie, both_in_range),
    attacked_more(Barrage, Character, Other),
    not further_away(Barrage, Other, Character).

% barrage.least-attacked, barrage.closest: it hits whoever is in range and not outranked. If that is both of them,
% the base game's tie-break decides.
tied(Barrage, Character) :-
    in_barrage_range(Barrage, Character, _),
    not outranked(Barrage, Character).

% A Barrage may not be aimed at anyone else.
forbids(barrage_least_attacked, Move, none) :-
    performing(Enemy, barrage, _),
    tries(attack(Character), Enemy, Move),
    not act(attack(Character), Enemy).
