% Answers, reasons and events about Number Tokens.

% For model/token_dice.lp.
flips :- weighed(token(none)).
needs(tokens_left) :- weighed(token(none); tokens), numbers_unknown.
number(Number) :- weighed(token(Number)), Number != none.
number(Number) :- asked(token(Number, _, _)).
first_die(Roll) :- asked(token(_, Roll, _)), Roll != none.
second_die(Roll) :- asked(token(_, _, Roll)), Roll != none.
left_to_chance :- weighed(token(_)).
answer(Discovery) :- asked(token(_, _, _)), discovery(Discovery).
answer(Discovery) :- weighed(token(_)), discovery(Discovery).
decides(token_found_hero, 0, no_sheet) :- asked(_), equal_roll, not spare(_).
decides(token_found_hero, 0, none) :- asked(_), equal_roll.
answer(roll) :- asked(token(_, none, _)), rolled_for.
decides(token_roll, 1, none) :- asked(token(_, none, _)), rolled_for.
decides(token_roll, 1, against(Roll, Number)) :- asked(token(Number, Roll, _)), Roll != none, rolled_for.
decides((token_roll; token_found_hero), 1, none) :- weighed(token(_)), rolled_for.
decides(token_table, 0, token_table) :- asked(token(_, _, _)), tabled(_).
decides(token_table, 0, token_table) :- weighed(token(_)), tabled(_).
decides(special_number_tokens, 2, none) :- asked(token(_, _, _)).

% The chances for all the tokens that are left, as the number of Townsfolk that they give.
rolls(fate(Number), 1, fate(Number)) :- weighed(tokens), face_down(Number).
face(fate(Number), 1, Ways) :- rescuing_rolls(Number, Ways), Ways > 0.
face(fate(Number), 0, 6 - Ways) :- rescuing_rolls(Number, Ways), Ways < 6.
rescuing_rolls(Number, Ways) :-
    weighed(tokens), face_down(Number),
    Ways = #count { Roll : rescues(Number, Roll); Roll : listed_find(Number, townsfolk), Roll = 1..6 }.
answer(Found) :- weighed(tokens), Found = #count { Number : die(fate(Number), 1, 1) }.
decides(token_roll, 0, none) :- weighed(tokens), token_means(_, roll).
decides(token_table, 0, token_table) :- weighed(tokens), face_down(Number), listed_find(Number, _).

% For rules/hero-pack-one/number_tokens.lp. A position may list the hidden tokens by building or by number.
answer(Count) :-
    asked(tokens_left), Buildings = #count { Building : hidden(Building) },
    Numbers = #count { Number : face_down(Number) }, Count = #max { Buildings; Numbers }.
decides(special_number_tokens, 0, none) :- asked(tokens_left).
permits(special_number_tokens, Move, none) :- verb(hide, _, Move).
happens(special_number_tokens, 0, hidden(Building)) :- plays(hide(Building), _).
permits(token_reveal, Move, none) :- verb(reveal, _, Move).
happens(token_reveal, 0, reveals(Hero, Number, Building)) :-
    plays(reveal, Hero), revealing(Hero, Building), number(Number).

% For rules/hero-pack-one/token_table.lp.
happens(token_table, 1, gives(Number, Find)) :- plays(reveal, _), number(Number), tabled(Find), Find != zombie.
happens(token_table, 1, gives_zombie(Number)) :- plays(reveal, _), number(Number), tabled(zombie).
shortage(keys, keys_in_play; (new_hero; zombie_hero), no_sheet; zombie, pool_empty).
run_out(Detail) :- number(Number), listed_find(Number, Find), used_up(Find), shortage(Find, Detail).
happens(token_table, 2, Detail) :- plays(reveal, _), run_out(Detail).
decides(token_table, 0, Detail) :- asked(token(_, _, _)), run_out(Detail).

% For rules/hero-pack-one/hunt_for_survivors/token_roll.lp.
happens(token_roll, 1, townsfolk(Roll)) :- plays(reveal, _), discovery(townsfolk), first_die(Roll).
happens(token_roll, 1, nothing(Roll)) :- plays(reveal, _), discovery(nothing), first_die(Roll).
happens(token_found_hero, 1, finds(Discovery)) :-
    plays(reveal, _), rolled_for, discovery(Discovery), Discovery = (zombie_hero; new_hero).
permits(token_found_hero, Move, none) :- verb(recruit, _, Move).
happens(token_found_hero, 0, joins(Name, Space)) :- plays(recruit(Name), _), enters(Name, hero, Space).
happens(token_found_hero, 0, lurks(Name, Space)) :- plays(recruit(Name), _), enters(Name, zombie_hero, Space).
