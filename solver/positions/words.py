"""The words of a typed move or question, and the values that they name."""

import re
from collections.abc import Iterable

from rulejudge import limits
from rulejudge.errors import bad
from rulejudge.packs.model import Parameter
from rulejudge.positions.values import SQUARE, Scope, meant, no_such_piece, read_value
from rulejudge.terms import Term, spell
from rulejudge.text.spelling import QUOTES, normal, quoted, unknown

_LONGEST_NAME = 9
_BY_WAY_OF = ("via", "through")


class Words:
    """The words of a request, read from left to right."""

    def __init__(self, text: str, scope: Scope) -> None:
        if len(text) > limits.TEXT_LENGTH:
            raise bad(f"This is longer than the limit of {limits.TEXT_LENGTH} characters.")
        self.scope = scope
        self.has_loose_commas = bool(re.search(r"[0-9](?:\s+,\s*|,\s+)[0-9]", text))
        self.left = [word if word[0] in "-+" else normal(word) for word in _split(text) if word.strip(QUOTES)]

    def skip_fillers(self, keep: Iterable[str] = ()) -> None:
        skipped = {",", *self.scope.pack.manifest["fillers"]} - set(keep)
        while self.left and self.left[0] in skipped:
            del self.left[0]

    def unglue(self, keywords: Iterable[str]) -> None:
        """Part a keyword from a number that is typed against it, as in x3."""
        glued = self.left and re.fullmatch(r"([a-z]+)([0-9]+)", self.left[0])
        # A plural is no match here, or the square a1 would be read as "as 1".
        if glued and meant(glued[1], keywords, self.scope.pack) not in (None, f"{glued[1]}s"):
            self.left[:1] = glued.groups()

    def choice(self, choices: Iterable[str]) -> str | None:
        """Take the longest run of words that names one of the choices."""
        valid = list(choices)
        for length in range(min(_LONGEST_NAME, len(self.left)), 0, -1):
            run = self.left[:length]  # a title may have commas and exclamation marks in it
            name = "-".join(word.rstrip("!") for word in run if word != ",")
            if "," not in (run[0], run[-1]) and (found := meant(name, valid, self.scope.pack)):
                del self.left[:length]
                return found
        return None

    def required(self, what: str, choices: Iterable[str]) -> str:
        valid = list(choices)
        if found := self.choice(valid):
            return found
        if not self.left:
            raise bad(f"A {what} is missing here. Choose from {', '.join(valid) or 'none'}.")
        raise unknown(what, self.left[0], valid)

    def actor(self) -> str:
        actors = [*self.scope.names["piece"], *self.scope.pack.sides]
        if found := self.choice(actors):
            return found
        if not self.left:
            raise bad(f"A move starts with who makes it. Choose from {', '.join(actors)}.")
        raise no_such_piece(self.left[0], actors, self.scope.pack)

    def value(self, parameter: Parameter) -> Term:
        # A piece of the wrong kind makes a move illegal, not malformed, so any piece is read.
        types = ["piece" if name in self.scope.pack.groups else name for name in parameter.type.split("|")]
        if found := self.choice(choice for name in types for choice in self.scope.choices(name) or ()):
            return found
        self.skip_fillers()
        if not self.left:
            raise bad(f"{parameter.name.upper()} is missing.")
        value = read_value(self.left[0], "|".join(types), self.scope)
        del self.left[0]
        return value

    def _is_square(self, place: int) -> bool:
        word = self.left[place] if place < len(self.left) else ""
        return bool(SQUARE.fullmatch(word)) and word not in self.scope.names["piece"]

    def origin(self, actor: str) -> tuple[str, Term] | None:
        """Take out "from SQUARE", which says where a piece is: the one named just before it, or else the actor."""
        for place, word in enumerate(self.left):
            if word == "from" and self._is_square(place + 1):
                piece = meant(self.left[place - 1], self.scope.names["piece"], self.scope.pack) if place else None
                square = read_value(self.left[place + 1], "square", self.scope)
                goes_on = any(self._is_square(later) for later in range(place + 2, len(self.left)))
                del self.left[place : place + 2]
                return piece if piece and goes_on else actor, square
        return None

    def skip_start(self, actor: str) -> None:
        """Pass over the actor's own square at the head of a path, as in a1 -> a2."""
        fillers = {",", *self.scope.pack.manifest["fillers"]}
        following = next((place for place, word in enumerate(self.left) if place and word not in fillers), 0)
        if following and self._is_square(following) and self.left[0] == spell(self.scope.squares.get(actor, "")):
            del self.left[0]

    def _put_the_way_first(self) -> None:
        """Read "c3 via b2" as "b2 c3", and "via b2 to c3" as it stands."""
        via = next((place for place, word in enumerate(self.left) if word in _BY_WAY_OF), None)
        if via is None:
            return
        del self.left[via]
        end = via
        while self._is_square(end) or self.left[end : end + 1] in ([","], ["and"], ["then"]):
            end += 1
        ends = [place for place in range(via) if self._is_square(place)]
        if ends and self.left[end : end + 1] != ["to"]:
            self.left.insert(end - 1, self.left.pop(ends[-1]))

    def ungrouped_numbers(self) -> bool:
        """Whether only numbers are left, and nothing shows beyond doubt where they part into two lists.

        In "3,6 5" the commas do. In "3 6, 5" and "3 and 6 and 5", a comma or a word may join a list or end one.
        """
        words = [word for word in self.left if word not in self.scope.pack.manifest["fillers"]]
        if not all(word == "," or word[:1].isdecimal() for word in words):
            return False
        groups = re.sub(" ?, ?", ",", " ".join(words)).strip(",").split()
        if len(groups) == 2 and not self.has_loose_commas:
            return len(words) < len(self.left) and "," not in groups[0]
        return len(words) - words.count(",") > 1

    def values(self, parameter: Parameter, greedy: bool, stops: Iterable[str]) -> list[Term]:
        """One value or a list. Where another number may follow, only commas join a list."""
        if parameter.many and parameter.type == "square":
            self._put_the_way_first()
        values = [self.value(parameter)]
        while parameter.many and self.left and (self.left[0] == "," or greedy):
            self.skip_fillers(stops)
            if not self.left or meant(self.left[0], stops, self.scope.pack):
                break
            if self.left[0].startswith("+"):
                raise bad(f"{quoted(self.left[0])} is a modifier, not one more value. Add it to its number yourself.")
            values.append(self.value(parameter))
        most = limits.DICE if isinstance(values[0], int) and not greedy else limits.PATH_LENGTH
        if len(values) > most:
            raise bad(f"{parameter.name.upper()} lists more than the limit of {most}.")
        return values


def _split(text: str) -> list[str]:
    text = re.sub("->|→", " ", text.replace("×", "x"))
    return re.findall(r",|[^\s,]+", re.sub(r"\s*/\s*", "/", text).rstrip(".?! "))
