% The dice of one fight, from a question, a move or the odds.
listed(Dice; Against) :- asked(fight(_, Dice, Against)).
brawler(Hero) :- asked(fight(Hero, _, _)).
brawler(Hero) :- in_combat(Hero).
hero_die(Index, Face) :- asked(fight(_, Dice, _)), nth(Dice, Index, Face).
hero_die(Index, Face) :- in_combat(_), die(rolled, Index, Face).
zombie_die(Face) :- asked(fight(_, _, Against)), nth(Against, _, Face).
zombie_die(Face) :- in_combat(_), die(against, _, Face).
shown(Face) :- hero_die(_, Face).
best(Face) :- shown(Face), Other <= Face : shown(Other).
to_beat(Face) :- zombie_die(Face), Other <= Face : zombie_die(Other).
doubles :- hero_die(One, Face), hero_die(Other, Face), One < Other.

% The higher die wins, and a tie goes to the Zombie.
borrowed(Hero, Item) :- in_force(ranged_one_user), brawler(Hero), second_hand(Hero, Item), traits(Item, hand_weapon).
in_hand(Hero, Item) :- brawler(Hero), holds(Hero, Item), not borrowed(Hero, Item).
wields(Hero, Trait) :- in_hand(Hero, Item), traits(Item, Trait), in_force(item_hand_weapons).
tie :- best(Face), to_beat(Face).
takes_ties(item_hand_weapons) :- wields(_, wins_ties).
takes_ties(hero_wins_ties) :- brawler(Hero), can(Hero, wins_ties).
takes_ties(fight_result) :- not in_force(fight_result).
prevails :- best(Face), to_beat(Other), Face > Other.
prevails :- tie, takes_ties(_).

% A win wounds the Zombie only with doubles, or with the right weapon.
slays :- wields(_, kills_on_six), shown(6).
slays :- wields(_, kills_on_win), prevails.
result(zombie_wounded) :- slays.
result(zombie_wounded) :- prevails, doubles.
result(fended_off) :- prevails, not doubles, not slays.
beaten :- best(_), not prevails, not slays.

% By the booklet, only doubles let Jade be wounded. By a report of the English card, doubles save her.
rebellious :- brawler(Hero), abilities(Hero, rebellious), in_force(jade_rebellious).
shrugs_off :- rebellious, not doubles, reading(jade_doubles, wound).
shrugs_off :- rebellious, doubles, reading(jade_doubles, protect).
result(hero_unhurt) :- beaten, shrugs_off.
result(hero_wounded) :- beaten, not shrugs_off.

judged :- asked(fight(_, _, _)).
judged :- weighed(fight(_)).
answer(Result) :- judged, result(Result).
decides(jade_rebellious, 0, none) :- judged, beaten, rebellious.
decides(item_hand_weapons, 0, none) :- judged, slays.
decides(Rule, 0, none) :- judged, tie, takes_ties(Rule).
decides(ranged_one_user, 2, used(Item)) :- judged, borrowed(_, Item).
decides(fight_result, 1, dice(Face, Other)) :- asked(fight(_, _, _)), best(Face), to_beat(Other).
decides(fight_result, 1, doubles) :- asked(fight(_, _, _)), prevails, doubles.
decides(fight_result, 1, none) :- judged.

% In her own go a Hero fights every Zombie on her space. In the Zombie Turn they are shared out evenly.
unfought(Hero, Zombie) :- together(Hero, Zombie), undead(Zombie), not fought(Zombie).
fight_due(Hero, Zombie) :- step(fight), unfought(Hero, Zombie), bouts(Hero, Left), Left > 0.
candidate(fight(Zombie), Hero) :- fight_due(Hero, Zombie).
candidate(fight(Zombie), Hero) :- may_act(Hero), unfought(Hero, Zombie).
forbids(fight_hero_turn, Move, apart(Hero, Zombie)) :- tries(fight(Zombie), Hero, Move), not together(Hero, Zombie).
forbids(fight_hero_turn, Move, fought(Zombie)) :- tries(fight(Zombie), Hero, Move), fought(Zombie), not can_yield(_).
forbids(fight_hero_turn, Move, fought(Zombie)) :- tries(fight(Zombie), Hero, Move), fought(Zombie), active(Hero).

