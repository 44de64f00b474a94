"""A stage as an assignment grades it."""

from collections.abc import Sequence
from dataclasses import replace

from sweeplab.course.model import Assignment
from sweeplab.course.selection import stages_of
from sweeplab.kit import Kit, Stage
from sweeplab.results import plain_number


def assignment_of(stage: Stage, assignments: Sequence[Assignment]) -> Assignment | None:
    """The last one that grades the stage."""
    return next((each for each in reversed(assignments) if stage.id in each.points), None)


def stages_to_judge(assignment: Assignment, kit: Kit) -> list[Stage]:
    """Only a whole program is judged by the course's rules. Other stages are weighed afterwards."""
    return [as_graded(s, [assignment]) if s.program else s for s in stages_of([assignment], kit)]


def as_graded(stage: Stage, assignments: Sequence[Assignment]) -> Stage:
    """With the course's points, weights and rules in place of the kit's."""
    assignment = assignment_of(stage, assignments)
    if assignment is None:
        return stage
    weights = assignment.criteria.get(stage.id, {})
    return replace(
        stage,
        points=plain_number(assignment.points[stage.id]),
        rules=assignment.program.model_dump() if stage.program else stage.rules,
        criteria=tuple(
            replace(each, weight=plain_number(weights.get(each.id, each.weight)))
            for each in stage.criteria
        ),
    )
