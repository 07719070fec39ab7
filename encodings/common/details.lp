% The details of a move: its dice and lesser choices. The engine supplies told(Detail, Index, Value) for those typed.
% A pack derives
%   asks(Detail, Rule) and offers(Detail, Value), with usual(Detail, Value) if leaving it out has a meaning;
%   rolls(Detail, Count, Die) and face(Die, Value, Weight), with pooled(Detail) if the order of the dice is nothing;
%   governs(Detail, Rule) for the rule that dice, or a detail that is out of place, answer to.
% Whatever is not told is left open, so each way that the move can go is a model.

is_told(Detail) :- told(Detail, _, _).
told_count(Detail, Count) :- told(Detail, Count, _), not told(Detail, Count + 1, _).

chosen(Detail, Value) :- told(Detail, _, Value).
defaulted(Detail) :- usual(Detail, _), not is_told(Detail), not exhaustive, not minded(Detail).
chosen(Detail, Value) :- usual(Detail, Value), defaulted(Detail).
{ chosen(Detail, Value) : offers(Detail, Value) } = 1 :-
    not batched, asks(Detail, _), offers(Detail, _), not is_told(Detail), not defaulted(Detail), not minded(Detail).

die(Detail, Index, Value) :- told(Detail, Index, Value).
{ die(Detail, Index, Value) : face(Die, Value, _) } = 1 :-
    not batched, rolls(Detail, Count, Die), Index = 1..Count, face(Die, _, _), not is_told(Detail),
    not follows_on(Detail, Index).

% A pool is rolled in descending order. The engine counts the orders that each such roll stands for.
follows_on(Detail, 2..Count) :- pooled(Detail), rolls(Detail, Count, _).
{ die(Detail, Index, Value) : face(Die, Value, _), Value <= Previous } = 1 :-
    not batched, follows_on(Detail, Index), rolls(Detail, _, Die), die(Detail, Index - 1, Previous),
    not is_told(Detail).

% What a player has yet to say.
open(Detail) :-
    asks(Detail, _), not is_told(Detail), not defaulted(Detail), #count { Value : offers(Detail, Value) } > 1.
open(Detail) :-
    rolls(Detail, Count, Die), Count > 0, not is_told(Detail), #count { Value : face(Die, Value, _) } > 1.

% How the move is written once its details are known.
writes(Detail, Value, Value) :- chosen(Detail, Value), not is_told(Detail).
writes(Detail, Index, Value) :- die(Detail, Index, Value), not is_told(Detail).

% What is told must be possible.
forbids(Rule, Move, not_offered(Detail, Value)) :-
    played(Move), told(Detail, _, Value), asks(Detail, Rule), not offers(Detail, Value).
forbids(Rule, Move, not_offered(Detail, Value)) :-
    played(Move), told(Detail, _, Value), governs(Detail, Rule), rolls(Detail, _, Die), not face(Die, Value, _).
forbids(Rule, Move, miscounted(Detail, Count, Told)) :-
    played(Move), told_count(Detail, Told), governs(Detail, Rule), rolls(Detail, Count, _), Count != Told.
forbids(Rule, Move, not_asked(Detail)) :-
    played(Move), is_told(Detail), governs(Detail, Rule), not rolls(Detail, _, _), not asks(Detail, _).

face(d6, 1..6, 1).
