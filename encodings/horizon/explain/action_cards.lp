% Answers, reasons and events about a character's action cards and free actions.

% For rules/base/action_decks.lp.
permits(card_from_hand, Move, presumed(Character, Card)) :-
    offers_card(Move, Character, Card), not holds(Character, _, _).
happens(card_from_hand, 1, discards(Character, Card)) :-
    uses_card(Character, Role, Card), from_hand(Character, Role, discard).
happens(card_from_hand, 9, unlisted(Character)) :- loses_track(Character).

% For rules/base/ammunition.lp.
permits(attack_matching, Move, matches(Card, Character)) :-
    played(Move), uses_card(Character, (ammunition; trap), Card).
at_hand(Character, Card) :- asked(ammunition(Character)), holds(Character, Card, _), card_type(Card, ammunition).
at_hand(Character, Card) :- asked(ammunition(Character)), not holds(Character, _, _), card_type(Card, ammunition).
answer(Card) :- at_hand(Character, Card), suits(Character, ranged, Card).
needs(weapon_symbols(Character, ranged)) :-
    asked(ammunition(Character)), not weapon_symbols(Character, ranged, _), not holds(Character, _, _).
needs(holds(Character)) :- asked(ammunition(Character)), not holds(Character, _, _), not at_hand(Character, _).
needs(card_symbols(Card)) :- at_hand(_, Card), not card_symbols(Card, _).
decides(attack_matching, 0, none) :- asked(ammunition(_)).

% For rules/base/ability_cards.lp and interrupt_cards.lp.
permits(card_ability, Move, none) :- offers_card(Move, _, Card), card_type(Card, ability).
permits(card_interrupt, Move, none) :- interrupts(Move, _, _).
permits(card_interrupt, Move, on_her_word) :- interrupts(Move, _, none).
permits(card_interrupt, Move, on_her_word) :- interrupts(Move, _, Card), card_event(Card, other).
happens(card_interrupt, 0, plays(Character)) :- played(Move), interrupts(Move, Character, _).

% For rules/base/scrapping_cards.lp.
permits(card_scrap, Move, on_her_word) :- verb(scrap, _, Move).
happens(card_scrap, 0, scraps_held(Character, Count)) :- plays(scrap(Count, hand), Character).
happens(card_scrap, 0, scraps_discards(Character, Count)) :- plays(scrap(Count, discard), Character).
happens(card_scrap, 1, scraps_card(Character, Card)) :-
    uses_card(Character, Role, Card), from_hand(Character, Role, scrapped).
happens(card_scrap, 1, returns(Character, Count)) :- regains(Character, Count).

% For rules/base/free_actions.lp.
permits(action_free, Move, on_her_word) :- gratis(Move), claims_free, not may_repeat.
permits(action_free, Move, may_repeat) :- gratis(Move), may_repeat.
permits(action_free, Move, is_free(Character, Verb)) :- gratis(Move), action(Move, Character, Verb), not claims_free.
happens(action_free, 1, is_free(Character, Verb)) :- played(Move), gratis(Move), action(Move, Character, Verb).
happens(action_free, 8, granted(Character, Verb)) :- granted(Character, Verb).
none_left :- asked(actions_left), not step(hunter).
none_left :- asked(actions_left), acting(_).
none_left :- asked(actions_left), done(end; craft_twice).
answer(0) :- none_left.
answer(Left) :-
    asked(actions_left), not none_left, Used = #count { Verb : used(Verb) }, Left = #max { 0; 2 - Used }.
decides(turn_two_actions, 0, none) :- asked(actions_left).
decides(action_free, 1, none) :- asked(actions_left), costs_nothing(_).
decides(action_free, 1, unused(Verb)) :- asked(actions_left), costs_nothing(Verb), not done(Verb), not done(end).
