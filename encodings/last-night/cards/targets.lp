% What a card is played on.

% The things of each sort.
sort_wanted(Sort) :- aimed(_, Sort).
of_sort(hero, Hero) :- sort_wanted(hero), hero(Hero).
of_sort(zombie, Zombie) :- sort_wanted(zombie), undead(Zombie).
of_sort(Sort, Building) :- sort_wanted(Sort), Sort = (building; random_building), plot(Building, _).
of_sort(door, Edge) :- sort_wanted(door), doors(_, Edge).
of_sort(space, Space) :- sort_wanted(space), space_of(_, Space).
of_sort(card, Card) :- sort_wanted(card), from_the_hand(Card).
of_sort(hero_discard, Card) :- sort_wanted(hero_discard), side_of(Card, heroes), not innate(Card).
of_sort(search_item, Card) :- sort_wanted(search_item), search_item(Card).

% The first mention of the right sort is the named target. A square stands for its space, the building round
% it or the one piece on it, and a piece for its space.
points_at(Try, Index, Thing) :-
    trial(Try, Move, _, _), mention(Move, Index, Thing), aimed(Try, Sort), of_sort(Sort, Thing).
points_at(Try, Index, Space) :-
    trial(Try, Move, _, _), mention(Move, Index, Square), aimed(Try, space), space_of(Square, Space).
points_at(Try, Index, Space) :-
    trial(Try, Move, _, _), mention(Move, Index, Piece), aimed(Try, space), stands(Piece, Space),
    not limited(Try, beside_a_hero).
points_at(Try, Index, Building) :-
    trial(Try, Move, _, _), mention(Move, Index, Square), aimed(Try, (building; random_building)),
    plot(Building, Square).
points_at(Try, Index, Hero) :-
    trial(Try, Move, _, _), mention(Move, Index, Square), does(Try, skip_turn, _), space_of(Square, Space), hero(Hero),
    stands(Hero, Space).
points_at(Try, Index, Piece) :-
    trial(Try, Move, _, _), mention(Move, Index, Square), space_of(Square, Space), aimed(Try, Sort),
    of_sort(Sort, Piece),
    stands(Piece, Space), Piece = Other : of_sort(Sort, Other), stands(Other, Space).
named_target(Try, Thing) :-
    points_at(Try, Index, Thing), (Index, Thing) <= (Later, Other) : points_at(Try, Later, Other).

% With none named, each thing of that sort is considered. An Item with no target concerns its holder.
considered(Try, Thing) :- named_target(Try, Thing).
considered(Try, Thing) :- guessed(Try), aimed(Try, Sort), of_sort(Sort, Thing).
considered(Try, Hero) :- user(Try, Hero), hero(Hero), not aimed(Try, _).
eligible(Try, Thing) :- considered(Try, Thing), not flaw(Try, Thing, _).
subject(Try, Thing) :- eligible(Try, Thing), Thing = Other : eligible(Try, Other).
offers(target, Thing) :- enacted(Try), eligible(Try, Thing), not subject(Try, _).
needs(detail(target)) :- offers(target, _).

% A target with a flaw is refused. So is the card if it has no target, unless it must be played, and then does nothing.
misaimed(Try, Detail) :- flaw(Try, Thing, Detail), considered(Try, Thing), not guessed(Try).
compulsory(Try) :- timed(Try, drawn), not aimed(Try, search_item).
compulsory(Try) :- trial(Try, _, Card, _), declared(Card, _), not timed(Try, drawn).
misaimed(Try, no_target) :- guessed(Try), not eligible(Try, _), not compulsory(Try), not untimely(Try, _, _).

% Any other mention must have a part to play.
accepts(Try, Thing) :-
    named_target(Try, Target), points_at(Try, Index, Target), trial(Try, Move, _, _), mention(Move, Index, Thing).
accepts(Try, Hero) :- user(Try, Hero).
accepts(Try, Hero) :- names(Try, Hero), hero(Hero), does(Try, (skip_turn; take; reroll_move), _).
accepts(Try, Hero) :- names(Try, Hero), hero(Hero), limited(Try, (beside_a_hero; company)).
accepts(Try, Zombie) :- names(Try, Zombie), undead(Zombie), does(Try, (spawn; remove_zombies), _).
accepts(Try, Card) :- names(Try, Card), traits(Card, _), does(Try, (reshuffle; reshuffle_title), _).
accepts(Try, Thing) :- timed(Try, (gun_kill; gun_lost; break_roll)), just_involved(Thing).
misaimed(Try, stray(Thing)) :- names(Try, Thing), not accepts(Try, Thing).

