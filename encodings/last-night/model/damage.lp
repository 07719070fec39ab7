% How many wounds a hit does: one, plus the sum of each damage_bonus(Rule, Piece, Wounds), and one at the least.
damage_changed_by(Rule, Piece, Wounds) :- damage_bonus(Rule, Piece, Wounds), in_force(Rule).
wounds_a_hit(Piece, Wounds) :-
    kind(Piece, _), Extra = #sum { Each, Rule : damage_changed_by(Rule, Piece, Each) }, Wounds = #max { 1; 1 + Extra }.
