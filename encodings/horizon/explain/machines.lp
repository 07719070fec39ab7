% Answers, reasons and events about data cards and salvage.

% For cards/data_cards.lp: a ruling that reads a machine's values cites its card.
decides(Rule, 0, by_its_card(Enemy)) :-
    asked(stat(Enemy, _); salvage(Enemy, _); tear_value(Enemy, _)), data_card(Enemy, Rule).
decides(Rule, 5, none) :- asked(disabled(Enemy); hp_left(Enemy, _, _)), data_card(Enemy, Rule).
decides(Rule, 5, none) :- asked(_), struck(Enemy, _), data_card(Enemy, Rule).
decides(Rule, 5, none) :- weighed_blow(Enemy, _), data_card(Enemy, Rule).
permits(Rule, Move, none) :- attack(Move, _, Enemy, Part), Part != none, data_card(Enemy, Rule).
happens(Rule, 2, by_its_card(Enemy)) :- played(_), struck(Enemy, _), data_card(Enemy, Rule).

% For cards/special_rules.lp.
answer(Enemy) :- asked(alerted), detects(Enemy, _).
decides(scrapper_radar_sweep, -1, detects(Enemy, Character)) :- asked(alerted), detects(Enemy, Character).
permits(Rule, Move, none) :- verb(follow, Enemy, Move), step_due(Rule, Enemy, _).
happens(Rule, 0, follows(Enemy, Square)) :-
    plays(follow(Square), Enemy), step_due(Rule, Enemy, _), not at(Enemy, Square).
happens(Rule, 0, stays(Enemy, Square)) :- plays(follow(Square), Enemy), step_due(Rule, Enemy, _), at(Enemy, Square).

% For rules/base/destroyed_components.lp.
happens(attack_component_effects, 5, releases(Enemy, Part, Condition)) :- released(Enemy, Part, Condition).
happens(attack_component_effects, 5, stripped(Enemy, Part, Armour)) :-
    played(_), torn(Enemy, Part), lost_by_now(Enemy, Part), armour_without(Enemy, Part, Armour), not dies(Enemy).
armour_read(Enemy) :- asked(stat(Enemy, armour)).
armour_read(Enemy) :- asked(_), struck(Enemy, _), not unarmoured(_, Enemy).
armour_read(Enemy) :- weighed_blow(Enemy, _), not unarmoured(_, Enemy).
decides(attack_component_effects, 1, stripped(Enemy, Part, Armour)) :-
    armour_read(Enemy), stripped(Enemy, Part, Armour).
decides(attack_component_effects, 1, none) :- asked(disabled(Enemy)), wrecked(Enemy, Part), weakens(Enemy, Part, _).
changes_the_attack(Rule, Enemy, Points) :-
    plays(evade, _), acting(Enemy), attack_changed_by(Rule, Enemy, _, Points), not enemy_bonus(0).
happens(Rule, -1, stronger(Enemy, Points)) :- changes_the_attack(Rule, Enemy, Points), Points > 0.
happens(Rule, -1, weaker(Enemy, -Points)) :- changes_the_attack(Rule, Enemy, Points), Points < 0.

% For rules/base/salvage_deck.lp.
happens(salvage_draw, 5, draws(Character, Cards, Enemy)) :-
    kill_by(Character, Enemy), salvage_now(Enemy, Cards), Cards > 0.
happens(salvage_draw, 5, unvalued(Character, Enemy)) :- kill_by(Character, Enemy), not salvage_now(Enemy, _).
happens(salvage_draw, 5, burnt(Enemy)) :- dies(Enemy), burns(Enemy, _), salvage_now(Enemy, Cards), Cards > 0.
happens(attack_component_effects, 4, yields(Character, Cards, Part)) :- salvages(Character, part(Part), Cards).
salvage_asked(Enemy) :- asked(salvage(Enemy, none); stat(Enemy, salvage)).
answer(Cards) :- salvage_asked(Enemy), salvage_now(Enemy, Cards), carded(Enemy).
needs(salvage(Enemy)) :- salvage_asked(Enemy), not salvage_now(Enemy, _).
decides(attack_component_effects, -1, emptied(Enemy, Part, Cards)) :- salvage_asked(Enemy), emptied(Enemy, Part, Cards).
decides(deathbringer_card, 0, none) :- asked(salvage(Enemy, _)), kind(Enemy, deathbringer).
decides(salvage_draw, 1, none) :- asked(salvage(_, none)).

% A bundled card shows that a component holds no salvage. Any other has to say.
answer(Cards) :- asked(salvage(Enemy, Part)), component_salvage(Enemy, Part, Cards).
bundled(Enemy) :- data_card(Enemy, _).
bundled(Enemy) :- kind(Enemy, deathbringer).
unsalvaged(Enemy, Part) :- asked(salvage(Enemy, Part)), Part != none, not component_salvage(Enemy, Part, _).
answer(0) :- unsalvaged(Enemy, Part), bundled(Enemy), tear(Enemy, Part, _).
needs(component_salvage(Enemy, Part)) :- unsalvaged(Enemy, Part), tear(Enemy, Part, _), not bundled(Enemy).
needs(tear(Enemy, Part)) :- unsalvaged(Enemy, Part), not tear(Enemy, Part, _).
decides(attack_component_effects, 1, none) :- asked(salvage(_, Part)), Part != none.
