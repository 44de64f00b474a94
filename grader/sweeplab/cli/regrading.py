"""Open the output folder for a run of `grade`: recall its inputs, and refuse another course's."""

from dataclasses import dataclass, replace
from pathlib import Path

from sweeplab.cache import digest
from sweeplab.cli import steps
from sweeplab.cli.console import typed
from sweeplab.cli.inputs import Inputs, recall
from sweeplab.course import Course
from sweeplab.course.load import DEFAULT_ASSIGNMENT
from sweeplab.errors import UserError
from sweeplab.export.folder import OutputFolder
from sweeplab.export.memory import History, Memory
from sweeplab.grading import Plan, make_plan
from sweeplab.kit import load_kit
from sweeplab.pulled import Pull, read_pull
from sweeplab.questions import KEY
from sweeplab.results import Results


@dataclass(frozen=True)
class Run:
    inputs: Inputs
    recalled: list[str]  # the flags among them that were not given
    plan: Plan
    folder: OutputFolder
    memory: Memory | None
    previous: Results | None

    def remembering(self, memory: Memory) -> Memory:
        course = _course_digest(self.plan.course) if self.inputs.course else ""
        flags = self.inputs.to_remember(self.folder.path)
        return memory.model_copy(update={"flags": flags, "course": course})


def open_folder(out: Path, given: Inputs, assignment: str | None, *, fresh: bool) -> Run:
    folder = OutputFolder(out, "grade", given.paths)
    memory, previous = folder.memory(), folder.previous_results()
    inputs, last = given, None
    if not fresh:
        inputs = recall(given, memory.flags, out) if memory else _adopt(given, previous, out)
        last = previous.assignment if previous else None
    pull = read_pull(given.source)
    last = pull.key if pull else last
    kit = load_kit(course_file=inputs.course)
    plan = make_plan(kit, inputs.course, assignment, inputs.stages, last).with_column(inputs.column)
    if inputs.course and pull:
        _check_pulled_for(plan, pull, given.source, inputs.course)
    if inputs.course and previous and _had_a_course(previous, memory):
        if memory:
            _check_same_course(inputs.course, plan.course, memory, out)
        steps.check_same_assignment(folder, plan)

    recalled = [flag for flag in inputs.flags() if flag not in given.flags()]
    if assignment is None and not pull and len(plan.course.assignments) > 1:
        recalled.append(typed("--assignment", plan.assignment_name))
    if fresh:
        memory = (memory or Memory()).model_copy(update={"history": History()})
    return Run(inputs, recalled, plan, OutputFolder(out, "grade", inputs.paths), memory, previous)


def _adopt(given: Inputs, previous: Results | None, out: Path) -> Inputs:
    """A folder from before inputs were remembered tells only a little of them."""
    if previous and not given.course and _had_a_course(previous, None):
        raise UserError(
            f"{out} was graded with a course file, and does not remember which. Give --course and "
            "the other flags of that run once more. From then on they are remembered."
        )
    return replace(given, questions=given.questions or (out / KEY).exists())


def _check_pulled_for(plan: Plan, pull: Pull, source: Path, course: Path) -> None:
    if not pull.is_of(plan.course.moodle.url, plan.assignment.moodle_id):
        raise UserError(
            f"{source} holds the work for {pull.describe()}, and {course} does not name that site "
            f"and `moodle_id` for {plan.assignment_name}. Give the right folder or --assignment."
        )


def _had_a_course(previous: Results, memory: Memory | None) -> bool:
    if memory:
        return bool(memory.course)
    is_default = (previous.assignment, previous.boards) == (DEFAULT_ASSIGNMENT, "public")
    return bool(previous.course) or not is_default


def _course_digest(course: Course) -> str:
    return digest("course", course.seed or "", course.name)[:12]


def _check_same_course(file: Path, course: Course, memory: Memory, out: Path) -> None:
    """An edited file is the same course, and so is a copy of it with the same name and seed."""
    before = memory.flags.files["course"].find(out)
    if before.resolve() != file.resolve() and memory.course != _course_digest(course):
        raise UserError(
            f"{out} holds the results of another course, from {before}, which this would "
            f"replace. Give {file} an --out of its own."
        )
