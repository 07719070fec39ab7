% Who the planner may use, and how fast they go.
% The loose passes must allow all that the rules do; the strict one only proposes. proofs.yaml lists the rules that
% they assume, and solving.yaml what they relax.
strict :- pass(plan).
loose :- pass(rough).
loose :- pass(proof).
loose :- pass(cause).
planning :- strict.
planning :- loose.
turn(1..Last) :- horizon(Last).

% While planning, a spare sheet is a Hero who stands nowhere, so that the model gives her abilities and her pace too.
hero(Name) :- planning, spare(Name).
abilities(Name, Ability) :- planning, spare(Name), printed(abilities(Name, Ability)).
keywords(Name, Keyword) :- planning, spare(Name), printed(keywords(Name, Keyword)).
in_play(Hero) :- kind(Hero, hero).

% The agents are the Heroes in play and the spare sheets that a token, or a death, might bring in.
recruitable :- may_find(_, new_hero).
recruitable :- found(new_hero).
recruitable :- replacements(_, _).
recruitable :- rebirth_from(_).
newcomer(Name) :- racing, spare(Name), recruitable.
agent(Hero) :- planning, in_play(Hero).
agent(Name) :- newcomer(Name).
route_graph(Agent, town(Locks, Entry, lit)) :- racing, agent(Agent), entry_style(Agent, Entry), widest_way(Locks).

% A bound takes a card that helps a move to last for good, and one that slows it to be gone. A plan counts on neither.
windows_open :- loose, may_climb(_).
widest_way(windows) :- windows_open.
widest_way(picks) :- planning, not windows_open.
circumstances_aside :- planning.
dormant(Card, Use, Hero) :- loose, covers(Card, Use, Hero, _), effects(Card, Use, hero_move, Spaces), Spaces < 0.
dormant(Card, Use, Hero) :- strict, covers(Card, Use, Hero, _), effects(Card, Use, hero_move, Spaces), Spaces > 0.

usual_roll(Roll) :- fixed(move_roll, Roll).
usual_roll(6) :- planning, not fixed(move_roll, _), not hostile.
usual_roll(1) :- hostile, not fixed(move_roll, _).
speed(Agent, Steps) :- agent(Agent), usual_roll(Roll), pace(Agent, Roll, Steps).

% The first round may be part played, and its die may be on the table. With no active Hero, anyone may use that die.
spent(Hero) :- agent(Hero), acted(Hero), not in_zombie_turn.
spent(Hero) :- agent(Hero), active(Hero), has_done(Hero, move), not in_zombie_turn, not goes_on(Hero).
goes_on(Hero) :- loose, blitzing(Hero).
may_use_die(Hero, Steps) :-
    planning, in_play(Hero), roll(Roll), pace(Hero, Roll, Steps), not in_zombie_turn, may_start(Hero).
first_speed(Hero, 0) :- spent(Hero).
first_speed(Hero, Steps) :- may_use_die(Hero, Steps), active(Hero).
first_speed(Hero, Steps) :- may_use_die(Hero, Die), not active(_), speed(Hero, Usual), Steps = #max { Die; Usual }.
first_speed(Hero, Steps) :- in_play(Hero), speed(Hero, Steps), not spent(Hero), not may_use_die(Hero, _).

% What a token that is still face down may give.
undrawn(Number) :- searching, hidden(_), face_down(Number).
undrawn(Number) :- searching, hidden(_), numbers_unknown, unseen(Number).
token_throw(Number, Roll) :-
    undrawn(Number), token_means(Number, roll), face(token_die, Roll, _), not barred_throw(Number, Roll).
