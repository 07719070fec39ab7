% What a card does to a Hero at once.

% She heals, or takes a wound. The wound that an ability costs is taken whatever the roll.
heals(Hero, Left) :- amount(heal, Count), played_on(Hero), wound_count(Hero, Wounds), Left = #max { 0; Wounds - Count }.
heals(Hero, 0) :- effect(heal, all), played_on(Hero).
sets(wounds(Hero, Left)) :- heals(Hero, Left).
hurt(Piece) :- effect(wound, _), played_on(Piece).
hurt(Hero) :- enacted(Try), does(Try, wound_self, _), user(Try, Hero).

% She loses her turn, with all who share her space or with one partner.
loses_turn(Hero) :- effect(skip_turn, _), played_on(Hero).
loses_turn(Other) :- effect(skip_turn, all), played_on(Hero), together(Hero, Other), hero(Other).
partner(Other) :- effect(skip_turn, 2), played_on(Hero), couple(Hero, Other), named(Other).
other_half(Other) :- effect(skip_turn, 2), played_on(Hero), couple(Hero, Other), not partner(_).
other_half(Other) :- partner(Other).
offers(targets, Other) :- other_half(Other), other_half(Else), Else != Other.
needs(detail(targets)) :- other_half(_), offers(targets, _), not partner(_).
misaimed(Try, stray(Third)) :-
    does(Try, skip_turn, 2), names(Try, Third), hero(Third),
    #count { Hero : names(Try, Hero), hero(Hero), Hero < Third } = 2.
loses_turn(Other) :- other_half(Other).
sets(acted(Hero); skipping(Hero); side(heroes)) :- loses_turn(Hero).
forgets(active; roll) :- loses_turn(Hero), active(Hero).
empties(skipping) :- turn_ends, skipping(_).
drops(skipping(Hero)) :- falls(Hero), skipping(Hero).
forbids(cards_timing, Move, lost_turn(Hero)) :- hero_step(Move, Hero, _), skipping(Hero), not in_zombie_turn.

% She is sent to a Random Building. If there is none to send her to, the card cannot be played.
seeks_building(Card, Hero) :- does(Try, errand, _), trial(Try, _, Card, _), considered(Try, Hero).
accepts(Try, Building) :- does(Try, errand, _), names(Try, Building), plot(Building, _).
errand_site(Try, Hero, Building) :-
    does(Try, errand, _), trial(Try, _, Card, _), considered(Try, Hero), plot(Building, _),
    not unusable(Card, Hero, Building, _),
    Building = Named : names(Try, Named), plot(Named, _).
misaimed(Try, Detail) :-
    does(Try, errand, _), trial(Try, _, Card, _), subject(Try, Hero), names(Try, Building),
    unusable(Card, Hero, Building, Detail).
misaimed(Try, no_building) :-
    does(Try, errand, _), subject(Try, Hero), not errand_site(Try, Hero, _), not names_a_building(Try).
names_a_building(Try) :- names(Try, Building), plot(Building, _).
sends(Hero, Building) :- enacted(Try), played_on(Hero), errand_site(Try, Hero, Building).
offers(targets, Building) :- sends(_, Building), sends(_, Other), Other != Building.
needs(detail(targets)) :- sends(_, _), offers(targets, _).
sets(sent_to(Hero, Building)) :- sends(Hero, Building).

% Her movement die is rolled again.
misaimed(Try, not_hers(Hero)) :- does(Try, reroll_move, _), names(Try, Hero), hero(Hero), not may_start(Hero).
rolls(rolled, 1, d6) :- effect(reroll_move, _).
sets(roll(Roll)) :- effect(reroll_move, _), die(rolled, 1, Roll).

% Her Gun is discarded, or is saved from that. Her hand weapon's break roll is made again.
loses_item(Rule, Hero, Item) :-
    effect(discard_gun, _), enacted_rule(Rule), last_user(Hero), killed_with(Item), items(Hero, Item, _).
regains(Hero, Item) :- effect(save_gun, _), enacted_by(Hero), gun_lost(Item).
gains(Hero, Item, 1) :- regains(Hero, Item).
shift(discards(heroes), Item, saved, -1) :- regains(_, Item).
sets(fired_copies(Hero, Item, Used + 1)) :-
    regains(Hero, Item), not in_zombie_turn, Used = #sum { Each : fired_copies(Hero, Item, Each) }.
retested(Hero, Item) :- effect(reroll_break, _), last_user(Hero), unbroken(Item), items(Hero, Item, _).
rolls(rolled, 1, d6) :- retested(_, _).
wears_out(Hero, Item, 1) :-
    retested(Hero, Item), die(rolled, 1, Roll), break_limit(Hero, Item, Highest), Roll <= Highest.