% The fights come in any order, but she may take an odd one only if enough Zombies are left for the others' shares.
forbids(fight_pairing, Move, others_first(Other)) :-
    verb(fight, Hero, Move), step(fight), bouts(Hero, 1), together(Hero, Other), bouts(Other, More), More > 1,
    #sum { Left - 1, Each : together(Hero, Each), bouts(Each, Left), Left > 1;
           -1, Zombie : unfought(Hero, Zombie) } >= 0.
forbids(fight_pairing, Move, had_her_share(Hero)) :- verb(fight, Hero, Move), step(fight), not fight_due(Hero, _).
candidate(fight(Zombie), Hero) :- may_act(Hero), together(Hero, Zombie), undead(Zombie).
permits(fight_result, Move, none) :- verb(fight, _, Move).

sets(fought(Zombie)) :- plays(fight(Zombie), _), not destroyed(Zombie), not go_over.
sets(bouts(Hero, Left - 1)) :- plays(fight(_), Hero), bouts(Hero, Left), not falls(Hero).
hurt(Hero) :- plays(fight(_), Hero), result(hero_wounded).
hurt(Zombie) :- plays(fight(Zombie), _), result(zombie_wounded).
slain(Zombie) :- plays(fight(Zombie), _), slays.
happens(fight_result, 0, fights(Hero, Zombie, Face, Other)) :- plays(fight(Zombie), Hero), best(Face), to_beat(Other).
happens(fight_result, 1, fended_off(Zombie)) :- plays(fight(Zombie), _), result(fended_off).
happens(jade_rebellious, 1, unhurt(Hero)) :- plays(fight(_), Hero), result(hero_unhurt).

% Each swing of a bat adds a die and may break it. A Chainsaw is lost with the fight, unless it is refuelled.
swung(Hero, Item) :- plays(fight(_), Hero), is_told(swings), holds(Hero, Item), traits(Item, swing).
snaps(Hero, Item, Index) :- swung(Hero, Item), told(swings, Index, Roll), breaks_on(Item, Highest), Roll <= Highest.
forbids(item_hand_weapons, Move, nothing_to_swing(Hero)) :-
    played(Move), verb(fight, Hero, Move), is_told(swings), not swung(Hero, _).
forbids(item_hand_weapons, Move, broken(Item)) :- played(Move), snaps(_, Item, Index), told(swings, Index + 1, _).
loses_item(item_hand_weapons, Hero, Item) :- snaps(Hero, Item, _).
stalls(Hero, Item) :- plays(fight(_), Hero), beaten, in_hand(Hero, Item), traits(Item, needs_fuel).
loses_item(item_hand_weapons, Hero, Item) :- stalls(Hero, Item), not is_told(refuel).
loses_item(item_hand_weapons, Hero, gasoline) :- stalls(Hero, _), is_told(refuel).
forbids(item_hand_weapons, Move, no_fuel(Hero)) :-
    played(Move), verb(fight, Hero, Move), is_told(refuel), not holds(Hero, gasoline).

% A weapon that has had its effect is of no use to another Hero in this turn.
helps(extra_die) :- plays(fight(_), _).
helps(wins_ties) :- plays(fight(_), _), tie, not takes_ties(hero_wins_ties).
helps(kills_on_six) :- plays(fight(_), _), shown(6).
brandished(Hero, Item) :- in_hand(Hero, Item), traits(Item, Trait), helps(Trait).
brandished(Hero, Item) :- swung(Hero, Item).
brandished(Hero, wrench) :- plays(fight(_), Hero), is_told(wrench).
sets(fired(Hero, Item)) :- brandished(Hero, Item), not step(fight), not falls(Hero).
forbids(ranged_one_user, Move, used(Item)) :- played(Move), brandished(Hero, Item), borrowed(Hero, Item).
happens(ranged_one_user, 1, used(Item)) :- plays(fight(_), Hero), borrowed(Hero, Item).

% A Wrench discards a Zombie card only when its own ability was used in the fight that she won.
forbids(card_wrench, Move, no_wrench(Hero)) :-
    played(Move), verb(fight, Hero, Move), is_told(wrench), not holds(Hero, wrench).
happens(card_wrench, 2, may_discard) :- plays(fight(_), _), is_told(wrench), prevails.
wrench_idle :- asked(wrench(unused)), in_force(card_wrench).
answer(false) :- wrench_idle.
answer(true) :- asked(wrench(_)), not wrench_idle.
decides(card_wrench, 0, none) :- asked(wrench(_)).
