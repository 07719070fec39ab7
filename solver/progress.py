"""How a long job says how far it has got."""

from collections.abc import Callable

Progress = Callable[[str], None]


def quietly(text: str) -> None:
    """Tell nobody."""
