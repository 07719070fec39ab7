% What the Heroes do towards a scenario's objectives.

% objective.kill: the tally counts each Zombie that dies. One that is sacrificed counts only if that is a kill.
tallied(Zombie) :- must_kill(_, _), destroyed(Zombie).
tallied(Zombie) :- must_kill(_, _), offered(Zombie), sacrifice_is_a_kill.
new_tally(Made + More) :- tallied(_), kills_made(Made), More = #count { Zombie : tallied(Zombie) }.
sets(zombies_killed(Count)) :- new_tally(Count).

% objective.spend: she must be in the place and hold the Item. It takes her Move Action, her exchanges and her shot.
spending_due(Place, Item) :- lacking(_, unspent(Place, Item, _, _)).
candidate(spend, Hero) :- may_start(Hero), spending_due(_, _).
forbids(objective_spend, Move, not_asked_for) :- verb(spend, _, Move), not spending_due(_, _).
forbids(objective_spend, Move, elsewhere(Hero, Place)) :-
    verb(spend, Hero, Move), spending_due(Place, _), site(Place, _), not is_at(Hero, Place).
forbids(objective_spend, Move, lacks(Hero, Item)) :-
    verb(spend, Hero, Move), spending_due(_, Item), not holds(Hero, Item).
legality_needs(Key) :- verb(spend, _, _), spending_due(Place, _), key_for(Place, Key).
needs(Key) :- plays(spend, _), spending_due(Place, _), key_for(Place, Key).
loses_item(objective_spend, Hero, Item) :- plays(spend, Hero), spending_due(_, Item).
sets(items_spent(Made + 1)) :- plays(spend, _), spendings_made(Made).
sets(done(shoot)) :- plays(spend, _).

% objective.destroy: a charge is an Item that the scenario names, or whose keyword it names.
charge(Item) :- destroy_with(Item), traits(Item, _), not traits(Item, event).
charge(Item) :- destroy_with(Keyword), card_keyword(Item, Keyword), not traits(Item, event).
charged(Hero) :- must_destroy(_, _), hero(Hero), not destroy_with(_).
charged(Hero) :- must_destroy(_, _), holds(Hero, Item), charge(Item).
on_a_pit(Hero) :- must_destroy(_, _), hero(Hero), stands(Hero, Space), pit(Space).
could_shoot(Hero) :- on_a_pit(Hero), charged(Hero).
candidate(destroy(Item), Hero) :- may_act(Hero), on_a_pit(Hero), holds(Hero, Item), charge(Item).
candidate(destroy(none), Hero) :- may_act(Hero), on_a_pit(Hero), not destroy_with(_).

% objective.destroy: she must be on the pit, with a charge if one is called for.
forbids(objective_destroy, Move, not_asked_for) :- verb(destroy, _, Move), not must_destroy(_, _).
forbids(objective_destroy, Move, no_pit(Hero)) :- verb(destroy, Hero, Move), must_destroy(_, _), not on_a_pit(Hero).
forbids(objective_destroy, Move, no_charge(Hero, Wanted)) :-
    verb(destroy, Hero, Move), must_destroy(_, _), destroy_with(Wanted), not charged(Hero).
forbids(objective_destroy, Move, wrong_charge(Item)) :-
    tries(destroy(Item), _, Move), Item != none, must_destroy(_, _), not charge(Item).
forbids(objective_destroy, Move, lacks(Hero, Item)) :-
    tries(destroy(Item), Hero, Move), charge(Item), not holds(Hero, Item).

% objective.destroy: the charge may be left unnamed if she has only one kind. It is discarded, and the pit is gone.
% Mr. Goddard's Fire is no card, so he keeps it.
offers(item, Item) :- plays(destroy(none), Hero), holds(Hero, Item), charge(Item).
needs(detail(item)) :- plays(destroy(none), _), #count { Item : offers(item, Item) } > 1.
loses_item(objective_destroy, Hero, Item) :- plays(destroy(Item), Hero), Item != none, Item != fire.
loses_item(objective_destroy, Hero, Item) :- plays(destroy(none), Hero), offers(item, Item), Item != fire.
razes(Space) :- plays(destroy(_), Hero), stands(Hero, Space).
drops(pits(Square)) :- razes(Space), pits(Square), space_of(Square, Space).
sets(pits_destroyed(Razed + 1)) :- razes(_), pits_razed(Razed).

% The Scenario Search Items are the cards that the objectives call for.
search_item(Item) :- item_goal(Item, _).
search_item(Item) :- spend_item(Item).
search_item(Item) :- destroy_with(_), charge(Item), Item != fire.
search_item(Card) :- collect_keyword(Keyword), card_keyword(Card, Keyword), Card != fire.

% objective.collect: such an Event goes face up to the team. With no hand listed, so does any other that can wait.
team_takes(Card) :- receives(_, Card), traits(Card, event), search_item(Card).
team_takes(Card) :- receives(_, Card), traits(Card, event), untracked(hand(heroes)), not when(Card, _, drawn).
shift(collected, Card, received, 1) :- team_takes(Card).
