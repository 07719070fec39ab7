% What a hand weapon does in a fight, by its traits.

% A Hero wields the hand weapons that nobody else has used this turn.
borrowed(Hero, Item) :- in_force(ranged_one_user), brawler(Hero), second_hand(Hero, Item), traits(Item, hand_weapon).
in_hand(Hero, Item) :- brawler(Hero), holds(Hero, Item), not borrowed(Hero, Item).
wields(Hero, Trait) :- in_hand(Hero, Item), traits(Item, Trait), in_force(item_hand_weapons).

% One may win ties, or kill outright.
takes_ties(item_hand_weapons) :- wields(_, wins_ties).
slays :- wields(_, kills_on_six), shown(6).
slays :- wields(_, kills_on_win), prevails.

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
