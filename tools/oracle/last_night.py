"""Hero Pack One. In citations, "Pack" is the booklet and "Base" is the Last Night on Earth base rulebook.

Neither book prints the cards or the base game's character sheets: those effects are as players report them.
"""

from .grid import Unsettled, area, around, board_squares, choose_readings, names, need, search, square

# The first reading of each is the default.
DISPUTES = {
    "jade-doubles": ["wound", "protect"],
    "jade-company": ["strange", "any-hero"],
    "reveal-taken-over": ["allowed", "barred"],
    "win-timing": ["team-turn", "each-hero"],
    "free-space": ["no-zombies", "any"],
}

STUDENTS = ("jade", "billy", "johnny", "sally", "jenny")
STRANGE = ("jade", "victor", "jake")
CHARACTER_SHEETS = 12  # Eight in the base game and four in the pack.
HAND_WEAPONS = ("baseball-bat", "chainsaw", "meat-cleaver", "crowbar", "pitchfork", "fire-axe", "welding-torch")
ZOMBIES = ("zombie", "zombie-hero")


def check(position, move_text, readings):
    turn = position.get("turn", {})
    # A die that is not yet rolled matters only if its faces disagree.
    rolls = [turn["roll"]] if "roll" in turn else range(1, 7)
    verdicts = {Town(position | {"turn": turn | {"roll": roll}}, readings).legal(*move_text.split()) for roll in rolls}
    if len(verdicts) > 1:
        raise Unsettled("roll is not given")
    return verdicts.pop()


def query(position, question_text, readings):
    question, *words = question_text.split()
    return QUESTIONS[question](Town(position, readings), *words)


def edges(texts):
    return {frozenset(map(square, text.split("/"))) for text in texts}


def dice(text):
    return [int(face) for face in text.split(",")]


