% Which Number Token is turned over, and the dice that are rolled for it.

% The numbers that are still face down. If each of the six is hidden or has been seen, they need no listing.
all_known :- #count { Building : token(Building, hidden); Number : tokens_seen(Number) } = 6.
unseen(Number) :- Number = 1..6, not tokens_seen(Number).
face_down(Number) :- tokens_left(Number).
face_down(Number) :- unknown(tokens_left), all_known, unseen(Number).
numbers_unknown :- unknown(tokens_left), not all_known.
sets(tokens_seen(Number)) :- plays(reveal, _), numbers_unknown, number(Number).
sets(tokens_seen(Number)) :- plays(reveal, _), tokens_seen(_), number(Number).
empties(tokens_left) :- plays(reveal, _), not numbers_unknown.
sets(tokens_left(Other)) :- plays(reveal, _), face_down(Other), number(Number), Other != Number.

% The token's number is a draw among those left.
flips :- plays(reveal, _).
rolls(token, 1, tokens) :- flips.
governs(token, special_number_tokens) :- flips.
face(tokens, Number, 1) :- face_down(Number).
face(tokens, Number, 1) :- numbers_unknown, unseen(Number).
number(Number) :- flips, die(token, 1, Number).

% Its die, and the second die that an equal roll calls for.
first_die(Roll) :- plays(reveal, _), told(rolled, 1, Roll).
second_die(Roll) :- plays(reveal, _), told(rolled, 2, Roll).
left_to_chance :- plays(reveal, _), not is_told(rolled).
rolls(rolled(first), 1, token_die) :- left_to_chance, rolled_for.
rolls(rolled(second), 1, d6) :- left_to_chance, someone_found.
face(token_die, Face, 1) :- Face = 1..6, not fixed(token_roll, _).
face(token_die, Face, 1) :- fixed(token_roll, Face).
first_die(Roll) :- die(rolled(first), 1, Roll).
second_die(Roll) :- die(rolled(second), 1, Roll).
writes(rolled, 1, Roll) :- die(rolled(first), 1, Roll).
writes(rolled, 2, Roll) :- die(rolled(second), 1, Roll).
needs(detail(rolled)) :- plays(reveal, _), discovery(roll_again).
forbids(token_found_hero, Move, miscounted(rolled, 1, Told)) :-
    played(Move), verb(reveal, _, Move), told_count(rolled, Told), Told > 1, rolled_for, not equal_roll.
forbids(token_found_hero, Move, miscounted(rolled, 2, Told)) :-
    played(Move), equal_roll, told_count(rolled, Told), Told > 2.
forbids(token_table, Move, not_asked(rolled)) :- played(Move), verb(reveal, _, Move), is_told(rolled), tabled(_).
