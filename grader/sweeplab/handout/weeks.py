"""What a course's assignments mean for a handout: its stages, their points and their dates."""

from collections.abc import Sequence
from dataclasses import replace

from sweeplab.course import Assignment, Course
from sweeplab.kit import Kit, Stage
from sweeplab.results import plain_number


def up_to(course: Course, name: str) -> list[Assignment]:
    """The assignments that come before this one, by due date or else in the file, and then it."""
    chosen = course.assignments[name]
    place = list(course.assignments).index(name)
    earlier = [
        other
        for index, other in enumerate(course.assignments.values())
        if (other.due < chosen.due if other.due and chosen.due else index < place)
    ]
    return [*earlier, chosen]


def with_needed_stages(kit: Kit, stages: Sequence[Stage]) -> tuple[Stage, ...]:
    """With the earlier stages that they call: in a handout those are the student's own."""
    needed = {stage.id for stage in stages}
    for stage in reversed(kit.stages):
        if stage.id in needed:
            needed.update(stage.uses)
    return tuple(stage for stage in kit.stages if stage.id in needed)


def assignment_of(stage: Stage, assignments: Sequence[Assignment]) -> Assignment | None:
    """The last one that grades the stage."""
    return next((each for each in reversed(assignments) if stage.id in each.points), None)


def as_graded(stage: Stage, assignments: Sequence[Assignment]) -> Stage:
    """With the course's points and weights in place of the kit's."""
    assignment = assignment_of(stage, assignments)
    if assignment is None:
        return stage
    weights = assignment.criteria.get(stage.id, {})
    return replace(
        stage,
        points=plain_number(assignment.points[stage.id]),
        criteria=tuple(
            replace(each, weight=plain_number(weights.get(each.id, each.weight)))
            for each in stage.criteria
        ),
    )


def due_text(assignment: Assignment) -> str:
    if assignment.due is None:
        return ""
    zone = assignment.timezone or assignment.due.tzname()
    return f"{assignment.due:%Y-%m-%d %H:%M} ({zone})"
