% How much damage is done: what is rolled or printed, plus the sum of each bonus.

% Each damage_bonus(Rule, Piece, Points) is added to every attack on that piece, before armour or an evade roll.
damage_changed_by(Rule, Piece, Points) :- damage_bonus(Rule, Piece, Points), in_force(Rule).
extra_damage(Piece, Total) :- kind(Piece, _), Total = #sum { Points, Rule : damage_changed_by(Rule, Piece, Points) }.

% An enemy's own data card may change the damage of the attack that it is making.
enemy_bonus(Total) :-
    acting(Enemy), Total = #sum { Points, Rule, Part : attack_changed_by(Rule, Enemy, Part, Points), in_force(Rule) }.

% The damage of each total that is rolled_against/2 an enemy: with its armour set aside, and through it.
bare_damage(Enemy, Total, Damage) :-
    rolled_against(Enemy, Total), extra_damage(Enemy, Extra), Damage = #max { 0; Total + Extra }.
armoured_damage(Enemy, Total, Damage) :-
    bare_damage(Enemy, Total, Bare), protection(Enemy, Armour), Damage = #max { 0; Bare - Armour }.

% A Fire token does 1 damage, plus the sum of each fire_bonus(Rule, Piece, Points).
fire_changed_by(Rule, Piece, Points) :- fire_bonus(Rule, Piece, Points), in_force(Rule).
fire_damage(Piece, Damage) :-
    flammable(Piece), Extra = #sum { Points, Rule : fire_changed_by(Rule, Piece, Points) },
    Damage = #max { 0; 1 + Extra }.
fire_damage(Enemy, 0) :- enemy(Enemy), not flammable(Enemy).
