"""Print text as text: never as markup, and never as a terminal's escape codes."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sweeplab.text.display import printable

PLAIN_PROGRESS_LINES = 10


def say(text: str = "") -> None:
    print(printable(text), flush=True)


def tell(text: str) -> None:
    """Progress and errors, which go to standard error."""
    print(printable(text), file=sys.stderr, flush=True)


@contextmanager
def progress(total: int) -> Iterator[Callable[[], None]]:
    """Yields the function to call as each submission is done."""
    if not sys.stderr.isatty():
        yield _plain_progress(total)
        return
    from rich import progress as bars
    from rich.console import Console

    columns = (bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn())
    with bars.Progress("Grading", *columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=total)
        yield lambda: bar.advance(task)


def _plain_progress(total: int) -> Callable[[], None]:
    done, step = 0, max(PLAIN_PROGRESS_LINES, total // PLAIN_PROGRESS_LINES)

    def advance() -> None:
        nonlocal done
        done += 1
        if done % step == 0 or done == total:
            tell(f"Graded {done} of {total}")

    return advance
