% Hero Pack One, Setup and Rules: what a Number Token gives.

% A roll that is less than the token's number finds a Townsfolk, who goes with that Hero.
rescues(Number, Roll) :-
    in_force(token_roll),
    token_means(Number, roll),
    Roll = 1..6,
    Roll < Number.
discovery(townsfolk) :-
    number(Number),
    first_die(Roll),
    rescues(Number, Roll).
joins(Hero, found, 1) :-
    plays(reveal, Hero),
    discovery(townsfolk).

% token.roll: a roll that finds neither a Townsfolk nor anyone else finds nothing.
discovery(nothing) :-
    number(Number),
    rolled_for,
    first_die(Roll),
    not rescues(Number, Roll),
    not someone_found.

% A roll that equals the token's number means someone found. The booklet does not say what happens when no character
% sheet is spare, and it is assumed that nobody is.
equal_roll :-
    in_force(token_found_hero),
    number(Number),
    rolled_for,
    first_die(Roll),
    Roll = Number.
someone_found :-
    equal_roll,
    spare(_).

% token.found-hero: the die is then rolled again. On 1 to 3 it is a Zombie Hero, and on 4 to 6 a new Hero.
discovery(roll_again) :-
    someone_found,
    not second_die(_).
discovery(zombie_hero) :-
    someone_found,
    second_die(1..3).
discovery(new_hero) :-
    someone_found,
    second_die(4..6).
sets(found(Who)) :-
    plays(reveal, _),
    discovery(Who),
    Who = (zombie_hero; new_hero).

% Whoever is found is drawn from the spare sheets, by `heroes recruit`, before play goes on.
interruption(token_found_hero, recruit) :-
    found(_).
option(recruit(Name), heroes) :-
    found(_),
    spare(Name).
forbids(token_found_hero, Move, nobody_found) :-
    verb(recruit, _, Move),
    not found(_).
forgets(found) :-
    plays(recruit(_), _).

% token.found-hero: either one is placed on the finder's space. A new Hero joins the finder's player.
enters(Name, zombie_hero, Space) :-
    plays(recruit(Name), _),
    found(zombie_hero),
    active(Finder),
    stands(Finder, Space).
enters(Name, hero, Space) :-
    plays(recruit(Name), _),
    found(new_hero),
    active(Finder),
    stands(Finder, Space).
sets(player(Name, Player)) :-
    plays(recruit(Name), _),
    found(new_hero),
    active(Finder),
    player(Finder, Player).
