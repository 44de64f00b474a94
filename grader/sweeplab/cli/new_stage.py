"""`sweeplab new-stage`."""

import shutil
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sweeplab.cli.console import say, typed
from sweeplab.course.new_stage import new_stage_files
from sweeplab.course.problems import key_path
from sweeplab.course.toml_file import read_toml
from sweeplab.errors import UserError
from sweeplab.kit import load_kit
from sweeplab.kit.own_folder import OWN_FOLDER
from sweeplab.text.display import one_line

_PURPOSES = (
    "the rules, and the functions to write",
    "what a student starts from",
    "the checks",
    "the title, points, criteria and hints",
    "your solution",
)


def new_stage(
    stage_id: Annotated[
        str, Argument(metavar="NN-name", help="A free number and a name, as in 17-row-mines.")
    ],
    course_file: Annotated[
        Path, Option("--course", metavar="FILE", help="The stage is written beside this file.")
    ],
) -> None:
    """Write a small working stage of your own, for you to edit."""
    kit = load_kit(course_file=course_file)
    files = new_stage_files(kit, stage_id)
    assignments = _assignments(course_file)
    own = (course_file.resolve() if course_file.is_symlink() else course_file).parent / OWN_FOLDER
    _create(own, stage_id, files)

    say(f"Wrote stage {stage_id}, for 5 points.")
    say("It is an example that counts the mines in a row. Change it into your own task:\n")
    for place, purpose in zip(files, _PURPOSES, strict=True):
        say(f"  {typed(own / place)}\n      {purpose}")
    table = f"[assignments.{one_line(key_path(assignments[-1:]))}.stages]"
    say(f"\nIn {typed(course_file)}, add this line under {table}:\n")
    say(f"  {stage_id} = 5")
    say("\nThen check your solution. Do so again after each edit:\n")
    options = f"--course {typed(course_file)} --stages {stage_id[:2]}"
    if len(assignments) > 1:
        options += f" --assignment {typed(assignments[-1])}"
    say(f"  sweeplab check {typed(own / [*files][-1])} {options}")


def _assignments(course_file: Path) -> list[str]:
    """Only their names are read, since the course may list the new stage already."""
    tables = read_toml(course_file).get("assignments")
    return list(tables) if tables and isinstance(tables, dict) else ["NAME"]


def _create(own: Path, stage_id: str, files: Mapping[str, str]) -> None:
    """All of the files or none, in folders that did not exist."""
    with ExitStack() as undo:
        for folder in (own / "stages" / stage_id, own / "reference" / stage_id):
            folder.parent.mkdir(parents=True, exist_ok=True)
            try:
                folder.mkdir()
            except FileExistsError:
                raise UserError(f"{folder} already exists. Choose another name.") from None
            undo.callback(shutil.rmtree, folder, ignore_errors=True)
        for place, text in files.items():
            (own / place).parent.mkdir(exist_ok=True)
            (own / place).write_text(text, encoding="utf-8")
        undo.pop_all()
