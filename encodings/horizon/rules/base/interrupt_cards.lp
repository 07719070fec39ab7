% Horizon base rulebook, Interrupt Cards; Conditions.

% `play` takes a card from her hand outside any action. With no name, it is an interrupt card that is not described.
interrupts(Move, Character, Card) :- tries(play(Card), Character, Move), card_type(Card, interrupt).
interrupts(Move, Character, none) :- tries(play(none), Character, Move).
uses_card(Character, interrupt, Card) :- plays(play(Card), Character), Card != none.
from_hand(Character, interrupt, discard) :- plays(play(none), Character).
offers_card(Move, Character, Card) :- tries(play(Card), Character, Move), Card != none.
forgets(ammo(Character)) :- plays(play(none), Character).
forbids(card_interrupt, Move, not_interrupt(Card)) :-
    tries(play(Card), _, Move), card_type(Card, Type), Type != interrupt, Type != ability.
forbids(card_interrupt, Move, no_encounter) :- in_force(card_interrupt), verb(play, _, Move), not in_play.
forbids(card_from_hand, Move, too_few(Character, 1, 0)) :-
    in_force(card_from_hand), verb(play, Character, Move), hand(Character, 0), counted(Character, hand).
holds_an_interrupt(Character) :- holds(Character, Card, _), card_type(Card, interrupt).
forbids(card_from_hand, Move, no_interrupt(Character)) :-
    in_force(card_from_hand), tries(play(none), Character, Move), holds(Character, _, _),
    not holds_an_interrupt(Character).

% card.interrupt: a card that names an event waits for it. Only a card whose moment the board can show is listed.
awaits(Move, Character, Card, Event) :-
    in_force(card_interrupt), interrupts(Move, Character, Card), card_event(Card, Event).
forbids(card_interrupt, Move, not_attacked(Card, Character)) :-
    awaits(Move, Character, Card, attacked), not pending(Character, evade).
forbids(card_interrupt, Move, not_her_activation(Card, Character)) :-
    awaits(Move, Character, Card, own_activation), others_turn(Character).
forbids(card_interrupt, Move, not_her_activation(Card, Character)) :-
    awaits(Move, Character, Card, own_activation), enemy_step_now.
forbids(card_interrupt, Move, not_enemy_step(Card)) :- awaits(Move, _, Card, enemy_step), not enemy_step_now.
enemy_step_now :- step(enemy).
enemy_step_now :- acting(_).
candidate(play(Card), Character) :-
    card_type(Card, (interrupt; ability)), not card_event(Card, other), standing(Character).

% card.interrupt: one that waits for a step is played before the referee's own moves can end that step.
preempts(Move) :- awaits(Move, _, _, (own_activation; enemy_step)), legal(Move).

% A shocked character plays no interrupt card.
forbids(condition_shock, Move, shocked(Character)) :-
    in_force(condition_shock), interrupts(Move, Character, _), conditions(Character, shock).
