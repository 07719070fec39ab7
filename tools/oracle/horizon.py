"""Heart of the Nora. In citations, "Nora" is the booklet and "Base" is the Horizon base rulebook."""

from math import inf

from .grid import (
    Unsettled,
    apart,
    area,
    around,
    board_squares,
    choose_readings,
    least,
    name,
    names,
    need,
    rectangle,
    search,
    square,
)

# The first reading of each is the default.
DISPUTES = {
    "cultists-in-water": ["barred", "unaffected"],
    "cultist-closest": ["range", "walking"],
    "cultist-no-route": ["approaches", "stays"],
    "cultist-forced": ["barred", "allowed"],
    "immense-and-enemies": ["shares", "blocked"],
    "points-out-of-reach": ["quest-lost", "replay"],
    "water-extent": ["square", "tile"],
    "barrage-tie": ["equal-counts", "both-in-range"],
    "stabilisers-disable": ["nothing", "d-attacks"],
    "unalerted-armour": ["ignored", "applies"],
}

CHARACTERS = ("aloy", "sona")

# Nora, The Deathbringer Data Card.
DEATHBRINGER = {"hp": 45, "armour": 4, "points": 10}
COPIES = {"repeater-cannon": 1, "flamethrower": 2, "stabiliser": 6}
TEAR = {"repeater-cannon": 8, "flamethrower": 6, "stabiliser": 4}


def check(position, move_text, readings):
    return Table(position, readings).legal(*move_text.split())


def query(position, question_text, readings):
    question, *words = question_text.split()
    return QUESTIONS[question](Table(position, readings), *words)


def tile(at):
    """Base, Encounter Tiles: a tile is three squares by three."""
    return (at[0] - 1) // 3, (at[1] - 1) // 3


