"""`sweeplab doctor`."""

import textwrap

import typer

from sweeplab.cli.console import say
from sweeplab.doctor import examine
from sweeplab.kit import load_kit

_MARGIN = " " * 21


def doctor() -> None:
    """Check the compiler, doctest, the sanitizers and the sandbox, and name each remedy."""
    problems = 0
    for found in examine(load_kit()):
        problems += found.state == "problem"
        lines = [
            part
            for line in found.detail.splitlines()
            for part in textwrap.wrap(line, 59, break_long_words=False, break_on_hyphens=False)
        ]
        say(f"{found.state:<9}{found.subject:<12}" + f"\n{_MARGIN}".join(lines))
    say("\nThis machine cannot grade yet." if problems else "\nThis machine is ready to grade.")
    raise typer.Exit(1 if problems else 0)
