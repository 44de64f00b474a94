"""The inputs of `grade`: those that were given, and those that the output folder remembers."""

from dataclasses import dataclass
from pathlib import Path

from sweeplab.cli.console import typed
from sweeplab.errors import UserError
from sweeplab.export.memory import Flags, Place

_FILES = ("course", "roster", "sheet", "marks")


@dataclass(frozen=True)
class Inputs:
    """Each has the name of its flag."""

    source: Path
    course: Path | None = None
    roster: Path | None = None
    sheet: Path | None = None
    marks: Path | None = None
    add: tuple[Path, ...] = ()
    stages: str | None = None
    column: str | None = None
    layout: str | None = None
    questions: bool = False

    @property
    def files(self) -> dict[str, Path]:
        return {flag: path for flag in _FILES if (path := getattr(self, flag))}

    @property
    def paths(self) -> list[Path]:
        return [self.source, *self.add, *self.files.values()]

    @property
    def words(self) -> dict[str, str]:
        """Without a course file --stages is the assignment. With one it is for a single run."""
        flags = ["column", "layout"] if self.course else ["stages", "column", "layout"]
        return {flag: word for flag in flags if (word := getattr(self, flag))}

    def to_remember(self, out: Path) -> Flags:
        return Flags(
            source=Place.of(self.source, out),
            files={flag: Place.of(path, out) for flag, path in self.files.items()},
            add=[Place.of(path, out) for path in self.add],
            words=self.words,
            questions=self.questions,
        )

    def flags(self) -> list[str]:
        pairs = [*self.files.items(), *self.words.items(), *(("add", path) for path in self.add)]
        with_values = [typed(f"--{flag}", value) for flag, value in pairs]
        return with_values + ["--questions"] * self.questions


def recall(given: Inputs, flags: Flags, out: Path) -> Inputs:
    """What was given, with what it leaves out of the last run's inputs."""
    files = {flag: place.find(out) for flag, place in flags.files.items()} | given.files
    again = {path.resolve() for path in (given.source, *given.add)}
    earlier = [path for place in flags.add if (path := place.find(out)).resolve() not in again]
    for flag, path in [*files.items(), *(("add", path) for path in earlier)]:
        if not path.exists() and path not in given.paths:
            raise UserError(
                f"{out} was graded with --{flag} {path}, which is no longer there. Put it back, "
                "or give all that this run needs and add --fresh, which forgets the rest."
            )
    words = dict(flags.words)
    if "course" in files:
        words.pop("stages", None)
    if not flags.source or flags.source.find(out).resolve() != given.source.resolve():
        words.pop("layout", None)
    return Inputs(
        given.source,
        course=files.get("course"),
        roster=files.get("roster"),
        sheet=files.get("sheet"),
        marks=files.get("marks"),
        add=(*earlier, *given.add),
        stages=given.stages or words.get("stages"),
        column=given.column or words.get("column"),
        layout=given.layout or words.get("layout"),
        questions=given.questions or flags.questions,
    )
