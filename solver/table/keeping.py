"""Keeps a game's record in a file, so that it outlives the process."""

import re
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from rulejudge.errors import Place, bad
from rulejudge.referee.records import Record
from rulejudge.text import documents, files

_COMMENT = re.compile(r"(?:^| )(#.*)", re.MULTILINE)


def saved_games() -> Path:
    return platformdirs.user_data_path("rulejudge") / "games"


def latest_saved() -> Path | None:
    return max(saved_games().glob("*.yaml"), key=lambda path: path.lstat().st_mtime, default=None)


def usual_file(game: str) -> Path:
    """An unused name among the user's saved games."""
    folder, now = saved_games(), datetime.now()
    names = (f"{game}-{now:%Y-%m-%d-%H%M%S}{f'-{number}' if number > 1 else ''}.yaml" for number in count(1))
    return next(folder / name for name in names if not files.exists(folder / name))


class Keeper:
    """Writes one record, whole or not at all, and never over what another program has written there since."""

    def __init__(self, path: Path, resumed: bool = False, replace: bool = False) -> None:
        self.path, self._replace = path, replace
        self._written = files.read(path) if resumed else None
        self._comments = _comments_in(self._written or "")

    def keep(self, record: Record) -> None:
        is_there = files.exists(self.path)
        if is_there and not self._replace and files.read(self.path) != self._written:
            raise bad("Another program has changed this file, so it is left as it is.", Place(str(self.path)))
        as_json = documents.looks_like_json(self._written or "")
        text = self._comments + documents.to_text(record.to_data(), self.path, as_json)
        if not is_there:
            files.make_folder(self.path.parent)
        files.write(self.path, text, replace=True)
        self._written, self._replace = text, False


def _comments_in(text: str) -> str:
    """A typed record's comments, which go to the top of the file when it is written afresh."""
    if "#" not in text or documents.looks_like_json(text):
        return ""
    data = str(documents.parse(text, ""))
    return "".join(f"{comment}\n" for comment in _COMMENT.findall(text) if comment.strip("\"'}], ") not in data)
