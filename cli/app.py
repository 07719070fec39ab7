"""The Typer application, and the options that its commands share."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from rulejudge.cli.parsing import keeping_text
from rulejudge.logic.worlds import Options
from rulejudge.packs.library import Library
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import Position
from rulejudge.positions.sources import read_position
from rulejudge.referee.settings import options_for
from rulejudge.referee.validity import validated

app = typer.Typer(
    name="rulejudge",
    cls=keeping_text(TyperGroup),
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _position_names(incomplete: str) -> list[str]:
    library = Library()
    files = (str(path) for path in Path().glob("*") if path.suffix in (".yaml", ".yml", ".json"))
    return [name for name in (*library.games, *library.examples, *files) if name.startswith(incomplete)]


def _game_names(incomplete: str) -> list[str]:
    return [name for name in Library().games if name.startswith(incomplete)]


PositionName = Annotated[
    str,
    typer.Argument(
        metavar="POSITION",
        help="A YAML or JSON file, - for standard input, a bundled example, or a game's name for its empty board.",
        autocompletion=_position_names,
    ),
]
GameName = Annotated[str, typer.Argument(metavar="GAME", help="The game's name.", autocompletion=_game_names)]
AnyGame = Annotated[
    str | None, typer.Argument(metavar="[GAME]", help="Omitted, every game.", autocompletion=_game_names)
]
Force = Annotated[bool, typer.Option("--force", help="Replace files that exist.")]
Seed = Annotated[int, typer.Option(min=0, max=2**31 - 1, help="The same seed gives the same result.")]

_Many = list[str] | None
_SHARED: dict[str, Any] = {
    "changes": Annotated[_Many, typer.Option("--set", metavar="KEY=VALUE", help="Set a fact, such as aloy.at=c3.")],
    "removals": Annotated[_Many, typer.Option("--unset", metavar="KEY", help="Remove a piece or a fact.")],
    "readings": Annotated[_Many, typer.Option("--reading", metavar="DISPUTE=READING", help="Settle a dispute.")],
    "edition": Annotated[str | None, typer.Option("--edition", help="Take an edition's readings, such as english.")],
    "all_readings": Annotated[bool, typer.Option("--all-readings", help="Report weak disputes too.")],
    "packs": Annotated[_Many, typer.Option("--pack", metavar="DIR", help="Load your own game, or house rules.")],
    "json": Annotated[bool, typer.Option("--json", help="Print JSON.")],
}
PLAIN = ("packs", "json")


@dataclass(frozen=True)
class Given:
    """The shared options, as the user gave them."""

    changes: Sequence[str] = ()
    removals: Sequence[str] = ()
    readings: Sequence[str] = ()
    edition: str | None = None
    all_readings: bool = False
    packs: Sequence[str] = ()
    json: bool = False

    @cached_property
    def library(self) -> Library:
        return Library(self.packs)

    def read(self, name: str) -> tuple[Position, bool]:
        """The position, and whether it was written as JSON."""
        position, is_json = read_position(name, self.library, self.changes, self.removals)
        return validated(position), is_json

    def position(self, name: str) -> Position:
        return self.read(name)[0]

    def options(self, pack: Pack) -> Options:
        return options_for(pack, self.readings, self.edition, self.all_readings)


Command = Callable[..., int]


def command(*examples: str, shared: Iterable[str] = tuple(_SHARED)) -> Callable[[Command], Command]:
    """Register a function as a command. It takes the shared options as its first argument, and returns an exit code."""

    def register(function: Command) -> Command:
        def run(**arguments: Any) -> None:
            given = Given(**{name: value for name in shared if (value := arguments.pop(name))})
            raise typer.Exit(function(given, **arguments))

        own = list(inspect.signature(function).parameters.values())[1:]
        added = [
            inspect.Parameter(
                name,
                inspect.Parameter.KEYWORD_ONLY,
                default=False if _SHARED[name].__origin__ is bool else None,
                annotation=_SHARED[name],
            )
            for name in shared
        ]
        run.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *added)}
        # A line of one backspace keeps the help from rewrapping the paragraph after it.
        shown = "\n".join(f"  rulejudge {example}" for example in examples)
        texts = {
            each.name for each in (*own, *added) if each.annotation.__origin__ in (str, str | None, list[str], _Many)
        }
        app.command(
            function.__name__,
            cls=keeping_text(TyperCommand, texts),
            help=f"{inspect.getdoc(function)}\n\n\b\nFor example:\n{shown}",
        )(run)
        return function

    return register
