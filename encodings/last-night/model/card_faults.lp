% Cards that cannot be where the position puts them. Each fault is worded in faults.yaml.

fault(not_an_event, hero_hand, of(Card)) :- hero_hand(Card, _), not traits(Card, event).
fault(wrong_deck, hero_deck, of(Card, heroes)) :- hero_deck(Card, _), traits(Card, (zombie_card; ability)).
fault(wrong_deck, hero_discards, of(Card, heroes)) :- hero_discards(Card, _), traits(Card, (zombie_card; ability)).
fault(wrong_deck, zombie_hand, of(Card, zombies)) :- zombie_hand(Card, _), not traits(Card, zombie_card).
fault(wrong_deck, green_hand, of(Card, zombies)) :- green_hand(Card, _), not traits(Card, zombie_card).
fault(wrong_deck, brown_hand, of(Card, zombies)) :- brown_hand(Card, _), not traits(Card, zombie_card).
fault(wrong_deck, zombie_deck, of(Card, zombies)) :- zombie_deck(Card, _), not traits(Card, zombie_card).
fault(wrong_deck, zombie_discards, of(Card, zombies)) :- zombie_discards(Card, _), not traits(Card, zombie_card).
fault(not_an_item, stocks(Building), of(Card)) :- stocks(Building, Card), traits(Card, (event; zombie_card; ability)).
fault(not_an_item, token_means(Number), of(Card)) :- token_means(Number, Card), traits(Card, (zombie_card; ability)).

% A card in effect must be one that lasts there.
fault(does_not_last, on_table, of(Card)) :- on_table(Card, _), not lasting(Card, _, none, _).
fault(has_a_key, on_table, of(Card)) :- on_table(Card, _), has_a_key(Card), Card != distrust.
fault(has_a_key, attached(Piece), of(Card)) :- attached(Piece, Card, _), has_a_key(Card).
fits_piece(Card, Hero) :- attached(Hero, Card, _), hero(Hero), lasts(Card, Use, _), target(Card, Use, hero).
fits_piece(Card, Zombie) :- attached(Zombie, Card, _), undead(Zombie), lasts(Card, Use, _), target(Card, Use, zombie).
fault(does_not_last, attached(Piece), of(Card)) :- attached(Piece, Card, _), not fits_piece(Card, Piece).
fault(sent_nowhere, attached(Hero), of(Hero)) :-
    attached(Hero, Card, _), effects(Card, _, errand, _), not sent_to(Hero, _).
fault(not_playable, declared, of(Card)) :- declared(Card, _), not from_the_hand(Card).

% An open fight has two sides on one space, each with its dice.
part_of_a_fight(hero) :- open_hero(_).
part_of_a_fight(zombie) :- open_zombie(_).
part_of_a_fight(dice) :- hero_faces(_, _).
part_of_a_fight(against) :- zombie_faces(_, _).
fault(half_a_fight, open_hero, of(Part)) :-
    part_of_a_fight(_), Part = (hero; zombie; dice; against), not part_of_a_fight(Part).
fault(fight_apart, open_hero, of(Hero, Zombie)) :- open_hero(Hero), open_zombie(Zombie), not together(Hero, Zombie).

% Two Zombie players each have their own Zombies and their own hand.
fault(no_colour, colour(Zombie), of(Zombie)) :- zombie_players(2), undead(Zombie), not colour(Zombie, _).
fault(too_many_of_a_colour, pool, of(Colour, Pool / 2)) :-
    zombie_players(2), pool(Pool), colour(_, Colour),
    #count { Zombie : kind(Zombie, zombie), colour(Zombie, Colour) } > Pool / 2.
fault(two_hands, zombie_hand, none) :- zombie_players(2), written(zombie_hand).
fault(one_hand, Hand, none) :- written(Hand), Hand = (green_hand; brown_hand), not zombie_players(2).

% A card of the user's own must say what it is, and when each of its uses may be played.
described(Card, Use) :- written((effects(Card, Use, _); target(Card, Use); lasts(Card, Use))).
fault(no_moment, when(Card, Use), of(Card)) :- described(Card, Use), not when(Card, Use, _).
fault(no_traits, when(Card, Use), of(Card)) :- written(when(Card, Use)), not traits(Card, _).

% Its effects must be ones that the logic can carry out as they are written.
own_effect(Card, Use, Kind, Amount) :- written(effects(Card, Use, Kind)), effects(Card, Use, Kind, Amount).
must_last(zombie_best; hero_ties; kills_on_win; no_wound; turns_on_wound; unkillable; hero_move; move_by_die).
must_last(cannot_move; cannot_flee; through_walls; walls_stop_zombies; no_exchange; no_townsfolk; strange; errand).
must_last(strip_each_turn; hero_dice; zombie_dice).
adds_at_once(Card, Use, (hero_dice; zombie_dice)) :- own_effect(Card, Use, _, _), when(Card, Use, fight_dice).
fault(no_duration, effects(Card, Use, Kind), of(Kind)) :-
    own_effect(Card, Use, Kind, _), must_last(Kind), not lasts(Card, Use, _), not adds_at_once(Card, Use, Kind).
takes_amount((hero_dice; zombie_dice; zombie_best; hero_move; change_die), -9..9; (wound; wound_self), 1).
takes_amount((heal; draw; strip; strip_each_turn; reshuffle; reroll_hero; reroll_zombie), 1..60).
takes_amount((spawn; remove_zombies; advance), (1..60; d6); (blast; place_dog), 1..7; skip_turn, (1; 2; all)).
takes_amount((heal; reroll_hero; reroll_zombie), all; (reroll_hero; reroll_zombie), any).
fault(bad_amount, effects(Card, Use, Kind), of(Kind, Amount)) :-
    own_effect(Card, Use, Kind, Amount), takes_amount(Kind, _), not takes_amount(Kind, Amount).
fault(bad_amount, effects(Card, Use, Kind), of(Kind, Amount)) :-
    own_effect(Card, Use, Kind, Amount), not takes_amount(Kind, _), Amount != true.
