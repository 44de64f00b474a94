"""Each student's row in Moodle's grading table, as it is now."""

from dataclasses import dataclass

from sweeplab.platforms.moodle import answers
from sweeplab.platforms.moodle.activity import SUBMITTED, Activity, attempts_in, with_earlier
from sweeplab.pulled import PulledAttempt

RELEASED = "released"


@dataclass(frozen=True)
class Row:
    work: tuple[PulledAttempt, ...]
    extension: int
    attempt: int  # the latest, as a grade for any other reaches nobody
    state: str  # in the marking workflow; empty without one
    is_listed: bool  # false where Moodle would not even list a grade
    latest: answers.Feedback  # of that attempt
    shown: answers.Feedback  # the same, or that of the work before a reopening

    @property
    def is_hidden(self) -> bool:
        """Before the release, Moodle's services show feedback not even to a teacher."""
        return self.state not in ("", RELEASED)

    @property
    def points(self) -> float | None:
        return self.shown.grade.points if self.shown.grade else None

    @property
    def entry(self) -> tuple[int, float] | None:
        """The grade with its attempt, as a receipt has it."""
        grade = self.shown.grade
        return (grade.attemptnumber, grade.points) if grade and grade.points is not None else None


class Rows:
    def __init__(self, activity: Activity) -> None:
        self._activity = activity
        self._grades: dict[int, answers.Grade] = {}
        self._since = 0

    def read(self, user: int) -> Row:
        settings, status = self._activity.settings, self._activity.status(user)
        own = status.lastattempt.submission
        last = status.lastattempt.teamsubmission if settings.teamsubmission else own
        attempt = last.attemptnumber if last else 0
        latest = shown = status.feedback
        if not latest.grade and (settings.markingworkflow or settings.is_anonymous):
            latest = shown = answers.Feedback(grade=self._hidden_grade(user, attempt))
        is_ungraded = not latest.grade or latest.grade.points is None
        if is_ungraded and last and last.status != SUBMITTED and status.earlier:
            before = status.earlier[-1]
            shown = answers.Feedback(grade=before.grade, plugins=before.feedbackplugins)
        return Row(
            work=tuple(attempts_in(with_earlier(last, status))),
            extension=status.lastattempt.extensionduedate,
            attempt=attempt,
            state=status.lastattempt.gradingstatus if settings.markingworkflow else "",
            is_listed=not settings.teamsubmission or bool(own and own.attemptnumber == attempt),
            latest=latest,
            shown=shown,
        )

    def _hidden_grade(self, user: int, attempt: int) -> answers.Grade | None:
        """One that is not in the gradebook is only in the list of the whole class."""
        for grade in self._activity.grades(self._since):  # only what has changed
            self._grades[grade.userid] = grade
            self._since = max(self._since, grade.timemodified)
        found = self._grades.get(user)
        return found if found and found.attemptnumber == attempt else None