class Town:
    """A space goes by its lowest square, which matters only for the large ones in the centre."""

    def __init__(self, position, readings):
        self.reading = choose_readings(DISPUTES, position, readings)
        self.position = position
        self.board = position["board"]
        self.turn = position.get("turn", {})
        self.pieces = position.get("pieces", {})
        self.buildings = self.board.get("buildings", {})

        self.space_of = {at: at for at in board_squares(self.board["size"])}
        centre = area(self.board.get("centre"))
        left, bottom = min(centre, default=(0, 0))
        for x, y in centre:
            self.space_of[x, y] = (x - (x - left) % 2, y - (y - bottom) % 2)
        self.squares_of = {}
        for at, space in self.space_of.items():
            self.squares_of.setdefault(space, []).append(at)

        self.building_at = {at: title for title, plan in self.buildings.items() for at in area(plan["at"])}
        self.inner_walls = edges(self.board.get("walls", []))
        self.doors = edges(door for plan in self.buildings.values() for door in plan.get("doors", []))
        self.locked = edges(door for plan in self.buildings.values() for door in plan.get("locked", []))

        self.zombies = [who for who in self.pieces if self.kind(who) in ZOMBIES]
        self.heroes = [who for who in self.pieces if who not in self.zombies]
        self.zombie_spaces = {self.at(who) for who in self.zombies}
        self.hero_spaces = {self.at(who) for who in self.heroes}

    def kind(self, who):
        return self.pieces[who].get("kind", who)

    def space(self, text):
        return self.space_of.get(square(text))

    def at(self, who):
        return self.space(self.pieces[who]["at"])

    def holds(self, who, *items):
        return any(item in items for item in self.pieces[who].get("items", []))

    def building(self, space):
        """The building that a space is in; empty outdoors."""
        return self.buildings.get(self.building_at.get(space), {})

    # Walls and steps

    def borders(self, space):
        """Each pair of touching squares, the first in this space and the second in another."""
        return [
            (here, there)
            for here in self.squares_of[space]
            for there in around(here)
            if self.space_of.get(there, space) != space
        ]

    def adjacent(self, space):
        return {self.space_of[there] for _, there in self.borders(space)}

    def clear(self, here, there):
        """Whether neither a wall nor a door lies between two squares that share a side."""
        edge = frozenset((here, there))
        same_building = self.building_at.get(here) == self.building_at.get(there)
        return same_building and edge not in self.inner_walls and edge not in self.doors

    def passable(self, hero, here, there):
        # Base, Doors: never on a diagonal. So a diagonal step needs one wholly clear way round its corner.
        if here[0] != there[0] and here[1] != there[1]:
            corners = (here[0], there[1]), (there[0], here[1])
            return any(self.clear(here, corner) and self.clear(corner, there) for corner in corners)
        edge = frozenset((here, there))
        if edge in self.locked:  # Pack, Victor: Lock Pick.
            return self.kind(hero) == "victor" or self.holds(hero, "keys-card", "fire-axe")
        return edge in self.doors or self.clear(here, there)

    def shut_out(self, hero, space):
        """Base, Taken Over; Pack, Stacy: Daring."""
        return self.building(space).get("taken_over", False) and self.kind(hero) != "stacy"

    def hero_steps(self, hero, space):
        ahead = {self.space_of[there] for here, there in self.borders(space) if self.passable(hero, here, there)}
        # A step within a Taken Over building does not enter it.
        inside = self.building_at.get(space)
        return {there for there in ahead if self.building_at.get(there) == inside or not self.shut_out(hero, there)}

    def halts(self, hero, space):
        """Whether entering this space ends a Hero's move (Base, Move Action; Pack, Mr. Goddard: Fire)."""
        has_light = self.kind(hero) == "goddard" or self.holds(hero, "torch", "lighter")
        blocked = space in self.zombie_spaces and self.kind(hero) != "johnny"  # Blitz: he fights and moves on.
        return blocked or (self.building(space).get("lights_out", False) and not has_light)

    def steps(self, who, space, first):
        if who in self.heroes:
            return self.hero_steps(who, space) if first or not self.halts(who, space) else set()
        # Base, Move Zombies: walls are no obstacle, but Hunger holds it to a Hero or draws it to one.
        if space in self.hero_spaces:
            return set()
        return self.adjacent(space) & self.hero_spaces or self.adjacent(space)

    def allowance(self, who):
        if self.kind(who) == "zombie":
            return 1
        roll = need(self.turn, "roll")
        if self.kind(who) == "zombie-hero":  # Base, Zombie Heroes and Dice: a D3.
            return (roll + 1) // 2
        return roll + 1 if self.kind(who) == "billy" else roll  # Track Star.

    def may_stop(self, who, space, steps_left):
        """Base, Move Zombies: Hunger applies at every step, so a Zombie with movement left cannot halt by a Hero."""
        if who in self.heroes or not steps_left or space in self.hero_spaces:
            return True
        return not self.adjacent(space) & self.hero_spaces

    def ends(self, who):
        allowance = self.allowance(who)
        found, frontier = set(), {self.at(who)}
        # One layer for each number of steps, as a Zombie Hero may take a longer way in order to use up its roll.
        for used in range(allowance + 1):
            if used:
                frontier = {there for here in frontier for there in self.steps(who, here, used == 1)}
            found |= {space for space in frontier if self.may_stop(who, space, allowance - used)}
        return found

    def destinations(self, who):
        return names(self.ends(who))

    # Moves

    def legal(self, who, action, *words):
        side = "heroes" if who in self.heroes else "zombies"
        if self.over() or self.turn.get("side", side) != side or self.turn.get("active", who) != who:
            return False
        # Base, The Hero Turn: one go each, with one Move Action. Searching, revealing and healing all spend it.
        if who in self.turn.get("acted", []) or self.turn.get("done"):
            return False
        if action == "move":
            return self.move(who, [self.space(word) for word in words])
        return who in self.heroes and ACTIONS[action](self, who)

    def move(self, who, path):
        if None in path:
            return False
        if len(path) == 1:
            return path[0] in self.ends(who)
        here = self.at(who)
        for used, there in enumerate(path):
            if there not in self.steps(who, here, used == 0):
                return False
            here = there
        steps_left = self.allowance(who) - len(path)
        return steps_left >= 0 and self.may_stop(who, here, steps_left)

    def can_search(self, hero):
        # Base, Move Action asks only for a building space: Zombies there do not prevent it.
        return self.at(hero) in self.building_at and not self.shut_out(hero, self.at(hero))

    def can_reveal(self, hero):
        """Pack, Number Tokens."""
        if self.building(self.at(hero)).get("token") != "hidden":
            return False
        return self.reading["reveal-taken-over"] == "allowed" or self.can_search(hero)

    def can_heal(self, hero):
        # Pack, Jade: Youth. It does not ask for a wound to heal.
        return self.kind(hero) in STUDENTS

    # Fights

    def fight_dice(self, hero):
        piece = self.pieces[hero]
        count = 2  # Base, The Fight.
        if piece.get("townsfolk"):  # Pack, Setup and Rules: one die, however many.
            count += 1
        if self.kind(hero) == "victor":  # Pack, Victor: Rage.
            count += sum(item in HAND_WEAPONS for item in piece.get("items", []))
        if self.kind(hero) == "jade":  # Pack, Jade: Rebellious, and the clarification that it does not stack.
            company = [other for other in self.heroes if other != hero and self.at(other) == self.at(hero)]
            if any(self.reading["jade-company"] == "any-hero" or self.strange(other) for other in company):
                count += 1
        return count

    def strange(self, hero):
        return self.kind(hero) in STRANGE or "strange" in self.pieces[hero].get("keywords", [])

    def fight(self, hero, hero_dice, zombie_dice):
        """Base, Resolving the Fight."""
        rolled, to_beat = dice(hero_dice), max(dice(zombie_dice))
        doubles = len(set(rolled)) < len(rolled)
        if 6 in rolled and self.holds(hero, "meat-cleaver"):  # It kills before the dice are compared.
            return "zombie-wounded"
        wins_ties = self.kind(hero) == "johnny" or self.holds(hero, "crowbar")
        if max(rolled) > to_beat or (max(rolled) == to_beat and wins_ties):
            # Base, Hero Combat Bonus Cards: a Chainsaw kills only if she has chosen to roll its die.
            sawing = self.holds(hero, "chainsaw") and len(rolled) > self.fight_dice(hero)
            return "zombie-wounded" if doubles or sawing else "fended-off"
        if self.kind(hero) == "jade" and doubles == (self.reading["jade-doubles"] == "protect"):
            return "hero-unhurt"
        return "hero-wounded"

    # Hunt for Survivors

    def token(self, number, roll, second=None):
        """Pack, Setup and Rules."""
        if int(roll) != int(number):
            return "townsfolk" if int(roll) < int(number) else "nothing"
        # Either result of the second roll needs a character sheet that is not in use.
        in_use = sum(self.kind(who) not in ("hero", "zombie") for who in self.pieces)
        if not self.position.get("spare_heroes", in_use < CHARACTER_SHEETS):
            return "nothing"
        if second is None:
            return "roll-again"
        return "zombie-hero" if int(second) <= 3 else "new-hero"

    def relocate(self, title):
        """Pack, Scenario Notes: a free outdoor space next to the building, or else one that is two away."""
        distance = search({self.space_of[at] for at in area(self.buildings[title]["at"])}, self.adjacent)
        taken = self.zombie_spaces if self.reading["free-space"] == "no-zombies" else set()
        free = [space for space in distance if space not in self.building_at and space not in taken]
        for away in (1, 2):
            if found := [space for space in free if distance[space] == away]:
                return names(found)
        raise Unsettled("the booklet looks no further than two spaces from the building")

    def zombies_won(self):
        """Base, Winning the Game and Move the Sun Track Marker."""
        return self.position.get("heroes_killed", 0) >= 4 or self.turn.get("sun") == 0

    def heroes_won(self):
        """Pack, Setup and Rules."""
        if self.position.get("scenario") != "hunt-for-survivors" or not self.hero_turn_ended():
            return False
        hidden = any(plan.get("token") == "hidden" for plan in self.buildings.values())
        if hidden or self.position.get("tokens_left"):
            return False
        truck = self.space(need(self.board, "truck"))
        aboard = [self.pieces[who] for who in self.heroes if self.at(who) == truck]
        townsfolk = [self.at(who) for who in self.heroes if self.pieces[who].get("townsfolk")]
        townsfolk += [self.space_of[at] for at in area(self.position.get("dropped", {}).get("townsfolk"))]
        return len(aboard) >= 2 and any(hero.get("keys") for hero in aboard) and all(at == truck for at in townsfolk)

    def hero_turn_ended(self):
        acted = self.turn.get("acted", [])
        if self.turn.get("side", "heroes") != "heroes" or not acted:
            return False
        if all(hero in acted for hero in self.heroes):
            return True
        # Until the next Hero does something, the table stands as it did when the last go ended.
        return self.reading["win-timing"] == "each-hero" and not self.turn.get("done")

    def over(self):
        return self.zombies_won() or self.heroes_won()

    def outcome(self):
        if self.zombies_won():
            return "zombies-win"
        need(self.position, "scenario")
        need(self.turn, "sun")
        return "heroes-win" if self.heroes_won() else "ongoing"


ACTIONS = {"search": Town.can_search, "reveal": Town.can_reveal, "heal": Town.can_heal}

QUESTIONS = {
    "destinations": Town.destinations,
    "fight-dice": Town.fight_dice,
    "fight": Town.fight,
    "token": Town.token,
    "relocate": Town.relocate,
    "outcome": Town.outcome,
}
