"""Pick an assignment and stages by the names that people type."""

import re
from collections.abc import Iterable, Sequence

from sweeplab.course.model import Assignment, Course
from sweeplab.errors import UserError
from sweeplab.kit import Kit, Stage
from sweeplab.text.suggestions import suggest


def find_stage(name: str, stages: Sequence[Stage]) -> Stage | None:
    """By id or by number: `04-mine-counting`, `04` or `4`."""
    for stage in stages:
        if name == stage.id or name.lstrip("0") == str(_number(stage)):
            return stage
    return None


def parse_stage_range(text: str, stages: Sequence[Stage]) -> tuple[Stage, ...]:
    """The stages that `01-07`, `4` or `01-08,13` names, in the kit's order."""
    chosen: set[str] = set()
    for part in re.split(r"[,，\s]+", re.sub(r"\s*[-–]\s*", "-", text).strip(", ")):
        span = re.fullmatch(r"(\d+)-(\d+)", part)
        first, last = (_require(end, stages) for end in (span.groups() if span else (part, part)))
        if _number(first) > _number(last):
            raise UserError(
                f"The stages {part} are in the wrong order. Put the lower number first."
            )
        chosen |= {s.id for s in stages if _number(first) <= _number(s) <= _number(last)}
    return tuple(stage for stage in stages if stage.id in chosen)


def choose_assignment_name(course: Course, name: str | None) -> str:
    names = ", ".join(course.assignments)
    if name is None:
        if len(course.assignments) > 1:
            raise UserError(
                f"The course has several assignments: {names}. Choose one with --assignment NAME."
            )
        return next(iter(course.assignments))
    if name not in course.assignments:
        hint = suggest(name, course.assignments)
        raise UserError(f'The course has no assignment "{name}".{hint} It has: {names}.')
    return name


def narrow(assignment: Assignment, stages: Sequence[Stage]) -> Assignment:
    """The same assignment with only those of its stages that are among `stages`."""
    ids = {stage.id for stage in stages}
    required = {key: points for key, points in assignment.stages.items() if key in ids}
    extra = {key: points for key, points in assignment.extra_credit.items() if key in ids}
    if not required and not extra:
        raise UserError(
            f"--stages names no stage of this assignment. It has: {', '.join(assignment.points)}."
        )
    overrides = assignment.overrides
    if required != assignment.stages:
        # A total that was set by hand speaks of the whole assignment, not of a part.
        overrides = {
            student: override.model_copy(update={"score": None, "adjust": None})
            for student, override in overrides.items()
        }
    return assignment.model_copy(
        update={"stages": required, "extra_credit": extra, "overrides": overrides}
    )


def stages_of(assignments: Iterable[Assignment], kit: Kit) -> tuple[Stage, ...]:
    """Every stage that some of the assignments grades, in the kit's order."""
    ids = {stage_id for assignment in assignments for stage_id in assignment.points}
    return tuple(stage for stage in kit.stages if stage.id in ids)


def _number(stage: Stage) -> int:
    return int(stage.number)


def _require(name: str, stages: Sequence[Stage]) -> Stage:
    stage = find_stage(name, stages)
    if stage is None:
        hint = suggest(name, (stage.id for stage in stages)) if not name.isdigit() else ""
        raise UserError(
            f'There is no stage "{name}".{hint} Stages run from {stages[0].number} to '
            f"{stages[-1].number}; write them as 04, 01-07 or 01-08,13."
        )
    return stage
