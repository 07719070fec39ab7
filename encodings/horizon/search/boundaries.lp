% The boundaries that `generate` can be asked for.
boundary(tie) :- asked(_), drawn_contest(_).
boundary(last_in_range) :-
    plays(shoot(Enemy, _), Character), range(Character, Enemy, Reach), weapon_range(Character, Reach), legal(_).
boundary(last_in_range) :- asked(_), exposed(shot(_, _, Reach), _, Reach).
boundary(board_edge) :- asked(_), overhangs(_, _).
boundary(last_card) :-
    asked(_), suffers(Character, Hand + Deck), hand(Character, Hand), deck(Character, Deck), Hand + Deck > 0.
boundary(exact_tear) :- asked(_), tearing(_, _, Damage, Tear), Tear = (Damage; 2 * Damage).
boundary(exact_points) :- asked(outcome), earned(Points), required(Points).
