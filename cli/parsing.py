"""Keeps text arguments as they were typed.

Typer converts every value with pydantic, and importing that would take a quarter of a ruling's time.
"""

from collections.abc import Callable, Iterable
from typing import Any

_BUILT_IN = ("help", "install_completion", "show_completion")


def _kept(convert: Callable[[Any, Any], Any], required: bool) -> Callable[[Any, Any], Any]:
    def process(context: Any, value: Any) -> Any:
        is_text = isinstance(value, str | list | tuple | None)
        return value if is_text and (value or not required) else convert(context, value)

    return process


def keeping_text(base: Any, text_parameters: Iterable[str] = ()) -> Any:
    """A subclass of a Typer command or group that leaves these parameters unconverted."""
    names = {*text_parameters, *_BUILT_IN}

    def parse_args(self: Any, context: Any, words: list[str]) -> Any:
        for parameter in self.get_params(context):
            if parameter.name in names:
                parameter.process_value = _kept(parameter.process_value, parameter.required)
        return base.parse_args(self, context, words)

    return type(base.__name__, (base,), {"parse_args": parse_args})
