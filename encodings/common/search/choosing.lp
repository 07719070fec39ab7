% In the search for a suite, this stands in for the logic's free choices, which would let two seats differ by luck.
chosen(Detail, Value) :-
    asks(Detail, _), offers(Detail, Value), not is_told(Detail), not defaulted(Detail), not open(Detail).
