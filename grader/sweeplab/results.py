"""The content of results.json: all that reports and exports may know.

Nothing here depends on the clock, the number of jobs or the order of grading.
"""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer

from sweeplab.text.notes import Language, Note
from sweeplab.verdict import Provenance, Status


def plain_number(value: float) -> int | float:
    """57 rather than 57.0."""
    return int(value) if value == int(value) else value


def show_score(value: float | None) -> str:
    return "" if value is None else str(plain_number(round(value, 2)))


def included_key(stage: str, name: str) -> str:
    """Under which a student's sources hold a file that a stage's file includes."""
    return f"{stage}/{name}"


def _encodable(text: object) -> object:
    """File names that are not UTF-8 reach Python with halves of characters in them."""
    return text.encode(errors="replace").decode() if isinstance(text, str) else text


Text = Annotated[str, BeforeValidator(_encodable)]
Score = Annotated[float, PlainSerializer(plain_number)]
AdjustmentKind = Literal["warnings", "late", "override"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class FileRecord(Record):
    path: Text
    sha256: str


class CriterionResult(Record):
    id: str
    title: str
    score: Score
    max_score: Score

    @property
    def met(self) -> bool:
        return self.score >= self.max_score


class StageResult(Record):
    id: str
    status: Status
    score: Score | None
    max_score: Score
    mistakes: tuple[str, ...] = ()
    feedback: Text = ""
    picture: Text = ""
    checks_passed: int = 0
    checks_total: int = 0
    warnings: int = 0
    extra_credit: bool = False
    file: FileRecord | None = None
    includes: dict[Text, FileRecord] = {}  # the student's further files, by the name in #include
    criteria: tuple[CriterionResult, ...] = ()  # of a stage that passed or failed
    lines: tuple[int, ...] = ()  # of the file as handed in, the most telling first
    lines_file: Text = ""  # its key in `includes`, if the lines are not of `file`

    @property
    def counted_criteria(self) -> list[CriterionResult]:
        """One that is worth nothing can be neither met nor missed."""
        return [each for each in self.criteria if each.max_score]


class Adjustment(Record):
    """One step from the sum of the stages to the score."""

    kind: AdjustmentKind
    points: Score
    reason: str


class Mark(Record):
    """One that a person gives."""

    id: Text
    score: Score | None  # None until it is given
    max_score: Score


class StudentResult(Record):
    id: Text
    name: Text
    score: Score | None
    max_score: Score
    notes: tuple[Text, ...] = ()
    stages: tuple[StageResult, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    concerns: tuple[Text, ...] = ()  # for the instructor alone: "needs a look"
    days_late: int = 0
    submitted_at: str | None = None
    identifiers: dict[str, Text] = {}
    origin: Text = ""
    page: str = ""  # relative to the output folder
    marks: tuple[Mark, ...] = ()
    comment: Text = ""  # from the marks sheet, for the student
    group: Text = ""
    attempt: int = 1  # the one that counts, from 1


class Absentee(Record):
    """On the roster, with nothing in the download."""

    id: Text
    name: Text
    identifiers: dict[str, Text] = {}


class StageInfo(Record):
    id: str
    title: str
    max_score: Score
    extra_credit: bool = False


class MistakeInfo(Record):
    title: str
    explanation: str


class Resemblance(Record):
    students: tuple[str, ...]
    reference: bool  # whether they match the reference, or only each other
    stages: tuple[str, ...]
    percent: int


class Results(Record):
    format: Literal[1] = 1
    course: str = ""
    assignment: str  # its key in the course file
    title: str
    gradebook_column: str
    max_score: Score
    language: Language = "en"
    layout: str = "plain"
    boards: Literal["public", "secret"] = "public"
    provenance: Provenance
    stages: tuple[StageInfo, ...]
    students: tuple[StudentResult, ...]
    absent: tuple[Absentee, ...] = ()
    concerns: tuple[Text, ...] = ()  # about the download or the course, not one student
    mistakes: dict[str, MistakeInfo] = {}
    resemblances: tuple[Resemblance, ...] = ()
    marks: dict[Text, Score] = {}  # the maximum of each

    @property
    def ungraded(self) -> list[StudentResult]:
        return [student for student in self.students if student.score is None]

    @property
    def needing_a_look(self) -> set[str]:
        alike = {student for group in self.resemblances for student in group.students}
        return alike | {student.id for student in self.students if student.concerns}

    def with_concerns(self, notes: Iterable[Note]) -> "Results":
        more = (each.render(self.language) for each in notes)
        return self.model_copy(update={"concerns": (*self.concerns, *more)})

    def to_json(self) -> str:
        return self.model_dump_json(indent=2) + "\n"
