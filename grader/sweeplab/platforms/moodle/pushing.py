"""Decide what each student is to get, send it, and read it back."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum

from sweeplab.errors import UserError
from sweeplab.export.uploads import cleared
from sweeplab.platforms.moodle import answers
from sweeplab.platforms.moodle.activity import Activity
from sweeplab.platforms.moodle.failures import Refusal
from sweeplab.platforms.moodle.graded import Graded
from sweeplab.platforms.moodle.receipts import Receipt, Receipts
from sweeplab.platforms.moodle.rows import Row, Rows
from sweeplab.pulled import PULL_AGAIN, USER, PulledStudent, user_key
from sweeplab.results import StudentResult, show_score

_PAGE = re.compile(r"feedback-[0-9a-f]{8}\.html")
_MARKING_COMPLETED = "readyforreview"
_BEFORE_THAT = ("notmarked", "inmarking")


class Outcome(Enum):
    SEND = "send"
    SAME = "same"
    SENT = "sent"
    STALE = "stale"  # the work or its due date has changed since the pull
    ENTERED = "entered"  # a person gave another grade
    FIXED = "fixed"  # overridden or locked in the gradebook
    UNREADABLE = "unreadable"  # may hold a person's comment, which Moodle does not show
    NOT_IN_COURSE = "not in course"
    FAILED = "failed"


@dataclass(frozen=True)
class Step:
    student: StudentResult
    points: float  # on Moodle's scale
    outcome: Outcome
    row: Row | None = None  # before anything was sent
    why: str = ""  # of a failure

    @property
    def old(self) -> float | None:
        return self.row.points if self.row else None

    @property
    def keeps(self) -> list[str]:
        """What a person entered beside the grade."""
        plugins = self.row.latest.plugins if self.row else []
        names = (file.filename for file in answers.files_in(plugins))
        comment = ["a comment"] if answers.comment_in(plugins).text else []
        return [*comment, *(name for name in names if not _PAGE.fullmatch(name))]


def page_name(content: bytes) -> str:
    """The name proves the content, so a page that a person has edited counts as theirs."""
    return f"feedback-{hashlib.sha256(content).hexdigest()[:8]}.html"


class Push:
    def __init__(self, graded: Graded, activity: Activity) -> None:
        then, now = graded.pull.assignment, activity.as_pulled
        if now.model_copy(update={"title": then.title}) != then:
            raise UserError(
                "The assignment's due date, maximum or group setting has changed on Moodle since "
                f"the pull. {PULL_AGAIN}"
            )
        if now.maximum <= 0:
            raise UserError(
                'This assignment is not graded in points. Set its grade type to "Point" on '
                f"Moodle. {PULL_AGAIN}"
            )
        activity.require_simple_grading()
        self._graded, self._activity = graded, activity
        self._rows = Rows(activity)
        self._receipts = Receipts(graded.folder, graded.pull)
        self.students = cleared(graded.results).students
        active = {person.id for person in activity.participants()}
        claims = Counter(student.identifiers.get(USER) for student in self.students)
        self._pulled = {
            user_key(each.user): each
            for each in graded.pull.students
            if each.user in active and claims[user_key(each.user)] == 1
        }

    def plan(self, student: StudentResult) -> Step:
        step = Step(student, self._scaled(student), Outcome.NOT_IN_COURSE)
        pulled = self._pulled.get(student.identifiers.get(USER, ""))
        try:
            return self._compare(step, pulled) if pulled else step
        except Refusal as refusal:
            return replace(step, outcome=Outcome.FAILED, why=str(refusal))

    def send(self, step: Step) -> Step:
        """It looks once more, since people may have worked on Moodle in the meantime."""
        pulled = self._pulled[step.student.identifiers[USER]]
        try:
            step = self._compare(step, pulled)
            if step.row and step.outcome is Outcome.SEND:
                return self._send(step, pulled.user, step.row)
        except Refusal as refusal:
            return replace(step, outcome=Outcome.FAILED, why=str(refusal))
        return step

    def _compare(self, step: Step, pulled: PulledStudent) -> Step:
        row = self._rows.read(pulled.user)
        if row == step.row:
            return step
        return replace(step, outcome=self._decide(step, pulled, row), row=row)

    def _scaled(self, student: StudentResult) -> float:
        """Moodle drops a grade above its maximum, and reports success."""
        maximum = self._graded.pull.assignment.maximum
        share = (student.score or 0) * maximum / student.max_score if student.max_score else 0
        return min(round(share, 2), maximum)

    def _decide(self, step: Step, pulled: PulledStudent, row: Row) -> Outcome:
        receipt = self._receipts.read(pulled.user)
        if row.work != pulled.attempts:
            return Outcome.STALE
        if row.points not in (None, step.points) and row.entry not in receipt.grades:
            return Outcome.ENTERED
        if self._activity.due_date(pulled.user, row.extension) != pulled.due:
            return Outcome.STALE
        if self._activity.is_fixed_in_gradebook(pulled.user):
            return Outcome.FIXED
        if row.points == step.points and not self._lacks_page(step.student, row):
            return Outcome.SAME
        if row.is_hidden and not _is_known(row, receipt):
            return Outcome.UNREADABLE
        return Outcome.SEND

    def _takes_a_page(self, row: Row) -> bool:
        """Only once the student can see the grade.

        Before a reveal Moodle would show the page, with the score on it. Before a release it does
        not tell which files of a person's the page would replace.
        """
        settings = self._activity.settings
        return settings.has_feedback("file") and not settings.is_anonymous and not row.is_hidden

    def _lacks_page(self, student: StudentResult, row: Row) -> bool:
        there = (file.filename for file in answers.files_in(row.shown.plugins))
        return self._takes_a_page(row) and page_name(self._page(student)) not in there

    def _page(self, student: StudentResult) -> bytes:
        return (self._graded.folder / student.page).read_bytes()

    def _send(self, step: Step, user: int, row: Row) -> Step:
        files, area = {}, 0
        if self._takes_a_page(row):
            page = self._page(step.student)
            files = {f"/{page_name(page)}": page} | self._persons_files(row)
        for path, content in files.items():
            area = self._activity.site.upload(path, content, area)

        before = self._receipts.read(user)
        # A grade that a person gave stays theirs, even where it equals ours.
        is_ours = row.entry is None or row.entry in before.grades
        ours = [(row.attempt, step.points)] if is_ours else []
        # Written first, so that an interruption cannot make this grade look like a person's.
        self._receipts.write(user, before.model_copy(update={"grades": before.grades + ours}))
        state = _MARKING_COMPLETED if row.state in _BEFORE_THAT else row.state
        comment = answers.comment_in(row.latest.plugins)
        self._activity.save_grade(user, row.attempt, step.points, state, comment, area)

        after = self._rows.read(user)
        if missing := _missing(after, step.points, files):
            return replace(step, outcome=Outcome.FAILED, why=missing)
        saved = after.latest.grade
        time = saved.timemodified if saved and not comment.text else None
        self._receipts.write(user, Receipt(grades=ours, uncommented_at=time))
        return replace(step, outcome=Outcome.SENT)

    def _persons_files(self, row: Row) -> dict[str, bytes]:
        """New feedback files replace all old ones, so these must be sent along."""
        kept = {}
        for file in answers.files_in(row.latest.plugins):
            content = b"".join(self._activity.site.download(file))
            if file.filename != page_name(content):
                kept[file.path] = content
        return kept


def _is_known(row: Row, receipt: Receipt) -> bool:
    """Whether a hidden row surely has no comment, which saving a grade would erase."""
    grade = row.latest.grade
    if grade is None:
        return row.is_listed
    return not grade.was_saved or grade.timemodified == receipt.uncommented_at


def _missing(row: Row, points: float, paths: Iterable[str]) -> str:
    if row.points != points:
        has = "no grade" if row.points is None else show_score(row.points)
        return (
            f"Moodle reported success, but has {has}. The grade may be locked, or your role may "
            "not change it. Enter it by hand."
        )
    there = {file.path for file in answers.files_in(row.shown.plugins)}
    if lost := [path[1:] for path in paths if path not in there]:
        return f"Moodle has the grade, but not {', '.join(lost)}. Check its limits on files."
    return ""
