% Last Night on Earth base rulebook, Hero Character Sheets.

% Track Star adds one space.
move_bonus(hero_track_star, Hero, 1) :- has_ability(Hero, track_star).

% Some Heroes win a tied fight.
takes_ties(hero_wins_ties) :- brawler(Hero), can(Hero, wins_ties).

% hero.resourceful: he looks at two cards when he draws one.
cards_seen(Hero, 2) :- can(Hero, resourceful).
cards_seen(Hero, 1) :- hero(Hero), not can(Hero, resourceful).

% She has one more Fight Die on her home ground.
at_home(Hero) :- home_ground(Hero, Place), inside(Hero, Place).
at_home(Hero) :- home_ground(Hero, Place), area(Place, Square), space_of(Square, Space), stands(Hero, Space).
fight_dice_bonus(hero_home_ground, Hero, 1) :- at_home(Hero), not loose_cards.

% hero.sidearm: he enters play with his Item, if the deck or the discards have one.
issued(Name, Item) :-
    in_force(hero_sidearm), newly_in_play(Name), printed(sidearm(Name, Item)), not items(Name, Item, _),
    not loose_cards.
called_for(Item) :- issued(_, Item).
gains(Name, Item, 1) :- issued(Name, Item), fetched_from(Item, _).

% hero.man-of-action: in any building he may take that Item from the discards, in place of a Search.
on_offer(hero_man_of_action, Hero, Item) :- skilled(Hero, man_of_action), inside(Hero, _), sidearm(Hero, Item).

% hero.strength-of-spirit: he uses it as he would an Item.
holds(Hero, strength_of_spirit) :- skilled(Hero, strength_of_spirit).

% hero.no-guns: he uses no Gun, or by another account no weapon.
shuns(Hero, Item) :- skilled(Hero, no_guns), items(Hero, Item, _), card_keyword(Item, gun).
shuns(Hero, Item) :-
    skilled(Hero, no_guns), items(Hero, Item, _), traits(Item, (hand_weapon; ranged_weapon)),
    reading(joseph_weapons, none_at_all).
forbids(hero_no_guns, Move, shuns(Hero, Item)) :- shot(Move, Hero, Item, _), shuns(Hero, Item).
