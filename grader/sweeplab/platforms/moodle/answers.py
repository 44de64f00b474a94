"""The parts of Moodle's answers that Sweeplab reads, under Moodle's own names."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, TypeAdapter

from sweeplab.pulled import Time

Text = Annotated[str, BeforeValidator(lambda value: value or "")]
TimeOrNone = Annotated[Time, BeforeValidator(lambda value: value or 0)]


class Error(BaseModel):
    errorcode: str
    message: Text = ""
    error: Text = ""


class Token(BaseModel):
    token: str


class Uploaded(BaseModel):
    itemid: int = 0
    error: Text = ""


class Config(BaseModel):
    plugin: str
    subtype: str


class Assignment(BaseModel):
    id: int
    cmid: int  # the id in its address
    course: int
    name: str
    duedate: TimeOrNone
    grade: float  # the maximum; negative for a scale
    teamsubmission: bool
    blindmarking: bool
    revealidentities: bool
    markingworkflow: bool
    configs: list[Config]  # of the plugins that are switched on

    @property
    def is_anonymous(self) -> bool:
        return self.blindmarking and not self.revealidentities

    def has_feedback(self, plugin: str) -> bool:
        return Config(plugin=plugin, subtype="assignfeedback") in self.configs


class Course(BaseModel):
    assignments: list[Assignment]


class Courses(BaseModel):
    courses: list[Course]


class Participant(BaseModel):
    id: int
    fullname: str
    email: Text = ""
    username: Text = ""
    idnumber: Text = ""
    suspended: bool | None = None
    groupid: int = 0
    groupname: Text = ""
    recordid: int = -1  # the number under anonymous marking


class OwnDates(BaseModel):
    duedate: TimeOrNone  # with overrides, and without an extension


class File(BaseModel):
    filename: str
    filepath: str
    filesize: int
    fileurl: str
    timemodified: int

    @property
    def path(self) -> str:
        return self.filepath + self.filename


class FileArea(BaseModel):
    files: list[File] = []


class EditorField(BaseModel):
    text: Text = ""
    format: int = 1


class Plugin(BaseModel):
    type: str
    fileareas: list[FileArea] = []
    editorfields: list[EditorField] = []


def files_in(plugins: list[Plugin]) -> list[File]:
    areas = (area for plugin in plugins if plugin.type == "file" for area in plugin.fileareas)
    return [file for area in areas for file in area.files]


def comment_in(plugins: list[Plugin]) -> EditorField:
    fields = (
        each for plugin in plugins if plugin.type == "comments" for each in plugin.editorfields
    )
    return next(fields, EditorField())


class Submission(BaseModel):
    id: int
    userid: int  # 0 for a group's
    groupid: int
    attemptnumber: int
    status: str
    timemodified: TimeOrNone
    plugins: list[Plugin] = []


class Flags(BaseModel):
    userid: int
    extensionduedate: TimeOrNone


class Grade(BaseModel):
    userid: int
    attemptnumber: int
    timecreated: int
    timemodified: int
    grader: int | None
    grade: Annotated[float | None, BeforeValidator(lambda value: None if value == "" else value)]

    @property
    def points(self) -> float | None:
        return None if self.grade is None or self.grade < 0 else self.grade

    @property
    def was_saved(self) -> bool:
        """Opening a student's work creates a row too, with the older time of that work."""
        is_signed = (self.grader or 0) > 0
        return self.points is not None or is_signed or self.timemodified >= self.timecreated


class Rows(BaseModel):
    submissions: list[Submission] = []
    userflags: list[Flags] = []
    grades: list[Grade] = []


class Warned(BaseModel):
    warningcode: str


class RowsByAssignment(BaseModel):
    assignments: list[Rows]
    warnings: list[Warned] = []

    @property
    def lacks_rights(self) -> bool:
        return any(each.warningcode == "1" for each in self.warnings)


class LastAttempt(BaseModel):
    submission: Submission | None = None
    teamsubmission: Submission | None = None
    extensionduedate: TimeOrNone = 0
    gradingstatus: str


class Feedback(BaseModel):
    grade: Grade | None = None
    plugins: list[Plugin] = []


class PreviousAttempt(BaseModel):
    attemptnumber: int
    submission: Submission | None = None
    grade: Grade | None = None
    feedbackplugins: list[Plugin] = []


class Status(BaseModel):
    lastattempt: LastAttempt
    feedback: Feedback = Feedback()
    previousattempts: list[PreviousAttempt] = []

    @property
    def earlier(self) -> list[PreviousAttempt]:
        return sorted(self.previousattempts, key=lambda each: each.attemptnumber)


class GradeItem(BaseModel):
    cmid: int | None = None
    gradeislocked: bool | None = None
    gradeisoverridden: bool | None = None


class UserGrades(BaseModel):
    gradeitems: list[GradeItem]


class GradeReport(BaseModel):
    usergrades: list[UserGrades]


class GradingArea(BaseModel):
    method: Text = ""


class Module(BaseModel):
    advancedgrading: list[GradingArea] = []  # only for those who may edit the assignment


class FoundModule(BaseModel):
    cm: Module


MODULE = TypeAdapter(FoundModule)
NOTHING = TypeAdapter(type(None))
UPLOADED = TypeAdapter(list[Uploaded])
COURSES = TypeAdapter(Courses)
PARTICIPANTS = TypeAdapter(list[Participant])
OWN_DATES = TypeAdapter(OwnDates)
ROWS = TypeAdapter(RowsByAssignment)
STATUS = TypeAdapter(Status)
GRADE_REPORT = TypeAdapter(GradeReport)