% A Hero must have one of the keywords that the card lists.
is_keyword(strange; student; male; female; holy; medical; law_enforcement).
has_keyword(Try, Hero) :- considered(Try, Hero), limited(Try, Keyword), keywords(Hero, Keyword).
flaw(Try, Hero, not_a(Hero, Keyword)) :-
    considered(Try, Hero), hero(Hero), limited(Try, Keyword), is_keyword(Keyword), not has_keyword(Try, Hero).

% The other conditions that a card may set.
flaw(Try, Hero, a_student(Hero)) :- considered(Try, Hero), limited(Try, no_student), keywords(Hero, student).
flaw(Try, Hero, outdoors(Hero)) :- considered(Try, Hero), limited(Try, indoors), not inside(Hero, _).
flaw(Try, Hero, alone(Hero)) :- considered(Try, Hero), limited(Try, company), not in_company(Hero).
in_company(Hero) :- together(Hero, Other), hero(Other).
couple(One, Other) :- together(One, Other), keywords(One, male), keywords(Other, female).
couple(Other, One) :- couple(One, Other).
flaw(Try, Hero, no_partner(Hero)) :- considered(Try, Hero), limited(Try, couple), not couple(Hero, _).
misaimed(Try, no_couple(Hero, Other)) :-
    limited(Try, couple), named_target(Try, Hero), names(Try, Other), hero(Other), Other != Hero,
    not couple(Hero, Other).
misaimed(Try, apart(Hero, Other)) :-
    limited(Try, company), named_target(Try, Hero), names(Try, Other), hero(Other), Other != Hero,
    not together(Hero, Other).
flaw(Try, Hero, not_outnumbered(Hero)) :-
    considered(Try, Hero), limited(Try, outnumbered), #count { Zombie : together(Hero, Zombie), undead(Zombie) } < 2.
flaw(Try, Hero, has_already(Hero, Card)) :-
    considered(Try, Hero), limited(Try, not_heroic), attached(Hero, Card, _), card_keyword(Card, heroic).

% `near` is the holder's space or one beside it. Walls do not matter.
spot(Try, Thing, Space) :- considered(Try, Thing), limited(Try, near), stands(Thing, Space).
spot(Try, Space, Space) :- considered(Try, Space), limited(Try, near), aimed(Try, space).
flaw(Try, Thing, not_near(Thing, Hero)) :-
    spot(Try, Thing, To), user(Try, Hero), stands(Hero, From), From != To, not neighbours(From, To).
next_to_hero(Try, Space) :-
    limited(Try, beside_a_hero), hero(Hero), stands(Hero, From), neighbours(From, Space),
    Hero = Named : names(Try, Named), hero(Named).
flaw(Try, Space, no_hero_beside(Space)) :-
    considered(Try, Space), limited(Try, beside_a_hero), not next_to_hero(Try, Space).

% A card for a move or a reaction goes on the piece that it concerns.
flaw(Try, Zombie, has_moved(Zombie)) :- considered(Try, Zombie), timed(Try, zombie_move), moved(Zombie).
flaw(Try, Zombie, has_moved(Zombie)) :-
    considered(Try, Zombie), timed(Try, zombie_move), active(Zombie), not unknown(roll).
flaw(Try, Hero, not_wounded(Hero)) :-
    considered(Try, Hero), timed(Try, (wound; zombie_wound)), just_wounded(_), not just_wounded(Hero).
flaw(Try, Hero, not_hers(Hero)) :- considered(Try, Hero), timed(Try, gun_lost), gun_lost(_), not last_user(Hero).

% A Random Building must be one that the dice can give for this card.
seeks_building(Card, none) :- trial(Try, _, Card, _), aimed(Try, random_building).
flaw(Try, Building, Detail) :-
    considered(Try, Building), aimed(Try, random_building), trial(Try, _, Card, _),
    unusable(Card, none, Building, Detail).

% A card that is taken from a pile must be in it. Whether that is legal hangs on the discards, if they are not listed.
flaw(Try, Card, not_discarded(Card)) :-
    considered(Try, Card), aimed(Try, hero_discard), tracked(discards(heroes)), not hero_discards(Card, _).
% Taking a copy of the card itself only brings the same choice back. It may be named, but never stops a draw.
flaw(Try, Card, none) :- guessed(Try), aimed(Try, hero_discard), does(Try, take, _), trial(Try, _, Card, _).
legality_needs(hero_discards) :- fitting(_, Try), aimed(Try, hero_discard), not tracked(discards(heroes)).
flaw(Try, Card, not_in_deck(Card)) :-
    considered(Try, Card), aimed(Try, search_item), tracked(deck(heroes)), not pile(deck(heroes), Card, _).
