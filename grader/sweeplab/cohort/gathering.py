"""Who is to be graded: the download, later additions and the class lists, put together."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from sweeplab.cohort.additions import add_uploads, identify, is_timed
from sweeplab.cohort.directory import Directory, bind_students
from sweeplab.cohort.groups import share_uploads
from sweeplab.cohort.marks import bind_marks
from sweeplab.course.model import Assignment
from sweeplab.intake.sites import HAND_MADE
from sweeplab.roster import MarksSheet, Roster, RosterEntry, match
from sweeplab.submission import Download, Submission
from sweeplab.text.display import listed
from sweeplab.text.notes import Note, note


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
    marks: MarksSheet | None = None,
) -> Cohort:
    lists = [each for each in (roster, sheet) if each is not None]
    concerns = [item for each in (download, *additions) for item in each.unclaimed]
    concerns += [item for each in lists for item in each.notes]
    submissions = _with_groups(download.submissions, lists, assignment, concerns)
    for addition in additions:
        submissions = add_uploads(submissions, addition, lists)
        submissions = _with_groups(submissions, lists, assignment, concerns)

    absent: Sequence[RosterEntry] = ()
    if lists:
        matching = match(submissions, lists[0])
        absent = matching.absent
        concerns += [note("roster.undecided-row", id=e.id, name=e.name) for e in matching.undecided]
    submissions = _with_partners_named(identify(submissions, lists))
    taken = {submission.id for submission in submissions}
    free = [entry for entry in absent if entry.id not in taken]
    assignment, unknown = bind_students(assignment, Directory([*submissions, *free]))
    assignment = _with_groups_times(assignment, submissions)
    given, marks_notes = bind_marks(marks, [*submissions, *free]) if marks else ({}, [])
    if assignment.late.percent_per_day:
        concerns += _unknown_times(download.layout, submissions, additions, assignment)

    # An override or a mark gives a score to someone who handed in nothing.
    scored = {e.id: e for e in free if e.id in assignment.overrides or e.id in given}
    for entry in scored.values():
        why = () if entry.id in assignment.overrides else (note("marks.no-upload"),)
        submissions.append(
            Submission(entry.id, entry.name, {}, concerns=why, identifiers=entry.identifiers)
        )
    submissions = [replace(each, marks=given.get(each.id)) for each in submissions]
    submissions.sort(key=lambda submission: submission.id)
    rows = match(submissions, sheet).entries if sheet else {}
    return Cohort(
        layout=download.layout,
        submissions=tuple(submissions),
        assignment=assignment,
        absent=tuple(entry for entry in absent if entry.id not in scored),
        concerns=(*concerns, *unknown, *marks_notes),
        sheet_rows={student: entry.row for student, entry in rows.items()},
    )


def _with_groups(
    submissions: Sequence[Submission],
    lists: Sequence[Roster],
    assignment: Assignment,
    concerns: list[Note],
) -> list[Submission]:
    for each in lists:
        submissions, notes = share_uploads(submissions, each, assignment)
        concerns += notes
    return list(submissions)


def _with_partners_named(submissions: Sequence[Submission]) -> list[Submission]:
    names: dict[str, list[str]] = defaultdict(list)
    for each in submissions:
        names[each.group].append(each.name)
    notes = {group: note("group.members", names=listed(each)) for group, each in names.items()}
    return [
        replace(each, notes=(notes[each.group], *each.notes)) if each.group else each
        for each in submissions
    ]


def _with_groups_times(assignment: Assignment, submissions: Sequence[Submission]) -> Assignment:
    """One upload arrived at one time, whichever member `handed_in` names."""
    members = {each.id: (each.group, each.contents) for each in submissions if each.group}
    times = {members[key]: time for key, time in assignment.handed_in.items() if key in members}
    shared = {student: times[upload] for student, upload in members.items() if upload in times}
    return assignment.model_copy(update={"handed_in": shared | assignment.handed_in})


def _unknown_times(
    layout: str,
    submissions: Sequence[Submission],
    additions: Sequence[Download],
    assignment: Assignment,
) -> list[Note]:
    notes = []
    if not _lateness_is_known(layout, submissions, assignment):
        unknown = "late.unknown-for-the-rest" if assignment.handed_in else "late.unknown"
        notes.append(note(unknown if assignment.due else "late.no-due-date"))
    if layout not in HAND_MADE:
        directory = Directory(submissions)
        notes += [
            note("add.untimed", origin=each.origin)
            for addition in additions
            for each in addition.submissions
            if not is_timed(each) and directory.find(each.id) not in assignment.handed_in
        ]
    return notes


def _lateness_is_known(
    layout: str, submissions: Sequence[Submission], assignment: Assignment
) -> bool:
    if any(submission.late is not None for submission in submissions):
        return True
    # Moodle's times are in its worksheet; a few typed in by hand do not stand in for them.
    by_hand = assignment.handed_in and layout != "moodle"
    timed = by_hand or any(submission.submitted_at for submission in submissions)
    return bool(timed and assignment.due)
