% What a card or a Combat Bonus does to a fight.

% A card for a fight concerns one that is at hand, and may name either of its two sides.
for_a_fight(Try) :- timed(Try, (before_fight; fight; fight_dice; losing)).
accepts(Try, (Hero; Zombie)) :- for_a_fight(Try), at_hand(Hero, Zombie).
in_a_fight(Hero; Zombie) :- at_hand(Hero, Zombie).
stands_in(Try, Hero, Hero) :- for_a_fight(Try), considered(Try, Hero), at_hand(Hero, _).
stands_in(Try, Hero, Other) :-
    for_a_fight(Try), limited(Try, company), considered(Try, Hero), not at_hand(Hero, _), together(Hero, Other),
    at_hand(Other, _).
flaw(Try, Piece, not_fighting(Piece)) :-
    for_a_fight(Try), considered(Try, Piece), kind(Piece, _), at_hand(_, _), not in_a_fight(Piece),
    not stands_in(Try, Piece, _).
flaw(Try, Card, not_her_fight(Hero)) :-
    for_a_fight(Try), aimed(Try, card), considered(Try, Card), user(Try, Hero), hero(Hero), at_hand(_, _),
    not at_hand(Hero, _).
passed_by(Try, Card, Zombie) :-
    for_a_fight(Try), reaches(Try, Card, Zombie), undead(Zombie), user(Try, Hero), not at_hand(Hero, Zombie).

% fight.one-card: a Zombie uses one Fight: card in a fight, even if that one is cancelled.
thinking(Try, Zombie) :- trial(Try, _, Card, _), traits(Card, fight_card), subject(Try, Zombie), undead(Zombie).
thinking(Try, Zombie) :- trial(Try, _, Card, _), traits(Card, fight_card), open_zombie(Zombie).
had_its_card(Zombie) :- had_fight_card(Zombie).
had_its_card(Zombie) :- attached(Zombie, Card, _), traits(Card, fight_card).
objection(Try, fight_one_card, had_a_card(Zombie)) :-
    in_force(fight_one_card), thinking(Try, Zombie), had_its_card(Zombie), trial(Try, _, Card, _),
    not declared(Card, _).
sets(had_fight_card(Zombie)) :- played(Move), fitting(Move, Try), thinking(Try, Zombie).

% fight.combat-bonus: each copy of an Item gives its bonus once in a fight, unless it says otherwise.
combat_bonus(Try, Hero, Item) :-
    for_a_fight(Try), trial(Try, _, Item, Use), user(Try, Hero), items(Hero, Item, _), not spent_by_use(Item, Use).
objection(Try, fight_combat_bonus, once_a_fight(Item)) :-
    in_force(fight_combat_bonus), combat_bonus(Try, Hero, Item), trial(Try, _, Item, Use), not repeatable(Item, Use),
    bonuses(Hero, Item, Used), usable_copies(Hero, Item, Copies), Used >= Copies.
objection(Try, hero_no_guns, no_weapons(Hero)) :- combat_bonus(Try, Hero, Item), shuns(Hero, Item).
takes_bonus(Hero, Item) :- enacted(Try), combat_bonus(Try, Hero, Item).
brandished(Hero, Item, 1) :- takes_bonus(Hero, Item).
break_test(Hero, Item) :- takes_bonus(Hero, Item), breaks_on(Item, _).
bonus_is_kept(Hero, Item) :- takes_bonus(Hero, Item), lasts(Item, _, _).
bonus_is_kept(Hero, Item) :- takes_bonus(Hero, Item), not wears_out(Hero, Item, _).
sets(bonuses(Hero, Item, Used + 1)) :- bonus_is_kept(Hero, Item), Used = #sum { Each : bonuses(Hero, Item, Each) }.

% Dice that are added to an open fight are rolled at once.
adds_to(heroes, Count) :- amount(hero_dice, Count), open_hero(Hero), Count > 0, Hero = Other : played_on(Other).
adds_to(zombies, Count) :-
    amount(zombie_dice, Count), open_zombie(Zombie), Count > 0, Zombie = Other : played_on(Other).
throws_for(Side, Count) :- adds_to(Side, Count).
rolls(rolled, Count, d6) :- throws_for(_, Count).
die_shift(Side, Face, Index, 1) :- throws_for(Side, _), die(rolled, Index, Face).

% A re-roll takes the dice that the move names, or all of them.
rerolls(Try, heroes, Most) :- does(Try, reroll_hero, Most).
rerolls(Try, zombies, Most) :- does(Try, reroll_zombie, Most).
named_dice(Try, Face, Count) :-
    trial(Try, Move, _, _), mention(Move, _, Face), Face = 1..12, Count = #count { Index : mention(Move, Index, Face) }.
