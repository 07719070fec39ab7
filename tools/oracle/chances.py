"""The exact chance of winning a small endgame of either game, by expectimax over fair dice. No card is played.

Last Night: an open board without pits, one or two Heroes, plain Zombies, and a loss at the first death. The position
is at the start of a Hero Turn. Horizon: a board without terrain, and alert cultists who share one behaviour deck of
plain moves and attacks. The position is at the start of an activation, after the draw. Disputes take their defaults.
"""

from collections import Counter, namedtuple
from fractions import Fraction
from functools import cache
from itertools import product

from .grid import apart, board_squares, least, name, square

WIN, LOSS = Fraction(1), Fraction(0)
D6 = range(1, 7)


def mean(values):
    values = list(values)
    return sum(values, LOSS) / len(values)


def expect(odds, value):
    return sum((chance * value(outcome) for outcome, chance in odds), LOSS)


def tally(outcomes):
    """Equally likely outcomes, as pairs of an outcome and its chance."""
    counts = Counter(outcomes)
    return [(outcome, Fraction(count, counts.total())) for outcome, count in counts.items()]


def change(pieces, index, **values):
    return (*pieces[:index], pieces[index]._replace(**values), *pieces[index + 1 :])


def without(things, thing):
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


# Last Night on Earth

HEALTH = {"sally": 2, "billy": 2, "jade": 2, "stacy": 3}
YOUTH = {"sally", "billy", "jade"}
GUNS = {"revolver": (3, 4), "pump-shotgun": (2, 3), "signal-flare": (4, 2)}  # range, and the lowest roll that hits
BAT, CLEAVER = "baseball-bat", "meat-cleaver"

# An item is (card, user). `user` is the Hero who has used it in this turn, which bars it to the other, or else "".
Hero = namedtuple("Hero", "name at wounds items townsfolk strange")
Night = namedtuple("Night", "sun heroes zombies kills")


@cache
def fight_rolls(count):
    rolls = product(product(D6, repeat=count), D6)
    return tally((hand_of(dice), against) for dice, against in rolls)


def hand_of(dice):
    """Once a Hero's dice hold a double, only the best of them matters. Until then, any face may yet be matched."""
    return ((max(dice),) * 2) if len(set(dice)) < len(dice) else tuple(sorted(dice))


