"""Finds the games: the bundled ones, and those in a user's own pack folders."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from rulejudge.errors import Place, bad
from rulejudge.packs.pack import BUNDLED, Pack
from rulejudge.text.spelling import normal, unknown


def _games_in(root: Path) -> list[str]:
    games = sorted({path.parent.name for path in root.glob("rules/*/*.yaml")})
    if not games:
        raise bad("A pack folder must hold rules/GAME/game.yaml, with its logic in encodings/GAME/.", Place(str(root)))
    return games


class Library:
    """The bundled games, with some pack folders laid over them. It keeps what it has read until `reload`."""

    def __init__(self, folders: Iterable[str | Path] | Path = ()) -> None:
        given = [folders] if isinstance(folders, str | Path) else folders
        self.folders = [Path(folder).absolute() for folder in given]
        self.reload()

    def reload(self) -> None:
        """Read the packs afresh. A position that was loaded before keeps the pack that it had."""
        roots: dict[str, list[Path]] = {}
        for root in (BUNDLED, *self.folders):
            for name in _games_in(root):
                roots.setdefault(name, []).append(root)
        self.games = {name: Pack(name, tuple(found)) for name, found in roots.items()}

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


Packs = Library | Iterable[str | Path] | Path


@cache
def _bundled() -> Library:
    return Library()


def library_of(packs: Packs = ()) -> Library:
    """A user's folders are read afresh, since they may have been edited. The bundled games alone are read once."""
    if isinstance(packs, Library):
        return packs
    return Library(packs) if packs else _bundled()