accepts(Try, Face) :- named_dice(Try, Face, _), rerolls(Try, _, Most), Most != all.
misaimed(Try, no_such_die(Face)) :-
    rerolls(Try, Side, _), named_dice(Try, Face, Count), open_hero(_), #sum { Each : faces(Side, Face, Each) } < Count.
misaimed(Try, too_many_dice(Most)) :-
    rerolls(Try, _, Most), Most = 1..60, #sum { Count, Face : named_dice(Try, Face, Count) } > Most.
picked_up(Side, Face, Count) :- enacted(Try), rerolls(Try, Side, Most), Most != all, named_dice(Try, Face, Count).
picked_up(Side, Face, Count) :- enacted(Try), rerolls(Try, Side, all), faces(Side, Face, Count).
picked_up(Side, Face, Count) :-
    enacted(Try), rerolls(Try, Side, any), not named_dice(Try, _, _), faces(Side, Face, Count),
    told_count(rolled, Told),
    Told = #sum { Each, Other : faces(Side, Other, Each) }.
rolls(rolled, Told, d6) :- enacted(Try), rerolls(Try, Side, _), not picked_up(Side, _, _), told_count(rolled, Told).
offers(targets, Face) :- enacted(Try), rerolls(Try, Side, _), not picked_up(Side, _, _), faces(Side, Face, _).
needs(detail(targets)) :- enacted(Try), rerolls(Try, Side, _), not picked_up(Side, _, _).
throws_for(Side, Total) :- picked_up(Side, _, _), Total = #sum { Count, Face : picked_up(Side, Face, Count) }.
die_shift(Side, Face, rerolled, -Count) :- picked_up(Side, Face, Count).

% One die is changed: the one that the move names, by its owner and its face. It stops at 1, and may pass 6.
accepts(Try, Face) :- named_dice(Try, Face, _), does(Try, change_die, _).
owner(heroes, Hero) :- open_hero(Hero).
owner(zombies, Zombie) :- open_zombie(Zombie).
ruled_out(Try, Side, Face) :- does(Try, change_die, _), faces(Side, Face, _), named_dice(Try, Other, _), Other != Face.
ruled_out(Try, Side, Face) :-
    does(Try, change_die, _), faces(Side, Face, _), owner(Other, Piece), names(Try, Piece), Other != Side.
die_choice(Try, Side, Face) :- does(Try, change_die, _), faces(Side, Face, _), not ruled_out(Try, Side, Face).
misaimed(Try, which_die) :- does(Try, change_die, _), open_hero(_), not die_choice(Try, _, _).
offers(targets, Piece) :-
    enacted(Try), die_choice(Try, Side, _), die_choice(Try, Other, _), Other != Side, owner(Side, Piece).
offers(targets, Face) :- enacted(Try), die_choice(Try, Side, Face), die_choice(Try, Side, Other), Other != Face.
needs(detail(targets)) :- enacted(Try), #count { Side, Face : die_choice(Try, Side, Face) } > 1.
changes_die(Side, Face, New) :-
    enacted(Try), die_choice(Try, Side, Face), amount(change_die, Change), Least = #max { 1; Face + Change },
    New = #min { 12; Least }.
die_shift(Side, Face, was, -1; Side, New, is, 1) :- changes_die(Side, Face, New).

% fight.cancel: a fight that is cancelled is over, with no winner. One that is not open yet must be due.
could_stop(Try, Hero, Zombie) :-
    does(Try, cancel_fight, _), subject(Try, Subject), stands_in(Try, Subject, Hero), at_hand(Hero, Zombie),
    Zombie = Named : names(Try, Named), undead(Named).
stops(Try, Hero, Zombie) :-
    could_stop(Try, Hero, Zombie), (Hero, Zombie) <= (Else, Other) : could_stop(Try, Else, Other).
misaimed(Try, not_that_fight) :- does(Try, cancel_fight, _), subject(Try, _), at_hand(_, _), not could_stop(Try, _, _).
objection(Try, fight_cancel, none) :- does(Try, cancel_fight, _), not in_force(fight_cancel).
called_off(Hero, Zombie) :- effect(cancel_fight, _), enacted(Try), stops(Try, Hero, Zombie).
concludes(Hero, Zombie) :- called_off(Hero, Zombie).
hero_step(Move, Hero, 4) :- played(Move), called_off(Hero, _), not in_zombie_turn.
implies(move(zombies, end)) :- called_off(_, _), side(zombies), zombies_may_move, not interrupted.
objection(Try, spawn_roll, not_rolled) :- stops(Try, _, _), side(zombies), must_roll_to_spawn.
objection(Try, zombie_hunger, must_choose(Zombie)) :- stops(Try, _, _), side(zombies), undecided(Zombie).
objection(Try, item_old_betsy, must_try(Zombie)) :-
    stops(Try, _, _), side(zombies), with_betsy(Zombie), drawn_to(Zombie, _).
