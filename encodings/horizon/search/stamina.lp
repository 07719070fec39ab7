% How long a character can last when she has too few cards to fill her hand.

% Each turn then empties her deck, and only a craft fills it again, with three cards at the least if there are so many.
short_of_cards(Character) :-
    pass(survey), sound(stamina), in_play, turn_of(_), tracked(Character), counted(Character, discard),
    hand(Character, Hand), deck(Character, Deck), discard(Character, Pile), Hand + Deck + Pile < 5.
draws_left(Character, (Pile + 2) / 3) :- short_of_cards(Character), deck(Character, 0), discard(Character, Pile).
draws_left(Character, 1 + (Pile + 2) / 3) :-
    short_of_cards(Character), deck(Character, Deck), Deck > 0, discard(Character, Pile).
faints_in(Character, Round) :-
    draws_left(Character, Draws), her_round(Character, Round), Round > 1,
    Draws = #count { Earlier : her_round(Character, Earlier), 1 < Earlier < Round }.

% That changes if more cards reach her discards in time for a craft: by a shot of hers, or by damage.
has_a_card(Character) :- hand(Character, Hand), deck(Character, Deck), discard(Character, Pile), Hand + Deck + Pile > 0.
may_discard(Character, Round) :- may_strike(Character, ranged, Round, _).
may_discard(Character, Round + 1) :- menaced(Round, Square), driven(_, Round, _, Square), character(Character).
may_discard(Character, 2) :- short_of_cards(Character), conditions(Character, fire).
reprieved(Character) :-
    faints_in(Character, Last), has_a_card(Character), may_discard(Character, First), acts_in(Character, Round),
    First <= Round < Last.

rounds_left(Round - 1) :- faints_in(Character, Round), not reprieved(Character).
limited_by(damage_faint, runs_out(Character, Round)) :- faints_in(Character, Round), not reprieved(Character).
