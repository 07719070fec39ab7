% Last Night on Earth base rulebook, Playing Event Cards and Timing: the moments at which a card may be played.

% A use is untimely unless one of its moments has come. A card that is being played already has had its moment.
moment_rule((zombie_start; hero_start), cards_start_of_turn; outside_fight, cards_not_in_fight).
moment_rule(drawn, cards_play_immediately).
timing_rule(Moment, Rule) :- moment_rule(Moment, Rule).
timing_rule(Moment, cards_timing) :- timed(_, Moment), not moment_rule(Moment, _).
timely(Try) :- timed(Try, Moment), moment(Try, Moment).
timely(Try) :- timed(Try, Moment), timing_rule(Moment, Rule), not in_force(Rule).
timely(Try) :- trial(Try, _, Card, _), pending(Card).
timely(Try) :- trial(Try, _, _, _), loose_cards.
untimely(Try, Rule, Moment) :- timed(Try, Moment), timing_rule(Moment, Rule), not timely(Try).
moment(Try, Moment) :- timed(Try, Moment), it_is(Moment), not setting_up.

% The steps of a Hero's go have their own rules, which say when she may throw or pour.
it_is(any_time; own_move; ranged_attack).

% cards.start-of-turn: a turn's start lasts until the first Zombie moves, or the first Hero takes her Move Action.
zombies_moving :- zombies_may_move, not in_hero_turn, not heros_go.
it_is(zombie_start) :- zombies_moving, not moved(_).
heroes_under_way :- acted(Hero), not skipping(Hero).
heroes_under_way :- has_done(_, move).
it_is(hero_start) :- not in_zombie_turn, not heroes_under_way.

% cards.timing: the other moments of a turn. The Zombie Turn's end runs from its last fight until the Heroes act.
it_is(zombie_move) :- zombies_moving.
it_is(zombie_end) :- fighting, not fights_left, not open_hero(_).
it_is(zombie_end) :- zombie_turn_just_ended, it_is(hero_start).
it_is(hero_turn) :- not in_zombie_turn.
it_is(hero_move) :- may_start(_).
it_is(hero_move) :- moves_left(_).
it_is(movement_roll) :- may_start(_), not unknown(roll).

% cards.timing: a card for a fight may come before its dice, unless it needs them.
it_is(fight) :- at_hand(_, _).
it_is(before_fight) :- at_hand(_, _), not open_hero(_).
it_is(fight_dice) :- open_hero(_).
reads_fight :- timed(_, losing).
it_is(losing) :- open_hero(_), timed(_, losing), result(hero_wounded).

% cards.not-in-fight: a fight lasts from its roll until it is resolved.
it_is(outside_fight) :- not open_hero(_).

% cards.timing: a reaction answers what has just happened.
it_is(wound) :- just_wounded(_).
it_is(zombie_wound) :- just_wounded(_), just_bitten.
it_is(gun_kill) :- killed_with(Item), last_user(Hero), items(Hero, Item, _).
it_is(gun_lost) :- gun_lost(_).
it_is(break_roll) :- unbroken(_).

% cards.play-immediately: with no hand listed, such a card is taken to have been drawn, if its side can be drawing.
moment(Try, drawn) :- timed(Try, drawn), user(Try, zombies), it_is(zombie_start).
moment(Try, drawn) :- timed(Try, drawn), user(Try, heroes).

% cards.play-immediately: one that is in a hand is pending, as is a card that has been declared. Play waits for it.
pending(Card) :- declared(Card, _).
pending(Card) :- in_force(cards_play_immediately), pile(hand(_), Card, _), when(Card, _, drawn).
interruption(cards_play_immediately, play) :- pending(_).

% While play is interrupted, only a card that answers the interruption may come. An open fight stops none.
attends(Move) :- lays(Move, _, _).
responds(Try) :- trial(Try, _, Card, _), pending(Card).
responds(Try) :- does(Try, cancel_card, _).
responds(Try) :- timed(Try, (wound; zombie_wound; gun_kill; gun_lost; break_roll)), not pending(_).
responds(Try) :- user(Try, Hero), too_many_items(Hero), trial(Try, _, Item, Use), spent_by_use(Item, Use).
objection(Try, Rule, waiting) :- trial(Try, _, _, _), interruption(Rule, Verb), Verb != resolve, not responds(Try).
