% The numbers that are still face down. With all six hidden they are known without being listed.
tokens_used :- number_tokens, in_force(special_number_tokens).
hidden(Building) :- token(Building, hidden), tokens_used.
all_hidden :- #count { Building : token(Building, hidden) } = 6.
face_down(Number) :- tokens_left(Number).
face_down(1..6) :- unknown(tokens_left), all_hidden.
numbers_unknown :- unknown(tokens_left), not all_hidden.

% A reveal takes the Move Action, from any space of the building.
candidate(reveal, Hero) :- may_start(Hero).
revealing(Hero, Building) :- inside(Hero, Building), hidden(Building).
forbids(token_reveal, Move, outdoors(Hero)) :- in_force(token_reveal), verb(reveal, Hero, Move), not inside(Hero, _).
forbids(token_reveal, Move, no_token(Building)) :-
    verb(reveal, Hero, Move), inside(Hero, Building), not token(Building, hidden).
forbids(special_number_tokens, Move, not_used) :- verb(reveal, _, Move), not tokens_used.
forbids(token_reveal, Move, moved_already(Hero)) :-
    in_force(turn_steps), verb(reveal, Hero, Move), has_done(Hero, move).
forbids(token_reveal, Move, moved_already(Hero)) :- in_force(turn_heroes), verb(reveal, Hero, Move), acted(Hero).
forbids(card_taken_over, Move, overrun(Building)) :-
    verb(reveal, Hero, Move), shut_out(Hero, Building), reading(reveal_taken_over, barred).
permits(token_reveal, Move, none) :- verb(reveal, _, Move).

% The token is a draw among those left.
flips :- plays(reveal, _).
flips :- weighed(token(none)).
rolls(token, 1, tokens) :- flips.
governs(token, special_number_tokens) :- flips.
face(tokens, Number, 1) :- face_down(Number).
face(tokens, 1..6, 1) :- numbers_unknown.
needs(tokens_left) :- weighed(token(none); tokens), numbers_unknown.
number(Number) :- flips, die(token, 1, Number).
number(Number) :- weighed(token(Number)), Number != none.
number(Number) :- asked(token(Number, _, _)).

% Its die, and the second die that an equal roll calls for.
first_die(Roll) :- asked(token(_, Roll, _)).
second_die(Roll) :- asked(token(_, _, Roll)), Roll != none.
first_die(Roll) :- plays(reveal, _), told(rolled, 1, Roll).
second_die(Roll) :- plays(reveal, _), told(rolled, 2, Roll).
left_to_chance :- plays(reveal, _), not is_told(rolled).
left_to_chance :- weighed(token(_)).
rolls(rolled(first), 1, token_die) :- left_to_chance.
rolls(rolled(second), 1, d6) :- left_to_chance, someone_found.
face(token_die, Face, 1) :- Face = 1..6, not fixed(token_roll, _).
face(token_die, Face, 1) :- fixed(token_roll, Face).
first_die(Roll) :- die(rolled(first), 1, Roll).
second_die(Roll) :- die(rolled(second), 1, Roll).
writes(rolled, 1, Roll) :- die(rolled(first), 1, Roll).
writes(rolled, 2, Roll) :- die(rolled(second), 1, Roll).
needs(detail(rolled)) :- plays(reveal, _), discovery(roll_again).
forbids(token_found_hero, Move, miscounted(rolled, 1, Told)) :-
    played(Move), verb(reveal, _, Move), told_count(rolled, Told), Told > 1, not equal_roll.
forbids(token_found_hero, Move, miscounted(rolled, 2, Told)) :-
    played(Move), equal_roll, told_count(rolled, Told), Told > 2.

