% Refusals that any game with turns makes. A pack derives
%   turn_rule(Rule) for the rule that says who may do what;
%   verb_rule(Verb, Rule) for a verb that has a rule of its own to say so;
%   ended(Rule, Detail) once play is over, and allowed_after_the_end(Verb) for a move that starts it again.

% A piece cannot make a move that belongs to another kind.
forbids(Rule, Move, misfit(Piece)) :- misfit(Move, Piece), misfit_verb(Verb), verb_rule(Verb, Rule).
forbids(Rule, Move, misfit(Piece)) :- misfit(Move, Piece), misfit_verb(Verb), not verb_rule(Verb, _), turn_rule(Rule).

% Nothing is played once the game has ended.
forbids(Rule, Move, Detail) :- ended(Rule, Detail), verb(Verb, _, Move), not allowed_after_the_end(Verb).
