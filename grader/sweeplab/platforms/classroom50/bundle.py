"""The bundle is publicly readable, so it holds the handout and the stages' points, no more."""

import json
from pathlib import Path

from sweeplab.compiling.built_kit import Announce
from sweeplab.course import Assignment, Course, stages_of
from sweeplab.course.graded import as_graded
from sweeplab.course.shares import share_out
from sweeplab.handout import handout_files, up_to, with_needed_stages, zip_bytes
from sweeplab.kit import Kit, Stage
from sweeplab.text.notes import Language, catalogue

_TEXTS = ("in-doubt", "no-file", "other-copies", "advisory")


def bundle_files(
    kit: Kit, course: Course, name: str, assignment: Assignment, report: Announce
) -> dict[str, bytes]:
    # A student's file may call any earlier stage that was handed out. No later one is published.
    weeks, last = up_to(course, name), max(assignment.points)
    known = [stage for stage in stages_of([*weeks, assignment], kit) if stage.id <= last]
    stages = with_needed_stages(kit, known)
    handout = handout_files(
        kit, stages, report, course.handout.keep_back, language=course.language, assignments=weeks
    )
    plan = {
        "format": 1,
        "language": course.language,
        "files": {stage.id: stage.file_name for stage in stages},
        "tests": {
            stage.id: _tests(stage, assignment, course.language)
            for stage in stages_of([assignment], kit)
        },
        "extra_credit": list(assignment.extra_credit),
        "texts": {key: catalogue()[f"platform.{key}"][course.language] for key in _TEXTS},
    }
    return {
        "autograder.py": (Path(__file__).parent / "autograder.py").read_bytes(),
        "assignment.json": json.dumps(plan, indent=2).encode(),
        "handout.zip": zip_bytes(handout),
    }


def _tests(stage: Stage, assignment: Assignment, language: Language) -> list[dict[str, object]]:
    """A test for each criterion."""
    # The platform takes whole numbers, and no score above the maximum: extra credit counts 0.
    points = round(assignment.stages.get(stage.id, 0))
    counted = [each for each in as_graded(stage, [assignment]).criteria if each.weight]
    shares = share_out(points, [each.weight for each in counted])
    return [
        {"criterion": each.id, "name": f"{stage.id}: {each.title[language]}", "points": share}
        for each, share in zip(counted, shares, strict=True)
    ]