def last_night(position):
    board = board_squares(position["board"]["size"])
    goal = position.get("objectives", {}).get("heroes", {})
    pieces = position["pieces"]
    keys = any(piece.get("keys") for piece in pieces.values())

    def won(state):
        return "kill" in goal and state.kills >= goal["kill"]

    def killed(state, at):
        return state._replace(zombies=without(state.zombies, at), kills=state.kills + 1)

    def alter(state, who, **values):
        return state._replace(heroes=change(state.heroes, who, **values))

    def usable(hero, card):
        return [item for item in hero.items if item[0] == card and item[1] in ("", hero.name)]

    def after_use(state, who, item, lost):
        hero = state.heroes[who]
        kept = () if lost else ((item[0], hero.name),)
        return alter(state, who, items=tuple(sorted(without(hero.items, item) + kept)))

    def new_turn(state):
        heroes = tuple(hero._replace(items=tuple((card, "") for card, _ in hero.items)) for hero in state.heroes)
        return state._replace(heroes=heroes)

    @cache
    def hero_turn(state, waiting):
        if waiting:
            return max(go(state, who, without(waiting, who)) for who in waiting)
        # Both Heroes are on the Truck, so any Townsfolk and Keys are too, and it never matters who holds the Keys.
        if not goal and keys and sum(hero.at == square(position["board"]["truck"]) for hero in state.heroes) == 2:
            return WIN
        if state.sun == 1:
            return WIN if goal.get("survive") else LOSS
        return zombie_turn(new_turn(state)._replace(sun=state.sun - 1))

    def go(state, who, waiting):
        hero = state.heroes[who]
        # She sees the die before she chooses between moving and healing.
        healed = exchange(alter(state, who, wounds=0), who, waiting) if hero.name in YOUTH else LOSS
        reached, edge, best = {hero.at}, {hero.at}, [max(healed, exchange(state, who, waiting))]
        for _ in range(7):
            fresh = {to for to in board for at in edge if apart(at, to) == 1} - reached
            best.append(max([best[-1], *(exchange(alter(state, who, at=to), who, waiting) for to in fresh)]))
            reached |= fresh
            edge = fresh - set(state.zombies)
        return mean(best[roll + (hero.name == "billy")] for roll in D6)

    @cache
    def exchange(state, who, waiting):
        if len(state.heroes) == 1 or state.heroes[0].at != state.heroes[1].at:
            return shoot(state, who, waiting)
        items = sorted(state.heroes[0].items + state.heroes[1].items)
        townsfolk = sum(hero.townsfolk for hero in state.heroes)
        values = []
        for owners in product((0, 1), repeat=len(items)):
            shares = [tuple(item for item, to in zip(items, owners, strict=True) if to == side) for side in (0, 1)]
            if any(len(share) > 4 or sum(card != "signal-flare" for card, _ in share) > 2 for share in shares):
                continue
            for count in range(townsfolk + 1):
                dealt = alter(state, 0, items=shares[0], townsfolk=count)
                values.append(shoot(alter(dealt, 1, items=shares[1], townsfolk=townsfolk - count), who, waiting))
        return max(values)

    @cache
    def shoot(state, who, waiting):
        hero = state.heroes[who]

        def then(state):
            return fights(state, (who,) * state.zombies.count(hero.at), waiting)

        def fired(item, at, hits, lost):
            after = after_use(state, who, item, lost)
            for _ in range(hits):
                after = killed(after, at)
            return then(after)

        values = [then(state)]
        for (card, (reach, needs)), at in product(GUNS.items(), set(state.zombies)):
            for item in usable(hero, card) if apart(hero.at, at) <= reach else ():
                if card == "pump-shotgun":
                    rolls = product(product(D6, repeat=state.zombies.count(at)), D6)
                    odds = tally((sum(die >= needs for die in dice), ammo <= 2) for dice, ammo in rolls)
                else:
                    odds = tally((die >= needs, die == 1 or card == "signal-flare") for die in D6)
                values.append(sum(chance * fired(item, at, *result) for result, chance in odds))
        return max(values)

    @cache
    def fights(state, due, waiting):
        """`due` has a Hero for each fight to come. `waiting` is None in the Zombie Turn."""
        if won(state):
            return WIN
        if not due:
            return hero_turn(new_turn(state), everyone) if waiting is None else hero_turn(state, waiting)
        values = []
        for who in set(due):
            hero = state.heroes[who]
            company = any(other.strange and other.at == hero.at for other in without(state.heroes, hero))
            rolls = fight_rolls(2 + (hero.townsfolk > 0) + (hero.name == "jade" and company))
            values.append(sum(p * fight(state, who, *roll, without(due, who), waiting) for roll, p in rolls))
        return max(values)

    @cache
    def fight(state, who, dice, against, due, waiting):
        """The dice are down, and she may accept them or use a weapon."""
        hero = state.heroes[who]
        double = len(set(dice)) < len(dice)
        if max(dice) > against:
            values = [fights(killed(state, hero.at) if double else state, due, waiting)]
        elif hero.name == "jade" and not double:
            values = [fights(state, due, waiting)]
        elif hero.wounds + 1 < HEALTH[hero.name]:
            values = [fights(alter(state, who, wounds=hero.wounds + 1), due, waiting)]
        else:
            values = [LOSS]
        for item in usable(hero, CLEAVER) if 6 in dice else ():
            values.append(fights(killed(after_use(state, who, item, False), hero.at), due, waiting))
        # Once a double holds a 6, another die can change nothing.
        for item in usable(hero, BAT) if dice != (6, 6) else ():
            broken, whole = (after_use(state, who, item, lost) for lost in (True, False))
            rolled = [hand_of((*dice, die)) for die in D6]
            # A die that changes nothing leaves the same choice, so that branch is solved for, not searched.
            idle = rolled.count(dice) if whole == state else 0
            total = sum(fight(broken, who, new, against, due, waiting) for new in rolled)
            total += 2 * sum(fight(whole, who, new, against, due, waiting) for new in rolled if not idle or new != dice)
            values.append(total / (18 - 2 * idle))
        return max(values)

    @cache
    def zombie_turn(state):
        def steps(at):
            near = [to for to in board if apart(at, to) <= 1]
            prey = [hero.at for hero in state.heroes if hero.at in near]
            return [at] if at in prey else prey or near

        ends = {tuple(sorted(end)) for end in product(*map(steps, state.zombies))}
        return min(pair_off(state._replace(zombies=end)) for end in ends)

    def pair_off(state):
        crowds = [state.zombies.count(hero.at) for hero in state.heroes]
        if len(state.heroes) == 2 and state.heroes[0].at == state.heroes[1].at:
            each, odd = divmod(crowds[0], 2)
            return max(fights(state, tuple(sorted((0, 1) * each + (who,) * odd)), None) for who in (0, 1))
        return fights(state, tuple(who for who in everyone for _ in range(crowds[who])), None)

    heroes = tuple(
        Hero(
            who,
            square(piece["at"]),
            piece.get("wounds", 0),
            tuple(sorted((card, "") for card in piece.get("items", []))),
            piece.get("townsfolk", 0),
            "strange" in piece.get("keywords", ["strange"] if who == "jade" else []),
        )
        for who, piece in pieces.items()
        if who in HEALTH
    )
    everyone = tuple(range(len(heroes)))
    zombies = tuple(sorted(square(piece["at"]) for who, piece in pieces.items() if who not in HEALTH))
    start = Night(position["turn"]["sun"], heroes, zombies, position.get("zombies_killed", 0))
    return WIN if won(start) else hero_turn(start, everyone)


