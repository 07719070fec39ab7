"""Declares commands and the flags that they share, and builds the Typer application from them."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from rulejudge import api
from rulejudge.packs.library import Library, library_of
from rulejudge.positions.position import Position
from rulejudge.referee.readings import TableReadings


def position_names(incomplete: str) -> list[str]:
    library = library_of()
    files = (str(path) for path in Path().glob("*") if path.suffix in (".yaml", ".yml", ".json"))
    return [name for name in (*library.games, *library.examples, *files) if name.startswith(incomplete)]


def _game_names(incomplete: str) -> list[str]:
    return [name for name in library_of().games if name.startswith(incomplete)]


PositionName = Annotated[
    str,
    typer.Argument(
        metavar="POSITION",
        help="A YAML or JSON file, - for standard input, a bundled example, or a game's name for its empty board.",
        autocompletion=position_names,
    ),
]
GameName = Annotated[str, typer.Argument(metavar="GAME", help="The game's name.", autocompletion=_game_names)]
AnyGame = Annotated[
    str | None, typer.Argument(metavar="[GAME]", help="Omitted, every game.", autocompletion=_game_names)
]
Force = Annotated[bool, typer.Option("--force", help="Replace files that exist.")]
Seed = Annotated[int, typer.Option(min=0, max=2**31 - 1, help="The same seed gives the same result.")]

_Many = list[str] | None
_SHARED: dict[str, object] = {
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
class SharedFlags:
    changes: Sequence[str] = ()
    removals: Sequence[str] = ()
    readings: Sequence[str] = ()
    edition: str | None = None
    all_readings: bool = False
    packs: Sequence[str] = ()
    json: bool = False

    @cached_property
    def library(self) -> Library:
        return library_of(self.packs)

    @property
    def table(self) -> TableReadings:
        return TableReadings(readings=self.readings, edition=self.edition, all_readings=self.all_readings)

    def position(self, name: str) -> Position:
        return api.load(name, changes=self.changes, removals=self.removals, packs=self.library)


class Declared(NamedTuple):
    """A command. Its function takes the shared flags as its first argument, and returns an exit code."""

    function: Callable[..., int]
    examples: Sequence[str]
    shared: Sequence[str]


# The modules that declare commands, in the order in which the help lists them.
_MODULES = ("asking", "rulings", "play", "table", "design", "reference", "generating", "testing")
_declared: dict[str, Declared] = {}


def command(
    *examples: str, shared: Iterable[str] = tuple(_SHARED)
) -> Callable[[Callable[..., int]], Callable[..., int]]:
    def declare(function: Callable[..., int]) -> Callable[..., int]:
        _declared[function.__name__] = Declared(function, examples, tuple(shared))
        return function

    return declare


def commands_for(word: str = "") -> dict[str, Declared]:
    """The command of this name, or else every command. Importing and building the others would only slow it."""
    for module in _MODULES:
        import_module(f"rulejudge.cli.{module}")
        if word in _declared:
            return {word: _declared[word]}
    return dict(_declared)


def _with_shared_flags(declared: Declared) -> Callable[..., None]:
    """The command as Typer needs it: one function, whose signature lists its own parameters and the shared ones."""

    def run(**arguments: Any) -> None:
        flags = SharedFlags(**{name: value for name in declared.shared if (value := arguments.pop(name))})
        raise typer.Exit(declared.function(flags, **arguments))

    parameters = list(inspect.signature(declared.function).parameters.values())[1:]
    for name in declared.shared:
        default = False if getattr(SharedFlags, name) is False else None
        parameters.append(
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=_SHARED[name])
        )
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def application(commands: Mapping[str, Declared], about: Callable[..., None]) -> typer.Typer:
    """An application with these commands."""
    app = typer.Typer(
        name="rulejudge",
        callback=about,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    for name, declared in commands.items():
        examples = "\n".join(f"  rulejudge {example}" for example in declared.examples)
        # A line of one backspace keeps the help from rewrapping the paragraph after it.
        text = f"{inspect.getdoc(declared.function)}\n\n\b\nFor example:\n{examples}"
        app.command(name, help=text)(_with_shared_flags(declared))
    return app
