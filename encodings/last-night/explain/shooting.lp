% Answers, reasons and events about ranged attacks and gas.

% For rules/base/ranged_attack.lp.
measure(open, From) :- weighed(shoot(Hero, _, _)), stands(Hero, From).
permits(ranged_attack, Move, none) :- verb(shoot, _, Move).
permits(item_ranged_weapons, Move, none) :- verb(shoot, _, Move).

% The chances, as the number of Zombies hit.
weighed_shot(Hero, To) :- weighed(shoot(Hero, Zombie, _)), stands(Zombie, To).
sighting(Hero, To) :- weighed_shot(Hero, To).
no_shot :- weighed_shot(Hero, To), not sees(Hero, To).
no_shot :-
    weighed_shot(Hero, To), firing(Hero, Item), stands(Hero, From), steps(open, From, To, Range), reach_of(Item, Reach),
    Range > Reach.
spent_gun(Item) :- weighed_shot(Hero, _), firing(Hero, Item), borrowed(Hero, Item), usable_copies(Hero, Item, 0).
no_shot :- spent_gun(_).
decides(ranged_one_user, -1, used(Item)) :- spent_gun(Item).
answer(no_shot) :- no_shot.
answer(Hits) :- weighed_shot(_, _), not no_shot, Hits = #count { Zombie : struck(Zombie) }.
decides((ranged_attack; ranged_sight), 0, none) :- no_shot.
decides(item_ranged_weapons, 1, none) :- weighed_shot(_, _).

% For rules/base/line_of_sight.lp.
sighting(Hero, To) :- asked(sees(Hero, Piece)), stands(Piece, To).
answer(true) :- asked(sees(Hero, Piece)), stands(Piece, To), sees(Hero, To).
answer(false) :- asked(sees(Hero, Piece)), stands(Piece, To), not sees(Hero, To).
decides(ranged_sight, 0, none) :- asked(sees(_, _)).

% For rules/base/gas_markers.lp.
permits(item_gasoline, Move, none) :- verb(pour, _, Move).
permits(item_limits, Move, none) :- verb(Verb, Hero, Move), lightens(Verb, Hero).
permits(gas_markers, Move, none) :- verb((pour; ignite), _, Move).
happens(gas_markers, 0, poured(Square)) :- plays(pour(Square), _).
permits(goddard_fire, Move, none) :- tries(ignite(_, fire), _, Move).
happens(gas_markers, 0, explodes(Space)) :- explodes(Space).
happens(gas_markers, 0, misses) :- kindling(_), not explodes(_).

% For cards/ranged_weapons.lp.
firing(Hero, Item) :- weighed(shoot(Hero, _, Item)), Item != none.
firing(Hero, Item) :- weighed(shoot(Hero, _, none)), only_gun(Hero, Item).
needs(items(Hero)) :- weighed(shoot(Hero, _, none)), not only_gun(Hero, _).
aimed_at(Zombie) :- weighed(shoot(_, Zombie, _)).
pooled(rolled) :- weighed(shoot(_, _, _)).
happens(ranged_attack, 0, shoots(Hero, Item)) :- plays(shoot(_, _), Hero), firing(Hero, Item).
happens(item_ranged_weapons, 1, missed(Zombie)) :- played(_), under_fire(Zombie), not struck(Zombie).
happens(item_ranged_weapons, 6, could_reload(Hero)) :-
    loses_item(item_ranged_weapons, Hero, Item), card_keyword(Item, gun), holds(Hero, ammunition).
