"""`sweeplab handout`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Option

from sweeplab.cli.console import say, tell
from sweeplab.cli.options import CourseFile, LanguageName, StageRange
from sweeplab.course import load_course, parse_stage_range, stages_of
from sweeplab.course.graded import as_graded
from sweeplab.course.selection import choose_assignment_name
from sweeplab.errors import UserError
from sweeplab.handout import (
    check_target,
    due_text,
    handout_files,
    release_files,
    up_to,
    with_needed_stages,
    write_zip,
)
from sweeplab.kit import Stage, load_kit
from sweeplab_chapter import chapter_files


def handout(
    out: Annotated[Path, Option("--out", metavar="FILE.zip", help="The zip to write.")],
    course_file: CourseFile = None,
    assignment: Annotated[
        str | None,
        Option(metavar="NAME", help="Pack this week, to be unpacked over the earlier ones."),
    ] = None,
    stage_range: StageRange = None,
    language: Annotated[
        LanguageName | None,
        Option(help="The language of the rules and the feedback, in place of the course's."),
    ] = None,
    release: Annotated[
        str | None,
        Option(metavar="RANGE", help="Pack these stages' solutions instead, as an add-on."),
    ] = None,
) -> None:
    """Pack the students' copy: no solution, no secret, and no need of a network."""
    kit = load_kit(course_file=course_file)
    course = load_course(course_file, kit)
    check_target(out)
    choices = {"--assignment": assignment, "--stages": stage_range, "--release": release}
    if len(given := [flag for flag, value in choices.items() if value is not None]) > 1:
        raise UserError(f"{given[-1]} names its own stages. Leave out {given[0]}.")
    if release is not None:
        stages = parse_stage_range(release, kit.stages)
        write_zip(out, release_files(kit, stages))
        say(f"Wrote {out} with the solutions of {_numbers(stages)}.")
        say("Students unpack it in their kit's folder. It overwrites nothing.")
        return

    if assignment is None:
        assignments = list(course.assignments.values())
    elif course_file is None:
        raise UserError("--assignment names a week of a course. Add --course course.toml.")
    else:
        assignments = up_to(course, choose_assignment_name(course, assignment))
    if stage_range is not None:
        chosen = parse_stage_range(stage_range, kit.stages)
    else:
        chosen = stages_of(assignments, kit) if course_file else kit.stages
    stages = with_needed_stages(kit, chosen)
    if added := [stage for stage in stages if stage not in chosen]:
        tell(f"Adding {_numbers(added)}, which the chosen stages call.")

    files = handout_files(
        kit,
        stages,
        tell,
        course.handout.keep_back,
        language=language.value if language else course.language,
        assignments=assignments if course_file else (),
        weekly=assignment is not None,
    )
    tell("Building the chapter.")
    graded = [as_graded(stage, assignments) for stage in stages]
    write_zip(out, files | chapter_files(kit, graded))
    say(f"Wrote {out} with {_numbers(stages)}.")
    if assignment is not None:
        week = assignments[-1]
        due = f", due {due_text(week)}" if week.due else ""
        say(f"{week.title}: {_numbers(stages_of([week], kit))}, {week.max_score:g} points{due}.")
    say("Students may unpack it over an earlier handout. It overwrites none of their work.")


def _numbers(stages: Sequence[Stage]) -> str:
    return ("stage " if len(stages) == 1 else "stages ") + ", ".join(s.number for s in stages)
