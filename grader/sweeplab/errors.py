"""The errors that reach a user as a message."""

from collections.abc import Sequence
from pathlib import Path


class UserError(Exception):
    """Its message names the cause and the next step. The command prints it and exits 2."""


class GraderFault(UserError):
    """The machine or the grader failed. No student is to blame, and nothing is cached."""


class ToolFailed(GraderFault):
    """A compiler or CMake ran, and refused what it was given."""

    def __init__(self, message: str, output: str) -> None:
        super().__init__(message)
        self.output = output


class SuiteMistake(GraderFault):
    """One of a stage's given files is wrong. The message names the file and the line."""


def needs_fixing(path: Path, problems: Sequence[str], most: int | None = None) -> UserError:
    lines = list(problems[:most])
    if rest := len(problems) - len(lines):
        lines.append(f"and {rest} more")
    return UserError(f"Fix the following in {path}:" + "".join(f"\n  {line}" for line in lines))
