"""Names the slips of typing that YAML itself reports in its own terms, or not at all."""

import re

from rulejudge.text.spelling import quoted

_GLUED = re.compile(r"(?<![\w-])[^\W\d][\w-]{0,40}:[^\s/\\][\w-]{0,20}")


def slip_in(text: str) -> str:
    """A sentence to add to an error about this text, with its leading space. Empty if no slip is seen."""
    if "\uff1a" in text:
        return " It has a full-width colon. Type a plain colon and a space."
    if glued := _GLUED.search(text):
        return f" Put a space after the colon in {quoted(glued[0])}."
    return ""


def slip_near(text: str, line: int) -> tuple[str, int]:
    """The likely cause of a fault of syntax on this line, and the line that the cause is on."""
    lines = text.split("\n")
    if re.search(r"^ *\t", text, re.MULTILINE):
        return " Indent with spaces, not tabs.", line
    # A line with no key runs on into the next, so YAML complains only when it meets a colon.
    written = [(number, each.strip()) for number, each in enumerate(lines[:line], 1)]
    written = [(number, each) for number, each in written if each and not each.startswith(("#", "---", "%"))]
    for number, each in written[-2:]:
        if slip := slip_in(each):
            return slip, number
    for number, each in [*written[:1], *written[-2:]]:
        if ":" not in each and not re.search(r"^-( |$)|[\[\]{}]|,$", each):
            return f" {quoted(each)} is not KEY: VALUE. If it is a title or a remark, start it with #.", number
    if any(mark in each for _, each in written[-1:] for mark in "“”‘’"):
        return " It has curly quotes, which do not quote. Type straight ones.", line
    return "", line
