"""One student's share of a download, and how it becomes a submission."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from sweeplab.intake.choice import Choice, choose
from sweeplab.intake.limits import UPLOAD, OverLimit
from sweeplab.intake.search import DamagedDownload, search
from sweeplab.intake.tree import Folder, Node
from sweeplab.intake.wanted import Wanted
from sweeplab.submission import Submission
from sweeplab.text.display import listed
from sweeplab.text.notes import Note, note


@dataclass(frozen=True)
class Attempt:
    origin: str
    parts: tuple[Node, ...]  # named as the student named them
    time: datetime | None = None
    newest_last: bool = False  # the parts are known to be in the order of their arrival


@dataclass(frozen=True)
class Upload:
    id: str
    name: str
    attempts: tuple[Attempt, ...]  # the latest last
    identifiers: Mapping[str, str] = field(default_factory=dict)
    late: bool | None = None
    concerns: tuple[Note, ...] = ()
    group: str = ""


@dataclass(frozen=True)
class Claim:
    """How a layout divides the top of a download."""

    uploads: Sequence[Upload]
    rest: Sequence[Node]  # neither a student's nor the site's own


def as_part(node: Node) -> Node:
    """A folder that the site or the instructor named is no part of the student's paths."""
    return replace(node, name="") if isinstance(node, Folder) else node


def read_upload(upload: Upload, wanted: Wanted) -> Submission:
    """The latest attempt, which carries the earlier ones."""
    *earlier, latest = (_read_as_submission(each, upload, wanted) for each in upload.attempts)
    notes, concerns = list(latest.notes), [*upload.concerns, *latest.concerns]
    if earlier and not latest.read_failed:
        notes.insert(0, note("intake.latest-attempt", count=len(upload.attempts)))
        concerns += _work_left_behind(earlier, latest)
    return replace(
        latest,
        notes=tuple(notes),
        concerns=tuple(dict.fromkeys(concerns)),
        earlier=tuple(earlier),
    )


def _read_as_submission(attempt: Attempt, upload: Upload, wanted: Wanted) -> Submission:
    choice, read_failed = Choice(), False
    try:
        choice = _read_attempt(attempt, wanted)
    except DamagedDownload as error:
        choice.warn(note("intake.damaged-download", path=error))
        read_failed = True
    except OSError as error:
        choice.notes.append(note("intake.machine-fault"))
        choice.concerns.append(note("intake.machine-fault-cause", cause=error))
        read_failed = True
    return Submission(
        id=upload.id,
        name=upload.name,
        files=choice.files,
        notes=tuple(dict.fromkeys(choice.notes)),
        concerns=tuple(choice.concerns),
        late=upload.late,
        submitted_at=attempt.time,
        identifiers=upload.identifiers,
        origin=attempt.origin,
        read_failed=read_failed,
        unwritten=frozenset(choice.files.keys() - choice.written),
        group=upload.group,
    )


def _read_attempt(attempt: Attempt, wanted: Wanted) -> Choice:
    try:
        return choose(search(attempt.parts, wanted, UPLOAD), wanted, attempt.newest_last)
    except OverLimit as error:
        return Choice(notes=[error.note], concerns=[error.note])


def _work_left_behind(earlier: Sequence[Submission], latest: Submission) -> list[Note]:
    """Students often send only the file that they forgot, and expect the rest to stand."""
    for attempt in reversed(earlier):
        if lost := sorted(attempt.written - latest.written):
            return [note("intake.earlier-attempt", origin=attempt.origin, stages=listed(lost))]
    return []
