"""The content of results.json: all that reports and exports may know.

Nothing here depends on the clock, the number of jobs or the order of grading.
"""

import hashlib
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer

from sweeplab.text.notes import Language, Note
from sweeplab.verdict import Provenance, ReviewNote, Status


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
    review: tuple[ReviewNote, ...] = ()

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


class Doubt(Record):
    """A reason why a score, or its owner, may be wrong."""

    kind: str
    code: str  # the same in every run and language while the reason is the same
    text: Text
    remedy: str
    accepted: bool = False

    @property
    def can_be_accepted(self) -> bool:
        """Where a part of the score is missing, there is no score to accept."""
        return self.kind not in ("score.marks-missing", "score.grader-error")


class StudentResult(Record):
    id: Text
    name: Text
    score: Score | None
    max_score: Score
    notes: tuple[Text, ...] = ()
    stages: tuple[StageResult, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    concerns: tuple[Text, ...] = ()  # the text of each open doubt, for the instructor alone
    days_late: int = 0
    submitted_at: str | None = None
    identifiers: dict[str, Text] = {}
    origin: Text = ""
    page: str = ""  # relative to the output folder
    marks: tuple[Mark, ...] = ()
    comment: Text = ""  # from the marks sheet, for the student
    group: Text = ""
    attempt: int = 1  # the one that counts, from 1
    doubts: tuple[Doubt, ...] = ()
    absent: bool = False  # handed in nothing

    @property
    def label(self) -> str:
        """The id, and the name if that says more."""
        return " ".join(dict.fromkeys([self.id, self.name]))

    @property
    def needs_a_look(self) -> bool:
        return bool(self.concerns) or self.score is None

    def with_doubts(self, notes: Iterable[Note], language: Language) -> "StudentResult":
        more = (
            Doubt(
                kind=each.key,
                code=hashlib.sha256(ascii((each.key, each.values)).encode()).hexdigest()[:12],
                text=each.render(language),
                remedy=each.remedy(language),
            )
            for each in notes
        )
        return self._with(dict.fromkeys([*self.doubts, *more]))

    def accepting(self, codes: Container[str]) -> "StudentResult":
        return self._with(d.model_copy(update={"accepted": d.code in codes}) for d in self.doubts)

    def _with(self, doubts: Iterable[Doubt]) -> "StudentResult":
        doubts = tuple(doubts)
        concerns = tuple(each.text for each in doubts if not each.accepted)
        return self.model_copy(update={"doubts": doubts, "concerns": concerns})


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


class PullStamp(Record):
    """Digests of what was graded."""

    work: str  # the pull from Moodle
    rules: str  # the assignment in the course file, and the marks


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
    accept: tuple[Text, ...] = ()  # as the course file lists them
    pull: PullStamp | None = None

    @property
    def ungraded(self) -> list[StudentResult]:
        return [student for student in self.students if student.score is None]

    @property
    def needing_a_look(self) -> set[str]:
        return {student.id for student in self.students if student.needs_a_look}

    def without_absent(self) -> "Results":
        """For statistics: those with a score but no upload count among the absent."""
        scored = (Absentee(id=each.id, name=each.name) for each in self.students if each.absent)
        students = tuple(each for each in self.students if not each.absent)
        return self.model_copy(update={"students": students, "absent": (*scored, *self.absent)})

    def with_doubts(self, notes: Mapping[str, Sequence[Note]]) -> "Results":
        """`notes` holds the further doubts of each student, by id."""
        students = (
            each.with_doubts(notes.get(each.id, ()), self.language) for each in self.students
        )
        return self.model_copy(update={"students": tuple(students)})

    def with_concerns(self, notes: Iterable[Note]) -> "Results":
        more = (each.render(self.language) for each in notes)
        return self.model_copy(update={"concerns": (*self.concerns, *more)})

    def to_json(self) -> str:
        return self.model_dump_json(indent=2) + "\n"
