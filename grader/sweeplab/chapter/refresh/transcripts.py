"""The parts of a page that are printed by real programs."""

from collections.abc import Callable

TRANSCRIPTS: dict[str, Callable[..., str]] = {}