def random_last_night(rng):
    goal = rng.choice(["truck", "kill", "kill", "survive"])
    size = rng.choice(["4x1", "5x1", "7x1", "3x2"] if goal == "truck" else ["2x1", "2x1", "3x1", "2x2", "5x1"])
    spaces = [name(at) for at in board_squares(size)]
    team = rng.sample(sorted(HEALTH), 2 if goal == "truck" else rng.choice([1, 1, 1, 2]))
    pieces = {}
    for who in team:
        hero = pieces[who] = {"at": rng.choice(spaces), "wounds": rng.randrange(HEALTH[who])}
        hero["items"] = rng.sample([*GUNS, BAT, CLEAVER], rng.choice([0, 1, 1, 2] if len(team) == 1 else [0, 0, 1]))
        if rng.random() < 0.15:
            hero["townsfolk"] = 1
        if who == "stacy" and "jade" in team and rng.random() < 0.5:
            hero["keywords"] = ["strange"]
    crowd = rng.choice([0, 1, 1, 1, 2, 2] if goal == "truck" else [1, 2])
    pieces |= {f"z{number + 1}": {"at": rng.choice(spaces)} for number in range(crowd)}
    position = {
        "game": "last-night",
        "rules": {"kills_to_win": 1},
        "board": {"size": size},
        "pieces": pieces,
        "spare_heroes": [],
        "turn": {
            "sun": 2 if goal == "survive" else rng.choice([1, 1, 2]) if len(team) == 1 or not crowd else 1,
            "side": "heroes",
        },
    }
    if goal == "truck":
        position["board"]["truck"] = rng.choice([spaces[0], spaces[-1]])
        pieces[team[0]]["keys"] = True
        return position
    objective = {"kill": rng.randint(1, crowd)} if goal == "kill" else {"survive": True}
    return position | {"scenario": "custom", "objectives": {"heroes": objective}}


# Horizon Zero Dawn

