"""What intake hands to the rest of the grader."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from sweeplab.text.notes import Note


@dataclass(frozen=True)
class SourceFile:
    path: str  # as the student handed it in
    text: str  # decoded, with LF line ends and no BOM
    sha256: str  # of the bytes as handed in
    # The student's own files that it includes, directly or through each other, by the name
    # exactly as an #include writes it. A given header is among them only if it was edited.
    includes: Mapping[str, "SourceFile"] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Submission:
    id: str  # unique within a download
    name: str
    files: Mapping[str, SourceFile]  # by stage id
    notes: tuple[Note, ...] = ()  # what was assumed, for the student
    concerns: tuple[Note, ...] = ()  # why the instructor should take a look
    late: bool | None = None  # where the site says only late or not
    submitted_at: datetime | None = None  # naive where the site gives no zone
    # Any of: student_number, username, email, and a site's own canvas_id, anonymous_id,
    # moodle_participant or brightspace_id.
    identifiers: Mapping[str, str] = field(default_factory=dict)
    origin: str = ""  # its folder or file in the download
    # This machine could not read the upload: a grader error, never a zero. A concern says why.
    read_failed: bool = False


@dataclass(frozen=True)
class Download:
    layout: str  # canvas, moodle, blackboard, brightspace, gradescope, numbered or plain
    submissions: tuple[Submission, ...]
    unclaimed: tuple[Note, ...] = ()  # entries that belong to no student
