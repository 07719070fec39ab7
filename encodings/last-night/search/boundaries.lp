% The boundaries that `generate` can be asked for.
boundary(tie) :- judged, tie.
boundary(last_in_range) :-
    shot(Move, Hero, Item, To), legal(Move), stands(Hero, From), steps(open, From, To, Reach), reach_of(Item, Reach).
boundary(last_in_range) :- heads_for(_, Hero, To), way(Hero, To, Steps), allowance(Hero, Steps), Steps > 1.
boundary(board_edge) :- asked(destinations(Zombie, _)), undead(Zombie), at(Zombie, sq(1, _)).
boundary(last_turn) :- asked(outcome), outcome(heroes_win), sun(1).
boundary(roll_equals_token) :- equal_roll.
boundary(last_wound) :- hurt(Hero), falls(Hero).
