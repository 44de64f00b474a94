"""How late a submission is, from what the course site said about it."""

import math
from dataclasses import dataclass
from datetime import datetime

from sweeplab.course import Assignment
from sweeplab.submission import Submission
from sweeplab.text.notes import Note, note

MINUTES_PER_DAY = 24 * 60


@dataclass(frozen=True)
class Lateness:
    days: int = 0
    notes: tuple[Note, ...] = ()
    concerns: tuple[Note, ...] = ()


def time_handed_in(submission: Submission, assignment: Assignment) -> datetime | None:
    return assignment.handed_in.get(submission.id, submission.submitted_at)


def measure_lateness(submission: Submission, assignment: Assignment) -> Lateness:
    extension, concerns = _extension(submission, assignment)
    days, notes = _days_late(submission, assignment, extension)
    if extension:
        notes = (note("late.extension", due=show_moment(extension)), *notes)
    return Lateness(days, notes, concerns)


def _extension(
    submission: Submission, assignment: Assignment
) -> tuple[datetime | None, tuple[Note, ...]]:
    """The later of the course file's and the site's. Neither brings the due date forward."""
    written = assignment.extensions.get(submission.id)
    dates = [each for each in (assignment.due, submission.extension, written) if each]
    zoned = [assignment.with_zone(each) for each in dates]
    zone = next((each.tzinfo for each in zoned if each.tzinfo), None)
    zoned = [each if each.tzinfo else each.replace(tzinfo=zone) for each in zoned]
    latest = max(zoned, default=None)
    concerns: tuple[Note, ...] = ()
    if written and latest and zoned[-1] < latest:
        given, due = show_moment(zoned[-1]), show_moment(latest)
        concerns = (note("late.extension-too-early", extension=given, due=due),)
    return (None if assignment.due and latest == zoned[0] else latest), concerns


def _days_late(
    submission: Submission, assignment: Assignment, extension: datetime | None
) -> tuple[int, tuple[Note, ...]]:
    handed_in = time_handed_in(submission, assignment)
    if handed_in is not None and assignment.due is not None:
        handed_in = assignment.with_zone(handed_in)
        due = assignment.with_zone(extension or assignment.due)
        # Both are on one wall clock, so a day stays a day when the clocks change.
        # Whole minutes: 23:59:40 meets a deadline of 23:59.
        minutes = (handed_in - due).total_seconds() // 60
        if minutes <= assignment.late.grace_minutes:
            return 0, ()
        days = math.ceil(minutes / MINUTES_PER_DAY)
        return days, (
            note("late.timed", at=show_moment(handed_in), due=show_moment(due), days=days),
        )
    if not submission.late:
        return 0, ()
    if extension:
        return 0, (note("late.flag-excused"),)
    days = assignment.late.days_if_unknown
    return days, (note("late.flag", days=days),)


def show_moment(moment: datetime) -> str:
    return moment.isoformat(sep=" ", timespec="minutes")
