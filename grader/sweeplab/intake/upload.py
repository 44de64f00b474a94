"""One student's share of a download, and how it becomes a submission."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime

from sweeplab.intake.choice import Choice, choose, listed
from sweeplab.intake.limits import UPLOAD, OverLimit
from sweeplab.intake.search import DamagedDownload, search
from sweeplab.intake.tree import Folder, Node
from sweeplab.intake.wanted import Wanted
from sweeplab.submission import Submission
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


@dataclass(frozen=True)
class Claim:
    """How a layout divides the top of a download."""

    uploads: Sequence[Upload]
    rest: Sequence[Node]  # neither a student's nor the site's own


def as_part(node: Node) -> Node:
    """A folder that the site or the instructor named is no part of the student's paths."""
    return replace(node, name="") if isinstance(node, Folder) else node


def read_upload(upload: Upload, wanted: Wanted) -> Submission:
    *earlier, latest = upload.attempts
    choice, read_failed = Choice(), False
    try:
        choice = _read_attempt(latest, wanted)
    except DamagedDownload as error:
        choice.warn(note("intake.damaged-download", path=error))
        read_failed = True
    except OSError as error:
        choice.notes.append(note("intake.machine-fault"))
        choice.concerns.append(note("intake.machine-fault-cause", cause=error))
        read_failed = True
    if earlier and not read_failed:
        choice.notes.insert(0, note("intake.latest-attempt", count=len(upload.attempts)))
        choice.concerns += _work_left_behind(earlier, choice, wanted)
    return Submission(
        id=upload.id,
        name=upload.name,
        files=choice.files,
        notes=tuple(dict.fromkeys(choice.notes)),
        concerns=tuple(dict.fromkeys((*upload.concerns, *choice.concerns))),
        late=upload.late,
        submitted_at=latest.time,
        identifiers=upload.identifiers,
        origin=latest.origin,
        read_failed=read_failed,
    )


def _read_attempt(attempt: Attempt, wanted: Wanted) -> Choice:
    try:
        return choose(search(attempt.parts, wanted, UPLOAD), wanted, attempt.newest_last)
    except OverLimit as error:
        return Choice(notes=[error.note], concerns=[error.note])


def _work_left_behind(earlier: Sequence[Attempt], latest: Choice, wanted: Wanted) -> list[Note]:
    """Students often send only the file that they forgot, and expect the rest to stand."""
    if len(latest.written) == len(wanted.stages):
        return []
    for attempt in reversed(earlier):
        with suppress(DamagedDownload, OSError):
            if lost := sorted(_read_attempt(attempt, wanted).written - latest.written):
                return [note("intake.earlier-attempt", origin=attempt.origin, stages=listed(lost))]
    return []
