% For `solve`: who has won, what a round is, and what must be known.
verdict(win, home) :- outcome(home).
verdict(loss, dark) :- outcome(lost).
ticks :- plays(step(To), _), not home(To).
rounds_left(Drops) :- oil(Drops).
needs(oil) :- pass(survey), unknown(oil).
sways(corners).
