"""Options that several commands share."""

from enum import Enum
from pathlib import Path
from typing import Annotated

from typer import Option


class LanguageName(str, Enum):
    en = "en"
    zh = "zh"


CourseFile = Annotated[
    Path | None,
    Option("--course", metavar="FILE", help="The course file, as `sweeplab init` writes it."),
]
AssignmentName = Annotated[
    str | None,
    Option("--assignment", metavar="NAME", help="Which one, if the course has several."),
]
StageRange = Annotated[
    str | None,
    Option("--stages", metavar="RANGE", help="Only these stages, such as 01-07 or 01-08,13."),
]
NoSandbox = Annotated[
    bool,
    Option("--no-sandbox", help="Run students' code with your own rights. Only if you trust it."),
]
LanguageChoice = Annotated[
    LanguageName | None,
    Option("--language", help="The language of feedback and pages, in place of the course's."),
]
