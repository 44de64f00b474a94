"""`sweeplab handout`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Option

from sweeplab.cli.console import say, tell
from sweeplab.cli.options import CourseFile, StageRange
from sweeplab.course import load_course, parse_stage_range, stages_of
from sweeplab.errors import UserError
from sweeplab.handout import (
    check_target,
    handout_files,
    release_files,
    with_needed_stages,
    write_zip,
)
from sweeplab.kit import Stage, load_kit
from sweeplab_chapter import chapter_files


def handout(
    out: Annotated[Path, Option("--out", metavar="FILE.zip", help="The zip to write.")],
    course_file: CourseFile = None,
    stage_range: StageRange = None,
    release: Annotated[
        str | None,
        Option(metavar="RANGE", help="Pack these stages' solutions instead, as an add-on."),
    ] = None,
) -> None:
    """Pack the students' copy: no solution, no secret, and no need of a network."""
    kit = load_kit()
    course = load_course(course_file, kit)
    check_target(out)
    if release is not None:
        if stage_range is not None:
            raise UserError("--release names its own stages. Leave out --stages.")
        stages = parse_stage_range(release, kit.stages)
        write_zip(out, release_files(kit, stages))
        say(f"Wrote {out} with the solutions of {_numbers(stages)}.")
        say("Students unpack it in their kit's folder. It overwrites nothing.")
        return

    if stage_range is None:
        chosen = stages_of(course.assignments.values(), kit)
    else:
        chosen = parse_stage_range(stage_range, kit.stages)
    stages = with_needed_stages(kit, chosen)
    if added := [stage for stage in stages if stage not in chosen]:
        tell(f"Adding {_numbers(added)}, which the chosen stages call.")
    files = handout_files(kit, stages, tell, course.handout.keep_back)
    tell("Building the chapter.")
    write_zip(out, files | chapter_files(kit, stages))
    say(f"Wrote {out} with {_numbers(stages)}.")


def _numbers(stages: Sequence[Stage]) -> str:
    return ("stage " if len(stages) == 1 else "stages ") + ", ".join(s.number for s in stages)
