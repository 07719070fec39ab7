% What the bounds do not account for. Each bound gives way where it might be false.

% A trap does damage outside any activation, and a card in her hand may add conditions or actions to a shot.
unbounded_harm :- traps(_, _).
unbounded_harm :- trap_range(_, _).
unbounded_harm :- holds(_, Card, _), card_type(Card, ammunition), card_effects(Card, _).

% Pieces may get further than two actions and the enemies' cards allow.
unbounded_reach :- unbounded_harm.
unbounded_reach :- free(_).
unbounded_reach :- holds(_, Card, _), card_type(Card, ammunition), grants(Card, _).
unbounded_reach :- special(_, (warning_call; herd_instincts; pursuit)).
unbounded_reach :- herding(_).
unbounded_reach :- pursues(_, _).
unbounded_reach :- patrolled(_).
unbounded_reach :- resuming(_).
unbounded_reach :- reported.

relaxes(unbounded_harm) :- pass(survey), unbounded_harm.
