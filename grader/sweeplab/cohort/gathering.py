"""Who is to be graded: the download, later additions and the class lists, put together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from sweeplab.cohort.directory import Directory, bind_students
from sweeplab.course.model import Assignment
from sweeplab.roster import Roster, RosterEntry, match
from sweeplab.submission import Download, Submission
from sweeplab.text.notes import Note, note

UNTIMED_LAYOUTS = ("plain", "numbered")


@dataclass(frozen=True)
class Cohort:
    layout: str
    submissions: tuple[Submission, ...]
    assignment: Assignment  # with its students named by their submissions' ids
    absent: tuple[RosterEntry, ...] = ()
    concerns: tuple[Note, ...] = ()
    sheet_rows: Mapping[str, int] = field(default_factory=dict)  # by submission id


def gather_cohort(
    assignment: Assignment,
    download: Download,
    additions: Sequence[Download] = (),
    roster: Roster | None = None,
    sheet: Roster | None = None,
) -> Cohort:
    lists = [each for each in (roster, sheet) if each is not None]
    submissions = list(download.submissions)
    for addition in additions:
        submissions = _add(submissions, addition, lists)
    concerns = [item for each in (download, *additions) for item in each.unclaimed]
    concerns += [item for each in lists for item in each.notes]

    absent: list[RosterEntry] = []
    if lists:
        matching = match(submissions, lists[0])
        absent = list(matching.absent)
        concerns += [note("roster.undecided-row", id=e.id, name=e.name) for e in matching.undecided]
    submissions = _identify(submissions, lists)
    taken = {submission.id for submission in submissions}
    free = [entry for entry in absent if entry.id not in taken]
    assignment, unknown = bind_students(assignment, Directory([*submissions, *free]))

    # An override gives a score to someone who handed in nothing.
    for entry in free:
        if entry.id in assignment.overrides:
            absent.remove(entry)
            submissions.append(Submission(entry.id, entry.name, {}, identifiers=entry.identifiers))
    lateness_known = _lateness_is_known(download.layout, submissions, assignment)
    if assignment.late.percent_per_day and not lateness_known:
        concerns.append(note("late.unknown" if assignment.due else "late.no-due-date"))

    if assignment.late.percent_per_day and download.layout not in UNTIMED_LAYOUTS:
        untimed = [s for each in additions for s in each.submissions if not _is_timed(s)]
        directory = Directory(submissions)
        concerns += [
            note("add.untimed", origin=each.origin)
            for each in untimed
            if directory.find(each.id) not in assignment.handed_in
        ]

    submissions.sort(key=lambda submission: submission.id)
    rows = match(submissions, sheet).entries if sheet else {}
    return Cohort(
        layout=download.layout,
        submissions=tuple(submissions),
        assignment=assignment,
        absent=tuple(absent),
        concerns=(*concerns, *unknown),
        sheet_rows={student: entry.row for student, entry in rows.items()},
    )


def _identify(submissions: Sequence[Submission], lists: Sequence[Roster]) -> list[Submission]:
    for each in lists:
        submissions = match(submissions, each).submissions
    return list(submissions)


def _add(
    submissions: Sequence[Submission], more: Download, lists: Sequence[Roster]
) -> list[Submission]:
    """A later upload takes the place of the same student's earlier one."""
    by_id = {submission.id: submission for submission in submissions}
    absent = {e.id: e for each in reversed(lists) for e in match(submissions, each).absent}
    present, waiting = Directory(_identify(submissions, lists)), Directory(absent.values())
    for new in more.submissions:
        if old := by_id.get(present.find(new.id) or new.id):
            by_id[old.id] = _replaced(old, new)
        elif entry := absent.get(waiting.find(new.id) or ""):
            by_id[new.id] = replace(new, identifiers={**entry.identifiers, **new.identifiers})
        else:
            by_id[new.id] = new
    return list(by_id.values())


def _replaced(old: Submission, new: Submission) -> Submission:
    timed = new if _is_timed(new) else old
    return replace(
        old,
        files=new.files,
        notes=(*new.notes, note("add.replaced", origin=new.origin)),
        concerns=new.concerns,
        read_failed=new.read_failed,
        late=timed.late,
        submitted_at=timed.submitted_at,
    )


def _is_timed(submission: Submission) -> bool:
    return submission.submitted_at is not None or submission.late is not None


def _lateness_is_known(
    layout: str, submissions: Sequence[Submission], assignment: Assignment
) -> bool:
    if any(submission.late is not None for submission in submissions):
        return True
    # Moodle's times are in its worksheet; a few typed in by hand do not stand in for them.
    by_hand = assignment.handed_in and layout != "moodle"
    timed = by_hand or any(submission.submitted_at for submission in submissions)
    return bool(timed and assignment.due)
