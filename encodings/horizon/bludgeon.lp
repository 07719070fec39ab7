% Each point of damage costs a card, from hand or deck.
suffers(Character, Damage) :- asked(bludgeon(Character, Damage)), not is_told(evaded).
suffers(Character, Left) :-
    asked(bludgeon(Character, Damage)), told(evaded, 1, Total), Left = #max { 0; Damage - Total }.
suffers(Character, Damage) :- plays(pay, Character), owes(Character, Damage).
bludgeoned(Character) :- asked(bludgeon(Character, _)).

% The fewest and the most cards that can come from her hand.
hand_share(Character, Fewest, Most) :-
    suffers(Character, Damage), Damage > 0, hand(Character, Hand), deck(Character, Deck),
    Most = #min { Damage; Hand }, Short = #max { 0; Damage - Deck }, Fewest = #min { Short; Most }.
hand_share(Character, 0, 0) :- suffers(Character, 0).

% Bludgeon takes all that it can from the hand. Otherwise she chooses, and pays from the deck unless the move says so.
hand_first(Character) :- bludgeoned(Character), in_force(bludgeon_hand_first).
asks(hand, bludgeon_hand_first) :- suffers(Character, _), hand_first(Character).
asks(hand, damage_discard) :- suffers(Character, _), not hand_first(Character).
offers(hand, Most) :- hand_share(Character, _, Most), hand_first(Character).
offers(hand, Fewest..Most) :- hand_share(Character, Fewest, Most), not hand_first(Character).
usual(hand, Fewest) :- hand_share(Character, Fewest, _), not hand_first(Character).

pays(Character, Hand, FromDeck) :-
    in_force(damage_discard), suffers(Character, Damage), chosen(hand, Hand), Hand <= Damage,
    deck(Character, Deck), FromDeck = #min { Damage - Hand; Deck }.
falls_short(Character) :- suffers(Character, Damage), pays(Character, Hand, Deck), Hand + Deck < Damage.
faints(Character) :- falls_short(Character).
collapses(Character) :- faints(Character), in_force(damage_faint).

transfer(Character, hand, discard, Hand) :- played(_), pays(Character, Hand, _).
transfer(Character, deck, discard, Deck) :- played(_), pays(Character, _, Deck).
forgets(ammo(Character)) :- played(_), pays(Character, Hand, _), Hand > 0.
sets(fainted(Character)) :- played(_), collapses(Character).
happens(bludgeon_hand_first, 2, pays(Character, Hand, Deck)) :-
    pays(Character, Hand, Deck), Hand + Deck > 0, hand_first(Character).
happens(damage_discard, 2, pays(Character, Hand, Deck)) :-
    pays(Character, Hand, Deck), Hand + Deck > 0, not hand_first(Character).
happens(damage_faint, 8, faints(Character)) :- collapses(Character).
happens(narrative_faint, 9, lost) :- collapses(_).

answer(hand, Hand) :- asked(bludgeon(Character, _)), pays(Character, Hand, _).
answer(deck, Deck) :- asked(bludgeon(Character, _)), pays(Character, _, Deck).
answer(faints, true) :- asked(bludgeon(Character, _)), collapses(Character).
answer(faints, false) :- asked(bludgeon(Character, _)), not collapses(Character).
decides(bludgeon_hand_first, 0, none) :- asked(bludgeon(_, _)).
decides(damage_faint, 1, none) :- asked(bludgeon(Character, _)), collapses(Character).
decides(damage_faint, 1, exactly) :-
    asked(bludgeon(Character, _)), suffers(Character, Damage), hand(Character, Hand), deck(Character, Deck),
    Hand + Deck = Damage.
decides(narrative_faint, 2, none) :- asked(bludgeon(Character, _)), collapses(Character).

% Damage that no evade roll can stop is paid with a move of its own, which any other move implies.
option(pay, Character) :- must(Character, pay).
left_to_player(pay, Character) :- must(Character, pay), not hand(Character, 0), not deck(Character, 0).
forbids(damage_discard, Move, nothing_owed(Character)) :- verb(pay, Character, Move), not must(Character, pay).
permits(damage_discard, Move, none) :- verb(pay, _, Move).
forgets(owes(Character)) :- plays(pay, Character).
implies(move(Character, pay)) :- must(Character, pay), plays(Action, _), Action != pay, not ended(_, _).
