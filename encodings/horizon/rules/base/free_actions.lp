% Horizon base rulebook, Free Actions.

% An action is free if an ability has made it so in this activation, or if the move says that one does.
costs_nothing(Verb) :- in_force(action_free), free(Verb).
claims_free :- in_force(action_free), is_told(free; again).
gratis(Move) :- action(Move, _, Verb), costs_nothing(Verb), not done(Verb), not done(end).
gratis(Move) :- action(Move, _, _), claims_free, not done(end).
sets(free(Verb)) :- taken_action(_, Verb), claims_free, not may_repeat.
forbids(action_free, Move, both_actions) :- claims_free, tries(craft(twice), _, Move).

% action.free: it obeys the limit of once an activation, unless the ability lifts that. It then leaves no record.
may_repeat :- claims_free, is_told(again).

% action.free: a card gives her a free action only if she may still take it, and her activation stays open until then.
granted(Character, Verb) :-
    uses_card(Character, _, Card), grants(Card, Verb), is_action(Verb), step(hunter), not acting(_), not done(Verb),
    not taken_action(Character, Verb), not others_turn(Character).
others_turn(Character) :- character(Character), turn_of(Other), Other != Character.
sets(free(Verb)) :- granted(_, Verb).
free_action_left :- costs_nothing(Verb), is_action(Verb), not done(Verb).

% action.free: one that is typed straight after her second action comes before the enemy step.
preempts(Move) :- claims_free, played(Move), legal(Move), not due_step(alerting).
forbids(action_free, Move, too_late) :- claims_free, action(Move, _, _), step(enemy).
