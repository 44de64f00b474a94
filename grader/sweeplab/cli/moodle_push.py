"""What `sweeplab moodle push` does and prints."""

from collections.abc import Sequence
from pathlib import Path

from typer import Exit

from sweeplab.cli.console import progress, say, say_wrapped
from sweeplab.cli.moodle_token import connect
from sweeplab.errors import UserError
from sweeplab.export.files import CLASS_PAGE
from sweeplab.platforms.moodle import answers
from sweeplab.platforms.moodle.activity import Activity
from sweeplab.platforms.moodle.graded import Graded, open_graded
from sweeplab.platforms.moodle.pushing import Outcome, Push, Step
from sweeplab.platforms.moodle.rows import RELEASED
from sweeplab.results import show_score

_NOT_SENT = {
    Outcome.STALE: "Not sent, because the work or its due date has changed since the pull. Pull "
    "and grade again:",
    Outcome.ENTERED: "Not sent, because Moodle has a grade that did not come from this folder. To "
    "send this one, clear that grade on Moodle. To keep it, write it under `overrides`:",
    Outcome.FIXED: "Not sent, because the grade is overridden or locked in Moodle's gradebook. To "
    "send this one, clear that there:",
    Outcome.UNREADABLE: "Not sent, because a person may have entered a comment, which Moodle hides "
    "until it is released. Enter the grade by hand, or release the row and push again:",
    Outcome.NOT_IN_COURSE: "Not sent, because they do not match exactly one active student. Check "
    "the enrolment, or the name of an added upload:",
    Outcome.FAILED: "FAILED:",
}


def run_push(out: Path, *, ask: bool) -> None:
    with open_graded(out) as graded:
        activity = Activity(connect(graded.pull.site), graded.pull.assignment.moodle_id)
        push, steps = Push(graded, activity), []
        with progress(len(push.students), "Comparing", "Compared") as advance:
            for student in push.students:
                steps.append(push.plan(student))
                advance()
        _preview(steps, graded, activity.settings)
        changes = _with(Outcome.SEND, steps)
        if not changes:
            say("\nNothing to send.")
        elif ask and not _agrees(len(changes)):
            say("Nothing was sent.")
        else:
            steps += _send(push, changes)
    if _with(Outcome.FAILED, steps):
        raise Exit(1)


def _send(push: Push, changes: Sequence[Step]) -> list[Step]:
    done = []
    try:
        with progress(len(changes), "Sending", "Handled") as advance:
            for step in changes:
                done.append(push.send(step))
                advance()
    finally:
        _list_not_sent(done)
        say(f"\nSent and read back: {len(_with(Outcome.SENT, done))} of {len(changes)}.")
    return done


def _preview(steps: Sequence[Step], graded: Graded, settings: answers.Assignment) -> None:
    results, maximum = graded.results, show_score(settings.grade)
    say_wrapped(f"To {graded.pull.describe()}, out of {maximum}.")
    if changes := _with(Outcome.SEND, steps):
        say("\nTo send:")
    for step in changes:
        say_wrapped(f"{step.student.label}: {_change(step)}", 2)
    if same := _with(Outcome.SAME, steps):
        say(f"\nAlready on Moodle: {len(same)}.")
    if kept := [step for step in (*changes, *same) if step.keeps]:
        say("\nEntered by a person, and kept:")
    for step in kept:
        say_wrapped(f"{step.student.label}: {', '.join(step.keeps)}", 2)
    _list_not_sent(steps)
    if held := [each for each in results.students if each.needs_a_look]:
        say()
        say_wrapped(f"Not sent, because they need a look. See {graded.folder / CLASS_PAGE}:")
    for student in held:
        say_wrapped(student.label, 2)
    if results.absent:
        say(f"\nHanded in nothing, and get no grade: {len(results.absent)}.")
    for remark in _remarks(steps, settings):
        say()
        say_wrapped(remark)


def _change(step: Step) -> str:
    new = show_score(step.points)
    if step.old == step.points:
        return f"{new} as before, with a new page"
    if (step.student.score or 0) > step.student.max_score:
        new += " (cut to Moodle's maximum)"
    return new if step.old is None else f"{show_score(step.old)} -> {new}"


def _remarks(steps: Sequence[Step], settings: answers.Assignment) -> list[str]:
    remarks = []
    if not settings.has_feedback("file"):
        remarks.append('No pages are sent. Switch on "Feedback files" on Moodle, and push again.')
    elif settings.is_anonymous:
        remarks.append(
            "Marking is anonymous, so no pages are sent yet: Moodle would show them, and their "
            "scores, at once. Push again after you reveal the identities."
        )
    if any(step.row and step.row.is_hidden for step in steps):
        remarks.append(
            "Students see nothing until you release their grades in Moodle's marking workflow. "
            "Push again after that, to send their pages."
        )
    if released := [s for s in _with(Outcome.SEND, steps) if s.row and s.row.state == RELEASED]:
        remarks.append(f"Already released, so students see them at once: {len(released)}.")
    return remarks


def _list_not_sent(steps: Sequence[Step]) -> None:
    for outcome, heading in _NOT_SENT.items():
        if found := _with(outcome, steps):
            say()
            say_wrapped(heading)
        for step in found:
            there = "" if step.old is None else f", {show_score(step.old)} on Moodle"
            detail = step.why or f"{show_score(step.points)} here{there}"
            say_wrapped(f"{step.student.label}: {detail}", 2)


def _agrees(count: int) -> bool:
    try:
        return input(f"\nSend {count} to Moodle? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        raise UserError("Nobody answered, so nothing was sent. In a script, add --yes.") from None


def _with(outcome: Outcome, steps: Sequence[Step]) -> list[Step]:
    return [step for step in steps if step.outcome is outcome]
