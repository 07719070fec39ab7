"""The entry point. Whatever goes wrong with the input or the output ends here, without a traceback."""

import contextlib
import gc
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from rulejudge.cli import process
from rulejudge.cli.app import application, commands_for
from rulejudge.cli.output import say, say_all, say_json
from rulejudge.errors import BadInput, bad
from rulejudge.forks import allow_forks
from rulejudge.referee.ruling import BAD_INPUT
from rulejudge.workers import COLLECT_AFTER

_UsageError = typer.BadParameter.__bases__[0]  # Typer exports only this subclass of it


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"rulejudge {version('rulejudge')}")
        raise typer.Exit


def about(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """A referee for Horizon Zero Dawn: The Heart of the Nora (horizon) and Last Night on Earth: Hero Pack One
    (last-night).

    \b
    To settle a dispute, just ask:
      rulejudge ask "can Aloy shoot from the water?"
      rulejudge ask "barrage: Aloy 1 away and hit once, Sona 2 away, who is next?"
      rulejudge ask "flipped token 4 and rolled a 4"

    Exit codes: 0 answered or legal, 1 illegal or failed, 2 bad input, 3 cannot tell.
    """


def _command_first(arguments: Sequence[str]) -> list[str]:
    """Options that every command takes may also stand before its name."""
    words, early = list(arguments), []
    while len(words) > 1 and (words[0] in ("--json", "--pack") or words[0].startswith("--pack=")):
        early.append(words.pop(0))
        if early[-1] == "--pack":
            early.append(words.pop(0))
    return [*words[:1], *early, *words[1:]]


def main(arguments: Sequence[str]) -> int:
    words = _command_first(arguments)
    app = application(commands_for(words[0] if words else ""), about)
    try:
        try:
            return app(words, prog_name="rulejudge", standalone_mode=False) or 0
        except MemoryError:
            raise bad("This ran out of memory. If a pack was given, its logic may never finish grounding.") from None
        except Exception as error:
            if not isinstance(error, _UsageError):
                raise
            if "--json" in arguments:
                raise bad(error.format_message()) from None  # type: ignore[attr-defined]
            error.show()  # type: ignore[attr-defined]
            return BAD_INPUT
    except BadInput as error:
        if "--json" in arguments:
            say_json(error.to_json())
        else:
            say_all((f"Error: {fault}" for fault in error.faults), aside=True)
        return BAD_INPUT


def _finished(arguments: Sequence[str]) -> int:
    try:
        code = main(arguments)
    except SystemExit as leaving:
        # Typer answers a closed pipe with exit code 1, which here means illegal.
        if isinstance(leaving.__context__, BrokenPipeError):
            raise leaving.__context__ from None
        raise
    sys.stdout.flush()
    return code


def run() -> None:
    gc.set_threshold(COLLECT_AFTER)
    process.ready_streams()
    process.stop_on_signals()
    allow_forks()
    try:
        code = _finished(sys.argv[1:])
    except typer.Abort:
        code = process.INTERRUPTED
    except OSError as error:
        process.silence(1)
        code = process.PIPE_CLOSED if isinstance(error, BrokenPipeError) else BAD_INPUT
        if code == BAD_INPUT:
            with contextlib.suppress(OSError):
                say(f"Error: {error.filename or 'output'}: {error.strerror}.", aside=True)
        process.silence(2)
    gc.freeze()  # a last collection would only slow the exit
    sys.exit(code)
