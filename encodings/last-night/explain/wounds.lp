% Answers, reasons and events about wounds and deaths.

% For model/damage.lp.
happens(Rule, 2, none) :- hurt(Piece), damage_changed_by(Rule, Piece, _).
decides(Rule, 0, none) :- judged, result(hero_wounded), brawler(Hero), damage_changed_by(Rule, Hero, _).
decides(hero_wounds, 0, badly_wounded(Hero, Wounds)) :-
    asked(fight(Hero, _, _)), result(hero_wounded), wounds_a_hit(Hero, Wounds), Wounds > 1.

% For rules/hero-pack-one/heroes_replenish.lp.
happens(special_replenish, 6, replaceable(Hero)) :- falls(Hero), replaced(Hero), replenishing, not last_kill.
decides(win_kills, -1, last_kill) :- asked(death(_)), last_kill.
answer(rises, true) :- asked(death(Hero)), rises(Hero, _).
answer(rises, false) :- asked(death(Hero)), not rises(Hero, _).
answer(replaced, true) :- asked(death(Hero)), replaced(Hero).
answer(replaced, false) :- asked(death(Hero)), not replaced(Hero).
decides(Rule, 0, none) :- asked(death(Hero)), rises(Hero, Rule).
decides(special_replenish, 1, none) :- asked(death(_)), replenishing.
decides(death_black_zone, 2, none) :- asked(death(_)).

% For rules/base/wounds.lp.
answer(1) :- asked(health_left(Zombie)), kind(Zombie, zombie).
answer(Left) :-
    asked(health_left(Piece)), not kind(Piece, zombie), health(Piece, Health), wound_count(Piece, Wounds),
    Left = #max { 0; Health - Wounds }.
decides(hero_wounds, 0, none) :- asked(health_left(_)).
happens(hero_wounds, 2, wounded(Piece)) :- hurt(Piece), not dies(Piece), wounds_a_hit(Piece, 1).
happens(hero_wounds, 2, badly_wounded(Piece, Wounds)) :-
    hurt(Piece), not dies(Piece), wounds_a_hit(Piece, Wounds), Wounds > 1.
happens(hero_wounds, 3, killed(Piece)) :- dies(Piece).

% For rules/base/zombie_heroes.lp.
doomed(Hero) :- asked(death(Hero)).
happens(Rule, 4, rises(Hero)) :- falls(Hero), rises(Hero, Rule).
