% Answers, reasons and events about cards.

% For rules/hero-pack-one/sacrifice.lp.
permits((sacrifice_timing; sacrifice_cost), Move, none) :- verb(sacrifice, _, Move).
happens(sacrifice_not_killed, 0, returned(Zombie)) :- offered(Zombie).
answer(0) :- asked(sacrifice_kills(_)), not sacrifice_is_a_kill.
answer(Count) :- asked(sacrifice_kills(Count)), sacrifice_is_a_kill.
decides(sacrifice_not_killed, 0, none) :- asked(sacrifice_kills(_)).

% For rules/hero-pack-one/questions_and_clarifications.lp.
answer(false) :- asked(heroic_sacrifice(Fate)), heroic_sacrifice_fails(Fate).
answer(true) :- asked(heroic_sacrifice(Fate)), not heroic_sacrifice_fails(Fate).
decides(card_heroic_sacrifice, 0, none) :- asked(heroic_sacrifice(_)).
happens(card_wrench, 2, may_discard) :- plays(fight(_), _), is_told(wrench), prevails.
answer(false) :- asked(wrench(Use)), wrench_fails(Use).
answer(true) :- asked(wrench(Use)), not wrench_fails(Use).
decides(card_wrench, 0, none) :- asked(wrench(_)).

% For cards/drawing.lp.
happens(Rule, 7, draws(Hero, Count)) :- earns_cards(Hero, Rule, Count), not falls(Hero).
happens(hero_search, -1, unnamed(Hero, Count)) :- move_action(Hero), card_due(Hero), draws(Hero, Count).
permits(hero_search, Move, none) :- verb(draw, _, Move).
happens(hero_search, 0, finds(Hero, Item)) :- plays(draw(Item), Hero), Item != none.

% For cards/lasting_cards.lp.
permits(Rule, Move, none) :- tries((play(Card, _); cancel(Card, _)), _, Move), card_rule(Card, Rule).
happens(Rule, 0, played(Card, Target)) :- plays(play(Card, Target), _), card_rule(Card, Rule).
happens(Rule, 0, cancelled(Card, Target)) :- plays(cancel(Card, Target), _), card_rule(Card, Rule).
