% Drawing the cards that the objectives call for. With kind dice, each Search gives the card that is wanted.

% The cards that are held, or that lie under tokens.
in_stock(Card, Hero, Count) :- searching, items(Hero, Card, Count).
in_stock(fire, Hero, 1) :- searching, can(Hero, fire).
in_stock(Card, team, Count) :- searching, collected(Card, Count).
in_stock(Card, token(Number), 1) :- may_find(Number, Card).

% How many more each objective needs, and the cards that would do.
cards_lacking(item(Item), Short) :-
    useful(Item, (bring; spend)), Short > 0,
    Short = #sum { Count, brought : must_bring(_, _, item(Item), Count);
                   Count - Made, spent : lacking(_, unspent(_, Item, Count, Made));
                   -Count, Source : in_stock(Item, Source, Count) }.
cards_lacking(charges, Short) :-
    must_destroy(_, _), destroy_with(_), not firebrand(_), Short > 0,
    Short = #sum { Count - Razed : lacking(_, few_pits(Razed, Count)); 1, Pit : lacking(_, pit_stands(Pit));
                   -Count, Item, Source : in_stock(Item, Source, Count), charge(Item) }.
cards_lacking(keyword(Keyword), Wanted - Held) :-
    must_collect(_, Keyword, Wanted), Held < Wanted,
    Held = #sum { Count, Card, Source : in_stock(Card, Source, Count), card_keyword(Card, Keyword) }.
supplies(Item, item(Item)) :- cards_lacking(item(Item), _).
supplies(Item, charges) :- cards_lacking(charges, _), charge(Item), not innate(Item).
supplies(Card, keyword(Keyword)) :-
    cards_lacking(keyword(Keyword), _), card_keyword(Card, Keyword), side_of(Card, heroes), not innate(Card).

% The copies that can still be drawn. Of a card whose number is not known, there are taken to be enough.
numbered_card(Card) :- supplies(Card, _), copies(Card, _).
numbered_card(Card) :- supplies(Card, _), advanced_copies(Card, _).
drawable(Card, Count) :- supplies(Card, _), pile(deck(heroes), Card, Count).
drawable(Card, Left) :-
    numbered_card(Card), untracked(deck(heroes)), Left > 0,
    Left = #sum { Each, basic : copies(Card, Each); Each, more : advanced_copies(Card, Each);
                  -Each, Source : in_stock(Card, Source, Each); -Each, discarded : hero_discards(Card, Each) }.
drawable(Card, 99) :- supplies(Card, _), untracked(deck(heroes)), not numbered_card(Card).

% The Heroes look for them first, each in the nearest building that she can Search.
foraging :- lucky, drawable(_, _).
open_to_search(Hero, Building) :-
    cards_lacking(_, _), in_play(Hero), plot(Building, _), not the_manor(Building), not overrun(Building).
open_to_search(Hero, Building) :-
    cards_lacking(_, _), in_play(Hero), plot(Building, _), not the_manor(Building), enters_taken_over(Hero).
way_inside(Hero, Building) :- open_to_search(Hero, Building), inside(Hero, Building).
way_inside(Hero, Building) :- open_to_search(Hero, Building), doorway(Square, _), plot(Building, Square).
may_forage(Hero, Building) :- way_inside(Hero, Building), Building = Errand : sent_to(Hero, Errand).
carries_a_find(Hero) :- items(Hero, Item, _), useful(Item, _).
to_draw_now(Card) :- foraging, drawable(Card, _), Card <= Other : drawable(Other, _).
prefers(move(Hero, search), 165) :- mover(Hero), to_draw_now(_), inside(Hero, Building), may_forage(Hero, Building).
tells(move(Hero, search), found, 1, Card) :- mover(Hero), to_draw_now(Card).

% A card that is due already may be one of them. One that is wanted is never the Item to discard.
prefers(move(Hero, draw(Card)), 880) :- to_draw_now(Card), card_due(Hero).
prefers(move(Hero, discard(Item)), 910) :-
    plotting, option(discard(Item), Hero), wants_cards, not useful(Item, _), not search_item(Item).
