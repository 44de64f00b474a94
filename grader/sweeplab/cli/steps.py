"""The steps that `grade` and `check` share."""

from collections.abc import Iterable

from sweeplab.cli.console import say, tell
from sweeplab.cohort.gathering import Cohort
from sweeplab.course.graded import stages_to_judge
from sweeplab.engine import Engine
from sweeplab.errors import UserError
from sweeplab.export.files import ALWAYS_WRITTEN
from sweeplab.export.folder import OutputFolder, Published
from sweeplab.grading import Plan
from sweeplab.reports.names import page_paths


def start_engine(plan: Plan, *, sandbox: bool) -> Engine:
    if not sandbox:
        tell("Warning: with --no-sandbox, students' code can read and change all that you can.")
    stages = stages_to_judge(plan.assignment, plan.kit)
    engine = Engine.prepare(plan.kit, stages, plan.course.settings(sandbox=sandbox), tell)
    if plan.kit.kept_back:
        say(f"Kept-back checks that run for these stages: {engine.kept_back_checks()}.")
    return engine


def check_output(folder: OutputFolder, cohort: Cohort, more: Iterable[str] = ()) -> None:
    pages = page_paths([submission.id for submission in cohort.submissions])
    folder.check([*ALWAYS_WRITTEN, *pages.values(), *more])


def check_same_assignment(folder: OutputFolder, plan: Plan) -> None:
    """One that has only been renamed has the same stages, and its old name is gone."""
    previous = folder.previous_results()
    if previous is None or previous.assignment == plan.assignment_name:
        return
    has_same_stages = {stage.id for stage in previous.stages} == plan.assignment.points.keys()
    if previous.assignment in plan.course.assignments or not has_same_stages:
        raise UserError(
            f"{folder.path} holds the results of {previous.assignment}, which this would "
            f"replace. Give {plan.assignment_name} an --out of its own."
        )


def mention_edited_files(published: Published) -> None:
    for path in published.set_aside:
        say(f"A file had been edited since Sweeplab wrote it. That version is now {path}.")
