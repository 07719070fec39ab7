% When each side plays a card, judged by its effects and not by its title. A careless Hero plays only those that she
% must.

% Cards are drawn as soon as they are due.
prefers(move(Hero, draw(none)), 7200) :- advising, with_cards, must_draw(Hero).
prefers(move(zombies, strip(none)), 7400) :- advising, with_cards, interruption(win_deck, strip).
zombies_drawing :- advising, with_cards, interruption(zombie_draw, draw).
prefers(move(zombies, draw(none)), 7200) :- zombies_drawing, not over_the_limit(_).

% The Zombies first discard down to a full hand, and then one card more if none of a full hand has been of use.
zombie_card_worth(Card, 2) :- zombies_drawing, traits(Card, fight_card).
zombie_card_worth(Card, 1) :- zombies_drawing, traits(Card, zombie_card), not traits(Card, fight_card).
prefers(move(zombies, discard(Card)), 7250 - Worth) :-
    zombies_drawing, over_the_limit(Player), pile(hand(Player), Card, _), zombie_card_worth(Card, Worth),
    not pending(_).
stale_hand(Player) :-
    advising, with_cards, step(draw), may_discard(Player), not pending(_), hand_drawn_to(Full),
    pile_size(hand(Player), Size), Size >= Full - 1.
prefers(move(zombies, discard(Card)), 7210) :-
    stale_hand(Player), pile(hand(Player), Card, _), not traits(Card, fight_card).
prefers(move(zombies, discard(Card)), 7205) :- stale_hand(Player), pile(hand(Player), Card, _).

% The cards that each could play.
at_call(zombies, Card) :- advising, with_cards, pile(hand(Player), Card, _), Player != heroes.
at_call(heroes, Card) :- advising, with_cards, careful, hero_hand(Card, _).
at_call(Hero, Item) :-
    advising, with_cards, careful, items(Hero, Item, _), when(Item, _, _), not traits(Item, hand_weapon),
    not search_item(Item), not borrowed(Hero, Item).
brings(Who, Card, Use, Effect) :-
    at_call(Who, Card), effects(Card, Use, Effect, _), when(Card, Use, Moment), ripe(Moment).
ripe(Moment) :- advising, with_cards, it_is(Moment), not setting_up, not held_up.
ripe(losing) :- with_cards, going_badly(_), not held_up.
held_up :- interruption(_, Verb), Verb != resolve.

% wish(Who, Card, Use, Target, Score) becomes a move. The use is named if the card has several.
manifold(Card) :- when(Card, One, _), when(Card, Other, _), One < Other.
wished(move(Who, play(Card, Target)), Card, Use, Score) :- wish(Who, Card, Use, Target, Score), not hero(Who).
wished(move(Who, use(Card, Target)), Card, Use, Score) :- wish(Who, Card, Use, Target, Score), hero(Who).
prefers(Move, Score) :- wished(Move, _, _, Score).
tells(Move, targets, 0, Use) :-
    wished(Move, Card, Use, Score), manifold(Card), (Score, Use) >= (Less, Other) : wished(Move, _, Other, Less).

% A card that cannot wait is played on a fitting target, by lot, and otherwise on none.
urgent(Side, Card, Use) :- advising, with_cards, pending(Card), side_of(Card, Side), when(Card, Use, _).
prefers(move(Side, play(Card, none)), 7300) :- urgent(Side, Card, _).
wish(Side, Card, Use, Hero, 7320 - Life) :-
    urgent(Side, Card, Use), target(Card, Use, hero), life(Hero, Life), suits(Card, Use, Hero).
wish(heroes, Card, Use, Other, 7310 + Worth) :-
    urgent(heroes, Card, Use), target(Card, Use, hero_discard), hero_discards(Other, _), Other != Card,
    card_worth(Other, Worth).
wish(heroes, Card, Use, Other, 7350) :-
    urgent(heroes, Card, Use), target(Card, Use, search_item), supplies(Other, _), pile(deck(heroes), Other, _).
wish(zombies, Card, Use, Other, 7310) :-
    urgent(zombies, Card, Use), effects(Card, Use, reshuffle_title, _), zombie_discards(Other, _).
