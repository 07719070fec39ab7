"""Finds the games: the bundled ones, and those in a user's own pack folders."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from rulejudge.errors import Place, bad
from rulejudge.packs.pack import BUNDLED, Pack
from rulejudge.text.spelling import normal, unknown


@cache
def pack_at(name: str, roots: tuple[Path, ...]) -> Pack:
    return Pack(name, roots)


@cache
def _games_in(root: Path) -> list[str]:
    games = sorted({path.parent.name for path in root.glob("rules/*/*.yaml")})
    if not games:
        raise bad("A pack folder must hold rules/GAME/game.yaml, with its logic in encodings/GAME/.", Place(str(root)))
    return games


class Library:
    def __init__(self, folders: Iterable[str | Path] = ()) -> None:
        roots: dict[str, list[Path]] = {}
        for root in (BUNDLED, *(Path(folder).absolute() for folder in folders)):
            for name in _games_in(root):
                roots.setdefault(name, []).append(root)
        self.games = {name: pack_at(name, tuple(found)) for name, found in roots.items()}

    def find(self, name: str) -> Pack | None:
        """The game with this name, or with this among its other names."""
        word = normal(name)
        if word in self.games:
            return self.games[word]
        return next((pack for pack in self.games.values() if word in map(normal, pack.manifest["called"])), None)

    def game(self, name: str) -> Pack:
        pack = self.find(name)
        if not pack:
            raise unknown("game", name, self.games)
        return pack

    @property
    def examples(self) -> dict[str, Path]:
        return {name: path for pack in self.games.values() for name, path in pack.examples.items()}
