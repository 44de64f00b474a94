"""One assignment on Moodle, and the calls that read and grade it."""

from collections.abc import Iterable

from sweeplab.cache import digest
from sweeplab.errors import UserError
from sweeplab.platforms.moodle import answers
from sweeplab.platforms.moodle.failures import NO_RIGHTS, Refusal
from sweeplab.platforms.moodle.site import Fields, Site
from sweeplab.pulled import PulledAssignment, PulledAttempt, PulledFile

SUBMITTED = "submitted"

# Each attempt with Moodle's own entries for its files, in the same order.
Attempts = dict[PulledAttempt, list[answers.File]]


class Activity:
    def __init__(self, site: Site, moodle_id: int) -> None:
        self.site = site
        courses = site.call("mod_assign_get_assignments", answers.COURSES, {}).courses
        found = [
            each for course in courses for each in course.assignments if each.cmid == moodle_id
        ]
        if not found:
            raise UserError(
                f"None of this account's courses on {site.url} has an assignment with the id "
                f"{moodle_id}. Open the assignment in a browser, and set `moodle_id` to the number "
                "at the end of its address. Check that you are enrolled there as a teacher."
            )
        self.settings = found[0]

    @property
    def as_pulled(self) -> PulledAssignment:
        return PulledAssignment(
            moodle_id=self.settings.cmid,
            title=self.settings.name,
            due=self.settings.duedate,
            maximum=self.settings.grade,
            in_groups=self.settings.teamsubmission,
        )

    def participants(self) -> list[answers.Participant]:
        fields: Fields = {
            "assignid": self.settings.id,
            "groupid": 0,
            "filter": "",
            "includeenrolments": 0,
        }
        found = self.site.call("mod_assign_list_participants", answers.PARTICIPANTS, fields)
        if self.settings.is_anonymous and any(each.recordid < 0 for each in found):
            # Moodle gives out the anonymous numbers only while it writes its first answer.
            found = self.site.call("mod_assign_list_participants", answers.PARTICIPANTS, fields)
        if not found:
            raise UserError(
                f'Moodle shows this account no students in "{self.settings.name}". If the course '
                "has separate groups, use the token of a teacher who may see all of them."
            )
        return sorted((each for each in found if not each.suspended), key=lambda each: each.id)

    def require_simple_grading(self) -> None:
        """Saving a grade empties that student's rubric or marking guide."""
        fields = {"cmid": self.settings.cmid}
        module = self.site.call("core_course_get_course_module", answers.MODULE, fields).cm
        if not module.advancedgrading:  # no other call of the mobile service tells
            raise UserError(
                "Moodle does not tell this account whether the assignment has a rubric, and a "
                "pushed grade would erase a filled rubric. Nothing was sent. Push again with the "
                "token of a teacher who may edit the assignment."
            )
        if any(area.method for area in module.advancedgrading):
            raise UserError(
                "This assignment is graded with a rubric or a marking guide, which a pushed grade "
                'would erase. Set its grading method to "Simple direct grading" on Moodle.'
            )

    def latest_submissions(self) -> list[answers.Submission]:
        return self._rows("mod_assign_get_submissions", {}).submissions

    def extensions(self) -> dict[int, int]:
        flags = self._rows("mod_assign_get_user_flags", {}).userflags
        return {each.userid: each.extensionduedate for each in flags}

    def grades(self, since: int) -> list[answers.Grade]:
        return self._rows("mod_assign_get_grades", {"since": since}).grades

    def due_date(self, user: int, extension: int) -> int:
        """As on Moodle, an extension takes the place of any other date."""
        if extension:
            return extension
        fields = {"assignid": self.settings.id, "userid": user}
        return self.site.call("mod_assign_get_participant", answers.OWN_DATES, fields).duedate

    def status(self, user: int) -> answers.Status:
        fields = {"assignid": self.settings.id, "userid": user}
        return self.site.call("mod_assign_get_submission_status", answers.STATUS, fields)

    def is_fixed_in_gradebook(self, user: int) -> bool:
        fields = {"courseid": self.settings.course, "userid": user}
        try:
            report = self.site.call(
                "gradereport_user_get_grade_items", answers.GRADE_REPORT, fields
            )
        except Refusal:
            return False  # not every teacher may see it; reading the grade back then tells
        items = (item for each in report.usergrades for item in each.gradeitems)
        ours = (item for item in items if item.cmid == self.settings.cmid)
        return any(item.gradeislocked or item.gradeisoverridden for item in ours)

    def save_grade(
        self,
        user: int,
        attempt: int,
        points: float,
        state: str,
        comment: answers.EditorField,
        files: int,
    ) -> None:
        """`files` is a draft area that replaces all feedback files, or 0 to leave them."""
        fields: dict[str, str | int | float] = {
            "assignmentid": self.settings.id,
            "userid": user,
            "grade": points,
            "attemptnumber": attempt,
            "addattempt": 0,
            "workflowstate": state,
            "applytoall": 0,
        }
        if self.settings.has_feedback("comments"):  # left out, it would be erased or an error
            fields["plugindata[assignfeedbackcomments_editor][text]"] = comment.text
            fields["plugindata[assignfeedbackcomments_editor][format]"] = comment.format
        if files:
            fields["plugindata[files_filemanager]"] = files
        self.site.call("mod_assign_save_grade", answers.NOTHING, fields)

    def _rows(self, function: str, fields: Fields) -> answers.Rows:
        found = self.site.call(
            function, answers.ROWS, {"assignmentids[0]": self.settings.id, **fields}
        )
        if found.lacks_rights:
            raise UserError(NO_RIGHTS)
        return found.assignments[0] if found.assignments else answers.Rows()


def with_earlier(
    latest: answers.Submission | None, status: answers.Status
) -> list[answers.Submission]:
    return [*filter(None, [*(each.submission for each in status.earlier), latest])]


def attempts_in(submissions: Iterable[answers.Submission]) -> Attempts:
    """Moodle also keeps a row for work that was only looked at, reopened or removed."""
    return {
        _as_attempt(each): answers.files_in(each.plugins)
        for each in submissions
        if each.status == SUBMITTED or answers.files_in(each.plugins)
    }


def _as_attempt(submission: answers.Submission) -> PulledAttempt:
    return PulledAttempt(
        id=submission.id,
        submitted=submission.status == SUBMITTED,
        time=submission.timemodified,
        files=tuple(_as_file(file, submission) for file in answers.files_in(submission.plugins)),
    )


def _as_file(file: answers.File, submission: answers.Submission) -> PulledFile:
    version = digest(file.path, file.filesize, file.timemodified, submission.timemodified)
    return PulledFile(path=file.path.removeprefix("/"), size=file.filesize, version=version[:12])
