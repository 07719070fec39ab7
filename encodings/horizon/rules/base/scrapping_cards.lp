% Horizon base rulebook, Scrapping Cards.

% An ability may scrap cards from her hand or her discard pile, if she has so many there.
transfer(Character, Pile, scrapped, Count) :- in_force(card_scrap), plays(scrap(Count, Pile), Character).
forbids(card_scrap, Move, too_few(Character, Held)) :-
    tries(scrap(Count, Pile), Character, Move), pile(Character, Pile, Held), Held < Count.
forbids(card_scrap, Move, no_encounter) :- verb(scrap, _, Move), not in_play.
forgets(ammo(Character)) :- plays(scrap(_, hand), Character).

% A card may also say that it is scrapped once it has been used.
scrapped_on_use(Card) :- in_force(card_scrap), scraps_itself(Card).

% card.scrap: scrapped cards are a pile of their own, which no craft reaches.
sets(scrapped(Character, Total)) :-
    transfer(Character, _, scrapped, _),
    Total = #sum { Count, From : transfer(Character, From, scrapped, Count); Earlier : scrapped(Character, Earlier) }.

% card.scrap: they come back when the encounter is over, as do the cards of traps that never sprang.
set_aside(Character) :- scrapped(Character, _).
set_aside(Character) :- traps(Character, _).
regains(Character, Total) :-
    resets, set_aside(Character),
    Total = #sum { Count : scrapped(Character, Count); 1, Square : traps(Character, Square) }.
forgets(scrapped(Character)) :- regains(Character, _).
