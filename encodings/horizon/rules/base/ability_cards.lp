% Horizon base rulebook, Ability Cards.

% An attack takes one ability card at the most.
uses_card(Character, ability, Card) :- attacker(Character, _), told(ability, _, Card).
forbids(card_ability, Move, only_one(Count)) :-
    in_force(card_ability), played(Move), told_count(ability, Count), Count > 1.
forbids(card_ability, Move, not_ability(Card)) :- played(Move), told(ability, _, Card), not card_type(Card, ability).

% The card is for a ranged or a melee attack, unless it names its own rolls.
ability_for(Card, Use) :- card_type(Card, ability), only_with(Card, Use).
ability_for(Card, (ranged; melee)) :- card_type(Card, ability), not only_with(Card, _).
forbids(card_ability, Move, wrong_roll(Card, Use)) :-
    in_force(card_ability), played(Move), attacker(_, Use), told(ability, _, Card), card_type(Card, ability),
    not ability_for(Card, Use).

% One that is for an evade roll is played by itself, before she gives the total.
forbids(card_ability, Move, with_an_attack(Card)) :-
    tries(play(Card), _, Move), card_type(Card, ability), not ability_for(Card, evade).
forbids(card_ability, Move, no_evade(Card, Character)) :-
    tries(play(Card), Character, Move), ability_for(Card, evade), not pending(Character, evade).
