% Last Night on Earth base rulebook, Hero Character Sheets.

% Track Star adds one space.
move_bonus(hero_track_star, Hero, 1) :- has_ability(Hero, track_star).

% Some Heroes win a tied fight.
takes_ties(hero_wins_ties) :- brawler(Hero), can(Hero, wins_ties).

% hero.resourceful: he looks at two cards when he draws one.
cards_seen(Hero, 2) :- can(Hero, resourceful).
cards_seen(Hero, 1) :- hero(Hero), not can(Hero, resourceful).