Hunter = namedtuple("Hunter", "name at hand deck discard")
Enemy = namedtuple("Enemy", "name at hp")
Field = namedtuple("Field", "hunters enemies cards points active rounds")  # `cards` are those not yet drawn


def horizon(position, rounds):
    """The chance of reaching the required points within so many activations, the present one included."""
    board = board_squares(position["board"]["size"])
    pieces = position["pieces"]
    cards = {card: tuple(spec["do"].split(", ")) for card, spec in position["cards"].items()}

    @cache
    def totals(who, kind):
        critical = pieces[who].get("critical", {}).get(kind, 0)
        rolls = product(*(position["dice"][die] for die in pieces[who]["dice"][kind]))
        return tally(sum(critical if face == "crit" else face for face in roll) for roll in rolls)

    def alter(state, who, **values):
        return state._replace(hunters=change(state.hunters, who, **values))

    @cache
    def activation(state, done):
        if state.points >= position["quest"]["required"]:
            return WIN
        # Enemies cannot lose HP in their own step, so the last one need not be played.
        values = [enemy_step(state, tuple(enemy.name for enemy in state.enemies)) if state.rounds > 1 else LOSS]
        if len(done) == 2:
            return values[0]
        who = state.active
        hunter = state.hunters[who]

        def act(action, state):
            return activation(state, done | {action})

        def attack(kind, state, index):
            return expect(totals(hunter.name, kind), lambda total: act(kind, struck(state, index, total)))

        def crafted(most):
            count = min(most, hunter.discard)
            return alter(state, who, deck=hunter.deck + count, discard=hunter.discard - count)

        for action, reach in ("sneak", 1), ("sprint", 2):
            if action not in done:
                values += [act(action, alter(state, who, at=to)) for to in board if 0 < apart(hunter.at, to) <= reach]
        if "craft" not in done:
            values.append(act("craft", crafted(3)))
        if not done:
            values.append(activation(crafted(6), frozenset({"craft", "craft again"})))
        for index, enemy in enumerate(state.enemies):
            distance = apart(hunter.at, enemy.at)
            if "melee" not in done and distance <= 1:
                values.append(attack("melee", alter(state, who, at=enemy.at), index))
            if "ranged" not in done and hunter.hand and distance <= pieces[hunter.name]["weapon_range"]:
                spent = alter(state, who, hand=hunter.hand - 1, discard=hunter.discard + 1)
                values.append(attack("ranged", spent, index))
        return max(values)

    def struck(state, index, total):
        enemy = state.enemies[index]
        hp = enemy.hp - max(0, total - pieces[enemy.name]["armour"])
        if hp > 0:
            return state._replace(enemies=change(state.enemies, index, hp=hp))
        return state._replace(enemies=without(state.enemies, enemy), points=state.points + pieces[enemy.name]["points"])

    @cache
    def enemy_step(state, waiting):
        if not waiting:
            return next_turn(state)
        deck = state.cards or tuple(cards)
        ready = [index for index, enemy in enumerate(state.enemies) if enemy.name in waiting]
        values = []
        # The players break a tie for closest before they see the card.
        for index in least(ready, lambda index: apart(state.enemies[index].at, state.hunters[state.active].at)):
            rest = without(waiting, state.enemies[index].name)
            drawn = [(state._replace(cards=without(deck, card)), cards[card]) for card in deck]
            values.append(mean(behave(after, index, actions, rest) for after, actions in drawn))
        return max(values)

    @cache
    def behave(state, index, actions, waiting):
        if not actions:
            return enemy_step(state, waiting)
        style, reach, *damage = actions[0].split()
        reach, at = int(reach), state.enemies[index].at
        away = {who: apart(at, hunter.at) for who, hunter in enumerate(state.hunters)}
        # A melee attack may fall on anyone in range. Other actions seek the closest. The latest to act breaks ties.
        targets = [who for who in away if away[who] <= reach] if style == "melee" else least(away, away.get)
        who = state.active if state.active in targets else next(iter(targets), None)

        def then(state):
            return behave(state, index, actions[1:], waiting)

        if who is None or (style != "move" and away[who] > reach):
            return then(state)
        hunter = state.hunters[who]
        if style == "move":
            steps = min(reach, away[who])
            ends = [to for to in board if (apart(at, to), apart(to, hunter.at)) == (steps, away[who] - steps)]
            return max(then(state._replace(enemies=change(state.enemies, index, at=to))) for to in ends)

        def suffer(evaded):
            owed = max(0, int(damage[0]) - evaded)
            values = [LOSS]  # she faints if there is no way to pay
            for held in range(max(0, owed - hunter.deck), min(owed, hunter.hand) + 1):
                paid = {"hand": hunter.hand - held, "deck": hunter.deck - owed + held, "discard": hunter.discard + owed}
                values += [then(alter(state, who, at=to, **paid)) for to in board if apart(hunter.at, to) == 1]
            return max(values)

        return expect(totals(hunter.name, "evade"), suffer)

    def next_turn(state):
        who = (state.active + 1) % len(state.hunters)
        hunter = state.hunters[who]
        if hunter.hand < 5 and not hunter.deck:
            return LOSS
        count = min(hunter.deck, max(0, 5 - hunter.hand))
        state = alter(state, who, hand=hunter.hand + count, deck=hunter.deck - count)
        return activation(state._replace(active=who, rounds=state.rounds - 1), frozenset())

    hunters, enemies = [], []
    for who, piece in pieces.items():
        if piece.get("kind") == "cultist":
            enemies.append(Enemy(who, square(piece["at"]), piece["hp"] - piece.get("wounds", 0)))
        else:
            hunters.append(Hunter(who, square(piece["at"]), piece["hand"], piece["deck"], piece["discard"]))
    active = [hunter.name for hunter in hunters].index(position["turn"]["active"])
    start = Field(tuple(hunters), tuple(enemies), tuple(cards), position["quest"]["points"], active, rounds)
    return activation(start, frozenset())