unsuited(Card, Use, Hero) :- at_call(_, Card), only(Card, Use, indoors), hero(Hero), not inside(Hero, _).
unsuited(Card, Use, Hero) :- at_call(_, Card), only(Card, Use, company), hero(Hero), not in_company(Hero).
unsuited(Card, Use, Hero) :- at_call(_, Card), only(Card, Use, couple), hero(Hero), not couple(Hero, _).
unsuited(Card, Use, Hero) :- at_call(_, Card), only(Card, Use, no_student), keywords(Hero, student).
unsuited(Card, Use, Hero) :- at_call(_, Card), only(Card, Use, outnumbered), hero(Hero), not outnumbered(Hero).
unsuited(Card, Use, Hero) :-
    at_call(_, Card), only(Card, Use, Keyword), is_keyword(Keyword), hero(Hero),
    not keywords(Hero, Any) : only(Card, Use, Any).
unsuited(Card, Use, Hero) :-
    advising, affects(_, no_townsfolk, Hero), card_keyword(Card, townsfolk), target(Card, Use, hero).
outnumbered(Hero) :- advising, hero(Hero), stands(Hero, Space), mob(Space, Count), Count > 1.
suits(Card, Use, Hero) :-
    at_call(_, Card), target(Card, Use, hero), hero(Hero), not unsuited(Card, Use, Hero), not lies_on(Card, Hero).

% A Random Building is rolled for, among those that the card can use. On a 1 or a 6 a side chooses: the Heroes the one
% furthest from them, and the Zombies the nearest. With no numbers printed, all are alike.
seeks_building(Card, none) :- urgent(_, Card, Use), target(Card, Use, random_building).
site_open(Building) :-
    advising, seeks_building(Card, none), plot(Building, Space), not unusable(Card, none, Building, _),
    not dug(Card, Space).
dug(Card, Space) :- advising, effects(Card, _, place_pit, _), pit(Space).
rolls(site(board), 1, boards) :- site_open(Building), outer_board(Building, _).
face(boards, (1; 6; First), 1) :- site_open(Building), outer_board(Building, First).
rolls(site(building), 1, plots) :- site_open(_), die(site(board), 1, 2..5).
face(plots, Building, Count) :-
    site_open(Building), die(site(board), 1, First), outer_board(Building, First),
    Count = #count { Number : numbers(Building, Number) }, Count > 0.
site_gap(Building, Gap) :-
    site_open(Building),
    Gap = #min { 40; |X1 - X2| + |Y1 - Y2| : hero(Hero), at(Hero, sq(X1, Y1)), plot(Building, sq(X2, Y2)) }.
site_score(Building, 0) :- site_open(Building).
site_score(Building, 50) :- site_open(Building), die(site(building), 1, Building).
site_score(Building, Gap) :- site_gap(Building, Gap), die(site(board), 1, 1).
site_score(Building, 41 - Gap) :- site_gap(Building, Gap), die(site(board), 1, 6).
wish(Side, Card, Use, Building, 7310 + Score) :-
    urgent(Side, Card, Use), target(Card, Use, random_building), site_score(Building, Score).

% As their turn starts, the Zombies hinder the weakest Hero, darken a building that one is in, and press forward.
opening(Card, Use) :- at_call(zombies, Card), when(Card, Use, zombie_start), ripe(zombie_start), side(zombies).
wish(zombies, Card, Use, Hero, 5650 - Life) :-
    opening(Card, Use), suits(Card, Use, Hero), life(Hero, Life), not effects(Card, Use, errand, _).
sent(Card, Use, Hero) :-
    opening(Card, Use), effects(Card, Use, errand, _), (_, Hero) = #min { (Life, Any) : life(Any, Life) }.
wish(zombies, Card, Use, Hero, 5645) :- sent(Card, Use, Hero), errand_to(Hero, _).
errand_to(Hero, Building) :-
    sent(_, _, Hero), plot(Building, _), not the_manor(Building), not inside(Hero, Building), not taken_over(Building).
rolls(site(errand), 1, errands) :- errand_to(_, _).
face(errands, Building, 1) :- errand_to(_, Building).
tells(move(zombies, play(Card, Hero)), targets, 1, Building) :-
    sent(Card, _, Hero), die(site(errand), 1, Building).
