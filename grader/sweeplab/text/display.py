"""Make text from users safe to show, and short enough."""

import re
from collections.abc import Iterable

MOST_LISTED = 5
_LONGEST_LISTED = 160

# Terminal escapes, other controls, marks that reorder text, and halves of characters.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text)


def one_line(text: str) -> str:
    return printable(re.sub(r"[\r\n\t]+", " ", text))


def listed(names: Iterable[str]) -> str:
    """The first few. A long one keeps its end, where a path has the file's name."""
    shown = [n if len(n) <= _LONGEST_LISTED else "…" + n[-_LONGEST_LISTED:] for n in names]
    return ", ".join(shown[:MOST_LISTED] + ["…"] * (len(shown) > MOST_LISTED))
