% The data cards of the base game's machines. Their values are in rules/horizon/cards/machines.yaml.

data_card(Enemy, watcher_card) :- kind(Enemy, watcher).

data_card(Enemy, strider_card) :- kind(Enemy, strider).

data_card(Enemy, grazer_card) :- kind(Enemy, grazer).

data_card(Enemy, scrapper_card) :- kind(Enemy, scrapper).

data_card(Enemy, shell_walker_card) :- kind(Enemy, shell_walker).

data_card(Enemy, sawtooth_card) :- kind(Enemy, sawtooth).

% A question about such a machine is answered from its card.
carded(Enemy) :- data_card(Enemy, Rule), in_force(Rule).
