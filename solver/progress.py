"""How a long job says how far it has got."""

from collections.abc import Callable

Progress = Callable[[str], None]


def quietly(text: str) -> None:
    """Tell nobody."""


class Status(str):
    """A text of progress that also knows what share of the work is done."""

    share: float

    def __new__(cls, text: str, share: float) -> "Status":
        status = super().__new__(cls, text)
        status.share = share
        return status
