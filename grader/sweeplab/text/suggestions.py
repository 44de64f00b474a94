"""Find what a mistyped name probably meant."""

import difflib
from collections.abc import Iterable


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that starts with a blank, or nothing if no choice is close."""
    folded = {choice.casefold(): choice for choice in sorted(choices)}
    close = difflib.get_close_matches(word.casefold(), folded, n=1)
    close = close or [key for key in folded if len(word) > 2 and word.casefold() in key]
    return f" Did you mean {folded[close[0]]}?" if close else ""
