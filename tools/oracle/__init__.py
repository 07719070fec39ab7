"""A second implementation of both games in plain Python, for differential tests of the referee.

It was written from the rulebooks and the interface without sight of the referee's encodings, and it must import nothing
from the referee: agreement between the two is evidence only while they share no code.

`horizon` and `last_night` each offer `check(position, move, readings)`, `query(position, question, readings)` and
`DISPUTES`. `random_horizon` and `random_last_night` each offer `position(rng)` and `requests(rng, position)`.
`chances` gives the exact chance of a small endgame of either game.
Input is taken to be well formed. Where a needed fact is absent, or the books leave a matter open, `grid.Unsettled` is
raised.
"""