def random_horizon(rng):
    size = rng.choice(["2x1", "2x1", "2x1", "3x1", "3x1", "4x1", "2x2"])
    squares = [name(at) for at in board_squares(size)]
    team = rng.sample(["aloy", "sona"], rng.choice([1, 1, 2]))
    pieces = {}
    for who in team:
        pieces[who] = {
            "at": rng.choice(squares),
            "hand": rng.choice([1, 1, 1, 2, 5]),
            "deck": rng.randint(0, 2),
            "discard": rng.choice([0, 0, 0, 1, 4]),
            "weapon_range": rng.randint(1, 2),
            "ammo": True,
            "dice": {"melee": [rng.choice(["red", "blue"])], "ranged": ["red"], "evade": ["blue"]},
        }
    crowd = rng.choice([1, 1, 1, 2])
    for number in range(crowd):
        values = {"hp": rng.randint(2, 7 if crowd == 1 else 4), "armour": rng.choice([0, 0, 1]), "points": 1}
        pieces[f"thug{number + 1}"] = {"kind": "cultist", "at": rng.choice(squares), "alert": True} | values
    cards = {}
    for card in ["jab", "lunge"][: rng.choice([1, 1, 2])]:
        attack = rng.choice([f"ranged {rng.randint(1, 3)}", f"melee {rng.randint(0, 1)}"])
        cards[card] = {"for": "cultist", "do": f"{rng.choice(['', '', 'move 1, '])}{attack} {rng.randint(2, 5)}"}
    return {
        "game": "horizon",
        "board": {"size": size},
        "dice": {"red": rng.choice([[1, 1, 1, 3, 3, 3], [0, 0, 2, 2, 2, 4]]), "blue": [0, 0, 2, 2, 2, 2]},
        "cards": cards,
        "quest": {"encounter": 4, "points": 0, "required": rng.randint(1, crowd)},
        "pieces": pieces,
        "turn": {"active": team[0]},
    }