barred_throw(Roll, Roll) :- no_lucky_finds, face(token_die, Roll, _), spare(_).
may_find(Number, Find) :- undrawn(Number), listed_find(Number, Find).
may_find(Number, townsfolk) :- token_throw(Number, Roll), rescues(Number, Roll).
may_find(Number, (new_hero; zombie_hero)) :- token_throw(Number, Number), spare(_), in_force(token_found_hero).
may_find(Number, nothing) :- token_throw(Number, Roll), not rescues(Number, Roll).
sure_find(Number, Find) :- may_find(Number, Find), Find = Other : may_find(Number, Other).

% The Items that may be in a Hero's hands, with no card drawn.
obtainable(Item) :- searching, items(_, Item, _).
obtainable(Item) :- searching, spare(Name), printed(sidearm(Name, Item)).
obtainable(Item) :- searching, useful(Item, _).
obtainable(Item) :- may_find(_, Item), traits(Item, _).

% What could kill a Hero.
explosive :- searching, gas(_).
explosive :- obtainable(gasoline).
explosive :- obtainable(Item), explodes_on_landing(Item).
lurking :- may_find(_, (zombie; zombie_hero)).
lurking :- found(zombie_hero).
perilous :- undead(_).
perilous :- pit(_).
perilous :- lurking.
perilous :- explosive.

% A death may bring a replacement into any open building. The earliest is when enough Zombies could wound a Hero.
life_left(Hero, Health - Wounds) :- in_play(Hero), health(Hero, Health), wound_count(Hero, Wounds).
life_left(Hero, 1) :- in_play(Hero), unknown(health(Hero)).
threat(Zombie) :- undead(Zombie).
threat(Building) :- lurking, hidden(Building), inside(Hero, Building), hero(Hero).
dies_at_once :- life_left(Hero, Life), wounds_a_hit(Hero, Wounds), #sum { Wounds, Source : threat(Source) } >= Life.
dies_at_once :- threat(_), may_find(_, new_hero), hidden(Building), inside(_, Building).
dies_at_once :- threat(_), found(_).
dies_at_once :- threat(_), in_play(Hero), skilled(Hero, blitz).
dies_at_once :- threat(_), affects(_, turns_on_wound, _).
dies_at_once :- in_zombie_turn, perilous.
dies_at_once :- explosive.
dies_at_once :- replacements(_, _).
dies_at_once :- found(zombie_hero).
deaths_allowed(Deaths) :-
    loose, perilous, not nobody_dies, in_force(win_kills), kills_to_win(Enough), kill_count(Count),
    Deaths = #max { 0; Enough - 1 - Count }.
deaths_allowed(Deaths) :-
    loose, perilous, not nobody_dies, not in_force(win_kills), Deaths = #count { Hero : hero(Hero) }.
rebirths_allowed(Count) :-
    loose, spare(_), Count = #sum { Deaths : deaths_allowed(Deaths); Each, Player : replacements(Player, Each) },
    Count > 0.
rebirth_from(1) :- rebirths_allowed(_), dies_at_once.
rebirth_from(2) :- rebirths_allowed(_), not dies_at_once.
{ reborn(Name, Turn) : turn(Turn), Turn >= First } 1 :- newcomer(Name), rebirth_from(First).
:- rebirths_allowed(Most), #count { Name : reborn(Name, _) } > Most.

% A token may give a new Hero, to whoever reveals it.
{ finds(Name, Building) : newcomer(Name) } 1 :- hidden(Building), may_find(_, new_hero), horizon(_).
{ finds(Name, underfoot) : newcomer(Name) } 1 :- found(new_hero), horizon(_).
:- finds(_, _),
    #sum { 1, Building : finds(_, Building), hidden(Building); -1, Number : may_find(Number, new_hero) } > 0.
:- newcomer(Name), #count { Source : finds(Name, Source); Turn : reborn(Name, Turn) } > 1.
:- strict, newcomer(_), found(new_hero), not finds(_, underfoot).
joined(Name) :- finds(Name, _).
joined(Name) :- reborn(Name, _).
delay(0) :- planning, reading(found_hero_acts, at_once).
delay(1) :- planning, reading(found_hero_acts, next_turn).
