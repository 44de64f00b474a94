"""`sweeplab grade`."""

from itertools import chain
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from sweeplab.cli import steps, summary
from sweeplab.cli.console import progress, say, tell
from sweeplab.cli.init import DEFAULT_FILE
from sweeplab.cli.inputs import Inputs
from sweeplab.cli.looks import list_looks
from sweeplab.cli.options import AssignmentName, CourseFile, LanguageChoice, NoSandbox, StageRange
from sweeplab.cli.regrading import open_folder
from sweeplab.errors import UserError
from sweeplab.export import files
from sweeplab.export.class_lists import read_class_lists
from sweeplab.export.folder import MEMORY
from sweeplab.export.pull_stamp import stamp_of
from sweeplab.export.review import first_memory, review
from sweeplab.export.similarity_tools import similarity_files
from sweeplab.export.staleness import take_snapshot
from sweeplab.export.uploads import filled_sheet_name, upload_files, upload_notes
from sweeplab.grading import (
    Plan,
    gather,
    judge_cohort,
    read_addition,
    read_marks_sheet,
    sources_of,
    uploads_to_judge,
    with_counted_attempts,
)
from sweeplab.intake import LAYOUTS, read_download
from sweeplab.questions import question_files, set_questions
from sweeplab.reports.text import class_table
from sweeplab.results import show_score
from sweeplab.text.display import one_line
from sweeplab.tools import default_jobs


def grade(
    source: Annotated[
        Path, Argument(metavar="CLASS", help="A course site's download, or a folder of uploads.")
    ],
    out: Annotated[Path, Option(metavar="DIR", help="Where the results go.")],
    jobs: Annotated[
        int | None,
        Option(metavar="N", min=1, help="Submissions to grade at once. Default: one per core."),
    ] = None,
    course: CourseFile = None,
    assignment: AssignmentName = None,
    stages: StageRange = None,
    roster: Annotated[
        Path | None, Option(metavar="FILE", help="The class list, as CSV or xlsx.")
    ] = None,
    sheet: Annotated[
        Path | None,
        Option(metavar="FILE", help="Your gradebook, as CSV or xlsx. A copy is filled in."),
    ] = None,
    column: Annotated[
        str | None, Option(metavar="NAME", help="The gradebook's column for the scores.")
    ] = None,
    marks: Annotated[
        Path | None,
        Option(metavar="FILE", help="The marks that a person gave, as CSV or xlsx."),
    ] = None,
    add: Annotated[
        list[Path] | None,
        Option(metavar="CLASS", help="More uploads, each named by its student's id. Repeatable."),
    ] = None,
    layout: Annotated[
        str | None,
        Option(metavar="NAME", help=f"Read CLASS as one of: {', '.join(LAYOUTS)}."),
    ] = None,
    language: LanguageChoice = None,
    similarity: Annotated[
        bool, Option("--similarity-files", help="Also write the input files for JPlag and Dolos.")
    ] = False,
    questions: Annotated[
        bool, Option("--questions", help="Also write questions on each student's own code.")
    ] = False,
    fresh: Annotated[
        bool, Option("--fresh", help="Forget the inputs that the output folder remembers.")
    ] = False,
    no_sandbox: NoSandbox = False,
) -> None:
    """Grade a class, and write its gradebook and feedback."""
    given = Inputs(
        source, course, roster, sheet, marks, tuple(add or ()), stages, column, layout, questions
    )
    run = open_folder(out, given, assignment, fresh=fresh)
    inputs, folder = run.inputs, run.folder
    plan = run.plan.with_language(language.value if language else None)
    _announce(plan, inputs.course, run.recalled)
    lists = read_class_lists(inputs.roster, inputs.sheet, plan.course, plan.assignment)
    marks_sheet = read_marks_sheet(inputs.marks, plan) if inputs.marks else None

    download = read_download(
        source,
        plan.stages,
        inputs.layout,
        kit=plan.kit,
        day_first=plan.course.day_first,
        sandbox=not no_sandbox,
    )
    rules = plan.course.assignments[plan.assignment_name]
    stamp = stamp_of(download.pull, rules, inputs.marks) if download.pull else None
    additions = [read_addition(path, plan, sandbox=not no_sandbox) for path in inputs.add]
    cohort = gather(plan, download, additions, lists.roster, lists.sheet, marks_sheet)
    if not cohort.submissions:
        raise UserError(f"{source} holds no submissions. Give the download, or a class folder.")
    how = "as asked" if inputs.layout else "recognised from the file names; --layout changes it"
    handed_in = sum(not each.absent for each in cohort.submissions)
    layout_is = "Pulled from Moodle" if download.pull else f"Layout: {download.layout} ({how})"
    say(f"Submissions: {handed_in}. {layout_is}.")
    to = lists.destinations(cohort)
    steps.check_output(folder, cohort, [filled_sheet_name(to.sheet.target)] if to.sheet else [])

    jobs, asked = jobs or default_jobs(), []
    with steps.start_engine(plan, sandbox=not no_sandbox) as engine:
        with progress(len(uploads_to_judge(cohort))) as advance:
            results = judge_cohort(plan, cohort, engine, jobs, advance)
        counted = with_counted_attempts(cohort, results.students)
        if inputs.questions:
            tell("Setting the questions.")
            asked = set_questions(engine, counted.submissions, results.students, jobs, tell)
    results = results.model_copy(update={"pull": stamp})
    now = take_snapshot(source, download, lists.from_the_site, cohort.submissions, results)
    memory = run.memory or first_memory(run.previous, results, now)
    results, memory = review(results, cohort.assignment, now, to, memory, run.previous)
    results = results.with_concerns(upload_notes(results, to))

    # A sheet that someone has begun to fill is theirs, and stays where it is.
    blank = files.blank_marks_sheets(results, [lists.roster, lists.sheet])
    filled = [name for name in blank if folder.holds_someones_work(name) or folder.is_input(name)]
    sources = sources_of(counted)
    published = folder.publish(
        chain(
            [(MEMORY, run.remembering(memory).to_json())],
            [(name, content) for name, content in blank.items() if name not in filled],
            question_files(results, asked) if inputs.questions else [],
            similarity_files(results, sources, plan.kit) if similarity else [],
            upload_files(results, sources, to),
            files.output_files(results, sources),
        )
    )

    say(f"\n{class_table(results)}\n")
    if published.previous:
        summary.list_changes(published.previous, results)
    summary.summarise(results)
    summary.list_output(out, published, results, to)
    if inputs.questions:
        summary.list_questions(out, asked)
    summary.explain_marks(results, out, inputs.marks, filled)
    list_looks(results, inputs.course)
    if results.ungraded:
        tell(
            f"\nThe grader failed on {len(results.ungraded)} of {len(results.students)} "
            "submissions, which have no score yet. Their pages say why. Run the same command "
            "again to retry them."
        )
        raise Exit(1)


def _announce(plan: Plan, course: Path | None, recalled: list[str]) -> None:
    numbers = " ".join(stage.number for stage in plan.stages)
    points = show_score(plan.assignment.max_score)
    say(f"{one_line(plan.assignment.title)}: stages {numbers}, for {points} points.")
    if recalled:
        say(f"Used again from the last run: {' '.join(recalled)} (--fresh forgets them).")
    if course is None:
        say("No course file: the kit's own points and the public boards apply.")
        if DEFAULT_FILE.is_file():
            say(f"{DEFAULT_FILE} is here but NOT in use. To use it, add --course {DEFAULT_FILE}.")
    elif plan.course.seed is None:
        say(f"{course} has no seed, so the public boards apply.")