wish(zombies, Card, Use, Building, 5640) :-
    opening(Card, Use), target(Card, Use, building), hero(Hero), inside(Hero, Building), not marked(Card, Building).
wish(zombies, Card, Use, Space, 5650 - Life) :-
    opening(Card, Use), target(Card, Use, space), life(Hero, Life), stands(Hero, From), neighbours(From, Space),
    not room(0).
wish(zombies, Card, Use, none, 5630) :- opening(Card, Use), effects(Card, Use, zombie_dice, _), ends_on(_, _).
wish(zombies, Card, Use, none, 5630) :-
    opening(Card, Use), effects(Card, Use, advance, _), not to_advance(_), two_off(_, _).
two_off(Zombie, Near) :-
    advising, with_cards, side(zombies), free_to_move(Zombie), stands(Zombie, From), not lures(From, _), not held(From),
    lures(Near, _), neighbours(Near, From), not rooted(_, Zombie).
prefers(move(Zombie, advance(Near)), 5660) :-
    to_advance(_), not held_up, may_advance(Zombie), two_off(Zombie, Near), not with_betsy(Zombie).

% A Zombie that is two or three spaces from a Hero is made to run.
wish(zombies, Card, Use, Zombie, 4550) :-
    brings(zombies, Card, Use, move_by_die), shambling, not active(_), two_off(Zombie, _), not roller(Zombie).
wish(zombies, Card, Use, none, 3100) :-
    brings(zombies, Card, Use, spawn), fights_over, pit(_), room(Room), Room > 2.

% They spoil a fight that is not going their way, with the one card that a Zombie may use.
foiled(Zombie) :- with_cards, going_well, open_zombie(Zombie), not had_its_card(Zombie).
wish(zombies, Card, Use, Zombie, 6230) :-
    foiled(Zombie), brings(zombies, Card, Use, zombie_best), best(Face), to_beat(Face - 1).
wish(zombies, Card, Use, Zombie, 6220) :-
    foiled(Zombie), brings(zombies, Card, Use, zombie_dice), target(Card, Use, zombie).
wish(zombies, Card, Use, Face, 6210) :- foiled(_), brings(zombies, Card, Use, reroll_hero), best(Face), not to_beat(1).

% They answer the Heroes: a good roll, a gun that kills, a weapon that holds, a wound, a card, and company.
wish(zombies, Card, Use, none, 5400) :- brings(zombies, Card, Use, reroll_move), roll(5..6), up(_).
wish(zombies, Card, Use, none, 6300) :- brings(zombies, Card, Use, (discard_gun; reroll_break)).
wish(zombies, Card, Use, Hero, 6300) :-
    brings(zombies, Card, Use, turns_on_wound), just_wounded(Hero), suits(Card, Use, Hero).
wish(zombies, Card, Use, Other, 6300) :-
    brings(zombies, Card, Use, cancel_card), only(Card, Use, Other), remains(Other, _).
wish(zombies, Card, Use, Hero, 5450) :-
    brings(zombies, Card, Use, skip_turn), side(heroes), suits(Card, Use, Hero), not acted(Hero).
tells(move(zombies, play(Card, Hero)), targets, 1, Other) :-
    brings(zombies, Card, Use, skip_turn), only(Card, Use, couple), couple(Hero, Other),
    Other <= Else : couple(Hero, Else).
wish(zombies, Card, Use, Hero, 3250) :-
    brings(zombies, Card, Use, wound), to_fight(Other, _), together(Other, Hero), life(Hero, 1).
wish(zombies, Card, Use, Other, 5600) :-
    brings(zombies, Card, Use, banish), target(Card, Use, hero_discard), side(zombies), hero_discards(Other, _),
    card_worth(Other, 5..20).
wish(zombies, Card, Use, between(One, Other), 5400) :-
    at_call(zombies, Card), target(Card, Use, door), ripe(hero_move), goal_of(Hero, in(Building), _),
    not inside(Hero, Building), doors(Building, between(One, Other)), not locked(_, _), in_reach(Hero, One),
    in_reach(Hero, Other), not passes_locks(Hero).

