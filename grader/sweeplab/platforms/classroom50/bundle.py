"""The bundle is publicly readable, so it holds the handout and the stages' points, no more."""

import json
from pathlib import Path

from sweeplab.compiling.built_kit import Announce
from sweeplab.course import Assignment, Course, stages_of
from sweeplab.handout import handout_files, with_needed_stages, zip_bytes
from sweeplab.kit import Kit


def bundle_files(
    kit: Kit, course: Course, assignment: Assignment, report: Announce
) -> dict[str, bytes]:
    # Other weeks' stages come along, as a student's file may call any earlier one.
    stages = with_needed_stages(kit, stages_of(course.assignments.values(), kit))
    # The platform takes whole numbers, and no score above the maximum: extra credit counts 0.
    points = {stage: round(assignment.stages.get(stage, 0)) for stage in assignment.points}
    plan = {
        "format": 1,
        "language": course.language,
        "files": {stage.id: stage.file_name for stage in stages},
        "points": points,
    }
    return {
        "autograder.py": (Path(__file__).parent / "autograder.py").read_bytes(),
        "assignment.json": json.dumps(plan, indent=2).encode(),
        "handout.zip": zip_bytes(handout_files(kit, stages, report, course.handout.keep_back)),
    }
