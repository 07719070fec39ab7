% How far a piece moves: pace(Piece, Roll, Spaces). The Roll of a piece that needs none is `none`.

% It is worked out for every piece, or where many positions are grounded at once for those that are about to move.
paced(Hero) :- not batched, hero(Hero).
paced(Zombie) :- not batched, undead(Zombie).
paced(Hero) :- batched, walker(Hero).
paced(Zombie) :- batched, roams(Zombie).

% Each move_penalty(Rule, Piece, Spaces) comes off first, down to 1 at the least.
slowed_by(Rule, Piece, Spaces) :- move_penalty(Rule, Piece, Spaces), in_force(Rule).
after_penalties(Piece, Roll, Left) :-
    paced(Piece), base_pace(Piece, Roll, Steps), Penalty = #sum { Each, Rule : slowed_by(Rule, Piece, Each) },
    Left = #max { 1; Steps - Penalty }.

% Each move_bonus(Rule, Piece, Spaces) is added afterwards.
sped_by(Rule, Piece, Spaces) :- move_bonus(Rule, Piece, Spaces), in_force(Rule).
pace(Piece, Roll, Spaces) :-
    after_penalties(Piece, Roll, Steps), Bonus = #sum { Each, Rule : sped_by(Rule, Piece, Each) },
    Spaces = #max { 1; Steps + Bonus }.

% The allowance is the pace for the movement die: the one told with the move or question, or else the position's.
allowance(Piece, Spaces) :- die_roll(Roll), pace(Piece, Roll, Spaces), not rooted(_, Piece), not blitzing(Piece).
allowance(Piece, Spaces) :- pace(Piece, none, Spaces), not rooted(_, Piece).
allowance(Piece, 0) :- rooted(_, Piece).
stated_roll(Roll) :- plays(move(_), _), told(rolled, 1, Roll).
stated_roll(Roll) :- told(rolled, 1, Roll), listing(move), not played(_), not searching.
die_roll(Roll) :- stated_roll(Roll).
die_roll(Roll) :- roll(Roll), not stated_roll(_), not every_roll_weighed.

% A move that is too long is also refused in the name of whatever has shortened it.
shortened_by(Rule, Piece) :- slowed_by(Rule, Piece, _).
shortened_by(Rule, Piece) :- sped_by(Rule, Piece, Spaces), Spaces < 0.
too_long(Move) :- forbids((move_roll; zombie_move), Move, (too_far(_, _); too_long(_, _))).
forbids(Rule, Move, none) :- shortened_by(Rule, Piece), verb(move, Piece, Move), too_long(Move).