% The Heroes heal one who is down to her last wound, reload, and open what the Keys card opens.
heals_now(Who, Card, Use, Hero) :-
    brings(Who, Card, Use, heal), not when(Card, Use, wound), life(Hero, 1), wounds(Hero, _).
wish(heroes, Card, Use, Hero, 6050) :- heals_now(heroes, Card, Use, Hero), suits(Card, Use, Hero).
wish(Hero, Card, Use, Hero, 6040) :- heals_now(Hero, Card, Use, Hero).
wish(Hero, Card, Use, Other, 6030) :- heals_now(Hero, Card, Use, Other), together(Hero, Other).
wish(Hero, Card, Use, none, 6310) :- brings(Hero, Card, Use, save_gun), last_user(Hero).
wish(Hero, Card, Use, none, 6020) :- brings(Hero, Card, Use, draw), inside(Hero, _), cards_to_find, in_hero_turn.

% They cancel a card that Remains in Play. A card that has other uses is kept for the worst of them.
curse(taken_over, Building, 2) :- with_cards, advising, overrun(Building), hidden(Building).
curse(Card, Where, 2) :-
    with_cards, advising, remains(Card, Where), effects(Card, _, (hero_move; turns_on_wound; strip), _).
curse(Card, Where, 1) :- with_cards, advising, remains(Card, Where), side_of(Card, zombies).
wish(heroes, Card, Use, Other, 5460 + Harm) :-
    brings(heroes, Card, Use, cancel_card), side(heroes), curse(Other, _, Harm), least_curse(Card, Use, Least),
    Harm >= Least.
least_curse(Card, Use, 1) :- only(Card, Use, remains_in_play).
least_curse(Card, Use, 2) :- effects(Card, Use, cancel_card, _), not only(Card, Use, _).
tells(move(heroes, play(Card, Other)), targets, 1, Where) :-
    brings(heroes, Card, _, cancel_card), curse(Other, Where, Harm), Where != none,
    (Harm, Where) >= (Less, Else) : curse(Other, Else, Less).

% In a fight they make a win a kill, and try whatever may turn a loss.
wish(heroes, Card, Use, Hero, 6150) :-
    only_fending(Hero), brings(heroes, Card, Use, kills_on_win), suits(Card, Use, Hero), not cannot_kill(_).
wish(heroes, Card, Use, Hero, 6090) :-
    going_badly(Hero), brings(heroes, Card, Use, hero_dice), suits(Card, Use, Hero), not hopeless(Hero).
wish(heroes, Card, Use, Hero, 6080) :-
    going_badly(Hero), brings(heroes, Card, Use, (no_wound; cancel_fight)), suits(Card, Use, Hero).
wish(Who, Card, Use, none, 6085) :- going_badly(Hero), brings(Who, Card, Use, reroll_zombie), Who = (heroes; Hero).
wish(Hero, Card, Use, none, 6070) :- going_badly(Hero), brings(Hero, Card, Use, cancel_fight).
nudge(Card, Use, Hero, Face) :-
    going_badly(Hero), brings(heroes, Card, Use, change_die), effects(Card, Use, change_die, 1), best(Face),
    to_beat(Face).
wish(heroes, Card, Use, Hero, 6095) :- nudge(Card, Use, Hero, _).
tells(move(heroes, play(Card, Hero)), targets, 1, Face) :- nudge(Card, _, Hero, Face).

% Dynamite goes at a crowd, or at any Zombie when kills are needed. Walls are barred when Zombies are about to pour in.
wish(Hero, Card, Use, To, 3310 + 10 * Count) :-
    brings(Hero, Card, Use, blast), may_fire(Hero), equipped(Hero, fire), stands(Hero, From), mob(To, Count),
    not hero_space(To), steps(open, From, To, Range), reach_of(Card, Reach), Range <= Reach, Count >= 2 : not slaughter.
wish(heroes, Card, Use, none, 5620) :-
    brings(heroes, Card, Use, walls_stop_zombies), shambling, not lies_on(Card, _), not moved(_),
    drawn_to(Zombie, Prey), indoors(Prey), not inside(Zombie, _).
