"""Print text as text: never as markup, and never as a terminal's escape codes."""

import shlex
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sweeplab.text.display import one_line, printable

PLAIN_PROGRESS_LINES = 10


def say(text: str = "") -> None:
    print(printable(text), flush=True)


def say_wrapped(text: str, indent: int = 0) -> None:
    """One paragraph. It is broken between words for a terminal, and stays one line in a file."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    lines = textwrap.wrap(
        one_line(text),
        width,
        initial_indent=" " * indent,
        subsequent_indent=" " * indent,
        break_long_words=False,
        break_on_hyphens=False,
    )
    say("\n".join(lines))


def typed(*words: object) -> str:
    """As they would be typed into a shell."""
    return one_line(shlex.join(map(str, words)))


def tell(text: str) -> None:
    """Progress and errors, which go to standard error."""
    print(printable(text), file=sys.stderr, flush=True)


@contextmanager
def progress(
    total: int, doing: str = "Grading", done: str = "Graded"
) -> Iterator[Callable[[], None]]:
    """Yields the function to call as each one is done."""
    if not sys.stderr.isatty():
        yield _plain_progress(total, done)
        return
    from rich import progress as bars
    from rich.console import Console

    columns = (bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn())
    with bars.Progress(doing, *columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=total)
        yield lambda: bar.advance(task)


def _plain_progress(total: int, word: str) -> Callable[[], None]:
    done, step = 0, max(PLAIN_PROGRESS_LINES, total // PLAIN_PROGRESS_LINES)

    def advance() -> None:
        nonlocal done
        done += 1
        if done % step == 0 or done == total:
            tell(f"{word} {done} of {total}")

    return advance