class Table:
    def __init__(self, position, readings):
        self.reading = choose_readings(DISPUTES, position, readings)
        board = position["board"]
        self.squares = set(board_squares(board["size"]))
        self.water = area(board.get("water"))
        self.outcrops = area(board.get("outcrops"))
        self.turn = position.get("turn", {})
        self.quest = position.get("quest", {})
        self.pieces = {}
        for who, piece in position.get("pieces", {}).items():
            kind = piece.get("kind", who)
            printed = DEATHBRINGER if kind == "deathbringer" else {}
            self.pieces[who] = printed | piece | {"kind": kind, "at": square(piece["at"])}
        self.characters = [who for who, piece in self.pieces.items() if piece["kind"] in CHARACTERS]
        # Base, Enemy Data Cards: wounds that reach its HP take an enemy off the board.
        self.enemies = [
            who
            for who, piece in self.pieces.items()
            if who not in self.characters and piece.get("wounds", 0) < piece.get("hp", inf)
        ]

    # Geometry

    def at(self, who):
        return self.pieces[who]["at"]

    def is_a(self, who, kind):
        return self.pieces[who]["kind"] == kind

    def base(self, who, at=None):
        """The squares that a piece covers, or would cover from `at` (Nora, Immense Base)."""
        x, y = at or self.at(who)
        return rectangle((x, y), (x + 1, y + 1)) if self.is_a(who, "deathbringer") else [(x, y)]

    def gap(self, who, target, at=None):
        return min(apart(covered, target) for covered in self.base(who, at))

    def range(self, one, other):
        ones, others = (self.base(word) if word in self.pieces else [square(word)] for word in (one, other))
        return min(apart(a, b) for a in ones for b in others)

    def occupies(self, who):
        return names(self.base(who))

    def swimming(self, at):
        """Whether water restricts a character here. Nora, Water says square; its Quick Reference says tile."""
        if self.reading["water-extent"] == "tile":
            return any(tile(wet) == tile(at) for wet in self.water)
        return at in self.water

    def keeps_dry(self, who):
        return self.is_a(who, "cultist") and self.reading["cultists-in-water"] == "barred"

    def huge(self, who):
        if self.is_a(who, "deathbringer"):
            return self.reading["immense-and-enemies"] == "blocked"
        return self.pieces[who].get("huge", False) and not self.is_a(who, "cultist")

    def fits(self, who, at):
        return self.squares.issuperset(self.base(who, at))

    def blocked(self, who, at):
        """Base, Moving Huge Enemies: two huge models never share a square."""
        if not self.huge(who):
            return False
        covered = set(self.base(who, at))
        return any(other != who and self.huge(other) and covered & set(self.base(other)) for other in self.enemies)

    def steps(self, who, at):
        return [
            there
            for there in around(at)
            if self.fits(who, there)
            and not self.blocked(who, there)
            and not (self.keeps_dry(who) and there in self.water)
        ]

    def walks(self, who, start):
        return search([start], lambda at: self.steps(who, at))

    def walk(self, who, target, start=None):
        """The fewest steps after which the piece covers `target`; infinite when it never can."""
        walks = self.walks(who, start or self.at(who))
        return min((steps for at, steps in walks.items() if target in self.base(who, at)), default=inf)

    def route(self, who, target):
        steps = self.walk(who, square(target))
        return {"steps": None if steps == inf else steps}

    # A character's actions

    def legal(self, who, action, *words):
        done = self.turn.get("done", [])
        if who not in self.characters or self.over():
            return False
        if self.turn.get("active", who) != who or self.turn.get("step", "hunter") != "hunter":
            return False
        # Base, Hunter Activation Step: two actions, and no type twice.
        if len(done) >= 2 or action in done:
            return False
        # Nora, Water: a swimmer can do nothing but sneak.
        if action != "sneak" and self.swimming(self.at(who)):
            return False
        if "rolled" in words:
            words = words[: words.index("rolled")]
        return ACTIONS[action](self, who, *words)

    def sneak(self, who, *path):
        # Base, Sneak: one square is a maximum, so she may name her own.
        return len(path) == 1 and square(path[0]) in self.squares and apart(self.at(who), square(path[0])) <= 1

    def sprint(self, who, *path):
        entered = [square(word) for word in path]
        if len(entered) > 2 or not self.squares.issuperset(entered):
            return False
        if any(apart(here, there) != 1 for here, there in zip([self.at(who), *entered], entered, strict=False)):
            return False
        # Nora, Water: the first wet square is the last of the sprint.
        return not any(self.swimming(at) for at in entered[:-1])

    def craft(self, who):
        # Base, Craft sets no condition, not even a discard pile to take from.
        return True

    def distract(self, who, enemy, target):
        target = square(target)
        if enemy not in self.enemies or self.pieces[enemy].get("alert") or target not in self.squares:
            return False
        if self.range(who, enemy) > 2:
            return False
        if self.keeps_dry(enemy) and self.reading["cultist-forced"] == "barred" and self.must_wade(enemy, target):
            return False
        if apart(self.at(who), target) > 2:
            raise Unsettled("Base, Distract: the limit of 2 squares may or may not cover the target square too")
        return True

    def must_wade(self, enemy, target):
        """Whether no dry step leads towards the target, either directly or round the water (Nora, Water)."""
        here = self.at(enemy)
        if here == target or self.walk(enemy, target) < inf:
            return False
        return not any(apart(there, target) < apart(here, target) for there in self.steps(enemy, here))

    def shoot(self, who, enemy, component=None):
        # Base, Performing A Ranged Attack. Sight is lost only across a gap in the board, and a rectangle has none.
        archer = self.pieces[who]
        if not self.can_target(enemy, component):
            return False
        if archer.get("ammo") is False or archer.get("hand") == 0:
            return False
        distance = self.range(who, enemy)
        if distance > 0 and distance > need(archer, "weapon_range"):
            return False
        return need(archer, "ammo")

    def melee(self, who, enemy, *words):
        via = None
        if "via" in words:
            index = words.index("via")
            via, words = square(words[index + 1]), words[:index] + words[index + 2 :]
        if not self.can_target(enemy, *words):
            return False
        # Base, Performing A Melee Attack: she steps in only when she does not share a square with it already.
        here, base = self.at(who), self.base(enemy)
        ends = [here] if here in base else [at for at in base if apart(here, at) == 1]
        return via in ends if via else bool(ends)

    def can_target(self, enemy, component=None):
        if enemy not in self.enemies:
            return False
        if component is None:
            return True
        if not self.is_a(enemy, "deathbringer"):
            raise Unsettled("only the Deathbringer's components are printed")
        if component == "heat-core":  # Nora, The Deathbringer Data Card: Overheat.
            return self.pieces[enemy].get("overheated", False)
        return not self.all_destroyed(enemy, component)

    def all_destroyed(self, enemy, component):
        """Nora, Multiple Components."""
        return self.pieces[enemy].get("destroyed", {}).get(component, 0) >= COPIES[component]

    # Enemies

    def standing(self):
        """Base, Fainting: enemies overlook a character who is down."""
        return [who for who in self.characters if not self.pieces[who].get("fainted")]

    def break_tie(self, tied):
        """Base, Activating Alert Enemies and Rocky Outcrops. Several remain when the player chooses."""
        if len(tied) < 2:
            return tied
        perched = [who for who in tied if self.at(who) in self.outcrops]
        if perched:
            return perched
        active = need(self.turn, "active")
        return [active] if active in tied else tied

    def advance(self, enemy, points):
        here, characters = self.at(enemy), self.standing()
        # Base, Movement Actions: it has nobody to approach, or has arrived already.
        if not characters or any(self.range(enemy, who) == 0 for who in characters):
            return [name(here)]
        if self.keeps_dry(enemy) and self.reading["cultist-closest"] == "walking":
            walking = {who: self.walk(enemy, self.at(who)) for who in characters}
            closest = least(characters, lambda who: (walking[who], walking[who] == inf and self.range(enemy, who)))
        else:
            closest = least(characters, lambda who: self.range(enemy, who))
        ends = {who: names(self.approach(enemy, self.at(who), int(points))) for who in closest}
        if all(found == ends[closest[0]] for found in ends.values()):
            return ends[closest[0]]
        return names(square(end) for who in self.break_tie(closest) for end in ends[who])

    def approach(self, enemy, target, points):
        here = self.at(enemy)
        walks = self.walks(enemy, here)
        total = self.walk(enemy, target)
        if total < inf:
            # Base, Movement Actions: any shortest route will do. Nora, Immense Base: it halts on covering her.
            used = min(points, total)
            return [at for at, steps in walks.items() if steps == used and self.walk(enemy, target, at) == total - used]
        if self.keeps_dry(enemy) and self.reading["cultist-no-route"] == "stays":
            return [here]
        if self.keeps_dry(enemy):  # It walks to the dry square that is nearest to her.
            shores = least(list(walks), lambda at: (self.gap(enemy, target, at), walks[at]))
            used = min(points, walks[shores[0]])
            on_the_way = (at for at, steps in walks.items() if steps == used)
            return [at for at in on_the_way if any(self.walks(enemy, at)[end] == walks[end] - used for end in shores)]
        # Base, Moving Huge Enemies: end as near as these points allow.
        # Routes are always shortest, so it wastes no step in doing so.
        within = [at for at, steps in walks.items() if steps <= points]
        return least(within, lambda at: (self.gap(enemy, target, at), walks[at]))

    def patrol(self, enemy):
        """Base, Activating Non-Alert Enemies; Nora, Patrol Routes and Immense Base."""
        if self.pieces[enemy].get("alert"):
            raise Unsettled("an alert enemy follows its behaviour cards, not its patrol")
        here, route = self.at(enemy), need(self.pieces[enemy], "patrol")
        if name(here) not in route:
            return name(self.rejoin(enemy, [square(word) for word in route if word not in ("exit", "loop")]))
        ahead = route[route.index(name(here)) + 1 :]
        if not ahead:
            raise Unsettled("the route is not given beyond this square")
        if ahead[0] == "exit":
            return "removed"
        there = square(route[0] if ahead[0] == "loop" else ahead[0])
        if not self.fits(enemy, there):
            return "removed"
        if self.keeps_dry(enemy) and there in self.water:
            raise Unsettled("no book says how a patrolling cultist gets round water on its route")
        return name(here if self.blocked(enemy, there) else there)

    def rejoin(self, enemy, route):
        """A strayed enemy steps back towards its route, as far along it as it can."""
        walks = self.walks(enemy, self.at(enemy))
        nearest = least([at for at in route if at in walks], walks.get)
        if not nearest:
            raise Unsettled("it cannot get back to its route")
        goal = max(nearest, key=route.index)
        steps = [at for at in self.steps(enemy, self.at(enemy)) if self.walks(enemy, at).get(goal) == walks[goal] - 1]
        if len(steps) > 1:
            raise Unsettled("the player chooses among several steps back to the route")
        return steps[0]

    def barrage_target(self, reach):
        """Nora, Barrage."""
        gunner = next(who for who in self.enemies if self.is_a(who, "deathbringer"))

        def priority(who):
            attacked, distance = self.pieces[who].get("attacked", 0), self.range(gunner, who)
            return (attacked, distance) if self.reading["barrage-tie"] == "equal-counts" else (distance, attacked)

        in_range = [who for who in self.standing() if self.range(gunner, who) <= int(reach)]
        return sorted(self.break_tie(least(in_range, priority)))

    # Damage

    def bludgeon(self, who, damage):
        """Nora, Bludgeon: hand first, then deck. Base, Fainting: only a shortfall makes her faint."""
        cards, damage = self.pieces[who], int(damage)
        hand = min(damage, need(cards, "hand")) if damage else 0
        deck = min(damage - hand, need(cards, "deck")) if damage > hand else 0
        return {"hand": hand, "deck": deck, "faints": hand + deck < damage}

    def damage(self, enemy, total, component=None):
        """The damage dealt, which can exceed the HP that is left (Base, Enemy Data Cards)."""
        piece, total = self.pieces[enemy], int(total)
        if component is not None:
            # Base, Attacking A Component: HP is lost only with the component, and the card says how much.
            destroyed = self.tear(enemy, component, total) == "destroyed"
            if component == "heat-core":
                return total
            return need(piece.get("component_damage", {}), component) if destroyed else 0
        # Base, Performing A Ranged Attack (step 7) and Enemies And Conditions (Freeze).
        armoured = piece.get("alert") or self.reading["unalerted-armour"] == "applies"
        if not total or not armoured or "freeze" in piece.get("conditions", []):
            return total
        return max(0, total - need(piece, "armour"))

    def tear(self, enemy, component, total):
        """Base, Attacking A Component, without armour (Nora, The Deathbringer Data Card: Exposed Components)."""
        if not self.can_target(enemy, component):
            raise Unsettled("that attack cannot be made")
        if component == "heat-core":  # It passes all its damage on, and keeps none.
            return "intact"
        damaged = component in self.pieces[enemy].get("damaged", [])
        value = TEAR[component] / 2 if damaged else TEAR[component]
        if int(total) >= value:
            return "destroyed"
        return "damaged" if damaged or int(total) >= value / 2 else "intact"

    def fire_damage(self, enemy):
        # Base, Enemies And Conditions gives 1; the Deathbringer's card adds another.
        return 2 if self.is_a(enemy, "deathbringer") else 1

    def disabled(self, enemy):
        letters = {"repeater-cannon": "b", "flamethrower": "c"}
        if self.reading["stabilisers-disable"] == "d-attacks":
            letters["stabiliser"] = "d"
        return [letter for component, letter in letters.items() if self.all_destroyed(enemy, component)]

    # The quest

    def outcome(self):
        # Nora, Narrative Scenarios: one faint loses, and the points win at once.
        if len(self.standing()) < len(self.characters):
            return "quest-lost"
        short = need(self.quest, "required") - self.quest.get("points", 0)
        if short <= 0:
            return "quest-won" if need(self.quest, "encounter") == 4 else "encounter-won"
        # Base, Ending An Encounter: it fails when the enemies that remain are worth too little.
        if self.reading["points-out-of-reach"] == "replay":
            return "ongoing"
        worth = [self.pieces[enemy].get("points") for enemy in self.enemies]
        if sum(points or 0 for points in worth) >= short:
            return "ongoing"
        if None in worth:
            raise Unsettled("an enemy's points are not given")
        return "quest-lost"

    def over(self):
        """Play goes on unless the position shows that it has ended."""
        # Base, Ending An Encounter: points that are out of reach stop play only at the maintenance step.
        return self.standing() != self.characters or self.quest.get("points", 0) >= self.quest.get("required", inf)


ACTIONS = {
    "sneak": Table.sneak,
    "sprint": Table.sprint,
    "craft": Table.craft,
    "distract": Table.distract,
    "shoot": Table.shoot,
    "melee": Table.melee,
}

QUESTIONS = {
    "range": Table.range,
    "occupies": Table.occupies,
    "route": Table.route,
    "advance": Table.advance,
    "patrol": Table.patrol,
    "barrage-target": Table.barrage_target,
    "bludgeon": Table.bludgeon,
    "damage": Table.damage,
    "tear": Table.tear,
    "fire-damage": Table.fire_damage,
    "disabled": Table.disabled,
    "outcome": Table.outcome,
}
