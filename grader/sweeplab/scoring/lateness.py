"""How late a submission is, and whether the download, the sheet and the course file agree."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from sweeplab.course import Assignment
from sweeplab.submission import StatedLateness, Submission
from sweeplab.text.notes import Note, note

MINUTES_PER_DAY = 24 * 60
UNREAD_TIME = ("intake.unknown-time", "roster.unknown-time")
_UNREAD_EXTENSION = "roster.unknown-extension"


@dataclass(frozen=True)
class Lateness:
    days: int = 0
    notes: tuple[Note, ...] = ()
    concerns: tuple[Note, ...] = ()


def time_handed_in(submission: Submission, assignment: Assignment) -> datetime | None:
    return assignment.handed_in.get(submission.id, submission.submitted_at)


def measure_lateness(submission: Submission, assignment: Assignment) -> Lateness:
    written = assignment.extensions.get(submission.id)
    due = _latest(assignment, assignment.due, submission.extension, written)
    extension = None if due == assignment.due else due
    days, notes = _days_late(submission, assignment, extension)
    if extension:
        notes = (note("late.extension", due=show_moment(extension)), *notes)
    concerns = []
    if written and due and written < due and assignment.late.percent_for(days):
        given = show_moment(written)
        concerns.append(note("late.extension-too-early", extension=given, due=show_moment(due)))
    if due and submission.id not in assignment.handed_in:
        for said, moment in _other_accounts(submission, assignment):
            other = _days_between(due, moment, assignment)
            if assignment.late.percent_for(other) != assignment.late.percent_for(days):
                concerns.append(note("late.disagrees", said=said, other=other, days=days))
    return Lateness(days, notes, tuple(concerns))


def still_matters(concern: Note, submission: Submission, assignment: Assignment, days: int) -> bool:
    """A date that could not be read is no doubt once it cannot change the score."""
    if concern.key in UNREAD_TIME:
        matters = assignment.late.percent_per_day or assignment.attempt == "last-on-time"
        return bool(matters) and submission.id not in assignment.handed_in
    if concern.key == _UNREAD_EXTENSION:
        return bool(days) and submission.id not in assignment.extensions
    return True


def _latest(assignment: Assignment, *dates: datetime | None) -> datetime | None:
    """No extension brings the due date forward."""
    zoned = [assignment.with_zone(each) for each in dates if each]
    zone = next((each.tzinfo for each in zoned if each.tzinfo), None)
    return max((each if each.tzinfo else each.replace(tzinfo=zone) for each in zoned), default=None)


def _other_accounts(
    submission: Submission, assignment: Assignment
) -> Iterator[tuple[str, datetime]]:
    """What else the site says, and the time of submission that would fit it."""
    due = _latest(assignment, assignment.due, submission.extension)
    if submission.submitted_at is None or assignment.due is None or due is None:
        return
    if submission.listed_at:
        yield show_moment(submission.listed_at), assignment.with_zone(submission.listed_at)
    flags = {
        True: StatedLateness("LATE", least=timedelta(minutes=1)),
        False: StatedLateness("on time", most=timedelta()),
        None: None,
    }
    for stated in filter(None, (submission.stated_lateness, flags[submission.late])):
        moment = assignment.with_zone(submission.submitted_at)
        if stated.least is not None:
            moment = max(moment, due + stated.least)
        if stated.most is not None:
            moment = min(moment, due + stated.most)
        yield stated.words, moment


def _days_late(
    submission: Submission, assignment: Assignment, extension: datetime | None
) -> tuple[int, tuple[Note, ...]]:
    handed_in = time_handed_in(submission, assignment)
    if handed_in is not None and assignment.due is not None:
        handed_in, due = assignment.with_zone(handed_in), extension or assignment.due
        days = _days_between(due, handed_in, assignment)
        said = note("late.timed", at=show_moment(handed_in), due=show_moment(due), days=days)
        return days, (said,) if days else ()
    if not submission.late:
        return 0, ()
    if extension:
        return 0, (note("late.flag-excused"),)
    days = assignment.late.days_if_unknown
    return days, (note("late.flag", days=days),)


def _days_between(due: datetime, handed_in: datetime, assignment: Assignment) -> int:
    # Both are on one wall clock, so a day stays a day when the clocks change.
    # Whole minutes: 23:59:40 meets a deadline of 23:59.
    minutes = (assignment.with_zone(handed_in) - assignment.with_zone(due)).total_seconds() // 60
    return math.ceil(minutes / MINUTES_PER_DAY) if minutes > assignment.late.grace_minutes else 0


def show_moment(moment: datetime) -> str:
    return moment.isoformat(sep=" ", timespec="minutes")
