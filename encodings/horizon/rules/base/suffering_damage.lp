% Horizon base rulebook, Hunters And Suffering Damage.

% Each point of damage costs a card, from hand or deck.
suffers(Character, Damage) :- plays(pay, Character), owes(Character, Damage).

% The fewest and the most cards that can come from her hand.
hand_share(Character, Fewest, Most) :-
    suffers(Character, Damage), Damage > 0, hand(Character, Hand), deck(Character, Deck),
    Most = #min { Damage; Hand }, Short = #max { 0; Damage - Deck }, Fewest = #min { Short; Most }.
hand_share(Character, 0, 0) :- suffers(Character, 0).

% She chooses how many, and pays from the deck unless the move says otherwise.
asks(hand, damage_discard) :- suffers(Character, _), not hand_first(Character).
offers(hand, Fewest..Most) :- hand_share(Character, Fewest, Most), not hand_first(Character).
usual(hand, Fewest) :- hand_share(Character, Fewest, _), not hand_first(Character).

% Whatever her hand does not pay comes off her deck.
pays(Character, Hand, FromDeck) :-
    in_force(damage_discard), suffers(Character, Damage), chosen(hand, Hand), Hand <= Damage,
    deck(Character, Deck), FromDeck = #min { Damage - Hand; Deck }.
transfer(Character, hand, discard, Hand) :- played(_), pays(Character, Hand, _).
transfer(Character, deck, discard, Deck) :- played(_), pays(Character, _, Deck).
forgets(ammo(Character)) :- played(_), pays(Character, Hand, _), Hand > 0.

% Damage that no evade roll can stop is paid with a move of its own, which any other move implies.
option(pay, Character) :- must(Character, pay).
left_to_player(pay, Character) :- must(Character, pay), not hand(Character, 0), not deck(Character, 0).
forbids(damage_discard, Move, nothing_owed(Character)) :- verb(pay, Character, Move), not must(Character, pay).
forgets(owes(Character)) :- plays(pay, Character).
implies(move(Character, pay)) :- must(Character, pay), plays(Action, _), Action != pay, not ended(_, _).
