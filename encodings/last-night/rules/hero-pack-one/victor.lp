% Hero Pack One, Victor.

% Convict: he holds I Don't Trust 'Em until the position says that it is gone.
distrusts(Hero) :- distrust(Hero), not abilities(Hero, convict).
distrusts(Hero) :- distrust(Hero), in_force(victor_convict).

% victor.convict: his card is one of the Zombies'. If it is not to be had as he enters play, he does without.
convicted(Name) :- enters(Name, hero, _), printed(distrust(Name)), tracked(deck(zombies)).
called_for(distrust) :- convicted(_).
drops(distrust(Name)) :- convicted(Name), not fetched_from(distrust, _), not deck_size(basic).

% victor.lock-pick: a locked door does not stop him.
passes_locks(Hero) :- can(Hero, lock_pick).

% Rage counts the hand weapons that he holds, used or not.
fight_dice_bonus(victor_rage, Hero, Weapons) :-
    has_ability(Hero, rage), Weapons = #sum { Count, Item : items(Hero, Item, Count), traits(Item, hand_weapon) },
    Weapons > 0.
