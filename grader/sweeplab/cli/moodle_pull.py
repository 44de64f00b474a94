"""What `sweeplab moodle pull` does and prints."""

from pathlib import Path

from typer import Exit

from sweeplab.cli.console import progress, say, say_wrapped, tell, typed
from sweeplab.cli.moodle_token import connect
from sweeplab.cohort.pulled import differences
from sweeplab.errors import UserError
from sweeplab.grading import make_plan
from sweeplab.kit import load_kit
from sweeplab.platforms.moodle.activity import Activity
from sweeplab.platforms.moodle.pulling import Pulled, check_folder, pull_into
from sweeplab.text.display import listed, one_line


def run_pull(course: Path, assignment: str | None, out: Path) -> None:
    plan = make_plan(load_kit(course_file=course), course, assignment, None)
    url, moodle_id = plan.course.moodle.url, plan.assignment.moodle_id
    if url is None:
        raise UserError(
            f"{course} does not say where Moodle is. Under [moodle], add the address of its front "
            'page, as in: url = "https://moodle.example.edu"'
        )
    if moodle_id is None:
        raise UserError(
            f"{course} does not say which assignment on Moodle {plan.assignment_name} is. If its "
            f"address ends in view.php?id=1234, add moodle_id = 1234 under "
            f"[assignments.{plan.assignment_name}]."
        )
    check_folder(out, url, moodle_id)
    activity = Activity(connect(url), moodle_id)
    pulled = pull_into(out, activity, plan.assignment_name, progress)

    _summarise(pulled)
    for difference in differences(pulled.pull, plan.assignment):
        say_wrapped(f"Note: {difference.render('en')}")
    if not activity.settings.has_feedback("file"):
        say_wrapped('Note: For students to get their pages, switch on "Feedback files" on Moodle.')
    if pulled.failures:
        for place, why in pulled.failures.items():
            tell(f"Not fetched: {out / place}: {why}")
        tell("Those students get no score. Run the same command again to retry their files.")
        raise Exit(1)
    words = ["sweeplab", "grade", out, "--course", course, "--out", f"{out.resolve().name}-results"]
    say(f"Next: {typed(*words)}")


def _summarise(pulled: Pulled) -> None:
    students = pulled.pull.students
    with_work = [each for each in students if each.attempts]
    title = one_line(pulled.pull.assignment.title)
    say(f"{title}: {len(with_work)} of {len(students)} students have work on Moodle.")
    if open_ := [
        each.name for each in with_work if each.reopened or not each.attempts[-1].submitted
    ]:
        say_wrapped(f"Drafts and reopened attempts, which will need a look: {listed(open_)}.")
    if pulled.changed is not None:
        names = listed(each.name for each in pulled.changed) or "nobody"
        say_wrapped(f"Changed since the last pull: {names}.")
    say(f"Files fetched: {pulled.fetched}.")