% Under the number is a Townsfolk, over it nothing, and equal to it someone with a character sheet.
rescues(Number, Roll) :- in_force(token_roll), Number = 1..6, Roll = 1..Number - 1.
equal_roll :- number(Number), first_die(Number), in_force(token_found_hero).
someone_found :- equal_roll, spare(_).
discovery(townsfolk) :- number(Number), first_die(Roll), rescues(Number, Roll).
discovery(nothing) :- number(Number), first_die(Roll), not rescues(Number, Roll), not someone_found.
discovery(roll_again) :- someone_found, not second_die(_).
discovery(zombie_hero) :- someone_found, second_die(1..3).
discovery(new_hero) :- someone_found, second_die(4..6).

answer(Discovery) :- asked(token(_, _, _)), discovery(Discovery).
answer(Discovery) :- weighed(token(_)), discovery(Discovery).
decides(token_found_hero, 0, no_sheet) :- asked(_), equal_roll, not spare(_).
decides(token_found_hero, 0, none) :- asked(_), equal_roll.
decides(token_roll, 1, against(Roll, Number)) :- asked(token(Number, Roll, _)).
decides((token_roll; token_found_hero), 1, none) :- weighed(token(_)).
decides(special_number_tokens, 2, none) :- asked(token(_, _, _)).

% The chances for all the tokens that are left, as the number of Townsfolk that they give.
rolls(fate(Number), 1, fate(Number)) :- weighed(tokens), face_down(Number).
face(fate(Number), 1, Ways) :-
    weighed(tokens), face_down(Number), Ways = #count { Roll : rescues(Number, Roll) }, Ways > 0.
face(fate(Number), 0, 6 - Ways) :- weighed(tokens), face_down(Number), Ways = #count { Roll : rescues(Number, Roll) }.
answer(Found) :- weighed(tokens), Found = #count { Number : die(fate(Number), 1, 1) }.
decides(token_roll, 0, none) :- weighed(tokens).

sets(token(Building, revealed)) :- plays(reveal, Hero), revealing(Hero, Building).
empties(tokens_left) :- plays(reveal, _), not numbers_unknown.
sets(tokens_left(Other)) :- plays(reveal, _), face_down(Other), number(Number), Other != Number.
joins(Hero, found, 1) :- plays(reveal, Hero), discovery(townsfolk).
sets(found(Discovery)) :- plays(reveal, _), discovery(Discovery), Discovery = (zombie_hero; new_hero).
happens(token_reveal, 0, reveals(Hero, Number, Building)) :-
    plays(reveal, Hero), revealing(Hero, Building), number(Number).
happens(token_roll, 1, townsfolk(Roll)) :- plays(reveal, _), discovery(townsfolk), first_die(Roll).
happens(token_roll, 1, nothing(Roll)) :- plays(reveal, _), discovery(nothing), first_die(Roll).
happens(token_found_hero, 1, finds(Discovery)) :-
    plays(reveal, _), discovery(Discovery), Discovery = (zombie_hero; new_hero).

% Whoever is found is drawn from the unused sheets, and stands on the finder's space.
option(recruit(Name), heroes) :- found(_), spare(Name).
forbids(token_found_hero, Move, nobody_found) :- verb(recruit, _, Move), not found(_).
forbids(hero_new_hero, Move, not_spare(Name)) :- tries(recruit(Name), _, Move), not spare(Name).
permits(token_found_hero, Move, none) :- verb(recruit, _, Move).
enters(Name, hero, Space) :- plays(recruit(Name), _), found(new_hero), active(Hero), stands(Hero, Space).
enters(Name, zombie_hero, Space) :- plays(recruit(Name), _), found(zombie_hero), active(Hero), stands(Hero, Space).
sets(player(Name, Player)) :- plays(recruit(Name), _), found(new_hero), active(Hero), player(Hero, Player).
forgets(found) :- plays(recruit(_), _).
happens(token_found_hero, 0, joins(Name, Space)) :- plays(recruit(Name), _), enters(Name, hero, Space).
happens(token_found_hero, 0, lurks(Name, Space)) :- plays(recruit(Name), _), enters(Name, zombie_hero, Space).
